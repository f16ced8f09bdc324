//! Reads the user's own rules.

use std::path::Path;

use crate::error::{Error, ProblemKind, Result, Setting, message};
use crate::input::{has_extension, read_text};
use crate::world::World;

/// About five printed pages.
pub const MAX_CHARACTERS: usize = 20_000;

pub fn read(world: &dyn World, path: &Path) -> Result<String> {
    let option = Setting::RulesText;
    let refuse = |kind: ProblemKind, cause: &str, hint: &'static str| {
        Err(Error::new(kind, message!("{option}: {path} {cause}", option, path, cause), hint))
    };
    let not_text = || {
        let hint = "save it as plain text (.txt) in UTF-8";
        refuse(ProblemKind::BadValue, "is a formatted document", hint)
    };
    if has_extension(path, &["doc", "docx", "odt", "pages", "pdf", "rtf", "html", "htm"]) {
        return not_text();
    }
    let text = read_text(world, path).map_err(|error| error.at(&message!("{option}", option)))?;
    match text.trim() {
        "" => refuse(ProblemKind::BadValue, "is empty", "type the rules into it"),
        text if text.starts_with("{\\rtf") => not_text(),
        text if text.chars().count() > MAX_CHARACTERS => {
            refuse(ProblemKind::OverLimit, "is longer than 20,000 characters", "shorten it")
        }
        text => Ok(text.to_owned()),
    }
}
