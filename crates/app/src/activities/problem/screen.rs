//! The activity of solving a problem.

use std::time::Duration;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use solitaire_assets::sentences::prose;
use solitaire_assets::{Message, Translator, coaching, msg, tr};
use solitaire_core::coach::{self, Fault, Judgement, Problem, Response};
use solitaire_core::{Game, Kind, Move, Name, Opponent, Setup};
use web_time::Instant;

use super::choice::ProblemChoice;
use super::view;
use crate::activities::hints::Hints;
use crate::activities::playback::Playback;
use crate::activities::selection::{Selection, begins_move};
use crate::board::{Board, Mark};
use crate::context::Context;
use crate::intent::{Command, Intent, Page, ScreenIntent};
use crate::screen::{Activity, BoardInput, Controls, Restorable, Screen, Transition};
use crate::task::{JudgeProblemMove, SearchHandle};
use crate::view::{Panel, PhonePanel, Status, Tone, Ui};

/// What the player can ask of a problem, besides moves.
#[derive(Clone, Debug, PartialEq)]
pub enum ProblemIntent {
    /// Takes back a wrong move, with its refutation.
    Retry,
    /// Points at the piece to move, and the second time at its move.
    Hint,
    /// Goes back to the start.
    Restart,
    /// Turns to another problem.
    Choose(ProblemChoice),
}

impl ScreenIntent for ProblemIntent {}

/// How far a problem has come.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ProblemPhase {
    /// It waits for a move.
    Asking,
    /// A move that is not the solution's is on the board, and is being searched.
    Judging,
    /// Black answers a right move.
    Replying,
    /// Black refutes a wrong one.
    Refuting,
    /// The refutation has been shown, and the player may try again.
    Refuted,
    /// The last move is in the air.
    Finishing,
    /// It is solved.
    Done,
}

/// The activity of solving one problem.
pub struct ProblemBoard {
    /// Its solution follows the player wherever they find another way to the goal.
    problem: Problem,
    /// The day whose problem it is, if it was opened as that.
    day: Option<NaiveDate>,
    phase: ProblemPhase,
    game: Game,
    /// How many of the game's moves are right.
    right_moves: usize,
    /// What was wrong with the last try, until a right move is played.
    fault: Option<Fault>,
    judging: Option<SearchHandle<JudgeProblemMove>>,
    playback: Playback,
    /// Whether this attempt at the problem has been recorded in the player's progress.
    is_noted: bool,
    selection: Selection,
    hints: Hints,
}

impl ProblemBoard {
    /// Opens the problem that is asked for, if there is one.
    pub(crate) fn open(choice: ProblemChoice, cx: &mut Context) -> Transition {
        Self::chosen(choice, cx).map_or(Transition::Stay, Transition::open)
    }

    fn chosen(choice: ProblemChoice, cx: &mut Context) -> Option<Self> {
        let day = if let ProblemChoice::Daily(day) = choice { Some(day) } else { None };
        Some(Self::new(choice.problem(cx)?, day))
    }

    fn new(problem: Problem, day: Option<NaiveDate>) -> Self {
        let mut game = Game::new(Setup::against(Opponent::Friend, problem.position()), Name::default());
        game.make_practice();
        Self {
            problem,
            day,
            phase: ProblemPhase::Asking,
            game,
            right_moves: 0,
            fault: None,
            judging: None,
            playback: Playback::default(),
            is_noted: false,
            selection: Selection::default(),
            hints: Hints::default(),
        }
    }

    /// The problem, with the solution that the player is following.
    pub fn problem(&self) -> &Problem {
        &self.problem
    }

    /// How far it has come.
    pub fn phase(&self) -> ProblemPhase {
        self.phase
    }

    /// The game as it stands on the board.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// What was wrong with the last try, if it was wrong.
    pub fn fault(&self) -> Option<&Fault> {
        self.fault.as_ref()
    }

    /// Its number, or its day.
    pub fn name(&self, words: &Translator) -> String {
        match self.day {
            Some(day) => tr!(words, "daily-checkers-of", day = words.day(day)),
            None => tr!(words, "problem-title", number = self.problem.id()),
        }
    }

    /// What there is to say now.
    pub fn sentence(&self, words: &Translator) -> (String, Tone) {
        if let Some(hint) = self.hints.sentence(words, &self.game) {
            return (hint, Tone::Teaching);
        }
        match (self.phase, &self.fault) {
            (_, Some(fault)) if self.selection.entry.is_none() => {
                let verdict = tr!(words, "wrong-move", move = fault.punishment[0]);
                (prose(verdict, [coaching::why_it_fails(words, fault)]), Tone::Warning)
            }
            (ProblemPhase::Finishing | ProblemPhase::Done, _) => {
                let goal = self.problem.goal().name();
                (tr!(words, "problem-solved", goal = goal, count = self.problem.gain()), Tone::Success)
            }
            (ProblemPhase::Replying, _) => (tr!(words, "problem-right"), Tone::Success),
            (ProblemPhase::Judging, _) => (tr!(words, "checking-move"), Tone::Plain),
            _ => {
                let prompt = self.selection.prompt(&self.game).filter(|_| self.selection.is_picked());
                (words.text(&prompt.unwrap_or(msg!("status-your-move"))), Tone::Plain)
            }
        }
    }

