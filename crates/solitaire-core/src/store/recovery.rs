//! Noticing that the folder has been cleared, and having a copy of the history to put back.

use std::collections::HashMap;
use std::ffi::OsString;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use web_time::SystemTime;

use super::data_files::DataFiles;
use super::{archive, slots};
use crate::format::save;
use crate::play::{Game, Kind};

/// It holds a text that differs each time the folder is made. Missing files alone would not show a clearing, since
/// another program may have written its own by then.
const MARK: &str = "folder.id";

/// A clone shares the copies, and so is cheap.
#[derive(Clone, Debug, Default)]
pub(super) struct Recovery {
    /// The mark as this store last saw it.
    mark: Option<Vec<u8>>,
    /// The files of the ended games, by name. They are decoded only if they are needed.
    ended: Arc<HashMap<OsString, Arc<[u8]>>>,
    displaced: Arc<Vec<Game>>,
}

impl Recovery {
    /// Whether the mark has gone or changed since the last call. A folder without one gets one, if it can be written.
    pub fn was_cleared(&mut self, files: &DataFiles) -> bool {
        let Ok(found) = files.storage.read(MARK.as_ref()) else { return false };
        let was_cleared = self.mark.is_some() && self.mark != found;
        self.mark = found.or_else(|| write_mark(files));
        was_cleared
    }

    pub fn copy_history(&mut self, files: &DataFiles) {
        for name in archive::past_names(files) {
            if !self.ended.contains_key(name.as_os_str())
                && let Ok(Some(bytes)) = files.storage.read(&name)
                && bytes.len() <= save::SIZE_LIMIT
            {
                Arc::make_mut(&mut self.ended).insert(name.into_os_string(), bytes.into());
            }
        }
        for game in Kind::ALL.into_iter().flat_map(|kind| slots::displaced_games(files, kind)) {
            if !self.displaced.contains(&game) {
                Arc::make_mut(&mut self.displaced).push(game);
            }
        }
    }

    /// The games that have been copied, the ended ones in the order in which they ended.
    pub fn games(&self) -> Vec<Game> {
        let mut games: Vec<Game> = self.ended.values().filter_map(|bytes| save::decode(bytes).ok()).collect();
        games.sort_by_key(|game| (game.ended(), game.started(), game.details.serial));
        games.extend_from_slice(&self.displaced);
        games
    }
}

/// Returns the folder's mark, which another program may have written first.
fn write_mark(files: &DataFiles) -> Option<Vec<u8>> {
    /// A browser's clock is too coarse to tell two marks apart by itself.
    static COUNT: AtomicU32 = AtomicU32::new(0);
    let lock = files.lock().ok()?;
    if let Some(theirs) = files.storage.read(MARK.as_ref()).ok()? {
        return Some(theirs);
    }
    let time = SystemTime::now().duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default();
    let mark = format!("{}-{}\n", time.as_nanos(), COUNT.fetch_add(1, Ordering::Relaxed)).into_bytes();
    lock.write(MARK.as_ref(), &mark).ok()?;
    Some(mark)
}
