//! What a PDF remembers of its deck, so that a lost card can be printed again.

use std::path::{Component, Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::Settings;
use crate::design::{Deck, Rule};
use crate::error::{Error, ProblemKind, Result, message};
use crate::export::read_record;
use crate::input::folder_of;
use crate::world::World;

const FORMAT: u32 = 1;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Record {
    format: u32,
    pub settings: Settings,
    pub design: String,
    /// Any this many cards share that many symbols.
    rule: (usize, usize),
    /// By symbol number.
    pub names: Vec<String>,
    /// The symbols that were not in the source, but were found among the built-in ones.
    pub borrowed: Vec<usize>,
    cards: Vec<Vec<usize>>,
}

/// Read by itself first, since a later format may differ in everything else.
#[derive(Deserialize)]
struct RecordVersion {
    format: u32,
}

impl Record {
    /// The settings as a PDF that is written to `output` keeps them.
    pub fn settings_for(world: &dyn World, layered: Settings, output: &Path) -> Settings {
        // The template's values are already among the settings.
        let settings = Settings { template: None, ..without_run_options(layered) };
        settings.with_paths(|path| relative_path(world, &path, folder_of(output)))
    }

    pub fn new(
        settings: Settings,
        design: &str,
        deck: &Deck,
        names: Vec<String>,
        borrowed: Vec<usize>,
    ) -> Self {
        Self {
            format: FORMAT,
            settings,
            design: design.to_owned(),
            rule: (deck.rule.cards, deck.rule.shared),
            names,
            borrowed,
            cards: deck.cards.clone(),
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

    pub fn read(world: &dyn World, pdf: &Path) -> Result<Self> {
        let mut record = Self::parse(&pdf.display().to_string(), &read_record(world, pdf)?)?;
        // See `relative_path` for the two places that a path may start from.
        let found = |path: PathBuf| {
            let beside = pdf.parent().unwrap_or(Path::new("")).join(&path);
            if world.exists(&beside) || !world.exists(&path) { beside } else { path }
        };
        record.settings = without_run_options(record.settings).with_paths(found);
        Ok(record)
    }

    pub fn parse(name: &str, text: &str) -> Result<Self> {
        let damaged = || {
            Error::new(
                ProblemKind::BadProject,
                message!("the record of the deck in {name} is damaged", name),
                "make the deck again from its art, with the seed in its footer",
            )
        };
        if serde_json::from_str::<RecordVersion>(text).map_err(|_| damaged())?.format > FORMAT {
            return Err(Error::new(
                ProblemKind::BadProject,
                message!("{name} was made by a later Roundel", name),
                "update Roundel",
            ));
        }
        let record: Self = serde_json::from_str(text).map_err(|_| damaged())?;
        let is_valid = !record.cards.is_empty()
            && record.cards.iter().flatten().all(|&symbol| symbol < record.names.len());
        if is_valid && record.deck().verify().is_ok() { Ok(record) } else { Err(damaged()) }
    }

    pub fn deck(&self) -> Deck {
        let rule = Rule { cards: self.rule.0, shared: self.rule.1 };
        Deck { rule, symbols: self.names.len(), cards: self.cards.clone() }
    }
}

/// What to write, and which part of the deck, is for each run to say. A PDF from someone else
/// must never choose that.
fn without_run_options(settings: Settings) -> Settings {
    Settings { only: None, only_set: None, calibrate: None, ..settings.without_outputs() }
}

/// `path` relative to the PDF's folder, or else to the working folder. A relative path through the
/// root would reveal the absolute path, so then only the name is kept.
fn relative_path(world: &dyn World, path: &Path, pdf_folder: &Path) -> PathBuf {
    let from = |folder: &Path| {
        let path = world.resolve(path).ok()?;
        let folder = world.resolve(folder).ok()?;
        let common = path.components().zip(folder.components()).take_while(|(a, b)| a == b).count();
        let parents = folder.components().skip(common).map(|_| "..".into());
        let parts: Vec<_> = parents
            .chain(path.components().skip(common).map(|part| part.as_os_str().to_string_lossy()))
            .collect();
        let shares_a_folder =
            path.components().take(common).any(|part| matches!(part, Component::Normal(_)));
        shares_a_folder.then(|| if parts.is_empty() { ".".to_owned() } else { parts.join("/") })
    };
    let name = || path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    from(pdf_folder).or_else(|| from(Path::new("."))).unwrap_or_else(name).into()
}
