//! The project being edited: settings, symbols and the keys of its files.
//!
//! Its JSON is part of the format of `saved.rs`, so a field that is added needs a default.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::sync::atomic::{AtomicU64, Ordering};

use serde::{Deserialize, Serialize};

use super::limits::{MAX_BYTES, MAX_SYMBOLS, too_large, too_many};
use super::players::Players;
use super::project_files::ProjectFiles;
use super::row_face::RowFace;
use super::store::FileKey;
use crate::error::Result;
use crate::language::Language;
use crate::names::{free_name, name_key};
use crate::settings::{Paper, Settings, SymbolSettings, Template};
use crate::symbols::{FillerChoice, PhotoOutline};

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Project {
    /// Identifies the deck. Edits keep it, and a new or opened deck gets another.
    pub(super) deck_id: u64,
    /// Its `source` is always `None`, and every other path in it is a key of `files`.
    pub(super) settings: Settings,
    /// The user's values of the settings that the template overrides, restored when it is dropped.
    pub(super) before_template: Settings,
    /// The user's symbols. If there are none, the deck is made of the theme or the built-in
    /// symbols.
    pub(super) rows: Vec<SymbolRow>,
    pub(super) files: ProjectFiles,
    pub(super) source: Option<FollowedSource>,
    pub(super) fillers: FillerChoice,
    /// Whether each picture gets its name as a word: see `name_words.rs`.
    pub(super) matches_names: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) players: Option<Players>,
    /// Whether `players` sets the deck's size, which it does until the user chooses one.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(super) is_sized_for_players: bool,
    /// The messages of the faults that `anyway` covers. With `None`, it covers any.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) accepted_faults: Option<Vec<serde_json::Value>>,
}

/// Identifies a symbol in edits. Renaming the symbol does not change it.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged)]
pub enum SymbolId {
    /// A number that is never reused, so an edit for a removed symbol cannot hit another symbol.
    Own(u64),
    /// The symbol's original name in a theme or the built-in set. Editing the set does not change
    /// it.
    ReadyMade(String),
}

/// One of the user's symbols, which is a row of the project's list.
#[derive(Clone, Serialize, Deserialize)]
pub struct SymbolRow {
    pub id: SymbolId,
    pub name: String,
    /// Whether the user chose the name, so that it stays when a word is added.
    pub is_renamed: bool,
    /// When it was last swapped into the deck: higher is later, and 0 is never.
    pub swapped_in: u64,
    pub faces: Vec<RowFace>,
    /// Its `outline` is always `None`.
    pub adjust: SymbolSettings,
    /// The outlines of its pictures, by their content, so that another picture never gets one.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub outlines: BTreeMap<FileKey, PhotoOutline>,
    /// Its name in the followed source, if it came from there.
    pub in_source: Option<String>,
    /// The word that `Project::matches_names` gave it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name_word: Option<String>,
}

/// The source on disk that a project follows.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct FollowedSource {
    pub name: String,
    /// The source's state at the last merge, which is the base of the next three-way merge.
    pub base: Option<FileKey>,
    /// The names of the source's symbols that were removed on the page.
    pub removed: BTreeSet<String>,
    /// The page's edits to symbols that have since left the source.
    #[serde(default)]
    pub absent: Vec<AbsentSymbol>,
}

/// The page's edits to a symbol that left the source. They are applied again if a symbol with the
/// same name or the same picture appears, as when a file is renamed.
#[derive(Clone, Serialize, Deserialize)]
pub struct AbsentSymbol {
    pub in_source: String,
    pub picture: FileKey,
    pub name: String,
    pub is_renamed: bool,
    pub words: Vec<RowFace>,
    /// The crop and other adjustments, if they were changed on the page.
    #[serde(default)]
    pub adjust: Option<SymbolSettings>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub outlines: BTreeMap<FileKey, PhotoOutline>,
}

static NEXT_ID: AtomicU64 = AtomicU64::new(1);

/// A new id, larger than every earlier one.
fn next_id() -> u64 {
    NEXT_ID.fetch_add(1, Ordering::Relaxed)
}

impl SymbolRow {
    pub fn new(name: &str, faces: Vec<RowFace>) -> Self {
        Self {
            id: SymbolId::Own(next_id()),
            name: name.to_owned(),
            is_renamed: false,
            swapped_in: 0,
            faces,
            adjust: SymbolSettings::default(),
            outlines: BTreeMap::new(),
            in_source: None,
            name_word: None,
        }
    }

    /// The paths of its pictures.
    pub fn pictures(&self) -> impl Iterator<Item = &String> {
        self.faces.iter().filter_map(RowFace::picture)
    }

    /// The path of its first picture, which is the one that the page frames.
    pub fn picture(&self) -> Option<&String> {
        self.pictures().next()
    }

    /// Whether it has no picture and no emoji.
    pub fn is_only_words(&self) -> bool {
        self.faces.iter().all(|face| face.word().is_some())
    }
}

impl Project {
    /// A new deck of the built-in symbols.
    pub fn new() -> Self {
        Self::for_region(None, None)
    }

    /// A new deck of the built-in symbols, with the paper and the language of the user's region.
    pub fn for_region(paper: Option<Paper>, lang: Option<Language>) -> Self {
        let settings = Settings { paper, lang, ..Settings::default() };
        Self { deck_id: next_id(), settings, ..Self::default() }
    }

