//! The pages of a deck: its sheets of cards, its key and rules, and its box.

use std::path::Path;

use super::{PackedCard, Pipeline, PreparedDeck};
use crate::art::{ArtStyle, EMOJI_CREDIT, HanForms, PhotoEdge, Symbol, has_emoji};
use crate::design::Faces;
use crate::error::{Result, Setting, message};
use crate::input::folder_of;
use crate::page::{Document, Item, Page};
use crate::phrase::{counted, sentence};
use crate::settings::Job;
use crate::sheet::{
    self, Back, Caption, Card, Example, Handout, Orientation, Outline, Set, Side, TuckBox,
};
use crate::symbols::{FaceSource, SymbolSource};

/// The credit that these symbols' art asks for, if any, or an emoji in the title or the key.
pub fn credit(job: &Job, symbols: &[Symbol]) -> Option<&'static str> {
    let shows_emoji = |symbol: &Symbol| {
        symbol.faces.iter().any(|face| face.emoji) || job.key && has_emoji(&symbol.name)
    };
    (has_emoji(job.title()) || symbols.iter().any(shows_emoji)).then_some(EMOJI_CREDIT)
}

/// Pages to be printed on one side of the paper.
pub fn document_of(job: &Job, pages: Vec<Page>, credit: Option<&'static str>) -> Document {
    Document {
        pages,
        title: job.title().to_owned(),
        credit,
        grey: job.style.grey,
        transparent: false,
        cut_contour: job.cut_contour,
        duplex: None,
        dpi: job.dpi,
        record: None,
    }
}

/// Pages that begin with sheets of cards, and their backs if they have any.
pub fn sheets_of(job: &Job, pages: Vec<Page>, credit: Option<&'static str>) -> Document {
    let duplex = job.is_two_sided().then_some(job.setup.duplex);
    Document { duplex, transparent: job.setup.transparent, ..document_of(job, pages, credit) }
}

