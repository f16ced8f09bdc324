//! The one way in which the core reads files and fonts, so that it runs with or without a disk.

mod archive;
mod digest;
mod memory;
mod models;
mod stamp;

use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};

use usvg::fontdb::Database;

use crate::error::{Result, Setting};
pub use archive::{Archive, MAX_UNPACKED_BYTES, MAX_ZIP_MEGABYTES, WithArchives, is_zip};
pub use digest::Digest;
pub use memory::{FileContent, MemoryWorld, StoredFile};
pub use models::{ModelFiles, ModelReader};
pub use stamp::{Salt, Stamp, crop_salt, salted_hash};

/// Whether this is the build for a browser. A phone's gives it far less memory than a program
/// gets, so some limits are lower there.
pub const IN_BROWSER: bool = cfg!(target_family = "wasm");

/// Files and fonts. `native::Disk` is the machine's own, and [`MemoryWorld`] needs no machine.
pub trait World: Sync {
    /// What is at `path`, with links followed.
    fn stat(&self, path: &Path) -> io::Result<Metadata>;

    fn open(&self, path: &Path) -> io::Result<Box<dyn Read + '_>>;

    /// What a folder holds, in any order.
    fn list(&self, folder: &Path) -> io::Result<Vec<FolderEntry>>;

    /// The one path, with no links and no `..`, of something that exists.
    fn resolve(&self, path: &Path) -> io::Result<PathBuf>;

    fn installed_fonts(&self) -> InstalledFonts;

    fn models(&self) -> ModelFiles {
        ModelFiles::default()
    }

    /// Refuses a path that `option` could not be written to, so that no work is wasted on it.
    fn check_writable(&self, _option: Setting, _path: &Path) -> Result<()> {
        Ok(())
    }

    /// At most the first `limit` bytes of a file.
    fn read(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>> {
        let len = self.stat(path)?.len;
        read_start(self.open(path)?, len, limit)
    }

    fn exists(&self, path: &Path) -> bool {
        self.stat(path).is_ok()
    }

    fn is_file(&self, path: &Path) -> bool {
        self.stat(path).is_ok_and(|found| found.kind == PathKind::File)
    }

    fn is_folder(&self, path: &Path) -> bool {
        self.stat(path).is_ok_and(|found| found.kind == PathKind::Folder)
    }

    /// Whether it is a folder or a ZIP. Only [`WithArchives`] can list a ZIP.
    fn holds_files(&self, path: &Path) -> bool {
        self.is_folder(path) || is_zip(path) && self.is_file(path)
    }
}

/// At most the first `limit` bytes of a file that should have `len`.
fn read_start(file: impl Read, len: u64, limit: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(usize::try_from(len.min(limit)).unwrap_or(0));
    file.take(limit).read_to_end(&mut bytes)?;
    Ok(bytes)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Metadata {
    pub kind: PathKind,
    pub len: u64,
    /// Changes whenever a file's content does. It is 0 for a folder.
    pub version: u128,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PathKind {
    File,
    Folder,
    /// A pipe or a device.
    Other,
}

pub struct FolderEntry {
    /// The folder's path as it was given, and then the entry's name.
    pub path: PathBuf,
    pub is_link: bool,
}

/// The fonts that can be used besides the built-in one. Finding them is slow, and most decks need
/// none, so that waits for the first use.
#[derive(Clone)]
pub struct InstalledFonts(Arc<LazyLock<Database, FindFonts>>);

type FindFonts = Box<dyn FnOnce() -> Database + Send>;

impl InstalledFonts {
    pub fn new(find: impl FnOnce() -> Database + Send + 'static) -> Self {
        Self(Arc::new(LazyLock::new(Box::new(find))))
    }

    pub fn database(&self) -> &Database {
        &self.0
    }
}

impl Default for InstalledFonts {
    fn default() -> Self {
        Self::new(Database::new)
    }
}
