//! Turns what earlier releases stored into today's formats. No other module knows the old ones.

use super::{Settings, on};
use crate::design::Faces;

/// The settings of a project of format 1, with the defaults of its day written in, so that it
/// gives the deck that it always gave.
pub fn settings_of_format_1(settings: Settings, has_own_symbols: bool) -> Settings {
    let Settings { theme, deck, template, fill, faces, .. } = &settings;
    // The built-in drawings alone were dealt as they are today, and make no wrong deck.
    let is_affected = has_own_symbols || theme.is_some() || deck.is_some() || template.is_some();
    let old_defaults = Settings {
        fill: has_own_symbols.then_some(false),
        anyway: is_affected.then_some(true),
        deal_version: (on(*fill) || *faces == Some(Faces::Split)).then_some(1),
        ..Settings::default()
    };
    settings.over(old_defaults)
}
