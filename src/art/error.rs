//! What is amiss with a picture, before it is known what the message should call it.

use crate::error::{Error, Message, ProblemKind, Warning, message};

pub type ArtResult<T> = Result<T, ArtError>;

#[derive(Clone, Debug)]
pub struct ArtError {
    /// Follows the picture's name in a sentence.
    pub cause: Message,
    pub hint: Message,
    pub past_limit: bool,
    /// If the picture is drawn all the same, it lacks something that a player should see.
    pub is_fault: bool,
}

impl ArtError {
    pub fn new(cause: impl Into<Message>, hint: impl Into<Message>) -> Self {
        Self { cause: cause.into(), hint: hint.into(), past_limit: false, is_fault: false }
    }

    pub fn limit(cause: impl Into<Message>, hint: impl Into<Message>) -> Self {
        Self { past_limit: true, ..Self::new(cause, hint) }
    }

    pub fn fault(cause: impl Into<Message>, hint: impl Into<Message>) -> Self {
        Self { is_fault: true, ..Self::new(cause, hint) }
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

    /// The same for a picture of `symbol` that was drawn all the same.
    pub fn warning(self, symbol: &str, label: &Message) -> Warning {
        let cause = message!("{label} {cause}", label, cause = self.cause);
        match self.is_fault {
            true => Warning::fault(&[symbol], cause, self.hint),
            false => {
                Warning::about(&[symbol], message!("{cause}; {hint}", cause, hint = self.hint))
            }
        }
    }
}

/// A user's text as a message shows it: on one line, and truncated.
pub fn quoted(text: &str) -> String {
    let shown: String =
        text.chars().take(60).map(|c| if c.is_control() { ' ' } else { c }).collect();
    format!("\"{shown}{}\"", if text.chars().nth(60).is_some() { "…" } else { "" })
}
