//! The session: the two games in progress and all else that a player has, kept in step with the store.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use solitaire_core::checkers::{CaptureRule, Strength};
use solitaire_core::format::save::{self, Backup, LeftOut};
use solitaire_core::store::Store;
use solitaire_core::{
    Game, Kind, Level, Name, Opponent, Position, Progress, Records, Results, Score, Settings, Setup, Stopwatch,
    Timestamp, coach, peg,
};
use web_time::Instant;

use super::changes::{Reload, Restore};
use super::save_queue::{Loss, SaveEvent, SaveQueue};
use super::save_task::{GameReport, OPEN_SCREENS, SaveReport, SaveTask};
use super::standing::counts;

/// The first full reload comes this long after opening. It copies the history, which would delay a terminal's first
/// board.
const FULL_RELOAD_AFTER: Duration = Duration::from_millis(500);

/// The game in progress of each kind, of which one is shown, with the settings, the records and the progress.
#[derive(Debug)]
pub struct Session {
    games: [Game; 2],
    settings: Settings,
    /// Those of a first start. A setting that still has this value was not chosen.
    default_settings: Settings,
    /// Whether the names stay as they are here, whatever other programs choose.
    has_own_names: bool,
    records: Records,
    results: Results,
    progress: Progress,
    /// What the screens have asked to be kept, by key.
    kept: BTreeMap<String, String>,
    queue: SaveQueue,
    /// `None` once everything has been reloaded.
    full_reload_at: Option<Instant>,
    backup: Option<Result<Vec<u8>, save::Error>>,
    restored: Option<Restored>,
    now: Instant,
    stopwatch: Stopwatch,
    is_watched: bool,
    /// What the shown game's clock has counted since it was last due to be saved.
    unsaved_time: Duration,
    /// Each game of checkers gets the next, or they would all open alike.
    seed: u64,
}

/// What came of restoring a backup.
#[derive(Debug)]
pub struct Restored {
    /// If not, the session has it all, and tries again by itself.
    pub is_stored: bool,
    /// What could not be read from the file.
    pub left_out: Vec<LeftOut>,
}

// What the player has.
impl Session {
    /// Opens on what was left in `store`, with the board not yet before the player. `seed` fixes the machine's choices.
    pub fn open(store: &mut Store, seed: u64, now: Instant) -> Self {
        let settings = store.settings();
        let games = Kind::ALL.map(|kind| store.resume(kind, &settings));
        let progress = store.progress();
        let mut session = Self {
            queue: SaveQueue::new(&games, &settings, &progress),
            games,
            settings,
            default_settings: store.default_settings(),
            has_own_names: false,
            records: store.records(),
            results: store.results(),
            progress,
            kept: store.kept(),
            full_reload_at: Some(now + FULL_RELOAD_AFTER),
            backup: None,
            restored: None,
            now,
            stopwatch: Stopwatch::new(now),
            is_watched: false,
            unsaved_time: Duration::ZERO,
            seed,
        };
        session.adapt_fresh_board();
        session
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
        self.queue.pending.progress |= self.progress != before;
    }

    /// The strength at which the adaptive level plays its next game.
    pub fn adaptive_strength(&self) -> Strength {
        self.results.adaptive_strength()
    }

    /// The score between the two people of `game`.
    pub fn score(&self, game: &Game) -> Score {
        game.second_player().map(|black| self.results.score(game.player(), black)).unwrap_or_default()
    }

    /// The seed of the machine in the present game of checkers.
    pub(crate) fn machine_seed(&self) -> u64 {
        self.seed
    }

    /// What has been [kept](Self::keep) under `key`.
    pub(crate) fn kept(&self, key: &str) -> Option<&str> {
        self.kept.get(key).map(String::as_str)
    }

    /// The keys under which something is kept, in order.
    pub(crate) fn kept_keys(&self) -> impl Iterator<Item = &str> {
        self.kept.keys().map(String::as_str)
    }

    /// Keeps a text for a screen, or with `None` forgets it. It is stored only if it has changed.
    pub(crate) fn keep(&mut self, key: &str, text: Option<String>) {
        if self.kept(key) == text.as_deref() {
            return;
        }
        match text {
            Some(text) => self.kept.insert(key.to_owned(), text),
            None => self.kept.remove(key),
        };
        self.queue.pending.kept.insert(key.to_owned());
    }
}

// Playing.
impl Session {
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
        // A daily puzzle's seed plus one would be the next day's puzzle. No day's seed has six digits or fewer.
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
        self.queue.pending.settings |= self.settings != before;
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

