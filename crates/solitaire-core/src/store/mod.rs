//! The data folder and single saves: the only part of the crate that touches files.
//!
//! Every write replaces a file atomically while its folder is locked, and nothing that cannot be read is overwritten.

mod error;
mod files;
mod folder;
mod history;
mod location;
mod lock;
mod notice;
mod slots;

pub use error::Error;
pub use files::{create, load, replace, update};
pub use folder::Store;
pub use location::{account_name, data_dir};
pub use notice::Notice;
pub use slots::Saved;
