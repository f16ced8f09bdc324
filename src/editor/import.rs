//! Adds pictures, typed words and lists to a project.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::path::Path;

use unicode_segmentation::UnicodeSegmentation;

use super::faces::{face_is_taken, set_cells};
use super::file_names::{ART, art_path, cell_of, embedded_path, stem_of};
use super::pairing::PictureNames;
use super::project::{Project, SymbolId, SymbolRow};
use super::store::FileKey;
use super::workspace::Workspace;
use crate::error::{Message, Result, message};
use crate::input::table::{self, Table};
use crate::names::{caseless, without_number, word_key};
use crate::symbols::{self, FaceSource, ListOptions, emoji_art, sums};

/// Fewer typed lines than this are too few to tell a header from a symbol.
const MIN_ROWS_UNDER_HEADER: usize = 3;

/// Adds a picture as a symbol, or puts it in the place of a `broken` one of the same name.
/// Returns notes for the user.
pub fn picture(
    project: &mut Project,
    name: &str,
    file: &FileKey,
    broken: &HashSet<SymbolId>,
) -> Vec<Message> {
    let stem = stem_of(name);
    let stored_path = art_path(name);
    let is_namesake = |row: &SymbolRow, cell: &String| {
        caseless(without_number(&row.name)) == caseless(&stem)
            || caseless(&stem_of(cell)) == caseless(&stem_of(&stored_path))
    };
    let mut replaced = None;
    for (index, row) in project.rows.iter().enumerate() {
        for (face, cell) in row.cells.iter().enumerate() {
            match project.files.get(cell) {
                Some(kept) if kept == file && is_namesake(row, cell) => {
                    return vec![already_added(&[name])];
                }
                Some(_) if broken.contains(&row.id) && is_namesake(row, cell) => {
                    replaced = Some((index, face));
                }
                _ => {}
            }
        }
    }
    if let Some((index, face)) = replaced {
        project.files.remove(&project.rows[index].cells[face]);
        project.rows[index].cells[face] = project.add_file(&stored_path, file.clone());
        return vec![message!("in place of what could not be drawn: {names}", names = vec![name])];
    }
    let cell = project.add_file(&stored_path, file.clone());
    project.add([SymbolRow::new(&stem, vec![cell])]);
    Vec::new()
}

fn already_added(names: &[&str]) -> Message {
    message!("here already, so not added again: {names}", names)
}

/// Adds the rows of typed or pasted text.
pub fn typed(project: &mut Project, workspace: &Workspace, text: &str) -> Result<Vec<Message>> {
    // Emoji are pasted in a run, so a line of several different ones is split.
    let split = |line: &str| {
        let graphemes: Vec<&str> =
            line.graphemes(true).filter(|grapheme| !grapheme.trim().is_empty()).collect();
        let is_run = graphemes.len() > 2
            && graphemes.iter().all(|grapheme| emoji_art(grapheme).is_some())
            && graphemes.iter().collect::<HashSet<_>>().len() == graphemes.len();
        match is_run {
            true => graphemes.join("\n"),
            false if line.contains([',', '\t', '"']) => line.to_owned(),
            // These are what the comma's key types on an Arabic, Chinese or Japanese keyboard.
            false => line.replace(['،', '，', '、'], ","),
        }
    };
    let text = text.lines().map(split).collect::<Vec<_>>().join("\n");
    let table = table::parse_text("what you typed", &text, true)?;
    let is_table = table.rows.iter().any(|row| row.cells.len() > 1);
    let may_have_header = match table.rows.len() {
        0 | 1 => false,
        ..=MIN_ROWS_UNDER_HEADER => is_table && symbols::plain_header(&table.rows).is_some(),
        _ => is_table || symbols::plain_header(&table.rows[..1]).is_some(),
    };
    let table = PictureNames::new(project).resolve(&table, true);
    let header = if may_have_header { None } else { Some(false) };
    let mut notes = add_rows(project, workspace, &table, header)?;
    if let [row] = &table.rows[..]
        && (3..symbols::MIN_ONE_LINE_CELLS).contains(&row.cells.len())
    {
        notes.push(message!(
            "that is one symbol with {count} faces. For separate symbols, undo it and put each \
             on a line of its own",
            count = row.cells.len()
        ));
    }
    Ok(notes)
}

/// Adds the rows of a file.
pub fn list(project: &mut Project, workspace: &Workspace, table: &Table) -> Result<Vec<Message>> {
    let table = PictureNames::new(project).resolve(table, false);
    add_rows(project, workspace, &table, None)
}

