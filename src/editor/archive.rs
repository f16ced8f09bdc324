//! Opens and saves a project's ZIP. Nothing in one is trusted: not its names, its sizes or its
//! settings.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::io::{self, Cursor, Read};
use std::path::{Path, PathBuf};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use super::file_names::stays_inside;
use super::project::{MAX_BYTES, PROJECT_FILE, Project, paths};
use super::{SourceReader, Workspace};
use crate::error::{Error, ProblemKind, Result, message};
use crate::input::read_text;
use crate::settings::parse_project;
use crate::world::{MemoryWorld, StoredFile};

const MAX_ENTRIES: usize = 5000;

/// The project in a ZIP. One with no project file is taken for a folder of pictures.
pub fn open(workspace: &Workspace, name: &str, bytes: &[u8]) -> Result<Project> {
    let files = unpack(workspace, name, bytes)?;
    let projects = files.iter().map(|(path, _)| path).filter(|path| path.ends_with(PROJECT_FILE));
    let project = projects.min_by_key(|path| path.components().count());
    // The folder that is read becomes the working folder, or takes the ZIP's name, since that is
    // how messages will speak of the files.
    let (folder, source) = match project.and_then(|project| project.parent()) {
        Some(top) => (top, PathBuf::from(PROJECT_FILE)),
        None => (Path::new(""), PathBuf::from("the project")),
    };
    let mut world = MemoryWorld::with_fonts(workspace.fonts.clone());
    for (path, file) in &files {
        match path.strip_prefix(folder) {
            Ok(inside) if project.is_some() => world.insert(inside, file.clone()),
            Ok(inside) => world.insert(source.join(inside), file.clone()),
            Err(_) => {}
        }
    }
    if project.is_some() {
        let settings = parse_project(PROJECT_FILE, &read_text(&world, &source)?)?;
        if let Some(path) = paths(&settings).iter().find(|path| !stays_inside(path)) {
            return Err(Error::new(
                ProblemKind::BadProject,
                message!(
                    "{file} names {path}, which is outside {name}",
                    file = PROJECT_FILE,
                    path,
                    name
                ),
                "put the file in the ZIP beside it, or run `roundel serve` on the project itself",
            ));
        }
    }
    SourceReader::new(workspace.storage.clone()).read(&world, &source)
}

fn unpack(workspace: &Workspace, name: &str, bytes: &[u8]) -> Result<Vec<(PathBuf, StoredFile)>> {
    let damaged = |cause: &dyn Display| {
        let message = message!("cannot unpack {name}: {cause}", name, cause = cause.to_string());
        Error::new(ProblemKind::BadProject, message, "choose a ZIP that Save project made")
    };
    let too_large = |limit: u64, unit: &str| {
        Error::new(
            ProblemKind::OverLimit,
            message!(
                "{name} holds more than {limit} {unit}, the most that the page unpacks",
                name,
                limit,
                unit
            ),
            "unpack it yourself, and run `roundel serve` on what it holds",
        )
    };
    let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(|cause| damaged(&cause))?;
    if zip.len() > MAX_ENTRIES {
        return Err(too_large(MAX_ENTRIES as u64, "files"));
    }
    let mut total: u64 = 0;
    for index in 0..zip.len() {
        let entry = zip.by_index_raw(index).map_err(|cause| damaged(&cause))?;
        total = total.saturating_add(entry.size());
    }
    if total > MAX_BYTES {
        return Err(too_large(MAX_BYTES / 1_000_000, "MB"));
    }
    let mut files = Vec::new();
    for index in 0..zip.len() {
        let entry = zip.by_index(index).map_err(|cause| damaged(&cause))?;
        let inside = entry.name().map_err(|cause| damaged(&cause))?.replace('\\', "/");
        if !stays_inside(&inside) || entry.is_symlink() {
            return Err(damaged(&format!("{inside} leads outside it")));
        }
        if inside.ends_with('/') {
            continue;
        }
        // A declared size may be false, so no entry is read more than one byte past it.
        let claimed = entry.size();
        let stored = workspace.storage.store(&mut entry.take(claimed + 1)).and_then(|file| {
            if file.len == claimed { Ok(file) } else { Err(io::ErrorKind::InvalidData.into()) }
        });
        let file = stored.map_err(|cause| damaged(&format!("{inside}: {}", cause.kind())))?;
        files.push((inside.into(), file));
    }
    Ok(files)
}

pub fn save(files: &BTreeMap<String, StoredFile>) -> Result<Vec<u8>> {
    let mut zip = ZipBuilder::default();
    for (name, file) in files {
        zip.add(name, file.open())?;
    }
    zip.finish()
}

/// A ZIP in memory. Pictures are compressed already, so it compresses nothing.
pub struct ZipBuilder(ZipWriter<Cursor<Vec<u8>>>);

impl Default for ZipBuilder {
    fn default() -> Self {
        Self(ZipWriter::new(Cursor::new(Vec::new())))
    }
}

impl ZipBuilder {
    pub fn add(&mut self, name: &str, content: io::Result<impl Read>) -> Result<()> {
        let options = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
        self.0.start_file(name, options).map_err(cannot_make)?;
        content.and_then(|mut content| io::copy(&mut content, &mut self.0)).map_err(cannot_make)?;
        Ok(())
    }

    pub fn finish(self) -> Result<Vec<u8>> {
        Ok(self.0.finish().map_err(cannot_make)?.into_inner())
    }
}

fn cannot_make(cause: impl Display) -> Error {
    let message = message!("the file cannot be made: {cause}", cause = cause.to_string());
    Error::new(ProblemKind::Unwritable, message, "try again with a smaller deck")
}
