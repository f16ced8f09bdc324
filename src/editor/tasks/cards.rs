//! Draws some of a deck's cards in steps: those that a box lacks, or those that were lost.

use std::path::Path;

use super::TaskOutput;
use crate::editor::build::han_forms;
use crate::editor::steps::{Packing, Rendering};
use crate::editor::view::{CardView, ProgressView};
use crate::editor::workspace::Workspace;
use crate::error::{Error, ProblemKind, Result, message};
use crate::pipeline::DeckSymbols;
use crate::settings::Job;
use crate::world::MemoryWorld;

/// A box lacks a few cards. More than this is a whole deck.
pub const MAX_DRAWN: usize = 200;

pub struct CardWork {
    world: MemoryWorld,
    stage: CardStage,
    pub progress: Option<ProgressView>,
    /// The places of cards that are shown, and left off the pages.
    pub unprinted: Vec<usize>,
}

enum CardStage {
    Render { job: Box<Job>, dealt: DeckSymbols, rendering: Rendering, wanted: Vec<usize> },
    Pack(Packing),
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
            return Err(Error::new(
                ProblemKind::OverLimit,
                message!(
                    "that is {count} cards, and at most {limit} are drawn here",
                    count = wanted.len(),
                    limit = MAX_DRAWN
                ),
                "print fewer at a time",
            ));
        }
        let style = dealt.style(&job);
        output.view.han = han_forms(&job, &style);
        let sources = dealt.to_render(&job).to_vec();
        let rendering = Rendering::new(&workspace.pipeline(&world), style, sources)?;
        let stage = CardStage::Render { job: Box::new(job), dealt, rendering, wanted };
        Ok(Box::new(Self { world, stage, progress: None, unprinted: Vec::new() }))
    }

    /// Returns itself while there is more to do.
    pub fn step(
        mut self: Box<Self>,
        workspace: &Workspace,
        output: &mut TaskOutput,
    ) -> Result<Option<Box<Self>>> {
        let pipeline = workspace.pipeline(&self.world);
        match &mut self.stage {
            CardStage::Render { rendering, .. } if !rendering.is_done() => {
                self.progress = Some(rendering.step(&pipeline)?);
            }
            CardStage::Render { job, dealt, wanted, .. } => {
                // The symbols are in the cache by now. This also refuses art that has changed.
                let deck = pipeline.prepare(job, dealt.clone())?;
                self.stage = CardStage::Pack(Packing::new(deck, std::mem::take(wanted))?);
            }
            CardStage::Pack(packing) if !packing.is_done() => self.progress = Some(packing.step()?),
            CardStage::Pack(Packing { deck, packed, .. }) => {
                let printed = packed.iter().zip(0..).filter(|it| !self.unprinted.contains(&it.1));
                let printed: Vec<_> = printed.map(|(card, _)| card.clone()).collect();
                if !printed.is_empty() {
                    output.document =
                        Some(pipeline.document(deck, &printed, Path::new("cards.pdf"))?);
                }
                let warnings = deck.dealt.warnings.iter().map(|warning| warning.wording.clone());
                output.view.warnings.extend(warnings);
                output.view.names = deck.dealt.names();
                output.view.cards = packed.iter().map(|card| CardView::new(deck, card)).collect();
                output.cards = Some((deck.clone(), std::mem::take(packed)));
                return Ok(None);
            }
        }
        Ok(Some(self))
    }
}
