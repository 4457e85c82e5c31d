//! Choosing a level or a puzzle.

use accesskit::Role;
use solitaire_assets::{BoardGeometry, Sprite, clock_time};
use solitaire_core::checkers::Side;
use solitaire_core::peg::BoardSize;
use solitaire_core::{Kind, Level, Opponent, Setup};

use crate::model::{Dialog, Edit, Intent, Puzzle};
use crate::view::View;
use crate::view::picture::picture;
use crate::view::theme::*;
use crate::view::widgets::{Look, button_row, heading, icon, paragraph, text};
use crate::view::{Element, Flow};

const PUZZLE_SIZES: [(&str, u8); 3] = [("puzzle-small", 8), ("puzzle-medium", 14), ("puzzle-large", 20)];

impl View<'_> {
    pub(super) fn levels(&self) -> Vec<Element> {
        let kind = self.model.settings().game;
        let choices = kind.levels().into_iter().map(|level| self.level_choice(level));
        if kind == Kind::Checkers {
            return self.opponents(choices);
        }
        let daily = self.button("puzzle-daily", Look::Raised, Intent::Puzzle(Puzzle::Daily));
        let random =
            PUZZLE_SIZES.map(|(key, pegs)| self.button(key, Look::Raised, Intent::Puzzle(Puzzle::Random { pegs })));
        let about = paragraph(CAPTION, self.words.text("puzzles-about")).coloured(MUTED);
        let puzzles = [heading(self.words.text("puzzles")), about, button_row([daily].into_iter().chain(random))];
        let board = |&size: &BoardSize| {
            self.button(&format!("board-{}", size.name()), Look::Raised, Intent::Puzzle(Puzzle::Board(size)))
        };
        let about = paragraph(CAPTION, self.words.text("boards-about")).coloured(MUTED);
        let boards = [heading(self.words.text("boards")), about, button_row(BoardSize::ALL.iter().map(board))];
        vec![
            Element::flowing(Flow::Grid(if self.is_narrow() { 2 } else { 5 }), S, choices),
            Element::column(S, puzzles),
            Element::column(S, boards),
        ]
    }

    /// The ways to a position that is no level.
    pub(super) fn own_position(&self) -> Element {
        let ways =
            [("edit", Intent::Edit(Edit::Begin)), ("paste", Intent::Paste), ("share", Intent::Open(Dialog::Share))];
        let title = (!self.is_narrow()).then(|| heading(self.words.text("own-position")).grow());
        let ways = ways.map(|(key, intent)| self.button(key, Look::Raised, intent));
        if title.is_some() { Element::row(S, title.into_iter().chain(ways)) } else { button_row(ways) }
    }

    fn opponents(&self, levels: impl Iterator<Item = Element>) -> Vec<Element> {
        let (words, adaptive) = (self.words, self.model.settings().adaptive_strength());
        let choice = |name: &str, note: String, opponent: Opponent| {
            let is_current = self.model.game().setup().opponent().map(Opponent::name) == Some(opponent.name());
            let (look, name) = (Look::chosen_if(is_current, Look::Raised), words.text(name));
            let face = self.opponent_face(
                text(BODY, name.clone()).bold().coloured(look.ink()),
                opponent.name(),
                text(CAPTION, note).coloured(MUTED),
            );
            self.control(face, look, name, Intent::Oppose(opponent)).toggled(Role::RadioButton, is_current)
        };
        let now = words.with("adaptive-now", &[("strength", adaptive.get().into())]);
        let all = [choice("adaptive", now, Opponent::Adaptive(adaptive))].into_iter().chain(levels);
        let all = all.chain([choice("level-friend", String::new(), Opponent::Friend)]);

        let offered = self.model.offered_strength();
        let step = |picture, key, by| self.icon_button(picture, key, Look::Raised, Intent::StepStrength(by));
        let look =
            Look::chosen_if(self.model.game().setup().opponent() == Some(Opponent::Strength(offered)), Look::Raised);
        let name = words.with("level-strength", &[("strength", offered.get().into())]);
        let stepper = [
            step(Sprite::IconPrevious, "strength-down", -1),
            self.labelled_button(Some(Sprite::IconPlay), name, look, Intent::Oppose(Opponent::Strength(offered)))
                .grow(),
            step(Sprite::IconNext, "strength-up", 1),
        ];
        vec![
            Element::column(6.0, all),
            Element::column(S, [heading(words.text("strengths")), Element::row(S, stepper)]),
        ]
    }

    fn opponent_face(&self, title: Element, name: &str, note: Element) -> Element {
        let about = paragraph(CAPTION, self.words.text(&format!("about-{name}"))).coloured(MUTED);
        match self.is_narrow() {
            true => Element::column(2.0, [Element::row(M, [title, Element::spacer(), note]), about]),
            false => Element::row(M, [Element::column(2.0, [title, about]).grow(), note]),
        }
        .padded(M, 6.0)
    }

    fn level_choice(&self, level: Level) -> Element {
        let (words, name) = (self.words, self.words.level(level));
        let is_current = self.model.game().setup().level() == Some(level);
        let look = Look::chosen_if(is_current, Look::Raised);
        let best = match self.model.records().top(level).first() {
            Some(record) => {
                let figures = [
                    ("pegs", record.pieces_left().into()),
                    ("yours", record.captured_by(Side::Red).into()),
                    ("theirs", record.captured_by(Side::Black).into()),
                    ("time", clock_time(record.duration()).into()),
                ];
                words.with(&format!("best-{}", level.kind().name()), &figures)
            }
            None => words.text("best-none"),
        };
        let is_perfect = self.model.records().top(level).iter().any(|record| record.is_perfect());
        let star = is_perfect.then(|| icon(Sprite::IconStar, 14.0).coloured(ACCENT));
        let spoken = format!("{name}: {best}");
        let (title, best) = (text(BODY, name.clone()).bold().coloured(look.ink()), text(CAPTION, best).coloured(MUTED));
        let face = match level {
            Level::Peg(_) => {
                let side = if self.layout.size.y < 680.0 { 92.0 } else { 112.0 };
                let start = Setup::standard(level).start();
                let layout = picture(
                    start,
                    None,
                    if BoardGeometry::of(start) == BoardGeometry::Triangle { 7.6 } else { 9.7 },
                    side,
                    name,
                );
                Element::column(2.0, [layout, Element::row(XS, [title].into_iter().chain(star)), best])
                    .padded(0.0, 6.0)
                    .style(|style| style.centres = true)
            }
            Level::Checkers(_) => self.opponent_face(title, level.name(), best),
        };
        self.control(face, look, spoken, Intent::Choose(level)).toggled(Role::RadioButton, is_current)
    }
}
