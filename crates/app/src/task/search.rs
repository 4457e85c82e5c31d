//! The questions that the engines answer. Each is plain data, which a thread or a Web Worker can take.

use std::num::NonZeroUsize;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Mutex, PoisonError};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use solitaire_core::checkers::{Analysis, Limit, Machine};
use solitaire_core::coach::{
    self, Advice, Attempt, Judgement, Mark, Problem, Rating, Review, ReviewStep, Reviewer, Unanswered,
};
use solitaire_core::{Control, Game, Move, peg};

/// A question that may take seconds. Its type fixes the type of its answer.
pub trait Task: Into<Request> {
    /// What it finds.
    type Answer: Serialize + DeserializeOwned;

    /// Works it out, until it is done or `control` stops it.
    fn run(&self, engines: &Engines, control: &Control) -> Result<Self::Answer, Failure>;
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
            Unanswered::Stopped => Self::Stopped,
            _ => Self::TooLarge,
        }
    }
}

/// Runs tasks, from any number of threads.
#[derive(Default)]
pub struct Engines {
    /// The machine of the game in progress, with its seed. Its strength assumes that it remembers its last search.
    machine: Mutex<Option<(u64, Machine)>>,
    /// The review that is under way, with its game.
    reviewer: Mutex<Option<(Game, Reviewer)>>,
}

impl Engines {
    /// The result of a request as JSON, which is how it travels back from a Web Worker.
    pub fn answer(&self, request: &Request, control: &Control) -> String {
        request.answer(self, control)
    }

    /// Lets `work` use the machine of the game that has this seed.
    fn with_machine<T>(&self, seed: u64, work: impl FnOnce(&mut Machine) -> T) -> Result<T, Failure> {
        let mut kept = self.machine.lock().unwrap_or_else(PoisonError::into_inner);
        // It is taken out meanwhile, so that a search that panics leaves nothing to the next.
        let mut machine = match kept.take() {
            Some((kept_seed, machine)) if kept_seed == seed => machine,
            _ => Machine::try_new(seed).ok_or(Failure::TooLarge)?,
        };
        let answer = work(&mut machine);
        *kept = Some((seed, machine));
        Ok(answer)
    }

    fn run_to_json<T: Task>(&self, task: &T, control: &Control) -> String {
        let result = catch_unwind(AssertUnwindSafe(|| task.run(self, control)));
        serde_json::to_string(&result.unwrap_or(Err(Failure::Crashed))).unwrap_or_default()
    }
}

macro_rules! requests {
    ($($task:ident),*) => {
        /// A task of any type, on its way to the [`Engines`].
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        pub enum Request {
            $(#[doc = concat!("See [`", stringify!($task), "`].")] $task($task),)*
        }

        impl Request {
            fn answer(&self, engines: &Engines, control: &Control) -> String {
                match self {
                    $(Self::$task(task) => engines.run_to_json(task, control),)*
                }
            }
        }

        $(impl From<$task> for Request {
            fn from(task: $task) -> Self {
                Self::$task(task)
            }
        })*
    };
}

requests!(
    MachineMove,
    OfferDraw,
    Advise,
    BestLines,
    ReviewGame,
    JudgeAttempt,
    JudgeProblemMove,
    RateJumps,
    Solve,
    Shortest,
    LastSolvable,
    PrepareOracle
);

/// The machine's move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MachineMove {
    /// The game, on the machine's turn.
    pub game: Game,
    /// The same for a whole game, whose searches then build on each other.
    pub seed: u64,
}

/// What the machine does on its turn.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reply {
    /// Its move.
    pub played: Move,
    /// Whether it then offers to resign.
    pub offers_to_resign: bool,
}

impl Task for MachineMove {
    type Answer = Reply;

    fn run(&self, engines: &Engines, control: &Control) -> Result<Reply, Failure> {
        let reply = engines.with_machine(self.seed, |machine| {
            let played = self.game.machine_move(machine, control)?;
            let mut after = self.game.clone();
            after.push(played).ok()?;
            Some(Reply { played, offers_to_resign: after.machine_would_resign(machine, control) })
        })?;
        if control.is_stopped() { Err(Failure::Stopped) } else { reply.ok_or(Failure::Crashed) }
    }
}

/// Whether the machine accepts a draw.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OfferDraw {
    /// The game, on the player's turn.
    pub game: Game,
    /// That of the game's [`MachineMove`]s, whose solved endings it shares.
    pub seed: u64,
}

