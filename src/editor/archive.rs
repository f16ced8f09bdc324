//! Opens and saves a project's ZIP. Nothing in one is trusted: not its names, its sizes or its
//! settings.

use std::collections::BTreeMap;
use std::io::{self, Cursor, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use super::deferred::cannot_make;
use super::file_names::stays_inside;
use super::limits::{MAX_FILE_MEGABYTES, too_large_a_file};
use super::project::{Project, paths};
use super::source::SourceReader;
use super::store::FileKey;
use super::workspace::Workspace;
use crate::error::{Result, message, refusal};
use crate::input::{metadata, read_text};
use crate::settings::{PROJECT_FILE, parse_project};
use crate::symbols::{FaceSource, built_in, has_picture_extension};
use crate::world::{Archive, Salt, StoredFile, World, crop_salt};

/// The files of a ZIP, by their paths in it.
pub type Unpacked = BTreeMap<String, FileKey>;

/// The project among the files of the ZIP called `name`, if they hold one.
pub fn project(workspace: &Workspace, name: &str, files: &Unpacked) -> Result<Option<Project>> {
    let is_project = |path: &&String| Path::new(path).ends_with(PROJECT_FILE);
    let topmost = files.keys().filter(is_project).min_by_key(|path| path.split('/').count());
    let Some(folder) = topmost.and_then(|path| path.strip_suffix(PROJECT_FILE)) else {
        return Ok(None);
    };
    // The project file's folder becomes the working folder, so messages give paths relative to it.
    let inside = |(path, key): (&String, &FileKey)| {
        Some((path.strip_prefix(folder)?.to_owned(), key.clone()))
    };
    let world = workspace.world_of(&files.iter().filter_map(inside).collect::<Unpacked>());
    // The project may split a group photo into its heads.
    let world = world.with_models(workspace.model_files.clone());
    let source = Path::new(PROJECT_FILE);
    let settings = parse_project(PROJECT_FILE, &read_text(&world, source)?)?;
    if let Some(path) = paths(&settings).iter().find(|path| !stays_inside(path)) {
        return Err(refusal!(
            BadProject,
            "project-names-outside-file",
            file = PROJECT_FILE,
            path,
            name
        ));
    }
    let is_missing = |path: &&PathBuf| !world.is_file(path) && !world.holds_files(path);
    if let Some(path) = settings.source.as_ref().filter(is_missing) {
        return Err(refusal!(NotFound, "project-lacks-its-symbols", name, path));
    }
    SourceReader::new(workspace.store.clone()).read(&world, source).map(Some)
}

pub fn unpack(workspace: &Workspace, name: &str, file: &FileKey) -> Result<Unpacked> {
    let (mut archive, entries) = Archive::open(name, workspace.store.open(file)?)?;
    let mut files = Unpacked::new();
    for entry in entries {
        // An entry is read into memory, so it has a single file's size limit, even if it is a ZIP.
        if entry.len > MAX_FILE_MEGABYTES * 1_000_000 {
            let place = message!("file-in-zip", inside = entry.path, name);
            return Err(too_large_a_file(&place, MAX_FILE_MEGABYTES));
        }
        let key = workspace.store.put(&archive.read(&entry, u64::MAX)?)?;
        files.insert(entry.path, key);
    }
    Ok(files)
}

/// A saved ZIP is often shared, so its pictures are stripped of metadata such as GPS positions.
pub fn save(files: &BTreeMap<String, StoredFile>, out: &mut dyn Write) -> Result<()> {
    let salts = tint_salts(files.get(PROJECT_FILE));
    let mut zip = ZipBuilder::new(out);
    for (name, file) in files {
        let content = bytes_of(file).map(|bytes| without_metadata(name, bytes, &salts));
        zip.add(name, content.map(Cursor::new))?;
    }
    zip.finish()
}

fn bytes_of(file: &StoredFile) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.open()?.read_to_end(&mut bytes).map(|_| bytes)
}

fn without_metadata(name: &str, bytes: Vec<u8>, salts: &[Salt]) -> Vec<u8> {
    let is_this =
        |face: &FaceSource| matches!(face, FaceSource::BuiltIn(svg) if svg.as_bytes() == bytes);
    match has_picture_extension(Path::new(name)) {
        // A built-in drawing stays unchanged: its translated name is looked up by its exact bytes.
        _ if built_in().iter().flat_map(|symbol| &symbol.faces).any(is_this) => bytes,
        // A picture too damaged to strip is saved empty. It cannot be drawn, and may hold a
        // location.
        true => metadata::stripped(&bytes, salts).unwrap_or_default(),
        // The picture for the backs may lack a picture's extension.
        false if name.starts_with("back/") || str::from_utf8(&bytes).is_err() => {
            metadata::stripped(&bytes, salts).unwrap_or(bytes)
        }
        false => bytes,
    }
}

/// An icon's tint comes from a hash of its file, salted with its crop. A stripped copy records the
/// original's hash for each of these salts, so that it keeps its tint.
fn tint_salts(project_file: Option<&StoredFile>) -> Vec<Salt> {
    let text = project_file.and_then(|file| String::from_utf8(bytes_of(file).ok()?).ok());
    let settings = text.and_then(|text| parse_project(PROJECT_FILE, &text).ok());
    let symbols = settings.filter(|it| it.tint == Some(true)).and_then(|it| it.symbol);
    let crops = symbols.into_iter().flatten().filter_map(|(_, symbol)| symbol.crop);
    let crops = crops.map(|percentages| Some(percentages.map(|side| side / 100.0)));
    [None].into_iter().chain(crops).map(crop_salt).collect()
}

/// Writes a ZIP, holding one file of it in memory at a time. Pictures are compressed already, so
/// it compresses nothing.
pub struct ZipBuilder<'a>(ZipWriter<EntryBuffer<'a>>);

impl<'a> ZipBuilder<'a> {
    pub fn new(out: &'a mut dyn Write) -> Self {
        let mut zip = ZipWriter::new(EntryBuffer { out, passed_on: 0, entry: Cursor::default() });
        zip.set_flush_on_finish_file(true);
        Self(zip)
    }

    pub fn add(&mut self, name: &str, content: io::Result<impl Read>) -> Result<()> {
        let options = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
        self.0.start_file(name, options).map_err(cannot_make)?;
        content.and_then(|mut content| io::copy(&mut content, &mut self.0)).map_err(cannot_make)?;
        Ok(())
    }

    pub fn finish(self) -> Result<()> {
        self.0.finish().map_err(cannot_make)?.flush().map_err(cannot_make)
    }
}

/// Buffers one entry, so that the ZIP writer can seek back and write the entry's size before its
/// data. A streamed ZIP has the size after the data, which Java's `ZipInputStream` accepts only for
/// compressed entries.
struct EntryBuffer<'a> {
    out: &'a mut dyn Write,
    passed_on: u64,
    entry: Cursor<Vec<u8>>,
}

impl Write for EntryBuffer<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.entry.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        let entry = std::mem::take(&mut self.entry).into_inner();
        self.passed_on += entry.len() as u64;
        self.out.write_all(&entry)
    }
}

impl Read for EntryBuffer<'_> {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        self.entry.read(bytes)
    }
}

impl Seek for EntryBuffer<'_> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let to = match to {
            SeekFrom::Start(place) => SeekFrom::Start(
                place.checked_sub(self.passed_on).ok_or(io::ErrorKind::NotSeekable)?,
            ),
            relative => relative,
        };
        Ok(self.entry.seek(to)? + self.passed_on)
    }
}
