//! Whether a position is a problem, and how hard. Scores are hundredths of a man.

use std::cmp::Reverse;
use std::num::NonZeroUsize;

use solitaire_core::checkers::lab::Network;
use solitaire_core::checkers::{Analysis, Limit, Line, Machine, Position, Side};
use solitaire_core::{Control, Move};

use crate::machines;

const MAN: i32 = 100;
/// With fewer moves to choose from, a guess would do.
const FEWEST_CHOICES: usize = 4;
const MOST_PLIES: usize = 9;
/// No problem needs a deeper search than this.
const DEEPEST: u8 = 6;
/// Few positions hide anything beyond this depth, so the search goes on only where a quick search of [`QUICK_NODES`]
/// gives Red a [`PROMISING`] score.
const SHALLOW: u8 = 4;
const QUICK_NODES: u64 = 300;
const PROMISING: i32 = 30;

/// How far the two machines look.
#[derive(Clone, Copy)]
struct Effort {
    nodes: u64,
    depth: u8,
    /// The positional machine must put Red this far ahead, and every other move this far behind.
    margin: i32,
}

/// The effort that finds a solution, and the effort that proves it.
const SEARCH: Effort = Effort { nodes: 4_000, depth: 6, margin: 25 };
const PROOF: Effort = Effort { nodes: 150_000, depth: 10, margin: 40 };

/// How many more pieces Red has than Black.
pub fn lead(position: Position) -> i32 {
    position.pieces(Side::Red).len() as i32 - position.pieces(Side::Black).len() as i32
}

/// Whether Black's step gives the piece away, though another move would not.
fn gives_piece_away(position: Position, reply: Move) -> bool {
    let is_taken = |played: Move| {
        let answers = position.play(played).map(Position::legal_moves).unwrap_or_default();
        answers.iter().any(|answer| answer.removed().contains(played.to()))
    };
    !reply.is_jump() && is_taken(reply) && !position.legal_moves().into_iter().all(is_taken)
}

/// The grade of a problem that needs this depth. Since the captures are played out, a depth of one finds a sacrifice
/// however long the exchange, and the longer ones have a grade of their own.
pub fn grade(depth: u8, is_long: bool) -> u8 {
    match depth {
        ..=1 => 1 + u8::from(is_long),
        2 => 3,
        3..=4 => 4,
        5.. => 5,
    }
}

pub struct Examiner {
    positional: Machine,
    material: Machine,
    /// It forgets each search, so that no deeper one helps it.
    grader: Machine,
    /// The material that counts as a gain in the position being examined.
    goal: i32,
}

impl Examiner {
    pub fn new() -> Self {
        Self {
            positional: machines::positional(0, 17),
            material: machines::material_only(18),
            grader: machines::material_only(10),
            goal: 0,
        }
    }

    /// The least depth at which a material search shows that Red, who is level in pieces and cannot capture, gains a man.
    pub fn depth(&mut self, start: Position) -> Option<u8> {
        let is_open = start.capturers().is_empty() && start.legal_moves().len() >= FEWEST_CHOICES;
        self.goal = Network::material(start) + MAN;
        if !is_open || lead(start) != 0 {
            return None;
        }
        if let Some(depth) = self.depth_needed(start, SHALLOW) {
            return Some(depth);
        }
        let quick = best(&mut self.positional, start, 1, Limit::NONE.nodes(QUICK_NODES)).pop()?;
        if quick.score >= PROMISING { self.depth_needed(start, DEEPEST) } else { None }
    }

    /// The solution of the position whose depth was last asked for. Two of Red's moves are too few to show a deep idea,
    /// or one that Black spoils by giving a piece away.
    pub fn solve(&mut self, start: Position, depth: u8) -> Option<Vec<Move>> {
        self.attack(start, MOST_PLIES).filter(|solution| match solution[..] {
            [first, reply, _] => depth <= 2 && start.play(first).is_some_and(|next| !gives_piece_away(next, reply)),
            _ => true,
        })
    }

    /// Whether deep searches bear out every move of that solution.
    pub fn proves(&mut self, start: Position, solution: &[Move]) -> bool {
        let mut position = start;
        for &played in solution {
            let is_proved = match position.turn() {
                Side::Red => self.only_good_move(position, PROOF) == Some(played),
                Side::Black => self.is_best_defence(position, played, PROOF),
            };
            if !is_proved {
                return false;
            }
            position = position.play(played).expect("a solution's moves are legal");
        }
        true
    }

    fn depth_needed(&mut self, position: Position, max_depth: u8) -> Option<u8> {
        let mut needed = None;
        let control = Control::new();
        self.grader.reset(0);
        self.grader.search(&Line::new(position), Limit::NONE.depth(max_depth), &control, |found| {
            if found.score >= self.goal && needed.is_none() {
                needed = Some(found.depth);
                control.stop();
            }
        });
        needed
    }

    /// Red's only good moves against the most stubborn defence, until Red is ahead and Black has nothing to take.
    fn attack(&mut self, position: Position, plies: usize) -> Option<Vec<Move>> {
        let played = self.only_good_move(position, SEARCH)?;
        let after = position.play(played)?;
        if lead(after) > 0 && after.capturers().is_empty() {
            return Some(vec![played]);
        }
        let plies = plies.checked_sub(2)?;
        let mut defences = after.legal_moves();
        defences.retain(|&reply| self.is_best_defence(after, reply, SEARCH));
        defences.sort_by_cached_key(|&reply| {
            let needed = after.play(reply).and_then(|next| self.depth_needed(next, SHALLOW));
            (gives_piece_away(after, reply), Reverse(needed.unwrap_or(DEEPEST)))
        });
        let go_on = |reply| Some([vec![played, reply], self.attack(after.play(reply)?, plies)?].concat());
        defences.into_iter().find_map(go_on)
    }

    /// The move that keeps the gain against any defence, if no other does and the positional machine puts it far ahead.
    fn only_good_move(&mut self, position: Position, effort: Effort) -> Option<Move> {
        if let [only] = position.legal_moves()[..] {
            return Some(only);
        }
        let [first, second] = &best(&mut self.positional, position, 2, Limit::NONE.nodes(effort.nodes))[..] else {
            return None;
        };
        let is_clear = first.score >= effort.margin && second.score <= first.score - effort.margin;
        if !is_clear {
            return None;
        }
        let (own, others) = self.material_scores(position, first.best, effort);
        (own >= self.goal && others < self.goal).then_some(first.best)
    }

    /// Whether no other move of Black's saves a man more.
    fn is_best_defence(&mut self, position: Position, reply: Move, effort: Effort) -> bool {
        if position.legal_moves() == [reply] {
            return true;
        }
        let (own, others) = self.material_scores(position, reply, effort);
        others < own + MAN
    }

    /// The material that the mover comes to by `played`, and by the best of its other moves.
    fn material_scores(&mut self, position: Position, played: Move, effort: Effort) -> (i32, i32) {
        let others: Vec<Move> = position.legal_moves().into_iter().filter(|&legal| legal != played).collect();
        let mut score = |among: &[Move]| {
            let found = best(&mut self.material, position, 1, Limit::NONE.depth(effort.depth).among(among));
            found.first().map_or(0, |found| found.score)
        };
        (score(&[played]), score(&others))
    }
}

fn best(machine: &mut Machine, position: Position, count: usize, limit: Limit) -> Vec<Analysis> {
    let count = NonZeroUsize::new(count).unwrap_or(NonZeroUsize::MIN);
    machine.search_best(&Line::new(position), count, limit, &Control::new(), |_| ())
}
