//! The cards that a deck lacks to be a whole design.
//!
//! Exact cover tries every design of the right numbers, so it can prove an answer the only one, or
//! that there is none. Where too few cards are left for that, the deck is sought inside the design
//! that Roundel builds.

use std::collections::BTreeMap;

use super::catalogue::{Listed, catalogue};
use super::cover::{Cover, Halt, Searched, Steps};
use super::deck::{Deck, Rule, breaches, transpose};
use super::embed::{Embedding, embed};
use super::extend::{STEPS_TO_STORE, joiners, ranks, ways};
use super::numbers::{Numbers, Verdict};

const STEPS_TO_COVER: u64 = 250_000_000;
const STEPS_TO_EMBED: u64 = 200_000_000;
/// With more cards that might be missing than this, a cover never ends.
const MOST_CANDIDATES: usize = 20_000;
/// Up to this many entries, it pays to cover the pairs of a plane's symbols as well.
const MOST_PAIR_ENTRIES: usize = 200_000;

type Cards = Vec<Vec<usize>>;

/// What a deck lacks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Completion {
    /// The cards, if any, that make up the design of this name. Symbols that the deck never shows
    /// are numbered on from its own. `unique` is `None` if the search for a second answer stopped.
    Found { design: String, missing: Cards, unique: Option<bool> },
    /// It is part of no design of the catalogue's numbers, and of no plane.
    Impossible,
    /// The search stopped without an answer.
    Unsettled,
}

/// Completes a valid deck.
pub fn complete(deck: &Deck) -> Completion {
    let per_card = deck.per_card();
    let design = catalogue().into_iter().find(|d| d.rule == deck.rule && d.per_card == per_card);
    let plane =
        Numbers { rule: deck.rule, cards: per_card * per_card - per_card + 1, block: per_card };
    let (numbers, cards, symbols) = match &design {
        Some(design) => (Numbers::parse(&design.numbers), design.cards, design.symbols),
        None if deck.rule != Rule::CLASSIC || per_card < 2 => return Completion::Impossible,
        None if matches!(plane.verdict(), Verdict::Impossible(_)) => return Completion::Impossible,
        None => (Some(plane), plane.cards, plane.cards),
    };
    let even = deck.cards.iter().all(|card| card.len() == per_card);
    let holders = transpose(&deck.cards);
    let commonest = holders.iter().map(Vec::len).max().unwrap_or(0);
    let too_common = numbers.is_some_and(|numbers| commonest > numbers.block);
    if !even || too_common || deck.cards.len() > cards || deck.symbols > symbols {
        return Completion::Impossible;
    }
    let name = design.as_ref().map_or_else(|| plane.to_string(), |design| design.name.clone());
    if deck.cards.len() == cards && deck.symbols == symbols {
        return Completion::Found { design: name, missing: Vec::new(), unique: Some(true) };
    }

    let mut answers = Answers { known: deck.symbols, first: None };
    let mut searched = Err(Halt::OutOfSteps);
    // With one symbol on every card, missing cards can look alike, which a cover cannot allow for.
    let numbers = numbers.filter(|_| commonest < deck.cards.len());
    if let Some(numbers) = numbers {
        searched = Gap::new(deck, &holders, numbers).fill(&mut answers);
    } else if deck.symbols == symbols
        && let Some(missing) = all_that_fit(deck, cards)
    {
        searched = answers.offer(&missing);
    }
    if let (Err(Halt::OutOfSteps), Some(design)) = (searched, &design) {
        let embedded = fill_from(deck, design, &mut answers);
        // To have tried one design in every way says nothing of the others with its numbers.
        searched = if numbers.is_some() { embedded.and(searched) } else { embedded };
    }
    let unique = match searched {
        Ok(()) => Some(true),
        Err(Halt::Enough) => Some(false),
        Err(Halt::OutOfSteps) => None,
    };
    match (answers.first, unique) {
        (Some(missing), _) => Completion::Found { design: name, missing, unique },
        (None, Some(_)) => Completion::Impossible,
        (None, None) => Completion::Unsettled,
    }
}

/// Keeps the first answer, and ends the search at a different one.
struct Answers {
    known: usize,
    first: Option<Cards>,
}

impl Answers {
    fn offer(&mut self, missing: &[Vec<usize>]) -> Searched {
        let missing = self.canonical(missing);
        if *self.first.get_or_insert_with(|| missing.clone()) == missing {
            Ok(())
        } else {
            Err(Halt::Enough)
        }
    }

