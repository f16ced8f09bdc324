//! A word or phrase as a picture, or as the caption under one.

use std::collections::HashSet;
use std::f64::consts::PI;
use std::sync::{Arc, LazyLock};

use kurbo::{Affine, Rect, Vec2};
use sha2::{Digest, Sha256};

use super::block::Block;
use super::padding::padded_hull;
use crate::art::artwork::Artwork;
use crate::art::colour::{BLACK, WHITE, grey_of, ink_for, is_dark};
use crate::art::error::{ArtError, ArtResult, art_error};
use crate::art::fonts::Typeface;
use crate::art::markup::{moved, recoloured_body, tree_of};
use crate::art::picture::{Face, Picture, canvas};
use crate::art::{ArtStyle, Ink, KeylineRule, PictureKind, WordColourRule, keyline};
use crate::language::{Language, text};

/// Canvas units to the em.
const EM: f64 = 100.0;
/// The room that a word keeps at its ends, and above and below, in ems, beyond the card's gap. Two
/// in a row are then three spaces apart, so that 56 and 18 are not 5618, and two phrases above each
/// other are further apart than the lines of one.
const MARGIN: Vec2 = Vec2::new(0.38, 0.26);
/// In ems. What is wider is a word, and not a letter or two.
const MAX_LETTER_WIDTH: f64 = 1.5;
/// A lone full stop is drawn large, and need not keep the room of a letter of that size.
const MAX_EM_FOR_MARGIN: f64 = 2.0;
/// The aspect ratios (width over height) that wrapped text aims for.
const PHRASE_ASPECT: f64 = 3.5;
const CAPTION_ASPECT: f64 = 6.0;
/// The ink box, in square ems, of a word that is packed at the size of a picture.
const REFERENCE_AREA: f64 = 1.2;
/// The same for early readers, with the word's margin.
const EARLY_REFERENCE_AREA: f64 = 3.6;
/// The em of a caption, as a share of its picture's longer side: for short names, and at least.
const CAPTION_EM: [f64; 2] = [0.24, 0.19];
const CAPTION_INK: [u8; 3] = [0x22, 0x22, 0x26];
/// Letters whose grey differs by less than this from the card's get a border, of this many ems.
const MIN_LETTER_CONTRAST: u8 = 90;
const BORDER_WIDTH: f64 = 0.04;

/// Each has a contrast of at least 4.5 to 1 with white.
pub const INKS: [[u8; 3]; 10] = [
    [0xc9, 0x1f, 0x25],
    [0x15, 0x58, 0xc0],
    [0x1e, 0x7d, 0x32],
    [0x7b, 0x2c, 0xb0],
    [0xc2, 0x4e, 0x00],
    [0x00, 0x77, 0x80],
    [0xc2, 0x18, 0x78],
    [0x7a, 0x4a, 0x1e],
    [0x1c, 0x2a, 0x6b],
    [0x26, 0x26, 0x2b],
];

/// In every language, since a vocabulary need not be in the deck's own.
static COLOUR_NAMES: LazyLock<HashSet<String>> = LazyLock::new(|| {
    let lists = Language::all().map(|language| text!(language, "colour-names"));
    lists.flat_map(|list| Vec::from_iter(list.split_whitespace().map(String::from))).collect()
});

pub fn draw(text: &str, underline: bool, typeface: &Typeface, style: &ArtStyle) -> ArtResult<Face> {
    let mut block = Block::set(text, typeface, PHRASE_ASPECT)?;
    // An early reader takes a line under a letter for a mark of phonics.
    if underline && !style.words.early_readers {
        block.underline();
    }
    face(&block, text, style)
}

