//! Errors, which stop a job, and warnings, which do not. Both are data, for the caller to show.

mod argument;
mod catalogue;
mod formatter;
mod message;
mod page_texts;
mod phrases;
#[cfg(test)]
mod tests;

use std::fmt;
use std::io;
use std::path::Path;

use serde::{Serialize, Serializer};

pub(crate) use crate::options::Setting;
pub(crate) use argument::{Argument, ToArgument};
pub(crate) use message::{Message, message};
#[cfg(test)]
pub(crate) use page_texts::TextPart;
pub(crate) use page_texts::page_texts;
pub(crate) use phrases::{did_you_mean, lines_numbered, mm, written};

/// Makes an [`Error`] from a [`ProblemKind`] and a message that has a `.hint`:
/// `refusal!(NotFound, "file-not-found", path)`.
macro_rules! refusal {
    ($kind:ident, $($message:tt)*) => {
        $crate::error::Error::of(
            $crate::error::ProblemKind::$kind,
            $crate::error::message!($($message)*),
        )
    };
}
pub(crate) use refusal;

/// The result of anything that Roundel can refuse.
pub type Result<T> = std::result::Result<T, Error>;

/// Why a job was refused: one problem, or several that were found together.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    problems: Vec<Problem>,
}

/// One thing that is wrong, and how to fix it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Problem {
    /// The file or option at fault, and the cause.
    pub message: String,
    /// What would work.
    pub hint: String,
    #[serde(skip)]
    pub(crate) diagnostic: Diagnostic,
}

/// A problem as data, for whoever words it in another way than the command line.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Diagnostic {
    pub kind: ProblemKind,
    pub message: Message,
    pub hint: Message,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum ProblemKind {
    /// A value cannot be understood.
    BadValue,
    OutOfRange,
    /// Two settings cannot both hold.
    Conflict,
    UnknownName,
    DuplicateName,
    TooFewSymbols,
    /// The symbols do not fit the card, or the cards the paper.
    DoesNotFit,
    /// The input is larger than a stated limit.
    OverLimit,
    NotFound,
    Unreadable,
    Unwritable,
    /// A list of words or of cards.
    BadList,
    /// A picture, a word or a font cannot be drawn.
    BadArt,
    /// The deck could be printed, but is known to be wrong.
    WrongDeck,
    /// A project, a template, a project's ZIP or a PDF's record.
    BadProject,
    /// The page asked for something that has since changed.
    OutOfDate,
    BadRequest,
    Cancelled,
    /// The fault is Roundel's or the machine's, and not the input's.
    Internal,
}

impl From<Diagnostic> for Problem {
    fn from(diagnostic: Diagnostic) -> Self {
        let message = diagnostic.message.to_string();
        let hint = diagnostic.hint.to_string();
        Self { message, hint, diagnostic }
    }
}

impl Error {
    /// For a message with a `.hint`.
    pub(crate) fn of(kind: ProblemKind, message: Message) -> Self {
        let (cause, hint) = message.split();
        Self::new(kind, cause, hint)
    }

    /// For a hint that is chosen apart from the cause.
    pub(crate) fn new(kind: ProblemKind, message: Message, hint: Message) -> Self {
        Self { problems: vec![Diagnostic { kind, message, hint }.into()] }
    }

    pub(crate) fn unreadable(path: &Path, cause: &io::Error) -> Self {
        if let Some(refusal) = cause.get_ref().and_then(|inner| inner.downcast_ref::<Self>()) {
            return refusal.clone();
        }
        match cause.kind() {
            io::ErrorKind::NotFound => refusal!(NotFound, "file-not-found", path),
            _ => refusal!(Unreadable, "file-unreadable", path, cause),
        }
    }

    /// Every value, or else every problem, so that a user fixes them in one go.
    pub(crate) fn gather<T>(results: impl IntoIterator<Item = Result<T>>) -> Result<Vec<T>> {
        let mut values = Vec::new();
        let mut problems = Vec::new();
        for result in results {
            match result {
                Ok(value) => values.push(value),
                Err(error) => problems.extend(error.problems),
            }
        }
        if problems.is_empty() { Ok(values) } else { Err(Self { problems }) }
    }

    /// The same problems, each after the place where it was found: an option, or a file's line.
    pub(crate) fn at(self, place: impl ToArgument) -> Self {
        let place = Message::name(place);
        self.map(|diagnostic| Diagnostic {
            message: message!("cause-at-place", place, cause = diagnostic.message),
            ..diagnostic
        })
    }

    /// The same problems. One of too few symbols also says what was skipped or merged, since its
    /// reader has counted more.
    pub(crate) fn with_reasons(self, reasons: &[Message]) -> Self {
        self.map(|diagnostic| match diagnostic.kind {
            ProblemKind::TooFewSymbols if !reasons.is_empty() => {
                let message = message!("cause-with-reasons", cause = diagnostic.message, reasons);
                Diagnostic { message, ..diagnostic }
            }
            _ => diagnostic,
        })
    }

    /// Each problem with its hint, for a job that goes on without what was refused.
    pub(crate) fn as_notes(&self) -> impl Iterator<Item = Message> {
        self.problems.iter().map(|Problem { diagnostic, .. }| {
            message!("cause-and-hint", cause = diagnostic.message, hint = diagnostic.hint)
        })
    }

    pub(crate) fn diagnostics(&self) -> Vec<Diagnostic> {
        self.problems.iter().map(|problem| problem.diagnostic.clone()).collect()
    }

    fn map(self, change: impl Fn(Diagnostic) -> Diagnostic) -> Self {
        let problems = self.problems.into_iter().map(|problem| change(problem.diagnostic).into());
        Self { problems: problems.collect() }
    }

    pub(crate) fn and(mut self, other: Self) -> Self {
        self.problems.extend(other.problems);
        self
    }

    /// The problems, of which there is at least one.
    pub fn problems(&self) -> &[Problem] {
        &self.problems
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lines: Vec<String> =
            self.problems.iter().map(|p| format!("{}; {}", p.message, p.hint)).collect();
        f.write_str(&lines.join("\n"))
    }
}

impl std::error::Error for Error {}

/// Something that may spoil a game that was made all the same. In JSON it is its message.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Warning {
    /// What is amiss, and what to do about it.
    pub message: String,
    /// The names of the symbols that it concerns, if any.
    pub symbols: Vec<String>,
    /// The message as data.
    pub(crate) wording: Message,
    /// The refusal that it becomes without `--anyway`, if it is a fault and not a matter of
    /// judgement.
    pub(crate) refusal: Option<Error>,
}

impl Warning {
    pub(crate) fn new(message: Message) -> Self {
        Self::about(&[], message)
    }

    pub(crate) fn about(symbols: &[&str], wording: Message) -> Self {
        let symbols = symbols.iter().map(|&s| s.to_owned()).collect();
        Self { message: wording.to_string(), symbols, wording, refusal: None }
    }

    /// A finding that makes the deck wrong. See `Job::refuse_faults`.
    pub(crate) fn fault(symbols: &[&str], message: Message) -> Self {
        let (cause, hint) = message.split();
        Self::fault_with_hint(symbols, cause, hint)
    }

    /// For a hint that is chosen apart from the cause.
    pub(crate) fn fault_with_hint(symbols: &[&str], cause: Message, hint: Message) -> Self {
        let advice = message!("fix-or-print-anyway", hint);
        let refusal = Error::new(ProblemKind::WrongDeck, cause.clone(), advice);
        Self {
            refusal: Some(refusal),
            ..Self::about(symbols, message!("cause-and-hint", cause, hint))
        }
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl Serialize for Warning {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.message)
    }
}
