//! The chequered board of the covering puzzle, its answers, and the tiles that fit it.

use kurbo::{Affine, Circle, Line, Point, Rect, Size, Vec2};

use super::handout::Handout;
use super::impose::Side;
use super::outline::Outline;
use super::text::TextStyle;
use crate::art::Ink;
use crate::design::board::{Board, Obstacle, Square};
use crate::document::{DARK, GREY, Item, Page, Pen, Rgb, WHITE, lines};
use crate::error::Result;

const DARK_SQUARE: Rgb = [132, 164, 196];
const LIGHT_SQUARE: Rgb = [238, 243, 249];
const TILE_COLOUR: Rgb = [255, 216, 128];
const CROWDED_COLOUR: Rgb = [206, 36, 40];
/// The room beside the board for its letters and numbers, in the handout's millimetres.
const LABEL_MARGIN: f64 = 7.0;
const MAX_SQUARE_SIDE: f64 = 28.0;

/// A board at the one scale that its worksheet, its tiles and its answers share.
pub struct BoardSheet<'a> {
    board: &'a Board,
    /// The side of a square, in the handout's millimetres.
    side: f64,
    ink: Ink,
}

impl<'a> BoardSheet<'a> {
    /// The largest board that fits all of `handouts`.
    pub fn new(board: &'a Board, handouts: &[&Handout], ink: Ink) -> Self {
        let fitting = |handout: &&Handout| {
            let available = handout.body.size() - Size::new(2.0, 2.0) * LABEL_MARGIN;
            (available.width / board.columns as f64).min(available.height / board.rows as f64)
        };
        Self { board, ink, side: handouts.iter().map(fitting).fold(MAX_SQUARE_SIDE, f64::min) }
    }

    /// A tile to cut out, which covers two squares of a board drawn on `handout`.
    pub fn tile(&self, handout: &Handout) -> (Outline, Side) {
        let side = self.side * handout.scale();
        let outline = Outline::Rectangle(Size::new(2.0 * side, side));
        let face = outline.grown(-0.07 * side).bounds().to_rounded_rect(0.12 * side);
        let bar = Line::new((0.0, -0.3 * side), (0.0, 0.3 * side));
        let foreground =
            [Item::fill(face, TILE_COLOUR), Item::stroke(bar, Pen::solid(0.025 * side, DARK))];
        (outline, Side { background: None, foreground: Item::group(foreground) })
    }

    /// The chequering hints at the proof, so a worksheet may leave it out.
    pub fn bare(&self, handout: &Handout, is_chequered: bool) -> Result<Page> {
        self.page(handout, is_chequered, Vec::new())
    }

    pub fn covered(&self, handout: &Handout, cover: &[[Square; 2]]) -> Result<Page> {
        let domino = |squares: &[Square; 2]| {
            let [from, to] = squares.map(|square| self.centre(square));
            let edge = Rect::from_points(from, to).inflate(0.36, 0.36).to_rounded_rect(0.14);
            let middle = from.midpoint(to);
            let across = (to - from).turn_90() * 0.24;
            [
                Item::fill(edge, TILE_COLOUR),
                Item::stroke(edge, Pen::solid(0.03, DARK)),
                Item::stroke(Line::new(middle - across, middle + across), Pen::solid(0.016, DARK)),
            ]
        };
        self.page(handout, true, cover.iter().flat_map(domino).collect())
    }

    /// Numbers the squares of each colour, or marks the crowded squares and their neighbours.
    pub fn blocked(&self, handout: &Handout, obstacle: &Obstacle) -> Result<Page> {
        let mut marks = Vec::new();
        match obstacle {
            Obstacle::Colours => {
                let mut counts = [0_usize; 2];
                for square in self.board.squares() {
                    let count = &mut counts[usize::from(square.is_dark())];
                    *count += 1;
                    let text = if square.is_dark() {
                        TextStyle::bold(&handout.fonts, 0.4, DARK)
                    } else {
                        TextStyle::regular(&handout.fonts, 0.4, GREY)
                    };
                    let clearing = Item::fill(Circle::new(self.centre(square), 0.32), WHITE);
                    marks.extend((self.ink == Ink::Black).then_some(clearing));
                    marks.push(text.centred(&count.to_string(), self.centre(square), 0.8)?);
                }
            }
            Obstacle::Crowded { squares, neighbours } => {
                let disc = |&square: &Square| Circle::new(self.centre(square), 0.26);
                marks.extend(squares.iter().map(|square| Item::fill(disc(square), CROWDED_COLOUR)));
                let ring = |square| {
                    [
                        Item::fill(disc(square), WHITE),
                        Item::stroke(disc(square), Pen::solid(0.06, DARK)),
                    ]
                };
                marks.extend(neighbours.iter().flat_map(ring));
            }
        }
        self.page(handout, true, marks)
    }

