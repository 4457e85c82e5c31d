//! Names what sets a played move apart from a better one, given the play that follows each.

use std::cmp::Ordering;

use super::continuation::Continuation;
use super::fault::Reason;
use super::features::{advancement, is_on_edge, men, runaway_men, safe_moves, unsupported_men};
use crate::checkers::{Aim, Prover, Side};
use crate::{Move, Squares};

/// A line in which nothing happens is shown for about this many moves.
const SHORT_LINE: usize = 4;
/// What happens within this many moves is taken for a direct result of the first.
const SOON: usize = 8;
/// A gain counts as forced if it is proved within so many steps of the winning side, and so many nodes.
const PROOF_STEPS: u8 = 4;
const PROOF_NODES: u32 = 60_000;
/// A side with no more safe moves than this is short of them, if the better line leaves it at least twice as many.
const FEW_MOVES: usize = 4;

/// A reason, and how much of each line shows it.
pub struct Cause {
    pub reason: Reason,
    pub cost: u8,
    pub cells: Squares,
    pub played_length: usize,
    pub better_length: usize,
}

/// The play after the move that was made, and after the better one.
pub struct Comparison<'a> {
    pub played: &'a Continuation,
    pub better: &'a Continuation,
}

impl Comparison<'_> {
    /// The first cause that holds, from the surest and the most direct.
    pub fn cause(&self) -> Cause {
        let tests = [
            Self::pieces,
            Self::allowed_king,
            Self::missed_king,
            Self::endangered_piece,
            Self::runaway_man,
            Self::shortage_of_moves,
            Self::attacked_without_support,
            Self::opened_back_rank,
            Self::exchange,
            Self::lost_support,
            Self::edge,
        ];
        tests.iter().find_map(|test| test(self)).unwrap_or_else(|| self.shown(Reason::Weakens, Squares::default(), 0))
    }

    fn mover(&self) -> Side {
        self.played.mover()
    }

    fn first_moves(&self) -> [Move; 2] {
        [self.played.moves()[0], self.better.moves()[0]]
    }

    /// A cause that shows in the first `length` moves of the punishment.
    fn shown(&self, reason: Reason, cells: Squares, length: usize) -> Cause {
        let played_length = self.played.quiet_from(length.max(SHORT_LINE));
        Cause { reason, cost: 0, cells, played_length, better_length: self.better.quiet_from(SHORT_LINE) }
    }

    /// Pieces that are lost or missed by force.
    fn pieces(&self) -> Option<Cause> {
        let mover = self.mover();
        // The played move is credited even with a gain that is not proved, so that its cost is never overstated.
        let played_gain = forced_gain(self.played).max(self.played.gain(self.played.len()));
        let better_gain = forced_gain(self.better);
        if played_gain >= better_gain {
            return None;
        }
        let played_length = length_showing(self.played, played_gain);
        let mut better_length = length_showing(self.better, better_gain);
        let (reason, cost, cells) = if played_gain < 0 {
            let [lost, taken] = [mover, !mover].map(|side| self.played.losses(side, played_length));
            let cells = self.played.victims(mover, played_length, 1).collect();
            // Pieces that the better move may lose too do not count towards the cost, but the cost is at least one.
            let unavoidable = better_gain.min(self.better.gain(self.better.len())).min(0);
            if played_gain < unavoidable && unavoidable < 0 {
                better_length = length_showing(self.better, unavoidable);
            }
            (Reason::LosesPieces { lost, taken }, (unavoidable - played_gain).max(1), cells)
        } else {
            let [lost, taken] = [mover, !mover].map(|side| self.better.losses(side, better_length));
            let cells = self.better.victims(!mover, better_length, 0).collect();
            (Reason::MissesPieces { taken, lost }, better_gain - played_gain, cells)
        };
        Some(Cause { reason, cost: cost as u8, cells, played_length, better_length })
    }

    fn allowed_king(&self) -> Option<Cause> {
        let other = !self.mover();
        let length = self.played.crowning(other).filter(|&length| length <= SOON)?;
        let man = self.played.origin(self.played.moves()[length - 1].to(), length, 1);
        self.better.crowning(other).is_none().then(|| self.shown(Reason::AllowsKing, man.into(), length))
    }

    fn missed_king(&self) -> Option<Cause> {
        let length = self.better.crowning(self.mover()).filter(|&length| length <= SOON)?;
        let man = self.better.origin(self.better.moves()[length - 1].to(), length, 0);
        let cause = self.shown(Reason::MissesKing, man.into(), 0);
        let better_length = self.better.quiet_from(length);
        self.played.crowning(self.mover()).is_none().then_some(Cause { better_length, ..cause })
    }

    /// A piece that falls with the machine's best defence, though that is not proved.
    fn endangered_piece(&self) -> Option<Cause> {
        let better_gain = self.better.gain(self.better.len()).min(0);
        if self.played.gain(self.played.len()) >= better_gain {
            return None;
        }
        let length = length_showing(self.played, better_gain - 1);
        let last_to_fall = self.played.victims(self.mover(), length, 1).last()?;
        let reason = if self.newly_unsupported().contains(last_to_fall) {
            Reason::UnsupportedPiece
        } else {
            Reason::EndangersPiece
        };
        Some(self.shown(reason, last_to_fall.into(), length))
    }

    fn runaway_man(&self) -> Option<Cause> {
        let other = !self.mover();
        let breakthrough = |line: &Continuation| {
            let past_all = line.quiet_lengths().find_map(|length| {
                let man = runaway_men(line.position(length), other).next()?;
                Some((length, man))
            });
            past_all.or_else(|| line.crowning(other).map(|length| (length, line.moves()[length - 1].to())))
        };
        let (length, man) = breakthrough(self.played)?;
        let man = self.played.origin(man, length, 1);
        breakthrough(self.better).is_none().then(|| self.shown(Reason::RunawayMan, man.into(), length))
    }

    fn shortage_of_moves(&self) -> Option<Cause> {
        let shared_length = self.played.len().min(self.better.len());
        (2..=shared_length).step_by(2).find_map(|length| {
            let [played, better] = [self.played, self.better].map(|line| line.position(length));
            if !played.capturers().is_empty() || !better.capturers().is_empty() {
                return None;
            }
            let safe = safe_moves(played);
            let is_short = safe.len() <= FEW_MOVES && safe_moves(better).len() >= 2 * safe.len().max(1);
            let stuck = played.pieces(self.mover()) - safe.iter().map(|legal| legal.from()).collect();
            let cells: Squares = stuck.map(|piece| self.played.origin(piece, length, 1)).collect();
            (is_short && !cells.is_empty()).then(|| self.shown(Reason::RunsOutOfMoves, cells, length))
        })
    }

    /// The men that lack support after the played move, but not before it or after the better one.
    fn newly_unsupported(&self) -> Squares {
        let unsupported = |line: &Continuation, length| unsupported_men(line.position(length), self.mover());
        unsupported(self.played, 1) - unsupported(self.played, 0) - unsupported(self.better, 1)
    }

    fn attacked_without_support(&self) -> Option<Cause> {
        let unsupported = self.newly_unsupported();
        (1..=self.played.len().min(SOON)).find_map(|length| {
            let cells = unsupported & self.played.attacked(length);
            (!cells.is_empty()).then(|| self.shown(Reason::UnsupportedPiece, cells, length))
        })
    }

    fn lost_support(&self) -> Option<Cause> {
        let [played, better] = [self.played, self.better].map(|line| unsupported_men(line.position(1), self.mover()));
        let cells = self.newly_unsupported();
        (played.len() > better.len() && !cells.is_empty()).then(|| self.shown(Reason::UnsupportedPiece, cells, 0))
    }

    fn opened_back_rank(&self) -> Option<Cause> {
        let start = self.played.position(0);
        let opens = |played: Move| {
            men(start, self.mover()).contains(played.from()) && advancement(played.from(), self.mover()) == 0
        };
        let [played, better] = self.first_moves();
        let matters = !men(start, !self.mover()).is_empty();
        (matters && opens(played) && !opens(better)).then(|| self.shown(Reason::OpensBackRank, played.from().into(), 0))
    }

    /// An even exchange that comes soon in one line, and not in the other.
    fn exchange(&self) -> Option<Cause> {
        let mover = self.mover();
        let exchange_in = |line: &Continuation, since| {
            let length = line.quiet_lengths().find(|&length| line.losses(mover, length) > 0)?;
            let cells: Squares =
                line.victims(mover, length, since).chain(line.victims(!mover, length, since)).collect();
            (length <= SOON && line.gain(length) >= 0).then_some((length, cells))
        };
        match (exchange_in(self.played, 1), exchange_in(self.better, 0)) {
            (Some((length, cells)), None) => Some(self.shown(Reason::BadExchange, cells, length)),
            (None, Some((better_length, cells))) => {
                Some(Cause { better_length, ..self.shown(Reason::MissesExchange, cells, 0) })
            }
            _ => None,
        }
    }

    fn edge(&self) -> Option<Cause> {
        let [played, better] = self.first_moves().map(Move::to);
        (is_on_edge(played) && !is_on_edge(better)).then(|| self.shown(Reason::MovesToEdge, played.into(), 0))
    }
}

/// As much of the mover's gain or loss at the end of `line` as is proved against every defence.
fn forced_gain(line: &Continuation) -> i32 {
    let gain = line.gain(line.len());
    let winner = if gain > 0 { line.mover() } else { !line.mover() };
    let is_forced = |&pieces: &i32| {
        let aim = Aim::Lead(line.position(0).lead(winner) + pieces);
        Prover::new(winner, aim, PROOF_NODES).steps_needed(line.position(1), PROOF_STEPS).is_some()
    };
    gain.signum() * (1..=gain.abs()).take_while(is_forced).last().unwrap_or(0)
}

/// How much of `line` shows the mover's gain or loss of so many pieces.
fn length_showing(line: &Continuation, gain: i32) -> usize {
    let shows = |&length: &usize| match gain.cmp(&0) {
        Ordering::Less => line.gain(length) <= gain,
        Ordering::Equal => line.gain(length) == 0 && length >= SHORT_LINE,
        Ordering::Greater => line.gain(length) >= gain,
    };
    let before_any_loss = || line.quiet_lengths().take_while(|&length| line.gain(length) == 0).last();
    line.quiet_lengths().find(shows).or_else(before_any_loss).unwrap_or(line.quiet_from(1))
}
