//! The fields that are read, in types that stay small whatever the input holds.

use std::fmt;
use std::marker::PhantomData;

use serde::de::{self, IgnoredAny, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_ignored::Path;

use super::state::{Note, Tag};
use crate::format::limit::Limit;

/// What is written, but follows from the rest or is never taken from a file.
const IGNORED: &[&str] =
    &["sweeps", "legal", "last", "ranked", "rank", "perfect", "index", "passed_over", "shortened_a_name", "assumed"];

/// An object's fields, and the first keys of it that mean nothing here.
pub(super) struct Object(pub Fields, pub Vec<String>);

impl<'de> Deserialize<'de> for Object {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut unknown = Vec::new();
        let fields = serde_ignored::deserialize(deserializer, |path| match path {
            Path::Map { key, .. } if unknown.len() < Limit::TAGS && !IGNORED.contains(&key.as_str()) => {
                unknown.push(key)
            }
            _ => {}
        })?;
        Ok(Self(fields, unknown))
    }
}

/// Only `game` and `moves` are needed.
#[derive(Deserialize)]
#[serde(expecting = "a game as an object")]
pub(super) struct Fields {
    pub game: Text,
    pub moves: List<Text>,
    pub redo: Option<List<Text>>,
    pub level: Option<Text>,
    pub puzzle: Option<Text>,
    pub goal: Option<Text>,
    pub player: Option<Text>,
    pub opponent: Option<Text>,
    pub strength: Option<Whole>,
    #[serde(alias = "fen", alias = "FEN")]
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
    pub tags: Option<List<Tag>>,
    pub notes: Option<List<Note>>,
    pub variations: Option<List<Variation>>,
}

#[derive(Deserialize)]
#[serde(expecting = "a variation as an object")]
pub(super) struct Variation {
    pub after: usize,
    pub moves: List<Text>,
    pub notes: Option<List<Note>>,
    pub variations: Option<List<Variation>>,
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

/// A list, cut off where it has one item more than a game can have moves.
pub(super) struct List<T>(pub Vec<T>);

impl<'de> Deserialize<'de> for Text {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_str(TextVisitor)
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for List<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(ListVisitor(PhantomData))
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

struct ListVisitor<T>(PhantomData<T>);

impl<'de, T: Deserialize<'de>> Visitor<'de> for ListVisitor<T> {
    type Value = List<T>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a list in square brackets")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<List<T>, A::Error> {
        let mut items = Vec::new();
        while let Some(item) = list.next_element()? {
            items.push(item);
            if items.len() > Limit::MOVES {
                while list.next_element::<IgnoredAny>()?.is_some() {}
                break;
            }
        }
        Ok(List(items))
    }
}
