//! The best moves of an evaluated position, as buttons that play them.

use solitaire_assets::{Translator, coaching, tr};
use solitaire_core::checkers::{Analysis, Side};
use solitaire_core::coach::Rating;
use solitaire_core::{Game, Move};

use super::evaluation::Evaluation;
use crate::intent::Intent;
use crate::view::theme::*;
use crate::view::widgets::{caption, clipped, scrolling, text};
use crate::view::{Element, Flow, Justify, Look, Ui};

/// All of them, under a heading.
pub fn list(ui: &Ui, game: &Game, evaluation: &Evaluation) -> Element {
    let words = ui.words;
    let heading = match evaluation {
        Evaluation::Unavailable | Evaluation::Withheld => return Element::default(),
        Evaluation::Pending => tr!(words, "study-waiting"),
        Evaluation::Lines(lines) => tr!(words, "study-depth", depth = lines.first().map_or(0, |line| line.depth)),
        Evaluation::Jumps(_) => tr!(words, "study-jumps"),
    };
    let offers = offers(words, game, evaluation);
    Element::column(XS, [caption(heading)].into_iter().chain(offers.iter().map(|offer| offer.row(ui))))
}

/// The same at the fixed height of three rows, so that the controls below do not move when the evaluation changes.
pub fn fixed_list(ui: &Ui, game: &Game, evaluation: &Evaluation) -> Element {
    const HEIGHT: f32 = 146.0;
    Element::column(0.0, [scrolling(0.0, [list(ui, game, evaluation)]).covering(0.0, 1.0)]).height(HEIGHT)
}

/// The first three, for a phone's strip.
pub fn tiles(ui: &Ui, game: &Game, evaluation: &Evaluation) -> Element {
    Element::flowing(Flow::Grid(3), XS, offers(ui.words, game, evaluation).iter().take(3).map(|offer| offer.tile(ui)))
}

/// The best first.
fn offers(words: &Translator, game: &Game, evaluation: &Evaluation) -> Vec<Offer> {
    match evaluation {
        Evaluation::Lines(lines) => {
            let offer = |line: &Analysis| Offer {
                first: line.best,
                sequel: line.variation.iter().skip(1).take(2).map(Move::to_string).collect::<Vec<_>>().join(" "),
                worth: coaching::worth_of_line(words, line, game.turn().unwrap_or(Side::Red)),
            };
            lines.iter().map(offer).collect()
        }
        Evaluation::Jumps(ratings) => {
            let offer = |rating: &Rating| Offer {
                first: rating.jump,
                sequel: String::new(),
                worth: words.text(&coaching::worth_of_jump(rating)),
            };
            ratings.iter().map(offer).collect()
        }
        Evaluation::Pending | Evaluation::Unavailable | Evaluation::Withheld => Vec::new(),
    }
}

/// A good move, which can be pressed to play it.
struct Offer {
    first: Move,
    sequel: String,
    worth: String,
}

impl Offer {
    fn row(&self, ui: &Ui) -> Element {
        let mut sequel = clipped(CAPTION, &self.sequel, 16);
        sequel.children = sequel.children.into_iter().map(|part| part.coloured(MUTED)).collect();
        let face = Element::row(S, [text(BODY, self.first.to_string()).bold(), sequel, text(BODY, &self.worth)]);
        self.button(ui, face.height(32.0).padded(S, 0.0))
    }

    fn tile(&self, ui: &Ui) -> Element {
        let lines = [text(LEAST_TEXT, self.first.to_string()).bold(), text(LEAST_TEXT, &self.worth).coloured(MUTED)];
        self.button(ui, Element::column(0.0, lines).justified(Justify::Centre).clipping().padded(XS, 0.0))
    }

    fn button(&self, ui: &Ui, face: Element) -> Element {
        ui.control(face, Look::Raised, format!("{}: {}", self.first, self.worth), Intent::Move(self.first))
    }
}