fn add_rows(
    project: &mut Project,
    workspace: &Workspace,
    table: &Table,
    header: Option<bool>,
) -> Result<Vec<Message>> {
    let options = ListOptions { header, ..project.settings.list_options() };
    let found = symbols::list(&workspace.world(project), table, Path::new(ART), options)?;
    found.check_repeated_pictures()?;
    let mut rows = Vec::new();
    for symbol in &found.symbols {
        let cell = |face: &FaceSource| match face {
            FaceSource::File { path, .. } => Ok(cell_of(path)),
            FaceSource::Embedded { bytes, .. } => {
                let (path, file) = (embedded_path(symbol, bytes), workspace.store.put(bytes)?);
                let is_here = project.files.get(&path) == Some(&file);
                Ok(if is_here { path } else { project.add_file(&path, file) })
            }
            _ => Ok(face.text().unwrap_or_default()),
        };
        let cells = symbol.faces.iter().map(cell).collect::<Result<_>>()?;
        rows.push(SymbolRow::new(&symbol.name, cells));
    }
    // A warning about symbols is shown with the deck, for as long as it holds.
    let about_lines = found.warnings.into_iter().filter(|warning| warning.symbols.is_empty());
    let notes = about_lines.map(|warning| warning.wording).chain(found.notes);
    Ok(notes.chain(join(project, rows)?).collect())
}

/// Adds `rows`, so that no face is on two symbols. A row that holds all the faces of symbols that
/// are here makes them one. A row with the answer of one that is here is merged into it.
/// Returns notes for the user.
fn join(project: &mut Project, rows: Vec<SymbolRow>) -> Result<Vec<Message>> {
    let keys = |row: &SymbolRow| row.cells.iter().map(|cell| word_key(cell)).collect();
    let mut old: Vec<HashSet<String>> = project.rows.iter().map(keys).collect();
    let mut owners: HashMap<String, usize> = (old.iter().enumerate())
        .flat_map(|(index, keys)| keys.iter().map(move |key| (key.clone(), index)))
        .collect();
    let (mut new, mut repeats, mut merged) = (Vec::new(), Vec::new(), BTreeSet::new());
    let mut extended = Vec::new();
    for mut row in rows {
        let own: HashSet<String> = keys(&row);
        let owner_of = |cell: &String| owners.get(&word_key(cell)).copied();
        let mut held: Vec<usize> = row.cells.iter().filter_map(owner_of).collect();
        // A picture's symbol is the one that stays, since it may be cropped or followed.
        held.sort_by_key(|&index| (project.picture_of(&project.rows[index]).is_none(), index));
        held.dedup();
        let Some((&first, others)) = held.split_first() else {
            new.push(row);
            continue;
        };
        if own.is_subset(&old[first]) {
            repeats.push(row.name);
            continue;
        }
        for &owner in held.iter().filter(|&&index| !old[index].is_subset(&own)) {
            let SymbolRow { name, cells, .. } = &project.rows[owner];
            let mut shared = row.cells.iter().filter(|cell| owner_of(cell) == Some(owner));
            let is_answer =
                |cell: &String| sums::is_answer(cell, &row.cells) && sums::is_answer(cell, cells);
            if !project.settings.list_options().merge && !shared.clone().any(is_answer) {
                let face = shared.next().map(|cell| cell.trim_start_matches(&format!("{ART}/")));
                return Err(face_is_taken(face.unwrap_or_default(), name));
            }
            let mut seen = HashSet::new();
            row.cells.splice(..0, cells.clone());
            row.cells.retain(|cell| seen.insert(word_key(cell)));
            extended.push(name.clone());
        }
        for &other in others {
            // Its name is then free for the symbol that takes it over.
            project.rows[other].name.clear();
            // A later row may hold another of its faces.
            for key in std::mem::take(&mut old[other]) {
                owners.insert(key.clone(), first);
                old[first].insert(key);
            }
        }
        merged.extend(others.iter().copied());
        set_cells(project, first, row.cells);
    }
    merged.into_iter().rev().for_each(|index| project.remove(index));
    project.add(new);
    let repeats: Vec<&str> = repeats.iter().map(String::as_str).collect();
    let notes = [
        (!extended.is_empty())
            .then(|| message!("merged into symbols that were here: {names}", names = extended)),
        (!repeats.is_empty()).then(|| already_added(&repeats)),
    ];
    Ok(notes.into_iter().flatten().collect())
}
