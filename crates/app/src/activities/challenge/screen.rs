//! The challenge's state, and what each intent does to it.

use std::time::Duration;

use solitaire_assets::{Message, Sound, Translator, challenges, msg, sentences, tr};
use solitaire_core::coach::{self, Challenge, Par};
use solitaire_core::{Game, Kind, Setup};
use web_time::Instant;

use super::hint::GoalHint;
use super::{attempts, panel};
use crate::activities::daily_attempts::note_study;
use crate::activities::par_search::ParSearch;
use crate::activities::selection::Selection;
use crate::activities::study::Replay;
use crate::board::Board;
use crate::context::Context;
use crate::intent::{Command, Intent, Page, ScreenIntent};
use crate::question::Question;
use crate::screen::{Activity, BoardInput, Controls, Restorable, SavedGame, Screen, Transition};
use crate::session::is_near;
use crate::view::{Look, Panel, PhonePanel, Status, Tone, Ui};

/// What the player can ask of a challenge, besides jumps.
#[derive(Clone, Debug, PartialEq)]
pub enum ChallengeIntent {
    /// Takes a jump back.
    Undo,
    /// Takes back all but so many jumps.
    GoBack(usize),
    /// Begins another attempt.
    Restart,
    /// Puts another attempt on the board, with no question.
    Replace(Box<Game>),
    /// Shows the peg to move, and then its jump.
    Hint,
    /// Plays out a line that makes par.
    ParLine,
    /// Goes on to the next challenge.
    Next,
}

impl ScreenIntent for ChallengeIntent {}

/// The activity of reaching a goal in few sweeps.
pub struct ChallengeScreen {
    /// It becomes practice with the first help.
    game: Game,
    /// The attempt that it was asked to open. The first update puts it on the board, asking first if jumps would be
    /// lost.
    next_try: Option<Game>,
    selection: Selection,
    hint: GoalHint,
    search: ParSearch,
    wants_par_line: bool,
    /// Whether the end has yet to sound.
    is_ending: bool,
}

impl ChallengeScreen {
    /// The challenge of `setup`, as it was left.
    pub(crate) fn new(setup: Setup, cx: &Context) -> Self {
        Self::on(attempts::load(setup, cx).unwrap_or_else(|| fresh_attempt(setup, cx)))
    }

    /// The challenge of `game`, going on from there. A game that nobody has touched does not replace one that was left.
    pub(crate) fn going_on_from(game: Game, cx: &Context) -> Self {
        match attempts::load(game.setup(), cx) {
            Some(left) => Self { next_try: (!game.is_untouched()).then_some(game), ..Self::on(left) },
            None => Self::on(game),
        }
    }

    fn on(game: Game) -> Self {
        Self {
            game,
            next_try: None,
            selection: Selection::default(),
            hint: GoalHint::default(),
            search: ParSearch::default(),
            wants_par_line: false,
            is_ending: false,
        }
    }

    /// The attempt on the board.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The hint in words, once one has been asked for and found.
    pub fn hint(&self, words: &Translator) -> Option<String> {
        self.hint.sentence(words, &self.game, self.par())
    }

    /// The stars that the attempt has earned.
    pub fn stars(&self) -> u8 {
        self.par().map_or(self.game.is_won().into(), |par| par.stars(&self.game))
    }

    /// What is to be done or, at the end, how it went.
    pub fn sentence(&self) -> Message {
        if self.game.is_won() {
            self.result()
        } else if self.game.is_over() {
            msg!("challenge-missed")
        } else if self.is_unreachable() {
            msg!("par-unreachable")
        } else {
            self.task()
        }
    }

    pub(super) fn task(&self) -> Message {
        msg!("challenge-task", pegs = self.game.setup().goal().map_or(0, |goal| goal.pegs().len()))
    }

    pub(super) fn challenge(&self) -> Option<Challenge> {
        Challenge::of(self.game.setup())
    }

    pub(super) fn next_challenge(&self) -> Option<Challenge> {
        Challenge::new(self.challenge()?.id() + 1)
    }

    /// The par as a figure, or what stands in for it.
    pub(super) fn par_text(&self, words: &Translator) -> String {
        match (self.par(), self.search.progress(), attempts::stated_par(&self.game)) {
            (Some(par), ..) => tr!(words, "par-value", par = par.sweeps, exact = challenges::exactness(par)),
            (None, Some(_), Some(stated)) => stated.to_string(),
            (None, Some(_), None) => "…".to_owned(),
            (None, None, _) => "—".to_owned(),
        }
    }

    fn par(&self) -> Option<Par> {
        self.search.par(self.game.setup())
    }

    fn is_unreachable(&self) -> bool {
        self.search.route(self.game.setup()).is_some_and(|route| route.reachable == Some(false))
    }

