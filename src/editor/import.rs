//! Adds pictures, typed words and lists to a project.

use std::collections::HashSet;
use std::path::Path;

use unicode_segmentation::UnicodeSegmentation;

use super::Workspace;
use super::file_names::{ART, art_path};
use super::project::{Project, SymbolRow};
use crate::error::{Message, Result, message};
use crate::input::table::{self, Table};
use crate::names::word_key;
use crate::symbols::{self, FaceSource, SymbolSource, emoji_art};
use crate::world::World;

/// Adds a picture as a symbol. Returns notes for the user.
pub fn picture(
    project: &mut Project,
    workspace: &Workspace,
    name: &str,
    bytes: &[u8],
) -> Result<Vec<Message>> {
    let stored_path = art_path(name);
    if holds(project, workspace, &stored_path, bytes) {
        return Ok(vec![already_added(&[name])]);
    }
    let stem =
        Path::new(&stored_path).file_stem().unwrap_or_default().to_string_lossy().into_owned();
    let cell = project.add_file(&stored_path, workspace.store(bytes)?);
    project.add([SymbolRow::new(&stem, vec![cell])]);
    Ok(Vec::new())
}

fn holds(project: &Project, workspace: &Workspace, path: &str, bytes: &[u8]) -> bool {
    project.files.get(path).is_some_and(|file| file.len == bytes.len() as u64)
        && workspace.world(project).read(path.as_ref(), u64::MAX).is_ok_and(|kept| kept == bytes)
}

/// Where a project keeps a picture from a workbook, which has no file name of its own.
pub fn embedded_path(symbol: &SymbolSource, bytes: &[u8]) -> String {
    let extension = match image::guess_format(bytes) {
        Ok(format) => format.extensions_str().first().copied().unwrap_or("png"),
        Err(_) if bytes.trim_ascii_start().starts_with(b"<") => "svg",
        Err(_) => "png",
    };
    art_path(&format!("{}.{extension}", symbol.name.replace(['/', '\\'], "-")))
}

fn already_added(names: &[&str]) -> Message {
    message!("here already, so not added again: {names}", names)
}

/// Typed text as a list. Emoji are pasted in a run, so a line of several different ones is split.
pub fn typed(text: &str) -> Result<Table> {
    let split = |line: &str| {
        let graphemes: Vec<&str> =
            line.graphemes(true).filter(|grapheme| !grapheme.trim().is_empty()).collect();
        let is_run = graphemes.len() > 2
            && graphemes.iter().all(|grapheme| emoji_art(grapheme).is_some())
            && graphemes.iter().collect::<HashSet<_>>().len() == graphemes.len();
        if is_run { graphemes.join("\n") } else { line.to_owned() }
    };
    table::parse_text(
        "what you typed",
        &text.lines().map(split).collect::<Vec<_>>().join("\n"),
        true,
    )
}

/// Adds the rows of a list. One that names a picture takes over from that picture's own symbol.
pub fn list(
    project: &mut Project,
    workspace: &Workspace,
    table: &Table,
    header: Option<bool>,
) -> Result<Vec<Message>> {
    let found = symbols::list(&workspace.world(project), table, Path::new(ART), header)?;
    let mut rows = Vec::new();
    for symbol in &found.symbols {
        let cell = |face: &FaceSource| match face {
            FaceSource::File { path, .. } => {
                Ok(path.iter().map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/"))
            }
            FaceSource::Embedded { bytes, .. } => {
                let path = embedded_path(symbol, bytes);
                if holds(project, workspace, &path, bytes) {
                    return Ok(path);
                }
                Ok(project.add_file(&path, workspace.store(bytes)?))
            }
            _ => Ok(text_of(face).unwrap_or_default()),
        };
        let cells = symbol.faces.iter().map(cell).collect::<Result<_>>()?;
        rows.push(SymbolRow::new(&symbol.name, cells));
    }

    let paired: HashSet<&String> =
        rows.iter().filter(|row| row.cells.len() > 1).flat_map(|row| &row.cells).collect();
    for index in (0..project.rows.len()).rev() {
        if matches!(&project.rows[index].cells[..], [only] if paired.contains(only)) {
            project.remove(index);
        }
    }
    let known: HashSet<String> =
        project.rows.iter().flat_map(|row| &row.cells).map(|cell| word_key(cell)).collect();
    let (repeats, new): (Vec<SymbolRow>, Vec<SymbolRow>) = rows
        .into_iter()
        .partition(|row| row.cells.iter().any(|cell| known.contains(&word_key(cell))));
    project.add(new);

    let mut notes: Vec<Message> =
        found.warnings.into_iter().map(|warning| warning.wording).collect();
    notes.extend(found.notes);
    if !repeats.is_empty() {
        notes.push(already_added(&repeats.iter().map(|row| row.name.as_str()).collect::<Vec<_>>()));
    }
    Ok(notes)
}

/// The cell that stands for a word or an emoji.
pub fn text_of(face: &FaceSource) -> Option<String> {
    match face {
        FaceSource::Word { text, .. } => Some(text.clone()),
        FaceSource::Emoji(emoji) => Some(emoji.text.to_owned()),
        FaceSource::File { .. } | FaceSource::Embedded { .. } | FaceSource::BuiltIn(_) => None,
    }
}
