//! Photographs cards on a table by simulation, with seeded slant, lamp, shade, blur and noise.

// The benchmark uses only some of this.
#![allow(dead_code)]

use std::f64::consts::TAU;

use image::codecs::jpeg::JpegEncoder;
use image::imageops::interpolate_bilinear;
use image::{DynamicImage, RgbImage};
use kurbo::{Affine, Point, Rect, Vec2};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

pub struct Chance(ChaCha8Rng);

impl Chance {
    pub fn new(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    pub fn between(&mut self, low: f64, high: f64) -> f64 {
        low + (high - low) * f64::from(self.0.next_u32()) / 2_f64.powi(32)
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.between(0.0, bound as f64) as usize
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        (1..items.len()).for_each(|last| items.swap(last, self.below(last + 1)));
    }
}

/// A round card that fills its picture, and where it lies, in diameters. Later cards lie on top.
pub type Laid<'a> = (&'a RgbImage, Point);

/// Lays cards in rows, a little askew, and gives the part of the table that they cover.
pub fn in_rows<'a>(cards: &[&'a RgbImage], chance: &mut Chance) -> (Vec<Laid<'a>>, Rect) {
    const PITCH: f64 = 1.12;
    let columns = (cards.len() as f64).sqrt().ceil() as usize;
    let lay = |(at, &card): (usize, &&'a RgbImage)| {
        let [x, y] = [at % columns, at / columns]
            .map(|step| (step as f64 + 0.5) * PITCH + chance.between(-0.05, 0.05));
        (card, Point::new(x, y))
    };
    let rows = cards.len().div_ceil(columns);
    let view = Rect::new(0.0, 0.0, columns as f64 * PITCH, rows as f64 * PITCH).inflate(0.1, 0.1);
    (cards.iter().enumerate().map(lay).collect(), view)
}

/// What stays the same for all the photos of one box.
#[derive(Debug)]
pub struct Camera {
    pub table: [f64; 3],
    pub lamp: [f64; 3],
    /// The most by which it looks from the side, in degrees.
    pub slant: f64,
    /// The share of the light that a shadow takes.
    pub shade: f64,
    /// The standard deviation, in pixels.
    pub blur: f64,
    /// The standard deviation, in levels of 255.
    pub noise: f64,
    /// Where a lamp is mirrored, and how far from there all is white, in diameters.
    pub glare: Option<(Point, f64)>,
}

impl Camera {
    pub fn new(chance: &mut Chance) -> Self {
        const TABLES: [[f64; 3]; 5] = [
            [0.62, 0.42, 0.24],
            [0.12, 0.11, 0.12],
            [0.8, 0.72, 0.58],
            [0.2, 0.42, 0.3],
            [0.72, 0.72, 0.74],
        ];
        let (light, warmth) = (chance.between(0.5, 1.0), chance.between(-0.15, 0.4));
        let lamp = [1.0 + warmth.min(0.0), 1.0 - 0.4 * warmth.abs(), 1.0 - warmth.max(0.0)];
        Self {
            table: TABLES[chance.below(TABLES.len())],
            lamp: lamp.map(|channel| 255.0 * light * channel),
            slant: 35.0,
            shade: chance.between(0.1, 0.45),
            blur: chance.between(0.5, 1.4),
            noise: chance.between(1.0, 5.0),
            glare: None,
        }
    }

