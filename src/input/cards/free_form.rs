//! Lists as people type them: with comments, spaces and card numbers.

use std::collections::HashSet;

use super::{ListLine, most_lines, places};

const SEPARATORS: [char; 4] = ['|', ',', ';', '\t'];

/// The number in a card's label, such as `7`, `#7`, `7.` or `Card 7:`.
pub(super) fn card_number(cell: &str) -> Option<usize> {
    let digits = cell.trim_start_matches(|c: char| !c.is_ascii_digit());
    let word =
        cell[..cell.len() - digits.len()].trim_matches(|c: char| !c.is_alphabetic()).to_lowercase();
    let is_word = ["", "no", "nr", "n"].contains(&word.as_str()) || is_card_word(&word);
    digits.trim_end_matches([':', '.', ')']).parse().ok().filter(|_| is_word)
}

pub(super) fn is_card_word(word: &str) -> bool {
    ["card", "cards", "carte", "karte", "carta", "kaart", "karta", "kort"].contains(&word)
}

/// Where a label such as `Card 7:` ends, in a cell that goes on with a symbol.
pub(super) fn label_end(cell: &str) -> Option<usize> {
    let ends = cell.char_indices().take(16).filter(|&(at, mark)| {
        mark == ':' || ".)".contains(mark) && cell[at + 1..].starts_with(char::is_whitespace)
    });
    ends.map(|(at, _)| at + 1).find(|&end| end < cell.len() && card_number(&cell[..end]).is_some())
}

/// Removes the lines that are comments, and returns them.
pub(super) fn remove_comments<'a>(lines: &mut Vec<ListLine<'a>>) -> Vec<ListLine<'a>> {
    let later: HashSet<&str> =
        lines.iter().flat_map(|line| line.cells.iter().skip(1)).copied().collect();
    let is_comment = |line: &mut ListLine| {
        let start = line.first_cell();
        let numbered = start
            .strip_prefix('#')
            .is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()));
        let is_error = start == "#N/A" || start.ends_with(['!', '?']) && !start.contains(' ');
        let heads_columns = start == "#" && line.cells.len() > 2;
        (start.starts_with('#') || start.starts_with("//"))
            && !numbered
            && !heads_columns
            && !is_error
            && !later.contains(start)
    };
    lines.extract_if(.., is_comment).collect()
}

/// Divides into cells what the table's separator did not.
pub(super) fn split<'a>(
    mut lines: Vec<ListLine<'a>>,
    notes: &mut Vec<String>,
) -> Vec<ListLine<'a>> {
    lines.iter_mut().for_each(drop_trailing_comment);

    let labelled = most_lines(&lines, |line| label_end(line.first_cell()).is_some());
    let bracketed =
        most_lines(&lines, |line| line.cells.last().is_some_and(|cell| cell.ends_with([']', '}'])));
    let undivided = most_lines(&lines, |line| line.cells.len() == 1);
    let separator = SEPARATORS
        .into_iter()
        .find(|&mark| most_lines(&lines, |line| line.first_cell().contains(mark)));
    for line in &mut lines {
        if let Some(end) = label_end(line.first_cell()).filter(|_| labelled) {
            let rest = line.first_cell()[end..].trim();
            line.cells.retain(|cell| !cell.is_empty());
            line.cells[0] = rest;
        }
        if undivided {
            let cells = line.cells.iter();
            line.cells = match separator {
                Some(mark) => cells.flat_map(|cell| cell.split(mark)).map(str::trim).collect(),
                None => cells.flat_map(|cell| words(cell)).collect(),
            };
        }
        if bracketed {
            line.cells
                .iter_mut()
                .for_each(|cell| *cell = cell.trim_matches(['[', ']', '{', '}', '\'', '"', ' ']));
        }
    }
    if labelled {
        notes.push("took the number that starts each line for the card's, not for a symbol".into());
    }
    lines.retain(|line| !line.first_cell().is_empty());
    notes.extend(split_odd_lines(&mut lines));
    lines
}

/// Divides the lines that have another separator than the rest, and returns a note on them.
fn split_odd_lines(lines: &mut [ListLine]) -> Option<String> {
    let names: HashSet<&str> = lines.iter().flat_map(|line| &line.cells).copied().collect();
    let mut odd = Vec::new();
    for line in lines {
        let [text] = line.cells[..] else { continue };
        let cells: Vec<&str> = text.split(SEPARATORS).map(str::trim).collect();
        let known = cells.iter().filter(|cell| !cell.is_empty() && names.contains(*cell)).count();
        if known > (cells.len() / 2).max(1) {
            line.cells = cells;
            odd.push(&*line);
        }
    }
    places("line", odd).map(|places| format!("read {places} with another separator than the rest"))
}

/// Drops a remark at the end of a line, such as `# the torn one`.
fn drop_trailing_comment(line: &mut ListLine) {
    for index in 0..line.cells.len() {
        let cell = line.cells[index];
        let opens = index > 0 && (cell.starts_with("# ") || cell.starts_with("// "));
        let start =
            if opens { Some(0) } else { [" # ", " // "].iter().find_map(|mark| cell.find(mark)) };
        if let Some(start) = start {
            line.cells[index] = cell[..start].trim();
            line.cells.truncate(index + 1);
            return;
        }
    }
}

/// Splits at spaces, except between quotes.
fn words(text: &str) -> Vec<&str> {
    let parts = text.split(['"', '“', '”']).enumerate();
    parts
        .flat_map(|(index, part)| {
            if index % 2 == 1 { vec![part.trim()] } else { part.split_whitespace().collect() }
        })
        .collect()
}
