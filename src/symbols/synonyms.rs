//! When two names mean the same thing, such as `ladybug` and `Ladybirds`.

use std::collections::HashMap;
use std::sync::LazyLock;

use unicode_normalization::UnicodeNormalization;

/// A subject a line: the name that Roundel gives it, then other names. `fill` depends on these, so
/// changing them changes decks.
const SYNONYMS: &str = include_str!("synonyms.txt");

/// A name without its case, spaces, hyphens and underscores. It is looser than `name_key`, and
/// stays apart from it because it picks the symbols that `fill` adds, which are part of a deal.
pub fn subject_key(name: &str) -> String {
    let is_separator = |c: char| c.is_whitespace() || matches!(c, '-' | '_' | '\'' | '’');
    name.nfkc().flat_map(char::to_lowercase).filter(|&c| !is_separator(c)).collect()
}

/// The keys of what `name` may mean, nearest first: itself, its singular, and their usual names.
pub fn meanings(name: &str) -> Vec<String> {
    static CANONICAL: LazyLock<HashMap<String, String>> = LazyLock::new(|| {
        let subjects = SYNONYMS.lines().filter_map(|line| line.split_once(", "));
        subjects
            .flat_map(|(canonical, others)| {
                others.split(", ").map(|other| (subject_key(other), subject_key(canonical)))
            })
            .collect()
    });
    let name = subject_key(name);
    let mut forms = vec![name.clone()];
    for (plural, singular) in [("s", ""), ("es", ""), ("ies", "y")] {
        let stem = name.strip_suffix(plural).filter(|stem| stem.len() > 2);
        forms.extend(stem.map(|stem| format!("{stem}{singular}")));
    }
    let canonical: Vec<String> =
        forms.iter().filter_map(|form| CANONICAL.get(form).cloned()).collect();
    forms.extend(canonical);
    forms
}
