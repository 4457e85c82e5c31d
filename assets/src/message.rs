//! A message with its arguments, checked against the English catalogue when building.

use std::cmp::Ordering;

use solitaire_core::{Kind, Move, Square};

// `SIGNATURES`: every key in order, with the names of its variables.
include!(concat!(env!("OUT_DIR"), "/signatures.rs"));

/// The [`Message`] with this key and these arguments.
///
/// ```
/// solitaire_assets::msg!("record-place", place = 1);
/// ```
///
/// An unknown key does not compile, and neither does a missing or a misnamed argument.
///
/// ```compile_fail,E0080
/// solitaire_assets::msg!("record-plaice", place = 1);
/// ```
///
/// ```compile_fail,E0080
/// solitaire_assets::msg!("record-place");
/// ```
///
/// ```compile_fail,E0080
/// solitaire_assets::msg!("record-place", rank = 1);
/// ```
#[macro_export]
macro_rules! msg {
    ($key:expr $(, $name:ident = $value:expr)* $(,)?) => {{
        const _: () = $crate::Message::check($key, &[$(stringify!($name)),*]);
        $crate::Message::unchecked($key, vec![$((stringify!($name), $crate::Argument::from($value))),*])
    }};
}

/// The text of a [`msg!`], in the language of the [`Translator`](crate::Translator) that comes first.
#[macro_export]
macro_rules! tr {
    ($words:expr, $($message:tt)+) => {
        $words.text(&$crate::msg!($($message)+))
    };
}

/// Something to say, not yet in any language. [`msg!`] makes one.
#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    pub(crate) key: &'static str,
    pub(crate) arguments: Vec<(&'static str, Argument)>,
}

impl Message {
    /// Its key in the catalogues.
    pub fn key(&self) -> &'static str {
        self.key
    }

    #[doc(hidden)]
    pub fn unchecked(key: &'static str, arguments: Vec<(&'static str, Argument)>) -> Self {
        Self { key, arguments }
    }

    /// Panics unless the message exists and takes just these arguments. [`msg!`] has the compiler run it.
    #[doc(hidden)]
    pub const fn check(key: &str, arguments: &[&str]) {
        let Some(variables) = variables_of(key) else { panic!("there is no message with this key") };
        assert!(variables.len() == arguments.len(), "the message takes another number of arguments");
        let mut index = 0;
        while index < variables.len() {
            assert!(contains(arguments, variables[index]), "the message names its arguments otherwise");
            index += 1;
        }
    }
}

/// The value of a message's variable.
#[derive(Clone, Debug, PartialEq)]
pub enum Argument {
    /// Text that is put in as it is, or that picks a variant.
    Text(String),
    /// A number, which can also pick a plural form.
    Number(f64),
}

macro_rules! arguments {
    (numbers: $($number:ty),*; texts: $($text:ty),*) => {
        $(impl From<$number> for Argument {
            fn from(number: $number) -> Self {
                Self::Number(number as f64)
            }
        })*
        $(impl From<$text> for Argument {
            fn from(text: $text) -> Self {
                Self::Text(text.to_string())
            }
        })*
    };
}

arguments!(numbers: u8, u16, u32, i32, usize, f32; texts: &str, &String, String, Move, Square);

impl From<Kind> for Argument {
    fn from(kind: Kind) -> Self {
        kind.name().into()
    }
}

// The standard library's comparisons and searches cannot run in the compiler, so these three are written out.

const fn variables_of(key: &str) -> Option<&'static [&'static str]> {
    let mut low = 0;
    let mut high = SIGNATURES.len();
    while low < high {
        let middle = (low + high) / 2;
        match compare(key, SIGNATURES[middle].0) {
            Ordering::Less => high = middle,
            Ordering::Equal => return Some(SIGNATURES[middle].1),
            Ordering::Greater => low = middle + 1,
        }
    }
    None
}

const fn contains(names: &[&str], wanted: &str) -> bool {
    match names {
        [] => false,
        [first, rest @ ..] => compare(first, wanted).is_eq() || contains(rest, wanted),
    }
}

const fn compare(left: &str, right: &str) -> Ordering {
    let mut left = left.as_bytes();
    let mut right = right.as_bytes();
    loop {
        match (left, right) {
            ([], []) => return Ordering::Equal,
            ([], _) => return Ordering::Less,
            (_, []) => return Ordering::Greater,
            ([a, ..], [b, ..]) if *a < *b => return Ordering::Less,
            ([a, ..], [b, ..]) if *a > *b => return Ordering::Greater,
            ([_, left_rest @ ..], [_, right_rest @ ..]) => {
                left = left_rest;
                right = right_rest;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use solitaire_core::Language;

    use super::*;
    use crate::{BOLD_FONT, REGULAR_FONT, Translator, languages};

    fn every_message() -> impl Iterator<Item = Message> {
        let arguments = |variables: &[&'static str]| variables.iter().map(|&name| (name, 2.into())).collect();
        SIGNATURES.iter().map(move |&(key, variables)| Message::unchecked(key, arguments(variables)))
    }

    #[test]
    fn every_message_formats_in_every_language() {
        for words in languages().iter().copied().map(Translator::new) {
            for message in every_message() {
                assert_ne!(words.text(&message), "", "{}", message.key);
            }
        }
    }

    #[test]
    fn english_and_spanish_are_complete_and_both_fonts_can_draw_them() {
        let fonts = [REGULAR_FONT, BOLD_FONT].map(|font| ttf_parser::Face::parse(font, 0).unwrap());
        for words in [Language::English, Language::Spanish].map(Translator::new) {
            for message in every_message() {
                let key = message.key;
                assert!(words.translates(&message), "{:?} lacks the message {key}", words.language());
                for character in words.text(&message).chars().filter(|&character| character != '\n') {
                    assert!(fonts.iter().all(|font| font.glyph_index(character).is_some()), "{character:?} in {key}");
                }
            }
        }
    }
}
