//! The one value that says what to make. Flags, project files, templates and the web page fill it
//! in.

mod card_size;
mod checks;
mod destinations;
mod diagnose;
mod file;
mod job;
mod layers;
pub(crate) mod migration;
mod record;
mod resolve;
mod rules_text;
mod source;
mod stock;
mod template;
#[cfg(test)]
mod tests;
mod types;
mod values;

use std::collections::BTreeMap;
use std::path::PathBuf;

use clap::{ArgMatches, Args, ValueEnum};
use serde::{Deserialize, Serialize};

pub(crate) use destinations::Destinations;
pub(crate) use diagnose::{deserialize, diagnose};
pub(crate) use file::{parse_project, project_text, read_project};
pub(crate) use job::{DEFAULT_TITLE, FixedDeck, Job, JobKind};
pub(crate) use record::{
    PrintedCards, Record, RecordedArt, RecordedFace, RecordedSymbol, code, concealed,
};
pub(crate) use source::Source;
pub(crate) use template::{LabelGrid, Template};
use types::SettingType;
pub(crate) use types::off_switch;
pub use values::{CardNumbers, Colour, Dimensions, Keyline, Length, Offset, Paper, WordColour};

use crate::art::{FontChoice, Ink};
use crate::design::Faces;
use crate::document::Duplex;
use crate::error::Result;
use crate::geometry::Shape;
use crate::input::has_extension;
use crate::language::Language;
use crate::layout::Effort;
use crate::sheet::Orientation;
use crate::symbols::{ListOptions, PhotoEdge, Theme, Treat};
use crate::world::World;

/// Whether cards have a printed line to cut along.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum CutLine {
    /// A thin grey line.
    Solid,
    /// No line, for punches, labels and print shops.
    None,
}

/// The form in which the key and the rules are printed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Extras {
    /// Pages after the sheets of cards.
    #[default]
    Pages,
    /// Cards like the deck's own, which fit its box.
    Cards,
}

/// What a project says of one symbol.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub(crate) struct SymbolSettings {
    pub name: Option<String>,
    /// Per cent to cut from the left, top, right and bottom.
    pub crop: Option<[f64; 4]>,
    pub upright: Option<bool>,
    pub size: Option<f64>,
    /// Degrees clockwise.
    pub turn: Option<i32>,
    pub treat: Option<Treat>,
    pub photo_edge: Option<PhotoEdge>,
    pub split: Option<bool>,
}

impl SymbolSettings {
    const KEYS: [&str; 8] =
        ["name", "crop", "upright", "size", "turn", "treat", "photo-edge", "split"];
}

/// A field's key in a project file. `box` is a keyword, so its field has another name.
fn key_of(field: &str) -> String {
    if field == "box_file" { "box".into() } else { field.replace('_', "-") }
}

