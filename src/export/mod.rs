//! Encodes pages as PDF, PNG or SVG, and cuts as DXF too. It knows nothing of cards or disks.

mod destination;
mod dxf;
mod output;
mod pdf;
mod pictures;
mod png;
mod svg;

use std::io::{self, Write};
use std::path::Path;

use kurbo::{BezPath, Size};

pub use destination::{check_outputs, destination};
pub use output::{Naming, Output, file_names};
pub use pdf::{OwnPdf, read_record};

use crate::document::Document;
use crate::error::{Result, Setting, refusal};
use crate::input::has_extension;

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
            .ok_or_else(|| refusal!(BadValue, "unknown-output-format", option, path))
    }
}

/// Cut lines alone, on a sheet of size `page`, in the format that the file's name asks for.
pub fn cut_file(path: &Path, page: Size, cuts: &BezPath) -> String {
    if has_extension(path, &["dxf"]) {
        dxf::cut_file(page, cuts)
    } else {
        svg::cut_file(page, cuts)
    }
}

/// Writes the whole of a PDF, or one `page` of a PNG or SVG.
fn write(document: &Document, format: Format, page: usize, out: &mut dyn Write) -> io::Result<()> {
    let page = || document.pages.get(page).ok_or(io::ErrorKind::InvalidInput);
    match format {
        Format::Pdf => pdf::write(document, out),
        Format::Png => png::write(document, page()?, out),
        Format::Svg => out.write_all(svg::page(document, page()?)?.as_bytes()),
    }
}

/// Tells apart values that are shared by pointer.
fn identity<T: ?Sized>(shared: &std::sync::Arc<T>) -> usize {
    std::sync::Arc::as_ptr(shared).cast::<()>().addr()
}

/// Five decimals are finer than any printer, and keep files small.
fn rounded(number: f64) -> f64 {
    (number * 1e5).round() / 1e5 + 0.0
}
