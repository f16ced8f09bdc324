//! Why a picture cannot be used, before it is known what the message should call it.

use crate::error::{Error, Message, ProblemKind, message};

pub type ArtResult<T> = Result<T, ArtError>;

#[derive(Clone, Debug)]
pub struct ArtError {
    /// Follows the picture's name in a sentence.
    pub cause: Message,
    pub hint: Message,
    pub past_limit: bool,
}

impl ArtError {
    pub fn new(cause: impl Into<Message>, hint: impl Into<Message>) -> Self {
        Self { cause: cause.into(), hint: hint.into(), past_limit: false }
    }

    pub fn limit(cause: impl Into<Message>, hint: impl Into<Message>) -> Self {
        Self { past_limit: true, ..Self::new(cause, hint) }
    }

    pub fn blank() -> Self {
        Self::new(
            "draws nothing",
            "check that the drawing is visible and lies on its page, or take the file out",
        )
    }

    /// The error of the picture that messages call `label`.
    pub fn of(self, label: &Message) -> Error {
        let kind = if self.past_limit { ProblemKind::OverLimit } else { ProblemKind::BadArt };
        Error::new(kind, message!("{label} {cause}", label, cause = self.cause), self.hint)
    }
}
