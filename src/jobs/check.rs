//! Checks a list of cards. `missing` prints the cards that it lacks.

use crate::check::{self, Report};
use crate::error::Result;
use crate::input::cards::CardList;
use crate::input::table::Table;

/// The rule to hold a list to. What is left at `None` is inferred from the list.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct CheckOptions {
    /// How many cards the rule speaks of: 2 in the classic game.
    pub match_cards: Option<usize>,
    /// How many symbols those cards share: 1 in the classic game.
    pub shared: Option<usize>,
}

pub fn check(table: &Table, options: &CheckOptions) -> Result<Report> {
    check::check(&CardList::from_table(table)?, options.match_cards, options.shared)
}
