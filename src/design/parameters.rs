//! The parameters of a t-(v, k, λ) design, and what they say about its existence.

use std::fmt;

use super::catalogue::catalogue;
use super::combinations::choose;
use super::deck::Rule;
use super::field::prime_power;

/// Parameters above this get no verdict.
pub const MAX_PARAMETER: usize = 1_000_000;

/// A design of `cards` cards that obey `rule`, with each symbol on `block` of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DesignParameters {
    pub rule: Rule,
    pub cards: usize,
    pub block: usize,
}

/// Whether a design exists, and whether the catalogue has it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Existence {
    /// The catalogue has it, under this name.
    Built(String),
    /// Any `cards` cards would share this fraction of a number of symbols. For 0 cards, it is the
    /// size of the deck.
    Indivisible {
        cards: usize,
        numerator: u128,
        denominator: u128,
    },
    Impossible(Impossibility),
    /// Every symbol is on all cards, or each choice of cards has symbols of its own.
    Trivial,
    /// It exists over a field of this order, which is past the catalogue's largest.
    PastMaxOrder(usize),
    /// It is the planes of a cube of more dimensions than the catalogue has.
    PastMaxCube,
    /// It passes the divisibility conditions, and nothing more is known here.
    Undecided,
    /// A parameter is past [`MAX_PARAMETER`], or the number of symbols overflows.
    TooLarge,
}

/// Why no design has these parameters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Impossibility {
    /// They fail 1 ≤ t ≤ k ≤ v and λ ≥ 1.
    Malformed,
    /// Fisher's inequality forbids fewer symbols than cards.
    Fisher {
        symbols: usize,
        cards: usize,
    },
    BruckRyserChowla,
    ExhaustiveSearch,
    /// Its derived design is impossible.
    Contains(DesignParameters, Box<Self>),
    /// It would be the residual of an impossible design.
    ExtendsTo(DesignParameters, Box<Self>),
}

impl Existence {
    /// The verdict for scripts.
    pub fn word(&self) -> &'static str {
        match self {
            Self::Built(_) => "built",
            Self::Indivisible { .. } => "fails-divisibility",
            Self::Impossible(_) => "does-not-exist",
            _ => "not-built",
        }
    }
}

impl fmt::Display for DesignParameters {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}-{}-{}", self.rule.cards, self.cards, self.block, self.rule.shared)
    }
}

impl DesignParameters {
    /// Reads `3-10-4-1`, `3-(10,4,1)` or Steiner's `S(3,4,10)`.
    pub fn parse(text: &str) -> Option<Self> {
        let steiner = text.trim().strip_prefix(['S', 's']);
        let parts = steiner.unwrap_or(text).split(['-', '–', '(', ')', ',', ' ']);
        let numbers = parts.filter(|part| !part.is_empty()).map(|part| {
            part.bytes().all(|b| b.is_ascii_digit()).then(|| part.parse().unwrap_or(usize::MAX))
        });
        let (t, cards, block, shared) = match numbers.collect::<Option<Vec<usize>>>()?[..] {
            [t, v, k, shared] if steiner.is_none() => (t, v, k, shared),
            [t, k, v] if steiner.is_some() => (t, v, k, 1),
            _ => return None,
        };
        Some(Self { rule: Rule { cards: t, shared }, cards, block })
    }

    /// How many symbols any `cards` cards share, as a fraction. For zero cards, it is the number of
    /// symbols in the deck.
    fn fraction(self, cards: usize) -> Option<(u128, u128)> {
        let rest = self.rule.cards.checked_sub(cards)?;
        let ways = choose(self.cards.checked_sub(cards)?, rest)?;
        Some((
            ways.checked_mul(self.rule.shared as u128)?,
            choose(self.block.checked_sub(cards)?, rest)?,
        ))
    }

    /// How many symbols any `cards` cards share, if that is a whole number.
    pub fn symbols_on(self, cards: usize) -> Option<usize> {
        let (numerator, denominator) = self.fraction(cards)?;
        (numerator.checked_rem(denominator)? == 0)
            .then(|| usize::try_from(numerator / denominator).ok())?
    }

