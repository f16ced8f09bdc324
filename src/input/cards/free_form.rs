//! Lists as people type them: with comments, spaces, titles, headers and card numbers.

use std::collections::{HashMap, HashSet};

use super::{CardList, ListLine, columns, most_lines, skipped_note};
use crate::names::name_key;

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

fn first_cell<'a>(line: &ListLine<'a>) -> &'a str {
    line.cells.iter().copied().find(|cell| !cell.is_empty()).unwrap_or("")
}

/// Where a label such as `Card 7:` ends, in a cell that goes on with a symbol.
pub(super) fn label_end(cell: &str) -> Option<usize> {
    let ends = cell.char_indices().take(16).filter(|&(at, mark)| {
        mark == ':' || ".)".contains(mark) && cell[at + 1..].starts_with(char::is_whitespace)
    });
    ends.map(|(at, _)| at + 1).find(|&end| end < cell.len() && card_number(&cell[..end]).is_some())
}

/// Drops comments, and divides into cells what the table's separator did not.
pub(super) fn split<'a>(
    mut lines: Vec<ListLine<'a>>,
    notes: &mut Vec<String>,
) -> Vec<ListLine<'a>> {
    let later: HashSet<&str> =
        lines.iter().flat_map(|line| line.cells.iter().skip(1)).copied().collect();
    let mut comments = Vec::new();
    lines.retain(|line| {
        let start = first_cell(line);
        let numbered = start
            .strip_prefix('#')
            .is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()));
        let is_error = start == "#N/A" || start.ends_with(['!', '?']) && !start.contains(' ');
        let heads_columns = start == "#" && line.cells.len() > 2;
        let comment = (start.starts_with('#') || start.starts_with("//"))
            && !numbered
            && !heads_columns
            && !is_error
            && !later.contains(start);
        comments.extend(comment.then_some(line.number));
        !comment
    });
    notes.extend(skipped_note(
        if comments.len() == 1 { "a comment" } else { "comments" },
        &comments,
    ));
    lines.iter_mut().for_each(drop_trailing_comment);

    let labelled = most_lines(&lines, |line| label_end(first_cell(line)).is_some());
    let bracketed =
        most_lines(&lines, |line| line.cells.last().is_some_and(|cell| cell.ends_with([']', '}'])));
    let undivided = most_lines(&lines, |line| line.cells.len() == 1);
    let separator = ['|', ',', ';', '\t']
        .into_iter()
        .find(|&mark| most_lines(&lines, |line| first_cell(line).contains(mark)));
    for line in &mut lines {
        if let Some(end) = label_end(first_cell(line)).filter(|_| labelled) {
            let rest = first_cell(line)[end..].trim();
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
    lines.retain(|line| !first_cell(line).is_empty());
    lines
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

/// The interpretation under which the cards agree best. The simpler one wins a tie.
pub(super) fn read(lines: Vec<ListLine>) -> CardList {
    let mut best = read_rows(lines.clone());
    // If a cyclic deck has a card in each column, its rows agree perfectly, because each holds
    // every symbol.
    let all_alike = best.cards.iter().all(|card| card.len() == best.names.len());
    let mut agreement = if all_alike { 0.0 } else { best.agreement() };
    if agreement < 0.5 {
        let transposed =
            transpose(&lines).map(|columns| CardList { unit: "column", ..read_rows(columns) });
        for list in transposed.into_iter().chain(group_by_label(&lines).map(read_rows)) {
            let its_agreement = list.agreement();
            if list.cards.len() > 3 && its_agreement > agreement.max(0.8) {
                best = list;
                agreement = its_agreement;
            }
        }
    }
    if best.unit == "column" {
        best.notes = vec!["took each column for a card".into()];
    }
    best
}

fn transpose<'a>(lines: &[ListLine<'a>]) -> Option<Vec<ListLine<'a>>> {
    let width = lines.iter().map(|line| line.cells.len()).max()?;
    let rows: Vec<&ListLine> = lines.iter().filter(|line| line.cells.len() * 2 > width).collect();
    let column = |index: usize| ListLine {
        number: index + 1,
        cells: rows.iter().filter_map(|row| row.cells.get(index).copied()).collect(),
    };
    Some((0..width).map(column).filter(|column| !first_cell(column).is_empty()).collect())
}

