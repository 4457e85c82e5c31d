//! The analysis board: a copy of a game in which either side moves, with the best moves shown.

use serde::{Deserialize, Serialize};
use solitaire_assets::sentences::{self, prose};
use solitaire_assets::{Message, Sprite, Translator, coaching, msg, tr};
use solitaire_core::checkers::{Analysis, Side};
use solitaire_core::coach::{Fault, Rating};
use solitaire_core::{Game, Move, Timestamp};

use super::evaluation::{Evaluation, Evaluator};
use crate::activities::hints::describe_ratings;
use crate::activities::selection::{Selection, turn, turn_prompt};
use crate::board::{Board, Mark};
use crate::context::Context;
use crate::intent::{Command, Intent, ScreenIntent};
use crate::screen::{Activity, BoardInput, Controls, Restorable, SavedGame, Screen, Transition};
use crate::session::is_at_or_ahead;
use crate::view::move_list::MoveList;
use crate::view::theme::*;
use crate::view::widgets::{button_row, caption, clipped, even_row, paragraph, text};
use crate::view::{Element, Flow, Justify, Look, Panel, PhonePanel, Status, Tone, Ui};

/// What the player can ask of the analysis board, besides moves.
#[derive(Clone, Debug, PartialEq)]
pub enum AnalysisIntent {
    /// Takes every move back.
    First,
    /// Takes a move back.
    Previous,
    /// Plays the next move of the line.
    Next,
    /// Plays the line to its end.
    Last,
}

impl ScreenIntent for AnalysisIntent {}

/// The activity of trying moves.
pub struct AnalysisBoard {
    /// Practice between two people, so that it has unlimited undo and redo.
    game: Game,
    selection: Selection,
    evaluator: Evaluator,
    /// The marked move whose line it shows, and why the review has marked it.
    mistake: Option<(Move, Fault)>,
}

impl AnalysisBoard {
    /// A copy of `game` after so many `moves`, with `line` waiting to be stepped through.
    pub(crate) fn new(game: &Game, moves: usize, line: &[Move], cx: &Context) -> Self {
        Self::on(game.analysis_board(moves, line, cx.now.date))
    }

    fn on(game: Game) -> Self {
        Self { game, selection: Selection::default(), evaluator: Evaluator::default(), mistake: None }
    }

    /// Keeps the reason for a review's mark on the screen.
    pub(super) fn explaining(self, played: Move, fault: Fault) -> Self {
        Self { mistake: Some((played, fault)), ..self }
    }

    /// The game as it stands on the board.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// What is known of its position.
    pub fn evaluation(&self) -> &Evaluation {
        &self.evaluator.evaluation
    }

    pub(super) fn step_forward(&mut self, cx: &Context) {
        self.step(&AnalysisIntent::Next, cx.now.date);
    }

    pub(super) fn step(&mut self, intent: &AnalysisIntent, now: Timestamp) {
        match intent {
            AnalysisIntent::First => while self.game.undo().is_ok() {},
            AnalysisIntent::Previous => _ = self.game.undo(),
            AnalysisIntent::Next => _ = self.game.redo(now),
            AnalysisIntent::Last => while self.game.redo(now).is_ok() {},
        }
        self.forget_position();
    }

    pub(super) fn move_piece(&mut self, input: BoardInput, cx: &mut Context) {
        if let Some(played) = self.selection.handle_input(input, &self.game, cx)
            && self.game.play(played, cx.now.date).is_ok()
        {
            self.forget_position();
        }
    }

    fn forget_position(&mut self) {
        self.selection.clear();
        self.evaluator = Evaluator::default();
    }

    /// The move that stepping forward would play.
    fn next_move(&self) -> Option<Move> {
        let mut ahead = self.game.clone();
        ahead.redo(Timestamp::default()).ok()?;
        ahead.moves().last().copied()
    }

    fn ratings(&self) -> Option<&[Rating]> {
        if let Evaluation::Jumps(ratings) = self.evaluation() { Some(ratings) } else { None }
    }

    fn prompt(&self, words: &Translator) -> String {
        if let Some(ratings) = self.ratings().and_then(|ratings| describe_ratings(words, ratings, &self.selection)) {
            return ratings;
        }
        let whose_turn =
            || turn(&self.game).map_or_else(|| msg!("status-peg"), |side| turn_prompt(&self.game, side, ""));
        words.text(&self.selection.prompt(&self.game).unwrap_or_else(whose_turn))
    }

    fn reason(&self, words: &Translator) -> Option<Element> {
        let (played, fault) = self.mistake.as_ref()?;
        Some(paragraph(CAPTION, format!("{played}: {}", coaching::why_marked(words, fault))))
    }

    fn steps(&self, ui: &Ui) -> [Element; 2] {
        [
            ui.icon_button(Sprite::IconPrevious, msg!("study-undo"), Look::Raised, AnalysisIntent::Previous),
            ui.icon_button(Sprite::IconNext, msg!("study-redo"), Look::Raised, AnalysisIntent::Next),
        ]
    }

