//! PDN's results.

use winnow::error::EmptyError;

use super::grammar::Parsed;
use super::notation::is_among;
use crate::checkers::Winner;
use crate::format::Error;
use crate::format::facts::{self, Stated};
use crate::grid::Ending;
use crate::play::Game;

/// How a game went for the player, who is PDN's white. A peg game is won when it is solved.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::format) enum Outcome {
    Open,
    Ended(Winner),
    /// No game here ends so.
    BothForfeit,
}

/// Each outcome's first spelling is the one that is written.
const SPELLINGS: [(&str, Outcome); 9] = [
    ("*", Outcome::Open),
    ("1-0", Outcome::Ended(Winner::Red)),
    ("0-1", Outcome::Ended(Winner::Black)),
    ("1/2-1/2", Outcome::Ended(Winner::Draw)),
    ("2-0", Outcome::Ended(Winner::Red)),
    ("0-2", Outcome::Ended(Winner::Black)),
    ("1-1", Outcome::Ended(Winner::Draw)),
    ("½-½", Outcome::Ended(Winner::Draw)),
    ("0-0", Outcome::BothForfeit),
];

impl Outcome {
    pub fn of(game: &Game) -> Self {
        let of_pegs = |ending| if ending == Ending::Solved { Winner::Red } else { Winner::Black };
        game.winner().or(game.ending().map(of_pegs)).map_or(Self::Open, Self::Ended)
    }

    pub fn name(self) -> &'static str {
        SPELLINGS.iter().find(|(_, outcome)| *outcome == self).expect("each outcome has a spelling").0
    }

    /// Takes a result, with any kind of dash.
    pub(super) fn parse(text: &mut &str) -> Parsed<Self> {
        let fits = |wanted, found| wanted == found || wanted == '-' && matches!(found, '‐'..='―' | '−');
        let found = SPELLINGS.into_iter().find_map(|(spelling, outcome)| {
            let mut ahead = text.chars();
            let is_there = spelling.chars().all(|wanted| ahead.next().is_some_and(|found| fits(wanted, found)));
            let goes_on = ahead.as_str().starts_with(|next: char| next.is_alphanumeric() || fits('-', next));
            (is_there && !goes_on).then_some((outcome, ahead.as_str()))
        });
        found.map(|(outcome, rest)| (outcome, *text = rest).0).ok_or(EmptyError)
    }

    /// Tests a stated result against the moves, or ends an unfinished game of checkers by it. `*` claims nothing; a
    /// status, such as `solved`, will do too.
    pub(super) fn settle(stated: &Stated, game: &mut Game) -> Result<(), Error> {
        let agrees = stated.parse("1-0, 0-1, 1/2-1/2 or *", |mut value| match value {
            _ if is_among("playing solved blocked no-pieces repetition no-progress", value) => {
                Some(value == game.status())
            }
            _ => Self::parse(&mut value).ok().map(|claim| {
                if let Self::Ended(winner) = claim {
                    facts::conclude(game, winner);
                }
                claim == Self::Open || claim == Self::of(game)
            }),
        })?;
        let actual = if game.is_over() { Self::of(game).name() } else { "not ended" };
        if agrees { Ok(()) } else { Err(stated.contradicts("result", actual)) }
    }
}
