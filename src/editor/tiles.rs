//! The tiles of the page's list of symbols, each with its rendered symbol and its status.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use serde::Serialize;

use super::project::{Project, SymbolId};
use crate::art::RenderedSymbol;
use crate::error::{Error, refusal};
use crate::pipeline::DeckRun;
use crate::symbols::SymbolSource;

#[derive(Clone)]
pub struct Tile {
    /// `None` for a filler, which cannot be edited.
    pub id: Option<SymbolId>,
    pub name: String,
    pub status: SymbolStatus,
    pub source: SymbolSource,
    pub rendered: Arc<RenderedSymbol>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum SymbolStatus {
    Used,
    LeftOut,
    /// A built-in symbol that was added to fill the deck.
    Added,
    Broken,
}

impl Tile {
    pub fn is_broken(&self) -> bool {
        self.status == SymbolStatus::Broken
    }
}

/// A tile for each symbol that `run` has rendered.
pub fn of_run(project: &Project, run: &DeckRun) -> Vec<Tile> {
    let ids: HashMap<&String, &SymbolId> =
        project.rows.iter().map(|row| (&row.name, &row.id)).collect();
    let tile = |(number, (source, rendered)): (usize, (&SymbolSource, &Arc<RenderedSymbol>))| {
        let status = match &run.dealt {
            Ok(dealt) if dealt.borrowed.contains(&number) => SymbolStatus::Added,
            _ if run.job.source.is_own() && rendered.symbol.is_err() => SymbolStatus::Broken,
            Ok(dealt) if number >= dealt.deck.symbols => SymbolStatus::LeftOut,
            _ => SymbolStatus::Used,
        };
        let name = source.name.clone();
        let id = match status {
            SymbolStatus::Added => None,
            _ if project.rows.is_empty() => Some(SymbolId::ReadyMade(name.clone())),
            _ => ids.get(&name).map(|&id| id.clone()),
        };
        Tile { id, name, status, source: source.clone(), rendered: rendered.clone() }
    };
    run.sources.iter().zip(&run.rendered).enumerate().map(tile).collect()
}

/// The broken symbols first, and then the others in the order of the project's rows.
pub fn in_list_order(project: &Project, mut tiles: Vec<Tile>) -> Vec<Tile> {
    let indices: HashMap<&SymbolId, usize> =
        project.rows.iter().map(|row| &row.id).zip(0..).collect();
    tiles.sort_by_key(|tile| {
        let index = tile.id.as_ref().and_then(|id| indices.get(id));
        (!tile.is_broken(), *index.unwrap_or(&usize::MAX))
    });
    tiles
}

pub fn broken_ids(tiles: &[Tile]) -> HashSet<SymbolId> {
    tiles.iter().filter(|tile| tile.is_broken()).filter_map(|tile| tile.id.clone()).collect()
}

pub fn nothing_drawn() -> Error {
    refusal!(TooFewSymbols, "no-symbol-can-be-drawn")
}
