//! Parses a user's SVG, with the pictures that it holds or links to, within the limits.

use std::borrow::Cow;
use std::collections::HashMap;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard};

use encoding_rs::{Encoding, UTF_8};
use kurbo::Rect;
use quick_xml::events::Event;
use sha2::{Digest, Sha256};
use usvg::{ImageHrefResolver, ImageKind, Tree};

use super::emoji::EmojiFont;
use super::limits::{self, ExpandedSize, MAX_BYTES, MAX_DEPTH, MAX_ELEMENTS};
use super::links::{Links, is_svg};
use super::{losses, plain, text};
use crate::art::error::{ArtError, ArtResult, art_error, quoted};
use crate::art::file::{self, PictureFormat};
use crate::art::fonts::{self, Fonts};
use crate::art::{bitmap, markup};
use crate::error::message;
use crate::lock::lock;
use crate::world::World;

/// The most pictures inside one SVG, and the most pixels in all of them.
const MAX_PICTURES: usize = 500;
const MAX_PIXELS: u64 = 2 * bitmap::MAX_PIXELS;

/// What an SVG can draw on besides its own text.
#[derive(Clone, Copy)]
pub struct SvgContext<'a> {
    pub world: &'a dyn World,
    pub fonts: &'a Fonts,
    /// Where the SVG lies.
    pub path: &'a Path,
    /// It may link to nothing outside this folder.
    pub root: &'a Path,
}

pub struct SvgReader<'a> {
    context: SvgContext<'a>,
    /// The longest side to which bitmaps are reduced.
    side: f64,
    state: Mutex<ReadState>,
}

#[derive(Default)]
struct ReadState {
    losses: Vec<ArtError>,
    size: ExpandedSize,
    pictures: usize,
    pixels: u64,
    has_emoji: bool,
    bitmaps: HashMap<[u8; 32], ImageKind>,
}

impl<'a> SvgReader<'a> {
    pub fn new(context: SvgContext<'a>, pixels: f64) -> Self {
        // A clip may show only a part of a bitmap, which then prints larger than the whole would.
        Self { context, side: (3.0 * pixels).min(4000.0), state: Mutex::default() }
    }

    /// The tree, and the part of its canvas that a viewer shows.
    pub fn read(&self, bytes: &[u8]) -> ArtResult<(Tree, Rect)> {
        self.parse(bytes, false)
    }

    /// Whether what was read holds emoji art.
    pub fn has_emoji(&self) -> bool {
        self.state().has_emoji
    }

    /// What could not be drawn, with the faults first.
    pub fn finish(self) -> ArtResult<Vec<ArtError>> {
        let mut losses = std::mem::take(&mut self.state().losses);
        losses.sort_by_key(|loss| !loss.is_fault);
        match losses.iter().find(|loss| loss.past_limit) {
            Some(error) => Err(error.clone()),
            None => Ok(losses),
        }
    }