impl Task for OfferDraw {
    type Answer = bool;

    fn run(&self, engines: &Engines, control: &Control) -> Result<bool, Failure> {
        let accepts = engines.with_machine(self.seed, |machine| self.game.machine_accepts_draw(machine, control))?;
        if control.is_stopped() { Err(Failure::Stopped) } else { Ok(accepts) }
    }
}

/// The best move in a game, if it has one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Advise(pub Game);

impl Task for Advise {
    type Answer = Option<Advice>;

    fn run(&self, _: &Engines, control: &Control) -> Result<Self::Answer, Failure> {
        Ok(coach::advise(&self.0, control)?)
    }
}

/// The three best moves in a game of checkers, the best first.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BestLines {
    /// The game, on either side's turn.
    pub game: Game,
    /// How many positions to visit.
    pub nodes: u64,
}

impl Task for BestLines {
    type Answer = Vec<Analysis>;

    fn run(&self, _: &Engines, control: &Control) -> Result<Self::Answer, Failure> {
        const COUNT: NonZeroUsize = NonZeroUsize::new(3).unwrap();
        let Some(line) = self.game.line() else { return Ok(Vec::new()) };
        let mut machine = Machine::try_new(0).ok_or(Failure::TooLarge)?;
        let lines = machine.search_best(line, COUNT, Limit::NONE.nodes(self.nodes), control, |_| ());
        if control.is_stopped() { Err(Failure::Stopped) } else { Ok(lines) }
    }
}

/// One more step of a game's review. It is asked again until the answer is the whole review.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReviewGame(pub Game);

/// How far a review has come.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub enum ReviewProgress {
    /// There is more to judge.
    UnderWay {
        /// How much is done, from 0 to 1.
        share: f32,
        /// The marks so far, each with the index of its move.
        marks: Vec<(usize, Mark)>,
    },
    /// This is the whole review.
    Done(Review),
}

impl Task for ReviewGame {
    type Answer = ReviewProgress;

    fn run(&self, engines: &Engines, control: &Control) -> Result<ReviewProgress, Failure> {
        let mut kept = engines.reviewer.lock().unwrap_or_else(PoisonError::into_inner);
        let step = match kept.take().filter(|(game, _)| *game == self.0) {
            Some((_, reviewer)) => reviewer.step(control)?,
            None => Reviewer::begin(&self.0, control)?,
        };
        Ok(match step {
            ReviewStep::UnderWay(reviewer) => {
                let marks = reviewer.marks().collect();
                *kept = Some((self.0.clone(), reviewer));
                ReviewProgress::UnderWay { share: control.progress(), marks }
            }
            ReviewStep::Done(review) => ReviewProgress::Done(review),
        })
    }
}

/// How good a move is that the player tries in place of one that a review marks.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct JudgeAttempt {
    /// The whole game.
    pub game: Game,
    /// The index of the marked move.
    pub index: usize,
    /// What the review would have played.
    pub better: Move,
    /// What the player tries.
    pub attempt: Move,
}

impl Task for JudgeAttempt {
    type Answer = Attempt;

    fn run(&self, _: &Engines, control: &Control) -> Result<Attempt, Failure> {
        coach::judge_attempt(&self.game, self.index, self.better, self.attempt, control)?.ok_or(Failure::Crashed)
    }
}

/// Whether a move reaches a problem's goal, though it is not the solution's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct JudgeProblemMove {
    /// The problem's id.
    pub problem: u16,
    /// The solution that the player has followed so far.
    pub solution: Vec<Move>,
    /// How many of its moves came before.
    pub ply: usize,
    /// The player's move.
    pub played: Move,
}

impl Task for JudgeProblemMove {
    type Answer = Judgement;

    fn run(&self, _: &Engines, control: &Control) -> Result<Judgement, Failure> {
        let problem = Problem::new(self.problem).and_then(|problem| problem.with_solution(self.solution.clone()));
        problem.ok_or(Failure::Crashed)?.judge(self.ply, self.played, control)?.ok_or(Failure::Crashed)
    }
}

/// The best finish after each jump, the best first.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RateJumps(pub peg::Position);

impl Task for RateJumps {
    type Answer = Vec<Rating>;

