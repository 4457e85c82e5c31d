//! The binary files: saves, records, settings and progress. `docs/formats.md` describes their bytes.
//!
//! A file holds nothing that a replay can derive, and loading it replays every move.

mod backup;
mod envelope;
mod error;
mod files;
mod game;
mod progress;
mod settings;

pub use backup::Backup;
pub use envelope::SIZE_LIMIT;
pub use error::Error;
pub use files::{decode, encode};
pub(crate) use files::{
    decode_progress, decode_records, decode_settings, encode_progress, encode_records, encode_settings, has_signature,
};