    fn result(&self) -> Message {
        let sweeps = self.game.sweeps();
        match self.par() {
            _ if self.game.is_practice() => msg!("challenge-helped"),
            Some(par) if sweeps > par.sweeps => msg!("challenge-over-par", over = sweeps - par.sweeps),
            Some(par) if par.exact => msg!("challenge-made-par"),
            Some(_) => msg!("challenge-matched"),
            None => msg!("outcome-goal"),
        }
    }

    /// Puts `game` on the board, after asking if that would lose jumps.
    fn begin(&mut self, game: Game, cx: &mut Context) -> Transition {
        let loses_jumps = self.game.is_under_way() && !game.moves().starts_with(self.game.moves());
        let replace = ChallengeIntent::Replace(Box::new(game));
        if loses_jumps { Question::discard(replace, cx) } else { self.apply(replace, cx) }
    }

    /// Changes the attempt otherwise than by a jump, and keeps it.
    fn change(&mut self, cx: &mut Context, change: impl FnOnce(&mut Game)) {
        change(&mut self.game);
        self.selection.clear();
        self.hint = GoalHint::default();
        self.wants_par_line = false;
        attempts::keep(&self.game, cx);
    }

    fn note_help(&mut self, cx: &mut Context) {
        note_study(&self.game, cx);
        self.game.make_practice();
        self.selection.clear();
        attempts::keep(&self.game, cx);
    }

    /// The replay of the shortest line, once the search for it has ended.
    fn open_par_line(&mut self, cx: &mut Context) -> Transition {
        let setup = self.game.setup();
        self.wants_par_line = false;
        let Some(route) = self.search.route(setup).filter(|route| route.reachable == Some(true)) else {
            cx.say(msg!("why-no-par-line"), Tone::Warning);
            return Transition::Stay;
        };
        let replay = Replay::of_line(fresh_attempt(setup, cx), &route.line, cx).playing(cx);
        // A won attempt has had its stars.
        if !self.game.is_won() {
            self.note_help(cx);
        }
        Transition::open(replay)
    }

    /// Whether the way from its start to its goal would be help in the peg game in progress, while that counts.
    fn would_help_live_game(&self, cx: &Context) -> bool {
        is_near(self.game.setup().start(), cx.session.game_of(Kind::Peg))
    }

    /// How far the work that the player waits for has got.
    fn progress(&self) -> Option<f32> {
        self.hint.progress().or(self.wants_par_line.then(|| self.search.progress().unwrap_or_default()))
    }
}

fn fresh_attempt(setup: Setup, cx: &Context) -> Game {
    Game::new(setup, cx.session.settings().player.clone())
}

impl Controls for ChallengeScreen {
    type Intent = ChallengeIntent;

    fn apply(&mut self, intent: ChallengeIntent, cx: &mut Context) -> Transition {
        match intent {
            ChallengeIntent::Undo => self.change(cx, |game| _ = game.undo()),
            ChallengeIntent::GoBack(jumps) => {
                self.change(cx, |game| while game.moves().len() > jumps && game.undo().is_ok() {});
            }
            ChallengeIntent::Restart => return self.begin(fresh_attempt(self.game.setup(), cx), cx),
            ChallengeIntent::Replace(next) => self.change(cx, |game| *game = *next),
            ChallengeIntent::Hint if is_near(self.game.position(), cx.session.game_of(Kind::Peg)) => {
                return Question::practice(Kind::Peg, intent, cx);
            }
            ChallengeIntent::Hint => {
                self.note_help(cx);
                self.hint.ask(&self.game, cx);
            }
            ChallengeIntent::ParLine if self.would_help_live_game(cx) => {
                return Question::practice(Kind::Peg, intent, cx);
            }
            ChallengeIntent::ParLine => self.wants_par_line = true,
            ChallengeIntent::Next => {
                if let Some(next) = self.next_challenge() {
                    return Transition::Replace(Box::new(Self::new(next.setup(), cx)));
                }
            }
        }
        Transition::Stay
    }

    fn disabled_reason(&self, intent: &ChallengeIntent, _: &Context) -> Option<Message> {
        match intent {
            ChallengeIntent::Undo => self.game.check_undo().err().map(sentences::undo_refusal),
            ChallengeIntent::Hint if self.game.is_over() => Some(msg!("refusal-game-over")),
            ChallengeIntent::Next if self.next_challenge().is_none() => Some(msg!("why-last-challenge")),
            _ => None,
        }
    }

    /// The end's buttons take the places of others.
    fn is_guarded(&self, _: &ChallengeIntent, _: &Context) -> bool {
        self.game.is_won()
    }
}

impl Screen for ChallengeScreen {
    fn title(&self, cx: &Context) -> String {
        cx.words.text(&challenges::title(self.game.setup()))
    }