    /// A form that is free of the order of the cards and the numbers of the unknown symbols.
    fn canonical(&self, missing: &[Vec<usize>]) -> Cards {
        let mut cards = missing.to_vec();
        cards.iter_mut().for_each(|card| card.sort_unstable());
        cards.sort_by_cached_key(|card| {
            Vec::from_iter(card.iter().copied().filter(|&s| s < self.known))
        });
        let mut holders = transpose(&cards);
        if let Some(unknown) = holders.get_mut(self.known..) {
            unknown.sort();
        }
        transpose(&holders)
    }
}

/// The full cards of known symbols that could join the deck, if together they make it whole.
fn all_that_fit(deck: &Deck, whole: usize) -> Option<Cards> {
    let (mut cards, every_symbol) = (deck.cards.clone(), Vec::from_iter(0..deck.symbols));
    let searched = joiners(deck, &every_symbol, &mut Steps(STEPS_TO_COVER / 4), &mut |card| {
        cards.extend((card.len() == deck.per_card()).then_some(card));
        if cards.len() > whole { Err(Halt::Enough) } else { Ok(()) }
    });
    let fits =
        searched.is_ok() && cards.len() == whole && breaches(&cards, deck.rule, 1).is_empty();
    fits.then(|| cards.split_off(deck.cards.len()))
}

/// Offers the completions that are the design as Roundel builds it.
fn fill_from(deck: &Deck, design: &Listed, answers: &mut Answers) -> Searched {
    let (whole, holders) = (design.build(), transpose(&deck.cards));
    let mut alike: Vec<usize> = (0..deck.symbols).collect();
    alike.sort_by_key(|&symbol| &holders[symbol]);
    embed(deck, &whole, &mut Steps(STEPS_TO_EMBED), &mut |Embedding { cards, symbols }, steps| {
        let cost = STEPS_TO_STORE * design.cards * design.per_card;
        let mut renamed = vec![usize::MAX; whole.symbols];
        symbols.iter().enumerate().for_each(|(ours, &theirs)| renamed[theirs] = ours);
        let unknown = renamed.iter_mut().filter(|symbol| **symbol == usize::MAX);
        unknown.zip(deck.symbols..).for_each(|(symbol, number)| *symbol = number);
        let missing: Cards = (0..design.cards)
            .filter(|card| !cards.contains(card))
            .map(|card| whole.cards[card].iter().map(|&symbol| renamed[symbol]).collect())
            .collect();
        answers.offer(&missing)?;
        for pair in alike.windows(2).filter(|pair| holders[pair[0]] == holders[pair[1]]) {
            steps.spend(cost)?;
            answers.offer(&swapped(&missing, pair[0], pair[1]))?;
        }
        steps.spend(cost)
    })
}

/// Two symbols that are on just the same listed cards can change places on the missing ones.
fn swapped(cards: &[Vec<usize>], a: usize, b: usize) -> Cards {
    let swap = |&symbol: &usize| if symbol == a || symbol == b { a + b - symbol } else { symbol };
    cards.iter().map(|card| card.iter().map(swap).collect()).collect()
}

/// A deck, and what its symbols lack of a design with these numbers.
struct Gap<'a> {
    deck: &'a Deck,
    holders: &'a [Vec<usize>],
    numbers: Numbers,
    /// The symbols that are on missing cards, and on enough listed ones for the rule to place them.
    firm: Vec<usize>,
    /// The symbols on too few listed cards for that, by those cards. The unknown ones are on none.
    loose: BTreeMap<&'a [usize], Vec<usize>>,
}

impl<'a> Gap<'a> {
    fn new(deck: &'a Deck, holders: &'a [Vec<usize>], numbers: Numbers) -> Self {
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
    fn fill(&self, answers: &mut Answers) -> Searched {
        let (rule, steps) = (self.deck.rule, &mut Steps(STEPS_TO_COVER));
        let mut candidates: Cards = Vec::new();
        joiners(self.deck, &self.firm, steps, &mut |card| {
            candidates.push(card);
            if candidates.len() > MOST_CANDIDATES { Err(Halt::OutOfSteps) } else { Ok(()) }
        })?;

        // Each firm symbol must reach its number of cards.
        let mut need = vec![0; self.deck.symbols];
        self.firm.iter().for_each(|&s| need[s] = self.numbers.block - self.holders[s].len());
        let mut options: Vec<Vec<u32>> = candidates.iter().map(|card| ranks(card, 1)).collect();
        let entries = ways(need.len(), 2) + candidates.len() * ways(self.deck.per_card(), 2);
        let by_pairs = rule == Rule::CLASSIC && entries <= MOST_PAIR_ENTRIES;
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

#[cfg(test)]
mod tests;
