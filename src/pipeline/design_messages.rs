//! The messages for what `design` reports as data.

use crate::design::{
    DesignError, DesignParameters, Existence, Impossibility, MAX_ORDER, MAX_PARAMETER,
};
use crate::error::{Error, Message, ProblemKind, message, refusal};

impl From<DesignError> for Error {
    fn from(error: DesignError) -> Self {
        match &error {
            DesignError::UnknownName { name, nearest } => {
                refusal!(UnknownName, "unknown-design", name, nearest)
            }
            DesignError::UnknownNumbers { numbers }
                if let Some(numbers) = DesignParameters::parse(numbers) =>
            {
                Self::new(
                    ProblemKind::UnknownName,
                    existence_message(numbers),
                    message!("see-the-designs"),
                )
            }
            // Users' lists go through `check`, so only a deck that Roundel built fails here.
            _ => refusal!(Internal, "design-is-wrong", fault = error.to_string()),
        }
    }
}

/// Says whether a design with these parameters exists, and why.
pub fn existence_message(parameters: DesignParameters) -> Message {
    let numbers = parameters.to_string();
    match parameters.verdict() {
        Existence::Built(name) => message!("design-built-as", numbers, name),
        Existence::Indivisible { cards, numerator, denominator } => {
            let DesignParameters { rule, cards: v, block: k } = parameters;
            let (t, v, k) = (rule.cards - cards, v - cards, k - cards);
            let fraction = format!("{numerator}/{denominator}");
            message!(
                "design-fails-divisibility",
                numbers,
                divisor = format!("C({k}, {t}) = {denominator}"),
                dividend = format!("{} × C({v}, {t}) = {numerator}", rule.shared),
                cards,
                fraction
            )
        }
        Existence::Impossible(why) => message!("design-does-not-exist", numbers, why = reason(why)),
        Existence::Trivial => message!("design-is-trivial", numbers),
        Existence::PastMaxOrder(order) => {
            message!("design-past-order-limit", numbers, order, limit = MAX_ORDER)
        }
        Existence::PastMaxCube => message!("design-past-family-limit", numbers),
        Existence::Undecided => message!("design-is-undecided", numbers),
        Existence::TooLarge => message!(
            "design-too-large-to-judge",
            numbers,
            limit = MAX_PARAMETER,
            bits = usize::BITS
        ),
    }
}

fn reason(impossibility: Impossibility) -> Message {
    match impossibility {
        Impossibility::Malformed => message!("design-is-malformed"),
        Impossibility::Fisher { symbols, cards } => {
            message!("design-breaks-fisher", symbols, cards)
        }
        Impossibility::BruckRyserChowla => message!("design-breaks-bruck-ryser-chowla"),
        Impossibility::ExhaustiveSearch => message!("design-ruled-out-by-search"),
        Impossibility::Contains(derived, why) => message!(
            "design-contains-impossible",
            derived = derived.to_string(),
            why = reason(*why)
        ),
        Impossibility::ExtendsTo(whole, why) => {
            message!("design-extends-to-impossible", whole = whole.to_string(), why = reason(*why))
        }
    }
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
            let verdict = existence_message(DesignParameters::parse(numbers).unwrap()).to_string();
            assert!(verdict.contains(expected), "{numbers} {verdict}");
        }
    }
}
