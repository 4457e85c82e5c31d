//! The starting layouts.

use std::sync::OnceLock;

use super::Position;
use crate::grid::text_by_name;

/// A starting layout. Each can be solved, and those of the 33-hole board in the centre.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Level {
    /// 32 pegs around an empty centre.
    #[default]
    Classic,
    /// 6 pegs.
    Cross,
    /// 9 pegs.
    Plus,
    /// 11 pegs.
    Fireplace,
    /// 16 pegs.
    Pyramid,
    /// 17 pegs.
    Arrow,
    /// 24 pegs.
    Diamond,
    /// 36 pegs on the European board.
    European,
    /// 14 pegs on the triangle.
    Triangle,
}

impl Level {
    /// Every level, the default first.
    pub const ALL: &[Self] = &[
        Self::Classic,
        Self::Cross,
        Self::Plus,
        Self::Fireplace,
        Self::Pyramid,
        Self::Arrow,
        Self::Diamond,
        Self::European,
        Self::Triangle,
    ];

    /// The level's stable name, such as `classic`.
    pub fn name(self) -> &'static str {
        self.describe().0
    }

    /// The level's own position.
    pub fn position(self) -> Position {
        // Parsing it anew for each game that is loaded would take a seventh of the loading time.
        static PARSED: [OnceLock<Position>; Level::ALL.len()] = [const { OnceLock::new() }; _];
        *PARSED[self as usize].get_or_init(|| self.describe().1.parse().expect("each level's layout is well formed"))
    }

    fn describe(self) -> (&'static str, &'static str) {
        match self {
            Self::Classic => ("classic", "ooo/ooo/ooooooo/ooo.ooo/ooooooo/ooo/ooo"),
            Self::Cross => ("cross", ".../.o./..ooo../...o.../...o.../.../..."),
            Self::Plus => ("plus", ".../.o./...o.../.ooooo./...o.../.o./..."),
            Self::Fireplace => ("fireplace", "ooo/ooo/..ooo../..o.o../......./.../..."),
            Self::Pyramid => ("pyramid", ".../.o./..ooo../.ooooo./ooooooo/.../..."),
            Self::Arrow => ("arrow", ".o./ooo/.ooooo./...o.../...o.../ooo/ooo"),
            Self::Diamond => ("diamond", ".o./ooo/.ooooo./ooo.ooo/.ooooo./ooo/.o."),
            Self::European => ("european", "ooo/ooooo/ooo.ooo/ooooooo/ooooooo/ooooo/ooo"),
            Self::Triangle => ("triangle", "./oo/ooo/oooo/ooooo"),
        }
    }
}

text_by_name!(Level, "level of peg solitaire", Level::ALL.iter().copied());
