//! The summary of a finished deck.

use std::fmt;
use std::path::PathBuf;

use serde::Serialize;

use crate::design::Rule;
use crate::error::{Message, Result, Warning, message, written};
use crate::jobs::paths_as_text;
use crate::pipeline::{PackedDeck, Pipeline, PreparedDeck};

/// What `make` made. It displays as the command line's summary, and serialises as its JSON.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Summary {
    /// The cards printed for one set.
    pub cards: usize,
    /// The cards of rules and of the key that follow each set's own.
    pub extra_cards: usize,
    /// The symbols in the deck.
    pub symbols: usize,
    /// The symbols on a card.
    pub per_card: usize,
    /// The sets printed.
    pub sets: usize,
    /// The sheets of paper that the cards take. Backs take no more.
    pub sheets: usize,
    /// The cards on a full sheet.
    pub per_sheet: usize,
    /// The name of the design, or `list` for a deck that came from one.
    pub design: String,
    /// The seed of the deal and the layout.
    pub seed: u64,
    /// The same for two prints that have the same names on the same cards. It says nothing of
    /// the pictures behind those names.
    pub fingerprint: String,
    /// The names of the symbols on each card, as `--save-list` writes them. Card N is at index
    /// N − 1, since the whole deck is here even if only some cards were printed. It is not in the
    /// JSON.
    #[serde(skip)]
    pub card_symbols: Vec<Vec<String>>,
    /// The names of the symbols that the deck had no room for.
    pub left_out: Vec<String>,
    /// Every file that was written.
    #[serde(serialize_with = "paths_as_text")]
    pub files: Vec<PathBuf>,
    /// What was skipped, added or left out, as sentences.
    pub notes: Vec<String>,
    /// What may spoil the game.
    pub warnings: Vec<Warning>,
    rule: Rule,
    /// A cutter's software is told a size, which the notes give.
    #[serde(skip)]
    is_for_cutter: bool,
}

impl Summary {
    /// The summary of printing `packed`, with no files yet.
    pub(crate) fn new(pipeline: &Pipeline, packed: &PackedDeck) -> Result<Self> {
        let PreparedDeck { job, dealt, .. } = &*packed.deck;
        let report = packed.report(pipeline)?;
        job.refuse_faults(&report.warnings)?;
        let left_out = dealt.symbols.iter().skip(dealt.deck.symbols);
        Ok(Self {
            cards: packed.cards.len(),
            extra_cards: report.extra_cards,
            symbols: dealt.deck.symbols,
            per_card: dealt.deck.per_card(),
            sets: job.sets.len(),
            sheets: report.sheets,
            per_sheet: report.per_sheet,
            design: dealt.design.clone(),
            seed: job.seed,
            fingerprint: dealt.fingerprint(),
            card_symbols: dealt.list(),
            left_out: left_out.map(|symbol| symbol.name.clone()).collect(),
            files: Vec::new(),
            notes: dealt.notes.iter().chain(&report.notes).map(Message::sentence).collect(),
            warnings: report.warnings,
            rule: dealt.deck.rule,
            is_for_cutter: job.is_for_cutter(),
        })
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { cards, sets, per_card, symbols, extra_cards, sheets, per_sheet, .. } = *self;
        if cards > 0 {
            let rule = self.rule.wording();
            writeln!(f, "{}", message!("deck-summary", sets, cards, per_card, symbols, rule))?;
        }
        if extra_cards > 0 {
            writeln!(f, "{}", message!("deck-has-extra-cards", extra_cards))?;
        }
        for note in &self.notes {
            writeln!(f, "{note}")?;
        }
        let (files, per_sheet) = (written(&self.files), if cards == 0 { 0 } else { per_sheet });
        write!(f, "{}", message!("wrote-deck", files, sheets, per_sheet))?;
        match self.is_for_cutter {
            true => Ok(()),
            false => write!(f, " {}", message!("print-at-true-size")),
        }
    }
}
