//! The job of printing dominoes: a set with pips or symbols, or loop cards, and their answer sheet.

mod cast;

use kurbo::Size;

use crate::art::{self, Symbol};
use crate::design::dominoes::{self, Half};
use crate::error::{Error, ProblemKind, Result, Setting, Warning, message};
use crate::make::printing_notes;
use crate::page::Page;
use crate::phrase::{counted, mm};
use crate::plan::{self, Plan};
use crate::printout::Printout;
use crate::progress::Progress;
use crate::settings::{Settings, on};
use crate::sheet::{self, Caption, Card, Front, Handout, Orientation, Outline, SheetLayout, Tiles};
use crate::symbols::SymbolSet;

pub const LARGEST_DOUBLE: usize = 18;
/// A double-six set of these fits one sheet of A4 or Letter, with its footer.
const PIP_TILE: Size = Size::new(54.0, 27.0);
const ART_TILE: Size = Size::new(64.0, 32.0);
const SMALLEST_TILE: Size = Size::new(20.0, 10.0);
const LONGEST_TILE: f64 = 1000.0;

/// Which tiles to make.
#[derive(Clone, Copy)]
pub enum DominoKind {
    /// Every pair of numbers up to this one.
    Double(usize),
    /// One for each row of a table.
    Loop,
}

/// What `Settings` does not say of a job of dominoes.
pub struct DominoOptions {
    pub kind: DominoKind,
    pub numerals: bool,
    pub tile: Option<Size>,
    pub train: bool,
}

pub fn print(
    settings: &Settings,
    wish: &DominoOptions,
    progress: &dyn Progress,
) -> Result<Printout> {
    let mut plan = Plan::new(settings)?;
    // A project's own output and labels are for its round cards.
    (plan.settings.output, plan.settings.grid) = (settings.output.clone(), None);
    let output = plan.output(Setting::Output, "dominoes.pdf")?;
    let has_art = settings.source.is_some() || settings.theme.is_some() || on(settings.fill);
    let size = tile_size(wish.tile, has_art)?;
    let setup = plan.setup();
    let sheet = SheetLayout::new(Outline::Rectangle(size), &setup)?;

    let found = if has_art { plan.listing()? } else { SymbolSet::default() };
    let inputs = plan.inputs(&found.symbols);
    let listing = if has_art { cast::cast(&plan, wish.kind, found)? } else { found };
    let frame = Tiles::frame(size);
    let symbols = Plan::draw(&listing.symbols, plan.style(frame.max_side()), progress)?;
    let tiles = match wish.kind {
        DominoKind::Double(double) if wish.numerals => {
            Tiles::of_numerals(&crate::plan::FONTS, size, double)?
        }
        DominoKind::Double(double) if !has_art => Tiles::of_pips(size, double),
        _ => Tiles::of_symbols(size, &symbols),
    };
    let laid = Laid::new(wish.kind, &symbols, plan.seed());

    let credit = plan::credit(&symbols);
    let cards = cards(&plan, &tiles, &laid.on_sheet, sheet.outline)?;
    let text = format!("Roundel · {} · seed {}", laid.name, plan.seed());
    let mut pages =
        sheet::impose(&crate::plan::FONTS, &cards, &sheet, &setup, &Caption { text, credit })?;
    if wish.train {
        pages.push(laid.answer(&plan, &tiles, credit)?);
    }

    let (count, sets) = (laid.on_sheet.len(), plan.sets()?.len());
    let sheets = cards.len().div_ceil(sheet.centres.len());
    let several = if sets > 1 { format!("{sets} sets of ") } else { String::new() };
    let made = format!(
        "{}: {several}{count} tiles of {} × {}",
        laid.name,
        mm(size.width),
        mm(size.height)
    );
    let answer = if wish.train { ", and the answer" } else { "" };
    let printout = Printout {
        tiles: count,
        sets,
        sheets,
        files: Vec::new(),
        notes: [
            vec![made],
            listing.notes.iter().map(ToString::to_string).collect(),
            printing_notes(&sheet, &setup, plan.has_backs()),
        ]
        .concat(),
        warnings: [listing.warnings, warnings(&symbols, frame, plan.is_grey())].concat(),
        contents: format!("{} of tiles{answer}", counted(sheets, "sheet")),
    };
    printout.write(&plan.sheets(pages, credit), output, &inputs, progress)
}

fn tile_size(asked: Option<Size>, has_art: bool) -> Result<Size> {
    let asked = asked.unwrap_or(if has_art { ART_TILE } else { PIP_TILE });
    let size = Size::new(asked.max_side(), asked.min_side());
    if size.width < SMALLEST_TILE.width
        || size.height < SMALLEST_TILE.height
        || size.width > LONGEST_TILE
    {
        return Err(Error::new(
            ProblemKind::OutOfRange,
            message!(
                "{tile} {width} × {height} is out of range",
                tile = Setting::Tile,
                width = mm(asked.width),
                height = mm(asked.height)
            ),
            message!("give it from 20x10mm up to a length of {limit}", limit = mm(LONGEST_TILE)),
        ));
    }
    Ok(size)
}

/// The tiles of one set, as they are played and as they are printed.
struct Laid {
    name: String,
    trains: Vec<Vec<[Half; 2]>>,
    is_ring: bool,
    on_sheet: Vec<[Half; 2]>,
}

impl Laid {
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

    fn answer(&self, plan: &Plan, tiles: &Tiles, credit: Option<&str>) -> Result<Page> {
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
        let title = plan.settings.title.as_ref().unwrap_or(&self.name);
        let handout = Handout::new(
            &crate::plan::FONTS,
            &plan.setup(),
            Orientation::Portrait,
            title,
            &subtitle,
            credit,
        )?;
        Ok(sheet::train(tiles, &self.trains, self.is_ring, &handout))
    }
}

/// The tiles of every set in turn, with their marks and backs.
fn cards(plan: &Plan, tiles: &Tiles, halves: &[[Half; 2]], outline: Outline) -> Result<Vec<Card>> {
    let ground = Front { outline, ..plan.front() }.ground();
    let side =
        |&tile: &[Half; 2]| sheet::Side { ground: ground.clone(), figure: tiles.figure(tile) };
    let fronts: Vec<_> = halves.iter().map(side).collect();
    plan.in_sets(&fronts, outline, |set| {
        set.map(|set| set.mark(&crate::plan::FONTS, tiles.mark_radius())).transpose()
    })
}

fn warnings(symbols: &[Symbol], frame: Size, grey: bool) -> Vec<Warning> {
    let mut printed = Vec::new();
    for symbol in symbols {
        let scales = symbol.faces.iter().map(|face| face.picture.scale_in(frame));
        printed.extend(scales.enumerate().map(|(face, scale)| (symbol, face, scale, scale)));
    }
    let own = symbols.iter().flat_map(|symbol| symbol.warnings.clone());
    own.chain(art::look_alikes(symbols, grey)).chain(art::print_warnings(&printed)).collect()
}
