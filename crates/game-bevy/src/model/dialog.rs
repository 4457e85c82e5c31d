//! The dialogs, and what they hold.

use solitaire_core::Game;

use super::{Intent, Model, PastGames};
use crate::workers::Request;

#[derive(Clone, Debug, PartialEq)]
pub enum Dialog {
    Instructions,
    Credits,
    Settings,
    Levels,
    Records { expanded: Option<usize> },
    PastGames { page: usize },
    Confirm(Question),
}

/// What is asked before something that cannot be taken back.
#[derive(Clone, Debug, PartialEq)]
pub enum Question {
    /// May this game take the place of the one in progress?
    Replace(Box<Game>),
    /// May the ranked game become practice, so that this can be done?
    Practise(Box<Intent>),
}

impl Model {
    pub(super) fn open(&mut self, dialog: Dialog) {
        self.close_dialog();
        self.pause_viewer();
        match dialog {
            Dialog::Records { .. } => self.disk.request(Request::Refresh),
            Dialog::PastGames { .. } => self.past = PastGames::read(&self.data_dir, self.settings.game, &self.wake),
            _ => {}
        }
        self.dialog = Some(dialog);
    }

    /// The board gets the focus back.
    pub(super) fn close_dialog(&mut self) -> Option<Dialog> {
        (self.focus, self.past) = (None, PastGames::default());
        self.dialog.take()
    }

    pub(super) fn confirm(&mut self) {
        match self.close_dialog() {
            Some(Dialog::Confirm(Question::Replace(game))) => self.begin(*game),
            Some(Dialog::Confirm(Question::Practise(then))) => {
                self.change_game(Game::make_practice);
                self.apply(*then);
            }
            _ => {}
        }
    }

    pub(super) fn expand(&mut self, row: usize) {
        if let Some(Dialog::Records { expanded }) = &mut self.dialog {
            *expanded = Some(row).filter(|_| *expanded != Some(row));
        }
    }

    pub(super) fn turn_page(&mut self, pages: isize) {
        if let Some(Dialog::PastGames { page }) = &mut self.dialog {
            *page = page.saturating_add_signed(pages).min(self.past.games.len().saturating_sub(1) / PastGames::PAGE);
        }
    }
}
