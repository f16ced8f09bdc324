//! The cards that could join a deck, and so whether it is maximal.

use std::collections::BTreeSet;

use super::budget::{STEPS_PER_ENTRY, SearchResult, StepBudget, StopReason};
use super::combinations::{colex_ranks, ways};
use super::deck::{Deck, transpose};
use super::exact_cover::ExactCover;

const MAX_MAXIMALITY_STEPS: u64 = 150_000_000;

/// Calls `found` with each set of the symbols `allowed` that obeys the rule with all the deck's
/// cards. Symbols on too few cards to matter to the rule must not be among them.
pub fn compatible_cards(
    deck: &Deck,
    allowed: &[usize],
    steps: &mut StepBudget,
    found: &mut dyn FnMut(Vec<usize>) -> SearchResult,
) -> SearchResult {
    let holders = transpose(&deck.cards);
    let others = deck.rule.cards - 1;
    let groups = ways(deck.cards.len(), others);
    let mut coverage: Vec<usize> =
        allowed.iter().map(|&s| ways(holders[s].len(), others)).collect();
    coverage.sort_unstable();
    let most_covered: u64 = coverage.iter().rev().take(deck.per_card()).map(|&n| n as u64).sum();
    if most_covered / (deck.rule.shared as u64) < groups as u64 {
        return Ok(());
    }
    let entries = coverage.into_iter().fold(groups, usize::saturating_add);
    steps.spend(entries.saturating_mul(STEPS_PER_ENTRY))?;
    let options: Vec<Vec<u32>> =
        allowed.iter().map(|&s| colex_ranks(&holders[s], others)).collect();
    let mut cover =
        ExactCover::new(&options, vec![deck.rule.shared; groups]).at_most(deck.per_card());
    cover.solve(steps, &mut |chosen, _| {
        let mut card: Vec<usize> = chosen.iter().map(|&option| allowed[option]).collect();
        card.sort_unstable();
        found(card)
    })
}

impl Deck {
    /// Whether its cards differ, and every symbol is on at least two of them.
    pub fn is_reduced(&self) -> bool {
        let holders = transpose(&self.cards);
        let different = BTreeSet::from_iter(transpose(&holders)).len() == self.cards.len();
        different && holders.iter().all(|cards| cards.len() > 1)
    }

    /// Whether no card can be added to this valid deck, even one with new symbols. `None` if a
    /// bounded search does not settle it.
    pub fn is_maximal(&self) -> Option<bool> {
        let holders = transpose(&self.cards);
        let matters = |&symbol: &usize| holders[symbol].len() + 1 >= self.rule.cards;
        let allowed: Vec<usize> = (0..self.symbols).filter(matters).collect();
        match compatible_cards(self, &allowed, &mut StepBudget(MAX_MAXIMALITY_STEPS), &mut |_| {
            Err(StopReason::Enough)
        }) {
            Ok(()) => Some(true),
            Err(StopReason::Enough) => Some(false),
            Err(StopReason::OutOfSteps) => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::design::catalogue::{catalogue, find};
    use crate::design::deck::Rule;

    #[test]
    fn which_decks_are_reduced_and_which_are_maximal() {
        for design in catalogue().iter().filter(|d| d.cards < 32 && !d.numbers.is_empty()) {
            let deck = design.build();
            assert!(deck.is_reduced(), "{}", design.name);
            // A new card can hold the 20 lines of an affine plane that lies in the cube.
            let maximal = design.name != "triple-16";
            assert_eq!(deck.is_maximal(), Some(maximal), "{}", design.name);
        }
        let part = find("classic-57").unwrap().build().reduced_to(8);
        assert_eq!((part.is_reduced(), part.is_maximal()), (false, Some(false)));
    }

    #[test]
    fn a_symbol_for_each_pair_is_maximal_only_for_an_odd_number_of_cards() {
        for count in 4..10 {
            let pairs: Vec<_> = (0..count).flat_map(|a| (0..a).map(move |b| vec![b, a])).collect();
            assert_eq!(
                Deck::new(Rule::CLASSIC, &transpose(&pairs)).is_maximal(),
                Some(count % 2 == 1)
            );
        }
    }
}
