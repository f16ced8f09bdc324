//! `roundel check`

use std::path::PathBuf;

use clap::Args;
use serde::Serialize;

use super::Outcome;
use super::options::{self, SettingsArgs, TakesSettings};
use super::terminal::Terminal;
use crate::check::Report;
use crate::error::{Result, Setting, Warning};
use crate::export::{Format, file_names};
use crate::input::table;
use crate::jobs::check::{CheckOptions, check};
use crate::jobs::missing::{self, MissingOptions};
use crate::jobs::paths_as_text;
use crate::native::transaction::check_destination;
use crate::native::{Disk, run};
use crate::phrase::written;
use crate::settings::JobKind;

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
pub struct CheckArgs {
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

impl TakesSettings for CheckArgs {
    const NAMES: Option<&[&str]> = Some(&[
        options::ART,
        options::PAGES,
        options::SHEETS,
        "shape diameter size gap card-margin rotation size-ratio effort background rim",
        "symbols seed title template cut-file record one-back encoding",
    ]);
}

#[derive(Serialize)]
struct CheckJson<'a> {
    #[serde(flatten)]
    report: &'a Report,
    #[serde(serialize_with = "paths_as_text")]
    files: &'a [PathBuf],
    warnings: &'a [Warning],
}

impl CheckArgs {
    pub fn run(self, terminal: &Terminal) -> Result<Outcome> {
        let options = CheckOptions {
            match_cards: self.match_cards,
            shared: self.shared,
            encoding: self.options.0.encoding.clone(),
        };
        let report = check(&table::read(&Disk, &self.list, options.text_encoding()?)?, &options)?;
        let (files, warnings) = match (&self.print, &self.map) {
            (None, None) => Default::default(),
            _ => self.draw(&report, terminal)?,
        };
        if self.json {
            terminal.json(&CheckJson { report: &report, files: &files, warnings: &warnings })?;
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

    /// Writes the missing cards and the map. Returns their files, and any warnings.
    fn draw(&self, report: &Report, terminal: &Terminal) -> Result<(Vec<PathBuf>, Vec<Warning>)> {
        for (option, path) in [(Setting::Print, &self.print), (Setting::Map, &self.map)] {
            if let Some(path) = path {
                Format::of(option, path)?;
                check_destination(option, path)?;
            }
        }
        let options = MissingOptions {
            list: self.list.clone(),
            print: self.print.clone(),
            map: self.map.clone(),
        };
        let mut files = Vec::new();
        let (warnings, about_files) =
            run(&self.options.0, JobKind::MissingCards, terminal, |pipeline, job| {
                let made = missing::print(pipeline, job, report, &options)?;
                files = file_names(&made.outputs);
                Ok(made)
            })?;
        Ok((files, [warnings, about_files].concat()))
    }
}
