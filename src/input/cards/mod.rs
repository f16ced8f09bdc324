//! A deck as a list: one card a line, or a matrix of marks.
//!
//! The look of a list alone is ambiguous, because `1`, `#1` and `card` are all valid names for a
//! symbol. So where two interpretations are possible, the one under which the cards agree best is
//! taken. That never goes so far as to hide a mistake: no line that shares a symbol with the cards
//! is taken for a title, and no column is skipped to fix a single card.

mod arrangement;
mod columns;
mod free_form;
mod matrix;
mod prose;
#[cfg(test)]
mod tests;
mod titles;

use std::collections::HashMap;

use serde::Serialize;

use super::table::{self, Table};
use crate::error::{Message, Result, lines_numbered, message, refusal};
use crate::names::name_key;

const MAX_CARDS: usize = 2000;
/// `agreement` looks at a sample of the cards where all would take more steps than this.
const MAX_AGREEMENT_STEPS: usize = 60_000_000;

/// The cards of a list, mistakes and all.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CardList {
    /// What messages call it.
    pub name: Message,
    /// Each symbol's name, as first typed.
    pub names: Vec<String>,
    pub cards: Vec<Vec<usize>>,
    /// Where each card stands, from 1.
    pub lines: Vec<usize>,
    /// What `lines` counts.
    pub unit: ListUnit,
    /// What was skipped.
    pub notes: Vec<Message>,
    /// What was skipped although it could belong to the deck.
    pub doubts: Vec<Message>,
}

/// What a card is in its source: a line, a column where cards stand side by side, or a card in a
/// photo.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum ListUnit {
    Line,
    Column,
    Card,
}

impl ListUnit {
    /// "line 3", "columns 1 and 3".
    pub fn numbered(self, numbers: impl IntoIterator<Item = usize>) -> Message {
        let numbers = Vec::from_iter(numbers);
        match self {
            Self::Line => lines_numbered(numbers),
            Self::Column => message!("columns-numbered", numbers),
            Self::Card => message!("cards-numbered", numbers),
        }
    }
}

/// A line that may be a card.
#[derive(Clone, Debug)]
struct ListLine<'a> {
    number: usize,
    cells: Vec<&'a str>,
}

impl<'a> ListLine<'a> {
    fn first_cell(&self) -> &'a str {
        self.cells.iter().copied().find(|cell| !cell.is_empty()).unwrap_or("")
    }
}

/// Cards as a CSV file, one to a line.
pub fn to_csv<T: AsRef<str>>(cards: &[Vec<usize>], names: &[T]) -> Vec<u8> {
    let named = |card: &Vec<usize>| card.iter().map(|&s| names[s].as_ref().to_owned()).collect();
    table::to_csv(&cards.iter().map(named).collect::<Vec<_>>())
}

impl CardList {
    pub fn from_table(table: &Table) -> Result<Self> {
        let rows = table.rows.iter();
        let lines: Vec<ListLine> = rows
            .map(|row| ListLine {
                number: row.line,
                cells: row.cells.iter().map(String::as_str).collect(),
            })
            .collect();
        let literal = Self::new(&lines, false);
        let mut list = if literal.is_valid_as_typed() && !columns::has_obvious_metadata(&lines) {
            literal
        } else {
            drop(literal);
            Self::interpret(&table.name, lines)?
        };
        let unread = table.notes_without_pictures()?;
        // Another sheet, say, was never looked at, so it cannot be ruled out.
        if !unread.is_empty() {
            list.doubts.push(message!("doubt-file-partly-read"));
        }
        let notes = [&unread[..], &list.notes].concat();
        Self { name: table.name.clone(), notes, ..list }.within_limits()
    }

    fn interpret(name: &Message, mut lines: Vec<ListLine>) -> Result<Self> {
        let comments = free_form::remove_comments(&mut lines);
        let mut notes =
            Vec::from_iter(skipped_note(SkipReason::Comment, ListUnit::Line, &comments));
        let lines = free_form::split(lines, &mut notes);
        let mut list = match matrix::read(name, &lines)? {
            Some(list) => list,
            None => arrangement::read(lines),
        };
        list.notes.splice(..0, notes);
        let uses = titles::SymbolUses::new(&list);
        let like_cards = |line: &&ListLine| uses.could_be_card(line) || matrix::has_marks(line);
        list.doubts.extend(skipped_card_doubt(ListUnit::Line, comments.iter().filter(like_cards)));
        Ok(list)
    }

