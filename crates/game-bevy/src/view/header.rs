//! The strip at the top: the two games, and the dialogs.

use accesskit::Role;
use bevy::prelude::*;
use solitaire_assets::Sprite;
use solitaire_core::Kind;

use super::View;
use super::theme::*;
use super::widgets::Look;
use crate::model::{Dialog, Intent};
use crate::ui::Element;

impl View<'_> {
    pub(super) fn header(&self) -> Element {
        let tabs = Kind::ALL.map(|kind| {
            let is_current = self.model.viewer.is_none() && kind == self.model.settings.game;
            let tab = self.labelled_button(
                None,
                self.words.game(kind),
                Look::chosen_if(is_current, Look::Quiet),
                Intent::Show(kind),
            );
            Element { role: Role::Tab, is_on: Some(is_current), ..tab }
        });
        let width = self.layout.size.x;
        let entry = |picture, key, intent| match width {
            ..700.0 => self.icon_button(picture, key, Look::Quiet, intent),
            _ => self.labelled_button(
                Some(picture).filter(|_| width >= 1000.0),
                self.words.text(key),
                Look::Quiet,
                intent,
            ),
        };
        let parts = [
            Element::row(XS, tabs).named(Role::TabList, self.words.text("games")),
            Element::spacer(),
            entry(Sprite::IconRecords, "records", Intent::Open(Dialog::Records { expanded: None })),
            entry(Sprite::IconHistory, "past-games", Intent::Open(Dialog::PastGames { page: 0 })),
            entry(Sprite::IconHelp, "instructions", Intent::Open(Dialog::Instructions)),
            entry(Sprite::IconCredits, "credits", Intent::Open(Dialog::Credits)),
            self.icon_button(Sprite::IconSettings, "settings", Look::Quiet, Intent::Open(Dialog::Settings)),
            entry(Sprite::IconExit, "exit", Intent::Exit),
        ];
        let strip = Element::row(2.0, parts).padded(M, S).filled(PANEL, 0.0).outlined(RULE);
        strip.style(|node| node.border = UiRect::bottom(px(1)))
    }
}
