//! The thread that owns the data folder.

use std::collections::VecDeque;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use solitaire_core::store::{self, Notice, Saved, Store};
use solitaire_core::{Game, Kind, Records, Settings};

use super::Waker;

/// Longer than this, the folder is locked by a process that has been stopped.
const LONGEST_CLOSING: Duration = Duration::from_secs(8);
const RETRY_EVERY: Duration = Duration::from_secs(2);

pub enum Request {
    Save(Game),
    SaveSettings(Settings),
    /// Take over a game that [`Report::ChangedElsewhere`] offered.
    Adopt(Game),
    /// Look for what other programs have changed.
    Refresh,
}

impl Request {
    /// Whether `earlier` can be skipped, so that a slow disk builds up no backlog of clock ticks.
    fn outdates(&self, earlier: &Self) -> bool {
        match (earlier, self) {
            (Self::Save(old), Self::Save(new)) => old.is_same_play(new),
            (Self::SaveSettings(_), Self::SaveSettings(_)) | (Self::Refresh, Self::Refresh) => true,
            _ => false,
        }
    }
}

pub enum Report {
    /// This ended game has been stored, or the attempt has failed and been reported.
    Filed(Game),
    Records(Records),
    /// Another program has saved `theirs`, and `ours` holds nothing that it lacks.
    ChangedElsewhere {
        ours: Box<Game>,
        theirs: Box<Game>,
    },
    Notice(Notice),
    /// Why saving fails, or `None` once it works again.
    Trouble(Option<store::Error>),
}

/// Stores things in the order asked, and keeps trying what fails. Dropping it waits for the last write.
pub struct Disk {
    running: Option<(Sender<Request>, JoinHandle<()>)>,
    reports: Arc<Mutex<Vec<Report>>>,
}

impl Disk {
    /// `games` are those that the store has just resumed.
    pub fn start(store: Store, games: [Game; 2], settings: Settings, wake: Waker) -> Self {
        let (sender, requests) = mpsc::channel();
        let reports = Arc::<Mutex<Vec<Report>>>::default();
        let worker = Worker { store, games, settings, failures: [None; 3], reports: reports.clone(), wake };
        Self { running: Some((sender, std::thread::spawn(move || worker.run(&requests)))), reports }
    }

    pub fn request(&self, request: Request) {
        if let Some((sender, _)) = &self.running {
            sender.send(request).ok();
        }
    }

    pub fn take_reports(&self) -> Vec<Report> {
        self.reports.lock().map(|mut reports| std::mem::take(&mut *reports)).unwrap_or_default()
    }

    /// Waits until all that was asked is done.
    pub fn close(&mut self) {
        if let Some((sender, thread)) = self.running.take() {
            drop(sender);
            let began = Instant::now();
            while !thread.is_finished() && began.elapsed() < LONGEST_CLOSING {
                std::thread::sleep(Duration::from_millis(1));
            }
        }
    }
}

impl Drop for Disk {
    fn drop(&mut self) {
        self.close();
    }
}

struct Worker {
    store: Store,
    /// The latest of each, for trying again.
    games: [Game; 2],
    settings: Settings,
    /// The code of the last failure, for each game and then for the settings.
    failures: [Option<&'static str>; 3],
    reports: Arc<Mutex<Vec<Report>>>,
    wake: Waker,
}

const SETTINGS: usize = 2;

impl Worker {
    fn run(mut self, requests: &Receiver<Request>) {
        loop {
            for notice in self.store.take_notices() {
                self.report(Report::Notice(notice));
            }
            match requests.recv_timeout(if self.is_failing() { RETRY_EVERY } else { Duration::MAX }) {
                Ok(request) => {
                    let mut waiting: VecDeque<Request> = [request].into_iter().chain(requests.try_iter()).collect();
                    while let Some(request) = waiting.pop_front() {
                        if !waiting.front().is_some_and(|next| next.outdates(&request)) {
                            self.serve(request);
                        }
                    }
                }
                Err(RecvTimeoutError::Timeout) => self.retry(),
                Err(RecvTimeoutError::Disconnected) => return self.retry(),
            }
        }
    }

    fn serve(&mut self, request: Request) {
        match request {
            Request::Save(game) => {
                let kind = game.kind();
                self.games[kind as usize] = game.clone();
                self.save(kind);
                if game.is_over() {
                    self.send_records();
                    self.report(Report::Filed(game));
                }
            }
            Request::SaveSettings(settings) => {
                self.settings = settings;
                self.save_settings();
            }
            Request::Adopt(game) => {
                let kind = game.kind();
                self.games[kind as usize] = self.store.adopt(game, &self.settings);
            }
            Request::Refresh => {
                for kind in Kind::ALL.into_iter().filter(|&kind| self.failures[kind as usize].is_none()) {
                    self.store.changed_elsewhere(kind).into_iter().for_each(|theirs| self.offer(theirs));
                }
                self.send_records();
            }
        }
    }

    fn retry(&mut self) {
        for kind in Kind::ALL {
            if self.failures[kind as usize].is_some() {
                self.save(kind);
            }
        }
        if self.failures[SETTINGS].is_some() {
            self.save_settings();
        }
    }

    fn save(&mut self, kind: Kind) {
        let saved = self.store.save(&self.games[kind as usize]);
        if let Ok(Saved::Superseded(theirs)) = &saved {
            self.offer(Game::clone(theirs));
        }
        self.note(kind as usize, saved.err());
    }

    fn save_settings(&mut self) {
        // A newer version's settings have had their own notice, and keep no game from being saved.
        let failure = self.store.save_settings(&self.settings).err().filter(|error| error.code() == "io");
        self.note(SETTINGS, failure);
    }

    /// Reports changes only, so that a still window stays asleep.
    fn note(&mut self, file: usize, failure: Option<store::Error>) {
        let code = failure.as_ref().map(store::Error::code);
        let has_changed = std::mem::replace(&mut self.failures[file], code) != code;
        if has_changed && (failure.is_some() || !self.is_failing()) {
            self.report(Report::Trouble(failure));
        }
    }

    fn is_failing(&self) -> bool {
        self.failures.iter().any(Option::is_some)
    }

    fn offer(&self, theirs: Game) {
        let ours = Box::new(self.games[theirs.kind() as usize].clone());
        self.report(Report::ChangedElsewhere { ours, theirs: Box::new(theirs) });
    }

    fn send_records(&mut self) {
        let records = self.store.records();
        self.report(Report::Records(records));
    }

    fn report(&self, report: Report) {
        if let Ok(mut reports) = self.reports.lock() {
            reports.push(report);
        }
        (self.wake)();
    }
}
