//! The panel of the game in progress.

use accesskit::Role;
use solitaire_assets::Sprite;
use solitaire_core::Kind;
use solitaire_core::checkers::Side;

use super::View;
use super::statistics::{level_name, statistics};
use super::theme::*;
use super::widgets::{Look, badge, button_row, icon, paragraph, text};
use crate::model::{Dialog, Intent, Setting};
use crate::view::{Content, Element, Flow};

impl View<'_> {
    pub(super) fn game_panel(&self) -> Element {
        let (model, game) = (self.model, self.model.game());
        let labelled = |key, field: Element| {
            Element::row(S, [text(BODY, self.words.text(key)).coloured(MUTED).width(64.0), field.grow()])
        };
        let named = |key, side| labelled(key, self.name_field(side, key));
        let has_friend = game.second_player().is_some();
        let fields = [
            named(if has_friend { "stat-red" } else { "stat-player" }, Side::Red),
            Element::or_placeholder(has_friend.then(|| named("stat-black", Side::Black))),
            labelled("stat-level", self.level_button()),
        ];
        let fields = Element::column(S, fields);
        let is_announcing = model.is_announcing();
        let aid = (game.is_practice() && game.kind() == Kind::Peg).then(|| self.jump_aid());
        if self.layout.is_compact {
            let (buttons, standing) = match is_announcing {
                true => (Element { is_revealed: true, ..self.announcement_buttons() }, None),
                false => (self.game_buttons(), Some(Element::column(S, [self.standing()].into_iter().chain(aid)))),
            };
            let rest = [statistics(self.words, game), Element::or_placeholder(standing), self.move_list(game, None)];
            return self.compact_panel([buttons, fields].into_iter().chain(rest));
        }
        let announcement =
            |is_here: bool| Element::or_placeholder((is_here && is_announcing).then(|| self.announcement()));
        let mut first = vec![announcement(!self.layout.is_tall), fields, statistics(self.words, game)];
        let mut second = vec![announcement(self.layout.is_tall), self.move_list(game, None)];
        if is_announcing {
            second.push(self.announcement_buttons());
            return self.panel(first, second).outlined(ACCENT);
        }
        first.push(self.standing());
        second.extend(aid);
        second.push(self.game_buttons());
        self.panel(first, second)
    }

    fn name_field(&self, side: Side, label: &str) -> Element {
        let has_focus = self.focus == Some(&Intent::EditName(side));
        let is_hovered = self.hovered.as_ref().is_some_and(|(hovered, _)| *hovered == Intent::EditName(side));
        let field = Element { content: Content::NameField(side), has_focus, ..Element::default() }
            .grow()
            .named(Role::TextInput, self.words.text(label));
        let frame = Element::row(0.0, [field.clipping()]).height(CONTROL_HEIGHT).padded(10.0, 0.0);
        let edge = if has_focus {
            ACCENT
        } else if is_hovered {
            DISABLED
        } else {
            EDGE
        };
        Element { intent: Some(Intent::EditName(side)), ..frame }.filled(WELL, RADIUS).outlined(edge)
    }

    fn level_button(&self) -> Element {
        let level = level_name(self.words, self.model.game().setup());
        let name = format!("{}: {level}", self.words.text("stat-level"));
        let face =
            Element::row(S, [text(BODY, level), Element::spacer(), icon(Sprite::IconDown, 16.0).coloured(MUTED)]);
        self.control(
            face.height(CONTROL_HEIGHT).padded(9.0, 0.0),
            Look::Raised,
            name,
            Intent::Open(Dialog::Levels { strength: None }),
        )
    }

    /// Whether the game is ranked, and the way into practice.
    fn standing(&self) -> Element {
        let game = self.model.game();
        let standing = match (game.is_practice(), game.is_ranked()) {
            (true, _) => badge(self.words.text("standing-practice")),
            _ if game.second_player().is_some() => badge(self.words.score(self.model.settings().score())),
            (false, false) => badge(self.words.text("standing-unranked")),
            (false, true) => text(CAPTION, self.words.text("ranked-game")).coloured(MUTED),
        };
        let may_practise = !game.is_practice() && game.second_player().is_none();
        let offer = may_practise.then(|| self.small_button("practise", MUTED, Intent::Practise));
        Element::row(S, [standing, Element::spacer()].into_iter().chain(offer)).at_least(26.0)
    }

    /// The marks on jumps, and the way to the solution.
    fn jump_aid(&self) -> Element {
        let label = self.words.text("mark-jumps");
        let aid = self.checkbox(
            paragraph(CAPTION, label.clone()),
            label,
            self.model.settings().mark_jumps,
            Intent::Set(Setting::MarkJumps),
        );
        Element::row(S, [aid.padded(0.0, 0.0).grow(), self.small_button("solution", TEXT, Intent::ShowSolution)])
    }

    fn game_buttons(&self) -> Element {
        let game = self.model.game();
        let restart = self.button("restart", Look::Raised, Intent::Restart);
        let (undo, hint) =
            (self.button("undo", Look::Raised, Intent::Undo), self.button("hint", Look::Raised, Intent::Hint));
        let redo = game.is_practice().then(|| self.button("redo", Look::Raised, Intent::Redo));
        let tight = |buttons: Vec<Element>| {
            button_row(buttons.into_iter().map(|button| button.padded(XS, 0.0))).style(|style| style.gap = XS)
        };
        let row = match (redo, game.kind()) {
            (Some(redo), _) if self.layout.is_compact => tight(vec![restart, undo, redo, hint]),
            (Some(redo), _) => Element::flowing(Flow::Grid(2), S, [undo, redo, restart, hint]),
            // Outside practice there is no undo against the machine.
            (None, Kind::Checkers) if game.second_player().is_none() => {
                tight(vec![restart, self.button("resign", Look::Raised, Intent::Resign), hint])
            }
            (None, _) => button_row([restart, undo, hint]),
        };
        let between_friends = game.second_player().map(|_| {
            let turn = self.button("turn-board", Look::Raised, Intent::TurnBoard);
            tight(vec![
                self.button("resign", Look::Raised, Intent::Resign),
                self.button("draw", Look::Raised, Intent::Draw),
                turn,
            ])
        });
        Element::column(S, [row].into_iter().chain(between_friends))
    }
}
