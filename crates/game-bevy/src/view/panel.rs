//! The panel of the game in progress.

use accesskit::Role;
use bevy::prelude::*;
use solitaire_assets::Sprite;
use solitaire_core::Kind;

use super::View;
use super::statistics::{level_name, statistics};
use super::theme::*;
use super::widgets::{Look, badge, button_row, icon, paragraph, text};
use crate::model::{Dialog, Intent, Setting};
use crate::ui::{Content, Element};

impl View<'_> {
    pub(super) fn game_panel(&self) -> Element {
        let (model, game) = (self.model, self.model.game());
        let labelled = |key, field: Element| {
            Element::row(S, [text(BODY, self.words.text(key)).coloured(MUTED).width(64.0), field.grow()])
        };
        let fields = Element::column(
            S,
            [labelled("stat-player", self.name_field()), labelled("stat-level", self.level_button())],
        );
        let is_announcing = model.is_announcing();
        // The announcement's place is always there, so that the name field keeps its entity and its caret.
        let announcement = |is_here: bool| match is_here && is_announcing {
            true => self.announcement(),
            false => Element::default().style(|node| node.display = Display::None),
        };
        let mut first = vec![announcement(!self.layout.is_tall), fields, statistics(self.words, game)];
        let mut second = vec![announcement(self.layout.is_tall), self.move_list(game, None)];
        if is_announcing {
            second.push(self.announcement_buttons());
            return self.panel(first, second).outlined(ACCENT);
        }
        first.push(self.standing());
        second.extend((game.is_practice() && game.kind() == Kind::Peg).then(|| self.jump_aid()));
        second.push(self.game_buttons());
        self.panel(first, second)
    }

    fn name_field(&self) -> Element {
        let has_focus = self.focus == Some(&Intent::EditName);
        let is_hovered = self.hovered.as_ref().is_some_and(|(hovered, _)| *hovered == Intent::EditName);
        let field = Element { content: Content::NameField, has_focus, ..default() }
            .grow()
            .named(Role::TextInput, self.words.text("stat-player"));
        let frame = Element::row(0.0, [field.style(|node| node.overflow = Overflow::clip_x())])
            .height(CONTROL_HEIGHT)
            .padded(10.0, 0.0);
        let edge = if has_focus {
            ACCENT
        } else if is_hovered {
            DISABLED
        } else {
            EDGE
        };
        Element { intent: Some(Intent::EditName), ..frame }.filled(WELL, RADIUS).outlined(edge)
    }

    fn level_button(&self) -> Element {
        let level = level_name(self.words, self.model.game().setup());
        let name = format!("{}: {level}", self.words.text("stat-level"));
        let face =
            Element::row(S, [text(BODY, level), Element::spacer(), icon(Sprite::IconDown, 16.0).coloured(MUTED)]);
        self.control(face.height(CONTROL_HEIGHT).padded(9.0, 0.0), Look::Raised, name, Intent::Open(Dialog::Levels))
    }

    /// Whether the game is ranked, and the way into practice.
    fn standing(&self) -> Element {
        let game = self.model.game();
        let standing = match (game.is_practice(), game.is_ranked()) {
            (true, _) => badge(self.words.text("standing-practice")),
            (false, false) => badge(self.words.text("standing-unranked")),
            (false, true) => text(CAPTION, self.words.text("ranked-game")).coloured(MUTED),
        };
        let offer = (!game.is_practice()).then(|| {
            let label = self.words.text("practise");
            let face = Element::row(0.0, [text(CAPTION, label.clone()).coloured(MUTED)]).padded(S, 2.0);
            self.control(face, Look::Raised, label, Intent::Practise)
        });
        Element::row(S, [standing, Element::spacer()].into_iter().chain(offer)).height(26.0)
    }

    fn jump_aid(&self) -> Element {
        let label = self.words.text("mark-jumps");
        let aid = self.checkbox(
            paragraph(CAPTION, label.clone()),
            label,
            self.model.settings.mark_jumps,
            Intent::Switch(Setting::MarkJumps),
        );
        aid.padded(0.0, 0.0)
    }

    fn game_buttons(&self) -> Element {
        let game = self.model.game();
        let restart = self.button("restart", Look::Raised, Intent::Restart);
        let undo = self.button("undo", Look::raised_if(game.check_undo().is_ok()), Intent::Undo);
        let hint = self.button("hint", Look::raised_if(!game.is_over()), Intent::Hint);
        if game.is_practice() {
            let redo = self.button("redo", Look::raised_if(game.check_redo().is_ok()), Intent::Redo);
            Element::grid(2, S, [undo, redo, restart, hint])
        } else {
            button_row([restart, undo, hint])
        }
    }
}
