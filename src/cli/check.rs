//! `roundel check`

use std::path::PathBuf;

use clap::Args;
use serde::Serialize;

use super::Outcome;
use super::options::{self, SettingsArgs, TakesSettings};
use super::terminal::Terminal;
use crate::check::{Report, check};
use crate::error::{Result, Warning};
use crate::input::cards::CardList;
use crate::input::table;
use crate::make::replacements;
use crate::phrase::written;

const EXAMPLES: &str = "\
Examples:
  roundel check my-box.csv                       which cards does this box lack?
  roundel check my-box.csv --print lost.pdf      print them
  roundel check triples.xlsx --match 3           hold a list to the rule of a harder game

Type one card a line, with commas between its symbols. The exit status is 1 if the list breaks
its rule.";

/// Verify a deck, trace its mistakes, and find its missing cards
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Check {
    /// The cards, as text, CSV, XLSX or ODS
    list: PathBuf,
    /// How many cards the rule speaks of (default: inferred from the list)
    #[arg(long = "match", value_name = "T")]
    match_cards: Option<usize>,
    /// How many symbols those cards share (default: inferred from the list)
    #[arg(long, value_name = "L")]
    shared: Option<usize>,
    /// Give the report as JSON
    #[arg(long)]
    json: bool,
    /// Print the missing cards: .pdf, .png or .svg
    #[arg(long, value_name = "FILE")]
    print: Option<PathBuf>,
    /// Draw the whole deck as a poster of its plane, with the missing cards marked
    #[arg(long, value_name = "FILE")]
    map: Option<PathBuf>,
    #[command(flatten)]
    options: SettingsArgs<Self>,
}

impl TakesSettings for Check {
    const NAMES: Option<&[&str]> = Some(&[
        options::ART,
        options::PAGES,
        options::SHEETS,
        "shape diameter gap card-margin rotation size-ratio effort background rim",
        "symbols seed title template cut-file",
    ]);
}

#[derive(Serialize)]
struct Answer<'a> {
    #[serde(flatten)]
    report: &'a Report,
    files: Vec<String>,
    warnings: &'a [Warning],
}

impl Check {
    pub fn run(self, terminal: &Terminal) -> Result<Outcome> {
        let list = CardList::from_table(&table::read(&crate::native::Disk, &self.list)?)?;
        let report = check(&list, self.match_cards, self.shared)?;
        let (files, warnings) = match (&self.print, &self.map) {
            (None, None) => Default::default(),
            (print, map) => replacements(
                &report,
                &self.list,
                &self.options.0,
                (print.as_deref(), map.as_deref()),
                terminal,
            )?,
        };
        if self.json {
            let files = files.iter().map(|path| path.display().to_string()).collect();
            terminal.json(&Answer { report: &report, files, warnings: &warnings })?;
        } else {
            terminal.answer(&report)?;
            if !files.is_empty() {
                terminal
                    .summary(format!("Wrote {}. Print at true size (100%).", written(&files)))?;
            }
        }
        terminal.warn(&warnings);
        Ok(if report.valid { Outcome::Done } else { Outcome::No })
    }
}
