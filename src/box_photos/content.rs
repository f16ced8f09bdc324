//! Says what lies within one rim.

use super::blobs::InkParts;
use super::ellipse::Rim;
use super::paper::{EvenCard, SIDE, rectified};
use super::{band, tinted};
use crate::art::Photo;
use crate::error::Result;

/// A card that lies face up.
pub struct CardFace {
    /// The edge of its paper, within any coloured band.
    pub rim: Rim,
    pub even: EvenCard,
    pub parts: InkParts,
}

/// `None` for a back, a blank or anything else. Only a rim that `is_whole` is tried as a card with
/// a band or with coloured paper, since much that is no card would pass for part of one.
pub fn face(photo: &Photo, mut rim: Rim, is_whole: bool) -> Result<Option<CardFace>> {
    let mut card = rectified(photo, &rim, SIDE)?;
    if is_whole && let Some(inner) = band::inner_edge(&card, &rim) {
        (rim, card) = (inner, rectified(photo, &inner, SIDE)?);
    }
    let white = EvenCard::new(&card);
    let may_be_tinted = is_whole && white.as_ref().is_none_or(tinted::has_light_ink);
    let even = may_be_tinted.then(|| tinted::even(&card)).flatten().or(white);
    Ok(even.filter(is_inked).and_then(|even| {
        let parts = InkParts::of(&even).filter(|parts| parts.blobs(3).len() >= 3)?;
        Some(CardFace { rim, even, parts })
    }))
}

/// Whether a card has strong ink, which on white paper is mostly darker than that.
fn is_inked(card: &EvenCard) -> bool {
    let strong = || card.ink.iter().zip(&card.reflectance).filter(|(ink, _)| **ink > 0.3);
    let lighter = strong().filter(|(_, pixel)| pixel.iter().sum::<f32>() > 3.0).count();
    strong().count() > (SIDE * SIDE / 100).max(3 * lighter)
}
