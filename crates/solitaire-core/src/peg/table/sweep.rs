//! Fills a table from its lightest blocks to its heaviest.

use std::num::NonZeroUsize;
use std::sync::Mutex;
use std::thread;

use super::block::Block;
use super::index::{Index, Located};
use super::steps::Steps;
use crate::cpu::Cpu;
use crate::memory;
use crate::peg::{Unanswered, Watch};

/// A thread takes so many blocks at a time.
pub const BATCH: usize = 512;

/// How a table is computed; the result is the same either way.
#[derive(Clone, Copy)]
pub struct Means {
    pub cpu: Cpu,
    pub threads: NonZeroUsize,
}

impl Means {
    pub fn on(threads: NonZeroUsize) -> Self {
        Self { cpu: Cpu::detect(), threads }
    }

    /// Does `work` on each batch, on this thread and on as many more as are allowed, useful and to be had.
    pub fn share<T>(self, batches: impl ExactSizeIterator<Item = T> + Send, work: impl Fn(T) + Sync) {
        let helpers = self.threads.get().min(batches.len()).saturating_sub(1);
        let queue = Mutex::new(batches);
        let drain = || std::iter::from_fn(|| queue.lock().ok()?.next()).for_each(&work);
        thread::scope(|scope| {
            for _ in 0..helpers {
                if thread::Builder::new().spawn_scoped(scope, drain).is_err() {
                    break;
                }
            }
            drain();
        });
    }
}

/// For every position of the class, the best value that `at_rest` gives to it or to any that it leads to.
pub fn sweep<B: Block>(
    index: &Index,
    at_rest: impl Fn(Located) -> B + Sync,
    means: Means,
    watch: Watch,
) -> Result<Vec<B>, Unanswered> {
    let steps = Steps::new(index);
    let mut blocks = memory::room_for(index.keys.len())?;
    for layer in &index.layers {
        blocks.resize(layer.end, B::default());
        let (earlier, current) = blocks.split_at_mut(layer.start);
        means.share(current.chunks_mut(BATCH).zip(index.keys[layer.clone()].chunks(BATCH)), |(batch, keys)| {
            means.cpu.run(
                #[inline(always)]
                |cpu| steps.settle(batch, keys, &at_rest, earlier, cpu),
            );
        });
        watch.report(layer.end, index.keys.len())?;
    }
    Ok(blocks)
}
