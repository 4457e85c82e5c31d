//! Fills a table from its lightest blocks to its heaviest.

use std::num::NonZeroUsize;
use std::sync::Mutex;
use std::thread;

use super::block::Block;
use super::index::{BlockIndex, LocatedPegs};
use super::jumps::BlockJumps;
use crate::cpu::Cpu;
use crate::memory;
use crate::peg::{ProgressMonitor, Unanswered};

/// A thread takes this many blocks at a time.
pub const BATCH: usize = 512;

/// The threads and the instructions that compute a table. The result is the same with any.
#[derive(Clone, Copy)]
pub struct Workers {
    pub cpu: Cpu,
    pub threads: NonZeroUsize,
}

impl Workers {
    pub fn new(threads: NonZeroUsize) -> Self {
        Self { cpu: Cpu::detect(), threads }
    }

    /// Does `work` on each batch, on this thread and on as many more as are allowed, needed and granted by the system.
    pub fn for_each_batch<T>(self, batches: impl ExactSizeIterator<Item = T> + Send, work: impl Fn(T) + Sync) {
        let helpers = self.threads.get().min(batches.len()).saturating_sub(1);
        let queue = Mutex::new(batches);
        let next_batch = || queue.lock().ok()?.next();
        let drain = || {
            while let Some(batch) = next_batch() {
                work(batch);
            }
        };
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

/// For every position of the class, the best value that `initial` gives to it or to any that it leads to.
pub fn fill<B: Block>(
    index: &BlockIndex,
    initial: impl Fn(LocatedPegs) -> B + Sync,
    workers: Workers,
    monitor: ProgressMonitor,
) -> Result<Vec<B>, Unanswered> {
    let jumps = BlockJumps::new(index);
    let mut blocks = memory::with_capacity(index.keys.len())?;
    for layer in &index.layers {
        blocks.resize(layer.end, B::default());
        let (earlier, current) = blocks.split_at_mut(layer.start);
        workers.for_each_batch(
            current.chunks_mut(BATCH).zip(index.keys[layer.clone()].chunks(BATCH)),
            |(batch, keys)| {
                workers.cpu.run(
                    #[inline(always)]
                    |cpu| jumps.compute(batch, keys, &initial, earlier, cpu),
                );
            },
        );
        monitor.report(layer.end, index.keys.len())?;
    }
    Ok(blocks)
}
