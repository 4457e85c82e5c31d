//! A day's peg puzzle. It is the same activity by any route, and its moves are kept whatever becomes of its screen.

use std::time::Duration;

use chrono::NaiveDate;
use solitaire_assets::sentences::{self, prose};
use solitaire_assets::{Message, Sound, msg, tr};
use solitaire_core::{Game, Kind, Stopwatch};
use web_time::Instant;

use crate::activities::daily_attempts::Attempt;
use crate::activities::hints::Hints;
use crate::activities::selection::Selection;
use crate::activities::study::Replay;
use crate::board::Board;
use crate::context::Context;
use crate::intent::{Command, Intent, Page, ScreenIntent};
use crate::question::Question;
use crate::screen::{Activity, BoardInput, Controls, Restorable, Screen, Transition};
use crate::view::move_list::MoveList;
use crate::view::summary::{brief, daily_result};
use crate::view::theme::*;
use crate::view::widgets::{badge, button_row, caption, even_row, pair, paragraph, text, tight_button_row};
use crate::view::{Element, Look, Panel, PhonePanel, Status, Tone, Ui};

#[derive(Clone, Debug, PartialEq)]
pub enum DailyIntent {
    Undo,
    /// Takes back all but so many moves.
    GoBack(usize),
    Restart,
    /// Puts another try on the board, with no question.
    Replace(Box<Game>),
    Hint,
    ShowSolution,
    Review,
    CopyResult,
}

impl ScreenIntent for DailyIntent {}

/// The activity of solving a day's puzzle.
pub struct DailyPuzzle {
    attempt: Attempt,
    /// The attempt that it was asked to open. The first update puts it on the board, asking first if jumps would be
    /// lost.
    next_try: Option<Game>,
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
        let attempt = Attempt::load(day, cx);
        Self {
            kept_duration: attempt.game.duration(),
            attempt,
            next_try: None,
            selection: Selection::default(),
            hints: Hints::default(),
            stopwatch: None,
            is_ending: false,
        }
    }

    /// The puzzle of `day`, going on from `game`. A game that nobody has touched does not replace the one that was left.
    pub fn going_on_from(day: NaiveDate, game: Game, cx: &Context) -> Self {
        Self { next_try: (!game.is_untouched()).then_some(game), ..Self::new(day, cx) }
    }

    /// Puts `game` on the board, after asking if that would lose jumps.
    fn begin(&mut self, game: Game, cx: &mut Context) -> Transition {
        let loses_jumps = self.attempt.game.is_under_way() && !game.moves().starts_with(self.attempt.game.moves());
        let replace = DailyIntent::Replace(Box::new(game));
        if loses_jumps { Question::discard(replace, cx) } else { self.apply(replace, cx) }
    }

    /// Changes the game, and keeps it.
    fn change(&mut self, cx: &mut Context, change: impl FnOnce(&mut Game)) {
        change(&mut self.attempt.game);
        self.selection.clear();
        self.hints = Hints::default();
        self.keep(cx);
    }

    fn keep(&mut self, cx: &mut Context) {
        self.attempt.keep(cx);
        self.kept_duration = self.attempt.game.duration();
    }

    fn note_help(&mut self, cx: &mut Context) {
        self.attempt.game.make_practice();
        self.selection.clear();
        self.keep(cx);
    }

    fn count_time(&mut self, cx: &mut Context) {
        let now = cx.now.instant;
        if let Some(stopwatch) = &mut self.stopwatch {
            self.attempt.game.spend(stopwatch.lap(now));
        }
        if !cx.is_visible || !self.attempt.game.clock_runs() {
            self.stop_clock(cx);
        } else if self.stopwatch.is_none() {
            self.stopwatch = Some(Stopwatch::new(now));
        } else if self.attempt.game.duration() >= self.kept_duration + Stopwatch::SAVE_EVERY {
            self.keep(cx);
        }
    }

    fn stop_clock(&mut self, cx: &mut Context) {
        self.stopwatch = None;
        if self.attempt.game.duration() != self.kept_duration {
            self.keep(cx);
        }
    }

    /// The main buttons, and the others.
    fn buttons(&self, ui: &Ui) -> [Vec<Element>; 2] {
        let make = if ui.layout.is_compact { Ui::action } else { Ui::button };
        let button = |label, intent: DailyIntent| make(ui, label, Look::Raised, intent);
        let restart = button(msg!("restart"), DailyIntent::Restart);
        let undo = button(msg!("undo"), DailyIntent::Undo);
        let review = button(msg!("review"), DailyIntent::Review);
        if self.attempt.game.is_won() {
            [vec![make(ui, msg!("copy-result"), Look::Primary, DailyIntent::CopyResult), restart], vec![review]]
        } else if self.attempt.game.is_over() {
            [vec![restart, undo, review], vec![button(msg!("copy-result"), DailyIntent::CopyResult)]]
        } else {
            let mut others = vec![button(msg!("solution"), DailyIntent::ShowSolution)];
            if self.attempt.result().is_some() {
                others.push(button(msg!("copy-result"), DailyIntent::CopyResult));
            }
            [vec![restart, undo, button(msg!("hint"), DailyIntent::Hint)], others]
        }
    }

    fn figures(&self, ui: &Ui) -> Element {
        let words = ui.words;
        let total = self.attempt.game.setup().start().occupied().len();
        let mut lines = vec![
            pair(
                tr!(words, "stat-pieces"),
                tr!(words, "stat-pieces-value", left = self.attempt.game.pieces_left(), total = total),
            ),
            pair(tr!(words, "stat-duration"), sentences::clock_time(self.attempt.game.duration())),
        ];
        if self.attempt.game.is_practice() {
            lines.push(Element::row(0.0, [badge(tr!(words, "daily-with-help"))]));
        }
        Element::column(XS, lines)
    }
}

