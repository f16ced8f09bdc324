//! Settings resolved into what each stage takes. The defaults are filled in here.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use clap::ValueEnum;
use kurbo::{Size, Vec2};

use super::layers::Layered;
use super::{
    CardNumbers, Colour, CutLine, Dimensions, Extras, Keyline, Length, Record, Settings,
    SymbolSettings, checks, on, rules_text, stock,
};
use crate::art::{ArtStyle, Ink, WordStyle};
use crate::design::Faces;
use crate::error::{Error, ProblemKind, Result, Setting, Warning, message};
use crate::geometry::Shape;
use crate::input::TextEncoding;
use crate::language::Language;
use crate::layout::{Constraints, Effort};
use crate::page::{Rgb, WHITE};
use crate::sheet::{Front, Outline, PrintSetup, Set, Stock};
use crate::symbols::{ListOptions, SymbolSet, Theme};
use crate::world::World;

const DEFAULT_TITLE: &str = "Roundel";
const PLAYING_CARD: Size = Size::new(63.0, 88.0);

/// What is to be made. It decides which of a project's settings count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum JobKind {
    Deck,
    /// The list of a source's symbols, and their contact sheet.
    Symbols,
    MissingCards,
    Dominoes,
    Board,
}

/// Settings that have been layered and checked, with every default filled in.
#[derive(Clone)]
pub struct Job {
    pub source: Source,
    /// What a project says of single symbols, by name.
    pub overrides: BTreeMap<String, SymbolSettings>,
    /// That of a list of symbols or of cards.
    pub encoding: TextEncoding,
    /// Whether each separate drawing on a page is a symbol.
    pub split: bool,
    pub fill: bool,
    pub keep: Vec<String>,

    pub design: Option<String>,
    pub per_card: Option<usize>,
    pub cards: Option<usize>,
    /// The cards to print in place of a new deal.
    pub fixed_deck: Option<FixedDeck>,
    /// Whether a reprint goes on with pictures that have changed.
    pub accept_changes: bool,
    /// Whether a PDF gets a record of its deck.
    pub has_record: bool,
    pub seed: u64,
    pub faces: Faces,
    pub only: Option<CardNumbers>,

    /// Its size is left at 0: see [`Job::art_style`].
    pub style: ArtStyle,
    pub front: Front,
    pub constraints: Constraints,
    pub setup: PrintSetup,
    pub has_backs: bool,
    pub back_picture: Option<PathBuf>,
    pub back_colour: Option<Rgb>,
    pub one_back: bool,
    /// A deck that is printed once belongs to no set.
    pub sets: Vec<Option<Set>>,
    /// Some pages have a heading of their own where there is none.
    pub title: Option<String>,
    pub key: bool,
    pub rules: bool,
    /// The user's own, in place of the ways to play.
    pub rules_text: Option<String>,
    pub extras: Extras,
    pub calibrate: bool,
    pub card_thickness: f64,
    pub dpi: u32,
    pub cut_contour: bool,

    pub destinations: Destinations,
    /// The files that the settings name. The job may overwrite none of them.
    pub inputs: Vec<PathBuf>,
    /// The settings as they were layered, for a PDF's record.
    pub layered: Settings,
    /// Settings that can be printed, but may waste the stock.
    pub warnings: Vec<Warning>,
}

/// Where the symbols come from.
#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    BuiltIn,
    Theme(Theme),
    /// A folder or a list.
    Path {
        path: PathBuf,
        options: ListOptions,
    },
    /// The symbols of the page, which were found as they were added.
    Edited(SymbolSet),
}

#[derive(Clone)]
pub enum FixedDeck {
    List(PathBuf),
    /// The deck of an earlier PDF.
    Recorded(Box<Record>),
}

/// The files to write.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Destinations {
    /// `None` for a job that may write nothing, when none was asked for.
    pub output: Option<PathBuf>,
    pub box_file: Option<PathBuf>,
    pub cut_file: Option<PathBuf>,
    pub save_list: Option<PathBuf>,
}

impl Source {
    /// Whether the symbols are the user's own.
    pub fn is_own(&self) -> bool {
        matches!(self, Self::Path { .. } | Self::Edited(_))
    }

    pub fn is_lesson(&self) -> bool {
        matches!(self, Self::Theme(theme) if theme.is_lesson())
    }

    /// What messages call it.
    pub fn name(&self) -> String {
        match self {
            Self::BuiltIn => "the built-in set".into(),
            Self::Theme(theme) => {
                format!("the {} theme", theme.to_possible_value().unwrap_or_default().get_name())
            }
            Self::Path { path, .. } => path.display().to_string(),
            Self::Edited(_) => Self::EDITED.into(),
        }
    }

    pub const EDITED: &str = "your set";
}

