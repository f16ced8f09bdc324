//! Every way to complete a deck to a design of given numbers, in three exact covers: the cards that
//! could be missing, the choice among them, and the places of the symbols that the deck hardly shows.

use std::collections::BTreeMap;

use super::{Answers, Cards, STEPS_TO_COVER, swapped};
use crate::design::cover::{Cover, Halt, Searched, Steps};
use crate::design::deck::{Deck, Rule, breaches};
use crate::design::extend::{STEPS_TO_STORE, joiners, ranks, ways};
use crate::design::numbers::Numbers;

/// With more cards that might be missing than this, a cover never ends.
const MAX_CANDIDATES: usize = 20_000;
/// Up to this many entries, it pays to cover the pairs of a plane's symbols as well.
const MAX_PAIR_ENTRIES: usize = 200_000;

/// A deck, and what its symbols lack of a design with these numbers.
pub struct Gap<'a> {
    deck: &'a Deck,
    holders: &'a [Vec<usize>],
    numbers: Numbers,
    /// The symbols that are on missing cards, and on enough listed ones for the rule to place them.
    firm: Vec<usize>,
    /// The symbols on too few listed cards for that, by those cards. The unknown ones are on none.
    loose: BTreeMap<&'a [usize], Vec<usize>>,
}

impl<'a> Gap<'a> {
    pub fn new(deck: &'a Deck, holders: &'a [Vec<usize>], numbers: Numbers) -> Self {
        let (mut firm, mut loose) = (Vec::new(), BTreeMap::<_, Vec<usize>>::new());
        for symbol in 0..numbers.symbols_on(0).unwrap_or(0) {
            let cards = holders.get(symbol).map_or(&[][..], Vec::as_slice);
            if cards.len() + 1 < deck.rule.cards {
                loose.entry(cards).or_default().push(symbol);
            } else if cards.len() < numbers.block {
                firm.push(symbol);
            }
        }
        Self { deck, holders, numbers, firm, loose }
    }

    /// Offers every completion.
    pub(super) fn fill(&self, answers: &mut Answers) -> Searched {
        let (rule, steps) = (self.deck.rule, &mut Steps(STEPS_TO_COVER));
        let mut candidates: Cards = Vec::new();
        joiners(self.deck, &self.firm, steps, &mut |card| {
            candidates.push(card);
            if candidates.len() > MAX_CANDIDATES { Err(Halt::OutOfSteps) } else { Ok(()) }
        })?;

        // Each firm symbol must reach its number of cards.
        let mut need = vec![0; self.deck.symbols];
        self.firm.iter().for_each(|&s| need[s] = self.numbers.block - self.holders[s].len());
        let mut options: Vec<Vec<u32>> = candidates.iter().map(|card| ranks(card, 1)).collect();
        let entries = ways(need.len(), 2) + candidates.len() * ways(self.deck.per_card(), 2);
        let by_pairs = rule == Rule::CLASSIC && entries <= MAX_PAIR_ENTRIES;
        if by_pairs {
            // In a plane, any two symbols share a card too.
            let first = need.len() as u32;
            need.resize(need.len() + ways(need.len(), 2), 1);
            let pairs = |card: &[usize]| {
                let mut card = card.to_vec();
                card.sort_unstable();
                ranks(&card, 2).into_iter().map(move |rank| first + rank)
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
        self.firm.iter().for_each(|&s| groups[s] = ranks(&self.holders[s], rule.cards - 2));
        let compatible = |a: usize, b: usize| {
            let common = candidates[a].iter().filter(|s| candidates[b].binary_search(s).is_ok());
            let mut met: Vec<u32> = common.flat_map(|&symbol| &groups[symbol]).copied().collect();
            met.sort_unstable();
            met.windows(rule.shared + 1).all(|run| run.first() != run.last())
        };
        let count = self.numbers.cards - self.deck.cards.len();
        let mut cover = Cover::new(&options, need).at_most(count);
        if !by_pairs {
            cover = cover.only_where((&compatible, 6 * self.deck.per_card()));
        }
        cover.solve(steps, &mut |chosen, steps| {
            let missing: Cards = chosen.iter().map(|&card| candidates[card].clone()).collect();
            if missing.len() == count { self.place_loose(&missing, steps, answers) } else { Ok(()) }
        })
    }

    /// Given the firm symbols of the missing cards, offers each way to add the loose ones.
    fn place_loose(
        &self,
        missing: &[Vec<usize>],
        steps: &mut Steps,
        answers: &mut Answers,
    ) -> Searched {
        let (rule, listed) = (self.deck.rule, self.deck.cards.len());
        let cards = [&self.deck.cards, missing].concat();
        let loose: usize = self.loose.values().map(Vec::len).sum();
        let most = loose * ways(self.numbers.block, rule.cards);
        steps.spend(ways(cards.len(), rule.cards) + 10 * cards.len() * self.deck.per_card())?;
        steps.spend(4 * STEPS_TO_STORE * most)?;
        let open = breaches(&cards, rule, most + 1);
        if open.len() > most || open.iter().any(|breach| breach.shared > rule.shared) {
            return Ok(());
        }
        let items: BTreeMap<u32, u32> =
            open.iter().flat_map(|breach| ranks(&breach.cards, rule.cards)).zip(0..).collect();
        let items_of = |block: &[usize]| -> Option<Vec<u32>> {
            ranks(block, rule.cards).iter().map(|rank| items.get(rank).copied()).collect()
        };
        // A loose symbol's cards are a set in which every group still lacks a symbol.
        let (mut blocks, mut options) = (Vec::new(), Vec::new());
        for run in open.chunk_by(|a, b| a.cards[..rule.cards - 1] == b.cards[..rule.cards - 1]) {
            let lasts: Vec<usize> = run.iter().map(|breach| breach.cards[rule.cards - 1]).collect();
            let mut growing: Cards = run.iter().map(|breach| breach.cards.clone()).collect();
            while let Some(block) = growing.pop() {
                steps.spend(4 * STEPS_TO_STORE * ways(block.len(), rule.cards))?;
                let Some(items) = items_of(&block) else { continue };
                if block.len() == self.numbers.block {
                    blocks.push(block);
                    options.push(items);
                } else {
                    let later = lasts.iter().filter(|&card| Some(card) > block.last());
                    let room = later.clone().count() + block.len() + 1;
                    let useful = later.take(room.saturating_sub(self.numbers.block));
                    growing.extend(useful.map(|&card| [&block, &[card][..]].concat()));
                }
            }
        }
        let need = open.iter().map(|breach| rule.shared - breach.shared);
        Cover::new(&options, need).solve(steps, &mut |chosen, steps| {
            let (mut missing, mut unplaced) = (missing.to_vec(), self.loose.clone());
            for block in chosen.iter().map(|&option| &blocks[option]) {
                let (on_listed, on_missing) =
                    block.split_at(block.partition_point(|&card| card < listed));
                let symbols = unplaced.iter_mut().find(|(cards, _)| **cards == on_listed);
                let Some(symbol) = symbols.and_then(|(_, symbols)| symbols.pop()) else {
                    return Ok(());
                };
                on_missing.iter().for_each(|card| missing[card - listed].push(symbol));
            }
            answers.offer(&missing)?;
            let named = self.loose.iter().filter(|(cards, _)| !cards.is_empty());
            for pair in named.flat_map(|(_, symbols)| symbols.windows(2)) {
                answers.offer(&swapped(&missing, pair[0], pair[1]))?;
            }
            steps.spend(STEPS_TO_STORE * cards.len() * self.deck.per_card())
        })
    }
}
