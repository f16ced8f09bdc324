//! A face on two rows would let two cards share two symbols. Such rows are merged, or refused.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::{ListOptions, MAX_FACES};
use crate::error::{
    Argument, Error, Message, ProblemKind, Result, lines_numbered, message, refusal,
};
use crate::names::{name_key, word_key};
use crate::symbols::arithmetic::is_digits;
use crate::symbols::{FaceSource, SymbolSource, gather_limited, values};

/// A file that two rows name, by the indices of their symbols.
#[derive(Clone, Debug, PartialEq)]
pub struct RepeatedPicture {
    pub first: usize,
    pub again: usize,
    /// The refusal, if both show the same part of it.
    pub error: Error,
}

/// Where the faces of a symbol come from: the line of each, and its cell as it was typed.
#[derive(Default)]
pub struct FaceCells {
    pub lines: Vec<usize>,
    pub cells: Vec<String>,
}

impl FaceCells {
    /// "line 3" or "lines 3 and 8", for all of these symbols.
    pub fn lines_of<'a>(all: impl IntoIterator<Item = &'a Self>) -> Message {
        let mut lines: Vec<usize> = all.into_iter().flat_map(|it| it.lines.clone()).collect();
        lines.sort_unstable();
        lines.dedup();
        lines_numbered(lines)
    }
}

/// Makes one symbol of rows with the same answer or value, of a picture and the word that is its
/// name, and if asked, of any rows that share a face. Returns a note, if any were merged.
pub fn merge(
    list: &Message,
    symbols: &mut Vec<SymbolSource>,
    origins: &mut Vec<FaceCells>,
    options: ListOptions,
) -> Result<Option<Message>> {
    let named = if options.anyway { Vec::new() } else { pictures_and_names(symbols) };
    let leaders = leaders(symbols, options, &named);
    let rows = symbols.len();
    let mut places: HashMap<usize, usize> = HashMap::new();
    // What the rows of each merged symbol had in common.
    let mut shared: BTreeMap<usize, String> = BTreeMap::new();
    let all_rows = std::mem::take(symbols).into_iter().zip(std::mem::take(origins));
    for ((symbol, origin), leader) in all_rows.zip(leaders) {
        let place = *places.entry(leader).or_insert(symbols.len());
        let (Some(whole), Some(whole_origin)) = (symbols.get_mut(place), origins.get_mut(place))
        else {
            symbols.push(symbol);
            origins.push(origin);
            continue;
        };
        let mut known: HashSet<FaceSource> = whole.faces.iter().map(comparison_key).collect();
        let faces = symbol.faces.into_iter().zip(origin.lines).zip(origin.cells);
        for ((face, line), cell) in faces {
            if known.insert(comparison_key(&face)) {
                whole.faces.push(face);
                whole_origin.lines.push(line);
                whole_origin.cells.push(cell);
            } else {
                shared.entry(place).or_insert(cell);
            }
        }
        if whole.faces.len() > MAX_FACES {
            let lines = FaceCells::lines_of([&*whole_origin]);
            return Err(refusal!(
                OverLimit,
                "merged-symbol-has-too-many-faces",
                list,
                lines,
                limit = MAX_FACES
            ));
        }
        shared.entry(place).or_insert_with(|| {
            match name_key(&whole.name) == name_key(&symbol.name) {
                true => symbol.name,
                false => format!("{} = {}", whole.name, symbol.name),
            }
        });
    }
    Ok((!shared.is_empty()).then(|| {
        let same = Argument::Variant(match named[..] {
            _ if options.merge => "face",
            [] => "answer",
            _ => "name",
        });
        let shared = Vec::from_iter(shared.values());
        message!("merged-rows", rows, symbols = symbols.len(), same, shared)
    }))
}

/// Each lone picture and the lone word that is its name, by their rows.
fn pictures_and_names(symbols: &[SymbolSource]) -> Vec<[usize; 2]> {
    let mut pictures: HashMap<String, Vec<usize>> = HashMap::new();
    for (row, symbol) in symbols.iter().enumerate() {
        if let [FaceSource::File { .. } | FaceSource::Emoji(_)] = symbol.faces[..] {
            pictures.entry(name_key(&symbol.name)).or_default().push(row);
        }
    }
    let pair = |(row, symbol): (usize, &SymbolSource)| {
        let [FaceSource::Word { text, .. }] = &symbol.faces[..] else { return None };
        // Several rows of one picture are crops of it, and the word may mean any.
        let &[picture] = &pictures.get(&name_key(text))?[..] else { return None };
        Some([picture, row])
    };
    symbols.iter().enumerate().filter_map(pair).collect()
}

