//! A word or phrase as a picture, or as the caption under one.

use std::sync::Arc;

use kurbo::{Affine, BezPath, Rect, Shape};
use sha2::{Digest, Sha256};
use unicode_linebreak::{BreakOpportunity, linebreaks};

use super::fonts::Typeface;
use super::line::{ShapedLine, emoji_frame};
use super::padding;
use crate::art::artwork::Artwork;
use crate::art::colour::{hex, ink_for};
use crate::art::error::{ArtError, ArtResult};
use crate::art::markup::{body_of, moved, tree_of};
use crate::art::picture::{Face, Picture, canvas};
use crate::art::{ArtStyle, PictureKind, keyline, svg};
use crate::error::message;
use crate::symbols::MAX_CHARACTERS;

/// Canvas units to the em.
const EM: f64 = 100.0;
/// The room that a word keeps on every side, in ems, beyond the card's gap.
const MARGIN: f64 = 0.1;
const LEADING: f64 = 1.15;
/// A line of up to this many ems is never broken, which keeps a sum in one piece.
const SHORT_LINE: f64 = 5.0;
/// The aspect ratios (width over height) that wrapped text aims for.
const PHRASE_ASPECT: f64 = 3.5;
const CAPTION_ASPECT: f64 = 6.0;
/// The ink box, in square ems, of a word that is packed at the size of a picture.
const REFERENCE_AREA: f64 = 2.0;
/// The em of a caption, as a share of its picture's longer side: for short names, and at least.
const CAPTION_EM: [f64; 2] = [0.24, 0.19];
const CAPTION_INK: [u8; 3] = [0x22, 0x22, 0x26];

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

pub fn draw(text: &str, underline: bool, typeface: &Typeface, style: &ArtStyle) -> ArtResult<Face> {
    let mut block = Block::set(text, typeface, PHRASE_ASPECT)?;
    if underline {
        block.underline();
    }
    // The text alone picks the colour, so colour never gives away which faces match.
    let ink = INKS[usize::from(Sha256::digest(text)[0]) % INKS.len()];
    let body = moved(&block.markup(ink_for(style.background, ink), style.grey)?, Affine::scale(EM));
    let view = block.bounds().inflate(0.1, 0.1).scale_from_origin(EM);
    let mut artwork =
        Artwork::of(tree_of(view, &body)?, PictureKind::AsDrawn).ok_or_else(|| {
            ArtError::new("has no letter that can be seen", "type the word again, or take it out")
        })?;
    artwork.picture.em = Some(artwork.picture.in_units(EM));
    let picture = keyline::apply(artwork, style)?.picture;
    let em = picture.em.unwrap_or(1.0);
    // At equal areas a long word has tiny letters, and at equal letters it crowds the card.
    let area = picture.size.area() / (em * em);
    let silhouette = padding::padded_hull(&picture.silhouette, (MARGIN * em).min(MARGIN));
    Ok(Face {
        picture: Arc::new(Picture { silhouette, ..picture }),
        emphasis: libm::pow(area / REFERENCE_AREA, 0.2).clamp(0.75, 1.4),
        treatment: None,
        emoji: !block.emoji.is_empty(),
    })
}

/// Sets `name` under `picture`.
pub fn caption(
    picture: Picture,
    name: &str,
    typeface: &Typeface,
    style: &ArtStyle,
) -> ArtResult<Face> {
    let block = Block::set(name, typeface, CAPTION_ASPECT)?;
    let text = block.bounds();
    let em = (1.1 / text.width()).clamp(CAPTION_EM[1], CAPTION_EM[0]);
    let offset_y = picture.size.height / 2.0 + em * (0.25 - text.y0.min(-0.7));
    let below = Affine::scale(em).then_translate((0.0, offset_y).into());

    let art = moved(&body_of(&picture.tree, "a", false), picture.to_units);
    let body =
        art + &moved(&block.markup(ink_for(style.background, CAPTION_INK), style.grey)?, below);
    let both =
        Rect::from_center_size((0.0, 0.0), picture.size).union(below.transform_rect_bbox(text));
    let view = both.inflate(0.02, 0.02).scale_from_origin(EM);
    let tree = tree_of(view, &moved(&body, Affine::scale(EM)))?;
    let whole = Picture::of(tree).ok_or_else(ArtError::blank)?;
    let picture_scale = whole.in_units(EM);
    Ok(Face {
        picture: Arc::new(Picture {
            silhouette: padding::padded_hull(&whole.silhouette, 0.0),
            resolution: picture.resolution.map(|pixels| pixels / picture_scale),
            em: Some(em * picture_scale),
            signature: picture.signature,
            ..whole
        }),
        emphasis: libm::pow(1.0 / picture_scale, 0.3),
        treatment: None,
        emoji: !block.emoji.is_empty(),
    })
}

