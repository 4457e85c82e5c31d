//! Keeping the store in step: what is due, what has failed, and what other programs have done.

use std::mem::{replace, take};
use std::time::Duration;

use solitaire_core::store::{self, Notice};
use solitaire_core::{Game, Kind, Progress, Settings};
use web_time::Instant;

use super::save_task::{Due, Fate};
use super::{SaveReport, SaveTask, Session};

const RETRY_EVERY: Duration = Duration::from_secs(2);

/// What the player should hear of.
#[derive(Debug)]
pub enum SaveEvent {
    /// The store has worked around something.
    Notice(Notice),
    /// Saving has begun to fail, or fails for a new reason. It is tried again by itself.
    CannotSave(store::Error),
    /// Saving works again.
    SavingAgain,
    /// The shown game has given way to the one that another program saved.
    Adopted,
}

/// Something that only this program has.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Loss {
    /// The latest moves of the game of this kind.
    Game(Kind),
    /// So many earlier games that have ended.
    EndedGames(usize),
    /// A choice, or the player's name.
    Settings,
    /// Something learnt or solved.
    Progress,
}

#[derive(Debug)]
pub(super) struct Saving {
    pub due: Due,
    /// The ended games of the chore that is out, if one is.
    out: Option<Vec<Game>>,
    /// What failed, and when it is tried again.
    retry: Option<(Due, Instant)>,
    /// The last failure's message, so that it is told once.
    trouble: Option<String>,
    /// Each game as it was last known to be stored, and as it was when the store last answered for it.
    safe: [Option<Game>; 2],
    tried: [Game; 2],
    safe_settings: Settings,
    safe_progress: Progress,
}

impl Saving {
    pub fn new(games: &[Game; 2], settings: &Settings, progress: &Progress) -> Self {
        Self {
            // Writing at once shows a folder that cannot be written before a move is at stake.
            due: Due { settings: true, ..Due::default() },
            out: None,
            retry: None,
            trouble: None,
            safe: games.clone().map(Some),
            tried: games.clone(),
            safe_settings: settings.clone(),
            safe_progress: progress.clone(),
        }
    }

    pub fn note_replaced(&mut self, old: Game, new: &Game) {
        let index = new.kind() as usize;
        let is_stored = !self.due.games[index] && self.safe[index].as_ref() == Some(&old);
        if old.is_over() && !is_stored && !old.is_same_play(new) {
            self.due.ended.push(old);
        }
        self.due.games[index] = true;
    }

    /// The ended games that have given way to others, and are not known to be stored.
    pub fn waiting(&self) -> impl Iterator<Item = &Game> {
        let lists = [Some(&self.due.ended), self.out.as_ref(), self.retry.as_ref().map(|(due, _)| &due.ended)];
        lists.into_iter().flatten().flatten()
    }

    pub fn next_retry(&self) -> Option<Instant> {
        self.retry.as_ref().map(|&(_, at)| at)
    }
}

impl Session {
    /// Has the next save look for moves that other programs have made in the games in progress.
    pub fn reload_games(&mut self) {
        self.saving.due.look = true;
    }

    /// The same, and for their records and progress too.
    pub fn reload_all(&mut self) {
        self.reload_games();
        self.saving.due.records = true;
    }

    /// What the store has to do now. There is none until the last one's receipt has been [received](Self::receive), so
    /// a slow store builds up no backlog.
    pub fn next_save(&mut self) -> Option<SaveTask> {
        let saving = &mut self.saving;
        if saving.out.is_some() || saving.due == Due::default() && saving.next_retry().is_none_or(|at| self.now < at) {
            return None;
        }
        let (mut due, failed) = (take(&mut saving.due), saving.retry.take().map(|(due, _)| due).unwrap_or_default());
        due.games = [0, 1].map(|index| due.games[index] || failed.games[index]);
        due.settings |= failed.settings;
        due.progress |= failed.progress;
        due.ended.splice(..0, failed.ended);
        saving.out = Some(due.ended.clone());
        Some(SaveTask {
            games: self.games.clone(),
            settings: self.settings.clone(),
            progress: self.progress.clone(),
            due,
        })
    }

