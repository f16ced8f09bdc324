//! The puzzle on paper: the board, tiles of the same scale to cut out, and the answer.

use super::BoardPuzzle;
use crate::design::board::Obstacle;
use crate::error::{Result, Setting, message};
use crate::export::{Naming, Output};
use crate::jobs::Made;
use crate::jobs::tile_summary::TileSummary;
use crate::language::text;
use crate::pipeline::{Pipeline, credit, document_of};
use crate::settings::Job;
use crate::sheet::{self, BoardSheet, Caption, Card, Handout, Orientation, SheetLayout};

impl BoardPuzzle {
    /// With `is_plain`, only the answer is chequered.
    pub fn print(
        &self,
        pipeline: &Pipeline,
        job: &Job,
        is_plain: bool,
    ) -> Result<Made<TileSummary>> {
        let setup = &job.setup;
        let is_wide = self.board.columns > self.board.rows + 2;
        let orientation = if is_wide { Orientation::Landscape } else { Orientation::Portrait };
        let handout = |title: &str, text: &str| {
            Handout::new(pipeline.fonts(), setup, orientation, title, text, credit(job, &[]))
        };
        let language = job.language();
        let title = job.title.clone().unwrap_or_else(|| text!(language, "board-title"));
        let task = if self.another.is_some() { "board-task-twice" } else { "board-task" };
        let task = handout(&title, &text!(language, task))?;
        let mut verdict = self.verdict(language);
        if let Err(Obstacle::Crowded { neighbours, .. }) = &self.answer
            && !neighbours.is_empty()
        {
            verdict = verdict + " " + &text!(language, "board-marks");
        }
        let answer = handout(&text!(language, "board-answer"), &verdict)?;
        let drawing = BoardSheet::new(&self.board, &[&task, &answer], job.style.ink);

        let (outline, front) = drawing.tile(&task);
        let tiles = vec![Card { front, back: None }; self.board.squares().count().div_ceil(2)];
        let layout = SheetLayout::new(outline, setup)?;
        let what = text!(language, "board-tiles", board = self.name(language));
        let caption = Caption::new(language, &[&what], None);
        let tile_sheets = sheet::impose(pipeline.fonts(), &tiles, &layout, setup, &caption)?;
        let sheets = tile_sheets.len();

        let mut pages = vec![drawing.bare(&task, !is_plain)?];
        pages.extend(tile_sheets);
        pages.push(match &self.answer {
            Ok(cover) => drawing.covered(&answer, cover)?,
            Err(obstacle) => drawing.blocked(&answer, obstacle)?,
        });
        if let Some(cover) = &self.another {
            let [title, about] =
                ["board-second-answer", "board-another"].map(|id| text!(language, id));
            pages.push(drawing.covered(&handout(&title, &about)?, cover)?);
        }
        let contents = message!("board-contents", sheets);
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
