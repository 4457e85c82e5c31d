//! The search's constants.

/// How selective the search is, and how it scores the ends of games. Margins are hundredths of a man.
///
/// A step's *gap* is how far its priority in move ordering lies below the best step's. A gap of one logit makes it
/// e times less likely to be the best.
#[derive(Clone, Copy, Debug, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tuning {
    /// Half the width of the first aspiration window around the last iteration's score.
    pub aspiration: i32,
    /// Reverse futility pruning: up to this depth, a quiet position whose evaluation is far above beta is not searched.
    pub reverse_futility_depth: i32,
    /// How far above beta that is, at depth 0.
    pub reverse_futility_margin: i32,
    /// What each move of depth adds to that margin.
    pub reverse_futility_slope: i32,
    /// Futility pruning: up to this depth, a quiet position whose evaluation is far below alpha is not searched.
    pub futility_depth: i32,
    /// How far below alpha that is, at depth 0.
    pub futility_margin: i32,
    /// What each move of depth adds to that margin.
    pub futility_slope: i32,
    /// ProbCut: from this depth on, a shallow search that exceeds beta by a margin replaces the full search.
    pub probcut_depth: i32,
    /// That margin, at depth 0.
    pub probcut_margin: i32,
    /// What each move of depth adds to that margin.
    pub probcut_slope: i32,
    /// The shallow search is not tried in a quiet position whose evaluation falls this far short of what it must reach.
    pub probcut_shortfall: i32,
    /// Internal iterative reduction: from this depth on, a position with no hash move is searched one move less deep.
    pub iir_depth: i32,
    /// Late move reductions: this many first moves of a position are never reduced.
    pub lmr_unreduced_moves: usize,
    /// The smallest reduction of a later step, in 256ths of a move.
    pub lmr_base: i32,
    /// How fast the reduction grows with the depth and with the number of moves already tried.
    pub lmr_growth: i32,
    /// What each logit of gap adds to the reduction.
    pub lmr_gap_weight: i32,
    /// How much the history heuristic counts beside the network's policy, in 64ths.
    pub history_weight: i32,
    /// Late move pruning: steps after this many moves, plus the depth squared, are skipped, unless all so far lose a man.
    pub lmp_moves: i32,
    /// Steps with a larger gap than this, in eighths of a logit, are skipped likewise.
    pub lmp_gap: i32,
    /// What each move of depth adds to that gap.
    pub lmp_gap_slope: i32,
    /// Beyond this score the side that is ahead gets a mop-up bonus for closing in, since the network has seen few such
    /// positions.
    pub mop_up_threshold: i32,
    /// Whether a position with one legal move costs no depth.
    pub one_reply_extension: bool,
    /// A position whose only moves are at most this many captures costs no depth either.
    pub capture_extension: usize,
    /// Whether quiescence search makes a side that is threatened with capture find an evasion, and not stand pat.
    pub threat_evasions: bool,
    /// The largest gap of an evasion that is tried, in eighths of a logit.
    pub evasion_gap: i32,
    /// Whether endgames of few pieces are solved, in the styles that use the tablebase.
    pub uses_tablebase: bool,
    /// The score of winning on the piece count, after repetition or no-progress. It is less than a big lead, so that the
    /// machine plays on.
    pub piece_count_win: i32,
    /// The cost of losing that way.
    pub piece_count_loss: i32,
}

impl Tuning {
    /// The values that the machine plays with.
    pub const BEST: Self = Self {
        aspiration: 10,
        reverse_futility_depth: 8,
        reverse_futility_margin: 10,
        reverse_futility_slope: 3,
        futility_depth: 2,
        futility_margin: 25,
        futility_slope: 20,
        probcut_depth: 4,
        probcut_margin: 7,
        probcut_slope: 3,
        probcut_shortfall: 8,
        iir_depth: 4,
        lmr_unreduced_moves: 1,
        lmr_base: 190,
        lmr_growth: 13,
        lmr_gap_weight: 125,
        history_weight: 10,
        lmp_moves: 7,
        lmp_gap: 8,
        lmp_gap_slope: 14,
        mop_up_threshold: 300,
        one_reply_extension: true,
        capture_extension: 2,
        threat_evasions: true,
        evasion_gap: 28,
        uses_tablebase: true,
        piece_count_win: 250,
        piece_count_loss: 2000,
    };
}
