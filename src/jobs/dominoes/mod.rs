//! The job of printing dominoes: a set with pips or symbols, or loop cards, and their answer sheet.

mod choose;

use kurbo::Size;

use super::Made;
use super::tile_summary::TileSummary;
use crate::art::{self, Fonts, Symbol};
use crate::design::dominoes::{self, Half};
use crate::error::{Error, Message, ProblemKind, Result, Setting, Warning, message};
use crate::export::{Naming, Output};
use crate::page::Page;
use crate::phrase::{counted, mm};
use crate::pipeline::{Pipeline, credit, files_read, printing_notes, sheets_of};
use crate::settings::Job;
use crate::sheet::{self, Caption, Card, Front, Handout, Orientation, Outline, SheetLayout, Tiles};
use crate::symbols::SymbolSet;

const MAX_DOUBLE: usize = 18;
/// A double-six set of these fits one sheet of A4 or Letter, with its footer.
const PIP_TILE: Size = Size::new(54.0, 27.0);
const ART_TILE: Size = Size::new(64.0, 32.0);
const MIN_TILE: Size = Size::new(20.0, 10.0);
const MAX_TILE_LENGTH: f64 = 1000.0;

/// Which tiles to make.
#[derive(Clone, Copy)]
pub enum DominoKind {
    /// Every pair of numbers up to this one.
    Double(usize),
    /// One for each row of a table.
    Loop,
}

impl DominoKind {
    pub fn double(number: usize) -> Result<Self> {
        if !(1..=MAX_DOUBLE).contains(&number) {
            return Err(Error::new(
                ProblemKind::OutOfRange,
                message!("{double} {number} is out of range", double = Setting::Double, number),
                message!("give it from 1 to {limit}", limit = MAX_DOUBLE),
            ));
        }
        Ok(Self::Double(number))
    }
}

/// What `Settings` does not say of a job of dominoes.
pub struct DominoOptions {
    pub kind: DominoKind,
    /// Whether the tiles show symbols, and not numbers.
    pub has_art: bool,
    pub numerals: bool,
    pub tile: Option<Size>,
    pub train: bool,
}

pub fn print(pipeline: &Pipeline, job: &Job, options: &DominoOptions) -> Result<Made<TileSummary>> {
    let DominoOptions { kind, has_art, .. } = *options;
    let size = tile_size(options.tile, has_art)?;
    let sheet = SheetLayout::new(Outline::Rectangle(size), &job.setup)?;

    let found = if has_art { pipeline.find_symbols(job)? } else { SymbolSet::default() };
    let inputs = files_read(job, &found.symbols);
    let chosen = if has_art { choose::symbols(job, kind, found)? } else { found };
    let frame = Tiles::frame(size);
    let style = job.art_style(frame.max_side()).for_symbols(&chosen.symbols);
    let symbols = pipeline.render_all(style, &chosen.symbols)?;
    let fonts = pipeline.fonts();
    let tiles = match kind {
        DominoKind::Double(double) if options.numerals => Tiles::of_numerals(fonts, size, double)?,
        DominoKind::Double(double) if !has_art => Tiles::of_pips(size, double),
        _ => Tiles::of_symbols(size, &symbols),
    };
    let set = DominoSet::new(kind, &symbols, job.seed);

    let credit = credit(job, &symbols);
    let cards = cards(pipeline, job, &tiles, &set.on_sheet, sheet.outline)?;
    let text = format!("Roundel · {} · seed {}", set.name, job.seed);
    let mut pages = sheet::impose(fonts, &cards, &sheet, &job.setup, &Caption { text, credit })?;
    if options.train {
        pages.push(set.answer(fonts, job, &tiles, credit)?);
    }
    let document = sheets_of(job, pages, credit);
    let output =
        Output::pages(Setting::Output, job.destinations.output(), document, Naming::Numbered)?;

    let count = set.on_sheet.len();
    let sets = job.sets.len();
    let sheets = cards.len().div_ceil(sheet.centres.len());
    let several = if sets > 1 { format!("{sets} sets of ") } else { String::new() };
    let (width, height) = (mm(size.width), mm(size.height));
    let what = format!("{}: {several}{count} tiles of {width} × {height}", set.name);
    let mut notes = [vec![Message::text(what)], chosen.notes].concat();
    notes.extend(printing_notes(job, &sheet, cards.len(), credit).iter().map(Message::text));
    let answer = if options.train { ", and the answer" } else { "" };
    let summary = TileSummary {
        tiles: count,
        sets,
        sheets,
        files: output.files.clone(),
        notes,
        warnings: [chosen.warnings, warnings(&symbols, frame, job.style.grey)].concat(),
        contents: format!("{} of tiles{answer}", counted(sheets, "sheet")),
    };
    let inputs = [inputs, pipeline.inputs(job, &[])].concat();
    Ok(Made { summary, outputs: vec![output], inputs })
}

