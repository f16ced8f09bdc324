//! The puzzle on paper: the board, tiles of the same scale to cut out, and the answer.

use super::{ANOTHER, BoardPuzzle};
use crate::design::board::Obstacle;
use crate::error::{Result, Setting};
use crate::export::{Naming, Output};
use crate::jobs::Made;
use crate::jobs::tile_summary::TileSummary;
use crate::phrase::counted;
use crate::pipeline::{Pipeline, credit, document_of};
use crate::settings::Job;
use crate::sheet::{self, BoardSheet, Caption, Card, Handout, Orientation, SheetLayout};

const TASK: &str = "Can you cover this board with dominoes? Each covers two squares that share a \
                    side. None may overlap another, hang over the edge, or lie on a cross. If it \
                    cannot be done, say why.";
const TASK_TWICE: &str = "Cover this board with dominoes, each on two squares that share a side, \
                          and draw around them. Then cover it again, so that no domino lies where \
                          one lay before.";

impl BoardPuzzle {
    pub fn print(&self, pipeline: &Pipeline, job: &Job) -> Result<Made<TileSummary>> {
        let setup = &job.setup;
        let is_wide = self.board.columns > self.board.rows + 2;
        let orientation = if is_wide { Orientation::Landscape } else { Orientation::Portrait };
        let handout = |title: &str, text: &str| {
            Handout::new(pipeline.fonts(), setup, orientation, title, text, credit(job, &[]))
        };
        let title = job.title.as_deref().unwrap_or("Cover the board");
        let task = handout(title, if self.another.is_some() { TASK_TWICE } else { TASK })?;
        let legend = match &self.answer {
            Err(Obstacle::Crowded { neighbours, .. }) if !neighbours.is_empty() => {
                " Dots mark those squares, and rings their neighbours."
            }
            _ => "",
        };
        let answer = handout("Answer", &(self.verdict() + legend))?;
        let drawing = BoardSheet::new(&self.board, &[&task, &answer]);

        let (outline, front) = drawing.tile(&task);
        let tiles = vec![Card { front, back: None }; self.board.squares().count().div_ceil(2)];
        let layout = SheetLayout::new(outline, setup)?;
        let caption =
            Caption { text: format!("Roundel · dominoes for {}", self.name()), credit: None };
        let tile_sheets = sheet::impose(pipeline.fonts(), &tiles, &layout, setup, &caption)?;
        let sheets = tile_sheets.len();

        let mut pages = vec![drawing.bare(&task)?];
        pages.extend(tile_sheets);
        pages.push(match &self.answer {
            Ok(cover) => drawing.covered(&answer, cover)?,
            Err(obstacle) => drawing.blocked(&answer, obstacle)?,
        });
        if let Some(cover) = &self.another {
            pages.push(drawing.covered(&handout("Second answer", ANOTHER)?, cover)?);
        }
        let contents = format!("the board, {} of tiles, and the answer", counted(sheets, "sheet"));
        let document = document_of(job, pages, credit(job, &[]));
        let output =
            Output::pages(Setting::Output, job.destinations.output(), document, Naming::Numbered)?;
        let files = output.files.clone();
        let summary = TileSummary {
            tiles: tiles.len(),
            sets: 1,
            sheets,
            files,
            contents,
            ..TileSummary::default()
        };
        Ok(Made { summary, outputs: vec![output], inputs: Vec::new() })
    }
}
