//! What comes in from files, links and the clipboard, and what goes out to the clipboard.

use std::io;
use std::path::Path;

use solitaire_assets::msg;
use solitaire_core::format::save::{self, Backup};
use solitaire_core::{Game, format};

use crate::banner::{Banner, OpenFailure};

/// So many bytes hold the signature of any binary file.
const HEAD: usize = 16;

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
        is_pasted: bool,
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

    /// The backup or the first game in the file of this name.
    pub fn read(name: String, bytes: io::Result<Vec<u8>>) -> Self {
        match bytes {
            Ok(bytes) if Self::is_text(&name, &bytes) => Self::read_text(Some(name), &format::decode_text(&bytes)),
            bytes => Self::read_binary(name, bytes),
        }
    }

    /// Whether a file is for [`read_text`](Self::read_text), once it is decoded, or for [`read_binary`](Self::read_binary).
    pub fn is_text(name: &str, bytes: &[u8]) -> bool {
        let head = &bytes[..bytes.len().min(HEAD)];
        let is_save = format::Input::new(head, Path::new(name)).is_ok_and(|input| input.is_save());
        !is_save && Backup::decode(head).is_none()
    }

    /// The backup or the save in the file of this name.
    pub fn read_binary(name: String, bytes: io::Result<Vec<u8>>) -> Self {
        let read = bytes.map_err(|error| OpenFailure::Unreadable(error.kind())).and_then(|bytes| {
            let decoded = match Backup::decode(&bytes) {
                Some(backup) => backup.map(|backup| Self::Backup(Box::new(backup))),
                None => save::decode(&bytes).map(|game| Self::Game {
                    game: Box::new(game),
                    is_pasted: false,
                    banners: Vec::new(),
                }),
            };
            decoded.map_err(OpenFailure::BadBinary)
        });
        read.unwrap_or_else(|failure| Self::Tell(Banner::CannotOpen(Some(name), failure)))
    }

    /// The first game in the text of the file of this name; without a name, in a link or a pasted text.
    pub fn read_text(name: Option<String>, text: &str) -> Self {
        Self::first_game(text, name.is_none()).unwrap_or_else(|failure| Self::Tell(Banner::CannotOpen(name, failure)))
    }

    fn first_game(text: &str, is_pasted: bool) -> Result<Self, OpenFailure> {
        let mut games = format::read_text(text);
        let first = games.next().ok_or(OpenFailure::Unreadable(io::ErrorKind::UnexpectedEof))?;
        let game = Box::new(first.map_err(OpenFailure::Invalid)?);

        let mut banners = Vec::new();
        let lines = games.passed_over().to_vec();
        let shortened_a_name = games.shortened_a_name();
        if shortened_a_name || !lines.is_empty() {
            banners.push(Banner::LeftOut { lines, shortened_a_name });
        }
        if !games.assumed().is_empty() {
            banners.push(Banner::Assumed(games.assumed().to_vec()));
        }
        if games.next().is_some() {
            banners.push(Banner::Note(msg!("open-first-of-several")));
        }
        Ok(Self::Game { game, is_pasted, banners })
    }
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