/// Declares `Settings` together with what is done to every field, so that none can be left out.
macro_rules! settings {
    ($($(#[$attribute:meta])* $visible:vis $name:ident: $kind:ty,)*) => {
        /// What to make. Each field is the option of `roundel make` with the same name.
        ///
        /// Start from `Settings::default()`. A field left at `None` takes its value from the
        /// project file, then from the template, and then from the default that is given here.
        #[derive(Clone, Debug, Default, PartialEq, Args, Serialize, Deserialize)]
        #[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
        #[non_exhaustive]
        pub struct Settings {
            $(
                $(#[$attribute])*
                #[serde(skip_serializing_if = "Option::is_none")]
                $visible $name: Option<$kind>,
            )*
        }

        impl Settings {
            /// These settings, with `base` filling in what they leave open.
            pub(crate) fn over(self, base: Self) -> Self {
                Self { $($name: self.$name.or(base.$name),)* }
            }

            /// The settings among a command's arguments.
            pub(crate) fn from_matches(matches: &ArgMatches) -> Self {
                Self { $($name: SettingType::from_matches(matches, stringify!($name)),)* }
            }

            fn keys() -> Vec<String> {
                vec![$(key_of(stringify!($name))),*]
            }

            fn check_text(key: &str, typed: &str) -> Result<()> {
                $(if key == key_of(stringify!($name)) {
                    <$kind>::check_text(typed)?;
                })*
                Ok(())
            }
        }
    };
}

settings! {
    /// A folder of pictures, a word list, a project file or a PDF made by Roundel (default: the
    /// built-in symbols)
    #[arg(skip)]
    pub source: PathBuf,
    /// The file to write: .pdf, .png or .svg (default: deck.pdf, or spare.pdf with --only or
    /// --only-set)
    #[arg(short, long, value_name = "FILE")]
    pub output: PathBuf,

    /// Symbols on a card (default: the deck with most cards that the symbols allow)
    #[arg(long, value_name = "N", help_heading = "Deck")]
    pub per_card: usize,
    /// Make a smaller deck of this many cards, kept balanced
    #[arg(long, value_name = "N", help_heading = "Deck")]
    pub cards: usize,
    /// A game from `roundel designs`, such as classic-31, triple-10 or 3-10-4-1
    #[arg(long, value_name = "NAME", help_heading = "Deck")]
    pub design: String,
    /// Print exactly the cards of this list
    #[arg(long, value_name = "LIST", help_heading = "Deck")]
    pub deck: PathBuf,
    /// Reprint just these cards, such as 3,17-20, as they are in the whole deck
    #[arg(long, value_name = "NUMBERS", help_heading = "Deck")]
    pub only: CardNumbers,
    /// Another number gives another deal and another layout (default: 0, or the first whose
    /// letters spell nothing rude)
    #[arg(long, value_name = "N", help_heading = "Deck")]
    pub seed: u64,
    /// Also write the deck as CSV, one card a line
    #[arg(long, value_name = "FILE", help_heading = "Deck")]
    pub save_list: PathBuf,
    /// Reprint from a PDF although its pictures have changed
    #[arg(long, help_heading = "Deck")]
    pub accept_changes: bool,
    /// Print the symbols exactly as given, although Roundel finds the deck wrong
    #[arg(long, help_heading = "Deck")]
    pub anyway: bool,
    /// Let a PDF remember its deck, for reprints; --no-record leaves that out of one that you will
    /// publish (default: on)
    #[arg(long, help_heading = "Deck")]
    pub record: bool,

    /// Where the art is, for a list of cards, or for a PDF or project whose art has moved
    #[arg(long, value_name = "SOURCE", help_heading = "Symbols")]
    pub symbols: PathBuf,
    /// Use a built-in set of emoji, or a ready-made lesson
    #[arg(long, value_name = "NAME", help_heading = "Symbols")]
    pub theme: Theme,
    /// Add built-in symbols to reach the next whole deck or set; --no-fill never does (default:
    /// where 7 to 57 of your own would not all be used, unless you choose a size)
    #[arg(long, help_heading = "Symbols")]
    pub fill: bool,
    /// Symbols that must be in the deck when some are left out
    #[arg(long, value_name = "NAME,…", help_heading = "Symbols")]
    pub keep: Vec<String>,
    /// Set each picture's name under it
    #[arg(long, help_heading = "Symbols")]
    pub captions: bool,
    /// How to deal symbols that have several faces (default: mixed)
    #[arg(long, value_name = "HOW", help_heading = "Symbols")]
    pub faces: Faces,
    /// A font file or an installed family, for words and captions (default: built in)
    #[arg(long, value_name = "FILE|FAMILY", help_heading = "Symbols")]
    pub font: String,
    /// The table's first row is a header; --no-header says that it is a symbol
    #[arg(long, help_heading = "Symbols")]
    pub header: bool,
    /// The encoding of a text list, such as windows-1252 (default: UTF-8)
    #[arg(long, value_name = "NAME", help_heading = "Symbols")]
    pub encoding: String,
    /// Make one symbol of the rows of a list that share a face or a value
    #[arg(long, help_heading = "Symbols")]
    pub merge: bool,
    /// One colour for all words, or varied for another on each card (default: one for each word)
    #[arg(long, alias = "word-color", value_name = "COLOUR|varied", help_heading = "Symbols")]
    pub word_colour: WordColour,
    /// The edge of a photo (default: rounded)
    #[arg(long, value_name = "EDGE", help_heading = "Symbols")]
    pub photo_edge: PhotoEdge,
    /// Keep the plain backdrops of pictures
    #[arg(long, help_heading = "Symbols")]
    pub keep_backdrops: bool,
    /// What your pictures are, in place of Roundel's guess (default: auto)
    #[arg(long, value_name = "AS", help_heading = "Symbols")]
    pub treat: Treat,
    /// Make a symbol of each separate drawing on a page
    #[arg(long, help_heading = "Symbols")]
    pub split: bool,
    /// A thin line around symbols; auto is where one would melt into the card (default: auto)
    #[arg(long, value_name = "auto|none|COLOUR", help_heading = "Symbols")]
    pub keyline: Keyline,
    /// Give your one-colour icons varied colours
    #[arg(long, help_heading = "Symbols")]
    pub tint: bool,

    /// The shape of a card (default: circle)
    #[arg(long, help_heading = "Cards")]
    pub shape: Shape,
    /// The distance across a card, as 85mm, 8.5cm or 3.25in (default: 85mm)
    #[arg(long, value_name = "LEN", help_heading = "Cards")]
    pub diameter: Length,
    /// The width and height of a rectangular card (default: 63x88mm)
    #[arg(long, value_name = "WxH", help_heading = "Cards")]
    pub size: Dimensions,
    /// The least distance between two symbols (default: 2mm)
    #[arg(long, value_name = "LEN", help_heading = "Cards")]
    pub gap: Length,
    /// The least distance from a symbol to the cut (default: 3mm)
    #[arg(long, value_name = "LEN", help_heading = "Cards")]
    pub card_margin: Length,
    /// The most that a symbol turns either way; 0 is upright (default: 180)
    #[arg(long, value_name = "DEG", help_heading = "Cards")]
    pub rotation: f64,
    /// A card's largest symbol over its smallest; 1 is all alike (default: 2)
    #[arg(long, value_name = "X", help_heading = "Cards")]
    pub size_ratio: f64,
    /// How long the packer searches (default: normal)
    #[arg(long, help_heading = "Cards")]
    pub effort: Effort,
    /// A colour behind the symbols, such as ivory or fff4d6
    #[arg(long, value_name = "COLOUR", help_heading = "Cards")]
    pub background: Colour,
    /// A coloured rim around each card
    #[arg(long, value_name = "COLOUR", help_heading = "Cards")]
    pub rim: Colour,

    /// Label stock, a print service or a cutter, from `roundel templates` or a file of your own
    #[arg(long, value_name = "NAME|FILE", help_heading = "Sheets")]
    pub template: String,
    /// a3, a4, a5, letter, legal, tabloid, or a size such as 200x300mm (default: a4)
    #[arg(long, value_name = "NAME|WxH", help_heading = "Sheets")]
    pub paper: Paper,
    /// Which way the pages lie (default: the way that holds most cards)
    #[arg(long, value_name = "WAY", help_heading = "Sheets")]
    pub orientation: Orientation,
    /// The edge of the paper that the printer cannot reach (default: 6.35mm)
    #[arg(long, value_name = "LEN", help_heading = "Sheets")]
    pub page_margin: Length,
    /// One card a page or image, as print shops want
    #[arg(long, help_heading = "Sheets")]
    pub one_per_page: bool,
    /// How far colour runs on past the cut (default: 0mm)
    #[arg(long, value_name = "LEN", help_heading = "Sheets")]
    pub bleed: Length,
    /// The line to cut along (default: solid, but none with --one-per-page)
    #[arg(long, value_name = "LINE", help_heading = "Sheets")]
    pub outline: CutLine,
    /// Print the sheet's number and a ruler; --no-footer leaves them off (default: on)
    #[arg(long, help_heading = "Sheets")]
    pub footer: bool,
    /// Colour, grey for a black-and-white printer, or black for a photocopier (default: colour)
    #[arg(long, help_heading = "Sheets")]
    pub ink: Ink,
    /// Dots to the inch of a PNG; above 300, also of the bitmaps in a PDF (default: 300)
    #[arg(long, value_name = "N", help_heading = "Sheets")]
    pub dpi: u32,
    /// Leave a PNG or SVG clear between the cards, so that a cutter can trace them
    #[arg(long, help_heading = "Sheets")]
    pub transparent: bool,
    /// Draw a PDF's cut lines in the spot colour CutContour
    #[arg(long, help_heading = "Sheets")]
    pub cut_contour: bool,
    /// Also write a sheet's cut lines alone, for a cutting machine: .svg or .dxf
    #[arg(long, value_name = "FILE", help_heading = "Sheets")]
    pub cut_file: PathBuf,

    /// Follow each sheet with its backs, to print on both sides
    #[arg(long, help_heading = "Backs")]
    pub backs: bool,
    /// Your own picture for the backs and the box; with --title, the two are shown together
    #[arg(long, value_name = "FILE", help_heading = "Backs")]
    pub back_picture: PathBuf,
    /// The colour of the backs and the box (default: one from their picture, or blue)
    #[arg(long, alias = "back-color", value_name = "COLOUR", help_heading = "Backs")]
    pub back_colour: Colour,
    /// For PNG or SVG: number the fronts as the cards are, and write one back for all of them
    #[arg(long, help_heading = "Backs")]
    pub one_back: bool,
    /// The edge on which the printer turns the paper (default: long)
    #[arg(long, value_name = "EDGE", help_heading = "Backs")]
    pub duplex: Duplex,
    /// Move the backs right and down, to correct a printer's drift
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true, help_heading = "Backs")]
    pub back_offset: Offset,
    /// In place of the cards, write a two-sided page that measures --back-offset
    #[arg(long, help_heading = "Backs")]
    pub calibrate: bool,

    /// The deck's name, for the backs, the box, the key and the rules
    #[arg(long, value_name = "TEXT", help_heading = "Classroom")]
    pub title: String,
    /// The language of all that is printed: en, fr, de, es, it, nl or pt (default: en)
    #[arg(long, value_name = "CODE", help_heading = "Classroom")]
    pub lang: Language,
    /// Upright black words in school letterforms, all of one size, and none underlined
    #[arg(long, help_heading = "Classroom")]
    pub early_readers: bool,
    /// Print this many sets, each with its own colour and letter (default: 1)
    #[arg(long, value_name = "N", help_heading = "Classroom")]
    pub sets: usize,
    /// Reprint just the set with this letter
    #[arg(long, value_name = "LETTER", help_heading = "Classroom")]
    pub only_set: String,
    /// Add a sheet of all the symbols with their names
    #[arg(long, help_heading = "Classroom")]
    pub key: bool,
    /// Add a page of ways to play
    #[arg(long, help_heading = "Classroom")]
    pub rules: bool,
    /// Print the rules in this text file in place of Roundel's own
    #[arg(long, value_name = "FILE", help_heading = "Classroom")]
    pub rules_text: PathBuf,
    /// Print the key and the rules as pages, or as cards that fit the box (default: pages)
    #[arg(long, value_name = "AS", help_heading = "Classroom")]
    pub extras: Extras,
    /// Put a tiny number on each card
    #[arg(long, help_heading = "Classroom")]
    pub numbers: bool,
    /// Also write a fold-up box for the deck
    #[arg(long = "box", value_name = "FILE", help_heading = "Classroom")]
    #[serde(rename = "box")]
    pub box_file: PathBuf,
    /// The thickness of one card, for the depth of the box (default: 0.35mm)
    #[arg(long, value_name = "LEN", help_heading = "Classroom")]
    pub card_thickness: Length,

    /// 1 in a migrated file, whose fillers and halves are chosen as its release chose them.
    #[arg(skip)]
    pub(crate) deal_version: u32,
    /// Where the labels are on a sheet of stock.
    #[arg(skip)]
    pub(crate) grid: LabelGrid,
    /// Settings for single symbols, by name.
    #[arg(skip)]
    pub(crate) symbol: BTreeMap<String, SymbolSettings>,
}

/// Whether a switch that is off by default has been turned on.
fn on(switch: Option<bool>) -> bool {
    switch == Some(true)
}

impl Settings {
    /// The font is a file if it is named like one, or if there is a file of that name.
    pub(crate) fn font_choice(&self, world: &dyn World) -> Option<FontChoice> {
        let font = self.font.clone()?;
        let is_file = self.font_file().is_some() || world.is_file(font.as_ref());
        Some(if is_file { FontChoice::File(font.into()) } else { FontChoice::Family(font) })
    }

    /// The font, if its name is a font file's. Only such a name is a path that moves with a
    /// project.
    pub(crate) fn font_file(&self) -> Option<PathBuf> {
        self.font
            .as_deref()
            .filter(|font| has_extension(font, &["ttf", "otf", "ttc", "otc", "woff", "woff2"]))
            .map(PathBuf::from)
    }

    /// The template, if it is given as a file rather than by name.
    pub(crate) fn template_file(&self) -> Option<PathBuf> {
        let is_file = |name: &&str| has_extension(name, &["toml"]) || name.contains(['/', '\\']);
        self.template.as_deref().filter(is_file).map(PathBuf::from)
    }

    pub(crate) fn list_options(&self) -> ListOptions {
        ListOptions { header: self.header, merge: on(self.merge), anyway: on(self.anyway) }
    }

    /// Only a rectangle has a `size`, so that asks for one, whatever a lower layer's shape is.
    fn with_implied_shape(self) -> Self {
        Self { shape: self.shape.or(self.size.map(|_| Shape::Rectangle)), ..self }
    }

    /// These settings, with what their theme asks for where they leave it open.
    pub(crate) fn with_implied_by_theme(self) -> Self {
        let is_letters = self.theme == Some(Theme::Letters) && self.source.is_none();
        Self { early_readers: self.early_readers.or(is_letters.then_some(true)), ..self }
    }

    /// These settings with no key and no rules.
    pub(crate) fn without_extras(self) -> Self {
        Self { key: None, rules: None, rules_text: None, extras: None, ..self }
    }

    /// These settings with no file to write.
    pub(crate) fn without_outputs(self) -> Self {
        Self { output: None, save_list: None, cut_file: None, box_file: None, ..self }
    }

    /// Replaces every path, as when the settings move to a file in another folder.
    pub(crate) fn with_paths(mut self, change: impl Fn(PathBuf) -> PathBuf) -> Self {
        let as_text = |path: PathBuf| change(path).to_string_lossy().into_owned();
        self.font = self.font_file().map(as_text).or(self.font.take());
        self.template = self.template_file().map(as_text).or(self.template.take());
        for path in [
            &mut self.source,
            &mut self.output,
            &mut self.deck,
            &mut self.save_list,
            &mut self.symbols,
            &mut self.cut_file,
            &mut self.back_picture,
            &mut self.rules_text,
            &mut self.box_file,
        ] {
            *path = path.take().map(&change);
        }
        self
    }
}
