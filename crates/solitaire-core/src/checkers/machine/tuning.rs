//! The search's constants.

/// How selective the search is, and what it makes of the endings. Margins are hundredths of a man.
///
/// The trainer pins its own values, so changing [`BEST`](Self::BEST) leaves the weights reproducible.
#[derive(Clone, Copy, Debug, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tuning {
    /// Half the width of the first window around the last pass's score.
    pub aspiration: i32,
    /// Up to this depth, a calm position far above beta is not searched.
    pub futility_depth: i32,
    /// How far above beta that is, for each move of depth.
    pub futility_margin: i32,
    /// From this depth on, a shallow probe that clears beta by a margin stands for the whole search.
    pub probe_depth: i32,
    /// That margin, at no depth.
    pub probe_margin: i32,
    /// What each move of depth adds to it.
    pub probe_slope: i32,
    /// So many moves of a position are never reduced.
    pub unreduced_moves: usize,
    /// How fast reductions grow with the depth and the move's place in the list, in 64ths.
    pub reduction: i32,
    /// Steps past so many moves, plus the depth squared, are not tried, unless all so far lose a man.
    pub late_moves: i32,
    /// Whether a position with one legal move costs no depth.
    pub extend_only_moves: bool,
    /// Whether a side that is threatened at the horizon must show a way out.
    pub answer_threats: bool,
    /// The worth of winning by repetition or no-progress: less than a big lead, so that the machine plays on.
    pub count_win: i32,
    /// The cost of losing that way.
    pub count_loss: i32,
}

impl Tuning {
    /// The values that the machine plays with.
    pub const BEST: Self = Self {
        aspiration: 15,
        futility_depth: 3,
        futility_margin: 15,
        probe_depth: 4,
        probe_margin: 5,
        probe_slope: 3,
        unreduced_moves: 2,
        reduction: 16,
        late_moves: 3,
        extend_only_moves: true,
        answer_threats: true,
        count_win: 250,
        count_loss: 2000,
    };
}
