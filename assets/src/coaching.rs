//! What the coach found, put into words.

use solitaire_core::checkers::{Analysis, Side, Winner};
use solitaire_core::coach::{Fault, Mark, Rating, Reason, Review, Standing};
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
        return tally;
    }
    prose(tally, [tr!(words, "turning-points", count = turns.len(), moves = words.list(turns))])
}

/// What was wrong with the move at `ply`, from 1, and what was better. `None` unless the review marks it.
pub fn verdict(words: &Translator, game: &Game, review: &Review, ply: usize) -> Option<String> {
    let index = ply.checked_sub(1)?;
    let judged = review.moves.get(index)?;
    let better = judged.better?;
    if let Standing::Peg { best: before, .. } = review.standings().nth(index)?
        && let Standing::Peg { best: after, .. } = judged.after
    {
        return Some(match before {
            _ if game.setup().goal().is_some() => tr!(words, "verdict-goal-lost", number = ply, better = better),
            1 => tr!(words, "verdict-peg-lost", number = ply, better = better),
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
    let other = if fault.side == Side::Red { tr!(words, "coach-black") } else { tr!(words, "coach-red") };
    let pieces = |count| tr!(words, "coach-pieces", count = count);
    let price = |count| tr!(words, "coach-price", count = count);
    match fault.reason {
        Reason::LosesPieces { lost, taken } => {
            tr!(words, "reason-loses-pieces", other = other, pieces = pieces(lost), price = price(taken))
        }
        Reason::MissesPieces { taken, lost } => {
            tr!(words, "reason-misses-pieces", pieces = pieces(taken), price = price(lost))
        }
        Reason::AllowsKing => tr!(words, "reason-allows-king", other = other),
        Reason::MissesKing => tr!(words, "reason-misses-king"),
        Reason::ThrowsWin => tr!(words, "reason-throws-win"),
        Reason::ThrowsDraw => tr!(words, "reason-throws-draw"),
        _ => tr!(words, "reason-weakens", other = other),
    }
}

/// How an ending comes out with perfect play, as a sentence.
pub fn certain_result(result: Winner) -> Message {
    match result {
        Winner::Red => msg!("certain-red"),
        Winner::Black => msg!("certain-black"),
        Winner::Draw => msg!("certain-draw"),
    }
}
