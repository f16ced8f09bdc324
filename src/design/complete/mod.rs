//! The cards that a deck lacks to be a whole design.
//!
//! Exact cover tries every design of the right numbers, so it can prove an answer the only one, or
//! that there is none. Where too few cards are left for that, the deck is sought inside the design
//! that Roundel builds.

mod gap;
#[cfg(test)]
mod tests;

use super::catalogue::{Design, catalogue};
use super::cover::{Halt, Searched, Steps};
use super::deck::{Deck, Rule, breaches, transpose};
use super::embed::{Embedding, embed};
use super::extend::{STEPS_TO_STORE, joiners};
use super::numbers::{Numbers, Verdict};
use gap::Gap;

const STEPS_TO_COVER: u64 = 250_000_000;
const STEPS_TO_EMBED: u64 = 200_000_000;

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
fn fill_from(deck: &Deck, design: &Design, answers: &mut Answers) -> Searched {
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
