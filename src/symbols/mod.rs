//! Finds symbols and names them: in a folder, in a list, or among those built in. Draws nothing.

pub mod arithmetic;
pub mod articles;
mod built_in;
mod by_names;
mod cell;
mod copies;
mod drawn;
mod emoji;
mod fill;
mod folder;
mod header;
mod lexicon;
mod list;
mod outline;
mod rude;
mod source;
pub mod sums;
mod synonyms;
mod turns;
mod underline;
mod values;
mod walk;

use std::collections::HashSet;
use std::path::Path;

use unicode_normalization::UnicodeNormalization;

use crate::error::{Error, Message, Result, Warning, refusal};
use crate::input::{TextEncoding, folder_of, table};
use crate::world::World;

pub use built_in::{Theme, built_in, built_in_svg, is_emoji_name, named, theme};
pub use by_names::by_names;
pub use cell::{EMBEDDED_MARK, face_of_text, verbatim};
pub use copies::{Shot, copies};
pub use drawn::DrawnFace;
pub use emoji::{Emoji, emoji_art};
pub use fill::{FillerChoice, Fillers, fill, repeated_fillers};
pub use folder::{
    has_picture_extension, is_camera_raw, is_editors_file, is_own_sheet, is_phone_companion,
    is_picture,
};
pub use header::KnownHeadings;
#[cfg(test)]
pub use lexicon::choosable;
pub use lexicon::{
    BuiltInPicture, PictureGroup, PicturePlan, Subject, UsedSubjects, search, wants_picture,
    without_article,
};
pub use list::{
    ListChoices, ListLayout, ListOptions, ListReading, MAX_FACES, MIN_ONE_LINE_CELLS,
    RepeatedPicture, add_faces, columns_to_name, list, merge_groups, of_faces, starts_comment,
    to_cells, without_bullet,
};
pub use outline::{Outlines, PhotoOutline};
pub use rude::RudeWords;
pub use source::{Adjustments, FaceSource, PhotoEdge, SymbolSource, Treat};
pub use turns::{TurnLimits, has_a_way_up};
pub use underline::underline_ambiguous;
pub use walk::{files as files_under, is_hidden};

/// Every SVG and PNG that Roundel writes holds this near its start, and so is never taken for art.
pub const MADE_BY: &str = "Made with Roundel";

/// The longest word or phrase on a card.
pub const MAX_CHARACTERS: usize = 200;

/// The most symbols in a folder or a list.
pub const MAX_SYMBOLS: usize = 5_000;

/// The symbols of one source.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SymbolSet {
    pub symbols: Vec<SymbolSource>,
    /// What was skipped, for the summary.
    pub notes: Vec<Message>,
    pub warnings: Vec<Warning>,
    /// How many more symbols the source had, before those that repeat another were merged.
    pub merged: usize,
    /// For [`Self::check_repeated_pictures`], once the symbols have their crops.
    pub repeated_pictures: Vec<RepeatedPicture>,
    pub filler_choice: FillerChoice,
}

impl SymbolSet {
    /// A picture may be on several symbols, as long as each shows another part of it.
    pub fn check_repeated_pictures(&self) -> Result<()> {
        let part = |symbol: usize| {
            let Adjustments { crop, quarter_turns, outlines, .. } = &self.symbols[symbol].adjust;
            let outlines = outlines.cuts().then(|| String::from(outlines.clone()));
            (crop.map(|sides| sides.map(f64::to_bits)), quarter_turns, outlines)
        };
        let firsts = self.repeated_pictures.iter().map(|repeat| (repeat.first, part(repeat.first)));
        let mut shown: HashSet<_> = firsts.collect();
        let check =
            |repeat: &RepeatedPicture| match shown.insert((repeat.first, part(repeat.again))) {
                true => Ok(()),
                false => Err(repeat.error.clone()),
            };
        gather_limited(self.repeated_pictures.iter().map(check)).map(drop)
    }
}

/// The symbols of a folder, a ZIP or a list.
pub fn read(
    world: &dyn World,
    source: &Path,
    options: &ListOptions,
    encoding: TextEncoding,
) -> Result<SymbolSet> {
    if world.holds_files(source) {
        return folder::folder(world, source);
    }
    let beside = folder_of(source);
    if lone_picture(world, source).is_some() {
        return Err(refusal!(Unreadable, "source-is-one-picture", source, beside));
    }
    list(world, &table::read(world, source, &options.for_table(encoding))?, beside, options)
}

/// The symbol of `path`, if that is a picture's file.
pub fn lone_picture(world: &dyn World, path: &Path) -> Option<SymbolSource> {
    if !(world.is_file(path) && is_picture(path, &folder::first_bytes(world, path))) {
        return None;
    }
    let root = folder_of(path).to_owned();
    let label = Message::name(path);
    let face = FaceSource::File { path: root.join(path.file_name()?), root, label };
    Some(SymbolSource::new(path.file_stem()?.to_string_lossy().nfc().collect::<String>(), face))
}

/// The values, or the first screenful of problems.
fn gather_limited<T>(results: impl IntoIterator<Item = Result<T>>) -> Result<Vec<T>> {
    let mut problems = 0;
    Error::gather(results.into_iter().take_while(|result| {
        problems += usize::from(result.is_err());
        problems <= 20
    }))
}
