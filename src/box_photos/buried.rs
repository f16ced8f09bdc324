//! Looks for the rims of cards that lie mostly under others, under a hand, or outside the photo.
//! Too little of such a rim shows to fit an ellipse to.

use std::f64::consts::TAU;

use kurbo::{Point, Vec2};

use super::colours::{PixelColour, contrast, hue_difference};
use super::tabletop::Tabletop;

const SPOKES: usize = 72;
/// The radii, as shares of a card's, at which the card and then the table are looked for.
const INSIDE: f64 = 0.96;
const OUTSIDE: f64 = 1.04;
const BEYOND: f64 = 1.15;
/// A straight edge passes between the first two for 9 spokes at most.
const MIN_SPOKES: usize = 13;
/// A run of so many spokes on paper is longer than a cloth's checks, and at a sheet's corner it has
/// fewer than `MIN_SPOKES` on the edge.
const ARC_SPOKES: usize = 18;
/// The least contrast of a back with its table.
const MIN_CONTRAST: f32 = 0.1;
/// A card looks so much smaller or larger than its neighbour, from further off or nearer.
const SIZES: [f64; 3] = [0.93, 1.0, 1.07];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Ground {
    /// On a card or a lid that was found, or outside the photo.
    Known,
    Paper,
    /// Paper in the shade, or a pale table.
    Pale,
    Other,
}

/// A place where a card may lie.
struct PossibleCard<'a> {
    table: &'a Tabletop<'a>,
    paper: PixelColour,
    centre: Point,
    spokes: &'a [Vec2; SPOKES],
}

/// Points on each such card.
pub fn find(table: &Tabletop) -> Vec<Point> {
    let mut found = Vec::new();
    for card @ &(rim, paper) in table.cards {
        let spokes = SIZES.map(|size| {
            std::array::from_fn(|spoke| {
                let direction = Vec2::from_angle(spoke as f64 * TAU / SPOKES as f64);
                rim.from_disc * (direction * size).to_point() - rim.centre()
            })
        });
        for centre in table.centres_near(card, 0.05) {
            found.extend(spokes.iter().find_map(|spokes| {
                let candidate = PossibleCard { table, paper, centre, spokes };
                let spoke = candidate.paper_edge().or_else(|| candidate.unbroken_edge())?;
                Some(table.colour(centre).map_or(candidate.at(spoke, INSIDE), |_| centre))
            }));
        }
    }
    found
}

impl PossibleCard<'_> {
    fn at(&self, spoke: usize, reach: f64) -> Point {
        self.centre + self.spokes[spoke % SPOKES] * reach
    }

    fn ground(&self, spoke: usize, reach: f64) -> Ground {
        let Some(pixel) = self.table.colour(self.at(spoke, reach)) else { return Ground::Known };
        let light = pixel.iter().sum::<f32>() / self.paper.iter().sum::<f32>();
        match hue_difference(pixel, self.paper) {
            ..0.06 if light > 0.8 => Ground::Paper,
            ..0.12 if light > 0.55 => Ground::Pale,
            _ => Ground::Other,
        }
    }

    /// The middle spoke of those at which paper meets a darker table, if they are enough.
    fn paper_edge(&self) -> Option<usize> {
        let is_edge = |&spoke: &usize| {
            self.ground(spoke, INSIDE) == Ground::Paper
                && self.ground(spoke, OUTSIDE) == Ground::Other
        };
        // Nearly every place is ruled out by a few spokes.
        (0..SPOKES).step_by(4).filter(is_edge).nth(1)?;
        let edge: Vec<usize> = (0..SPOKES).filter(is_edge).collect();
        // Around the white of a cloth, of a sheet or of glare, there is more white.
        let around =
            (0..SPOKES).flat_map(|spoke| [OUTSIDE, BEYOND].map(|it| self.ground(spoke, it)));
        let white_around = around.filter(|it| matches!(it, Ground::Paper | Ground::Pale)).count();
        if edge.len() >= MIN_SPOKES && 4 * white_around < edge.len() {
            return Some(edge[edge.len() / 2]);
        }
        // A checked cloth has white all around a card, so there its margin must be one arc.
        let is_margin = |&start: &usize| {
            let mut arc = start..start + ARC_SPOKES;
            arc.clone().filter(|spoke| edge.contains(&(spoke % SPOKES))).count() >= MIN_SPOKES
                && arc.all(|spoke| self.ground(spoke, INSIDE) == Ground::Paper)
        };
        edge.iter().copied().find(is_margin).map(|start| start + ARC_SPOKES / 2)
    }

    /// The middle spoke of an arc along which anything stands out from an even table. That finds a
    /// back of any colour, and a front on a pale table.
    fn unbroken_edge(&self) -> Option<usize> {
        let is_edge = |spoke: usize| {
            let colour = |spoke: usize, reach: f64| self.table.colour(self.at(spoke, reach));
            let test = || {
                let outside = colour(spoke, OUTSIDE)?;
                let step = contrast(colour(spoke, INSIDE)?, outside);
                let grain =
                    |other: Option<PixelColour>| other.map_or(0.0, |it| contrast(it, outside));
                let grain = || grain(colour(spoke, BEYOND)).max(grain(colour(spoke + 1, OUTSIDE)));
                Some(step > MIN_CONTRAST && step > 2.0 * grain())
            };
            test() == Some(true)
        };
        // Any arc that is long enough has one of these spokes.
        let mut seeds = (SPOKES..2 * SPOKES).step_by(MIN_SPOKES - 1).filter(|&it| is_edge(it));
        seeds.find_map(|seed| {
            let after = (1..MIN_SPOKES).take_while(|step| is_edge(seed + step)).count();
            let before = (1..MIN_SPOKES).take_while(|step| is_edge(seed - step)).count();
            (before + 1 + after >= MIN_SPOKES).then(|| (2 * seed + after - before) / 2)
        })
    }
}