    /// Shows `game`, in the place of the one in progress of its kind, which is left at the time `now`. That may move the
    /// adaptive strength, which a fresh adaptive game then has.
    pub fn begin(&mut self, game: Game, now: Timestamp) {
        self.show(game.kind());
        if game.kind() == Kind::Checkers && !self.game().is_untouched() {
            self.seed = self.seed.wrapping_add(1);
        }
        self.forfeit(game.kind(), now);
        self.put(self.results.adapt(game));
    }

    /// Turns the game of this kind into practice, for good. At the adaptive level that is leaving it, and so a loss.
    pub fn make_practice(&mut self, kind: Kind, now: Timestamp) {
        let mut game = self.game_of(kind).clone();
        if !game.is_practice() {
            self.forfeit(kind, now);
            game.make_practice();
            self.put(game);
        }
    }

    /// Has a game that ended outside the session, as a daily puzzle does, stored with the others.
    pub(crate) fn add_to_history(&mut self, game: Game) {
        self.results.add(&game);
        self.queue.pending.ended.push(game);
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

    /// From now on a name that another program chooses is not followed.
    pub(crate) fn keep_own_names(&mut self) {
        self.has_own_names = true;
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
            self.unsaved_time += lap;
        }
        if self.unsaved_time >= Stopwatch::SAVE_EVERY {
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
        second.into_iter().chain(self.queue.retry_at()).min()
    }

    /// Has the shown game stored as it stands, changed or not.
    pub fn save(&mut self) {
        self.queue.pending.games[self.settings.game as usize] = true;
        self.unsaved_time = Duration::ZERO;
    }

    /// Makes `game` the one in progress of its kind, and has it stored.
    fn put(&mut self, game: Game) {
        let kind = game.kind();
        let level = game.setup().level();
        self.results.add(&game);
        let old = std::mem::replace(&mut self.games[kind as usize], game);
        self.queue.note_replaced(old, &self.games[kind as usize]);
        if kind == self.settings.game {
            self.unsaved_time = Duration::ZERO;
            if let Some(level) = level {
                self.change_settings(|settings| settings.set_level(level));
            }
        }
    }

    /// An adaptive game that is being left is a loss, and so enters the history as resigned.
    fn forfeit(&mut self, kind: Kind, now: Timestamp) {
        let mut left = self.game_of(kind).clone();
        let is_adaptive = matches!(left.setup().opponent(), Some(Opponent::Adaptive(_)));
        if is_adaptive && counts(&left) && left.is_under_way() && left.resign(now).is_ok() {
            self.add_to_history(left);
        }
    }

    /// An adaptive board on which nobody has moved follows the results. That needs no save, since any reader does it.
    fn adapt_fresh_board(&mut self) {
        let checkers = &mut self.games[Kind::Checkers as usize];
        *checkers = self.results.adapt(checkers.clone());
    }

    fn rename(&mut self, kind: Kind, change: impl FnOnce(&mut Game)) {
        let before = self.game_of(kind).clone();
        change(&mut self.games[kind as usize]);
        self.queue.pending.games[kind as usize] |= *self.game_of(kind) != before;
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
        self.results.adapt(self.fresh_game(self.settings.game_after(game).setup()))
    }

    fn clock_runs(&self) -> bool {
        self.is_watched && self.game().clock_runs()
    }

    fn save_clock(&mut self) {
        if !self.unsaved_time.is_zero() {
            self.save();
        }
    }
}

// Keeping in step with the store.
impl Session {
    /// Has the next save look for what other programs have done to the games in progress and the settings.
    pub fn reload_games(&mut self) {
        if self.full_reload_at.is_some_and(|at| at <= self.now) {
            self.reload_all();
        }
        self.queue.pending.reload = self.queue.pending.reload.max(Reload::Games);
    }

    /// The same, and for all else that they have stored.
    pub fn reload_all(&mut self) {
        self.queue.pending.reload = Reload::All;
        self.full_reload_at = None;
    }

    /// What the store has to do now. There is none until the last one's report has been [received](Self::receive), so
    /// a slow store builds up no backlog.
    pub fn next_save(&mut self) -> Option<Arc<SaveTask>> {
        let task = Arc::new(SaveTask {
            changes: self.queue.take_changes(self.now)?,
            games: self.games.clone(),
            settings: self.settings.clone(),
            progress: self.progress.clone(),
            kept: self.kept.clone(),
        });
        self.queue.running = Some(task.clone());
        Some(task)
    }

