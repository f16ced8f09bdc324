//! `roundel dominoes`

use std::path::PathBuf;

use clap::{ArgGroup, Args};

use super::Outcome;
use super::options::{SettingsArgs, TakesSettings};
use super::terminal::Terminal;
use crate::design::dominoes::DominoFacts;
use crate::error::Result;
use crate::jobs::dominoes::{self, DominoKind, DominoOptions};
use crate::native::run_job;
use crate::options::Tag;
use crate::settings::{Dimensions, JobKind, Settings};

const EXAMPLES: &str = "\
Examples:
  roundel dominoes                             the double-six set, as dominoes.pdf
  roundel dominoes --double 12 --train         91 tiles, and a sheet of them laid in a ring
  roundel dominoes --theme animals --backs     picture dominoes
  roundel dominoes words.csv                   pictures to lay against their words
  roundel dominoes --loop sums.csv --train     loop cards, and their answer
  roundel dominoes --loop --theme clocks       a ready-made lesson as loop cards
  roundel dominoes --facts                     the figures of the set";

/// Make a set of dominoes or loop cards, ready to print
#[derive(Args)]
#[command(after_help = EXAMPLES)]
#[command(group = ArgGroup::new("art").args(["source", "theme"]).multiple(true))]
pub struct DominoesArgs {
    /// A folder of pictures, a word list or table, or a project's .toml (default: pips)
    source: Option<PathBuf>,
    /// The file to write: .pdf, .png or .svg (default: dominoes.pdf)
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// The highest number, from 1 to 18; with symbols, the set takes N + 1 of them
    #[arg(long, value_name = "N", default_value_t = 6)]
    double: usize,
    /// Print numerals in place of pips
    #[arg(long, conflicts_with_all = ["source", "theme", "fill"])]
    numerals: bool,
    /// The size of a tile (default: 54x27mm for numbers, 64x32mm for symbols)
    #[arg(long, value_name = "WxH")]
    tile: Option<Dimensions>,
    /// Add an answer sheet with every tile laid against its match
    #[arg(long)]
    train: bool,
    /// Make one tile for each row of a table of questions and answers; they close into one ring
    #[arg(long = "loop", requires = "art", conflicts_with_all = ["double", "fill", "keep"])]
    loop_cards: bool,
    /// Give the figures of the set, and write no file
    #[arg(long, conflicts_with_all = ["output", "train", "loop_cards"])]
    facts: bool,
    /// Give the summary or the figures as JSON
    #[arg(long)]
    json: bool,
    /// Another number gives another train, and spreads the faces another way (default: 0)
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    options: SettingsArgs<Self>,
}

impl TakesSettings for DominoesArgs {
    const TAG: Option<Tag> = Some(Tag::Dominoes);
}

impl DominoesArgs {
    pub fn run(self, terminal: &Terminal) -> Result<Outcome> {
        let double = DominoKind::double(self.double)?;
        if self.facts {
            let facts = DominoFacts::of(self.double);
            if self.json {
                terminal.json(&facts)?
            } else {
                terminal.answer(format_facts(&facts))?
            }
            return Ok(Outcome::Done);
        }
        let Self { source, output, seed, .. } = self;
        let settings = Settings { source, output, seed, ..*self.options.0 };
        let options = DominoOptions {
            kind: if self.loop_cards { DominoKind::Loop } else { double },
            has_art: settings.source.is_some()
                || settings.theme.is_some()
                || settings.fill == Some(true),
            numerals: self.numerals,
            tile: self.tile.map(|tile| tile.0),
            train: self.train,
        };
        let (mut summary, remarks) =
            run_job(&settings, JobKind::Dominoes, terminal, |pipeline, job| {
                dominoes::print(pipeline, job, &options)
            })?;
        summary.notes.extend(remarks.notes);
        summary.warnings.extend(remarks.warnings);
        terminal.warn(&summary.warnings);
        if self.json {
            terminal.json(&summary)?
        } else {
            terminal.summary(&summary)?
        }
        Ok(Outcome::Done)
    }
}

fn format_facts(facts: &DominoFacts) -> String {
    let DominoFacts { double, tiles, pips, appearances, fewest_trains, .. } = facts;
    let trains = match &facts.trains {
        Some(count) if count == "0" => "none".into(),
        Some(count) => format!("{}, counting both directions", with_thousands_separators(count)),
        None => format!("not counted beyond double-{}", DominoFacts::MAX_COUNTED_DOUBLE),
    };
    let ring =
        if facts.ring { "yes" } else { "no, since each number is on an odd number of halves" };
    format!(
        "Double-{double} dominoes\nTiles          {tiles}\nPips           {pips}\nEach number    \
         on {appearances} halves\nOne ring       {ring}\nFewest trains  {fewest_trains}\nSingle \
         trains  {trains}"
    )
}

fn with_thousands_separators(digits: &str) -> String {
    let groups = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy);
    groups.collect::<Vec<_>>().join(",")
}
