//! The parameters of a t-(v, k, λ) design, and what they say about its existence.

use std::fmt;

use super::catalogue::{MAX_ORDER, catalogue};
use super::combinations::choose;
use super::deck::Rule;
use super::field::prime_power;

/// Parameters above this get no verdict.
const MAX_PARAMETER: usize = 1_000_000;

/// A design of `cards` cards that obey `rule`, with each symbol on `block` of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DesignParameters {
    pub rule: Rule,
    pub cards: usize,
    pub block: usize,
}

/// Whether a design exists and is built here. Its text continues a sentence that starts with the
/// design's name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Existence {
    /// Under this name.
    Built(String),
    /// With the condition that fails.
    Indivisible(String),
    /// With the reason.
    Impossible(String),
    /// With what else is known.
    NotBuilt(String),
    TooLarge,
}

impl Existence {
    /// The verdict for scripts.
    pub fn word(&self) -> &'static str {
        match self {
            Self::Built(_) => "built",
            Self::Indivisible(_) => "fails-divisibility",
            Self::Impossible(_) => "does-not-exist",
            Self::NotBuilt(_) | Self::TooLarge => "not-built",
        }
    }
}

impl fmt::Display for Existence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Built(name) => write!(f, "is built here, as {name}"),
            Self::Indivisible(why) => write!(f, "fails a divisibility condition: {why}"),
            Self::Impossible(why) => write!(f, "is known not to exist: {why}"),
            Self::NotBuilt(known) => write!(f, "is not built here: {known}"),
            Self::TooLarge => write!(
                f,
                "is too large to judge: the limits are {MAX_PARAMETER} for each number and 2^{} \
                 symbols",
                usize::BITS
            ),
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
            return Existence::Impossible("a design needs 1 ≤ t ≤ k ≤ v and λ ≥ 1".into());
        }
        if let Some(design) = catalogue().into_iter().find(|d| d.numbers == self.to_string()) {
            return Existence::Built(design.name);
        }
        if k == v || k == t {
            return Existence::NotBuilt("it exists, but only in a trivial way".into());
        }
        for i in (0..t).rev() {
            let Some((numerator, denominator)) = self.fraction(i) else {
                return Existence::TooLarge;
            };
            if numerator % denominator != 0 {
                let meaning = match i {
                    0 => "the deck would have".to_owned(),
                    1 => "a card would have".to_owned(),
                    _ => format!("any {i} cards would share"),
                };
                let (v, k, t) = (v - i, k - i, t - i);
                return Existence::Indivisible(format!(
                    "C({k}, {t}) = {denominator} does not divide {shared} × C({v}, {t}) = \
                     {numerator}, so {meaning} {numerator}/{denominator} symbols"
                ));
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
                    return Existence::Impossible(format!("it would contain {derived}, and {why}"));
                }
                None => {}
            }
        }
        let q = k - 1;
        let square = q.saturating_mul(q);
        let family = shared == 1 && [(2, v - q - 1), (3, v - 1)].contains(&(t, square));
        Existence::NotBuilt(if family && prime_power(q).is_some() {
            format!("it exists, but its order, {q}, is past the limit of {MAX_ORDER}")
        } else if (t, k, shared) == (3, 4, 1) && v.is_power_of_two() {
            "it exists, but is past the limit of 128 cards for its family".into()
        } else {
            "it passes the divisibility conditions, which does not prove that it exists".into()
        })
    }

    /// The theorem or search that rules out a design that passes the divisibility conditions.
    fn nonexistence_reason(self) -> Option<String> {
        let (t, v, k, shared) = (self.rule.cards, self.cards, self.block, self.rule.shared);
        let symbols = self.symbols_on(0)?;
        if t == 2 && symbols < v {
            return Some(format!(
                "Fisher's inequality forbids fewer symbols ({symbols}) than cards ({v})"
            ));
        }
        if t == 2 && symbols == v && !bruck_ryser_chowla(v, k, shared) {
            return Some("the Bruck–Ryser–Chowla theorem forbids it".into());
        }
        if t == 2 && shared <= 2 && self.symbols_on(1)? == k + shared {
            // By the theorem of Hall and Connor, it is the residual of a symmetric design.
            let whole = Self { cards: symbols + 1, block: k + shared, ..self };
            return whole
                .nonexistence_reason()
                .map(|why| format!("it would extend to {whole}, and {why}"));
        }
        let searched =
            [(2, 111, 11, 1), (2, 46, 6, 1), (2, 22, 8, 4), (3, 11, 5, 2), (4, 17, 5, 1)];
        searched
            .contains(&(t, v, k, shared))
            .then(|| "an exhaustive search has ruled it out".into())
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
    fn parameters_get_the_expected_verdicts() {
        for (numbers, expected) in [
            ("3-10-4-1", "built here, as triple-10"),
            ("3-9-4-1", "C(2, 1) = 2 does not divide 1 × C(7, 1) = 7"),
            ("2-11-3-1", "the deck would have 55/3 symbols"),
            ("2-43-7-1", "not to exist: the Bruck"),
            ("2-22-7-2", "not to exist: the Bruck"),
            ("2-29-8-2", "not to exist: the Bruck"),
            ("2-111-11-1", "not to exist: an exhaustive search"),
            ("2-36-6-1", "not to exist: it would extend to 2-43-7-1"),
            ("2-15-5-2", "not to exist: it would extend to 2-22-7-2"),
            ("3-22-7-1", "not to exist: it would contain 2-21-6-1"),
            ("3-56-11-1", "not to exist: it would contain 2-55-10-1"),
            ("3-37-7-1", "not to exist"),
            ("3-11-5-2", "not to exist"),
            ("2-3-5-1", "t ≤ k ≤ v"),
            ("0-0-0-0", "t ≤ k ≤ v"),
            ("2-157-13-1", "not built here: it passes"),
            ("2-13-3-1", "not built here: it passes"),
            ("2-79-13-2", "not built here: it passes"),
            ("2-15-7-3", "not built here: it passes"),
            ("2-1407-38-1", "past the limit of 32"),
            ("2-99999999999999999999999-3-1", "too large"),
            ("500000-1000000-999999-1000000", "too large"),
        ] {
            let verdict = DesignParameters::parse(numbers).unwrap().verdict().to_string();
            assert!(verdict.contains(expected), "{numbers} {verdict}");
        }
    }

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