    /// Takes in what came of the last task.
    pub fn receive(&mut self, mut report: SaveReport) -> Vec<SaveEvent> {
        let Some(task) = self.queue.running.take() else { return Vec::new() };
        let mut events: Vec<SaveEvent> = report.notices.into_iter().map(SaveEvent::Notice).collect();
        let is_all_stored = report.failures.error.is_none();
        if self.has_own_names {
            report.settings.player = task.settings.player.clone();
            report.settings.set_friend(task.settings.friend().clone());
        }
        if !report.failures.changes.settings {
            self.queue.stored_settings = report.settings.clone();
        }
        let save_event = self.queue.note_failures(report.failures, self.now);

        let names_before = self.names();
        self.settings = self.settings.merged(&task.settings, report.settings);
        if let Some(stored) = report.progress {
            self.progress.merge(&stored);
            self.queue.stored_progress.merge(&stored);
        }
        if let Some(stored) = report.kept {
            self.follow_kept(stored);
        }
        for (ours, outcome) in task.games.iter().zip(report.games) {
            events.extend(self.follow_game(ours, outcome));
        }
        self.follow_names(names_before);
        if let Some(restore) = &task.changes.restore {
            for mut game in report.restored {
                // The same game may have been in progress here, with more time on its clock.
                game.catch_up_with(&task.games[game.kind() as usize]);
                self.restore_game(game);
            }
            self.restored = Some(Restored { is_stored: is_all_stored, left_out: restore.left_out.clone() });
        }
        if let Some((records, results)) = report.standings {
            self.records = records;
            self.follow_results(results);
        }
        if report.backup.is_some() {
            self.backup = report.backup;
        }
        events.extend(save_event);
        events
    }

    /// Whether the store has answered for the moves of the game of this kind, be it with a failure.
    pub fn has_tried_to_save(&self, kind: Kind) -> bool {
        self.queue.tried_games[kind as usize].is_same_play(self.game_of(kind))
    }

    /// Whether the last try at saving has failed.
    pub(crate) fn is_saving_broken(&self) -> bool {
        self.queue.is_failing()
    }

    /// Whether no task is running or due, retries aside.
    pub fn is_settled(&self) -> bool {
        self.queue.is_settled()
    }

    /// What would be lost if the program ended now, the last seconds of a clock and the open screens aside.
    pub fn at_stake(&self) -> Vec<Loss> {
        let mut losses = Vec::new();
        for game in &self.games {
            if !game.is_untouched() && !self.queue.has_stored(game) {
                losses.push(Loss::Game(game.kind()));
            }
        }
        let ended = self.queue.unsaved_history().count();
        if ended > 0 {
            losses.push(Loss::EndedGames(ended));
        }
        if self.settings.choices() != self.queue.stored_settings.choices() {
            losses.push(Loss::Settings);
        }
        if self.progress != self.queue.stored_progress {
            losses.push(Loss::Progress);
        }
        if self.queue.unsaved_keys().iter().any(|&key| key != OPEN_SCREENS) {
            losses.push(Loss::Drafts);
        }
        losses
    }

    /// Takes in what the store said of `ours`, a game as the task had it.
    fn follow_game(&mut self, ours: &Game, report: GameReport) -> Option<SaveEvent> {
        let index = ours.kind() as usize;
        self.queue.tried_games[index] = ours.clone();
        match report {
            GameReport::Unchanged(stored) => self.follow_clock(stored),
            GameReport::Written(stored) => {
                self.queue.stored_games[index] = Some(ours.clone());
                self.follow_clock(stored);
            }
            GameReport::Superseded(theirs) => {
                self.queue.stored_games[index] = Some(ours.clone());
                return self.adopt(ours, theirs).then_some(SaveEvent::Adopted);
            }
            GameReport::Failed { has_lost_save: true } => self.queue.stored_games[index] = None,
            GameReport::Failed { has_lost_save: false } => {}
        }
        None
    }

    fn follow_clock(&mut self, stored: Option<Game>) {
        let Some(stored) = stored else { return };
        let game = &mut self.games[stored.kind() as usize];
        if !game.is_over() {
            game.catch_up_with(&stored);
        } else if game.is_same_play(&stored) && game.duration() < stored.duration() {
            // The stored game also has the time that another program added to the clock.
            let player = game.player().clone();
            *game = stored;
            game.set_player(player);
        }
    }

