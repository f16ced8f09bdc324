//! The project being edited: settings, symbols and files. Cloning is cheap, so undo keeps copies.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering};

use serde::{Deserialize, Serialize};

use super::file_names::ART;
use crate::error::{Error, Message, ProblemKind, Result, message};
use crate::input::table::{self, Table};
use crate::names::{caseless, name_key};
use crate::settings::{Job, Settings, Source, SymbolSettings, project_text};
use crate::symbols::{self, FaceSource, SymbolSet};
use crate::world::{StoredFile, World};

/// Nearly twice what the largest deck takes.
pub const MAX_SYMBOLS: usize = 2000;
pub const MAX_BYTES: u64 = 1_000_000_000;
pub const PROJECT_FILE: &str = "roundel.toml";
/// The list of symbols in a saved project.
const LIST_FILE: &str = "symbols.csv";

#[derive(Clone, Default)]
pub struct Project {
    /// It has no `source`, and its other paths are names among `files`.
    pub(super) settings: Settings,
    /// With none, the deck is made of the theme or the built-in symbols.
    pub(super) rows: Vec<SymbolRow>,
    /// By their paths within the project, with `/`.
    pub(super) files: BTreeMap<String, StoredFile>,
    pub(super) source: Option<FollowedSource>,
}

/// What a symbol is known by, whatever it is renamed to.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged)]
pub enum SymbolId {
    /// A unique number, so that an edit meant for a symbol that was undone finds no other.
    Own(u64),
    /// The name that it has in a ready-made set. It keeps this id when the set is edited.
    ReadyMade(String),
}

/// One of the user's symbols, which is a row of the project's list.
#[derive(Clone)]
pub struct SymbolRow {
    pub id: SymbolId,
    pub name: String,
    /// Each is a word, an emoji, or a name among the project's `files`.
    pub cells: Vec<String>,
    pub adjust: SymbolSettings,
    /// What the followed source calls it, if it came from there.
    pub in_source: Option<String>,
}

/// The source on disk that a project follows.
#[derive(Clone, Default)]
pub struct FollowedSource {
    pub name: String,
    /// The symbols of it that were removed on the page.
    pub removed: BTreeSet<String>,
}

impl SymbolRow {
    pub fn new(name: &str, cells: Vec<String>) -> Self {
        static NEXT_ID: AtomicU64 = AtomicU64::new(0);
        let id = SymbolId::Own(NEXT_ID.fetch_add(1, Ordering::Relaxed));
        Self {
            id,
            name: name.to_owned(),
            cells,
            adjust: SymbolSettings::default(),
            in_source: None,
        }
    }
}

impl Project {
    /// Adds symbols at the end, numbering any whose name is taken.
    pub fn add(&mut self, rows: impl IntoIterator<Item = SymbolRow>) {
        let mut taken: HashSet<String> = self.rows.iter().map(|row| name_key(&row.name)).collect();
        for mut row in rows {
            let name = row.name.clone();
            let mut number = 1;
            while !taken.insert(name_key(&row.name)) {
                number += 1;
                row.name = format!("{name} ({number})");
            }
            self.rows.push(row);
            // The settings of a theme's symbols do not hold for the user's own.
            self.settings.theme = None;
            self.settings.symbol = None;
        }
    }

    /// Takes out a row, so that it stays out when its followed source changes.
    pub fn remove(&mut self, index: usize) {
        let row = self.rows.remove(index);
        if let Some(source) = &mut self.source {
            source.removed.extend(row.in_source);
        }
    }

    /// Keeps a file under `name`, or under a numbered name if a file or a folder has that one.
    pub fn add_file(&mut self, name: &str, file: StoredFile) -> String {
        let inside =
            |outer: &str, inner: &str| format!("{inner}/").starts_with(&format!("{outer}/"));
        // Some file systems are case-insensitive.
        let taken: Vec<String> = self.files.keys().map(|name| caseless(name)).collect();
        let is_free = |name: &String| {
            let name = caseless(name);
            !taken.iter().any(|other| {
                other.starts_with(&name) && inside(&name, other)
                    || name.starts_with(other) && inside(other, &name)
            })
        };
        let path = Path::new(name);
        let stem = path.file_stem().unwrap_or_default().display();
        let extension =
            path.extension().map(|end| format!(".{}", end.display())).unwrap_or_default();
        let numbered = (2..).map(|number| format!("{ART}/{stem} {number}{extension}"));
        let name =
            std::iter::once(name.to_owned()).chain(numbered).find(is_free).unwrap_or_default();
        self.files.insert(name.clone(), file);
        name
    }

    /// Drops the files that nothing uses, and refuses a project past its limits.
    pub fn prune_and_check_limits(&mut self) -> Result<()> {
        let named = paths(&self.settings);
        let used: HashSet<&String> =
            self.rows.iter().flat_map(|row| &row.cells).chain(&named).collect();
        self.files.retain(|name, _| used.contains(name));
        if self.rows.len() > MAX_SYMBOLS {
            return Err(too_many());
        }
        if self.files.values().map(|file| file.len).sum::<u64>() > MAX_BYTES {
            return Err(too_large());
        }
        Ok(())
    }

