//! A project laid out on disk, just as its ZIP holds it. The preview is made from this, so it
//! cannot differ from what `roundel make` makes of the ZIP.

use std::collections::{BTreeMap, HashSet};
use std::fs;
use std::path::{MAIN_SEPARATOR, Path};

use super::project::{ART, Project, Row};
use super::store::{Scratch, Store, unusable, without_folder};
use crate::error::{Error, ProblemKind, Result};
use crate::input::table;
use crate::names::name_key;
use crate::plan::Plan;
use crate::settings::{Settings, SymbolSettings, project_text};
use crate::symbols;

pub const PROJECT_FILE: &str = "roundel.toml";
const LIST: &str = "symbols.csv";

pub struct Folder {
    scratch: Scratch,
    /// Each file's name, with its `Stored::id` if it has one.
    files: BTreeMap<String, Option<u64>>,
    pub plan: Plan,
}

impl Folder {
    /// Lays out `project`, with the symbols named in `broken` left off its list.
    pub fn new(store: &Store, project: &Project, broken: &HashSet<String>) -> Result<Self> {
        let scratch = store.scratch()?;
        let mut files = BTreeMap::from([(PROJECT_FILE.to_owned(), None)]);
        for (name, file) in &project.files {
            scratch
                .place(name)
                .and_then(|path| fs::hard_link(&file.path, path))
                .map_err(unusable)?;
            files.insert(name.clone(), Some(file.id));
        }
        let rows: Vec<&Row> =
            project.rows.iter().filter(|row| !broken.contains(&row.name)).collect();
        files.extend((!rows.is_empty()).then(|| (LIST.to_owned(), None)));
        let plan = write(scratch.path(), project.settings.clone(), &rows)
            .map_err(|error| error.reworded(|text| plain(text, scratch.path())))?;
        Ok(Self { scratch, files, plan })
    }

    pub fn path(&self) -> &Path {
        self.scratch.path()
    }

    pub fn names(&self) -> impl Iterator<Item = &String> {
        self.files.keys()
    }

    /// What tells a file of this folder from every other, in this folder or a later one.
    pub fn id(&self, path: &Path) -> Option<u64> {
        *self.files.get(&path.strip_prefix(self.path()).ok()?.to_str()?.replace('\\', "/"))?
    }

    /// A message that speaks of the user's files, and not of where they are kept.
    pub fn plain(&self, text: &str) -> String {
        plain(text, self.path())
    }

    pub fn plainly(&self, error: Error) -> Error {
        error.reworded(|text| self.plain(text))
    }
}

fn plain(text: &str, folder: &Path) -> String {
    let art = format!("{}{MAIN_SEPARATOR}", folder.join(ART).display());
    let text = text.replace(&art, "").replace(&folder.join(LIST).display().to_string(), "your set");
    without_folder(&text, folder)
}

/// Writes the list and the project file, and reads them back as `make` would.
fn write(folder: &Path, mut settings: Settings, rows: &[&Row]) -> Result<Plan> {
    // A favourite that was removed, or cannot be drawn, must not stop the deck.
    if let Some(keep) = settings.keep.as_mut().filter(|_| !rows.is_empty()) {
        let names: HashSet<String> = rows.iter().map(|row| name_key(&row.name)).collect();
        let is_here = |name: &str| names.contains(&name_key(name));
        keep.retain(|name| is_here(name) || name.split(',').all(is_here));
    }
    if !rows.is_empty() {
        let cells: Vec<Vec<String>> = rows.iter().map(|row| row.cells.clone()).collect();
        fs::write(folder.join(LIST), table::to_csv(&cells)).map_err(unusable)?;
        let entries = symbols::read(&crate::native::Disk, &folder.join(LIST), Some(false))?.symbols;
        if entries.len() != rows.len() {
            return Err(Error::new(
                ProblemKind::DuplicateName,
                "a word that starts with # would be taken for a comment",
                "take out the space after the #",
            ));
        }
        let mut adjusted = BTreeMap::new();
        for (entry, row) in entries.into_iter().zip(rows) {
            let name = (entry.name != row.name).then(|| row.name.clone());
            let adjust = SymbolSettings { name, ..row.adjust.clone() };
            if adjust != SymbolSettings::default() {
                adjusted.insert(entry.name, adjust);
            }
        }
        settings.symbol = Some(adjusted).filter(|adjusted| !adjusted.is_empty());
        (settings.source, settings.theme, settings.header) = (Some(LIST.into()), None, Some(false));
    }
    let project = folder.join(PROJECT_FILE);
    fs::write(&project, project_text(&settings)?).map_err(unusable)?;
    Plan::new(&Settings { source: Some(project), ..Settings::default() })
}
