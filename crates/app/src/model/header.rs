//! The strip at the top: the two games, Learn, and the dialogs, which on a phone are in a menu.

use solitaire_assets::sentences::game_name;
use solitaire_assets::{Sprite, msg, tr};
use solitaire_core::Kind;

use crate::context::Context;
use crate::dialogs::menu::{self, MenuEntry};
use crate::intent::{Intent, Page};
use crate::view::theme::*;
use crate::view::{Element, Justify, Look, Role, Ui};

/// `current` is the entry under which the open activity belongs.
pub fn header(ui: &Ui, cx: &Context, current: Option<&Intent>) -> Element {
    let parts = [tabs(ui, current), learn_button(ui, current), Element::spacer()].into_iter();
    let strip = if ui.layout.is_compact {
        Element::row(2.0, parts.chain([menu_button(ui)]))
    } else {
        Element::row(2.0, parts.chain(menu::entries(cx).into_iter().map(|entry| entry_button(ui, entry)))).padded(M, S)
    };
    strip.filled(PANEL, 0.0)
}

fn tabs(ui: &Ui, current: Option<&Intent>) -> Element {
    let tab = |kind| {
        let is_current = current == Some(&Intent::Show(kind));
        let tab = ui.button(game_name(kind), Look::chosen_if(is_current, Look::Quiet), Intent::Show(kind));
        let tab = if ui.layout.is_sideways() { tab.padded(6.0, 0.0) } else { tab };
        tab.toggled(Role::Tab, is_current)
    };
    Element::row(XS, Kind::ALL.map(tab)).named(Role::TabList, tr!(ui.words, "games"))
}

fn learn_button(ui: &Ui, current: Option<&Intent>) -> Element {
    let intent = Intent::Open(Page::Learn);
    let look = Look::chosen_if(current == Some(&intent), Look::Quiet);
    let width = ui.layout.size.x;
    if ui.layout.is_sideways() || (700.0..790.0).contains(&width) {
        ui.icon_button(Sprite::IconLearn, msg!("learn"), look, intent)
    } else {
        ui.button_with((width >= 880.0).then_some(Sprite::IconLearn), msg!("learn"), look, intent)
    }
}

fn entry_button(ui: &Ui, entry: MenuEntry) -> Element {
    let width = ui.layout.size.x;
    if entry.intent == Intent::Open(Page::Settings) || width < 700.0 {
        ui.icon_button(entry.picture, entry.label, Look::Quiet, entry.intent)
    } else {
        ui.button_with((width >= 1000.0).then_some(entry.picture), entry.label, Look::Quiet, entry.intent)
    }
}

fn menu_button(ui: &Ui) -> Element {
    let bars = vec![Element::default().width(18.0).height(2.0).filled(MUTED, 1.0); 3];
    let face = Element::row(0.0, [Element::column(XS, bars)]).width(FINGER).justified(Justify::Centre);
    ui.control(face, Look::Quiet, tr!(ui.words, "menu"), Intent::Open(Page::Menu))
}
