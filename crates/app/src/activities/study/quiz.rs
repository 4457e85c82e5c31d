//! Learning from one's mistakes: at each move that a review marks, the player looks for a better one.

use serde::{Deserialize, Serialize};
use solitaire_assets::{Message, coaching, msg, tr};
use solitaire_core::coach::{Attempt, Fault, Merit};
use solitaire_core::{Game, Move};
use web_time::Instant;

use super::analysis::{AnalysisBoard, AnalysisIntent, step_for};
use super::rebuttal::Rebuttal;
use super::timeline::Timeline;
use crate::activities::selection::{Selection, begins_move};
use crate::board::{Board, Mark};
use crate::context::Context;
use crate::intent::{Command, Intent, ScreenIntent};
use crate::screen::{Activity, BoardInput, Controls, Restorable, SavedGame, Screen, Transition};
use crate::task::{JudgeAttempt, SearchHandle};
use crate::view::move_list::MoveList;
use crate::view::theme::*;
use crate::view::widgets::{button_row, paragraph, text};
use crate::view::{Element, Look, Panel, PhonePanel, Status, Tone, Ui};

/// What the player can ask of the quiz, besides moves.
#[derive(Clone, Debug, PartialEq)]
pub enum QuizIntent {
    /// Plays the review's move.
    ShowAnswer,
    /// Returns to the question from the refutation of a try.
    Retry,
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
    judging: Option<SearchHandle<JudgeAttempt>>,
    /// The last try, if it was not good enough. It has the board until the player tries again.
    rebuttal: Option<Rebuttal>,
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
            judging: None,
            rebuttal: None,
        })
    }

    /// How the current question stands.
    pub fn state(&self) -> QuizState {
        self.state
    }

    /// The game at the question, or once that is answered, as it stands on the board.
    pub fn game(&self) -> &Game {
        self.board.game()
    }

    /// What the last try is worth, if it was not good enough.
    pub fn rebuttal(&self) -> Option<&Rebuttal> {
        self.rebuttal.as_ref()
    }

    /// Such as "Mistake 2 of 5".
    pub fn count(&self) -> Message {
        msg!("quiz-count", number = self.index + 1, total = self.mistakes.len())
    }

    /// The question, or once it is answered, the answer.
    pub fn sentence(&self) -> Message {
        match self.state {
            QuizState::Asking => msg!("quiz-prompt", move = self.mistake().played),
            QuizState::Judging(_) => msg!("checking-move"),
            QuizState::Found(found) if found != self.mistake().better => {
                msg!("quiz-as-good", move = found, better = self.mistake().better)
            }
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

    fn take_judgement(&mut self, tried: Move, attempt: Attempt, cx: &mut Context) {
        if attempt.merit == Merit::AsGood {
            self.set_state(QuizState::Found(tried), cx);
        } else {
            self.rebuttal = Some(Rebuttal::new(self.board.game(), tried, attempt, cx));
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

    fn buttons(&self) -> impl Iterator<Item = (Message, Look, QuizIntent)> {
        let retry = self.rebuttal.is_some().then(|| (msg!("retry"), Look::Primary, QuizIntent::Retry));
        [self.main_button()].into_iter().chain(retry)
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

    /// A better move goes on the board.
    fn set_state(&mut self, state: QuizState, cx: &Context) {
        self.state = state;
        self.selection.clear();
        self.judging = None;
        self.rebuttal = None;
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
            QuizIntent::ShowAnswer if !self.is_answered() => {
                self.set_state(QuizState::Shown(self.mistake().better), cx)
            }
            QuizIntent::Step(step) if self.is_answered() => self.board.step(&step),
            QuizIntent::Retry => self.rebuttal = None,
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
            Command::Enter | Command::Space | Command::Undo if self.rebuttal.is_some() => QuizIntent::Retry,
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
        if let QuizState::Judging(attempt) = self.state {
            let Mistake { moves_before: index, better, .. } = *self.mistake();
            self.judging
                .get_or_insert_with(|| cx.host.start(JudgeAttempt { game: self.game.clone(), index, better, attempt }));
            if let Some(answer) = SearchHandle::finish(&mut self.judging) {
                self.state = QuizState::Asking;
                match answer {
                    Ok(judged) => self.take_judgement(attempt, judged, cx),
                    Err(failure) => cx.report(failure),
                }
            }
        }
        if let Some(rebuttal) = &mut self.rebuttal {
            rebuttal.update(cx);
        }
        Transition::Stay
    }

    fn next_update(&self, cx: &Context) -> Option<Instant> {
        self.rebuttal.as_ref()?.playback.next_update(cx)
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
        if let Some(rebuttal) = &self.rebuttal {
            return rebuttal.board();
        }
        let mut board = self.selection.board(self.board.game(), None);
        if let QuizState::Judging(attempt) = self.state {
            board.marks.push(Mark::Arrow(attempt));
        }
        if self.selection.entry.is_none() {
            board.marks.push(Mark::CrossedOut(self.mistake().played));
        }
        board
    }

    fn take_board_input(&mut self, input: BoardInput, cx: &mut Context) -> Transition {
        if self.rebuttal.take().is_some() && !begins_move(input, self.board.game()) {
            return Transition::Stay;
        }
        if self.is_answered() {
            self.board.move_piece(input, cx);
        } else if let Some(attempt) = self.selection.handle_input(input, self.board.game(), cx) {
            let is_known = attempt == self.mistake().better;
            self.set_state(if is_known { QuizState::Found(attempt) } else { QuizState::Judging(attempt) }, cx);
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
        if let Some(rebuttal) = &self.rebuttal {
            return Status::new(rebuttal.sentence(ui.words), rebuttal.tone());
        }
        let tone = if matches!(self.state, QuizState::Found(_)) { Tone::Success } else { Tone::Teaching };
        Status::new(ui.words.text(&self.sentence()), tone)
    }

    fn panel(&self, ui: &Ui, cx: &Context) -> Panel {
        let about = Element::column(S, [self.count_line(ui)].into_iter().chain(self.explanation(ui)));
        let shown = self.rebuttal.as_ref().map_or(self.board.game(), Rebuttal::game);
        let buttons = self.buttons().map(|(label, look, intent)| ui.button(label, look, intent));
        let bottom = vec![MoveList::of(shown).element(ui), button_row(buttons)];
        Panel::new(vec![ui.title_row(self.title(cx)), about], bottom)
    }

    fn phone_panel(&self, ui: &Ui, cx: &Context) -> PhonePanel {
        PhonePanel {
            title: ui.phone_title(self.title(cx), None),
            strip: Element::row(0.0, [self.count_line(ui).padded(S, 0.0)]),
            about: self.explanation(ui).into_iter().collect(),
            actions: self.buttons().map(|(label, look, intent)| ui.action(label, look, intent)).collect(),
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
        quiz.set_state(saved.state, cx);
        Some(quiz)
    }
}
