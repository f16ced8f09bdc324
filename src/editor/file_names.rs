//! Names for the files of a project, which must be safe on every system.

use std::path::{Component, Path};

use unicode_normalization::UnicodeNormalization;

use crate::symbols::has_picture_extension;

/// The folder of a project that holds its pictures.
pub const ART: &str = "art";

/// Whether `path` stays inside the folder that it starts from, on every system.
pub fn stays_inside(path: &str) -> bool {
    !path.contains(['\\', ':'])
        && Path::new(path)
            .components()
            .all(|part| matches!(part, Component::Normal(_) | Component::CurDir))
}

/// A relative path with no `..`, that every system can store, and that a list reads back.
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
