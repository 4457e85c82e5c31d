//! The panel of the analysis board, and of the quiz on a review's mistakes.

use solitaire_assets::Sprite;
use solitaire_core::Move;
use solitaire_core::checkers::{Analysis, Side};
use solitaire_core::coach::Rating;

use super::status::Tone;
use super::theme::*;
use super::widgets::{Look, button_row, clipped, paragraph, text};
use super::{Element, View, viewer_panel};
use crate::model::{Branch, Findings, Intent, Quiz, Study, Transport, Viewer};

impl View<'_> {
    pub(super) fn study_panel(&self, viewer: &Viewer, branch: &Branch) -> Element {
        let close = self.icon_button(Sprite::IconClose, "study-back", Look::Raised, Intent::Study(Study::Leave));
        let heading = paragraph(HEADING, viewer_panel::title(self.words, viewer)).bold();
        let (about, buttons) = match &branch.quiz {
            Some(quiz) => self.quiz(viewer, quiz),
            None => (self.findings(branch), self.steps()),
        };
        let moves = self.move_list(&branch.game, None);
        if self.layout.is_compact {
            let panel = self.compact_panel([button_row(buttons.into_iter().chain([close])), about, moves]);
            return self.with_room(panel, if branch.quiz.is_some() { 100.0 } else { 200.0 });
        }
        self.panel(vec![Element::row(S, [heading.grow(), close]), about], vec![moves, button_row(buttons)])
    }

    /// The status line's sentence.
    pub(super) fn guidance(&self, branch: &Branch) -> (String, Tone) {
        let of_move = |key, about: Move| self.words.with(key, &[("move", about.to_string().into())]);
        match (&branch.quiz, self.words.outcome(&branch.game)) {
            _ if self.model.entry.is_some() => (self.prompt(), Tone::Plain),
            (Some(Quiz { answer: None, mistake, .. }), _) => (of_move("quiz-prompt", mistake.played), Tone::Teaching),
            (Some(Quiz { answer: Some((better, true)), .. }), _) => (of_move("quiz-right", *better), Tone::Success),
            (Some(Quiz { answer: Some((better, false)), .. }), _) => (of_move("quiz-shown", *better), Tone::Teaching),
            (None, Some((headline, reason))) => (format!("{headline} · {reason}"), Tone::Plain),
            (None, None) => {
                let next = branch.next_move().map(|next| of_move("study-step", next));
                (format!("{} {}", self.prompt(), next.unwrap_or_else(|| self.words.text("study-prompt"))), Tone::Plain)
            }
        }
    }

    fn steps(&self) -> Vec<Element> {
        let steps = [
            (Sprite::IconPrevious, "study-undo", Transport::Previous),
            (Sprite::IconNext, "study-redo", Transport::Next),
        ];
        steps.map(|(picture, key, to)| self.icon_button(picture, key, Look::Raised, Intent::Viewer(to))).into()
    }

    fn quiz(&self, viewer: &Viewer, quiz: &Quiz) -> (Element, Vec<Element>) {
        let total = viewer.own_faults().count();
        let count = self.words.with("quiz-count", &[("number", (quiz.index + 1).into()), ("total", total.into())]);
        let fault =
            viewer.review.as_ref().and_then(|review| review.fault(viewer.ply - 1)).filter(|_| quiz.answer.is_some());
        let why =
            fault.map(|fault| paragraph(BODY, format!("{}: {}", quiz.mistake.played, self.words.why_marked(fault))));
        let button = match quiz.answer {
            None => self.button("quiz-show", Look::Raised, Intent::Study(Study::ShowAnswer)),
            Some(_) => {
                let key = if quiz.index + 1 < total { "quiz-next" } else { "quiz-done" };
                self.button(key, Look::Primary, Intent::Study(Study::Quiz))
            }
        };
        (Element::column(S, [text(BODY, count).coloured(MUTED)].into_iter().chain(why)), vec![button])
    }

    /// The best moves, each of which can be pressed to play it.
    fn findings(&self, branch: &Branch) -> Element {
        let (caption, rows): (_, Vec<Element>) = match &branch.findings {
            _ if branch.game.is_over() => return Element::default(),
            Findings::None => (self.words.text("study-waiting"), Vec::new()),
            Findings::Lines(lines) => {
                let depth = lines.first().map_or(0, |line| line.depth);
                let turn = branch.game.line().map_or(Side::Red, |line| line.position().turn());
                let rows = lines.iter().map(|line| self.line(line, turn));
                (self.words.with("study-depth", &[("depth", depth.into())]), rows.collect())
            }
            Findings::Jumps(ratings) => {
                (self.words.text("study-jumps"), ratings.iter().map(|rating| self.jump(rating)).collect())
            }
        };
        Element::column(XS, [paragraph(CAPTION, caption).coloured(MUTED)].into_iter().chain(rows))
    }

    fn line(&self, line: &Analysis, turn: Side) -> Element {
        let sequel: Vec<String> = line.variation.iter().skip(1).take(2).map(Move::to_string).collect();
        self.candidate(line.best, &sequel.join(" "), self.words.worth_of_line(line, turn))
    }

    fn jump(&self, rating: &Rating) -> Element {
        self.candidate(rating.jump, "", self.words.worth_of_jump(rating))
    }

    fn candidate(&self, offered: Move, sequel: &str, worth: String) -> Element {
        let (name, mut sequel) = (format!("{offered}: {worth}"), clipped(CAPTION, sequel, 16));
        sequel.children = sequel.children.into_iter().map(|part| part.coloured(MUTED)).collect();
        let face = Element::row(S, [text(BODY, offered.to_string()).bold(), sequel, text(BODY, worth)]);
        self.control(face.height(32.0).padded(S, 0.0), Look::Raised, name, Intent::Try(offered))
    }
}
