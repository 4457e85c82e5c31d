//! Putting messages, lists, dates and numbers into one language.

use chrono::{Datelike, NaiveDate};
use fluent_bundle::FluentArgs;
use solitaire_core::{Language, Timestamp};

use crate::languages::{Bundle, bundle, languages};
use crate::message::{Argument, Message};
use crate::{msg, tr};

/// Every sentence that a player reads, in one language.
pub struct Translator {
    language: Language,
    bundle: &'static Bundle,
}

impl Translator {
    /// The translator for `language`.
    pub fn new(language: Language) -> Self {
        Self { language, bundle: bundle(language) }
    }

    /// The language that it speaks.
    pub fn language(&self) -> Language {
        self.language
    }

    /// What its language calls itself, or else that language's code.
    pub fn language_name(&self) -> String {
        let name = msg!("language-name");
        if self.translates(&name) { self.text(&name) } else { self.language.code().to_owned() }
    }

    pub(crate) fn translates(&self, message: &Message) -> bool {
        self.bundle.has_message(message.key)
    }

    /// What a typed word in lower case stands for. Each message lists the words for its meaning, between commas. The
    /// words of every language are understood, and this one's come first.
    pub fn meaning_of<T: Copy>(&self, word: &str, meanings: &[(Message, T)]) -> Option<T> {
        let mut translators = [self.language].into_iter().chain(languages().iter().copied()).map(Self::new);
        translators.find_map(|words| {
            let has_word = |list| words.text(list).to_lowercase().split(',').any(|listed| listed.trim() == word);
            meanings.iter().find(|(list, _)| words.translates(list) && has_word(list)).map(|&(_, meaning)| meaning)
        })
    }

    /// A message, with its variables filled in. It is in English if this language has left it out.
    pub fn text(&self, message: &Message) -> String {
        let bundle = if self.translates(message) { self.bundle } else { bundle(Language::English) };
        let pattern = bundle.get_message(message.key).and_then(|found| found.value());
        let pattern = pattern.expect("the build has checked the key");
        let mut arguments = FluentArgs::new();
        for (name, argument) in &message.arguments {
            match argument {
                Argument::Text(text) => arguments.set(*name, text.as_str()),
                Argument::Number(number) => arguments.set(*name, *number),
            }
        }
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(&arguments), &mut errors);
        debug_assert!(errors.is_empty(), "{}: {errors:?}", message.key);
        text.into_owned()
    }

    /// Things in a sentence: `a, b and c`.
    pub fn list(&self, things: impl IntoIterator<Item = String>) -> String {
        match &things.into_iter().collect::<Vec<_>>()[..] {
            [first @ .., last] if !first.is_empty() => format!("{} {} {last}", first.join(", "), tr!(self, "and")),
            few => few.concat(),
        }
    }

    /// A date and time as it was where it was taken, or a dash.
    pub fn date(&self, time: Option<Timestamp>) -> String {
        let Some(time) = time else { return "—".to_owned() };
        let clock = time.format("%H:%M:%S").to_string();
        tr!(self, "date", day = time.day(), month = time.month(), year = time.format("%Y").to_string(), time = clock)
    }

    /// A day, without a time.
    pub fn day(&self, day: NaiveDate) -> String {
        tr!(self, "day", day = day.day(), month = day.month(), year = day.year().to_string())
    }

    /// A large number, with its thousands set apart.
    pub fn count(&self, number: u128) -> String {
        match number {
            ..1000 => number.to_string(),
            _ => format!("{}{}{:03}", self.count(number / 1000), tr!(self, "thousands-separator"), number % 1000),
        }
    }
}
