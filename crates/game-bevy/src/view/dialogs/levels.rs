//! Choosing a level or a puzzle.

use accesskit::Role;
use solitaire_assets::{Table, clock_time};
use solitaire_core::checkers::Side;
use solitaire_core::peg::BoardSize;
use solitaire_core::{Kind, Level, Setup};

use crate::model::{Intent, Puzzle};
use crate::view::View;
use crate::view::picture::picture;
use crate::view::theme::*;
use crate::view::widgets::{Look, button_row, heading, paragraph, text};
use crate::view::{Element, Flow};

const PUZZLE_SIZES: [(&str, u8); 3] = [("puzzle-small", 8), ("puzzle-medium", 14), ("puzzle-large", 20)];

impl View<'_> {
    pub(super) fn levels(&self) -> Vec<Element> {
        let kind = self.model.settings().game;
        let choices = kind.levels().into_iter().map(|level| self.level_choice(level));
        if kind == Kind::Checkers {
            return vec![Element::column(S, choices)];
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
        let spoken = format!("{name}: {best}");
        let (title, best) = (text(BODY, name.clone()).bold().coloured(look.ink()), text(CAPTION, best).coloured(MUTED));
        let face = match level {
            Level::Peg(_) => {
                let side = if self.layout.size.y < 680.0 { 92.0 } else { 112.0 };
                let start = Setup::standard(level).start();
                let layout =
                    picture(start, None, if Table::of(start) == Table::Triangle { 7.6 } else { 9.7 }, side, name);
                Element::column(2.0, [layout, title, best]).padded(0.0, 6.0).style(|style| style.centres = true)
            }
            Level::Checkers(_) => {
                let about = paragraph(CAPTION, words.text(&format!("about-{}", level.name()))).coloured(MUTED);
                match self.is_narrow() {
                    true => Element::column(2.0, [Element::row(M, [title, Element::spacer(), best]), about]),
                    false => Element::row(M, [Element::column(2.0, [title, about]).grow(), best]),
                }
                .padded(M, S)
            }
        };
        Element {
            role: Role::RadioButton,
            is_on: Some(is_current),
            ..self.control(face, look, spoken, Intent::Choose(level))
        }
    }
}
