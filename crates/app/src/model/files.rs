//! What comes in and goes out: files, links and the clipboard, and backing up and restoring everything.

use std::io;
use std::path::Path;

use solitaire_assets::{Translator, clock_time};
use solitaire_core::format::save::Backup;
use solitaire_core::{Game, coach, format, store};

use super::{Banner, Copied, Model, OpenFailure, PRODUCT, Remark, TaskHandle};

/// What came of an errand with a file or a link.
pub enum FileResult {
    Game { game: Box<Game>, is_text: bool, banners: Vec<Banner> },
    Backup(Box<Backup>),
    Tell(Banner),
    Nothing,
}

impl FileResult {
    /// More of a file than this need not be read.
    pub const MOST_BYTES: usize = Backup::SIZE_LIMIT + 1;

    /// The backup or the first game in the file of this name; without a name, in a link or pasted text.
    pub fn read(name: Option<String>, bytes: io::Result<Vec<u8>>) -> Self {
        let unreadable = |error: io::Error| OpenFailure::Unreadable(error.kind());
        let read = bytes.map_err(unreadable).and_then(|bytes| {
            if let Some(backup) = Backup::decode(&bytes) {
                return backup.map(|all| Self::Backup(Box::new(all))).map_err(OpenFailure::BadBackup);
            }
            let path = Path::new(name.as_deref().unwrap_or_default());
            let input = format::Input::new(&bytes[..], path).map_err(unreadable)?;
            let mut games = input.games();
            let first = games.next().ok_or(OpenFailure::Unreadable(io::ErrorKind::UnexpectedEof))?;
            let game = Box::new(first.map_err(OpenFailure::Invalid)?);
            let (lines, shortened_a_name) = (games.passed_over().to_vec(), games.shortened_a_name());
            let left_out =
                (shortened_a_name || !lines.is_empty()).then_some(Banner::LeftOut { lines, shortened_a_name });
            let banners = games.next().map(|_| Banner::FirstOfSeveral).into_iter().chain(left_out).collect();
            Ok(Self::Game { game, is_text: name.is_none(), banners })
        });
        read.unwrap_or_else(|failure| Self::Tell(Banner::CannotOpen(name, failure)))
    }
}

/// An errand to the clipboard.
#[derive(Debug, PartialEq)]
pub enum ClipboardRequest {
    /// With `as_link`, as the page's address with this in its fragment.
    Copy {
        text: String,
        as_link: bool,
    },
    Paste,
}

/// What the clipboard has done with a [`ClipboardRequest`].
pub enum ClipboardResult {
    Copied,
    Pasted(String),
    Failed,
}

#[derive(Default)]
pub(super) struct Errands {
    file: Option<TaskHandle<FileResult>>,
    backup: Option<TaskHandle<Vec<u8>>>,
    restoring: Option<TaskHandle<Result<(), store::Error>>>,
    /// One of the system's dialogs is open, and the player has not come back to the window beside it.
    pub is_behind_chooser: bool,
}

impl Model {
    /// Takes in a file or a link that the player has handed over, once it is read.
    pub fn expect(&mut self, reading: TaskHandle<FileResult>) {
        self.errands.file = Some(reading);
    }

    pub(super) fn choose_file(&mut self) {
        self.ask_system(|model| model.host.choose_file(model.words.text("open-title")));
    }

    pub(super) fn export(&mut self) {
        let game = &self.whole_game();
        let name = format!("{}-{}.pdn", game.kind().name(), game.started().unwrap_or_default().format("%Y%m%d-%H%M%S"));
        let pdn = format::pdn::write(game).into_bytes();
        self.ask_system(|model| model.host.save_file(model.words.text("export"), name, pdn));
    }

    pub fn hear_from_clipboard(&mut self, answer: ClipboardResult) {
        match answer {
            ClipboardResult::Copied => self.remark = Some(Remark::Copied),
            ClipboardResult::Pasted(text) => {
                self.expect(TaskHandle::done(FileResult::read(None, Ok(text.into_bytes()))))
            }
            ClipboardResult::Failed => {
                self.expect(TaskHandle::done(FileResult::Tell(Banner::warning("no-clipboard", String::new()))))
            }
        }
    }

