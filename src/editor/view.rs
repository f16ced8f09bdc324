//! What the page is told. `web/types.d.ts` is generated from these types.

use serde::Serialize;

use super::Editor;
use super::build::{Preview, Print, Tile};
use super::project::SymbolId;
use crate::design::{self, Design, NextDeck, Rule, next_deck};
use crate::error::{Diagnostic, Error, Message, Result, Warning};
use crate::pipeline::PackedCard;
use crate::settings::{Settings, Template};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct View {
    /// Counts every change to the view.
    pub version: u64,
    /// Counts the changes to the project.
    pub revision: u64,
    /// Whether the deck of this revision is still being made.
    pub busy: bool,
    pub progress: Option<ProgressView>,
    /// As they were chosen.
    #[cfg_attr(test, ts(type = "Settings"))]
    pub settings: Settings,
    /// With the template and the defaults.
    #[cfg_attr(test, ts(type = "Settings | null"))]
    pub in_effect: Option<Settings>,
    /// The source on disk that is followed.
    pub source: Option<String>,
    pub source_problems: Vec<Diagnostic>,
    /// How many usable symbols are the user's.
    pub own: usize,
    pub next: Option<NextDeck>,
    pub symbols: Vec<SymbolView>,
    /// Whether `symbols` and `inEffect` are those of an earlier revision.
    pub symbols_are_old: bool,
    /// Why there is no deck.
    pub problems: Vec<Diagnostic>,
    pub deck: Option<DeckView>,
    /// The number of the list that is being checked.
    pub checking: Option<u64>,
}

#[derive(Clone, Copy, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ProgressView {
    pub stage: &'static str,
    pub done: usize,
    pub total: usize,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SymbolView {
    /// Its id in edits. A built-in symbol that fills the deck has none.
    pub id: Option<SymbolId>,
    pub name: String,
    pub status: SymbolStatus,
    /// The number by which to ask for its picture.
    pub picture: u64,
    pub problems: Vec<Diagnostic>,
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

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct DeckView {
    pub revision: u64,
    /// Its cards will be packed again, with sharper photos.
    pub is_sketch: bool,
    pub rule: Rule,
    pub rule_text: String,
    pub per_card: usize,
    /// The symbols, by number.
    pub names: Vec<String>,
    /// How many cards there will be.
    pub count: usize,
    /// Those that are packed so far.
    pub cards: Vec<CardView>,
    /// Once all are packed.
    pub print: Option<PrintView>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CardView {
    /// From 1.
    pub number: usize,
    pub symbols: Vec<usize>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct PrintView {
    pub pages: usize,
    pub sheets: usize,
    pub sets: usize,
    pub has_back: bool,
    pub notes: Vec<String>,
    pub warnings: Vec<WarningView>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct WarningView {
    pub message: Message,
    /// The names of the symbols that it concerns.
    pub symbols: Vec<String>,
}

/// What the page's lists offer.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Choices {
    pub designs: Vec<Design>,
    pub templates: Vec<Template>,
}

impl Choices {
    pub fn new() -> Result<Self> {
        let mut designs = design::catalogue();
        designs.retain(|design| design.printable);
        Ok(Self { designs, templates: Template::built_in()? })
    }
}

fn problems(error: Option<&Error>) -> Vec<Diagnostic> {
    error.map(Error::diagnostics).unwrap_or_default()
}

impl Editor {
    pub fn view(&self) -> View {
        let project = self.history.current();
        let output = &self.output;
        let broken = output.tiles.iter().filter(|tile| tile.status == SymbolStatus::Broken);
        let own = project.rows.len().saturating_sub(broken.count());
        let source = project.source.as_ref();
        View {
            version: self.version,
            revision: self.revision,
            busy: self.build.is_some(),
            progress: output.progress,
            settings: project.settings.clone(),
            in_effect: output.in_effect.clone(),
            source: source.map(|source| source.name.clone()),
            source_problems: problems(source.and(self.source_error.as_ref())),
            own,
            next: (own > 0).then(|| next_deck(own)).flatten(),
            symbols: output.tiles.iter().map(SymbolView::new).collect(),
            symbols_are_old: output.tiles_revision != self.revision,
            problems: problems(output.error.as_ref()),
            deck: output.preview.as_deref().map(DeckView::new),
            checking: self
                .check
                .as_ref()
                .filter(|check| !check.is_done())
                .map(|check| check.number),
        }
    }
}

impl SymbolView {
    fn new(tile: &Tile) -> Self {
        Self {
            id: tile.id.clone(),
            name: tile.name.clone(),
            status: tile.status,
            picture: tile.rendered.id,
            problems: problems(tile.rendered.symbol.as_ref().err()),
        }
    }
}

impl DeckView {
    fn new(preview: &Preview) -> Self {
        let dealt = &preview.deck.dealt;
        let deck = &preview.deck.dealt.deck;
        let card = |card: &PackedCard| CardView {
            number: card.index + 1,
            symbols: deck.cards[card.index].clone(),
        };
        let warning = |warning: &Warning| WarningView {
            message: warning.wording.clone(),
            symbols: warning.symbols.clone(),
        };
        let print = |print: &Print| PrintView {
            pages: print.document.pages.len(),
            sheets: print.sheets,
            sets: preview.deck.job.sets.len(),
            has_back: print.back.is_some(),
            notes: print.notes.clone(),
            warnings: print.warnings.iter().map(warning).collect(),
        };
        Self {
            revision: preview.revision,
            is_sketch: preview.layout_key.is_none(),
            rule: deck.rule,
            rule_text: deck.rule.to_string(),
            per_card: deck.per_card(),
            names: dealt.names(),
            count: preview.count,
            cards: preview.packed.iter().map(card).collect(),
            print: preview.print.as_ref().map(print),
        }
    }
}
