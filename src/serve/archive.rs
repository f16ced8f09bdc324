//! Opens a project's ZIP. Nothing in it is trusted: not its names, its sizes or its settings.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, Cursor, Read};
use std::path::PathBuf;

use zip::ZipArchive;

use super::folder::PROJECT_FILE;
use super::intake::Copier;
use super::project::{MAX_BYTES, Project, paths, stays_inside};
use super::store::{Scratch, Store, without_folder};
use crate::error::{Error, Message, ProblemKind, Result, message};
use crate::input::folder_of;
use crate::input::read_text;
use crate::settings::parse_project;

const MAX_ENTRIES: usize = 5000;

/// The project in a ZIP. One with no project file is taken for a folder of pictures.
pub fn open(store: &Store, name: &str, bytes: &[u8]) -> Result<Project> {
    let scratch = store.scratch()?;
    let files = unpack(name, bytes, &scratch)?;
    let projects = files.iter().filter(|path| path.ends_with(PROJECT_FILE));
    let Some(file) = projects.min_by_key(|path| path.components().count()) else {
        return Copier::default()
            .project(store, scratch.path())
            .map_err(|error| error.reworded(|text| without_folder(text, scratch.path())));
    };
    let read = || {
        let settings = parse_project(PROJECT_FILE, &read_text(&crate::native::Disk, file)?)?;
        let odd_font = settings.font.as_ref().filter(|_| settings.font_file().is_none());
        if let Some(path) =
            paths(&settings).iter().find(|path| !stays_inside(path) || odd_font == Some(path))
        {
            return Err(Error::new(
                ProblemKind::NotFound,
                message!(
                    "{project_file} names {path}, which is outside {name}",
                    project_file = PROJECT_FILE,
                    path,
                    name
                ),
                "put the file in the ZIP beside it, or run `roundel serve` on the project itself",
            ));
        }
        Copier::default().project(store, file)
    };
    read().map_err(|error| error.reworded(|text| without_folder(text, folder_of(file))))
}

fn unpack(name: &str, bytes: &[u8], scratch: &Scratch) -> Result<Vec<PathBuf>> {
    let damaged = |cause: &dyn Display| {
        Error::new(
            ProblemKind::BadProject,
            message!("cannot unpack {name}: {cause}", name, cause = cause.to_string()),
            "choose a ZIP that Save project made",
        )
    };
    let past = |limit: Message| {
        Error::new(
            ProblemKind::OverLimit,
            message!("{name} holds more than {limit}, the most that the page unpacks", name, limit),
            "unpack it yourself, and run `roundel serve` on what it holds",
        )
    };
    let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(|cause| damaged(&cause))?;
    if zip.len() > MAX_ENTRIES {
        return Err(past(message!("{limit} files", limit = MAX_ENTRIES)));
    }
    let mut total: u64 = 0;
    for index in 0..zip.len() {
        total =
            total.saturating_add(zip.by_index_raw(index).map_err(|cause| damaged(&cause))?.size());
    }
    if total > MAX_BYTES {
        return Err(past(message!("{limit} MB", limit = MAX_BYTES / 1_000_000)));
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
        // The sizes were only claims. No entry is read further than one byte past its own.
        let claimed = entry.size();
        let write = |path: PathBuf| {
            let written = io::copy(&mut entry.take(claimed + 1), &mut File::create(&path)?)?;
            if written == claimed { Ok(path) } else { Err(io::ErrorKind::InvalidData.into()) }
        };
        let written = scratch.place(&inside).and_then(write);
        files.push(written.map_err(|cause| damaged(&format!("{inside}: {}", cause.kind())))?);
    }
    Ok(files)
}