    pub fn verdict(self) -> Existence {
        let (t, v, k, shared) = (self.rule.cards, self.cards, self.block, self.rule.shared);
        if [t, v, k, shared].iter().any(|&number| number > MAX_PARAMETER) {
            return Existence::TooLarge;
        }
        if t == 0 || shared == 0 || t > k || k > v {
            return Existence::Impossible(Impossibility::Malformed);
        }
        if let Some(design) = catalogue().into_iter().find(|d| d.numbers == self.to_string()) {
            return Existence::Built(design.name);
        }
        if k == v || k == t {
            return Existence::Trivial;
        }
        for i in (0..t).rev() {
            let Some((numerator, denominator)) = self.fraction(i) else {
                return Existence::TooLarge;
            };
            if numerator % denominator != 0 {
                return Existence::Indivisible { cards: i, numerator, denominator };
            }
            if self.symbols_on(i).is_none() {
                return Existence::TooLarge;
            }
        }
        // Keeping the symbols of one card, and dropping that card, leaves the derived design, which
        // must exist too.
        for dropped in 0..t - 1 {
            let rule = Rule { cards: t - dropped, shared };
            let derived = Self { rule, cards: v - dropped, block: k - dropped };
            match derived.nonexistence_reason() {
                Some(why) if dropped == 0 => return Existence::Impossible(why),
                Some(why) => {
                    return Existence::Impossible(Impossibility::Contains(derived, why.into()));
                }
                None => {}
            }
        }
        let q = k - 1;
        let square = q.saturating_mul(q);
        let family = shared == 1 && [(2, v - q - 1), (3, v - 1)].contains(&(t, square));
        if family && prime_power(q).is_some() {
            Existence::PastMaxOrder(q)
        } else if (t, k, shared) == (3, 4, 1) && v.is_power_of_two() {
            Existence::PastMaxCube
        } else {
            Existence::Undecided
        }
    }

    /// The theorem or search that rules out a design that passes the divisibility conditions.
    fn nonexistence_reason(self) -> Option<Impossibility> {
        let (t, v, k, shared) = (self.rule.cards, self.cards, self.block, self.rule.shared);
        let symbols = self.symbols_on(0)?;
        if t == 2 && symbols < v {
            return Some(Impossibility::Fisher { symbols, cards: v });
        }
        if t == 2 && symbols == v && !bruck_ryser_chowla(v, k, shared) {
            return Some(Impossibility::BruckRyserChowla);
        }
        if t == 2 && shared <= 2 && self.symbols_on(1)? == k + shared {
            // By the theorem of Hall and Connor, it is the residual of a symmetric design.
            let whole = Self { cards: symbols + 1, block: k + shared, ..self };
            return whole
                .nonexistence_reason()
                .map(|why| Impossibility::ExtendsTo(whole, why.into()));
        }
        let searched =
            [(2, 111, 11, 1), (2, 46, 6, 1), (2, 22, 8, 4), (3, 11, 5, 2), (4, 17, 5, 1)];
        searched.contains(&(t, v, k, shared)).then_some(Impossibility::ExhaustiveSearch)
    }
}

/// Whether a design with as many symbols as cards passes the test of Bruck, Ryser and Chowla: for
/// even v, k − λ is a square; for odd v, x² = (k − λ)y² ± λz² has a solution other than zero.
fn bruck_ryser_chowla(v: usize, k: usize, shared: usize) -> bool {
    let order = k.saturating_sub(shared);
    if v.is_multiple_of(2) || order == 0 {
        return order.isqrt().pow(2) == order;
    }
    let (a, b) = (order as i64, if v % 4 == 1 { shared as i64 } else { -(shared as i64) });
    // A solution exists exactly when the Hilbert symbol (a, b) is 1 at every odd prime that divides
    // either.
    let divides = |p: &i64| a % p == 0 || b % p == 0;
    let is_prime = |&p: &i64| prime_power(p as usize).is_some_and(|(_, exponent)| exponent == 1);
    (3..=a.max(b.abs())).filter(divides).filter(is_prime).all(|p| {
        let split = |mut n: i64| {
            let mut odd_power = false;
            while n % p == 0 {
                n /= p;
                odd_power = !odd_power;
            }
            (odd_power, n)
        };
        let ((a_odd, a_unit), (b_odd, b_unit)) = (split(a), split(b));
        let factor = |wanted: bool, n: i64| if wanted { n } else { 1 };
        let unit = factor(a_odd && b_odd, -1) * factor(b_odd, a_unit) * factor(a_odd, b_unit);
        (1..p).any(|x| x * x % p == unit.rem_euclid(p))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nothing_that_is_built_is_ruled_out() {
        for numbers in
            catalogue().iter().filter_map(|design| DesignParameters::parse(&design.numbers))
        {
            assert_eq!(numbers.nonexistence_reason(), None, "{numbers}");
        }
    }

    #[test]
    fn the_orders_that_bruck_and_ryser_rule_out() {
        let out: Vec<_> =
            (2..40).filter(|q| !bruck_ryser_chowla(q * q + q + 1, q + 1, 1)).collect();
        assert_eq!(out, [6, 14, 21, 22, 30, 33, 38]);
    }
}
