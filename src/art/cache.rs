//! Keeps rendered symbols, so that a photo is decoded once however often its deck changes.

use std::collections::HashMap;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex};

use super::bitmap::{DrawnBitmap, RecentBitmaps};
use super::{ArtStyle, FontChoice, Fonts, Symbol, SymbolRenderer};
use crate::error::Result;
use crate::input::has_extension;
use crate::lock::lock;
use crate::symbols::{FaceSource, SymbolSource};
use crate::world::{Digest, FolderEntry, InstalledFonts, Metadata, World};

/// A symbol is dropped after so many calls of [`SymbolCache::age`] with no use of it between them.
const MAX_AGE: u32 = 3;

/// A symbol, or why it cannot be rendered.
pub struct RenderedSymbol {
    /// A unique id.
    pub id: u64,
    pub symbol: Result<Symbol>,
}

pub struct SymbolCache {
    pub fonts: Fonts,
    /// By the symbol's name, oldest first.
    entries: Mutex<HashMap<String, Vec<CacheEntry>>>,
    next_id: AtomicU64,
    recent: Arc<RecentBitmaps>,
}

#[derive(Clone)]
struct CacheEntry {
    source: SymbolSource,
    style: ArtStyle,
    /// Every path that rendering looked at, and what was there.
    files: HashMap<PathBuf, Option<Metadata>>,
    rendered: Arc<RenderedSymbol>,
    age: u32,
}

impl SymbolCache {
    pub fn new(installed: InstalledFonts) -> Self {
        let (entries, next_id, recent) = Default::default();
        Self { fonts: Fonts::new(installed), entries, next_id, recent }
    }

    pub fn renderer(&self, world: &dyn World, style: ArtStyle) -> Result<SymbolRenderer> {
        Ok(SymbolRenderer::new(world, &self.fonts, style)?.sharing(self.recent.clone()))
    }

    /// A cache for other fonts. It starts with the photos of this one, which are slow to decode
    /// and have no letters.
    pub fn with_other_fonts(&self, installed: InstalledFonts) -> Self {
        let is_bitmap = |face: &FaceSource| match face {
            FaceSource::File { path, .. } => has_extension(path, &["jpg", "jpeg", "png", "heic"]),
            _ => false,
        };
        let mut entries = lock(&self.entries).clone();
        for entries in entries.values_mut() {
            entries
                .retain(|entry| !entry.style.captions && entry.source.faces.iter().all(is_bitmap));
        }
        let next_id = self.next_id.load(Ordering::Relaxed).into();
        Self {
            fonts: Fonts::new(installed),
            entries: entries.into(),
            next_id,
            recent: self.recent.clone(),
        }
    }

    /// `drawn` is the symbol's portable picture, if another worker has drawn that.
    pub fn get_or_render(
        &self,
        world: &dyn World,
        renderer: &SymbolRenderer,
        source: &SymbolSource,
        drawn: Option<DrawnBitmap>,
    ) -> Arc<RenderedSymbol> {
        let style = renderer.style();
        if let Some(rendered) = self.get(world, source, style) {
            return rendered;
        }
        let recorder = RecordingWorld { world, files: Mutex::default(), read: Mutex::default() };
        if let Some(FontChoice::File(font)) = &style.font {
            recorder.record(font);
        }
        let symbol = renderer.render_with(&recorder, source, drawn);
        let symbol = symbol
            .map(|symbol| Symbol { files: std::mem::take(&mut lock(&recorder.read)), ..symbol });
        let id = self.next_id.fetch_add(1, Ordering::Relaxed);
        let rendered = Arc::new(RenderedSymbol { id, symbol });
        let entry = CacheEntry {
            source: source.clone(),
            style: style.clone(),
            files: std::mem::take(&mut lock(&recorder.files)),
            rendered: rendered.clone(),
            age: 0,
        };
        lock(&self.entries).entry(source.name.clone()).or_default().push(entry);
        rendered
    }

    pub fn get(
        &self,
        world: &dyn World,
        source: &SymbolSource,
        style: &ArtStyle,
    ) -> Option<Arc<RenderedSymbol>> {
        self.find(world, source, |cached| cached.draws_as(style, source))
    }

    /// The symbol as it was last rendered in this style, for any size of print.
    pub fn get_at_any_size(
        &self,
        world: &dyn World,
        source: &SymbolSource,
        style: &ArtStyle,
    ) -> Option<Arc<RenderedSymbol>> {
        self.find(world, source, |cached| {
            cached.draws_as(&ArtStyle { largest_mm: cached.largest_mm, ..style.clone() }, source)
        })
    }

    fn find(
        &self,
        world: &dyn World,
        source: &SymbolSource,
        is_style: impl Fn(&ArtStyle) -> bool,
    ) -> Option<Arc<RenderedSymbol>> {
        let mut entries = lock(&self.entries);
        let entry = entries.get_mut(&source.name)?.iter_mut().rfind(|entry| {
            let is_unchanged = |(path, recorded): (&PathBuf, &Option<Metadata>)| {
                world.stat(path).ok() == *recorded
            };
            entry.source == *source
                && is_style(&entry.style)
                && entry.files.iter().all(is_unchanged)
        })?;
        entry.age = 0;
        Some(entry.rendered.clone())
    }

    /// Every file that was read for a symbol, such as a picture that an SVG links to.
    pub fn files_read(&self) -> Vec<PathBuf> {
        let entries = lock(&self.entries);
        let symbols =
            entries.values().flatten().filter_map(|entry| entry.rendered.symbol.as_ref().ok());
        symbols.flat_map(|symbol| &symbol.files).map(|(path, _)| path.clone()).collect()
    }

    /// Drops what has not been used for a while. Call it after each finished deck.
    pub fn age(&self) {
        lock(&self.entries).retain(|_, entries| {
            entries.iter_mut().for_each(|entry| entry.age += 1);
            entries.retain(|entry| entry.age <= MAX_AGE);
            !entries.is_empty()
        });
    }
}

/// Notes each path that is looked at, since an SVG may link to files that its source does not name.
struct RecordingWorld<'a> {
    world: &'a dyn World,
    files: Mutex<HashMap<PathBuf, Option<Metadata>>>,
    read: Mutex<Vec<(PathBuf, Digest)>>,
}

impl RecordingWorld<'_> {
    fn record(&self, path: &Path) -> &dyn World {
        lock(&self.files).entry(path.to_owned()).or_insert_with(|| self.world.stat(path).ok());
        self.world
    }
}

impl World for RecordingWorld<'_> {
    fn stat(&self, path: &Path) -> io::Result<Metadata> {
        self.record(path).stat(path)
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Read + '_>> {
        self.record(path).open(path)
    }

    fn read(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>> {
        let bytes = self.record(path).read(path, limit)?;
        lock(&self.read).push((path.to_owned(), Digest::of(&bytes)));
        Ok(bytes)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<FolderEntry>> {
        self.record(folder).list(folder)
    }

    fn resolve(&self, path: &Path) -> io::Result<PathBuf> {
        self.record(path).resolve(path)
    }

    fn installed_fonts(&self) -> InstalledFonts {
        self.world.installed_fonts()
    }
}