    /// Follows another program's game, and says whether the shown one has changed. If the player has moved since, the
    /// next save keeps both; and an ended game stays until the player leaves it.
    fn adopt(&mut self, ours: &Game, theirs: Game) -> bool {
        let index = ours.kind() as usize;
        if !self.games[index].is_same_play(ours) || ours.is_over() {
            return false;
        }
        let mut game = self.settings.resuming(&theirs);
        self.queue.stored_games[index] = Some(game.clone());
        game.catch_up_with(&self.games[index]);
        // Writing back what was adopted could replace a game that the other program has begun since.
        self.queue.pending.games[index] = game.duration() > theirs.duration();
        self.queue.pending.adopted.push(theirs);
        let is_news = game.kind() == self.settings.game && !game.is_same_play(ours);
        self.games[index] = game;
        is_news
    }

    fn names(&self) -> [Name; 2] {
        [self.settings.player.clone(), self.settings.friend().clone()]
    }

    /// Gives the games in progress any name in the settings that is no longer as `before`.
    fn follow_names(&mut self, before: [Name; 2]) {
        let [player, friend] = self.names();
        for game in self.games.iter_mut().filter(|game| !game.is_over()) {
            let old = game.clone();
            if player != before[0] {
                game.set_player(player.clone());
            }
            if friend != before[1] {
                game.set_second_player(friend.clone());
            }
            self.queue.pending.games[game.kind() as usize] |= *game != old;
        }
    }

    /// Takes the stored results, with all that this session has and they may lack.
    fn follow_results(&mut self, stored: Results) {
        self.results = stored;
        self.results.carry_over(&self.progress);
        for game in self.queue.unsaved_history().chain(&self.games) {
            self.results.add(game);
        }
        self.adapt_fresh_board();
    }

    /// Takes the stored texts, but for those that have changed here.
    fn follow_kept(&mut self, mut stored: BTreeMap<String, String>) {
        let unsaved = self.queue.unsaved_keys();
        let is_own = |key: &str| key == OPEN_SCREENS || unsaved.contains(key);
        stored.retain(|key, _| !is_own(key));
        self.kept.retain(|key, _| is_own(key));
        self.kept.extend(stored);
    }
}

// Backups.
impl Session {
    /// Has the next save make a backup of all that is stored or in memory. [`take_backup`](Self::take_backup) gives it.
    pub fn request_backup(&mut self) {
        self.queue.pending.backup = true;
    }

    /// The file of the backup that was asked for, once it is made.
    pub fn take_backup(&mut self) -> Option<Result<Vec<u8>, save::Error>> {
        self.backup.take()
    }

    /// Merges a backup: its games and progress, and its choices and drafts where the player has made none here. The
    /// next save completes that, and [`take_restored`](Self::take_restored) then says how it went.
    pub fn restore(&mut self, backup: Backup) {
        self.change_progress(|ours| ours.merge(&backup.progress));
        if let Some(theirs) = backup.settings {
            let names_before = self.names();
            let merged = self.settings.merged(&self.default_settings, theirs);
            self.change_settings(|ours| *ours = merged);
            self.follow_names(names_before);
        }
        for (key, text) in backup.kept {
            if key != OPEN_SCREENS && self.kept(&key).is_none() {
                self.keep(&key, Some(text));
            }
        }
        let (ended, unfinished): (Vec<Game>, Vec<Game>) = backup.current.into_iter().partition(Game::is_over);
        let pending = &mut self.queue.pending;
        pending.imported.extend(backup.past);
        pending.imported.extend(ended);
        let restore = pending.restore.get_or_insert_with(Restore::default);
        restore.games.extend(unfinished);
        restore.left_out.extend(backup.left_out);
        self.reload_all();
    }

    /// What came of the last restore, once the store has answered.
    pub fn take_restored(&mut self) -> Option<Restored> {
        self.restored.take()
    }

    /// Takes a backup's unfinished game as the one in progress where that loses no move, and else for the history.
    fn restore_game(&mut self, mut theirs: Game) {
        let ours = self.game_of(theirs.kind());
        if theirs.is_untouched() || theirs.leads_to(ours) {
            return;
        }
        if ours.is_untouched() || ours.is_over() || ours.leads_to(&theirs) {
            theirs.catch_up_with(ours);
            self.put(theirs);
        } else {
            self.queue.pending.imported.push(theirs);
        }
    }
}

/// When the running clock of `game` next shows another second.
pub fn next_second(game: &Game, now: Instant) -> Instant {
    let into_second = Duration::from_millis(game.duration().subsec_millis().into());
    // A little late, so that the second has surely turned.
    now + Stopwatch::TICK - into_second + Duration::from_millis(2)
}
