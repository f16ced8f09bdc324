//! Writes pages as PDF, PNG or SVG. It knows nothing of cards or decks.

mod files;
mod pdf;
mod png;
mod svg;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;

pub use files::{Transaction, abandon_and_exit, abandon_with_the_rest, check_destination, save};
pub use pdf::read_record;
pub use svg::cut_file;

use crate::art::grey_of;
use crate::error::{Error, ProblemKind, Result, Setting, message};
use crate::input::folder_of;
use crate::input::has_extension;
use crate::page::Page;
use crate::page::Rgb;
use crate::phrase::{counted, listed};
use crate::progress::Progress;
use crate::sheet::Duplex;

const POINTS_PER_MM: f64 = 72.0 / 25.4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Pdf,
    Png,
    Svg,
}

impl Format {
    /// The format that the file's name asks for.
    pub fn of(option: Setting, path: &Path) -> Result<Self> {
        let known = [("pdf", Self::Pdf), ("png", Self::Png), ("svg", Self::Svg)];
        known
            .into_iter()
            .find(|(extension, _)| has_extension(path, &[extension]))
            .map(|(_, format)| format)
            .ok_or_else(|| {
                Error::new(
                    ProblemKind::BadValue,
                    message!(
                        "{option} {path}: the name does not end in .pdf, .png or .svg",
                        option,
                        path
                    ),
                    "give a file's name with one of those endings, such as deck.pdf",
                )
            })
    }
}

/// How the files of a PNG or SVG are named.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Naming {
    /// `deck-01.png`, even for a single page.
    Numbered,
    /// A single page takes the name as it was given.
    Plain,
}

/// Pages, and what is said of all of them.
#[derive(Clone)]
pub struct Document {
    pub pages: Vec<Page>,
    pub title: String,
    /// For art whose licence asks for it.
    pub credit: Option<&'static str>,
    /// Fills and lines turn grey. Pictures already have.
    pub grey: bool,
    /// A PNG or SVG gets no white page behind its art.
    pub transparent: bool,
    /// A PDF's cut lines take the spot colour `CutContour`.
    pub cut_contour: bool,
    /// The way of printing both sides that a PDF asks for.
    pub duplex: Option<Duplex>,
    pub dpi: u32,
    /// Text that a PDF carries unseen, for `read_record`.
    pub record: Option<String>,
}

impl Document {
    fn ink(&self, colour: Rgb) -> Rgb {
        if self.grey { [grey_of(colour); 3] } else { colour }
    }

    /// Writes the whole PDF, or the one page of a PNG or SVG.
    pub fn write(&self, format: Format, page: &Page, out: &mut dyn Write) -> std::io::Result<()> {
        match format {
            Format::Pdf => pdf::write(self, out),
            Format::Png => png::write(self, page, out),
            Format::Svg => out.write_all(svg::page(self, page).as_bytes()),
        }
    }

    /// The files that `path` stands for: itself, or one for each page.
    pub fn paths(&self, format: Format, path: &Path, naming: Naming) -> Vec<PathBuf> {
        let pages = self.pages.len();
        if format == Format::Pdf || (pages == 1 && naming == Naming::Plain) {
            return vec![path.to_owned()];
        }
        (1..=pages).map(|number| numbered(path, number, pages.to_string().len().max(2))).collect()
    }

    /// How many pages may be drawn at once, or why not even one.
    pub fn pages_at_once(&self, format: Format) -> Result<usize> {
        match format {
            Format::Png => png::pages_at_once(self),
            _ => Ok(rayon::current_num_threads()),
        }
    }

    /// Adds the document's files to `batch`, each written as soon as it is drawn.
    pub fn stage(
        &self,
        option: Setting,
        path: &Path,
        naming: Naming,
        batch: &Transaction,
        progress: &dyn Progress,
    ) -> Result<()> {
        let format = Format::of(option, path)?;
        let files: Vec<_> = self.paths(format, path, naming).into_iter().zip(&self.pages).collect();
        let names: Vec<&Path> = files.iter().map(|(path, _)| path.as_path()).collect();
        batch.claim(option, &names)?;
        let done = AtomicUsize::new(0);
        for some in files.chunks(self.pages_at_once(format)?) {
            let staged = some.par_iter().map(|(path, page)| {
                batch.stage(path, |out| self.write(format, page, out))?;
                progress.step(
                    "Writing sheets",
                    done.fetch_add(1, Ordering::Relaxed) + 1,
                    files.len(),
                )
            });
            staged.collect::<Vec<Result<()>>>().into_iter().collect::<Result<()>>()?;
        }
        if format != Format::Pdf {
            let old = leftovers(path, &names);
            if !old.is_empty() {
                let count = counted(old.len(), "file");
                batch.warn(message!(
                    "not part of this run, but named like it: {names}; take care not to print the \
                     {count} with the rest",
                    names = listed(&old),
                    count
                ));
            }
        }
        Ok(())
    }
}

fn numbered(path: &Path, number: usize, digits: usize) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{number:0digits$}."));
    name.push(path.extension().unwrap_or_default());
    path.with_file_name(name)
}

/// Numbered pages of `path` that are there already and will not be replaced.
fn leftovers(path: &Path, written: &[&Path]) -> Vec<String> {
    let start = format!("{}-", path.file_stem().unwrap_or_default().to_string_lossy());
    let end = format!(".{}", path.extension().unwrap_or_default().to_string_lossy());
    let is_page = |name: &String| {
        let number = name.strip_prefix(&start).and_then(|rest| rest.strip_suffix(&end));
        number.is_some_and(|number| {
            number.len() >= 2 && number.bytes().all(|digit| digit.is_ascii_digit())
        })
    };
    let written: std::collections::BTreeSet<_> =
        written.iter().filter_map(|path| path.file_name()).collect();
    let names =
        folder_of(path).read_dir().into_iter().flatten().flatten().map(|entry| entry.file_name());
    let unwritten = names.filter(|name| !written.contains(name.as_os_str()));
    let mut old: Vec<String> =
        unwritten.map(|name| name.to_string_lossy().into_owned()).filter(is_page).collect();
    old.sort();
    old
}

/// Tells apart values that are shared by pointer.
fn identity<T: ?Sized>(shared: &std::sync::Arc<T>) -> usize {
    std::sync::Arc::as_ptr(shared).cast::<()>().addr()
}

/// Five decimals are finer than any printer, and keep files small.
fn rounded(number: f64) -> f64 {
    (number * 1e5).round() / 1e5 + 0.0
}
