//! What a PDF remembers of its deck, so that a lost card can be printed again.

mod art;
pub mod code;
pub mod concealed;
mod paths;

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

pub use art::{RecordedArt, RecordedFace, RecordedSymbol};

use super::rules_text::MAX_CHARACTERS as MAX_RULES;
use super::{Settings, migration};
use crate::design::{Deck, Rule};
use crate::error::{Error, ProblemKind, Result, message};
use crate::export::read_record;
use crate::input::folder_of;
use crate::options::Tag;
use crate::sheet::Set;
use crate::world::{Digest, World};

/// Format 1 knew the symbols only by their names, and format 2 concealed none.
const FORMAT: u32 = 3;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Record {
    format: u32,
    /// From format 2, its `source` is the folder of the user's pictures, if there are any.
    pub settings: Settings,
    pub design: String,
    /// The footer's code, which cannot be worked out from concealed names.
    #[serde(default)]
    pub code: String,
    /// The rule: any `match` cards share `shared` symbols.
    rule: (usize, usize),
    /// By symbol number. Those that the deck does not print are concealed.
    pub names: Vec<String>,
    /// In format 1, the symbols that were not in the source, but were among the built-in ones.
    #[serde(default, skip_serializing)]
    pub borrowed: Vec<usize>,
    cards: Vec<Vec<usize>>,
    /// From format 2.
    pub art: Option<RecordedArt>,
    /// From format 2.
    pub printed: Option<PrintedCards>,
    /// The user's own rules. A reprint then needs no file of them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rules_text: Option<String>,
    /// Where it was read from.
    #[serde(skip)]
    pub pdf: PathBuf,
}

/// Which cards are on a PDF's pages.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct PrintedCards {
    /// Those of one set, by their indices.
    pub cards: Vec<usize>,
    /// The sets in turn, by their numbers from 0.
    pub sets: Vec<usize>,
    pub per_sheet: usize,
    pub has_backs: bool,
    /// How many cards of rules and of the key follow those of each set.
    #[serde(default)]
    pub extras: usize,
}

impl PrintedCards {
    /// The pages, from 1, that hold the front and any back of a card of a set.
    pub fn pages_of(&self, card: usize, set: usize) -> Option<Vec<usize>> {
        let set = self.sets.iter().position(|&other| other == set)?;
        let before = set.checked_mul(self.cards.len().checked_add(self.extras)?)?;
        let place = before.checked_add(self.cards.iter().position(|&other| other == card)?)?;
        let sheet = place.checked_div(self.per_sheet)?;
        Some(if self.has_backs {
            vec![sheet.checked_mul(2)? + 1, (sheet * 2).checked_add(2)?]
        } else {
            vec![sheet.checked_add(1)?]
        })
    }
}

/// Read by itself first, since a later format may differ in everything else.
#[derive(Deserialize)]
struct RecordVersion {
    format: u32,
}

impl Record {
    /// The settings as a PDF that is written to `output` keeps them. `folder` holds the pictures.
    pub fn settings_for(
        world: &dyn World,
        layered: Settings,
        folder: Option<&Path>,
        output: &Path,
    ) -> Settings {
        let settings = Settings {
            source: folder.map(Path::to_owned),
            ..without_run_options(layered).without(Tag::Applied)
        };
        // The extension tells a font's file from a family.
        let font = settings.font_choice(world).and_then(|font| font.file());
        let as_pattern = |path: PathBuf| paths::pattern(world, &path, folder_of(output));
        let font = font.map(|path| format!("{}.ttf", as_pattern(path).display()));
        let settings = settings.with_paths(as_pattern);
        Settings { font: font.or(settings.font.clone()), ..settings }
    }

    pub fn new(
        settings: Settings,
        design: &str,
        code: String,
        deck: &Deck,
        names: Vec<String>,
        art: RecordedArt,
        printed: PrintedCards,
    ) -> Self {
        Self {
            format: FORMAT,
            settings,
            design: design.to_owned(),
            code,
            rule: (deck.rule.cards, deck.rule.shared),
            names,
            borrowed: Vec::new(),
            cards: deck.cards.clone(),
            art: Some(art),
            printed: Some(printed),
            rules_text: None,
            pdf: PathBuf::new(),
        }
    }

    pub fn text(&self) -> Result<String> {
        serde_json::to_string(self).map_err(|cause| {
            Error::new(
                ProblemKind::Unwritable,
                message!("the deck's settings cannot be saved: {cause}", cause = cause.to_string()),
                "use plain file names",
            )
        })
    }

