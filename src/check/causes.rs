//! From a list and its repairs to sentences about what went wrong.

use std::collections::BTreeMap;

use super::infer::as_sets;
use super::repair::{Repair, alike};
use super::report::Mistake;
use crate::design::transpose;
use crate::error::{Message, message};
use crate::input::cards::CardList;
use crate::phrase::{counted, listed};

/// Cards that still break the rule are named up to this many.
const MAX_UNEXPLAINED: usize = 20;

/// The mistakes in order, and whether the repairs are beyond reasonable doubt.
pub fn explain(list: &CardList, repair: &Repair) -> (Vec<Mistake>, bool) {
    let typed = as_sets(&list.cards);
    let mut teller = Teller {
        list,
        repair,
        holders: transpose(&repair.cards),
        mistakes: Vec::new(),
        hopeless: Vec::new(),
        certain: repair.left.is_empty() && repair.cards.len() >= repair.rule.cards,
    };
    teller.holders.resize(list.names.len(), Vec::new());
    for &(copy, original) in &repair.copies {
        let how = if typed[copy] == typed[original] { "is" } else { "is probably" };
        teller.say(
            copy,
            message!(
                "this {how} the card of {place}, typed again",
                how,
                place = teller.places(&[original])
            ),
            None,
        );
    }
    for (card, &origin) in repair.cards.iter().zip(&repair.origins) {
        teller.compare(origin, &typed[origin], card);
    }
    teller.tell_unexplained();
    teller.mistakes.sort_by_key(|mistake| mistake.line);
    (teller.mistakes, teller.certain)
}

/// A note on the cards of a valid list that are longer or shorter than the rest.
pub fn odd_sizes(list: &CardList, per_card: usize) -> Option<String> {
    let odd = list.cards.iter().zip(&list.lines).filter(|(card, _)| card.len() != per_card);
    let odd: Vec<String> =
        odd.map(|(card, line)| format!("{} {line} has {}", list.unit, card.len())).collect();
    (!odd.is_empty())
        .then(|| format!("most cards have {}, but {}", counted(per_card, "symbol"), listed(&odd)))
}

struct Teller<'a> {
    list: &'a CardList,
    repair: &'a Repair,
    /// The repaired cards that each symbol is on.
    holders: Vec<Vec<usize>>,
    mistakes: Vec<Mistake>,
    /// The cards of the list that are too wrong to mend.
    hopeless: Vec<usize>,
    certain: bool,
}

