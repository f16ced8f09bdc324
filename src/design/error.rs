//! Why a design was not found, or a deck was refused.

use std::fmt;

use super::lists::MAX_MATCHED;

/// Why a design was not found, or a deck was refused. Cards are given by their index, from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DesignError {
    /// No design has this name.
    #[non_exhaustive]
    UnknownName {
        /// The name that was asked for.
        name: String,
        /// The most similar name in the catalogue.
        nearest: String,
    },
    /// The catalogue has no design with these numbers.
    #[non_exhaustive]
    UnknownNumbers {
        /// The numbers, as `t-v-k-λ`.
        numbers: String,
    },
    /// A rule must compare 2 to 8 cards, which share at least one symbol.
    #[non_exhaustive]
    BadRule {
        /// The cards that were to be compared.
        cards: usize,
        /// The symbols that they were to share.
        shared: usize,
    },
    /// There are fewer cards than the rule compares.
    #[non_exhaustive]
    TooFewCards {
        /// The cards given, or asked for.
        count: usize,
        /// The fewest that would do.
        min: usize,
    },
    /// More cards were asked for than the design has.
    #[non_exhaustive]
    TooManyCards {
        /// The cards asked for.
        count: usize,
        /// The cards of the design.
        max: usize,
    },
    /// A card has over 3,000 symbols, or testing the rule would take over 400 million comparisons.
    /// Every design of the catalogue is within both limits.
    TooLarge,
    /// A card shows a symbol twice.
    #[non_exhaustive]
    RepeatedSymbol {
        /// The card.
        card: usize,
    },
    /// Some cards share more or fewer symbols than the rule says.
    #[non_exhaustive]
    BrokenRule {
        /// The first such cards, in ascending order.
        cards: Vec<usize>,
        /// How many symbols they share.
        shared: usize,
    },
    /// A deck's count of symbols disagrees with its cards. No public function takes such a count.
    #[doc(hidden)]
    SymbolCount,
}

impl fmt::Display for DesignError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::UnknownName { name, nearest } => {
                write!(f, "there is no design called `{name}`; the nearest is {nearest}")
            }
            Self::UnknownNumbers { numbers } => write!(f, "the catalogue has no design {numbers}"),
            Self::BadRule { cards, shared } => write!(
                f,
                "a rule needs 2 to {MAX_MATCHED} cards and at least 1 shared symbol, but this has \
                 {cards} and {shared}"
            ),
            Self::TooFewCards { count, min } => {
                write!(f, "the rule needs at least {min} cards, and not {count}")
            }
            Self::TooManyCards { count, max } => {
                write!(f, "the design has {max} cards, and not {count}")
            }
            Self::TooLarge => f.write_str("the deck is too large to test"),
            Self::RepeatedSymbol { card } => {
                write!(f, "the card at index {card} shows a symbol twice")
            }
            Self::BrokenRule { cards, shared } => {
                write!(f, "the cards at indices {cards:?} break the rule; shared symbols: {shared}")
            }
            Self::SymbolCount => f.write_str("the cards do not show the deck's number of symbols"),
        }
    }
}

impl std::error::Error for DesignError {}