    fn state(&self) -> MutexGuard<'_, ReadState> {
        lock(&self.state)
    }

    fn record_loss(&self, loss: ArtError) {
        let losses = &mut self.state().losses;
        let as_grave = losses.iter().filter(|known| known.is_fault == loss.is_fault).count();
        let is_new = as_grave < 20 && !losses.contains(&loss);
        if is_new || loss.past_limit {
            losses.push(loss);
        }
    }

    fn parse(&self, bytes: &[u8], nested: bool) -> ArtResult<(Tree, Rect)> {
        let record_loss = |loss| self.record_loss(loss);
        let mut emoji = EmojiFont::new(self.context.fonts);
        // The original is dropped here, so that a large file is not held twice while it is drawn.
        let (text, is_malformed) = {
            let bytes = unzipped(bytes)?;
            let (text, _, is_malformed) = encoding(&bytes).decode(&bytes);
            let original = checked_document(&text, &file::leading_text(&bytes))?;
            let text = plain::write(original.root_element(), &mut emoji, &record_loss)?;
            (text, is_malformed)
        };
        let document = xml(&text).map_err(broken)?;
        let root = document.root_element();
        let links = Links::of(&document);
        let size = limits::measure(root, &links, if nested { MAX_DEPTH / 2 } else { 0 })?;
        self.state().size.add(size, 1)?;
        losses::find(root, &links, &mut |loss| record_loss(loss));

        let options = usvg::Options {
            font_family: fonts::BUILT_IN_FAMILY.to_owned(),
            font_size: 16.0,
            fontdb: emoji.added_to(&fonts::BUILT_IN)?,
            font_resolver: text::resolver(self.context.fonts, &record_loss),
            image_href_resolver: ImageHrefResolver {
                resolve_data: Box::new(|_, data, _| {
                    self.ok_or_record_loss(None, self.picture(&data, nested))
                }),
                resolve_string: Box::new(|link, _| {
                    let picture = self.linked(link).and_then(|data| self.picture(&data, nested));
                    self.ok_or_record_loss(Some(link), picture)
                }),
            },
            ..Default::default()
        };
        let tree = Tree::from_xmltree(&document, &options).map_err(broken)?;
        self.state().has_emoji |= emoji.is_used() && tree.has_text_nodes();
        if text::has_empty_boxes(tree.root()) {
            record_loss(text::empty_boxes());
        }
        let is_garbled = |node: roxmltree::Node| {
            node.is_text()
                && node.text().is_some_and(|text| text.contains(char::REPLACEMENT_CHARACTER))
                && node.ancestors().any(|outer| outer.has_tag_name("text"))
        };
        if is_malformed && root.descendants().any(is_garbled) {
            record_loss(art_error!("svg-not-utf8").fault());
        }
        // With no size of its own, a drawing fills whatever window shows it.
        let has_length = |name| root.attribute(name).is_some_and(|value| !value.ends_with('%'));
        let sized = root.has_attribute("viewBox") || (has_length("width") && has_length("height"));
        let page = if sized { super::page(&tree) } else { markup::bounds(&tree) };
        Ok((tree, page))
    }

    /// For a picture within the SVG, which is embedded if it has no `link`.
    fn ok_or_record_loss(
        &self,
        link: Option<&str>,
        picture: ArtResult<ImageKind>,
    ) -> Option<ImageKind> {
        let lost = |loss: ArtError| {
            let past_limit = loss.past_limit;
            let (cause, hint) =
                loss.about(&link.map_or_else(|| message!("art-it"), quoted)).split();
            let lost = match link {
                Some(_) => art_error!("svg-linked-picture-lost", cause, hint),
                None => art_error!("svg-embedded-picture-lost", cause, hint),
            };
            if past_limit { lost.fault().past_limit() } else { lost.fault() }
        };
        picture.map_err(|loss| self.record_loss(lost(loss))).ok()
    }

    fn picture(&self, bytes: &[u8], nested: bool) -> ArtResult<ImageKind> {
        self.count_picture()?;
        let format = match file::detect_format(bytes)? {
            PictureFormat::Bitmap(format) => format,
            PictureFormat::Svg if nested => {
                return Err(art_error!("svg-nested-twice"));
            }
            PictureFormat::Svg => return Ok(ImageKind::SVG(self.parse(bytes, true)?.0)),
        };
        let digest = Sha256::digest(bytes).into();
        if let Some(known) = self.state().bitmaps.get(&digest) {
            return Ok(known.clone());
        }
        let (png, pixels) = bitmap::for_svg(bytes, format, self.side)?;
        let picture = ImageKind::PNG(Arc::new(png));
        let mut state = self.state();
        state.pixels += pixels;
        state.bitmaps.insert(digest, picture.clone());
        Ok(picture)
    }

    fn count_picture(&self) -> ArtResult<()> {
        let mut state = self.state();
        if let Some(error) = state.losses.iter().find(|loss| loss.past_limit) {
            return Err(error.clone());
        }
        state.pictures += 1;
        if state.pictures > MAX_PICTURES || state.pixels > MAX_PIXELS {
            let megapixels = MAX_PIXELS / 1_000_000;
            return Err(art_error!("svg-has-too-many-pictures", limit = MAX_PICTURES, megapixels)
                .past_limit());
        }
        Ok(())
    }

    fn linked(&self, link: &str) -> ArtResult<Vec<u8>> {
        let local = link.strip_prefix("file://").unwrap_or(link);
        if local.contains("://") || local.starts_with("//") || local.starts_with("\\\\") {
            return Err(art_error!("link-is-on-network"));
        }
        let folder = self.context.path.parent().unwrap_or(Path::new(""));
        let decoded = percent_encoding::percent_decode_str(local).decode_utf8_lossy();
        let world = self.context.world;
        let real = |path: PathBuf| world.resolve(&Path::new(".").join(path)).ok();
        // One answer for missing and for outside, so that a drawing cannot ask which files exist.
        let path = real(folder.join(&*decoded)).or_else(|| real(folder.join(local)));
        match path.zip(real(self.context.root.to_owned())) {
            Some((path, root)) if path.starts_with(&root) => {
                self.state().size.add(ExpandedSize::of_bytes(file::length(world, &path)?), 1)?;
                file::read(world, &path)
            }
            _ => Err(art_error!("link-is-outside-source")),
        }
    }
}