fn tile_size(asked: Option<Size>, has_art: bool) -> Result<Size> {
    let asked = asked.unwrap_or(if has_art { ART_TILE } else { PIP_TILE });
    let size = Size::new(asked.max_side(), asked.min_side());
    if size.width < MIN_TILE.width || size.height < MIN_TILE.height || size.width > MAX_TILE_LENGTH
    {
        return Err(Error::new(
            ProblemKind::OutOfRange,
            message!(
                "{tile} {width} × {height} is out of range",
                tile = Setting::Tile,
                width = mm(asked.width),
                height = mm(asked.height)
            ),
            message!("give it from 20x10mm up to a length of {limit}", limit = mm(MAX_TILE_LENGTH)),
        ));
    }
    Ok(size)
}

/// The tiles of one set, as they are played and as they are printed.
struct DominoSet {
    name: String,
    trains: Vec<Vec<[Half; 2]>>,
    is_ring: bool,
    on_sheet: Vec<[Half; 2]>,
}

impl DominoSet {
    fn new(kind: DominoKind, symbols: &[Symbol], seed: u64) -> Self {
        let DominoKind::Double(double) = kind else {
            let ring = dominoes::loop_ring(symbols.len());
            let on_sheet = dominoes::scrambled(&ring, seed);
            return Self { name: "Loop cards".into(), trains: vec![ring], is_ring: true, on_sheet };
        };
        let faces = |number| symbols.get(number).map_or(1, |symbol: &Symbol| symbol.faces.len());
        let numbers = dominoes::trains(double, seed);
        let trains = dominoes::with_faces(&numbers, &(0..=double).map(faces).collect::<Vec<_>>());
        let mut on_sheet = trains.concat();
        on_sheet.iter_mut().for_each(|tile| tile.sort_unstable());
        on_sheet.sort_unstable_by_key(|tile| tile.map(|half| half.symbol));
        let is_ring = numbers.iter().all(|train| dominoes::is_closed(train));
        Self { name: format!("Double-{double} dominoes"), trains, is_ring, on_sheet }
    }

    fn answer(
        &self,
        fonts: &Fonts,
        job: &Job,
        tiles: &Tiles,
        credit: Option<&str>,
    ) -> Result<Page> {
        let count = self.on_sheet.len();
        let subtitle = match self.trains.len() {
            _ if self.is_ring => {
                format!("All {count} tiles in one closed ring. Halves that touch match.")
            }
            1 => format!("All {count} tiles in one train. Halves that touch match."),
            trains => format!(
                "All {count} tiles in {trains} trains, the fewest that can hold them. Halves that \
                 touch match."
            ),
        };
        let title = job.title.as_ref().unwrap_or(&self.name);
        let handout =
            Handout::new(fonts, &job.setup, Orientation::Portrait, title, &subtitle, credit)?;
        Ok(sheet::train(tiles, &self.trains, self.is_ring, &handout))
    }
}

/// The tiles of every set in turn, with their marks and backs.
fn cards(
    pipeline: &Pipeline,
    job: &Job,
    tiles: &Tiles,
    halves: &[[Half; 2]],
    outline: Outline,
) -> Result<Vec<Card>> {
    let background = Front { outline, ..job.front }.background_layer();
    let side = |&tile: &[Half; 2]| sheet::Side {
        background: background.clone(),
        foreground: tiles.foreground(tile),
    };
    let fronts: Vec<_> = halves.iter().map(side).collect();
    pipeline.in_sets(job, &fronts, &[], outline, |set| {
        set.map(|set| set.mark(pipeline.fonts(), tiles.mark_radius())).transpose()
    })
}

fn warnings(symbols: &[Symbol], frame: Size, grey: bool) -> Vec<Warning> {
    let mut printed = Vec::new();
    for symbol in symbols {
        let scales = symbol.faces.iter().map(|face| face.picture.scale_in(frame));
        printed.extend(scales.enumerate().map(|(face, scale)| (symbol, face, scale, scale)));
    }
    let own = symbols.iter().flat_map(|symbol| symbol.warnings.clone());
    own.chain(art::look_alikes(symbols, grey, 180.0)).chain(art::print_warnings(&printed)).collect()
}
