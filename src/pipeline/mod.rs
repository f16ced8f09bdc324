//! The stages from a job to its pages. Every job and the page's preview go through these.
//!
//! 1. [`Pipeline::find_symbols`] lists what the source holds, and finds the heads in its photos.
//! 2. [`Pipeline::deal`] picks the deck, and the symbol for each of its numbers.
//! 3. A [`DeckRun`] renders each symbol through the cache, and then packs the cards.
//! 4. [`Pipeline::document`] puts the cards on sheets.

mod backs;
mod deal;
mod deck_choice;
mod design_messages;
mod extras;
mod filling;
mod find_symbols;
mod illustrating;
mod layout_messages;
mod notes;
mod packed;
mod pages;
mod picture_finder;
#[cfg_attr(not(test), allow(dead_code, reason = "only a browser has helpers"))]
mod pool;
mod prepare;
mod record;
mod reprint;
mod rude_words;
mod run;
mod seeing;
mod selection;
mod split;
mod warnings;

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;

pub use deal::DeckSymbols;
pub use design_messages::existence_message;
pub use filling::fill_up;
pub use find_symbols::files_read;
pub use notes::printing_notes;
pub use packed::{PackedDeck, PrintReport};
pub use pages::{credit, document_of, sheets_of};
#[cfg(any(worker, test))]
pub use pool::{Helpers, PoolHelper};
pub use pool::{Pool, Promise, QUEUE_LENGTH};
pub use prepare::{PackedCard, PreparedDeck};
pub use record::recorded_symbols;
pub use run::{DeckRun, Pace, RunStep, StageProgress};
pub use seeing::{FoundHead, HeadSearch, may_be_photo};
pub use selection::{added_note, kept_first, left_out_note};
pub use warnings::symbol_warnings;

use crate::art::{ArtStyle, Fonts, RenderedSymbol, Symbol, SymbolCache, SymbolRenderer};
use crate::error::{Error, Result};
use crate::progress::{Progress, Stage};
use crate::settings::Job;
use crate::symbols::SymbolSource;
use crate::world::World;

/// What the stages share.
pub struct Pipeline<'a> {
    pub world: &'a dyn World,
    pub progress: &'a dyn Progress,
    pub cache: Arc<SymbolCache>,
    pub pool: Arc<Pool>,
}

impl<'a> Pipeline<'a> {
    /// With an empty cache, for a single job.
    pub fn new(world: &'a dyn World, progress: &'a dyn Progress) -> Self {
        let cache = Arc::new(SymbolCache::new(world.installed_fonts()));
        Self { world, progress, cache, pool: Arc::default() }
    }

    pub fn fonts(&self) -> &Fonts {
        &self.cache.fonts
    }

    pub fn renderer(&self, style: ArtStyle) -> Result<SymbolRenderer> {
        self.cache.renderer(self.world, style)
    }

    /// Renders each of the symbols. One that fails spoils no other.
    fn render(
        &self,
        renderer: &SymbolRenderer,
        sources: &[SymbolSource],
    ) -> Result<Vec<Arc<RenderedSymbol>>> {
        let done = AtomicUsize::new(0);
        let render = |source: &SymbolSource| {
            let rendered = self.cache.get_or_render(self.world, renderer, source, None);
            self.progress.step(
                Stage::Rendering,
                done.fetch_add(1, Ordering::Relaxed) + 1,
                sources.len(),
            )?;
            Ok(rendered)
        };
        sources.par_iter().map(render).collect()
    }

    /// Renders all of the symbols, or says what is wrong with each one that fails.
    pub fn render_all(&self, style: ArtStyle, sources: &[SymbolSource]) -> Result<Vec<Symbol>> {
        all_symbols(&self.render(&self.renderer(style)?, sources)?)
    }

    /// Every file that the job has read so far, or that its `symbols` name.
    pub fn inputs(&self, job: &Job, symbols: &[SymbolSource]) -> Vec<PathBuf> {
        [files_read(job, symbols), self.cache.files_read()].concat()
    }
}

/// Every symbol, or what is wrong with each one that could not be rendered.
fn all_symbols(rendered: &[Arc<RenderedSymbol>]) -> Result<Vec<Symbol>> {
    Error::gather(rendered.iter().map(|rendered| rendered.symbol.clone()))
}
