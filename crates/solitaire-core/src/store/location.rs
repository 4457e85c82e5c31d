//! What the system says about the player: where their data goes, and their name.

use std::env;
use std::path::PathBuf;

use etcetera::BaseStrategy;

use crate::play::Name;

const FOLDER: &str = "solitario-y-damas";

/// The data folder: `chosen`, else `SOLITAIRE_DATA_DIR`, else the platform's. With no home, the working folder's.
pub fn data_dir(chosen: Option<PathBuf>) -> PathBuf {
    let from_environment = || env::var_os("SOLITAIRE_DATA_DIR").filter(|dir| !dir.is_empty()).map(PathBuf::from);
    let platform = || etcetera::base_strategy::choose_native_strategy().map(|base| base.data_dir());
    chosen.or_else(from_environment).unwrap_or_else(|| platform().unwrap_or_default().join(FOLDER))
}

/// The account's name, which is the player's until they change it.
pub fn account_name() -> Name {
    let named = ["USER", "USERNAME", "LOGNAME"].into_iter().filter_map(env::var_os).find(|name| !name.is_empty());
    let name = named.or_else(|| Some(env::home_dir()?.file_name()?.to_owned())).unwrap_or_default();
    Name::truncated(&name.to_string_lossy())
}
