//! Keeps drawn symbols from one build to the next, so that a photo is decoded once.

use std::collections::HashMap;
use std::path::Path;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};

use rayon::prelude::*;

use super::folder::Folder;
use crate::art::{Entry, Origin, Studio, Style, Symbol};
use crate::error::Result;
use crate::output::lock;
use crate::watch::Watch;

/// A drawing is forgotten when so many builds in a row have had no use for it.
const ROUNDS_KEPT: u64 = 3;

pub struct Drawing {
    /// No other drawing has had it.
    pub id: u64,
    pub symbol: Result<Symbol>,
}

#[derive(Default)]
pub struct Easel {
    /// Each with the round in which it was last used.
    drawings: Mutex<HashMap<Key, (Arc<Drawing>, u64)>>,
    round: AtomicU64,
    count: AtomicU64,
}

/// All that a drawing depends on, and nothing of where its files lie this time.
#[derive(PartialEq, Eq, Hash)]
struct Key {
    faces: Vec<Origin>,
    files: Vec<Option<u64>>,
    manner: String,
}

impl Key {
    fn new(entry: &Entry, style: &Style, folder: &Folder) -> Self {
        let font = style.font.as_ref().and_then(|font| folder.id(Path::new(font)));
        let style = Style { font: style.font.clone().filter(|_| font.is_none()), ..style.clone() };
        let file = |face: &Origin| match face {
            Origin::File { path, .. } => folder.id(path),
            _ => None,
        };
        Self {
            faces: entry.faces.iter().filter(|face| file(face).is_none()).cloned().collect(),
            files: entry.faces.iter().map(file).chain([font]).collect(),
            manner: format!("{:?}", (&entry.name, entry.adjust, style)),
        }
    }
}

impl Easel {
    /// Draws each of the entries, which belong to `folder`. One that fails spoils no other.
    pub fn draw(
        &self,
        entries: &[Entry],
        style: &Style,
        folder: &Folder,
        watch: &dyn Watch,
    ) -> Result<Vec<Arc<Drawing>>> {
        let (studio, done) = (Studio::new(style.clone())?, AtomicUsize::new(0));
        let fresh = |entry: &Entry| {
            let mut symbol = studio.draw(entry).map_err(|error| folder.plainly(error));
            for warning in symbol.iter_mut().flat_map(|symbol| &mut symbol.warnings) {
                warning.message = folder.plain(&warning.message);
            }
            Arc::new(Drawing { id: self.count.fetch_add(1, Ordering::Relaxed), symbol })
        };
        let draw = |entry: &Entry| {
            let key = Key::new(entry, style, folder);
            let kept = lock(&self.drawings).get(&key).map(|(drawing, _)| drawing.clone());
            let drawing = kept.unwrap_or_else(|| fresh(entry));
            lock(&self.drawings).insert(key, (drawing.clone(), self.round.load(Ordering::Relaxed)));
            watch.step("Reading art", done.fetch_add(1, Ordering::Relaxed) + 1, entries.len())?;
            Ok(drawing)
        };
        entries.par_iter().map(draw).collect()
    }

    pub fn end_round(&self) {
        let round = self.round.fetch_add(1, Ordering::Relaxed) + 1;
        lock(&self.drawings).retain(|_, (_, used)| *used + ROUNDS_KEPT >= round);
    }
}