    /// The best moves, the best first.
    fn offers(&self, words: &Translator) -> Vec<Offer> {
        match self.evaluation() {
            Evaluation::Lines(lines) => {
                let offer = |line: &Analysis| Offer {
                    first: line.best,
                    sequel: line.variation.iter().skip(1).take(2).map(Move::to_string).collect::<Vec<_>>().join(" "),
                    worth: coaching::worth_of_line(words, line, turn(&self.game).unwrap_or(Side::Red)),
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

    fn best_moves(&self, ui: &Ui) -> Element {
        let words = ui.words;
        let heading = match self.evaluation() {
            Evaluation::Unavailable | Evaluation::Withheld => return Element::default(),
            Evaluation::Pending => tr!(words, "study-waiting"),
            Evaluation::Lines(lines) => tr!(words, "study-depth", depth = lines.first().map_or(0, |line| line.depth)),
            Evaluation::Jumps(_) => tr!(words, "study-jumps"),
        };
        Element::column(XS, [caption(heading)].into_iter().chain(self.offers(words).iter().map(|offer| offer.row(ui))))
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

/// The step that a key stands for.
pub(super) fn step_for(command: Command) -> Option<AnalysisIntent> {
    match command {
        Command::First => Some(AnalysisIntent::First),
        Command::Previous | Command::Undo => Some(AnalysisIntent::Previous),
        Command::Next | Command::Redo | Command::Enter | Command::Space => Some(AnalysisIntent::Next),
        Command::Last => Some(AnalysisIntent::Last),
        _ => None,
    }
}

impl Controls for AnalysisBoard {
    type Intent = AnalysisIntent;

    fn apply(&mut self, intent: AnalysisIntent, cx: &mut Context) -> Transition {
        self.step(&intent, cx.now.date);
        Transition::Stay
    }

    fn disabled_reason(&self, intent: &AnalysisIntent, _: &Context) -> Option<Message> {
        let check = match intent {
            AnalysisIntent::First | AnalysisIntent::Previous => self.game.check_undo(),
            AnalysisIntent::Next | AnalysisIntent::Last => self.game.check_redo(),
        };
        check.err().map(sentences::undo_refusal)
    }
}

impl Screen for AnalysisBoard {
    fn title(&self, cx: &Context) -> String {
        tr!(cx.words, "study-title")
    }

    fn intent_for(&self, command: Command, _: &Context) -> Option<Intent> {
        step_for(command).map(Intent::from)
    }

    fn cancel(&mut self) -> bool {
        self.selection.clear()
    }

    fn update(&mut self, cx: &mut Context) -> Transition {
        // Another game's moves can be steered to the position of the one that counts.
        if is_at_or_ahead(self.game.position(), cx.session.game_of(self.game.kind())) {
            self.evaluator = Evaluator::default();
            self.evaluator.evaluation = Evaluation::Withheld;
        }
        self.evaluator.update(&self.game, !cx.options.frontend.is_text(), cx);
        Transition::Stay
    }

    fn pause(&mut self, _: &mut Context) {
        self.evaluator.pause();
    }

    fn is_waiting(&self, _: &Context) -> bool {
        !self.evaluator.is_sound()
    }
}

impl Activity for AnalysisBoard {
    fn board<'a>(&'a self, _: &'a Context) -> Board<'a> {
        let mut board = self.selection.board(&self.game, self.ratings());
        if self.selection.entry.is_none() {
            // The status line names the line's next move, so that is the one to point at.
            let best = if let Evaluation::Lines(lines) = self.evaluation() { lines.first() } else { None };
            board.marks.extend(self.next_move().or(best.map(|line| line.best)).map(Mark::Arrow));
        }
        board
    }

    fn take_board_input(&mut self, input: BoardInput, cx: &mut Context) -> Transition {
        self.move_piece(input, cx);
        Transition::Stay
    }

    fn game_to_share(&self, _: &Context) -> Result<Game, Message> {
        Ok(self.game.clone())
    }

    fn status(&self, ui: &Ui, _: &Context) -> Status {
        let words = ui.words;
        if let Some(outcome) = sentences::outcome(words, &self.game) {
            return Status::plain(format!("{} · {}", outcome.headline, outcome.reason));
        }
        if self.selection.entry.is_some() {
            return Status::plain(self.prompt(words));
        }
        if matches!(self.evaluation(), Evaluation::Withheld) {
            return Status::new(tr!(words, "status-still-counts"), Tone::Warning);
        }
        Status::plain(match self.next_move() {
            Some(next) => tr!(words, "study-step", move = next),
            None => prose(self.prompt(words), [tr!(words, "study-prompt")]),
        })
    }

    fn panel(&self, ui: &Ui, cx: &Context) -> Panel {
        let top = [ui.title_row(self.title(cx))].into_iter().chain(self.reason(ui.words)).chain([self.best_moves(ui)]);
        Panel::new(top.collect(), vec![MoveList::of(&self.game).element(ui), button_row(self.steps(ui))])
    }

    fn phone_panel(&self, ui: &Ui, cx: &Context) -> PhonePanel {
        PhonePanel {
            title: ui.phone_title(self.title(cx), None),
            strip: Element::flowing(
                Flow::Grid(3),
                XS,
                self.offers(ui.words).iter().take(3).map(|offer| offer.tile(ui)),
            ),
            about: self.reason(ui.words).into_iter().collect(),
            moves: Some(MoveList::of(&self.game).element(ui)),
            actions: self.steps(ui).map(|step| even_row([step])).into(),
            sheet: vec![self.best_moves(ui)],
        }
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct SavedAnalysis {
    game: SavedGame,
    mistake: Option<(Move, Fault)>,
}

impl Restorable for AnalysisBoard {
    type Saved = SavedAnalysis;

    fn save(&self) -> SavedAnalysis {
        SavedAnalysis { game: SavedGame::new(&self.game), mistake: self.mistake.clone() }
    }

    fn restore(saved: SavedAnalysis, _: &Context) -> Option<Self> {
        Some(Self { mistake: saved.mistake, ..Self::on(saved.game.load()?) })
    }
}
