//! Turns a list and its repairs into messages about what went wrong.

use std::collections::{BTreeMap, BTreeSet};

use super::infer::as_sets;
use super::repair::Repair;
use super::report::Mistake;
use super::spelling::{alike, is_part_of, letters};
use crate::design::{Breach, transpose};
use crate::error::{Message, message};
use crate::input::cards::{CardList, ListUnit};

/// Cards that still break the rule are named up to this many.
const MAX_UNEXPLAINED: usize = 20;

/// The mistakes, and whether the repairs are beyond reasonable doubt.
pub fn explain(list: &CardList, repair: &Repair) -> (Vec<Mistake>, bool) {
    let typed = as_sets(&list.cards);
    let mut explainer = Explainer {
        list,
        repair,
        holders: transpose(&repair.cards),
        mistakes: Vec::new(),
        certain: repair.remaining.is_empty() && repair.cards.len() >= repair.rule.cards,
    };
    explainer.holders.resize(list.names.len(), Vec::new());
    for &(copy, original) in &repair.copies {
        // A line that is only like another may be a card of its own, which must not be dropped and
        // then called missing.
        let differing = typed[copy].iter().filter(|s| typed[original].binary_search(s).is_err());
        explainer.certain &=
            typed[copy] == typed[original] || repair.per_card > 5 && differing.count() < 2;
        explainer.report(
            copy,
            message!(
                "card-typed-again",
                is_same = typed[copy] == typed[original],
                place = explainer.places(&[original])
            ),
            None,
        );
    }
    for (card, &origin) in repair.cards.iter().zip(&repair.origins) {
        explainer.report_differences(origin, &typed[origin], card);
    }
    // The other cards vouch for a repair only while most of them needed none.
    let changed: BTreeSet<usize> = explainer.mistakes.iter().map(|mistake| mistake.line).collect();
    explainer.certain &= changed.len() <= (list.cards.len() / 3).max(1);
    if !explainer.certain {
        explainer.add_evidence(&typed);
    }
    explainer.report_unexplained(&changed);
    (explainer.mistakes, explainer.certain)
}

/// A note on the cards of a valid list that are longer or shorter than the rest.
pub fn odd_sizes(list: &CardList, per_card: usize) -> Option<Message> {
    let odd = list.cards.iter().zip(&list.lines).filter(|(card, _)| card.len() != per_card);
    let odd = Vec::from_iter(odd.map(|(card, &line)| {
        message!("card-has-size", place = list.unit.numbered([line]), size = card.len())
    }));
    (!odd.is_empty()).then(|| message!("cards-differ-in-size", per_card, odd))
}

struct Explainer<'a> {
    list: &'a CardList,
    repair: &'a Repair,
    /// The repaired cards that each symbol is on.
    holders: Vec<Vec<usize>>,
    mistakes: Vec<Mistake>,
    certain: bool,
}

