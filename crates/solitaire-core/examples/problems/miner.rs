//! Which positions make problems, and how hard they are.

use std::collections::{HashMap, HashSet};

use solitaire_core::checkers::lab::{Aim, Prover};
use solitaire_core::checkers::{Limit, Line, Position, Side};
use solitaire_core::coach::{Problem, ProblemGoal, Solver};
use solitaire_core::{Ending, Move};

use crate::positions;

/// With fewer moves to choose from, a guess would do.
const FEWEST_CHOICES: usize = 4;
/// A problem needs at most this many steps, its first move included.
const MOST_STEPS: u8 = 5;
/// A wrong move in a drawn ending loses a piece within this many steps, so that a person can see why it is wrong.
const MOST_STEPS_TO_LOSE: u8 = 4;
/// The most moves of both sides in a race to crown.
const LONGEST: usize = 11;
/// The first look at a position may take this many nodes.
const QUICK_PROOF_NODES: u32 = 15_000;
const GLANCE_NODES: u64 = 1_500;
/// The machine must find the first move best by this many hundredths of a man, in a search of so many nodes.
const MARGIN: i32 = 25;
const MARGIN_NODES: u64 = 60_000;
/// At most this share of a goal's problems need the same number of steps, so that there are easy and hard ones.
const LARGEST_SHARE: f32 = 0.36;

/// A new problem.
pub struct Found {
    pub position: Position,
    pub solution: Vec<Move>,
    /// How many steps a player must look ahead, then the solution's length, then the number of first moves.
    pub difficulty: (u8, usize, usize),
}

/// Finds `count` problems with this goal. No two come from one game, or begin with the same three moves.
pub fn mine(goal: ProblemGoal, count: usize, seed: u64, solver: &mut Solver) -> Vec<Found> {
    let mut groups: Box<dyn Iterator<Item = Vec<Position>>> = match goal {
        ProblemGoal::Block => Box::new(positions::lopsided_endings(seed)),
        ProblemGoal::Hold => Box::new(positions::even_endings(seed)),
        _ => Box::new(positions::middle_games(seed)),
    };
    let mut seen: HashSet<Position> = (1..).map_while(Problem::new).map(|problem| problem.position()).collect();
    let mut beginnings = HashSet::new();
    let mut by_steps = HashMap::<u8, usize>::new();
    let mut found = Vec::new();
    while found.len() < count
        && let Some(group) = groups.next()
    {
        let has_room = |steps: u8| by_steps.get(&steps).is_none_or(|&it| (it as f32) < LARGEST_SHARE * count as f32);
        let mut fresh = group.into_iter().filter(|&it| !seen.contains(&it.mirrored()) && seen.insert(it));
        let Some(problem) = fresh.find_map(|position| examine(goal, position, &has_room, solver)) else { continue };
        let mirrored: Vec<Move> = problem.solution[..3].iter().map(|played| played.mirrored()).collect();
        if !beginnings.contains(&mirrored) && beginnings.insert(problem.solution[..3].to_vec()) {
            *by_steps.entry(problem.difficulty.0).or_default() += 1;
            eprintln!("{goal} {}: {} {:?}", found.len() + 1, problem.position, problem.difficulty);
            found.push(problem);
        }
    }
    found
}

fn examine(goal: ProblemGoal, position: Position, has_room: &dyn Fn(u8) -> bool, solver: &mut Solver) -> Option<Found> {
    let choices = position.legal_moves().len();
    if choices < FEWEST_CHOICES || !position.capturers().is_empty() {
        return None;
    }
    let (steps, solution) = match goal {
        ProblemGoal::Hold => examine_draw(position, has_room, solver)?,
        _ => examine_attack(goal, position, has_room, solver)?,
    };
    Problem::pack(position, &solution)?;
    Some(Found { position, difficulty: (steps, solution.len(), choices), solution })
}

