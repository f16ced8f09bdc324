//! The private temporary folder that holds every file the page was given.

use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use tempfile::{NamedTempFile, TempDir, TempPath};

use crate::error::{Error, ProblemKind, Result, message};
use crate::export::abandon_with_the_rest;

pub struct Store {
    folder: TempDir,
    count: AtomicU64,
}

/// A file that never changes, and is removed when the last project lets go of it.
pub struct Stored {
    /// No other file has had it.
    pub id: u64,
    pub bytes: u64,
    pub path: TempPath,
}

pub fn unusable(cause: io::Error) -> Error {
    Error::new(
        ProblemKind::Unwritable,
        message!("cannot use the temporary folder: {number}", number = cause.kind().to_string()),
        "make room on the disk, and start Roundel again",
    )
}

impl Store {
    pub fn new() -> Result<Self> {
        let mut builder = tempfile::Builder::new();
        builder.prefix("roundel-");
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        let folder = builder.tempdir().map_err(unusable)?;
        abandon_with_the_rest(folder.path());
        Ok(Self { folder, count: AtomicU64::new(0) })
    }

    pub fn keep(&self, mut content: impl Read) -> Result<Arc<Stored>> {
        let mut file = NamedTempFile::new_in(&self.folder).map_err(unusable)?;
        let bytes = io::copy(&mut content, &mut file).map_err(unusable)?;
        let id = self.count.fetch_add(1, Ordering::Relaxed);
        Ok(Arc::new(Stored { id, bytes, path: file.into_temp_path() }))
    }

    /// An empty folder, which goes when it is dropped.
    pub fn scratch(&self) -> Result<Scratch> {
        TempDir::new_in(&self.folder).map(Scratch).map_err(unusable)
    }
}

pub struct Scratch(TempDir);

impl Scratch {
    pub fn path(&self) -> &Path {
        self.0.path()
    }

    /// Where `name` goes, with its folders made.
    pub fn place(&self, name: impl AsRef<Path>) -> io::Result<PathBuf> {
        let path = self.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap_or(self.path()))?;
        Ok(path)
    }
}

/// A message with the way to `folder` taken out of it.
pub fn without_folder(text: &str, folder: &Path) -> String {
    let folder = folder.display().to_string();
    text.replace(&format!("{folder}{}", std::path::MAIN_SEPARATOR), "")
        .replace(&folder, "the project")
}
