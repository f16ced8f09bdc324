//! Locking that never panics.

use std::sync::{Mutex, MutexGuard, PoisonError};

/// A panic on another thread ends only that thread's work, so a poisoned lock is taken all the
/// same.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
