//! The options that a message can name.

use std::fmt;

use clap::ValueEnum;
use serde::Serialize;

/// An option of any command. It displays as its flag, and serialises as its key in a project file,
/// which is also the name of its control on the page.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, ValueEnum, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Setting {
    AcceptChanges,
    Another,
    Anyway,
    BackColour,
    BackOffset,
    BackPicture,
    Background,
    Backs,
    Bleed,
    Box,
    Calibrate,
    Captions,
    CardMargin,
    CardThickness,
    Cards,
    CutContour,
    CutFile,
    Cycle,
    Deck,
    Design,
    Diameter,
    Double,
    Dpi,
    Encoding,
    Extras,
    Faces,
    Fill,
    Font,
    Gap,
    Header,
    Ink,
    Json,
    Keep,
    Key,
    Keyline,
    Loop,
    Map,
    Match,
    Merge,
    NoBacks,
    NoFill,
    NoHeader,
    NoTransparent,
    OneBack,
    OnePerPage,
    Only,
    OnlySet,
    Orientation,
    Outline,
    Output,
    PageMargin,
    Paper,
    PerCard,
    Port,
    Print,
    Random,
    Remove,
    Rim,
    Rotation,
    Rules,
    RulesText,
    SaveList,
    SaveSymbols,
    Seed,
    Sets,
    Shape,
    Shared,
    Size,
    SizeRatio,
    Split,
    Symbols,
    Template,
    Theme,
    Tile,
    Title,
    Treat,
}

impl fmt::Display for Setting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "--{}", self.to_possible_value().unwrap_or_default().get_name())
    }
}
