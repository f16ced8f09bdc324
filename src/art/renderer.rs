//! Draws each face of an entry, in the style of the deck.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;
use std::sync::Arc;

use clap::ValueEnum;
use serde::{Deserialize, Serialize};

use super::error::{ArtError, ArtResult};
use super::file::{self, Kind};
use super::picture::{Face, Picture, Symbol};
use super::text::{Typeface, word};
use super::{bitmap, budget, svg};
use crate::error::{Error, Message, Result, Warning, message};
use crate::symbols::{FaceSource, SymbolSource};

/// What the licence of the emoji art asks to be said wherever it is used.
pub const EMOJI_CREDIT: &str = "Emoji: Twemoji © Twitter, Inc and other contributors, CC BY 4.0 \
                                (creativecommons.org/licenses/by/4.0)";

/// The edge of a photo, or of any picture that fills its whole rectangle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum PhotoEdge {
    /// The whole photo, with rounded corners.
    #[default]
    Rounded,
    /// A circle from the middle of the photo.
    Round,
    /// The whole photo, as it is.
    Untouched,
}

/// How all of a deck's art is treated.
#[derive(Clone, Debug, PartialEq)]
pub struct ArtStyle {
    /// About the longest side at which a picture prints.
    pub largest_mm: f64,
    pub dpi: f64,
    pub grey: bool,
    pub captions: bool,
    pub photo_edge: PhotoEdge,
    pub keep_backdrops: bool,
    /// A font's file or family, for words and captions.
    pub font: Option<String>,
}

impl ArtStyle {
    /// The most pixels that the longer side of a bitmap can put to use.
    pub(super) fn pixels(&self) -> f64 {
        (self.largest_mm / 25.4 * self.dpi).round().clamp(256.0, 3000.0)
    }
}

/// Turns entries into symbols, from any number of threads.
pub struct SymbolRenderer {
    style: ArtStyle,
    typeface: Typeface,
}

impl SymbolRenderer {
    pub fn new(style: ArtStyle) -> Result<Self> {
        Ok(Self { typeface: Typeface::for_words(style.font.as_deref())?, style })
    }

    pub fn draw(&self, entry: &SymbolSource) -> Result<Symbol> {
        let mut warnings = Vec::new();
        let faces = Error::gather(entry.faces.iter().map(|origin| {
            let label = label(entry, origin);
            let mut notes = Vec::new();
            // One odd file must not bring down a server, whatever it does to a decoder.
            let face = catch_unwind(AssertUnwindSafe(|| self.face(entry, origin, &mut notes)))
                .unwrap_or_else(|_| Err(ArtError::new("cannot be drawn", "export it as a PNG")));
            let warn = |note: &Message| {
                Warning::about(&[&entry.name], message!("{label} {note}", label, note))
            };
            warnings.extend(notes.iter().map(warn));
            face.map_err(|error| error.of(&label).about_symbol(&entry.name))
        }))?;
        Ok(Symbol { name: entry.name.clone(), faces, upright: entry.adjust.upright, warnings })
    }

    /// Each of the `notes` is the rest of a warning that starts with the face's label.
    fn face(
        &self,
        entry: &SymbolSource,
        origin: &FaceSource,
        notes: &mut Vec<Message>,
    ) -> ArtResult<Face> {
        let (style, crop) = (&self.style, entry.adjust.crop);
        let face = match origin {
            FaceSource::Word { text, underline } => {
                word::draw(text, *underline, &self.typeface, style.grey)?
            }
            FaceSource::File { path, root, .. } => {
                self.finish(self.file(path, root, crop, notes)?, &entry.name, notes)?
            }
            FaceSource::BuiltIn(text) | FaceSource::Emoji(text) => {
                let picture = svg::draw_own(text, crop, style)?;
                self.finish(picture, &entry.name, notes)?
            }
        };
        Ok(Face {
            emphasis: face.emphasis * entry.adjust.scale,
            emoji: face.emoji || matches!(origin, FaceSource::Emoji(_)),
            picture: face.picture,
        })
    }

    fn file(
        &self,
        path: &Path,
        root: &Path,
        crop: Option<[f64; 4]>,
        notes: &mut Vec<Message>,
    ) -> ArtResult<Picture> {
        let _reservation = budget::FILES.reserve(file::length(path)?);
        let bytes = file::read(path)?;
        match file::kind(&bytes)? {
            Kind::Svg => svg::draw(&bytes, svg::Place { path, root }, crop, &self.style, notes),
            Kind::Bitmap(format) => bitmap::draw(&bytes, format, crop, &self.style),
        }
    }

    fn finish(&self, picture: Picture, name: &str, notes: &mut Vec<Message>) -> ArtResult<Face> {
        if picture.signature.as_ref().is_some_and(|signature| signature.pale) {
            let ink = if self.style.grey { " in grey" } else { "" };
            notes.push(message!(
                "is too pale to see well{ink} on white paper; darken it or give it an outline",
                ink
            ));
        }
        if self.style.captions {
            return word::caption(picture, name, &self.typeface, self.style.grey);
        }
        Ok(Face { picture: Arc::new(picture), emphasis: 1.0, emoji: false })
    }
}

/// What messages call a face.
fn label(entry: &SymbolSource, origin: &FaceSource) -> Message {
    match origin {
        FaceSource::File { label, .. } => label.clone(),
        FaceSource::Word { text, .. } => Message::text(super::text::quoted(text)),
        FaceSource::BuiltIn(_) | FaceSource::Emoji(_) => {
            Message::text(super::text::quoted(&entry.name))
        }
    }
}
