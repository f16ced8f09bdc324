//! Keeps the page's files in a private temporary folder, so that they take no memory.

use std::fs::File;
use std::io::{self, Read};

use tempfile::{NamedTempFile, TempDir, TempPath};

use crate::editor::{Storage, cannot_store};
use crate::error::Result;
use crate::native::transaction::remove_on_interrupt;
use crate::world::{FileContent, StoredFile};

pub struct TemporaryStore(TempDir);

impl TemporaryStore {
    pub fn new() -> Result<Self> {
        let mut builder = tempfile::Builder::new();
        builder.prefix("roundel-");
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        let folder = builder.tempdir().map_err(cannot_store)?;
        remove_on_interrupt(folder.path());
        Ok(Self(folder))
    }
}

impl Storage for TemporaryStore {
    fn store(&self, content: &mut dyn Read) -> io::Result<StoredFile> {
        let mut file = NamedTempFile::new_in(&self.0)?;
        let len = io::copy(content, &mut file)?;
        Ok(StoredFile::new(file.into_temp_path(), len))
    }
}

/// The file is removed when the last project lets go of it.
impl FileContent for TempPath {
    fn open(&self) -> io::Result<Box<dyn Read + '_>> {
        Ok(Box::new(File::open(self)?))
    }
}
