//! An exercise that judges each move: a step of a course, or a checkers problem.

use std::collections::VecDeque;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use solitaire_assets::sentences::{self, prose};
use solitaire_assets::{Message, Sound, Sprite, Translator, coaching, msg, tr};
use solitaire_core::coach::{self, Fault, Guide, Problem, Response};
use solitaire_core::{Game, Kind, Move, Name, Opponent, Position, Setup};
use web_time::Instant;

use super::blocks::Blocks;
use super::demonstration::Demonstration;
use super::id::ExerciseId;
use super::wording::wording;
use crate::activities::hints::Hints;
use crate::activities::selection::Selection;
use crate::board::{Board, Mark};
use crate::context::Context;
use crate::intent::{Command, Intent, Page, ScreenIntent};
use crate::screen::{Activity, BoardInput, Controls, Restorable, SavedGame, Screen, Transition};
use crate::task::{Refute, SearchHandle};
use crate::view::move_list::MoveList;
use crate::view::theme::*;
use crate::view::widgets::{button_row, caption, paragraph, progress_bar};
use crate::view::{Element, Look, Panel, PhonePanel, Status, Tone, Ui};

/// How long the board stands before the next move of a reply or a refutation.
const REPLY_PAUSE: Duration = Duration::from_millis(350);
/// How long a wrong jump stays before it is taken back.
const WRONG_PAUSE: Duration = Duration::from_millis(900);

#[derive(Clone, Debug, PartialEq)]
pub enum ExerciseIntent {
    /// Takes back a wrong move with its refutation, or where no move is wrong, the last one.
    Undo,
    Hint,
    Restart,
    /// Has the board play the step's jumps.
    Watch,
    /// Stops that, so that the player can try.
    StopWatching,
    /// Goes on to what follows a finished exercise.
    Continue,
    /// Goes so many steps on in the course.
    TurnStep(isize),
}

impl ScreenIntent for ExerciseIntent {}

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

/// The activity of doing one exercise.
pub struct Exercise {
    pub id: ExerciseId,
    pub phase: Phase,
    game: Game,
    /// How many of the game's moves are right.
    right_moves: usize,
    /// The move that it teaches here, if it knows one.
    expected: Option<Move>,
    /// The wrong move that was last played, until a right one is.
    wrong_move: Option<Move>,
    /// Why that was wrong, in a problem.
    refutation: Option<Fault>,
    refuting: Option<SearchHandle<Refute>>,
    /// What the board has yet to play by itself.
    script: VecDeque<Move>,
    /// Whether the progress has heard how this showing of a problem went.
    is_noted: bool,
    selection: Selection,
    hints: Hints,
    /// While there is one, it has the board.
    demonstration: Option<Demonstration>,
}

impl Exercise {
    /// `None` if there is no such exercise.
    pub fn new(id: ExerciseId) -> Option<Self> {
        let setup = match id.start()? {
            Position::Peg(start) => Setup::peg(start),
            Position::Checkers(start) => Setup::against(Opponent::Friend, start),
        };
        let mut game = Game::new(setup, Name::default());
        game.make_practice();
        let mut exercise = Self {
            id,
            phase: Phase::Asking,
            game,
            right_moves: 0,
            expected: None,
            wrong_move: None,
            refutation: None,
            refuting: None,
            script: VecDeque::new(),
            is_noted: false,
            selection: Selection::default(),
            hints: Hints::default(),
            demonstration: None,
        };
        exercise.ask();
        if id.step().is_some_and(|step| step.is_shown_first) {
            exercise.demonstrate();
        }
        Some(exercise)
    }

    fn demonstrate(&mut self) {
        self.forget_position();
        self.demonstration = self.id.step().map(|step| Demonstration::new(step, self.game.at(0)));
    }

