//! The files that the page hands over. Each is written from what the page was showing.

use std::fs::File;
use std::io::{self, Cursor};
use std::path::Path;

use rayon::prelude::*;
use serde::Deserialize;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use super::folder::Folder;
use super::session::Session;
use super::view::View;
use crate::error::{Error, ProblemKind, Result, Setting, message};
use crate::export::{Document, Format, Naming};
use crate::lock::lock;

/// The ZIP is made in memory.
const MAX_PNGS: usize = 200;

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
pub enum Download {
    #[serde(rename = "deck.pdf")]
    Pdf,
    #[serde(rename = "deck-png.zip")]
    Pngs,
    #[serde(rename = "box.pdf")]
    Box,
    #[serde(rename = "project.zip")]
    Project,
    #[serde(rename = "missing.pdf")]
    Missing,
}

pub fn out_of_date() -> Error {
    Error::new(
        ProblemKind::OutOfDate,
        "the cards changed while the file was being made",
        "look them over, and download again",
    )
}

fn unwritten(cause: io::Error) -> Error {
    Error::new(
        ProblemKind::Unwritable,
        message!("the file cannot be made: {cause}", cause),
        "try again with a smaller deck",
    )
}

impl Download {
    pub fn media_type(self) -> &'static str {
        match self {
            Self::Pngs | Self::Project => "application/zip",
            Self::Pdf | Self::Box | Self::Missing => "application/pdf",
        }
    }

    /// `shown` is the revision that the page shows, or the number of its check.
    pub fn write(self, session: &Session, view: &View, shown: u64) -> Result<Vec<u8>> {
        if self == Self::Missing {
            let checked = lock(&session.checked).clone().filter(|checked| checked.number == shown);
            return pdf(&checked.ok_or_else(out_of_date)?.document);
        }
        if view.built != shown || view.revision != shown {
            return Err(out_of_date());
        }
        let no_deck = || view.error.clone().unwrap_or_else(out_of_date);
        let preview = || view.preview.as_ref().ok_or_else(no_deck);
        let document =
            || Ok::<_, Error>(&preview()?.finished.as_ref().ok_or_else(no_deck)?.document);
        match self {
            Self::Project => project(view.folder.as_ref().ok_or_else(no_deck)?).map_err(unwritten),
            Self::Box => pdf(&preview()?.game.boxes()?),
            Self::Pngs => pngs(document()?),
            Self::Pdf | Self::Missing => pdf(document()?),
        }
    }
}

fn pdf(document: &Document) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let first = document.pages.first().ok_or_else(out_of_date)?;
    document.write(Format::Pdf, first, &mut bytes).map_err(unwritten)?;
    Ok(bytes)
}

/// Pictures are compressed already.
fn stored() -> SimpleFileOptions {
    SimpleFileOptions::default().compression_method(CompressionMethod::Stored)
}

fn pngs(document: &Document) -> Result<Vec<u8>> {
    if document.pages.len() > MAX_PNGS {
        return Err(Error::new(
            ProblemKind::OverLimit,
            message!(
                "that is {count} pictures, and the most in one ZIP is {limit}",
                count = document.pages.len(),
                limit = MAX_PNGS
            ),
            message!("download the PDF, or use fewer {sets}", sets = Setting::Sets),
        ));
    }
    let names = document.paths(Format::Png, Path::new("deck.png"), Naming::Numbered);
    let at_once = document.pages_at_once(Format::Png)?;
    let write = || {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for (names, pages) in names.chunks(at_once).zip(document.pages.chunks(at_once)) {
            let drawn = pages.par_iter().map(|page| {
                let mut bytes = Vec::new();
                document.write(Format::Png, page, &mut bytes).map(|()| bytes)
            });
            for (name, bytes) in names.iter().zip(drawn.collect::<io::Result<Vec<_>>>()?) {
                zip.start_file(name.display(), stored())?;
                io::Write::write_all(&mut zip, &bytes)?;
            }
        }
        Ok(zip.finish()?.into_inner())
    };
    write().map_err(unwritten)
}

fn project(folder: &Folder) -> io::Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for name in folder.names() {
        zip.start_file(name, stored())?;
        io::copy(&mut File::open(folder.path().join(name))?, &mut zip)?;
    }
    Ok(zip.finish()?.into_inner())
}
