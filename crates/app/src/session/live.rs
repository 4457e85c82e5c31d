//! The two games in progress: what changes them, and their clock.

use std::collections::BTreeMap;
use std::time::Duration;

use solitaire_core::checkers::{CaptureRule, Strength};
use solitaire_core::store::Store;
use solitaire_core::{
    Game, Kind, Level, Name, Opponent, Position, Progress, Records, Settings, Setup, Stopwatch, coach, peg,
};
use web_time::Instant;

use super::saving::Saving;

/// The score between two people.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Score {
    /// Red's wins.
    pub red: u32,
    /// Black's wins.
    pub black: u32,
    /// The draws.
    pub drawn: u32,
}

/// The game in progress of each kind, of which one is shown, with the settings, the records and the progress.
#[derive(Debug)]
pub struct Session {
    pub(super) games: [Game; 2],
    pub(super) settings: Settings,
    pub(super) records: Records,
    pub(super) progress: Progress,
    pub(super) saving: Saving,
    pub(super) now: Instant,
    stopwatch: Stopwatch,
    is_watched: bool,
    /// What the shown game's clock has counted since it was last due to be saved.
    unsaved: Duration,
    /// Each game of checkers gets the next, or they would all open alike.
    seed: u64,
    /// What the screens have asked to be kept, by key.
    kept: BTreeMap<String, String>,
}

impl Session {
    /// Opens on what was left in `store`, with the board not yet before the player. `seed` fixes the machine's choices.
    pub fn open(store: &mut Store, seed: u64, now: Instant) -> Self {
        let settings = store.settings();
        let games = Kind::ALL.map(|kind| store.resume(kind, &settings));
        let (records, progress, stopwatch) = (store.records(), store.progress(), Stopwatch::new(now));
        let (saving, unsaved) = (Saving::new(&games, &settings, &progress), Duration::ZERO);
        Self {
            games,
            settings,
            records,
            progress,
            saving,
            now,
            stopwatch,
            is_watched: false,
            unsaved,
            seed,
            kept: BTreeMap::new(),
        }
    }

    /// The game that is shown.
    pub fn game(&self) -> &Game {
        self.game_of(self.settings.game)
    }

    /// The game in progress of this kind.
    pub fn game_of(&self, kind: Kind) -> &Game {
        &self.games[kind as usize]
    }

    /// The player's choices.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The records, with any that could not be stored.
    pub fn records(&self) -> &Records {
        &self.records
    }

    /// What the player has learnt and solved, with any that could not be stored.
    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    /// Adds to the progress.
    pub fn change_progress(&mut self, change: impl FnOnce(&mut Progress)) {
        let before = self.progress.clone();
        change(&mut self.progress);
        self.saving.due.progress |= self.progress != before;
    }

    /// The strength at which the adaptive level plays its next game.
    pub fn adaptive_strength(&self) -> Strength {
        self.settings.adaptive_strength()
    }

    /// The score between the two people of `game`.
    pub fn score(&self, _game: &Game) -> Score {
        let [red, black, drawn] = self.settings.score();
        Score { red, black, drawn }
    }

    /// The seed of the machine in the present game of checkers.
    pub(crate) fn machine_seed(&self) -> u64 {
        self.seed
    }

    /// What has been [kept](Self::keep) under `key`.
    pub(crate) fn kept(&self, key: &str) -> Option<&str> {
        self.kept.get(key).map(String::as_str)
    }

    /// Keeps a text for a screen, or with `None` forgets it.
    pub(crate) fn keep(&mut self, key: &str, text: Option<String>) {
        match text {
            Some(text) => self.kept.insert(key.to_owned(), text),
            None => self.kept.remove(key),
        };
    }

    /// A fresh game from a position of the player's own, against the present opponent.
    pub(crate) fn game_from(&self, position: Position) -> Game {
        let setup = match position {
            Position::Peg(start) => Setup::peg(start),
            Position::Checkers(start) => Setup::against(
                self.opponent(),
                start.with_rule(CaptureRule::optional_if(self.settings.optional_capture)),
            ),
        };
        self.fresh_game(setup)
    }