impl Destinations {
    /// The main file of a job that always has one.
    pub fn output(&self) -> &Path {
        self.output.as_deref().unwrap_or(Path::new(""))
    }

    /// Each file with the option that names it.
    pub fn all(&self) -> impl Iterator<Item = (Setting, &Path)> {
        let all = [
            (Setting::Output, &self.output),
            (Setting::Box, &self.box_file),
            (Setting::CutFile, &self.cut_file),
            (Setting::SaveList, &self.save_list),
        ];
        all.into_iter().filter_map(|(option, path)| Some((option, path.as_deref()?)))
    }

    /// A project's own files are for its deck, so no other job writes them.
    fn new(kind: JobKind, asked: &Settings, layered: &Settings) -> Self {
        let only = |output: Option<PathBuf>| Self { output, ..Self::default() };
        let or = |output: &Option<PathBuf>, name: &str| output.clone().or(Some(name.into()));
        match kind {
            JobKind::Deck => Self {
                output: or(
                    &layered.output,
                    if on(layered.calibrate) { "calibration.pdf" } else { "deck.pdf" },
                ),
                box_file: layered.box_file.clone(),
                cut_file: layered.cut_file.clone(),
                save_list: layered.save_list.clone(),
            },
            JobKind::Symbols | JobKind::Board => only(asked.output.clone()),
            JobKind::Dominoes => only(or(&asked.output, "dominoes.pdf")),
            JobKind::MissingCards => Self { cut_file: asked.cut_file.clone(), ..only(None) },
        }
    }
}

fn mm(length: Option<Length>, default: f64) -> f64 {
    length.map_or(default, Length::mm)
}

impl Job {
    /// Lays `asked` over the project or PDF that it names, and both over their template.
    pub fn resolve(world: &dyn World, asked: &Settings, kind: JobKind) -> Result<Self> {
        Self::new(world, asked, Layered::read(world, asked)?, kind)
    }

    /// The job of a project that is not in a file.
    pub fn of_project(world: &dyn World, project: Settings) -> Result<Self> {
        Self::new(world, &Settings::default(), Layered::of_project(world, project)?, JobKind::Deck)
    }

    /// The job that made a PDF, as far as its record tells.
    pub fn of_record(world: &dyn World, record: &Record) -> Result<Self> {
        let settings = record.settings.clone();
        let layers = Layered { settings, record: None, file: None, template: None };
        Self::new(world, &Settings::default(), layers, JobKind::Deck)
    }

    fn new(world: &dyn World, asked: &Settings, layers: Layered, kind: JobKind) -> Result<Self> {
        let Layered { mut settings, record, file, template } = layers;
        match kind {
            // Its cards are packed only to see how small the symbols print.
            JobKind::Symbols => settings.effort = Some(Effort::Draft),
            // A project's labels and rules are for its round cards.
            JobKind::Dominoes => {
                let Settings { rules, rules_text, .. } = asked.clone();
                settings = Settings { grid: None, rules, rules_text, ..settings.without_extras() };
            }
            _ => {}
        }
        let rules_text = match &settings.rules_text {
            Some(path) => Some(rules_text::read(world, path)?),
            None => record.as_ref().and_then(|record| record.rules_text.clone()),
        };
        // Early readers have all their letters upright and of one size.
        let (rotation, size_ratio) =
            if on(settings.early_readers) { (0.0, 1.0) } else { (180.0, 2.0) };
        let seed = settings.seed.unwrap_or(0);
        let dpi = settings.dpi.unwrap_or(300);
        let size = card_size(&settings);
        let diameter = size.min_side();
        let front = front(&settings, size);
        let extras = settings.extras.unwrap_or_default();
        let named = [
            file,
            settings.source.clone(),
            settings.deck.clone(),
            settings.back_picture.clone(),
            settings.rules_text.clone(),
            settings.font_choice(world).and_then(|font| font.file()),
            settings.template_file(),
        ];
        let recorded = record.map(|record| FixedDeck::Recorded(Box::new(record)));
        let job = Self {
            source: source(&settings),
            overrides: settings.symbol.clone().unwrap_or_default(),
            encoding: TextEncoding::named(settings.encoding.as_deref())?,
            split: on(settings.split),
            fill: on(settings.fill),
            keep: settings.keep.clone().unwrap_or_default(),
            design: settings.design.clone(),
            per_card: settings.per_card,
            cards: settings.cards,
            fixed_deck: recorded.or(settings.deck.clone().map(FixedDeck::List)),
            seed,
            accept_changes: on(settings.accept_changes),
            has_record: settings.record.unwrap_or(true),
            faces: settings.faces.unwrap_or_default(),
            only: settings.only.clone(),
            style: art_style(world, &settings, dpi),
            constraints: Constraints {
                shape: settings.shape.unwrap_or_default(),
                diameter,
                elongation: size.to_vec2() - Vec2::new(diameter, diameter),
                gap: mm(settings.gap, 2.0),
                margin: mm(settings.card_margin, 3.0),
                rotation: settings.rotation.unwrap_or(rotation),
                size_ratio: settings.size_ratio.unwrap_or(size_ratio),
                effort: settings.effort.unwrap_or_default(),
                seed,
                reserved: front.reserved(),
            },
            front,
            setup: print_setup(&settings, size),
            has_backs: settings
                .backs
                .unwrap_or(settings.back_picture.is_some() || on(settings.one_back)),
            one_back: on(settings.one_back),
            back_picture: settings.back_picture.clone(),
            back_colour: settings.back_colour.map(|colour| colour.0),
            sets: Vec::new(),
            title: settings.title.clone(),
            key: settings.key.unwrap_or(extras == Extras::Cards),
            rules: settings
                .rules
                .unwrap_or(extras == Extras::Cards || settings.rules_text.is_some()),
            rules_text,
            extras,
            calibrate: on(settings.calibrate),
            card_thickness: mm(settings.card_thickness, 0.35),
            dpi,
            cut_contour: on(settings.cut_contour),
            destinations: Destinations::new(kind, asked, &settings),
            inputs: named.into_iter().flatten().collect(),
            layered: settings,
            warnings: Vec::new(),
        };
        checks::size_suits_shape(asked, job.constraints.shape)?;
        checks::ranges(&job)?;
        // Only now is their number known to be small enough to list.
        let sets = sets(&job.layered)?;
        if kind != JobKind::MissingCards {
            checks::formats(&job)?;
        }
        let mut warnings = stock::warnings(&job, template.as_ref());
        warnings.extend(unused_colours(&job.layered));
        let job = Self { sets, warnings, ..job };
        checks::one_back(&job).map(|()| job)
    }

