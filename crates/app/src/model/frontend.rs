//! What a frontend tells the model besides intents, and what it asks besides the view.

use std::mem::{Discriminant, discriminant};

use solitaire_assets::Translator;
use solitaire_core::{Kind, Material, WindowSize};

use super::{Banner, ClipboardRequest, Dialog, Model, Options, Question};
use crate::session::Loss;

/// While it stays the same, the controls stay where they are.
#[derive(Clone, Copy, PartialEq)]
pub struct ScreenId(Option<Discriminant<Dialog>>, bool, Kind);

impl Model {
    /// The sentences, in the player's language.
    pub fn words(&self) -> &Translator {
        &self.words
    }

    /// What it was started with.
    pub fn options(&self) -> Options {
        self.options
    }

    /// Which screen is shown.
    pub fn screen_id(&self) -> ScreenId {
        ScreenId(self.dialog.as_ref().map(discriminant), self.shows_live_game(), self.game().kind())
    }

    /// Whether the game can be seen at all.
    pub fn is_visible(&self) -> bool {
        self.is_visible
    }

    /// Says whether the game can be seen at all. Only then does a clock run.
    pub fn set_visible(&mut self, is_visible: bool) {
        self.is_visible = is_visible;
    }

    /// Says which look the system prefers.
    pub fn set_system_is_light(&mut self, is_light: bool) {
        self.system_is_light = is_light;
    }

    /// Remembers the window's size for the next start.
    pub fn set_window_size(&mut self, size: WindowSize) {
        self.session.choose(|settings| settings.window = Some(size));
    }

    /// Looks for what other programs or tabs have stored.
    pub fn refresh(&mut self) {
        self.session.refresh(true);
    }

    /// What the frontend has yet to do with the clipboard.
    pub fn take_clipboard_request(&mut self) -> Option<ClipboardRequest> {
        self.clip.take()
    }

    /// Says that a picture of `set` could not be had. If that is the chosen set, the usual one stands in.
    pub fn set_is_missing(&mut self, set: Material) {
        if set == self.material() {
            self.lacks_set = true;
            self.dialog.take_if(|dialog| *dialog == Dialog::Settings);
            self.post(Banner::warning("no-set", String::new()));
        }
    }

    /// Whether the program should end now.
    pub fn has_left(&self) -> bool {
        self.has_left
    }

    /// Whether the player is being asked about leaving with something unsaved, after the store has had its try.
    pub fn is_asking_to_leave(&self) -> bool {
        self.dialog == Some(Dialog::Confirm(Question::Leave)) && self.session.is_settled()
    }

    /// What would be lost if the program ended now.
    pub fn unsaved(&self) -> Vec<Loss> {
        self.session.at_stake()
    }
}
