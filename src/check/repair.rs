//! Finds a few changes that make a list obey its rule.
//!
//! Each group of cards that breaks the rule votes for the changes that would fix it. The change
//! that fixes most groups, less those that it breaks, is made, and the votes are counted again. So
//! one mistake does not hide another.

use std::collections::BTreeMap;

use super::infer::{as_sets, likeliest};
use super::spelling::{alike, is_part_of};
use crate::design::{Breach, Rule, breaches, transpose, ways};
use crate::input::cards::CardList;

/// With more broken groups than this, a few mistakes cannot explain the list.
const MAX_BREACHES: usize = 100_000;
const MAX_CHANGES: usize = 200;
const MAX_STEPS: u64 = 600_000_000;

/// A list after its repairs, which may not have been enough.
pub struct Repair {
    pub rule: Rule,
    pub per_card: usize,
    /// The cards that are not duplicates, each in ascending order.
    pub cards: Vec<Vec<usize>>,
    /// Which card of the list each of them is.
    pub origins: Vec<usize>,
    /// Each card of the list that was dropped, and the earlier one that it copies.
    pub copies: Vec<(usize, usize)>,
    /// What broke the rule before the changes.
    pub original_breaches: Vec<Breach>,
    /// What still breaks the rule.
    pub remaining: Vec<Breach>,
}

pub fn repair(list: &CardList, rule: Rule, per_card: usize) -> Repair {
    let typed = as_sets(&list.cards);
    let copies = copies(&typed, per_card);
    let origins: Vec<usize> =
        (0..typed.len()).filter(|card| copies.iter().all(|(copy, _)| copy != card)).collect();
    let original_cards: Vec<Vec<usize>> = origins.iter().map(|&card| typed[card].clone()).collect();
    let original_breaches = breaches(&original_cards, rule, MAX_BREACHES);
    let mut cards = original_cards.clone();
    let mut remaining = original_breaches.clone();
    let mut steps = 0;
    let places = cards.iter().map(Vec::len).sum::<usize>();
    for _ in 0..MAX_CHANGES {
        let visited = places as u64 + remaining.len() as u64 * per_card as u64;
        steps += 2 * ways(cards.len(), rule.cards) as u64 + 20 * visited;
        if remaining.is_empty() || remaining.len() == MAX_BREACHES || steps > MAX_STEPS {
            break;
        }
        let finder = ChangeFinder {
            names: &list.names,
            holders: transpose(&cards),
            cards: &cards,
            rule,
            per_card,
        };
        let Some(change) = finder.best_change(&remaining) else { break };
        for card in change.cards {
            cards[card].retain(|&symbol| Some(symbol) != change.remove);
            cards[card].extend(change.add);
            cards[card].sort_unstable();
        }
        remaining = breaches(&cards, rule, MAX_BREACHES);
    }
    // If the changes fix less than half, the list was probably never a deck, and they are only
    // guesses.
    if remaining.len() * 2 > original_breaches.len() {
        cards = original_cards;
        remaining.clone_from(&original_breaches);
    }
    drop_extra_symbols(&mut cards, &typed, &origins, list, per_card);
    Repair { rule, per_card, cards, origins, copies, original_breaches, remaining }
}

/// The cards that share far more with an earlier one than two cards should.
fn copies(cards: &[Vec<usize>], per_card: usize) -> Vec<(usize, usize)> {
    let usual = likeliest(cards, 2, None).0.shared;
    let copy_threshold = ((per_card + usual) / 2 + 1).max(usual + 2);
    let mut copies = Vec::new();
    let mut holders = vec![Vec::new(); transpose(cards).len()];
    for (card, symbols) in cards.iter().enumerate() {
        let mut shared = vec![0; card];
        symbols
            .iter()
            .flat_map(|&symbol| &holders[symbol])
            .for_each(|&other: &usize| shared[other] += 1);
        let is_copy = |&other: &usize| {
            // As a copy it has some slips, and is one itself. As another card it has a slip for
            // each symbol too many in common.
            let slips = symbols.len().max(cards[other].len()) - shared[other] + 1;
            shared[other] >= copy_threshold && slips + usual <= shared[other]
                || shared[other] > 0 && cards[other] == *symbols
        };
        match (0..card).find(is_copy) {
            Some(original) => copies.push((card, original)),
            None => symbols.iter().for_each(|&symbol| holders[symbol].push(card)),
        }
    }
    copies
}

/// A name that is on only one card breaks no rule, so only the card's length shows that it is
/// extra.
fn drop_extra_symbols(
    cards: &mut [Vec<usize>],
    typed: &[Vec<usize>],
    origins: &[usize],
    list: &CardList,
    per_card: usize,
) {
    let holders = transpose(cards);
    for (card, &origin) in cards.iter_mut().zip(origins).filter(|(card, _)| card.len() > per_card) {
        let added: Vec<usize> =
            card.iter().copied().filter(|s| typed[origin].binary_search(s).is_err()).collect();
        let mut single_use: Vec<usize> =
            card.iter().copied().filter(|&s| holders[s].len() == 1).collect();
        let excess = card.len() - per_card;
        if single_use.len() > excess {
            single_use.retain(|&extra| {
                let mut added = added.iter().map(|&symbol| &list.names[symbol]);
                added.any(|new| {
                    alike(&list.names[extra], new) || is_part_of(new, &list.names[extra])
                })
            });
        }
        if single_use.len() <= excess {
            card.retain(|symbol| single_use.binary_search(symbol).is_err());
        }
    }
}

