//! The games of a file of any format.

use std::io::{self, Read};
use std::path::Path;
use std::str::FromStr;

use super::assumption::Assumption;
use super::buffer::Buffer;
use super::encoding::Chunks;
use super::error::{Error, Syntax};
use super::limit::Limit;
use super::reading::{Reading, Report};
use super::save::Backup;
use super::{json, save, text};
use crate::play::Game;

/// What a file turned out to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FileKind {
    /// The game's own binary file.
    Save,
    /// A [backup](save::Backup), whose games are given one by one, after an error for each part that is damaged.
    Backup,
    /// JSON objects, one after another or in a list.
    Json,
    /// Text that begins with a tag.
    Pdn,
    /// Any other text.
    Text,
}

/// The games of a file, in order: at least one game or error. In a text, a bad game does not hide the later ones.
pub struct Games<'a> {
    readings: Box<dyn Iterator<Item = Reading> + 'a>,
    file_kind: FileKind,
    report: Report,
}

impl<'a> Games<'a> {
    /// Of the game that was given last: the lines, from 1, of which anything but a comment or a known tag was not used.
    ///
    /// ```
    /// let mut games = solitaire_core::format::read(b"My solution\nd2-d4\nd5-d3\nSolved in 3 ms");
    /// assert_eq!(games.next().unwrap()?.moves().len(), 2);
    /// assert_eq!(games.passed_over(), [1, 4]);
    /// # Ok::<(), solitaire_core::format::Error>(())
    /// ```
    pub fn passed_over(&self) -> &[usize] {
        &self.report.passed_over
    }

    /// Whether a name in the game that was given last was cut to [`Name::LIMIT`](crate::Name::LIMIT) characters.
    pub fn shortened_a_name(&self) -> bool {
        self.report.shortened_a_name
    }

    /// Whether the text of the game that was given last holds something that the game does not. A tag that is not known
    /// is [passed over](Self::passed_over) too, but it is kept.
    pub fn lost_something(&self) -> bool {
        self.report.lost_something
    }

    /// What the reader took the game that was given last to mean, where its text could be read in several ways.
    ///
    /// ```
    /// use solitaire_core::format::{self, Assumption};
    ///
    /// let mut games = format::read(b"x\no o\no o o\no o o o\no o o o o");
    /// assert_eq!(games.next().unwrap()?.pieces_left(), 14);
    /// assert_eq!(games.assumed(), [Assumption::PegSign('o')]);
    /// # Ok::<(), format::Error>(())
    /// ```
    pub fn assumed(&self) -> &[Assumption] {
        &self.report.assumed
    }

    /// What the file is.
    pub fn file_kind(&self) -> FileKind {
        self.file_kind
    }

    fn new(file_kind: FileKind, readings: impl Iterator<Item = Reading> + 'a) -> Self {
        Self { readings: Box::new(readings), file_kind, report: Report::default() }
    }

    pub(super) fn of_save(bytes: &[u8]) -> Self {
        if let Some(backup) = Backup::decode(bytes) {
            return Self::of_backup(backup);
        }
        let game = save::decode(bytes).map_err(|error| Error::new(error, None));
        Self::new(FileKind::Save, std::iter::once(game.into()))
    }

    fn of_backup(backup: Result<Backup, save::Error>) -> Self {
        let mut games = Vec::new();
        match backup {
            Ok(Backup { mut current, past, left_out, .. }) => {
                current.retain(|game| !past.contains(game));
                games.extend(left_out.into_iter().map(|part| Err(part.cause)));
                games.extend(current.into_iter().chain(past).map(Ok));
            }
            Err(error) => games.push(Err(error)),
        }
        if games.is_empty() {
            games.push(Err(save::Error::Damaged("it holds no game")));
        }
        let readings = games.into_iter().map(|game| game.map_err(|error| Error::new(error, None)).into());
        Self::new(FileKind::Backup, readings)
    }

    fn of_text(mut buffer: Buffer<'a>) -> Self {
        match buffer.take(|text, _| Some((kind_of_text(text), 0))) {
            Ok(FileKind::Json) => Self::new(FileKind::Json, json::Reader::new(buffer)),
            Ok(file_kind) => Self::new(file_kind, text::Reader::new(buffer)),
            Err(cause) => Error::new(cause, None).into(),
        }
    }
}

/// A file that is refused as a whole.
impl From<Error> for Games<'_> {
    fn from(error: Error) -> Self {
        Self::new(FileKind::Text, std::iter::once(error.into()))
    }
}

impl Iterator for Games<'_> {
    type Item = Result<Game, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        let reading = self.readings.next()?;
        self.report = reading.report;
        self.report.passed_over.sort_unstable();
        self.report.passed_over.dedup();
        Some(reading.game)
    }
}

fn kind_of_text(text: &str) -> FileKind {
    if json::begins(text) {
        FileKind::Json
    } else if text::begins_tag(text.trim_start()) {
        FileKind::Pdn
    } else {
        FileKind::Text
    }
}

/// Reads a save, text or JSON, told apart by content, and replays every move.
pub fn read(bytes: &[u8]) -> Games<'_> {
    if save::has_signature(bytes) {
        Games::of_save(bytes)
    } else if bytes.len() > Limit::TEXT {
        Error::from(Limit::Text).into()
    } else {
        Games::of_text(Buffer::new(Chunks::new(bytes)))
    }
}

/// Reads as [`read`] does, from what is text already. A program that reads only so is spared the encodings' tables.
pub fn read_text(text: &str) -> Games<'static> {
    if text.len() > Limit::TEXT {
        return Error::from(Limit::Text).into();
    }
    let without_mark = text.trim_start_matches('\u{feff}');
    Games::of_text(Buffer::new(std::iter::once(Ok(without_mark.to_owned()))))
}

/// Reads as [`read`] does, from a file or a stream, and keeps only one game's text in memory at a time. If the source's
/// `name` ends in `.save`, anything but a save in it is damage.
pub fn read_from<'a>(mut source: impl Read + 'a, name: &Path) -> io::Result<Games<'a>> {
    // Room for an ordinary save, so that one read takes it all.
    const HEAD: usize = 4096;
    let mut head = Vec::with_capacity(HEAD);
    let has_ended = source.by_ref().take(HEAD as u64).read_to_end(&mut head)? < HEAD;
    let is_save = is_named_save(name) || save::has_signature(&head);
    // A terminal would wait for more, were it read past its end.
    let mut rest = source.take(if has_ended { 0 } else { u64::MAX });
    if is_save {
        let limit = if save::is_backup(&head) { Backup::SIZE_LIMIT } else { save::SIZE_LIMIT };
        rest.by_ref().take((limit + 1 - HEAD) as u64).read_to_end(&mut head)?;
        return Ok(Games::of_save(&head));
    }
    Ok(Games::of_text(Buffer::new(Chunks::new(io::Cursor::new(head).chain(rest)))))
}

/// The one game of a save, text or JSON. To learn what was passed over or assumed, use [`read`].
pub fn read_one(bytes: &[u8]) -> Result<Game, Error> {
    let mut games = read(bytes);
    let game = games.next().unwrap_or(Err(Error::new(Syntax::NoMoves, None)))?;
    match games.next() {
        Some(_) => Err(Error::new(Syntax::SeveralGames, None)),
        None => Ok(game),
    }
}

/// Reads PDN, JSON or a list of moves, as [`format::read_one`](read_one) does.
impl FromStr for Game {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        read_one(text.as_bytes())
    }
}

pub(super) fn is_named_save(name: &Path) -> bool {
    name.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("save"))
}
