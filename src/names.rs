//! When two names are the same.
//!
//! [`name_key`] is the rule wherever a name that was typed is looked up: in a list of cards, a
//! project, a reprint, an option or the page. The other two keys answer other questions, and each
//! says why it cannot be that rule. So does `symbols::synonyms`.

use std::collections::HashSet;
use std::path::Path;

use unicode_normalization::UnicodeNormalization;

/// The form in which names are compared: `T-rex` is `t rex`, but `-1` is not `1`.
pub fn name_key(name: &str) -> String {
    let to_halfwidth = |c: char| {
        if ('！'..='～').contains(&c) { char::from((c as u32 - 0xFEE0) as u8) } else { c }
    };
    let mut chars: Vec<char> =
        caseless(name).chars().filter(|&c| c != '\u{FE0F}').map(to_halfwidth).collect();
    if matches!(chars[..], [.., letter, '.'] if letter.is_alphabetic()) {
        chars.pop();
    }
    let joins_words = |at: usize| match (chars[..at].last(), chars.get(at + 1)) {
        (Some(a), Some(b)) => {
            a.is_alphanumeric() && b.is_alphanumeric() && !(a.is_numeric() && b.is_numeric())
        }
        _ => false,
    };
    let spaced = chars.iter().enumerate().map(|(at, &letter)| match letter {
        '-' | '_' | '‐' | '‑' | '–' if joins_words(at) => ' ',
        '’' => '\'',
        'ς' => 'σ',
        _ => letter,
    });
    spaced.collect::<String>().split_whitespace().collect::<Vec<_>>().join(" ").replace('ß', "ss")
}

/// A name without its letter case, as Windows and macOS compare the names of files.
///
/// It also decides when a folder or a list gives a symbol a longer name, such as `a (2)`.
/// [`name_key`] would rename more of them, and stored projects and PDFs know symbols by these
/// names.
pub fn caseless(name: &str) -> String {
    name.nfc().collect::<String>().to_lowercase()
}

/// The form in which two printed words are one symbol to a player. Unlike a name, a single letter
/// keeps its case, since a deck may teach it, and the spaces in a sum do not count.
pub fn word_key(text: &str) -> String {
    let text: String = text.split_whitespace().collect::<Vec<_>>().join(" ").replace('’', "'");
    let has_digit = text.contains(|c: char| c.is_ascii_digit());
    let text = if has_digit && text.contains(['+', '-', '−', '×', '÷', '=']) {
        text.replace(' ', "").replace('−', "-")
    } else {
        text
    };
    if text.chars().count() > 1 { text.to_lowercase() } else { text }
}

/// `name`, with a number if its [`name_key`] is among the `taken`, which it then joins.
pub fn free_name(name: &str, taken: &mut HashSet<String>) -> String {
    let numbered = (2..).map(|number| format!("{name} ({number})"));
    let mut names = std::iter::once(name.to_owned()).chain(numbered);
    names.find(|name| taken.insert(name_key(name))).unwrap_or_default()
}

/// `cat` for `cat (2)`, which is how a name that is taken is numbered.
pub fn without_number(name: &str) -> &str {
    let parts = name.strip_suffix(')').and_then(|rest| rest.rsplit_once(" ("));
    parts.filter(|(_, number)| number.parse::<u32>().is_ok()).map_or(name, |(plain, _)| plain)
}

/// What browsers call a saved picture that had no name.
const DOWNLOAD_NAMES: [&str; 7] =
    ["download", "téléchargement", "descarga", "transferir", "images", "unnamed", "untitled"];

/// Whether a camera, a phone or a download gave a file this name, as with `IMG_0412`.
pub fn is_camera_name(name: &str) -> bool {
    let (letters, rest) = name.split_at(name.find(|c: char| !c.is_alphabetic()).unwrap_or(0));
    let digits = rest.chars().filter(char::is_ascii_digit).count();
    let is_default = DOWNLOAD_NAMES.contains(&caseless(without_number(name)).as_str());
    // Eight digits are a date, as in the name of a screenshot.
    is_default
        || digits >= 8
        || digits >= 4 && ["IMG", "DSC", "DSCN", "DSCF", "PXL", "P"].contains(&letters)
}

/// Whether `name` is that of a picture and a number, as that of each person in a group is at first.
pub fn is_numbered_part(name: &str, picture: &str) -> bool {
    name.rsplit_once(' ').is_some_and(|(it, number)| it == picture && number.parse::<u32>().is_ok())
}

/// A relative path as lists, projects and PDFs write it: the same on every system.
pub fn with_slashes(path: &Path) -> String {
    path.iter().map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_key_joins_only_what_it_should() {
        let joined = |a, b| [name_key, caseless, word_key].map(|key| key(a) == key(b));
        assert_eq!(joined("Cat", "cat"), [true, true, true]);
        assert_eq!(joined("T-rex", "t rex"), [true, false, false]);
        assert_eq!(joined("A", "a"), [true, true, false]);
        assert_eq!(joined("3 + 4", "3+4"), [false, false, true]);
        assert_eq!(joined("-1", "1"), [false, false, false]);
        assert_eq!(caseless("E\u{301}"), "é");
        // macOS completes a file's name with its accents as letters of their own.
        assert_eq!(joined("E\u{301}te\u{301}", "été")[..2], [true, true]);
    }
}
