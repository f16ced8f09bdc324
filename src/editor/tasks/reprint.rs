//! Prints lost cards again, from the project or from the PDF of their deck.

use std::cell::LazyCell;
use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::cards::{CardWork, MAX_DRAWN};
use super::{TaskOutput, parse_field};
use crate::editor::archive::{self, Unpacked};
use crate::editor::file_names::sanitise_path;
use crate::editor::problems::not_found;
use crate::editor::project::Project;
use crate::editor::store::FileKey;
use crate::editor::workspace::Workspace;
use crate::error::{Result, Setting, message};
use crate::input::has_extension;
use crate::options::Tag;
use crate::settings::{CardNumbers, Job, JobKind, Record, Settings, StoredRecord};
use crate::world::{MemoryWorld, Stamp, World};

#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ReprintTask {
    /// The name and key of the PDF, and then of any pictures or ZIPs that it was made from. If
    /// there are none, the project's own deck is reprinted.
    pub files: Vec<(String, FileKey)>,
    /// The cards' numbers, as typed. If it is empty, every card is drawn for the user to pick from.
    pub cards: String,
    /// The letter of a set.
    pub set: Option<String>,
    pub accept_changes: bool,
}

impl ReprintTask {
    pub fn start(
        self,
        workspace: &Workspace,
        project: Project,
        known: HashSet<FileKey>,
        output: &mut TaskOutput,
    ) -> Result<Option<Box<CardWork>>> {
        let only: Option<CardNumbers> = parse_field(Setting::Only, &self.cards)?;
        let asked = Settings { only, only_set: self.set.clone(), ..Settings::default() };
        let (world, job) = if self.files.is_empty() {
            of_project(workspace, project, asked)?
        } else {
            self.of_pdf(workspace, &project, known, asked)?
        };
        output.view.sets = job.layered.sets.unwrap_or(1);
        let pipeline = workspace.pipeline(&world);
        let dealt = pipeline.deal(&job, pipeline.find_symbols(&job)?)?;
        let count = dealt.deck.cards.len();
        output.view.heading = message!("reprint-heading", count);
        if job.record().is_some() {
            output.view.notes.clone_from(&dealt.notes);
        }
        let wanted = match &job.only {
            Some(only) => only.among(count)?,
            None if count > MAX_DRAWN => return Ok(None),
            None => (0..count).collect(),
        };
        CardWork::new(workspace, world, job, dealt, wanted, output).map(Some)
    }

    fn of_pdf(
        &self,
        workspace: &Workspace,
        project: &Project,
        known: HashSet<FileKey>,
        asked: Settings,
    ) -> Result<(MemoryWorld, Job)> {
        let ((name, pdf), others) = self.files.split_first().ok_or_else(not_found)?;
        let name = sanitise_path(name).replace('/', "-");
        let name = if has_extension(&name, &["pdf"]) { name } else { format!("{name}.pdf") };
        let mut given = Unpacked::new();
        for (name, file) in others {
            if has_extension(name, &["zip"]) {
                given.extend(archive::unpack(workspace, name, file)?);
            } else {
                given.insert(sanitise_path(name), file.clone());
            }
        }
        let pdf_alone = workspace.world_of([(&name, pdf)]);
        let stored = StoredRecord::read(&pdf_alone, Path::new(&name))?;
        if given.is_empty() && stored.finds_files_by_name() {
            given = saved_files(workspace, project)?;
        }
        let record = stored.record;
        let mut files = by_content(workspace, &record, given, known);
        files.insert(name.clone(), pdf.clone());
        let world = workspace.world_of(&files);

        // The recorded path of the art is on another computer, so the uploaded files take its
        // place.
        let art = record.settings.source.as_ref().map(|old| {
            let list = old.file_name().map(PathBuf::from);
            list.filter(|list| world.is_file(list)).unwrap_or(".".into())
        });
        let asked = Settings {
            source: Some(name.into()),
            symbols: art,
            accept_changes: Some(self.accept_changes),
            key: Some(false),
            rules: Some(false),
            ..asked
        };
        let job = Job::resolve(&world, &asked, JobKind::Deck)?;
        Ok((world, job))
    }
}

fn of_project(
    workspace: &Workspace,
    mut project: Project,
    Settings { only, only_set, .. }: Settings,
) -> Result<(MemoryWorld, Job)> {
    project.settings = Settings { only, only_set, ..project.settings.without(Tag::Extra) };
    let world = workspace.world(&project);
    let job = project.job(&world)?;
    Ok((world, job))
}

/// The files that *Save project* would give.
fn saved_files(workspace: &Workspace, project: &Project) -> Result<Unpacked> {
    let mut files = Unpacked::clone(&project.files);
    for (name, bytes) in project.own_files()? {
        files.insert(name.into(), workspace.store.put(&bytes)?);
    }
    Ok(files)
}

/// The uploaded `files`, and also each recorded picture, font or back under its recorded path, if
/// an uploaded or `known` file has its digest.
fn by_content(
    workspace: &Workspace,
    record: &Record,
    mut files: Unpacked,
    mut known: HashSet<FileKey>,
) -> Unpacked {
    let art = &record.art;
    known.extend(files.values().cloned());
    // A saved project's pictures are stripped copies, each stamped with its original's digest.
    let original = |key| Some((Stamp::claim_of(workspace.store.open(key).ok()?)?, key));
    let copies = LazyCell::new(|| HashMap::<_, _>::from_iter(known.iter().filter_map(original)));
    let found =
        |digest| known.get(&FileKey::from(digest)).or_else(|| copies.get(digest).copied()).cloned();
    let pictures = art.symbols.iter().flat_map(|symbol| symbol.pictures());
    for (number, (path, digest)) in pictures.enumerate() {
        let path = path.map_or_else(|| format!("picture {number}"), str::to_owned);
        files.extend(found(digest).map(|key| (path, key)));
    }
    let Settings { back_picture, font, .. } = &record.settings;
    let back = back_picture.as_ref().map(|path| path.to_string_lossy().into_owned());
    for (path, digest) in [(back, &art.back), (font.clone(), &art.font)] {
        files.extend(path.zip(digest.as_ref().and_then(found)));
    }
    files
}