/// Lines in ems, centred on x = 0, with the first baseline at y = 0.
#[derive(Default)]
struct Block {
    path: BezPath,
    emoji: Vec<(&'static str, Rect)>,
    rule: Option<Rect>,
}

impl Block {
    fn set(text: &str, typeface: &Typeface, aspect: f64) -> ArtResult<Self> {
        if text.chars().nth(MAX_CHARACTERS).is_some() {
            let cause =
                message!("is longer than the limit of {limit} characters", limit = MAX_CHARACTERS);
            return Err(ArtError::limit(cause, "shorten it, so that it can be read on a card"));
        }
        let mut block = Self::default();
        let mut baseline = -LEADING;
        let mut previous_bottom = f64::NEG_INFINITY;
        for part in wrap(text.trim(), typeface, aspect)? {
            let line = ShapedLine::set_within(part, text, typeface)?;
            // Some scripts reach higher and lower than the leading allows for.
            let extent = line.path.bounding_box();
            baseline = (baseline + LEADING).max(previous_bottom + 0.08 - extent.y0);
            previous_bottom = baseline + extent.y1;
            let left = -line.width / 2.0;
            block.path.extend(Affine::translate((left, baseline)) * line.path);
            block.emoji.extend(
                line.emoji.into_iter().map(|(art, x)| (art, emoji_frame(left + x, baseline))),
            );
        }
        Ok(block)
    }

    fn bounds(&self) -> Rect {
        let letters = (!self.path.is_empty()).then(|| self.path.bounding_box());
        let boxes = self.emoji.iter().map(|&(_, place)| place).chain(letters).chain(self.rule);
        boxes.reduce(|all, next| all.union(next)).unwrap_or_default()
    }

    fn underline(&mut self) {
        let text = self.bounds();
        let half_width = (text.width() / 2.0).max(0.22);
        let middle = text.center().x;
        self.rule = Some(Rect::new(
            middle - half_width,
            text.y1 + 0.08,
            middle + half_width,
            text.y1 + 0.18,
        ));
    }

    fn markup(&self, ink: [u8; 3], grey: bool) -> ArtResult<String> {
        let mut path = self.path.clone();
        path.extend(self.rule.iter().flat_map(|rule| rule.to_rounded_rect(0.05).to_path(1e-3)));
        // Outlines a fraction of a unit long would be too coarse for the renderers' tolerances.
        let outlines = (Affine::scale(1000.0) * path).to_svg();
        let letters = format!(r#"<path fill="{}" d="{outlines}"/>"#, hex(ink, grey));
        let mut body = moved(&letters, Affine::scale(0.001));
        for (number, (art, place)) in self.emoji.iter().enumerate() {
            let tree = svg::read_built_in(art)?;
            let fit = Affine::scale(place.width() / canvas(&tree).max_side());
            let art = body_of(&tree, &format!("e{number}-"), grey);
            body += &moved(&art, fit.then_translate(place.origin().to_vec2()));
        }
        Ok(body)
    }
}

/// Breaks `text` into the lines that make the most compact block.
fn wrap<'a>(text: &'a str, typeface: &Typeface, aspect: f64) -> ArtResult<Vec<&'a str>> {
    let is_sum = !text.chars().any(char::is_alphabetic);
    // Where each unbreakable piece ends, the width up to there, and whether a line must end.
    let mut breaks = Vec::new();
    let mut start = 0;
    let mut width = 0.0;
    for (end, opportunity) in linebreaks(text) {
        let piece = &text[start..end];
        let forced = opportunity == BreakOpportunity::Mandatory;
        // "3/4" and "12-5" mean something else when they are split.
        if forced || !is_sum || piece.ends_with(' ') {
            width += ShapedLine::set(piece, typeface)?.width;
            breaks.push((end, width, forced));
            start = end;
        }
    }
    let lines_within = |max_width: f64| {
        let mut lines = Vec::new();
        let mut widest = 0.0_f64;
        let mut start = 0;
        let mut before = 0.0;
        for (index, &(end, reached, forced)) in breaks.iter().enumerate() {
            if forced || breaks.get(index + 1).is_none_or(|next| next.1 - before > max_width) {
                lines.push(text[start..end].trim());
                widest = widest.max(reached - before);
                (start, before) = (end, reached);
            }
        }
        lines.retain(|line| !line.is_empty());
        let height = lines.len() as f64 * LEADING;
        (lines, widest * widest + height * height * aspect)
    };
    if width <= if is_sum { 1.6 * SHORT_LINE } else { SHORT_LINE } {
        return Ok(lines_within(f64::INFINITY).0);
    }
    let max_widths = (2..=50).rev().map(|step| width * f64::from(step) / 50.0 + 1e-6);
    let best = max_widths.map(lines_within).min_by(|a, b| a.1.total_cmp(&b.1));
    Ok(best.map(|(lines, _)| lines).unwrap_or_default())
}
