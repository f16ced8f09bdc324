//! Prints the cards that a box lacks, and draws its deck as a map.

use std::path::{Path, PathBuf};
use std::slice;

use super::Made;
use super::deck::print_cards;
use crate::check::{CompletedDeck, Report};
use crate::design::{self, PlaneGrid};
use crate::document::Document;
use crate::error::{Result, Setting, Warning, message, refusal};
use crate::export::{Naming, Output};
use crate::language::text;
use crate::pipeline::{DeckRun, DeckSymbols, Pipeline, PreparedDeck, credit, document_of};
use crate::settings::Job;
use crate::sheet::{Handout, Map, Orientation};

/// What to draw of a list that has been checked.
pub struct MissingOptions {
    /// Where the list was read from.
    pub list: PathBuf,
    pub print: Option<PathBuf>,
    pub map: Option<PathBuf>,
}

/// What to tell of the files that a check has drawn.
#[derive(Default)]
pub struct DrawingRemarks {
    pub notes: Vec<String>,
    pub warnings: Vec<Warning>,
}

/// Finds the art for each name of a whole deck.
pub fn deal(pipeline: &Pipeline, job: &Job, whole: &CompletedDeck) -> Result<DeckSymbols> {
    DeckSymbols::from_names(job, whole.deck.clone(), &whole.names, pipeline.find_symbols(job)?)
}

/// The indices of the cards that were not in the list.
pub fn missing_cards(whole: &CompletedDeck) -> Vec<usize> {
    (whole.listed..whole.deck.cards.len()).collect()
}

pub fn print(
    pipeline: &Pipeline,
    job: &Job,
    report: &Report,
    options: &MissingOptions,
) -> Result<Made<DrawingRemarks>> {
    let Some(whole) = &report.whole else {
        return Ok(Made {
            summary: DrawingRemarks { notes: Vec::new(), warnings: vec![nothing_drawn(report)] },
            outputs: Vec::new(),
            inputs: Vec::new(),
        });
    };
    let grid = options.map.as_ref().map(|_| plane(whole, &options.list)).transpose()?;
    let dealt = deal(pipeline, job, whole)?;
    let job =
        &Job { inputs: [&job.inputs[..], slice::from_ref(&options.list)].concat(), ..job.clone() };
    let missing = missing_cards(whole);
    let mut run = DeckRun::new(pipeline, job, dealt)?;
    run.wanted = Some(missing.clone());
    let deck = run.prepare(pipeline)?.deck.clone();

    let (mut notes, mut warnings) = (Vec::new(), Vec::new());
    let mut outputs = Vec::new();
    match &options.print {
        Some(path) if missing.is_empty() => {
            warnings.push(Warning::new(message!("nothing-missing-to-print", path)));
        }
        Some(path) => {
            let (summary, cards) = print_cards(pipeline, run, Setting::Print, path)?;
            outputs.extend(cards);
            notes = summary.notes;
            warnings.extend(summary.warnings.into_iter().chain(uncertainty_warnings(report)));
        }
        None => {}
    }
    if let Some((path, grid)) = options.map.as_ref().zip(grid) {
        let document = map(pipeline, &deck, &grid, whole.listed)?;
        outputs.push(Output::pages(Setting::Map, path, document, Naming::Plain)?);
    }
    let summary = DrawingRemarks { notes, warnings };
    Ok(Made { summary, outputs, inputs: pipeline.inputs(job, &deck.dealt.symbols) })
}

fn nothing_drawn(report: &Report) -> Warning {
    Warning::new(match report.valid || report.rests_on_repairs {
        true => message!("nothing-drawn-no-whole-deck"),
        false => message!("nothing-drawn-until-fixed"),
    })
}

fn uncertainty_warnings(report: &Report) -> impl Iterator<Item = Warning> {
    let others = (report.unique != Some(true)).then(|| message!("drawn-cards-may-differ"));
    let repairs = report.rests_on_repairs.then(|| message!("drawn-cards-rest-on-repairs"));
    others.into_iter().chain(repairs).map(Warning::new)
}

fn plane(whole: &CompletedDeck, list: &Path) -> Result<PlaneGrid> {
    design::grid(&whole.deck).ok_or_else(|| refusal!(Conflict, "map-needs-plane", list))
}

/// The cards from `listed` on are marked as missing.
fn map(
    pipeline: &Pipeline,
    deck: &PreparedDeck,
    grid: &PlaneGrid,
    listed: usize,
) -> Result<Document> {
    let PreparedDeck { job, dealt, symbols, .. } = deck;
    let all: Vec<usize> = (0..dealt.deck.cards.len()).collect();
    let packed = deck.pack(&all, pipeline.progress)?;
    let cards: Vec<_> = packed.into_iter().map(|card| card.drawing).collect();
    let pictures: Vec<_> =
        symbols.iter().filter_map(|symbol| Some(symbol.faces.first()?.picture.clone())).collect();
    let outline = job.front.outline;
    let language = job.language();
    let missing = &text!(language, "map-missing");
    let map = Map {
        deck: &dealt.deck,
        grid,
        outline,
        cards: &cards,
        pictures: &pictures,
        listed,
        missing,
    };
    let title =
        job.title.clone().unwrap_or_else(|| text!(language, "map-title", count = all.len()));
    let orientation = job.setup.orientation.unwrap_or(Orientation::Portrait);
    let handout = Handout::new(
        pipeline.fonts(),
        &job.setup,
        orientation,
        &title,
        &text!(language, "map-text"),
        credit(job, symbols),
    )?;
    Ok(document_of(job, vec![map.page(&handout)?], credit(job, symbols)))
}
