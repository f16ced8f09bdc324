//! Covering a chequered board with dominoes. Each lies on one dark and one light square, so a cover
//! is a perfect matching between the colours.

#[cfg(test)]
mod tests;

use std::collections::BTreeSet;
use std::fmt;

use crate::random::Random;

/// Counted from 0 at a1, the bottom left corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Square {
    pub column: usize,
    pub row: usize,
}

impl Square {
    /// From a name such as `a1` or `H8`.
    pub fn named(name: &str) -> Option<Self> {
        let (letter, number) = name.split_at_checked(1)?;
        let column = letter.chars().next()?.to_digit(36)?.checked_sub(10)? as usize;
        Some(Self { column, row: number.parse::<usize>().ok()?.checked_sub(1)? })
    }

    pub fn letter(self) -> char {
        ('a'..='z').nth(self.column).unwrap_or('?')
    }

    /// As in chess, a1 is dark.
    pub fn is_dark(self) -> bool {
        (self.column + self.row).is_multiple_of(2)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.letter(), self.row + 1)
    }
}

/// The two squares under each domino, in order.
pub type Tiling = Vec<[Square; 2]>;

/// Why a board has no cover.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// One colour has more squares.
    Colours,
    /// These squares of one colour have fewer neighbours between them than they need.
    Crowded { squares: Vec<Square>, neighbours: Vec<Square> },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub columns: usize,
    pub rows: usize,
    pub removed: BTreeSet<Square>,
}

impl Board {
    pub fn whole(columns: usize, rows: usize) -> Self {
        Self { columns, rows, removed: BTreeSet::new() }
    }

    pub fn has(&self, square: Square) -> bool {
        square.column < self.columns && square.row < self.rows && !self.removed.contains(&square)
    }

    /// The squares that are left, in order.
    pub fn squares(&self) -> impl Iterator<Item = Square> {
        let column = |column| (0..self.rows).map(move |row| Square { column, row });
        (0..self.columns).flat_map(column).filter(|&square| self.has(square))
    }

    /// How many dark squares are left, and how many light ones.
    pub fn colours(&self) -> [usize; 2] {
        [true, false].map(|dark| self.squares().filter(|square| square.is_dark() == dark).count())
    }

    fn neighbours(&self, Square { column, row }: Square) -> impl Iterator<Item = Square> {
        let (left, below) = (column.wrapping_sub(1), row.wrapping_sub(1));
        let around = [(left, row), (column, below), (column, row + 1), (column + 1, row)];
        around.into_iter().map(|(column, row)| Square { column, row }).filter(|&s| self.has(s))
    }

    /// A cover, which varies with the seed, or the proof that there is none.
    pub fn cover(&self, seed: u64) -> Result<Tiling, Obstacle> {
        self.cover_without(&[], seed)
    }

    /// A cover that uses none of the `banned` dominoes.
    pub fn cover_without(&self, banned: &[[Square; 2]], seed: u64) -> Result<Tiling, Obstacle> {
        let [dark, light] = self.colours();
        if dark != light {
            return Err(Obstacle::Colours);
        }
        let mut random = Random::new(seed, "board cover", 0);
        let squares: Vec<Square> = self.squares().collect();
        let mut adjacent_to = |&square: &Square| {
            let free =
                self.neighbours(square).filter(|&other| !banned.contains(&domino(square, other)));
            let mut adjacent: Vec<_> =
                free.filter_map(|s| squares.binary_search(&s).ok()).collect();
            random.shuffle(&mut adjacent);
            adjacent
        };
        let adjacent = squares.iter().map(&mut adjacent_to).collect();
        let mut matching = Matching { adjacent, partners: vec![None; squares.len()] };
        let mut order: Vec<usize> = (0..squares.len()).collect();
        random.shuffle(&mut order);

        // A failed search has visited a set of squares with one neighbour too few, which violates
        // Hall's condition. The smallest such set is reported, as it is the easiest to see.
        let mut violators = Vec::new();
        for start in order {
            let mut seen = vec![false; squares.len()];
            if matching.partners[start].is_none() && !matching.augment(start, &mut seen) {
                let visited = || (0..squares.len()).filter(|&at| seen[at]);
                let violator = visited().filter_map(|at| matching.partners[at]).chain([start]);
                let mut violator: Vec<Square> = violator.map(|at| squares[at]).collect();
                violator.sort_unstable();
                violators.push((
                    violator.len(),
                    violator,
                    visited().map(|at| squares[at]).collect(),
                ));
            }
        }
        if let Some((_, squares, neighbours)) = violators.into_iter().min() {
            return Err(Obstacle::Crowded { squares, neighbours });
        }
        let pairs = matching.partners.iter().enumerate().filter_map(|(at, &other)| {
            other.filter(|&other| at < other).map(|other| [squares[at], squares[other]])
        });
        Ok(pairs.collect())
    }

    /// Removes `each` more squares of each colour at random, such that a board that has a cover
    /// still has one.
    pub fn remove_at_random(&mut self, each: usize, seed: u64) {
        const MAX_TRIES: usize = 8;
        let mut random = Random::new(seed, "board puzzle", 0);
        for _ in 0..each {
            let Ok(cover) = self.cover(seed) else { return };
            let Some(&safe) = cover.get(random.below(cover.len())) else { return };
            let (dark, light): (Vec<_>, Vec<_>) = self.squares().partition(|s| s.is_dark());
            let mut pairs =
                (0..MAX_TRIES).map(|_| [&dark, &light].map(|of| of[random.below(of.len())]));
            let keeps_cover = |pair: &[Square; 2]| {
                let mut smaller = self.clone();
                smaller.removed.extend(pair);
                smaller.cover(seed).is_ok()
            };
            let pair = pairs.find(keeps_cover).unwrap_or(safe);
            self.removed.extend(pair);
        }
    }
}

fn domino(a: Square, b: Square) -> [Square; 2] {
    [a.min(b), a.max(b)]
}

/// A bipartite matching. Squares are given by their index in the board's order.
struct Matching {
    adjacent: Vec<Vec<usize>>,
    partners: Vec<Option<usize>>,
}

impl Matching {
    /// Finds `square` a partner, moving other dominoes out of the way (Kuhn's augmenting path). The
    /// recursion is no deeper than the number of dominoes.
    fn augment(&mut self, square: usize, seen: &mut [bool]) -> bool {
        for index in 0..self.adjacent[square].len() {
            let other = self.adjacent[square][index];
            if !std::mem::replace(&mut seen[other], true)
                && self.partners[other].is_none_or(|partner| self.augment(partner, seen))
            {
                self.partners[square] = Some(other);
                self.partners[other] = Some(square);
                return true;
            }
        }
        false
    }
}
