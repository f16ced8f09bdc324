//! What a card's front carries beside its symbols: colour, a set's mark and a number.

use kurbo::{Circle, Point, Shape};

use super::impose::Side;
use super::outline::Outline;
use super::sets::Set;
use super::text::TextStyle;
use crate::art::{Fonts, is_dark};
use crate::document::{GREY, Item, Rgb, TOLERANCE, WHITE};
use crate::error::Result;

/// How far a rim reaches into the card. With the usual margin, a little paper shows inside it.
pub const RIM_WIDTH: f64 = 2.0;
/// A mark keeps this far from the edge, or 1 mm further with a rim, so a wandering cut spares it.
const MARK_INSET: f64 = 1.8;
const NUMBER_RADIUS: f64 = 2.0;

#[derive(Clone, Copy, Debug)]
pub struct Front {
    pub outline: Outline,
    pub background: Option<Rgb>,
    pub rim: Option<Rgb>,
    pub has_mark: bool,
    pub has_number: bool,
}

impl Front {
    /// The discs that symbols must keep out of.
    pub fn reserved(&self) -> Vec<Circle> {
        let discs = [self.mark_disc(), self.number_disc()].into_iter().flatten();
        discs.map(|disc| Circle::new(disc.center, disc.radius + 0.6)).collect()
    }

    /// The front of card `number` (from 1), as it is in every set.
    pub fn side(&self, fonts: &Fonts, symbols: &Item, number: usize) -> Result<Side> {
        let ink = if self.background.is_some_and(is_dark) { WHITE } else { GREY };
        let label = |disc: Circle| {
            TextStyle::regular(fonts, 2.3, ink).centred(
                &number.to_string(),
                disc.center,
                disc.radius * 1.8,
            )
        };
        let label = self.number_disc().map(label).transpose()?;
        Ok(Side {
            background: self.background_layer(),
            foreground: Item::group([symbols.clone()].into_iter().chain(label)),
        })
    }

    /// A set's mark, in its place on the card.
    pub fn mark(&self, fonts: &Fonts, set: Option<Set>) -> Result<Option<Item>> {
        set.zip(self.mark_disc())
            .map(|(set, disc)| Ok(set.mark(fonts, disc.radius)?.at(disc.center)))
            .transpose()
    }

    pub fn background_layer(&self) -> Option<Item> {
        let oversized = self.outline.bounds().inflate(60.0, 60.0);
        let background = self.background.map(|colour| Item::fill(oversized, colour));
        let rim = self.rim.map(|colour| {
            let mut frame = oversized.into_path(TOLERANCE);
            frame.extend(self.outline.grown(-RIM_WIDTH).path().reverse_subpaths());
            Item::fill(frame, colour)
        });
        (background.is_some() || rim.is_some())
            .then(|| Item::group([background, rim].into_iter().flatten()))
    }

    fn mark_radius(&self) -> f64 {
        (self.outline.size().min_side() * 0.036).clamp(2.2, 3.2)
    }

    /// How far from the centre a disc of `radius` stands when it keeps to the top or bottom edge.
    fn offset(&self, radius: f64) -> f64 {
        let rim = if self.rim.is_some() { RIM_WIDTH - 1.0 } else { 0.0 };
        self.outline.grown(-(rim + MARK_INSET + radius)).size().height / 2.0
    }

    fn mark_disc(&self) -> Option<Circle> {
        let radius = self.mark_radius();
        self.has_mark.then(|| Circle::new(Point::new(0.0, -self.offset(radius)), radius))
    }

    /// Digits are lower than their disc, so it stands a little nearer to the edge than a mark.
    fn number_disc(&self) -> Option<Circle> {
        self.has_number
            .then(|| Circle::new(Point::new(0.0, self.offset(NUMBER_RADIUS - 0.8)), NUMBER_RADIUS))
    }
}
