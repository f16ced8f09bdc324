//! A deck as a list: one card a line, or a matrix of marks.
//!
//! Much is in doubt from the look of a list alone, for `1`, `#1` and `card` are all good names for
//! a symbol. So where two readings are possible, the one under which the cards agree best is taken.

mod columns;
mod matrix;
#[cfg(test)]
mod tests;
mod typed;

use std::collections::HashMap;

use super::table::{self, Table};
use crate::error::{Error, ProblemKind, Result, message};
use crate::names::name_key;
use crate::phrase::lines_numbered;

const MAX_CARDS: usize = 2000;
/// Comparing readings looks at a sample of the cards where all would take more steps than this.
const STEPS_TO_COMPARE: usize = 60_000_000;

/// The cards of a list, mistakes and all.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CardList {
    /// What messages call it.
    pub name: String,
    /// Each symbol's name, as first typed.
    pub names: Vec<String>,
    pub cards: Vec<Vec<usize>>,
    /// Where each card stands, from 1.
    pub lines: Vec<usize>,
    /// What `lines` counts: "line", or "column" where the cards stand side by side.
    pub unit: &'static str,
    /// What was passed over.
    pub notes: Vec<String>,
}

/// A line that may be a card.
#[derive(Clone, Debug)]
struct Line<'a> {
    number: usize,
    cells: Vec<&'a str>,
}

/// Cards as a CSV file that reads back as just these cards.
pub fn to_csv<T: AsRef<str>>(cards: &[Vec<usize>], names: &[T]) -> Vec<u8> {
    let named = |card: &Vec<usize>| card.iter().map(|&s| names[s].as_ref().to_owned()).collect();
    table::to_csv(&cards.iter().map(named).collect::<Vec<_>>())
}

impl CardList {
    pub fn from_table(table: &Table) -> Result<Self> {
        let rows = table.rows.iter();
        let lines: Vec<Line> = rows
            .map(|row| Line {
                number: row.line,
                cells: row.cells.iter().map(String::as_str).collect(),
            })
            .collect();
        let literal = Self::new(&lines, false);
        let list = if literal.is_flawless() && !columns::has_plain_aside(&lines) {
            literal
        } else {
            drop(literal);
            Self::as_meant(&table.name, lines)?
        };
        let notes = [&table.notes[..], &list.notes].concat();
        Self { name: table.name.clone(), notes, ..list }.within_limits()
    }

    fn as_meant(name: &str, lines: Vec<Line>) -> Result<Self> {
        let mut notes = Vec::new();
        let lines = typed::split(lines, &mut notes);
        let list = match matrix::read(name, &lines)? {
            Some(list) => list,
            None => typed::read(lines),
        };
        Ok(Self { notes: [notes, list.notes.clone()].concat(), ..list })
    }

    /// Takes each line for a card, and each of its cells for a symbol.
    fn new(lines: &[Line], fold: bool) -> Self {
        let (mut names, mut by_text, mut by_key) = (Vec::new(), HashMap::new(), HashMap::new());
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
        Self { name: String::new(), names, cards, lines, unit: "line", notes: Vec::new() }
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

    /// The part of the pairs of cards, from 0 to 1, that share the commonest number of symbols
    /// other than none. In every design it is 1, whatever the rule.
    fn agreement(&self) -> f64 {
        let (holders, count) = (self.holders(), self.cards.len());
        let work =
            self.cards.iter().flatten().map(|&s| holders[s].len()).sum::<usize>() + count * count;
        let mut pairs_sharing =
            vec![0_usize; self.cards.iter().map(Vec::len).max().unwrap_or(0) + 1];
        for card in (0..count).step_by(work / STEPS_TO_COMPARE + 1) {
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

    fn is_flawless(&self) -> bool {
        let places: usize = self.holders().iter().map(Vec::len).sum();
        let size = self.cards.iter().map(Vec::len).max().unwrap_or(0);
        places == size * self.cards.len() && self.names.len() > size && self.agreement() == 1.0
    }

    fn within_limits(self) -> Result<Self> {
        let (name, count) = (&self.name, self.cards.len());
        let hint = "put one card on each line, with commas between its symbols";
        let message = match count {
            0 => message!("{name} holds no cards: it is empty", name),
            1 => message!("{name} holds only one card, and a rule takes at least two", name),
            _ if self.cards.iter().filter(|card| card.len() < 2).count() * 2 > count => {
                message!(
                    "{name} is not a list of cards: most of its lines hold only one name",
                    name
                )
            }
            _ if count > MAX_CARDS => {
                let message = message!(
                    "{name} has {count} cards, and the limit is {limit}",
                    name,
                    count,
                    limit = MAX_CARDS
                );
                return Err(Error::new(
                    ProblemKind::OverLimit,
                    message,
                    "check that it is the right file, with one card on each line",
                ));
            }
            _ => return Ok(self),
        };
        Err(Error::new(ProblemKind::BadList, message, hint))
    }
}

/// Whether more than half of the lines pass a test.
fn most<'a>(lines: &[Line<'a>], test: impl Fn(&Line<'a>) -> bool) -> bool {
    lines.iter().filter(|line| test(line)).count() * 2 > lines.len()
}

/// The note that lines were passed over.
fn passed_over(what: &str, lines: &[usize]) -> Option<String> {
    (!lines.is_empty())
        .then(|| format!("passed over {} as {what}", lines_numbered(lines.iter().copied())))
}