    fn run(&self, _: &Engines, control: &Control) -> Result<Self::Answer, Failure> {
        let mut ratings = coach::judge_jumps(self.0, control)?;
        ratings.sort_by_key(|rating| (rating.best, rating.keeps != Some(true)));
        Ok(ratings)
    }
}

/// The best finish of a peg position, and a line to it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Solve(pub peg::Position);

impl Task for Solve {
    type Answer = peg::Solution;

    fn run(&self, _: &Engines, control: &Control) -> Result<peg::Solution, Failure> {
        Ok(peg::solve(self.0, control)?)
    }
}

/// The fewest further sweeps of a peg game, to its goal or else to its best finish.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shortest(pub Game);

impl Task for Shortest {
    type Answer = Option<peg::Route>;

    fn run(&self, _: &Engines, control: &Control) -> Result<Self::Answer, Failure> {
        Ok(coach::shortest_finish(&self.0, control)?)
    }
}

/// After how many of its moves a peg game could last be solved.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LastSolvable(pub Game);

impl Task for LastSolvable {
    type Answer = Option<usize>;

    fn run(&self, _: &Engines, control: &Control) -> Result<Self::Answer, Failure> {
        Ok(coach::last_solvable(&self.0, control)?)
    }
}

/// Gets the peg oracle ready, so that the next question is answered at once.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PrepareOracle;

impl Task for PrepareOracle {
    type Answer = ();

    fn run(&self, _: &Engines, _: &Control) -> Result<(), Failure> {
        coach::prepare();
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use solitaire_core::{Level, Name, Setup, checkers};

    use super::*;

    struct Crash;

    impl From<Crash> for Request {
        fn from(_: Crash) -> Self {
            PrepareOracle.into()
        }
    }

    impl Task for Crash {
        type Answer = ();

        fn run(&self, engines: &Engines, _: &Control) -> Result<(), Failure> {
            let _machine = engines.machine.lock();
            panic!("a fault in the search")
        }
    }

    fn assert_survives_json<T: Task<Answer: PartialEq + std::fmt::Debug> + Clone>(task: T) {
        let expected = task.run(&Engines::default(), &Control::new()).unwrap();
        let request = serde_json::to_string(&Into::<Request>::into(task)).unwrap();
        let answer = Engines::default().answer(&serde_json::from_str(&request).unwrap(), &Control::new());
        assert_eq!(serde_json::from_str::<Result<T::Answer, Failure>>(&answer).unwrap(), Ok(expected));
    }

    #[test]
    fn tasks_and_answers_survive_json() {
        let read = |text: &str| solitaire_core::format::read(text.as_bytes()).next().unwrap().unwrap();
        let pegs = read("[Level \"cross\"] d5-d7 d3-d5 d5-b5");
        let checkers = read("[FEN \"W:Wc1:Bb2,b4,g7\"] c1xa3xc5");
        let problem = Problem::new(1).unwrap();
        let wrong = problem.position().legal_moves().into_iter().find(|&legal| legal != problem.solution()[0]).unwrap();
        assert_survives_json(MachineMove { game: checkers.clone(), seed: u64::MAX });
        assert_survives_json(BestLines { game: checkers.clone(), nodes: 1000 });
        assert_survives_json(Shortest(pegs.at(1)));
        assert_survives_json(LastSolvable(pegs.clone()));
        for game in [pegs, checkers] {
            assert_survives_json(Advise(game.at(0)));
            let attempt = game.moves()[0];
            assert_survives_json(JudgeAttempt { game: game.clone(), index: 0, better: attempt, attempt });
            assert_survives_json(ReviewGame(game));
        }
        assert_survives_json(JudgeProblemMove {
            problem: 1,
            solution: problem.solution().to_vec(),
            ply: 0,
            played: wrong,
        });
        assert_survives_json(RateJumps(peg::Level::Cross.position()));
        assert_survives_json(Solve(peg::Level::Triangle.position()));
    }

    #[test]
    fn a_search_that_panics_gives_an_error_and_the_next_is_answered() {
        let engines = Engines::default();
        assert_eq!(engines.run_to_json(&Crash, &Control::new()), r#"{"Err":"Crashed"}"#);
        let game = Game::new(Setup::standard(Level::Checkers(checkers::Level::Easy)), Name::default());
        assert!(MachineMove { game, seed: 1 }.run(&engines, &Control::new()).is_ok());
    }
}
