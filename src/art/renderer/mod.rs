//! Renders each face of a symbol, in the style of the deck.

mod originals;

use std::path::Path;
use std::sync::Arc;

use super::artwork::Artwork;
use super::bitmap::{DecodedBitmap, DrawnBitmap, RecentBitmaps};
use super::error::{ArtError, ArtResult, art_error, quoted};
use super::file::{self, PictureFormat};
use super::fonts::{Fonts, Typeface};
use super::naming::NameKind;
use super::picture::{Face, Symbol};
use super::recipe::BitmapRecipe;
use super::style::{ArtStyle, Ink};
use super::svg::SvgContext;
use super::text::word;
use super::visual_signature::VisualSignature;
use super::{bitmap, budget, drawn, keyline, line_art, panics, svg, tint};
use crate::error::{Error, Message, Result};
use crate::symbols::{Adjustments, Emoji, FaceSource, PhotoOutline, SymbolSource};
use crate::world::{MemoryWorld, StoredFile, World};

/// The longer side at which an SVG is painted, where its pixels are wanted.
const SVG_PAGE_SIDE: f64 = 1200.0;

/// What the licence of the emoji art asks to be said wherever it is used.
pub const EMOJI_CREDIT: &str = "Emoji: Twemoji © Twitter, Inc and other contributors, CC BY 4.0 \
                                (creativecommons.org/licenses/by/4.0)";

/// Turns sources into symbols, from any number of threads.
pub struct SymbolRenderer {
    style: ArtStyle,
    typeface: Typeface,
    fonts: Fonts,
    recent: Arc<RecentBitmaps>,
}

/// What is known of one of the user's pictures before its file is read.
#[derive(Default)]
struct KnownPicture<'a> {
    outline: Option<&'a PhotoOutline>,
    drawn: Option<DrawnBitmap>,
}

impl SymbolRenderer {
    pub fn new(world: &dyn World, fonts: &Fonts, style: ArtStyle) -> Result<Self> {
        let fonts = fonts.with_han(style.han);
        let typeface = Typeface::for_words(world, &fonts, style.font.as_ref())?;
        let typeface = typeface.with_school_letters(style.words.early_readers);
        Ok(Self { style, typeface, fonts, recent: Arc::default() })
    }

    /// With the bitmaps that earlier renderers have decoded.
    pub(super) fn sharing(self, recent: Arc<RecentBitmaps>) -> Self {
        Self { recent, ..self }
    }

    pub fn style(&self) -> &ArtStyle {
        &self.style
    }

    pub fn render(&self, world: &dyn World, symbol: &SymbolSource) -> Result<Symbol> {
        self.render_with(world, symbol, None)
    }

    /// `drawn` is its [portable](Self::portable) picture, if another worker has drawn that.
    pub(super) fn render_with(
        &self,
        world: &dyn World,
        symbol: &SymbolSource,
        mut drawn: Option<DrawnBitmap>,
    ) -> Result<Symbol> {
        let mut warnings = Vec::new();
        let name_kind = NameKind::of(world, symbol);
        let caption = name_kind.caption(&symbol.name, self.style.words.language);
        let mut outlines = symbol.adjust.outlines.0.iter();
        let faces = Error::gather(symbol.faces.iter().map(|source| {
            let known = match source.is_own_picture() {
                true => KnownPicture { outline: outlines.next(), drawn: drawn.take() },
                false => KnownPicture::default(),
            };
            let label = label(symbol, source);
            let mut notes = Vec::new();
            let identity = || identity(world, symbol, source);
            let face = panics::caught(identity, || {
                self.face(world, source, &symbol.adjust, known, &caption, &mut notes)
            });
            warnings.extend(notes.into_iter().map(|note| note.warning(&symbol.name, &label)));
            face.map_err(|error| error.of(&label))
        }))?;
        Ok(Symbol {
            name: symbol.name.clone(),
            name_kind,
            faces,
            upright: symbol.adjust.upright,
            warnings,
            files: Vec::new(),
        })
    }