    /// A new deck that keeps only the paper and the language of this one.
    pub fn afresh(&self) -> Self {
        Self::for_region(self.plain_paper(), self.settings.lang)
    }

    /// Makes sure that no id in this restored project is handed out again.
    pub fn reserve_ids(&self) {
        let own = self.rows.iter().map(|row| match row.id {
            SymbolId::Own(id) => id.max(row.swapped_in),
            SymbolId::ReadyMade(_) => row.swapped_in,
        });
        NEXT_ID.fetch_max(own.fold(self.deck_id, u64::max).saturating_add(1), Ordering::Relaxed);
    }

    /// Whether the project holds more than a choice of paper and language.
    pub fn holds_work(&self) -> bool {
        let settings = Settings { paper: None, lang: None, ..self.settings.clone() };
        !self.rows.is_empty() || self.source.is_some() || settings != Settings::default()
    }

    /// The paper that the user chose, whatever a template has put in its place.
    pub fn plain_paper(&self) -> Option<Paper> {
        self.before_template.paper.or(self.settings.paper)
    }

    pub fn template(&self) -> Option<Template> {
        Template::named(self.settings.template.as_deref()?).ok()
    }

    /// Adds symbols, numbering any whose name is taken. A deck takes its symbols from the top, so
    /// they go after the user's own and before those of a ready-made set.
    pub fn add(&mut self, rows: impl IntoIterator<Item = SymbolRow>) {
        let last_own = self.rows.iter().rposition(|row| matches!(row.id, SymbolId::Own(_)));
        self.insert(last_own.map_or(0, |last| last + 1), rows);
    }

    /// Inserts symbols at the index `place`, numbering any whose name is taken.
    pub fn insert(&mut self, place: usize, rows: impl IntoIterator<Item = SymbolRow>) {
        let mut taken: HashSet<String> = self.rows.iter().map(|row| name_key(&row.name)).collect();
        let named = |row: SymbolRow| SymbolRow { name: free_name(&row.name, &mut taken), ..row };
        let rows: Vec<SymbolRow> = rows.into_iter().map(named).collect();
        if !rows.is_empty() {
            // The settings of a theme's symbols do not hold for the user's own.
            self.settings.theme = None;
            self.settings.symbol = None;
        }
        self.rows.splice(place..place, rows);
    }

    /// Gives the row this name, with a number if it is taken.
    pub fn set_name(&mut self, index: usize, name: &str) {
        self.set_names(&BTreeMap::from([(index, name.to_owned())]));
    }

    /// As [`Self::set_name`], for each index in turn.
    pub fn set_names(&mut self, names: &BTreeMap<usize, String>) {
        if names.iter().all(|(index, name)| self.rows[*index].name == *name) {
            return;
        }
        let others = self.rows.iter().enumerate().filter(|(index, _)| !names.contains_key(index));
        let mut taken = others.map(|(_, row)| name_key(&row.name)).collect();
        for (index, name) in names {
            let (name, row) = (free_name(name, &mut taken), &mut self.rows[*index]);
            for kept in self.settings.keep.iter_mut().flatten().filter(|kept| **kept == row.name) {
                kept.clone_from(&name);
            }
            row.name = name;
        }
    }

    /// Moves the row to the top, where a deck of any size takes it.
    pub fn swap_in(&mut self, index: usize) {
        self.rows[index].swapped_in = next_id();
        self.rows[..=index].rotate_right(1);
    }

    /// Replaces the `keep` setting of an opened project by moving those rows to the top. A deck too
    /// small for all of them would refuse the setting, but accepts any order.
    pub fn put_kept_first(&mut self) {
        let Some(keep) = self.settings.keep.take_if(|_| !self.rows.is_empty()) else { return };
        let names = keep.iter().flat_map(|names| names.split(',').chain([names.as_str()]));
        let kept: HashSet<String> = names.map(name_key).collect();
        let swapped_in = next_id();
        for row in self.rows.iter_mut().filter(|row| kept.contains(&name_key(&row.name))) {
            row.swapped_in = swapped_in;
        }
        self.rows.sort_by_key(|row| std::cmp::Reverse(row.swapped_in));
    }

    /// Takes out a row, so that it stays out when its followed source changes.
    pub fn remove(&mut self, index: usize) {
        let row = self.rows.remove(index);
        if let Some(source) = &mut self.source {
            source.removed.extend(row.in_source);
        }
    }

    /// Drops the files that nothing uses, and refuses a project past its limits.
    pub fn prune_and_check_limits(&mut self) -> Result<()> {
        let named = paths(&self.settings);
        let used: HashSet<&String> =
            self.rows.iter().flat_map(SymbolRow::pictures).chain(&named).collect();
        self.files.retain(|name| used.contains(name));
        if self.rows.len() > MAX_SYMBOLS {
            return Err(too_many());
        }
        if self.files.values().map(FileKey::file_len).sum::<u64>() > MAX_BYTES {
            return Err(too_large());
        }
        Ok(())
    }

    /// The project without its `broken` symbols. The displayed deck is made from this.
    pub fn without(&self, broken: &HashSet<SymbolId>) -> Self {
        let mut project = self.clone();
        project.rows.retain(|row| !broken.contains(&row.id));
        project
    }
}

/// Every path in `settings`.
pub fn paths(settings: &Settings) -> Vec<String> {
    settings.paths().iter().map(|(_, path)| path.to_string_lossy().into_owned()).collect()
}
