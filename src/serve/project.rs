//! The work in hand: settings, symbols and their files. A copy is cheap, which is all that undo takes.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::path::{Component, Path};
use std::sync::Arc;

use unicode_normalization::UnicodeNormalization;

use super::store::Stored;
use crate::error::{Error, ProblemKind, Result, message};
use crate::names::name_key;
use crate::settings::{Settings, SymbolSettings};

/// Nearly twice what the largest deck takes.
pub const MAX_SYMBOLS: usize = 2000;
pub const MAX_BYTES: u64 = 1_000_000_000;
/// The folder of a project that holds its pictures.
pub const ART: &str = "art";

#[derive(Clone, Default)]
pub struct Project {
    /// It has no `source`, and its other paths are names among `files`.
    pub settings: Settings,
    /// With none, the deck is made of the theme or the built-in symbols.
    pub rows: Vec<Row>,
    /// By their paths within the project, with `/`.
    pub files: BTreeMap<String, Arc<Stored>>,
    pub source: Option<Source>,
}

/// One of the user's symbols, which is a row of the project's list.
#[derive(Clone)]
pub struct Row {
    pub name: String,
    /// Each is a word, an emoji, or a name among the project's `files`.
    pub cells: Vec<String>,
    pub adjust: SymbolSettings,
    /// What the source on disk calls it, if it came from there.
    pub in_source: Option<String>,
}

/// The source on disk that a project follows.
#[derive(Clone, Default)]
pub struct Source {
    pub name: String,
    /// The symbols of it that were removed on the page.
    pub removed: BTreeSet<String>,
}

impl Row {
    pub fn new(name: &str, cells: Vec<String>) -> Self {
        Self { name: name.to_owned(), cells, adjust: SymbolSettings::default(), in_source: None }
    }
}

impl Project {
    /// Adds symbols at the end, numbering any whose name is taken.
    pub fn add(&mut self, rows: impl IntoIterator<Item = Row>) {
        let mut taken: HashSet<String> = self.rows.iter().map(|row| name_key(&row.name)).collect();
        for mut row in rows {
            let (name, mut number) = (row.name.clone(), 1);
            while !taken.insert(name_key(&row.name)) {
                number += 1;
                row.name = format!("{name} ({number})");
            }
            self.rows.push(row);
            // What a theme's symbols were told does not hold for the user's own.
            (self.settings.theme, self.settings.symbol) = (None, None);
        }
    }

    /// Keeps a file under `name`, or under a numbered name if a file or a folder has that one.
    pub fn file(&mut self, name: &str, file: Arc<Stored>) -> String {
        let inside =
            |outer: &str, inner: &str| format!("{inner}/").starts_with(&format!("{outer}/"));
        // Some systems tell no difference between capitals and small letters.
        let taken: Vec<String> =
            self.files.keys().map(|name| crate::names::caseless(name)).collect();
        let is_free = |name: &String| {
            let name = crate::names::caseless(name);
            !taken.iter().any(|other| {
                other.starts_with(&name) && inside(&name, other)
                    || name.starts_with(other) && inside(other, &name)
            })
        };
        let (stem, ending) = name.rsplit_once('.').unwrap_or((name, ""));
        let flat = stem.rsplit('/').next().unwrap_or(stem);
        let numbered = (2..).map(|number| format!("{ART}/{flat} {number}.{ending}"));
        let name =
            std::iter::once(name.to_owned()).chain(numbered).find(is_free).unwrap_or_default();
        self.files.insert(name.clone(), file);
        name
    }

    /// Lets go of the files that nothing uses, and refuses a project past its limits.
    pub fn tidy(&mut self) -> Result<()> {
        let named = paths(&self.settings);
        let used: HashSet<&String> =
            self.rows.iter().flat_map(|row| &row.cells).chain(&named).collect();
        self.files.retain(|name, _| used.contains(name));
        if self.rows.len() > MAX_SYMBOLS {
            return Err(too_many());
        }
        if self.files.values().map(|file| file.bytes).sum::<u64>() > MAX_BYTES {
            return Err(too_large());
        }
        Ok(())
    }
}

pub fn too_many() -> Error {
    Error::new(
        ProblemKind::OverLimit,
        message!(
            "that makes more than {limit} symbols, the most that the page holds",
            limit = MAX_SYMBOLS
        ),
        "keep just the ones for this game",
    )
}

pub fn too_large() -> Error {
    Error::new(
        ProblemKind::OverLimit,
        message!(
            "that makes more than {limit} MB of files, the most that the page holds",
            limit = MAX_BYTES / 1_000_000
        ),
        "use smaller copies of the pictures, or `roundel make` on their folder",
    )
}

/// Every path in `settings`.
pub fn paths(settings: &Settings) -> Vec<String> {
    let found = std::cell::RefCell::new(Vec::new());
    settings.clone().with_paths(|path| {
        found.borrow_mut().push(path.to_string_lossy().into_owned());
        path
    });
    // A font's family is tried as a file first, whatever its name ends in.
    let could_be_file =
        |font: &String| font.contains(['/', '\\', '.', ':']) || Path::new(font).exists();
    let font =
        settings.font.clone().filter(|font| settings.font_file().is_none() && could_be_file(font));
    found.into_inner().into_iter().chain(font).collect()
}

/// Whether `path` stays inside the folder that it starts from, on every system.
pub fn stays_inside(path: &str) -> bool {
    !path.contains(['\\', ':'])
        && Path::new(path)
            .components()
            .all(|part| matches!(part, Component::Normal(_) | Component::CurDir))
}

/// A path that leads nowhere but down, that every system can store, and that a list reads back.
pub fn plain_name(name: &str) -> String {
    const DEEPEST: usize = 3;
    const LONGEST: usize = 50;
    let is_odd = |sign: char| {
        sign.is_control()
            || ":*?\"<>|\u{AD}\u{FEFF}".contains(sign)
            || matches!(sign, '\u{200B}'..='\u{200F}' | '\u{2028}'..='\u{202E}' | '\u{2060}'..='\u{206F}')
    };
    let plain = |part: &str| {
        let signs: Vec<char> =
            part.nfc().map(|sign| if is_odd(sign) { '_' } else { sign }).collect();
        let end: String = signs[signs.len().saturating_sub(LONGEST)..].iter().collect();
        end.trim_matches(|sign: char| sign == '.' || sign.is_whitespace()).to_owned()
    };
    let parts: Vec<String> =
        name.split(['/', '\\']).map(plain).filter(|part| !part.is_empty()).collect();
    if parts.is_empty() {
        "file".into()
    } else {
        parts[parts.len().saturating_sub(DEEPEST)..].join("/")
    }
}
