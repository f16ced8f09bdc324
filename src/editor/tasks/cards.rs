//! Draws some of a deck's cards in steps: those that a box lacks, or those that were lost.

use std::path::Path;

use super::TaskOutput;
use crate::editor::card_view::CardView;
use crate::editor::workspace::Workspace;
use crate::error::{Result, refusal};
use crate::pipeline::{DeckRun, DeckSymbols, Pace, RunStep, StageProgress};
use crate::settings::Job;
use crate::world::MemoryWorld;

/// The most cards that a task draws. A box lacks only a few, so more would be a whole deck.
pub const MAX_DRAWN: usize = 200;

pub struct CardWork {
    world: MemoryWorld,
    run: DeckRun,
    pub progress: Option<StageProgress>,
    /// The indices in the deck of cards that are shown, but left off the pages.
    pub unprinted: Vec<usize>,
}

impl CardWork {
    pub fn new(
        workspace: &Workspace,
        world: MemoryWorld,
        job: Job,
        dealt: DeckSymbols,
        wanted: Vec<usize>,
        output: &mut TaskOutput,
    ) -> Result<Box<Self>> {
        if wanted.len() > MAX_DRAWN {
            return Err(refusal!(
                OverLimit,
                "too-many-cards-to-draw",
                count = wanted.len(),
                limit = MAX_DRAWN
            ));
        }
        let mut run = DeckRun::new(&workspace.pipeline(&world), &job, dealt)?;
        run.wanted = Some(wanted);
        output.view.han = run.han_forms();
        Ok(Box::new(Self { world, run, progress: None, unprinted: Vec::new() }))
    }

    /// Returns `None` once `output` is complete.
    pub fn step(
        mut self: Box<Self>,
        workspace: &Workspace,
        output: &mut TaskOutput,
    ) -> Result<Option<Box<Self>>> {
        let pipeline = workspace.pipeline(&self.world);
        match self.run.step(&pipeline, Pace::Interactive)? {
            RunStep::Rendered(progress) | RunStep::Packed(progress, _) => {
                self.progress = Some(progress);
            }
            RunStep::Prepared => {}
            RunStep::Finished(packed) => {
                let mut printed = packed.clone();
                printed.cards.retain(|card| !self.unprinted.contains(&card.index));
                if !printed.cards.is_empty() {
                    output.document = Some(pipeline.document(&printed, Path::new("cards.pdf"))?);
                }
                let dealt = &packed.deck.dealt;
                output.view.warnings.extend(dealt.warnings.iter().map(|it| it.wording.clone()));
                output.view.names = dealt.names();
                output.view.cards = CardView::all(&packed);
                output.cards = Some(packed);
                return Ok(None);
            }
        }
        Ok(Some(self))
    }
}