/// The one that the XML declaration names, for a file that is not valid UTF-8.
fn encoding(bytes: &[u8]) -> &'static Encoding {
    let declared = || match quick_xml::Reader::from_reader(bytes).read_event() {
        Ok(Event::Decl(declaration)) => {
            Encoding::for_label(declaration.encoding()?.ok()?.as_bytes())
        }
        _ => None,
    };
    str::from_utf8(bytes).err().and_then(|_| declared()).unwrap_or(UTF_8)
}

fn xml(text: &str) -> Result<roxmltree::Document<'_>, roxmltree::Error> {
    let options = roxmltree::ParsingOptions {
        allow_dtd: true,
        nodes_limit: 4 * MAX_ELEMENTS as u32,
        ..Default::default()
    };
    roxmltree::Document::parse_with_options(text.trim_start(), options)
}

/// The XML of a user's file, if it is an SVG that is safe to walk through.
fn checked_document<'t>(text: &'t str, leading_text: &str) -> ArtResult<roxmltree::Document<'t>> {
    if leading_text.starts_with("<!doctype html") || leading_text.starts_with("<html") {
        return Err(web_page());
    }
    limits::check_text(text)?;
    let document = xml(text).map_err(|cause| match cause {
        roxmltree::Error::NodesLimitReached => limits::too_many_elements(),
        _ if leading_text.contains("<html") => web_page(),
        _ => broken(cause),
    })?;
    let root = document.root_element();
    match root.tag_name().name() {
        "svg" if is_svg(root) => {}
        "html" => return Err(web_page()),
        _ => return Err(art_error!("svg-has-no-root")),
    }
    limits::check_nesting(root)?;
    Ok(document)
}

fn unzipped(bytes: &[u8]) -> ArtResult<Cow<'_, [u8]>> {
    let mut plain = Cow::Borrowed(bytes);
    if bytes.starts_with(&[0x1f, 0x8b]) {
        let mut unpacked = Vec::new();
        let mut reader = flate2::read::GzDecoder::new(bytes).take(MAX_BYTES as u64 + 1);
        reader.read_to_end(&mut unpacked).map_err(broken)?;
        plain = Cow::Owned(unpacked);
    }
    if plain.len() > MAX_BYTES { Err(limits::too_large()) } else { Ok(plain) }
}

fn web_page() -> ArtError {
    art_error!("svg-is-web-page")
}

pub fn broken(cause: impl std::fmt::Display) -> ArtError {
    let cause: String = cause.to_string().chars().filter(|c| !c.is_control()).take(200).collect();
    art_error!("svg-invalid", cause)
}