    /// As [`Self::with_file`], with an error that names the picture, also for a decoder's panic.
    fn with_picture<T>(
        &self,
        world: &dyn World,
        symbol: &SymbolSource,
        source: &FaceSource,
        work: impl FnOnce(&[u8], SvgContext) -> ArtResult<T>,
    ) -> Result<T> {
        panics::caught(|| identity(world, symbol, source), || self.with_file(world, source, work))
            .map_err(|error| error.of(&label(symbol, source)))
    }

    /// At its full size. An SVG is painted.
    fn decoded(&self, bytes: &[u8], context: SvgContext) -> ArtResult<DecodedBitmap> {
        match file::detect_format(bytes)? {
            PictureFormat::Bitmap(format) => self.recent.get_or_decode(bytes, format),
            PictureFormat::Svg => {
                Ok(bitmap::to_image(svg::paint_page(bytes, context, SVG_PAGE_SIDE)?)?.into())
            }
        }
    }

    /// Hands `work` the bytes of a picture, and the place from which it may link to others.
    fn with_file<T>(
        &self,
        world: &dyn World,
        source: &FaceSource,
        work: impl FnOnce(&[u8], SvgContext) -> ArtResult<T>,
    ) -> ArtResult<T> {
        // An embedded one is alone in a world of its own, so that it can link to no file.
        let mut alone = MemoryWorld::default();
        let (world, path, root): (&dyn World, &Path, &Path) = match source {
            FaceSource::File { path, root, .. } => (world, path, root),
            FaceSource::Embedded { bytes, .. } => {
                alone.insert("picture", StoredFile::new(bytes.clone(), bytes.len() as u64));
                (&alone, Path::new("picture"), Path::new("."))
            }
            _ => return Err(art_error!("art-is-not-your-own")),
        };
        let _reservation = budget::FILES.reserve(file::length(world, path)?);
        work(&file::read(world, path)?, SvgContext { world, fonts: &self.fonts, path, root })
    }

    /// What is amiss with a face that can be drawn is added to `notes`.
    fn face(
        &self,
        world: &dyn World,
        source: &FaceSource,
        adjust: &Adjustments,
        known: KnownPicture,
        caption: &str,
        notes: &mut Vec<ArtError>,
    ) -> ArtResult<Face> {
        let face = match source {
            FaceSource::Word { text, underline } => {
                notes.extend(self.typeface.note_on_missing_letters(text));
                word::draw(text, *underline, &self.typeface, &self.style)?
            }
            FaceSource::Drawn(face) => drawn::draw(*face, &self.typeface, &self.style)?,
            FaceSource::File { .. } | FaceSource::Embedded { .. } => {
                let draw = |bytes: &[u8], context: SvgContext| {
                    self.own(bytes, context, adjust, known, notes)
                };
                let (artwork, has_emoji) = self.with_file(world, source, draw)?;
                let face = self.finish(artwork, caption, notes)?;
                Face { emoji: face.emoji || has_emoji, ..face }
            }
            FaceSource::BuiltIn(text) | FaceSource::Emoji(Emoji { svg: text, .. }) => {
                let artwork = svg::draw_built_in(text, adjust, &self.style)?;
                Face { treatment: None, ..self.finish(self.signed(artwork), caption, notes)? }
            }
        };
        Ok(Face {
            emphasis: face.emphasis * adjust.scale,
            emoji: face.emoji || matches!(source, FaceSource::Emoji(_)),
            ..face
        })
    }

