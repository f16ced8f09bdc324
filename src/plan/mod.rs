//! Settles a job's settings: lays flags over a project and a template, checks them, and hands each
//! stage its share. Every default stands here.

mod checks;
mod record;
mod symbols;

use std::path::{Path, PathBuf};

use kurbo::Vec2;

pub use record::Record;
pub use symbols::credit;

use crate::error::{Error, ProblemKind, Result, Setting, message};
use crate::export::{Document, Format, check_destination};
use crate::input::has_extension;
use crate::layout;
use crate::page::Page;
use crate::settings::{CutLine, Ink, Length, Settings, Template, on, read_project};
use crate::sheet::{Front, Outline, PrintSetup, Set, Stock};

pub static FONTS: std::sync::LazyLock<crate::art::Fonts> = std::sync::LazyLock::new(|| {
    crate::art::Fonts::new(crate::world::World::installed_fonts(&crate::native::Disk))
});

#[derive(Clone)]
pub struct Plan {
    /// With the project and the template filled in. Its `source` is where the art is.
    pub settings: Settings,
    /// The deck to reprint, if the job began with a PDF.
    pub record: Option<Record>,
    /// The project or the PDF that the job began with.
    origin: Option<PathBuf>,
}

fn mm(length: Option<Length>, default: f64) -> f64 {
    length.map_or(default, Length::mm)
}

impl Plan {
    pub fn new(asked: &Settings) -> Result<Self> {
        checks::contradictions(asked)?;
        let mut asked = asked.clone();
        if asked.duplex.is_some() || asked.back_offset.is_some() {
            asked.backs.get_or_insert(true);
        }
        let origin =
            asked.source.take_if(|path| has_extension(&path, &["toml", "pdf"]) && !path.is_dir());
        let (base, record) = match &origin {
            Some(path) if has_extension(path, &["pdf"]) => {
                checks::keeps_the_deal(&asked, path)?;
                let record = Record::read(&crate::native::Disk, path)?;
                (record.settings.clone(), Some(record))
            }
            Some(path) => {
                let project = read_project(&crate::native::Disk, path)?;
                checks::contradictions(&project)?;
                (project, None)
            }
            None => (Settings::default(), None),
        };

        let base = yielding_to(&asked, base);
        let mut settings = asked.over(base);
        settings.source = settings.symbols.take().or(settings.source);
        let template = match (settings.template_file(), &settings.template) {
            (Some(path), _) => Template::read(&crate::native::Disk, &path)?.settings,
            (None, Some(name)) => Template::named(name)?.settings,
            (None, None) => Settings::default(),
        };
        let plan = Self { settings: settings.over(template), record, origin };
        checks::ranges(&plan)?;
        Ok(plan)
    }

    pub fn seed(&self) -> u64 {
        self.settings.seed.unwrap_or(0)
    }

    pub fn title(&self) -> &str {
        self.settings.title.as_deref().unwrap_or("Roundel")
    }

    pub fn diameter(&self) -> f64 {
        mm(self.settings.diameter, 85.0)
    }

    pub fn card_thickness(&self) -> f64 {
        mm(self.settings.card_thickness, 0.35)
    }

    pub fn dpi(&self) -> u32 {
        self.settings.dpi.unwrap_or(300)
    }

    pub fn is_grey(&self) -> bool {
        self.settings.ink == Some(Ink::Grey)
    }

    pub fn has_backs(&self) -> bool {
        self.settings.backs.unwrap_or(self.settings.back_picture.is_some())
    }

    /// The main output, or `default`, once it is known that it and the others can be written.
    pub fn output<'a>(&'a self, option: Setting, default: &'a str) -> Result<&'a Path> {
        let settings = &self.settings;
        let output = settings.output.as_deref().unwrap_or(Path::new(default));
        if Format::of(option, output)? != Format::Pdf && on(settings.cut_contour) {
            return Err(Error::new(
                ProblemKind::Conflict,
                message!(
                    "{cut_contour} needs a PDF, and {option} is {output}",
                    cut_contour = Setting::CutContour,
                    option,
                    output
                ),
                message!("write a .pdf, or use {cut_file}", cut_file = Setting::CutFile),
            ));
        }
        check_destination(option, output)?;
        if let Some(path) = &settings.box_file {
            Format::of(Setting::Box, path)?;
        }
        if let Some(path) = settings.cut_file.as_ref().filter(|path| !has_extension(path, &["svg"]))
        {
            return Err(Error::new(
                ProblemKind::BadValue,
                message!("{cut_file} {path} is not an SVG", cut_file = Setting::CutFile, path),
                "end its name in .svg",
            ));
        }
        let others = [
            (Setting::Box, &settings.box_file),
            (Setting::CutFile, &settings.cut_file),
            (Setting::SaveList, &settings.save_list),
        ];
        Error::gather(
            others
                .iter()
                .filter_map(|(option, path)| Some(check_destination(*option, path.as_ref()?))),
        )?;
        Ok(output)
    }

