//! Writing and parsing the values that have a name.

/// A text is none of the names that a value can have.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{text:?} is no {what}; expected {expected}")]
pub struct NameError {
    what: &'static str,
    text: String,
    expected: String,
}

impl NameError {
    pub(crate) fn new(what: &'static str, text: &str, names: impl IntoIterator<Item = &'static str>) -> Self {
        Self { what, text: text.to_owned(), expected: Vec::from_iter(names).join(", ") }
    }
}

/// Implements `Display` and `FromStr` by a type's method `name`, given what it is called and all its values. Parsing
/// ignores letter case.
macro_rules! text_by_name {
    ($type:ty, $what:literal, $all:expr) => {
        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                f.pad(self.name())
            }
        }

        impl std::str::FromStr for $type {
            type Err = $crate::NameError;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                let found = $all.into_iter().find(|value| value.name().eq_ignore_ascii_case(text.trim()));
                found.ok_or_else(|| $crate::NameError::new($what, text, $all.into_iter().map(Self::name)))
            }
        }
    };
}

pub(crate) use text_by_name;
