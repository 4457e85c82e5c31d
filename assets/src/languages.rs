//! The languages that the game speaks: one for each folder in `messages`.

use std::sync::{LazyLock, OnceLock};

use fluent_bundle::FluentResource;
use fluent_bundle::concurrent::FluentBundle;
use solitaire_core::Language;

// `CATALOGUES`: each language's code, with all its Fluent files as one text. English comes first.
include!(concat!(env!("OUT_DIR"), "/catalogues.rs"));

pub(crate) type Bundle = FluentBundle<FluentResource>;

/// Every language that the game speaks, English first.
pub fn languages() -> &'static [Language] {
    static LANGUAGES: LazyLock<Vec<Language>> = LazyLock::new(|| {
        let language = |code| Language::from_code(code).expect("a folder of messages is named by a language's code");
        CATALOGUES.iter().map(|&(code, _)| language(code)).collect()
    });
    &LANGUAGES
}

/// The game's language for a code or a locale, such as `es`, `es-MX` or `pt_BR.UTF-8`. One of another region will do.
pub fn find_language(locale: &str) -> Option<Language> {
    fn without_region(code: &str) -> &str {
        code.split('-').next().unwrap_or(code)
    }
    let wanted = locale.split(['.', '@']).next()?.replace('_', "-");
    let spoken = || languages().iter().copied();
    let exact = spoken().find(|language| language.code().eq_ignore_ascii_case(&wanted));
    exact.or_else(|| {
        spoken().find(|language| without_region(language.code()).eq_ignore_ascii_case(without_region(&wanted)))
    })
}

/// The system's language, or English if the game does not speak it.
pub fn system_language() -> Language {
    sys_locale::get_locales().find_map(|locale| find_language(&locale)).unwrap_or(Language::English)
}

/// A language's messages, parsed when they are first wanted. One that the game does not speak gets English's.
pub(crate) fn bundle(language: Language) -> &'static Bundle {
    static BUNDLES: [OnceLock<Bundle>; CATALOGUES.len()] = [const { OnceLock::new() }; CATALOGUES.len()];
    let index = languages().iter().position(|&spoken| spoken == language).unwrap_or(0);
    BUNDLES[index].get_or_init(|| {
        let (code, source) = CATALOGUES[index];
        let mut bundle = Bundle::new_concurrent(code.parse().into_iter().collect());
        // The isolation marks are for right-to-left text, and terminals print them.
        bundle.set_use_isolating(false);
        let resource = FluentResource::try_new(source.to_owned()).expect("the build has parsed the messages");
        bundle.add_resource_overriding(resource);
        bundle
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Translator, msg, tr};

    /// The made-up language, of which there is nothing but a folder in `tests/messages`.
    fn made_up() -> Translator {
        Translator::new(find_language("qaa").unwrap())
    }

    #[test]
    fn a_folder_is_listed_under_its_own_name_and_found_by_its_locales() {
        let names: Vec<_> = languages().iter().map(|&language| Translator::new(language).language_name()).collect();
        assert_eq!(names[0], "English");
        assert!(["Español", "Zumbo"].iter().all(|name| names.contains(&name.to_string())), "{names:?}");
        for (locale, code) in [("QAA", "qaa"), ("qaa_MX.UTF-8", "qaa"), ("qaa_ZZ@euro", "qaa-ZZ"), ("es-419", "es")] {
            assert_eq!(find_language(locale).map(Language::code), Some(code), "{locale}");
        }
        assert_eq!(["qa", "qab", "C", ""].map(find_language), [None; 4]);
    }

    #[test]
    fn what_a_folder_leaves_out_is_english() {
        let words = made_up();
        assert_eq!(tr!(words, "terminal-machine-plays", move = "b6-c5"), "Zum b6-c5 zumba.");
        assert_eq!(tr!(words, "settings"), "Settings");
        assert_eq!(Translator::new(find_language("qaa-ZZ").unwrap()).language_name(), "qaa-ZZ");
    }

    #[test]
    fn every_language_is_understood_and_the_players_own_comes_first() {
        let commands = [(msg!("command-undo"), "undo"), (msg!("command-quit"), "quit")];
        let english = Translator::new(Language::English);
        for (typed, in_english, in_zumbo) in
            [("zumzum", "undo", "undo"), ("salir", "quit", "quit"), ("q", "quit", "undo")]
        {
            assert_eq!(english.meaning_of(typed, &commands), Some(in_english));
            assert_eq!(made_up().meaning_of(typed, &commands), Some(in_zumbo));
        }
        assert_eq!(english.meaning_of("zum", &commands), None);
    }
}
