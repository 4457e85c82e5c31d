//! Peg challenges: a start, a goal and a par. `cargo xtask challenges` chose them.

mod packing;

use std::ops::RangeInclusive;

use super::course::Tally;
use super::par::Par;
use crate::peg::Position;
use crate::{Game, Progress, Setup};

const PACKED: &[[u8; packing::BYTES]] = include_bytes!("challenges.bin").as_chunks().0;

/// A start, the pegs that are to be left, and the fewest sweeps that do it.
///
/// ```
/// use solitaire_core::coach::Challenge;
/// use solitaire_core::{Control, peg};
///
/// let challenge = Challenge::new(1).unwrap();
/// let route = peg::shortest(challenge.position(), Some(challenge.goal().pegs()), &Control::new())?;
/// assert_eq!(route.sweeps(), Some(challenge.par().into()));
/// # Ok::<(), peg::Unanswered>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Challenge {
    id: u16,
    entry: packing::Entry,
}

/// A run of challenges with one idea, from the easiest to the hardest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Chapter {
    /// Leave one peg, in a marked hole.
    MarkedHole,
    /// Leave a shape.
    Shape,
    /// Par takes one long final sweep.
    LongSweep,
    /// The triangle, with its third direction.
    Triangle,
    /// Begin with one hole empty, and end in that hole.
    Home,
    /// The European board.
    European,
    /// All 32 pegs, up to the classic game in 18 sweeps.
    WholeBoard,
}

impl Chapter {
    /// Every chapter, in order.
    pub const ALL: &[Self] =
        &[Self::MarkedHole, Self::Shape, Self::LongSweep, Self::Triangle, Self::Home, Self::European, Self::WholeBoard];

    /// Its stable name, such as `marked-hole`.
    pub fn name(self) -> &'static str {
        self.describe().0
    }

    /// The ids of its challenges.
    pub fn ids(self) -> RangeInclusive<u16> {
        self.describe().1
    }

    /// Its challenges, in order.
    pub fn challenges(self) -> impl Iterator<Item = Challenge> {
        self.ids().filter_map(Challenge::new)
    }

    /// The stars that the player has earned in it.
    pub fn stars(self, progress: &Progress) -> Tally {
        let done = self.challenges().map(|challenge| usize::from(challenge.stars(progress))).sum();
        Tally { done, of: self.ids().len() * usize::from(Par::MOST_STARS) }
    }

    fn describe(self) -> (&'static str, RangeInclusive<u16>) {
        match self {
            Self::MarkedHole => ("marked-hole", 1..=36),
            Self::Shape => ("shape", 37..=72),
            Self::LongSweep => ("long-sweep", 73..=102),
            Self::Triangle => ("triangle", 103..=132),
            Self::Home => ("home", 133..=156),
            Self::European => ("european", 157..=192),
            Self::WholeBoard => ("whole-board", 193..=200),
        }
    }
}

impl Challenge {
    /// How many there are. Their ids run from 1, and never change.
    pub const COUNT: u16 = PACKED.len() as u16;
    /// How many grades there are.
    pub const GRADES: u8 = 5;

    /// The challenge with this id.
    pub fn new(id: u16) -> Option<Self> {
        Some(Self { id, entry: packing::unpack(PACKED.get(usize::from(id.checked_sub(1)?))?)? })
    }

    /// Every challenge, in order.
    pub fn all() -> impl Iterator<Item = Self> {
        (1..=Self::COUNT).filter_map(Self::new)
    }

    /// The challenge that has this start and this goal, if one does.
    pub fn of(setup: Setup) -> Option<Self> {
        let goal = setup.goal()?;
        Self::all().find(|challenge| challenge.goal() == goal && challenge.setup() == setup)
    }

    /// The one to play next: the first without a star or, once all have one, the first without all.
    pub fn next_for(progress: &Progress) -> Self {
        let order = |challenge: &Self| match challenge.stars(progress) {
            0 => 0,
            Par::MOST_STARS => 2,
            _ => 1,
        };
        Self::all().min_by_key(order).expect("there are challenges")
    }

    /// How many have earned a star.
    pub fn solved(progress: &Progress) -> Tally {
        Tally { done: progress.challenges.range(..=Self::COUNT).count(), of: Self::COUNT.into() }
    }

    /// The stars that all of them have earned.
    pub fn all_stars(progress: &Progress) -> Tally {
        let done = progress.challenges.range(..=Self::COUNT).map(|(_, &stars)| usize::from(stars)).sum();
        Tally { done, of: usize::from(Self::COUNT) * usize::from(Par::MOST_STARS) }
    }

    /// Its number, from 1.
    pub fn id(self) -> u16 {
        self.id
    }

    /// The chapter that it is in.
    pub fn chapter(self) -> Chapter {
        *Chapter::ALL.iter().find(|chapter| chapter.ids().contains(&self.id)).expect("the chapters cover every id")
    }

    /// Where it starts.
    pub fn position(self) -> Position {
        self.entry.start
    }

    /// The pegs that are to be left.
    pub fn goal(self) -> Position {
        self.entry.goal
    }

    /// The fewest sweeps that reach the goal, which is proved.
    pub fn par(self) -> u8 {
        self.entry.par
    }

    /// From 1 to 5: the higher, the less likely a plausible line is to make par.
    pub fn grade(self) -> u8 {
        self.entry.grade
    }

    /// What a game of it begins with.
    pub fn setup(self) -> Setup {
        Setup::peg_with_goal(self.position(), self.goal()).expect("a challenge's goal fits its start")
    }

    /// The most stars that the player has earned in it, from 0 to 3.
    pub fn stars(self, progress: &Progress) -> u8 {
        progress.challenges.get(&self.id).copied().unwrap_or_default()
    }

    /// A challenge's bytes in the embedded set.
    #[cfg(feature = "lab")]
    pub fn pack(start: Position, goal: Position, par: u8, grade: u8) -> [u8; packing::BYTES] {
        packing::pack(packing::Entry { start, goal, par, grade })
    }
}

/// Notes the [stars](Par::stars) that `game` has earned, if it is a challenge. Stars only grow.
pub fn note_challenge(progress: &mut Progress, game: &Game) {
    if let Some((challenge, par)) = Challenge::of(game.setup()).zip(Par::known(game.setup())) {
        progress.add_stars(challenge.id, par.stars(game));
    }
}
