//! The run of a deck: renders its symbols and packs its cards, one unit of work at a time.
//!
//! The command line takes each stage as one unit. The editor takes small units, so that it can
//! show the first cards early, and drop the run when the project changes.

use std::ops::Range;
use std::sync::Arc;

use serde::Serialize;

use super::pool::Lent;
use super::{DeckSymbols, PackedDeck, Pipeline, PreparedDeck, all_symbols, may_be_photo};
use crate::art::{ArtStyle, DrawnBitmap, HanForms, RenderedSymbol, SymbolRenderer};
use crate::error::Result;
use crate::progress::Stage;
use crate::settings::Job;
use crate::symbols::SymbolSource;

/// An interactive run first packs at least this many cards, enough to see what an edit did.
const FIRST_CARDS: usize = 4;

/// How large a unit of work is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pace {
    /// All that is left of a stage.
    WholeStage,
    /// Work for every thread and little more, since a request waits until the step ends.
    Interactive,
}

/// A unit's result depends only on the job and the deal, so it is the same however the work is
/// divided.
enum WorkUnit {
    /// Indices of the run's `sources`.
    Render(Range<usize>),
    /// Indices of cards in the whole deck.
    Pack(Vec<usize>),
}

#[derive(Clone, Copy, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct StageProgress {
    pub stage: Stage,
    pub done: usize,
    pub total: usize,
}

/// What one step of a run did.
pub enum RunStep<'a> {
    Rendered(StageProgress),
    /// It joined the rendered symbols with the deal. Packing comes next.
    Prepared,
    /// With the cards that are packed so far.
    Packed(StageProgress, &'a PackedDeck),
    Finished(PackedDeck),
}

pub struct DeckRun {
    pub job: Job,
    /// An error is returned only after rendering, so symbols that make no deck can still be shown.
    pub dealt: Result<DeckSymbols>,
    pub sources: Vec<SymbolSource>,
    /// The first of `sources`, rendered.
    pub rendered: Vec<Arc<RenderedSymbol>>,
    /// The indices of the cards to pack. With `None`, the job's `only` decides.
    pub wanted: Option<Vec<usize>>,
    /// The result of an earlier run, from which this one takes whatever is still valid.
    pub earlier: Option<Arc<PackedDeck>>,
    renderer: SymbolRenderer,
    /// `None` until the deck is prepared.
    packed: Option<PackedDeck>,
    /// By their places in `sources`.
    lent: Lent<DrawnBitmap>,
}

impl DeckRun {
    pub fn new(pipeline: &Pipeline, job: &Job, dealt: DeckSymbols) -> Result<Self> {
        let (style, sources) = (dealt.style(job), dealt.used().to_vec());
        Self::of_sources(pipeline, job, Ok(dealt), style, sources)
    }

    /// A run that renders `sources`, even if the deal has failed.
    pub fn of_sources(
        pipeline: &Pipeline,
        job: &Job,
        dealt: Result<DeckSymbols>,
        style: ArtStyle,
        sources: Vec<SymbolSource>,
    ) -> Result<Self> {
        let (job, renderer) = (job.clone(), pipeline.renderer(style)?);
        let (rendered, wanted, earlier, packed, lent) = Default::default();
        Ok(Self { job, dealt, sources, rendered, wanted, earlier, renderer, packed, lent })
    }

    pub fn style(&self) -> &ArtStyle {
        self.renderer.style()
    }

    /// The regional forms of Chinese characters that the words and the title need.
    pub fn han_forms(&self) -> Vec<HanForms> {
        self.style().han.into_iter().chain(HanForms::of([self.job.title()])).collect()
    }

    /// Whether every symbol is rendered, and the next step prepares the deck.
    pub fn is_between_stages(&self) -> bool {
        self.packed.is_none() && self.rendered.len() == self.sources.len()
    }