    /// Waits for the player's move after those on the board.
    fn ask(&mut self) {
        self.phase = Phase::Asking;
        self.right_moves = self.game.moves().len();
        self.expected = match self.id.step() {
            _ if self.id.is_free() => None,
            Some(step) => step.right_moves(&self.game).first().copied(),
            None => self.id.problem().and_then(|problem| problem.solution().get(self.right_moves).copied()),
        };
    }

    fn play(&mut self, played: Move, cx: &mut Context) {
        let step = self.id.step();
        let follows_step = step.is_some_and(|step| step.right_moves(&self.game).contains(&played));
        if self.game.play(played, cx.now.date).is_err() {
            return;
        }
        self.forget_position();
        self.wrong_move = None;
        self.refutation = None;
        match self.id.problem().map(|problem| problem.respond(self.right_moves, played)) {
            Some(Response::Reply(reply)) => {
                self.phase = Phase::Replying;
                self.script.push_back(reply);
            }
            Some(Response::Solved) => self.finish(cx),
            None if follows_step && step.is_some_and(|step| step.is_done(&self.game)) => self.finish(cx),
            None if follows_step => {
                self.ask();
                self.selection.keep_chain(played.to(), &self.game);
            }
            _ => self.refute(played, cx),
        }
    }

    fn refute(&mut self, played: Move, cx: &mut Context) {
        self.phase = Phase::Refuting;
        self.wrong_move = Some(played);
        if let Some(problem) = self.id.problem() {
            self.refuting = Some(cx.host.start(Refute { problem: problem.id(), ply: self.right_moves, played }));
        } else if self.game.kind() == Kind::Checkers {
            self.script.extend(self.game.legal_moves().into_iter().find(|reply| reply.is_jump()));
        }
        self.note_attempt(false, cx);
    }

    /// It counts at once, though the player may leave before the last move has landed.
    fn finish(&mut self, cx: &mut Context) {
        self.phase = Phase::Finishing;
        self.note_attempt(true, cx);
        let now = cx.now.date;
        if let Some(step) = self.id.step() {
            cx.session.change_progress(|progress| progress.finish_step(step.id));
        } else if let ExerciseId::DailyProblem(day) = self.id {
            cx.session.change_progress(|progress| progress.note_daily(Kind::Checkers, day, now));
        }
    }

    /// Only the first word on a showing of a problem counts.
    fn note_attempt(&mut self, is_clean: bool, cx: &mut Context) {
        if !self.is_noted
            && let Some(problem) = self.id.problem()
        {
            self.is_noted = true;
            cx.session.change_progress(|progress| coach::note_attempt(progress, &problem, is_clean));
        }
    }

    fn take_back_wrong_moves(&mut self) {
        while self.game.moves().len() > self.right_moves && self.game.undo().is_ok() {}
        self.phase = Phase::Asking;
        self.script.clear();
        self.refuting = None;
        self.forget_position();
    }

    fn forget_position(&mut self) {
        self.selection.clear();
        self.hints = Hints::default();
    }

    fn turn_to(&mut self, id: ExerciseId) {
        if let Some(exercise) = Self::new(id) {
            *self = exercise;
        }
    }

    /// How long the board must stand still before it goes on by itself, if it is going to.
    fn pause_before_next_step(&self) -> Option<Duration> {
        match self.phase {
            Phase::Refuting if self.game.kind() == Kind::Peg => Some(WRONG_PAUSE),
            Phase::Replying | Phase::Refuting => Some(REPLY_PAUSE),
            Phase::Finishing => Some(Duration::ZERO),
            Phase::Asking | Phase::Refuted | Phase::Done => None,
        }
    }

