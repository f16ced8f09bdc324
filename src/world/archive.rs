//! The files in a ZIP, and a world in which a path may lead into one, as `art.zip/cat.png` does.

use std::collections::HashMap;
use std::io::{self, Cursor, Read, Seek};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use zip::ZipArchive;

use super::{
    FileContent, FolderEntry, InstalledFonts, MemoryWorld, Metadata, ModelFiles, StoredFile, World,
};
use crate::error::{Error, Result, Setting, refusal};
use crate::lock::lock;

const MAX_ENTRIES: usize = 5000;
/// The most that a ZIP may unpack to.
pub const MAX_UNPACKED_BYTES: u64 = 1_000_000_000;
/// That limit plus room for the ZIP's headers.
pub const MAX_ZIP_MEGABYTES: u64 = MAX_UNPACKED_BYTES / 1_000_000 + 10;

pub fn is_zip(path: impl AsRef<Path>) -> bool {
    path.as_ref().extension().is_some_and(|it| it.eq_ignore_ascii_case("zip"))
}

/// A ZIP within its limits. Neither its names nor its sizes are trusted.
#[derive(Clone)]
pub struct Archive<R> {
    name: String,
    zip: ZipArchive<R>,
}

pub struct ArchiveEntry {
    index: usize,
    /// With `/` between folders. It stays inside the ZIP.
    pub path: String,
    pub len: u64,
}

impl<R: Read + Seek> Archive<R> {
    /// Also returns its files.
    pub fn open(name: &str, content: R) -> Result<(Self, Vec<ArchiveEntry>)> {
        let damaged = |_| refusal!(BadProject, "zip-damaged", name);
        let mut zip = ZipArchive::new(content).map_err(damaged)?;
        if zip.len() > MAX_ENTRIES {
            return Err(refusal!(OverLimit, "zip-has-too-many-files", name, limit = MAX_ENTRIES));
        }
        let (mut entries, mut total) = (Vec::new(), 0_u64);
        for index in 0..zip.len() {
            let entry = zip.by_index_raw(index).map_err(damaged)?;
            let inside = entry.name().map_err(damaged)?.replace('\\', "/");
            // Dropbox adds a folder whose whole name is a slash.
            if inside.ends_with('/') {
                continue;
            }
            let has_drive = inside.split_once(":/").is_some_and(|(drive, _)| drive.len() == 1);
            let climbs = inside.starts_with('/') || inside.split('/').any(|part| part == "..");
            if has_drive || climbs || entry.is_symlink() {
                return Err(refusal!(BadProject, "zip-entry-leads-outside", name, inside));
            }
            if entry.encrypted() {
                return Err(refusal!(BadProject, "zip-damaged", name));
            }
            total = total.saturating_add(entry.size());
            entries.push(ArchiveEntry { index, path: inside, len: entry.size() });
        }
        if total > MAX_UNPACKED_BYTES {
            return Err(too_large(name));
        }
        Ok((Self { name: name.to_owned(), zip }, entries))
    }

    /// At most the first `limit` bytes.
    pub fn read(&mut self, entry: &ArchiveEntry, limit: u64) -> Result<Vec<u8>> {
        // A declared size may be false, so no entry is read more than one byte past it.
        let (mut bytes, most) = (Vec::new(), limit.min(entry.len + 1));
        let content = self.zip.by_index(entry.index).ok();
        let count = content.and_then(|it| it.take(most).read_to_end(&mut bytes).ok());
        if count.is_none_or(|count| count as u64 != limit.min(entry.len)) {
            let (name, inside) = (&self.name, &entry.path);
            return Err(refusal!(BadProject, "zip-entry-damaged", name, inside));
        }
        Ok(bytes)
    }
}

fn too_large(name: &str) -> Error {
    refusal!(OverLimit, "zip-too-large", name, limit = MAX_UNPACKED_BYTES / 1_000_000)
}

#[derive(Clone)]
struct SharedBytes(Arc<Vec<u8>>);

impl AsRef<[u8]> for SharedBytes {
    fn as_ref(&self) -> &[u8] {
        &self.0
    }
}

/// It is unpacked each time that it is opened.
struct PackedFile(Archive<Cursor<SharedBytes>>, ArchiveEntry);

impl FileContent for PackedFile {
    fn open(&self) -> io::Result<Box<dyn Read + '_>> {
        Ok(Box::new(Cursor::new(self.read(self.1.len, u64::MAX)?)))
    }

    fn read(&self, _: u64, limit: u64) -> io::Result<Vec<u8>> {
        self.0.clone().read(&self.1, limit).map_err(io::Error::other)
    }
}

