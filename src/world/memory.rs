//! A world that holds only the files that it was given, so no path can lead out of it.

use std::collections::BTreeMap;
use std::io::{self, Read};
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use super::{FolderEntry, InstalledFonts, Metadata, ModelFiles, PathKind, World, read_start};

/// Where relative paths start. It is not the root, because a PDF's record keeps a file's path
/// only if the two share a folder.
const WORKING_FOLDER: &str = "/files";

/// Bytes that never change, wherever they are kept.
pub trait FileContent: Send + Sync {
    fn open(&self) -> io::Result<Box<dyn Read + '_>>;

    /// At most the first `limit` of its `len` bytes.
    fn read(&self, len: u64, limit: u64) -> io::Result<Vec<u8>> {
        read_start(self.open()?, len, limit)
    }
}

impl FileContent for Vec<u8> {
    fn open(&self) -> io::Result<Box<dyn Read + '_>> {
        Ok(Box::new(self.as_slice()))
    }
}

impl FileContent for Arc<[u8]> {
    fn open(&self) -> io::Result<Box<dyn Read + '_>> {
        Ok(Box::new(&self[..]))
    }
}

/// A file's content, without a name. Cloning is cheap.
#[derive(Clone)]
pub struct StoredFile {
    /// A unique id.
    pub id: u64,
    pub len: u64,
    content: Arc<dyn FileContent>,
}

impl StoredFile {
    pub fn new(content: impl FileContent + 'static, len: u64) -> Self {
        static NEXT_ID: AtomicU64 = AtomicU64::new(0);
        Self { id: NEXT_ID.fetch_add(1, Ordering::Relaxed), len, content: Arc::new(content) }
    }

    pub fn open(&self) -> io::Result<Box<dyn Read + '_>> {
        self.content.open()
    }
}

impl From<Vec<u8>> for StoredFile {
    fn from(bytes: Vec<u8>) -> Self {
        let len = bytes.len() as u64;
        Self::new(bytes, len)
    }
}

/// Files by path. A folder exists while it holds a file.
#[derive(Clone, Default)]
pub struct MemoryWorld {
    files: BTreeMap<PathBuf, StoredFile>,
    fonts: InstalledFonts,
    models: ModelFiles,
}

fn absolute(path: &Path) -> PathBuf {
    let mut absolute = PathBuf::from(WORKING_FOLDER);
    for part in path.components() {
        match part {
            Component::CurDir => {}
            Component::ParentDir => {
                absolute.pop();
            }
            part => absolute.push(part),
        }
    }
    absolute
}

impl MemoryWorld {
    pub fn with_fonts(fonts: InstalledFonts) -> Self {
        Self { fonts, ..Self::default() }
    }

    pub fn with_models(self, models: ModelFiles) -> Self {
        Self { models, ..self }
    }

    pub fn insert(&mut self, path: impl AsRef<Path>, file: impl Into<StoredFile>) {
        self.files.insert(absolute(path.as_ref()), file.into());
    }

    /// The relative path of each file under `folder`. Paths sort by their parts, so these are
    /// next to each other.
    fn under<'a>(&'a self, folder: &'a Path) -> impl Iterator<Item = &'a Path> {
        self.files
            .range(folder.to_owned()..)
            .map_while(move |(path, _)| path.strip_prefix(folder).ok())
    }
}

impl World for MemoryWorld {
    fn stat(&self, path: &Path) -> io::Result<Metadata> {
        let path = absolute(path);
        if let Some(file) = self.files.get(&path) {
            return Ok(Metadata { kind: PathKind::File, len: file.len, version: file.id.into() });
        }
        if path == Path::new(WORKING_FOLDER) || self.under(&path).next().is_some() {
            return Ok(Metadata { kind: PathKind::Folder, len: 0, version: 0 });
        }
        Err(io::ErrorKind::NotFound.into())
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Read + '_>> {
        self.files.get(&absolute(path)).ok_or(io::ErrorKind::NotFound)?.open()
    }

    fn read(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>> {
        let file = self.files.get(&absolute(path)).ok_or(io::ErrorKind::NotFound)?;
        file.content.read(file.len, limit)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<FolderEntry>> {
        let real = self.resolve(folder)?;
        let mut names: Vec<_> = self.under(&real).filter_map(|rest| rest.iter().next()).collect();
        names.dedup();
        Ok(names
            .iter()
            .map(|name| FolderEntry { path: folder.join(name), is_link: false })
            .collect())
    }

    fn resolve(&self, path: &Path) -> io::Result<PathBuf> {
        self.stat(path).map(|_| absolute(path))
    }

    fn installed_fonts(&self) -> InstalledFonts {
        self.fonts.clone()
    }

    fn models(&self) -> ModelFiles {
        self.models.clone()
    }
}

#[cfg(test)]
impl MemoryWorld {
    pub fn of<T: AsRef<[u8]>>(files: &[(&str, T)]) -> Self {
        let mut world = Self::default();
        for (path, content) in files {
            world.insert(path, content.as_ref().to_vec());
        }
        world
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn folders_are_implied_by_the_files_in_them() {
        let world =
            MemoryWorld::of(&[("a/b/1", ""), ("a/b/2", ""), ("a b/3", ""), ("a/4", "four")]);
        let listed = |folder: &str| {
            Vec::from_iter(world.list(folder.as_ref()).unwrap().into_iter().map(|entry| entry.path))
        };
        assert_eq!(listed("a"), [Path::new("a/4"), Path::new("a/b")]);
        assert_eq!(listed("."), [Path::new("./a"), Path::new("./a b")]);
        assert!(world.is_folder("a/b".as_ref()) && !world.exists("a/c".as_ref()));
        assert_eq!(world.read("a/b/../4".as_ref(), 3).unwrap(), b"fou");
    }

    #[test]
    fn a_resolved_path_can_be_read_and_no_path_leads_to_the_disk() {
        let world = MemoryWorld::of(&[("cat.svg", "cat")]);
        let real = world.resolve("./cat.svg".as_ref()).unwrap();
        assert_eq!(world.read(&real, 9).unwrap(), b"cat");
        assert!(!world.exists("Cargo.toml".as_ref()));
        assert!(!world.exists(env!("CARGO_MANIFEST_DIR").as_ref()));
    }

    #[test]
    fn a_file_that_is_replaced_has_another_version() {
        let mut world = MemoryWorld::of(&[("a", "1")]);
        let before = world.stat("a".as_ref()).unwrap();
        world.insert("a", b"2".to_vec());
        assert_ne!(world.stat("a".as_ref()).unwrap(), before);
    }
}
