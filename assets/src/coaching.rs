//! What the coach found, put into words.

use solitaire_core::checkers::{Analysis, Side, Winner};
use solitaire_core::coach::{Fault, Mark, Problem, Rating, Reason, Review, Standing};
use solitaire_core::{Game, Kind};

use crate::message::Message;
use crate::sentences::prose;
use crate::translator::Translator;
use crate::{msg, tr};

/// The faults that people made in `game`, counted, and where it turned.
pub fn tally(words: &Translator, game: &Game, review: &Review) -> String {
    let mut counts = Vec::new();
    for mark in [Mark::Blunder, Mark::Mistake, Mark::Inaccuracy] {
        let count = review.own_faults(game).filter(|(_, judged)| judged.mark == Some(mark)).count();
        match mark {
            _ if count == 0 => {}
            Mark::Blunder => counts.push(tr!(words, "tally-blunder", count = count)),
            Mark::Mistake => counts.push(tr!(words, "tally-mistake", count = count)),
            _ => counts.push(tr!(words, "tally-inaccuracy", count = count)),
        }
    }
    let faults = words.list(counts);
    let has_doubt = review.moves.iter().any(|judged| matches!(judged.after, Standing::Peg { exact: false, .. }));
    let suspects = suspects(words, review);
    if let Some(suspects) = suspects.clone().filter(|_| faults.is_empty()) {
        return suspects;
    }
    let tally = match game.kind() {
        Kind::Peg if faults.is_empty() && game.setup().goal().is_some() => tr!(words, "tally-goal-clean"),
        Kind::Peg if faults.is_empty() && has_doubt => tr!(words, "tally-peg-unproved"),
        Kind::Peg if faults.is_empty() => tr!(words, "tally-peg-clean"),
        Kind::Checkers if faults.is_empty() => tr!(words, "tally-checkers-clean"),
        _ if game.second_player().is_some() => tr!(words, "tally-friends", faults = faults),
        _ => tr!(words, "tally", faults = faults),
    };
    let turns = review.faults.iter().filter(|fault| fault.is_turning_point);
    let turns: Vec<String> = turns.map(|fault| game.move_number(fault.index + 1).to_string()).collect();
    if turns.is_empty() {
        return prose(tally, suspects);
    }
    prose(tally, [tr!(words, "turning-points", count = turns.len(), moves = words.list(turns))])
}

/// Among which jumps the best finish was lost, where the review could not prove which one it was.
pub fn suspects(words: &Translator, review: &Review) -> Option<String> {
    let Standing::Peg { best, .. } = review.start else { return None };
    let (first, last) = (review.suspects.start + 1, review.suspects.end);
    (!review.suspects.is_empty()).then(|| tr!(words, "verdict-peg-span", pegs = best, first = first, last = last))
}

/// What was wrong with the move at `ply`, from 1, and what was better. `None` unless the review marks it.
pub fn verdict(words: &Translator, game: &Game, review: &Review, ply: usize) -> Option<String> {
    let index = ply.checked_sub(1)?;
    let judged = review.moves.get(index)?;
    let better = judged.better?;
    if let Standing::Peg { best: before, .. } = review.standings().nth(index)?
        && let Standing::Peg { best: after, exact, .. } = judged.after
    {
        return Some(match before {
            _ if game.setup().goal().is_some() => tr!(words, "verdict-goal-lost", number = ply, better = better),
            1 => tr!(words, "verdict-peg-lost", number = ply, better = better),
            _ if !exact => tr!(words, "verdict-peg-worse-unproved", number = ply, better = better, before = before),
            _ => tr!(words, "verdict-peg-worse", number = ply, better = better, before = before, after = after),
        });
    }
    let played = judged.played;
    let mark = judged.mark?.name();
    let fault = review.fault(index);
    let why = fault.map(|fault| format!(" {}", why_marked(words, fault))).unwrap_or_default();
    let verdict = match (judged.side?, game.second_player()) {
        (Side::Red, Some(_)) => tr!(words, "verdict-red-move", move = played, mark = mark, why = why, better = better),
        (Side::Black, Some(_)) => {
            tr!(words, "verdict-black-move", move = played, mark = mark, why = why, better = better)
        }
        (Side::Red, None) => tr!(words, "verdict-your-move", move = played, mark = mark, why = why, better = better),
        (Side::Black, None) => {
            tr!(words, "verdict-machines-move", move = played, mark = mark, why = why, better = better)
        }
    };
    let is_turning_point = fault.is_some_and(|fault| fault.is_turning_point);
    Some(if is_turning_point { prose(tr!(words, "turning-point"), [verdict]) } else { verdict })
}

