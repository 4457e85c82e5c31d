//! One module for each command, or family of commands.

pub mod checkers;
pub mod convert;
pub mod edit;
pub mod manual;
pub mod new;
pub mod oracle;
pub mod play;
pub mod progress;
pub mod records;
pub mod replay;
pub mod show;
pub mod tactic;
pub mod validate;

use std::io;

use solitaire_assets::saving;
use solitaire_core::store::Store;

use crate::failure::{Failure, Result};
use crate::output::{Output, safe};
use crate::view::ENGLISH;

/// Reads from the data folder, and tells of what the store had to work around.
fn consult<T>(store: &mut Store, out: &Output, read: impl FnOnce(&mut Store) -> T) -> Result<T> {
    if store.dir().is_file() {
        return Err(Failure::io(store.dir().display(), &io::ErrorKind::NotADirectory.into()));
    }
    let found = read(store);
    for notice in store.take_notices() {
        out.note(safe(saving::notice(&ENGLISH, &notice)));
    }
    Ok(found)
}