    /// The job that `roundel make` would resolve from the saved project, so that both give the
    /// same PDF. `world` holds the project's files. The `broken` symbols are left out.
    pub fn job(&self, world: &dyn World, broken: &HashSet<SymbolId>) -> Result<Job> {
        let rows = self.rows_without(broken);
        if rows.is_empty() {
            return Job::of_project(world, self.settings.clone());
        }
        let found = symbols_of(world, &rows)?;
        let job = Job::of_project(world, self.settings_for(&rows, &found))?;
        Ok(Job { source: Source::Edited(found), ..job })
    }

    /// Every file of the saved project, by name.
    pub fn saved_files(
        &self,
        world: &dyn World,
        broken: &HashSet<SymbolId>,
    ) -> Result<BTreeMap<String, StoredFile>> {
        let rows = self.rows_without(broken);
        let mut files = self.files.clone();
        let mut settings = self.settings.clone();
        if !rows.is_empty() {
            settings = self.settings_for(&rows, &symbols_of(world, &rows)?);
            files.insert(LIST_FILE.into(), table::to_csv(&cells_of(&rows)).into());
        }
        files.insert(PROJECT_FILE.into(), project_text(&settings)?.into_bytes().into());
        Ok(files)
    }

    fn rows_without(&self, broken: &HashSet<SymbolId>) -> Vec<&SymbolRow> {
        self.rows.iter().filter(|row| !broken.contains(&row.id)).collect()
    }

    /// The settings that turn the symbols of a list, with the names that it gives them, into
    /// `rows`.
    fn settings_for(&self, rows: &[&SymbolRow], found: &SymbolSet) -> Settings {
        let mut overrides = BTreeMap::new();
        for (symbol, row) in found.symbols.iter().zip(rows) {
            let name = (symbol.name != row.name).then(|| row.name.clone());
            let adjust = SymbolSettings { name, ..row.adjust.clone() };
            if adjust != SymbolSettings::default() {
                overrides.insert(symbol.name.clone(), adjust);
            }
        }
        let mut keep = self.settings.keep.clone();
        if let Some(keep) = &mut keep {
            // A favourite that was removed, or cannot be drawn, must not stop the deck.
            let names: HashSet<String> = rows.iter().map(|row| name_key(&row.name)).collect();
            let is_here = |name: &str| names.contains(&name_key(name));
            keep.retain(|name| is_here(name) || name.split(',').all(is_here));
        }
        Settings {
            source: Some(LIST_FILE.into()),
            theme: None,
            header: Some(false),
            keep,
            symbol: Some(overrides).filter(|overrides| !overrides.is_empty()),
            ..self.settings.clone()
        }
    }
}

fn cells_of(rows: &[&SymbolRow]) -> Vec<Vec<String>> {
    rows.iter().map(|row| row.cells.clone()).collect()
}

/// The symbols of a list of these rows. Its notes and warnings are dropped, since they speak of
/// lines that the user has never seen.
fn symbols_of(world: &dyn World, rows: &[&SymbolRow]) -> Result<SymbolSet> {
    let table = Table::of_cells(Source::EDITED, &cells_of(rows))?;
    let mut symbols = symbols::list(world, &table, Path::new("."), Some(false))?.symbols;
    if symbols.len() != rows.len() {
        return Err(Error::new(
            ProblemKind::BadValue,
            "a word that starts with # would be taken for a comment",
            "take out the space after the #",
        ));
    }
    for face in symbols.iter_mut().flat_map(|symbol| &mut symbol.faces) {
        // The user knows a picture by the name that it had when it was added.
        if let FaceSource::File { path, root, label } = face {
            *label = Message::text(path.strip_prefix(root.join(ART)).unwrap_or(path).display());
        }
    }
    Ok(SymbolSet { symbols, ..SymbolSet::default() })
}

pub fn too_many() -> Error {
    Error::new(
        ProblemKind::OverLimit,
        message!(
            "that makes more than {limit} symbols, the most that the page holds",
            limit = MAX_SYMBOLS
        ),
        "keep just the ones for this game",
    )
}

pub fn too_large() -> Error {
    Error::new(
        ProblemKind::OverLimit,
        message!(
            "that makes more than {limit} MB of files, the most that the page holds",
            limit = MAX_BYTES / 1_000_000
        ),
        "use smaller copies of the pictures, or `roundel make` on their folder",
    )
}

/// Every path in `settings`.
pub fn paths(settings: &Settings) -> Vec<String> {
    let found = std::cell::RefCell::new(Vec::new());
    settings.clone().with_paths(|path| {
        found.borrow_mut().push(path.to_string_lossy().into_owned());
        path
    });
    found.into_inner()
}
