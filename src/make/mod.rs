//! The main job: from settings to the files of a deck.

mod cast;
mod game;
mod pages;
mod replacements;
mod summary;

use std::path::Path;

pub(crate) use cast::Cast;
pub(crate) use game::{Game, Packed};
pub(crate) use replacements::replacements;
pub use summary::Summary;
pub(crate) use summary::printing_notes;

use crate::design::FEWEST_SYMBOLS;
use crate::error::{Error, Result};
use crate::input::table;
use crate::output::{self, Batch, Document, Naming};
use crate::plan::Plan;
use crate::settings::{Settings, on};
use crate::sheet;
use crate::watch::{Unwatched, Watch};

/// Makes a deck and writes its files, as `roundel make` does.
///
/// The files are written all or not at all, and the same settings and art give the same bytes.
///
/// # Errors
///
/// If the settings or the art cannot make a deck, or a file cannot be written. The error names
/// each cause and what would work.
pub fn make(settings: &Settings) -> Result<Summary> {
    make_watched(settings, &Unwatched)
}

pub(crate) fn make_watched(settings: &Settings, watch: &dyn Watch) -> Result<Summary> {
    let plan = Plan::new(settings)?;
    let calibrate = on(plan.settings.calibrate);
    let output =
        plan.output("--output", if calibrate { "calibration.pdf" } else { "deck.pdf" })?.to_owned();
    let cast = Cast::new(&plan).map_err(|error| with_broken_art(error, &plan, watch))?;
    let batch = Batch::new(&plan.inputs(&cast.entries));
    let game = Game::draw(plan, cast, watch)?;
    let summary = if calibrate {
        stage_calibration(&game, &output, &batch, watch)?
    } else {
        stage_deck(&game, &game.wanted()?, ("--output", &output), &batch, watch)?
    };
    finish(summary, batch)
}

/// Someone who is told to add pictures should also hear which of their few cannot be used.
fn with_broken_art(error: Error, plan: &Plan, watch: &dyn Watch) -> Error {
    let few = plan.listing().ok().filter(|listing| listing.entries.len() < FEWEST_SYMBOLS);
    match few.map(|listing| Plan::draw(&listing.entries, plan.card_style(3), watch)) {
        Some(Err(broken)) => broken.and(error),
        _ => error,
    }
}

fn finish(mut summary: Summary, batch: Batch) -> Result<Summary> {
    let (files, warnings) = batch.commit()?;
    summary.files = files;
    summary.warnings.extend(warnings);
    Ok(summary)
}

/// Adds the `wanted` cards to `batch`, with whatever else the plan asks for.
fn stage_deck(
    game: &Game,
    wanted: &[usize],
    (option, output): (&str, &Path),
    batch: &Batch,
    watch: &dyn Watch,
) -> Result<Summary> {
    let settings = &game.plan.settings;
    let arrangement = game.arrangement()?;
    let boxes = settings
        .box_file
        .as_ref()
        .map(|path| game.boxes().map(|boxes| (path, boxes)))
        .transpose()?;
    let packed = game.pack(wanted, watch)?;
    game.document(&packed, output, watch)?.stage(option, output, Naming::Numbered, batch, watch)?;
    if let Some((path, boxes)) = boxes {
        boxes.stage("--box", path, Naming::Plain, batch, watch)?;
    }
    if let Some(path) = &settings.cut_file {
        let cuts = sheet::cut_lines(&arrangement, packed.len() * game.plan.sets()?.len());
        batch.add("--cut-file", path, output::cut_file(arrangement.page, &cuts).as_bytes())?;
    }
    if let Some(path) = &settings.save_list {
        batch.add("--save-list", path, &table::to_csv(&game.cast.list()))?;
    }
    game.summary(&packed)
}

/// The page lies as the deck's sheets would, since a printer's drift depends on that.
fn stage_calibration(
    game: &Game,
    output: &Path,
    batch: &Batch,
    watch: &dyn Watch,
) -> Result<Summary> {
    let press = game.plan.press();
    let pages = sheet::calibration(&press, game.arrangement()?.page)?;
    let document = Document { duplex: Some(press.duplex), ..game.plan.document(pages, None) };
    document.stage("--output", output, Naming::Numbered, batch, watch)?;
    let mut summary = game.summary(&[])?;
    summary.notes = vec![format!(
        "Print on both sides of a thin sheet, turning on the {} edge. The page says how to read it.",
        press.duplex.edge()
    )];
    summary.warnings.clear();
    Ok(summary)
}
