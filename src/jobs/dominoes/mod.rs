//! The job of printing dominoes: a set with pips or symbols, or loop cards, and their answer sheet.

mod choose;

use kurbo::Size;

use super::Made;
use super::tile_summary::TileSummary;
use crate::art::{self, Fonts, Symbol};
use crate::design::dominoes::{self, Half};
use crate::document::{Document, Page};
use crate::error::{Result, Setting, Warning, message, mm, refusal};
use crate::export::{Naming, Output};
use crate::language::{Language, text};
use crate::pipeline::{
    Pipeline, credit, files_read, printing_notes, recorded_symbols, sheets_of, symbol_warnings,
};
use crate::settings::{Job, code};
use crate::sheet::{self, Caption, Card, Front, Handout, Orientation, Outline, SheetLayout, Tiles};
use crate::symbols::{self, SymbolSet, SymbolSource, TurnLimits};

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
            return Err(refusal!(OutOfRange, "double-out-of-range", number, limit = MAX_DOUBLE));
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
    job.refuse_faults(&found.warnings)?;
    let inputs = files_read(job, &found.symbols);
    let mut chosen = if has_art { choose::symbols(job, kind, found)? } else { found };
    symbols::underline_ambiguous(&mut chosen.symbols, TurnLimits::FREE);
    let frame = Tiles::frame(size);
    let style = job.art_style(frame.max_side()).for_symbols(&chosen.symbols);
    let symbols = pipeline.render_all(style, &chosen.symbols)?;
    let warnings = [job.warnings.clone(), chosen.warnings, warnings(job, &symbols, frame)].concat();
    job.refuse_faults(&warnings)?;
    let fonts = pipeline.fonts();
    let tiles = match kind {
        DominoKind::Double(double) if options.numerals => Tiles::of_numerals(fonts, size, double)?,
        DominoKind::Double(double) if !has_art => Tiles::of_pips(size, double),
        _ => Tiles::of_symbols(size, &symbols),
    }
    .on(job.front.background);
    let set = DominoSet::new(kind, &symbols, job.seed);

    let credit = credit(job, &symbols);
    let cards = cards(pipeline, job, &tiles, &set.on_sheet, sheet.outline)?;
    let language = job.language();
    let seed = text!(language, "footer-seed", seed = job.seed.to_string());
    let code = has_art.then(|| set.code(&chosen.symbols, &symbols));
    let deal = code.as_deref().map(|code| text!(language, "footer-deal", deal = code));
    let name = set.name(language);
    let parts: Vec<&str> = [&name, &seed].into_iter().chain(&deal).map(String::as_str).collect();
    let caption = Caption::new(language, &parts, credit);
    let mut pages = sheet::impose(fonts, &cards, &sheet, &job.setup, &caption)?;
    if job.rules {
        let has_faces = symbols.iter().any(|symbol| symbol.faces.len() > 1);
        pages.extend(set.rules(fonts, job, &tiles, has_faces, credit)?);
    }
    if options.train {
        // On both sides, the answer must not be on the back of the pupils' rules.
        let front = pages.last().filter(|_| job.is_two_sided() && pages.len() % 2 == 1);
        pages.extend(front.map(|page| Page::new(page.size, Vec::new())));
        pages.push(set.answer(fonts, job, &tiles, credit)?);
    }
    let document = Document { code, ..sheets_of(job, pages, credit) };
    let output =
        Output::pages(Setting::Output, job.destinations.output(), document, Naming::Numbered)?;

    let count = set.on_sheet.len();
    let sets = job.sets.len();
    let sheets = cards.len().div_ceil(sheet.centres.len());
    let (width, height) = (mm(size.width), mm(size.height));
    let name = Language::in_each(|language| set.name(language));
    let what = message!("dominoes-summary", name, sets, count, width, height);
    let notes =
        [vec![what], chosen.notes, printing_notes(job, &sheet, cards.len(), credit)].concat();
    let summary = TileSummary {
        tiles: count,
        sets,
        sheets,
        files: output.files.clone(),
        notes,
        warnings,
        contents: message!("dominoes-contents", sheets, rules = job.rules, train = options.train),
    };
    let inputs = [inputs, pipeline.inputs(job, &[])].concat();
    Ok(Made { summary, outputs: vec![output], inputs })
}

fn tile_size(asked: Option<Size>, has_art: bool) -> Result<Size> {
    let asked = asked.unwrap_or(if has_art { ART_TILE } else { PIP_TILE });
    let size = Size::new(asked.max_side(), asked.min_side());
    if size.width < MIN_TILE.width || size.height < MIN_TILE.height || size.width > MAX_TILE_LENGTH
    {
        return Err(refusal!(
            OutOfRange,
            "tile-out-of-range",
            width = mm(asked.width),
            height = mm(asked.height),
            limit = mm(MAX_TILE_LENGTH)
        ));
    }
    Ok(size)
}

