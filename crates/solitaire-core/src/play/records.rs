//! The ten best games of each level.

use std::time::Duration;

use super::{Game, Kind, Level};
use crate::checkers::{Side, Winner};

/// The ten best ended, ranked games of each level.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Records {
    /// In order of arrival, which settles ties without trusting any date.
    pub(crate) games: Vec<Game>,
}

impl Records {
    /// How many games a level keeps.
    pub const PLACES: usize = 10;

    /// Every game that holds a place, of any level.
    pub fn games(&self) -> &[Game] {
        &self.games
    }

    /// A level's records, the best first: by fewest pegs or largest lead in captures, then by shortest duration.
    /// In a tie the older game stays ahead.
    pub fn top(&self, level: Level) -> Vec<&Game> {
        let mut games: Vec<&Game> = self.of(level).collect();
        games.sort_by_key(|game| standing(game));
        games
    }

    /// The record of this level that arrived last.
    pub fn newest(&self, level: Level) -> Option<&Game> {
        self.of(level).last()
    }

    /// The place of `game` among its level's records, from 1.
    pub fn place(&self, game: &Game) -> Option<usize> {
        self.top(game.setup().level()?).iter().position(|record| record.is_same_play(game)).map(|index| index + 1)
    }

    /// Enters `game` if it has earned a place, and returns that place.
    ///
    /// A game that is already there is only renamed, so offering it twice does no harm.
    pub fn offer(&mut self, game: &Game) -> Option<usize> {
        let counts = game.is_ranked() && game.is_over() && game.winner().is_none_or(|winner| winner == Winner::Red);
        if !counts {
            return None;
        }
        let level = game.setup().level()?;
        match self.games.iter_mut().find(|record| record.is_same_play(game)) {
            Some(record) => record.set_player(game.player().clone()),
            None => self.games.push(game.clone()),
        }
        if let Some(beaten) = self.top(level).get(Self::PLACES).map(|&beaten| beaten.clone()) {
            self.games.retain(|record| !record.is_same_play(&beaten));
        }
        self.place(game)
    }

    fn of(&self, level: Level) -> impl Iterator<Item = &Game> {
        self.games.iter().filter(move |game| game.setup().level() == Some(level))
    }
}

/// Lower is better.
fn standing(game: &Game) -> (isize, Duration) {
    let shortfall = match game.kind() {
        Kind::Peg => game.pieces_left() as isize,
        Kind::Checkers => game.captured_by(Side::Black) as isize - game.captured_by(Side::Red) as isize,
    };
    (shortfall, game.duration())
}
