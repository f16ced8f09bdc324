//! Finds symbols and names them: in a folder, in a list, or among those built in. Draws nothing.

mod built_in;
mod cell;
mod emoji;
mod folder;
mod header;
mod list;
mod source;
mod synonyms;
mod underline;
mod walk;

use std::path::Path;

use crate::error::{Error, Message, ProblemKind, Result, Warning, message};
use crate::input::{TextEncoding, folder_of, table};
use crate::world::World;

pub use built_in::{Theme, built_in, fill, named, theme};
pub use emoji::{Emoji, emoji_art};
pub use folder::{has_picture_extension, is_camera_raw, is_picture};
pub use header::plain_header;
pub use list::{MAX_FACES, MIN_ONE_LINE_CELLS, list};
pub use source::{Adjustments, FaceSource, SymbolSource};
pub use underline::underline_ambiguous;
pub use walk::files as files_under;

/// Every SVG and PNG that Roundel writes holds this near its start, and so is never taken for art.
pub const MADE_BY: &str = "Made with Roundel";

/// The longest word or phrase on a card.
pub const MAX_CHARACTERS: usize = 200;

/// The most symbols in a folder or a list.
const MAX_SYMBOLS: usize = 5_000;

/// The symbols of one source.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SymbolSet {
    pub symbols: Vec<SymbolSource>,
    /// What was skipped, for the summary.
    pub notes: Vec<Message>,
    pub warnings: Vec<Warning>,
}

/// The symbols of a folder or a list. `header` says whether a list has one, if the user did.
pub fn read(
    world: &dyn World,
    source: &Path,
    header: Option<bool>,
    encoding: TextEncoding,
) -> Result<SymbolSet> {
    if world.is_folder(source) {
        return folder::folder(world, source);
    }
    let beside = folder_of(source);
    if world.is_file(source) && folder::is_picture(source, &folder::first_bytes(world, source)) {
        return Err(Error::new(
            ProblemKind::Unreadable,
            message!("{source} is one picture, and a game needs many", source),
            message!("name the folder that holds them all, such as {beside}", beside),
        ));
    }
    list(world, &table::read(world, source, encoding)?, beside, header)
}

/// The values, or the first screenful of problems.
fn gather_limited<T>(results: impl IntoIterator<Item = Result<T>>) -> Result<Vec<T>> {
    let mut problems = 0;
    Error::gather(results.into_iter().take_while(|result| {
        problems += usize::from(result.is_err());
        problems <= 20
    }))
}
