//! The messages for what `design` reports as data.

use crate::design::{
    DesignError, DesignParameters, Existence, Impossibility, MAX_ORDER, MAX_PARAMETER,
};
use crate::error::{Error, Message, ProblemKind, message};

impl From<DesignError> for Error {
    fn from(error: DesignError) -> Self {
        match &error {
            DesignError::UnknownName { name, nearest } => Self::new(
                ProblemKind::UnknownName,
                message!("there is no design called `{name}`", name),
                message!("the nearest is {nearest}, and `roundel designs` lists them all", nearest),
            ),
            DesignError::UnknownNumbers { numbers }
                if let Some(numbers) = DesignParameters::parse(numbers) =>
            {
                Self::new(
                    ProblemKind::UnknownName,
                    existence_message(numbers),
                    "`roundel designs` lists those that can be made",
                )
            }
            // Users' lists go through `check`, so only a deck that Roundel built fails here.
            _ => Self::new(
                ProblemKind::Internal,
                message!("the deck is wrong: {fault}", fault = error.to_string()),
                "this is a fault in Roundel; please report it with the command that you ran",
            ),
        }
    }
}

/// Says whether a design with these parameters exists, and why.
pub fn existence_message(parameters: DesignParameters) -> Message {
    let numbers = parameters.to_string();
    let not_built = |known: Message| {
        message!("the design {numbers} is not built here: {known}", numbers, known)
    };
    match parameters.verdict() {
        Existence::Built(name) => {
            message!("the design {numbers} is built here, as {name}", numbers, name)
        }
        Existence::Indivisible { cards, numerator, denominator } => {
            let DesignParameters { rule, cards: v, block: k } = parameters;
            let (t, v, k) = (rule.cards - cards, v - cards, k - cards);
            let fraction = format!("{numerator}/{denominator}");
            let result = match cards {
                0 => message!("the deck would have {fraction} symbols", fraction),
                1 => message!("a card would have {fraction} symbols", fraction),
                _ => message!("any {cards} cards would share {fraction} symbols", cards, fraction),
            };
            message!(
                "the design {numbers} fails a divisibility condition: {divisor} does not divide \
                 {dividend}, so {result}",
                numbers,
                divisor = format!("C({k}, {t}) = {denominator}"),
                dividend = format!("{} × C({v}, {t}) = {numerator}", rule.shared),
                result
            )
        }
        Existence::Impossible(why) => {
            message!(
                "the design {numbers} is known not to exist: {why}",
                numbers,
                why = reason(why)
            )
        }
        Existence::Trivial => not_built("it exists, but only in a trivial way".into()),
        Existence::PastMaxOrder(order) => not_built(message!(
            "it exists, but its order, {order}, is past the limit of {limit}",
            order,
            limit = MAX_ORDER
        )),
        Existence::PastMaxCube => {
            not_built("it exists, but is past the limit of 128 cards for its family".into())
        }
        Existence::Undecided => not_built(
            "it passes the divisibility conditions, which does not prove that it exists".into(),
        ),
        Existence::TooLarge => message!(
            "the design {numbers} is too large to judge: the limits are {limit} for each number \
             and 2^{bits} symbols",
            numbers,
            limit = MAX_PARAMETER,
            bits = usize::BITS
        ),
    }
}

fn reason(impossibility: Impossibility) -> Message {
    match impossibility {
        Impossibility::Malformed => "a design needs 1 ≤ t ≤ k ≤ v and λ ≥ 1".into(),
        Impossibility::Fisher { symbols, cards } => message!(
            "Fisher's inequality forbids fewer symbols ({symbols}) than cards ({cards})",
            symbols,
            cards
        ),
        Impossibility::BruckRyserChowla => "the Bruck–Ryser–Chowla theorem forbids it".into(),
        Impossibility::ExhaustiveSearch => "an exhaustive search has ruled it out".into(),
        Impossibility::Contains(derived, why) => message!(
            "it would contain {derived}, and {why}",
            derived = derived.to_string(),
            why = reason(*why)
        ),
        Impossibility::ExtendsTo(whole, why) => message!(
            "it would extend to {whole}, and {why}",
            whole = whole.to_string(),
            why = reason(*why)
        ),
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
