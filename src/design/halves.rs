//! Divides a deck for `--faces split`, in which each half shows one face of every symbol.

use super::deck::{Deck, transpose};
use crate::random::Random;

/// The smallest plane has no blocking set, so its search ends only here.
const MAX_SWAPS: usize = 2000;
/// One swap in so many is kept although it is worse, to leave a local minimum.
const UPHILL_ODDS: usize = 8;

/// Which cards make the two halves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Halves {
    /// The earlier cards and the later ones.
    InOrder,
    /// The same, with cards swapped until each symbol is in both, if the design allows it.
    Blocking,
}

impl Halves {
    /// Whether each card is in the second half. The first card never is, and the last always.
    pub(super) fn of(self, deck: &Deck, face_counts: &[usize], seed: u64) -> Vec<bool> {
        let count = deck.cards.len();
        let mut is_second: Vec<bool> = (0..count).map(|card| card >= count.div_ceil(2)).collect();
        if self == Self::InOrder || count < 4 {
            return is_second;
        }
        let can_split = |(cards, faces): &(Vec<usize>, &usize)| cards.len() > 1 && **faces > 1;
        let holders: Vec<Vec<usize>> = transpose(&deck.cards)
            .into_iter()
            .zip(face_counts)
            .filter(can_split)
            .map(|it| it.0)
            .collect();
        let one_sided = |is_second: &[bool]| {
            let in_one_half =
                |cards: &&Vec<usize>| cards.iter().all(|&it| is_second[it] == is_second[cards[0]]);
            holders.iter().filter(in_one_half).count()
        };
        let mut random = Random::new(seed, "deal halves", 0);
        let mut cost = one_sided(&is_second);
        let mut best = (cost, is_second.clone());
        for _ in 0..MAX_SWAPS {
            if cost == 0 {
                break;
            }
            let [a, b] = [(); 2].map(|()| 1 + random.below(count - 2));
            is_second.swap(a, b);
            let swapped = one_sided(&is_second);
            if swapped <= cost || random.below(UPHILL_ODDS) == 0 {
                cost = swapped;
            } else {
                is_second.swap(a, b);
            }
            if cost < best.0 {
                best = (cost, is_second.clone());
            }
        }
        best.1
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::design::best_plane;

    #[test]
    fn every_symbol_is_in_both_halves_wherever_the_design_allows_it() {
        for (symbols, least) in [(7, 1), (13, 0), (21, 0), (30, 0), (31, 0), (57, 0)] {
            for seed in 0..50 {
                let deck = best_plane(symbols).unwrap().0.deal_within(None, symbols, seed).unwrap();
                let is_second = Halves::Blocking.of(&deck, &vec![2; symbols], seed);
                let is_in = |symbol: &usize, half: bool| {
                    let mut cards = deck.cards.iter().zip(&is_second);
                    cards.any(|(card, &it)| it == half && card.contains(symbol))
                };
                let one_sided = (0..symbols).filter(|it| !(is_in(it, false) && is_in(it, true)));
                assert_eq!(one_sided.count(), least, "{symbols} symbols, seed {seed}");
                assert_eq!(is_second.iter().filter(|&&it| it).count(), deck.cards.len() / 2);
                assert!(!is_second[0] && is_second[deck.cards.len() - 1]);
            }
        }
    }
}
