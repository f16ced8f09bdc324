//! Decks with a given symmetry.
//!
//! The cards are arranged in rows of one length, perhaps with one left over, and the maps x → ax +
//! b act on all rows at once. A deck with that symmetry is a choice of orbits of symbols that
//! covers each orbit of pairs of cards once, and puts the right number of symbols on each card.

use std::collections::BTreeSet;

use super::budget::{SearchResult, StepBudget, StopReason};
use super::deck::{Deck, Rule, transpose};
use super::exact_cover::ExactCover;

/// A set of cards, one to a bit.
type CardBitSet = u128;

pub const MAX_CARDS: usize = CardBitSet::BITS as usize;

/// The maps x → ax + b, modulo `cycle`, for each a of `factors`.
pub struct Symmetry {
    pub cards: usize,
    pub cycle: usize,
    factors: Vec<usize>,
}

impl Symmetry {
    pub fn all(cards: usize) -> Vec<Self> {
        let with_cycle = |cycle: usize| {
            let powers = |a: usize| {
                (0..cycle).scan(1, move |power, _| {
                    *power = *power * a % cycle;
                    Some(*power)
                })
            };
            let groups = (1..cycle).map(|a| BTreeSet::from_iter(powers(a)));
            let groups: BTreeSet<_> = groups.filter(|group| group.contains(&1)).collect();
            groups.into_iter().map(move |group| Self {
                cards,
                cycle,
                factors: Vec::from_iter(group),
            })
        };
        (2..=cards).filter(|cycle| cards % cycle < 2).flat_map(with_cycle).collect()
    }

    /// About how many orbits of pairs there are.
    pub fn pair_orbits(&self) -> usize {
        (self.cards * self.cards).div_ceil(2 * self.cycle * self.factors.len())
    }

    pub fn describe(&self) -> String {
        let rows = self.cards / self.cycle;
        let cycle = self.cycle;
        let over = if self.cards.is_multiple_of(cycle) { "" } else { " + 1" };
        let factors: Vec<String> = self.factors.iter().map(usize::to_string).collect();
        format!(
            "{rows} × {cycle}{over} cards under x → ax + b (mod {cycle}), a = {}",
            factors.join(", ")
        )
    }

    pub fn deck(&self, per_card: usize, steps: &mut StepBudget) -> SearchResult<Option<Deck>> {
        let orbits = Orbits::new(self, per_card, steps)?;
        let (blocks, options) = orbits.options(steps)?;
        let rows = self.cards.div_ceil(self.cycle);
        let need = [vec![1; orbits.pairs.len()], vec![per_card; rows]].concat();
        let mut deck = None;
        let searched = ExactCover::new(&options, need).branch_on_first(orbits.pairs.len()).solve(
            steps,
            &mut |chosen, _| {
                let symbols = chosen.iter().flat_map(|&option| orbits.of(blocks[option]));
                let symbols: Vec<Vec<usize>> = symbols.map(|set| members(set).collect()).collect();
                deck = Some(Deck::new(Rule::CLASSIC, &transpose(&symbols)));
                Err(StopReason::Enough)
            },
        );
        if deck.is_some() { Ok(deck) } else { searched.map(|()| None) }
    }
}

fn members(mut set: CardBitSet) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let first = set.trailing_zeros() as usize;
        set &= set.checked_sub(1)?;
        Some(first)
    })
}

fn image(set: CardBitSet, map: &[usize]) -> CardBitSet {
    members(set).fold(0, |image, card| image | 1 << map[card])
}

/// What a symmetry does to sets of cards.
struct Orbits<'a> {
    symmetry: &'a Symmetry,
    per_card: usize,
    maps: Vec<Vec<usize>>,
    /// The maps that take one card to another.
    maps_between: Vec<Vec<Vec<usize>>>,
    /// One pair from each orbit of pairs.
    pairs: Vec<CardBitSet>,
    orbit_of_pair: Vec<Vec<u32>>,
    /// How many cards a symbol may be on. The search keeps near the mean, where large decks lie.
    sizes: std::ops::RangeInclusive<u32>,
}