/// Removes one symbol and adds another, on one card or on all that use a name.
struct CardEdit {
    cards: Vec<usize>,
    remove: Option<usize>,
    add: Option<usize>,
    /// The groups that it fixes, less those that it breaks.
    gain: i64,
}

struct ChangeFinder<'a> {
    names: &'a [String],
    cards: &'a [Vec<usize>],
    holders: Vec<Vec<usize>>,
    rule: Rule,
    per_card: usize,
}

impl ChangeFinder<'_> {
    fn has(&self, card: usize, symbol: usize) -> bool {
        self.cards[card].binary_search(&symbol).is_ok()
    }

    /// How many groups one card forms with `others` other cards.
    fn groups(&self, others: usize) -> i64 {
        ways(others, self.rule.cards - 1) as i64
    }

    fn best_change(&self, breaches: &[Breach]) -> Option<CardEdit> {
        let mut votes: BTreeMap<usize, BTreeMap<usize, i64>> = BTreeMap::new();
        let mut broken = vec![0; self.cards.len()];
        breaches.iter().flat_map(|breach| &breach.cards).for_each(|&card| broken[card] += 1);
        for Breach { cards, shared } in breaches {
            for &card in cards {
                let others = || cards.iter().filter(|&&other| other != card);
                let symbols = others().next().map_or(&[][..], |&other| &self.cards[other]);
                let tally = votes.entry(card).or_default();
                for &symbol in
                    symbols.iter().filter(|&&s| others().skip(1).all(|&other| self.has(other, s)))
                {
                    if self.has(card, symbol) == (*shared > self.rule.shared) {
                        *tally.entry(symbol).or_default() += 1;
                    }
                }
            }
        }
        let changes = votes.iter().flat_map(|(&card, votes)| self.changes_to(card, votes));
        let best = changes.filter(|change| change.gain > 0).max_by_key(|change| {
            (
                4 * change.gain + self.likelihood(change),
                change.cards.first().map(|&card| broken[card]),
            )
        })?;
        Some(self.as_merge(&best, breaches).unwrap_or(best))
    }

    fn changes_to(&self, card: usize, votes: &BTreeMap<usize, i64>) -> Vec<CardEdit> {
        const MAX_CANDIDATES: usize = 4;
        let best_candidates = |present: bool| {
            let voted = votes.iter().filter(|&(&symbol, _)| self.has(card, symbol) == present);
            let gain = |symbol: usize, votes: i64| {
                2 * votes - self.groups(self.holders[symbol].len() - usize::from(present))
            };
            let mut gains: Vec<_> =
                voted.map(|(&symbol, &votes)| (Some(symbol), gain(symbol, votes))).collect();
            gains.sort_by_key(|&(_, gain)| -gain);
            gains.truncate(MAX_CANDIDATES);
            gains.push((None, 0));
            gains
        };
        let mut changes = Vec::new();
        let additions = best_candidates(false);
        for (remove, removing) in best_candidates(true) {
            for &(add, adding) in &additions {
                // Groups with cards that have both symbols are unaffected, but the removal and the
                // addition each counted them as broken.
                let both = remove.zip(add).map_or(0, |(old, new)| {
                    self.holders[new].iter().filter(|&&other| self.has(other, old)).count()
                });
                changes.push(CardEdit {
                    cards: vec![card],
                    remove,
                    add,
                    gain: removing + adding + 2 * self.groups(both),
                });
            }
        }
        changes
    }

    /// How strongly the card's length and its spelling support a change.
    fn likelihood(&self, change: &CardEdit) -> i64 {
        let Some(card) = change.cards.first().map(|&card| &self.cards[card]) else { return 0 };
        let single_use = || card.iter().filter(|&&symbol| self.holders[symbol].len() == 1);
        match (change.remove, change.add) {
            (None, Some(new))
                if single_use().any(|&old| alike(&self.names[old], &self.names[new])) =>
            {
                3
            }
            (None, Some(_)) if card.len() < self.per_card => 3,
            (None, Some(_)) if card.len() - single_use().count() < self.per_card => 1,
            (Some(_), None) if card.len() > self.per_card => 3,
            (Some(_), Some(_)) => 0,
            _ => -3,
        }
    }

    /// A card that seems to lack a symbol may have it under another name, as may others. Then the
    /// two names never share a card, and their cards lack a symbol in common.
    fn as_merge(&self, change: &CardEdit, breaches: &[Breach]) -> Option<CardEdit> {
        let &card = change.cards.first()?;
        let new = change.add?;
        let groups = |cards: usize| ways(cards, self.rule.cards) as i64;
        let apart = |&old: &usize| {
            self.holders[old].len() > 1 && self.holders[old].iter().all(|&c| !self.has(c, new))
        };
        let merges = self.cards[card].iter().copied().filter(apart).map(|old| {
            let fixed = breaches.iter().filter(|breach| {
                let count = |symbol: usize| {
                    breach.cards.iter().filter(|&&card| self.has(card, symbol)).count()
                };
                let (a, b) = (count(old), count(new));
                breach.shared < self.rule.shared && a > 0 && b > 0 && a + b == self.rule.cards
            });
            let (a, b) = (self.holders[old].len(), self.holders[new].len());
            let gain = 2 * fixed.count() as i64 - (groups(a + b) - groups(a) - groups(b));
            // The commoner name stays, or else the one that was typed first.
            let (old, new) = if (a, new) > (b, old) { (new, old) } else { (old, new) };
            CardEdit { cards: self.holders[old].clone(), remove: Some(old), add: Some(new), gain }
        });
        merges.max_by_key(|merge| merge.gain).filter(|merge| merge.gain > change.gain)
    }
}
