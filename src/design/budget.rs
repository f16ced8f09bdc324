//! The limit on a search's work, and how a search ends.

/// The steps charged for each entry in a search's tables, set so that the tables take at most some
/// tens of megabytes.
pub const STEPS_PER_ENTRY: usize = 25;

/// Why a search ended before it had tried everything.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StopReason {
    /// It found all that was wanted.
    Enough,
    OutOfSteps,
}

/// `Ok` means that a search ran to its end.
pub type SearchResult<T = ()> = Result<T, StopReason>;

/// The steps that are still allowed. Work is counted rather than timed, so that results are the
/// same on every machine.
#[derive(Debug)]
pub struct StepBudget(pub u64);

impl StepBudget {
    pub fn spend(&mut self, steps: usize) -> SearchResult {
        let left = self.0.checked_sub(steps as u64);
        self.0 = left.unwrap_or(0);
        left.map(|_| ()).ok_or(StopReason::OutOfSteps)
    }
}
