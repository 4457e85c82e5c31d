//! What surrounds every payload: magic bytes, content, version and checksum. Only this module knows bincode.

use serde::{Deserialize, Serialize};

use super::error::Error;

/// The largest save that is read, in bytes. The limits on a game's notes keep every game below it.
pub const SIZE_LIMIT: usize = 1 << 20;
/// The largest file of any other content that is written or read. It has room for a million ordinary games, and for
/// the records even if each is as large as a save can be.
pub(crate) const COLLECTION_LIMIT: usize = 256 << 20;

/// The first byte starts no UTF-8 or UTF-16 text.
pub(super) const MAGIC: [u8; 4] = *b"\x89SYD";
/// The format that is written.
pub(super) const NEWEST: u16 = 3;

#[derive(Clone, Copy, PartialEq)]
#[repr(u8)]
pub(super) enum Content {
    Game = b'G',
    Records = b'R',
    Settings = b'S',
    Backup = b'B',
    Progress = b'P',
    Kept = b'K',
}

impl Content {
    /// Whether `bytes` begin as a file of this content does.
    pub fn begins(self, bytes: &[u8]) -> bool {
        bytes.strip_prefix(&MAGIC).is_some_and(|rest| rest.starts_with(&[self as u8]))
    }

    fn check_size(self, bytes: &[u8]) -> Result<(), Error> {
        let limit = if self == Self::Game { SIZE_LIMIT } else { COLLECTION_LIMIT };
        if bytes.len() > limit { Err(Error::TooLarge) } else { Ok(()) }
    }
}

/// A whole file, unless it would be too large to read.
pub(super) fn seal(content: Content, payload: &impl Serialize) -> Result<Vec<u8>, Error> {
    let bytes = seal_unchecked(content, payload);
    content.check_size(&bytes)?;
    Ok(bytes)
}

/// The same for a payload that is known to fit.
pub(super) fn seal_unchecked(content: Content, payload: &impl Serialize) -> Vec<u8> {
    let mut bytes = [&MAGIC[..], &[content as u8], &NEWEST.to_le_bytes()].concat();
    bytes.extend(encode(payload));
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    bytes
}

/// The bytes of a payload, or of a part of one.
pub(super) fn encode(value: &impl Serialize) -> Vec<u8> {
    bincode::serde::encode_to_vec(value, bincode::config::standard()).expect("plain data always encodes into memory")
}

/// `T` must borrow its texts and bytes: for a `String`, bincode allocates whatever length a file claims.
pub(super) fn decode<'a, T: Deserialize<'a>>(bytes: &'a [u8]) -> Result<T, Error> {
    match bincode::serde::borrow_decode_from_slice(bytes, bincode::config::standard()) {
        Ok((value, read)) if read == bytes.len() => Ok(value),
        _ => Err(Error::Damaged("its contents cannot be decoded")),
    }
}

pub(super) fn checksum_matches(file: &[u8]) -> bool {
    file.split_last_chunk().is_some_and(|(sealed, checksum)| crc32fast::hash(sealed) == u32::from_le_bytes(*checksum))
}

/// A whole file of the expected content, in a format that is known.
pub(super) struct Sealed<'a> {
    pub version: u16,
    payload: &'a [u8],
}

impl<'a> Sealed<'a> {
    pub fn open(content: Content, bytes: &'a [u8]) -> Result<Self, Error> {
        content.check_size(bytes)?;
        if bytes.is_empty() {
            return Err(Error::Damaged("it is empty"));
        } else if !bytes.starts_with(&MAGIC) && !MAGIC.starts_with(bytes) {
            return Err(Error::Damaged("it does not begin as a save does"));
        }
        let &[_, _, _, _, found, low, high, ref payload @ .., _, _, _, _] = bytes else {
            return Err(Error::Damaged("it is cut short"));
        };
        // The checksum comes first, so that a flipped bit never passes for a newer version.
        if !checksum_matches(bytes) {
            return Err(Error::Damaged("its checksum does not match"));
        }
        match u16::from_le_bytes([low, high]) {
            0 => Err(Error::Damaged("it has no format version")),
            newer if newer > NEWEST => Err(Error::NewerVersion(newer)),
            _ if found != content as u8 => Err(Error::Damaged("it holds another kind of data")),
            version => Ok(Self { version, payload }),
        }
    }

    pub fn payload<T: Deserialize<'a>>(&self) -> Result<T, Error> {
        decode(self.payload)
    }
}
