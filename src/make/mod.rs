//! The main job: from settings to the files of a deck.

mod cast;
mod game;
mod pages;
mod replacements;
mod summary;

use std::path::Path;

pub(crate) use cast::DeckSymbols;
pub(crate) use game::{PackedCard, PreparedDeck};
pub(crate) use replacements::replacements;
pub use summary::Summary;
pub(crate) use summary::printing_notes;

use crate::design::MIN_SYMBOLS;
use crate::error::{Error, Result, Setting};
use crate::export::{self, Document, Naming, Transaction};
use crate::input::table;
use crate::plan::Plan;
use crate::progress::{NoProgress, Progress};
use crate::settings::{Settings, on};
use crate::sheet;

/// Makes a deck and writes its files, as `roundel make` does.
///
/// The files are written all or not at all, and the same settings and art give the same bytes.
///
/// # Errors
///
/// If the settings or the art cannot make a deck, or a file cannot be written. The error names
/// each cause and what would work.
pub fn make(settings: &Settings) -> Result<Summary> {
    make_watched(settings, &NoProgress)
}

pub(crate) fn make_watched(settings: &Settings, progress: &dyn Progress) -> Result<Summary> {
    let plan = Plan::new(settings)?;
    let calibrate = on(plan.settings.calibrate);
    let output = plan
        .output(Setting::Output, if calibrate { "calibration.pdf" } else { "deck.pdf" })?
        .to_owned();
    let cast = DeckSymbols::new(&plan).map_err(|error| with_broken_art(error, &plan, progress))?;
    let batch = Transaction::new(&plan.inputs(&cast.entries));
    let game = PreparedDeck::draw(plan, cast, progress)?;
    let summary = if calibrate {
        stage_calibration(&game, &output, &batch, progress)?
    } else {
        stage_deck(&game, &game.wanted()?, (Setting::Output, &output), &batch, progress)?
    };
    finish(summary, batch)
}

/// Someone who is told to add pictures should also hear which of their few cannot be used.
fn with_broken_art(error: Error, plan: &Plan, progress: &dyn Progress) -> Error {
    let few = plan.listing().ok().filter(|listing| listing.symbols.len() < MIN_SYMBOLS);
    match few.map(|listing| Plan::draw(&listing.symbols, plan.card_style(3), progress)) {
        Some(Err(broken)) => broken.and(error),
        _ => error,
    }
}

fn finish(mut summary: Summary, batch: Transaction) -> Result<Summary> {
    let (files, warnings) = batch.commit()?;
    summary.files = files;
    summary.warnings.extend(warnings);
    Ok(summary)
}

/// Adds the `wanted` cards to `batch`, with whatever else the plan asks for.
fn stage_deck(
    game: &PreparedDeck,
    wanted: &[usize],
    (option, output): (Setting, &Path),
    batch: &Transaction,
    progress: &dyn Progress,
) -> Result<Summary> {
    let settings = &game.plan.settings;
    let arrangement = game.arrangement()?;
    let boxes = settings
        .box_file
        .as_ref()
        .map(|path| game.boxes().map(|boxes| (path, boxes)))
        .transpose()?;
    let packed = game.pack(wanted, progress)?;
    game.document(&packed, output, progress)?.stage(
        option,
        output,
        Naming::Numbered,
        batch,
        progress,
    )?;
    if let Some((path, boxes)) = boxes {
        boxes.stage(Setting::Box, path, Naming::Plain, batch, progress)?;
    }
    if let Some(path) = &settings.cut_file {
        let cuts = sheet::cut_lines(&arrangement, packed.len() * game.plan.sets()?.len());
        batch.add(Setting::CutFile, path, export::cut_file(arrangement.page, &cuts).as_bytes())?;
    }
    if let Some(path) = &settings.save_list {
        batch.add(Setting::SaveList, path, &table::to_csv(&game.cast.list()))?;
    }
    game.summary(&packed)
}

/// The page lies as the deck's sheets would, since a printer's drift depends on that.
fn stage_calibration(
    game: &PreparedDeck,
    output: &Path,
    batch: &Transaction,
    progress: &dyn Progress,
) -> Result<Summary> {
    let setup = game.plan.setup();
    let pages = sheet::calibration(&crate::plan::FONTS, &setup, game.arrangement()?.page)?;
    let document = Document { duplex: Some(setup.duplex), ..game.plan.document(pages, None) };
    document.stage(Setting::Output, output, Naming::Numbered, batch, progress)?;
    let mut summary = game.summary(&[])?;
    summary.notes = vec![format!(
        "Print on both sides of a thin sheet, turning on the {} edge. The page says how to read \
         it.",
        setup.duplex.edge()
    )];
    summary.warnings.clear();
    Ok(summary)
}
