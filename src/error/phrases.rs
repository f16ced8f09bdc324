//! Messages that stand as arguments in many others.

use std::path::{Path, PathBuf};

use super::{Message, message};

/// A hint that offers the nearest of `names`.
pub fn did_you_mean<'a>(typed: &str, names: impl IntoIterator<Item = &'a str>) -> Message {
    match nearest(typed, names) {
        Some(name) => message!("did-you-mean", name),
        None => message!("leave-it-out"),
    }
}

/// The name that `typed` most likely stands for.
fn nearest<'a>(typed: &str, names: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed: String = typed.to_lowercase().chars().take(100).collect();
    let similarity = |name: &str| (strsim::jaro_winkler(&typed, &name.to_lowercase()) * 1e6) as i64;
    names.into_iter().min_by_key(|name| -similarity(name))
}

/// Millimetres with no needless decimals: "85 mm", "6.35 mm".
pub fn mm(length: f64) -> Message {
    message!("millimetres", length = (length * 100.0).round() / 100.0)
}

/// "line 3", "lines 1 and 3".
pub fn lines_numbered(numbers: impl IntoIterator<Item = usize>) -> Message {
    message!("lines-numbered", numbers = Vec::from_iter(numbers))
}

/// The names of files, with a long run cut short: "deck-01.png to deck-10.png", "deck.csv".
pub fn written(files: &[PathBuf]) -> Vec<Message> {
    let pattern = |path: &Path| path.to_string_lossy().replace(|c: char| c.is_ascii_digit(), "");
    let runs = files.chunk_by(|a, b| pattern(a) == pattern(b)).flat_map(|run| match run {
        [first, _, .., last] => vec![message!("files-from-to", first, last)],
        _ => run.iter().map(Message::name).collect(),
    });
    runs.collect()
}