    /// Plays the next move of the script, and ends the phase after the last.
    fn go_on(&mut self, cx: &mut Context) {
        if let Some(next) = self.script.pop_front() {
            self.game.play(next, cx.now.date).ok();
            cx.still_since = None;
        }
        match self.phase {
            _ if !self.script.is_empty() => {}
            Phase::Replying => self.ask(),
            Phase::Refuting if self.game.kind() == Kind::Peg => {
                self.take_back_wrong_moves();
                cx.sounds.push(Sound::Refusal);
            }
            Phase::Refuting => self.phase = Phase::Refuted,
            _ => {
                self.phase = Phase::Done;
                if self.id.neighbour(1).is_some() { cx.sounds.push(Sound::Crown) } else { cx.celebrate() }
            }
        }
    }

    fn guide(&self) -> Option<Guide> {
        self.id.step().map(|step| step.guide)
    }

    /// The block that is being cleared, where the step outlines it.
    fn blocks(&self) -> Option<Blocks> {
        if self.phase == Phase::Done { None } else { Blocks::of(self.id.step()?, self.right_moves) }
    }

    /// The move that the step shows as an arrow.
    fn arrow(&self) -> Option<Move> {
        if self.guide() == Some(Guide::Arrows) && self.phase == Phase::Asking { self.expected } else { None }
    }

    fn why_wrong(&self, words: &Translator, wrong: Move) -> String {
        let verdict = match self.game.kind() {
            Kind::Peg if self.id.step().is_some_and(|step| step.block(0).is_none()) => {
                tr!(words, "wrong-stranded", move = wrong)
            }
            Kind::Peg if self.guide() == Some(Guide::Memory) => tr!(words, "wrong-plan", move = wrong),
            Kind::Peg => tr!(words, "wrong-jump", move = wrong),
            Kind::Checkers => tr!(words, "wrong-move", move = wrong),
        };
        prose(verdict, self.refutation.as_ref().map(|fault| coaching::why_marked(words, fault)))
    }

    fn praise(&self) -> Message {
        let Some(step) = self.id.step() else {
            return msg!("problem-solved", count = self.id.problem().map_or(0, |problem| problem.gain()));
        };
        let has_cleared_block = Blocks::of(step, 0).is_some() && (step.plan().is_empty() || !self.game.is_won());
        wording(step)
            .praise
            .unwrap_or_else(|| if has_cleared_block { msg!("step-cleared") } else { msg!("step-solved") })
    }

    fn prompt(&self) -> Message {
        if self.game.is_over() {
            return msg!("step-blocked");
        }
        if self.selection.is_picked()
            && let Some(prompt) = self.selection.prompt(&self.game)
        {
            return prompt;
        }
        if let Some(arrow) = self.arrow() {
            return msg!("step-follow", from = arrow.from(), to = arrow.to());
        }
        match self.blocks() {
            Some(blocks) => blocks.prompt(),
            None if self.game.kind() == Kind::Peg => msg!("status-peg"),
            None => msg!("status-your-move"),
        }
    }

    /// Where it stands in its course or among the grades, and what it asks.
    fn place_and_task(&self) -> Option<[Message; 2]> {
        if let ExerciseId::Step(course, index) = self.id {
            let place = msg!("step-count", number = index + 1, total = course.steps().len());
            return Some([place, wording(self.id.step()?).task]);
        }
        let problem = self.id.problem()?;
        let place = msg!("problem-grade", grade = problem.grade(), grades = Problem::GRADES);
        Some([place, msg!("problem-task", moves = problem.solution().len().div_ceil(2))])
    }

    fn main_button(&self) -> (Message, Look, ExerciseIntent) {
        match self.phase {
            _ if self.demonstration.is_some() => (msg!("step-my-turn"), Look::Primary, ExerciseIntent::StopWatching),
            Phase::Done if self.id.step().is_some() => (msg!("step-next"), Look::Primary, ExerciseIntent::Continue),
            Phase::Done => (msg!("problem-next"), Look::Primary, ExerciseIntent::Continue),
            Phase::Refuted => (msg!("retry"), Look::Primary, ExerciseIntent::Undo),
            _ if self.id.is_free() => (msg!("undo"), Look::Raised, ExerciseIntent::Undo),
            _ => (msg!("hint"), Look::Raised, ExerciseIntent::Hint),
        }
    }

