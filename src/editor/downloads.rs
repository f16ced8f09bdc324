//! The files that the page hands over. Each is made from what the page was showing.

use std::collections::HashSet;
use std::path::Path;

use serde::Deserialize;

use super::archive::{self, ZipBuilder};
use super::build::broken_ids;
use super::{Deferred, Editor, out_of_date};
use crate::error::{Error, ProblemKind, Result, Setting, message};
use crate::export::{Naming, Output};
use crate::jobs::deck::paged;
use crate::page::Document;
use crate::progress::NoProgress;

/// The ZIP is made in memory.
const MAX_PNGS: usize = 200;
const ZIP: &str = "application/zip";

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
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

impl Editor {
    /// `shown` is the revision that the page shows, or the number of its check.
    pub(super) fn download(&self, file: Download, shown: u64) -> Result<Deferred> {
        if file != Download::Missing && (shown != self.revision || self.build.is_some()) {
            return Err(out_of_date());
        }
        let project = self.history.current();
        let output = &self.output;
        let world = self.workspace.world(project);
        let no_deck = || output.error.clone().unwrap_or_else(out_of_date);
        let preview = output.preview.as_ref().ok_or_else(no_deck);
        let document = || Ok(preview.clone()?.print.as_ref().ok_or_else(no_deck)?.document.clone());
        match file {
            Download::Pdf => pdf(document()?),
            Download::Pngs => {
                let (document, preview) = (document()?, preview?);
                let (document, naming) = paged(&preview.deck, &preview.packed, document)?;
                pngs(document, naming)
            }
            Download::Box => pdf(self.workspace.pipeline(&world).boxes(&preview?.deck)?),
            Download::Missing => {
                pdf(self.checked(shown)?.missing_cards().ok_or_else(out_of_date)?.document.clone())
            }
            Download::Project => {
                let is_current = output.tiles_revision == self.revision;
                let broken = if is_current { broken_ids(&output.tiles) } else { HashSet::new() };
                let files = project.saved_files(&world, &broken)?;
                Ok(Deferred::new(ZIP, move || archive::save(&files)))
            }
        }
    }
}

fn pdf(document: Document) -> Result<Deferred> {
    let output = Output::pages(Setting::Output, Path::new("deck.pdf"), document, Naming::Plain)?;
    Ok(Deferred::new("application/pdf", move || output.first_file()))
}

fn pngs(document: Document, naming: Naming) -> Result<Deferred> {
    let count = document.pages.len();
    if count > MAX_PNGS {
        return Err(Error::new(
            ProblemKind::OverLimit,
            message!(
                "that is {count} pictures, and the most in one ZIP is {limit}",
                count,
                limit = MAX_PNGS
            ),
            message!("download the PDF, or use fewer {sets}", sets = Setting::Sets),
        ));
    }
    let output = Output::pages(Setting::Output, Path::new("deck.png"), document, naming)?;
    Ok(Deferred::new(ZIP, move || {
        let mut zip = ZipBuilder::default();
        for (name, bytes) in
            output.files.iter().zip(output.encode(&NoProgress, |file| file.to_bytes()))
        {
            zip.add(&name.to_string_lossy(), Ok(bytes?.as_slice()))?;
        }
        zip.finish()
    }))
}
