//! `roundel check`

use std::fmt::Display;
use std::path::{Path, PathBuf};

use clap::Args;
use serde::Serialize;

use super::Outcome;
use super::options::{SettingsArgs, TakesSettings};
use super::terminal::Terminal;
use crate::box_photos::Album;
use crate::error::{Result, Setting, Warning, message, refusal, written};
use crate::export::{Format, file_names};
use crate::input::{has_extension, table};
use crate::jobs::check::{CheckOptions, check};
use crate::jobs::missing::{self, DrawingRemarks, MissingOptions};
use crate::jobs::photos::{self, KeepOptions};
use crate::jobs::{Made, paths_as_text};
use crate::native::transaction::{NewFolder, check_destination};
use crate::native::{Disk, run_job};
use crate::options::Tag;
use crate::pipeline::Pipeline;
use crate::settings::{Job, JobKind, Source};

const EXAMPLES: &str = "\
Examples:
  roundel check photos/ --print lost.pdf         from photos of the cards, with their own art
  roundel check my-box.csv                       which cards does this box lack?
  roundel check my-box.csv --print lost.pdf      print them
  roundel check triples.xlsx --match 3           hold a list to the rule of a harder game

Lay the cards face up and apart, up to about 20 to a photo. Or type one card a line, with commas
between its symbols. The exit status is 1 if the photos do not settle the deck, or the list breaks
its rule.";

/// Verify a deck, trace its mistakes, and find its missing cards
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct CheckArgs {
    /// A folder of photos of the cards, or their list as text, CSV, XLSX or ODS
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
    /// Keep the cards that were read from photos as a list, for `make --deck`
    #[arg(long, value_name = "FILE")]
    save_list: Option<PathBuf>,
    /// Keep the symbols that were cut out of photos, as PNG files
    #[arg(long, value_name = "FOLDER")]
    save_symbols: Option<PathBuf>,
    #[command(flatten)]
    options: SettingsArgs<Self>,
}

impl TakesSettings for CheckArgs {
    const TAG: Option<Tag> = Some(Tag::Check);
}

#[derive(Serialize)]
struct CheckJson<'a, R> {
    #[serde(flatten)]
    report: &'a R,
    #[serde(serialize_with = "paths_as_text")]
    files: &'a [PathBuf],
    print_notes: &'a [String],
    warnings: &'a [Warning],
}

#[derive(Default)]
struct Written {
    files: Vec<PathBuf>,
    /// Its notes then say at what size to print.
    is_for_cutter: bool,
    remarks: DrawingRemarks,
}

impl CheckArgs {
    pub fn run(self, terminal: &Terminal) -> Result<Outcome> {
        let is_fine = match Album::is_at(&Disk, &self.list) {
            true => self.check_photos(terminal)?,
            false => self.check_list(terminal)?,
        };
        Ok(if is_fine { Outcome::Done } else { Outcome::No })
    }

    fn check_list(&self, terminal: &Terminal) -> Result<bool> {
        let options = CheckOptions {
            match_cards: self.match_cards,
            shared: self.shared,
            encoding: self.options.0.encoding.clone(),
            sheet: self.options.0.sheet.clone(),
        };
        let table = table::read(&Disk, &self.list, &options.table_options()?)?;
        if let Some((option, _)) = self.kept().next() {
            return Err(refusal!(Conflict, "option-is-for-photos", option, list = self.list));
        }
        let report = check(&table, &options)?;
        let mut written = Written::default();
        if self.drawn().next().is_some() {
            let drawn = self.checked_drawings()?;
            written = self
                .write(terminal, |pipeline, job| missing::print(pipeline, job, &report, &drawn))?;
        }
        self.show(terminal, &report, written)?;
        Ok(report.valid)
    }

