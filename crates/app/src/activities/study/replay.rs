//! The replay of a game, and the review that it can show.

use std::cmp::Reverse;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use solitaire_assets::{Message, msg};
use solitaire_core::coach::{Fault, Review};
use solitaire_core::peg::Solution;
use solitaire_core::{Game, Move};
use web_time::Instant;

use super::analysis::AnalysisBoard;
use super::quiz::Quiz;
use super::replay_view;
use super::timeline::{ReplayIntent, Timeline};
use crate::activities::daily_attempts::note_study;
use crate::board::{Board, Mark};
use crate::context::Context;
use crate::intent::{Command, Intent};
use crate::question::Question;
use crate::screen::{Activity, BoardInput, Controls, Restorable, SavedGame, Screen, Transition, WayBack};
use crate::session::{counts, gives_away};
use crate::task::{ReviewGame, ReviewProgress, SearchHandle};
use crate::view::{Panel, PhonePanel, Status, Ui};

const AUTOPLAY_STEP: Duration = Duration::from_millis(850);

/// The activity of looking through a game.
pub struct Replay {
    timeline: Timeline,
    /// Whether it was opened from the game in progress, and is of that game.
    is_of_live_game: bool,
    /// Where the timeline goes once its review has come, if one is wanted.
    wanted_review: Option<AfterReview>,
    reviewing: Option<SearchHandle<ReviewGame>>,
    /// How much of the review its finished steps have done, from 0 to 1.
    reviewed_share: f32,
    /// When the next move plays, while it plays by itself.
    next_step: Option<Instant>,
}

#[derive(Clone, Copy)]
enum AfterReview {
    GoToWorstMove,
    GoTo(usize),
}

impl Replay {
    /// A game at its start.
    pub(crate) fn new(game: Game) -> Self {
        Self {
            timeline: Timeline::new(game),
            is_of_live_game: false,
            wanted_review: None,
            reviewing: None,
            reviewed_share: 0.0,
            next_step: None,
        }
    }

    /// The game in progress, after so many moves.
    pub(crate) fn of_live_game(game: Game, ply: usize) -> Self {
        let mut replay = Self { is_of_live_game: true, ..Self::new(game) };
        replay.timeline.go_to(ply);
        replay
    }

    /// An ended game, whose review begins at once.
    pub(crate) fn reviewing(game: Game) -> Self {
        let mut replay = Self { wanted_review: Some(AfterReview::GoToWorstMove), ..Self::new(game) };
        replay.timeline.go_to(Timeline::END);
        replay
    }

    /// A peg game where it stands, with the solution's jumps to come.
    pub(crate) fn of_solution(game: Game, solution: &Solution, cx: &Context) -> Self {
        Self::of_line(game, &solution.line, cx)
    }

    /// The same with any line.
    pub(crate) fn of_line(mut game: Game, line: &[Move], cx: &Context) -> Self {
        let played = game.moves().len();
        for &jump in line {
            game.play(jump, cx.now.date).ok();
        }
        let mut replay = Self::new(game);
        replay.timeline.solution_from = Some(played);
        replay.timeline.go_to(played);
        replay
    }

    /// The same replay, playing by itself.
    pub(crate) fn playing(self, cx: &Context) -> Self {
        Self { next_step: Some(cx.now.instant + AUTOPLAY_STEP), ..self }
    }

    /// The game, with its review once it has one.
    pub fn timeline(&self) -> &Timeline {
        &self.timeline
    }

    fn review_progress(&self) -> Option<f32> {
        self.wanted_review?;
        Some(self.reviewing.as_ref().map_or(0.0, SearchHandle::progress).max(self.reviewed_share))
    }

    /// Whether judging this game would be help in the game in progress, while that still counts.
    fn is_help(&self, cx: &Context) -> bool {
        let live = cx.session.game_of(self.timeline.game.kind());
        if self.is_of_live_game && live.is_same_play(&self.timeline.game) {
            return counts(live) && !live.is_over();
        }
        gives_away(&self.timeline.game, live)
    }

    /// The analysis board on the position that is shown, with `line` to step through.
    fn analysis(&self, line: &[Move], cx: &Context) -> AnalysisBoard {
        AnalysisBoard::open(&self.timeline.game, self.timeline.shown().moves().len(), line, cx)
    }

    fn analysis_of_game(&self, cx: &mut Context) -> AnalysisBoard {
        note_study(&self.timeline.game, cx);
        self.analysis(&self.timeline.game.moves()[self.timeline.shown().moves().len()..], cx)
    }

    /// Opens a line of the review, with its first move played.
    fn show_line(&self, line_of: fn(&Fault) -> &[Move], cx: &Context) -> Transition {
        let (Some(marked), Some(fault)) = (self.timeline.marked_move(), self.timeline.fault()) else {
            return Transition::Stay;
        };
        let mut analysis = self.analysis(line_of(fault), cx).explaining(marked.played, fault.clone());
        analysis.step_forward();
        Transition::open(analysis)
    }

