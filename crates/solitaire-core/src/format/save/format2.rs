//! Reading format 2 into today's payloads. It is format 1 followed by a list of what that cannot hold.
//!
//! The fields, their types and their order are frozen, and so is the order of the variants.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::error::Error;
use super::format1;
use super::game::{self, Concession, MISFIT, Shape, Start};
use super::settings::{self, key};
use crate::checkers::Strength;
use crate::play::{CarryOver, Score};

/// The key of the counters among the settings.
const COUNTERS: &str = "results";

#[derive(Deserialize)]
pub(super) struct Game<'a> {
    #[serde(borrow)]
    first: format1::Game<'a>,
    fields: Vec<Field<'a>>,
}

#[derive(Deserialize)]
enum Field<'a> {
    Holes(u64),
    Triangle,
    Strength(u8),
    SecondPlayer(&'a str),
    Resigned { by_black: bool },
    Agreed,
    Tag { name: &'a str, value: &'a str },
    Annotation { after: u32, marks: &'a str, comment: &'a str },
}

#[derive(Deserialize)]
pub(super) struct Settings<'a> {
    #[serde(borrow)]
    first: format1::Settings<'a>,
    entries: BTreeMap<&'a str, &'a str>,
}

impl<'a> Game<'a> {
    pub fn upgrade(self) -> Result<game::Payload<'a>, Error> {
        let mut game = self.first.upgrade();
        for field in self.fields {
            match (field, &mut game.start) {
                (Field::Holes(holes), Start::Peg { board: board @ Shape::English, .. }) => *board = Shape::Holes(holes),
                (Field::Triangle, Start::Peg { board: board @ Shape::English, .. }) => *board = Shape::Triangle,
                (Field::Strength(number), Start::Checkers { strength: strength @ None, .. }) => {
                    *strength = Some(number);
                }
                (Field::SecondPlayer(name), _) if game.second_player.is_none() => game.second_player = Some(name),
                (Field::Resigned { by_black }, _) if game.concession.is_none() => {
                    game.concession = Some(if by_black { Concession::BlackResigned } else { Concession::RedResigned });
                }
                (Field::Agreed, _) if game.concession.is_none() => game.concession = Some(Concession::DrawAgreed),
                (Field::Tag { name, value }, _) => game.tags.push((name, value)),
                (Field::Annotation { after, marks, comment }, _) => game.annotations.push((after, marks, comment)),
                _ => return Err(MISFIT),
            }
        }
        Ok(game)
    }
}

impl Settings<'_> {
    /// The settings, and the counters that were among them.
    pub fn upgrade(mut self) -> Result<(settings::Entries, Option<CarryOver>), Error> {
        let counters = self.entries.remove(COUNTERS);
        let mut entries = self.first.upgrade();
        entries.extend(settings::owned(self.entries));
        let Some(counters) = counters else { return Ok((entries, None)) };
        let pair = [key::PLAYER, key::FRIEND].map(|key| entries.get(key).cloned().unwrap_or_default());
        let carried = carry_over(counters, pair).ok_or(Error::Damaged("its results cannot be decoded"))?;
        Ok((entries, Some(carried)))
    }
}

fn carry_over(counters: &str, pair: [String; 2]) -> Option<CarryOver> {
    let numbers: Vec<&str> = counters.split(' ').collect();
    let [strength, games, red, black, drawn, started, serial] = numbers[..] else { return None };
    Some(CarryOver {
        last_game: (started.parse().ok()?, serial.parse().ok()?),
        strength: Strength::new(strength.parse().ok()?)?,
        adaptive_games: games.parse().ok()?,
        pair,
        score: Score { red: red.parse().ok()?, black: black.parse().ok()?, drawn: drawn.parse().ok()? },
    })
}