    fn has_demonstration(&self) -> bool {
        self.id.step().is_some_and(Demonstration::is_offered)
    }

    /// A step's place comes with a bar, and with the ways to the steps before and after it.
    fn place_and_task_lines(&self, ui: &Ui, cx: &Context) -> [Element; 2] {
        let [place, task] = self.place_and_task().map(|both| both.map(|it| ui.words.text(&it))).unwrap_or_default();
        let task = paragraph(if ui.layout.is_compact { LEAST_TEXT } else { BODY }, task);
        let ExerciseId::Step(course, index) = self.id else { return [Element::row(0.0, [caption(place)]), task] };
        let bar = progress_bar((index + 1) as f32 / course.steps().len() as f32, self.title(cx));
        let parts = [
            Element::column(XS, [caption(place), bar]).grow(),
            ui.icon_button(Sprite::IconPrevious, msg!("step-previous"), Look::Raised, ExerciseIntent::TurnStep(-1)),
            ui.icon_button(Sprite::IconNext, msg!("step-skip"), Look::Raised, ExerciseIntent::TurnStep(1)),
        ];
        [Element::row(XS, parts), task]
    }
}

impl Controls for Exercise {
    type Intent = ExerciseIntent;

    fn apply(&mut self, intent: ExerciseIntent, cx: &mut Context) -> Transition {
        self.demonstration = None;
        match intent {
            ExerciseIntent::Watch if self.has_demonstration() => self.demonstrate(),
            ExerciseIntent::Watch | ExerciseIntent::StopWatching => {}
            ExerciseIntent::Undo if matches!(self.phase, Phase::Refuting | Phase::Refuted) => {
                self.take_back_wrong_moves()
            }
            ExerciseIntent::Undo if self.id.is_free() => {
                self.game.undo().ok();
                self.forget_position();
                self.ask();
            }
            ExerciseIntent::Undo => {}
            ExerciseIntent::Hint => {
                if self.phase == Phase::Refuted {
                    self.take_back_wrong_moves();
                }
                if self.phase == Phase::Asking
                    && let Some(expected) = self.expected
                {
                    self.hints.point_at(expected);
                    self.selection.clear();
                    self.note_attempt(false, cx);
                }
            }
            ExerciseIntent::Restart => {
                // It is still the same showing of a problem, whose answer may have been seen.
                let is_noted = self.is_noted;
                self.turn_to(self.id);
                self.is_noted = is_noted;
                self.demonstration = None;
            }
            ExerciseIntent::Continue => {
                let next = match self.id.neighbour(1) {
                    Some(step) => step,
                    None if self.id.step().is_some() => return Transition::Close,
                    None => ExerciseId::Problem(coach::next_problem(cx.session.progress()).id()),
                };
                self.turn_to(next);
                cx.focus = None;
            }
            ExerciseIntent::TurnStep(by) => self.turn_to(self.id.neighbour(by).unwrap_or(self.id)),
        }
        Transition::Stay
    }

    fn disabled_reason(&self, intent: &ExerciseIntent, _: &Context) -> Option<Message> {
        match (intent, self.phase) {
            (ExerciseIntent::Undo, _) => self.game.check_undo().err().map(sentences::undo_refusal),
            // Nothing is to take the place of the praise.
            (ExerciseIntent::Hint, Phase::Finishing | Phase::Done) => None,
            (ExerciseIntent::Hint, _) if self.id.is_free() => Some(msg!("why-no-help")),
            (ExerciseIntent::Hint, Phase::Replying | Phase::Refuting) => Some(msg!("why-machines-turn")),
            (&ExerciseIntent::TurnStep(by), _) if self.id.neighbour(by).is_none() => {
                Some(if by < 0 { msg!("why-first-step") } else { msg!("why-last-step") })
            }
            _ => None,
        }
    }
}

