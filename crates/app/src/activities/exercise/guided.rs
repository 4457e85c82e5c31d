//! A step of a course, which judges each move.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use solitaire_assets::sentences;
use solitaire_assets::{Message, Sound, Sprite, Translator, msg, tr};
use solitaire_core::coach::Guide;
use solitaire_core::{Game, Kind, Move, Name, Opponent, Position, Setup};
use web_time::Instant;

use super::blocks::Blocks;
use super::demonstration::Demonstration;
use super::id::ExerciseId;
use super::wording::wording;
use crate::activities::hints::Hints;
use crate::activities::playback::Playback;
use crate::activities::selection::Selection;
use crate::board::{Board, Mark};
use crate::context::Context;
use crate::intent::{Command, Intent, Page, ScreenIntent};
use crate::screen::{Activity, BoardInput, Controls, Restorable, SavedGame, Screen, Transition};
use crate::view::move_list::MoveList;
use crate::view::theme::*;
use crate::view::widgets::{button_row, caption, paragraph, progress_bar};
use crate::view::{Element, Look, Panel, PhonePanel, Status, Tone, Ui};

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
    /// A wrong move is on the board, with what follows from it.
    Refuting,
    /// The wrong move's refutation has been shown, and the player may try again.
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
    /// The capture that answers a wrong move in checkers.
    punishment: Playback,
    selection: Selection,
    hints: Hints,
    /// While there is one, it has the board.
    demonstration: Option<Demonstration>,
}

impl Exercise {
    pub fn new(id: ExerciseId) -> Self {
        let setup = match id.step().start() {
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
            punishment: Playback::default(),
            selection: Selection::default(),
            hints: Hints::default(),
            demonstration: None,
        };
        exercise.ask();
        if id.step().is_shown_first {
            exercise.demonstrate();
        }
        exercise
    }

    fn demonstrate(&mut self) {
        self.forget_position();
        self.demonstration = Some(Demonstration::new(self.id.step(), self.game.at(0)));
    }

    /// Waits for the player's move after those on the board.
    fn ask(&mut self) {
        self.phase = Phase::Asking;
        self.right_moves = self.game.moves().len();
        self.expected = if self.id.is_free() { None } else { self.id.step().right_moves(&self.game).first().copied() };
    }

    fn play(&mut self, played: Move, cx: &mut Context) {
        let step = self.id.step();
        let is_right = step.right_moves(&self.game).contains(&played);
        if self.game.play(played, cx.now.date).is_err() {
            return;
        }
        self.forget_position();
        self.wrong_move = (!is_right).then_some(played);
        if !is_right {
            self.phase = Phase::Refuting;
            if self.game.kind() == Kind::Checkers {
                self.punishment = Playback::of(self.game.legal_moves().into_iter().find(|reply| reply.is_jump()));
            }
        } else if step.is_done(&self.game) {
            // It counts at once, though the player may leave before the last move has landed.
            self.phase = Phase::Finishing;
            cx.session.change_progress(|progress| progress.finish_step(step.id));
        } else {
            self.ask();
            self.selection.keep_chain(played.to(), &self.game);
        }
    }

    fn take_back_wrong_moves(&mut self) {
        while self.game.moves().len() > self.right_moves && self.game.undo().is_ok() {}
        self.phase = Phase::Asking;
        self.punishment = Playback::default();
        self.forget_position();
    }

    fn forget_position(&mut self) {
        self.selection.clear();
        self.hints = Hints::default();
    }

    /// How long the board must stand still before it goes on by itself, if it is going to.
    fn pause_before_next_step(&self) -> Option<Duration> {
        match self.phase {
            Phase::Refuting if self.game.kind() == Kind::Peg => Some(WRONG_PAUSE),
            Phase::Refuting | Phase::Finishing => Some(Duration::ZERO),
            Phase::Asking | Phase::Refuted | Phase::Done => None,
        }
    }