    /// The record of the PDF that is being reprinted.
    pub fn record(&self) -> Option<&Record> {
        if let Some(FixedDeck::Recorded(record)) = &self.fixed_deck { Some(record) } else { None }
    }

    /// That of all that is printed.
    pub fn language(&self) -> Language {
        self.style.words.language
    }

    pub fn is_two_sided(&self) -> bool {
        self.has_backs && self.setup.stock != Stock::OnePerPage
    }

    /// Whether the key or the rules follow the deck in this form.
    pub fn has_extras(&self, form: Extras) -> bool {
        (self.key || self.rules) && self.extras == form
    }

    /// Whether the sheets are pictures for a cutter's software to print and trace.
    pub fn is_for_cutter(&self) -> bool {
        self.setup.transparent && self.setup.stock == Stock::Plain
    }

    pub fn title(&self) -> &str {
        self.title.as_deref().unwrap_or(DEFAULT_TITLE)
    }

    /// How to draw pictures that print with a longer side of up to about `largest_mm`.
    pub fn art_style(&self, largest_mm: f64) -> ArtStyle {
        ArtStyle { largest_mm, ..self.style.clone() }
    }

    /// The style for cards of `per_card` symbols, of which a long one may lie across much of a
    /// card.
    pub fn card_style(&self, per_card: usize) -> ArtStyle {
        let share = (1.6 / (per_card.max(1) as f64).sqrt()).min(1.0);
        let Constraints { diameter, elongation, .. } = self.constraints;
        self.art_style((diameter + elongation.length() / 2.0) * share)
    }

    /// The settings with their template's values and their defaults, for the page's controls.
    pub fn in_effect(&self) -> Settings {
        let constraints = &self.constraints;
        let setup = &self.setup;
        let is_rectangle = constraints.shape == Shape::Rectangle;
        let length = |mm| Some(Length::from_mm(mm));
        let resolved = Settings {
            seed: Some(self.seed),
            shape: Some(constraints.shape),
            diameter: length(constraints.diameter).filter(|_| !is_rectangle),
            size: Some(Dimensions(self.front.outline.size())).filter(|_| is_rectangle),
            gap: length(constraints.gap),
            card_margin: length(constraints.margin),
            rotation: Some(constraints.rotation),
            size_ratio: Some(constraints.size_ratio),
            effort: Some(constraints.effort),
            paper: Some(super::Paper(setup.paper)),
            page_margin: length(setup.margin),
            bleed: length(setup.bleed),
            outline: Some(if setup.cut_lines { CutLine::Solid } else { CutLine::None }),
            footer: Some(setup.footer),
            duplex: Some(setup.duplex),
            backs: Some(self.has_backs),
            record: Some(self.has_record),
            photo_edge: Some(self.style.photo_edge),
            treat: Some(self.style.treat),
            keyline: Some(Keyline(self.style.keyline)),
            key: Some(self.key),
            rules: Some(self.rules),
            extras: Some(self.extras),
            dpi: Some(self.dpi),
            lang: Some(self.language()),
            ..Settings::default()
        };
        resolved.over(Settings { symbol: None, ..self.layered.clone() })
    }
}

