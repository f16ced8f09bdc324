//! Why a picture cannot be used, before it is known what the message should call it.

use crate::error::Error;

pub type Drawn<T> = Result<T, Refusal>;

#[derive(Clone, Debug)]
pub struct Refusal {
    /// Follows the picture's name in a sentence.
    pub cause: String,
    pub cure: String,
    pub past_limit: bool,
}

impl Refusal {
    pub fn new(cause: impl Into<String>, cure: impl Into<String>) -> Self {
        Self { cause: cause.into(), cure: cure.into(), past_limit: false }
    }

    pub fn limit(cause: impl Into<String>, cure: impl Into<String>) -> Self {
        Self { past_limit: true, ..Self::new(cause, cure) }
    }

    pub fn blank() -> Self {
        Self::new(
            "draws nothing",
            "check that the drawing is visible and lies on its page, or take the file out",
        )
    }

    pub fn of(self, label: &str) -> Error {
        Error::new(format!("{label} {}", self.cause), self.cure)
    }
}
