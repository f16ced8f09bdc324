//! What stops a job, and what only spoils it a little. Both are data, shown by whoever asked.

use std::fmt;
use std::io;
use std::path::Path;

use serde::{Serialize, Serializer};

/// The result of anything that Roundel can refuse.
pub type Result<T> = std::result::Result<T, Error>;

/// Why a job was refused: one problem, or several that were found together.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    problems: Vec<Problem>,
}

/// One thing that is wrong, and the way out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Problem {
    /// The file or option at fault, and the cause.
    pub message: String,
    /// What would work.
    pub hint: String,
}

impl Error {
    pub(crate) fn new(message: impl Into<String>, hint: impl Into<String>) -> Self {
        let (message, hint) = (message.into(), hint.into());
        Self { problems: vec![Problem { message, hint }] }
    }

    pub(crate) fn unreadable(path: &Path, cause: &io::Error) -> Self {
        let path = path.display();
        match cause.kind() {
            io::ErrorKind::NotFound => Self::new(
                format!("{path} does not exist"),
                "check its spelling, and put quotes around a name with spaces",
            ),
            _ => Self::new(
                format!("cannot read {path}: {cause}"),
                "check that it opens in another program, and that you may read it",
            ),
        }
    }

    /// Every value, or else every problem, so that a user mends them in one go.
    pub(crate) fn gather<T>(results: impl IntoIterator<Item = Result<T>>) -> Result<Vec<T>> {
        let (mut values, mut problems) = (Vec::new(), Vec::new());
        for result in results {
            match result {
                Ok(value) => values.push(value),
                Err(error) => problems.extend(error.problems),
            }
        }
        if problems.is_empty() { Ok(values) } else { Err(Self { problems }) }
    }

    /// The same problems in other words.
    pub(crate) fn reworded(mut self, change: impl Fn(&str) -> String) -> Self {
        for Problem { message, hint } in &mut self.problems {
            (*message, *hint) = (change(message), change(hint));
        }
        self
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
}

impl Warning {
    pub(crate) fn new(message: impl Into<String>) -> Self {
        Self::about(&[], message)
    }

    pub(crate) fn about(symbols: &[&str], message: impl Into<String>) -> Self {
        Self { message: message.into(), symbols: symbols.iter().map(|&s| s.to_owned()).collect() }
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
