//! `roundel board`

use std::path::PathBuf;

use clap::Args;
use serde::Serialize;

use super::Outcome;
use super::options::{SettingsArgs, TakesSettings};
use super::terminal::Terminal;
use crate::error::Result;
use crate::jobs::board::{BoardOptions, BoardPuzzle};
use crate::jobs::tile_summary::TileSummary;
use crate::native::run_job;
use crate::options::Tag;
use crate::settings::{JobKind, Settings};

const EXAMPLES: &str = "\
Examples:
  roundel board --remove a1,h8                      the classic: two corners are gone
  roundel board --size 6x6 --random 2 -o sheet.pdf  a worksheet that can be solved
  roundel board --another                           two covers with no domino in common

The exit status is 1 if the board cannot be covered.";

/// Say whether dominoes can cover a chequered board, and print it as a puzzle
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct BoardArgs {
    /// Columns and rows, up to 26 of each
    #[arg(long, value_name = "WxH", default_value = "8x8")]
    size: String,
    /// Squares to take away, named as in chess: a1 is at the bottom left
    #[arg(long, value_name = "SQUARE,…", num_args = 1..)]
    remove: Vec<String>,
    /// Take away K squares of each colour, so that a cover remains
    #[arg(long, value_name = "K", conflicts_with = "remove")]
    random: Option<usize>,
    /// Also give a second cover that shares no domino with the first
    #[arg(long)]
    another: bool,
    /// Another number gives another puzzle and another cover
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Also write a worksheet: .pdf, .png or .svg
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// The worksheet's heading
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// Leave the worksheet's board unchequered, since the colours give the proof away
    #[arg(long, requires = "output")]
    plain: bool,
    /// Give the answer as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    options: SettingsArgs<Self>,
}

impl TakesSettings for BoardArgs {
    const TAG: Option<Tag> = Some(Tag::Board);
}

#[derive(Serialize)]
struct BoardJson<'a> {
    #[serde(flatten)]
    puzzle: &'a BoardPuzzle,
    #[serde(flatten)]
    worksheet: &'a Option<TileSummary>,
}

impl BoardArgs {
    pub fn run(self, terminal: &Terminal) -> Result<Outcome> {
        let Self { size, remove, random, another, seed, output, title, plain, json, options } =
            self;
        let puzzle = BoardPuzzle::new(&BoardOptions { size, remove, random, another, seed })?;
        let settings = Settings { output, title, ..*options.0 };
        let mut worksheet = None;
        if settings.output.is_some() {
            let (mut summary, remarks) =
                run_job(&settings, JobKind::Board, terminal, |pipeline, job| {
                    puzzle.print(pipeline, job, plain)
                })?;
            summary.warnings.extend(remarks.warnings);
            worksheet = Some(summary);
        }
        if json {
            terminal.json(&BoardJson { puzzle: &puzzle, worksheet: &worksheet })?;
        } else {
            terminal.answer(&puzzle)?;
        }
        if let Some(worksheet) = worksheet {
            terminal.warn(&worksheet.warnings);
            if !json {
                terminal.summary(format!("\n{worksheet}"))?;
            }
        }
        Ok(if puzzle.has_cover() { Outcome::Done } else { Outcome::No })
    }
}