    /// One of the user's pictures, and whether it holds emoji art.
    fn own(
        &self,
        bytes: &[u8],
        context: SvgContext,
        adjust: &Adjustments,
        KnownPicture { outline, drawn }: KnownPicture,
        notes: &mut Vec<ArtError>,
    ) -> ArtResult<(Artwork, bool)> {
        let recipe = self.recipe(adjust, outline);
        let style = &recipe.style;
        let (artwork, has_emoji) = match file::detect_format(bytes)? {
            PictureFormat::Svg if recipe.outline.is_none() => {
                svg::draw(bytes, context, adjust, style, notes)?
            }
            PictureFormat::Svg => {
                (recipe.draw_decoded(self.decoded(bytes, context)?)?.into_artwork()?, false)
            }
            PictureFormat::Bitmap(format) => {
                let drawn = drawn.map_or_else(|| recipe.draw(bytes, format, &self.recent), Ok)?;
                (drawn.into_artwork()?, false)
            }
        };
        // Two copies of an icon are still alike when they have two tints.
        let mut artwork = self.signed(artwork);
        if style.tint && style.ink == Ink::Colour {
            artwork = tint::apply(artwork, bytes, adjust.crop, style)?;
        }
        Ok((artwork, has_emoji))
    }

    fn recipe(&self, adjust: &Adjustments, outline: Option<&PhotoOutline>) -> BitmapRecipe {
        let outline = outline.filter(|it| self.style.follows_outlines(adjust) && !it.is_empty());
        BitmapRecipe {
            crop: adjust.crop,
            quarter_turns: adjust.quarter_turns,
            outline: outline.cloned(),
            style: self.style.adjusted(adjust),
        }
    }

    /// With the signature by which look-alikes are found, unless too little shows to have one.
    fn signed(&self, mut artwork: Artwork) -> Artwork {
        let background = self.style.printed_background();
        if artwork.picture.signature.is_none() && !artwork.is_pale(background) {
            artwork.picture.signature = Some(VisualSignature::of(&artwork.painting, background));
        }
        artwork
    }

    fn finish(&self, artwork: Artwork, name: &str, notes: &mut Vec<ArtError>) -> ArtResult<Face> {
        let style = &self.style;
        let background = style.printed_background();
        let mut artwork = match style.ink {
            Ink::Black => line_art::apply(artwork)?,
            _ => keyline::apply(artwork, style)?,
        };
        notes.extend(artwork.treatment.footer.map(|percent| art_error!("art-has-footer", percent)));
        let is_pale = artwork.is_pale(background);
        if is_pale {
            let ink = style.ink;
            notes.push(match background {
                [u8::MAX, u8::MAX, u8::MAX] => art_error!("art-too-pale-on-paper", ink),
                _ => {
                    art_error!("art-unclear-on-background", dark = super::is_dark(background), ink)
                }
            });
        }
        let Artwork { picture, painting, .. } = &mut artwork;
        // What does not show on the card is still told apart by its shape.
        let ground = if is_pale { background.map(|value| !value) } else { background };
        picture.signature.get_or_insert_with(|| VisualSignature::of(painting, ground));
        let treatment = Some(artwork.treatment);
        if style.captions {
            notes.extend(self.typeface.note_on_missing_letters(name));
            return Ok(Face { treatment, ..word::caption(artwork, name, &self.typeface, style)? });
        }
        Ok(Face { treatment, ..Face::of(Arc::new(artwork.picture)) })
    }
}

/// Tells a face from any other. A file's length is in it, so that another file of the same name
/// gets its own try.
fn identity(world: &dyn World, symbol: &SymbolSource, source: &FaceSource) -> String {
    let label = label(symbol, source);
    match source {
        FaceSource::File { path, .. } => {
            format!("{label} {}", file::length(world, path).unwrap_or(0))
        }
        _ => label.to_string(),
    }
}

/// What messages call a face.
fn label(symbol: &SymbolSource, source: &FaceSource) -> Message {
    match source {
        FaceSource::File { label, .. } | FaceSource::Embedded { label, .. } => label.clone(),
        FaceSource::Word { text, .. } => quoted(text),
        FaceSource::BuiltIn(_) | FaceSource::Emoji(_) | FaceSource::Drawn(_) => {
            quoted(&symbol.name)
        }
    }
}
