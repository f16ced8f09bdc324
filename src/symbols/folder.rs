//! The pictures in a folder and the folders inside it.

use std::collections::HashMap;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use unicode_normalization::UnicodeNormalization;
use walkdir::{DirEntry, WalkDir};

use super::{MADE_BY, MAX_SYMBOLS, SymbolSet};
use crate::error::{Error, Message, ProblemKind, Result, Warning, message};
use crate::names::caseless;
use crate::phrase::listed;
use crate::symbols::{FaceSource, SymbolSource};

/// Files and folders of any kind. Past this, someone has named their whole disk.
const MAX_VISITED: usize = 20_000;

/// The second line cannot be drawn. They are listed all the same, so that drawing says why.
const PICTURE_EXTENSIONS: &str = "svg svgz png apng jpg jpeg jpe jfif webp gif bmp tif tiff heic \
                                  heif avif jxl psd xcf kra eps ai wmf emf";
const SYSTEM_FILES: [&str; 6] =
    ["thumbs.db", "desktop.ini", "__macosx", "@eadir", "$recycle.bin", "roundel.toml"];

struct Found {
    path: PathBuf,
    /// From the source folder, in NFC and with `/`, so that it sorts alike on every system.
    relative: String,
}

/// Every picture under `path`, in order of its path from there.
pub fn folder(path: &Path) -> Result<SymbolSet> {
    let mut set = SymbolSet::default();
    let (mut pictures, mut sheets, mut others) = (Vec::new(), Vec::new(), Vec::new());
    for file in files(path, &mut set.warnings)? {
        let start = first_bytes(&file.path);
        if !is_picture(&file.path, &start) {
            others.push(file.relative);
        } else if start.windows(MADE_BY.len()).any(|bytes| bytes == MADE_BY.as_bytes()) {
            sheets.push(file.relative);
        } else if pictures.len() < MAX_SYMBOLS {
            pictures.push(file);
        } else {
            return Err(too_large(path, MAX_SYMBOLS, "pictures"));
        }
    }
    if pictures.is_empty() {
        return Err(no_pictures(path, &others, &sheets));
    }
    for (files, what) in [(sheets, "Roundel's own sheets"), (others, "what is not a picture")] {
        if !files.is_empty() {
            set.notes.push(message!("passed over {what}: {names}", what, names = files));
        }
    }
    for (name, file) in names(&pictures).into_iter().zip(pictures) {
        let label = Message::text(file.path.display());
        let face = FaceSource::File { path: file.path, root: path.to_owned(), label };
        set.symbols.push(SymbolSource::new(name, face));
    }
    Ok(set)
}

fn files(root: &Path, warnings: &mut Vec<Warning>) -> Result<Vec<Found>> {
    let wanted = |entry: &DirEntry| entry.depth() == 0 || !is_hidden(entry.path());
    let walk = WalkDir::new(root).follow_links(true).into_iter().filter_entry(wanted);
    let (mut found, mut broken) = (Vec::new(), Vec::new());
    for (visited, symbol) in walk.enumerate() {
        if visited > MAX_VISITED {
            return Err(too_large(root, MAX_VISITED, "files and folders"));
        }
        match symbol {
            Ok(symbol) if symbol.file_type().is_file() => {
                let inside = symbol.path().strip_prefix(root).unwrap_or(symbol.path());
                let parts: Vec<_> = inside.iter().map(|part| part.to_string_lossy()).collect();
                let relative = parts.join("/").nfc().collect();
                found.push(Found { path: symbol.into_path(), relative });
            }
            Ok(_) => {}
            Err(error) => {
                let path = error.path().unwrap_or(root);
                match error.io_error() {
                    _ if error.depth() > 0 && is_hidden(path) => {}
                    Some(_) if error.depth() > 0 && path.is_symlink() && !path.exists() => {
                        broken.push(path.display().to_string());
                    }
                    Some(cause) => return Err(Error::unreadable(path, cause)),
                    None => {
                        return Err(Error::new(
                            ProblemKind::Unreadable,
                            message!("{path} is a link back to a folder that holds it", path),
                            "remove the link, or copy the pictures into a folder of their own",
                        ));
                    }
                }
            }
        }
    }
    if !broken.is_empty() {
        broken.sort();
        let links = listed(&broken);
        warnings.push(Warning::new(message!(
            "passed over links to files that are gone: {links}",
            links
        )));
    }
    found.sort_by(|a, b| (&a.relative, &a.path).cmp(&(&b.relative, &b.path)));
    Ok(found)
}

