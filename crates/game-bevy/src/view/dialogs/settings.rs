//! The player's choices.

use accesskit::Role;
use solitaire_core::Language;

use crate::model::{Intent, Setting};
use crate::view::Element;
use crate::view::View;
use crate::view::theme::*;
use crate::view::widgets::{Look, button_row, heading, paragraph, text};

impl View<'_> {
    pub(super) fn settings(&self) -> Vec<Element> {
        let (words, settings) = (self.words, &self.model.settings());
        let languages = Language::ALL.iter().map(|&language| {
            let (name, is_spoken) =
                (words.text(&format!("language-{}", language.code())), language == words.language());
            let choice =
                self.labelled_button(None, name, Look::chosen_if(is_spoken, Look::Raised), Intent::Speak(language));
            Element { role: Role::RadioButton, is_on: Some(is_spoken), ..choice }
        });
        let language =
            Element::row(S, [text(BODY, words.text("language")), Element::spacer()].into_iter().chain(languages));
        let switches = [
            ("sound", settings.sound, Setting::Sound),
            ("reduced-motion", settings.reduced_motion, Setting::ReducedMotion),
            ("optional-capture", settings.optional_capture, Setting::OptionalCapture),
        ];
        let switch = |(key, is_on, setting): (&str, bool, Setting)| {
            let (name, about) = (words.text(&format!("setting-{key}")), words.text(&format!("setting-{key}-about")));
            let label =
                Element::column(0.0, [paragraph(BODY, name.clone()), paragraph(CAPTION, about).coloured(MUTED)]);
            self.checkbox(label, name, is_on, Intent::Switch(setting))
        };
        let files = [("back-up", Intent::BackUp), ("restore", Intent::ChooseFile)];
        let backup = [
            heading(words.text("backup-title")),
            paragraph(CAPTION, words.text("backup-about")).coloured(MUTED),
            button_row(files.map(|(key, intent)| self.button(key, Look::Raised, intent))),
        ];
        vec![
            language.padded(10.0, 0.0),
            Element::column(XS, switches.map(switch)),
            Element::column(S, backup).padded(10.0, 0.0),
        ]
    }
}