    /// Takes each line for a card, and each of its cells for a symbol.
    fn new(lines: &[ListLine], fold: bool) -> Self {
        let mut names = Vec::new();
        let mut by_text = HashMap::new();
        let mut by_key = HashMap::new();
        let mut cards = Vec::new();
        for line in lines {
            let symbols = line.cells.iter().filter(|cell| !cell.is_empty()).map(|&cell| {
                *by_text.entry(cell).or_insert_with(|| {
                    let new = names.len();
                    let symbol =
                        if fold { *by_key.entry(name_key(cell)).or_insert(new) } else { new };
                    if symbol == new {
                        names.push(cell.to_owned());
                    }
                    symbol
                })
            });
            cards.push(symbols.collect());
        }
        let lines = lines.iter().map(|line| line.number).collect();
        let (notes, doubts) = Default::default();
        Self { name: Message::default(), names, cards, lines, unit: ListUnit::Line, notes, doubts }
    }

    /// The cards that each symbol is on.
    pub fn holders(&self) -> Vec<Vec<usize>> {
        let mut holders = vec![Vec::new(); self.names.len()];
        for (card, symbols) in self.cards.iter().enumerate() {
            for &symbol in symbols {
                if holders[symbol].last() != Some(&card) {
                    holders[symbol].push(card);
                }
            }
        }
        holders
    }

    /// The fraction of the pairs of cards that share the commonest number of symbols other than
    /// zero. In every design it is 1, whatever the rule.
    pub fn agreement(&self) -> f64 {
        let holders = self.holders();
        let count = self.cards.len();
        let work =
            self.cards.iter().flatten().map(|&s| holders[s].len()).sum::<usize>() + count * count;
        let mut pairs_sharing =
            vec![0_usize; self.cards.iter().map(Vec::len).max().unwrap_or(0) + 1];
        for card in (0..count).step_by(work / MAX_AGREEMENT_STEPS + 1) {
            let mut shared = vec![0; count];
            self.cards[card]
                .iter()
                .flat_map(|&s| &holders[s])
                .for_each(|&other| shared[other] += 1);
            shared.swap_remove(card);
            shared.into_iter().for_each(|shared| pairs_sharing[shared] += 1);
        }
        let agreeing = pairs_sharing[1..].iter().copied().max().unwrap_or(0);
        agreeing as f64 / pairs_sharing.iter().sum::<usize>().max(1) as f64
    }

    fn is_valid_as_typed(&self) -> bool {
        let places: usize = self.holders().iter().map(Vec::len).sum();
        let size = self.cards.iter().map(Vec::len).max().unwrap_or(0);
        places == size * self.cards.len() && self.names.len() > size && self.agreement() == 1.0
    }

    fn within_limits(self) -> Result<Self> {
        let name = &self.name;
        let count = self.cards.len();
        Err(match count {
            0 => refusal!(BadList, "list-has-no-cards", name),
            1 => refusal!(BadList, "list-has-one-card", name),
            _ if self.cards.iter().filter(|card| card.len() < 2).count() * 2 > count => {
                refusal!(BadList, "list-has-single-names", name)
            }
            _ if count > MAX_CARDS => {
                refusal!(OverLimit, "list-has-too-many-cards", name, count, limit = MAX_CARDS)
            }
            _ => return Ok(self),
        })
    }
}

/// Whether more than half of the lines pass a test.
fn most_lines<'a>(lines: &[ListLine<'a>], test: impl Fn(&ListLine<'a>) -> bool) -> bool {
    lines.iter().filter(|line| test(line)).count() * 2 > lines.len()
}

/// The median of some lengths.
fn usual_length(lengths: impl Iterator<Item = usize>) -> usize {
    let mut lengths: Vec<usize> = lengths.collect();
    lengths.sort_unstable();
    lengths.get(lengths.len() / 2).copied().unwrap_or(0)
}

/// "lines 1 and 3", or `None` if there are none.
fn places<'a>(
    unit: ListUnit,
    lines: impl IntoIterator<Item = &'a ListLine<'a>>,
) -> Option<Message> {
    let numbers: Vec<usize> = lines.into_iter().map(|line| line.number).collect();
    (!numbers.is_empty()).then(|| unit.numbered(numbers))
}

/// What a line that holds no card was taken for.
#[derive(Clone, Copy)]
enum SkipReason {
    Comment,
    Title,
    Header,
}

fn skipped_note<'a>(
    reason: SkipReason,
    unit: ListUnit,
    lines: impl IntoIterator<Item = &'a ListLine<'a>>,
) -> Option<Message> {
    let lines = Vec::from_iter(lines);
    let (count, places) = (lines.len(), places(unit, lines)?);
    Some(match reason {
        SkipReason::Comment => message!("skipped-lines-as-comments", places, count),
        SkipReason::Title => message!("skipped-as-title", places),
        SkipReason::Header => message!("skipped-as-header", places),
    })
}

fn skipped_card_doubt<'a>(
    unit: ListUnit,
    lines: impl IntoIterator<Item = &'a ListLine<'a>>,
) -> Option<Message> {
    places(unit, lines).map(|places| message!("doubt-skipped-card", places))
}
