//! Long work as data, which a thread or a Web Worker can take.

use std::num::NonZeroUsize;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Mutex, PoisonError};

use serde::{Deserialize, Serialize};
use solitaire_core::checkers::{Analysis, Limit, Machine};
use solitaire_core::coach::{self, Advice, Fault, Problem, Rating, Review, Unanswered};
use solitaire_core::{Control, Game, Move, peg};

/// A question that may take seconds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Task {
    /// The machine's move, as an [`Answer::Move`].
    Reply {
        /// The game, on the machine's turn.
        game: Game,
        /// The same for a whole game, whose searches then build on each other.
        seed: u64,
    },
    /// The best move, as an [`Answer::Advice`].
    Hint(Game),
    /// The three best moves of a game of checkers, as [`Answer::Lines`].
    Analyse {
        /// The game, on either side's turn.
        game: Game,
        /// How many positions to visit.
        nodes: u64,
    },
    /// Every move, judged.
    Review(Game),
    /// How Black meets a wrong move in a problem, as an [`Answer::Refutation`].
    Refute {
        /// The problem's id.
        problem: u16,
        /// How many moves of its solution came before.
        ply: usize,
        /// The move.
        played: Move,
    },
    /// The best finish after each jump.
    RateJumps(peg::Position),
    /// The best finish, and a line to it.
    Solve(peg::Position),
    /// How far a peg game must go back to be solved, as an [`Answer::Solvable`].
    LastSolvable(Game),
    /// Gets the peg oracle ready, so that the next question is answered at once.
    Prepare,
}

/// What a [`Task`] found.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    /// `None` in an ended game.
    Move(Option<Move>),
    /// See [`coach::advise`].
    Advice(Option<Advice>),
    /// The best first.
    Lines(Vec<Analysis>),
    /// See [`coach::review`].
    Review(Review),
    /// See [`Problem::refute`].
    Refutation(Option<Fault>),
    /// See [`coach::judge_jumps`].
    Ratings(Vec<Rating>),
    /// See [`peg::solve`].
    Solution(peg::Solution),
    /// See [`coach::last_solvable`].
    Solvable(Option<usize>),
    /// The oracle is as ready as it can be.
    Prepared,
}

/// Why a [`Task`] has no answer.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
pub enum Failure {
    /// Its control was stopped.
    #[error("stopped before the answer was known")]
    Stopped,
    /// It needs more memory than it may have.
    #[error("there is not enough memory")]
    TooLarge,
    /// A fault of the program's own ended it.
    #[error("the search failed")]
    Crashed,
}

impl From<Unanswered> for Failure {
    fn from(reason: Unanswered) -> Self {
        match reason {
            Unanswered::TooLarge => Self::TooLarge,
            _ => Self::Stopped,
        }
    }
}

/// Runs tasks, from any number of threads. It keeps the machine from one move to the next, as its strength assumes.
#[derive(Default)]
pub struct Engines {
    machine: Mutex<Option<(u64, Machine)>>,
}

impl Engines {
    /// Does `task`, until it is done or `control` stops it.
    pub fn run(&self, task: &Task, control: &Control) -> Result<Answer, Failure> {
        guarded(|| self.answer(task, control))
    }

    fn answer(&self, task: &Task, control: &Control) -> Result<Answer, Failure> {
        Ok(match task {
            Task::Reply { game, seed } => Answer::Move(self.reply(game, *seed, control)?),
            Task::Hint(game) => Answer::Advice(coach::advise(game, control)?),
            Task::Analyse { game, nodes } => Answer::Lines(best_lines(game, *nodes, control)?),
            Task::Review(game) => Answer::Review(coach::review(game, control)?),
            Task::Refute { problem, ply, played } => {
                Answer::Refutation(Problem::new(*problem).ok_or(Failure::Crashed)?.refute(*ply, *played, control)?)
            }
            Task::RateJumps(position) => Answer::Ratings(coach::judge_jumps(*position, control)?),
            Task::Solve(position) => Answer::Solution(peg::solve(*position, control)?),
            Task::LastSolvable(game) => Answer::Solvable(coach::last_solvable(game, control)?),
            Task::Prepare => {
                coach::prepare();
                Answer::Prepared
            }
        })
    }

    fn reply(&self, game: &Game, seed: u64, control: &Control) -> Result<Option<Move>, Failure> {
        let mut kept = self.machine.lock().unwrap_or_else(PoisonError::into_inner);
        // Taken out meanwhile, so that a search that panics leaves nothing to the next.
        let own = kept.take().filter(|&(its_seed, _)| its_seed == seed).map(|(_, machine)| machine);
        let mut machine = own.or_else(|| Machine::try_new(seed)).ok_or(Failure::TooLarge)?;
        let reply = game.machine_move(&mut machine, control);
        *kept = Some((seed, machine));
        if control.is_stopped() { Err(Failure::Stopped) } else { Ok(reply) }
    }
}

fn best_lines(game: &Game, nodes: u64, control: &Control) -> Result<Vec<Analysis>, Failure> {
    const COUNT: NonZeroUsize = NonZeroUsize::new(3).unwrap();
    let mut machine = Machine::try_new(0).ok_or(Failure::TooLarge)?;
    let search = |line| machine.search_best(line, COUNT, Limit::NONE.nodes(nodes), control, |_| ());
    let lines = game.line().map(search).unwrap_or_default();
    if control.is_stopped() { Err(Failure::Stopped) } else { Ok(lines) }
}

fn guarded(work: impl FnOnce() -> Result<Answer, Failure>) -> Result<Answer, Failure> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or(Err(Failure::Crashed))
}

#[cfg(test)]
mod tests {
    use super::*;
    use solitaire_core::{Level, Name, Setup, checkers};

    #[test]
    fn a_search_that_panics_gives_an_error_and_the_next_is_answered() {
        let engines = Engines::default();
        let crash = || {
            let _machine = engines.machine.lock();
            panic!("a fault in the search")
        };
        assert_eq!(guarded(crash), Err(Failure::Crashed));
        let game = Game::new(Setup::standard(Level::Checkers(checkers::Level::Easy)), Name::default());
        assert!(matches!(engines.run(&Task::Reply { game, seed: 1 }, &Control::new()), Ok(Answer::Move(Some(_)))));
    }
}