    /// Takes in a step of the review, and asks for the next.
    fn continue_review(&mut self, then: AfterReview, cx: &mut Context) {
        match SearchHandle::finish(&mut self.reviewing) {
            Some(Ok(ReviewProgress::UnderWay { share, marks })) => {
                note_study(&self.timeline.game, cx);
                self.reviewed_share = share;
                self.timeline.marks = marks;
            }
            Some(Ok(ReviewProgress::Done(review))) => {
                note_study(&self.timeline.game, cx);
                self.take_review(review, then);
            }
            Some(Err(failure)) => {
                self.cancel();
                cx.report(failure);
            }
            None => {}
        }
        if self.wanted_review.is_some() && self.reviewing.is_none() {
            self.reviewing = Some(cx.host.start(ReviewGame(self.timeline.game.clone())));
        }
    }

    fn take_review(&mut self, review: Review, then: AfterReview) {
        self.wanted_review = None;
        let marks = review.moves.iter().enumerate().filter_map(|(index, judged)| Some((index, judged.mark?)));
        self.timeline.marks = marks.collect();
        self.timeline.review = Some(review);
        self.next_step = None;
        let worst = self.timeline.own_faults().min_by_key(|(_, judged)| Reverse(judged.mark));
        let ply = match (then, worst) {
            (AfterReview::GoTo(ply), _) | (AfterReview::GoToWorstMove, Some((ply, _))) => ply,
            (AfterReview::GoToWorstMove, None) => self.timeline.ply(),
        };
        self.timeline.go_to(ply);
    }

    fn go_to(&mut self, ply: usize) {
        self.next_step = None;
        self.timeline.go_to(ply);
    }
}

impl Controls for Replay {
    type Intent = ReplayIntent;

    fn apply(&mut self, intent: ReplayIntent, cx: &mut Context) -> Transition {
        let timeline = &self.timeline;
        match intent {
            ReplayIntent::Review | ReplayIntent::Analyse if self.is_help(cx) => {
                return Question::practice(timeline.game.kind(), intent, cx);
            }
            ReplayIntent::First => self.go_to(0),
            ReplayIntent::Previous => self.go_to(timeline.ply().saturating_sub(1)),
            ReplayIntent::Next => self.go_to(timeline.ply() + 1),
            ReplayIntent::Last => self.go_to(Timeline::END),
            ReplayIntent::GoTo(ply) => self.go_to(ply),
            ReplayIntent::PlayOrPause if self.next_step.is_some() => self.next_step = None,
            ReplayIntent::PlayOrPause => {
                if timeline.is_at_end() {
                    self.go_to(0);
                }
                self.next_step = Some(cx.now.instant + AUTOPLAY_STEP / 4);
            }
            ReplayIntent::Review if timeline.review.is_some() => {}
            ReplayIntent::Review => self.wanted_review = Some(AfterReview::GoToWorstMove),
            ReplayIntent::Analyse => return Transition::open(self.analysis_of_game(cx)),
            ReplayIntent::BetterLine => return self.show_line(|fault| &fault.line, cx),
            ReplayIntent::Punishment => return self.show_line(|fault| &fault.punishment, cx),
            ReplayIntent::Quiz => return Quiz::new(timeline, cx).map_or(Transition::Stay, Transition::open),
            ReplayIntent::TryAgain => {
                let mut game = timeline.game.practice_from(timeline.shown().moves().len());
                game.set_player(cx.session.settings().player.clone());
                return Transition::Play(Box::new(game), WayBack::KeepBelow);
            }
        }
        Transition::Stay
    }

    fn disabled_reason(&self, intent: &ReplayIntent, _: &Context) -> Option<Message> {
        let timeline = &self.timeline;
        Some(match intent {
            ReplayIntent::Review if self.wanted_review.is_some() => msg!("status-reviewing"),
            ReplayIntent::PlayOrPause if timeline.game.moves().is_empty() => msg!("why-not-begun"),
            ReplayIntent::Review if timeline.game.moves().is_empty() && !self.is_of_live_game => msg!("why-not-begun"),
            ReplayIntent::BetterLine | ReplayIntent::Punishment if timeline.fault().is_none() => msg!("why-not-marked"),
            ReplayIntent::Quiz if timeline.game.setup().goal().is_some() => msg!("why-no-goal-quiz"),
            ReplayIntent::TryAgain if timeline.shown().is_over() => msg!("why-nothing-to-try"),
            ReplayIntent::First | ReplayIntent::Previous if timeline.ply() == 0 => msg!("why-at-start"),
            ReplayIntent::Next | ReplayIntent::Last if timeline.is_at_end() => msg!("why-at-end"),
            _ => return None,
        })
    }
}

impl Screen for Replay {
    fn title(&self, cx: &Context) -> String {
        replay_view::title(&cx.words, &self.timeline)
    }

    fn intent_for(&self, command: Command, _: &Context) -> Option<Intent> {
        let intent = match command {
            Command::First => ReplayIntent::First,
            Command::Previous => ReplayIntent::Previous,
            Command::Next => ReplayIntent::Next,
            Command::Last => ReplayIntent::Last,
            Command::Enter | Command::Space => ReplayIntent::PlayOrPause,
            Command::Review => ReplayIntent::Review,
            Command::TryAgain => ReplayIntent::TryAgain,
            _ => return None,
        };
        Some(intent.into())
    }

