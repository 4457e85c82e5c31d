//! Opening and exporting files, and backing up and restoring everything.

use solitaire_assets::{msg, tr};
use solitaire_core::{Game, format};

use crate::banner::Banner;
use crate::context::Context;
use crate::files::FileResult;
use crate::task::TaskHandle;

const TIME_IN_NAME: &str = "%Y%m%d-%H%M%S";

/// The work with files that is under way.
#[derive(Default)]
pub struct FileTasks {
    file: Option<TaskHandle<FileResult>>,
    /// One of the system's dialogs is open, and the player has not come back to the window beside it.
    pub is_behind_chooser: bool,
}

impl FileTasks {
    /// Waits for a file or a link that the player has handed over.
    pub fn open_when_read(&mut self, reading: TaskHandle<FileResult>) {
        self.file = Some(reading);
    }

    pub fn choose_file(&mut self, cx: &Context) {
        self.ask_system(|| cx.host.choose_file(cx.words.language()));
    }

    pub fn export(&mut self, game: &Game, cx: &Context) {
        let name = format!("{}-{}.pdn", game.kind().name(), game.started().unwrap_or(cx.now.date).format(TIME_IN_NAME));
        let pdn = format::pdn::write(game).into_bytes();
        self.ask_system(|| cx.host.save_file(tr!(cx.words, "export"), name, pdn));
    }

    /// Moves a backup or a restore on, and gives what has come of a file.
    pub fn update(&mut self, cx: &mut Context) -> Option<FileResult> {
        match cx.session.take_backup() {
            Some(Ok(bytes)) => {
                let name = format!("solitario-y-damas-{}.backup", cx.now.date.format(TIME_IN_NAME));
                self.ask_system(|| cx.host.save_file(tr!(cx.words, "back-up"), name, bytes));
            }
            Some(Err(_)) => return Some(FileResult::Tell(Banner::Warning(msg!("backup-too-large")))),
            None => {}
        }
        if let Some(restored) = cx.session.take_restored() {
            cx.banners.post(Banner::Restored(restored));
        }
        let result = TaskHandle::finish(&mut self.file)?;
        self.is_behind_chooser = false;
        Some(result)
    }

    /// Opens one of the system's dialogs, unless one is open.
    fn ask_system(&mut self, ask: impl FnOnce() -> TaskHandle<FileResult>) {
        if self.file.is_none() {
            self.file = Some(ask());
            self.is_behind_chooser = true;
        }
    }
}