    /// A JPEG of `view`, and the middle of each card as shares of its width and height.
    pub fn shoot(
        &self,
        (cards, view): &(Vec<Laid>, Rect),
        [width, height]: [u32; 2],
        chance: &mut Chance,
    ) -> (Vec<u8>, Vec<[f64; 2]>) {
        let lens = Lens::new(*view, [width, height], self.slant, chance);
        let turned = |(card, centre): &Laid| {
            let side = f64::from(card.width());
            Affine::translate((side / 2.0 - 0.5, side / 2.0 - 0.5))
                * Affine::scale(side)
                * Affine::rotate(chance.between(0.0, TAU))
                * Affine::translate(-centre.to_vec2())
        };
        let to_cards: Vec<Affine> = cards.iter().map(turned).collect();
        let [grain, across] = [(); 2].map(|_| Vec2::from_angle(chance.between(0.0, TAU)));
        let shadow_edge = across.dot(view.center().to_vec2()) + chance.between(-0.8, 0.8);
        let penumbra = chance.between(0.15, 1.0);
        let sharp = RgbImage::from_fn(width, height, |x, y| {
            let at = lens.to_table(Point::new(f64::from(x) + 0.5, f64::from(y) + 0.5));
            let on = cards.iter().rposition(|(_, centre)| centre.distance_squared(at) < 0.25);
            let colour = if let Some(card) = on {
                let place = to_cards[card] * at;
                let pixel = interpolate_bilinear(cards[card].0, place.x as f32, place.y as f32);
                // Ink is never quite black.
                pixel.map_or([255; 3], |it| it.0).map(|it| 0.08 + 0.9 * f64::from(it) / 255.0)
            } else {
                let along = grain.dot(at.to_vec2());
                let streak = (along * 70.0 + 3.0 * (along * 11.0 + at.x).sin()).sin();
                self.table.map(|channel| channel * (1.0 + 0.08 * streak))
            };
            let depth = (across.dot(at.to_vec2()) - shadow_edge) / penumbra + 0.5;
            let depth = depth.clamp(0.0, 1.0);
            let light = 1.0 - self.shade * depth * depth * (3.0 - 2.0 * depth);
            let glare = self.glare.map_or(0.0, |(centre, radius)| {
                255.0 * (1.0 - centre.distance_squared(at) / (radius * radius)).exp()
            });
            [0, 1, 2].map(|it| (colour[it] * self.lamp[it] * light + glare) as u8).into()
        });
        let mut photo = DynamicImage::from(sharp).blur(self.blur as f32).into_rgb8();
        for value in photo.iter_mut() {
            // The sum of four bytes is about normal.
            let sum: f64 = chance.0.next_u32().to_le_bytes().into_iter().map(f64::from).sum();
            *value = (f64::from(*value) + 0.5 + self.noise * (sum - 510.0) / 148.0) as u8;
        }
        let mut jpeg = Vec::new();
        let encoder = JpegEncoder::new_with_quality(&mut jpeg, 85);
        DynamicImage::from(photo).write_with_encoder(encoder).unwrap();
        let centres = cards.iter().map(|(_, centre)| lens.to_photo(*centre));
        (jpeg, centres.map(|at| [at.x / f64::from(width), at.y / f64::from(height)]).collect())
    }
}

/// A perspective view of the table.
struct Lens {
    /// Centres the view, and turns it so that it slopes away along y.
    before: [Affine; 2],
    foreshortening: f64,
    recession: f64,
    /// Turns it back, and fits it into the photo. Each of the two comes with its inverse.
    after: [Affine; 2],
}

impl Lens {
    fn new(view: Rect, [width, height]: [u32; 2], most: f64, chance: &mut Chance) -> Self {
        let (slant, bearing) = (chance.between(0.0, most).to_radians(), chance.between(0.0, TAU));
        let distance = 1.3 * view.size().max_side().max(2.0);
        let with_inverse = |map: Affine| [map, map.inverse()];
        let mut lens = Self {
            before: with_inverse(
                Affine::rotate(bearing) * Affine::translate(-view.center().to_vec2()),
            ),
            foreshortening: slant.cos(),
            recession: slant.sin() / distance,
            after: with_inverse(Affine::rotate(-bearing)),
        };
        let corners =
            [(view.x0, view.y0), (view.x1, view.y0), (view.x0, view.y1), (view.x1, view.y1)];
        let corners = corners.map(|corner| lens.to_photo(corner.into()));
        let bounds = corners.into_iter().fold(Rect::ZERO, |bounds, corner| bounds.union_pt(corner));
        let size = Vec2::new(width.into(), height.into());
        lens.after = with_inverse(
            Affine::translate(size / 2.0)
                * Affine::scale((size.x / bounds.width()).min(size.y / bounds.height()))
                * Affine::translate(-bounds.center().to_vec2())
                * lens.after[0],
        );
        lens
    }

    fn to_photo(&self, point: Point) -> Point {
        let Point { x, y } = self.before[0] * point;
        let depth = 1.0 + self.recession * y;
        self.after[0] * Point::new(x / depth, y * self.foreshortening / depth)
    }

    fn to_table(&self, point: Point) -> Point {
        let seen = self.after[1] * point;
        let y = seen.y / (self.foreshortening - self.recession * seen.y);
        self.before[1] * Point::new(seen.x * (1.0 + self.recession * y), y)
    }
}
