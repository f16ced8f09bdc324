//! Keeps memory level however many threads draw: large jobs wait for their turn.

use std::sync::{Condvar, Mutex, PoisonError};

use crate::lock::lock;

/// For files that are held in memory. A thread takes this one first.
pub static FILES: MemoryBudget = MemoryBudget::new(48 << 20);
/// For decoded pixels.
pub static PIXELS: MemoryBudget = MemoryBudget::new(200 << 20);

/// A number of bytes that threads share.
pub struct MemoryBudget {
    room: u64,
    taken: Mutex<u64>,
    freed: Condvar,
}

/// Gives its bytes back when dropped.
pub struct Reservation<'a> {
    budget: &'a MemoryBudget,
    bytes: u64,
}

impl MemoryBudget {
    const fn new(room: u64) -> Self {
        Self { room, taken: Mutex::new(0), freed: Condvar::new() }
    }

    /// Waits until there is room. A job that needs more than there is runs alone.
    pub fn reserve(&self, bytes: u64) -> Reservation<'_> {
        let bytes = bytes.min(self.room);
        let taken = lock(&self.taken);
        let waited = self.freed.wait_while(taken, |taken| *taken + bytes > self.room);
        *waited.unwrap_or_else(PoisonError::into_inner) += bytes;
        Reservation { budget: self, bytes }
    }
}

impl Drop for Reservation<'_> {
    fn drop(&mut self) {
        *lock(&self.budget.taken) -= self.bytes;
        self.budget.freed.notify_all();
    }
}
