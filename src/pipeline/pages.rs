//! The pages of a deck: its sheets of cards, followed by its key and rules.

use std::path::Path;

use super::{PackedCard, PackedDeck, Pipeline, PreparedDeck};
use crate::art::{EMOJI_CREDIT, Symbol, has_emoji};
use crate::document::{Document, Item, Page};
use crate::error::Result;
use crate::language::text;
use crate::settings::{DEFAULT_TITLE, Extras, Job};
use crate::sheet::{self, Back, Caption, Card, Example, Outline, Set, Side};

/// The credit that these symbols' art asks for, if any, or an emoji in the text beside them.
pub fn credit(job: &Job, symbols: &[Symbol]) -> Option<&'static str> {
    let shows_emoji = |symbol: &Symbol| {
        symbol.faces.iter().any(|face| face.emoji) || job.key && has_emoji(&symbol.name)
    };
    let in_rules = job.rules && job.rules_text.as_deref().is_some_and(has_emoji);
    (has_emoji(job.title()) || in_rules || symbols.iter().any(shows_emoji)).then_some(EMOJI_CREDIT)
}

/// Pages to be printed on one side of the paper.
pub fn document_of(job: &Job, pages: Vec<Page>, credit: Option<&'static str>) -> Document {
    Document {
        pages,
        title: job.title().to_owned(),
        credit,
        ink: job.style.ink,
        transparent: false,
        cut_contour: job.cut_contour,
        duplex: None,
        dpi: job.dpi,
        code: None,
        record: None,
    }
}

/// Pages that begin with sheets of cards, and their backs if they have any.
pub fn sheets_of(job: &Job, pages: Vec<Page>, credit: Option<&'static str>) -> Document {
    let duplex = job.is_two_sided().then_some(job.setup.duplex);
    let title = job.printed_title().unwrap_or(DEFAULT_TITLE).to_owned();
    Document {
        title,
        duplex,
        transparent: job.setup.transparent,
        ..document_of(job, pages, credit)
    }
}

impl Pipeline<'_> {
    /// The sheets, key and rules of a deck, with a record for a PDF that is written to `output`.
    pub fn document(&self, packed: &PackedDeck, output: &Path) -> Result<Document> {
        self.document_with(packed, &self.examples(&packed.deck)?, output)
    }

    /// A trial print, which packs nothing: the first `count` wanted cards, all blank, and their
    /// document, with no examples in its rules. It meets every refusal that the real one would.
    pub fn trial(
        &self,
        unpacked: &PackedDeck,
        count: usize,
        output: &Path,
    ) -> Result<(PackedDeck, Document)> {
        let blank = |&index| PackedCard { index, placements: Vec::new(), drawing: Item::group([]) };
        let mut trial = unpacked.clone();
        trial.cards = unpacked.wanted.iter().take(count).map(blank).collect();
        self.document_with(&trial, &[], output).map(|document| (trial, document))
    }

    fn document_with(
        &self,
        PackedDeck { deck, cards: packed, .. }: &PackedDeck,
        examples: &[Example],
        output: &Path,
    ) -> Result<Document> {
        let PreparedDeck { job, dealt, symbols, .. } = &**deck;
        let (language, code) = (job.language(), deck.code());
        let seed = text!(language, "footer-seed", seed = job.seed.to_string());
        let deal = text!(language, "footer-deal", deal = code.as_str());
        let caption = Caption::new(language, &[&dealt.design, &seed, &deal], credit(job, symbols));
        let extras = self.extra_cards(deck, examples)?;
        let cards = self.cards(job, packed, &extras)?;
        let mut pages =
            sheet::impose(self.fonts(), &cards, &deck.sheet_layout()?, &job.setup, &caption)?;
        if job.has_extras(Extras::Pages) {
            pages.extend(self.extra_pages(deck, examples)?);
        }
        let record = || self.record(deck, packed, extras.len(), output)?.text();
        let record = job.has_record.then(record).transpose()?;
        Ok(Document { code: Some(code), record, ..sheets_of(job, pages, credit(job, symbols)) })
    }

    /// The cards of every set in turn, with their marks, numbers and backs. The `extras` follow
    /// each set's own, and have their set's mark on the back alone.
    pub fn cards(&self, job: &Job, packed: &[PackedCard], extras: &[Side]) -> Result<Vec<Card>> {
        let side = |card: &PackedCard| job.front.side(self.fonts(), &card.drawing, card.index + 1);
        let fronts = packed.iter().map(side).collect::<Result<Vec<_>>>()?;
        self.in_sets(job, &fronts, extras, job.front.outline, |set| {
            job.front.mark(self.fonts(), set)
        })
    }

    /// The cards of every set in turn, each front with the set's `mark` and with its back.
    pub fn in_sets(
        &self,
        job: &Job,
        fronts: &[Side],
        unmarked: &[Side],
        outline: Outline,
        mark: impl Fn(Option<Set>) -> Result<Option<Item>>,
    ) -> Result<Vec<Card>> {
        let back = self.back(job, outline)?;
        let mut cards = Vec::new();
        for &set in &job.sets {
            let mark = mark(set)?;
            let side = |back: &Back| back.side(self.fonts(), outline, job.setup.bleed, set);
            let back = back.as_ref().map(side).transpose()?;
            let marked = fronts.iter().map(|front| front.marked(mark.as_ref()));
            let card = |front: Side| Card { front, back: back.clone() };
            cards.extend(marked.chain(unmarked.iter().cloned()).map(card));
        }
        Ok(cards)
    }
}
