//! The search's constants.

/// How selective the search is, and what it makes of the endings. Margins are hundredths of a man.
///
/// A step's *doubt* is how much less it promises than the best step; one *fold* makes it e times less likely to be best.
///
/// The trainer pins its own values, so changing [`BEST`](Self::BEST) leaves the weights reproducible.
#[derive(Clone, Copy, Debug, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tuning {
    /// Half the width of the first window around the last pass's score.
    pub aspiration: i32,
    /// Up to this depth, a calm position far above beta is not searched.
    pub futility_depth: i32,
    /// How far above beta that is, at no depth.
    pub futility_base: i32,
    /// What each move of depth adds to that.
    pub futility_margin: i32,
    /// From this depth on, a shallow probe that clears beta by a margin stands for the whole search.
    pub probe_depth: i32,
    /// That margin, at no depth.
    pub probe_margin: i32,
    /// What each move of depth adds to it.
    pub probe_slope: i32,
    /// From this depth on, a position with no best move from an earlier search is searched one move less deep.
    pub unguided_depth: i32,
    /// So many moves of a position are never reduced.
    pub unreduced_moves: usize,
    /// What a reduced step loses at the least, in 256ths of a move.
    pub reduction: i32,
    /// How fast that grows with the depth and the move's place in the list.
    pub reduction_growth: i32,
    /// And with each fold of doubt.
    pub reduction_doubt: i32,
    /// How much a step's record counts beside the network's instinct, in 64ths.
    pub history_weight: i32,
    /// Steps past so many moves, plus the depth squared, are not tried, unless all so far lose a man.
    pub late_moves: i32,
    /// Nor are those with more doubt than this, in eighths of a fold.
    pub late_doubt: i32,
    /// What each move of depth adds to that.
    pub late_doubt_slope: i32,
    /// Beyond this score only the finish is left to find. The network has seen little of that, so the side that is ahead
    /// also gains by closing in.
    pub lopsided: i32,
    /// Whether a position with one legal move costs no depth.
    pub extend_only_moves: bool,
    /// Whether a side that is threatened at the horizon must show a way out.
    pub answer_threats: bool,
    /// The most doubt that a way out may have, in eighths of a fold.
    pub threat_doubt: i32,
    /// Whether endings of few pieces are solved, in the styles that know them.
    pub exact_endings: bool,
    /// The worth of winning by repetition or no-progress: less than a big lead, so that the machine plays on.
    pub count_win: i32,
    /// The cost of losing that way.
    pub count_loss: i32,
}

impl Tuning {
    /// The values that the machine plays with.
    pub const BEST: Self = Self {
        aspiration: 15,
        futility_depth: 6,
        futility_base: 10,
        futility_margin: 5,
        probe_depth: 4,
        probe_margin: 10,
        probe_slope: 4,
        unguided_depth: 4,
        unreduced_moves: 1,
        reduction: 240,
        reduction_growth: 15,
        reduction_doubt: 150,
        history_weight: 3,
        late_moves: 7,
        late_doubt: 14,
        late_doubt_slope: 15,
        lopsided: 300,
        extend_only_moves: true,
        answer_threats: true,
        threat_doubt: 28,
        exact_endings: true,
        count_win: 250,
        count_loss: 2000,
    };
}