    fn play(&mut self, played: Move, cx: &mut Context) {
        if self.game.play(played, cx.now.date).is_err() {
            return;
        }
        self.forget_position();
        self.fault = None;
        self.respond(played, cx);
    }

    /// Goes on from the player's move, which is on the board.
    fn respond(&mut self, played: Move, cx: &mut Context) {
        match self.problem.respond(self.right_moves, played) {
            Response::Reply(reply) => {
                self.phase = ProblemPhase::Replying;
                self.playback = Playback::of([reply]);
                self.right_moves += 2;
            }
            Response::Solved => {
                self.phase = ProblemPhase::Finishing;
                self.right_moves += 1;
            }
            Response::Wrong => {
                self.phase = ProblemPhase::Judging;
                self.judging = Some(cx.host.start(JudgeProblemMove {
                    problem: self.problem.id(),
                    solution: self.problem.solution().to_vec(),
                    ply: self.right_moves,
                    played,
                }));
            }
        }
        // It counts at once, though the player may leave before the last move has landed.
        if self.is_solved() {
            self.note_attempt(true, cx);
            let now = cx.now.date;
            if let Some(day) = self.day {
                cx.session.change_progress(|progress| progress.note_daily(Kind::Checkers, day, now));
            }
        }
    }

    fn is_solved(&self) -> bool {
        self.right_moves == self.problem.solution().len()
    }

    fn take_judgement(&mut self, judgement: Judgement, cx: &mut Context) {
        match judgement {
            Judgement::Right(solution) => {
                let Some(problem) = self.problem.with_solution(solution) else { return self.take_back_wrong_moves() };
                self.problem = problem;
                self.respond(self.game.moves()[self.right_moves], cx);
            }
            Judgement::Wrong(fault) => {
                // The punishment begins with the wrong move, which is on the board already.
                self.playback = Playback::of(fault.punishment.iter().skip(1).copied());
                self.phase = ProblemPhase::Refuting;
                self.fault = Some(fault);
                self.note_attempt(false, cx);
            }
        }
    }

    /// Records the attempt, once: its first wrong move, hint or solution decides how it counts.
    fn note_attempt(&mut self, is_clean: bool, cx: &mut Context) {
        if !self.is_noted {
            self.is_noted = true;
            cx.session.change_progress(|progress| coach::note_attempt(progress, &self.problem, is_clean));
        }
    }

    fn has_wrong_move(&self) -> bool {
        matches!(self.phase, ProblemPhase::Refuting | ProblemPhase::Refuted)
    }

    fn take_back_wrong_moves(&mut self) {
        while self.game.moves().len() > self.right_moves && self.game.undo().is_ok() {}
        self.phase = ProblemPhase::Asking;
        self.playback = Playback::default();
        self.forget_position();
    }

    fn forget_position(&mut self) {
        self.selection.clear();
        self.hints = Hints::default();
    }

    fn hint(&mut self, cx: &mut Context) {
        if self.has_wrong_move() {
            self.take_back_wrong_moves();
        }
        if self.phase == ProblemPhase::Asking {
            self.hints.point_at(self.problem.solution()[self.right_moves]);
            self.selection.clear();
            self.note_attempt(false, cx);
        }
    }
}

impl Controls for ProblemBoard {
    type Intent = ProblemIntent;

    fn apply(&mut self, intent: ProblemIntent, cx: &mut Context) -> Transition {
        match intent {
            ProblemIntent::Retry if self.has_wrong_move() => self.take_back_wrong_moves(),
            ProblemIntent::Retry => {}
            ProblemIntent::Hint => self.hint(cx),
            ProblemIntent::Restart => {
                // A restart is still the same attempt, since the player may have seen the answer.
                if let Some(problem) = Problem::new(self.problem.id()) {
                    *self = Self { is_noted: self.is_noted, ..Self::new(problem, self.day) };
                }
            }
            ProblemIntent::Choose(choice) => {
                if let Some(next) = Self::chosen(choice, cx) {
                    *self = next;
                    cx.focus = None;
                }
            }
        }
        Transition::Stay
    }

    fn disabled_reason(&self, intent: &ProblemIntent, _: &Context) -> Option<Message> {
        let is_busy = matches!(self.phase, ProblemPhase::Judging | ProblemPhase::Replying | ProblemPhase::Refuting);
        (*intent == ProblemIntent::Hint && is_busy).then(|| msg!("why-machines-turn"))
    }
}

impl Screen for ProblemBoard {
    fn title(&self, cx: &Context) -> String {
        self.name(&cx.words)
    }