impl<'a> Orbits<'a> {
    fn new(symmetry: &'a Symmetry, per_card: usize, steps: &mut StepBudget) -> SearchResult<Self> {
        let &Symmetry { cards, cycle, ref factors } = symmetry;
        steps.spend(10 * cards * (cards + cycle * factors.len()))?;
        let map = |a: usize, b: usize| {
            let moved = |x: usize| x / cycle * cycle + (a * x + b) % cycle;
            (0..cards).map(|x| if x < cards / cycle * cycle { moved(x) } else { x }).collect()
        };
        let maps: Vec<Vec<usize>> =
            factors.iter().flat_map(|&a| (0..cycle).map(move |b| map(a, b))).collect();
        let mut maps_between = vec![vec![Vec::new(); cards]; cards];
        for (index, map) in maps.iter().enumerate() {
            map.iter().enumerate().for_each(|(x, &y)| maps_between[x][y].push(index));
        }
        let mut pairs = Vec::new();
        let mut orbit_of_pair = vec![vec![u32::MAX; cards]; cards];
        for (x, y) in (0..cards).flat_map(|x| (x + 1..cards).map(move |y| (x, y))) {
            if orbit_of_pair[x][y] == u32::MAX {
                for map in &maps {
                    orbit_of_pair[map[x]][map[y]] = pairs.len() as u32;
                    orbit_of_pair[map[y]][map[x]] = pairs.len() as u32;
                }
                pairs.push(1 << x | 1 << y);
            }
        }
        let sizes = 1 + ((cards - 1) / per_card) as u32..=1 + (cards - 1).div_ceil(per_card) as u32;
        Ok(Self { symmetry, per_card, maps, maps_between, pairs, orbit_of_pair, sizes })
    }

    fn of(&self, set: CardBitSet) -> BTreeSet<CardBitSet> {
        self.maps.iter().map(|map| image(set, map)).collect()
    }

    fn pair_orbits(&self, set: CardBitSet) -> Vec<u32> {
        let later =
            |x: usize| members(set >> x >> 1).map(move |y| self.orbit_of_pair[x][x + 1 + y]);
        let mut orbits: Vec<u32> = members(set).flat_map(later).collect();
        orbits.sort_unstable();
        orbits
    }

    /// The smallest superset of `set` whose orbit covers no pair twice, unless that is too large.
    /// `set` had that property before the cards `new` were added to it.
    fn closure(
        &self,
        mut set: CardBitSet,
        mut new: CardBitSet,
        steps: &mut StepBudget,
    ) -> SearchResult<Option<CardBitSet>> {
        while set.count_ones() <= *self.sizes.end() {
            // Only two kinds of map can now cover a pair twice: those that take a new card into the
            // set, and those that mapped the old set to itself.
            let moves = members(new)
                .chain(members(set & !new).take(1))
                .flat_map(|x| members(set).map(move |y| (x, y)));
            let maps =
                moves.flat_map(|(x, y)| &self.maps_between[x][y]).map(|&map| &self.maps[map]);
            let mut work = 20;
            let mut images =
                maps.map(|map| image(set, map)).inspect(|_| work += 3 * set.count_ones() as usize);
            let overlapping = images.find(|&image| image != set && (image & set).count_ones() > 1);
            steps.spend(work)?;
            let Some(image) = overlapping else { return Ok(Some(set)) };
            new |= image & !set;
            set |= image;
        }
        Ok(None)
    }

    /// One symbol from each usable orbit, and what that orbit covers: pairs, then places on cards.
    fn options(&self, steps: &mut StepBudget) -> SearchResult<(Vec<CardBitSet>, Vec<Vec<u32>>)> {
        let &Symmetry { cards, cycle, .. } = self.symmetry;
        let mut blocks = Vec::new();
        let mut options = Vec::new();
        let mut seen = BTreeSet::new();
        for (first, &pair) in (0_u32..).zip(&self.pairs) {
            // Each set is grown from a pair of its first orbit, by cards in ascending order.
            let mut growing = Vec::from_iter(self.closure(pair, pair, steps)?.map(|set| (set, 0)));
            while let Some((set, from)) = growing.pop() {
                steps.spend(100)?;
                let mut items = self.pair_orbits(set);
                if items.first() != Some(&first) {
                    continue;
                }
                if set.count_ones() < *self.sizes.end() {
                    let allowed = |&y: &usize| {
                        set >> y & 1 == 0 && members(set).all(|x| self.orbit_of_pair[x][y] >= first)
                    };
                    for card in (from..cards).filter(allowed) {
                        let larger = self.closure(set | 1 << card, 1 << card, steps)?;
                        let in_order =
                            |larger: &CardBitSet| (larger & !set).trailing_zeros() as usize == card;
                        growing.extend(larger.filter(in_order).map(|larger| (larger, card + 1)));
                    }
                }
                if self.sizes.contains(&set.count_ones()) {
                    steps.spend(300 + 10 * self.maps.len())?;
                    items.dedup();
                    let orbit = self.of(set);
                    let mut fits = true;
                    for (item, card) in (self.pairs.len() as u32..).zip((0..cards).step_by(cycle)) {
                        let count = orbit.iter().filter(|&set| set >> card & 1 == 1).count();
                        fits &= count <= self.per_card;
                        items.extend(std::iter::repeat_n(item, count));
                    }
                    if fits && seen.insert(items.clone()) {
                        blocks.push(set);
                        options.push(items);
                    }
                }
            }
        }
        Ok((blocks, options))
    }
}