    /// Takes in what came of a chore.
    pub fn receive(&mut self, receipt: SaveReport) -> Vec<SaveEvent> {
        let SaveReport { chore, games, settings, progress, records, notices } = receipt;
        let (mut news, mut failed, mut error) =
            (Vec::from_iter(notices.into_iter().map(SaveEvent::Notice)), Due::default(), None);
        self.saving.out = None;
        records.into_iter().for_each(|records| self.records = records);
        for (index, (ours, fate)) in chore.games.into_iter().zip(games).enumerate() {
            match fate {
                Fate::Left => {}
                Fate::Written => self.saving.safe[index] = Some(ours.clone()),
                Fate::Overtaken(theirs) => {
                    self.saving.safe[index] = Some(ours.clone());
                    news.extend(self.adopt(&ours, *theirs).then_some(SaveEvent::Adopted));
                }
                Fate::Failed { error: cause, has_lost_save } => {
                    self.saving.safe[index].take_if(|_| has_lost_save);
                    failed.ended.extend(chore.due.ended.iter().filter(|ended| ended.kind() == ours.kind()).cloned());
                    (failed.games[index], error) = (true, Some(cause));
                }
            }
            self.saving.tried[index] = ours;
        }
        match settings {
            // A newer version's settings have had their own notice, and keep no game from being saved.
            Err(cause @ store::Error::Io { .. }) => (failed.settings, error) = (true, error.or(Some(cause))),
            _ => self.saving.safe_settings = chore.settings,
        }
        match progress {
            Ok(Some(stored)) => {
                self.progress.merge(&stored);
                self.saving.safe_progress.merge(&stored);
            }
            Err(cause @ store::Error::Io { .. }) => (failed.progress, error) = (true, error.or(Some(cause))),
            _ => {}
        }
        self.saving.retry = error.is_some().then_some((failed, self.now + RETRY_EVERY));
        let trouble = error.as_ref().map(|error| match error {
            store::Error::Io { cause, .. } => cause.to_string(),
            other => other.code().to_owned(),
        });
        if replace(&mut self.saving.trouble, trouble) != self.saving.trouble {
            news.push(error.map_or(SaveEvent::SavingAgain, SaveEvent::CannotSave));
        }
        news
    }

    /// Whether the store has answered for the moves of the game of this kind, be it with a failure.
    pub fn has_tried_to_save(&self, kind: Kind) -> bool {
        self.saving.tried[kind as usize].is_same_play(self.game_of(kind))
    }

    /// Whether no chore is out or due, retries aside.
    pub fn is_settled(&self) -> bool {
        self.saving.out.is_none() && self.saving.due == Due::default()
    }

    /// What would be lost if the program ended now, the last seconds of a clock aside.
    pub fn at_stake(&self) -> Vec<Loss> {
        let saving = &self.saving;
        let is_unsaved = |&kind: &Kind| {
            let game = self.game_of(kind);
            !game.is_untouched() && !saving.safe[kind as usize].as_ref().is_some_and(|safe| safe.is_same_play(game))
        };
        let ended = saving.waiting().count();
        let has_choices = self.settings.choices() != saving.safe_settings.choices();
        let games = Kind::ALL.into_iter().filter(is_unsaved).map(Loss::Game);
        games
            .chain((ended > 0).then_some(Loss::EndedGames(ended)))
            .chain(has_choices.then_some(Loss::Settings))
            .chain((self.progress != saving.safe_progress).then_some(Loss::Progress))
            .collect()
    }

    /// Follows another program's game, and says whether the shown one has changed. If the player has moved since, the
    /// next save keeps both; and an ended game stays until the player leaves it.
    fn adopt(&mut self, ours: &Game, theirs: Game) -> bool {
        if !self.game_of(ours.kind()).is_same_play(ours) || ours.is_over() {
            return false;
        }
        let game = self.settings.resuming(&theirs);
        let is_news = game.kind() == self.settings.game && !game.is_same_play(ours);
        self.saving.safe[game.kind() as usize] = Some(game.clone());
        self.saving.due.adopted.push(theirs);
        self.put(game);
        is_news
    }
}
