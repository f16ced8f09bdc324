//! What each stage takes of the settings. `resolve` fills it in.

use std::collections::BTreeMap;
use std::path::PathBuf;

use super::{CardNumbers, Destinations, Extras, Record, Settings, Source, SymbolSettings};
use crate::art::{ArtStyle, FontChoice};
use crate::design::{Deck, Faces, Halves, deal_faces};
use crate::document::Rgb;
use crate::error::{Error, Result, Warning};
use crate::input::TextEncoding;
use crate::language::Language;
use crate::layout::Constraints;
use crate::options::Tag;
use crate::sheet::{Front, PrintSetup, Set, Stock};
use crate::symbols::Fillers;

pub const DEFAULT_TITLE: &str = "Roundel";

/// What is to be made. It decides which of a project's settings count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum JobKind {
    Deck,
    /// The list of a source's symbols, and their contact sheet.
    Symbols,
    MissingCards,
    Dominoes,
    Board,
}

/// Settings that have been layered and checked, with every default filled in.
#[derive(Clone)]
pub struct Job {
    pub source: Source,
    /// What a project says of single symbols, by name.
    pub overrides: BTreeMap<String, SymbolSettings>,
    /// That of a list of symbols or of cards.
    pub encoding: TextEncoding,
    /// Whether each separate drawing on a page is a symbol.
    pub split: bool,
    /// Whether fillers were asked for. See also [`Job::deals_all`].
    pub fill: bool,
    pub keep: Vec<String>,

    pub design: Option<String>,
    pub per_card: Option<usize>,
    pub cards: Option<usize>,
    /// The cards to print in place of a new deal.
    pub fixed_deck: Option<FixedDeck>,
    /// Whether a reprint goes on with pictures that have changed.
    pub accept_changes: bool,
    /// Whether a deck that is known to be wrong is printed as given, with no mending.
    pub anyway: bool,
    /// Whether a PDF gets a record of its deck.
    pub has_record: bool,
    pub seed: u64,
    pub faces: Faces,
    pub only: Option<CardNumbers>,

    /// Its size is left at 0: see [`Job::art_style`].
    pub style: ArtStyle,
    pub front: Front,
    pub constraints: Constraints,
    pub setup: PrintSetup,
    pub has_backs: bool,
    pub back_picture: Option<PathBuf>,
    pub back_colour: Option<Rgb>,
    pub one_back: bool,
    /// A deck that is printed once belongs to no set.
    pub sets: Vec<Option<Set>>,
    /// Some pages have a heading of their own where there is none.
    pub title: Option<String>,
    pub key: bool,
    pub rules: bool,
    /// The user's own, in place of the ways to play.
    pub rules_text: Option<String>,
    pub extras: Extras,
    pub calibrate: bool,
    pub card_thickness: f64,
    pub dpi: u32,
    pub cut_contour: bool,

    pub destinations: Destinations,
    /// The files that the settings name. The job may overwrite none of them.
    pub inputs: Vec<PathBuf>,
    /// The settings as they were layered, for a PDF's record.
    pub layered: Settings,
    /// Settings that can be printed, but may waste the stock.
    pub warnings: Vec<Warning>,
}

#[derive(Clone)]
pub enum FixedDeck {
    List(PathBuf),
    /// The deck of an earlier PDF.
    Recorded(Box<Record>),
}

impl Job {
    /// The record of the PDF that is being reprinted.
    pub fn record(&self) -> Option<&Record> {
        if let Some(FixedDeck::Recorded(record)) = &self.fixed_deck { Some(record) } else { None }
    }

    /// Refuses a deck with a fault among its `warnings`, unless it is to be printed as given.
    pub fn refuse_faults(&self, warnings: &[Warning]) -> Result<()> {
        let refusals = warnings.iter().filter_map(|warning| warning.refusal.clone());
        refusals.filter(|_| !self.anyway).reduce(Error::and).map_or(Ok(()), Err)
    }

    /// Whether the deck's size is left to Roundel.
    pub fn has_open_size(&self) -> bool {
        !self.layered.has_any(Tag::Size)
    }

    /// Whether the deck grows, with fillers that nobody asked for, until no symbol is left out.
    pub fn deals_all(&self) -> bool {
        self.source.is_own() && self.layered.fill.is_none() && self.has_open_size()
    }

    pub fn fillers(&self) -> Fillers {
        match self.fill {
            _ if !self.source.is_own() => Fillers::Any,
            true if self.layered.deal_version == Some(1) => Fillers::Any,
            true => Fillers::Friendly,
            false => Fillers::Unasked,
        }
    }

    /// The face for each place on each card, given how many faces each symbol has.
    pub fn deal_faces(&self, deck: &Deck, face_counts: &[usize], seed: u64) -> Vec<Vec<usize>> {
        let is_old = self.layered.deal_version == Some(1);
        let halves = if is_old { Halves::InOrder } else { Halves::Blocking };
        deal_faces(deck, face_counts, self.faces, halves, seed)
    }

    /// The same job with the seed that its deal took.
    pub fn with_seed(mut self, seed: u64) -> Self {
        if seed != self.seed {
            (self.seed, self.constraints.seed, self.layered.seed) = (seed, seed, Some(seed));
        }
        self
    }

    /// That of all that is printed.
    pub fn language(&self) -> Language {
        self.style.words.language
    }

    /// The user's font, if it is a file.
    pub fn font_file(&self) -> Option<PathBuf> {
        self.style.font.clone().and_then(FontChoice::file)
    }

    /// The sets as a record numbers them, from 0.
    pub fn set_numbers(&self) -> impl Iterator<Item = usize> {
        self.sets.iter().map(|set| set.map_or(0, |set| set.0))
    }

    pub fn is_two_sided(&self) -> bool {
        self.has_backs && self.setup.stock != Stock::OnePerPage
    }

    /// Whether the key or the rules follow the deck in this form.
    pub fn has_extras(&self, form: Extras) -> bool {
        (self.key || self.rules) && self.extras == form
    }

    /// Whether the sheets are pictures for a cutter's software to print and trace.
    pub fn is_for_cutter(&self) -> bool {
        self.setup.transparent && self.setup.stock == Stock::Plain
    }

    pub fn title(&self) -> &str {
        self.title.as_deref().unwrap_or(DEFAULT_TITLE)
    }

    /// The title for the metadata of a deck's files, which hold no word that it does not print.
    pub fn printed_title(&self) -> Option<&str> {
        let is_printed = self.has_backs || self.key || self.rules;
        self.title.as_deref().filter(|_| is_printed)
    }

    /// How to draw pictures that print with a longer side of up to about `largest_mm`.
    pub fn art_style(&self, largest_mm: f64) -> ArtStyle {
        ArtStyle { largest_mm, ..self.style.clone() }
    }

    /// The style for cards of `per_card` symbols, of which a long one may lie across much of a
    /// card.
    pub fn card_style(&self, per_card: usize) -> ArtStyle {
        let share = (1.6 / (per_card.max(1) as f64).sqrt()).min(1.0);
        let Constraints { diameter, elongation, .. } = self.constraints;
        self.art_style((diameter + elongation.length() / 2.0) * share)
    }
}
