//! Adds typed words and lists to a project.

use std::collections::HashSet;
use std::path::Path;
use std::sync::Arc;

use unicode_segmentation::UnicodeSegmentation;

use super::file_names::{ART, embedded_path, project_path};
use super::joining::{self, FirstCell};
use super::lists::{LastList, ListAnswers, ListSource, ListView};
use super::pairing::{PictureNames, PictureSymbols};
use super::project::{Project, SymbolRow};
use super::remarks::Remarks;
use super::row_face::RowFace;
use super::workspace::Workspace;
use crate::error::{Error, Result, message};
use crate::input::TextEncoding;
use crate::input::table::{self, Row, Table, TableOptions};
use crate::symbols::{
    self, FaceSource, KnownHeadings, ListOptions, ListReading, SymbolSource, emoji_art,
};

/// Fewer typed lines than this are too few to tell a header from a symbol.
const MIN_ROWS_UNDER_HEADER: usize = 3;

/// Adds the rows of a list. `last` gets how it was read, even if it is then refused.
pub fn list(
    project: &mut Project,
    workspace: &Workspace,
    source: ListSource,
    answers: ListAnswers,
    last: &mut Option<LastList>,
) -> Result<Remarks> {
    let (before, view) = (Arc::new(project.clone()), ListView::new(&source, answers.clone()));
    let LastList { source, view, .. } = last.insert(LastList { source, before, view });
    let ListAnswers { choices, sheet, encoding } = answers;
    let mut options = ListOptions { choices, sheet, ..list_options(project) };
    let for_table = options.for_table(TextEncoding::named(encoding.as_deref())?);
    let table = match source {
        ListSource::Typed(text) => {
            let table = typed(text, &for_table)?;
            (options.is_typed, options.header) = (true, header_of_typed(&table));
            table
        }
        ListSource::File { name, file } => {
            let bytes = workspace.store.read(file, u64::MAX)?;
            view.foreign_line = table::foreign_line(&bytes);
            table::parse_with(name, &bytes, &for_table)?
        }
    };
    let remarks = add_table(project, workspace, &table, options, view)?;
    project.validate(workspace).map(|()| remarks)
}

/// Equal rows are always merged here. The project's `anyway` covers only faults already displayed.
fn list_options(project: &Project) -> ListOptions {
    ListOptions { merge: project.settings.list_options().merge, ..ListOptions::default() }
}

fn typed(text: &str, options: &TableOptions) -> Result<Table> {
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
    let mut table = table::parse_text(&message!("what-you-typed"), &text, true, options)?;
    // Nobody types comments alone, so such lines are words, as `# of legs` is.
    if table.rows.iter().all(is_comment) {
        table.rows.iter_mut().for_each(keep_comment);
    }
    Ok(table)
}

/// A few typed lines have no header, unless it plainly names their columns.
fn header_of_typed(table: &Table) -> Option<bool> {
    let is_table = table.rows.iter().any(|row| row.cells.len() > 1);
    let may_have_header = match table.rows.len() {
        0 | 1 => false,
        ..=MIN_ROWS_UNDER_HEADER => {
            is_table && KnownHeadings::default().plain_header(&table.rows).is_some()
        }
        _ => true,
    };
    (!may_have_header).then_some(false)
}

/// Adds one row, whose cells are all faces.
pub fn row(project: &mut Project, workspace: &Workspace, cells: Vec<String>) -> Result<Remarks> {
    let columns = (0..cells.len()).map(table::column_letters).collect();
    let options = ListOptions { header: Some(false), columns, ..list_options(project) };
    let table = Table::of_cells(&message!("your-set"), &[cells])?;
    add_table(project, workspace, &table, options, &mut ListView::default())
}

/// A code fence is skipped as a comment too, but is never a word.
fn is_comment(row: &Row) -> bool {
    row.cells.first().is_some_and(|cell| cell.starts_with('#') && symbols::starts_comment(cell))
}

/// Makes a row that would be skipped as a comment read as a symbol.
fn keep_comment(row: &mut Row) {
    if is_comment(row) {
        row.cells[0] = symbols::verbatim(&row.cells[0]);
    }
}

fn add_table(
    project: &mut Project,
    workspace: &Workspace,
    table: &Table,
    mut options: ListOptions,
    view: &mut ListView,
) -> Result<Remarks> {
    let first_cell = if options.is_typed { FirstCell::MayNamePicture } else { FirstCell::Face };
    let table = PictureNames::new(project).resolve(table);
    let pictures = PictureSymbols::new(project);
    // A first cell that names a picture is no header, even if it is `Name` or `English`.
    let top_cell = table.rows.first().and_then(|row| row.cells.first());
    if top_cell.is_some_and(|cell| pictures.named(cell).is_some()) {
        options.header = Some(false);
    }
    let reading = ListReading::new(&table, &options)?;
    view.show(&table, &reading.layout);
    let found = reading.symbols(&workspace.world(project), Path::new(ART), &options)?;
    found.check_repeated_pictures()?;

    // Only warnings about lines become notes. The build repeats those about symbols with the deck.
    let about_lines = found.warnings.iter().filter(|warning| warning.symbols.is_empty());
    // A fault about a line is refused now, since the build sees only the rows and cannot find it.
    Error::gather(about_lines.clone().filter_map(|it| it.refusal.clone()).map(Err::<(), _>))?;
    let notes = about_lines.map(|warning| warning.wording.clone()).chain(found.notes);
    let mut remarks = Remarks::from(Vec::from_iter(notes));
    if let ([symbol], [_]) = (&found.symbols[..], &table.rows[..])
        && options.is_typed
        && symbol.faces.len() > 2
    {
        remarks.notes.push(message!("typed-one-symbol", count = symbol.faces.len()));
    }
    let rows = found.symbols.iter().map(|symbol| row_of(project, workspace, symbol));
    let mut rows = rows.collect::<Result<Vec<_>>>()?;
    if first_cell == FirstCell::MayNamePicture {
        remarks = remarks.and(pictures.skip_misnamed(&mut rows));
    }
    Ok(remarks.and(joining::add(project, rows, first_cell)?.into()))
}

/// A picture from a workbook is added to the project's files.
fn row_of(
    project: &mut Project,
    workspace: &Workspace,
    symbol: &SymbolSource,
) -> Result<SymbolRow> {
    let row_face = |face: &FaceSource| match face {
        FaceSource::File { path, .. } => Ok(RowFace::Picture(project_path(path))),
        FaceSource::Embedded { bytes, .. } => {
            let (path, file) = (embedded_path(symbol, bytes), workspace.store.put(bytes)?);
            let is_here = project.files.get(&path) == Some(&file);
            Ok(RowFace::Picture(if is_here { path } else { project.files.add(&path, file) }))
        }
        _ => Ok(RowFace::of_text(face)),
    };
    Ok(SymbolRow::new(&symbol.name, symbol.faces.iter().map(row_face).collect::<Result<_>>()?))
}
