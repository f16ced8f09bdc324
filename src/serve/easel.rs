//! Keeps drawn symbols from one build to the next, so that a photo is decoded once.

use std::collections::HashMap;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};

use rayon::prelude::*;

use super::folder::Folder;
use crate::art::{ArtStyle, Symbol, SymbolRenderer};
use crate::error::{Error, Result};
use crate::input::has_extension;
use crate::lock::lock;
use crate::progress::Progress;
use crate::symbols::{FaceSource, SymbolSource};

/// A drawing is forgotten when so many builds in a row have had no use for it.
const ROUNDS_KEPT: u64 = 3;

pub struct Drawing {
    /// No other drawing has had it.
    pub id: u64,
    pub symbol: Result<Symbol>,
}

/// Every symbol, or what is wrong with each one that could not be drawn.
pub fn symbols(drawings: &[Arc<Drawing>]) -> Result<Vec<Symbol>> {
    Error::gather(drawings.iter().map(|drawing| drawing.symbol.clone()))
}

#[derive(Default)]
pub struct Easel {
    drawings: Mutex<HashMap<Key, Vec<Kept>>>,
    round: AtomicU64,
    count: AtomicU64,
}

struct Kept {
    largest_mm: f64,
    drawing: Arc<Drawing>,
    /// The round in which it was last used.
    used: u64,
}

/// All that a drawing depends on but its size, and nothing of where its files lie this time.
#[derive(PartialEq, Eq, Hash)]
struct Key {
    faces: Vec<FaceSource>,
    files: Vec<Option<u64>>,
    manner: String,
}

impl Key {
    fn new(entry: &SymbolSource, style: &ArtStyle, folder: &Folder) -> Self {
        let font = style.font.as_ref().and_then(|font| match font {
            crate::art::FontChoice::File(path) => folder.id(path),
            _ => None,
        });
        let family = style.font.clone().filter(|_| font.is_none());
        let style = ArtStyle { font: family, largest_mm: 0.0, ..style.clone() };
        let file = |face: &FaceSource| match face {
            FaceSource::File { path, .. } => folder.id(path),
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
        entries: &[SymbolSource],
        style: &ArtStyle,
        folder: &Folder,
        progress: &dyn Progress,
    ) -> Result<Vec<Arc<Drawing>>> {
        let (renderer, done) = (
            SymbolRenderer::new(&crate::native::Disk, &crate::plan::FONTS, style.clone())?,
            AtomicUsize::new(0),
        );
        let fresh = |entry: &SymbolSource| {
            let mut symbol =
                renderer.render(&crate::native::Disk, entry).map_err(|error| folder.plainly(error));
            for warning in symbol.iter_mut().flat_map(|symbol| &mut symbol.warnings) {
                warning.message = folder.plain(&warning.message);
            }
            Arc::new(Drawing { id: self.count.fetch_add(1, Ordering::Relaxed), symbol })
        };
        let draw = |entry: &SymbolSource| {
            let key = Key::new(entry, style, folder);
            let drawing = self.find(&key, style).unwrap_or_else(|| {
                let (drawing, used) = (fresh(entry), self.round.load(Ordering::Relaxed));
                let kept = Kept { largest_mm: style.largest_mm, drawing: drawing.clone(), used };
                lock(&self.drawings).entry(key).or_default().push(kept);
                drawing
            });
            progress.step(
                crate::progress::RENDERING,
                done.fetch_add(1, Ordering::Relaxed) + 1,
                entries.len(),
            )?;
            Ok(drawing)
        };
        entries.par_iter().map(draw).collect()
    }

    fn find(&self, key: &Key, style: &ArtStyle) -> Option<Arc<Drawing>> {
        let mut drawings = lock(&self.drawings);
        let kept =
            drawings.get_mut(key)?.iter_mut().find(|kept| kept.largest_mm == style.largest_mm)?;
        kept.used = self.round.load(Ordering::Relaxed);
        Some(kept.drawing.clone())
    }

    /// The entries as they were drawn at any size, if drawing them at this one means decoding a
    /// bitmap again.
    pub fn stand_ins(
        &self,
        entries: &[SymbolSource],
        style: &ArtStyle,
        folder: &Folder,
    ) -> Option<Vec<Arc<Drawing>>> {
        let is_bitmap = |face: &FaceSource| matches!(face, FaceSource::File { path, .. } if !has_extension(path, &["svg", "svgz"]));
        let (mut found, mut is_slow) = (Vec::new(), false);
        for entry in entries {
            let key = Key::new(entry, style, folder);
            let exact = self.find(&key, style);
            is_slow |= exact.is_none() && entry.faces.iter().any(is_bitmap);
            let other = || {
                let mut drawings = lock(&self.drawings);
                let kept = drawings.get_mut(&key)?.last_mut()?;
                kept.used = self.round.load(Ordering::Relaxed);
                Some(kept.drawing.clone())
            };
            found.push(exact.or_else(other)?);
        }
        is_slow.then_some(found)
    }

    pub fn end_round(&self) {
        let round = self.round.fetch_add(1, Ordering::Relaxed) + 1;
        lock(&self.drawings).retain(|_, sizes| {
            sizes.retain(|kept| kept.used + ROUNDS_KEPT >= round);
            !sizes.is_empty()
        });
    }
}
