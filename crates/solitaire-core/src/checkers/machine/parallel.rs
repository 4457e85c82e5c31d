//! Searching on several threads, by Lazy SMP: helper threads search the same position as the main one, and speed it up
//! by what they leave in the transposition table.

use std::thread;

use super::analysis::Analysis;
use super::limit::Limit;
use super::root::RootSearch;
use super::search::{Search, Shared};
use super::thread_data::ThreadData;
use crate::Control;

/// Searches on the calling thread, with a helper thread for each of `threads` after the first.
pub fn search(
    shared: Shared,
    threads: &mut [ThreadData],
    limit: Limit,
    control: &Control,
    report: &mut dyn FnMut(&[Analysis]),
) -> Vec<Analysis> {
    let (main, helpers) = threads.split_first_mut().expect("a machine has a thread");
    let main = Search::new(shared, main, limit, control);
    if helpers.is_empty() {
        return RootSearch::new(main).run(report);
    }
    let helpers_control = &Control::new();
    // A `Limit` cannot be sent to another thread, so each helper builds its own.
    let Limit { among, multi_pv, .. } = limit;
    thread::scope(|scope| {
        let _stop_helpers = StopOnDrop(helpers_control);
        for data in helpers {
            let help = move || {
                let mut helper = Search::new(shared, data, Limit { among, multi_pv, ..Limit::NONE }, helpers_control);
                helper.is_helper = true;
                RootSearch::new(helper).run(&mut |_| ());
            };
            // If the system refuses a thread, the search goes on without it.
            thread::Builder::new().spawn_scoped(scope, help).ok();
        }
        RootSearch::new(main).run(report)
    })
}

/// Stops the helpers even if the main search panics, since the scope waits for them.
struct StopOnDrop<'a>(&'a Control);

impl Drop for StopOnDrop<'_> {
    fn drop(&mut self) {
        self.0.stop();
    }
}
