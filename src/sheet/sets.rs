//! What tells one classroom set from another: a colour, and a letter for photocopies in grey.

use kurbo::{Circle, Point};

use super::text::TextStyle;
use crate::art::Fonts;
use crate::document::{DARK, Item, Rgb, WHITE};
use crate::error::Result;

/// Colours that a child can name, the most distinct first.
const COLOURS: [Rgb; 12] = [
    [29, 95, 191],
    [214, 48, 49],
    [36, 145, 64],
    [240, 176, 0],
    [123, 63, 181],
    [240, 114, 18],
    [0, 156, 166],
    [232, 85, 160],
    [121, 78, 45],
    [139, 184, 35],
    [30, 39, 84],
    [125, 133, 143],
];

/// One of several sets, numbered from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Set(pub usize);

impl Set {
    /// A to Z, then AA, AB and so on.
    pub fn letter(self) -> String {
        let last = char::from(b'A' + (self.0 % 26) as u8);
        match self.0 / 26 {
            0 => last.to_string(),
            rounds => format!("{}{last}", Self(rounds - 1).letter()),
        }
    }

    pub fn colour(self) -> Rgb {
        COLOURS.get(self.0).copied().unwrap_or_else(|| {
            // Steps of the golden angle never come back to the same hue.
            let hue = self.0 as f64 * 0.381_966;
            let middle = [105.0, 140.0, 80.0][self.0 % 3];
            let channel =
                |phase: f64| middle + 78.0 * libm::cos((hue - phase) * std::f64::consts::TAU);
            [0.0, 1.0 / 3.0, 2.0 / 3.0].map(|phase| channel(phase) as u8)
        })
    }

    /// A dark letter on white, in a ring of the set's colour.
    pub fn mark(self, fonts: &Fonts, radius: f64) -> Result<Item> {
        Ok(Item::group([
            Item::fill(Circle::new(Point::ZERO, radius), self.colour()),
            Item::fill(Circle::new(Point::ZERO, radius * 0.66), WHITE),
            TextStyle::bold(fonts, radius * 1.05, DARK).centred(
                &self.letter(),
                Point::ZERO,
                radius * 1.1,
            )?,
        ]))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn every_set_has_its_own_letter_and_colour() {
        let sets = || (0..300).map(Set);
        assert_eq!(sets().map(Set::letter).collect::<BTreeSet<_>>().len(), 300);
        assert_eq!(sets().map(Set::colour).collect::<BTreeSet<_>>().len(), 300);
        assert_eq!([0, 25, 26, 52].map(|set| Set(set).letter()), ["A", "Z", "AA", "BA"]);
    }
}
