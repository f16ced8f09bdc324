//! Tells titles, headers and remarks from cards. In doubt a line is a card, because a wrong card
//! is reported, and a skipped one would be called missing.

use std::collections::{HashMap, HashSet};

use super::free_form::{card_number, heads_numbers};
use super::{CardList, ListLine, usual_length};
use crate::names::name_key;

/// More lines than this, each as long as a card, are not a header.
const MAX_HEADER_LINES: usize = 2;
/// Longer names are not looked for inside other text.
pub(super) const MAX_NAME_WORDS: usize = 4;

/// Removes the lines that cannot be cards, and returns them. Apart from a header that numbers the
/// columns, none of them shares a symbol with a card.
pub(super) fn remove<'a>(lines: &mut Vec<ListLine<'a>>) -> Vec<ListLine<'a>> {
    let mut titles = remove_column_numbers(lines);
    let list = CardList::new(lines, true);
    let linked = largest_linked_group(&list);
    let cards: Vec<ListLine> =
        lines.iter().zip(&linked).filter(|pair| *pair.1).map(|pair| pair.0.clone()).collect();
    let top = linked.iter().position(|&linked| linked).unwrap_or(0);
    if cards.len() < 2 || (cards.len() - 1) * 2 < lines.len() - top {
        return titles;
    }
    let cards = CardList::new(&cards, true);
    let uses = SymbolUses::new(&cards);
    let stems: HashSet<String> = cards.names.iter().filter_map(|name| stem(name)).collect();
    let usual = usual_length(cards.cards.iter().map(Vec::len));
    let size = |row: usize| list.cards[row].len();
    let headers: Vec<&Vec<usize>> = list.cards[..top].iter().filter(|c| c.len() == usual).collect();
    let one_slip_can_unlink = uses.two_symbols_cover_all();

    let could_be_card = |row: usize| {
        let is_header = headers.len() <= MAX_HEADER_LINES && headers.contains(&&list.cards[row]);
        let completes =
            |other: usize| linked.get(other) == Some(&true) && size(other) + size(row) == usual;
        size(row) == usual && !is_header
            || size(row).abs_diff(usual) <= 1 && one_slip_can_unlink
            || completes(row + 1)
            || row.checked_sub(1).is_some_and(completes)
            || uses.could_be_card(&lines[row])
    };
    let keep: Vec<bool> = (0..lines.len())
        .map(|row| linked[row] || !names_columns(&lines[row], &stems) && could_be_card(row))
        .collect();
    let mut keep = keep.into_iter();
    titles.extend(lines.extract_if(.., |_| keep.next() == Some(false)));
    titles.sort_by_key(|line| line.number);
    titles
}

/// Whether a title has as many names as a card, and is not plainly a header, like `Symbol 1`.
pub(super) fn is_like_a_card(title: &ListLine, per_card: usize) -> bool {
    let names: HashSet<&&str> = title.cells.iter().filter(|cell| !cell.is_empty()).collect();
    let numbered = names.iter().filter(|name| name.ends_with(|c: char| c.is_ascii_digit()));
    names.len() == per_card && numbered.count() * 2 < per_card
}

/// Removes a header such as `Card, 1, 2, 3`, whose numbers may also be names of symbols.
fn remove_column_numbers<'a>(lines: &mut Vec<ListLine<'a>>) -> Vec<ListLine<'a>> {
    let labels = Vec::from_iter(lines.iter().filter_map(|line| card_number(line.cells.first()?)));
    let numbered = labels.len() > 2 && labels.iter().copied().eq(1..=labels.len());
    let is_header = |line: &mut ListLine| {
        line.cells.len() > 3
            && line.cells[1..].iter().zip(1..).all(|(cell, number)| cell.parse() == Ok(number))
            && (line.cells[0].is_empty() && numbered || heads_numbers(line.cells[0]))
    };
    lines.extract_if(.., is_header).collect()
}

/// For each line, whether it is in the largest group that shared symbols link together.
fn largest_linked_group(list: &CardList) -> Vec<bool> {
    let mut holders = list.holders();
    let mut groups = vec![None; list.cards.len()];
    let mut largest = (0, 0);
    for first in 0..list.cards.len() {
        let mut waiting = vec![first];
        let mut members = 0;
        while let Some(card) = waiting.pop() {
            if groups[card].is_none() {
                groups[card] = Some(first);
                members += 1;
                list.cards[card].iter().for_each(|&symbol| waiting.append(&mut holders[symbol]));
            }
        }
        largest = largest.max((members, first));
    }
    groups.into_iter().map(|group| group == Some(largest.1)).collect()
}

/// `symbol`, for `Symbol 3`.
fn stem(name: &str) -> Option<String> {
    let stem = name.trim_end_matches(|c: char| c.is_ascii_digit());
    (!stem.is_empty() && stem.len() < name.len()).then(|| name_key(stem))
}

/// Whether a line is like `Symbol 1, Symbol 2`, while the cards' symbols are not.
fn names_columns(line: &ListLine, card_stems: &HashSet<String>) -> bool {
    let stems: Vec<String> = line.cells.iter().filter_map(|cell| stem(cell)).collect();
    stems.len() > (line.cells.len() / 2).max(1)
        && stems.iter().all(|stem| *stem == stems[0] && !card_stems.contains(stem))
}

/// How many cards each symbol is on, by the words of its name.
pub(super) struct SymbolUses {
    by_words: HashMap<Vec<String>, usize>,
    cards: usize,
}

impl SymbolUses {
    pub fn new(list: &CardList) -> Self {
        let mut by_words = HashMap::new();
        for (name, holders) in list.names.iter().zip(list.holders()) {
            *by_words.entry(words(name)).or_default() += holders.len();
        }
        Self { by_words, cards: list.cards.len() }
    }

    /// Whether a line names enough symbols to match most of the cards, however it is punctuated.
    pub fn could_be_card(&self, line: &ListLine) -> bool {
        let words: Vec<String> = line.cells.iter().flat_map(|cell| words(cell)).collect();
        let is_number = |word: &String| word.chars().all(|c| c.is_ascii_digit());
        // In "7 cards, 3 each" the numbers are not symbols.
        let is_prose = words.iter().filter(|word| is_number(word)).count() * 2 <= words.len();
        let named: HashMap<&Vec<String>, &usize> = (1..=MAX_NAME_WORDS)
            .flat_map(|length| words.windows(length))
            .filter(|run| !(is_prose && run.iter().all(is_number)))
            .filter_map(|run| self.by_words.get_key_value(run))
            .collect();
        named.into_values().sum::<usize>() * 3 >= self.cards * 2
    }

    /// Whether the two commonest symbols could be on every card between them. Then one forgotten
    /// comma can leave a real card that shares nothing.
    fn two_symbols_cover_all(&self) -> bool {
        let mut uses: Vec<usize> = self.by_words.values().copied().collect();
        uses.sort_unstable();
        uses.iter().rev().take(2).sum::<usize>() >= self.cards
    }
}

fn words(text: &str) -> Vec<String> {
    let is_gap = |c: char| c.is_whitespace() || c.is_ascii_punctuation() || "、·•“”".contains(c);
    name_key(text).split(is_gap).filter(|word| !word.is_empty()).map(str::to_owned).collect()
}
