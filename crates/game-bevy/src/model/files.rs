//! Opening and exporting files of the player's own.

use std::path::PathBuf;

use solitaire_core::Game;

use super::{Banner, Model};
use crate::workers::{self, Choice, Job};

/// What an errand to the file system came back with.
pub(super) enum Outcome {
    Opened { game: Box<Game>, has_more: bool },
    Tell(Banner),
    Nothing,
}

fn open(path: PathBuf) -> Outcome {
    match workers::open_game(&path) {
        Ok((game, has_more)) => Outcome::Opened { game: Box::new(game), has_more },
        Err(failure) => Outcome::Tell(Banner::CannotOpen(path, failure)),
    }
}

impl Model {
    pub(super) fn open_file(&mut self, path: PathBuf) {
        self.errand = Some(Job::spawn(&self.wake, move |_| open(path)));
    }

    pub(super) fn choose_file(&mut self) {
        let title = self.words.text("open-title");
        self.ask_system(move || match workers::choose_game_file(&title) {
            Choice::File(path) => open(path),
            Choice::Cancelled => Outcome::Nothing,
            Choice::Unavailable => Outcome::Tell(Banner::NoChooser),
        });
    }

    pub(super) fn export(&mut self) {
        let Some(viewer) = &self.viewer else { return };
        let (game, title, data_dir) = (viewer.game.clone(), self.words.text("export"), self.data_dir.clone());
        self.ask_system(move || match workers::export(&game, &title, &data_dir) {
            Ok(path) => path.map_or(Outcome::Nothing, |path| Outcome::Tell(Banner::Exported(path))),
            Err(cause) => Outcome::Tell(Banner::CannotExport(cause)),
        });
    }

    /// One of the system's dialogs at a time.
    fn ask_system(&mut self, errand: impl FnOnce() -> Outcome + Send + 'static) {
        if self.errand.is_none() {
            self.errand = Some(Job::spawn(&self.wake, |_| errand()));
            self.is_behind_chooser = true;
        }
    }

    pub(super) fn attend_to_errand(&mut self) {
        let outcome = Job::finish(&mut self.errand);
        self.is_behind_chooser &= self.errand.is_some();
        match outcome {
            Some(Outcome::Opened { game, has_more }) => {
                self.banners.retain(|banner| !matches!(banner, Banner::CannotOpen(..) | Banner::FirstOfSeveral));
                self.view(*game);
                if has_more {
                    self.post(Banner::FirstOfSeveral);
                }
            }
            Some(Outcome::Tell(banner)) => {
                self.close_dialog();
                self.post(banner);
            }
            Some(Outcome::Nothing) | None => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;
    use crate::tests::Rig;

    #[test]
    fn the_clock_stands_behind_a_chooser_only_until_the_player_plays_on() {
        let (mut rig, (_open, closed)) = (Rig::new(&[]), mpsc::channel::<()>());
        rig.play("d2-d4");
        let chooser = move || {
            closed.recv().ok();
            Outcome::Nothing
        };
        rig.model_mut().ask_system(chooser);
        rig.frame(0);
        assert_eq!(rig.counted_of_a_second(), 0);
        rig.play("d5");
        assert_eq!(rig.counted_of_a_second(), 1000);
    }
}
