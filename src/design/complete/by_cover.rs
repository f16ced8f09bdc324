//! Finds every way to complete a deck to a design with given parameters, in three exact covers: the
//! cards that could be missing, the choice among them, and the places of the symbols that are on
//! too few listed cards to be determined.

use std::collections::BTreeMap;
use std::iter::repeat_n;

use super::{Answers, CardSets, MAX_COVER_STEPS, swapped};
use crate::design::budget::{STEPS_PER_ENTRY, SearchResult, StepBudget, StopReason};
use crate::design::combinations::{colex_ranks, ways};
use crate::design::deck::{Deck, Rule, breaches};
use crate::design::exact_cover::ExactCover;
use crate::design::extend::compatible_cards;
use crate::design::parameters::DesignParameters;

/// With more candidate cards than this, the exact cover would not finish.
const MAX_CANDIDATES: usize = 20_000;
/// Up to this many entries, it pays to cover the pairs of a plane's symbols as well.
const MAX_PAIR_ENTRIES: usize = 200_000;

/// A deck, and what its symbols lack for a design with these parameters.
pub struct CompletionSearch<'a> {
    deck: &'a Deck,
    holders: &'a [Vec<usize>],
    numbers: DesignParameters,
    /// The symbols that are on missing cards, and on enough listed ones for the rule to place them.
    determined: Vec<usize>,
    /// The symbols on too few listed cards for that, keyed by those cards. The unknown ones are on
    /// none.
    undetermined: BTreeMap<&'a [usize], Vec<usize>>,
}

impl<'a> CompletionSearch<'a> {
    pub fn new(deck: &'a Deck, holders: &'a [Vec<usize>], numbers: DesignParameters) -> Self {
        let mut determined = Vec::new();
        let mut undetermined = BTreeMap::<_, Vec<usize>>::new();
        for symbol in 0..numbers.symbols_on(0).unwrap_or(0) {
            let cards = holders.get(symbol).map_or(&[][..], Vec::as_slice);
            if cards.len() + 1 < deck.rule.cards {
                undetermined.entry(cards).or_default().push(symbol);
            } else if cards.len() < numbers.block {
                determined.push(symbol);
            }
        }
        Self { deck, holders, numbers, determined, undetermined }
    }

    /// Records every completion in `answers`.
    pub(super) fn run(&self, answers: &mut Answers) -> SearchResult {
        let rule = self.deck.rule;
        let steps = &mut StepBudget(MAX_COVER_STEPS);
        let mut candidates: CardSets = Vec::new();
        compatible_cards(self.deck, &self.determined, steps, &mut |card| {
            candidates.push(card);
            if candidates.len() > MAX_CANDIDATES { Err(StopReason::OutOfSteps) } else { Ok(()) }
        })?;

        // Each determined symbol must reach its number of cards.
        let mut need = vec![0; self.deck.symbols];
        self.determined.iter().for_each(|&s| need[s] = self.numbers.block - self.holders[s].len());
        let mut options: Vec<Vec<u32>> =
            candidates.iter().map(|card| colex_ranks(card, 1)).collect();
        let on_candidates = candidates.len().saturating_mul(ways(self.deck.per_card(), 2));
        let entries = on_candidates.saturating_add(ways(need.len(), 2));
        let by_pairs = rule == Rule::CLASSIC && entries <= MAX_PAIR_ENTRIES;
        if by_pairs {
            // In a plane, any two symbols share a card too.
            let first = need.len() as u32;
            need.resize(need.len() + ways(need.len(), 2), 1);
            let pairs = |card: &[usize]| {
                let mut card = card.to_vec();
                card.sort_unstable();
                colex_ranks(&card, 2).into_iter().map(move |rank| first + rank)
            };
            self.deck
                .cards
                .iter()
                .flat_map(|card| pairs(card))
                .for_each(|pair| need[pair as usize] = 0);
            options.iter_mut().zip(&candidates).for_each(|(items, card)| items.extend(pairs(card)));
        }

        // Two missing cards must not share too much with any group of listed ones.
        let mut groups = vec![Vec::new(); self.deck.symbols];
        self.determined
            .iter()
            .for_each(|&s| groups[s] = colex_ranks(&self.holders[s], rule.cards - 2));
        let compatible = |a: usize, b: usize| {
            let common = candidates[a].iter().filter(|s| candidates[b].binary_search(s).is_ok());
            let mut met: Vec<u32> = common.flat_map(|&symbol| &groups[symbol]).copied().collect();
            met.sort_unstable();
            met.windows(rule.shared + 1).all(|run| run.first() != run.last())
        };
        let count = self.numbers.cards - self.deck.cards.len();
        let mut cover = ExactCover::new(&options, need).at_most(count);
        if !by_pairs {
            cover = cover.only_where((&compatible, 6 * self.deck.per_card()));
        }
        cover.solve(steps, &mut |chosen, steps| {
            let missing: CardSets = chosen.iter().map(|&card| candidates[card].clone()).collect();
            if missing.len() == count {
                self.place_undetermined(&missing, steps, answers)
            } else {
                Ok(())
            }
        })
    }