impl Teller<'_> {
    fn say(&mut self, card: usize, wording: Message, suggestion: Option<usize>) {
        let suggestion = suggestion.map(|symbol| self.list.names[symbol].clone());
        self.mistakes.push(Mistake {
            line: self.list.lines[card],
            message: wording.to_string(),
            suggestion,
            wording,
        });
    }

    fn quoted(&self, symbol: usize) -> Message {
        message!("`{name}`", name = self.list.names[symbol])
    }

    /// "line 7", "lines 7 and 9".
    fn places(&self, cards: &[usize]) -> String {
        let numbers: Vec<String> =
            cards.iter().map(|&card| self.list.lines[card].to_string()).collect();
        format!(
            "{}{} {}",
            self.list.unit,
            if cards.len() == 1 { "" } else { "s" },
            listed(&numbers)
        )
    }

    /// Tells how a card as typed differs from the card as repaired.
    fn compare(&mut self, card: usize, typed: &[usize], mended: &[usize]) {
        let (list, per_card) = (self.list, self.repair.per_card);
        let only_in = |these: &[usize], those: &[usize]| -> Vec<usize> {
            these.iter().copied().filter(|symbol| those.binary_search(symbol).is_err()).collect()
        };
        let (mut wrong, mut right) = (only_in(typed, mended), only_in(mended, typed));
        let mut all = list.cards[card].clone();
        all.sort_unstable();
        let twice: Vec<usize> =
            all.chunk_by(|a, b| a == b).filter(|run| run.len() > 1).map(|run| run[0]).collect();
        self.certain &= mended.len() == per_card;

        let names_alike = |old: usize, new: usize| alike(&list.names[old], &list.names[new]);
        let mut pairs = Vec::new();
        right.retain(|&new| {
            let slip = wrong.iter().position(|&old| names_alike(old, new));
            pairs.extend(slip.map(|index| (wrong.remove(index), new)));
            slip.is_none()
        });
        if wrong.len().max(right.len()) > (per_card / 2).max(1) {
            self.certain = false;
            self.hopeless.push(card);
            let size = counted(list.cards[card].len(), "symbol");
            let message =
                message!("this card of {size} is far from any that would fit the others", size);
            return self.say(card, message, None);
        }
        // With no more cards to vouch for a symbol than the rule needs, one of those may be at fault.
        let short = typed.len() < per_card;
        self.certain &=
            right.iter().all(|&new| self.holders[new].len() > self.repair.rule.cards || short);
        // Among several wrong symbols, nothing tells which stood for which.
        if let ([old], [new]) = (&wrong[..], &right[..]) {
            pairs.push((*old, *new));
            (wrong, right) = (Vec::new(), Vec::new());
        }
        for (old, new) in pairs {
            let verb = match (self.holders[old].is_empty(), names_alike(old, new)) {
                (true, true) => "is probably",
                (true, false) => "is probably another name for",
                (false, _) => "should probably be",
            };
            self.say(
                card,
                message!(
                    "{old} {verb} {new}",
                    old = self.quoted(old),
                    verb,
                    new = self.quoted(new)
                ),
                Some(new),
            );
        }
        for symbol in twice {
            let meant = if wrong.is_empty() { right.pop() } else { None };
            let instead = meant
                .map(|new| message!(", and one should probably be {new}", new = self.quoted(new)));
            self.say(
                card,
                message!("{name} is there twice{instead}", name = self.quoted(symbol), instead),
                meant,
            );
        }
        let others = Vec::from_iter(wrong.iter().map(|&old| self.quoted(old)));
        for &new in &right {
            let name = self.quoted(new);
            let message = match wrong.len() {
                0 => message!("this card probably lacks {name}", name),
                1 => message!("this card probably has {name}, and not {others}", name, others),
                _ => message!(
                    "this card probably has {name}, in place of one of {others}",
                    name,
                    others
                ),
            };
            self.say(card, message, Some(new));
        }
        if right.is_empty() {
            for old in wrong {
                self.say(
                    card,
                    message!("{old} probably does not belong on this card", old = self.quoted(old)),
                    None,
                );
            }
        }
    }

    /// Blames what no repair mends on as few cards as it can.
    fn tell_unexplained(&mut self) {
        let (repair, mut left) = (self.repair, Vec::from_iter(&self.repair.left));
        left.retain(|breach| {
            !breach.cards.iter().any(|&c| self.hopeless.contains(&repair.origins[c]))
        });
        for _ in 0..MAX_UNEXPLAINED {
            let mut counts = BTreeMap::new();
            left.iter()
                .flat_map(|breach| &breach.cards)
                .for_each(|&card| *counts.entry(card).or_insert(0) += 1);
            let Some((card, count)) = counts.into_iter().max_by_key(|&(_, count)| count) else {
                return;
            };
            let Some(example) = left.iter().find(|breach| breach.cards.contains(&card)) else {
                return;
            };
            let on_all =
                |symbol: &&usize| example.cards.iter().all(|&c| repair.cards[c].contains(symbol));
            let shared: Vec<Message> =
                repair.cards[card].iter().filter(on_all).map(|&s| self.quoted(s)).collect();
            let shared = match shared.len() {
                0 => "nothing".into(),
                count if count < repair.rule.shared => message!("only {shared}", shared),
                _ => message!("{shared}", shared),
            };
            let others: Vec<usize> =
                example.cards.iter().filter(|&&c| c != card).map(|&c| repair.origins[c]).collect();
            let more = (count > 1).then(|| {
                message!(", and breaks the rule {times} more", times = counted(count - 1, "time"))
            });
            let size = self.list.cards[repair.origins[card]].len();
            let odd_size = (size != repair.per_card).then(|| {
                message!(
                    "; it has {size} where most have {usual}",
                    size = counted(size, "symbol"),
                    usual = repair.per_card
                )
            });
            let place = self.places(&others);
            let message = message!(
                "this card shares {shared} with {place}{more}{odd_size}",
                shared,
                place,
                more,
                odd_size
            );
            self.say(repair.origins[card], message, None);
            left.retain(|breach| !breach.cards.contains(&card));
        }
        if let Some(&card) = left.first().and_then(|breach| breach.cards.last()) {
            let message = "this card breaks the rule too, as may others that are not listed here";
            self.say(repair.origins[card], message.into(), None);
        }
    }
}