/// The tiles of one set, as they are played and as they are printed.
struct DominoSet {
    kind: DominoKind,
    trains: Vec<Vec<[Half; 2]>>,
    is_ring: bool,
    on_sheet: Vec<[Half; 2]>,
}

impl DominoSet {
    fn new(kind: DominoKind, symbols: &[Symbol], seed: u64) -> Self {
        let DominoKind::Double(double) = kind else {
            let ring = dominoes::loop_ring(symbols.len());
            let on_sheet = dominoes::scrambled(&ring, seed);
            return Self { kind, trains: vec![ring], is_ring: true, on_sheet };
        };
        let faces = |number| symbols.get(number).map_or(1, |symbol: &Symbol| symbol.faces.len());
        let numbers = dominoes::trains(double, seed);
        let trains = dominoes::with_faces(&numbers, &(0..=double).map(faces).collect::<Vec<_>>());
        let mut on_sheet = trains.concat();
        on_sheet.iter_mut().for_each(|tile| tile.sort_unstable());
        on_sheet.sort_unstable_by_key(|tile| tile.map(|half| half.symbol));
        let is_ring = numbers.iter().all(|train| dominoes::is_closed(train));
        Self { kind, trains, is_ring, on_sheet }
    }

    /// The footer's code for tiles of these symbols.
    fn code(&self, sources: &[SymbolSource], rendered: &[Symbol]) -> String {
        let names: Vec<String> = sources.iter().map(|symbol| symbol.name.clone()).collect();
        let tile = |tile: &[Half; 2]| {
            tile.iter().filter_map(|half| names.get(half.symbol).cloned()).collect()
        };
        let deal = code::of_deal(self.on_sheet.iter().map(tile).collect());
        code::of_deck(&deal, &names, &recorded_symbols(sources, rendered))
    }

    fn name(&self, language: Language) -> String {
        match self.kind {
            DominoKind::Double(double) => text!(language, "dominoes-title", double = double),
            DominoKind::Loop => text!(language, "loop-title"),
        }
    }

    fn handout(
        &self,
        fonts: &Fonts,
        job: &Job,
        subtitle: &str,
        credit: Option<&str>,
    ) -> Result<Handout> {
        let title = job.title.clone().unwrap_or_else(|| self.name(job.language()));
        Handout::new(fonts, &job.setup, Orientation::Portrait, &title, subtitle, credit)
    }

    fn rules(
        &self,
        fonts: &Fonts,
        job: &Job,
        tiles: &Tiles,
        has_faces: bool,
        credit: Option<&str>,
    ) -> Result<Vec<Page>> {
        let (language, is_loop) = (job.language(), matches!(self.kind, DominoKind::Loop));
        let a_match = match has_faces {
            _ if is_loop => "loop-match",
            true => "dominoes-match-faces",
            false => "dominoes-match",
        };
        let (subtitle, games) = match &job.rules_text {
            Some(rules) => (String::new(), sheet::own_games(rules)),
            None => (
                text!(language, a_match),
                sheet::domino_games(language, self.on_sheet.len(), is_loop),
            ),
        };
        let longest = self.trains.iter().max_by_key(|train| train.len());
        let example = sheet::short_train(tiles, longest.map_or(&[], Vec::as_slice));
        sheet::rules(&games, example, &self.handout(fonts, job, &subtitle, credit)?)
    }

    fn answer(
        &self,
        fonts: &Fonts,
        job: &Job,
        tiles: &Tiles,
        credit: Option<&str>,
    ) -> Result<Page> {
        let language = job.language();
        let id = if self.is_ring { "train-ring" } else { "train-rows" };
        let trains = text!(language, id, count = self.on_sheet.len(), trains = self.trains.len());
        let subtitle = format!("{trains} {}", text!(language, "train-match"));
        let handout = self.handout(fonts, job, &subtitle, credit)?;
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

fn warnings(job: &Job, symbols: &[Symbol], frame: Size) -> Vec<Warning> {
    let mut printed = Vec::new();
    for symbol in symbols {
        let scales = symbol.faces.iter().map(|face| face.picture.scale_in(frame));
        printed.extend(scales.enumerate().map(|(face, scale)| (symbol, face, scale, scale)));
    }
    [symbol_warnings(job, symbols, 180.0), art::print_warnings(&printed)].concat()
}
