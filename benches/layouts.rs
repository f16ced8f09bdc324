//! Measures layouts from the printed page, and trusts nothing that the packer says of itself.
//!
//! The symbols are the outlines of emoji, each in a flat colour by which its pixels are known.

#![allow(clippy::unwrap_used)]

#[path = "../tests/program/common.rs"]
mod common;

use std::collections::BTreeMap;

use common::{Sandbox, colour};
use image::{GrayImage, RgbImage};
use imageproc::distance_transform::euclidean_squared_distance_transform;
use imageproc::geometry::{contour_area, convex_hull};
use imageproc::point::Point;

const DECKS: [&str; 6] = [
    "--effort draft",
    "--effort normal",
    "--effort best",
    "--shape hexagon",
    "--shape square",
    "--per-card 9",
];
/// As many as the largest of those decks takes.
const SYMBOLS: usize = 73;
const MM_PER_PIXEL: f64 = 0.1;

type Pixel = (u32, u32);

/// Lengths are in millimetres.
struct MeasuredCard {
    cover: f64,
    hole: f64,
    gap: f64,
    edge: f64,
    /// The square root of the area of each symbol's convex hull.
    sizes: BTreeMap<usize, f64>,
}

/// How far each pixel of a page is from the nearest of some pixels.
fn distances(page: &RgbImage, from: impl Iterator<Item = Pixel>) -> impl Fn(Pixel) -> f64 {
    let mut mask = GrayImage::new(page.width(), page.height());
    from.for_each(|at| mask[at] = [u8::MAX].into());
    let squares = euclidean_squared_distance_transform(&mask);
    move |at| squares[at][0].sqrt() * MM_PER_PIXEL
}

fn least(values: impl Iterator<Item = f64>) -> f64 {
    values.fold(f64::INFINITY, f64::min)
}

fn most(values: impl Iterator<Item = f64>) -> f64 {
    values.fold(0.0, f64::max)
}

fn mean(values: impl Iterator<Item = f64>) -> f64 {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    sum / count
}

fn measure(page: &RgbImage) -> MeasuredCard {
    let numbers = BTreeMap::from_iter((0..SYMBOLS).map(|number| (colour(number), number)));
    let (mut card, mut outside) = (Vec::new(), Vec::new());
    let mut symbols: BTreeMap<usize, Vec<Pixel>> = BTreeMap::new();
    for y in 0..page.height() {
        // Every shape of card is convex, so in each row it runs from one cut line to the other.
        let mut marked = (0..page.width()).filter(|&x| page[(x, y)].0 != [u8::MAX; 3]);
        let across = marked.next().unwrap_or(0)..marked.next_back().unwrap_or(0);
        for x in 0..page.width() {
            if across.contains(&x) { &mut card } else { &mut outside }.push((x, y));
            if let Some(&number) = numbers.get(&page[(x, y)].0) {
                symbols.entry(number).or_default().push((x, y));
            }
        }
    }
    let ink = || symbols.values().flatten().copied();
    let from_edge = distances(page, outside.iter().copied());
    let from_ink = distances(page, ink());
    let gap_after = |(&number, pixels): (&usize, &Vec<Pixel>)| {
        let from_symbol = distances(page, pixels.iter().copied());
        least(symbols.range(number + 1..).flat_map(|(_, other)| other).map(|&at| from_symbol(at)))
    };
    let size = |pixels: &[Pixel]| {
        let points = Vec::from_iter(pixels.iter().map(|&(x, y)| Point::new(x as i32, y as i32)));
        contour_area(&convex_hull(points)).sqrt() * MM_PER_PIXEL
    };
    MeasuredCard {
        cover: ink().count() as f64 / card.len() as f64,
        hole: 2.0 * most(card.iter().map(|&at| from_ink(at).min(from_edge(at)))),
        gap: least(symbols.iter().map(gap_after)),
        edge: least(ink().map(&from_edge)),
        sizes: symbols.iter().map(|(&number, pixels)| (number, size(pixels))).collect(),
    }
}

fn ratio(sizes: impl Iterator<Item = f64> + Clone) -> f64 {
    most(sizes.clone()) / least(sizes)
}

fn main() {
    println!(
        "| Deck | Cover | Least cover | Hole, mm | Largest hole | Gap, mm | Edge, mm | Spread | \
         Unfair |\n|---|--:|--:|--:|--:|--:|--:|--:|--:|"
    );
    for options in DECKS {
        let sandbox = Sandbox::new();
        let count = if options.contains("--per-card") { SYMBOLS } else { 57 };
        for (number, (name, svg)) in common::emoji(count).into_iter().enumerate() {
            let [red, green, blue] = colour(number);
            let paint = format!("fill:rgb({red},{green},{blue})!important;opacity:1!important");
            let style = format!("<style>*{{{paint};stroke:none!important}}</style></svg>");
            sandbox.write(&format!("art/{name}.svg"), svg.replace("</svg>", &style));
        }
        sandbox.ok(&format!("make art {options} --one-per-page --outline solid --bleed 1mm"));
        let pages = sandbox.pdf("deck.pdf", (25.4 / MM_PER_PIXEL) as f32);
        let cards: Vec<MeasuredCard> = pages.iter().map(measure).collect();
        assert!(cards.iter().all(|card| card.sizes.len() == cards[0].sizes.len()));
        let all = |figure: fn(&MeasuredCard) -> f64| cards.iter().map(figure);
        let mean_size = |number| mean(cards.iter().filter_map(|it| it.sizes.get(&number).copied()));
        println!(
            "| `{options}` | {:.3} | {:.3} | {:.1} | {:.1} | {:.2} | {:.2} | {:.2} | {:.2} |",
            mean(all(|card| card.cover)),
            least(all(|card| card.cover)),
            mean(all(|card| card.hole)),
            most(all(|card| card.hole)),
            least(all(|card| card.gap)),
            least(all(|card| card.edge)),
            mean(all(|card| ratio(card.sizes.values().copied()))),
            ratio((0..count).map(mean_size)),
        );
    }
}
