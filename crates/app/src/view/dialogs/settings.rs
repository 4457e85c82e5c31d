//! The player's choices.

use accesskit::Role;
use solitaire_core::{Language, Material, Theme};

use crate::model::{Intent, Setting};
use crate::view::View;
use crate::view::theme::*;
use crate::view::widgets::{Look, button_row, heading, paragraph};
use crate::view::{Element, Flow};

impl View<'_> {
    pub(super) fn settings(&self) -> Vec<Element> {
        let (words, settings) = (self.words, &self.model.settings());
        let among = |key: &str, choices: Vec<(String, bool, Setting)>| {
            let choice = |(label, is_chosen, setting)| self.choice(label, is_chosen, Intent::Set(setting));
            let is_long = choices.iter().map(|(label, ..)| label.chars().count()).sum::<usize>() > 24;
            let columns = if self.is_narrow() && is_long { 2 } else { choices.len() as u16 };
            let choices =
                Element::flowing(Flow::Grid(columns), XS, choices.into_iter().map(|it| choice(it).padded(0.0, 0.0)));
            Element::column(
                XS,
                [paragraph(CAPTION, words.text(key)).coloured(MUTED), choices.named(Role::Group, words.text(key))],
            )
        };
        let language = |&it: &Language| {
            (words.text(&format!("language-{}", it.code())), it == words.language(), Setting::Language(it))
        };
        let theme =
            |&it: &Theme| (words.text(&format!("theme-{}", it.name())), it == settings.theme, Setting::Theme(it));
        let material = |&it: &Material| {
            (words.text(&format!("material-{}", it.name())), it == settings.material, Setting::Material(it))
        };
        let volume = |it: u8| {
            (
                words.with("percent", &[("percent", it.into())]),
                settings.sound && it == settings.volume,
                Setting::Volume(it),
            )
        };
        let choices = [
            among("language", Language::ALL.iter().map(language).collect()),
            among("theme", Theme::ALL.iter().map(theme).collect()),
            among("material", Material::ALL.iter().map(material).collect()),
            among("volume", [25, 50, 75, 100].map(volume).into()),
        ];
        let switches = [
            ("sound", settings.sound, Setting::Sound),
            ("reduced-motion", settings.reduced_motion, Setting::ReducedMotion),
            ("optional-capture", settings.optional_capture, Setting::OptionalCapture),
        ];
        let switch = |(key, is_on, setting): (&str, bool, Setting)| {
            let (name, about) = (words.text(&format!("setting-{key}")), words.text(&format!("setting-{key}-about")));
            let label =
                Element::column(0.0, [paragraph(BODY, name.clone()), paragraph(CAPTION, about).coloured(MUTED)]);
            self.checkbox(label, name, is_on, Intent::Set(setting))
        };
        let files = [("back-up", Intent::BackUp), ("restore", Intent::ChooseFile)];
        let backup = [
            heading(words.text("backup-title")),
            paragraph(CAPTION, words.text("backup-about")).coloured(MUTED),
            button_row(files.map(|(key, intent)| self.button(key, Look::Raised, intent))),
        ];
        vec![Element::column(S, choices), Element::column(XS, switches.map(switch)), Element::column(S, backup)]
    }
}