impl Screen for Exercise {
    fn title(&self, cx: &Context) -> String {
        let words = &cx.words;
        match self.id {
            ExerciseId::Step(..) => self.id.step().map(|step| words.text(&wording(step).title)).unwrap_or_default(),
            ExerciseId::Problem(id) => tr!(words, "problem-title", number = id),
            ExerciseId::DailyProblem(day) => tr!(words, "daily-checkers-of", day = words.day(day)),
        }
    }

    fn intent_for(&self, command: Command, _: &Context) -> Option<Intent> {
        let intent = match (command, self.phase) {
            (Command::Enter | Command::Space, _) if self.demonstration.is_some() => ExerciseIntent::StopWatching,
            (Command::Undo, _) | (Command::Enter | Command::Space, Phase::Refuted) => ExerciseIntent::Undo,
            (Command::Hint, _) => ExerciseIntent::Hint,
            (Command::Restart, _) => ExerciseIntent::Restart,
            (Command::Enter, Phase::Done) => ExerciseIntent::Continue,
            _ => return None,
        };
        Some(intent.into())
    }

    fn cancel(&mut self) -> bool {
        self.selection.clear()
    }

    fn update(&mut self, cx: &mut Context) -> Transition {
        self.demonstration.take_if(|demonstration| !demonstration.update(cx));
        match SearchHandle::finish(&mut self.refuting) {
            Some(Ok(fault)) => {
                // The punishment begins with the wrong move, which is on the board already.
                self.script = fault.iter().flat_map(|fault| &fault.punishment).skip(1).copied().collect();
                self.refutation = fault;
            }
            Some(Err(failure)) => cx.report(failure),
            None => {}
        }
        if self.refuting.is_none() && self.pause_before_next_step().is_some_and(|pause| cx.has_been_still_for(pause)) {
            self.go_on(cx);
        }
        Transition::Stay
    }

    fn pause(&mut self, _: &mut Context) {
        if let Some(demonstration) = &mut self.demonstration {
            demonstration.pause();
        }
    }

    fn is_waiting(&self, _: &Context) -> bool {
        self.pause_before_next_step().is_some()
    }

    fn next_update(&self, cx: &Context) -> Option<Instant> {
        let own = self.pause_before_next_step().and_then(|pause| cx.end_of_pause(pause));
        own.or(self.demonstration.as_ref().and_then(Demonstration::next_update))
    }
}

impl Activity for Exercise {
    fn board<'a>(&'a self, _: &'a Context) -> Board<'a> {
        if let Some(demonstration) = &self.demonstration {
            return demonstration.board();
        }
        let is_asking = self.phase == Phase::Asking;
        let mut board = if is_asking {
            self.selection.board(&self.game, None)
        } else {
            Board { marks: vec![Mark::LastMove], ..Board::of(&self.game) }
        };
        if is_asking && self.hints.shown().is_none() && !self.selection.is_picked() {
            board.marks.extend(self.wrong_move.map(Mark::CrossedOut));
        }
        if let Some(blocks) = self.blocks() {
            board.marks.retain(|&mark| mark != Mark::LastMove);
            board.marks.extend(blocks.marks(&self.game));
        }
        board.marks.extend(self.arrow().map(Mark::Arrow));
        board.marks.extend(self.hints.mark(&self.selection));
        board
    }

