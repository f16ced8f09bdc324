//! The choice between all the symbols with fillers, and a smaller deck that leaves some out.

use serde::Serialize;

use super::project::Project;
use crate::pipeline::{DeckSymbols, Pipeline};
use crate::settings::{Job, Source};
use crate::symbols::SymbolSet;

#[derive(Clone, Copy, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct FillChoice {
    /// How many symbols there are, besides fillers.
    pub symbols: usize,
    /// The counts of the current deck. `None` if the symbols make no deck.
    pub now: Option<SymbolCounts>,
    /// The counts that the other choice would give.
    pub other: Option<SymbolCounts>,
    /// The value of the setting `fill` that makes the other choice.
    pub fill: Option<bool>,
}

#[derive(Clone, Copy, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SymbolCounts {
    /// The symbols in the deck that are not fillers.
    pub used: usize,
    pub fillers: usize,
}

impl SymbolCounts {
    fn of(dealt: &DeckSymbols) -> Self {
        let fillers = dealt.borrowed.len();
        Self { used: dealt.used().len().saturating_sub(fillers), fillers }
    }
}

impl FillChoice {
    /// `None` if fillers would make no difference. `dealt` is the deal of `job`, if it has one.
    pub fn of(
        pipeline: &Pipeline,
        project: &Project,
        job: &Job,
        found: &SymbolSet,
        dealt: Option<&DeckSymbols>,
    ) -> Option<Self> {
        if job.fixed_deck.is_some() || job.source == Source::BuiltIn {
            return None;
        }
        let (symbols, now) = (found.symbols.len(), dealt.map(SymbolCounts::of));
        let with = |fill: Option<bool>| {
            let mut project = project.clone();
            project.settings.fill = fill;
            let dealt =
                project.job(pipeline.world).and_then(|it| pipeline.deal(&it, found.clone()));
            Self { symbols, now, other: dealt.as_ref().ok().map(SymbolCounts::of), fill }
        };
        // An unset `fill` is tried first, since it keeps adapting as symbols are added.
        let default_or = |fill: bool| {
            [None, Some(fill)].into_iter().filter(|&it| it != project.settings.fill).map(with)
        };
        // A theme has more emoji than a deck takes, so leaving some out needs no offer of fillers.
        let wants_all = job.source.is_own() || job.source.is_lesson();
        match now {
            Some(now) if now.fillers > 0 => {
                default_or(false).find(|choice| choice.other.is_none_or(|it| it.fillers == 0))
            }
            Some(_) if !wants_all => None,
            _ => default_or(true)
                .find(|choice| choice.other.is_some_and(|it| it.used == symbols && it.fillers > 0)),
        }
    }
}
