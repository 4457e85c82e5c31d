//! Messages about saving and files, which stay at the top of the panel until they are dismissed or outdated.

use std::io;
use std::mem::discriminant;

use solitaire_assets::saving::{io_cause, notice, why_unwritten};
use solitaire_assets::{Message, Translator, msg, reading, tr};
use solitaire_core::format::save::Part;
use solitaire_core::{format, printable, store};

use crate::intent::{Intent, Page};
use crate::session::{Restored, SaveEvent};

/// More would crowd the board out.
const MOST_BANNERS: usize = 4;

/// A message at the top of the panel. It is kept as its reason, so that it follows the language.
pub enum Banner {
    /// What has become of saving.
    Saving(SaveEvent),
    /// The file of this name, or without one the link, gave no game.
    CannotOpen(Option<String>, OpenFailure),
    /// What the reader did not use of a text.
    LeftOut {
        /// The lines that it passed over.
        lines: Vec<usize>,
        /// Whether it cut a name that was too long.
        shortened_a_name: bool,
    },
    /// A backup has been restored.
    Restored(Restored),
    /// What the reader took a text to mean.
    Assumed(Vec<format::Assumption>),
    /// An exported file could not be written.
    CannotExport(store::Error),
    /// This parameter of the page's address makes no sense.
    Address(String),
    /// The browser may delete what it has stored, and this would prevent the loss.
    Eviction(Safeguard),
    /// The installed app is empty, and the browser may have games for it.
    EmptyApp,
    /// Something has gone well, or is good to know.
    Note(Message),
    /// Something else has gone wrong.
    Warning(Message),
}

/// What one tap can do against a browser that deletes a site's storage.
#[derive(Clone, Copy)]
pub enum Safeguard {
    /// The browser installs the page.
    Install,
    /// The player is led through installing it.
    InstallGuide,
    /// The player keeps a backup.
    BackUp,
}

/// Why a file gave neither a game nor a backup.
pub enum OpenFailure {
    /// It could not be read at all.
    Unreadable(io::ErrorKind),
    /// It holds no valid game.
    Invalid(format::Error),
    /// It is a save or a backup that cannot be used.
    BadBinary(format::save::Error),
}

impl Banner {
    /// What it says.
    pub fn sentence(&self, words: &Translator) -> String {
        let cause = |error| words.text(&why_unwritten(error));
        match self {
            Self::Saving(SaveEvent::Notice(found)) => notice(words, found),
            Self::Saving(SaveEvent::CannotSave(error)) => tr!(words, "cannot-save", cause = cause(error)),
            Self::Saving(SaveEvent::SavingAgain) => tr!(words, "saving-again"),
            Self::Saving(SaveEvent::Adopted) => tr!(words, "notice-adopted"),
            Self::LeftOut { lines, shortened_a_name } => {
                reading::what_was_left_out(words, lines, *shortened_a_name).unwrap_or_default()
            }
            Self::Restored(restored) => what_was_restored(words, restored),
            Self::Assumed(all) => {
                all.iter().map(|assumed| reading::what_was_assumed(words, assumed)).collect::<Vec<_>>().join(" ")
            }
            Self::CannotExport(error) => tr!(words, "cannot-export", detail = cause(error)),
            Self::Address(parameter) => tr!(words, "bad-parameter", detail = printable(parameter)),
            Self::Eviction(Safeguard::InstallGuide) => tr!(words, "eviction-safari"),
            Self::Eviction(_) => tr!(words, "eviction"),
            Self::EmptyApp => tr!(words, "empty-app"),
            Self::Note(message) | Self::Warning(message) => printable(&words.text(message)),
            Self::CannotOpen(file, failure) => {
                let cause = match failure {
                    OpenFailure::Unreadable(cause) => words.text(&io_cause(*cause)) + ".",
                    OpenFailure::Invalid(error) => reading::why_unread(words, error),
                    OpenFailure::BadBinary(error) => tr!(words, "open-invalid", code = error.code()),
                };
                let file = file.as_deref().map_or_else(|| tr!(words, "link"), printable);
                tr!(words, "cannot-open", file = file, cause = cause)
            }
        }
    }