/// The steps needed and the solution, if one first move alone forces the goal, even with a step to spare.
fn examine_attack(
    goal: ProblemGoal,
    position: Position,
    has_room: &dyn Fn(u8) -> bool,
    solver: &mut Solver,
) -> Option<(u8, Vec<Move>)> {
    let aim = if goal == ProblemGoal::Crown { Aim::Crown } else { Aim::Block };
    if goal == ProblemGoal::Crown && !expects_first_king(position, solver) {
        return None;
    }
    let deepest = (1..=MOST_STEPS).rfind(|&steps| has_room(steps))?;
    let steps = Prover::new(Side::Red, aim, QUICK_PROOF_NODES).steps_needed(position, deepest)?;
    if !has_room(steps) {
        return None;
    }
    let mut prover = solver.prover(goal, position)?;
    let succeeds = |played: &Move| position.play(*played).and_then(|next| prover.steps_needed(next, steps)).is_some();
    let [first] = position.legal_moves().into_iter().filter(succeeds).take(2).collect::<Vec<_>>()[..] else {
        return None;
    };
    let after = position.play(first)?;
    if prover.is_reached(after) || goal == ProblemGoal::Crown && !is_clearly_best(position, first, solver) {
        return None;
    }
    // A quick solution weeds out most of the positions whose play shows something else.
    let mut solution = Vec::new();
    for nodes in [GLANCE_NODES, MARGIN_NODES] {
        let mut solver = Solver { machine: solver.machine, nodes, ..*solver };
        solution = [vec![first], solver.attack(&mut prover, Line::new(after), steps)?].concat();
        if !shows_the_idea(goal, position, &solution) {
            return None;
        }
    }
    Some((steps, solution))
}

fn shows_the_idea(goal: ProblemGoal, start: Position, solution: &[Move]) -> bool {
    let Some(end) = solution.iter().try_fold(start, |position, &played| position.play(played)) else { return false };
    if goal == ProblemGoal::Block {
        return Line::new(end).ending() == Some(Ending::Blocked);
    }
    // A man that only runs needs no idea.
    let own: Vec<Move> = solution.iter().copied().step_by(2).collect();
    let only_runs = own.windows(2).all(|pair| pair[0].to() == pair[1].from());
    !end.kings().is_empty() && !only_runs && solution.len() <= LONGEST
}

/// Whether a glance of the machine sees Red crown first, which spares most positions their proof.
fn expects_first_king(position: Position, solver: &mut Solver) -> bool {
    let Some(found) = solver.machine.analyse(&Line::new(position), GLANCE_NODES, solver.control) else { return false };
    let mut later = found.variation.iter().scan(position, |position, &played| {
        *position = position.play(played)?;
        Some(*position)
    });
    found.score >= 0 && later.find(|it| !it.kings().is_empty()).is_some_and(|it| it.turn() == Side::Black)
}

/// Whether the machine would play `first`, and not stand worse after it.
fn is_clearly_best(position: Position, first: Move, solver: &mut Solver) -> bool {
    let two = 2.try_into().expect("two is not zero");
    let limit = Limit::NONE.nodes(MARGIN_NODES);
    let best = solver.machine.search_best(&Line::new(position), two, limit, solver.control, |_| ());
    best[0].best == first && best[0].score >= 0 && best[1].score <= best[0].score - MARGIN
}

/// The solution, if only one first move does not lose, and Red has to take care for two to four moves in a row. The steps
/// are those that Black needs to win a piece after the most tempting wrong move.
fn examine_draw(position: Position, has_room: &dyn Fn(u8) -> bool, solver: &mut Solver) -> Option<(u8, Vec<Move>)> {
    let mut prover = Prover::new(Side::Black, Aim::Lead(1), QUICK_PROOF_NODES);
    let mut first = None;
    let mut steps = 0;
    for legal in position.legal_moves() {
        match prover.steps_needed(position.play(legal)?, MOST_STEPS_TO_LOSE) {
            Some(needed) => steps = steps.max(needed),
            None if first.is_none() => first = Some(legal),
            None => return None,
        }
    }
    let first = first.filter(|_| steps > 0 && has_room(steps))?;
    let mut line = Line::new(position);
    if solver.moves_that_hold(&line) != [first] {
        return None;
    }

    line.play(&first.into()).ok()?;
    // Black can hold too, or else the first move wins.
    if solver.moves_that_hold(&line).is_empty() {
        return None;
    }
    let mut solution = vec![first];
    while solution.len() < 7
        && let [reply, answer] = solver.hold(line.clone(), 2)?[..]
    {
        line.play(&reply.into()).ok()?;
        let right = solver.moves_that_hold(&line).len();
        if right > 2 || 2 * right > line.position().legal_moves().len() {
            break;
        }
        line.play(&answer.into()).ok()?;
        solution.extend([reply, answer]);
    }
    (solution.len() >= 3).then_some((steps, solution))
}
