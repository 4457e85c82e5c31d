//! What follows from the ended games of checkers: the adaptive strength, and the score between two people.

use std::collections::{BTreeMap, BTreeSet};

use super::{Game, Name, Opponent, Position, Progress, Setup};
use crate::checkers::{Strength, Winner};

/// The adaptive strength moves by these steps in its first games, and by one after them.
pub(crate) const FIRST_STEPS: [u8; 5] = [4, 3, 3, 2, 2];
/// A little below the middle, since most newcomers are.
pub(crate) const FIRST_STRENGTH: Strength = Strength::new(8).unwrap();

/// When a game began, in seconds since 1970, and its serial. It tells games apart, and orders them.
pub(crate) type GameId = (i64, u32);
/// The names of Red and Black.
pub(crate) type Pair = [String; 2];
pub(crate) type Outcomes = BTreeMap<GameId, Outcome>;

/// The outcome of every game that moves the adaptive strength or enters a score.
///
/// It is a set: a game counts once however often it is [added](Self::add), and in whatever order.
///
/// ```
/// use solitaire_core::{Name, Opponent, Results, Settings};
///
/// let mut results = Results::default();
/// let mut game = Settings::new(Name::new("Ana")?).new_game_against(Opponent::Adaptive(results.adaptive_strength()));
/// let now = "2026-12-25T09:30:00Z".parse()?;
/// game.play(game.legal_moves()[0], now)?;
/// game.resign(now)?;
/// results.add(&game);
/// assert_eq!(results.adaptive_strength().get(), 4);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Results {
    pub(crate) adaptive: Outcomes,
    pub(crate) pairs: BTreeMap<Pair, Outcomes>,
    pub(crate) carry_overs: BTreeSet<CarryOver>,
}

/// The score between two people.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score {
    /// The wins of whoever now has Red.
    pub red: u32,
    /// The wins of whoever now has Black.
    pub black: u32,
    /// The draws.
    pub drawn: u32,
}

/// How one game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Outcome {
    /// In seconds since 1970.
    pub ended: i64,
    pub winner: Winner,
}

/// The counters that format 2 kept in the settings. They stand for the games up to `last_game`, since not all of those
/// were stored.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct CarryOver {
    pub last_game: GameId,
    pub strength: Strength,
    pub adaptive_games: u32,
    pub pair: Pair,
    pub score: Score,
}

impl Results {
    /// Takes in an ended game. Practice, set-up positions and other opponents do not count.
    ///
    /// Where two programs have ended the same game differently, the earlier ending stands.
    pub fn add(&mut self, game: &Game) {
        let Some((id, outcome)) = outcome_of(game) else { return };
        match game.second_player() {
            Some(black) => self.add_to_score(pair_of(game.player(), black), id, outcome),
            None => self.add_adaptive(id, outcome),
        }
    }

    /// Takes in the strength and the score that an earlier release had counted, which `progress` carries.
    pub fn carry_over(&mut self, progress: &Progress) {
        self.carry_overs.extend(progress.carry_overs.iter().cloned());
    }

    /// The strength at which the adaptive level plays its next game.
    pub fn adaptive_strength(&self) -> Strength {
        let carried = self.carry_overs.iter().rfind(|carried| carried.adaptive_games > 0);
        let mut strength = carried.map_or(FIRST_STRENGTH, |carried| carried.strength);
        let games_before = carried.map_or(0, |carried| carried.adaptive_games as usize);
        let later = self.adaptive.iter().filter(|&(&id, _)| carried.is_none_or(|carried| id > carried.last_game));
        for (number, (_, outcome)) in later.enumerate() {
            let step = FIRST_STEPS.get(games_before.saturating_add(number)).copied().unwrap_or(1);
            strength = match outcome.winner {
                Winner::Red => Strength::new(strength.get() + step).unwrap_or(Strength::MAX),
                Winner::Black => Strength::new(strength.get().saturating_sub(step)).unwrap_or(Strength::MIN),
                Winner::Draw => strength,
            };
        }
        strength
    }

