//! Colours, and the options that take a colour or a keyword.

use std::fmt;
use std::str::FromStr;

use crate::art::{self, KeylineRule, WordColourRule};
use crate::error::{Error, Result, refusal};

/// A colour, parsed from a CSS name such as `gold` or from `#ffe8a0`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(pub(crate) [u8; 3]);

impl FromStr for Colour {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let name = text.to_lowercase().replace(' ', "");
        // The # of a hex code is optional, because a shell reads it as the start of a comment.
        art::colour(&name)
            .or_else(|| art::colour(&format!("#{name}")))
            .map(Self)
            .ok_or_else(|| refusal!(BadValue, "not-a-colour", text))
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&art::hex(self.0, false))
    }
}

/// A thin line around symbols, parsed from `auto`, `none` or a colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Keyline(pub(crate) KeylineRule);

impl FromStr for Keyline {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Ok(Self(match text.trim().to_lowercase().as_str() {
            "auto" => KeylineRule::WhereNeeded,
            "none" => KeylineRule::Never,
            _ => text
                .parse()
                .map(|Colour(colour)| KeylineRule::Always(colour))
                .map_err(|_| refusal!(BadValue, "not-a-keyline", text))?,
        }))
    }
}

impl fmt::Display for Keyline {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            KeylineRule::WhereNeeded => f.write_str("auto"),
            KeylineRule::Never => f.write_str("none"),
            KeylineRule::Always(colour) => Colour(colour).fmt(f),
        }
    }
}

/// The colour of words, parsed from `varied` or a colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WordColour(pub(crate) WordColourRule);

impl FromStr for WordColour {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        if text.trim().eq_ignore_ascii_case("varied") {
            return Ok(Self(WordColourRule::Varied));
        }
        text.parse()
            .map(|Colour(colour)| Self(WordColourRule::One(colour)))
            .map_err(|_| refusal!(BadValue, "not-a-word-colour", text))
    }
}

impl fmt::Display for WordColour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            WordColourRule::One(colour) => Colour(colour).fmt(f),
            WordColourRule::Varied => f.write_str("varied"),
        }
    }
}