    pub fn step(&mut self, pipeline: &Pipeline, pace: Pace) -> Result<RunStep<'_>> {
        Ok(match self.next_unit(pipeline, pace) {
            Some(WorkUnit::Render(symbols)) => {
                self.draw_on_pool(pipeline);
                self.rendered.extend(pipeline.render(&self.renderer, &self.sources[symbols])?);
                let (done, total) = (self.rendered.len(), self.sources.len());
                RunStep::Rendered(StageProgress { stage: Stage::Rendering, done, total })
            }
            Some(WorkUnit::Pack(cards)) => {
                let packed = self.prepare(pipeline)?;
                if !packed.pack_on(&pipeline.pool) {
                    packed.pack(&cards, pipeline.progress)?;
                }
                let (done, total) = (packed.cards.len(), packed.wanted.len());
                RunStep::Packed(StageProgress { stage: Stage::Packing, done, total }, packed)
            }
            None => match self.packed.take() {
                Some(packed) => RunStep::Finished(packed.without_packer()),
                None => self.prepare(pipeline).map(|_| RunStep::Prepared)?,
            },
        })
    }

    /// Runs until the deck is ready to be packed.
    pub fn prepare(&mut self, pipeline: &Pipeline) -> Result<&mut PackedDeck> {
        if let Some(packed) = self.packed.take() {
            return Ok(self.packed.insert(packed));
        }
        while !self.is_between_stages() {
            self.step(pipeline, Pace::WholeStage)?;
        }
        let dealt = self.dealt.clone()?;
        let mut deck = PreparedDeck::new(self.job.clone(), dealt, all_symbols(&self.rendered)?)?;
        deck.dealt.warnings.extend(pipeline.check_unchanged(&deck)?);
        let wanted = self.wanted.clone().map_or_else(|| deck.wanted(), Ok)?;
        let mut packed = PackedDeck::new(deck, wanted, &self.rendered);
        if let Some(earlier) = self.earlier.take() {
            packed.reuse(&earlier)?;
        }
        Ok(self.packed.insert(packed))
    }

    /// Runs until every wanted card is packed.
    pub fn finish(mut self, pipeline: &Pipeline) -> Result<PackedDeck> {
        loop {
            if let RunStep::Finished(packed) = self.step(pipeline, Pace::WholeStage)? {
                return Ok(packed);
            }
        }
    }

    /// Lends the last bitmaps to the pool, and renders the symbols of those that have come back.
    fn draw_on_pool(&mut self, Pipeline { world, cache, pool, .. }: &Pipeline) {
        let Self { sources, renderer, .. } = self;
        let is_slow = |at: usize| {
            sources[at].own_pictures().next().is_some_and(may_be_photo)
                && cache.get(*world, &sources[at], renderer.style()).is_none()
        };
        let submit = |at: usize| Some(pool.draw(renderer.portable(*world, &sources[at])?));
        self.lent.extend(pool, self.rendered.len()..sources.len(), is_slow, submit);
        // A drawn bitmap is several times as large as its symbol, so it is not kept until its turn.
        for (at, drawn) in self.lent.take_all() {
            cache.get_or_render(*world, renderer, &sources[at], Some(drawn));
        }
    }

    /// `None` at the end of a stage.
    fn next_unit(&self, pipeline: &Pipeline, pace: Pace) -> Option<WorkUnit> {
        let threads = (pace == Pace::Interactive).then(rayon::current_num_threads);
        if let Some(PackedDeck { wanted, cards, .. }) = &self.packed {
            let end = threads.map_or(usize::MAX, |count| (cards.len() + count).max(FIRST_CARDS));
            let next = &wanted[cards.len()..end.min(wanted.len())];
            return (!next.is_empty()).then(|| WorkUnit::Pack(next.to_vec()));
        }
        let rest = self.rendered.len()..self.sources.len();
        // A cached symbol costs nothing. The others differ much in cost, so a thread gets two.
        let is_uncached = |&index: &usize| {
            pipeline.cache.get(pipeline.world, &self.sources[index], self.style()).is_none()
        };
        let end = threads.and_then(|count| rest.clone().filter(is_uncached).nth(2 * count - 1));
        (!rest.is_empty()).then(|| WorkUnit::Render(rest.start..end.unwrap_or(rest.end)))
    }
}