    /// The sets to print. A deck that is printed once belongs to none.
    pub fn sets(&self) -> Result<Vec<Option<Set>>> {
        let count = self.settings.sets.unwrap_or(1);
        let all = (0..count).map(|number| (count > 1).then_some(Set(number)));
        let Some(letter) = &self.settings.only_set else { return Ok(all.collect()) };
        let named = all.flatten().find(|set| set.letter().eq_ignore_ascii_case(letter.trim()));
        named.map(|set| vec![Some(set)]).ok_or_else(|| {
            let hint = match count {
                0 | 1 => message!("give {sets} too, as for the first print", sets = Setting::Sets),
                _ => message!("give a letter from A to {last}", last = Set(count - 1).letter()),
            };
            Error::new(
                ProblemKind::UnknownName,
                message!(
                    "{only_set} {letter} is none of the {sets}",
                    only_set = Setting::OnlySet,
                    letter,
                    sets = Setting::Sets
                ),
                hint,
            )
        })
    }

    pub fn front(&self) -> Front {
        let settings = &self.settings;
        Front {
            outline: Outline::of(settings.shape.unwrap_or_default(), self.diameter()),
            background: settings.background.map(|colour| colour.0),
            rim: settings.rim.map(|colour| colour.0),
            has_mark: settings.sets > Some(1),
            has_number: on(settings.numbers),
        }
    }

    pub fn packing(&self) -> layout::Constraints {
        let settings = &self.settings;
        layout::Constraints {
            shape: settings.shape.unwrap_or_default(),
            diameter: self.diameter(),
            gap: mm(settings.gap, 2.0),
            margin: mm(settings.card_margin, 3.0),
            rotation: settings.rotation.unwrap_or(180.0),
            size_ratio: settings.size_ratio.unwrap_or(2.0),
            effort: settings.effort.unwrap_or_default(),
            seed: self.seed(),
            reserved: self.front().reserved(),
        }
    }

    pub fn setup(&self) -> PrintSetup {
        let settings = &self.settings;
        let stock = match settings.grid {
            _ if on(settings.one_per_page) => Stock::OnePerPage,
            Some(grid) => {
                let name = settings.template.clone().unwrap_or_else(|| "the labels".into());
                Stock::Labels(name, grid.centres(self.diameter()))
            }
            None => Stock::Plain,
        };
        let solid =
            settings.outline.map_or(stock != Stock::OnePerPage, |line| line == CutLine::Solid);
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

    /// Pages to be printed on one side of the paper.
    pub fn document(&self, pages: Vec<Page>, credit: Option<&'static str>) -> Document {
        Document {
            pages,
            title: self.title().to_owned(),
            credit,
            grey: self.is_grey(),
            transparent: false,
            cut_contour: on(self.settings.cut_contour),
            duplex: None,
            dpi: self.dpi(),
            record: None,
        }
    }

    /// Pages that begin with sheets of cards, and their backs if they have any.
    pub fn sheets(&self, pages: Vec<Page>, credit: Option<&'static str>) -> Document {
        let setup = self.setup();
        let duplex = (self.has_backs() && setup.stock != Stock::OnePerPage).then_some(setup.duplex);
        Document { duplex, transparent: setup.transparent, ..self.document(pages, credit) }
    }
}

/// A project's or a PDF's settings, less those that the flags have made pointless.
fn yielding_to(flags: &Settings, mut base: Settings) -> Settings {
    if flags.design.is_some() || flags.per_card.is_some() || flags.deck.is_some() {
        (base.design, base.per_card, base.deck) = (None, None, None);
    }
    if flags.deck.is_some() {
        (base.cards, base.fill, base.keep) = (None, None, None);
    }
    if flags.theme.is_some() || flags.symbols.is_some() {
        (base.source, base.symbols, base.theme) = (None, None, None);
    }
    if flags.theme.is_some() {
        base.symbol = None;
    }
    if on(flags.calibrate) {
        base.output = None;
    }
    // A spare card needs no second box or key.
    if flags.only.is_some() || on(flags.calibrate) {
        (base.key, base.rules, base.box_file, base.cut_file, base.save_list) =
            (None, None, None, None, None);
    }
    base
}
