//! The designs that Roundel builds, and their names.

use serde::Serialize;

use super::construct::PointMap::{AlongRows, Invert, Plus, Times};
use super::construct::{Construction, PointMap};
use super::deck::{Deck, Rule, transpose};
use super::error::DesignError;
use super::field::prime_power;
use super::parameters::DesignParameters;

/// The order of the largest field used for a plane or a Möbius plane.
pub const MAX_ORDER: usize = 32;
/// The most symbols that can be printed on a card.
pub const MAX_PER_CARD: usize = 35;
const MAX_CUBE_DIMENSION: u32 = 7;

const fn orbits(
    modulus: usize,
    maps: &'static [PointMap],
    base: &'static [&'static [usize]],
) -> Construction {
    Construction::Orbits { modulus, maps, base }
}

const WITT_24: Construction = orbits(23, &[Plus(1), Invert], &[&[0, 2, 4, 5, 6, 10, 11, 23]]);
const WITT_23: Construction = Construction::Derived(&WITT_24);
const WITT_12: Construction = orbits(11, &[Plus(1), Invert], &[&[1, 3, 4, 5, 9, 11]]);

/// The designs that belong to no family, by t, v, k and λ.
#[rustfmt::skip]
const SPORADIC: [([usize; 4], Construction); 14] = [
    ([3, 14, 4, 1], orbits(14, &[Plus(2), Times(9)], &[
        &[0, 1, 2, 13], &[0, 1, 3, 12], &[0, 1, 4, 6], &[0, 1, 7, 8], &[0, 1, 9, 11],
        &[0, 2, 4, 8], &[1, 3, 5, 11],
    ])),
    ([5, 24, 8, 1], WITT_24),
    ([4, 23, 7, 1], WITT_23),
    ([3, 22, 6, 1], Construction::Derived(&WITT_23)),
    ([5, 12, 6, 1], WITT_12),
    ([4, 11, 5, 1], Construction::Derived(&WITT_12)),
    ([3, 5, 4, 2], orbits(5, &[Plus(1)], &[&[0, 1, 2, 3]])),
    ([3, 8, 4, 2], orbits(7, &[Plus(1), Times(3)], &[&[0, 1, 2, 4], &[0, 1, 3, 7]])),
    ([3, 10, 4, 2], orbits(10, &[Plus(1), Times(3)], &[&[0, 1, 2, 3], &[0, 1, 3, 5]])),
    ([3, 12, 6, 2], orbits(11, &[Plus(1)], &[&[1, 3, 4, 5, 9, 11], &[0, 2, 6, 7, 8, 10]])),
    ([2, 7, 4, 2], orbits(7, &[Plus(1)], &[&[0, 1, 2, 4]])),
    ([2, 11, 5, 2], orbits(11, &[Plus(1)], &[&[1, 3, 4, 5, 9]])),
    ([2, 16, 6, 2], Construction::Rooks),
    ([2, 37, 9, 2], orbits(37, &[Plus(1)], &[&[1, 7, 9, 10, 12, 16, 26, 33, 34]])),
];

/// Decks of 7 and 11 to a card, for which there is no plane. The key is the number of cards, of
/// symbols, and of symbols to a card.
#[rustfmt::skip]
const PLANE_SUBSTITUTES: [([usize; 3], Construction); 2] = [
    ([25, 40, 7], orbits(25, &[AlongRows(5)], &[
        &[0, 1, 8, 13], &[0, 2, 16, 21], &[5, 6, 13, 18], &[5, 16, 19, 20], &[10, 11, 22, 24],
        &[0, 5, 15, 22, 23], &[0, 6, 9, 10, 20], &[0, 11, 14, 17, 18],
    ])),
    ([63, 126, 11], Construction::FanoFan),
];

/// A design that can be built.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Design {
    pub(crate) name: String,
    /// `t-v-k-λ`, or empty where the symbols are not all on as many cards.
    pub(crate) numbers: String,
    pub(crate) rule: Rule,
    pub(crate) cards: usize,
    pub(crate) symbols: usize,
    pub(crate) per_card: usize,
    /// Whether so many symbols fit on a card.
    pub(crate) printable: bool,
    #[serde(skip)]
    pub(super) construction: Construction,
}

/// Every design that `roundel designs` lists, by rule and then by size. It builds none of them.
pub fn catalogue() -> Vec<Design> {
    let orders = || (2..=MAX_ORDER).filter(|&q| prime_power(q).is_some());
    let regular = (orders().map(|q| ([2, q * q + q + 1, q + 1, 1], Construction::Plane(q))))
        .chain(orders().map(|q| ([3, q * q + 1, q + 1, 1], Construction::Moebius(q))))
        .chain((3..=MAX_CUBE_DIMENSION).map(|d| ([3, 1 << d, 4, 1], Construction::Cube(d))))
        .chain(SPORADIC)
        .filter_map(|([t, v, k, shared], construction)| {
            let numbers = DesignParameters { rule: Rule { cards: t, shared }, cards: v, block: k };
            let sizes = [v, numbers.symbols_on(0)?, numbers.symbols_on(1)?];
            Some(Design::new(numbers.rule, sizes, numbers.to_string(), construction))
        });
    let substitutes = PLANE_SUBSTITUTES.map(|(sizes, construction)| {
        Design::new(Rule::CLASSIC, sizes, String::new(), construction)
    });
    let mut all: Vec<Design> = regular.chain(substitutes).collect();
    all.sort_by_key(|design| (design.rule.shared, design.rule.cards, design.per_card));
    all
}

