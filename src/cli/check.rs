//! `roundel check`

use std::path::PathBuf;

use clap::Args;

use super::Outcome;
use super::terminal::Terminal;
use crate::check::check;
use crate::error::Result;
use crate::input::cards::CardList;
use crate::input::table;

const EXAMPLES: &str = "\
Examples:
  roundel check my-box.csv                       which cards does this box lack?
  roundel check triples.xlsx --match 3           hold a list to the rule of a harder game

Type one card a line, with commas between its symbols. The exit status is 1 if the list breaks
its rule.";

/// Verify a deck, trace its mistakes, and find its missing cards
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Check {
    /// The cards, as text, CSV, XLSX or ODS
    list: PathBuf,
    /// How many cards the rule speaks of (default: inferred from the list)
    #[arg(long = "match", value_name = "T")]
    match_cards: Option<usize>,
    /// How many symbols those cards share (default: inferred from the list)
    #[arg(long, value_name = "L")]
    shared: Option<usize>,
    /// Give the report as JSON
    #[arg(long)]
    json: bool,
}

impl Check {
    pub fn run(self, terminal: &Terminal) -> Result<Outcome> {
        let list = CardList::from_table(&table::read(&self.list)?)?;
        let report = check(&list, self.match_cards, self.shared)?;
        if self.json {
            terminal.json(&report)?
        } else {
            terminal.answer(&report)?
        }
        Ok(if report.valid { Outcome::Done } else { Outcome::No })
    }
}
