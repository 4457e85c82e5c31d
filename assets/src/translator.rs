//! Putting messages, lists, dates and numbers into one language.

use chrono::{Datelike, NaiveDate};
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use solitaire_core::{Language, Timestamp};

use crate::message::{Argument, Message};
use crate::tr;

// `CATALOGUES`: each language's code, with all its Fluent files as one text.
include!(concat!(env!("OUT_DIR"), "/catalogues.rs"));

/// The system's language, or English if the game does not speak it.
pub fn system_language() -> Language {
    sys_locale::get_locales().find_map(|locale| Language::from_locale(&locale)).unwrap_or(Language::English)
}

/// Every sentence that a player reads, in one language.
pub struct Translator {
    language: Language,
    bundle: FluentBundle<FluentResource>,
}

impl Translator {
    /// The translator for `language`.
    pub fn new(language: Language) -> Self {
        let mut bundle = FluentBundle::new_concurrent(language.code().parse().into_iter().collect());
        // The isolation marks are for right-to-left text, and terminals print them.
        bundle.set_use_isolating(false);
        let catalogue = CATALOGUES.iter().find(|&&(code, _)| code == language.code());
        let &(_, source) = catalogue.expect("each language has a folder of messages");
        let resource = FluentResource::try_new(source.to_owned()).expect("the build has parsed the messages");
        bundle.add_resource_overriding(resource);
        Self { language, bundle }
    }

    /// The language that it speaks.
    pub fn language(&self) -> Language {
        self.language
    }

    /// A message, with its variables filled in.
    pub fn text(&self, message: &Message) -> String {
        let pattern = self.bundle.get_message(message.key).and_then(|found| found.value());
        let pattern = pattern.expect("the build has checked the key");
        let mut arguments = FluentArgs::new();
        for (name, argument) in &message.arguments {
            match argument {
                Argument::Text(text) => arguments.set(*name, text.as_str()),
                Argument::Number(number) => arguments.set(*name, *number),
            }
        }
        let mut errors = Vec::new();
        let text = self.bundle.format_pattern(pattern, Some(&arguments), &mut errors);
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
