//! Evens a card whose paper is coloured or dark, so that ink may be lighter than it.

use image::{DynamicImage, RgbImage};

use super::colours::{PixelColour, difference, hue_difference, strongest, typical};
use super::lighting::Lighting;
use super::paper::{EvenCard, MAX_REACH, SIDE, reach};
use crate::art::raster::quantile;

/// Ink that reflects this much more than the paper, in some channel, shows that it is not white.
const LIGHTER: f32 = 1.2;

/// Whether a card that was evened as white paper has ink that is lighter than that.
pub fn has_light_ink(card: &EvenCard) -> bool {
    let inked = card.reflectance.iter().zip(&card.ink).filter(|(_, ink)| **ink > 0.0);
    inked.filter(|(pixel, _)| strongest(**pixel) > LIGHTER).count() > SIDE * SIDE / 100
}

/// `None` if its paper is not plain, or is as white as anything on it.
pub fn even(card: &RgbImage) -> Option<EvenCard> {
    let fine = DynamicImage::from(card.clone()).blur(0.7).into_rgb8().into_raw();
    let pixels = fine.as_chunks::<3>().0;
    let colour = |at: usize| pixels[at].map(f32::from);
    let inside = |at: usize| reach(at) < MAX_REACH;
    let in_margin = |at: usize| inside(at) && reach(at) > 0.92;
    let samples = || (0..SIDE * SIDE).step_by(3).filter(|&at| inside(at));
    let usual = typical(&Vec::from_iter(samples().filter(|&at| in_margin(at)).map(colour)), 0.5);
    let brightest = quantile(samples().map(|at| strongest(colour(at))), 0.99).max(1.0);

    let is_usual =
        |it: PixelColour| hue_difference(it, usual) < 0.12 || difference(it, usual) < 12.0;
    // The margin says what the paper is like, and each round follows its shade further in.
    let mut paper = Lighting::through(pixels, |at| in_margin(at) && is_usual(colour(at)));
    let is_bare = |paper: &Lighting, at: usize| {
        inside(at) && difference(colour(at), paper.around(at)) < 0.06 * brightest + 4.0
    };
    for _ in 0..3 {
        paper = Lighting::through(pixels, |at| is_bare(&paper, at));
    }
    if 5 * samples().filter(|&at| is_bare(&paper, at)).count() < samples().count() {
        return None;
    }

    // The constant keeps the noise of nearly black paper from passing for shade.
    let shade = |paper: PixelColour| (strongest(paper) + 20.0) / (strongest(usual) + 20.0);
    let unshaded = |at: usize| colour(at).map(|it| it / shade(paper.around(at)));
    let white = typical(&Vec::from_iter(samples().map(unshaded)), 0.99);
    // No symbol need be bright in every channel, but no lamp is far from white.
    let white = white.map(|it| it.max(0.6 * strongest(white)).max(1.0));
    if (0..3).all(|channel| white[channel] < LIGHTER * usual[channel]) {
        return None;
    }
    let lighting = paper.map(|paper| white.map(|it| it * shade(paper)));
    let ink = |at: usize| match inside(at) {
        true => difference(colour(at), paper.around(at)) / strongest(lighting.around(at)),
        false => 0.0,
    };
    let noise = 3.0 * quantile(samples().filter(|&at| is_bare(&paper, at)).map(ink), 0.5);
    Some(EvenCard {
        reflectance: lighting.reflectance(pixels),
        ink: (0..SIDE * SIDE).map(ink).collect(),
        noise: noise.max(0.06),
        tint: Some([0, 1, 2].map(|channel| (255.0 * usual[channel] / white[channel]) as u8)),
        lighting,
    })
}