    /// In squares, from the board's top left corner.
    fn centre(&self, square: Square) -> Point {
        Point::new(square.column as f64 + 0.5, (self.board.rows - square.row) as f64 - 0.5)
    }

    fn page(&self, handout: &Handout, is_chequered: bool, marks: Vec<Item>) -> Result<Page> {
        let Self { board, side, ink } = *self;
        let mut items = Vec::new();
        let (mut grid, mut edges) = (Vec::new(), Vec::new());
        for square in board.squares() {
            let cell = Rect::from_center_size(self.centre(square), (1.0, 1.0));
            match (is_chequered, square.is_dark()) {
                (true, true) if ink == Ink::Black => items.push(hatching(cell, 0.25 / side)),
                (true, true) => items.push(Item::fill(cell, DARK_SQUARE)),
                (true, false) => items.push(Item::fill(cell, LIGHT_SQUARE)),
                (false, _) => {}
            }
            if !is_chequered || ink == Ink::Black {
                grid.push(Item::stroke(cell, Pen::solid(0.25 / side, GREY)));
            }
            let Square { column, row } = square;
            let Rect { x0, y0, x1, y1 } = cell;
            for (column, row, from, to) in [
                (column.wrapping_sub(1), row, (x0, y0), (x0, y1)),
                (column + 1, row, (x1, y0), (x1, y1)),
                (column, row.wrapping_sub(1), (x0, y1), (x1, y1)),
                (column, row + 1, (x0, y0), (x1, y0)),
            ] {
                edges
                    .extend((!board.has(Square { column, row })).then(|| (from.into(), to.into())));
            }
        }
        items.extend(grid);
        // A cross tells a missing square from a light one, even in a photocopy.
        let arms = [Vec2::new(0.2, 0.2), Vec2::new(0.2, -0.2)];
        let cross = |&square: &Square| {
            arms.map(|arm| (self.centre(square) - arm, self.centre(square) + arm))
        };
        items.push(Item::stroke(
            lines(board.removed.iter().flat_map(cross)),
            Pen::solid(0.05, GREY),
        ));
        items.push(Item::stroke(lines(edges), Pen::solid(0.6 / side, DARK)));
        items.extend(marks);

        let text = TextStyle::regular(&handout.fonts, (4.0 / side).min(0.5), GREY);
        let label_offset = 0.55 * LABEL_MARGIN / side;
        for column in 0..board.columns {
            let letter = Square { column, row: 0 }.letter().to_string();
            items.push(text.centred(
                &letter,
                (column as f64 + 0.5, board.rows as f64 + label_offset),
                1.0,
            )?);
        }
        for row in 0..board.rows {
            let level = self.centre(Square { column: 0, row }).y;
            items.push(text.centred(&(row + 1).to_string(), (-label_offset, level), 1.0)?);
        }
        let corner = (
            handout.body.center().x - side * board.columns as f64 / 2.0,
            handout.body.y0 + LABEL_MARGIN,
        );
        Ok(handout.page(vec![Item::group(items).moved(Affine::scale(side)).at(corner)]))
    }
}

/// Diagonal lines across a square of side 1.
fn hatching(cell: Rect, width: f64) -> Item {
    let along = (1..=7)
        .map(|step| f64::from(step) / 7.0)
        .flat_map(|share| [(cell.origin(), share), (Point::new(cell.x1, cell.y1), share - 1.0)]);
    let ends = along.map(|(corner, reach)| (corner + (reach, 0.0), corner + (0.0, reach)));
    Item::stroke(lines(ends), Pen::solid(width, DARK))
}
