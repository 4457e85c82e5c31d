//! Handing the game that is shown to somebody else.

use crate::model::{Copied, Intent};
use crate::view::theme::*;
use crate::view::widgets::Look;
use crate::view::{Element, View};

impl View<'_> {
    pub(super) fn share(&self) -> Vec<Element> {
        let link = self.model.options.is_page.then_some(("copy-link", Intent::Copy(Copied::Link)));
        let ways = [
            ("copy-game", Intent::Copy(Copied::Game)),
            ("copy-position", Intent::Copy(Copied::Position)),
            ("export", Intent::Export),
        ];
        vec![Element::column(
            S,
            link.into_iter().chain(ways).map(|(key, intent)| self.button(key, Look::Raised, intent)),
        )]
    }
}
