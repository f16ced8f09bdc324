//! Reads the user's own rules.

use std::path::Path;

use crate::error::{Result, Setting, refusal};
use crate::input::{has_extension, read_text};
use crate::world::World;

/// About five printed pages.
pub const MAX_CHARACTERS: usize = 20_000;

pub fn read(world: &dyn World, path: &Path) -> Result<String> {
    let not_text = || Err(refusal!(BadValue, "rules-are-formatted", path));
    if has_extension(path, &["doc", "docx", "odt", "pages", "pdf", "rtf", "html", "htm"]) {
        return not_text();
    }
    let text = read_text(world, path).map_err(|error| error.at(Setting::RulesText))?;
    match text.trim() {
        "" => Err(refusal!(BadValue, "rules-are-empty", path)),
        text if text.starts_with("{\\rtf") => not_text(),
        text if text.chars().count() > MAX_CHARACTERS => {
            Err(refusal!(OverLimit, "rules-too-long", path))
        }
        text => Ok(text.to_owned()),
    }
}
