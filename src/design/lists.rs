//! Tests and completes lists of cards that come from outside the crate, and may hold anything.

use super::combinations::ways;
use super::complete::{Completion, complete};
use super::deck::{Deck, Rule, transpose};
use super::error::DesignError;

/// The most cards that a rule may involve.
pub const MAX_MATCHED: usize = 8;
/// A rule is tested on every choice of cards, so the number of choices is limited.
pub const MAX_CHOICES: usize = 400_000_000;
/// Above the 2,667 of the catalogue's fullest card. A plane of so many has 9 million symbols.
const MAX_LISTED_PER_CARD: usize = 3000;

impl Rule {
    /// The rule that any `cards` cards share exactly `shared` symbols.
    ///
    /// # Errors
    ///
    /// Unless `cards` is from 2 to 8, and `shared` is at least 1.
    pub fn new(cards: usize, shared: usize) -> Result<Self, DesignError> {
        if !(2..=MAX_MATCHED).contains(&cards) || shared == 0 {
            return Err(DesignError::BadRule { cards, shared });
        }
        Ok(Self { cards, shared })
    }

    /// How many cards are compared at once.
    pub fn cards(self) -> usize {
        self.cards
    }

    /// How many symbols those cards have in common.
    pub fn shared(self) -> usize {
        self.shared
    }

    /// Tests the rule on every choice of `cards`. Symbols may be any numbers, in any order.
    ///
    /// Cards of unequal length may obey the rule, but no design [completes](Self::complete) them.
    ///
    /// # Errors
    ///
    /// [`DesignError::BrokenRule`] names the first cards that break the rule. A list is also
    /// refused if a card repeats a symbol, if it has fewer cards than the rule compares, or if it
    /// is [too large](DesignError::TooLarge).
    pub fn verify(self, cards: &[impl AsRef<[usize]>]) -> Result<(), DesignError> {
        self.verified_deck(cards).map(drop)
    }

    /// Finds the cards that make `cards` a whole design. Symbols may be any numbers, in any order.
    ///
    /// A symbol that only the missing cards show gets the lowest number that is not in use. The
    /// search counts its steps, so it gives the same answer everywhere, within some seconds.
    ///
    /// # Errors
    ///
    /// If `cards` fail [`verify`](Self::verify).
    pub fn complete(self, cards: &[impl AsRef<[usize]>]) -> Result<Completion, DesignError> {
        let (deck, mut numbers) = self.verified_deck(cards)?;
        let mut completion = complete(&deck);
        if let Completion::Found { missing, .. } = &mut completion {
            let count = missing.iter().flatten().max().map_or(0, |last| last + 1);
            let unused = (0..).filter(|number| numbers.binary_search(number).is_err());
            numbers.extend(Vec::from_iter(unused.take(count.saturating_sub(deck.symbols))));
            for card in missing.iter_mut() {
                card.iter_mut().for_each(|symbol| *symbol = numbers[*symbol]);
                card.sort_unstable();
            }
            missing.sort_unstable();
        }
        Ok(completion)
    }

    /// The deck with its symbols renumbered from 0, and the caller's number for each, ascending.
    fn verified_deck(
        self,
        cards: &[impl AsRef<[usize]>],
    ) -> Result<(Deck, Vec<usize>), DesignError> {
        if cards.len() < self.cards {
            return Err(DesignError::TooFewCards { count: cards.len(), min: self.cards });
        }
        let listed = || cards.iter().map(AsRef::as_ref);
        if self.choices_among(cards.len()) > MAX_CHOICES as u64
            || listed().any(|card| card.len() > MAX_LISTED_PER_CARD)
        {
            return Err(DesignError::TooLarge);
        }
        let mut numbers: Vec<usize> = listed().flatten().copied().collect();
        numbers.sort_unstable();
        numbers.dedup();
        let renumbered = |symbol: &usize| numbers.partition_point(|number| number < symbol);
        let cards: Vec<Vec<usize>> =
            listed().map(|card| card.iter().map(renumbered).collect()).collect();
        // The test visits each choice of cards once, and again for each symbol that they share.
        let holders = transpose(&cards);
        let visits: u64 = holders.iter().map(|cards| self.choices_among(cards.len())).sum();
        if visits > MAX_CHOICES as u64 {
            return Err(DesignError::TooLarge);
        }
        let deck = Deck { rule: self, symbols: numbers.len(), cards };
        deck.verify()?;
        Ok((deck, numbers))
    }

    /// The ways to choose, out of `count` cards, as many as the rule compares or fewer.
    fn choices_among(self, count: usize) -> u64 {
        (1..=self.cards.min(count)).map(|size| ways(count, size) as u64).sum()
    }
}
