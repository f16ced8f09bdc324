//! Takes pictures, words and whole projects into a project, as copies in the store.

use std::collections::{HashMap, HashSet};
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use unicode_segmentation::UnicodeSegmentation;

use super::folder::Folder;
use super::project::{self, ART, MAX_BYTES, MAX_SYMBOLS, Project, Row, plain_name};
use super::store::{Store, Stored};
use crate::error::{Error, Result};
use crate::input::has_extension;
use crate::input::table::{self, Table};
use crate::phrase::listed;
use crate::plan::Plan;
use crate::settings::{Settings, SymbolSettings, read_project};
use crate::symbols::{self, emoji_art, has_picture_extension};
use crate::symbols::{Adjustments, FaceSource, SymbolSource};

/// Adds a picture as a symbol. Returns what the user should hear of it.
pub fn picture(
    project: &mut Project,
    store: &Store,
    name: &str,
    bytes: &[u8],
) -> Result<Vec<String>> {
    let place = art_name(name);
    let is_same = |file: &Arc<Stored>| fs::read(&file.path).is_ok_and(|kept| kept == bytes);
    if project.files.get(&place).is_some_and(is_same) {
        return Ok(vec![format!("here already, so not added again: {name}")]);
    }
    let stem = Path::new(&place).file_stem().unwrap_or_default().to_string_lossy().into_owned();
    let cell = project.file(&place, store.keep(bytes)?);
    project.add([Row::new(&stem, vec![cell])]);
    Ok(Vec::new())
}

/// A list knows a picture by the end of its name, though drawing goes by what is in it.
fn art_name(name: &str) -> String {
    let name = plain_name(name);
    format!("{ART}/{name}{}", if has_picture_extension(Path::new(&name)) { "" } else { ".png" })
}

/// Typed text as a list. Emoji are pasted in a run, so a line of several different ones is split.
pub fn typed(text: &str) -> Result<Table> {
    let split = |line: &str| {
        let signs: Vec<&str> =
            line.graphemes(true).filter(|sign| !sign.trim().is_empty()).collect();
        let is_run = signs.len() > 2
            && signs.iter().all(|sign| emoji_art(sign).is_some())
            && signs.iter().collect::<HashSet<_>>().len() == signs.len();
        if is_run { signs.join("\n") } else { line.to_owned() }
    };
    // Under this name a comma always parts faces, however few of the lines have one.
    let (as_table, name) = ("typed.csv", "what you typed");
    let text = text.lines().map(split).collect::<Vec<_>>().join("\n");
    let table = table::parse(as_table, text.as_bytes())
        .map_err(|error| error.reworded(|text| text.replace(as_table, name)))?;
    Ok(Table { name: name.into(), ..table })
}

/// Adds the rows of a list. One that names a picture takes over from that picture's own symbol.
pub fn list(
    project: &mut Project,
    store: &Store,
    table: &Table,
    header: Option<bool>,
) -> Result<Vec<String>> {
    let folder = Folder::new(store, project, &HashSet::new())?;
    let listing = symbols::list(&crate::native::Disk, table, &folder.path().join(ART), header)
        .map_err(|error| folder.plainly(error))?;
    let by_id: HashMap<u64, &String> =
        project.files.iter().map(|(name, file)| (file.id, name)).collect();
    let cell = |face: &FaceSource| match face {
        FaceSource::File { path, .. } => {
            folder.id(path).and_then(|id| Some(by_id.get(&id)?.to_string()))
        }
        _ => text_of(face),
    };
    let row =
        |entry: &SymbolSource| Row::new(&entry.name, entry.faces.iter().filter_map(cell).collect());
    let rows: Vec<Row> = listing.symbols.iter().map(row).collect();

    let paired: HashSet<&String> =
        rows.iter().filter(|row| row.cells.len() > 1).flat_map(|row| &row.cells).collect();
    for row in
        project.rows.extract_if(.., |row| matches!(&row.cells[..], [only] if paired.contains(only)))
    {
        project.source.iter_mut().for_each(|source| source.removed.extend(row.in_source.clone()));
    }
    let called = |cell: &String| crate::names::word_key(cell);
    let known: HashSet<String> =
        project.rows.iter().flat_map(|row| &row.cells).map(called).collect();
    let (repeats, new): (Vec<Row>, Vec<Row>) = rows
        .into_iter()
        .partition(|row| row.cells.iter().any(|cell| known.contains(&called(cell))));
    project.add(new);

    let mut notes: Vec<String> =
        listing.warnings.into_iter().map(|warning| warning.message).collect();
    notes.extend(listing.notes.iter().map(ToString::to_string));
    if !repeats.is_empty() {
        let names: Vec<String> = repeats.into_iter().map(|row| row.name).collect();
        notes.push(format!("here already, so not added again: {}", listed(&names)));
    }
    Ok(notes)
}

