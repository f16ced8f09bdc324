//! Refuses settings that are out of range, or that contradict each other.

use std::ops::RangeInclusive;
use std::path::Path;

use super::types::Quantity;
use super::{CutLine, Extras, Job, Settings, on};
use crate::error::{Error, Message, ProblemKind, Result, Setting, message};
use crate::export::Format;
use crate::geometry;
use crate::input::has_extension;
use crate::options::Tag;
use crate::phrase::mm;
use crate::sheet::RIM_WIDTH;

/// The largest ratio of a rectangular card's longer side to its shorter side.
const MAX_ELONGATION: f64 = 3.0;
/// In millimetres. On a smaller card, the text of the rules would be too small to read.
const MIN_SIDE_FOR_EXTRAS: f64 = 45.0;
const MAX_TITLE_LENGTH: usize = 120;

/// Refuses pairs of options that conflict within one layer: both flags, or both in one project.
pub fn contradictions(settings: &Settings) -> Result<()> {
    use Setting::*;

    let source_is_art =
        settings.source.as_ref().is_some_and(|path| !has_extension(path, &["toml", "pdf"]));
    let list = settings.deck.is_some();
    let no_backs = settings.backs == Some(false);
    let theme = settings.theme.is_some();
    let symbols = settings.symbols.is_some();
    let which_symbols = "both say which symbols to use";
    let which_cards = "both say which cards to print";
    let source = Message::from("a SOURCE");
    let no_outline = message!("{outline} none", outline = Setting::Outline);
    let flag = |setting: Setting| message!("{setting}", setting);
    let pairs = [
        (theme && source_is_art, flag(Theme), source.clone(), which_symbols),
        (theme && symbols, flag(Theme), flag(Symbols), which_symbols),
        (symbols && source_is_art, flag(Symbols), source, "both say where the art is"),
        (list && settings.design.is_some(), flag(Deck), flag(Design), which_cards),
        (list && settings.per_card.is_some(), flag(Deck), flag(PerCard), which_cards),
        (list && settings.cards.is_some(), flag(Deck), flag(Cards), which_cards),
        (list && on(settings.fill), flag(Deck), flag(Fill), which_symbols),
        (list && settings.keep.is_some(), flag(Deck), flag(Keep), which_symbols),
        (
            no_backs && settings.back_picture.is_some(),
            flag(NoBacks),
            flag(BackPicture),
            "disagree on whether cards have backs",
        ),
        (
            settings.outline == Some(CutLine::None) && on(settings.cut_contour),
            no_outline,
            flag(CutContour),
            "disagree on whether there are cut lines",
        ),
    ];
    let conflicts = pairs.into_iter().filter(|pair| pair.0).map(|(_, first, second, why)| {
        let message = message!("{first} and {second} {why}", first, second, why);
        Err::<(), _>(Error::new(ProblemKind::Conflict, message, "leave out one of the two"))
    });
    Error::gather(conflicts)?;
    settings.shape.map_or(Ok(()), |shape| size_suits_shape(settings, shape))
}

/// A rectangle is measured by `size`, and the other shapes by `diameter`.
pub fn size_suits_shape(settings: &Settings, shape: geometry::Shape) -> Result<()> {
    let (size, diameter) = (Setting::Size, Setting::Diameter);
    let (message, hint) = match shape {
        geometry::Shape::Rectangle if settings.diameter.is_some() => (
            message!("a rectangular card has no {diameter}", diameter),
            message!("give its width and height, such as {size} 63x88mm", size),
        ),
        _ if shape != geometry::Shape::Rectangle && settings.size.is_some() => (
            message!("{size} is for rectangular cards", size),
            message!("use {shape} rectangle, or give {diameter}", shape = Setting::Shape, diameter),
        ),
        _ => return Ok(()),
    };
    Err(Error::new(ProblemKind::Conflict, message, hint))
}

/// Refuses flags that change the deal, since reprinted cards must match the PDF's deck.
pub fn keeps_the_deal(settings: &Settings, pdf: &Path) -> Result<()> {
    match settings.given().find(|setting| setting.has(Tag::Deal)) {
        Some(option) => Err(Error::new(
            ProblemKind::Conflict,
            message!(
                "{option} would change the deal, and {pdf} is to be reprinted as it was",
                option,
                pdf
            ),
            message!("leave out {option}, or make a new deck from the art itself", option),
        )),
        None => Ok(()),
    }
}

pub fn in_range<T: Quantity>(
    option: Setting,
    given: Option<T>,
    range: RangeInclusive<f64>,
) -> Result<()> {
    let (low, high, unit) = (*range.start(), *range.end(), T::UNIT);
    let within = |value: f64| {
        if range.contains(&value) {
            return Ok(());
        }
        Err(Error::new(
            ProblemKind::OutOfRange,
            message!("{option} {value}{unit} is out of range", option, value, unit),
            message!("give it from {low}{unit} to {high}{unit}", low, unit, high),
        ))
    };
    Error::gather(given.into_iter().flat_map(T::numbers).map(within)).map(drop)
}

