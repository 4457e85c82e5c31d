//! A line to a goal, and the line with the fewest sweeps.

use std::num::NonZeroUsize;

use super::best::solve_within;
use super::sweep_search::{Keep, SweepSearch};
use super::target::{Target, is_ruled_out};
use crate::Control;
use crate::grid::{Move, Square, Squares};
use crate::memory;
use crate::peg::geometry::Class;
use crate::peg::table::{BlockIndex, Finish, ReachabilityTable, Workers};
use crate::peg::{Board, Position, ProgressMonitor, Unanswered};

/// An exhaustive search that takes a small part of the time to fill a table.
const SHORT: Keep = Keep::All { limit: 250_000 };
/// An exhaustive search that uses all the memory allowed, at 16 bytes for each position.
const LONG: Keep = Keep::All { limit: if memory::IS_SCARCE { 5_000_000 } else { 16_000_000 } };
/// The same on a board without a table to prune by. It is likely to give up, so it gets less memory.
const LONG_UNAIDED: Keep = Keep::All { limit: if memory::IS_SCARCE { 2_000_000 } else { 8_000_000 } };

/// A way to a goal, or what is known about there being none.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Route {
    /// Whether the goal can be reached; `None` where neither is proved, which never happens on the 33 holes or the
    /// triangle.
    pub reachable: Option<bool>,
    /// Jumps that leave exactly the goal; none unless it is reachable.
    pub line: Vec<Move>,
    /// Whether it is proved that no line has fewer sweeps, or that there is no line.
    pub exact: bool,
}

impl Route {
    const IMPOSSIBLE: Self = Self { reachable: Some(false), line: Vec::new(), exact: true };

    /// The sweeps of its line, if it has one.
    pub fn sweeps(&self) -> Option<usize> {
        (self.reachable == Some(true)).then(|| crate::peg::sweeps(&self.line).count())
    }

    fn found_by(search: SweepSearch) -> Self {
        let reachable = if search.line.is_some() { Some(true) } else { search.is_proved.then_some(false) };
        Self { reachable, line: search.line.unwrap_or_default(), exact: search.is_proved }
    }
}

/// Finds some line that leaves pegs in exactly the holes of `goal`, or proves that there is none.
///
/// ```
/// use solitaire_core::{Control, Square, peg};
///
/// let reaches = |hole: &str| {
///     let goal = hole.parse::<Square>().unwrap().into();
///     peg::reach(peg::Level::Classic.position(), goal, &Control::new()).unwrap().reachable
/// };
/// assert_eq!((reaches("d1"), reaches("d2")), (Some(true), Some(false)));
/// ```
pub fn reach(start: Position, goal: Squares, control: &Control) -> Result<Route, Unanswered> {
    to_goal(start, None, goal, Wanted::AnyLine, ProgressMonitor::new(control))
}

/// Finds the line with the fewest sweeps to `goal` or, with `None`, to the best finish as [`solve`](super::solve) has
/// it. In that case the route is exact only if the best finish is too.
///
/// ```
/// use solitaire_core::{Control, peg};
///
/// let route = peg::shortest(peg::Level::Triangle.position(), None, &Control::new())?;
/// assert_eq!((route.sweeps(), route.exact), (Some(10), true));
/// # Ok::<(), peg::Unanswered>(())
/// ```
pub fn shortest(start: Position, goal: Option<Squares>, control: &Control) -> Result<Route, Unanswered> {
    shortest_after(start, None, goal, control)
}

/// Like [`shortest`], in a game whose last jump landed on `mover`: a line that goes on with that peg saves a sweep.
pub fn shortest_after(
    start: Position,
    mover: Option<Square>,
    goal: Option<Squares>,
    control: &Control,
) -> Result<Route, Unanswered> {
    let monitor = ProgressMonitor::new(control);
    if let Some(goal) = goal {
        return to_goal(start, mover, goal, Wanted::Shortest, monitor);
    }
    let (solving, shortening) = monitor.split(10);
    let solution = solve_within(start, solving)?;
    let target = if solution.in_centre {
        Target::exactly(start.board(), Square::CENTRE.into())
    } else {
        Target::any(start, solution.best.into())
    };
    let mut search = SweepSearch::new(start, mover, target);
    search.line = Some(solution.line);
    run(&mut search, Wanted::Shortest, shortening)?;
    search.is_proved &= solution.exact;
    Ok(Route::found_by(search))
}

#[derive(Clone, Copy, PartialEq)]
enum Wanted {
    AnyLine,
    Shortest,
}

impl Wanted {
    fn is_found_by(self, search: &SweepSearch) -> bool {
        search.is_proved || self == Self::AnyLine && search.line.is_some()
    }
}

