//! The language that the settings name.

use std::sync::{Mutex, PoisonError};

/// The length of a language tag that every program is asked to allow for, by RFC 5646.
const LONGEST_CODE: usize = 35;

/// A language. The library has no sentences of its own, so a program decides which languages it speaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Language {
    /// English.
    English,
    /// Spanish.
    Spanish,
    /// Any other language. [`from_code`](Self::from_code) makes one, and [`code`](Self::code) tells which it is.
    #[non_exhaustive]
    Other(&'static str),
}

impl Language {
    /// The languages that have a variant of their own.
    pub const ALL: &[Self] = &[Self::English, Self::Spanish];

    /// Its code, such as `en`, `es` or `pt-BR`.
    pub fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Spanish => "es",
            Self::Other(code) => code,
        }
    }

    /// The language with this code, whichever it is. A code is two or three letters, and may go on after a hyphen.
    ///
    /// ```
    /// use solitaire_core::Language;
    ///
    /// assert_eq!(Language::from_code("es"), Some(Language::Spanish));
    /// assert_eq!(Language::from_code("pt-BR").map(Language::code), Some("pt-BR"));
    /// assert_eq!(Language::from_code("Portuguese"), None);
    /// ```
    pub fn from_code(code: &str) -> Option<Self> {
        let named = Self::ALL.iter().copied().find(|language| language.code().eq_ignore_ascii_case(code));
        named.or_else(|| is_code(code).then(|| Self::Other(intern(code))))
    }

    /// The one of [`ALL`](Self::ALL) that a code or a locale names, such as `es`, `es-MX` or `es_ES.UTF-8`.
    pub fn from_locale(locale: &str) -> Option<Self> {
        let code = locale.split(['-', '_', '.', '@']).next()?;
        Self::ALL.iter().copied().find(|language| language.code().eq_ignore_ascii_case(code))
    }
}

fn is_code(text: &str) -> bool {
    let mut parts = text.split('-');
    let first = parts.next().unwrap_or_default();
    text.len() <= LONGEST_CODE
        && matches!(first.len(), 2 | 3)
        && first.bytes().all(|byte| byte.is_ascii_alphabetic())
        && parts.all(|part| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_alphanumeric()))
}

/// Keeps one copy of each code for as long as the program runs, so that a `Language` can be `Copy`.
fn intern(code: &str) -> &'static str {
    static CODES: Mutex<Vec<&'static str>> = Mutex::new(Vec::new());
    let mut codes = CODES.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(kept) = codes.iter().find(|&&kept| kept == code) {
        return kept;
    }
    let kept = code.to_owned().leak();
    codes.push(kept);
    kept
}
