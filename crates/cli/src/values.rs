//! Arguments and defaults that several commands share.

use std::hash::{BuildHasher, RandomState};

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use solitaire_core::checkers::{Machine, Strength};
use solitaire_core::coach::Challenge;
use solitaire_core::{Game, Kind, Level, Move, Name, Opponent, Timestamp, peg};

use crate::failure::{Failure, Result};

const LEVEL_HELP: &str = "Peg: classic (the default), cross, plus, fireplace, pyramid, arrow, diamond, european or triangle. \
    Checkers: beginner, easy, medium, hard (the default) or master; for `play`, also adaptive";

/// A game, and perhaps one of its levels.
#[derive(Args)]
pub struct Choice {
    /// Which game
    #[arg(value_name = "GAME", ignore_case = true, value_parser = one_of(&Kind::ALL, Kind::name))]
    pub kind: Kind,
    #[arg(long, value_name = "L", help = LEVEL_HELP)]
    level: Option<String>,
}

/// Takes one of `values` by its name, in either letter case if the argument says `ignore_case`.
pub fn one_of<T: Copy + Send + Sync>(
    values: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    let find = move |typed: String| values.iter().copied().find(|&value| name(value).eq_ignore_ascii_case(&typed));
    PossibleValuesParser::new(values.iter().map(|&value| name(value)))
        .try_map(move |typed| find(typed).ok_or("no such name"))
}

pub fn peg_level() -> impl TypedValueParser<Value = peg::Level> {
    one_of(peg::Level::ALL, peg::Level::name)
}

pub fn challenge(typed: &str) -> std::result::Result<Challenge, String> {
    typed
        .parse()
        .ok()
        .and_then(Challenge::new)
        .ok_or_else(|| format!("the challenges run from 1 to {}", Challenge::COUNT))
}

impl Choice {
    /// The level, if one was named.
    pub fn level(&self) -> Result<Option<Level>> {
        let Some(name) = &self.level else { return Ok(None) };
        Level::from_name(self.kind, name).map(Some).ok_or_else(|| {
            let names: Vec<&str> = self.kind.levels().into_iter().map(Level::name).collect();
            Failure::usage(format_args!(
                "{} has no level {name:?}; its levels are {}",
                self.kind.name(),
                names.join(", ")
            ))
        })
    }

    /// Whether it is the level that only `play` has, since it follows the player's results.
    pub fn is_adaptive(&self) -> bool {
        self.kind == Kind::Checkers && self.level.as_ref().is_some_and(|name| name.eq_ignore_ascii_case("adaptive"))
    }

    pub fn level_or_default(&self) -> Result<Level> {
        Ok(self.level()?.unwrap_or(Level::default_for(self.kind)))
    }
}

/// An opponent who is not one of the named levels.
#[derive(Args)]
pub struct Against {
    /// Checkers: play the machine at this strength, from 1 to 20
    #[arg(long, value_name = "N", value_parser = strength, conflicts_with = "level")]
    strength: Option<Strength>,
    /// Checkers: two people play, and this one has black
    #[arg(long = "opponent", value_name = "NAME", value_parser = Name::new, conflicts_with_all = ["level", "strength"])]
    pub second_player: Option<Name>,
}

pub fn strength(typed: &str) -> std::result::Result<Strength, &'static str> {
    typed.parse().ok().and_then(Strength::new).ok_or("a strength is a whole number from 1 to 20")
}

impl Against {
    /// The opponent, if one was named.
    pub fn opponent(&self, kind: Kind) -> Result<Option<Opponent>> {
        let opponent = self.strength.map(Opponent::Strength).or(self.second_player.as_ref().map(|_| Opponent::Friend));
        if opponent.is_some() && kind == Kind::Peg {
            return Err(Failure::usage("--strength and --opponent are for checkers only"));
        }
        Ok(opponent)
    }
}

/// The `--seed` of the commands in which the machine plays.
#[derive(Args)]
pub struct Seed {
    /// Fix the machine's choices
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl Seed {
    pub fn get(&self) -> u64 {
        self.seed.unwrap_or_else(|| RandomState::new().hash_one(()))
    }
}

/// Plays, now, a move that the rules or the machine have just given.
pub fn play_now(game: &mut Game, legal: Move) {
    game.play(legal, now()).expect("the move was legal a moment ago");
}

pub fn now() -> Timestamp {
    chrono::Local::now().fixed_offset()
}

/// A new machine, unless its memory is refused.
pub fn new_machine(seed: u64) -> Result<Machine> {
    Machine::try_new(seed).ok_or_else(|| Failure::invalid("too-large", "there is not enough memory for the machine"))
}
