//! Learning on the board: a step of a course, a checkers problem, or a day's puzzle. No game in progress is touched.

use std::collections::VecDeque;
use std::time::Duration;

use solitaire_assets::Sound;
use solitaire_core::coach::{self, Block, Fault, Guide, Problem, Response, Step};
use solitaire_core::{Game, Kind, Move, Name, Opponent, Position, Setup, Squares};

use super::{Dialog, Drill, Mode, Model, Remark, TaskHandle, Thinking};
use crate::task::{Answer, Task};

/// How long the board stands before the next move of a reply or a refutation.
const REPLY_PAUSE: Duration = Duration::from_millis(350);
/// How long a wrong jump stays before it is taken back.
const WRONG_PAUSE: Duration = Duration::from_millis(900);

pub struct Exercise {
    pub drill: Drill,
    pub game: Game,
    pub phase: Phase,
    /// The move that it teaches here, if it knows one.
    pub right: Option<Move>,
    /// The wrong move that was last played, until a right one is.
    pub slip: Option<Move>,
    /// Why that was wrong, in a problem.
    pub refutation: Option<Fault>,
    /// How many of the game's moves are right.
    kept: usize,
    /// What the board has yet to play by itself.
    script: VecDeque<Move>,
    search: Option<Thinking>,
    /// Whether the progress has heard how this showing of a problem went.
    is_noted: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    Asking,
    /// Black answers a right move.
    Replying,
    /// A wrong move is on the board, with what follows from it.
    Refuting,
    /// That has been seen out, and waits for another try.
    Refuted,
    /// The last move is in the air.
    Finishing,
    Done,
}

impl Drill {
    pub fn step(&self) -> Option<&'static Step> {
        if let &Self::Step(course, index) = self { course.steps().get(index) } else { None }
    }

    pub fn problem(&self) -> Option<Problem> {
        match *self {
            Self::Problem(id) => Problem::new(id),
            Self::Daily(Kind::Checkers, day) => Some(Problem::daily(day)),
            _ => None,
        }
    }

    /// The step so many after this one, if the course has it.
    pub fn beside(&self, by: isize) -> Option<Self> {
        let &Self::Step(course, index) = self else { return None };
        Some(Self::Step(course, index.checked_add_signed(by)?)).filter(|beside| beside.step().is_some())
    }

    /// Whether no move is wrong, and the player takes moves back at will.
    pub fn is_free(&self) -> bool {
        self.step().map_or(self.problem().is_none(), |step| step.guide == Guide::None)
    }

    fn start(&self) -> Option<Position> {
        match self {
            &Self::Daily(Kind::Peg, day) => Some(coach::daily_puzzle(day).start()),
            _ => self.step().map(Step::start).or(self.problem().map(|problem| Position::Checkers(problem.position()))),
        }
    }
}

impl Exercise {
    fn new(drill: Drill) -> Option<Self> {
        let setup = match drill.start()? {
            Position::Peg(start) => Setup::peg(start),
            Position::Checkers(start) => Setup::against(Opponent::Friend, start),
        };
        let mut game = Game::new(setup, Name::default());
        game.make_practice();
        let (phase, right, slip, refutation, script, search) = (Phase::Asking, None, None, None, VecDeque::new(), None);
        let mut exercise =
            Self { drill, game, phase, right, slip, refutation, kept: 0, script, search, is_noted: false };
        exercise.ask();
        Some(exercise)
    }

    /// The block that is being cleared, where the step outlines it.
    pub fn block(&self) -> Option<Block> {
        self.drill.step().filter(|step| step.guide >= Guide::Block && self.phase != Phase::Done)?.block(self.kept)
    }

    /// The blocks of the classic game's plan that are not cleared yet, each with its number.
    pub fn blocks_ahead(&self) -> impl Iterator<Item = (usize, Squares)> {
        let plan = self.drill.step().map(Step::plan).unwrap_or_default().into_iter().map(|block| block.cells);
        let current = self.block().map(|block| block.cells);
        (1..).zip(plan).skip_while(move |&(_, cells)| Some(cells) != current)
    }

    /// How long the board must stand still before it goes on by itself, if it is going to.
    pub(super) fn pause(&self) -> Option<Duration> {
        match self.phase {
            Phase::Refuting if self.game.kind() == Kind::Peg => Some(WRONG_PAUSE),
            Phase::Replying | Phase::Refuting => Some(REPLY_PAUSE),
            Phase::Finishing => Some(Duration::ZERO),
            _ => None,
        }
    }

    /// Waits for the player's move after those on the board.
    fn ask(&mut self) {
        (self.phase, self.kept) = (Phase::Asking, self.game.moves().len());
        self.right = match (self.drill.step(), self.drill.problem()) {
            _ if self.drill.is_free() => None,
            (Some(step), _) => step.right_moves(&self.game).first().copied(),
            (_, problem) => problem.and_then(|problem| problem.solution().get(self.kept).copied()),
        };
    }

    fn take_back(&mut self) {
        while self.game.moves().len() > self.kept && self.game.undo().is_ok() {}
        (self.phase, self.script, self.search) = (Phase::Asking, VecDeque::new(), None);
    }
}

impl Model {
    pub(super) fn begin_exercise(&mut self, drill: Drill) {
        self.clear_board();
        (self.mode, self.cursor) = (Exercise::new(drill).map(Box::new).map_or(Mode::Live, Mode::Exercise), None);
    }

    /// It is still the same showing of a problem, whose answer may have been seen.
    pub(super) fn restart_exercise(&mut self) {
        let Mode::Exercise(old) = std::mem::take(&mut self.mode) else { return };
        self.begin_exercise(old.drill);
        if let Mode::Exercise(new) = &mut self.mode {
            new.is_noted = old.is_noted;
        }
    }

