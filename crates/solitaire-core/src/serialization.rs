//! The `serde` feature: each value is its usual text, and a game is the bytes of its save, which lose nothing.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::checkers::{self, CaptureRule, Side, Strength, Winner};
use crate::coach::ProblemGoal;
use crate::format::save;
use crate::{
    Ending, Game, Kind, Level, Move, Name, Opponent, Path, Position, RefusalReason, Square, Squares, Status, peg,
};

/// What follows the FEN of a position under the house rule, which a FEN leaves out.
const OPTIONAL_CAPTURE: &str = " optional-capture";

/// Serialises each type by `Display`, and deserialises it by `FromStr`.
macro_rules! as_text {
    ($($type:ty),*) => {$(
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                to.collect_str(self)
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                String::deserialize(from)?.parse().map_err(D::Error::custom)
            }
        }
    )*};
}

as_text!(Square, Move, Path, peg::Position, Side, Winner, Ending, Status, RefusalReason);
as_text!(Kind, Level, peg::Level, checkers::Level, Opponent, ProblemGoal);

impl Serialize for checkers::Position {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let rule = if self.rule() == CaptureRule::Optional { OPTIONAL_CAPTURE } else { "" };
        to.collect_str(&format_args!("{self}{rule}"))
    }
}

impl<'de> Deserialize<'de> for checkers::Position {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        match Position::deserialize(from)? {
            Position::Checkers(position) => Ok(position),
            Position::Peg(_) => Err(D::Error::custom(crate::PositionError::NotFen)),
        }
    }
}

impl Serialize for Position {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Peg(position) => position.serialize(to),
            Self::Checkers(position) => position.serialize(to),
        }
    }
}

impl<'de> Deserialize<'de> for Position {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let text = String::deserialize(from)?;
        let position = match text.strip_suffix(OPTIONAL_CAPTURE) {
            Some(fen) => fen.parse().map(|it: checkers::Position| Self::Checkers(it.with_rule(CaptureRule::Optional))),
            None => Self::read(&text),
        };
        position.map_err(D::Error::custom)
    }
}

impl Serialize for Squares {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_seq(*self)
    }
}

impl<'de> Deserialize<'de> for Squares {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        Vec::<Square>::deserialize(from).map(Self::from_iter)
    }
}

impl Serialize for Strength {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        self.get().serialize(to)
    }
}

impl<'de> Deserialize<'de> for Strength {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        Self::new(u8::deserialize(from)?).ok_or_else(|| D::Error::custom("a strength is from 1 to 20"))
    }
}

impl Serialize for Name {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        self.as_str().serialize(to)
    }
}

impl<'de> Deserialize<'de> for Name {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        Self::new(&String::deserialize(from)?).map_err(D::Error::custom)
    }
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        save::encode(self).serialize(to)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        save::decode(&Vec::<u8>::deserialize(from)?).map_err(D::Error::custom)
    }
}