/// Whether a system or an editor put it there, and not the user.
fn is_hidden(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    name.starts_with('.')
        || name.starts_with("~$")
        || name.ends_with(['~', '\r'])
        || SYSTEM_FILES.contains(&name.as_str())
}

/// As much as tells a file's kind. A file that cannot be read is left for drawing to explain.
pub(super) fn first_bytes(path: &Path) -> Vec<u8> {
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(1024).read_to_end(&mut bytes));
    read.map_or(Vec::new(), |_| bytes)
}

pub fn has_picture_extension(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    PICTURE_EXTENSIONS.split(' ').any(|known| extension.eq_ignore_ascii_case(known))
}

pub fn is_picture(path: &Path, start: &[u8]) -> bool {
    let extension = path.extension().unwrap_or_default();
    let is_copy = ["bak", "tmp", "part", "crdownload"].iter().any(|end| extension == *end);
    let text = String::from_utf8_lossy(start);
    let is_svg = text.trim_start_matches(['\u{FEFF}', ' ', '\r', '\n']).starts_with('<')
        && text.contains("<svg")
        && !text.to_lowercase().contains("<html");
    // Some formats' marks, such as BM, also start ordinary sentences; those hold no zero byte.
    let is_bitmap = start.contains(&0) && image::guess_format(start).is_ok();
    let is_heif = matches!(start.get(4..11), Some(b"ftyphei" | b"ftypmif" | b"ftypavi"));
    has_picture_extension(path) || (!is_copy && (is_svg || is_bitmap || is_heif))
}

/// For each picture, the shortest of its possible names that no other has.
fn names(pictures: &[Found]) -> Vec<String> {
    let choices: Vec<Vec<String>> = pictures.iter().enumerate().map(possible_names).collect();
    // A picture at the top has no folder to be told by, so it has first claim to its plain name.
    let is_nested = |picture: &Found| picture.relative.contains('/');
    let mut claims: HashMap<String, [usize; 2]> = HashMap::new();
    for (picture, choices) in pictures.iter().zip(&choices) {
        for name in choices {
            claims.entry(caseless(name)).or_default()[usize::from(is_nested(picture))] += 1;
        }
    }
    let first_free = |(picture, choices): (&Found, Vec<String>)| {
        let is_free = |name: &String| match claims.get(&caseless(name)) {
            Some([1, _]) => !is_nested(picture),
            claims => claims == Some(&[0, 1]),
        };
        choices.into_iter().find(is_free).unwrap_or_else(|| picture.relative.clone())
    };
    pictures.iter().zip(choices).map(first_free).collect()
}

/// `cat`, `pets/cat`, `cat.png`, `pets/cat.png`, and last a number, for paths that differ in case.
fn possible_names((index, picture): (usize, &Found)) -> Vec<String> {
    let whole = picture.relative.as_str();
    let stem = whole.rsplit_once('.').filter(|_| has_picture_extension(&picture.path));
    let mut names = Vec::new();
    for path in stem.map(|(stem, _)| stem).into_iter().chain([whole]) {
        let tails = path.rmatch_indices('/').map(|(at, _)| &path[at + 1..]).chain([path]);
        names.extend(tails.map(|tail| tail.trim().to_owned()));
    }
    names.push(format!("{whole} ({})", index + 1));
    names
}

fn too_large(path: &Path, most: usize, what: &str) -> Error {
    Error::new(
        ProblemKind::OverLimit,
        message!("{path} holds more than {most} {what}, the most that are read", path, most, what),
        "copy the pictures for the game into a folder of their own",
    )
}

