//! The main job: a deck, with its box, its cut file and its list.

mod one_back;
mod summary;

use std::path::Path;

pub use one_back::paged;
pub use summary::Summary;

use super::Made;
use crate::design::MIN_SYMBOLS;
use crate::document::Document;
use crate::error::{Argument, Result, Setting, Warning, message};
use crate::export::{self, Format, Naming, Output, check_outputs, file_names};
use crate::input::table;
use crate::pipeline::{DeckRun, PackedDeck, Pipeline, PreparedDeck, document_of};
use crate::settings::{DEFAULT_TITLE, Job};
use crate::sheet;

pub fn make(pipeline: &Pipeline, job: &Job) -> Result<Made<Summary>> {
    let found = pipeline.find_symbols(job)?;
    job.refuse_faults(&[&job.warnings[..], &found.warnings].concat())?;
    let too_few = (found.symbols.len() < MIN_SYMBOLS).then(|| found.symbols.clone());
    let dealt = pipeline.deal(job, found).map_err(|error| {
        // Someone who is told to add pictures should also hear which of their few cannot be used.
        match too_few.map(|few| pipeline.render_all(job.card_style(3), &few)) {
            Some(Err(broken)) => broken.and(error),
            _ => error,
        }
    })?;
    let mut run = DeckRun::new(pipeline, job, dealt)?;
    let deck = run.prepare(pipeline)?.deck.clone();
    let output = job.destinations.output();
    let (mut summary, outputs) = if job.calibrate {
        calibration(pipeline, run.prepare(pipeline)?, output)?
    } else {
        print_cards(pipeline, run, Setting::Output, output)?
    };
    summary.files = file_names(&outputs);
    Ok(Made { summary, outputs, inputs: pipeline.inputs(job, &deck.dealt.symbols) })
}

/// The cards of `run` as `output`, with whatever else the job asks for.
pub(super) fn print_cards(
    pipeline: &Pipeline,
    mut run: DeckRun,
    option: Setting,
    output: &Path,
) -> Result<(Summary, Vec<Output>)> {
    let is_pdf = Format::of(option, output)? == Format::Pdf;
    // Packing is slow, so a trial comes first. A PDF has one name however many cards are in it.
    let count = if is_pdf { 1 } else { usize::MAX };
    let (blank, trial) = pipeline.trial(run.prepare(pipeline)?, count, output)?;
    let PreparedDeck { job, dealt, .. } = &*blank.deck;
    let trial = outputs(pipeline, &blank, trial, option, output)?;
    check_outputs(pipeline.world, &trial, &pipeline.inputs(job, &dealt.symbols))?;
    drop(trial);

    let packed = run.finish(pipeline)?;
    let mut summary = Summary::new(pipeline, &packed)?;
    if is_pdf && job.is_for_cutter() {
        summary.warnings.push(Warning::new(message!("cutter-needs-png", output, option)));
    }
    if is_pdf && job.one_back {
        let message = message!("one-back-ignored-in-pdf", output);
        summary.warnings.push(Warning::new(message));
    } else if !is_pdf && !job.one_back && job.has_backs && !job.is_two_sided() {
        summary.notes.push(message!("every-second-file-is-a-back").sentence());
    }
    let document = pipeline.document(&packed, output)?;
    Ok((summary, outputs(pipeline, &packed, document, option, output)?))
}

/// The `document` of the `packed` cards as `output`, and the files that go with it.
fn outputs(
    pipeline: &Pipeline,
    packed: &PackedDeck,
    document: Document,
    option: Setting,
    output: &Path,
) -> Result<Vec<Output>> {
    let deck = &packed.deck;
    let destinations = &deck.job.destinations;
    let (document, naming) = match Format::of(option, output)? {
        Format::Pdf => (document, Naming::Plain),
        _ => paged(pipeline, packed, document)?,
    };
    let mut outputs = vec![Output::pages(option, output, document, naming)?];
    if let Some(path) = destinations.get(Setting::Box) {
        outputs.push(Output::pages(Setting::Box, path, pipeline.boxes(deck)?, Naming::Plain)?);
    }
    if let Some(path) = destinations.get(Setting::CutFile) {
        outputs.push(Output::bytes(Setting::CutFile, path, cut_file(pipeline, packed, path)?));
    }
    if let Some(path) = destinations.get(Setting::SaveList) {
        outputs.push(Output::bytes(Setting::SaveList, path, table::to_csv(&deck.dealt.list())));
    }
    Ok(outputs)
}

/// The cut lines of a sheet, for a print of the `packed` cards, in the format that `path` asks for.
pub fn cut_file(pipeline: &Pipeline, packed: &PackedDeck, path: &Path) -> Result<Vec<u8>> {
    let layout = packed.deck.sheet_layout()?;
    let count = packed.printed_count(pipeline.extra_card_count(&packed.deck)?);
    let cuts = sheet::cut_lines(&layout, count);
    Ok(export::cut_file(path, layout.page, &cuts).into())
}

/// The page has the orientation of the deck's sheets, since a printer's drift depends on that.
pub fn calibration_pages(pipeline: &Pipeline, job: &Job) -> Result<Document> {
    let page = sheet::SheetLayout::new(job.front.outline, &job.setup)?.page;
    let pages = sheet::calibration(pipeline.fonts(), job.language(), &job.setup, page)?;
    let (title, duplex) = (DEFAULT_TITLE.to_owned(), Some(job.setup.duplex));
    Ok(Document { title, duplex, ..document_of(job, pages, None) })
}

fn calibration(
    pipeline: &Pipeline,
    unpacked: &PackedDeck,
    output: &Path,
) -> Result<(Summary, Vec<Output>)> {
    let setup = &unpacked.deck.job.setup;
    let document = calibration_pages(pipeline, &unpacked.deck.job)?;
    let mut summary = Summary::new(pipeline, unpacked)?;
    let edge = Argument::Variant(setup.duplex.edge());
    summary.notes = vec![message!("print-calibration-page", edge).sentence()];
    let others = unpacked.deck.job.destinations.all().filter(|it| it.0 != Setting::Output);
    let unwritten = |(option, path)| Warning::new(message!("calibrate-writes-no", option, path));
    summary.warnings = others.map(unwritten).collect();
    Ok((summary, vec![Output::pages(Setting::Output, output, document, Naming::Numbered)?]))
}