/// The design with a name such as `classic-57` or `triple-10`, or with the numbers `t-v-k-λ`: any
/// t of v cards share λ symbols, and each symbol is on k cards.
///
/// # Errors
///
/// If the [`catalogue`] has no such design.
pub fn find(name: &str) -> Result<Design, DesignError> {
    let all = catalogue();
    if let Some(numbers) = DesignParameters::parse(name) {
        let numbers = numbers.to_string();
        let design = all.into_iter().find(|design| design.numbers == numbers);
        return design.ok_or(DesignError::UnknownNumbers { numbers });
    }
    let wanted = name.trim().to_lowercase().replace([' ', '_'], "-");
    if let Some(design) = all.iter().find(|design| design.name == wanted) {
        return Ok(design.clone());
    }
    let (game, cards) = wanted.rsplit_once('-').unwrap_or((&wanted, ""));
    // An edit distance is slow for a very long text.
    let game: String = game.chars().take(100).collect();
    let cards: usize = cards.parse().unwrap_or(0);
    let nearest = all.iter().min_by_key(|design| {
        let (its_game, _) = design.name.rsplit_once('-').unwrap_or_default();
        (strsim::osa_distance(&game, its_game), design.cards.abs_diff(cards))
    });
    let nearest = nearest.map(|design| design.name.clone()).unwrap_or_default();
    Err(DesignError::UnknownName { name: name.to_owned(), nearest })
}

impl Design {
    fn new(rule: Rule, sizes: [usize; 3], numbers: String, construction: Construction) -> Self {
        let [cards, symbols, per_card] = sizes;
        let game = match (rule.cards, rule.shared) {
            (2, 1) => "classic",
            (2, _) => "twin",
            (3, 1) => "triple",
            (3, _) => "triple-twin",
            (4, _) => "quad",
            _ => "quint",
        };
        let name = format!("{game}-{cards}");
        let printable = per_card <= MAX_PER_CARD;
        Self { name, numbers, rule, cards, symbols, per_card, printable, construction }
    }

    /// Its name, such as `classic-57`.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The rule that its cards obey.
    pub fn rule(&self) -> Rule {
        self.rule
    }

    /// The number of cards in the whole deck.
    pub fn card_count(&self) -> usize {
        self.cards
    }

    /// The number of symbols in the whole deck.
    pub fn symbol_count(&self) -> usize {
        self.symbols
    }

    /// The number of symbols on each card.
    pub fn per_card(&self) -> usize {
        self.per_card
    }

    /// The whole deck, unshuffled. Symbols are numbered from 0, and ascend on each card.
    pub fn cards(&self) -> Vec<Vec<usize>> {
        self.build().cards
    }

    /// The whole deck, in the order of its construction.
    pub(crate) fn build(&self) -> Deck {
        let blocks = self.construction.blocks().unwrap_or_default();
        Deck { rule: self.rule, symbols: self.symbols, cards: transpose(&blocks) }
    }

    /// The order, if this is a projective plane.
    pub(crate) fn order(&self) -> Option<usize> {
        if let Construction::Plane(order) = self.construction { Some(order) } else { None }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Tries every choice of cards, with none of the code that `verify` uses.
    fn obeys(cards: &[Vec<bool>], common: &[usize], rule: Rule) -> bool {
        if rule.cards == 0 {
            return common.len() == rule.shared;
        }
        cards.iter().enumerate().all(|(index, card)| {
            let common: Vec<usize> = common.iter().copied().filter(|&s| card[s]).collect();
            obeys(&cards[index + 1..], &common, Rule { cards: rule.cards - 1, ..rule })
        })
    }

    fn is_huge(design: &Design) -> bool {
        design.cards * design.per_card > 50_000
    }

    #[test]
    fn every_design_is_what_it_is_listed_as() {
        assert_as_listed(|design| !is_huge(design));
    }

    #[test]
    #[ignore = "tries hundreds of millions of triples"]
    fn every_huge_design_is_what_it_is_listed_as() {
        assert_as_listed(is_huge);
    }

    fn assert_as_listed(wanted: fn(&Design) -> bool) {
        use rayon::prelude::*;
        catalogue().into_par_iter().filter(wanted).for_each(|design| {
            let deck = design.build();
            let name = &design.name;
            assert_eq!(deck.cards.len(), design.cards, "{name}");
            assert!(deck.cards.iter().all(|card| card.len() == design.per_card), "{name}");
            assert!(transpose(&deck.cards).iter().all(|cards| cards.len() > 1), "{name}");
            deck.verify().unwrap();
            if design.rule.cards == 2 || design.cards < 200 {
                let mut marks = vec![vec![false; deck.symbols]; design.cards];
                for (row, card) in marks.iter_mut().zip(&deck.cards) {
                    card.iter().for_each(|&symbol| row[symbol] = true);
                }
                assert!(obeys(&marks, &Vec::from_iter(0..deck.symbols), deck.rule), "{name}");
            }
        });
    }

    #[test]
    fn each_name_and_set_of_numbers_finds_its_own_design() {
        for design in catalogue() {
            assert_eq!(find(&design.name).unwrap().symbols, design.symbols);
            assert!(
                design.numbers.is_empty() || find(&design.numbers).unwrap().name == design.name
            );
        }
        for name in ["Triple 10", "3-10-4-1", "3-(10, 4, 1)", "S(3,4,10)"] {
            assert_eq!(find(name).unwrap().name, "triple-10");
        }
    }

    #[test]
    fn an_unknown_name_gets_the_nearest() {
        for (typed, nearest) in [("tripel-10", "triple-10"), ("classic-55", "classic-57")] {
            assert!(
                find(typed).unwrap_err().to_string().contains(&format!("nearest is {nearest}"))
            );
        }
    }
}
