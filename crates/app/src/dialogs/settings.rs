//! The player's choices.

use solitaire_assets::{Message, Sound, Translator, languages, msg, tr};
use solitaire_core::{Language, Material, Theme};

use crate::context::Context;
use crate::intent::{Intent, Page, ScreenIntent};
use crate::screen::{Card, Controls, Dialog, Restorable, Screen, Transition};
use crate::view::theme::*;
use crate::view::widgets::{button_row, caption, heading, paragraph};
use crate::view::{Element, Flow, Look, Role, Ui};

pub struct SettingsDialog;

/// A switch to throw, or a value to take.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Setting {
    Sound,
    ReducedMotion,
    OptionalCapture,
    Language(Language),
    Theme(Theme),
    Material(Material),
    Volume(u8),
}

impl ScreenIntent for Setting {}

/// One of the values that a setting can take.
struct Choice {
    label: Message,
    is_chosen: bool,
    setting: Setting,
}

fn theme_name(theme: Theme) -> Message {
    match theme {
        Theme::Light => msg!("theme-light"),
        Theme::System => msg!("theme-system"),
        Theme::Contrast => msg!("theme-contrast"),
        _ => msg!("theme-dark"),
    }
}

fn material_name(material: Material) -> Message {
    match material {
        Material::Stone => msg!("material-stone"),
        Material::Lacquer => msg!("material-lacquer"),
        _ => msg!("material-wood"),
    }
}

fn group(ui: &Ui, title: Message, choices: impl Iterator<Item = Choice>) -> Element {
    let choices: Vec<Choice> = choices.collect();
    let length: usize = choices.iter().map(|choice| ui.words.text(&choice.label).chars().count()).sum();
    let columns = if ui.is_narrow() && length > 24 { 2 } else { choices.len().min(4) as u16 };
    let button = |choice: Choice| ui.choice(choice.label, choice.is_chosen, choice.setting).padded(0.0, 0.0);
    let title = ui.words.text(&title);
    let grid = Element::flowing(Flow::Grid(columns), XS, choices.into_iter().map(button));
    Element::column(XS, [caption(title.clone()), grid.named(Role::Group, title)])
}

fn switch(ui: &Ui, name: Message, about: Message, is_on: bool, setting: Setting) -> Element {
    let name = ui.words.text(&name);
    let label = Element::column(0.0, [paragraph(BODY, name.clone()), caption(ui.words.text(&about))]);
    ui.checkbox(label, name, is_on, setting)
}

impl Controls for SettingsDialog {
    type Intent = Setting;

    fn apply(&mut self, setting: Setting, cx: &mut Context) -> Transition {
        cx.session.change_settings(|settings| match setting {
            Setting::Sound => settings.sound = !settings.sound,
            Setting::ReducedMotion => settings.reduced_motion = !settings.reduced_motion,
            Setting::OptionalCapture => settings.optional_capture = !settings.optional_capture,
            Setting::Language(language) => settings.language = Some(language),
            Setting::Theme(theme) => settings.theme = theme,
            Setting::Material(material) => settings.material = material,
            Setting::Volume(volume) => {
                settings.volume = volume;
                settings.sound = true;
            }
        });
        match setting {
            Setting::Language(_) => {
                cx.options.language = None;
                cx.update_language();
            }
            Setting::Material(_) => cx.lacks_set = false,
            Setting::Volume(_) => cx.sounds.push(Sound::Capture),
            _ => {}
        }
        Transition::Stay
    }
}

impl Screen for SettingsDialog {
    fn title(&self, cx: &Context) -> String {
        tr!(cx.words, "settings")
    }
}

impl Dialog for SettingsDialog {
    fn card(&self, ui: &Ui, cx: &Context) -> Card {
        let settings = cx.session.settings();
        let languages = languages().iter().map(|&language| Choice {
            label: msg!("language-choice", name = Translator::new(language).language_name()),
            is_chosen: language == ui.words.language(),
            setting: Setting::Language(language),
        });
        let themes = Theme::ALL.iter().map(|&theme| Choice {
            label: theme_name(theme),
            is_chosen: theme == settings.theme,
            setting: Setting::Theme(theme),
        });
        let materials = Material::ALL.iter().map(|&material| Choice {
            label: material_name(material),
            is_chosen: material == settings.material,
            setting: Setting::Material(material),
        });
        let volumes = [25, 50, 75, 100].into_iter().map(|volume: u8| Choice {
            label: msg!("percent", percent = volume),
            is_chosen: settings.sound && volume == settings.volume,
            setting: Setting::Volume(volume),
        });
        let groups = [
            group(ui, msg!("language"), languages),
            group(ui, msg!("theme"), themes),
            group(ui, msg!("material"), materials),
            group(ui, msg!("volume"), volumes),
        ];
        let switches = [
            switch(ui, msg!("setting-sound"), msg!("setting-sound-about"), settings.sound, Setting::Sound),
            switch(
                ui,
                msg!("setting-reduced-motion"),
                msg!("setting-reduced-motion-about"),
                settings.reduced_motion,
                Setting::ReducedMotion,
            ),
            switch(
                ui,
                msg!("setting-optional-capture"),
                msg!("setting-optional-capture-about"),
                settings.optional_capture,
                Setting::OptionalCapture,
            ),
        ];
        let mut files = vec![
            ui.button(msg!("back-up"), Look::Raised, Intent::BackUp),
            ui.button(msg!("restore"), Look::Raised, Intent::ChooseFile),
        ];
        if cx.options.device.needs_install_guide {
            files.push(ui.button(msg!("install-guide"), Look::Raised, Intent::Open(Page::InstallGuide)));
        }
        let backup =
            [heading(tr!(ui.words, "backup-title")), caption(tr!(ui.words, "backup-about")), button_row(files)];
        Card::new(560.0, vec![Element::column(S, groups), Element::column(XS, switches), Element::column(S, backup)])
    }
}

impl Restorable for SettingsDialog {
    type Saved = ();

    fn save(&self) {}

    fn restore((): (), _: &Context) -> Option<Self> {
        Some(Self)
    }
}
