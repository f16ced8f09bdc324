//! The lines of a list that hold no symbol or card, and why.

/// What a line was taken for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SkipReason {
    Comment,
    Title,
    Header,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Skipped {
    pub reason: SkipReason,
    /// From 1. They are columns where cards stand side by side.
    pub lines: Vec<usize>,
}

impl SkipReason {
    /// `None` if there are no lines.
    pub fn of(self, lines: impl IntoIterator<Item = usize>) -> Option<Skipped> {
        let lines = Vec::from_iter(lines);
        (!lines.is_empty()).then_some(Skipped { reason: self, lines })
    }
}