    /// Ends a phase that has been seen out.
    fn go_on(&mut self, cx: &mut Context) {
        match self.phase {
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

    /// The block that is being cleared, where the step outlines it.
    fn blocks(&self) -> Option<Blocks> {
        if self.phase == Phase::Done { None } else { Blocks::of(self.id.step(), self.right_moves) }
    }

    /// The move that the step shows as an arrow.
    fn arrow(&self) -> Option<Move> {
        if self.id.step().guide == Guide::Arrows && self.phase == Phase::Asking { self.expected } else { None }
    }

    fn why_wrong(&self, words: &Translator, wrong: Move) -> String {
        match self.game.kind() {
            Kind::Peg if self.id.step().block(0).is_none() => {
                tr!(words, "wrong-stranded", move = wrong)
            }
            Kind::Peg if self.id.step().guide == Guide::Memory => tr!(words, "wrong-plan", move = wrong),
            Kind::Peg => tr!(words, "wrong-jump", move = wrong),
            Kind::Checkers => tr!(words, "wrong-move", move = wrong),
        }
    }

    fn praise(&self) -> Message {
        let step = self.id.step();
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

    fn main_button(&self) -> (Message, Look, ExerciseIntent) {
        match self.phase {
            _ if self.demonstration.is_some() => (msg!("step-my-turn"), Look::Primary, ExerciseIntent::StopWatching),
            Phase::Done => (msg!("step-next"), Look::Primary, ExerciseIntent::Continue),
            Phase::Refuted => (msg!("retry"), Look::Primary, ExerciseIntent::Undo),
            _ if self.id.is_free() => (msg!("undo"), Look::Raised, ExerciseIntent::Undo),
            _ => (msg!("hint"), Look::Raised, ExerciseIntent::Hint),
        }
    }

    fn has_demonstration(&self) -> bool {
        Demonstration::is_offered(self.id.step())
    }

    /// A step's place comes with a bar, and with the ways to the steps before and after it.
    fn place_and_task_lines(&self, ui: &Ui, cx: &Context) -> [Element; 2] {
        let (number, total) = self.id.place();
        let place = tr!(ui.words, "step-count", number = number, total = total);
        let size = if ui.layout.is_compact { LEAST_TEXT } else { BODY };
        let task = paragraph(size, ui.words.text(&wording(self.id.step()).task));
        let bar = progress_bar(number as f32 / total as f32, self.title(cx));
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
                }
            }
            ExerciseIntent::Restart => *self = Self { demonstration: None, ..Self::new(self.id) },
            ExerciseIntent::Continue => {
                let Some(next) = self.id.neighbour(1) else { return Transition::Close };
                *self = Self::new(next);
                cx.focus = None;
            }
            ExerciseIntent::TurnStep(by) => *self = Self::new(self.id.neighbour(by).unwrap_or(self.id)),
        }
        Transition::Stay
    }

    fn disabled_reason(&self, intent: &ExerciseIntent, _: &Context) -> Option<Message> {
        match (intent, self.phase) {
            (ExerciseIntent::Undo, _) => self.game.check_undo().err().map(sentences::undo_refusal),
            // Nothing is to take the place of the praise.
            (ExerciseIntent::Hint, Phase::Finishing | Phase::Done) => None,
            (ExerciseIntent::Hint, _) if self.id.is_free() => Some(msg!("why-no-help")),
            (ExerciseIntent::Hint, Phase::Refuting) => Some(msg!("why-machines-turn")),
            (&ExerciseIntent::TurnStep(by), _) if self.id.neighbour(by).is_none() => {
                Some(if by < 0 { msg!("why-first-step") } else { msg!("why-last-step") })
            }
            _ => None,
        }
    }
}

impl Screen for Exercise {
    fn title(&self, cx: &Context) -> String {
        cx.words.text(&wording(self.id.step()).title)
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
        self.punishment.update(&mut self.game, cx);
        if self.punishment.is_done() && self.pause_before_next_step().is_some_and(|pause| cx.has_been_still_for(pause))
        {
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
        own.or(self.punishment.next_update(cx)).or(self.demonstration.as_ref().and_then(Demonstration::next_update))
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
    /// The right moves so far.
    game: SavedGame,
    is_done: bool,
    is_watching: bool,
}

impl Restorable for Exercise {
    type Saved = SavedExercise;

    fn save(&self) -> SavedExercise {
        let is_wrong = matches!(self.phase, Phase::Refuting | Phase::Refuted);
        let game = if is_wrong { self.game.at(self.right_moves) } else { self.game.clone() };
        let is_done = matches!(self.phase, Phase::Finishing | Phase::Done);
        SavedExercise {
            id: self.id.step().id.to_owned(),
            game: SavedGame::new(&game),
            is_done,
            is_watching: self.demonstration.is_some(),
        }
    }

    fn restore(saved: SavedExercise, _: &Context) -> Option<Self> {
        let mut exercise = Self::new(ExerciseId::find(&saved.id)?);
        // If the step's start has changed since it was saved, the step begins again.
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
