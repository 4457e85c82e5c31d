//! The header's entries, where it has no room for them.

use solitaire_assets::{Message, Sprite, msg, tr};

use crate::context::{Context, Frontend};
use crate::intent::{Intent, Page};
use crate::screen::{Card, Controls, Dialog, NoIntent, Screen, Transition};
use crate::view::theme::S;
use crate::view::{Element, Flow, Justify, Look, Ui};

pub struct Menu;

pub struct MenuEntry {
    pub picture: Sprite,
    pub label: Message,
    pub intent: Intent,
}

pub fn entries(cx: &Context) -> Vec<MenuEntry> {
    let page = |picture, label, page| MenuEntry { picture, label, intent: Intent::Open(page) };
    let mut entries = vec![
        page(Sprite::IconRecords, msg!("records"), Page::Records),
        page(Sprite::IconHistory, msg!("past-games"), Page::History),
        page(Sprite::IconHelp, msg!("instructions"), Page::Instructions),
        page(Sprite::IconCredits, msg!("credits"), Page::Credits),
        page(Sprite::IconSettings, msg!("settings"), Page::Settings),
    ];
    if cx.options.frontend != Frontend::Page {
        entries.push(MenuEntry { picture: Sprite::IconExit, label: msg!("exit"), intent: Intent::Exit });
    }
    entries
}

impl Controls for Menu {
    type Intent = NoIntent;

    fn apply(&mut self, intent: NoIntent, _: &mut Context) -> Transition {
        match intent {}
    }
}

impl Screen for Menu {
    fn title(&self, cx: &Context) -> String {
        tr!(cx.words, "menu")
    }
}

impl Dialog for Menu {
    fn card(&self, ui: &Ui, cx: &Context) -> Card {
        let button = |entry: MenuEntry| {
            ui.button_with(Some(entry.picture), entry.label, Look::Raised, entry.intent).justified(Justify::Start)
        };
        let (width, columns) = if ui.layout.is_tall { (300.0, 1) } else { (440.0, 2) };
        Card::new(width, vec![Element::flowing(Flow::Grid(columns), S, entries(cx).into_iter().map(button))])
    }
}
