//! The cards that a run has packed, and what printing them takes.

use std::sync::Arc;

use super::pool::{Lent, Pool};
use super::{PackedCard, Pipeline, PreparedDeck, credit, printing_notes};
use crate::art::RenderedSymbol;
use crate::error::{Message, Result, Warning};
use crate::layout::{Packer, Placement, PortableCard};
use crate::progress::{NoProgress, Progress};

#[derive(Clone)]
pub struct PackedDeck {
    pub deck: Arc<PreparedDeck>,
    /// The indices of the cards that the run packs.
    pub wanted: Vec<usize>,
    /// The first of `wanted`, packed.
    pub cards: Vec<PackedCard>,
    /// The cache's id of each rendered symbol. Equal ids mean equal pictures.
    symbol_ids: Vec<u64>,
    /// Made when first needed, so that a run that packs nothing does not pay for it.
    packer: Option<Box<Packer>>,
    /// By their places in `wanted`.
    lent: Lent<Vec<Placement>>,
}

/// The counts, notes and warnings of a print, for the summary and for the page.
pub struct PrintReport {
    /// The cards of rules and of the key that follow each set's own.
    pub extra_cards: usize,
    pub sheets: usize,
    pub per_sheet: usize,
    pub notes: Vec<Message>,
    /// These include the faults, which the caller must refuse or accept.
    pub warnings: Vec<Warning>,
}

impl PackedDeck {
    pub(super) fn new(
        deck: PreparedDeck,
        wanted: Vec<usize>,
        symbols: &[Arc<RenderedSymbol>],
    ) -> Self {
        let symbol_ids = symbols.iter().map(|symbol| symbol.id).collect();
        let (cards, packer, lent) = Default::default();
        Self { deck: Arc::new(deck), wanted, cards, symbol_ids, packer, lent }
    }

    pub(super) fn pack(&mut self, cards: &[usize], progress: &dyn Progress) -> Result<()> {
        let deck = self.deck.clone();
        let packed = deck.pack_with(self.packer()?, cards, progress)?;
        self.cards.extend(packed);
        Ok(())
    }

    /// Lends the last cards to the pool, and adds those that have come back and are next in turn.
    /// Returns whether there were any. Nothing is lent before the first cards, which it would slow.
    pub(super) fn pack_on(&mut self, pool: &Pool) -> bool {
        let Self { deck, wanted, cards, packer, lent, .. } = self;
        let before = cards.len();
        let Some(packer) = packer.as_ref().filter(|_| before > 0) else { return false };
        let submit = |at: usize| Some(pool.pack(PortableCard::of(packer, wanted[at])));
        lent.extend(pool, before..wanted.len(), |_| true, submit);
        while let Some(placements) = lent.get(cards.len()) {
            cards.push(deck.card(wanted[cards.len()], placements));
        }
        cards.len() > before
    }

    fn packer(&mut self) -> Result<&mut Packer> {
        let packer = match self.packer.take() {
            Some(packer) => packer,
            // Cards that fit no sheet are refused before they are packed.
            None => Box::new(self.deck.sheet_layout().and_then(|_| self.deck.packer())?),
        };
        Ok(self.packer.insert(packer))
    }

    /// Frees the symbols' geometry, which only packing needs.
    pub(super) fn without_packer(self) -> Self {
        Self { packer: None, ..self }
    }

    /// Takes over the geometry of the symbols that `earlier` has too. If no input of the packer
    /// has changed, as after a change of paper or backs, it takes over the packed cards as well,
    /// except any that is to have another layout.
    pub(super) fn reuse(&mut self, earlier: &Self) -> Result<()> {
        if let Some(packer) = &earlier.packer {
            self.packer()?.reuse_bodies(packer);
        }
        let (now, then) = (&self.deck, &earlier.deck);
        if self.symbol_ids == earlier.symbol_ids
            && self.wanted == earlier.wanted
            && now.dealt.deck.cards == then.dealt.deck.cards
            && now.job.faces == then.job.faces
            && now.job.constraints == then.job.constraints
        {
            let deck = self.deck.clone();
            for card in &earlier.cards {
                if deck.job.layouts.get(&card.index) == earlier.deck.job.layouts.get(&card.index) {
                    self.cards.push(card.clone());
                } else {
                    self.pack(&[card.index], &NoProgress)?;
                }
            }
        }
        Ok(())
    }

    /// How many cards are on the sheets, if `extra_cards` follow those of each set.
    pub fn printed_count(&self, extra_cards: usize) -> usize {
        (self.cards.len() + extra_cards) * self.deck.job.sets.len()
    }

    pub fn report(&self, pipeline: &Pipeline) -> Result<PrintReport> {
        let Self { deck, cards, .. } = self;
        let sheet = deck.sheet_layout()?;
        let per_sheet = sheet.centres.len();
        // A calibration page has no cards, of any kind.
        let extra_cards = if cards.is_empty() { 0 } else { pipeline.extra_card_count(deck)? };
        let printed = self.printed_count(extra_cards);
        Ok(PrintReport {
            extra_cards,
            sheets: printed.div_ceil(per_sheet),
            per_sheet,
            notes: printing_notes(&deck.job, &sheet, printed, credit(&deck.job, &deck.symbols)),
            warnings: pipeline.warnings(deck, cards)?,
        })
    }
}