impl Controls for DailyPuzzle {
    type Intent = DailyIntent;

    fn apply(&mut self, intent: DailyIntent, cx: &mut Context) -> Transition {
        match intent {
            DailyIntent::Undo => self.change(cx, |game| _ = game.undo()),
            DailyIntent::GoBack(moves) => {
                self.change(cx, |game| while game.moves().len() > moves && game.undo().is_ok() {})
            }
            DailyIntent::Restart => {
                let mut fresh = Game::new(self.attempt.game.setup(), cx.session.settings().player.clone());
                if self.attempt.game.is_practice() {
                    fresh.make_practice();
                }
                return self.begin(fresh, cx);
            }
            DailyIntent::Replace(next) => self.change(cx, |game| *game = *next),
            DailyIntent::Hint => {
                self.note_help(cx);
                self.hints.ask(&self.attempt.game, cx);
            }
            DailyIntent::ShowSolution => {
                self.note_help(cx);
                self.hints.ask_for_solution(&self.attempt.game, cx);
            }
            DailyIntent::Review => return Transition::open(Replay::reviewing(self.attempt.game.clone())),
            DailyIntent::CopyResult => {
                if let Some(result) = self.attempt.result() {
                    cx.copy(daily_result(&cx.words, result));
                }
            }
        }
        Transition::Stay
    }

    fn disabled_reason(&self, intent: &DailyIntent, _: &Context) -> Option<Message> {
        let is_over = self.attempt.game.is_over();
        match intent {
            DailyIntent::Undo => self.attempt.game.check_undo().err().map(sentences::undo_refusal),
            DailyIntent::Hint | DailyIntent::ShowSolution if is_over => Some(msg!("refusal-game-over")),
            DailyIntent::Review if !is_over => Some(msg!("why-not-ended")),
            DailyIntent::CopyResult if self.attempt.result().is_none() => Some(msg!("why-not-ended")),
            _ => None,
        }
    }
}

impl Screen for DailyPuzzle {
    fn title(&self, cx: &Context) -> String {
        tr!(cx.words, "daily-peg-of", day = cx.words.day(self.attempt.day))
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
        if let Some(game) = self.next_try.take() {
            return self.begin(game, cx);
        }
        self.count_time(cx);
        if self.is_ending && cx.has_been_still_for(Duration::ZERO) {
            self.is_ending = false;
            if self.attempt.game.is_won() {
                cx.celebrate();
            } else if self.attempt.game.is_over() {
                cx.sounds.push(Sound::End);
            }
        }
        match self.hints.update(&self.attempt.game, cx) {
            Some(solution) => Transition::open(Replay::of_solution(self.attempt.game.clone(), &solution, cx)),
            None => Transition::Stay,
        }
    }

    fn pause(&mut self, cx: &mut Context) {
        self.count_time(cx);
        self.stop_clock(cx);
    }

