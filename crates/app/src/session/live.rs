//! The two games in progress: what changes them, their clock, and the machine's turn.

use std::time::Duration;

use solitaire_core::checkers::CaptureRule;
use solitaire_core::store::Store;
use solitaire_core::{Game, Kind, Name, Opponent, Position, Progress, Records, Settings, Setup, Stopwatch, Timestamp};
use solitaire_core::{Move, Refusal};
use solitaire_core::{coach, peg};
use web_time::Instant;

use super::saving::Saving;
use crate::task::{Answer, Failure, Task};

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
}

impl Session {
    /// Opens on what was left in `store`, with the board not yet before the player. `seed` fixes the machine's choices.
    pub fn open(store: &mut Store, seed: u64, now: Instant) -> Self {
        let settings = store.settings();
        let games = Kind::ALL.map(|kind| store.resume(kind, &settings));
        let (records, progress, stopwatch) = (store.records(), store.progress(), Stopwatch::new(now));
        let (saving, unsaved) = (Saving::new(&games, &settings, &progress), Duration::ZERO);
        Self { games, settings, records, progress, saving, now, stopwatch, is_watched: false, unsaved, seed }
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
    pub fn advance(&mut self, change: impl FnOnce(&mut Progress)) {
        let before = self.progress.clone();
        change(&mut self.progress);
        self.saving.due.progress |= self.progress != before;
    }

    /// The shown game [from its start](Settings::restart). Practice stays on.
    pub fn restarted(&self) -> Game {
        let mut again = self.settings.restart(self.game());
        if self.game().is_practice() {
            again.make_practice();
        }
        again
    }

    /// The fresh game that follows the shown one: after a puzzle, another like it.
    pub fn next_game(&self) -> Game {
        let setup = self.game().setup();
        let (Some(seed), Position::Peg(start)) = (setup.puzzle_seed(), setup.start()) else {
            return self.settings.game_after(self.game());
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
    pub fn choose(&mut self, change: impl FnOnce(&mut Settings)) {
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
            self.choose(|settings| settings.game = kind);
        }
    }

    /// Shows `game`, in the place of the one in progress of its kind. Leaving that may move the adaptive strength,
    /// which a fresh adaptive game then has.
    pub fn begin(&mut self, mut game: Game) {
        self.show(game.kind());
        let left = self.game().clone();
        self.choose(|settings| settings.count_result(&left));
        if matches!(game.setup().opponent(), Some(Opponent::Adaptive(_))) && game.is_untouched() {
            game = self.settings.game_after(&game);
        }
        self.seed = self.seed.wrapping_add((game.kind() == Kind::Checkers && !self.game().is_untouched()).into());
        self.put(game);
    }

    /// Renames the player in the settings, in the shown game, and in the other unless that one has ended.
    pub fn rename(&mut self, name: Name) {
        for kind in Kind::ALL {
            let game = &mut self.games[kind as usize];
            if (kind == self.settings.game || !game.is_over()) && *game.player() != name {
                game.set_player(name.clone());
                self.saving.due.games[kind as usize] = true;
            }
        }
        self.choose(|settings| settings.player = name);
    }

    /// Renames whoever has black between two people. Another person starts the score afresh.
    pub fn rename_friend(&mut self, name: Name) {
        self.alter(|game| game.set_second_player(name.clone()));
        self.choose(|settings| settings.set_friend(name));
    }

    /// Plays the player's move at the time `date`.
    pub fn play(&mut self, played: Move, date: Timestamp) -> Result<(), Refusal> {
        self.change(|game| if game.is_machines_turn() { Err(Refusal::NotYours) } else { game.play(played, date) })
    }

    /// Lets `change` alter the shown game, as an undo does. If it fails, the game stays as it was.
    pub fn change<E>(&mut self, change: impl FnOnce(&mut Game) -> Result<(), E>) -> Result<(), E> {
        let mut game = self.game().clone();
        change(&mut game)?;
        if game.is_over() {
            self.choose(|settings| settings.count_result(&game));
            self.advance(|progress| coach::note_daily_puzzle(progress, &game));
        }
        self.put(game);
        Ok(())
    }

    /// Changes something about the shown game that is not its position, such as making it practice.
    pub fn alter(&mut self, change: impl FnOnce(&mut Game)) {
        change(&mut self.games[self.settings.game as usize]);
        self.save();
    }

    /// What finds the machine's move, on its turn.
    pub fn machines_task(&self) -> Option<Task> {
        self.game().is_machines_turn().then(|| Task::Reply { game: self.game().clone(), seed: self.seed })
    }

    /// Plays the answer to a [`machines_task`](Self::machines_task) at the time `date`, and gives the move. An answer
    /// for a position that has since been left is dropped.
    pub fn play_answer(&mut self, task: &Task, answer: Answer, date: Timestamp) -> Result<Option<Move>, Failure> {
        match (task, answer) {
            (Task::Reply { game, .. }, _) if !game.is_same_play(self.game()) => Ok(None),
            (Task::Reply { .. }, Answer::Move(Some(reply))) => {
                self.change(|game| game.play(reply, date)).or(Err(Failure::Crashed)).map(|()| Some(reply))
            }
            _ => Err(Failure::Crashed),
        }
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
        let into_second = Duration::from_millis(self.game().duration().subsec_millis().into());
        let second = self.clock_runs().then(|| self.now + Stopwatch::TICK - into_second + Duration::from_millis(2));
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
            self.choose(|settings| level.into_iter().for_each(|level| settings.set_level(level)));
        }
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
