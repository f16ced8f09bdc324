//! What is amiss with a picture, before it is known what the message should call it.

use crate::error::{Error, Message, ProblemKind, Warning, message};

pub type ArtResult<T> = Result<T, ArtError>;

/// Makes an [`ArtError`] from a message that has a `.hint`. Its `$label`, which names the picture,
/// is filled in later.
macro_rules! art_error {
($($message:tt)*) => {
$crate::art::error::ArtError::new($crate::error::message!($($message)*))
};
}
pub(crate) use art_error;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ArtError {
    message: Message,
    pub past_limit: bool,
    /// If the picture is drawn all the same, it lacks something that a player should see.
    pub is_fault: bool,
}

impl ArtError {
    pub fn new(message: Message) -> Self {
        Self { message, past_limit: false, is_fault: false }
    }

    pub fn past_limit(self) -> Self {
        Self { past_limit: true, ..self }
    }

    pub fn fault(self) -> Self {
        self.fault_if(true)
    }

    pub fn fault_if(self, is_fault: bool) -> Self {
        Self { is_fault, ..self }
    }

    pub fn blank() -> Self {
        art_error!("art-draws-nothing")
    }

    /// The message about the picture that is called `label`.
    pub fn about(self, label: &Message) -> Message {
        self.message.with("label", label)
    }

    pub fn of(self, label: &Message) -> Error {
        let kind = if self.past_limit { ProblemKind::OverLimit } else { ProblemKind::BadArt };
        Error::of(kind, self.about(label))
    }

    /// For a picture of `symbol` that was drawn all the same.
    pub fn warning(self, symbol: &str, label: &Message) -> Warning {
        match self.is_fault {
            true => Warning::fault(&[symbol], self.about(label)),
            false => Warning::about(&[symbol], self.about(label)),
        }
    }
}

/// A user's text as a message shows it: on one line, and truncated.
pub fn excerpt(text: &str) -> String {
    let shown = text.chars().take(60).map(|c| if c.is_control() { ' ' } else { c });
    shown.chain(text.chars().nth(60).map(|_| '…')).collect()
}

pub fn quoted(text: &str) -> Message {
    message!("in-double-quotes", text = excerpt(text))
}
