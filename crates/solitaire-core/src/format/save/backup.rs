//! A backup: named sections, each a list of whole files. Each file has its own checksum, so damage costs only itself.

use std::collections::BTreeMap;

use super::envelope::{COLLECTION_LIMIT, Content, MAGIC, NEWEST, Sealed, checksum_matches, seal};
use super::error::Error;
use super::files::{
    decode, decode_kept, decode_progress, decode_settings, encode, encode_kept, encode_progress, encode_settings,
};
use crate::play::{Game, Progress, Settings};

/// All that a player has. The records and the results are not listed, since they follow from the games.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Backup {
    /// The player's choices, unless they were lost to damage.
    pub settings: Option<Settings>,
    /// What the player has learnt and solved.
    pub progress: Progress,
    /// The game in progress of each kind.
    pub current: Vec<Game>,
    /// The ended games, and unfinished ones that were set aside.
    pub past: Vec<Game>,
    /// [Kept texts](crate::store::Store::keep), such as drafts, by key.
    pub kept: BTreeMap<String, String>,
    /// What could not be read from the file. It is not written.
    pub left_out: Vec<LeftOut>,
}

/// A part of a backup that could not be read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LeftOut {
    /// What it was.
    pub part: Part,
    /// What is wrong with it.
    pub cause: Error,
}

/// What a backup is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Part {
    /// One game.
    Game,
    /// One kept text.
    Kept,
    /// The progress.
    Progress,
    /// The settings.
    Settings,
    /// Whatever a stretch of the file held that is missing, or too damaged to tell.
    Unknown,
}

/// A file within a backup.
struct Piece<'a> {
    section: &'a str,
    bytes: &'a [u8],
}

const CURRENT: &str = "current";
const KEPT: &str = "kept";
const PAST: &str = "past";
const PROGRESS: &str = "progress";
const SETTINGS: &str = "settings";

impl Backup {
    /// The largest backup that is written or read, in bytes.
    pub const SIZE_LIMIT: usize = COLLECTION_LIMIT;

    /// The backup as a file. It fails where that could not be read again, as one above the limit.
    pub fn encode(&self) -> Result<Vec<u8>, Error> {
        let sections: [(&str, Vec<Vec<u8>>); 5] = [
            (CURRENT, self.current.iter().map(encode).collect()),
            (KEPT, self.kept.iter().map(|(key, text)| encode_kept(key, text)).collect::<Result<_, _>>()?),
            (PAST, self.past.iter().map(encode).collect()),
            (PROGRESS, vec![encode_progress(&self.progress)?]),
            (SETTINGS, self.settings.iter().map(encode_settings).collect::<Result<_, _>>()?),
        ];
        seal(Content::Backup, &BTreeMap::from(sections))
    }

    /// The backup in a file; `None` if the file is of another kind. Of a damaged file it gives all that is whole, and
    /// lists the rest as [left out](Self::left_out).
    pub fn decode(bytes: &[u8]) -> Option<Result<Self, Error>> {
        Content::Backup.begins(bytes).then(|| match pieces(bytes) {
            Ok(pieces) => Self::from_pieces(&pieces),
            Err(cause @ Error::Damaged(_)) => Self::salvage(bytes, cause),
            Err(error) => Err(error),
        })
    }

    fn from_pieces(pieces: &[Piece]) -> Result<Self, Error> {
        let mut backup = Self::default();
        for &Piece { section, bytes } in pieces {
            let (part, added) = match section {
                CURRENT => (Part::Game, decode(bytes).map(|game| backup.current.push(game))),
                PAST => (Part::Game, decode(bytes).map(|game| backup.past.push(game))),
                KEPT => (Part::Kept, decode_kept(bytes).map(|entry| backup.kept.extend([entry]))),
                PROGRESS => (Part::Progress, decode_progress(bytes).map(|progress| backup.progress.merge(&progress))),
                SETTINGS => (Part::Settings, backup.add_settings(bytes)),
                // Restoring the rest would pass for having restored everything.
                _ => return Err(Error::NewerVersion(NEWEST + 1)),
            };
            match added {
                Ok(()) => {}
                Err(newer @ Error::NewerVersion(_)) => return Err(newer),
                Err(cause) => backup.left_out.push(LeftOut { part, cause }),
            }
        }
        Ok(backup)
    }

