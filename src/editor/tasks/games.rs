//! Dominoes, loop cards and the board puzzle.

use serde::{Deserialize, Serialize};

use super::{TaskOutput, parse_field};
use crate::editor::options::drop_template;
use crate::editor::project::Project;
use crate::editor::workspace::Workspace;
use crate::error::{Message, Result, Setting, message};
use crate::jobs::Made;
use crate::jobs::board::{BoardOptions, BoardPuzzle};
use crate::jobs::dominoes::{self, DominoKind, DominoOptions};
use crate::jobs::tile_summary::TileSummary;
use crate::language::Language;
use crate::options::Tag;
use crate::settings::{Dimensions, Job, JobKind, Paper, Settings};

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
        drop_template(&mut project)?;
        project.settings = self.settings(project.settings_in_use());
        let world = workspace.world(&project);
        let job = project.job_of_kind(&world, JobKind::Dominoes)?;
        let made = dominoes::print(&workspace.pipeline(&world), &job, &options)?;
        project.refuse_new_faults(&made.summary.warnings)?;
        output.view.is_as_given |= made.summary.warnings.iter().any(|it| it.refusal.is_some());
        show(made, output);
        Ok(())
    }

    /// The form's fields, over those of the deck's settings that `roundel dominoes` takes. The
    /// deck's own rules and its choice of one set do not apply to the tiles.
    fn settings(&self, deck: Settings) -> Settings {
        Settings {
            rules: Some(self.rules),
            backs: Some(self.backs),
            sets: Some(self.sets),
            paper: Some(self.paper),
            seed: Some(self.seed),
            only_set: None,
            ..deck.tagged(Tag::Dominoes).without(Tag::Extra)
        }
    }
}

impl BoardTask {
    pub fn make(
        self,
        workspace: &Workspace,
        mut project: Project,
        output: &mut TaskOutput,
    ) -> Result<()> {
        let Self { size, remove, random, another, plain, paper, seed } = self;
        let puzzle =
            BoardPuzzle::new(&BoardOptions { size, remove: vec![remove], random, another, seed })?;
        let world = workspace.world_of([]);
        drop_template(&mut project)?;
        let settings = Settings { paper: Some(paper), ..project.settings.tagged(Tag::Board) };
        let job = Job::of_project(&world, settings)?;
        show(puzzle.print(&workspace.pipeline(&world), &job, plain)?, output);
        output.view.heading = message!("board-heading", has_cover = puzzle.has_cover());
        output.view.notes.insert(0, Message::name(Language::in_each(|it| puzzle.verdict(it))));
        Ok(())
    }
}

/// The first note of a summary says what was made.
fn show(Made { summary, outputs, .. }: Made<TileSummary>, output: &mut TaskOutput) {
    let mut notes = summary.notes.into_iter();
    output.view.heading = notes.next().unwrap_or_default();
    output.view.notes = notes.collect();
    output.view.warnings = summary.warnings.into_iter().map(|warning| warning.wording).collect();
    output.document = outputs.into_iter().next().and_then(|first| first.into_document());
}