/// For each row, the first of the rows that share its answer or value, or with `merge` any face.
pub fn merge_leaders(symbols: &[SymbolSource], options: ListOptions) -> Vec<usize> {
    leaders(symbols, options, &[])
}

/// The same by a disjoint-set forest, with these `pairs` of rows joined too.
fn leaders(symbols: &[SymbolSource], options: ListOptions, pairs: &[[usize; 2]]) -> Vec<usize> {
    let mut parents: Vec<usize> = (0..symbols.len()).collect();
    let root = |parents: &mut [usize], mut row: usize| {
        while parents[row] != row {
            parents[row] = parents[parents[row]];
            row = parents[row];
        }
        row
    };
    let (mut by_face, mut by_value) = (HashMap::new(), HashMap::new());
    let mut pairs = pairs.to_vec();
    let sure_values = values::sure_values(symbols);
    for (row, symbol) in symbols.iter().enumerate() {
        let mut joined = Vec::new();
        let cells: Vec<String> = symbol.faces.iter().map(cell_of).collect();
        for (face, cell) in symbol.faces.iter().zip(&cells) {
            let is_answer = values::is_answer(cell, &cells);
            let (first, was_answer) =
                *by_face.entry(comparison_key(face)).or_insert((row, is_answer));
            joined.extend((options.merge || is_answer && was_answer).then_some(first));
        }
        let value = match options.merge {
            true => values::value_of(symbol),
            false => {
                sure_values[row].filter(|_| !options.anyway && values::is_only_a_value(symbol))
            }
        };
        joined.extend(value.map(|value| *by_value.entry(value).or_insert(row)));
        pairs.extend(joined.into_iter().map(|first| [first, row]));
    }
    for pair in pairs {
        let [a, b] = pair.map(|row| root(&mut parents, row));
        parents[a.max(b)] = a.min(b);
    }
    (0..symbols.len()).map(|row| root(&mut parents, row)).collect()
}

/// What stands for a face in a list. `7 dots.png` may be a question, as any text with a digit may.
fn cell_of(face: &FaceSource) -> String {
    match face {
        FaceSource::File { path, root, .. } => {
            path.strip_prefix(root).unwrap_or(path).display().to_string()
        }
        FaceSource::Embedded { label, .. } => label.to_string(),
        _ => face.text().unwrap_or_default(),
    }
}

/// Refuses a face that two symbols have. Repeated files are returned and not refused, since a
/// project may yet give each row its own crop.
pub fn check(
    list: &Message,
    symbols: &[SymbolSource],
    origins: &[FaceCells],
) -> Result<Vec<RepeatedPicture>> {
    let mut firsts: HashMap<FaceSource, (usize, usize)> = HashMap::new();
    let faces = symbols.iter().zip(origins).enumerate().flat_map(|(index, (symbol, origin))| {
        let places = origin.lines.iter().zip(&origin.cells);
        symbol.faces.iter().zip(places).map(move |(face, (&line, cell))| (index, face, line, cell))
    });
    let checks = faces.map(|(index, face, line, cell)| {
        let (earlier, first) = *firsts.entry(comparison_key(face)).or_insert((index, line));
        if earlier == index {
            return Ok(None);
        }
        let what = match face {
            FaceSource::Embedded { .. } => message!("repeat-of-picture"),
            FaceSource::Drawn(_) => message!("repeat-of-drawn-face", cell),
            _ => message!("in-double-quotes", text = cell),
        };
        let error = Error::new(
            ProblemKind::DuplicateName,
            if first == line {
                message!("face-twice-on-line", list, what, line)
            } else {
                message!("face-on-two-lines", list, what, first, line)
            },
            hint(cell, &origins[index].cells),
        );
        match face {
            FaceSource::File { .. } => {
                Ok(Some(RepeatedPicture { first: earlier, again: index, error }))
            }
            _ => Err(error),
        }
    });
    Ok(gather_limited(checks)?.into_iter().flatten().collect())
}

fn hint(repeated: &str, row: &[String]) -> Message {
    let may_be_decimal = |pair: &[String]| {
        pair.iter().all(|cell| is_digits(cell)) && pair.iter().any(|it| it == repeated)
    };
    match row.windows(2).find(|pair| may_be_decimal(pair)) {
        Some(pair) => message!("remove-repeat-or-quote-decimal", pair = pair.join(",")),
        None => message!("remove-repeat-or-merge"),
    }
}

/// A key that is equal for faces that players would not tell apart.
fn comparison_key(face: &FaceSource) -> FaceSource {
    match face {
        FaceSource::Word { text, .. } => FaceSource::word(word_key(text)),
        FaceSource::Embedded { bytes, .. } => {
            FaceSource::Embedded { bytes: bytes.clone(), label: Message::default() }
        }
        _ => face.clone(),
    }
}
