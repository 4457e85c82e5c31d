//! Goals, sweeps and challenges, put into words.

use solitaire_core::coach::{Challenge, Chapter, Par};
use solitaire_core::{Game, Setup};

use crate::message::Message;
use crate::msg;

/// A chapter's name, and its idea in a sentence.
pub fn chapter_words(chapter: Chapter) -> [Message; 2] {
    match chapter {
        Chapter::MarkedHole => [msg!("chapter-marked-hole"), msg!("chapter-marked-hole-about")],
        Chapter::Shape => [msg!("chapter-shape"), msg!("chapter-shape-about")],
        Chapter::LongSweep => [msg!("chapter-long-sweep"), msg!("chapter-long-sweep-about")],
        Chapter::Triangle => [msg!("chapter-triangle"), msg!("chapter-triangle-about")],
        Chapter::Home => [msg!("chapter-home"), msg!("chapter-home-about")],
        Chapter::European => [msg!("chapter-european"), msg!("chapter-european-about")],
        _ => [msg!("chapter-whole-board"), msg!("chapter-whole-board-about")],
    }
}

/// The name of a game that has a goal.
pub fn title(setup: Setup) -> Message {
    Challenge::of(setup).map_or_else(|| msg!("challenge-own"), |challenge| msg!("challenge-title", id = challenge.id()))
}

/// What a game's own sweeps compare with: `par 6`, `fewest possible 18` or, short of that finish, `best finish in 18`.
pub fn comparison(game: &Game, par: Par) -> Message {
    if game.setup().goal().is_some() {
        msg!("sweeps-par", par = par.sweeps, exact = exactness(par))
    } else if par.applies_to(game) {
        msg!("sweeps-fewest", par = par.sweeps, exact = exactness(par))
    } else {
        msg!("sweeps-best-finish", par = par.sweeps, exact = exactness(par))
    }
}

/// Whether a par is proved, as the word that selects a message's variant.
pub fn exactness(par: Par) -> &'static str {
    if par.exact { "yes" } else { "no" }
}