    /// A fresh game as a text has set it up. A text that names no opponent gets the default level from the reader, and
    /// so is played against the present opponent.
    pub(crate) fn game_from_text(&self, setup: Setup) -> Game {
        match setup.start() {
            Position::Checkers(start) if setup.level() == Some(Level::default_for(Kind::Checkers)) => {
                self.fresh_game(Setup::against(self.opponent(), start))
            }
            _ => self.fresh_game(setup),
        }
    }

    /// The shown game from its start. Practice stays on.
    pub fn restarted(&self) -> Game {
        let game = self.game();
        // A level's game takes the capture rule that is now chosen.
        let mut again =
            if game.setup().has_usual_start() { self.game_after(game) } else { self.fresh_game(game.setup()) };
        if game.is_practice() {
            again.make_practice();
        }
        if !game.is_over() {
            again.set_second_player(game.second_player().cloned().unwrap_or_default());
        }
        again
    }

    /// The fresh game that follows the shown one: after a puzzle, another like it.
    pub fn next_game(&self) -> Game {
        let setup = self.game().setup();
        let (Some(seed), Position::Peg(start)) = (setup.puzzle_seed(), setup.start()) else {
            return self.game_after(self.game());
        };
        // The seed after a day's is the next day's, and one of six digits is no day's.
        let seed = if coach::is_daily(setup) { self.seed % 1_000_000 } else { seed.wrapping_add(1) };
        let another = match peg::BoardSize::of(start.board()) {
            Some(size) => coach::board_puzzle(seed, size),
            None => coach::puzzle(seed, start.pegs().len() as u8).unwrap_or(setup),
        };
        Game::new(another, self.settings.player.clone())
    }

