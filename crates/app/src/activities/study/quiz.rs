//! Learning from one's mistakes: at each move that a review marks, the player looks for a better one.

use serde::{Deserialize, Serialize};
use solitaire_assets::{Message, coaching, msg, tr};
use solitaire_core::checkers::Analysis;
use solitaire_core::coach::Fault;
use solitaire_core::{Game, Move};

use super::analysis::{AnalysisBoard, AnalysisIntent, step_for};
use super::evaluation::{Evaluation, Evaluator};
use super::timeline::Timeline;
use crate::activities::selection::Selection;
use crate::board::{Board, Mark};
use crate::context::Context;
use crate::intent::{Command, Intent, ScreenIntent};
use crate::screen::{Activity, BoardInput, Controls, Restorable, SavedGame, Screen, Transition};
use crate::view::move_list::MoveList;
use crate::view::theme::*;
use crate::view::widgets::{paragraph, text};
use crate::view::{Element, Look, Panel, PhonePanel, Status, Tone, Ui};

/// An answer may be so many hundredths of a man worse than the best move.
const TOLERANCE: i32 = 25;

/// What the player can ask of the quiz, besides moves.
#[derive(Clone, Debug, PartialEq)]
pub enum QuizIntent {
    /// Plays the review's move.
    ShowAnswer,
    /// Goes on to the next mistake, or after the last, closes the quiz.
    Next,
    /// Steps through the moves, once the answer is on the board.
    Step(AnalysisIntent),
}

impl ScreenIntent for QuizIntent {}

/// How the current question stands.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum QuizState {
    /// It waits for a move.
    Asking,
    /// This move waits for the engine to judge it.
    Judging(Move),
    /// The player has found this better move.
    Found(Move),
    /// The player has been shown this one.
    Shown(Move),
}

#[derive(Clone, Serialize, Deserialize)]
struct Mistake {
    /// How many moves came before it.
    moves_before: usize,
    played: Move,
    better: Move,
    /// Why it was one, in checkers.
    fault: Option<Fault>,
}

/// The activity of answering the quiz.
pub struct Quiz {
    game: Game,
    /// Never empty.
    mistakes: Vec<Mistake>,
    index: usize,
    state: QuizState,
    /// The position of the mistake. Once it is answered, the player may move on from there.
    board: AnalysisBoard,
    selection: Selection,
    evaluator: Evaluator,
}

impl Quiz {
    /// `None` if the review marks none of the player's moves.
    pub(super) fn new(timeline: &Timeline, cx: &Context) -> Option<Self> {
        let review = timeline.review()?;
        let mistakes = timeline.own_faults().filter_map(|(ply, judged)| {
            let fault = review.fault(ply - 1).cloned();
            Some(Mistake { moves_before: ply - 1, played: judged.played, better: judged.better?, fault })
        });
        Self::asking(timeline.game().clone(), mistakes.collect(), 0, cx)
    }

    fn asking(game: Game, mistakes: Vec<Mistake>, index: usize, cx: &Context) -> Option<Self> {
        let board = AnalysisBoard::new(&game, mistakes.get(index)?.moves_before, &[], cx);
        Some(Self {
            game,
            mistakes,
            index,
            state: QuizState::Asking,
            board,
            selection: Selection::default(),
            evaluator: Evaluator::default(),
        })
    }

    /// How the current question stands.
    pub fn state(&self) -> QuizState {
        self.state
    }

    /// The game as it stands on the board.
    pub fn game(&self) -> &Game {
        self.board.game()
    }

    /// Such as "Mistake 2 of 5".
    pub fn count(&self) -> Message {
        msg!("quiz-count", number = self.index + 1, total = self.mistakes.len())
    }

    /// The question, or once it is answered, the answer.
    pub fn sentence(&self) -> Message {
        match self.state {
            QuizState::Asking | QuizState::Judging(_) => msg!("quiz-prompt", move = self.mistake().played),
            QuizState::Found(better) => msg!("quiz-right", move = better),
            QuizState::Shown(better) => msg!("quiz-shown", move = better),
        }
    }

