//! Infers the rule that a list is meant to obey, even if the list has mistakes.

use std::collections::BTreeMap;

use crate::design::{MAX_CHOICES, MAX_MATCHED, Rule, catalogue, ways};
use crate::error::{Result, refusal};
use crate::input::cards::CardList;
use crate::random::Random;

/// The most cards that are tried when no rule is stated.
const MAX_INFERRED: usize = 5;
const SAMPLES: usize = 1000;

/// The commonest of some numbers, the smaller on a tie, and how often it comes.
fn commonest(numbers: impl Iterator<Item = usize>) -> Option<(usize, usize)> {
    let mut counts = BTreeMap::new();
    numbers.for_each(|number| *counts.entry(number).or_insert(0) += 1);
    counts.into_iter().rev().max_by_key(|&(_, count)| count)
}

/// How many symbols most cards have.
pub fn usual_size(cards: &[Vec<usize>]) -> usize {
    commonest(cards.iter().map(Vec::len)).map_or(0, |(size, _)| size)
}

/// The likeliest rule about `matched` cards, and how many of the samples obey it.
pub fn likeliest(sorted: &[Vec<usize>], matched: usize, shared: Option<usize>) -> (Rule, usize) {
    let mut random = Random::new(0, "infer the rule", matched as u64);
    let mut order: Vec<&Vec<usize>> = sorted.iter().collect();
    let counts = (0..SAMPLES).filter_map(|_| {
        (0..matched)
            .for_each(|place| order.swap(place, place + random.below(sorted.len() - place)));
        let on_the_rest = |symbol: &&usize| {
            order[1..matched].iter().all(|card| card.binary_search(symbol).is_ok())
        };
        let count = order[0].iter().filter(on_the_rest).count();
        shared.map_or(count > 0, |shared| count == shared).then_some(count)
    });
    let (shared, obeying) = commonest(counts).unwrap_or((shared.unwrap_or(1), 0));
    (Rule { cards: matched, shared }, obeying)
}

/// Each card's symbols in ascending order, once each.
pub fn as_sets(cards: &[Vec<usize>]) -> Vec<Vec<usize>> {
    let mut sets = cards.to_vec();
    for set in &mut sets {
        set.sort_unstable();
        set.dedup();
    }
    sets
}

pub fn rule(list: &CardList, matched: Option<usize>, shared: Option<usize>) -> Result<Rule> {
    check_options(list, matched, shared)?;
    let cards = as_sets(&list.cards);
    let per_card = usual_size(&list.cards);
    let sizes = matched.map_or(2..=MAX_INFERRED.min(cards.len()), |matched| matched..=matched);
    let testable = sizes.filter(|&size| ways(cards.len(), size) <= MAX_CHOICES);
    let designs = catalogue();
    // A deck in which three cards share one symbol also obeys a rule about pairs, and more than one
    // rule may hold for a few cards by chance. A known game comes first, then the strongest rule.
    let rules = testable.map(|size| likeliest(&cards, size, shared));
    let best = rules
        .filter(|&(rule, _)| matched.is_some() || is_meant(rule, list, &cards))
        .max_by_key(|&(rule, obeying)| {
            let known = rule == Rule::CLASSIC
                || designs.iter().any(|d| (d.rule, d.per_card) == (rule, per_card));
            let plausible = known && obeying * 5 >= SAMPLES * 3;
            let holds = obeying == SAMPLES;
            let strength = if known { MAX_MATCHED - rule.cards } else { rule.cards };
            (holds && known, plausible, holds && rule.cards < cards.len(), obeying, strength)
        });
    let (rule, obeying) = best.unwrap_or((Rule::CLASSIC, 0));
    let same_size =
        list.cards.iter().filter(|card| card.len() == per_card).count() * 2 > cards.len();
    let name = &list.name;
    match (matched, shared) {
        (None, None) if obeying == 0 => Err(refusal!(BadList, "lines-share-no-name", name)),
        (None, None) if !same_size && obeying * 2 < SAMPLES => {
            Err(refusal!(BadList, "lines-follow-no-rule", name))
        }
        _ => Ok(rule),
    }
}

/// Whether a rule may be meant, and does not just hold by chance in a simpler deck with a mistake.
fn is_meant(rule: Rule, list: &CardList, cards: &[Vec<usize>]) -> bool {
    // Cards that all have one symbol obey a rule about any three, whatever slips the others hold.
    // And a rule about all the cards is tested only once.
    rule.cards == 2
        || likeliest(cards, rule.cards - 1, None).0.shared > rule.shared
            && (rule.cards < cards.len() || list.agreement() == 1.0)
}

fn check_options(list: &CardList, matched: Option<usize>, shared: Option<usize>) -> Result<()> {
    if shared == Some(0) {
        return Err(refusal!(OutOfRange, "shared-is-zero"));
    }
    let Some(matched) = matched else { return Ok(()) };
    let (name, cards) = (&list.name, list.cards.len());
    if !(2..=MAX_MATCHED).contains(&matched) {
        Err(refusal!(OutOfRange, "match-out-of-range", matched, limit = MAX_MATCHED))
    } else if matched > cards {
        Err(refusal!(OutOfRange, "match-exceeds-cards", matched, name, cards))
    } else if ways(cards, matched) > MAX_CHOICES {
        Err(refusal!(OutOfRange, "match-takes-too-long", name, cards, matched, limit = MAX_CHOICES))
    } else {
        Ok(())
    }
}
