//! How games, positions and cells are serialised: in the forms that the library already has for them.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::checkers::{Side, Winner};
use crate::format::save;
use crate::{Game, Square, peg};

/// Serialises `$type` as a `$form`, which `$read` turns back into it unless it is malformed.
macro_rules! travels_as {
    ($type:ty, $form:ty, $write:expr, $read:expr) => {
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                let write: fn(&Self) -> $form = $write;
                write(self).serialize(to)
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                let read: fn($form) -> Option<Self> = $read;
                read(<$form>::deserialize(from)?).ok_or_else(|| D::Error::custom(concat!("no ", stringify!($type))))
            }
        }
    };
}

travels_as!(Game, Vec<u8>, save::encode, |bytes| save::decode(&bytes).ok());
travels_as!(peg::Position, String, ToString::to_string, |text| text.parse().ok());
travels_as!(Square, String, ToString::to_string, |name| name.parse().ok());
travels_as!(Side, bool, |&side| side == Side::Red, |is_red| Some(if is_red { Side::Red } else { Side::Black }));
travels_as!(Winner, String, |winner| winner.name().to_owned(), |name| {
    [Winner::Red, Winner::Black, Winner::Draw].into_iter().find(|winner| winner.name() == name)
});
