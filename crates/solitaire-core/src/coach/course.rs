//! The peg course and the checkers primer, with their steps. A step's sentences are the messages `step-ID` and
//! `step-ID-title`.

use super::block::{ELL, SIX, SIX_RIGHT, SIX_SIDEWAYS, THREE, THREE_ACROSS};
use super::step::{Goal, Guide, Step};
use crate::Progress;

/// A series of steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Course {
    /// From the first jump to the classic game by heart.
    Pegs,
    /// One move for each rule that differs from other kinds of checkers.
    Checkers,
}

impl Course {
    /// Both courses.
    pub const ALL: [Self; 2] = [Self::Pegs, Self::Checkers];

    /// Its steps, in order.
    pub fn steps(self) -> &'static [Step] {
        match self {
            Self::Pegs => PEGS,
            Self::Checkers => CHECKERS,
        }
    }

    /// How many of its steps the player has finished.
    pub fn tally(self, progress: &Progress) -> Tally {
        let steps = self.steps();
        Tally { done: steps.iter().filter(|step| step.is_finished(progress)).count(), of: steps.len() }
    }
}

/// How much of something is done.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Tally {
    /// How many are done.
    pub done: usize,
    /// How many there are.
    pub of: usize,
}

impl Step {
    const fn new(id: &'static str, guide: Guide, goal: Goal) -> Self {
        Self { id, guide, is_shown_first: false, goal, included_in: None }
    }

    const fn shown_first(self) -> Self {
        Self { is_shown_first: true, ..self }
    }

    const fn included_in(self, later: &'static str) -> Self {
        Self { included_in: Some(later), ..self }
    }
}

const fn leave_one(id: &'static str, guide: Guide, pegs: &'static str) -> Step {
    Step::new(id, guide, Goal::LeaveOne { pegs })
}

const fn clear(id: &'static str, guide: Guide, pegs: &'static str, removals: &'static [&'static str]) -> Step {
    Step::new(id, guide, Goal::Clear { pegs, removals })
}

const fn classic(id: &'static str, guide: Guide, from: usize, to: usize) -> Step {
    Step::new(id, guide, Goal::Classic { from, to })
}

const fn find(id: &'static str, fen: &'static str, answer: &'static str) -> Step {
    Step::new(id, Guide::Memory, Goal::Find { fen, answer })
}

/// An id is never dropped or renamed, since progress is stored under it. A step that a release did not have is
/// `included_in` one that it had, so that a finished course stays finished.
const PEGS: &[Step] = &[
    leave_one("jump", Guide::Arrows, "c4 d4").shown_first().included_in("three"),
    leave_one("leave-one", Guide::Memory, "c2 c3 d4 e5").included_in("three"),
    clear("three", Guide::Arrows, "e2 e3 e4 f4", &[THREE]).shown_first(),
    clear("three-across", Guide::Spare, "c5 d5 e5 e6", &[THREE_ACROSS]),
    clear("three-among", Guide::Block, "c2 c3 c4 b4 a4 c5 d2 d1 e3", &["b4-d4 c2-c4 d4-b4"]),
    clear("two-threes", Guide::Block, "d4 e4 e5 e6 c2 c3 c4", &["d4-f4 e6-e4 f4-d4", "d4-b4 c2-c4 b4-d4"]),
    clear("six", Guide::Arrows, "c6 d6 e6 c7 d7 e7 c4", &[SIX]).shown_first(),
    clear("six-turned", Guide::Spare, "f3 f4 f5 g3 g4 g5 d3", &[SIX_RIGHT]),
    clear("six-sideways", Guide::Arrows, "a3 a4 a5 b3 b4 b5 c4", &[SIX_SIDEWAYS]).shown_first(),
    clear("six-below", Guide::Block, "c1 d1 e1 c2 d2 e2 d3", &["c1-c3 d3-b3 e1-c1 e2-c2 c1-c3 b3-d3"]),
    clear("six-and-three", Guide::Block, "c6 d6 e6 c7 d7 e7 c4 d2 d3 d4", &[SIX, "c4-e4 d2-d4 e4-c4"]),
    clear("ell", Guide::Arrows, "c1 c2 c3 c4 d1 e1 d3", &[ELL]).shown_first(),
    clear("ell-turned", Guide::Spare, "a3 a4 a5 b5 c5 d5 c4", &["c4-c6 a5-c5 a3-a5 d5-b5 a5-c5 c6-c4"]),
    clear("ell-among", Guide::Block, "e1 e2 e3 e4 d1 c1 d3 b4 c5 f5", &["d3-f3 e1-e3 c1-e1 e4-e2 e1-e3 f3-d3"])
        .included_in("finish"),
    clear("ell-and-three", Guide::Block, "c1 c2 c3 c4 d1 e1 d3 e3 e4 e5", &[ELL, "d3-f3 e5-e3 f3-d3"])
        .included_in("finish"),
    classic("plan", Guide::Spare, 0, 1).shown_first(),
    classic("second-three", Guide::Spare, 1, 2).shown_first(),
    classic("right-arm", Guide::Spare, 2, 3).shown_first(),
    classic("top-arm", Guide::Spare, 3, 4).shown_first(),
    classic("left-arm", Guide::Spare, 4, 5).shown_first(),
    classic("finish", Guide::Spare, 5, 7).shown_first(),
    classic("whole", Guide::Block, 0, 7),
    classic("by-heart", Guide::Memory, 0, 7),
    classic("alone", Guide::None, 0, 7),
];

const CHECKERS: &[Step] = &[
    find("must-capture", "W:Wb2,c3,f2:Bd4,a6,b7", "c3xe5"),
    find("double", "W:Wc2,g1:Bd3,d5,a7", "c2xe4xc6"),
    find("no-triples", "W:Wa1,g1:Bb2,b4,d4,f6", "a1xc3xa5"),
    find("crown", "W:Wa2,c5:Bd6,f6", "c5xe7"),
    find("king", "W:WKd4:Be2,d3,e5,a7", "d4xd2xf2"),
    find("block", "W:Wd1,g2,b3:Ba4", "d1-c2"),
];
