//! What comes in from files, links and the clipboard, and what goes out to the clipboard.

use std::io;
use std::path::Path;

use solitaire_assets::msg;
use solitaire_core::format::save::Backup;
use solitaire_core::{Game, format};

use crate::banner::{Banner, OpenFailure};

/// The most bytes in a link's fragment, percent-encoded, whether it is copied or opened. Browsers take little more.
pub const LONGEST_LINK: usize = 1_000_000;

/// Whether `text` is short enough for a link once it is encoded as by `encodeURIComponent`.
pub(crate) fn fits_a_link(text: &str) -> bool {
    let encoded_length = |byte: u8| if byte.is_ascii_alphanumeric() || b"-_.!~*'()".contains(&byte) { 1 } else { 3 };
    text.bytes().map(encoded_length).sum::<usize>() <= LONGEST_LINK
}

/// What came of reading or writing a file, a link or a pasted text.
pub enum FileResult {
    /// It holds a game.
    Game {
        /// The first game in it.
        game: Box<Game>,
        /// Whether it came as a link or a pasted text.
        is_text: bool,
        /// What the player should know of how it was read.
        banners: Vec<Banner>,
    },
    /// It holds a backup.
    Backup(Box<Backup>),
    /// There is only something to tell.
    Tell(Banner),
    /// The player has cancelled, or has been told by the browser.
    Nothing,
}

impl FileResult {
    /// More of a file than this need not be read.
    pub const MOST_BYTES: usize = Backup::SIZE_LIMIT + 1;

    /// The backup or the first game in the file of this name; without a name, in a link or a pasted text.
    pub fn read(name: Option<String>, bytes: io::Result<Vec<u8>>) -> Self {
        let read = bytes.map_err(unreadable).and_then(|bytes| Self::decode(name.as_deref(), &bytes));
        read.unwrap_or_else(|failure| Self::Tell(Banner::CannotOpen(name, failure)))
    }

    fn decode(name: Option<&str>, bytes: &[u8]) -> Result<Self, OpenFailure> {
        if let Some(backup) = Backup::decode(bytes) {
            return backup.map(|backup| Self::Backup(Box::new(backup))).map_err(OpenFailure::BadBackup);
        }
        let input = format::Input::new(bytes, Path::new(name.unwrap_or_default())).map_err(unreadable)?;
        let mut games = input.games();
        let first = games.next().ok_or(OpenFailure::Unreadable(io::ErrorKind::UnexpectedEof))?;
        let game = Box::new(first.map_err(OpenFailure::Invalid)?);

        let mut banners = Vec::new();
        let lines = games.passed_over().to_vec();
        let shortened_a_name = games.shortened_a_name();
        if shortened_a_name || !lines.is_empty() {
            banners.push(Banner::LeftOut { lines, shortened_a_name });
        }
        if games.next().is_some() {
            banners.push(Banner::Note(msg!("open-first-of-several")));
        }
        Ok(Self::Game { game, is_text: name.is_none(), banners })
    }
}

fn unreadable(error: io::Error) -> OpenFailure {
    OpenFailure::Unreadable(error.kind())
}

/// What a frontend is to do with the clipboard.
#[derive(Debug, PartialEq)]
pub enum ClipboardRequest {
    /// Put a text on it.
    Copy {
        /// The text.
        text: String,
        /// Whether to copy the page's address, with the text as its fragment.
        as_link: bool,
    },
    /// Read the text on it.
    Paste,
}

/// What came of a [`ClipboardRequest`].
pub enum ClipboardResult {
    /// The text is on the clipboard.
    Copied,
    /// This text was on it.
    Pasted(String),
    /// It cannot be used, or holds no text.
    Failed,
}