/// A ZIP stays a file here, so one that lies in a folder of pictures is skipped. But it can also be
/// listed, and what it holds can be read.
pub struct WithArchives<'a> {
    outer: &'a dyn World,
    opened: Mutex<HashMap<PathBuf, Result<Arc<MemoryWorld>>>>,
}

/// A ZIP's path, its files, and a path among them.
type Inside<'a> = (&'a Path, Arc<MemoryWorld>, &'a Path);

impl<'a> WithArchives<'a> {
    pub fn new(outer: &'a dyn World) -> Self {
        Self { outer, opened: Mutex::default() }
    }

    /// The ZIP that is `folder` or holds it, and the rest of `path` from there.
    fn enter<'p>(
        &self,
        folder: Option<&'p Path>,
        path: &'p Path,
    ) -> io::Result<Option<Inside<'p>>> {
        let mut above = folder.into_iter().flat_map(Path::ancestors);
        let Some(zip) = above.find(|it| is_zip(it) && self.outer.is_file(it)) else {
            return Ok(None);
        };
        let mut opened = lock(&self.opened);
        let files = opened.entry(zip.to_owned()).or_insert_with(|| self.files_in(zip)).clone();
        Ok(Some((zip, files.map_err(io::Error::other)?, path.strip_prefix(zip).unwrap_or(path))))
    }

    fn files_in(&self, zip: &Path) -> Result<Arc<MemoryWorld>> {
        let (name, limit) = (zip.display().to_string(), MAX_ZIP_MEGABYTES * 1_000_000);
        if self.outer.stat(zip).is_ok_and(|found| found.len > limit) {
            return Err(too_large(&name));
        }
        let bytes = self.outer.read(zip, limit).map_err(|cause| Error::unreadable(zip, &cause))?;
        let (archive, entries) = Archive::open(&name, Cursor::new(SharedBytes(bytes.into())))?;
        let mut files = MemoryWorld::default();
        for entry in entries {
            let (path, len) = (entry.path.clone(), entry.len);
            files.insert(path, StoredFile::new(PackedFile(archive.clone(), entry), len));
        }
        Ok(files.into())
    }
}

impl World for WithArchives<'_> {
    fn stat(&self, path: &Path) -> io::Result<Metadata> {
        match self.enter(path.parent(), path)? {
            Some((_, files, inside)) => files.stat(inside),
            None => self.outer.stat(path),
        }
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Read + '_>> {
        match self.enter(path.parent(), path)? {
            Some((_, files, inside)) => Ok(Box::new(Cursor::new(files.read(inside, u64::MAX)?))),
            None => self.outer.open(path),
        }
    }

    fn read(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>> {
        match self.enter(path.parent(), path)? {
            Some((_, files, inside)) => files.read(inside, limit),
            None => self.outer.read(path, limit),
        }
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<FolderEntry>> {
        let Some((zip, files, inside)) = self.enter(Some(folder), folder)? else {
            return self.outer.list(folder);
        };
        let entries = files.list(inside)?.into_iter();
        Ok(entries.map(|entry| FolderEntry { path: zip.join(entry.path), ..entry }).collect())
    }

    fn resolve(&self, path: &Path) -> io::Result<PathBuf> {
        let Some((zip, files, inside)) = self.enter(path.parent(), path)? else {
            return self.outer.resolve(path);
        };
        let (top, real) = (files.resolve(Path::new(""))?, files.resolve(inside)?);
        let real = real.strip_prefix(top).map_err(|_| io::ErrorKind::NotFound)?;
        Ok(self.outer.resolve(zip)?.join(real))
    }

    fn installed_fonts(&self) -> InstalledFonts {
        self.outer.installed_fonts()
    }

    fn models(&self) -> ModelFiles {
        self.outer.models()
    }

    fn check_writable(&self, option: Setting, path: &Path) -> Result<()> {
        self.outer.check_writable(option, path)
    }
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use super::*;

    #[test]
    fn the_start_of_a_file_is_read_without_unpacking_the_rest() {
        let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
        let stored = zip::write::SimpleFileOptions::default()
            .compression_method(zip::CompressionMethod::Stored);
        zip.start_file("video.mov", stored).unwrap();
        zip.write_all(&[b"start", &[0; 100_000][..], b"!"].concat()).unwrap();
        let mut bytes = zip.finish().unwrap().into_inner();
        // Only a reader that reaches the end finds the damage.
        bytes[90_000] = 1;
        let outer = MemoryWorld::of(&[("a.zip", bytes)]);
        let read = |limit| WithArchives::new(&outer).read("a.zip/video.mov".as_ref(), limit);
        assert_eq!(read(5).unwrap(), b"start");
        assert!(read(u64::MAX).is_err());
    }
}
