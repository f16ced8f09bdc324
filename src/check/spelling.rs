//! Whether a name could be a slip in typing another.

use crate::names::name_key;

/// Whether one name could be a typo for the other.
pub fn alike(a: &str, b: &str) -> bool {
    let [a, b] = [a, b].map(|name| name_key(name).chars().take(60).collect::<String>());
    let shorter = a.chars().count().min(b.chars().count());
    let wordy = [&a, &b].iter().all(|name| name.chars().any(char::is_alphabetic));
    let same_digits =
        a.chars().filter(char::is_ascii_digit).eq(b.chars().filter(char::is_ascii_digit));
    wordy && same_digits && strsim::osa_distance(&a, &b) <= (shorter + 1) / 3
}

/// A name without its case, spaces and punctuation.
pub fn letters(name: &str) -> String {
    name_key(name).replace(|c: char| c.is_whitespace() || c.is_ascii_punctuation(), "")
}

/// Whether a name could be another one run together with more.
pub fn is_part_of(part: &str, whole: &str) -> bool {
    let (part, whole) = (letters(part), letters(whole));
    (1..whole.len()).contains(&part.len()) && whole.contains(&part)
}