    fn intent_for(&self, command: Command, _: &Context) -> Option<Intent> {
        let intent = match (command, self.phase) {
            (Command::Undo, _) | (Command::Enter | Command::Space, ProblemPhase::Refuted) => ProblemIntent::Retry,
            (Command::Hint, _) => ProblemIntent::Hint,
            (Command::Restart, _) => ProblemIntent::Restart,
            (Command::Enter, ProblemPhase::Done) => ProblemIntent::Choose(ProblemChoice::Next),
            _ => return None,
        };
        Some(intent.into())
    }

    fn cancel(&mut self) -> bool {
        self.selection.clear()
    }

    fn update(&mut self, cx: &mut Context) -> Transition {
        match SearchHandle::finish(&mut self.judging) {
            Some(Ok(judgement)) => self.take_judgement(judgement, cx),
            Some(Err(failure)) => {
                self.take_back_wrong_moves();
                cx.report(failure);
            }
            None => {}
        }
        self.playback.update(&mut self.game, cx);
        match self.phase {
            _ if !self.playback.is_done() => {}
            ProblemPhase::Replying if self.is_solved() => self.phase = ProblemPhase::Finishing,
            ProblemPhase::Replying => self.phase = ProblemPhase::Asking,
            ProblemPhase::Refuting => self.phase = ProblemPhase::Refuted,
            ProblemPhase::Finishing if cx.has_been_still_for(Duration::ZERO) => {
                self.phase = ProblemPhase::Done;
                cx.celebrate();
            }
            _ => {}
        }
        Transition::Stay
    }

    fn is_waiting(&self, _: &Context) -> bool {
        !matches!(self.phase, ProblemPhase::Asking | ProblemPhase::Refuted | ProblemPhase::Done)
    }

    fn next_update(&self, cx: &Context) -> Option<Instant> {
        if self.phase == ProblemPhase::Finishing {
            cx.end_of_pause(Duration::ZERO)
        } else {
            self.playback.next_update(cx)
        }
    }
}

impl Activity for ProblemBoard {
    fn board<'a>(&'a self, _: &'a Context) -> Board<'a> {
        if self.phase != ProblemPhase::Asking {
            return Board { marks: vec![Mark::LastMove], ..Board::of(&self.game) };
        }
        let mut board = self.selection.board(&self.game, None);
        if self.hints.shown().is_none() && !self.selection.is_picked() {
            board.marks.extend(self.fault.as_ref().map(|fault| Mark::CrossedOut(fault.punishment[0])));
        }
        board.marks.extend(self.hints.mark(&self.selection));
        board
    }

    fn take_board_input(&mut self, input: BoardInput, cx: &mut Context) -> Transition {
        if self.phase == ProblemPhase::Refuted {
            self.take_back_wrong_moves();
            if !begins_move(input, &self.game) {
                return Transition::Stay;
            }
        }
        if self.phase == ProblemPhase::Asking
            && let Some(played) = self.selection.handle_input(input, &self.game, cx)
        {
            self.play(played, cx);
        }
        Transition::Stay
    }

    fn game_to_share(&self, _: &Context) -> Result<Game, Message> {
        Ok(self.game.clone())
    }

    fn header_entry(&self, _: &Context) -> Option<Intent> {
        Some(Intent::Open(Page::Learn))
    }

    fn status(&self, ui: &Ui, _: &Context) -> Status {
        let (sentence, tone) = self.sentence(ui.words);
        Status::new(sentence, tone)
    }

    fn panel(&self, ui: &Ui, cx: &Context) -> Panel {
        view::panel(ui, self, cx)
    }

    fn phone_panel(&self, ui: &Ui, cx: &Context) -> PhonePanel {
        view::phone_panel(ui, self, cx)
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct SavedProblem {
    id: u16,
    /// As `2026-12-31`.
    day: Option<String>,
    solution: Vec<Move>,
    /// How many of the solution's moves have been played, with Black's reply to the last.
    right_moves: usize,
    is_noted: bool,
}

impl Restorable for ProblemBoard {
    type Saved = SavedProblem;

    fn save(&self) -> SavedProblem {
        SavedProblem {
            id: self.problem.id(),
            day: self.day.map(|day| day.to_string()),
            solution: self.problem.solution().to_vec(),
            right_moves: self.right_moves,
            is_noted: self.is_noted,
        }
    }

    fn restore(saved: SavedProblem, cx: &Context) -> Option<Self> {
        let problem = Problem::new(saved.id)?.with_solution(saved.solution)?;
        let played = problem.solution().get(..saved.right_moves)?.to_vec();
        let mut board = Self::new(problem, saved.day.and_then(|day| day.parse().ok()));
        for played in played {
            board.game.play(played, cx.now.date).ok()?;
        }
        board.right_moves = saved.right_moves;
        board.is_noted = saved.is_noted;
        if board.is_solved() {
            board.phase = ProblemPhase::Done;
        }
        Some(board)
    }
}
