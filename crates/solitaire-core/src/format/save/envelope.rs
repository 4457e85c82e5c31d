//! What surrounds every payload: magic bytes, content, version and checksum. Only this module knows bincode.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::error::Error;

/// The largest save that is read, in bytes.
pub const SIZE_LIMIT: usize = 1 << 20;
/// The first byte starts no UTF-8 or UTF-16 text.
pub(super) const MAGIC: [u8; 4] = *b"\x89SYD";
pub(super) const NEWEST: u16 = 2;
/// Room for some 300,000 games.
pub(super) const BACKUP_LIMIT: usize = 64 << 20;

#[derive(Clone, Copy, PartialEq)]
#[repr(u8)]
pub(super) enum Content {
    Game = b'G',
    Records = b'R',
    Settings = b'S',
    Backup = b'B',
    Progress = b'P',
}

pub(super) fn seal(content: Content, version: u16, payload: &impl Serialize) -> Vec<u8> {
    let mut bytes = [&MAGIC[..], &[content as u8], &version.to_le_bytes()].concat();
    bincode::serde::encode_into_std_write(payload, &mut bytes, bincode::config::standard())
        .expect("plain data always encodes into memory");
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    bytes
}

/// A whole file of the expected content, in a format that is known.
pub(super) struct Sealed<'a> {
    pub version: u16,
    content: Content,
    payload: &'a [u8],
}

impl<'a> Sealed<'a> {
    pub fn open(content: Content, bytes: &'a [u8]) -> Result<Self, Error> {
        if bytes.len() > if content == Content::Backup { BACKUP_LIMIT } else { SIZE_LIMIT } {
            return Err(Error::TooLarge);
        } else if bytes.is_empty() {
            return Err(Error::Damaged("it is empty"));
        } else if !bytes.starts_with(&MAGIC) && !MAGIC.starts_with(bytes) {
            return Err(Error::Damaged("it does not begin as a save does"));
        }
        let cut_short = Error::Damaged("it is cut short");
        let (sealed, checksum) = bytes.split_last_chunk().ok_or(cut_short.clone())?;
        let (&[.., found, low, high], payload) = sealed.split_first_chunk::<7>().ok_or(cut_short)?;
        // The checksum comes first, so that a flipped bit never passes for a newer version.
        if crc32fast::hash(sealed) != u32::from_le_bytes(*checksum) {
            return Err(Error::Damaged("its checksum does not match"));
        }
        match u16::from_le_bytes([low, high]) {
            0 => Err(Error::Damaged("it has no format version")),
            newer if newer > NEWEST => Err(Error::NewerVersion(newer)),
            _ if found != content as u8 => Err(Error::Damaged("it holds another kind of data")),
            version => Ok(Self { version, content, payload }),
        }
    }

    pub fn payload<T: DeserializeOwned>(&self) -> Result<T, Error> {
        // Without a limit bincode allocates whatever length a file claims.
        let config = bincode::config::standard();
        let decoded = match self.content {
            Content::Backup => bincode::serde::decode_from_slice(self.payload, config.with_limit::<BACKUP_LIMIT>()),
            _ => bincode::serde::decode_from_slice(self.payload, config.with_limit::<SIZE_LIMIT>()),
        };
        match decoded {
            Ok((value, read)) if read == self.payload.len() => Ok(value),
            _ => Err(Error::Damaged("its contents cannot be decoded")),
        }
    }
}