    pub(super) fn copy(&mut self, what: Copied) {
        let game = self.whole_game();
        let text = match what {
            Copied::Game | Copied::Link => format::pdn::write(&game),
            Copied::Position if self.mode.editor().is_some() => game.position().to_string(),
            Copied::Position => self.shown().position().to_string(),
            Copied::Result => {
                let said = [
                    ("product", PRODUCT.into()),
                    ("date", coach::day_of(game.setup()).unwrap_or_default().to_string().into()),
                    ("outcome", self.words.outcome(&game).unwrap_or_default().0.into()),
                    ("pegs", game.pieces_left().into()),
                    ("time", clock_time(game.duration()).into()),
                ];
                self.words.with("daily-result", &said)
            }
        };
        self.close_dialog();
        self.clip = Some(ClipboardRequest::Copy { text, as_link: what == Copied::Link });
    }

    /// The editor's game, else the viewer's with all its moves, else the one that is shown.
    fn whole_game(&self) -> Game {
        self.drafted_game().unwrap_or_else(|| self.mode.viewer().map_or(self.shown(), |viewer| &viewer.game).clone())
    }

    pub(super) fn back_up(&mut self) {
        let backup = self.session.backup();
        self.errands.backup =
            Some(self.host.visit(move |store| crate::session::complete_backup(backup.clone(), store).encode()));
    }

    /// One of the system's dialogs at a time.
    fn ask_system(&mut self, ask: impl FnOnce(&Self) -> TaskHandle<FileResult>) {
        if self.errands.file.is_none() {
            (self.errands.file, self.errands.is_behind_chooser) = (Some(ask(self)), true);
        }
    }

    pub(super) fn attend_to_errands(&mut self) {
        if let Some(bytes) = TaskHandle::finish(&mut self.errands.backup) {
            let name = format!("solitario-y-damas-{}.backup", self.timing.date.format("%Y%m%d-%H%M%S"));
            self.ask_system(|model| model.host.save_file(model.words.text("back-up"), name, bytes));
        }
        if let Some(stored) = TaskHandle::finish(&mut self.errands.restoring) {
            self.session.refresh(true);
            self.post(stored.map_or_else(Banner::CannotRestore, |()| Banner::Restored));
        }
        let outcome = TaskHandle::finish(&mut self.errands.file);
        self.errands.is_behind_chooser &= self.errands.file.is_some();
        match outcome {
            Some(FileResult::Game { game, is_text, banners }) => {
                // What was said of the address still holds for the game that its link opens.
                let standing: Vec<_> = self
                    .banners
                    .extract_if(.., |it| matches!(it, Banner::Platform { key: "bad-parameter", .. }))
                    .collect();
                self.drop_passing_banners();
                if is_text && game.moves().is_empty() && !game.is_over() {
                    self.propose(Game::new(game.setup(), self.settings().player.clone()));
                } else {
                    self.view(*game);
                }
                standing.into_iter().chain(banners).for_each(|banner| self.post(banner));
            }
            Some(FileResult::Backup(backup)) => self.restore(*backup),
            Some(FileResult::Tell(banner)) => {
                self.close_dialog();
                self.post(banner);
            }
            Some(FileResult::Nothing) | None => {}
        }
    }

    fn restore(&mut self, backup: Backup) {
        let games = self.session.restore(backup);
        self.close_dialog();
        self.leave_position();
        let language = self.options.language.or(self.settings().language);
        self.words = Translator::new(language.unwrap_or(self.words.language()));
        self.errands.restoring = Some(self.host.visit(move |store| store.import_games(&games)));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tests::Rig;

    #[test]
    fn the_clock_stands_behind_a_chooser_only_until_the_player_plays_on() {
        let mut rig = Rig::new(&[]);
        rig.play("d2-d4");
        rig.model_mut().ask_system(|_| TaskHandle::new().0);
        rig.frame(0);
        assert_eq!(rig.counted_of_a_second(), 0);
        rig.play("d5");
        assert_eq!(rig.counted_of_a_second(), 1000);
    }
}