/// Gathers lines that each give a card's label and one of its symbols.
fn group_by_label<'a>(lines: &[ListLine<'a>]) -> Option<Vec<ListLine<'a>>> {
    let mut cards = Vec::<ListLine>::new();
    let mut by_label = HashMap::new();
    for line in lines.iter().skip_while(|line| line.cells.len() == 1) {
        let [label, symbol] = line.cells[..] else { return None };
        let card = *by_label.entry(label).or_insert(cards.len());
        match cards.get_mut(card) {
            Some(card) => card.cells.push(symbol),
            None => cards.push(ListLine { number: line.number, cells: vec![symbol] }),
        }
    }
    Some(cards)
}

fn read_rows(mut lines: Vec<ListLine>) -> CardList {
    let mut titles = drop_titles(&mut lines);
    let mut notes = Vec::new();
    for column in columns::headed_as_remarks(&titles) {
        lines = columns::without(&lines, column);
        notes.push(format!("skipped column {} as remarks", column + 1));
    }
    let mut list = with_best_case_folding(&lines);
    let mut suspects = columns::outer_columns(&lines);
    // The column whose removal helps most is removed first, because while it is there a column of
    // real symbols can look like metadata.
    loop {
        let before = list.agreement();
        let trials = suspects.iter().filter_map(|&column| {
            let metadata = columns::as_metadata(&lines, column)?;
            let mut rest = columns::without(&lines, column);
            let titles = drop_titles(&mut rest);
            let after = with_best_case_folding(&rest).agreement();
            let better = after > before.max(0.5) || after == before && metadata.obvious;
            better.then_some((after, column, metadata.what, rest, titles))
        });
        let Some((_, column, what, rest, more_titles)) = trials.max_by(|a, b| a.0.total_cmp(&b.0))
        else {
            break;
        };
        suspects.retain(|&suspect| suspect != column);
        notes.push(format!("skipped column {} as {what}", column + 1));
        titles.extend(more_titles);
        list = with_best_case_folding(&rest);
        lines = rest;
    }
    let numbers: Vec<usize> = titles.iter().map(|line| line.number).collect();
    let titles = skipped_note("a title, a header or a remark", &numbers);
    CardList { notes: titles.into_iter().chain(notes).collect(), ..list }
}

/// Letter case and hyphens count only where the cards agree better for it.
fn with_best_case_folding(lines: &[ListLine]) -> CardList {
    let folded = CardList::new(lines, true);
    let exact = CardList::new(lines, false);
    let differs = exact.names.len() > folded.names.len();
    if differs && exact.agreement() > folded.agreement() + 0.01 { exact } else { folded }
}

/// Removes the lines that are not cards, and returns them.
///
/// A card shares a symbol with every other card, so a line that shares with few is something else.
/// Below the first card it must also have another length, or it is kept, to be reported as a wrong
/// card.
fn drop_titles<'a>(lines: &mut Vec<ListLine<'a>>) -> Vec<ListLine<'a>> {
    let list = CardList::new(lines, true);
    let holders = list.holders();
    let count = lines.len();
    let mut sizes: Vec<usize> = list.cards.iter().map(Vec::len).collect();
    sizes.sort_unstable();
    let usual = sizes.get(count / 2).copied().unwrap_or(0);
    let mut copies: HashMap<&[usize], usize> = HashMap::new();
    list.cards.iter().for_each(|card| *copies.entry(card).or_default() += 1);
    let is_outlier = |card: &[usize]| {
        let elsewhere =
            card.iter().map(|&symbol| holders[symbol].len().saturating_sub(copies[card]));
        let known = elsewhere.clone().filter(|&cards| cards > 0).count();
        card.is_empty()
            || card.len() == 1 && usual > 3
            || known * 2 < card.len() && (known == 0 || elsewhere.sum::<usize>() * 3 < count)
    };
    let is_header = |line: &ListLine| {
        let counts =
            line.cells.iter().skip(1).zip(1..).all(|(cell, number)| cell.parse() == Ok(number));
        counts
            && line.cells.len() > 3
            && card_number(line.cells[0]).is_none()
            && (line.cells[0].is_empty() || is_card_word(&name_key(line.cells[0])))
    };
    let outliers: Vec<bool> = list.cards.iter().map(|card| is_outlier(card)).collect();
    let Some(top) = (0..count).find(|&row| !outliers[row] && !is_header(&lines[row])) else {
        return Vec::new();
    };
    if outliers[top..].iter().filter(|&&outlier| outlier).count() * 2 > count - top {
        return Vec::new();
    }
    let mut titles = Vec::new();
    let mut rows = list.cards.iter().zip(outliers).enumerate();
    lines.retain(|line| {
        let Some((row, (card, outlier))) = rows.next() else { return true };
        let title =
            row < top || outlier && (card.len() != usual || list.cards[..top].contains(card));
        titles.extend(title.then(|| line.clone()));
        !title
    });
    titles
}
