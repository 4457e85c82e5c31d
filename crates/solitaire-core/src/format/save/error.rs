//! Why a binary file is not loaded.

/// Why some bytes are not loaded.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The file is cut short, altered, or something else altogether.
    #[error("the file is damaged: {0}")]
    Damaged(&'static str),
    /// The file is whole, but in this later format.
    #[error("the file comes from a newer version of the game (format {0})")]
    NewerVersion(u16),
    /// The file is larger than [`SIZE_LIMIT`](super::SIZE_LIMIT), or one that is no save than 256 MiB.
    #[error("the file is larger than the limit, 1 MiB for a save and 256 MiB for a backup")]
    TooLarge,
    /// The file states something that its moves do not give.
    #[error("the file contradicts itself: {0}")]
    Inconsistent(&'static str),
}

impl Error {
    /// The error's stable name, such as `damaged`.
    pub fn code(&self) -> &'static str {
        match self {
            Self::Damaged(_) => "damaged",
            Self::NewerVersion(_) => "newer-version",
            Self::TooLarge => "too-large",
            Self::Inconsistent(_) => "inconsistent",
        }
    }
}

pub(super) const BAD_NAME: Error = Error::Damaged("it holds a name that is unknown or too long");
