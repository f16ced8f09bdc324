//! Which sign separates the cells of a list's lines.

/// From the least likely inside a cell to the most likely. The last three are the commas of
/// Arabic, Chinese and Japanese.
pub const SEPARATORS: [char; 7] = ['|', '\t', ';', ',', '،', '，', '、'];
/// Those with which a spreadsheet saves text.
pub const CSV_SEPARATORS: [char; 3] = ['\t', ';', ','];

/// The first of `candidates` that is on most of the divided lines, or else the commonest. Quoted
/// text does not count. Unless the text `is_table`, half of its lines must be divided.
pub fn likely<'a>(
    text: impl IntoIterator<Item = &'a str>,
    candidates: &[char],
    is_table: bool,
) -> Option<char> {
    let mut lines = 0;
    let mut lines_with_any = 0;
    let mut lines_with = vec![0_usize; candidates.len()];
    let mut quoted = false;
    for line in text {
        let continued = quoted;
        let mut cell_start = !quoted;
        let mut found = vec![false; candidates.len()];
        // A tab at either end may be only an indent, or a typo.
        for sign in line.trim().chars() {
            if sign == '"' && (quoted || cell_start) {
                cell_start = quoted;
                quoted = !quoted;
            } else if let Some(kind) = candidates.iter().position(|&s| s == sign && !quoted) {
                found[kind] = true;
                cell_start = true;
            } else if sign != ' ' {
                cell_start = false;
            }
        }
        let any = found.contains(&true);
        let unfinished = quoted || continued;
        lines +=
            usize::from(any || !(unfinished || line.trim().is_empty() || line.starts_with('#')));
        lines_with_any += usize::from(any);
        for (count, found) in lines_with.iter_mut().zip(found) {
            *count += usize::from(found);
        }
    }

    if lines_with_any == 0 || (!is_table && 2 * lines_with_any < lines) {
        return None;
    }
    let on_most_lines = lines_with.iter().position(|&count| 2 * count > lines_with_any);
    let commonest = (0..candidates.len()).max_by_key(|&kind| lines_with[kind]);
    on_most_lines.or(commonest).map(|kind| candidates[kind])
}
