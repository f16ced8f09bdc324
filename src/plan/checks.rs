//! Refuses settings that are out of range, or that contradict each other.

use std::path::Path;

use super::Plan;
use crate::error::{Error, Result};
use crate::input::has_extension;
use crate::phrase::mm;
use crate::settings::{CutLine, Settings, on};
use crate::sheet::RIM_WIDTH;

const MAX_SETS: f64 = 300.0;
const LONGEST_TITLE: usize = 120;

/// Pairs of options that cannot both hold, when they are given in the same place.
pub fn contradictions(s: &Settings) -> Result<()> {
    let source_is_art =
        s.source.as_ref().is_some_and(|path| !has_extension(path, &["toml", "pdf"]));
    let (list, no_backs) = (s.deck.is_some(), s.backs == Some(false));
    let pairs = [
        (
            s.theme.is_some() && source_is_art,
            "--theme",
            "a SOURCE",
            "both say which symbols to use",
        ),
        (
            s.theme.is_some() && s.symbols.is_some(),
            "--theme",
            "--symbols",
            "both say which symbols to use",
        ),
        (
            s.symbols.is_some() && source_is_art,
            "--symbols",
            "a SOURCE",
            "both say where the art is",
        ),
        (list && s.design.is_some(), "--deck", "--design", "both say which cards to print"),
        (list && s.per_card.is_some(), "--deck", "--per-card", "both say which cards to print"),
        (list && s.cards.is_some(), "--deck", "--cards", "both say which cards to print"),
        (list && on(s.fill), "--deck", "--fill", "both say which symbols to use"),
        (list && s.keep.is_some(), "--deck", "--keep", "both say which symbols to use"),
        (
            no_backs && s.back_picture.is_some(),
            "--no-backs",
            "--back-picture",
            "disagree on whether cards have backs",
        ),
        (
            s.outline == Some(CutLine::None) && on(s.cut_contour),
            "--outline none",
            "--cut-contour",
            "disagree on whether there are cut lines",
        ),
    ];
    let refuse = |(_, first, second, why): &(bool, &str, &str, &str)| {
        Err::<(), _>(Error::new(format!("{first} and {second} {why}"), "leave out one of the two"))
    };
    Error::gather(pairs.iter().filter(|pair| pair.0).map(refuse)).map(drop)
}

/// A reprint must fit the old deck, so nothing that deals may change.
pub fn keeps_the_deal(s: &Settings, pdf: &Path) -> Result<()> {
    let dealing = [
        (s.seed.is_some(), "--seed"),
        (s.per_card.is_some(), "--per-card"),
        (s.cards.is_some(), "--cards"),
        (s.design.is_some(), "--design"),
        (s.deck.is_some(), "--deck"),
        (s.theme.is_some(), "--theme"),
        (s.fill.is_some(), "--fill"),
        (s.keep.is_some(), "--keep"),
        (s.faces.is_some(), "--faces"),
    ];
    match dealing.into_iter().find(|option| option.0) {
        Some((_, option)) => Err(Error::new(
            format!(
                "{option} would change the deal, and {} is to be reprinted as it was",
                pdf.display()
            ),
            format!("leave out {option}, or make a new deck from the art itself"),
        )),
        None => Ok(()),
    }
}

pub fn ranges(plan: &Plan) -> Result<()> {
    let (settings, packing, setup) = (&plan.settings, plan.packing(), plan.setup());
    let ranges = [
        ("--diameter", plan.diameter(), 20.0, 1000.0, "mm"),
        ("--gap", packing.gap, 0.0, 200.0, "mm"),
        ("--card-margin", packing.margin, 0.0, 200.0, "mm"),
        ("--rotation", packing.rotation, 0.0, 360.0, ""),
        ("--size-ratio", packing.size_ratio, 1.0, 8.0, ""),
        ("--page-margin", setup.margin, 0.0, 500.0, "mm"),
        ("--bleed", setup.bleed, 0.0, 25.0, "mm"),
        ("--back-offset", setup.back_offset.x, -25.0, 25.0, "mm"),
        ("--back-offset", setup.back_offset.y, -25.0, 25.0, "mm"),
        ("--card-thickness", plan.card_thickness(), 0.05, 5.0, "mm"),
        ("--dpi", plan.dpi().into(), 20.0, 2400.0, ""),
        ("--sets", settings.sets.unwrap_or(1) as f64, 1.0, MAX_SETS, ""),
    ];
    let within = |(option, value, low, high, unit): (&str, f64, f64, f64, &str)| {
        if (low..=high).contains(&value) {
            return Ok(());
        }
        Err(Error::new(
            format!("{option} {value}{unit} is out of range"),
            format!("give it from {low}{unit} to {high}{unit}"),
        ))
    };
    Error::gather(ranges.map(within))?;

    if plan.title().chars().count() > LONGEST_TITLE {
        return Err(Error::new(
            "--title is too long for a card",
            format!("use at most {LONGEST_TITLE} letters"),
        ));
    }
    if settings.rim.is_some() && packing.margin < RIM_WIDTH {
        return Err(Error::new(
            format!(
                "--rim is {} wide, and --card-margin {} lets symbols lie on it",
                mm(RIM_WIDTH),
                mm(packing.margin)
            ),
            "use --card-margin 3mm, or leave out --rim",
        ));
    }
    if on(settings.one_per_page) && settings.grid.is_some() {
        return Err(Error::new(
            "--one-per-page and a --template of labels both say where the cards go",
            "leave out one of the two",
        ));
    }
    if on(settings.one_per_page) && on(settings.calibrate) {
        return Err(Error::new(
            "--calibrate is for sheets that you print yourself, and --one-per-page is not",
            "leave out one of the two",
        ));
    }
    plan.sets().map(drop)
}
