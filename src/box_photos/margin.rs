//! The ring just inside a rim, which on a card is bare paper.

use image::RgbImage;

use super::colours::{PixelColour, difference, hue_difference, ring, strongest, typical};
use super::ellipse::Rim;

/// The weakest channel of white paper over its strongest, under the yellowest lamp.
const MIN_WHITENESS: f32 = 0.38;
/// Where the margin is on most cards, as a share of the radius.
const USUAL_REACH: f64 = 0.93;
/// Where it is on a card with a coloured band, if the rim is the band's inner or its outer edge.
const BANDED_REACHES: [f64; 2] = [0.96, 0.9];

#[derive(Clone, Copy)]
pub struct Margin {
    pub colour: PixelColour,
    /// Whether that colour could be white under some lamp.
    pub is_white: bool,
    /// Whether most of the ring is of that colour, and smooth.
    pub is_plain: bool,
}

impl Margin {
    /// Only a rim that `is_whole` is looked at more than once, since some ring of any chance
    /// ellipse is plain.
    pub fn of(image: &RgbImage, rim: &Rim, is_whole: bool) -> Self {
        let usual = Self::at(image, rim, USUAL_REACH);
        if usual.is_paper() || !is_whole {
            return usual;
        }
        let [outer, inner] = BANDED_REACHES.map(|reach| Self::at(image, rim, reach));
        let merit = |margin: &Self| (margin.is_paper(), margin.is_plain);
        [outer, inner, usual].into_iter().max_by_key(merit).unwrap_or(usual)
    }

    fn at(image: &RgbImage, rim: &Rim, reach: f64) -> Self {
        let ring = ring(image, rim, reach);
        let colour = typical(&ring, 0.6);
        let strongest = strongest(colour);
        let is_smooth =
            |pair: &&[PixelColour]| difference(pair[0], pair[1]) < 0.07 * strongest + 6.0;
        let smooth = ring.windows(2).filter(is_smooth).count();
        let is_alike =
            |&&it: &&PixelColour| hue_difference(it, colour) < 0.12 || difference(it, colour) < 8.0;
        let alike = ring.iter().filter(is_alike).count();
        Self {
            colour,
            is_white: colour.iter().all(|&it| it > (MIN_WHITENESS * strongest).max(25.0)),
            is_plain: ring.len() > 30 && 2 * smooth > ring.len() && 3 * alike > 2 * ring.len(),
        }
    }

    pub fn is_paper(&self) -> bool {
        self.is_white && self.is_plain
    }
}
