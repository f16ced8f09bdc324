//! A deck, its rule, and the test that the deck obeys the rule.

use std::fmt;

use serde::Serialize;

use super::error::DesignError;

/// Any `cards` cards share exactly `shared` symbols.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Rule {
    #[serde(rename = "match")]
    pub(crate) cards: usize,
    pub(crate) shared: usize,
}

impl Rule {
    /// Any two cards share exactly one symbol.
    pub const CLASSIC: Self = Self { cards: 2, shared: 1 };
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let word = |number: usize| {
            let words = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight"];
            words.get(number).map_or_else(|| number.to_string(), |&word| word.to_owned())
        };
        let plural = if self.shared == 1 { "" } else { "s" };
        write!(
            f,
            "any {} cards share exactly {} symbol{plural}",
            word(self.cards),
            word(self.shared)
        )
    }
}

/// Cards of symbols, which are numbered from 0 with none left out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deck {
    pub rule: Rule,
    pub symbols: usize,
    pub cards: Vec<Vec<usize>>,
}

/// Turns the symbols on each card into the cards that hold each symbol, or back.
pub fn transpose(sets: &[Vec<usize>]) -> Vec<Vec<usize>> {
    let mut holders = vec![Vec::new(); sets.iter().flatten().max().map_or(0, |max| max + 1)];
    for (index, set) in sets.iter().enumerate() {
        for &member in set {
            holders[member].push(index);
        }
    }
    holders
}

impl Deck {
    /// The names on each card, given each symbol's.
    pub fn named(&self, names: &[String]) -> Vec<Vec<String>> {
        let name = |&symbol: &usize| names.get(symbol).cloned();
        self.cards.iter().map(|card| card.iter().filter_map(name).collect()).collect()
    }

    /// The deck of these cards, with any gaps in the symbols' numbers closed up.
    pub fn new(rule: Rule, cards: &[Vec<usize>]) -> Self {
        let mut holders = transpose(cards);
        holders.retain(|cards| !cards.is_empty());
        Self { rule, symbols: holders.len(), cards: transpose(&holders) }
    }

    /// The most symbols on any card.
    pub fn per_card(&self) -> usize {
        self.cards.iter().map(Vec::len).max().unwrap_or(0)
    }

    /// Tests the rule on every choice of cards, knowing nothing of how the deck was made.
    pub fn verify(&self) -> Result<(), DesignError> {
        let holders = transpose(&self.cards);
        if holders.len() != self.symbols || holders.iter().any(Vec::is_empty) {
            return Err(DesignError::SymbolCount);
        }
        let mut pairs = holders.iter().flat_map(|cards| cards.windows(2));
        if let Some(pair) = pairs.find(|pair| pair[0] == pair[1]) {
            return Err(DesignError::RepeatedSymbol { card: pair[0] });
        }
        match breaches(&self.cards, self.rule, 1).pop() {
            Some(Breach { cards, shared }) => Err(DesignError::BrokenRule { cards, shared }),
            None => Ok(()),
        }
    }
}

/// Cards, in ascending order, that share another number of symbols than the rule says.
#[derive(Clone, Debug)]
pub struct Breach {
    pub cards: Vec<usize>,
    pub shared: usize,
}

/// The first `limit` choices of cards that break the rule, in lexicographic order.
pub fn breaches(cards: &[Vec<usize>], rule: Rule, limit: usize) -> Vec<Breach> {
    let holders = transpose(cards);
    let every_symbol: Vec<usize> = (0..holders.len()).collect();
    let mut search = BreachSearch { holders, cards: cards.len(), rule, limit, found: Vec::new() };
    search.extend(&mut Vec::new(), &every_symbol);
    search.found
}

struct BreachSearch {
    holders: Vec<Vec<usize>>,
    cards: usize,
    rule: Rule,
    limit: usize,
    found: Vec<Breach>,
}

impl BreachSearch {
    /// Adds each later card to those `chosen`, which have the symbols `common`.
    fn extend(&mut self, chosen: &mut Vec<usize>, common: &[usize]) {
        let first = chosen.last().map_or(0, |last| last + 1);
        let later = |symbol: usize| {
            self.holders[symbol].iter().rev().take_while(|&&card| card >= first).map(|c| c - first)
        };
        if chosen.len() + 1 >= self.rule.cards {
            let mut shared = vec![0_u32; self.cards - first];
            common.iter().flat_map(|&symbol| later(symbol)).for_each(|card| shared[card] += 1);
            let wrong = (first..).zip(shared).filter(|&(_, n)| n as usize != self.rule.shared);
            let remaining = self.limit - self.found.len();
            self.found.extend(wrong.take(remaining).map(|(card, shared)| Breach {
                cards: [chosen, &[card][..]].concat(),
                shared: shared as usize,
            }));
            return;
        }
        let mut shared = vec![Vec::new(); self.cards - first];
        for &symbol in common {
            later(symbol).for_each(|card| shared[card].push(symbol));
        }
        for (card, common) in (first..).zip(shared) {
            if self.found.len() < self.limit {
                chosen.push(card);
                self.extend(chosen, &common);
                chosen.pop();
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn verify_finds_each_kind_of_fault() {
        let fault = |symbols, cards: &[&[usize]]| {
            let cards = cards.iter().map(|card| card.to_vec()).collect();
            let deck = Deck { rule: Rule::CLASSIC, symbols, cards };
            deck.verify().err()
        };
        let broken = |shared| Some(DesignError::BrokenRule { cards: vec![1, 2], shared });
        assert_eq!(fault(3, &[&[0, 1], &[1, 2], &[0, 2]]), None);
        assert_eq!(fault(4, &[&[0, 1], &[1, 2], &[0, 3]]), broken(0));
        assert_eq!(fault(3, &[&[0, 1], &[1, 2], &[1, 2]]), broken(2));
        assert_eq!(fault(4, &[&[0, 1], &[1, 2], &[0, 2]]), Some(DesignError::SymbolCount));
        assert_eq!(fault(2, &[&[1], &[0, 0, 1]]), Some(DesignError::RepeatedSymbol { card: 1 }));
    }

    #[test]
    fn a_rule_reads_as_a_sentence() {
        assert_eq!(Rule::CLASSIC.to_string(), "any two cards share exactly one symbol");
        let rule = Rule { cards: 3, shared: 12 };
        assert_eq!(rule.to_string(), "any three cards share exactly 12 symbols");
    }
}
