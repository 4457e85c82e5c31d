//! The process's cache of tables: that of the levels' class, and the last one of any other class.

use std::num::NonZeroUsize;
use std::sync::{Arc, Mutex, MutexGuard, TryLockError};
use std::thread;
use std::time::Duration;

use crate::Control;
use crate::peg::geometry::Class;
use crate::peg::table::{FinishTable, Workers};
use crate::peg::{ProgressMonitor, Unanswered};

type Slot = Option<Arc<FinishTable>>;

static SLOTS: [Mutex<Slot>; 2] = [Mutex::new(None), Mutex::new(None)];

/// The slot that serves `class`; `None` while another thread uses it.
fn try_lock(class: Class) -> Option<MutexGuard<'static, Slot>> {
    match SLOTS[usize::from(class != Class::CENTRE)].try_lock() {
        Ok(slot) => Some(slot),
        Err(TryLockError::Poisoned(poisoned)) => Some(poisoned.into_inner()),
        Err(TryLockError::WouldBlock) => None,
    }
}

/// The class's table, if it is cached.
pub fn get(class: Class) -> Option<Arc<FinishTable>> {
    try_lock(class)?.clone().filter(|table| table.class() == class)
}

/// The class's table, built now if need be. Waiting for another thread to build it can be stopped too.
pub fn get_or_build(class: Class, monitor: ProgressMonitor) -> Result<Arc<FinishTable>, Unanswered> {
    let mut slot = loop {
        monitor.check()?;
        match try_lock(class) {
            Some(slot) => break slot,
            None => thread::sleep(Duration::from_millis(1)),
        }
    };
    // Another class's table is freed before the new one takes its memory.
    let table = match slot.take().filter(|table| table.class() == class) {
        Some(table) => table,
        None => Arc::new(FinishTable::new(class, Workers::new(NonZeroUsize::MIN), monitor)?),
    };
    Ok(Arc::clone(slot.insert(table)))
}

/// Builds the table that serves every level and puzzle of the 33 holes.
pub(crate) fn prepare() {
    // A lack of memory is reported by the first question that needs the table.
    get_or_build(Class::CENTRE, ProgressMonitor::new(&Control::new())).ok();
}