impl Explainer<'_> {
    fn report(&mut self, card: usize, wording: Message, suggestion: Option<usize>) {
        let suggestion = suggestion.map(|symbol| self.list.names[symbol].clone());
        self.mistakes.push(Mistake::new(self.list.lines[card], wording, suggestion));
    }

    fn name(&self, symbol: usize) -> &str {
        &self.list.names[symbol]
    }

    /// "line 7", "lines 7 and 9".
    fn places(&self, cards: &[usize]) -> Message {
        self.list.unit.numbered(cards.iter().map(|&card| self.list.lines[card]))
    }

    /// Reports how a card as typed differs from the card as repaired.
    fn report_differences(&mut self, card: usize, typed: &[usize], fixed: &[usize]) {
        let list = self.list;
        let per_card = self.repair.per_card;
        let only_in = |these: &[usize], those: &[usize]| -> Vec<usize> {
            these.iter().copied().filter(|symbol| those.binary_search(symbol).is_err()).collect()
        };
        let mut wrong = only_in(typed, fixed);
        let mut right = only_in(fixed, typed);
        let mut all = list.cards[card].clone();
        all.sort_unstable();
        let twice: Vec<usize> =
            all.chunk_by(|a, b| a == b).filter(|run| run.len() > 1).map(|run| run[0]).collect();
        self.certain &= fixed.len() == per_card;

        wrong.retain(|&old| !self.report_missing_comma(card, old, &mut right));
        let names_alike = |old: usize, new: usize| alike(&list.names[old], &list.names[new]);
        let mut pairs = Vec::new();
        right.retain(|&new| {
            let typo = wrong.iter().position(|&old| names_alike(old, new));
            pairs.extend(typo.map(|index| (wrong.remove(index), new)));
            typo.is_none()
        });
        if wrong.len().max(right.len()) > (per_card / 2).max(1) {
            self.certain = false;
            let message = message!(
                "card-fits-no-others",
                size = list.cards[card].len(),
                may_be_title = card == 0 && list.unit == ListUnit::Line
            );
            return self.report(card, message, None);
        }
        // If a symbol is on no more cards than the rule speaks of, the mistake may be on one of the
        // others instead.
        let short = typed.len() < per_card;
        self.certain &=
            right.iter().all(|&new| self.holders[new].len() > self.repair.rule.cards || short);
        // With several wrong symbols, there is no way to tell which stood for which.
        if let ([old], [new]) = (&wrong[..], &right[..]) {
            pairs.push((*old, *new));
            wrong.clear();
            right.clear();
        }
        for (old, new) in pairs {
            let kind = (self.holders[old].is_empty(), names_alike(old, new));
            let (typed, meant) = (self.name(old), self.name(new));
            let message = match kind {
                // The commoner spelling need not be the right one.
                (true, true) => message!("symbol-spelt-two-ways", typed, meant),
                (true, false) => message!("symbol-has-two-names", typed, meant),
                (false, _) => message!("symbol-should-be-other", typed, meant),
            };
            self.report(card, message, Some(new));
        }
        for symbol in twice {
            let meant = if wrong.is_empty() { right.pop() } else { None };
            self.report(
                card,
                message!(
                    "symbol-twice-on-card",
                    meant = meant.map(|new| self.name(new)),
                    name = self.name(symbol)
                ),
                meant,
            );
        }
        let others = Vec::from_iter(wrong.iter().map(|&old| &list.names[old]));
        for &new in &right {
            let name = self.name(new);
            let message = message!("card-lacks-symbol", name, others);
            self.report(card, message, Some(new));
        }
        if right.is_empty() {
            for old in wrong {
                self.report(card, message!("symbol-does-not-belong", name = self.name(old)), None);
            }
        }
    }

    /// Reports a name that is several of the `lacking` symbols run together, if it is, and takes
    /// those off the list.
    fn report_missing_comma(&mut self, card: usize, name: usize, lacking: &mut Vec<usize>) -> bool {
        let names = &self.list.names;
        let (parts, rest): (Vec<usize>, Vec<usize>) =
            lacking.iter().partition(|&&part| is_part_of(&names[part], &names[name]));
        let length: usize = parts.iter().map(|&part| letters(&names[part]).len()).sum();
        if parts.len() < 2 || length > letters(&names[name]).len() {
            return false;
        }
        let message = message!("comma-missing", name = self.name(name), count = parts.len());
        self.report(card, message, None);
        *lacking = rest;
        true
    }

    /// What a card in a breach shares, and with which others. `symbols` gives each card's.
    fn describe<'a>(
        &self,
        breach: &Breach,
        card: usize,
        symbols: impl Fn(usize) -> &'a [usize],
    ) -> (Message, Message) {
        let on_all = |symbol: &&usize| breach.cards.iter().all(|&c| symbols(c).contains(symbol));
        let names = Vec::from_iter(symbols(card).iter().filter(on_all).map(|&s| self.name(s)));
        let shared =
            message!("shared-symbols", names, too_few = names.len() < self.repair.rule.shared);
        let others = breach.cards.iter().filter(|&&c| c != card).map(|&c| self.repair.origins[c]);
        (shared, self.places(&Vec::from_iter(others)))
    }

    /// A guess may blame the wrong card, so this adds a fact that names the other one.
    fn add_evidence(&mut self, typed: &[Vec<usize>]) {
        let repair = self.repair;
        for (card, &origin) in repair.origins.iter().enumerate() {
            let line = self.list.lines[origin];
            let Some(index) = self.mistakes.iter().rposition(|m| m.line == line) else { continue };
            let breaches = repair.original_breaches.iter().filter(|b| b.cards.contains(&card));
            let Some(breach) = breaches.max_by_key(|breach| breach.shared) else { continue };
            let (shared, place) = self.describe(breach, card, |card| &typed[repair.origins[card]]);
            let Mistake { wording: guess, suggestion, .. } = self.mistakes[index].clone();
            let wording = message!("guess-with-breach", guess, shared, place);
            self.mistakes[index] = Mistake::new(line, wording, suggestion);
        }
    }

    /// Attributes the breaches that no repair fixes to as few cards as possible.
    fn report_unexplained(&mut self, reported_lines: &BTreeSet<usize>) {
        let repair = self.repair;
        let mut remaining = Vec::from_iter(&self.repair.remaining);
        // A breach with a repaired card may come from the repair, and be untrue of the list.
        let is_reported = |&c: &usize| reported_lines.contains(&self.list.lines[repair.origins[c]]);
        remaining.retain(|breach| !breach.cards.iter().any(is_reported));
        for _ in 0..MAX_UNEXPLAINED {
            let mut counts = BTreeMap::new();
            remaining
                .iter()
                .flat_map(|breach| &breach.cards)
                .for_each(|&card| *counts.entry(card).or_insert(0_usize) += 1);
            let Some((card, count)) = counts.into_iter().max_by_key(|&(_, count)| count) else {
                return;
            };
            let Some(example) = remaining.iter().find(|breach| breach.cards.contains(&card)) else {
                return;
            };
            let (shared, place) = self.describe(example, card, |card| &repair.cards[card]);
            let mut message = message!("card-breaks-rule", shared, place, more = count - 1);
            let (size, usual) = (self.list.cards[repair.origins[card]].len(), repair.per_card);
            if size != usual {
                message = message!("breach-with-odd-size", breach = message, size, usual);
            }
            self.report(repair.origins[card], message, None);
            remaining.retain(|breach| !breach.cards.contains(&card));
        }
        if let Some(&card) = remaining.first().and_then(|breach| breach.cards.last()) {
            self.report(repair.origins[card], message!("card-breaks-rule-too"), None);
        }
    }
}