/// The face that shows `block`, which is typed as `text`.
pub fn face(block: &Block, text: &str, style: &ArtStyle) -> ArtResult<Face> {
    let names_a_colour = COLOUR_NAMES.contains(&text.to_lowercase());
    // The text alone picks the colour, so two faces of a symbol do not have the same.
    let own = INKS[usize::from(Sha256::digest(text)[0]) % INKS.len()];
    let colour = colour(style, if names_a_colour { CAPTION_INK } else { own });
    let body = moved(&lettering(block, colour, style)?, Affine::scale(EM));
    let view = block.bounds().inflate(0.1, 0.1).scale_from_origin(EM);
    let mut artwork = Artwork::of(tree_of(view, &body)?, PictureKind::AsDrawn)
        .ok_or_else(|| art_error!("word-has-no-visible-letter"))?;
    artwork.picture.em = Some(artwork.picture.in_units(EM));
    let mut picture = keyline::apply(artwork, style)?.picture;
    if style.words.early_readers {
        let lines = block.line_bounds() - block.bounds().center().to_vec2();
        let ink = Rect::from_center_size((0.0, 0.0), picture.size);
        let frame = lines.scale_from_origin(picture.em.unwrap_or(1.0)).union(ink);
        picture = picture.reframed(frame);
    }
    let em = picture.em.unwrap_or(1.0);
    let size = picture.size / em;
    let margin = match style.words.early_readers {
        _ if size.width > MAX_LETTER_WIDTH => MARGIN,
        // Letters above each other are not read as one, and these have a whole line's height.
        true => Vec2 { y: 0.03, ..MARGIN },
        false => Vec2 { y: 0.14, ..MARGIN },
    };
    let emphasis = if style.words.early_readers {
        // The packer sizes a hull by the root of its area, so this gives every word the same em.
        let corners = (4.0 - PI) * margin.x * margin.y;
        let hull = (size + 2.0 * margin.to_size()).area() - corners;
        (hull / EARLY_REFERENCE_AREA).sqrt()
    } else {
        // At equal areas a long word has tiny letters, and at equal letters it crowds the card.
        libm::pow(size.area() / REFERENCE_AREA, 0.2).clamp(0.85, 1.55)
    };
    let silhouette = padded_hull(&picture.silhouette, margin * em.min(MAX_EM_FOR_MARGIN));
    let picture = Picture { silhouette, ..picture };
    let is_varied = style.words.colour == Some(WordColourRule::Varied) && style.ink == Ink::Colour;
    let colourings = (INKS.iter().filter(|_| is_varied && !names_a_colour))
        .map(|&other| recoloured(&picture, colour, ink_for(style.background, other)))
        .collect::<ArtResult<_>>()?;
    Ok(Face { emphasis, emoji: block.has_emoji(), colourings, ..Face::of(Arc::new(picture)) })
}

/// The colour of letters that are `usual` where the user has not chosen.
fn colour(style: &ArtStyle, usual: [u8; 3]) -> [u8; 3] {
    match style.words.colour {
        _ if style.ink == Ink::Black => BLACK,
        Some(WordColourRule::One(colour)) => colour,
        None if style.words.early_readers && is_dark(style.background) => WHITE,
        None if style.words.early_readers => BLACK,
        _ => ink_for(style.background, usual),
    }
}

/// `block` in `colour`, with a border if the user chose one that is about as light as the card.
/// Hue alone shows a shape, but letters are read by lightness.
fn lettering(block: &Block, colour: [u8; 3], style: &ArtStyle) -> ArtResult<String> {
    let letters = block.markup(colour, style.ink)?;
    let is_faint = style.words.colour == Some(WordColourRule::One(colour))
        && grey_of(colour).abs_diff(grey_of(style.background)) < MIN_LETTER_CONTRAST;
    if !is_faint || style.keyline != KeylineRule::WhereNeeded {
        return Ok(letters);
    }
    Ok(block.border(keyline::colour_on(style.background), BORDER_WIDTH, style.ink) + &letters)
}

fn recoloured(picture: &Picture, from: [u8; 3], to: [u8; 3]) -> ArtResult<Arc<Picture>> {
    let body =
        recoloured_body(&picture.tree, "a", |colour| if colour == from { to } else { colour });
    Ok(Arc::new(picture.with_tree(tree_of(canvas(&picture.tree).to_rect(), &body)?)))
}

/// Sets `name` under `picture`.
pub fn caption(
    artwork: Artwork,
    name: &str,
    typeface: &Typeface,
    style: &ArtStyle,
) -> ArtResult<Face> {
    let (art, picture) = (artwork.body(), artwork.picture);
    let block = Block::set(name, typeface, CAPTION_ASPECT)?;
    let text = block.bounds();
    let em = (1.1 / text.width()).clamp(CAPTION_EM[1], CAPTION_EM[0]);
    let offset_y = picture.size.height / 2.0 + em * (0.25 - text.y0.min(-0.7));
    let below = Affine::scale(em).then_translate((0.0, offset_y).into());

    let body = art + &moved(&lettering(&block, colour(style, CAPTION_INK), style)?, below);
    let both =
        Rect::from_center_size((0.0, 0.0), picture.size).union(below.transform_rect_bbox(text));
    let view = both.inflate(0.02, 0.02).scale_from_origin(EM);
    let tree = tree_of(view, &moved(&body, Affine::scale(EM)))?;
    let whole = Picture::of(tree).ok_or_else(ArtError::blank)?;
    let picture_scale = whole.in_units(EM);
    let margin = Vec2::new(MARGIN.x * em * picture_scale, 0.0);
    let picture = Arc::new(Picture {
        silhouette: padded_hull(&whole.silhouette, margin),
        resolution: picture.resolution.map(|pixels| pixels / picture_scale),
        em: Some(em * picture_scale),
        signature: picture.signature,
        ..whole
    });
    let emphasis = libm::pow(1.0 / picture_scale, 0.3);
    Ok(Face { emphasis, emoji: block.has_emoji(), ..Face::of(picture) })
}
