//! The two slow stages of the pipeline, taken a few symbols or cards at a time.

use std::sync::Arc;

use super::view::ProgressView;
use crate::art::{ArtStyle, RenderedSymbol, SymbolRenderer};
use crate::error::Result;
use crate::layout::Packer;
use crate::pipeline::{PackedCard, Pipeline, PreparedDeck};
use crate::progress::{NoProgress, PACKING, RENDERING};
use crate::symbols::SymbolSource;

/// The first step packs at least this many cards, which is enough to see what an edit did.
pub const FIRST_CARDS: usize = 4;

/// Work for every thread, and little more, since a request waits until the step ends.
fn step_size() -> usize {
    rayon::current_num_threads()
}

pub struct Rendering {
    renderer: SymbolRenderer,
    pub sources: Vec<SymbolSource>,
    pub rendered: Vec<Arc<RenderedSymbol>>,
}

impl Rendering {
    pub fn new(pipeline: &Pipeline, style: ArtStyle, sources: Vec<SymbolSource>) -> Result<Self> {
        Ok(Self { renderer: pipeline.renderer(style)?, sources, rendered: Vec::new() })
    }

    pub fn is_done(&self) -> bool {
        self.rendered.len() == self.sources.len()
    }

    /// What is in the cache costs nothing, and so does not count towards the step.
    pub fn step(&mut self, pipeline: &Pipeline) -> Result<ProgressView> {
        let rest = &self.sources[self.rendered.len()..];
        let is_new = |index: &usize| {
            pipeline.cache.get(pipeline.world, &rest[*index], self.renderer.style()).is_none()
        };
        // Symbols differ much in cost, so where threads share them each gets about two.
        let end = (0..rest.len()).filter(is_new).nth(2 * step_size() - 1).unwrap_or(rest.len());
        self.rendered.extend(pipeline.render(&self.renderer, &rest[..end])?);
        Ok(ProgressView { stage: RENDERING, done: self.rendered.len(), total: self.sources.len() })
    }
}

pub struct Packing {
    pub deck: Arc<PreparedDeck>,
    pub packer: Packer,
    pub wanted: Vec<usize>,
    pub packed: Vec<PackedCard>,
}

impl Packing {
    pub fn new(deck: PreparedDeck, wanted: Vec<usize>) -> Result<Self> {
        Ok(Self { packer: deck.packer()?, deck: Arc::new(deck), wanted, packed: Vec::new() })
    }

    pub fn is_done(&self) -> bool {
        self.packed.len() == self.wanted.len()
    }

    pub fn step(&mut self) -> Result<ProgressView> {
        let done = self.packed.len();
        let total = self.wanted.len();
        let next = &self.wanted[done..(done + step_size()).max(FIRST_CARDS).min(total)];
        self.packed.extend(self.deck.pack_with(&mut self.packer, next, &NoProgress)?);
        Ok(ProgressView { stage: PACKING, done: self.packed.len(), total })
    }
}
