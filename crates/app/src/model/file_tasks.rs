//! Opening and exporting files, and backing up and restoring everything.

use solitaire_assets::{msg, tr};
use solitaire_core::format::save::Backup;
use solitaire_core::{Game, format, store};

use crate::banner::Banner;
use crate::context::Context;
use crate::files::FileResult;
use crate::session::complete_backup;
use crate::task::TaskHandle;

const TIME_IN_NAME: &str = "%Y%m%d-%H%M%S";

/// The work with files that is under way.
#[derive(Default)]
pub struct FileTasks {
    file: Option<TaskHandle<FileResult>>,
    backing_up: Option<TaskHandle<Vec<u8>>>,
    restoring: Option<TaskHandle<Result<(), store::Error>>>,
    /// One of the system's dialogs is open, and the player has not come back to the window beside it.
    pub is_behind_chooser: bool,
}

impl FileTasks {
    /// Waits for a file or a link that the player has handed over.
    pub fn expect(&mut self, reading: TaskHandle<FileResult>) {
        self.file = Some(reading);
    }

    pub fn choose_file(&mut self, cx: &Context) {
        self.ask_system(|| cx.host.choose_file(tr!(cx.words, "open-title")));
    }

    pub fn export(&mut self, game: &Game, cx: &Context) {
        let name = format!("{}-{}.pdn", game.kind().name(), game.started().unwrap_or(cx.now.date).format(TIME_IN_NAME));
        let pdn = format::pdn::write(game).into_bytes();
        self.ask_system(|| cx.host.save_file(tr!(cx.words, "export"), name, pdn));
    }

    pub fn back_up(&mut self, cx: &Context) {
        let backup = cx.session.backup();
        self.backing_up = Some(cx.host.with_store(move |store| complete_backup(backup.clone(), store).encode()));
    }

    pub fn restore(&mut self, backup: Backup, cx: &mut Context) {
        let games = cx.session.restore(backup);
        cx.update_language();
        self.restoring = Some(cx.host.with_store(move |store| store.import_games(&games)));
    }

    /// Moves a backup or a restore on, and gives what has come of a file.
    pub fn update(&mut self, cx: &mut Context) -> Option<FileResult> {
        if let Some(bytes) = TaskHandle::finish(&mut self.backing_up) {
            let name = format!("solitario-y-damas-{}.backup", cx.now.date.format(TIME_IN_NAME));
            self.ask_system(|| cx.host.save_file(tr!(cx.words, "back-up"), name, bytes));
        }
        if let Some(stored) = TaskHandle::finish(&mut self.restoring) {
            cx.session.reload_all();
            cx.banners.post(stored.map_or_else(Banner::CannotRestore, |()| Banner::Note(msg!("restored"))));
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