    /// The record in a PDF, with its paths made relative to the working folder.
    pub fn read(world: &dyn World, pdf: &Path) -> Result<Self> {
        let record = Self::parse(&pdf.display().to_string(), &read_record(world, pdf)?)?;
        let only_set = record.only_set();
        let settings = Settings { only_set, ..without_run_options(record.settings.clone()) };
        let settings = match &record.art {
            Some(art) => with_files_found(world, settings, art, pdf),
            // A path of format 1 starts from the PDF's folder, or from the working folder.
            None => settings.with_paths(|path| {
                let beside = pdf.parent().unwrap_or(Path::new("")).join(&path);
                if world.exists(&beside) || !world.exists(&path) { beside } else { path }
            }),
        };
        Ok(Self { settings, pdf: pdf.to_owned(), ..record })
    }

    pub fn parse(name: &str, text: &str) -> Result<Self> {
        let damaged = || Self::damaged(name);
        if serde_json::from_str::<RecordVersion>(text).map_err(|_| damaged())?.format > FORMAT {
            return Err(Error::new(
                ProblemKind::BadProject,
                message!("{name} was made by a later Roundel", name),
                "update Roundel",
            ));
        }
        let record: Self = serde_json::from_str(text).map_err(|_| damaged())?;
        let is_whole = |art: &RecordedArt| {
            art.symbols.len() == record.names.len()
                && art.symbols.iter().all(RecordedSymbol::is_valid)
        };
        let is_valid = !record.cards.is_empty()
            && record.cards.iter().flatten().all(|&symbol| symbol < record.names.len())
            && record.rules_text.as_ref().is_none_or(|text| text.chars().count() <= MAX_RULES)
            && record.art.as_ref().map_or(record.format == 1, is_whole);
        if !is_valid || record.deck().verify().is_err() {
            return Err(damaged());
        }
        let record = migration::record(record.format, record);
        if code::is_valid(&record.code) { Ok(record) } else { Err(damaged()) }
    }

    /// The letter of the one set that the PDF holds, if its deck has several.
    fn only_set(&self) -> Option<String> {
        let &[set] = &self.printed.as_ref()?.sets[..] else { return None };
        self.settings.sets.filter(|&sets| sets > 1 && set < sets).map(|_| Set(set).letter())
    }

    pub fn damaged(name: &str) -> Error {
        Error::new(
            ProblemKind::BadProject,
            message!("the record of the deck in {name} is damaged", name),
            "make the deck again from its art, with the seed in its footer",
        )
    }

    /// Whether it is of format 1, or its deck was reprinted from one that is.
    pub fn stems_from_format_1(&self) -> bool {
        self.art.as_ref().is_none_or(|art| art.unchecked)
    }

    pub fn deck(&self) -> Deck {
        let rule = Rule { cards: self.rule.0, shared: self.rule.1 };
        Deck { rule, symbols: self.names.len(), cards: self.cards.clone() }
    }
}

/// Where several files or folders fit a pattern, the one with the recorded content is taken.
fn with_files_found(
    world: &dyn World,
    settings: Settings,
    art: &RecordedArt,
    pdf: &Path,
) -> Settings {
    let holds = |path: &Path, digest: &Digest| digest.is_of_file(world, path);
    let revealer = concealed::PathRevealer::new(world);
    let holds_a_picture = |folder: &Path| {
        art.symbols.iter().flat_map(RecordedSymbol::pictures).any(|(path, digest)| match path {
            Some(path) => holds(&revealer.join(folder, path), digest),
            None => {
                art.list.as_ref().is_some_and(|list| world.is_file(&revealer.join(folder, list)))
            }
        })
    };
    let file = |pattern: &Path, digest: &Digest| {
        paths::find(world, pattern, pdf, |path| holds(path, digest))
    };
    let font = settings.font.as_ref().zip(art.font.as_ref());
    let font =
        font.map(|(font, digest)| file(font.as_ref(), digest).to_string_lossy().into_owned());
    let back = settings.back_picture.as_ref().zip(art.back.as_ref());
    Settings {
        source: settings
            .source
            .as_ref()
            .map(|folder| paths::find(world, folder, pdf, holds_a_picture)),
        back_picture: back.map(|(back, digest)| file(back, digest)),
        font: font.or(settings.font.clone()),
        ..settings
    }
}

/// A PDF may come from anyone, so its record must not choose which files are written, which text
/// file is read, which cards are printed, or whether changed pictures are accepted.
fn without_run_options(settings: Settings) -> Settings {
    settings.without(Tag::Output).without(Tag::OneRun)
}
