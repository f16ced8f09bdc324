//! Progress reporting and cancellation for long jobs.

use crate::error::{Result, refusal};

pub const RENDERING: &str = "Reading art";
pub const PACKING: &str = "Packing cards";

/// Whoever waits for a job. Both methods are called from any thread.
pub trait Progress: Sync {
    /// `done` of the `total` steps of `stage` (such as "Packing cards") are finished.
    fn progress(&self, _stage: &'static str, _done: usize, _total: usize) {}

    /// Whether to give up.
    fn cancelled(&self) -> bool {
        false
    }

    /// Reports progress, and fails if the job was cancelled.
    fn step(&self, stage: &'static str, done: usize, total: usize) -> Result<()> {
        self.progress(stage, done, total);
        if self.cancelled() {
            return Err(refusal!(Cancelled, "cancelled"));
        }
        Ok(())
    }
}

/// Reports nothing, and is never cancelled.
pub struct NoProgress;

impl Progress for NoProgress {}