    fn add_settings(&mut self, bytes: &[u8]) -> Result<(), Error> {
        let (settings, carried) = decode_settings(bytes)?;
        self.settings = Some(settings);
        self.progress.carry_overs.extend(carried);
        Ok(())
    }

    /// What is whole in a file that is damaged by `cause`.
    fn salvage(bytes: &[u8], cause: Error) -> Result<Self, Error> {
        let pieces = scan(bytes);
        let mut backup = Self::from_pieces(&pieces)?;
        if backup.left_out.len() == pieces.len() {
            return Err(cause);
        }
        // The settings come last, so a file without them is cut short.
        let is_cut_short = pieces.iter().all(|piece| piece.section != SETTINGS);
        if backup.left_out.is_empty() || is_cut_short {
            backup.left_out.push(LeftOut { part: Part::Unknown, cause });
        }
        Ok(backup)
    }
}

/// The files of a backup whose own envelope is whole.
fn pieces(bytes: &[u8]) -> Result<Vec<Piece<'_>>, Error> {
    let sections: BTreeMap<&str, Vec<&[u8]>> = Sealed::open(Content::Backup, bytes)?.payload()?;
    let mut pieces = Vec::new();
    for (section, files) in sections {
        pieces.extend(files.into_iter().map(|bytes| Piece { section, bytes }));
    }
    Ok(pieces)
}

/// Finds the files of a damaged backup by their first bytes, since its lengths cannot be trusted. A file reaches up to
/// the next, less the few bytes between them, and its checksum shows where it ends.
fn scan(bytes: &[u8]) -> Vec<Piece<'_>> {
    /// An upper bound on the bytes between two files: an empty section, the next one's name and count, and a length.
    const LONGEST_GAP: usize = 48;
    let starts: Vec<usize> = (1..bytes.len()).filter(|&at| bytes[at..].starts_with(&MAGIC)).collect();
    let mut pieces = Vec::new();
    let mut games_section = CURRENT;
    let mut last_end = 0;
    for (index, &start) in starts.iter().enumerate() {
        if bytes[last_end..start].windows(PAST.len()).any(|name| name == PAST.as_bytes()) {
            games_section = PAST;
        }
        let stretch = &bytes[start..starts.get(index + 1).copied().unwrap_or(bytes.len())];
        let stated = stated_lengths(&bytes[..start]).filter(|&length| length <= stretch.len());
        let mut lengths = stated.chain(stretch.len().saturating_sub(LONGEST_GAP)..=stretch.len());
        let length = lengths.find(|&length| length > MAGIC.len() && checksum_matches(&stretch[..length]));
        last_end = start + length.unwrap_or(0);

        let sections = [(Content::Kept, KEPT), (Content::Progress, PROGRESS), (Content::Settings, SETTINGS)];
        let section = sections.iter().find(|(content, _)| content.begins(stretch)).map(|&(_, section)| section);
        let bytes = &stretch[..length.unwrap_or(stretch.len())];
        pieces.push(Piece { section: section.unwrap_or(games_section), bytes });
    }
    pieces
}

/// The lengths that the last bytes of `before` may state: a number takes one byte, two or four.
fn stated_lengths(before: &[u8]) -> impl Iterator<Item = usize> {
    let one = before.last().map(|&byte| usize::from(byte));
    let two = before.last_chunk().map(|&bytes| usize::from(u16::from_le_bytes(bytes)));
    let four = before.last_chunk().map(|&bytes| u32::from_le_bytes(bytes) as usize);
    [one, two, four].into_iter().flatten()
}
