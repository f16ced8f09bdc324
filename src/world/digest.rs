//! Knows a file by its content, whatever it is called.

use std::fmt;
use std::path::Path;

use serde::{Deserialize, Serialize};
use sha2::{Digest as _, Sha256};

use super::stamp::HEAD_BYTES;
use super::{Stamp, World};

/// No picture or font of a deck is larger, and a device may never end.
const MAX_BYTES: u64 = 100_000_000;

/// A file's length, and the first half of its SHA-256 in hexadecimal. The length comes first so
/// that a search need not read files that cannot match.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Digest(u64, String);

impl fmt::Display for Digest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.0, self.1)
    }
}

impl Digest {
    /// A copy that Roundel made without its metadata has the digest of its original.
    pub fn of(bytes: &[u8]) -> Self {
        Stamp::of(bytes).map_or_else(|| Self::exact(bytes), Stamp::into_original)
    }

    /// Tells even such a copy from its original.
    pub fn exact(bytes: &[u8]) -> Self {
        Self::new(bytes.len() as u64, &Sha256::digest(bytes))
    }

    /// As [`Self::exact`], for a file that may be larger than memory allows.
    #[cfg(worker)]
    pub fn of_stream(mut content: impl std::io::BufRead) -> std::io::Result<Self> {
        let (mut hash, mut len) = (Sha256::new(), 0);
        while let part @ [_, ..] = content.fill_buf()? {
            hash.update(part);
            let count = part.len();
            content.consume(count);
            len += count as u64;
        }
        Ok(Self::new(len, &hash.finalize()))
    }

    fn new(len: u64, hash: &[u8]) -> Self {
        Self(len, short_hash(hash))
    }

    /// From the form in which it is displayed.
    pub(super) fn parse(text: &str) -> Option<Self> {
        let (len, hash) = text.split_once('-')?;
        let is_hash = hash.len() == 32 && hash.bytes().all(|byte| byte.is_ascii_hexdigit());
        Some(Self(len.parse().ok().filter(|_| is_hash)?, hash.to_owned()))
    }

    /// `None` if the file cannot be read.
    pub fn of_file(world: &dyn World, path: &Path) -> Option<Self> {
        world.is_file(path).then(|| world.read(path, MAX_BYTES).ok())?.map(|bytes| Self::of(&bytes))
    }

    pub fn file_len(&self) -> u64 {
        self.0
    }

    pub fn is_of_file(&self, world: &dyn World, path: &Path) -> bool {
        let could_match = world.stat(path).is_ok_and(|found| found.len == self.0)
            || Self::claimed_by_file(world, path).as_ref() == Some(self);
        could_match && Self::of_file(world, path).as_ref() == Some(self)
    }

    /// The original of which a file says that it is a copy. Only its start is read.
    pub fn claimed_by_file(world: &dyn World, path: &Path) -> Option<Self> {
        let head = world.is_file(path).then(|| world.read(path, HEAD_BYTES as u64).ok())??;
        Stamp::claim_of(&head[..])
    }
}

pub(super) fn short_hash(hash: &[u8]) -> String {
    hash.iter().take(16).map(|byte| format!("{byte:02x}")).collect()
}
