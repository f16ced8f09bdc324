//! Bounds memory use however many threads draw: a job waits until its bytes are free.

use std::sync::{Condvar, Mutex, OnceLock, PoisonError};

use crate::lock::lock;

/// For files that are held in memory. A thread that needs both budgets reserves from this one
/// first.
pub static FILES: MemoryBudget = MemoryBudget::new(48 << 20);
/// For decoded pixels.
pub static PIXELS: MemoryBudget = MemoryBudget::new(200 << 20);

static WATCH: OnceLock<fn()> = OnceLock::new();

/// A browser's other workers share no budget, so `stop_others` must make room for a large job.
#[cfg(worker)]
pub fn watch_running_alone(stop_others: fn()) {
    WATCH.get_or_init(|| stop_others);
}

/// A number of bytes that threads share.
pub struct MemoryBudget {
    capacity: u64,
    reserved: Mutex<u64>,
    freed: Condvar,
}

/// Gives its bytes back when dropped.
pub struct Reservation<'a> {
    budget: &'a MemoryBudget,
    bytes: u64,
}

impl MemoryBudget {
    const fn new(capacity: u64) -> Self {
        Self { capacity, reserved: Mutex::new(0), freed: Condvar::new() }
    }

    /// Waits until there is room. A job that needs more than there is runs alone.
    pub fn reserve(&self, bytes: u64) -> Reservation<'_> {
        if let Some(stop_others) = WATCH.get().filter(|_| bytes > self.capacity) {
            stop_others();
        }
        let bytes = bytes.min(self.capacity);
        let reserved = lock(&self.reserved);
        let waited = self.freed.wait_while(reserved, |reserved| *reserved + bytes > self.capacity);
        *waited.unwrap_or_else(PoisonError::into_inner) += bytes;
        Reservation { budget: self, bytes }
    }
}

impl Drop for Reservation<'_> {
    fn drop(&mut self) {
        *lock(&self.budget.reserved) -= self.bytes;
        self.budget.freed.notify_all();
    }
}
