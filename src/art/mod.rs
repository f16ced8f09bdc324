//! Turns a file, a word or an emoji into a picture. No later stage asks what it was made from.

mod artwork;
mod bitmap;
mod budget;
mod cache;
mod colour;
mod crops;
mod drawn;
mod error;
mod file;
mod fit;
mod fonts;
mod han;
mod keyline;
mod line_art;
mod markup;
mod naming;
mod panics;
mod photo;
mod picture;
mod pixels;
mod recipe;
mod renderer;
mod style;
mod svg;
mod text;
mod tint;
mod trace;
mod treatment;
mod trim;
mod visual_signature;
mod warnings;

pub use artwork::main_colour;
pub use bitmap::{DrawnBitmap, MAX_PIXELS, raster};
#[cfg(worker)]
pub use budget::watch_running_alone;
pub use cache::{RenderedSymbol, SymbolCache};
pub use colour::{BLACK, WHITE, colour, grey_of, hex, is_dark};
pub use file::MAX_BYTES as MAX_FILE_BYTES;
pub use fonts::{Fonts, Lettering, Weight};
pub use han::HanForms;
pub use markup::{coverage, skia_transform};
pub use naming::NameKind;
pub use panics::hide_caught_panics;
#[cfg(worker)]
pub use panics::watch_drawing;
pub use photo::Photo;
pub use picture::{Face, Picture, Symbol};
pub use pixels::PhotoPixels;
pub use recipe::{BitmapRecipe, PortableBitmap};
pub use renderer::{EMOJI_CREDIT, SymbolRenderer};
pub use style::{ArtStyle, FontChoice, Ink, KeylineRule, WordColourRule, WordStyle};
pub use text::{has_emoji, in_school_letters};
pub use trace::outlines as trace;
pub use treatment::PictureKind;
pub use warnings::{look_alikes, print_warnings};

#[cfg(test)]
mod tests;
