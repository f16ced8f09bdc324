//! `roundel search`

use std::path::PathBuf;

use clap::Args;
use serde_json::json;

use super::Outcome;
use super::designs::save_numbered;
use super::terminal::Terminal;
use crate::design::{MAX_SEARCHED_CARDS, Rule, SearchOptions, SearchOutcome, catalogue, search};
use crate::error::{Result, Setting, message, refusal};
use crate::native::transaction::check_destination;
use crate::progress::{Progress, Stage};

const EXAMPLES: &str = "\
Examples:
  roundel search --per-card 7 --save-list seven.csv   finds 25 cards
  roundel search --per-card 7 --cards 26 --work 5000  try harder for one size
  roundel search --per-card 8 --cycle 57              try one symmetry

The same options always give the same answer. The exit status is 1 if no deck is found.";

const PER_CARD: std::ops::RangeInclusive<usize> = 2..=16;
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
        let steps = u64::from(self.work) * MILLION;
        let options = SearchOptions { per_card, cards, cycle, steps };
        check_ranges(options)?;
        let findings = search(options, |done| {
            terminal.step(Stage::Searching, (done >> 20) as usize, (steps >> 20) as usize)
        })?;
        let mut text = describe(&findings, options.bound());
        let deck = findings.best.as_ref().map(|(deck, _)| deck);
        let found = deck.map_or(0, |deck| deck.cards.len());
        let built =
            catalogue().into_iter().find(|d| (d.rule, d.per_card) == (Rule::CLASSIC, per_card));
        if let Some(design) = built.filter(|design| design.cards > found && cards.is_none()) {
            text += &format!(
                "\n{}",
                message!("built-design-is-larger", name = design.name, cards = design.cards)
            );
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
                "proved_largest": found == options.bound(),
                "stopped": findings.stopped,
                "steps": findings.steps,
            }))?
        } else {
            terminal.answer(text)?
        }
        Ok(if deck.is_some() { Outcome::Done } else { Outcome::No })
    }
}

fn describe(outcome: &SearchOutcome, bound: usize) -> String {
    let ending = message!("search-ending", stopped = outcome.stopped);
    let Some((deck, symmetry)) = &outcome.best else {
        return format!("{}\n{ending}", message!("search-found-nothing"));
    };
    let (cards, symbols, per_card) = (deck.cards.len(), deck.symbols, deck.per_card());
    let found = message!("search-found-deck", cards, symbols, per_card);
    let symmetry = message!("search-found-symmetry", symmetry = symmetry.to_string());
    match cards == bound {
        true => format!("{found}\n{symmetry}\n{}", message!("deck-is-largest")),
        false => format!("{found}\n{symmetry}\n{}\n{ending}", message!("larger-deck-may-exist")),
    }
}

fn check_ranges(options: SearchOptions) -> Result<()> {
    let SearchOptions { per_card, cards, cycle, .. } = options;
    if !PER_CARD.contains(&per_card) {
        return Err(refusal!(
            OutOfRange,
            "search-per-card-out-of-range",
            per_card,
            low = PER_CARD.start(),
            high = PER_CARD.end()
        ));
    }
    let bound = options.bound();
    let min_cards = per_card + 1;
    let max_cards = bound.min(MAX_SEARCHED_CARDS);
    if let Some(cards) = cards.filter(|cards| !(min_cards..=max_cards).contains(cards)) {
        return Err(refusal!(
            OutOfRange,
            "search-cards-out-of-reach",
            cards,
            per_card,
            least = min_cards,
            bound,
            limit = MAX_SEARCHED_CARDS,
            most = max_cards
        ));
    }
    if let Some(cycle) =
        cycle.filter(|&c| c < 2 || c > max_cards || cards.is_some_and(|n| n % c > 1 || c > n))
    {
        return Err(refusal!(OutOfRange, "search-cycle-does-not-fit", cycle, most = max_cards));
    }
    Ok(())
}