    /// The score between these two, whichever colours they had.
    pub fn score(&self, red: &Name, black: &Name) -> Score {
        let score = self.score_as(&pair_of(red, black));
        if red == black {
            return score;
        }
        let swapped = self.score_as(&pair_of(black, red));
        score.plus(Score { red: swapped.black, black: swapped.red, drawn: swapped.drawn })
    }

    /// `game`, at the present strength if it is an adaptive one that nobody has begun.
    pub fn adapt(&self, game: Game) -> Game {
        match (game.setup().opponent(), game.position()) {
            (Some(Opponent::Adaptive(_)), Position::Checkers(start)) if game.is_untouched() => {
                Game::new(Setup::against(Opponent::Adaptive(self.adaptive_strength()), start), game.player().clone())
            }
            _ => game,
        }
    }

    /// Whether [`add`](Self::add) would count the game.
    pub(crate) fn counts(game: &Game) -> bool {
        outcome_of(game).is_some()
    }

    /// Takes in the games of `other`.
    pub(crate) fn merge(&mut self, other: &Self) {
        for (&id, &outcome) in &other.adaptive {
            self.add_adaptive(id, outcome);
        }
        for (pair, outcomes) in &other.pairs {
            for (&id, &outcome) in outcomes {
                self.add_to_score(pair.clone(), id, outcome);
            }
        }
    }

    fn add_adaptive(&mut self, id: GameId, outcome: Outcome) {
        if !self.adaptive.get(&id).is_some_and(|known| known.outranks(outcome)) {
            self.adaptive.insert(id, outcome);
        }
    }

    /// A game that is known under other names moves to these.
    fn add_to_score(&mut self, pair: Pair, id: GameId, outcome: Outcome) {
        if self.pairs.values().filter_map(|outcomes| outcomes.get(&id)).any(|known| known.outranks(outcome)) {
            return;
        }
        self.pairs.retain(|_, outcomes| {
            outcomes.remove(&id);
            !outcomes.is_empty()
        });
        self.pairs.entry(pair).or_default().insert(id, outcome);
    }

    /// The score of the games in which the two had just these colours.
    fn score_as(&self, pair: &Pair) -> Score {
        let carried = self.carry_overs.iter().rfind(|carried| carried.pair == *pair);
        let mut earlier = Score::default();
        let mut later = Score::default();
        for (&id, outcome) in self.pairs.get(pair).into_iter().flatten() {
            let is_carried = carried.is_some_and(|carried| id <= carried.last_game);
            let score = if is_carried { &mut earlier } else { &mut later };
            score.count(outcome.winner);
        }
        // The carried counters may include games that were deleted or renamed, and the stored games may include some
        // from other devices. So the larger count is taken.
        let counted = carried.map(|carried| carried.score).unwrap_or_default();
        later.plus(Score {
            red: earlier.red.max(counted.red),
            black: earlier.black.max(counted.black),
            drawn: earlier.drawn.max(counted.drawn),
        })
    }
}

impl Score {
    fn count(&mut self, winner: Winner) {
        match winner {
            Winner::Red => self.red += 1,
            Winner::Black => self.black += 1,
            Winner::Draw => self.drawn += 1,
        }
    }

    fn plus(self, other: Self) -> Self {
        Self {
            red: self.red.saturating_add(other.red),
            black: self.black.saturating_add(other.black),
            drawn: self.drawn.saturating_add(other.drawn),
        }
    }
}

impl Outcome {
    /// Whether this ending is the earlier. A tie within one second is broken by the winner, so that all programs agree.
    fn outranks(self, other: Self) -> bool {
        (self.ended, self.winner as u8) < (other.ended, other.winner as u8)
    }
}

fn outcome_of(game: &Game) -> Option<(GameId, Outcome)> {
    let is_scored = matches!(game.setup().opponent(), Some(Opponent::Adaptive(_) | Opponent::Friend));
    if !is_scored || game.moves().is_empty() || game.is_practice() || !game.setup().has_usual_start() {
        return None;
    }
    let started = game.started()?;
    let outcome = Outcome { ended: game.ended().unwrap_or(started).timestamp(), winner: game.winner()? };
    Some(((started.timestamp(), game.details.serial), outcome))
}

fn pair_of(red: &Name, black: &Name) -> Pair {
    [red, black].map(|name| name.as_str().to_owned())
}