    /// The button that it offers, if it has one.
    pub(crate) fn action(&self) -> Option<(Message, Intent)> {
        Some(match self {
            Self::Eviction(Safeguard::Install) => (msg!("install"), Intent::Install),
            Self::Eviction(Safeguard::InstallGuide) => (msg!("install-guide"), Intent::Open(Page::InstallGuide)),
            Self::Eviction(Safeguard::BackUp) => (msg!("back-up"), Intent::BackUp),
            Self::EmptyApp => (msg!("restore"), Intent::ChooseFile),
            _ => return None,
        })
    }

    pub(crate) fn is_warning(&self) -> bool {
        match self {
            Self::Saving(SaveEvent::Adopted | SaveEvent::SavingAgain) | Self::Note(_) => false,
            Self::Assumed(_) | Self::Eviction(_) | Self::EmptyApp => false,
            Self::Restored(restored) => !restored.is_stored || !restored.left_out.is_empty(),
            _ => true,
        }
    }

    /// Whether it still matters once the board shows something else.
    fn outlasts_its_screen(&self) -> bool {
        match self {
            Self::Saving(event) => !matches!(event, SaveEvent::SavingAgain),
            Self::Restored(_) => self.is_warning(),
            Self::Eviction(_) | Self::EmptyApp => true,
            _ => false,
        }
    }

    fn is_outdated_by(&self, newer: &Self) -> bool {
        match (self, newer) {
            (Self::Saving(SaveEvent::Notice(old)), Self::Saving(SaveEvent::Notice(new))) => old == new,
            (Self::Saving(SaveEvent::CannotSave(_)), Self::Saving(SaveEvent::SavingAgain)) => true,
            (Self::Saving(SaveEvent::SavingAgain), Self::Saving(SaveEvent::CannotSave(_))) => true,
            (Self::Saving(old), Self::Saving(new)) => discriminant(old) == discriminant(new),
            (Self::Note(old), Self::Note(new)) | (Self::Warning(old), Self::Warning(new)) => old.key() == new.key(),
            _ => discriminant(self) == discriminant(newer),
        }
    }
}

fn what_was_restored(words: &Translator, restored: &Restored) -> String {
    let count = |part| restored.left_out.iter().filter(|left_out| left_out.part == part).count();
    let parts = [
        (Part::Game, tr!(words, "left-out-games", count = count(Part::Game))),
        (Part::Kept, tr!(words, "left-out-drafts", count = count(Part::Kept))),
        (Part::Progress, tr!(words, "left-out-progress")),
        (Part::Settings, tr!(words, "left-out-settings")),
        (Part::Unknown, tr!(words, "left-out-unknown")),
    ];
    let left_out = words.list(parts.into_iter().filter(|&(part, _)| count(part) > 0).map(|(_, name)| name));
    let in_part = tr!(words, "restored-in-part", list = left_out);
    match (restored.is_stored, restored.left_out.is_empty()) {
        (true, true) => tr!(words, "restored"),
        (true, false) => in_part,
        (false, true) => tr!(words, "cannot-restore"),
        (false, false) => format!("{in_part} {}", tr!(words, "cannot-restore")),
    }
}

/// The banners that are shown, the oldest first.
#[derive(Default)]
pub(crate) struct Banners {
    pub all: Vec<Banner>,
}

impl Banners {
    /// Shows a banner, in place of any earlier one on the same matter.
    pub fn post(&mut self, banner: Banner) {
        self.all.retain(|old| !old.is_outdated_by(&banner));
        self.all.push(banner);
        if self.all.len() > MOST_BANNERS {
            // A warning that saving fails is the last to be dropped.
            let is_first_needed = matches!(self.all[0], Banner::Saving(SaveEvent::CannotSave(_)));
            self.dismiss(if is_first_needed { 1 } else { 0 });
        }
    }

    pub fn dismiss(&mut self, index: usize) {
        if index < self.all.len() {
            self.all.remove(index);
        }
    }

    /// Drops the one whose button this is.
    pub fn answer(&mut self, intent: &Intent) {
        self.all.retain(|banner| banner.action().is_none_or(|(_, offered)| offered != *intent));
    }

    /// Drops those that were meant for the screen on which they appeared.
    pub fn drop_passing(&mut self) {
        self.all.retain(Banner::outlasts_its_screen);
    }
}