    /// What follows the exercise: the next step or problem, or after the last, the choice of what to learn.
    pub(super) fn next_exercise(&mut self) {
        match self.mode.exercise().map(|exercise| exercise.drill.clone()) {
            Some(drill) if let Some(next) = drill.beside(1) => self.begin_exercise(next),
            Some(drill) if drill.problem().is_some() => {
                self.begin_exercise(Drill::Problem(coach::next_problem(self.session.progress()).id()))
            }
            _ => self.open(Dialog::Learn),
        }
    }

    /// The button keeps the keyboard, to be pressed again.
    pub(super) fn turn_step(&mut self, by: isize) {
        if let Some(beside) = self.mode.exercise().and_then(|exercise| exercise.drill.beside(by)) {
            let focus = self.focus.take();
            self.begin_exercise(beside);
            self.focus = focus;
        }
    }

    pub(super) fn play_in_exercise(&mut self, played: Move) {
        let Mode::Exercise(exercise) = &mut self.mode else { return };
        let (step, problem, ply) = (exercise.drill.step(), exercise.drill.problem(), exercise.kept);
        let is_right = step.is_none_or(|step| step.right_moves(&exercise.game).contains(&played));
        if exercise.game.play(played, self.timing.date).is_err() {
            return;
        }
        let is_done = step.map_or(exercise.game.is_won(), |step| step.is_done(&exercise.game));
        (exercise.slip, exercise.refutation) = (None, None);
        match problem.as_ref().map(|problem| problem.respond(ply, played)) {
            Some(Response::Reply(reply)) => (exercise.phase, exercise.script) = (Phase::Replying, [reply].into()),
            Some(Response::Solved) => self.finish_exercise(),
            None if is_right && is_done => self.finish_exercise(),
            None if is_right => exercise.ask(),
            _ => {
                (exercise.phase, exercise.slip) = (Phase::Refuting, Some(played));
                match problem {
                    Some(problem) => {
                        exercise.search = Some(self.host.think(Task::Refute { problem: problem.id(), ply, played }))
                    }
                    None if exercise.game.kind() == Kind::Checkers => {
                        exercise.script.extend(exercise.game.legal_moves().into_iter().find(|reply| reply.is_jump()))
                    }
                    None => {}
                }
                self.note_attempt(false);
            }
        }
        self.leave_position();
        if self.takes_moves() {
            self.keep_in_hand(played.to());
        }
    }

    /// Takes back a wrong move with its refutation, or where no move is wrong, the last one.
    pub(super) fn undo_in_exercise(&mut self) {
        match &mut self.mode {
            Mode::Exercise(exercise) if matches!(exercise.phase, Phase::Refuting | Phase::Refuted) => {
                exercise.take_back()
            }
            Mode::Exercise(exercise) if exercise.drill.is_free() => {
                exercise.game.undo().ok();
                exercise.ask();
            }
            _ => return,
        }
        self.leave_position();
    }

    pub(super) fn hint_in_exercise(&mut self) {
        if self.mode.exercise().is_some_and(|exercise| exercise.phase == Phase::Refuted) {
            self.undo_in_exercise();
        }
        if let Some(right) = self.mode.exercise().filter(|_| self.takes_moves()).and_then(|exercise| exercise.right) {
            self.help.point_at(right);
            self.entry = None;
            self.note_attempt(false);
        }
    }

    /// Lets the board go on by itself, once it has stood for the [pause](Exercise::pause).
    pub(super) fn attend_to_exercise(&mut self, still_for: Option<Duration>) {
        let (Mode::Exercise(exercise), None) = (&mut self.mode, &self.dialog) else { return };
        match TaskHandle::finish(&mut exercise.search) {
            Some(Ok(Answer::Refutation(fault))) => {
                exercise.script = fault.iter().flat_map(|fault| &fault.punishment).skip(1).copied().collect();
                exercise.refutation = fault;
            }
            Some(Err(failure)) => self.remark = Some(Remark::Failed(failure)),
            _ => {}
        }
        if exercise.search.is_some() || exercise.pause().zip(still_for).is_none_or(|(pause, still)| still < pause) {
            return;
        }
        if let Some(next) = exercise.script.pop_front() {
            exercise.game.play(next, self.timing.date).ok();
            self.timing.stir();
        }
        match exercise.phase {
            _ if !exercise.script.is_empty() => {}
            Phase::Replying => exercise.ask(),
            Phase::Refuting if exercise.game.kind() == Kind::Peg => {
                exercise.take_back();
                self.sounds.push(Sound::Refusal);
            }
            Phase::Refuting => exercise.phase = Phase::Refuted,
            _ => {
                exercise.phase = Phase::Done;
                if exercise.drill.beside(1).is_some() { self.sounds.push(Sound::Crown) } else { self.celebrate() }
            }
        }
    }

    /// It counts at once, though the player may leave before the last move has landed.
    fn finish_exercise(&mut self) {
        let Mode::Exercise(exercise) = &mut self.mode else { return };
        exercise.phase = Phase::Finishing;
        let drill = exercise.drill.clone();
        self.note_attempt(true);
        self.session.advance(|progress| match (&drill, drill.step()) {
            (_, Some(step)) => progress.finish_step(step.id),
            (&Drill::Daily(kind, day), _) => progress.note_daily(kind, day, self.timing.date),
            _ => {}
        });
    }

    /// Only the first word on a showing of a problem counts.
    fn note_attempt(&mut self, is_clean: bool) {
        if let Mode::Exercise(exercise) = &mut self.mode
            && let Some(problem) = exercise.drill.problem()
            && !std::mem::replace(&mut exercise.is_noted, true)
        {
            self.session.advance(|progress| coach::note_attempt(progress, &problem, is_clean));
        }
    }
}
