//! The puzzle on paper: the board, tiles of the same scale to cut out, and the answer.

use super::{ANOTHER, Puzzle};
use crate::design::board::Obstacle;
use crate::error::{Result, Setting};
use crate::phrase::counted;
use crate::plan::Plan;
use crate::printout::Printout;
use crate::progress::Progress;
use crate::settings::Settings;
use crate::sheet::{self, BoardSheet, Caption, Card, Handout, Orientation, SheetLayout};

const TASK: &str = "Can you cover this board with dominoes? Each covers two squares that share a \
                    side. None may overlap another, hang over the edge, or lie on a cross. If it \
                    cannot be done, say why.";
const TASK_TWICE: &str = "Cover this board with dominoes, each on two squares that share a side, \
                          and draw around them. Then cover it again, so that no domino lies where \
                          one lay before.";

impl Puzzle {
    pub fn print(&self, settings: &Settings, progress: &dyn Progress) -> Result<Printout> {
        let plan = Plan::new(settings)?;
        let (output, setup) = (plan.output(Setting::Output, "board.pdf")?, plan.setup());
        let is_wide = self.board.columns > self.board.rows + 2;
        let way = if is_wide { Orientation::Landscape } else { Orientation::Portrait };
        let handout = |title: &str, text: &str| {
            Handout::new(&crate::plan::FONTS, &setup, way, title, text, None)
        };
        let title = plan.settings.title.as_deref().unwrap_or("Cover the board");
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
        let arrangement = SheetLayout::new(outline, &setup)?;
        let caption =
            Caption { text: format!("Roundel · dominoes for {}", self.name()), credit: None };
        let tile_sheets =
            sheet::impose(&crate::plan::FONTS, &tiles, &arrangement, &setup, &caption)?;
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
        let printout =
            Printout { tiles: tiles.len(), sets: 1, sheets, contents, ..Printout::default() };
        printout.write(&plan.document(pages, None), output, &[], progress)
    }
}
