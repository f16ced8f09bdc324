//! Names for the files of a project, which must be safe on every system.

use std::path::{Component, Path};

use unicode_normalization::UnicodeNormalization;

use crate::names::with_slashes;
use crate::settings::Settings;
use crate::symbols::{MAX_CHARACTERS, SymbolSource, has_picture_extension};

/// The folder of a project that holds its pictures.
pub const ART: &str = "art";

/// Whether `path` stays inside the folder that it starts from, on every system.
pub fn stays_inside(path: &str) -> bool {
    !path.contains(['\\', ':'])
        && Path::new(path)
            .components()
            .all(|part| matches!(part, Component::Normal(_) | Component::CurDir))
}

/// A relative path with no `..`, which every system can store and a list's cell can hold.
pub fn sanitise_path(name: &str) -> String {
    const MAX_DEPTH: usize = 3;
    const MAX_LENGTH: usize = 50;
    let is_unsafe = |c: char| {
        c.is_control()
            || ":*?\"<>|\u{AD}\u{FEFF}".contains(c)
            || matches!(c, '\u{200B}'..='\u{200F}' | '\u{2028}'..='\u{202E}')
            || matches!(c, '\u{2060}'..='\u{206F}')
    };
    let sanitise = |part: &str| {
        let chars: Vec<char> = part.nfc().map(|c| if is_unsafe(c) { '_' } else { c }).collect();
        let end: String = chars[chars.len().saturating_sub(MAX_LENGTH)..].iter().collect();
        end.trim_matches(|c: char| c == '.' || c.is_whitespace()).to_owned()
    };
    let parts: Vec<String> =
        name.split(['/', '\\']).map(sanitise).filter(|part| !part.is_empty()).collect();
    if parts.is_empty() {
        "file".into()
    } else {
        parts[parts.len().saturating_sub(MAX_DEPTH)..].join("/")
    }
}

/// Adds an extension if needed: a list detects pictures by extension, though rendering does not.
pub fn art_path(name: &str) -> String {
    let name = sanitise_path(name);
    format!("{ART}/{name}{}", if has_picture_extension(Path::new(&name)) { "" } else { ".png" })
}

/// Adds an extension if needed: a font is kept as a file only if it is named like one.
pub fn font_path(name: &str) -> String {
    let path = format!("font/{}", sanitise_path(name));
    let settings = Settings { font: Some(path.clone()), ..Settings::default() };
    if settings.font_file().is_some() { path } else { path + ".ttf" }
}

/// A file's name as a symbol's: without its folders and its ending.
pub fn stem_of(name: &str) -> String {
    let file = Path::new(name.rsplit(['/', '\\']).next().unwrap_or(name));
    let stem = file.file_stem().unwrap_or_default().to_string_lossy();
    let stem: String = stem.trim().nfc().filter(|c| !c.is_control()).take(MAX_CHARACTERS).collect();
    if stem.is_empty() { "picture".into() } else { stem }
}

/// Where a project keeps a picture from a workbook, which has no file name of its own.
pub fn embedded_path(symbol: &SymbolSource, bytes: &[u8]) -> String {
    let extension = match image::guess_format(bytes) {
        Ok(format) => format.extensions_str().first().copied().unwrap_or("png"),
        Err(_) if bytes.trim_ascii_start().starts_with(b"<") => "svg",
        Err(_) => "png",
    };
    art_path(&format!("{}.{extension}", symbol.name.replace(['/', '\\'], "-")))
}

/// The key in a project's `files` of the file that its world has at `path`.
pub fn project_path(path: &Path) -> String {
    with_slashes(path.strip_prefix(".").unwrap_or(path))
}
