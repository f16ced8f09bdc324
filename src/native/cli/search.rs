//! `roundel search`

use std::path::PathBuf;

use clap::Args;
use serde_json::json;

use super::Outcome;
use super::designs::save_numbered;
use super::terminal::Terminal;
use crate::design::{Rule, SearchOptions, catalogue, search};
use crate::error::{Result, Setting};
use crate::native::transaction::check_destination;

const EXAMPLES: &str = "\
Examples:
  roundel search --per-card 7 --save-list seven.csv   finds 25 cards
  roundel search --per-card 7 --cards 26 --work 5000  try harder for one size
  roundel search --per-card 8 --cycle 57              try one symmetry

The same options always give the same answer. The exit status is 1 if no deck is found.";

const MILLION: u64 = 1_000_000;

/// Look for a large deck in which any two cards share one symbol, and no symbol is idle
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct SearchArgs {
    /// Symbols on a card
    #[arg(long, value_name = "N")]
    per_card: usize,
    /// Look for just this many cards (default: as many as can be found)
    #[arg(long, value_name = "N")]
    cards: Option<usize>,
    /// The symmetry: the cards turn in rows of this length (default: every length)
    #[arg(long, value_name = "N")]
    cycle: Option<usize>,
    /// Stop after this many million steps
    #[arg(long, value_name = "MILLIONS", default_value_t = 500)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    work: u32,
    /// Write the deck as CSV, one card a line, with numbers for symbols
    #[arg(long, value_name = "FILE")]
    save_list: Option<PathBuf>,
    /// Give the result as JSON
    #[arg(long)]
    json: bool,
}

impl SearchArgs {
    pub fn run(self, terminal: &Terminal) -> Result<Outcome> {
        let Self { per_card, cards, cycle, .. } = self;
        if let Some(path) = &self.save_list {
            check_destination(Setting::SaveList, path)?;
        }
        let findings = search(
            SearchOptions { per_card, cards, cycle, steps: u64::from(self.work) * MILLION },
            terminal,
        )?;
        let mut text = findings.to_string();
        let deck = findings.best.as_ref().map(|(deck, _)| deck);
        let found = deck.map_or(0, |deck| deck.cards.len());
        let built =
            catalogue().into_iter().find(|d| (d.rule, d.per_card) == (Rule::CLASSIC, per_card));
        if let Some(design) = built.filter(|design| design.cards > found && cards.is_none()) {
            text +=
                &format!("\nThe design {} is larger, with {} cards.", design.name, design.cards);
        }
        if let (Some(deck), Some(path)) = (deck, &self.save_list) {
            text += &save_numbered(deck, path)?;
        }
        if self.json {
            terminal.json(&json!({
                "per_card": per_card,
                "cards": found,
                "symbols": deck.map_or(0, |deck| deck.symbols),
                "symmetry": findings.best.as_ref().map(|(_, symmetry)| symmetry),
                "proved_largest": found == findings.bound,
                "stopped": findings.stopped,
                "steps": findings.steps,
            }))?
        } else {
            terminal.answer(text)?
        }
        Ok(if deck.is_some() { Outcome::Done } else { Outcome::No })
    }
}
