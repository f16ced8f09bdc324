//! A sheet of all the symbols, each with its faces and its name.

use kurbo::{Affine, Rect, RoundedRect, Size};
use unicode_segmentation::UnicodeSegmentation;

use super::handout::Handout;
use super::text::{TextStyle, text_colour};
use crate::art::{Fonts, Symbol, in_school_letters};
use crate::document::{Item, Page, Pen, Rgb};
use crate::error::Result;
use crate::language::Language;

const MIN_FACE_SIZE: f64 = 17.0;
pub const NAME_HEIGHT: f64 = 6.0;
const PADDING: f64 = 2.0;

/// How the names are printed.
#[derive(Clone, Copy)]
pub struct Labels {
    pub language: Language,
    pub in_school_letters: bool,
}

pub fn key(
    symbols: &[Symbol],
    labels: Labels,
    background: Option<Rgb>,
    handout: &Handout,
) -> Result<Vec<Page>> {
    let body = handout.body;
    let faces = most_faces(symbols) as f64;
    let cell = |columns: usize| {
        let width = body.width() / columns as f64;
        Size::new(width, width / faces + NAME_HEIGHT - PADDING)
    };
    let capacity =
        |columns: usize| columns * ((body.height() / cell(columns).height) as usize).max(1);
    let max_columns = ((body.width() / (faces * (MIN_FACE_SIZE + 2.0 * PADDING))) as usize).max(1);
    // The largest cells that take no more pages than the smallest would.
    let pages = symbols.len().div_ceil(capacity(max_columns));
    let min_columns = ((4.0 / faces).ceil() as usize).min(max_columns);
    let columns = (min_columns..max_columns)
        .find(|&n| capacity(n) * pages >= symbols.len())
        .unwrap_or(max_columns);
    let size = cell(columns);
    let page = |page_symbols: &[Symbol]| {
        let draw_cell = |(index, symbol): (usize, &Symbol)| {
            let corner = body.origin()
                + ((index % columns) as f64 * size.width, (index / columns) as f64 * size.height);
            let cell = Rect::from_origin_size(corner, size);
            // The symbols were drawn for the cards' colour, and may not show on white.
            let ground = background.map(|colour| Item::fill(inside(cell), colour));
            let content = entry(&handout.fonts, symbol, labels, cell, text_colour(background))?;
            Ok(Item::group(ground.into_iter().chain([border(cell), content])))
        };
        Ok(handout.page(page_symbols.iter().enumerate().map(draw_cell).collect::<Result<_>>()?))
    };
    symbols.chunks(capacity(columns)).map(page).collect()
}

/// How many faces a cell must have room for.
pub fn most_faces(symbols: &[Symbol]) -> usize {
    symbols.iter().map(|symbol| symbol.faces.len()).fold(1, usize::max)
}

fn inside(cell: Rect) -> RoundedRect {
    cell.inflate(-0.5, -0.5).to_rounded_rect(2.0)
}

pub fn border(cell: Rect) -> Item {
    Item::stroke(inside(cell), Pen::solid(0.2, [196, 196, 196]))
}

/// A symbol's faces side by side, over its name if it has one to print.
pub fn entry(fonts: &Fonts, symbol: &Symbol, labels: Labels, cell: Rect, ink: Rgb) -> Result<Item> {
    let name = symbol.label(labels.language);
    let foot = if name.is_some() { cell.y1 - NAME_HEIGHT + PADDING } else { cell.y1 };
    let mut items = Vec::new();
    let width = cell.width() / symbol.faces.len() as f64;
    for (index, face) in symbol.faces.iter().enumerate() {
        let left = cell.x0 + index as f64 * width;
        let frame = Rect::new(left, cell.y0, left + width, foot).inflate(-PADDING, -PADDING);
        // Words in two cells would read as one phrase if they filled them.
        let share = if face.picture.is_word() { 0.82 } else { 1.0 };
        let scale = Affine::scale(face.picture.scale_in(frame.size() * share));
        items.push(Item::Picture(face.picture.clone()).moved(scale).at(frame.center()));
    }
    let Some(name) = name else { return Ok(Item::group(items)) };
    let name = if labels.in_school_letters { in_school_letters(&name) } else { name };
    let label = Rect::new(cell.x0 + 1.2, cell.y1 - NAME_HEIGHT + 0.4, cell.x1 - 1.2, cell.y1 - 0.9);
    let text = TextStyle::regular(fonts, 3.0, ink);
    // A file's name may hold an emoji, which is no reason to refuse the deck.
    let name: String = name
        .graphemes(true)
        .map(|grapheme| if text.width(grapheme).is_ok() { grapheme } else { "?" })
        .collect();
    items.push(text.fitted(&name, label)?);
    Ok(Item::group(items))
}