pub fn ranges(job: &Job) -> Result<()> {
    let constraints = &job.constraints;
    let card = job.front.outline.size();
    if constraints.shape == geometry::Shape::Rectangle
        && !(card.min_side() >= 20.0
            && card.max_side() <= (MAX_ELONGATION * card.min_side()).min(1000.0))
    {
        return Err(Error::new(
            ProblemKind::OutOfRange,
            message!("{size} is out of range", size = constraints.sized(constraints.diameter)),
            "give sides from 20mm to 1000mm, with one at most three times the other",
        ));
    }
    job.layered.check_ranges()?;
    if job.title().chars().count() > MAX_TITLE_LENGTH {
        return Err(Error::new(
            ProblemKind::OutOfRange,
            message!("{title} is too long for a card", title = Setting::Title),
            message!("use at most {limit} letters", limit = MAX_TITLE_LENGTH),
        ));
    }
    Ok(())
}

/// Refuses options that conflict once the layers are merged.
pub fn combinations(job: &Job) -> Result<()> {
    let (settings, constraints) = (&job.layered, &job.constraints);
    if job.has_extras(Extras::Cards) && constraints.diameter < MIN_SIDE_FOR_EXTRAS {
        let extras = Setting::Extras;
        return Err(Error::new(
            ProblemKind::DoesNotFit,
            message!(
                "{extras} cards needs cards of at least {least}, for their words to be read",
                extras,
                least = mm(MIN_SIDE_FOR_EXTRAS)
            ),
            message!("use {extras} pages, or larger cards", extras),
        ));
    }
    if settings.rim.is_some() && constraints.margin < RIM_WIDTH {
        return Err(Error::new(
            ProblemKind::Conflict,
            message!(
                "{rim} is {rim_width} wide, and {card_margin} {margin} lets symbols lie on it",
                rim = Setting::Rim,
                rim_width = mm(RIM_WIDTH),
                card_margin = Setting::CardMargin,
                margin = mm(constraints.margin)
            ),
            message!(
                "use {card_margin} 3mm, or leave out {rim}",
                card_margin = Setting::CardMargin,
                rim = Setting::Rim
            ),
        ));
    }
    if on(settings.one_per_page) && settings.grid.is_some() {
        return Err(Error::new(
            ProblemKind::Conflict,
            message!(
                "{one_per_page} and a {template} of labels both say where the cards go",
                one_per_page = Setting::OnePerPage,
                template = Setting::Template
            ),
            "leave out one of the two",
        ));
    }
    if on(settings.one_per_page) && on(settings.calibrate) {
        return Err(Error::new(
            ProblemKind::Conflict,
            message!(
                "{calibrate} is for sheets that you print yourself, and {one_per_page} is not",
                calibrate = Setting::Calibrate,
                one_per_page = Setting::OnePerPage
            ),
            "leave out one of the two",
        ));
    }
    Ok(())
}

/// Refuses an output whose extension is not a format that its option can write.
pub fn formats(job: &Job) -> Result<()> {
    for (option, path) in job.destinations.all() {
        match option {
            Setting::Output if Format::of(option, path)? != Format::Pdf && job.cut_contour => {
                return Err(Error::new(
                    ProblemKind::Conflict,
                    message!(
                        "{cut_contour} needs a PDF, and {option} is {path}",
                        cut_contour = Setting::CutContour,
                        option,
                        path
                    ),
                    message!("write a .pdf, or use {cut_file}", cut_file = Setting::CutFile),
                ));
            }
            Setting::Box => Format::of(option, path).map(drop)?,
            Setting::CutFile if !has_extension(path, &["svg", "dxf"]) => {
                let message = message!("{option} {path} is not an SVG or a DXF", option, path);
                return Err(Error::new(
                    ProblemKind::BadValue,
                    message,
                    "end its name in .svg or .dxf",
                ));
            }
            _ => {}
        }
    }
    Ok(())
}

pub fn one_back(job: &Job) -> Result<()> {
    let (one_back, sets, only_set) = (Setting::OneBack, Setting::Sets, Setting::OnlySet);
    let (message, hint) = match (job.one_back, job.has_backs, job.sets.len()) {
        (true, false, _) => (
            message!(
                "{no_backs} and {one_back} disagree on whether cards have backs",
                no_backs = Setting::NoBacks,
                one_back
            ),
            "leave out one of the two".into(),
        ),
        (true, _, 2..) => (
            message!(
                "{one_back} writes one back, and each of the {sets} has its own",
                one_back,
                sets
            ),
            message!("write one set at a time, with {only_set}", only_set),
        ),
        _ => return Ok(()),
    };
    Err(Error::new(ProblemKind::Conflict, message, hint))
}
