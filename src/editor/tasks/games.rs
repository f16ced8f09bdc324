//! Dominoes, loop cards and the board puzzle.

use serde::{Deserialize, Serialize};

use super::{TaskOutput, parse_field};
use crate::editor::project::Project;
use crate::editor::workspace::Workspace;
use crate::error::{Message, Result, Setting};
use crate::jobs::Made;
use crate::jobs::board::{BoardOptions, BoardPuzzle};
use crate::jobs::dominoes::{self, DominoKind, DominoOptions};
use crate::jobs::tile_summary::TileSummary;
use crate::language::Language;
use crate::settings::{Dimensions, Job, Paper, Settings};

/// What is on the halves of the tiles.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum DominoFaces {
    Pips,
    Numerals,
    Symbols,
    /// The project's questions and answers, as loop cards.
    Loop,
}

#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct DominoTask {
    pub faces: DominoFaces,
    pub double: usize,
    /// As typed, or empty for the usual size.
    pub tile: String,
    pub train: bool,
    #[serde(default)]
    pub rules: bool,
    pub backs: bool,
    pub sets: usize,
    #[cfg_attr(test, ts(type = "string"))]
    pub paper: Paper,
    pub seed: u64,
}

#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct BoardTask {
    pub size: String,
    /// Squares, as typed.
    pub remove: String,
    pub random: Option<usize>,
    pub another: bool,
    #[serde(default)]
    pub plain: bool,
    #[cfg_attr(test, ts(type = "string"))]
    pub paper: Paper,
    pub seed: u64,
}

impl DominoTask {
    pub fn has_art(&self) -> bool {
        matches!(self.faces, DominoFaces::Symbols | DominoFaces::Loop)
    }

    pub fn make(
        self,
        workspace: &Workspace,
        mut project: Project,
        output: &mut TaskOutput,
    ) -> Result<()> {
        let tile: Option<Dimensions> = parse_field(Setting::Tile, &self.tile)?;
        let options = DominoOptions {
            kind: match self.faces {
                DominoFaces::Loop => DominoKind::Loop,
                _ => DominoKind::double(self.double)?,
            },
            has_art: self.has_art(),
            numerals: self.faces == DominoFaces::Numerals,
            tile: tile.map(|tile| tile.0),
            train: self.train,
        };
        project.put_kept_first();
        project.settings = self.settings(std::mem::take(&mut project.settings));
        let world = workspace.world(&project);
        let made = dominoes::print(&workspace.pipeline(&world), &project.job(&world)?, &options)?;
        show(made, output);
        Ok(())
    }

    /// The art and the printer are the deck's. Its shape, its labels and its deal are not.
    fn settings(&self, deck: Settings) -> Settings {
        Settings {
            theme: deck.theme,
            symbol: deck.symbol,
            fill: deck.fill,
            font: deck.font,
            captions: deck.captions,
            photo_edge: deck.photo_edge,
            keep_backdrops: deck.keep_backdrops,
            treat: deck.treat,
            keyline: deck.keyline,
            tint: deck.tint,
            title: deck.title,
            ink: deck.ink,
            lang: deck.lang,
            early_readers: deck.early_readers,
            word_colour: deck.word_colour,
            rules: Some(self.rules),
            back_picture: deck.back_picture,
            duplex: deck.duplex,
            back_offset: deck.back_offset,
            backs: Some(self.backs),
            sets: Some(self.sets),
            paper: Some(self.paper),
            seed: Some(self.seed),
            ..Settings::default()
        }
    }
}

impl BoardTask {
    pub fn make(
        self,
        workspace: &Workspace,
        project: &Project,
        output: &mut TaskOutput,
    ) -> Result<()> {
        let Self { size, remove, random, another, plain, paper, seed } = self;
        let puzzle =
            BoardPuzzle::new(&BoardOptions { size, remove: vec![remove], random, another, seed })?;
        let world = workspace.world_of([]);
        let Settings { lang, ink, .. } = project.settings;
        let settings = Settings { paper: Some(paper), lang, ink, ..Settings::default() };
        let job = Job::of_project(&world, settings)?;
        show(puzzle.print(&workspace.pipeline(&world), &job, plain)?, output);
        let heading = if puzzle.has_cover() { "It can be covered" } else { "It cannot be covered" };
        output.view.heading = heading.into();
        output.view.notes.insert(0, Message::text(puzzle.verdict(Language::default())));
        Ok(())
    }
}

/// The first note of a summary says what was made.
fn show(Made { summary, outputs, .. }: Made<TileSummary>, output: &mut TaskOutput) {
    let mut notes = summary.notes.into_iter();
    output.view.heading = notes.next().map(|note| note.to_string()).unwrap_or_default();
    output.view.notes = notes.collect();
    output.view.warnings = summary.warnings.into_iter().map(|warning| warning.wording).collect();
    output.document = outputs.into_iter().next().and_then(|first| first.into_document());
}

#[cfg(test)]
mod tests {
    use serde_json::{from_value, json};

    use super::*;

    #[test]
    fn symbols_are_drawn_on_tiles_as_they_are_on_the_cards() {
        let task = json!({"faces": "symbols", "double": 6, "tile": "", "train": false,
            "backs": false, "sets": 1, "paper": "a4", "seed": 0});
        let deck = json!({"treat": "drawing", "keyline": "none", "tint": true, "shape": "square"});
        let deck: Settings = from_value(deck).unwrap();
        let tiles = from_value::<DominoTask>(task).unwrap().settings(deck.clone());
        assert_eq!((tiles.treat, tiles.keyline, tiles.tint), (deck.treat, deck.keyline, deck.tint));
        assert_eq!(tiles.shape, None);
    }
}