    fn intent_for(&self, command: Command, _: &Context) -> Option<Intent> {
        let intent = match command {
            Command::Undo => ChallengeIntent::Undo,
            Command::Restart | Command::TryAgain => ChallengeIntent::Restart,
            Command::Hint => ChallengeIntent::Hint,
            Command::Enter if self.game.is_won() && self.next_challenge().is_some() => ChallengeIntent::Next,
            Command::Enter if self.game.is_over() => ChallengeIntent::Restart,
            _ => return None,
        };
        Some(intent.into())
    }

    fn cancel(&mut self) -> bool {
        if std::mem::take(&mut self.wants_par_line) {
            self.search = ParSearch::default();
            return true;
        }
        self.hint.cancel() || self.selection.clear()
    }

    fn update(&mut self, cx: &mut Context) -> Transition {
        if let Some(game) = self.next_try.take() {
            return self.begin(game, cx);
        }
        if self.is_ending && cx.has_been_still_for(Duration::ZERO) {
            self.is_ending = false;
            if self.game.is_won() {
                cx.celebrate();
            } else if self.game.is_over() {
                cx.sounds.push(Sound::End);
            }
        }
        self.hint.update(&self.game, cx);
        if self.wants_par_line || self.challenge().is_none() && !self.would_help_live_game(cx) {
            self.search.update(self.game.setup(), cx);
        }
        if self.wants_par_line && self.search.progress().is_none() { self.open_par_line(cx) } else { Transition::Stay }
    }

    fn resume(&mut self, cx: &Context) {
        // A replay may have led to another attempt at it.
        if let Some(kept) = attempts::load(self.game.setup(), cx).filter(|kept| !kept.is_same_play(&self.game)) {
            *self = Self { search: std::mem::take(&mut self.search), ..Self::on(kept) };
        }
    }

    fn is_waiting(&self, _: &Context) -> bool {
        self.is_ending || self.progress().is_some()
    }

    fn next_update(&self, cx: &Context) -> Option<Instant> {
        self.progress().map(|_| cx.next_progress_update())
    }
}

impl Activity for ChallengeScreen {
    fn board<'a>(&'a self, _: &'a Context) -> Board<'a> {
        let mut board = self.selection.board(&self.game, None);
        board.marks.extend(self.hint.mark(&self.selection));
        board
    }

    fn take_board_input(&mut self, input: BoardInput, cx: &mut Context) -> Transition {
        let Some(jump) = self.selection.handle_input(input, &self.game, cx) else { return Transition::Stay };
        if self.game.play(jump, cx.now.date).is_err() {
            return Transition::Stay;
        }
        self.hint.follow(jump);
        self.selection.keep_chain(jump.to(), &self.game);
        self.is_ending = self.game.is_over();
        attempts::keep(&self.game, cx);
        if self.game.is_won() {
            cx.session.change_progress(|progress| coach::note_challenge(progress, &self.game));
            cx.ignore_input_briefly();
        }
        Transition::Stay
    }

    fn game_to_share(&self, _: &Context) -> Result<Game, Message> {
        Ok(attempts::with_par(self.game.setup(), self.par()))
    }

    fn header_entry(&self, _: &Context) -> Option<Intent> {
        Some(Intent::Open(Page::Learn))
    }

    fn status(&self, ui: &Ui, _: &Context) -> Status {
        let words = ui.words;
        if let Some(share) = self.progress() {
            return Status { progress: Some(share), ..Status::plain(tr!(words, "status-hinting")) };
        }
        if let Some(hint) = self.hint(words) {
            let go_back = |jumps| ui.button(msg!("go-back"), Look::Raised, ChallengeIntent::GoBack(jumps));
            return Status { button: self.hint.last_reachable().map(go_back), ..Status::new(hint, Tone::Teaching) };
        }
        // A window has the task in its panel.
        let is_playing = !self.game.is_over() && !self.is_unreachable();
        let usual = if is_playing && !ui.layout.is_compact { msg!("status-peg") } else { self.sentence() };
        let sentence = self.selection.prompt(&self.game).unwrap_or(usual);
        Status::new(words.text(&sentence), if self.game.is_won() { Tone::Success } else { Tone::Plain })
    }

    fn panel(&self, ui: &Ui, cx: &Context) -> Panel {
        panel::panel(self, ui, cx)
    }

    fn phone_panel(&self, ui: &Ui, cx: &Context) -> PhonePanel {
        panel::phone_panel(self, ui, cx)
    }
}

impl Restorable for ChallengeScreen {
    type Saved = SavedGame;

    fn save(&self) -> SavedGame {
        SavedGame::new(&self.game)
    }

    fn restore(saved: SavedGame, _: &Context) -> Option<Self> {
        saved.load().filter(|game| game.setup().goal().is_some()).map(Self::on)
    }
}