/// What a line of the side on `turn` leads to: a result, or Red's lead in men.
pub fn worth_of_line(words: &Translator, line: &Analysis, turn: Side) -> String {
    let for_red = if turn == Side::Red { line.score } else { -line.score };
    let leader = if for_red > 0 { Winner::Red } else { Winner::Black };
    let is_decided = for_red.abs() > Analysis::DECIDED;
    match line.result.or(is_decided.then_some(leader)) {
        Some(Winner::Red) => tr!(words, "study-red"),
        Some(Winner::Black) => tr!(words, "study-black"),
        Some(Winner::Draw) => tr!(words, "study-draw"),
        // Adding zero takes the sign from -0.0.
        None => format!("{:+.1}", (f64::from(for_red) / 10.0).round() / 10.0 + 0.0),
    }
}

/// The best finish after a jump.
pub fn worth_of_jump(rating: &Rating) -> Message {
    msg!("study-pegs", pegs = rating.best, exact = if rating.exact { "yes" } else { "no" })
}

/// The fewest pegs that can be left, as a sentence.
pub fn best_finish(pegs: u8, is_proved: bool) -> Message {
    if is_proved { msg!("status-best-finish", pegs = pegs) } else { msg!("status-best-found", pegs = pegs) }
}

/// Why a move was marked, as a sentence.
pub fn why_marked(words: &Translator, fault: &Fault) -> String {
    cause(words, fault).unwrap_or_else(|| tr!(words, "reason-unexplained", other = side_name(words, !fault.side)))
}

/// Why a move fails in a problem. What it misses is left unsaid, since that is the solution.
pub fn why_it_fails(words: &Translator, fault: &Fault) -> String {
    let does_harm = matches!(fault.reason, Reason::LosesPieces { .. } | Reason::ThrowsWin | Reason::ThrowsDraw);
    cause(words, fault).filter(|_| does_harm).unwrap_or_else(|| tr!(words, "problem-defended"))
}

/// What is wrong with a move, as a sentence, if that can be named.
pub fn cause(words: &Translator, fault: &Fault) -> Option<String> {
    let other = side_name(words, !fault.side);
    let pieces = |count| tr!(words, "coach-pieces", count = count);
    let price = |count| tr!(words, "coach-price", count = count);
    let cells = words.list(fault.cells.map(|cell| cell.to_string()));
    let count = fault.cells.len();
    let when = if fault.punishment.get(1).is_some_and(|reply| reply.is_jump()) { "now" } else { "later" };
    // The sentence counts the whole exchange only if its net result equals the move's cost.
    let is_its_cost = |more: u8, fewer: u8| more.checked_sub(fewer) == Some(fault.cost);
    Some(match fault.reason {
        Reason::LosesPieces { lost, taken } if is_its_cost(lost, taken) => {
            tr!(words, "reason-loses-pieces", other = other, pieces = pieces(lost), price = price(taken), when = when)
        }
        Reason::LosesPieces { .. } => tr!(words, "reason-loses-more", pieces = pieces(fault.cost)),
        Reason::MissesPieces { taken, lost } if is_its_cost(taken, lost) => {
            tr!(words, "reason-misses-pieces", pieces = pieces(taken), price = price(lost))
        }
        Reason::MissesPieces { .. } => tr!(words, "reason-misses-more", pieces = pieces(fault.cost)),
        Reason::AllowsKing => tr!(words, "reason-allows-king", other = other, cells = cells),
        Reason::MissesKing => tr!(words, "reason-misses-king", cells = cells),
        Reason::ThrowsWin => tr!(words, "reason-throws-win"),
        Reason::ThrowsDraw => tr!(words, "reason-throws-draw"),
        Reason::OpensBackRank => tr!(words, "reason-opens-back-rank", other = other, cells = cells),
        Reason::RunawayMan => tr!(words, "reason-runaway-man", cells = cells),
        Reason::UnsupportedPiece => tr!(words, "reason-unsupported-piece", cells = cells, count = count),
        Reason::EndangersPiece => tr!(words, "reason-endangers-piece", cells = cells),
        Reason::RunsOutOfMoves => tr!(words, "reason-runs-out-of-moves", side = side_name(words, fault.side)),
        Reason::BadExchange => tr!(words, "reason-bad-exchange", other = other),
        Reason::MissesExchange => tr!(words, "reason-misses-exchange"),
        Reason::MovesToEdge => tr!(words, "reason-moves-to-edge"),
        _ => return None,
    })
}

fn side_name(words: &Translator, side: Side) -> String {
    if side == Side::Red { tr!(words, "coach-red") } else { tr!(words, "coach-black") }
}

/// What a problem asks, and how long its solution is.
pub fn problem_task(problem: &Problem) -> Message {
    msg!("problem-task", goal = problem.goal().name(), moves = problem.solution().len().div_ceil(2))
}

/// How an ending comes out with perfect play, as a sentence.
pub fn certain_result(result: Winner) -> Message {
    match result {
        Winner::Red => msg!("certain-red"),
        Winner::Black => msg!("certain-black"),
        Winner::Draw => msg!("certain-draw"),
    }
}
