//! Who and what the game is made by.

use solitaire_assets::{PRODUCT, Sprite, tr};

use crate::context::Context;
use crate::screen::{Card, Controls, Dialog, DialogStyle, NoIntent, Screen, Transition};
use crate::view::theme::*;
use crate::view::widgets::{icon, section, text};
use crate::view::{Element, Ui};

pub struct Credits;

impl Controls for Credits {
    type Intent = NoIntent;

    fn apply(&mut self, intent: NoIntent, _: &mut Context) -> Transition {
        match intent {}
    }
}

impl Screen for Credits {
    fn title(&self, cx: &Context) -> String {
        tr!(cx.words, "credits")
    }
}

impl Dialog for Credits {
    fn card(&self, ui: &Ui, _: &Context) -> Card {
        let words = ui.words;
        let version = tr!(words, "credits-version", version = env!("CARGO_PKG_VERSION"));
        let name = Element::column(2.0, [text(HEADLINE, PRODUCT).bold(), text(BODY, version).coloured(MUTED)]);
        let body = vec![
            Element::row(L, [icon(Sprite::AppIcon, 64.0).coloured(WHITE), name]),
            section(tr!(words, "credits-makers-title"), tr!(words, "credits-makers")),
            section(tr!(words, "credits-libraries-title"), tr!(words, "credits-libraries")),
            section(tr!(words, "credits-font-title"), tr!(words, "credits-font")),
            section(tr!(words, "credits-licence-title"), tr!(words, "credits-licence")),
        ];
        Card::new(520.0, body)
    }

    fn style(&self) -> DialogStyle {
        DialogStyle::Text
    }
}
