//! Roundel's own decks as boxes of cards, and whether `check` reads their photos rightly.

// The benchmark uses only some of this.
#![allow(dead_code)]

use std::collections::BTreeSet;

use image::RgbImage;
use serde_json::Value;

use super::camera::{Camera, Chance, Laid, in_rows};
use crate::common::Sandbox;

/// A whole deck, printed.
pub struct PrintedDeck {
    pub cards: Vec<RgbImage>,
    pub symbols: Vec<Vec<String>>,
}

impl PrintedDeck {
    /// `options` are those of `make`.
    pub fn new(options: &str) -> Self {
        Self::made_in(&Sandbox::new(), options)
    }

    pub fn made_in(sandbox: &Sandbox, options: &str) -> Self {
        let as_pictures = "--effort draft --one-per-page --dpi 150 -o card.png";
        sandbox.ok(&format!("make {options} {as_pictures} --save-list list.csv"));
        let list = sandbox.text("list.csv");
        let names = |line: &str| line.split(',').map(str::to_owned).collect();
        let pictures = sandbox.files(".").into_iter().filter(|name| name.ends_with(".png"));
        Self {
            cards: pictures.map(|name| sandbox.png(&name)).collect(),
            symbols: list.trim_start_matches('\u{feff}').lines().map(names).collect(),
        }
    }
}

/// Photos in the folder `photos` of a sandbox, and where each card is in them.
pub struct PhotoSession<'a> {
    sandbox: &'a Sandbox,
    deck: &'a PrintedDeck,
    pub camera: Camera,
    pub chance: Chance,
    photos: usize,
    /// A file, a centre and a card of the deck.
    pub places: Vec<(String, [f64; 2], usize)>,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Verdict {
    Right,
    InDoubt,
    WrongWhileSure,
}

impl<'a> PhotoSession<'a> {
    pub fn new(sandbox: &'a Sandbox, deck: &'a PrintedDeck, seed: u64) -> Self {
        let mut chance = Chance::new(seed);
        let camera = Camera::new(&mut chance);
        Self { sandbox, deck, camera, chance, photos: 0, places: Vec::new() }
    }

    /// All of the deck but `lost` cards, in any order.
    pub fn shuffled(&mut self, lost: usize) -> Vec<usize> {
        let mut cards = Vec::from_iter(0..self.deck.cards.len());
        self.chance.shuffle(&mut cards);
        cards.split_off(lost)
    }

    /// Photographs cards in rows, `per_photo` at a time.
    pub fn take(&mut self, cards: &[usize], per_photo: usize, size: [u32; 2]) {
        for some in cards.chunks(per_photo) {
            let pictures = Vec::from_iter(some.iter().map(|&card| &self.deck.cards[card]));
            let scene = in_rows(&pictures, &mut self.chance);
            self.take_scene(some, &scene, size);
        }
    }

    /// The scene starts with the deck's `cards`, and may go on with other things.
    pub fn take_scene(
        &mut self,
        cards: &[usize],
        scene: &(Vec<Laid>, kurbo::Rect),
        size: [u32; 2],
    ) {
        self.photos += 1;
        let name = format!("{:02}.jpg", self.photos);
        let (jpeg, centres) = self.camera.shoot(scene, size, &mut self.chance);
        self.sandbox.write(&format!("photos/{name}"), jpeg);
        self.places.extend(centres.into_iter().zip(cards).map(|(at, &it)| (name.clone(), at, it)));
    }

    /// The card that lay nearest to an entry of `seen` or `unclear`.
    pub fn card_at(&self, entry: &Value) -> usize {
        let [x, y] = [0, 1].map(|axis| entry["centre"][axis].as_f64().unwrap());
        let distance = |centre: [f64; 2]| (centre[0] - x).hypot(centre[1] - y);
        let places = self.places.iter().filter(|place| entry["file"] == place.0);
        places.min_by(|a, b| distance(a.1).total_cmp(&distance(b.1))).unwrap().2
    }

    /// The report's names are its own, so a symbol is known by the cards that it was seen on.
    pub fn verdict(&self, report: &Value) -> Verdict {
        if report["unique"] != true {
            return Verdict::InDoubt;
        }
        let names = |list: &Value| serde_json::from_value::<Vec<String>>(list.clone()).unwrap();
        let seen = report["seen"].as_array().unwrap().iter();
        let seen: Vec<_> = seen.map(|it| (self.card_at(it), names(&it["symbols"]))).collect();
        let missing = report["missing"].as_array().unwrap().iter().map(names).collect();
        let cards = self.deck.symbols.iter().cloned().enumerate();
        let (kept, lost): (Vec<_>, Vec<_>) =
            cards.partition(|(card, _)| self.places.iter().any(|place| place.2 == *card));
        let by_holders = |cards: Vec<Vec<String>>, known: &[(usize, Vec<String>)]| {
            let holders = |name: &String| {
                BTreeSet::from_iter(known.iter().filter(|it| it.1.contains(name)).map(|it| it.0))
            };
            BTreeSet::from_iter(cards.iter().map(|it| BTreeSet::from_iter(it.iter().map(holders))))
        };
        let lost = lost.into_iter().map(|(_, symbols)| symbols).collect();
        let is_right =
            seen.len() == kept.len() && by_holders(missing, &seen) == by_holders(lost, &kept);
        if is_right { Verdict::Right } else { Verdict::WrongWhileSure }
    }
}
