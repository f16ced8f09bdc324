//! Why a picture cannot be used, before it is known what the message should call it.

use crate::error::Error;

pub type ArtResult<T> = Result<T, ArtError>;

#[derive(Clone, Debug)]
pub struct ArtError {
    /// Follows the picture's name in a sentence.
    pub cause: String,
    pub hint: String,
    pub past_limit: bool,
}

impl ArtError {
    pub fn new(cause: impl Into<String>, hint: impl Into<String>) -> Self {
        Self { cause: cause.into(), hint: hint.into(), past_limit: false }
    }

    pub fn limit(cause: impl Into<String>, hint: impl Into<String>) -> Self {
        Self { past_limit: true, ..Self::new(cause, hint) }
    }

    pub fn blank() -> Self {
        Self::new(
            "draws nothing",
            "check that the drawing is visible and lies on its page, or take the file out",
        )
    }

    pub fn of(self, label: &str) -> Error {
        Error::new(format!("{label} {}", self.cause), self.hint)
    }
}
