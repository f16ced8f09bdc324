//! Knows a file by its content, whatever it is called.

use std::fmt;
use std::path::Path;

use serde::{Deserialize, Serialize};
use sha2::{Digest as _, Sha256};

use super::World;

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
    pub fn of(bytes: &[u8]) -> Self {
        Self::new(bytes.len() as u64, &Sha256::digest(bytes))
    }

    /// For a file that may be larger than memory allows.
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
        Self(len, hash.iter().take(16).map(|byte| format!("{byte:02x}")).collect())
    }

    /// `None` if the file cannot be read.
    pub fn of_file(world: &dyn World, path: &Path) -> Option<Self> {
        // No picture or font of a deck is larger, and a device may never end.
        const MAX_BYTES: u64 = 100_000_000;
        world.is_file(path).then(|| world.read(path, MAX_BYTES).ok())?.map(|bytes| Self::of(&bytes))
    }

    pub fn file_len(&self) -> u64 {
        self.0
    }

    pub fn is_of_file(&self, world: &dyn World, path: &Path) -> bool {
        world.stat(path).is_ok_and(|found| found.len == self.0)
            && Self::of_file(world, path).as_ref() == Some(self)
    }
}
