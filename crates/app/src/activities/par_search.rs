//! The fewest sweeps of a peg game, worked out in the background.

use solitaire_core::coach::Par;
use solitaire_core::peg::Route;
use solitaire_core::{Game, Name, Position, Setup};

use crate::context::Context;
use crate::task::{SearchHandle, Shortest};

/// The shortest line from the start of one set-up, once it has been asked for.
#[derive(Default)]
pub struct ParSearch {
    setup: Option<Setup>,
    searching: Option<SearchHandle<Shortest>>,
    route: Option<Route>,
}

impl ParSearch {
    /// Has the line of `setup` looked for, unless that has been done, and takes in the answer.
    pub fn update(&mut self, setup: Setup, cx: &mut Context) {
        if self.setup != Some(setup) {
            let searching = cx.host.start(Shortest(Game::new(setup, Name::default())));
            *self = Self { setup: Some(setup), searching: Some(searching), route: None };
        }
        match SearchHandle::finish(&mut self.searching) {
            Some(Ok(route)) => self.route = route,
            Some(Err(failure)) => cx.report(failure),
            None => {}
        }
    }

    /// How far the search has got, while it runs.
    pub fn progress(&self) -> Option<f32> {
        self.searching.as_ref().map(SearchHandle::progress)
    }

    /// What has been found for `setup`.
    pub fn route(&self, setup: Setup) -> Option<&Route> {
        self.route.as_ref().filter(|_| self.setup == Some(setup))
    }

    /// The par of `setup`, if that is known or has been found.
    pub fn par(&self, setup: Setup) -> Option<Par> {
        let Position::Peg(start) = setup.start() else { return None };
        Par::known(setup).or_else(|| Par::of_route(start, self.route(setup)?))
    }
}