fn to_goal(
    start: Position,
    mover: Option<Square>,
    goal: Squares,
    wanted: Wanted,
    monitor: ProgressMonitor,
) -> Result<Route, Unanswered> {
    if is_ruled_out(start, goal) {
        return monitor.finish().map(|()| Route::IMPOSSIBLE);
    }
    let mut search = SweepSearch::new(start, mover, Target::exactly(start.board(), goal));
    run(&mut search, wanted, monitor)?;
    Ok(Route::found_by(search))
}

/// Runs ever costlier passes, until what is wanted is found.
fn run(search: &mut SweepSearch, wanted: Wanted, monitor: ProgressMonitor) -> Result<(), Unanswered> {
    let (quick, slow) = monitor.split(0);
    find_line(search, &[32, 512], quick)?;
    shorten(search, wanted, &[256], quick)?;
    if !wanted.is_found_by(search) && !is_long_game(search) {
        search.pass(SHORT, None, quick)?;
    }
    if !wanted.is_found_by(search) {
        if search.start.board() == Board::ENGLISH {
            run_with_table(search, wanted, slow)?;
        } else {
            run_unaided(search, wanted, slow)?;
        }
    }
    monitor.finish()
}

/// Whether so many jumps lie ahead that a [`SHORT`] search would only waste its time.
fn is_long_game(search: &SweepSearch) -> bool {
    search.line.is_some() && search.start.pegs().len() - search.target.pegs > 24
}

/// Runs a beam search of each width, until one finds any line.
fn find_line(search: &mut SweepSearch, widths: &[usize], monitor: ProgressMonitor) -> Result<(), Unanswered> {
    for &width in widths {
        if search.line.is_none() {
            search.pass(Keep::Beam { width, sweep_weight: 0 }, None, monitor)?;
        }
    }
    Ok(())
}

/// Runs a beam search of each width for a shorter line. The shorter the known line, the less a proof has to visit.
fn shorten(
    search: &mut SweepSearch,
    wanted: Wanted,
    widths: &[usize],
    monitor: ProgressMonitor,
) -> Result<(), Unanswered> {
    for &width in widths {
        if !wanted.is_found_by(search) {
            search.pass(Keep::Beam { width, sweep_weight: 12 }, None, monitor)?;
        }
    }
    Ok(())
}

/// On the 33 holes, a table tells which positions lead to the target, and only those are searched.
fn run_with_table(search: &mut SweepSearch, wanted: Wanted, monitor: ProgressMonitor) -> Result<(), Unanswered> {
    let (filling, proving) = monitor.split(40);
    let (quick, proving) = proving.split(0);
    let workers = Workers::new(NonZeroUsize::MIN);
    let class = Class::of(search.start.pegs().0);
    let index = BlockIndex::keeping(class, search.target.goal().unwrap_or_default())?;
    let table = match search.target.goal() {
        Some(goal) => ReachabilityTable::to(goal.0, &index, workers, filling)?,
        None => ReachabilityTable::to_better_than(Finish::of_pegs(search.target.pegs + 1), &index, workers, filling)?,
    };
    // Every position that is kept leads to the target, so even the narrowest beam finds a line if there is one.
    for width in [1, 4096] {
        if !wanted.is_found_by(search) {
            search.pass(Keep::Beam { width, sweep_weight: 1000 }, Some(&table), quick)?;
        }
    }
    if !wanted.is_found_by(search) {
        search.pass(LONG, Some(&table), proving)?;
    }
    Ok(())
}

/// On other boards the beams widen, and the search also runs from the goal backwards.
fn run_unaided(search: &mut SweepSearch, wanted: Wanted, monitor: ProgressMonitor) -> Result<(), Unanswered> {
    let (quick, proving) = monitor.split(0);
    if let (None, Some(goal)) = (&search.line, search.target.goal()) {
        search_backwards(search, goal, quick)?;
    }
    find_line(search, &[4096, 32_768], quick)?;
    shorten(search, wanted, &[8192], quick)?;
    if !wanted.is_found_by(search) {
        search.pass(LONG_UNAIDED, None, proving)?;
    }
    Ok(())
}

/// The jumps from a start to a goal lead, in reverse order, from the complement of the goal to that of the start.
/// That way round the search may be much easier.
fn search_backwards(search: &mut SweepSearch, goal: Squares, monitor: ProgressMonitor) -> Result<(), Unanswered> {
    let board = search.start.board();
    let target = Target::exactly(board, board.holes() - search.start.pegs());
    let mut backwards = SweepSearch::new(search.start.with_pegs((board.holes() - goal).0), None, target);
    find_line(&mut backwards, &[512, 4096], monitor)?;
    if backwards.line.is_none() {
        backwards.pass(SHORT, None, monitor)?;
    }
    search.is_proved |= backwards.is_proved && backwards.line.is_none();
    search.line = backwards.line.map(|line| line.into_iter().rev().collect());
    Ok(())
}
