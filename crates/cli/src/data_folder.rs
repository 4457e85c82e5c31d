//! Reading from the data folder.

use std::io;

use solitaire_assets::saving;
use solitaire_core::store::Store;

use crate::failure::{Failure, Result};
use crate::output::{Output, safe};
use crate::view::ENGLISH;

/// Reads from the data folder, and tells of what the store had to work around.
pub fn consult<T>(store: &mut Store, out: &Output, read: impl FnOnce(&mut Store) -> T) -> Result<T> {
    if store.dir().is_file() {
        return Err(Failure::io(store.dir().display(), &io::ErrorKind::NotADirectory.into()));
    }
    let found = read(store);
    for notice in store.take_notices() {
        out.note(safe(saving::notice(&ENGLISH, &notice)));
    }
    Ok(found)
}
