//! Reads a folder, list or project file as a project that has its own copies of the files.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::file_names::{ART, art_path, embedded_path, font_path, sanitise_path};
use super::limits::{self, MAX_BYTES, MAX_SYMBOLS};
use super::project::{Project, SymbolRow};
use super::row_face::RowFace;
use super::store::{FileKey, FileStore};
use crate::error::{Error, Result};
use crate::input::has_extension;
use crate::options::Tag;
use crate::pipeline::{Pipeline, files_read};
use crate::progress::NoProgress;
use crate::settings::{Job, JobKind, Settings, SymbolSettings, migration, read_project};
use crate::symbols::{Adjustments, FaceSource, SymbolSource};
use crate::world::{Metadata, World};

/// Each input file of a deck, with its size and time. If these are unchanged, so is the deck.
pub type Snapshot = Vec<(PathBuf, Option<Metadata>)>;

pub fn snapshot(world: &dyn World, source: &Path) -> Result<Snapshot> {
    let (job, symbols) = own_symbols(world, &flags_for(source), false)?;
    let state = |path: PathBuf| {
        let found = world.stat(&path).ok();
        (path, found)
    };
    Ok(files_read(&job, &symbols).into_iter().map(state).collect())
}

fn flags_for(source: &Path) -> Settings {
    Settings { source: Some(source.to_owned()), ..Settings::default() }
}

/// The job of `flags`, with its symbols unless they are a ready-made set. Splitting pages is slow,
/// and adds no file, so it is done only with `splits`.
fn own_symbols(
    world: &dyn World,
    flags: &Settings,
    splits: bool,
) -> Result<(Job, Vec<SymbolSource>)> {
    let job = Job::resolve(world, flags, JobKind::Deck)?;
    let pipeline = Pipeline::new(world, &NoProgress);
    let found = if splits { pipeline.list_symbols(&job)? } else { pipeline.read_source(&job)? };
    let symbols =
        if job.source.is_own() || job.record().is_some() { found.symbols } else { Vec::new() };
    Ok((job, symbols))
}

/// Reads sources, and copies a file into the store again only if the file has changed.
pub struct SourceReader {
    store: Arc<FileStore>,
    copies: HashMap<PathBuf, (Option<Metadata>, FileKey)>,
}

impl SourceReader {
    pub fn new(store: Arc<FileStore>) -> Self {
        Self { store, copies: HashMap::new() }
    }

    pub fn read(&mut self, world: &dyn World, source: &Path) -> Result<Project> {
        self.read_with(world, source, &flags_for(source))
    }

    /// Reads a source as `--anyway` does: no duplicate picture is skipped, and no equal rows are
    /// merged.
    pub(super) fn read_as_given(
        &mut self,
        world: &dyn World,
        source: &Path,
        deal_version: Option<u32>,
    ) -> Result<Project> {
        self.read_with(
            world,
            source,
            &Settings { anyway: Some(true), deal_version, ..flags_for(source) },
        )
    }

    fn read_with(&mut self, world: &dyn World, source: &Path, flags: &Settings) -> Result<Project> {
        let (job, symbols) = own_symbols(world, flags, true)?;
        let inputs: HashSet<PathBuf> = files_read(&job, &symbols).into_iter().collect();
        if symbols.len() > MAX_SYMBOLS {
            return Err(limits::too_many());
        }
        let found = inputs.iter().filter_map(|path| world.stat(path).ok());
        if found.map(|found| found.len).sum::<u64>() > MAX_BYTES {
            return Err(limits::too_large());
        }
        self.copies.retain(|path, (copied_metadata, _)| {
            inputs.contains(path) && *copied_metadata == world.stat(path).ok()
        });

        // A built-in template is kept by its name. A template file's settings are copied into the
        // project.
        let is_project = has_extension(source, &["toml"]) && world.is_file(source);
        let settings = match job.layered.template_file() {
            None if is_project => read_project(world, source)?,
            _ => Settings { template: None, ..job.layered.clone() },
        };
        let mut project = Project::new();
        let mut attach = |path: Option<PathBuf>, stored_path: fn(&str) -> String| -> Result<_> {
            let Some(path) = path else { return Ok(None) };
            let name = sanitise_path(&path.file_name().unwrap_or_default().to_string_lossy());
            Ok(Some(project.files.add(&stored_path(&name), self.copy(world, &path)?)))
        };
        let back = attach(settings.back_picture.clone(), |name| format!("back/{name}"))?;
        let deck = attach(settings.deck.clone(), |name| format!("cards/{name}"))?;
        let rules = attach(settings.rules_text.clone(), |name| format!("rules/{name}"))?;
        let font = attach(job.style.font.and_then(|font| font.file()), font_path)?;
        project.settings = Settings {
            back_picture: back.map(Into::into),
            deck: deck.map(Into::into),
            rules_text: rules.map(Into::into),
            font: font.or(settings.font.clone()),
            source: None,
            symbols: None,
            header: None,
            columns: None,
            pictures: None,
            sheet: settings.sheet.clone().filter(|_| !job.source.is_own()),
            // The list has been read, so only a deal that depends on the version keeps it.
            deal_version: settings.deal_version.filter(|_| migration::needs_version(&settings)),
            calibrate: None,
            split: None,
            ..settings.without(Tag::Output)
        };
        let rows = self.rows(world, &mut project, &symbols)?;
        project.add(rows);
        Ok(project)
    }