    fn mistake(&self) -> &Mistake {
        &self.mistakes[self.index]
    }

    fn is_answered(&self) -> bool {
        matches!(self.state, QuizState::Found(_) | QuizState::Shown(_))
    }

    /// Whether `attempt` is better than the mistake; `None` until that is known.
    fn is_better(&self, attempt: Move) -> Option<bool> {
        let mistake = self.mistake();
        if attempt == mistake.better || attempt == mistake.played {
            return Some(attempt == mistake.better);
        }
        match &self.evaluator.evaluation {
            _ if !self.evaluator.is_sound() => None,
            Evaluation::Jumps(all) => {
                Some(all.iter().any(|rating| rating.jump == attempt && rating.keeps == Some(true)))
            }
            Evaluation::Lines(all) => {
                let is_near = |line: &Analysis| line.score >= all[0].score - TOLERANCE && line.result == all[0].result;
                Some(all.iter().any(|line| line.best == attempt && is_near(line)))
            }
            _ => None,
        }
    }

    fn count_line(&self, ui: &Ui) -> Element {
        Element::row(0.0, [text(BODY, ui.words.text(&self.count())).coloured(MUTED)])
    }

    /// Why the played move was a mistake, once the question is answered.
    fn explanation(&self, ui: &Ui) -> Option<Element> {
        let mistake = self.mistake();
        let why = coaching::why_marked(ui.words, mistake.fault.as_ref()?);
        let size = if ui.layout.is_compact { LEAST_TEXT } else { BODY };
        self.is_answered().then(|| paragraph(size, format!("{}: {why}", mistake.played)))
    }

    fn main_button(&self) -> (Message, Look, QuizIntent) {
        if !self.is_answered() {
            (msg!("quiz-show"), Look::Raised, QuizIntent::ShowAnswer)
        } else if self.index + 1 < self.mistakes.len() {
            (msg!("quiz-next"), Look::Primary, QuizIntent::Next)
        } else {
            (msg!("quiz-done"), Look::Primary, QuizIntent::Next)
        }
    }

    /// Puts the better move on the board.
    fn answer(&mut self, state: QuizState, cx: &Context) {
        self.state = state;
        self.selection.clear();
        self.evaluator.pause();
        if let QuizState::Found(better) | QuizState::Shown(better) = state {
            self.board = AnalysisBoard::new(&self.game, self.mistake().moves_before, &[better], cx);
            self.board.step_forward();
        }
    }
}

impl Controls for Quiz {
    type Intent = QuizIntent;

    fn apply(&mut self, intent: QuizIntent, cx: &mut Context) -> Transition {
        match intent {
            QuizIntent::ShowAnswer if !self.is_answered() => self.answer(QuizState::Shown(self.mistake().better), cx),
            QuizIntent::Step(step) if self.is_answered() => self.board.step(&step),
            QuizIntent::Next => match Self::asking(self.game.clone(), self.mistakes.clone(), self.index + 1, cx) {
                Some(next) => {
                    *self = next;
                    cx.focus = None;
                }
                None => return Transition::Close,
            },
            QuizIntent::ShowAnswer | QuizIntent::Step(_) => {}
        }
        Transition::Stay
    }

    fn disabled_reason(&self, intent: &QuizIntent, cx: &Context) -> Option<Message> {
        if let QuizIntent::Step(step) = intent { self.board.disabled_reason(step, cx) } else { None }
    }
}

impl Screen for Quiz {
    fn title(&self, cx: &Context) -> String {
        tr!(cx.words, "study-learn")
    }

    fn intent_for(&self, command: Command, _: &Context) -> Option<Intent> {
        let intent = match command {
            Command::Hint if !self.is_answered() => QuizIntent::ShowAnswer,
            _ if !self.is_answered() => return None,
            Command::Enter => QuizIntent::Next,
            _ => QuizIntent::Step(step_for(command)?),
        };
        Some(intent.into())
    }

