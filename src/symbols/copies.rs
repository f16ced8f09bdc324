//! Finds a picture that is among the symbols twice: as a copy, or beside a phone's edit of it.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::{FaceSource, SymbolSource};
use crate::error::{Message, message};
use crate::input::has_extension;
use crate::names::caseless;
use crate::world::{Digest, World};

/// What an export from Google Photos adds to the name of an edit, in Roundel's languages.
const EDIT_SUFFIXES: [&str; 7] =
    ["-edited", "-modifié", "-bearbeitet", "-ha editado", "-editado", "-modificato", "-bewerkt"];
/// A name with so many digits is a camera's, and two files with it are one shot.
const MIN_CAMERA_DIGITS: usize = 4;

/// Two symbols that are one picture, by their indices.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PictureCopy {
    pub skipped: usize,
    pub kept: usize,
    /// Whether the skipped one is the original of an edit, and not a copy.
    pub is_original: bool,
}

impl PictureCopy {
    pub fn note(&self, symbols: &[SymbolSource]) -> Message {
        let [skipped, kept] = [self.skipped, self.kept].map(|index| {
            let name = lone_file(&symbols[index]).and_then(Path::file_name);
            name.unwrap_or_default().to_string_lossy()
        });
        match self.is_original {
            true => message!("skipped-original-for-edit", skipped, kept),
            false => message!("skipped-copy", skipped, kept),
        }
    }
}

/// The symbols to skip. Only one that is a picture alone can be, and not if it is cropped or
/// turned in another way than its twin.
pub fn copies(world: &dyn World, symbols: &[SymbolSource]) -> Vec<PictureCopy> {
    let files = symbols.iter().enumerate().filter_map(|(at, it)| Some((at, lone_file(it)?)));
    let mut files: Vec<(usize, &Path)> = files.collect();
    // A copy's name is the longer: `cat (1)`, `Copy of cat`.
    files.sort_by_key(|(_, path)| path.as_os_str().len());
    let length = |path: &Path| world.stat(path).map_or(0, |found| found.len);
    let mut lengths: HashMap<u64, usize> = HashMap::new();
    files.iter().for_each(|(_, path)| *lengths.entry(length(path)).or_default() += 1);

    let mut found = Vec::new();
    let mut by_content: HashMap<Digest, Vec<usize>> = HashMap::new();
    let mut digests: HashMap<&Path, Option<Digest>> = HashMap::new();
    files.retain(|&(index, path)| {
        // Only files of one length are read.
        let may_repeat = length(path) > 0 && lengths.get(&length(path)) > Some(&1);
        let read = || may_repeat.then(|| Digest::of_file(world, path)).flatten();
        let Some(digest) = digests.entry(path).or_insert_with(read).clone() else { return true };
        let earlier = by_content.entry(digest).or_default();
        let same = earlier.iter().copied().find(|&it| symbols[it].adjust == symbols[index].adjust);
        match same {
            Some(kept) => found.push(PictureCopy { skipped: index, kept, is_original: false }),
            None => earlier.push(index),
        }
        same.is_none()
    });

    let mut shots: HashMap<Shot, Vec<(Version, usize)>> = HashMap::new();
    for &(index, path) in &files {
        shots.entry(Shot::of(path)).or_default().push((original(path).1, index));
    }
    for versions in shots.values() {
        let Some(&(best, kept)) = versions.iter().max() else { continue };
        for &(version, skipped) in versions {
            let is_original = best == Version::Edit;
            let is_same_shot = is_original || version == Version::CameraHeic;
            if version < best && is_same_shot && symbols[skipped].adjust == symbols[kept].adjust {
                found.push(PictureCopy { skipped, kept, is_original });
            }
        }
    }
    found.sort_by_key(|copy| copy.skipped);
    found
}

fn lone_file(symbol: &SymbolSource) -> Option<&Path> {
    if let [FaceSource::File { path, .. }] = &symbol.faces[..] { Some(path) } else { None }
}

/// What the versions of one photo have in common: their folder, and their original's name.
#[derive(PartialEq, Eq, Hash)]
pub struct Shot(Option<PathBuf>, String);

impl Shot {
    pub fn of(path: &Path) -> Self {
        Self(path.parent().map(Path::to_owned), original(path).0)
    }
}

/// The files that a phone keeps of one shot, from the least wanted.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Version {
    CameraHeic,
    Plain,
    Edit,
}

/// The name of a file's original. An iPhone calls its edit of `IMG_0412` `IMG_E0412`.
fn original(path: &Path) -> (String, Version) {
    let stem = caseless(&path.file_stem().unwrap_or_default().to_string_lossy());
    let is_a_cameras = stem.chars().filter(char::is_ascii_digit).count() >= MIN_CAMERA_DIGITS;
    if let Some(number) = stem.strip_prefix("img_e").filter(|_| is_a_cameras) {
        (format!("img_{number}"), Version::Edit)
    } else if let Some(name) = EDIT_SUFFIXES.iter().find_map(|end| stem.strip_suffix(end)) {
        (name.to_owned(), Version::Edit)
    } else if is_a_cameras && has_extension(path, &["heic", "heif"]) {
        (stem, Version::CameraHeic)
    } else {
        (stem, Version::Plain)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::symbols::read;
    use crate::world::MemoryWorld;

    #[test]
    fn copies_and_the_originals_of_edits_are_found_and_nothing_else() {
        let world = MemoryWorld::of(&[
            ("Copy of cat.png", "cat"),
            ("cat.png", "cat"),
            ("dog.png", "dog"),
            ("dog.svg", "hound"),
            ("IMG_1234.HEIC", "1"),
            ("IMG_E1234.jpg", "2"),
            ("other/IMG_1234.jpg", "3"),
            ("IMG_2000.heic", "4"),
            ("IMG_2000.jpg", "5"),
            ("Mamie-modifié.jpg", "6"),
            ("Mamie.jpg", "7"),
            ("IMG_E3000.jpg", "8"),
        ]);
        let mut symbols =
            read(&world, ".".as_ref(), &Default::default(), Default::default()).unwrap().symbols;
        let notes = |symbols: &[SymbolSource]| -> Vec<String> {
            copies(&world, symbols).iter().map(|it| it.note(symbols).to_string()).collect()
        };
        assert_eq!(
            notes(&symbols),
            [
                "skipped Copy of cat.png, which is a copy of cat.png",
                "skipped IMG_1234.HEIC, and used its edit, IMG_E1234.jpg",
                "skipped IMG_2000.heic, which is a copy of IMG_2000.jpg",
                "skipped Mamie.jpg, and used its edit, Mamie-modifié.jpg",
            ]
        );
        symbols[0].adjust.crop = Some([0.5, 0.0, 0.0, 0.0]);
        assert_eq!(notes(&symbols).len(), 3, "another part of a picture is another symbol");
    }
}
