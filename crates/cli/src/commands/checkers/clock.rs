//! How much of its clock the engine spends on a move.

use std::time::Duration;

/// Never spent on thinking: it pays for the pipes and the scheduler, however long the game.
const RESERVE: Duration = Duration::from_millis(100);
/// Without a time control in sight, the time is spread as if over so many moves.
const HORIZON: u32 = 40;

/// One side's clock.
#[derive(Clone, Copy, Default)]
pub struct Clock {
    pub left: Option<Duration>,
    pub increment: Duration,
}

impl Clock {
    /// The time for this move, if the clock was given. It never exceeds what is left, since the increment is added only
    /// after the move.
    pub fn allowance(self, moves_to_go: Option<u64>) -> Option<Duration> {
        let usable = self.left?.saturating_sub(RESERVE);
        let moves = moves_to_go.filter(|&moves| moves > 0).map_or(HORIZON, |moves| moves.min(HORIZON.into()) as u32);
        Some((usable / moves + self.increment * 3 / 4).min(usable * 3 / 4))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const MS: Duration = Duration::from_millis(1);

    #[test]
    fn the_reserve_outlasts_any_game() {
        for (start, increment, moves_to_go) in
            [(1000, 0, None), (150, 5000, None), (60_000, 0, Some(1)), (500, 1, Some(0))]
        {
            let mut left = start * MS;
            let increment = increment * MS;
            for _ in 0..1000 {
                left -= Clock { left: Some(left), increment }.allowance(moves_to_go).unwrap();
                assert!(left >= RESERVE, "{start} ms came to {left:?}");
                left += increment;
            }
        }
    }

    #[test]
    fn the_time_is_spread_over_the_moves_to_go() {
        let clock = Clock { left: Some(4100 * MS), increment: 40 * MS };
        assert_eq!(
            [None, Some(10), Some(1)].map(|moves| clock.allowance(moves)),
            [130, 430, 3000].map(|ms| Some(ms * MS))
        );
        assert_eq!(Clock { left: Some(20 * MS), ..clock }.allowance(None), Some(Duration::ZERO));
    }
}