    fn take_board_input(&mut self, input: BoardInput, cx: &mut Context) -> Transition {
        // A touch ends a demonstration. It also counts as input if it was made on the player's own position.
        if self.demonstration.take().is_some_and(|shown| shown.game().moves() != self.game.moves()) {
            return Transition::Stay;
        }
        if self.phase == Phase::Refuted {
            self.take_back_wrong_moves();
        } else if self.phase == Phase::Asking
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
        let words = ui.words;
        if let Some(demonstration) = &self.demonstration {
            return Status::new(words.text(&demonstration.sentence()), Tone::Teaching);
        }
        if let Some(hint) = self.hints.sentence(words, &self.game) {
            return Status::new(hint, Tone::Teaching);
        }
        match (self.phase, self.wrong_move) {
            (_, Some(wrong)) if self.selection.entry.is_none() => {
                Status::new(self.why_wrong(words, wrong), Tone::Warning)
            }
            (Phase::Finishing | Phase::Done, _) => Status::new(words.text(&self.praise()), Tone::Success),
            (Phase::Replying, _) => Status::new(tr!(words, "problem-right"), Tone::Success),
            _ => Status::plain(words.text(&self.prompt())),
        }
    }

    fn panel(&self, ui: &Ui, cx: &Context) -> Panel {
        let (label, look, intent) = self.main_button();
        let buttons =
            [ui.button(label, look, intent), ui.button(msg!("restart"), Look::Raised, ExerciseIntent::Restart)];
        let [place, task] = self.place_and_task_lines(ui, cx);
        let top = vec![ui.title_row(self.title(cx)), place, task];
        let watch =
            self.has_demonstration().then(|| ui.button(msg!("step-watch"), Look::Raised, ExerciseIntent::Watch));
        let shown = self.demonstration.as_ref().map_or(&self.game, Demonstration::game);
        let buttons = Element::column(S, watch.into_iter().chain([button_row(buttons)]));
        Panel::new(top, vec![MoveList::of(shown).element(ui), buttons])
    }

    fn phone_panel(&self, ui: &Ui, cx: &Context) -> PhonePanel {
        let (label, look, intent) = self.main_button();
        let [place, task] = self.place_and_task_lines(ui, cx);
        let restart = ui.action(msg!("restart"), Look::Raised, ExerciseIntent::Restart);
        let watch =
            self.has_demonstration().then(|| ui.action(msg!("step-watch"), Look::Raised, ExerciseIntent::Watch));
        PhonePanel {
            title: ui.phone_title(self.title(cx), None),
            strip: Element::row(0.0, [Element::default().width(S), place.grow()]),
            about: vec![task],
            actions: [restart].into_iter().chain(watch).chain([ui.action(label, look, intent)]).collect(),
            ..PhonePanel::default()
        }
    }
}

#[derive(Serialize, Deserialize)]
pub struct SavedExercise {
    id: String,
    /// The right moves so far, with Black's reply to the last.
    game: SavedGame,
    is_done: bool,
    is_noted: bool,
    #[serde(default)]
    is_watching: bool,
}

impl Restorable for Exercise {
    type Saved = SavedExercise;

    fn save(&self) -> SavedExercise {
        let mut game = self.game.clone();
        match self.phase {
            Phase::Refuting | Phase::Refuted => game = game.at(self.right_moves),
            Phase::Replying => {
                for &reply in &self.script {
                    game.play(reply, game.started().unwrap_or_default()).ok();
                }
            }
            Phase::Asking | Phase::Finishing | Phase::Done => {}
        }
        let is_done = matches!(self.phase, Phase::Finishing | Phase::Done);
        SavedExercise {
            id: self.id.stored_name(),
            game: SavedGame::new(&game),
            is_done,
            is_noted: self.is_noted,
            is_watching: self.demonstration.is_some(),
        }
    }

    fn restore(saved: SavedExercise, _: &Context) -> Option<Self> {
        let mut exercise = Self::new(ExerciseId::from_stored_name(&saved.id)?)?;
        exercise.is_noted = saved.is_noted;
        // An exercise that has been set anew since then begins again.
        if let Some(game) = saved.game.load().filter(|game| game.setup() == exercise.game.setup()) {
            exercise.game = game;
            exercise.ask();
            if saved.is_done {
                exercise.phase = Phase::Done;
            }
        }
        exercise.demonstration = None;
        if saved.is_watching {
            exercise.demonstrate();
        }
        Some(exercise)
    }
}
