//! A day's peg puzzle. It is the same activity by any route, and its moves are kept whatever becomes of its screen.

use std::time::Duration;

use chrono::{Datelike, NaiveDate};
use solitaire_assets::sentences::{self, prose};
use solitaire_assets::{Message, Sound, msg, tr};
use solitaire_core::{Game, Kind, Stopwatch, coach};
use web_time::Instant;

use crate::activities::hints::Hints;
use crate::activities::selection::Selection;
use crate::activities::study::Replay;
use crate::board::Board;
use crate::context::Context;
use crate::intent::{Command, Intent, Page, ScreenIntent};
use crate::screen::{Activity, BoardInput, Controls, Restorable, SavedGame, Screen, Transition};
use crate::view::move_list::MoveList;
use crate::view::summary::daily_result;
use crate::view::theme::*;
use crate::view::widgets::{badge, button_row, pair, paragraph, tight_button_row};
use crate::view::{Element, Look, Panel, Status, Tone, Ui};

/// Each day has a key of its own, so that two windows do not undo each other's days.
const KEY_PREFIX: &str = "daily/";
/// The moves of so many days are kept: the one being played, and the latest others.
const MOST_KEPT: usize = 31;

#[derive(Clone, Debug, PartialEq)]
pub enum DailyIntent {
    Undo,
    /// Takes back all but so many moves.
    GoBack(usize),
    Restart,
    Hint,
    ShowSolution,
    Review,
    CopyResult,
}

impl ScreenIntent for DailyIntent {}

/// The activity of solving a day's puzzle.
pub struct DailyPuzzle {
    day: NaiveDate,
    /// It becomes practice with the first help, and stays so.
    game: Game,
    selection: Selection,
    hints: Hints,
    /// It runs while the puzzle is before the player.
    stopwatch: Option<Stopwatch>,
    /// The duration that has been kept.
    kept_duration: Duration,
    /// Whether the end has yet to sound.
    is_ending: bool,
}

impl DailyPuzzle {
    /// The puzzle of `day`, as it was left.
    pub fn new(day: NaiveDate, cx: &Context) -> Self {
        let left = cx.kept::<SavedGame>(&key_of(day)).and_then(|saved| saved.load());
        let game = left.unwrap_or_else(|| Game::new(coach::daily_puzzle(day), cx.session.settings().player.clone()));
        Self {
            day,
            kept_duration: game.duration(),
            game,
            selection: Selection::default(),
            hints: Hints::default(),
            stopwatch: None,
            is_ending: false,
        }
    }

    /// The puzzle of `day`, going on from `game`. A game that nobody has touched does not replace the one that was left.
    pub fn going_on_from(day: NaiveDate, game: Game, cx: &mut Context) -> Self {
        let mut puzzle = Self::new(day, cx);
        if !game.is_untouched() {
            puzzle.change(cx, |own| *own = game);
        }
        puzzle
    }

    /// Changes the game, and keeps it.
    fn change(&mut self, cx: &mut Context, change: impl FnOnce(&mut Game)) {
        change(&mut self.game);
        self.selection.clear();
        self.hints = Hints::default();
        self.keep(cx);
    }

    fn keep(&mut self, cx: &mut Context) {
        let key = key_of(self.day);
        cx.keep(&key, &SavedGame::new(&self.game));
        let others = cx.session.kept_keys().filter(|other| other.starts_with(KEY_PREFIX) && *other != key);
        let others: Vec<String> = others.map(str::to_owned).collect();
        for earlier in others.iter().rev().skip(MOST_KEPT - 1) {
            cx.session.keep(earlier, None);
        }
        self.kept_duration = self.game.duration();
    }

    fn note_help(&mut self, cx: &mut Context) {
        self.game.make_practice();
        self.selection.clear();
        self.keep(cx);
    }

    fn count_time(&mut self, cx: &mut Context) {
        let now = cx.now.instant;
        if let Some(stopwatch) = &mut self.stopwatch {
            self.game.spend(stopwatch.lap(now));
        }
        if !cx.is_visible || !self.game.clock_runs() {
            self.stop_clock(cx);
        } else if self.stopwatch.is_none() {
            self.stopwatch = Some(Stopwatch::new(now));
        } else if self.game.duration() >= self.kept_duration + Stopwatch::SAVE_EVERY {
            self.keep(cx);
        }
    }