    fn cancel(&mut self) -> bool {
        let was_reviewing = self.wanted_review.take().is_some();
        if was_reviewing {
            self.reviewing = None;
            self.reviewed_share = 0.0;
            self.timeline.marks.clear();
        }
        was_reviewing
    }

    fn update(&mut self, cx: &mut Context) -> Transition {
        if let Some(then) = self.wanted_review {
            self.continue_review(then, cx);
        }
        if self.next_step.is_some_and(|due| cx.now.instant >= due) {
            self.timeline.go_to(self.timeline.ply() + 1);
            self.next_step = (!self.timeline.is_at_end()).then_some(cx.now.instant + AUTOPLAY_STEP);
        }
        Transition::Stay
    }

    fn pause(&mut self, _: &mut Context) {
        self.next_step = None;
    }

    fn is_waiting(&self, _: &Context) -> bool {
        self.wanted_review.is_some()
    }

    fn next_update(&self, cx: &Context) -> Option<Instant> {
        if self.wanted_review.is_some() { Some(cx.next_progress_update()) } else { self.next_step }
    }
}

impl Activity for Replay {
    fn board<'a>(&'a self, _: &'a Context) -> Board<'a> {
        let timeline = &self.timeline;
        let mut board = Board::of(timeline.shown());
        match timeline.marked_move() {
            Some(marked) => {
                board.marks.extend(timeline.fault().map(|fault| Mark::Cause(fault.cells)));
                board.marks.push(Mark::CrossedOut(marked.played));
                board.marks.extend(marked.better.map(Mark::Arrow));
            }
            None => board.marks.push(Mark::LastMove),
        }
        if timeline.solution_from.is_some_and(|from| from <= timeline.ply()) {
            board.marks.extend(timeline.game.moves().get(timeline.ply()).copied().map(Mark::Arrow));
        }
        board
    }

    /// Moving a piece opens the analysis board.
    fn take_board_input(&mut self, input: BoardInput, cx: &mut Context) -> Transition {
        let BoardInput::Choose(cell) = input else { return Transition::Stay };
        if !self.timeline.shown().position().occupied().contains(cell) {
            return Transition::Stay;
        }
        if self.is_help(cx) {
            return Question::practice(self.timeline.game.kind(), Intent::Cell(cell), cx);
        }
        let mut analysis = self.analysis_of_game(cx);
        analysis.move_piece(input, cx);
        Transition::open(analysis)
    }

    fn scrub(&mut self, share: f32) {
        self.go_to((share * self.timeline.game.moves().len() as f32).round() as usize);
    }

    fn changes_by_itself(&self) -> bool {
        self.wanted_review.is_some() || self.next_step.is_some()
    }

    fn why_not_shared(&self, _: &Context) -> Option<Message> {
        None
    }

    fn game_to_share(&self, _: &Context) -> Result<Game, Message> {
        Ok(self.timeline.game.clone())
    }

    fn status(&self, ui: &Ui, _: &Context) -> Status {
        match self.review_progress() {
            Some(share) => Status { progress: Some(share), ..Status::plain(ui.words.text(&msg!("status-reviewing"))) },
            None => replay_view::status(ui.words, &self.timeline),
        }
    }

    fn panel(&self, ui: &Ui, _: &Context) -> Panel {
        replay_view::panel(ui, &self.timeline, self.next_step.is_some())
    }

    fn phone_panel(&self, ui: &Ui, _: &Context) -> PhonePanel {
        replay_view::phone_panel(ui, &self.timeline, self.next_step.is_some())
    }
}

/// The review is not stored, since the same game always gets the same one.
#[derive(Serialize, Deserialize)]
pub(crate) struct SavedReplay {
    game: SavedGame,
    /// One past the last move if the final board is shown.
    ply: usize,
    is_reviewed: bool,
    is_of_live_game: bool,
    solution_from: Option<usize>,
}

impl Restorable for Replay {
    type Saved = SavedReplay;

    fn save(&self) -> SavedReplay {
        let timeline = &self.timeline;
        let ply = match self.wanted_review {
            Some(AfterReview::GoTo(ply)) => ply,
            _ if timeline.is_at_end() => timeline.ply() + 1,
            _ => timeline.ply(),
        };
        SavedReplay {
            game: SavedGame::new(&timeline.game),
            ply,
            is_reviewed: timeline.review.is_some() || self.wanted_review.is_some(),
            is_of_live_game: self.is_of_live_game,
            solution_from: timeline.solution_from,
        }
    }

    fn restore(saved: SavedReplay, _: &Context) -> Option<Self> {
        let mut replay = Self::new(saved.game.load()?);
        replay.is_of_live_game = saved.is_of_live_game;
        replay.wanted_review = saved.is_reviewed.then_some(AfterReview::GoTo(saved.ply));
        replay.timeline.solution_from = saved.solution_from;
        replay.timeline.go_to(saved.ply);
        Some(replay)
    }
}
