//! Small pieces of English that messages share.

/// How many names of a long list are given.
const SHOWN: usize = 12;

/// "1 card", "57 cards".
pub fn counted(count: usize, noun: &str) -> String {
    let ending = match (count, noun.ends_with('x')) {
        (1, _) => "",
        (_, true) => "es",
        (_, false) => "s",
    };
    format!("{count} {noun}{ending}")
}

/// "a, b and c". A long list ends "and 40 more".
pub fn listed<T: AsRef<str>>(names: &[T]) -> String {
    listed_up_to(names, SHOWN)
}

/// The same, where a list is long only past so many names.
pub fn listed_up_to<T: AsRef<str>>(names: &[T], shown: usize) -> String {
    let names = first_of(names, shown, |rest| format!("{rest} more"));
    match names.split_last() {
        Some((last, others)) if !others.is_empty() => format!("{} and {last}", others.join(", ")),
        _ => names.concat(),
    }
}

/// The names, or the first dozen of many and what `more` says of the number of the rest.
pub fn shortened<T: AsRef<str>>(names: &[T], more: impl Fn(usize) -> String) -> Vec<String> {
    first_of(names, SHOWN, more)
}

fn first_of<T: AsRef<str>>(
    names: &[T],
    shown: usize,
    more: impl Fn(usize) -> String,
) -> Vec<String> {
    let mut names: Vec<String> = names.iter().map(|name| name.as_ref().to_owned()).collect();
    if names.len() > shown + 1 {
        let rest = names.split_off(shown).len();
        names.push(more(rest));
    }
    names
}

/// "line 3", "lines 1 and 3".
pub fn lines_numbered(numbers: impl IntoIterator<Item = usize>) -> String {
    numbered("line", numbers)
}

/// "page 3", "pages 1 and 3".
pub fn numbered(noun: &str, numbers: impl IntoIterator<Item = usize>) -> String {
    let numbers: Vec<String> = numbers.into_iter().map(|number| number.to_string()).collect();
    format!("{noun}{} {}", if numbers.len() == 1 { "" } else { "s" }, listed(&numbers))
}

/// The name that `typed` most likely stands for.
pub fn nearest<'a>(typed: &str, names: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed: String = typed.to_lowercase().chars().take(100).collect();
    let similarity = |name: &str| (strsim::jaro_winkler(&typed, &name.to_lowercase()) * 1e6) as i64;
    names.into_iter().min_by_key(|name| -similarity(name))
}

/// Millimetres with no needless decimals: "85 mm", "6.35 mm".
pub fn mm(length: f64) -> String {
    format!("{} mm", (length * 100.0).round() / 100.0)
}

/// A remark with a capital and a full stop.
pub fn sentence(text: &str) -> String {
    let mut characters = text.trim_end_matches('.').chars();
    characters
        .next()
        .into_iter()
        .flat_map(char::to_uppercase)
        .chain(characters)
        .chain(['.'])
        .collect()
}

/// The names of files, with a long run cut short: "deck-01.png to deck-10.png and deck.csv".
pub fn written(files: &[std::path::PathBuf]) -> String {
    let pattern =
        |path: &std::path::Path| path.to_string_lossy().replace(|c: char| c.is_ascii_digit(), "");
    let runs = files.chunk_by(|a, b| pattern(a) == pattern(b)).flat_map(|run| match run {
        [first, _, .., last] => vec![format!("{} to {}", first.display(), last.display())],
        _ => run.iter().map(|path| path.display().to_string()).collect(),
    });
    listed(&runs.collect::<Vec<_>>())
}
