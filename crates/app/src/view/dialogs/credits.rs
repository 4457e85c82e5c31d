//! Who and what the game is made by.

use solitaire_assets::Sprite;

use crate::model::PRODUCT;
use crate::view::Element;
use crate::view::View;
use crate::view::theme::*;
use crate::view::widgets::{icon, text};

impl View<'_> {
    pub(super) fn credits(&self) -> Vec<Element> {
        let words = self.words;
        let version = words.with("credits-version", &[("version", env!("CARGO_PKG_VERSION").into())]);
        let name = Element::column(2.0, [text(HEADLINE, PRODUCT).bold(), text(BODY, version).coloured(MUTED)]);
        let section = |part| self.section(&format!("credits-{part}"));
        let top = Element::row(L, [icon(Sprite::AppIcon, 64.0).coloured(WHITE), name]);
        [top].into_iter().chain(["makers", "libraries", "font", "licence"].map(section)).collect()
    }
}
