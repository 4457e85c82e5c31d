//! The payload of the records' file, which holds all that follows from the ended games, so that a start need not read
//! them. The fields, their types and their order are frozen.

use serde::{Deserialize, Serialize};

use super::error::Error;
use super::game;
use crate::checkers::Winner;
use crate::play::{GameId, Outcome, Outcomes, Records, Results};

#[derive(Serialize, Deserialize)]
pub(super) struct Payload<'a> {
    #[serde(borrow)]
    records: Vec<game::Payload<'a>>,
    adaptive: Vec<SavedOutcome>,
    /// The names of Red and Black, and their games.
    pairs: Vec<(&'a str, &'a str, Vec<SavedOutcome>)>,
}

#[derive(Serialize, Deserialize)]
struct SavedOutcome {
    game: GameId,
    ended: i64,
    #[serde(with = "SavedWinner")]
    winner: Winner,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Winner")]
enum SavedWinner {
    Red,
    Black,
    Draw,
}

pub(super) fn pack<'a>(records: &'a Records, results: &'a Results) -> Payload<'a> {
    let pairs = results.pairs.iter();
    Payload {
        records: records.games.iter().map(game::pack).collect(),
        adaptive: pack_outcomes(&results.adaptive),
        pairs: pairs.map(|([red, black], games)| (red.as_str(), black.as_str(), pack_outcomes(games))).collect(),
    }
}

pub(super) fn unpack(saved: Payload) -> Result<(Records, Results), Error> {
    let mut results = Results { adaptive: unpack_outcomes(saved.adaptive), ..Results::default() };
    for (red, black, games) in saved.pairs {
        results.pairs.insert([red.to_owned(), black.to_owned()], unpack_outcomes(games));
    }
    Ok((unpack_records(saved.records)?, results))
}

pub(super) fn unpack_records(games: Vec<game::Payload>) -> Result<Records, Error> {
    let mut records = Records::default();
    for game in games {
        records.offer(&game::unpack(game)?).ok_or(Error::Damaged("it lists a game that is no record"))?;
    }
    Ok(records)
}

fn pack_outcomes(outcomes: &Outcomes) -> Vec<SavedOutcome> {
    outcomes.iter().map(|(&game, &Outcome { ended, winner })| SavedOutcome { game, ended, winner }).collect()
}

fn unpack_outcomes(saved: Vec<SavedOutcome>) -> Outcomes {
    saved.into_iter().map(|SavedOutcome { game, ended, winner }| (game, Outcome { ended, winner })).collect()
}