impl Pipeline<'_> {
    /// The sheets, key and rules of a deck, with a record for a PDF that is written to `output`.
    pub fn document(
        &self,
        deck: &PreparedDeck,
        packed: &[PackedCard],
        output: &Path,
    ) -> Result<Document> {
        let PreparedDeck { job, dealt, symbols, .. } = deck;
        let text = format!(
            "Roundel · {} · seed {} · deal {}",
            dealt.design,
            job.seed,
            dealt.fingerprint()
        );
        let caption = Caption { text, credit: credit(job, symbols) };
        let cards = self.cards(job, packed)?;
        let mut pages =
            sheet::impose(self.fonts(), &cards, &deck.sheet_layout()?, &job.setup, &caption)?;
        if job.key {
            let subtitle = format!("The {} of this deck.", counted(symbols.len(), "symbol"));
            pages.extend(self.key(job, symbols, &subtitle)?);
        }
        if job.rules {
            pages.push(self.rules(deck, packed)?);
        }
        let record =
            job.has_record.then(|| self.record(deck, packed, output)?.text()).transpose()?;
        Ok(Document { record, ..sheets_of(job, pages, credit(job, symbols)) })
    }

    /// The cards of every set in turn, with their marks, numbers and backs.
    pub fn cards(&self, job: &Job, packed: &[PackedCard]) -> Result<Vec<Card>> {
        let side = |card: &PackedCard| job.front.side(self.fonts(), &card.drawing, card.index + 1);
        let fronts = packed.iter().map(side).collect::<Result<Vec<_>>>()?;
        self.in_sets(job, &fronts, job.front.outline, |set| job.front.mark(self.fonts(), set))
    }

    /// The cards of every set in turn, each front with the set's `mark` and with its back.
    pub fn in_sets(
        &self,
        job: &Job,
        fronts: &[Side],
        outline: Outline,
        mark: impl Fn(Option<Set>) -> Result<Option<Item>>,
    ) -> Result<Vec<Card>> {
        let back = self.back(job, outline)?;
        let mut cards = Vec::new();
        for &set in &job.sets {
            let mark = mark(set)?;
            let side = |back: &Back| back.side(self.fonts(), outline, job.setup.bleed, set);
            let back = back.as_ref().map(side).transpose()?;
            let card =
                |front: &Side| Card { front: front.marked(mark.as_ref()), back: back.clone() };
            cards.extend(fronts.iter().map(card));
        }
        Ok(cards)
    }

    /// What the backs of cards with this outline show, if they have backs.
    pub fn back(&self, job: &Job, outline: Outline) -> Result<Option<Back>> {
        if !job.has_backs {
            return Ok(None);
        }
        let mut back = Back { title: job.title().to_owned(), picture: None };
        if let Some(path) = &job.back_picture {
            let whole = ArtStyle {
                captions: false,
                keep_backdrops: true,
                photo_edge: PhotoEdge::Untouched,
                ..job.art_style(outline.size().max_side() * 1.6)
            };
            let file = FaceSource::File {
                path: path.clone(),
                root: folder_of(path).to_owned(),
                label: message!("{option} {path}", option = Setting::BackPicture, path),
            };
            let source = SymbolSource::new("the back", file);
            let rendered = self.cache.get_or_render(self.world, &self.renderer(whole)?, &source);
            back.picture = rendered.symbol.clone()?.faces.pop().map(|face| face.picture);
        }
        Ok(Some(back))
    }

    /// Pages of all the symbols, with their names.
    pub fn key(&self, job: &Job, symbols: &[Symbol], subtitle: &str) -> Result<Vec<Page>> {
        sheet::key(symbols, &self.handout(job, symbols, subtitle)?)
    }

    fn handout(&self, job: &Job, symbols: &[Symbol], subtitle: &str) -> Result<Handout> {
        let texts = symbols.iter().map(|symbol| symbol.name.as_str()).chain([job.title()]);
        Handout::new(
            &self.fonts().with_han(HanForms::of(texts)),
            &job.setup,
            Orientation::Portrait,
            job.title(),
            subtitle,
            credit(job, symbols),
        )
    }

    fn rules(&self, deck: &PreparedDeck, packed: &[PackedCard]) -> Result<Page> {
        let PreparedDeck { job, dealt, symbols, .. } = deck;
        let rule = dealt.deck.rule;
        // The last card stands with the first, so that a split deck shows both of its halves.
        let last = dealt.deck.cards.len().saturating_sub(1);
        let shown: Vec<usize> = (0..rule.cards.saturating_sub(1).min(last)).chain([last]).collect();
        let example = |card: &PackedCard| Example {
            symbols: card.drawing.clone(),
            rings: deck.shared(card, &shown),
        };
        // A trial with blank cards shows no examples, since it is there to come before any packing.
        let is_trial = packed.iter().all(|card| card.placements.is_empty());
        let cards = if is_trial { Vec::new() } else { deck.pack(&shown, self.progress)? };
        let examples: Vec<Example> = cards.iter().map(example).collect();
        let has_faces = symbols.iter().any(|symbol| symbol.faces.len() > 1);
        let changes =
            if has_faces { "It may be shown another way, turned" } else { "It may be turned" };
        let subtitle = format!(
            "{} {changes}, larger or smaller, but the match is always there.",
            sentence(&rule.to_string())
        );
        let handout = self.handout(job, symbols, &subtitle)?;
        sheet::rules(rule, job.faces == Faces::Split, job.front.outline, &examples, &handout)
    }

    /// A box for each set.
    pub fn boxes(&self, deck: &PreparedDeck) -> Result<Document> {
        let job = &deck.job;
        let cards = deck.dealt.deck.cards.len();
        let tuck_box = TuckBox {
            fonts: self.fonts(),
            title: job.title(),
            contents: &counted(cards, "card"),
            card: job.front.outline.size(),
            stack: cards as f64 * job.card_thickness,
        };
        let pages = job.sets.iter().map(|&set| tuck_box.pages(&job.setup, set));
        Ok(document_of(job, pages.collect::<Result<Vec<_>>>()?.concat(), credit(job, &[])))
    }
}
