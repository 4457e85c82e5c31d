//! The fields that are read, in types that stay small whatever the input holds.

use std::fmt;

use serde::de::{self, IgnoredAny, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

use crate::format::Limit;

/// Only `game` and `moves` are needed. Fields that are not listed are ignored.
#[derive(Deserialize)]
#[serde(expecting = "a game as an object")]
pub(super) struct Fields {
    pub game: Text,
    pub moves: Moves,
    pub level: Option<Text>,
    pub puzzle: Option<Text>,
    pub player: Option<Text>,
    pub start: Option<Text>,
    pub optional_capture: Option<bool>,
    pub practice: Option<bool>,
    pub can_undo: Option<bool>,
    pub started: Option<Text>,
    pub ended: Option<Text>,
    pub duration_ms: Option<Whole>,
    pub position: Option<Text>,
    pub status: Option<Text>,
    pub pegs: Option<Whole>,
    pub turn: Option<Text>,
    pub captured: Option<Captured>,
    pub winner: Option<Text>,
}

#[derive(Deserialize)]
pub(super) struct Captured {
    pub red: Whole,
    pub black: Whole,
}

/// A count, which tools that keep numbers as floats write as `31.0`.
#[derive(Deserialize)]
#[serde(try_from = "serde_json::Number")]
pub(super) struct Whole(pub u64);

impl TryFrom<serde_json::Number> for Whole {
    type Error = String;

    fn try_from(number: serde_json::Number) -> Result<Self, String> {
        let exact_float = || number.as_f64().filter(|&float| float as u64 as f64 == float).map(|float| float as u64);
        number.as_u64().or_else(exact_float).map(Self).ok_or_else(|| format!("{number} is not a whole number"))
    }
}

/// A string, or the limit that it passes.
pub(super) struct Text(pub Result<String, Limit>);

/// A list of moves, or the limit that it passes.
pub(super) struct Moves(pub Result<Vec<String>, Limit>);

impl<'de> Deserialize<'de> for Text {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_str(TextVisitor)
    }
}

impl<'de> Deserialize<'de> for Moves {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(MovesVisitor)
    }
}

struct TextVisitor;

impl Visitor<'_> for TextVisitor {
    type Value = Text;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a string")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Text, E> {
        Ok(Text(if text.chars().nth(Limit::VALUE).is_some() { Err(Limit::Value) } else { Ok(text.to_owned()) }))
    }
}

struct MovesVisitor;

impl<'de> Visitor<'de> for MovesVisitor {
    type Value = Moves;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a list of moves, such as [\"d2-d4\"]")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Moves, A::Error> {
        let mut moves = Vec::new();
        while let Some(Text(text)) = list.next_element()? {
            match if moves.len() < Limit::MOVES { text } else { Err(Limit::Moves) } {
                Ok(text) => moves.push(text),
                Err(limit) => {
                    while list.next_element::<IgnoredAny>()?.is_some() {}
                    return Ok(Moves(Err(limit)));
                }
            }
        }
        Ok(Moves(Ok(moves)))
    }
}