    /// Given the determined symbols of the missing cards, records each way to add the undetermined
    /// ones.
    fn place_undetermined(
        &self,
        missing: &[Vec<usize>],
        steps: &mut StepBudget,
        answers: &mut Answers,
    ) -> SearchResult {
        let rule = self.deck.rule;
        let listed = self.deck.cards.len();
        let cards = [&self.deck.cards, missing].concat();
        let undetermined_count: usize = self.undetermined.values().map(Vec::len).sum();
        let max_breaches = undetermined_count.saturating_mul(ways(self.numbers.block, rule.cards));
        steps.spend(ways(cards.len(), rule.cards) + 10 * cards.len() * self.deck.per_card())?;
        steps.spend(max_breaches.saturating_mul(4 * STEPS_PER_ENTRY))?;
        let uncovered = breaches(&cards, rule, max_breaches + 1);
        if uncovered.len() > max_breaches
            || uncovered.iter().any(|breach| breach.shared > rule.shared)
        {
            return Ok(());
        }
        let items: BTreeMap<u32, u32> = uncovered
            .iter()
            .flat_map(|breach| colex_ranks(&breach.cards, rule.cards))
            .zip(0..)
            .collect();
        let items_of = |block: &[usize]| -> Option<Vec<u32>> {
            colex_ranks(block, rule.cards).iter().map(|rank| items.get(rank).copied()).collect()
        };
        // An undetermined symbol's cards are a set in which every group still lacks a symbol.
        let mut blocks = Vec::new();
        let mut options = Vec::new();
        for run in uncovered.chunk_by(|a, b| a.cards[..rule.cards - 1] == b.cards[..rule.cards - 1])
        {
            let lasts: Vec<usize> = run.iter().map(|breach| breach.cards[rule.cards - 1]).collect();
            let mut growing: CardSets = run.iter().map(|breach| breach.cards.clone()).collect();
            while let Some(block) = growing.pop() {
                steps.spend(4 * STEPS_PER_ENTRY * ways(block.len(), rule.cards))?;
                let Some(items) = items_of(&block) else { continue };
                if block.len() == self.numbers.block {
                    // Exact cover takes an option once, and twin symbols lie on the same cards.
                    let copies = if rule.cards > 2 { rule.shared } else { 1 };
                    blocks.extend(repeat_n(block, copies));
                    options.extend(repeat_n(items, copies));
                } else {
                    let later = lasts.iter().filter(|&card| Some(card) > block.last());
                    let room = later.clone().count() + block.len() + 1;
                    let useful = later.take(room.saturating_sub(self.numbers.block));
                    growing.extend(useful.map(|&card| [&block, &[card][..]].concat()));
                }
            }
        }
        let need = uncovered.iter().map(|breach| rule.shared - breach.shared);
        ExactCover::new(&options, need).solve(steps, &mut |chosen, steps| {
            let mut missing = missing.to_vec();
            let mut unplaced = self.undetermined.clone();
            for block in chosen.iter().map(|&option| &blocks[option]) {
                let (on_listed, on_missing) =
                    block.split_at(block.partition_point(|&card| card < listed));
                let symbols = unplaced.iter_mut().find(|(cards, _)| **cards == on_listed);
                let Some(symbol) = symbols.and_then(|(_, symbols)| symbols.pop()) else {
                    return Ok(());
                };
                on_missing.iter().for_each(|card| missing[card - listed].push(symbol));
            }
            answers.record(&missing)?;
            let named = self.undetermined.iter().filter(|(cards, _)| !cards.is_empty());
            for pair in named.flat_map(|(_, symbols)| symbols.windows(2)) {
                answers.record(&swapped(&missing, pair[0], pair[1]))?;
            }
            steps.spend(STEPS_PER_ENTRY * cards.len() * self.deck.per_card())
        })
    }
}