fn source(settings: &Settings) -> Source {
    match (&settings.source, settings.theme) {
        (Some(path), _) => Source::Path { path: path.clone(), options: settings.list_options() },
        (None, Some(theme)) => Source::Theme(theme),
        (None, None) => Source::BuiltIn,
    }
}

fn art_style(world: &dyn World, settings: &Settings, dpi: u32) -> ArtStyle {
    ArtStyle {
        largest_mm: 0.0,
        dpi: dpi.max(300).into(),
        ink: settings.ink.unwrap_or_default(),
        captions: on(settings.captions),
        photo_edge: settings.photo_edge.unwrap_or_default(),
        keep_backdrops: on(settings.keep_backdrops),
        treat: settings.treat.unwrap_or_default(),
        keyline: settings.keyline.unwrap_or_default().0,
        tint: on(settings.tint),
        background: printed(settings, settings.background).unwrap_or(WHITE),
        font: settings.font_choice(world),
        han: None,
        words: WordStyle {
            early_readers: on(settings.early_readers),
            colour: settings.word_colour.map(|colour| colour.0),
            language: settings.lang.unwrap_or_default(),
        },
    }
}

/// A colour of the card, which black ink leaves out.
fn printed(settings: &Settings, colour: Option<Colour>) -> Option<Rgb> {
    colour.filter(|_| settings.ink != Some(Ink::Black)).map(|colour| colour.0)
}

fn unused_colours(settings: &Settings) -> Option<Warning> {
    let colours = [
        (Setting::Background, settings.background),
        (Setting::Rim, settings.rim),
        (Setting::BackColour, settings.back_colour),
    ];
    let unused =
        colours.into_iter().filter(|&(_, it)| it.is_some() && printed(settings, it).is_none());
    let unused: Vec<Setting> = unused.map(|(option, _)| option).collect();
    (!unused.is_empty()).then(|| {
        let ink = Setting::Ink;
        Warning::new(message!(
            "{ink} black prints no colours, so it leaves out {unused}",
            ink,
            unused
        ))
    })
}

fn card_size(settings: &Settings) -> Size {
    let diameter = mm(settings.diameter, 85.0);
    match settings.shape {
        Some(Shape::Rectangle) => settings.size.map_or(PLAYING_CARD, |size| size.0),
        _ => Size::new(diameter, diameter),
    }
}

fn front(settings: &Settings, size: Size) -> Front {
    Front {
        outline: Outline::of(settings.shape.unwrap_or_default(), size),
        background: printed(settings, settings.background),
        rim: printed(settings, settings.rim),
        has_mark: settings.sets > Some(1),
        has_number: on(settings.numbers),
    }
}

fn print_setup(settings: &Settings, card: Size) -> PrintSetup {
    let stock = match settings.grid {
        _ if on(settings.one_per_page) => Stock::OnePerPage,
        Some(grid) => {
            let name = settings.template.clone().unwrap_or_else(|| "the labels".into());
            Stock::Labels(name, grid.centres(card))
        }
        None => Stock::Plain,
    };
    let solid = settings.outline.map_or(stock != Stock::OnePerPage, |line| line == CutLine::Solid);
    PrintSetup {
        paper: settings.paper.unwrap_or_default().0,
        orientation: settings.orientation,
        margin: mm(settings.page_margin, 6.35),
        stock,
        bleed: mm(settings.bleed, 0.0),
        cut_lines: solid || on(settings.cut_contour),
        footer: settings.footer.unwrap_or(true),
        transparent: on(settings.transparent),
        duplex: settings.duplex.unwrap_or_default(),
        back_offset: settings.back_offset.map_or(Vec2::ZERO, |offset| offset.0),
    }
}

fn sets(settings: &Settings) -> Result<Vec<Option<Set>>> {
    let count = settings.sets.unwrap_or(1);
    let all = (0..count).map(|number| (count > 1).then_some(Set(number)));
    let Some(letter) = &settings.only_set else { return Ok(all.collect()) };
    let named = all.flatten().find(|set| set.letter().eq_ignore_ascii_case(letter.trim()));
    named.map(|set| vec![Some(set)]).ok_or_else(|| {
        let only_set = Setting::OnlySet;
        let sets = Setting::Sets;
        let hint = match count {
            0 | 1 => message!("give {sets} too, as for the first print", sets),
            _ => message!("give a letter from A to {last}", last = Set(count - 1).letter()),
        };
        let message = message!("{only_set} {letter} is none of the {sets}", only_set, letter, sets);
        Error::new(ProblemKind::UnknownName, message, hint)
    })
}
