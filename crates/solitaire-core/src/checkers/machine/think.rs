//! One call to the machine: the exact endings first, then a search on one thread or several.

use std::sync::atomic::AtomicU64;
use std::thread;

use super::search::{Search, Shared};
use super::style::Style;
use super::{Analysis, Limit, Machine, Mind};
use crate::Control;
use crate::checkers::Line;
use crate::checkers::endings::{Endings, Unsolved};

/// A search of so many nodes finds a move to fall back on, should the time run out while an ending is solved.
const FALLBACK_NODES: u64 = 20_000;

impl Machine {
    /// The best moves; none in an ended game.
    pub(super) fn think(
        &mut self,
        line: &Line,
        threads: usize,
        mut limit: Limit,
        control: &Control,
        report: &mut dyn FnMut(&[Analysis]),
    ) -> Vec<Analysis> {
        if line.ending().is_some() {
            return Vec::new();
        }
        let is_forced = limit.style.is_some() && line.position.count_moves() == 1;
        let style = limit.style.unwrap_or(Style::FULL_STRENGTH).facing(line.position, self.seed);
        limit = limit.nodes(limit.nodes.min(style.nodes)).depth(if is_forced { 1 } else { limit.depth });

        let Self { seed, tuning, ref table, ref mut endings, ref mut minds, .. } = *self;
        let shared = Shared { line, prospects: &[], style, seed, tuning, table, helped: &AtomicU64::new(0) };
        let mut prospects = Vec::new();
        if style.knows_endings && tuning.exact_endings && Endings::covers(line.position) {
            let quick = limit.nodes(limit.nodes.min(FALLBACK_NODES));
            let fallback = Search::new(shared, &mut minds[0], quick, control).run(&mut |_| ());
            match endings.prospects(line, &|| limit.is_interrupted(control)) {
                Ok(solved) => prospects = solved,
                Err(Unsolved::Stopped) => return fallback,
                // The search plays on, and needs some of that memory.
                Err(Unsolved::MemoryRefused) => *endings = Endings::default(),
            }
        }
        search_together(Shared { prospects: &prospects, ..shared }, &mut minds[..threads], limit, control, report)
    }
}

/// All minds but the first are helpers: they search the same position, and help by what they leave in the hash table.
fn search_together(
    shared: Shared,
    minds: &mut [Mind],
    limit: Limit,
    control: &Control,
    report: &mut dyn FnMut(&[Analysis]),
) -> Vec<Analysis> {
    let (first, helpers) = minds.split_first_mut().expect("a machine has a mind");
    let mut search = Search::new(shared, first, limit, control);
    if helpers.is_empty() {
        return search.run(report);
    }
    let (done, among, wanted) = (&Control::new(), limit.among, limit.wanted);
    thread::scope(|scope| {
        let _stops_even_in_a_panic = StopOnDrop(done);
        for mind in helpers {
            let help = move || {
                let mut search = Search::new(shared, mind, Limit { among, wanted, ..Limit::NONE }, done);
                search.is_helper = true;
                search.run(&mut |_| ());
            };
            // A thread that the system refuses is only help that does not come.
            thread::Builder::new().spawn_scoped(scope, help).ok();
        }
        search.run(report)
    })
}

struct StopOnDrop<'a>(&'a Control);

impl Drop for StopOnDrop<'_> {
    fn drop(&mut self) {
        self.0.stop();
    }
}