    /// A row for each of the symbols. Their pictures are added to the project's files.
    pub(super) fn rows<'a>(
        &mut self,
        world: &dyn World,
        project: &mut Project,
        symbols: &'a [SymbolSource],
    ) -> Result<Vec<SymbolRow>> {
        let mut rows = Vec::new();
        // Several symbols may show parts of one picture, which is kept once.
        let mut added: HashMap<&Path, String> = HashMap::new();
        for symbol in symbols {
            let row_face = |face: &'a FaceSource| {
                Ok(RowFace::Picture(match face {
                    FaceSource::File { path, .. } if added.contains_key(path.as_path()) => {
                        added[path.as_path()].clone()
                    }
                    FaceSource::File { path, root, .. } => {
                        let name = path.strip_prefix(root).unwrap_or(path);
                        // The pictures of a saved project keep their paths when it is opened.
                        let name = name.strip_prefix(ART).unwrap_or(name).to_string_lossy();
                        let stored = project.files.add(&art_path(&name), self.copy(world, path)?);
                        added.entry(path).or_insert(stored).clone()
                    }
                    FaceSource::Embedded { bytes, .. } => {
                        project.files.add(&embedded_path(symbol, bytes), self.store.put(bytes)?)
                    }
                    FaceSource::BuiltIn(svg) => {
                        let file = self.store.put(svg.as_bytes())?;
                        project.files.add(&art_path(&format!("{}.svg", symbol.name)), file)
                    }
                    _ => return Ok(RowFace::of_text(face)),
                }))
            };
            let faces = symbol.faces.iter().map(row_face).collect::<Result<_>>()?;
            let mut row = SymbolRow::new(&symbol.name, faces);
            let files = row.pictures().filter_map(|path| project.files.get(path).cloned());
            row.outlines = files.zip(symbol.adjust.outlines.0.clone()).collect();
            rows.push(SymbolRow { adjust: to_symbol_settings(&symbol.adjust), ..row });
        }
        Ok(rows)
    }

    fn copy(&mut self, world: &dyn World, path: &Path) -> Result<FileKey> {
        if let Some((_, copy)) = self.copies.get(path) {
            return Ok(copy.clone());
        }
        let before = world.stat(path).ok();
        let bytes = world.read(path, MAX_BYTES).map_err(|cause| Error::unreadable(path, &cause))?;
        let copy = self.store.put(&bytes)?;
        self.copies.insert(path.to_owned(), (before, copy.clone()));
        Ok(copy)
    }
}

/// Adjustments as a project file gives them, less the outlines, which a row keeps apart.
pub(super) fn to_symbol_settings(adjust: &Adjustments) -> SymbolSettings {
    SymbolSettings {
        name: None,
        crop: adjust.crop.map(|sides| sides.map(|part| (part * 1e8).round() / 1e6)),
        upright: adjust.upright.then_some(true),
        size: Some(adjust.scale).filter(|&scale| scale != 1.0),
        turn: Some(90 * i32::from(adjust.quarter_turns)).filter(|&turn| turn != 0),
        treat: adjust.treat,
        photo_edge: adjust.edge,
        split: None,
        outline: None,
    }
}
