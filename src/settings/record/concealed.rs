//! Hides names that the cards do not show, such as those of files, since a PDF is passed on.
//!
//! The record stores a digest of the name in its place, such as `#1a2b3c4d5e6f`. A reprint gets the
//! name back by hashing the names that it finds on disk, and comparing the digests.

use std::cell::RefCell;
use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::code::short_hash;
use crate::names::caseless;
use crate::world::World;

const BYTES: usize = 6;

/// The digest that `text` consists of, ignoring an extension such as a font's `.ttf`.
fn digest_in(text: &str) -> Option<&str> {
    let digest = text.split('.').next()?;
    let digits = digest.strip_prefix('#')?;
    (digits.len() == 2 * BYTES && digits.bytes().all(|it| it.is_ascii_hexdigit())).then_some(digest)
}

pub fn is_concealed(name: &str) -> bool {
    digest_in(name).is_some()
}

/// The digest of a name, or the name itself if it is a digest.
pub fn name(name: &str) -> String {
    let hash = || format!("#{}", short_hash([caseless(name)], BYTES));
    digest_in(name).map_or_else(hash, str::to_owned)
}

/// Conceals each component of a relative path that is written with `/`.
pub fn path(path: &str) -> String {
    path.split('/').map(name).collect::<Vec<_>>().join("/")
}

/// Turns concealed paths back into real ones. It caches the listing of each folder.
pub struct PathRevealer<'a> {
    world: &'a dyn World,
    listings: RefCell<HashMap<PathBuf, HashMap<String, PathBuf>>>,
}

impl<'a> PathRevealer<'a> {
    pub fn new(world: &'a dyn World) -> Self {
        Self { world, listings: RefCell::default() }
    }

    /// Joins `path` to `folder`, replacing each digest with the name of the entry that hashes to
    /// it. A digest that matches no entry is kept.
    pub fn join(&self, folder: &Path, path: impl AsRef<Path>) -> PathBuf {
        path.as_ref().iter().fold(folder.to_owned(), |folder, part| {
            let real = part.to_str().and_then(digest_in).and_then(|it| self.entry(&folder, it));
            folder.join(real.unwrap_or(part.into()))
        })
    }

    fn entry(&self, folder: &Path, digest: &str) -> Option<PathBuf> {
        let list = || {
            let entries = self.world.list(&Path::new(".").join(folder)).unwrap_or_default();
            let names = entries.iter().filter_map(|entry| entry.path.file_name());
            names.map(|it| (name(&it.to_string_lossy()), it.into())).collect()
        };
        let mut listings = self.listings.borrow_mut();
        listings.entry(folder.to_owned()).or_insert_with(list).get(digest).cloned()
    }
}
