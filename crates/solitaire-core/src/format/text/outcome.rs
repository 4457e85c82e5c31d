//! PDN's results.

use super::notation::ends_word;
use crate::checkers::Winner;
use crate::format::Error;
use crate::format::cursor::Cursor;
use crate::format::facts::Stated;
use crate::grid::Ending;
use crate::play::Game;

/// How a game went for the player, who is PDN's white. A peg game is won when it is solved.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::format) enum Outcome {
    Open,
    Won,
    Lost,
    Drawn,
    /// No game here ends so.
    BothForfeit,
}

/// Each outcome's first spelling is the one that is written.
const SPELLINGS: [(&str, Outcome); 9] = [
    ("*", Outcome::Open),
    ("1-0", Outcome::Won),
    ("0-1", Outcome::Lost),
    ("1/2-1/2", Outcome::Drawn),
    ("2-0", Outcome::Won),
    ("0-2", Outcome::Lost),
    ("1-1", Outcome::Drawn),
    ("½-½", Outcome::Drawn),
    ("0-0", Outcome::BothForfeit),
];

impl Outcome {
    pub fn of(game: &Game) -> Self {
        match (game.ending(), game.winner()) {
            (None, _) => Self::Open,
            (Some(Ending::Solved), _) | (_, Some(Winner::Red)) => Self::Won,
            (_, Some(Winner::Draw)) => Self::Drawn,
            _ => Self::Lost,
        }
    }

    pub fn name(self) -> &'static str {
        SPELLINGS.iter().find(|(_, outcome)| *outcome == self).expect("each outcome has a spelling").0
    }

    /// Takes a result, with any kind of dash.
    pub(super) fn take(text: &mut Cursor) -> Option<Self> {
        SPELLINGS.into_iter().find_map(|(spelling, outcome)| {
            let mut ahead = *text;
            let fits = |wanted, found| wanted == found || wanted == '-' && matches!(found, '‐'..='―' | '−');
            let is_there = spelling.chars().all(|wanted| ahead.eat_if(|found| fits(wanted, found)).is_some());
            (is_there && ends_word(ahead)).then(|| {
                *text = ahead;
                outcome
            })
        })
    }

    /// Tests a stated result against the moves. `*` and `?` claim nothing; a status, such as `solved`, will do too.
    pub(super) fn check(stated: &Stated, game: &Game) -> Result<(), Error> {
        let actual = Self::of(game);
        let agrees = stated.parse("1-0, 0-1, 1/2-1/2 or *", |value| match value {
            "" | "?" => Some(true),
            "playing" | "solved" | "blocked" | "no-pieces" | "repetition" | "no-progress" => {
                Some(value == game.status())
            }
            _ => Self::take(&mut Cursor::new(value.as_bytes())).map(|claim| claim == Self::Open || claim == actual),
        })?;
        let actual = if actual == Self::Open { "not ended" } else { actual.name() };
        if agrees { Ok(()) } else { Err(stated.contradicts("result", actual)) }
    }
}
