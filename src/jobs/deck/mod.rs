//! The main job: a deck, with its box, its cut file and its list.

mod summary;

use std::path::Path;

pub use summary::Summary;

use super::Made;
use crate::design::MIN_SYMBOLS;
use crate::error::{Result, Setting};
use crate::export::{self, Naming, Output, file_names};
use crate::input::table;
use crate::page::Document;
use crate::pipeline::{Pipeline, PreparedDeck, document_of, files_read};
use crate::settings::{Destinations, Job};
use crate::sheet;

pub fn make(pipeline: &Pipeline, job: &Job) -> Result<Made<Summary>> {
    let found = pipeline.find_symbols(job)?;
    let too_few = (found.symbols.len() < MIN_SYMBOLS).then(|| found.symbols.clone());
    let dealt = pipeline.deal(job, found).map_err(|error| {
        // Someone who is told to add pictures should also hear which of their few cannot be used.
        match too_few.map(|few| pipeline.render_all(job.card_style(3), &few)) {
            Some(Err(broken)) => broken.and(error),
            _ => error,
        }
    })?;
    let inputs = files_read(job, &dealt.symbols);
    let deck = pipeline.prepare(job, dealt)?;
    let output = job.destinations.output();
    let (mut summary, outputs) = if job.calibrate {
        calibration(pipeline, &deck, output)?
    } else {
        print_cards(pipeline, &deck, &deck.wanted()?, Setting::Output, output)?
    };
    summary.files = file_names(&outputs);
    Ok(Made { summary, outputs, inputs })
}

/// The `wanted` cards as `output`, with whatever else the job asks for.
pub(super) fn print_cards(
    pipeline: &Pipeline,
    deck: &PreparedDeck,
    wanted: &[usize],
    option: Setting,
    output: &Path,
) -> Result<(Summary, Vec<Output>)> {
    let Destinations { box_file, cut_file, save_list, .. } = &deck.job.destinations;
    // These two come before packing, which is slow, since either may refuse the job.
    let layout = deck.sheet_layout()?;
    let boxes =
        |path: &Path| Output::pages(Setting::Box, path, pipeline.boxes(deck)?, Naming::Plain);
    let boxes = box_file.as_deref().map(boxes).transpose()?;

    let packed = deck.pack(wanted, pipeline.progress)?;
    let document = pipeline.document(deck, &packed, output)?;
    let mut outputs = vec![Output::pages(option, output, document, Naming::Numbered)?];
    outputs.extend(boxes);
    if let Some(path) = cut_file {
        let cuts = sheet::cut_lines(&layout, packed.len() * deck.job.sets.len());
        outputs.push(Output::bytes(
            Setting::CutFile,
            path,
            export::cut_file(layout.page, &cuts).into(),
        ));
    }
    if let Some(path) = save_list {
        outputs.push(Output::bytes(Setting::SaveList, path, table::to_csv(&deck.dealt.list())));
    }
    Ok((Summary::new(deck, &packed)?, outputs))
}

/// The page has the orientation of the deck's sheets, since a printer's drift depends on that.
fn calibration(
    pipeline: &Pipeline,
    deck: &PreparedDeck,
    output: &Path,
) -> Result<(Summary, Vec<Output>)> {
    let setup = &deck.job.setup;
    let pages = sheet::calibration(pipeline.fonts(), setup, deck.sheet_layout()?.page)?;
    let document = Document { duplex: Some(setup.duplex), ..document_of(&deck.job, pages, None) };
    let mut summary = Summary::new(deck, &[])?;
    summary.notes = vec![format!(
        "Print on both sides of a thin sheet, turning on the {} edge. The page says how to read \
         it.",
        setup.duplex.edge()
    )];
    summary.warnings.clear();
    Ok((summary, vec![Output::pages(Setting::Output, output, document, Naming::Numbered)?]))
}
