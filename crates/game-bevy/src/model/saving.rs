//! Talking to the disk's thread.

use solitaire_core::{Game, Kind};

use super::{Banner, EndingStage, Model, Remark};
use crate::workers::{Report, Request};

/// More would crowd the board out.
const MOST_BANNERS: usize = 4;

impl Model {
    /// Saves the clock, stops every search and waits for the disk.
    pub fn close(&mut self) {
        self.leave_position();
        self.viewer = None;
        self.save(self.settings.game);
        self.save_settings();
        self.disk.close();
    }

    pub(super) fn save(&mut self, kind: Kind) {
        self.clock.note_saved();
        self.disk.request(Request::Save(self.games[kind as usize].clone()));
    }

    pub(super) fn save_settings(&self) {
        self.disk.request(Request::SaveSettings(self.settings.clone()));
    }

    /// Changes something about the current game that is not its position.
    pub(super) fn change_game(&mut self, change: impl FnOnce(&mut Game)) {
        change(&mut self.games[self.settings.game as usize]);
        self.save(self.settings.game);
    }

    /// Shows a banner, in place of any earlier one on the same matter.
    pub(super) fn post(&mut self, banner: Banner) {
        let same_matter = |old: &Banner| match (old, &banner) {
            (Banner::Store(old), Banner::Store(new)) => old == new,
            _ => std::mem::discriminant(old) == std::mem::discriminant(&banner),
        };
        self.banners.retain(|old| !same_matter(old));
        self.banners.push(banner);
        if self.banners.len() > MOST_BANNERS {
            self.dismiss_banner(usize::from(matches!(self.banners[0], Banner::CannotSave(_))));
        }
    }

    pub(super) fn dismiss_banner(&mut self, index: usize) {
        if index < self.banners.len() {
            self.banners.remove(index);
        }
    }

    pub(super) fn attend_to_disk(&mut self) {
        for report in self.disk.take_reports() {
            match report {
                Report::Records(records) => self.records = records,
                Report::Filed(game) => {
                    // The disk's records lack it if storing failed.
                    self.records.offer(&game);
                    let index = game.kind() as usize;
                    if self.games[index].is_same_play(&game) && self.endings[index] == EndingStage::NotStored {
                        self.endings[index] = EndingStage::Stored;
                    }
                }
                Report::ChangedElsewhere { ours, theirs } => self.adopt(&ours, *theirs),
                Report::Notice(notice) => self.post(Banner::Store(notice)),
                Report::Trouble(Some(error)) => self.post(Banner::CannotSave(error)),
                Report::Trouble(None) => {
                    self.banners.retain(|banner| !matches!(banner, Banner::CannotSave(_)));
                    self.remark = Some(Remark::SavingAgain);
                }
            }
        }
    }

    /// Follows another program's game, unless the player has moved since: then the next save keeps both.
    fn adopt(&mut self, ours: &Game, theirs: Game) {
        let kind = theirs.kind();
        // An announcement stays until the player leaves it.
        if self.games[kind as usize].is_same_play(ours) && !ours.is_over() {
            let game = self.settings.resuming(&theirs);
            if kind == self.settings.game && !game.is_same_play(ours) {
                self.post(Banner::Adopted);
            }
            self.disk.request(Request::Adopt(theirs));
            self.put(game);
        }
    }
}
