//! What the engines make of the position on an analysis board.

use solitaire_core::checkers::Analysis;
use solitaire_core::coach::Rating;
use solitaire_core::{Game, Position};

use crate::context::Context;
use crate::task::{BestLines, Failure, RateJumps, SearchHandle};

/// Checkers is searched with each of these numbers of nodes in turn, so that the answer deepens as the player looks.
const PASSES: [u64; 5] = [30_000, 150_000, 600_000, 2_500_000, 10_000_000];
/// After so many passes the answer is good enough to rely on. The rest only refine it.
const SOUND_PASSES: usize = 3;

/// What is known of a position.
#[derive(Clone, Debug, Default)]
pub enum Evaluation {
    /// Nothing yet.
    #[default]
    Pending,
    /// Nothing, since the game is over or has a goal, or the search has failed.
    Unavailable,
    /// Nothing, since it is the position of a game in progress that counts.
    Withheld,
    /// The best moves of checkers, the best first.
    Lines(Vec<Analysis>),
    /// Every peg jump, the best first.
    Jumps(Vec<Rating>),
}

/// Works out the [`Evaluation`] of one position. A new position needs a new one.
#[derive(Default)]
pub(super) struct Evaluator {
    pub evaluation: Evaluation,
    passes: usize,
    searching: Option<SearchHandle<BestLines>>,
    rating: Option<SearchHandle<RateJumps>>,
}

impl Evaluator {
    /// Whether the evaluation can be relied on.
    pub fn is_sound(&self) -> bool {
        match self.evaluation {
            Evaluation::Pending => false,
            Evaluation::Lines(_) => self.passes >= SOUND_PASSES,
            _ => true,
        }
    }

    /// Takes in an answer, and starts the next search. Without `deepens` it stops once the evaluation is sound.
    pub fn update(&mut self, game: &Game, deepens: bool, cx: &mut Context) {
        if let Err(failure) = self.take_answer() {
            self.evaluation = Evaluation::Unavailable;
            cx.report(failure);
        }
        // The jumps are rated by the pegs that they leave, which says nothing about a goal.
        if game.is_over() || game.setup().goal().is_some() {
            self.evaluation = Evaluation::Unavailable;
        }
        let may_deepen = deepens && matches!(self.evaluation, Evaluation::Lines(_));
        if self.searching.is_some() || self.rating.is_some() || self.is_sound() && !may_deepen {
            return;
        }
        match (game.position(), PASSES.get(self.passes)) {
            (Position::Peg(position), _) => self.rating = Some(cx.host.start(RateJumps(position))),
            (_, Some(&nodes)) => self.searching = Some(cx.host.start(BestLines { game: game.clone(), nodes })),
            (_, None) => {}
        }
    }

    /// Stops the search that is running. The next update starts it again.
    pub fn pause(&mut self) {
        self.searching = None;
        self.rating = None;
    }

    fn take_answer(&mut self) -> Result<(), Failure> {
        if let Some(ratings) = SearchHandle::finish(&mut self.rating).transpose()? {
            self.evaluation = Evaluation::Jumps(ratings);
        }
        if let Some(lines) = SearchHandle::finish(&mut self.searching).transpose()? {
            self.evaluation = Evaluation::Lines(lines);
            self.passes += 1;
        }
        Ok(())
    }
}
