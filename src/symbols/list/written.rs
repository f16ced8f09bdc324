//! Writes faces as the cells of a list, which reads back as exactly those faces.

use super::repeats::{self, FaceCells};
use super::{check_face_count, make_names_distinct, named, rows};
use crate::error::{Message, Result};
use crate::symbols::cell::{reads_as_word, verbatim};
use crate::symbols::{FaceSource, SymbolSet, SymbolSource, gather_limited};

/// The symbols that [`to_cells`] of these rows gives when it is read as the list called `name`,
/// with the names that a list gives them. A face that two rows have is refused.
pub fn of_faces(name: &Message, rows: &[Vec<FaceSource>]) -> Result<SymbolSet> {
    let (mut symbols, origins) = symbols_and_origins(name, rows)?;
    let repeated_pictures = repeats::check(name, &symbols, &origins)?;
    make_names_distinct(&mut symbols);
    Ok(SymbolSet { symbols, repeated_pictures, ..SymbolSet::default() })
}

/// A word that a list would take for something else is written as `{verbatim …}`.
pub fn to_cells(rows: &[Vec<FaceSource>]) -> Result<Vec<Vec<String>>> {
    let (symbols, mut origins) = symbols_and_origins(&Message::default(), rows)?;
    let pairs = repeats::pictures_and_names(&symbols, &origins);
    for (row, (faces, origin)) in rows.iter().zip(&mut origins).enumerate() {
        let names_picture = pairs.iter().any(|&[_, word]| word == row);
        for (face, cell) in faces.iter().zip(&mut origin.cells) {
            let is_misread = |word: &str| {
                !reads_as_word(word)
                    || rows::starts_comment(word)
                    || rows::without_bullet(word).is_some()
            };
            if matches!(face, FaceSource::Word { .. }) && (names_picture || is_misread(cell)) {
                *cell = verbatim(cell);
            }
        }
    }
    Ok(origins.into_iter().map(|origin| origin.cells).collect())
}

fn symbols_and_origins(
    name: &Message,
    rows: &[Vec<FaceSource>],
) -> Result<(Vec<SymbolSource>, Vec<FaceCells>)> {
    let row = |(faces, line): (&Vec<FaceSource>, usize)| {
        let cells: Vec<String> = faces.iter().map(repeats::cell_of).collect();
        let origin = FaceCells { lines: vec![line; cells.len()], cells };
        check_face_count(name, line, faces.len())?;
        Ok((named(faces.clone(), origin.cells.iter().map(String::as_str)), origin))
    };
    Ok(gather_limited(rows.iter().zip(1..).map(row))?.into_iter().unzip())
}
