//! Counts the work of applying styles, so that it can stop at a limit.

use std::cell::Cell;

use crate::art::error::{ArtError, ArtResult, art_error};

/// Steps of matching selectors, setting properties and expanding variables, in a whole drawing.
const MAX_STEPS: usize = 30_000_000;
/// Reading a value takes as long as this many steps of matching, and one more for each byte.
const STEPS_PER_VALUE: usize = 10;

pub fn too_many_styles() -> ArtError {
    art_error!("svg-has-too-many-styles").past_limit()
}

#[derive(Default)]
pub struct StyleSteps(Cell<usize>);

impl StyleSteps {
    /// Counts `steps`, and returns whether the work is still within the limit.
    pub fn spend(&self, steps: usize) -> bool {
        self.0.set(self.0.get().saturating_add(steps));
        self.0.get() <= MAX_STEPS
    }

    pub fn spend_on(&self, value: &str) -> bool {
        self.spend(STEPS_PER_VALUE + value.len())
    }

    pub fn check(&self) -> ArtResult<()> {
        if self.spend(0) { Ok(()) } else { Err(too_many_styles()) }
    }
}
