//! Announcing the end of a game, and celebrating it.

use solitaire_assets::Sound;
use solitaire_core::Kind;
use solitaire_core::checkers::Winner;

use super::{Intent, Model};

impl Model {
    /// Whether the end of the current game is being announced.
    pub(crate) fn is_announcing(&self) -> bool {
        self.shows_live_game() && self.announced[self.game().kind() as usize]
    }

    /// Whether a celebration has come due.
    pub(crate) fn take_win(&mut self) -> bool {
        std::mem::take(&mut self.has_won)
    }

    /// The record is stored before the end is announced.
    pub(super) fn attend_to_ending(&mut self, board_is_still: bool) {
        for kind in Kind::ALL {
            self.announced[kind as usize] &= self.session.game_of(kind).is_over();
        }
        let kind = self.game().kind();
        let is_due = self.game().is_over() && self.session.is_answered_for(kind) && !self.announced[kind as usize];
        if is_due && board_is_still && self.is_at_board() {
            self.announced[kind as usize] = true;
            self.timing.startle();
            self.focus.take_if(|focus| !matches!(focus, Intent::EditName(_)));
            let is_friends_win = self.game().second_player().is_some() && self.game().winner() != Some(Winner::Draw);
            if self.game().is_won() || is_friends_win { self.celebrate() } else { self.sounds.push(Sound::End) }
        }
    }

    pub(super) fn celebrate(&mut self) {
        self.sounds.push(Sound::Win);
        self.has_won = true;
    }
}
