//! Keeps the page's work in a private folder, so that it is there when the server next starts.

use std::fs::{self, DirBuilder, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use etcetera::BaseStrategy;
use tempfile::NamedTempFile;

use crate::editor::{FileKey, SavedWork, SeekableFile, Storage};
use crate::error::{Error, Result, refusal};
use crate::input::folder_of;
use crate::world::Digest;

const INDEX: &str = "index.json";
const LOCK: &str = "lock";
/// Each server that runs on the same source at the same time has a folder of its own.
const MAX_SERVERS: usize = 100;
/// A file is stored before the request that uses it comes, so a new one is not deleted at once.
const GRACE_TIME: Duration = Duration::from_secs(120);

pub struct WorkFolder {
    path: PathBuf,
    /// The system lets go of the lock when the process ends, however it ends.
    _lock: File,
}

impl WorkFolder {
    /// The first folder for `source` that no other server is using.
    pub fn for_source(source: Option<&Path>) -> Result<Arc<Self>> {
        let system = etcetera::base_strategy::choose_native_strategy()
            .map_err(|_| refusal!(NotFound, "no-home-folder"))?;
        let name = source.map_or("page".into(), |source| {
            let source = source.canonicalize().unwrap_or_else(|_| source.to_owned());
            format!("source-{}", Digest::of(source.as_os_str().as_encoded_bytes()))
        });
        let top = system.data_dir().join("roundel");
        let mut folders = (1..=MAX_SERVERS).map(|number| top.join(format!("{name}.{number}")));
        let folder = folders.find_map(|path| Self::lock(path).transpose());
        folder
            .unwrap_or(Err(io::ErrorKind::ResourceBusy.into()))
            .map(Arc::new)
            .map_err(|cause| refusal!(Unwritable, "work-cannot-be-kept", top, cause))
    }

    /// `None` if another server has it.
    fn lock(path: PathBuf) -> io::Result<Option<Self>> {
        let mut builder = DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        builder.recursive(true).create(&path)?;
        // One that came back from a backup may be open to others. A disk may have no permissions.
        #[cfg(unix)]
        let _ = fs::set_permissions(&path, std::os::unix::fs::PermissionsExt::from_mode(0o700));
        let lock = File::create(path.join(LOCK))?;
        match lock.try_lock() {
            Ok(()) => Ok(Some(Self { path, _lock: lock })),
            Err(fs::TryLockError::WouldBlock) => Ok(None),
            Err(fs::TryLockError::Error(cause)) => Err(cause),
        }
    }

    /// Hands `restore` the saved index, if there is one.
    pub fn restore(&self, restore: impl FnOnce(&str) -> Result<()>) -> Result<()> {
        let path = self.path.join(INDEX);
        let index = match fs::read_to_string(&path) {
            Err(cause) if cause.kind() == io::ErrorKind::NotFound => return Ok(()),
            index => index.map_err(|cause| Error::unreadable(&path, &cause))?,
        };
        restore(&index).map_err(|error| {
            error.and(refusal!(BadProject, "work-left-as-it-is", folder = self.path))
        })
    }

    /// Writes a file that only this user can read. The first save after its grace time deletes it.
    pub fn keep_briefly(&self, name: &str, bytes: &[u8]) -> io::Result<PathBuf> {
        self.replace(name, bytes).map(|()| self.path.join(name))
    }

    /// Saves the work, and deletes the files that it has ceased to use.
    pub fn save(&self, work: &SavedWork) -> io::Result<()> {
        self.save_and_delete(work, GRACE_TIME)
    }

    /// Leaves nothing but `work`, here or in the folder of any server that is not running.
    pub fn erase(&self, work: &SavedWork) -> io::Result<()> {
        self.save_and_delete(work, Duration::ZERO)?;
        for entry in fs::read_dir(folder_of(&self.path))?.flatten() {
            let path = entry.path();
            if path != self.path && path.join(LOCK).is_file() && Self::lock(path.clone())?.is_some()
            {
                fs::remove_dir_all(path)?;
            }
        }
        Ok(())
    }

    fn save_and_delete(&self, work: &SavedWork, grace_time: Duration) -> io::Result<()> {
        self.replace(INDEX, work.index.as_bytes())?;
        for entry in fs::read_dir(&self.path)?.flatten() {
            let name = entry.file_name().to_string_lossy().into_owned();
            let is_used = [INDEX, LOCK].contains(&name.as_str())
                || FileKey::try_from(name).is_ok_and(|key| work.files.contains(&key));
            let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
            if !is_used && age().unwrap_or_default() >= grace_time {
                // One that is open cannot be deleted on Windows, and goes at a later save.
                let _ = fs::remove_file(entry.path());
            }
        }
        Ok(())
    }

    /// All of it or none, so that a stop at any moment leaves the work whole.
    fn replace(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let mut file = NamedTempFile::new_in(&self.path)?;
        file.write_all(bytes)?;
        file.as_file().sync_data()?;
        file.persist(self.path.join(name))?;
        Ok(())
    }
}

impl Storage for WorkFolder {
    fn write(&self, key: &FileKey, bytes: &[u8]) -> io::Result<()> {
        match File::options().write(true).open(self.path.join(key.as_str())) {
            // Its grace time starts again.
            Ok(same) if same.metadata()?.len() == key.file_len() => {
                same.set_modified(SystemTime::now())
            }
            _ => self.replace(key.as_str(), bytes),
        }
    }

    fn open(&self, key: &FileKey) -> io::Result<Box<dyn SeekableFile>> {
        Ok(Box::new(File::open(self.path.join(key.as_str()))?))
    }
}