fn no_pictures(path: &Path, others: &[String], sheets: &[String]) -> Error {
    let is_list = |name: &&String| {
        [".csv", ".tsv", ".txt", ".xlsx", ".ods"]
            .iter()
            .any(|end| name.to_lowercase().ends_with(end))
    };
    let or_list = others.iter().find(is_list);
    let or_list =
        or_list.map(|list| message!(", or name the list itself: {list}", list = path.join(list)));
    let hint = message!("put SVG, PNG or JPEG files in it, one for each symbol{or_list}", or_list);
    let but = if sheets.is_empty() { "" } else { " but sheets that Roundel wrote" };
    Error::new(ProblemKind::NotFound, message!("{path} holds no pictures{but}", path, but), hint)
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    fn folder_of(files: &[(&str, &str)]) -> tempfile::TempDir {
        let folder = tempfile::tempdir().unwrap();
        for (name, content) in files {
            let path = folder.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, content).unwrap();
        }
        folder
    }

    fn names_in(files: &[&str]) -> Vec<String> {
        let files: Vec<_> = files.iter().map(|&name| (name, "")).collect();
        folder(folder_of(&files).path()).unwrap().symbols.into_iter().map(|e| e.name).collect()
    }

    #[test]
    fn pictures_are_sorted_by_nfc_path_and_named_by_stem() {
        let files = ["e\u{301}.svg", "z.JPG", "b/ice-cube.png", "Mr. T.heic"];
        assert_eq!(names_in(&files), ["Mr. T", "ice-cube", "z", "é"]);
    }

    #[test]
    fn namesakes_are_told_apart_by_folder_then_extension() {
        let files = ["a/x/Cat.svg", "a/y/cat.svg", "dog.png", "dog.svg", "owl.svg", "z/owl.svg"];
        assert_eq!(names_in(&files), ["x/Cat", "y/cat", "dog.png", "dog.svg", "owl", "z/owl"]);
    }

    #[test]
    fn junk_and_our_own_sheets_are_passed_over() {
        let sheet = format!("<svg><!-- {MADE_BY} -->");
        let source = folder_of(&[
            ("download", "<?xml version='1.0'?><svg/>"),
            ("deck-01.svg", &sheet),
            ("notes.txt", "BMX bikes"),
            ("deck.pdf", "%PDF-"),
            ("._cat.png", ""),
            (".git/a.png", ""),
            ("__MACOSX/cat.png", ""),
            ("Thumbs.db", ""),
            ("roundel.toml", ""),
        ]);
        let set = folder(source.path()).unwrap();
        assert_eq!(set.symbols.iter().map(|e| &e.name).collect::<Vec<_>>(), ["download"]);
        let notes = [
            "passed over Roundel's own sheets: deck-01.svg",
            "passed over what is not a picture: deck.pdf and notes.txt",
        ];
        assert_eq!(Vec::from_iter(set.notes.iter().map(Message::to_string)), notes);
    }

    #[test]
    fn the_wrong_source_is_pointed_to_the_right_one() {
        let source = folder_of(&[("a/words.txt", "cat"), ("cat.png", "")]);
        let refusal = |name| super::super::read(&source.path().join(name), None).unwrap_err();
        assert!(refusal("a").problems()[0].hint.ends_with("words.txt"));
        assert!(refusal("cat.png").to_string().contains("is one picture"));
        assert!(refusal("gone").to_string().contains("does not exist"));
    }

    #[test]
    #[cfg(unix)]
    fn a_broken_link_is_a_warning_and_a_loop_is_refused() {
        let source = folder_of(&[("cat.svg", "")]);
        std::os::unix::fs::symlink("gone.svg", source.path().join("dog.svg")).unwrap();
        assert!(folder(source.path()).unwrap().warnings[0].message.ends_with("dog.svg"));
        std::os::unix::fs::symlink(".", source.path().join("again")).unwrap();
        assert!(folder(source.path()).unwrap_err().to_string().contains("is a link back"));
    }
}