    fn check_photos(&self, terminal: &Terminal) -> Result<bool> {
        // Reading is slow, so whatever can be refused is refused first.
        let rule = [(Setting::Match, self.match_cards, 2), (Setting::Shared, self.shared, 1)];
        if let Some((option, ..)) =
            rule.iter().find(|(_, it, usual)| it.is_some_and(|it| it != *usual))
        {
            return Err(refusal!(Conflict, "rule-not-read-from-photos", option));
        }
        let drawn = self.checked_drawings()?;
        let is_picture = |(_, path): &(Setting, &Path)| !has_extension(path, &["pdf"]);
        let symbols = self.save_symbols.as_deref().map(|path| (Setting::SaveSymbols, path));
        for (option, path) in self.drawn().filter(is_picture).chain(symbols) {
            photos::check_outside(&Disk, &self.list, option, path)?;
        }
        let folder = || symbols.map(|(option, path)| NewFolder::new(option, path)).transpose();
        drop(folder()?);
        if let Some(path) = &self.save_list {
            check_destination(Setting::SaveList, path)?;
        }
        if Job::resolve(&Disk, &self.options.0, JobKind::MissingCards)?.source != Source::BuiltIn {
            return Err(refusal!(Conflict, "photos-give-their-own-symbols"));
        }

        let checked = photos::check(Album::read(&Disk, &self.list, terminal)?, terminal)?;
        let _folder = folder()?;
        let keep = KeepOptions {
            save_list: self.save_list.clone(),
            save_symbols: self.save_symbols.clone(),
        };
        let mut written = self.write(terminal, |pipeline, job| {
            photos::draw(pipeline, job, &checked, &drawn, &keep)
        })?;
        written.remarks.warnings.splice(..0, checked.album.warnings);
        self.show(terminal, &checked.found, written)?;
        Ok(checked.found.is_settled())
    }

    fn drawn(&self) -> impl Iterator<Item = (Setting, &Path)> {
        given([(Setting::Print, &self.print), (Setting::Map, &self.map)])
    }

    fn kept(&self) -> impl Iterator<Item = (Setting, &Path)> {
        given([(Setting::SaveList, &self.save_list), (Setting::SaveSymbols, &self.save_symbols)])
    }

    /// Where the missing cards and the map go, if they can be written there.
    fn checked_drawings(&self) -> Result<MissingOptions> {
        for (option, path) in self.drawn() {
            Format::of(option, path)?;
            check_destination(option, path)?;
        }
        Ok(MissingOptions {
            list: self.list.clone(),
            print: self.print.clone(),
            map: self.map.clone(),
        })
    }

    fn write(
        &self,
        terminal: &Terminal,
        make: impl FnOnce(&Pipeline, &Job) -> Result<Made<DrawingRemarks>>,
    ) -> Result<Written> {
        let (mut files, mut is_for_cutter) = (Vec::new(), false);
        let (mut remarks, about_files) =
            run_job(&self.options.0, JobKind::MissingCards, terminal, |pipeline, job| {
                let made = make(pipeline, job)?;
                (files, is_for_cutter) = (file_names(&made.outputs), job.is_for_cutter());
                Ok(made)
            })?;
        remarks.warnings.extend(about_files.warnings);
        Ok(Written { files, is_for_cutter, remarks })
    }

    fn show<R: Serialize + Display>(
        &self,
        terminal: &Terminal,
        report: &R,
        Written { files, is_for_cutter, remarks: DrawingRemarks { notes, warnings } }: Written,
    ) -> Result<()> {
        if self.json {
            terminal.json(&CheckJson {
                report,
                files: &files,
                print_notes: &notes,
                warnings: &warnings,
            })?;
        } else {
            terminal.answer(report)?;
            if !files.is_empty() {
                let is_drawn = self.drawn().next().is_some() && !is_for_cutter;
                terminal.summary(message!(
                    "wrote-check-files",
                    files = written(&files),
                    is_drawn
                ))?;
            }
            notes.iter().try_for_each(|note| terminal.summary(note))?;
        }
        terminal.warn(&warnings);
        Ok(())
    }
}

fn given(options: [(Setting, &Option<PathBuf>); 2]) -> impl Iterator<Item = (Setting, &Path)> {
    options.into_iter().filter_map(|(option, path)| Some((option, path.as_deref()?)))
}
