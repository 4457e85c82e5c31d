//! What a problem asks of Red.

use crate::grid::text_by_name;

/// What a [`Problem`](super::Problem) asks of Red.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ProblemGoal {
    /// Win at least a piece.
    Material,
    /// Crown a man before Black does, where it cannot be taken at once.
    Crown,
    /// Win by leaving Black no move.
    Block,
    /// Keep the draw in an ending in which the other moves lose.
    Hold,
}

impl ProblemGoal {
    /// Every goal.
    pub const ALL: [Self; 4] = [Self::Material, Self::Crown, Self::Block, Self::Hold];

    /// `material`, `crown`, `block` or `hold`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Material => "material",
            Self::Crown => "crown",
            Self::Block => "block",
            Self::Hold => "hold",
        }
    }
}

text_by_name!(ProblemGoal, "goal", ProblemGoal::ALL);