/// The cell that stands for a word or an emoji.
fn text_of(face: &FaceSource) -> Option<String> {
    match face {
        FaceSource::Word { text, .. } => Some(text.clone()),
        FaceSource::Emoji(emoji) => Some(emoji.text.to_owned()),
        FaceSource::File { .. } | FaceSource::BuiltIn(_) => None,
    }
}

/// A file's length and when it was last changed.
pub type Stamp = Option<(u64, SystemTime)>;

pub fn stamp(path: &Path) -> Stamp {
    fs::metadata(path).and_then(|found| Ok((found.len(), found.modified()?))).ok()
}

/// Copies files from disk into the store, each only once while it stays the same.
#[derive(Default)]
pub struct Copier {
    copies: HashMap<PathBuf, (Stamp, Arc<Stored>)>,
}

impl Copier {
    /// The project that `roundel make source` would make a deck of.
    pub fn project(&mut self, store: &Store, source: &Path) -> Result<Project> {
        let plan = Plan::new(&Settings { source: Some(source.to_owned()), ..Settings::default() })?;
        // A built-in template stays a choice of its own. Any other is folded into the settings.
        let is_project = has_extension(source, &["toml"]) && source.is_file();
        let settings = match plan.settings.template_file() {
            None if is_project => read_project(&crate::native::Disk, source)?,
            _ => Settings { template: None, ..plan.settings.clone() },
        };
        let entries =
            if plan.settings.source.is_some() { plan.listing()?.symbols } else { Vec::new() };
        let inputs: HashSet<PathBuf> = plan.inputs(&entries).into_iter().collect();
        if entries.len() > MAX_SYMBOLS {
            return Err(project::too_many());
        }
        if inputs.iter().filter_map(|path| stamp(path)).map(|(bytes, _)| bytes).sum::<u64>()
            > MAX_BYTES
        {
            return Err(project::too_large());
        }
        // An SVG may link to a picture that has changed, so it always counts as new.
        self.copies.retain(|path, (then, _)| {
            inputs.contains(path) && *then == stamp(path) && !has_extension(path, &["svg", "svgz"])
        });

        let mut project = Project::default();
        let mut attach = |role: &str, path: Option<PathBuf>| -> Result<Option<String>> {
            let Some(path) = path else { return Ok(None) };
            let name = plain_name(&path.file_name().unwrap_or_default().to_string_lossy());
            Ok(Some(project.file(&format!("{role}/{name}"), self.copy(store, &path)?)))
        };
        let settings = Settings {
            back_picture: attach("back", settings.back_picture.clone())?.map(Into::into),
            deck: attach("cards", settings.deck.clone())?.map(Into::into),
            font: attach("font", settings.font_file())?.or(settings.font.clone()),
            source: None,
            symbols: None,
            header: None,
            output: None,
            save_list: None,
            cut_file: None,
            box_file: None,
            calibrate: None,
            ..settings
        };
        project.settings = settings;
        self.add(&mut project, store, &entries)?;
        Ok(project)
    }

    /// Makes entries the project's own symbols.
    pub fn add(
        &mut self,
        project: &mut Project,
        store: &Store,
        entries: &[SymbolSource],
    ) -> Result<()> {
        let mut rows = Vec::new();
        for entry in entries {
            let cell = |face: &FaceSource| match face {
                FaceSource::File { path, root, .. } => {
                    let name = path.strip_prefix(root).unwrap_or(path).to_string_lossy();
                    Ok(project.file(&art_name(&name), self.copy(store, path)?))
                }
                FaceSource::BuiltIn(art) => Ok(project
                    .file(&art_name(&format!("{}.svg", entry.name)), store.keep(art.as_bytes())?)),
                _ => Ok(text_of(face).unwrap_or_else(|| entry.name.clone())),
            };
            let cells = entry.faces.iter().map(cell).collect::<Result<_>>()?;
            rows.push(Row { adjust: as_written(entry.adjust), ..Row::new(&entry.name, cells) });
        }
        project.add(rows);
        Ok(())
    }

    fn copy(&mut self, store: &Store, path: &Path) -> Result<Arc<Stored>> {
        if let Some((_, copy)) = self.copies.get(path) {
            return Ok(copy.clone());
        }
        let before = stamp(path);
        let copy =
            store.keep(File::open(path).map_err(|cause| Error::unreadable(path, &cause))?)?;
        self.copies.insert(path.to_owned(), (before, copy.clone()));
        Ok(copy)
    }
}

fn as_written(adjust: Adjustments) -> SymbolSettings {
    SymbolSettings {
        name: None,
        crop: adjust.crop.map(|sides| sides.map(|part| (part * 1e8).round() / 1e6)),
        upright: adjust.upright.then_some(true),
        size: Some(adjust.scale).filter(|&scale| scale != 1.0),
    }
}
