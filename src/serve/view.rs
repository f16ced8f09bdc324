//! What has been made of the project so far, and the JSON in which the page is told of it.

use std::sync::Arc;

use serde::Serialize;
use serde_json::{Value, json};

use super::easel::Drawing;
use super::folder::Folder;
use super::project::Project;
use crate::design::next_deck;
use crate::error::{Error, Problem};
use crate::export::Document;
use crate::make::{PackedCard, PreparedDeck, Summary};
use crate::plan::Plan;
use crate::settings::{CutLine, Length, Paper, Settings};
use crate::sheet::Side;

/// Each part stays as it is until a later revision has something to put in its place.
#[derive(Clone, Default)]
pub struct View {
    /// Counts every change to the view.
    pub version: u64,
    pub revision: u64,
    pub project: Arc<Project>,
    /// The last revision whose build came to an end.
    pub built: u64,
    pub progress: Option<ProgressView>,
    /// The revision that `folder` and `tiles` belong to.
    pub drawn: u64,
    pub folder: Option<Arc<Folder>>,
    pub tiles: Arc<[Tile]>,
    pub preview: Option<Arc<Preview>>,
    /// Why there is no deck.
    pub error: Option<Error>,
    /// Why the source on disk cannot be read just now.
    pub source_error: Option<Error>,
}

#[derive(Clone, Copy, Serialize)]
pub struct ProgressView {
    pub stage: &'static str,
    pub done: usize,
    pub total: usize,
}

#[derive(Clone)]
pub struct Tile {
    pub name: String,
    pub standing: Standing,
    pub drawing: Arc<Drawing>,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Standing {
    Used,
    LeftOut,
    /// A built-in symbol that makes up the number.
    Added,
    Broken,
}

pub struct Preview {
    pub revision: u64,
    pub game: Arc<PreparedDeck>,
    /// All that the packing depends on. A sketch, which will be packed again, has none.
    pub layout: Option<String>,
    /// How many there will be.
    pub cards: usize,
    pub packed: Vec<PackedCard>,
    pub finished: Option<Finished>,
}

pub struct Finished {
    pub document: Document,
    pub summary: Summary,
    pub back: Option<Side>,
}

fn problems(error: Option<&Error>) -> &[Problem] {
    error.map_or(&[], Error::problems)
}

impl View {
    pub fn json(&self) -> Value {
        let tile = |tile: &Tile| {
            json!({
                "name": tile.name,
                "standing": tile.standing,
                "picture": tile.drawing.id,
                "problems": problems(tile.drawing.symbol.as_ref().err()),
            })
        };
        let broken = self.tiles.iter().filter(|tile| tile.standing == Standing::Broken).count();
        let own = self.project.rows.len().saturating_sub(broken);
        let next = next_deck(own).filter(|_| own > 0);
        let source = self.project.source.as_ref();
        json!({
            "version": self.version,
            "revision": self.revision,
            "busy": self.built != self.revision,
            "progress": self.progress,
            "settings": self.project.settings,
            "inEffect": self.folder.as_ref().map(|folder| in_effect(&folder.plan)),
            "source": source.map(|source| &source.name),
            "sourceProblems": problems(source.and(self.source_error.as_ref())),
            "own": own,
            "next": next.map(|next| json!({"more": next.more_symbols, "cards": next.cards, "perCard": next.per_card})),
            "symbols": self.tiles.iter().map(tile).collect::<Vec<_>>(),
            "symbolsAreOld": self.drawn != self.revision,
            "problems": problems(self.error.as_ref()),
            "deck": self.preview.as_deref().map(Preview::json),
        })
    }
}

impl Preview {
    fn json(&self) -> Value {
        let cast = &self.game.cast;
        let card = |card: &PackedCard| json!({"number": card.index + 1, "symbols": cast.deck.cards[card.index]});
        let print = |Finished { document, summary, back }: &Finished| {
            let warnings = summary
                .warnings
                .iter()
                .map(|w| json!({"message": w.message, "symbols": w.symbols}));
            json!({
                "pages": document.pages.len(),
                "sheets": summary.sheets,
                "sets": summary.sets,
                "hasBack": back.is_some(),
                "notes": summary.notes,
                "warnings": warnings.collect::<Vec<_>>(),
            })
        };
        json!({
            "revision": self.revision,
            "isSketch": self.layout.is_none(),
            "rule": cast.deck.rule,
            "ruleText": cast.deck.rule.to_string(),
            "perCard": cast.deck.per_card(),
            "names": cast.names(),
            "count": self.cards,
            "cards": self.packed.iter().map(card).collect::<Vec<_>>(),
            "print": self.finished.as_ref().map(print),
        })
    }
}

/// The settings with their template's values and their defaults, so that the page need know none.
fn in_effect(plan: &Plan) -> Settings {
    let (packing, setup, style) = (plan.packing(), plan.setup(), plan.style(0.0));
    let length = |mm| Some(Length::from_mm(mm));
    let settled = Settings {
        seed: Some(plan.seed()),
        shape: Some(packing.shape),
        diameter: length(packing.diameter),
        gap: length(packing.gap),
        card_margin: length(packing.margin),
        rotation: Some(packing.rotation),
        size_ratio: Some(packing.size_ratio),
        effort: Some(packing.effort),
        paper: Some(Paper(setup.paper)),
        page_margin: length(setup.margin),
        bleed: length(setup.bleed),
        outline: Some(if setup.cut_lines { CutLine::Solid } else { CutLine::None }),
        footer: Some(setup.footer),
        duplex: Some(setup.duplex),
        backs: Some(plan.has_backs()),
        photo_edge: Some(style.photo_edge),
        dpi: Some(plan.dpi()),
        title: Some(plan.title().to_owned()),
        ..Settings::default()
    };
    let rest = Settings { symbol: None, ..plan.settings.clone() };
    settled.over(rest).with_paths(|path| path.file_name().unwrap_or_default().into())
}