    fn stop_clock(&mut self, cx: &mut Context) {
        self.stopwatch = None;
        if self.game.duration() != self.kept_duration {
            self.keep(cx);
        }
    }

    fn buttons(&self, ui: &Ui) -> [Vec<Element>; 2] {
        let button = |label, intent: DailyIntent| ui.button(label, Look::Raised, intent);
        let restart = button(msg!("restart"), DailyIntent::Restart);
        let undo = button(msg!("undo"), DailyIntent::Undo);
        let review = button(msg!("review"), DailyIntent::Review);
        if self.game.is_won() {
            [vec![ui.button(msg!("copy-result"), Look::Primary, DailyIntent::CopyResult), restart], vec![review]]
        } else if self.game.is_over() {
            [vec![restart, undo, review], vec![button(msg!("copy-result"), DailyIntent::CopyResult)]]
        } else {
            [
                vec![restart, undo, button(msg!("hint"), DailyIntent::Hint)],
                vec![button(msg!("solution"), DailyIntent::ShowSolution)],
            ]
        }
    }

    fn figures(&self, ui: &Ui) -> Element {
        let words = ui.words;
        let total = self.game.setup().start().occupied().len();
        let mut lines = vec![
            pair(
                tr!(words, "stat-pieces"),
                tr!(words, "stat-pieces-value", left = self.game.pieces_left(), total = total),
            ),
            pair(tr!(words, "stat-duration"), sentences::clock_time(self.game.duration())),
        ];
        if self.game.is_practice() {
            lines.push(Element::row(0.0, [badge(tr!(words, "daily-with-help"))]));
        }
        Element::column(XS, lines)
    }
}

fn key_of(day: NaiveDate) -> String {
    format!("{KEY_PREFIX}{:04}-{:02}-{:02}", day.year(), day.month(), day.day())
}

impl Controls for DailyPuzzle {
    type Intent = DailyIntent;

    fn apply(&mut self, intent: DailyIntent, cx: &mut Context) -> Transition {
        match intent {
            DailyIntent::Undo => self.change(cx, |game| game.undo().unwrap_or_default()),
            DailyIntent::GoBack(moves) => {
                self.change(cx, |game| while game.moves().len() > moves && game.undo().is_ok() {})
            }
            DailyIntent::Restart => {
                let mut fresh = Game::new(self.game.setup(), cx.session.settings().player.clone());
                if self.game.is_practice() {
                    fresh.make_practice();
                }
                self.change(cx, |game| *game = fresh);
            }
            DailyIntent::Hint => {
                self.note_help(cx);
                self.hints.ask(&self.game, cx);
            }
            DailyIntent::ShowSolution => {
                self.note_help(cx);
                self.hints.ask_for_solution(&self.game, cx);
            }
            DailyIntent::Review => {
                // The review of a failed try shows the way, which is help with the next.
                if !self.game.is_won() {
                    self.note_help(cx);
                }
                return Transition::open(Replay::reviewing(self.game.clone()));
            }
            DailyIntent::CopyResult => cx.copy(daily_result(&cx.words, &self.game)),
        }
        Transition::Stay
    }

    fn disabled_reason(&self, intent: &DailyIntent, _: &Context) -> Option<Message> {
        let is_over = self.game.is_over();
        match intent {
            DailyIntent::Undo => self.game.check_undo().err().map(sentences::undo_refusal),
            DailyIntent::Hint | DailyIntent::ShowSolution if is_over => Some(msg!("refusal-game-over")),
            DailyIntent::Review | DailyIntent::CopyResult if !is_over => Some(msg!("why-not-ended")),
            _ => None,
        }
    }
}

impl Screen for DailyPuzzle {
    fn title(&self, cx: &Context) -> String {
        tr!(cx.words, "daily-peg-of", day = cx.words.day(self.day))
    }

