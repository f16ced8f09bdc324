//! A content-addressed file store. A project holds only the files' keys, so it is small enough to
//! save in full after every change, and two projects with the same photo share one copy of it.

use std::collections::HashMap;
use std::io::{self, Read, Seek};
use std::sync::{Arc, Mutex};

use serde::{Deserialize, Serialize};

use crate::error::{Error, Message, Result, message, refusal};
use crate::lock::lock;
use crate::world::{Digest, FileContent, StoredFile};

/// A file's length and hash. It holds only digits, letters and a dash, so it is a safe file name.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(try_from = "String")]
pub struct FileKey(String);

impl FileKey {
    pub fn file_len(&self) -> u64 {
        self.0.split('-').next().and_then(|len| len.parse().ok()).unwrap_or(0)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl From<&Digest> for FileKey {
    fn from(digest: &Digest) -> Self {
        Self(digest.to_string())
    }
}

impl TryFrom<String> for FileKey {
    type Error = Message;

    fn try_from(text: String) -> std::result::Result<Self, Self::Error> {
        let is_key = text.split_once('-').is_some_and(|(len, hash)| {
            len.parse::<u64>().is_ok() && hash.bytes().all(|byte| byte.is_ascii_hexdigit())
        });
        if is_key { Ok(Self(text)) } else { Err(message!("not-a-file-key")) }
    }
}

/// Seeking lets a large ZIP's index, which is at its end, be read without loading the file.
pub trait SeekableFile: Read + Seek {}

impl<T: Read + Seek> SeekableFile for T {}

/// Where the bytes are kept: a folder for `roundel serve`, and blobs in a browser.
pub trait Storage: Send + Sync {
    fn write(&self, key: &FileKey, bytes: &[u8]) -> io::Result<()>;

    fn open(&self, key: &FileKey) -> io::Result<Box<dyn SeekableFile>>;
}

/// For the tests and the fuzzer.
#[cfg(any(test, fuzzing))]
#[derive(Default)]
pub struct MemoryStorage(pub Mutex<HashMap<FileKey, Vec<u8>>>);

#[cfg(any(test, fuzzing))]
impl Storage for MemoryStorage {
    fn write(&self, key: &FileKey, bytes: &[u8]) -> io::Result<()> {
        lock(&self.0).insert(key.clone(), bytes.to_vec());
        Ok(())
    }

    fn open(&self, key: &FileKey) -> io::Result<Box<dyn SeekableFile>> {
        let bytes = lock(&self.0).get(key).cloned();
        Ok(Box::new(io::Cursor::new(bytes.ok_or(io::ErrorKind::NotFound)?)))
    }
}

pub struct FileStore {
    storage: Arc<dyn Storage>,
    /// The symbol cache compares `StoredFile`s by identity, so a key must always give the same one.
    known: Mutex<HashMap<FileKey, StoredFile>>,
}

struct KeptFile(Arc<dyn Storage>, FileKey);

impl FileContent for KeptFile {
    fn open(&self) -> io::Result<Box<dyn Read + '_>> {
        Ok(self.0.open(&self.1)?)
    }
}

impl FileStore {
    pub fn new(storage: Arc<dyn Storage>) -> Arc<Self> {
        Arc::new(Self { storage, known: Mutex::default() })
    }

    pub fn put(&self, bytes: &[u8]) -> Result<FileKey> {
        let key = FileKey::from(&Digest::exact(bytes));
        self.storage.write(&key, bytes).map(|()| key).map_err(cannot_store)
    }

    pub fn open(&self, key: &FileKey) -> Result<Box<dyn SeekableFile>> {
        self.storage.open(key).map_err(not_stored)
    }

    /// At most the first `limit` bytes.
    pub fn read(&self, key: &FileKey, limit: u64) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.open(key)?.take(limit).read_to_end(&mut bytes).map(|_| bytes).map_err(not_stored)
    }

    /// For a `MemoryWorld`. Nothing is read until it is opened.
    pub fn file(&self, key: &FileKey) -> StoredFile {
        let new = || StoredFile::new(KeptFile(self.storage.clone(), key.clone()), key.file_len());
        lock(&self.known).entry(key.clone()).or_insert_with(new).clone()
    }
}

pub fn cannot_store(cause: io::Error) -> Error {
    refusal!(Unwritable, "work-cannot-be-stored", cause = cause.kind().to_string())
}

fn not_stored(_: io::Error) -> Error {
    refusal!(OutOfDate, "file-no-longer-stored")
}
