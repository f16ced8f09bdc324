//! The numbers of the cards to print.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::error::{Error, Result, refusal};

/// Some cards of a deck, numbered from 1, parsed from `3,17-20`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CardNumbers(Vec<RangeInclusive<usize>>);

impl CardNumbers {
    /// The cards' indices, in order and each once.
    pub(crate) fn among(&self, cards: usize) -> Result<Vec<usize>> {
        match self.0.iter().map(|range| *range.end()).max() {
            Some(last) if last > cards => {
                Err(refusal!(OutOfRange, "card-number-past-deck", last, cards))
            }
            _ => Ok((0..cards)
                .filter(|i| self.0.iter().any(|range| range.contains(&(i + 1))))
                .collect()),
        }
    }
}

impl FromStr for CardNumbers {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let range = |part: &str| {
            let (first, last) = part.split_once(['-', '–']).unwrap_or((part, part));
            let (first, last): (usize, usize) =
                (first.trim().parse().ok()?, last.trim().parse().ok()?);
            (1..=last).contains(&first).then_some(first..=last)
        };
        let parts = text.split([',', ';']).filter(|part| !part.trim().is_empty());
        let ranges: Option<Vec<_>> = parts.map(range).collect();
        ranges
            .filter(|ranges| !ranges.is_empty())
            .map(Self)
            .ok_or_else(|| refusal!(BadValue, "not-card-numbers", text))
    }
}

impl fmt::Display for CardNumbers {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let part = |range: &RangeInclusive<usize>| match (range.start(), range.end()) {
            (first, last) if first == last => first.to_string(),
            (first, last) => format!("{first}-{last}"),
        };
        f.write_str(&self.0.iter().map(part).collect::<Vec<_>>().join(","))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn card_numbers_count_from_one() {
        let numbers: CardNumbers = "17-19, 3,18,".parse().unwrap();
        assert_eq!(numbers.among(57), Ok(vec![2, 16, 17, 18]));
        assert!(numbers.among(13).is_err());
        for text in ["0", "5-3", "", "a", "1-", "-1"] {
            assert!(text.parse::<CardNumbers>().is_err(), "{text}");
        }
    }
}