    fn resume(&mut self, cx: &Context) {
        *self = Self::new(self.attempt.day, cx);
    }

    fn is_waiting(&self, _: &Context) -> bool {
        self.is_ending || self.hints.progress().is_some()
    }

    fn next_update(&self, cx: &Context) -> Option<Instant> {
        if self.hints.progress().is_some() {
            return Some(cx.next_progress_update());
        }
        self.stopwatch.is_some().then(|| crate::session::next_second(&self.attempt.game, cx.now.instant))
    }
}

impl Activity for DailyPuzzle {
    fn board<'a>(&'a self, _: &'a Context) -> Board<'a> {
        let mut board = self.selection.board(&self.attempt.game, None);
        board.marks.extend(self.hints.mark(&self.selection));
        board
    }

    fn take_board_input(&mut self, input: BoardInput, cx: &mut Context) -> Transition {
        let Some(jump) = self.selection.handle_input(input, &self.attempt.game, cx) else { return Transition::Stay };
        let now = cx.now.date;
        self.count_time(cx);
        self.change(cx, |game| _ = game.play(jump, now));
        self.selection.keep_chain(jump.to(), &self.attempt.game);
        self.is_ending = self.attempt.game.is_over();
        if self.attempt.game.is_won() {
            let day = self.attempt.day;
            self.attempt.first_win.get_or_insert_with(|| self.attempt.game.clone());
            self.keep(cx);
            cx.session.change_progress(|progress| progress.note_daily(Kind::Peg, day, now));
        }
        if self.attempt.game.is_over() {
            cx.session.add_to_history(self.attempt.game.clone());
        }
        Transition::Stay
    }

    fn game_to_share(&self, _: &Context) -> Result<Game, Message> {
        Ok(self.attempt.game.clone())
    }

    fn header_entry(&self, _: &Context) -> Option<Intent> {
        Some(Intent::Open(Page::Learn))
    }

    fn status(&self, ui: &Ui, _: &Context) -> Status {
        if let Some(hint) = self.hints.status(ui, &self.attempt.game, |moves| DailyIntent::GoBack(moves).into()) {
            return hint;
        }
        match sentences::outcome(ui.words, &self.attempt.game) {
            Some(outcome) if self.attempt.game.is_won() => {
                Status::new(prose(outcome.headline, [outcome.reason]), Tone::Success)
            }
            Some(_) => Status::plain(tr!(ui.words, "step-blocked")),
            None => Status::plain(
                ui.words.text(&self.selection.prompt(&self.attempt.game).unwrap_or_else(|| msg!("status-peg"))),
            ),
        }
    }

    fn panel(&self, ui: &Ui, cx: &Context) -> Panel {
        let task = paragraph(BODY, tr!(ui.words, "daily-peg-task"));
        let [main, others] = self.buttons(ui);
        let buttons = Element::column(S, [button_row(others), tight_button_row(main)]);
        let top = vec![ui.title_row(self.title(cx)), task, self.figures(ui)];
        Panel::new(top, vec![MoveList::of(&self.attempt.game).element(ui), buttons])
    }

    fn phone_panel(&self, ui: &Ui, cx: &Context) -> PhonePanel {
        let game = &self.attempt.game;
        let [actions, others] = self.buttons(ui);
        let mut strip = vec![text(BODY, brief(ui.words, game)), Element::spacer()];
        if cx.session.is_saving_broken() {
            strip.push(text(CAPTION, tr!(ui.words, "standing-unsaved")).coloured(WARNING));
        } else if game.is_practice() {
            strip.push(badge(tr!(ui.words, "daily-with-help")));
        }
        PhonePanel {
            title: ui.phone_title(self.title(cx), None),
            strip: Element::row(0.0, [Element::row(S, strip).grow().padded(S, 0.0)]),
            about: vec![caption(tr!(ui.words, "daily-peg-task"))],
            moves: Some(MoveList::of(game).element(ui)),
            actions,
            sheet: vec![even_row(others)],
        }
    }
}

impl Restorable for DailyPuzzle {
    /// The day.
    type Saved = String;

    fn save(&self) -> String {
        self.attempt.day.to_string()
    }

    fn restore(day: String, cx: &Context) -> Option<Self> {
        Some(Self::new(day.parse().ok()?, cx))
    }
}
