//! The strip at the top: the two games, Learn, and the dialogs, which on a phone are in a menu.

use accesskit::Role;
use solitaire_assets::Sprite;
use solitaire_core::Kind;

use super::View;
use super::theme::*;
use super::widgets::Look;
use crate::model::{Dialog, Intent};
use crate::view::{Element, Flow, Justify};

/// A picture, a message, and what pressing them asks for.
type Entry = (Sprite, &'static str, Intent);

impl View<'_> {
    pub(super) fn header(&self) -> Element {
        let is_beside_board = self.layout.is_compact && !self.layout.is_tall;
        let tabs = Kind::ALL.map(|kind| {
            let is_current = self.model.shows_live_game() && kind == self.model.settings().game;
            let tab = self.labelled_button(
                None,
                self.words.game(kind),
                Look::chosen_if(is_current, Look::Quiet),
                Intent::Show(kind),
            );
            if is_beside_board { tab.padded(6.0, 0.0) } else { tab }.toggled(Role::Tab, is_current)
        });
        let tabs = Element::row(XS, tabs).named(Role::TabList, self.words.text("games"));
        let width = self.layout.size.x;
        let entry = |(picture, key, intent): Entry| match intent == Intent::Open(Dialog::Settings) || width < 700.0 {
            true => self.icon_button(picture, key, Look::Quiet, intent),
            false => self.labelled_button(
                Some(picture).filter(|_| width >= 1000.0),
                self.words.text(key),
                Look::Quiet,
                intent,
            ),
        };
        let (look, learn) =
            (Look::chosen_if(self.model.mode.exercise().is_some(), Look::Quiet), Intent::Open(Dialog::Learn));
        let learn = match is_beside_board || (700.0..790.0).contains(&width) {
            true => self.icon_button(Sprite::IconLearn, "learn", look, learn),
            false => self.labelled_button(
                Some(Sprite::IconLearn).filter(|_| width >= 880.0),
                self.words.text("learn"),
                look,
                learn,
            ),
        };
        let strip = match self.layout.is_compact {
            true => Element::row(2.0, [tabs, learn, Element::spacer(), self.menu_button()]).padded(XS, XS),
            false => Element::row(2.0, [tabs, learn, Element::spacer()].into_iter().chain(self.entries().map(entry)))
                .padded(M, S),
        };
        Element::column(0.0, [strip.filled(PANEL, 0.0), Element::default().height(1.0).filled(RULE, 0.0)])
    }

    pub(super) fn menu(&self) -> Vec<Element> {
        let entry = |(picture, key, intent): Entry| {
            self.labelled_button(Some(picture), self.words.text(key), Look::Raised, intent).justified(Justify::Start)
        };
        vec![Element::flowing(Flow::Grid(if self.layout.is_tall { 1 } else { 2 }), S, self.entries().map(entry))]
    }

    fn menu_button(&self) -> Element {
        let bars = [(); 3].map(|()| Element::default().width(18.0).height(2.0).filled(MUTED, 1.0));
        let face = Element::row(0.0, [Element::column(XS, bars)]).width(FINGER).justified(Justify::Centre);
        self.control(face, Look::Quiet, self.words.text("menu"), Intent::Open(Dialog::Menu))
    }

    fn entries(&self) -> impl Iterator<Item = Entry> {
        let dialogs = [
            (Sprite::IconRecords, "records", Dialog::Records { expanded: None }),
            (Sprite::IconHistory, "past-games", Dialog::PastGames { page: 0 }),
            (Sprite::IconHelp, "instructions", Dialog::Instructions),
            (Sprite::IconCredits, "credits", Dialog::Credits),
            (Sprite::IconSettings, "settings", Dialog::Settings),
        ];
        let exit = (!self.model.options.is_page).then_some((Sprite::IconExit, "exit", Intent::Exit));
        dialogs.into_iter().map(|(picture, key, dialog)| (picture, key, Intent::Open(dialog))).chain(exit)
    }
}
