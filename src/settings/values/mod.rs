//! The types of options' values. Each is parsed from text such as `85mm`, and serialised as text.

mod card_numbers;
mod colours;
mod lengths;

use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

pub use card_numbers::CardNumbers;
pub use colours::{Colour, Keyline, WordColour};
pub use lengths::{Dimensions, Length, Offset, Paper};

use crate::error::Error;
use crate::language::Language;

/// A value in a file: in quotes as on the command line, or a bare number.
#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a number, or text in quotes")]
enum TextOrNumber {
    Text(String),
    Number(f64),
}

fn deserialize_from_str<'de, D: Deserializer<'de>, T: FromStr<Err = Error>>(
    deserializer: D,
) -> Result<T, D::Error> {
    let parsed = match TextOrNumber::deserialize(deserializer)? {
        TextOrNumber::Text(text) => text.parse(),
        TextOrNumber::Number(number) => number.to_string().parse(),
    };
    parsed.map_err(de::Error::custom)
}

macro_rules! serde_as_text {
    ($($name:ty),*) => {$(
        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                to.collect_str(self)
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                deserialize_from_str(from)
            }
        }
    )*};
}

serde_as_text!(Length, Paper, Offset, CardNumbers, Colour, Dimensions, Keyline);
serde_as_text!(Language, WordColour);