    /// Changes the settings. A checkers board on which nobody has moved is the next game, so a new capture rule holds
    /// for it.
    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.settings.clone();
        change(&mut self.settings);
        self.saving.due.settings |= self.settings != before;
        let checkers = self.game_of(Kind::Checkers);
        if self.settings.optional_capture != before.optional_capture
            && checkers.is_untouched()
            && let (Position::Checkers(start), Some(opponent)) = (checkers.position(), checkers.setup().opponent())
        {
            let start = start.with_rule(CaptureRule::optional_if(self.settings.optional_capture));
            let mut game = Game::new(Setup::against(opponent, start), checkers.player().clone());
            game.set_second_player(checkers.second_player().cloned().unwrap_or_default());
            self.put(game);
        }
    }

    /// Turns to the game of this kind.
    pub fn show(&mut self, kind: Kind) {
        if kind != self.settings.game {
            self.save_clock();
            self.change_settings(|settings| settings.game = kind);
        }
    }

    /// Shows `game`, in the place of the one in progress of its kind. Leaving that may move the adaptive strength,
    /// which a fresh adaptive game then has.
    pub fn begin(&mut self, mut game: Game) {
        self.show(game.kind());
        let left = self.game().clone();
        self.change_settings(|settings| settings.count_result(&left));
        if let (Some(Opponent::Adaptive(_)), Position::Checkers(start)) = (game.setup().opponent(), game.position())
            && game.is_untouched()
        {
            game = self.fresh_game(Setup::against(Opponent::Adaptive(self.adaptive_strength()), start));
        }
        if game.kind() == Kind::Checkers && !left.is_untouched() {
            self.seed = self.seed.wrapping_add(1);
        }
        self.put(game);
    }

    /// Turns the game of this kind into practice, for good. At the adaptive level that is leaving it, and so a loss.
    pub fn make_practice(&mut self, kind: Kind) {
        let mut game = self.game_of(kind).clone();
        if !game.is_practice() {
            self.change_settings(|settings| settings.count_result(&game));
            game.make_practice();
            self.put(game);
        }
    }

    /// Has a game that ended outside the session, as a daily puzzle does, stored with the others.
    pub(crate) fn add_to_history(&mut self, game: Game) {
        self.saving.due.ended.push(game);
    }

    /// Renames the player in the games in progress and in those to come. An ended game keeps its name.
    pub fn rename_player(&mut self, name: Name) {
        for kind in Kind::ALL {
            if !self.game_of(kind).is_over() {
                self.rename(kind, |game| game.set_player(name.clone()));
            }
        }
        self.change_settings(|settings| settings.player = name);
    }

    /// The same for whoever has Black between two people.
    pub fn rename_friend(&mut self, name: Name) {
        if !self.game_of(Kind::Checkers).is_over() {
            self.rename(Kind::Checkers, |game| game.set_second_player(name.clone()));
        }
        self.change_settings(|settings| settings.set_friend(name));
    }

    /// Renames the player of the shown game once it has ended, and with it its record.
    pub fn rename_record(&mut self, name: Name) {
        if self.game().is_over() {
            self.rename(self.settings.game, |game| game.set_player(name));
        }
    }

    /// Lets `change` alter the shown game, as an undo does. If it fails, the game stays as it was.
    pub fn change<E>(&mut self, change: impl FnOnce(&mut Game) -> Result<(), E>) -> Result<(), E> {
        let mut game = self.game().clone();
        change(&mut game)?;
        if game.is_over() {
            self.change_settings(|settings| settings.count_result(&game));
            self.change_progress(|progress| coach::note_daily_puzzle(progress, &game));
        }
        self.put(game);
        Ok(())
    }

    /// Moves on to `now`. The time since the last call belongs to the game as it stood then, so call this before
    /// anything else, and by [`next_tick`](Self::next_tick) at the latest.
    pub fn tick(&mut self, now: Instant) {
        let lap = self.stopwatch.lap(now);
        self.now = now;
        if self.clock_runs() {
            self.games[self.settings.game as usize].spend(lap);
            self.unsaved += lap;
        }
        if self.unsaved >= Stopwatch::SAVE_EVERY {
            self.save();
        }
    }

    /// Says whether the shown game's board is before the player. Only then does its clock run.
    pub fn watch(&mut self, is_watched: bool) {
        self.is_watched = is_watched;
        if !is_watched {
            self.save_clock();
        }
    }

    /// When the clock next shows another second, or a failed write is tried again.
    pub fn next_tick(&self) -> Option<Instant> {
        let second = self.clock_runs().then(|| next_second(self.game(), self.now));
        second.into_iter().chain(self.saving.next_retry()).min()
    }

    /// Has the shown game stored as it stands, changed or not.
    pub fn save(&mut self) {
        (self.saving.due.games[self.settings.game as usize], self.unsaved) = (true, Duration::ZERO);
    }

    pub(super) fn put(&mut self, game: Game) {
        let (kind, level) = (game.kind(), game.setup().level());
        let old = std::mem::replace(&mut self.games[kind as usize], game);
        self.saving.note_replaced(old, &self.games[kind as usize]);
        if kind == self.settings.game {
            self.unsaved = Duration::ZERO;
            self.change_settings(|settings| level.into_iter().for_each(|level| settings.set_level(level)));
        }
    }

    fn rename(&mut self, kind: Kind, change: impl FnOnce(&mut Game)) {
        let before = self.game_of(kind).clone();
        change(&mut self.games[kind as usize]);
        self.saving.due.games[kind as usize] |= *self.game_of(kind) != before;
    }

    /// The opponent in the game of checkers.
    fn opponent(&self) -> Opponent {
        self.game_of(Kind::Checkers).setup().opponent().expect("a game of checkers has an opponent")
    }

    /// A game before its first move, with the names that are now chosen.
    fn fresh_game(&self, setup: Setup) -> Game {
        let mut game = Game::new(setup, self.settings.player.clone());
        game.set_second_player(self.settings.friend().clone());
        game
    }

    fn game_after(&self, game: &Game) -> Game {
        self.fresh_game(self.settings.game_after(game).setup())
    }

    fn clock_runs(&self) -> bool {
        self.is_watched && self.game().clock_runs()
    }

    fn save_clock(&mut self) {
        if !self.unsaved.is_zero() {
            self.save();
        }
    }
}

/// When the running clock of `game` next shows another second.
pub fn next_second(game: &Game, now: Instant) -> Instant {
    let into_second = Duration::from_millis(game.duration().subsec_millis().into());
    // A little late, so that the second has surely turned.
    now + Stopwatch::TICK - into_second + Duration::from_millis(2)
}
