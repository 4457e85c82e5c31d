//! Hints towards a goal: the next jump of the shortest line, or where the goal was lost.

use solitaire_assets::sentences::prose;
use solitaire_assets::{Translator, tr};
use solitaire_core::coach::Par;
use solitaire_core::peg::{self, Route};
use solitaire_core::{Game, Move};

use crate::activities::hints::Hints;
use crate::activities::selection::Selection;
use crate::board::Mark;
use crate::context::Context;
use crate::task::{LastSolvable, SearchHandle, Shortest};

/// The help that was asked for in the current position.
#[derive(Default)]
pub struct GoalHint {
    is_asked_for: bool,
    /// The shortest way from here. It lasts while the player follows it, since finding it can take seconds.
    route: Option<Route>,
    /// Shows its first jump: the peg, and then the jump.
    pointer: Hints,
    /// If the goal is lost: after how many jumps it could still be reached.
    last_reachable: Option<usize>,
    searching: Option<SearchHandle<Shortest>>,
    looking_back: Option<SearchHandle<LastSolvable>>,
}

impl GoalHint {
    /// The player asks for a hint, or for more of it.
    pub fn ask(&mut self, game: &Game, cx: &Context) {
        self.is_asked_for = true;
        if self.route.is_some() {
            self.point();
        } else if self.searching.is_none() {
            self.searching = Some(cx.host.start(Shortest(game.clone())));
        }
    }

    /// Moves on to the position after `jump`.
    pub fn follow(&mut self, jump: Move) {
        let mut route = self.route.take().filter(|route| route.line.first() == Some(&jump));
        if let Some(route) = &mut route {
            route.line.remove(0);
        }
        *self = Self { route, ..Self::default() };
    }

    /// Takes in the answers that are ready.
    pub fn update(&mut self, game: &Game, cx: &mut Context) {
        match SearchHandle::finish(&mut self.searching) {
            Some(Ok(route)) => {
                if route.as_ref().is_some_and(|route| route.reachable == Some(false)) {
                    self.looking_back = Some(cx.host.start(LastSolvable(game.clone())));
                }
                self.route = route;
                self.point();
            }
            Some(Err(failure)) => cx.report(failure),
            None => {}
        }
        // The hint is useful without this answer, so a failure is not reported.
        if let Some(Ok(jumps)) = SearchHandle::finish(&mut self.looking_back) {
            self.last_reachable = jumps;
        }
    }

    /// Stops the search that the player waits for, and says whether there was one.
    pub fn cancel(&mut self) -> bool {
        let was_searching = self.progress().is_some();
        if was_searching {
            *self = Self::default();
        }
        was_searching
    }

    /// How far the search has got, while it runs.
    pub fn progress(&self) -> Option<f32> {
        self.searching.as_ref().map(SearchHandle::progress).or(self.looking_back.as_ref().map(SearchHandle::progress))
    }

    pub fn mark(&self, selection: &Selection) -> Option<Mark> {
        self.pointer.mark(selection)
    }

    /// After how many jumps the goal could still be reached, if it is lost.
    pub fn last_reachable(&self) -> Option<usize> {
        self.last_reachable
    }

    /// The hint in words, once there is one.
    pub fn sentence(&self, words: &Translator, game: &Game, par: Option<Par>) -> Option<String> {
        let route = self.route.as_ref().filter(|_| self.is_asked_for)?;
        let Some(hint) = self.pointer.sentence(words, game) else {
            let jumps_ago = self.last_reachable.map_or(0, |jumps| game.moves().len() - jumps);
            let is_lost = route.reachable.is_some();
            return Some(if is_lost {
                tr!(words, "challenge-lost", jumps = jumps_ago)
            } else {
                tr!(words, "par-unknown")
            });
        };
        let sweeps = peg::sweeps(&[game.moves(), &route.line].concat()).count();
        let misses_par = route.exact && par.is_some_and(|par| sweeps > par.sweeps);
        Some(prose(hint, misses_par.then(|| tr!(words, "challenge-hint-over-par"))))
    }

    fn point(&mut self) {
        if let Some(&next) = self.route.as_ref().and_then(|route| route.line.first()) {
            self.pointer.point_at(next);
        }
    }
}
