//! The binary files: saves, records, settings, progress and backups. `docs/formats.md` describes their bytes.
//!
//! Format 3 is written, and formats 1 and 2 are read too. A save holds nothing that a replay can derive, and loading it
//! replays every move.

mod backup;
mod envelope;
mod error;
mod extensions;
mod files;
mod format1;
mod format2;
mod game;
mod progress;
mod records;
mod settings;

pub use backup::{Backup, LeftOut, Part};
pub(crate) use envelope::COLLECTION_LIMIT;
pub use envelope::SIZE_LIMIT;
pub use error::Error;
pub(crate) use files::{
    check_key, decode_kept, decode_progress, decode_records, decode_settings, encode_kept, encode_progress,
    encode_records, encode_settings, has_signature, is_backup,
};
pub use files::{decode, encode};
