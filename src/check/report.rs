//! What `check` found.

use serde::Serialize;

use crate::design::{Deck, Rule};
use crate::error::Message;
use crate::input::cards::ListUnit;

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
    /// Why the list as read may not be the deck that was meant. With any, `unique` is never true.
    pub doubts: Vec<String>,
    /// Which of `missing` the retail box is sold without, from 0, if the list is of that box.
    pub never_in_box: Vec<usize>,
    #[serde(skip)]
    pub(crate) name: Message,
    /// `notes` as data.
    #[serde(skip)]
    pub(crate) note_messages: Vec<Message>,
    /// `doubts` as data.
    #[serde(skip)]
    pub(crate) doubt_messages: Vec<Message>,
    /// What a mistake's `line` counts.
    #[serde(skip)]
    pub(crate) unit: ListUnit,
    #[serde(skip)]
    pub(crate) whole: Option<CompletedDeck>,
}

impl Report {
    pub(crate) fn add_note(&mut self, note: Message) {
        self.notes.push(note.to_string());
        self.note_messages.push(note);
    }

    pub(crate) fn add_doubt(&mut self, doubt: Message) {
        self.doubts.push(doubt.to_string());
        self.doubt_messages.push(doubt);
    }
}

/// How the search for missing cards ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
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

impl Mistake {
    pub(crate) fn new(line: usize, wording: Message, suggestion: Option<String>) -> Self {
        Self { line, message: wording.to_string(), suggestion, wording }
    }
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
