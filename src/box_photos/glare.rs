//! Looks for glare that is as large as a card, under which one may show neither rim nor symbol.

use std::f64::consts::TAU;

use kurbo::{Point, Vec2};

use super::colours::{PixelColour, contrast, strongest, typical};
use super::tabletop::Tabletop;

const SPOKES: usize = 24;
/// The radii, as shares of a card's, at which the glare is sampled.
const WITHIN: [f64; 3] = [0.3, 0.55, 0.8];
/// Where the table is. Glare spreads beyond its card, so further rings are tried too.
const AROUND: [f64; 3] = [1.25, 1.7, 2.4];
const MIN_CONTRAST: f32 = 0.1;

/// Points near the middle of each such patch.
pub fn find(table: &Tabletop) -> Vec<Point> {
    let mut found = Vec::new();
    for card @ &(rim, paper) in table.cards {
        let spokes: [Vec2; SPOKES] = std::array::from_fn(|spoke| {
            let direction = Vec2::from_angle(spoke as f64 * TAU / SPOKES as f64);
            rim.from_disc * direction.to_point() - rim.centre()
        });
        let is_bright = |colour: &PixelColour| {
            let [red, green, blue] = *colour;
            // Washed-out glare has no colour, whatever the lamp's.
            red.min(green).min(blue) > 0.9 * strongest(paper) || contrast(*colour, paper) < 0.06
        };
        let starts_bright = |at: &Point| table.colour(*at).is_some_and(|it| is_bright(&it));
        for centre in table.centres_near(card, 0.15).filter(starts_bright) {
            let ring = |reach: f64| {
                Vec::from_iter(spokes.iter().filter_map(|&it| table.colour(centre + it * reach)))
            };
            let mut within = WITHIN.map(ring).concat();
            within.retain(is_bright);
            let light = typical(&within, 0.5);
            // A white table, or a patch of sun that runs out of the photo, is light further out.
            let is_table = |reach: f64| {
                let around = ring(reach);
                let is_darker = |&&it: &&PixelColour| {
                    strongest(it) < strongest(light) && contrast(it, light) > MIN_CONTRAST
                };
                3 * around.len() >= SPOKES
                    && 10 * around.iter().filter(is_darker).count() >= 9 * around.len()
            };
            if 5 * within.len() > 4 * WITHIN.len() * SPOKES && AROUND.into_iter().any(is_table) {
                found.push(centre);
            }
        }
    }
    found
}
