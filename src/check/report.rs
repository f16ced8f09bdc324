//! What `check` found, as data and as text.

use std::fmt;

use serde::Serialize;

use crate::design::{Deck, Rule};
use crate::error::Message;
use crate::phrase::counted;

/// What [`check`](crate::check()) found. It displays as the command line's report, and serialises
/// as its JSON.
///
/// Where the list has mistakes whose fixes are certain, the missing cards are those of the
/// repaired list.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Report {
    /// Whether the list obeys the rule as it stands.
    pub valid: bool,
    pub(crate) rule: Rule,
    /// The cards in the list.
    pub cards: usize,
    /// The different symbols in the list.
    pub symbols: usize,
    /// How many symbols most cards have.
    pub per_card: usize,
    pub(crate) reduced: bool,
    pub(crate) maximal: Option<bool>,
    pub(crate) completion: CompletionStatus,
    /// The design that the list is part of, if one was found.
    pub design: Option<String>,
    /// The symbols of each missing card, or `None` if they could not be worked out.
    pub missing: Option<Vec<Vec<String>>>,
    /// Whether no other cards could be the missing ones, or `None` if that is not known.
    pub unique: Option<bool>,
    /// Whether `missing` holds only if each of the `problems` is fixed as it suggests.
    pub rests_on_repairs: bool,
    /// Why the list breaks its rule.
    pub problems: Vec<Mistake>,
    /// How the list was read.
    pub notes: Vec<String>,
    #[serde(skip)]
    pub(crate) name: String,
    /// What a mistake's `line` counts.
    #[serde(skip)]
    pub(crate) unit: &'static str,
    #[serde(skip)]
    pub(crate) whole: Option<CompletedDeck>,
}

/// How the search for missing cards ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum CompletionStatus {
    /// Nothing is missing.
    Whole,
    Found,
    /// The deck is part of no whole design.
    Impossible,
    /// The search reached its limit.
    Unsettled,
    /// The mistakes must be fixed first.
    NotTried,
}

/// One cause of a list's breaking its rule.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Mistake {
    /// Where the card stands in the list, from 1: its line, or its column if cards are columns.
    pub line: usize,
    /// What is wrong there.
    pub message: String,
    /// The symbol that belongs there, if that is the fix.
    pub suggestion: Option<String>,
    /// The message as data.
    #[serde(skip)]
    pub(crate) wording: Message,
}

/// The design that a list is part of.
#[derive(Clone, Debug)]
pub struct CompletedDeck {
    /// The list's cards in order, repaired and without copies, and then the missing ones.
    pub deck: Deck,
    pub names: Vec<String>,
    /// How many of the cards are the list's.
    pub listed: usize,
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cards = counted(self.cards, "card");
        let symbols = counted(self.symbols, "symbol");
        write!(f, "{} has {cards} and {symbols}, {} to a card.", self.name, self.per_card)?;
        for note in &self.notes {
            write!(f, "\n  note: {note}")?;
        }
        if self.valid {
            write!(f, "\nIt is valid: {}.", self.rule)?;
        } else {
            write!(f, "\nIt breaks the rule that {}:\n", self.rule)?;
            for Mistake { line, message, .. } in &self.problems {
                write!(f, "\n  {} {line}: {message}", self.unit)?;
            }
            if !self.rests_on_repairs {
                return write!(
                    f,
                    "\n\nCompare these with the cards, fix the list, and check it again."
                );
            }
            write!(f, "\n\nWith those repairs it is valid. All that follows rests on them.")?;
        }
        f.write_str(match self.reduced {
            true => "\nIt is reduced: its cards differ, and every symbol is on at least two.",
            false => {
                "\nIt is not reduced: a symbol is on only one card, or two cards are the same."
            }
        })?;
        f.write_str(match self.maximal {
            Some(true) => "\nIt is maximal: no card can be added, even one with new symbols.",
            Some(false) => "\nIt is not maximal: a card can be added.",
            None => {
                "\nThe search stopped at its limit before settling whether a card can be added."
            }
        })?;
        f.write_str("\n\n")?;
        self.write_missing(f)
    }
}

impl Report {
    fn write_missing(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let design = self.design.as_deref().unwrap_or_default();
        let missing = self.missing.as_deref().unwrap_or_default();
        match self.completion {
            CompletionStatus::Found => {}
            CompletionStatus::Whole => {
                return write!(f, "No card is missing: this is a whole {design} deck.");
            }
            CompletionStatus::Impossible if self.rule == Rule::CLASSIC => {
                return write!(
                    f,
                    "It is part of no projective plane, so there are no missing cards to name."
                );
            }
            CompletionStatus::Impossible => {
                return write!(
                    f,
                    "It is part of no design that Roundel knows, so there are no missing cards to \
                     name."
                );
            }
            CompletionStatus::Unsettled | CompletionStatus::NotTried => {
                return write!(
                    f,
                    "The search for missing cards stopped at its limit, without an answer."
                );
            }
        }
        let verb = if missing.len() == 1 { "is" } else { "are" };
        write!(
            f,
            "{} {verb} missing from a whole {design} deck:\n\n",
            counted(missing.len(), "card")
        )?;
        let quoted =
            |name: &String| if name.contains(',') { format!("\"{name}\"") } else { name.clone() };
        for card in missing {
            writeln!(f, "  {}", Vec::from_iter(card.iter().map(quoted)).join(", "))?;
        }
        f.write_str(match self.unique {
            Some(true) => "\nThis is the only answer.",
            Some(false) => {
                "\nThis is not the only answer. These cards would play, but the lost ones may have \
                 differed."
            }
            None => {
                "\nThese cards would play. The search stopped at its limit before settling whether \
                 others would."
            }
        })
    }
}
