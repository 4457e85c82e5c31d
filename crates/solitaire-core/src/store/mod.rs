//! The data folder and single saves: the only part of the crate that touches files.
//!
//! Every write replaces a file atomically while its folder is locked, and nothing that cannot be read is overwritten.

mod data;
mod error;
mod files;
mod folder;
mod history;
mod location;
mod memory;
mod notice;
mod progress;
mod slots;
mod storage;

pub use data::Store;
pub use error::Error;
pub use files::{create, load, replace, update};
pub use location::{account_name, data_dir};
pub use memory::Memory;
pub use notice::Notice;
pub use slots::Saved;
