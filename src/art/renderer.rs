//! Renders each face of a symbol, in the style of the deck.

use std::path::Path;
use std::sync::Arc;

use clap::ValueEnum;
use serde::{Deserialize, Serialize};

use super::error::ArtResult;
use super::file::{self, PictureFormat};
use super::picture::{Face, Picture, Symbol};
use super::text::{FontChoice, Fonts, HanForms, Typeface, word};
use super::{bitmap, budget, panics, svg};
use crate::error::{Error, Message, Result, Warning, message};
use crate::symbols::{Emoji, FaceSource, SymbolSource};
use crate::world::{MemoryWorld, StoredFile, World};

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
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ArtStyle {
    /// About the longest side at which a picture prints.
    pub largest_mm: f64,
    pub dpi: f64,
    pub grey: bool,
    pub captions: bool,
    pub photo_edge: PhotoEdge,
    pub keep_backdrops: bool,
    pub font: Option<FontChoice>,
    pub han: Option<HanForms>,
}

impl ArtStyle {
    /// With the forms of Chinese characters that the words and names of `symbols` call for.
    pub fn for_symbols(self, symbols: &[SymbolSource]) -> Self {
        let words = symbols.iter().flat_map(|symbol| &symbol.faces).filter_map(|face| match face {
            FaceSource::Word { text, .. } => Some(text.as_str()),
            _ => None,
        });
        let names = symbols.iter().filter(|_| self.captions).map(|symbol| symbol.name.as_str());
        Self { han: HanForms::of(words.chain(names)), ..self }
    }

    /// The most pixels that the longer side of a bitmap can put to use.
    pub(super) fn pixels(&self) -> f64 {
        (self.largest_mm / 25.4 * self.dpi).round().clamp(256.0, 3000.0)
    }
}

/// Turns sources into symbols, from any number of threads.
pub struct SymbolRenderer {
    style: ArtStyle,
    typeface: Typeface,
    fonts: Fonts,
}

impl SymbolRenderer {
    pub fn new(world: &dyn World, fonts: &Fonts, style: ArtStyle) -> Result<Self> {
        let fonts = fonts.with_han(style.han);
        let typeface = Typeface::for_words(world, &fonts, style.font.as_ref())?;
        Ok(Self { style, typeface, fonts })
    }

    pub fn style(&self) -> &ArtStyle {
        &self.style
    }

    pub fn render(&self, world: &dyn World, symbol: &SymbolSource) -> Result<Symbol> {
        let mut warnings = Vec::new();
        let faces = Error::gather(symbol.faces.iter().map(|source| {
            let label = label(symbol, source);
            let mut notes = Vec::new();
            // With its length, so that another file of the same name gets its own try.
            let identity = || match source {
                FaceSource::File { path, .. } => {
                    format!("{label} {}", file::length(world, path).unwrap_or(0))
                }
                _ => label.to_string(),
            };
            let face = panics::caught(identity, || self.face(world, symbol, source, &mut notes));
            let warn = |note: &Message| {
                Warning::about(&[&symbol.name], message!("{label} {note}", label, note))
            };
            warnings.extend(notes.iter().map(warn));
            face.map_err(|error| error.of(&label).about_symbol(&symbol.name))
        }))?;
        Ok(Symbol {
            name: symbol.name.clone(),
            faces,
            upright: symbol.adjust.upright,
            warnings,
            files: Vec::new(),
        })
    }

    /// Each of the `notes` is the rest of a warning that starts with the face's label.
    fn face(
        &self,
        world: &dyn World,
        symbol: &SymbolSource,
        source: &FaceSource,
        notes: &mut Vec<Message>,
    ) -> ArtResult<Face> {
        let style = &self.style;
        let crop = symbol.adjust.crop;
        let face = match source {
            FaceSource::Word { text, underline } => {
                notes.extend(self.typeface.note_on_missing_letters(text));
                word::draw(text, *underline, &self.typeface, style.grey)?
            }
            FaceSource::File { path, root, .. } => self.file(world, path, root, symbol, notes)?,
            FaceSource::Embedded { bytes, .. } => {
                // Alone in a world of its own, so that it can link to no file.
                let path = Path::new("picture");
                let mut alone = MemoryWorld::default();
                alone.insert(path, StoredFile::new(bytes.clone(), bytes.len() as u64));
                self.file(&alone, path, Path::new("."), symbol, notes)?
            }
            FaceSource::BuiltIn(text) | FaceSource::Emoji(Emoji { svg: text, .. }) => {
                let picture = svg::draw_built_in(text, crop, style)?;
                self.finish(picture, &symbol.name, notes)?
            }
        };
        Ok(Face {
            emphasis: face.emphasis * symbol.adjust.scale,
            emoji: face.emoji || matches!(source, FaceSource::Emoji(_)),
            picture: face.picture,
        })
    }

    fn file(
        &self,
        world: &dyn World,
        path: &Path,
        root: &Path,
        symbol: &SymbolSource,
        notes: &mut Vec<Message>,
    ) -> ArtResult<Face> {
        let (crop, style) = (symbol.adjust.crop, &self.style);
        let _reservation = budget::FILES.reserve(file::length(world, path)?);
        let bytes = file::read(world, path)?;
        let (picture, has_emoji) = match file::detect_format(&bytes)? {
            PictureFormat::Svg => {
                let context = svg::SvgContext { world, fonts: &self.fonts, path, root };
                svg::draw(&bytes, context, crop, style, notes)?
            }
            PictureFormat::Bitmap(format) => (bitmap::draw(&bytes, format, crop, style)?, false),
        };
        let face = self.finish(picture, &symbol.name, notes)?;
        Ok(Face { emoji: face.emoji || has_emoji, ..face })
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
            notes.extend(self.typeface.note_on_missing_letters(name));
            return word::caption(picture, name, &self.typeface, self.style.grey);
        }
        Ok(Face { picture: Arc::new(picture), emphasis: 1.0, emoji: false })
    }
}

/// What messages call a face.
fn label(symbol: &SymbolSource, source: &FaceSource) -> Message {
    match source {
        FaceSource::File { label, .. } | FaceSource::Embedded { label, .. } => label.clone(),
        FaceSource::Word { text, .. } => Message::text(super::text::quoted(text)),
        FaceSource::BuiltIn(_) | FaceSource::Emoji(_) => {
            Message::text(super::text::quoted(&symbol.name))
        }
    }
}
