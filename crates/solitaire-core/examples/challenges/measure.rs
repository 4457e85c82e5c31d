//! What makes a challenge good and how hard it is, from every line that can be played in it.

use rustc_hash::FxHashMap;
use solitaire_core::peg::Position;
use solitaire_core::{Move, Square};

/// The model player is so many times as likely to go on with the same peg as to make any one other jump.
const LIKING_FOR_SWEEPS: f64 = 4.0;

/// All that is measured of a start and a goal that can be reached.
#[derive(Clone, Copy, Debug)]
pub struct Measures {
    pub par: u8,
    /// The share of all lines that reach the goal.
    pub winning_share: f64,
    /// The share of those that make par.
    pub par_share: f64,
    /// The shortest final sweep of any line that makes par.
    pub final_sweep: u8,
    /// How many first jumps there are.
    pub openings: usize,
    /// Whether one of the longest opening sweeps, which is what tempts a player, loses the goal.
    pub has_trap: bool,
    /// The model player makes par once in two to the power of this.
    pub difficulty: f64,
}

/// What follows from a position, and the peg that has just jumped.
#[derive(Clone, Copy, Default)]
struct Outlook {
    lines: f64,
    winning_lines: f64,
    shortest: Option<Shortest>,
}

/// The winning lines with the fewest further sweeps.
#[derive(Clone, Copy)]
struct Shortest {
    sweeps: u8,
    lines: f64,
    /// That the model player takes one of them.
    chance: f64,
    final_sweep: u8,
}

struct Explorer {
    goal: Position,
    known: FxHashMap<(Position, Option<Square>), Outlook>,
}

pub fn measure(start: Position, goal: Position) -> Option<Measures> {
    let mut explorer = Explorer { goal, known: FxHashMap::default() };
    let outlook = explorer.outlook(start, None);
    let shortest = outlook.shortest?;
    let openings = opening_sweeps(start, None);
    let longest = openings.iter().map(|&(jumps, _)| jumps).max()?;
    let mut tempting = openings.into_iter().filter(|&(jumps, _)| jumps == longest);
    Some(Measures {
        par: shortest.sweeps,
        winning_share: outlook.winning_lines / outlook.lines,
        par_share: shortest.lines / outlook.winning_lines,
        final_sweep: shortest.final_sweep,
        openings: start.legal_moves().len(),
        has_trap: tempting.any(|(_, after)| explorer.outlook(after, None).shortest.is_none()),
        difficulty: -shortest.chance.log2(),
    })
}

/// Each sweep that is played to its end, by `mover` or by any peg: its jumps, and where it leads.
fn opening_sweeps(position: Position, mover: Option<Square>) -> Vec<(u8, Position)> {
    let mut sweeps = Vec::new();
    for (jump, after) in jumps(position).filter(|(jump, _)| mover.is_none_or(|mover| jump.from() == mover)) {
        let longer = opening_sweeps(after, Some(jump.to()));
        if longer.is_empty() {
            sweeps.push((1, after));
        }
        sweeps.extend(longer.into_iter().map(|(jumps, end)| (jumps + 1, end)));
    }
    sweeps
}

/// Each legal jump, and where it leads.
pub fn jumps(position: Position) -> impl Iterator<Item = (Move, Position)> {
    position.legal_moves().into_iter().filter_map(move |jump| Some((jump, position.play(jump)?)))
}

impl Explorer {
    fn outlook(&mut self, position: Position, mover: Option<Square>) -> Outlook {
        if position == self.goal {
            let shortest = Shortest { sweeps: 0, lines: 1.0, chance: 1.0, final_sweep: 0 };
            return Outlook { lines: 1.0, winning_lines: 1.0, shortest: Some(shortest) };
        }
        let legal = position.legal_moves();
        if legal.is_empty() || position.pegs().len() <= self.goal.pegs().len() {
            return Outlook { lines: 1.0, ..Outlook::default() };
        }
        let mover = mover.filter(|&mover| legal.iter().any(|jump| jump.from() == mover));
        if let Some(&known) = self.known.get(&(position, mover)) {
            return known;
        }
        let liking = |jump: Move| if Some(jump.from()) == mover { LIKING_FOR_SWEEPS } else { 1.0 };
        let all_likings: f64 = legal.into_iter().map(liking).sum();
        let mut outlook = Outlook::default();
        for (jump, after) in jumps(position) {
            let later = self.outlook(after, Some(jump.to()));
            outlook.lines += later.lines;
            outlook.winning_lines += later.winning_lines;
            let Some(rest) = later.shortest else { continue };
            let way = Shortest {
                sweeps: rest.sweeps + u8::from(Some(jump.from()) != mover),
                lines: rest.lines,
                chance: rest.chance * liking(jump) / all_likings,
                final_sweep: rest.final_sweep + u8::from(rest.sweeps == 0),
            };
            outlook.shortest = Some(outlook.shortest.map_or(way, |known| known.or(way)));
        }
        self.known.insert((position, mover), outlook);
        outlook
    }
}

impl Shortest {
    /// The shorter of two sets of lines, or both together.
    fn or(self, other: Self) -> Self {
        if self.sweeps != other.sweeps {
            return if self.sweeps < other.sweeps { self } else { other };
        }
        Self {
            sweeps: self.sweeps,
            lines: self.lines + other.lines,
            chance: self.chance + other.chance,
            final_sweep: self.final_sweep.min(other.final_sweep),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Of c4 d4 e3: d4-b4 is blocked at once, and c4-e4 leads to e4-e2 or e3-e5.
    #[test]
    fn three_pegs_measure_as_counted_by_eye() {
        let start: Position = ".../.../......./..oo.../....o../.../...".parse().unwrap();
        let measures = measure(start, start.read_goal("e2").unwrap()).unwrap();
        assert_eq!((measures.par, measures.final_sweep, measures.openings, measures.has_trap), (1, 2, 2, false));
        assert_eq!((measures.winning_share, measures.par_share), (1.0 / 3.0, 1.0));
        assert!((measures.difficulty - 2.5_f64.log2()).abs() < 1e-9);
        assert!(measure(start, start.read_goal("d4").unwrap()).is_none());
    }
}
