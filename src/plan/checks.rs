//! Refuses settings that are out of range, or that contradict each other.

use std::path::Path;

use super::Plan;
use crate::error::{Error, Message, ProblemKind, Result, Setting, message};
use crate::input::has_extension;
use crate::phrase::mm;
use crate::settings::{CutLine, Settings, on};
use crate::sheet::RIM_WIDTH;

const MAX_SETS: f64 = 300.0;
const LONGEST_TITLE: usize = 120;

/// Pairs of options that cannot both hold, when they are given in the same place.
pub fn contradictions(s: &Settings) -> Result<()> {
    use Setting::*;

    let source_is_art =
        s.source.as_ref().is_some_and(|path| !has_extension(path, &["toml", "pdf"]));
    let (list, no_backs) = (s.deck.is_some(), s.backs == Some(false));
    let (theme, symbols) = (s.theme.is_some(), s.symbols.is_some());
    let (which_symbols, which_cards) =
        ("both say which symbols to use", "both say which cards to print");
    let (source, no_outline) =
        (Message::from("a SOURCE"), message!("{outline} none", outline = Setting::Outline));
    let flag = |setting: Setting| message!("{setting}", setting);
    let pairs = [
        (theme && source_is_art, flag(Theme), source.clone(), which_symbols),
        (theme && symbols, flag(Theme), flag(Symbols), which_symbols),
        (symbols && source_is_art, flag(Symbols), source, "both say where the art is"),
        (list && s.design.is_some(), flag(Deck), flag(Design), which_cards),
        (list && s.per_card.is_some(), flag(Deck), flag(PerCard), which_cards),
        (list && s.cards.is_some(), flag(Deck), flag(Cards), which_cards),
        (list && on(s.fill), flag(Deck), flag(Fill), which_symbols),
        (list && s.keep.is_some(), flag(Deck), flag(Keep), which_symbols),
        (
            no_backs && s.back_picture.is_some(),
            flag(NoBacks),
            flag(BackPicture),
            "disagree on whether cards have backs",
        ),
        (
            s.outline == Some(CutLine::None) && on(s.cut_contour),
            no_outline,
            flag(CutContour),
            "disagree on whether there are cut lines",
        ),
    ];
    let conflicts = pairs.into_iter().filter(|pair| pair.0).map(|(_, first, second, why)| {
        let message = message!("{first} and {second} {why}", first, second, why);
        Err::<(), _>(Error::new(ProblemKind::Conflict, message, "leave out one of the two"))
    });
    Error::gather(conflicts).map(drop)
}

/// A reprint must fit the old deck, so nothing that deals may change.
pub fn keeps_the_deal(s: &Settings, pdf: &Path) -> Result<()> {
    let dealing = [
        (s.seed.is_some(), Setting::Seed),
        (s.per_card.is_some(), Setting::PerCard),
        (s.cards.is_some(), Setting::Cards),
        (s.design.is_some(), Setting::Design),
        (s.deck.is_some(), Setting::Deck),
        (s.theme.is_some(), Setting::Theme),
        (s.fill.is_some(), Setting::Fill),
        (s.keep.is_some(), Setting::Keep),
        (s.faces.is_some(), Setting::Faces),
    ];
    match dealing.into_iter().find(|option| option.0) {
        Some((_, option)) => Err(Error::new(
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

pub fn ranges(plan: &Plan) -> Result<()> {
    let (settings, packing, setup) = (&plan.settings, plan.packing(), plan.setup());
    let ranges = [
        (Setting::Diameter, plan.diameter(), 20.0, 1000.0, "mm"),
        (Setting::Gap, packing.gap, 0.0, 200.0, "mm"),
        (Setting::CardMargin, packing.margin, 0.0, 200.0, "mm"),
        (Setting::Rotation, packing.rotation, 0.0, 360.0, ""),
        (Setting::SizeRatio, packing.size_ratio, 1.0, 8.0, ""),
        (Setting::PageMargin, setup.margin, 0.0, 500.0, "mm"),
        (Setting::Bleed, setup.bleed, 0.0, 25.0, "mm"),
        (Setting::BackOffset, setup.back_offset.x, -25.0, 25.0, "mm"),
        (Setting::BackOffset, setup.back_offset.y, -25.0, 25.0, "mm"),
        (Setting::CardThickness, plan.card_thickness(), 0.05, 5.0, "mm"),
        (Setting::Dpi, plan.dpi().into(), 20.0, 2400.0, ""),
        (Setting::Sets, settings.sets.unwrap_or(1) as f64, 1.0, MAX_SETS, ""),
    ];
    let within = |(option, value, low, high, unit): (Setting, f64, f64, f64, &str)| {
        if (low..=high).contains(&value) {
            return Ok(());
        }
        Err(Error::new(
            ProblemKind::OutOfRange,
            message!("{option} {value}{unit} is out of range", option, value, unit),
            message!("give it from {low}{unit} to {high}{unit}", low, unit, high),
        ))
    };
    Error::gather(ranges.map(within))?;

    if plan.title().chars().count() > LONGEST_TITLE {
        return Err(Error::new(
            ProblemKind::OutOfRange,
            message!("{title} is too long for a card", title = Setting::Title),
            message!("use at most {limit} letters", limit = LONGEST_TITLE),
        ));
    }
    if settings.rim.is_some() && packing.margin < RIM_WIDTH {
        return Err(Error::new(
            ProblemKind::Conflict,
            message!(
                "{rim} is {rim_width} wide, and {card_margin} {margin} lets symbols lie on it",
                rim = Setting::Rim,
                rim_width = mm(RIM_WIDTH),
                card_margin = Setting::CardMargin,
                margin = mm(packing.margin)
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
    plan.sets().map(drop)
}