    fn cancel(&mut self) -> bool {
        self.selection.clear() || self.board.cancel()
    }

    fn update(&mut self, cx: &mut Context) -> Transition {
        if self.is_answered() {
            return Transition::Stay;
        }
        self.evaluator.update(self.board.game(), false, cx);
        if let QuizState::Judging(attempt) = self.state {
            match self.is_better(attempt) {
                Some(true) => self.answer(QuizState::Found(attempt), cx),
                Some(false) => {
                    self.state = QuizState::Asking;
                    cx.refuse(msg!("quiz-wrong", move = attempt), Vec::new());
                }
                // The search has failed, and has said so. The next try starts it again.
                None if self.evaluator.is_sound() => self.state = QuizState::Asking,
                None => {}
            }
        }
        Transition::Stay
    }

    fn pause(&mut self, _: &mut Context) {
        self.evaluator.pause();
    }

    fn is_waiting(&self, _: &Context) -> bool {
        matches!(self.state, QuizState::Judging(_))
    }
}

impl Activity for Quiz {
    fn board<'a>(&'a self, cx: &'a Context) -> Board<'a> {
        if self.is_answered() {
            return self.board.board(cx);
        }
        let mut board = self.selection.board(self.board.game(), None);
        if self.selection.entry.is_none() {
            board.marks.push(Mark::CrossedOut(self.mistake().played));
        }
        board
    }

    fn take_board_input(&mut self, input: BoardInput, cx: &mut Context) -> Transition {
        if self.is_answered() {
            self.board.move_piece(input, cx);
        } else if let Some(attempt) = self.selection.handle_input(input, self.board.game(), cx) {
            if matches!(self.evaluator.evaluation, Evaluation::Unavailable) {
                self.evaluator = Evaluator::default();
            }
            self.state = QuizState::Judging(attempt);
        }
        Transition::Stay
    }

    fn game_to_share(&self, _: &Context) -> Result<Game, Message> {
        Ok(self.game.clone())
    }

    fn status(&self, ui: &Ui, _: &Context) -> Status {
        if let Some(prompt) = self.selection.prompt(self.board.game()) {
            return Status::plain(ui.words.text(&prompt));
        }
        let tone = if matches!(self.state, QuizState::Found(_)) { Tone::Success } else { Tone::Teaching };
        Status::new(ui.words.text(&self.sentence()), tone)
    }

    fn panel(&self, ui: &Ui, cx: &Context) -> Panel {
        let about = Element::column(S, [self.count_line(ui)].into_iter().chain(self.explanation(ui)));
        let (label, look, intent) = self.main_button();
        let bottom = vec![MoveList::of(self.board.game()).element(ui), ui.button(label, look, intent)];
        Panel::new(vec![ui.title_row(self.title(cx)), about], bottom)
    }

    fn phone_panel(&self, ui: &Ui, cx: &Context) -> PhonePanel {
        let (label, look, intent) = self.main_button();
        PhonePanel {
            title: ui.phone_title(self.title(cx), None),
            strip: Element::row(0.0, [self.count_line(ui).padded(S, 0.0)]),
            about: self.explanation(ui).into_iter().collect(),
            actions: vec![ui.action(label, look, intent)],
            ..PhonePanel::default()
        }
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct SavedQuiz {
    game: SavedGame,
    mistakes: Vec<Mistake>,
    index: usize,
    state: QuizState,
}

impl Restorable for Quiz {
    type Saved = SavedQuiz;

    fn save(&self) -> SavedQuiz {
        SavedQuiz {
            game: SavedGame::new(&self.game),
            mistakes: self.mistakes.clone(),
            index: self.index,
            state: self.state,
        }
    }

    fn restore(saved: SavedQuiz, cx: &Context) -> Option<Self> {
        let mut quiz = Self::asking(saved.game.load()?, saved.mistakes, saved.index, cx)?;
        quiz.answer(saved.state, cx);
        Some(quiz)
    }
}