    fn intent_for(&self, command: Command, _: &Context) -> Option<Intent> {
        let intent = match command {
            Command::Undo => DailyIntent::Undo,
            Command::Restart => DailyIntent::Restart,
            Command::Hint => DailyIntent::Hint,
            Command::Review => DailyIntent::Review,
            _ => return None,
        };
        Some(intent.into())
    }

    fn cancel(&mut self) -> bool {
        self.hints.cancel() || self.selection.clear()
    }

    fn update(&mut self, cx: &mut Context) -> Transition {
        self.count_time(cx);
        if self.is_ending && cx.has_been_still_for(Duration::ZERO) {
            self.is_ending = false;
            if self.game.is_won() {
                cx.celebrate();
            } else if self.game.is_over() {
                cx.sounds.push(Sound::End);
            }
        }
        match self.hints.update(&self.game, cx) {
            Some(solution) => Transition::open(Replay::of_solution(self.game.clone(), &solution, cx)),
            None => Transition::Stay,
        }
    }

    fn pause(&mut self, cx: &mut Context) {
        self.count_time(cx);
        self.stop_clock(cx);
    }

    fn is_waiting(&self, _: &Context) -> bool {
        self.is_ending || self.hints.progress().is_some()
    }

    fn next_update(&self, cx: &Context) -> Option<Instant> {
        if self.hints.progress().is_some() {
            return Some(cx.next_progress_update());
        }
        self.stopwatch.is_some().then(|| crate::session::next_second(&self.game, cx.now.instant))
    }
}

impl Activity for DailyPuzzle {
    fn board<'a>(&'a self, _: &'a Context) -> Board<'a> {
        let mut board = self.selection.board(&self.game, None);
        board.marks.extend(self.hints.mark(&self.selection));
        board
    }

    fn take_board_input(&mut self, input: BoardInput, cx: &mut Context) -> Transition {
        let Some(jump) = self.selection.take(input, &self.game, cx) else { return Transition::Stay };
        let now = cx.now.date;
        self.count_time(cx);
        self.change(cx, |game| game.play(jump, now).unwrap_or_default());
        self.selection.follow(jump.to(), &self.game);
        self.is_ending = self.game.is_over();
        if self.game.is_won() {
            let day = self.day;
            cx.session.change_progress(|progress| progress.note_daily(Kind::Peg, day, now));
        }
        if self.game.is_over() {
            cx.session.add_to_history(self.game.clone());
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
        if let Some(hint) = self.hints.status(ui, &self.game, |moves| DailyIntent::GoBack(moves).into()) {
            return hint;
        }
        match sentences::outcome(ui.words, &self.game) {
            Some(outcome) if self.game.is_won() => {
                Status::new(prose(outcome.headline, [outcome.reason]), Tone::Success)
            }
            Some(_) => Status::plain(tr!(ui.words, "step-blocked")),
            None => {
                Status::plain(ui.words.text(&self.selection.prompt(&self.game).unwrap_or_else(|| msg!("status-peg"))))
            }
        }
    }

    fn panel(&self, ui: &Ui, cx: &Context) -> Panel {
        let task = paragraph(BODY, tr!(ui.words, "daily-peg-task"));
        let [main, others] = self.buttons(ui);
        if ui.layout.is_compact {
            let buttons = tight_button_row(main.into_iter().chain([ui.close_button()]));
            let about = Element::column(2.0, [paragraph(BODY, self.title(cx)).bold(), self.figures(ui)]);
            return Panel::Phone { parts: vec![buttons, about, button_row(others), task], least_height: 156.0 };
        }
        let buttons = Element::column(S, [button_row(others), tight_button_row(main)]);
        let top = vec![ui.title_row(self.title(cx)), task, self.figures(ui)];
        Panel::card(top, vec![MoveList::of(&self.game).element(ui), buttons])
    }
}

impl Restorable for DailyPuzzle {
    /// The day.
    type Saved = String;

    fn save(&self) -> String {
        self.day.to_string()
    }

    fn restore(day: String, cx: &Context) -> Option<Self> {
        Some(Self::new(day.parse().ok()?, cx))
    }
}
