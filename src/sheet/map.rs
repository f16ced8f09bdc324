//! A poster of a whole deck as a projective plane.

use std::sync::Arc;

use kurbo::{Affine, Point, Rect, Size};

use super::handout::Handout;
use super::outline::Outline;
use super::text::TextStyle;
use crate::art::{Fonts, Picture};
use crate::design::{Deck, PlaneGrid};
use crate::document::{GREY, Item, Page, Pen, RED, Rgb, WHITE, blend, lines};
use crate::error::Result;

const LINE_COLOUR: Rgb = [176, 200, 232];
/// The room for the symbols at the head of each row and column, as a share of a grid cell.
const HEADER_SIZE: f64 = 0.55;
/// The room between the grid and the line at infinity, likewise.
const INFINITY_GAP: f64 = 0.35;

pub struct Map<'a> {
    pub deck: &'a Deck,
    pub grid: &'a PlaneGrid,
    pub outline: Outline,
    /// The symbols of each card, laid out.
    pub cards: &'a [Item],
    /// A picture of each symbol.
    pub pictures: &'a [Arc<Picture>],
    /// The cards from this one on are missing from the box.
    pub listed: usize,
    /// The word that marks them.
    pub missing: &'a str,
}

impl Map<'_> {
    /// Drawn with one unit to a grid cell, and then scaled to the page.
    pub fn page(&self, handout: &Handout) -> Result<Page> {
        let order = self.grid.order as f64;
        let place =
            |column: f64, row: f64| Point::new(HEADER_SIZE + column + 0.5, HEADER_SIZE + row + 0.5);
        let mut segments = Vec::new();
        let mut items = Vec::new();
        let mut add_line = |cards: &[usize], first: Point, last: Point, label: Point| {
            segments.push((first, last));
            let frame = Rect::from_center_size(label, Size::new(HEADER_SIZE, HEADER_SIZE) * 0.68);
            items.extend(self.shared_by(cards).map(|picture| Item::picture_in(picture, frame)));
        };
        // The q + 1 cards at infinity stand half a cell above and below the q rows.
        let infinity_column = order + INFINITY_GAP;
        for (index, row) in self.grid.cells.iter().enumerate() {
            let at = index as f64;
            let column = self.grid.cells.iter().filter_map(|row| row.get(index).copied());
            add_line(
                row,
                place(-0.5, at + 0.5),
                place(order - 1.0, at + 0.5),
                place(-0.5 - HEADER_SIZE / 2.0, at + 0.5),
            );
            add_line(
                &column.collect::<Vec<_>>(),
                place(at, 0.0),
                place(at, order - 0.5),
                place(at, -HEADER_SIZE / 2.0),
            );
        }
        add_line(
            &self.grid.infinity,
            place(infinity_column, -0.5),
            place(infinity_column, order),
            place(infinity_column, -0.5 - HEADER_SIZE / 2.0),
        );
        items.insert(0, Item::stroke(lines(segments), Pen::solid(0.07, LINE_COLOUR)));
        for (row, cards) in self.grid.cells.iter().enumerate() {
            for (column, &card) in cards.iter().enumerate() {
                items.push(
                    self.card(&handout.fonts, card)?.at(place(column as f64, row as f64 + 0.5)),
                );
            }
        }
        for (row, &card) in self.grid.infinity.iter().enumerate() {
            items.push(self.card(&handout.fonts, card)?.at(place(infinity_column, row as f64)));
        }
        let body = handout.body;
        let size = Size::new(HEADER_SIZE + infinity_column + 1.0, HEADER_SIZE + order + 1.0);
        let scale = (body.width() / size.width).min(body.height() / size.height);
        let corner = (body.center().x - size.width * scale / 2.0, body.y0);
        Ok(handout.page(vec![Item::group(items).moved(Affine::scale(scale)).at(corner)]))
    }

    fn shared_by(&self, cards: &[usize]) -> Option<&Arc<Picture>> {
        let [first, second] =
            [cards.first()?, cards.get(1)?].map(|&card| self.deck.cards.get(card));
        let second = second?;
        self.pictures.get(*first?.iter().find(|symbol| second.contains(symbol))?)
    }

    fn card(&self, fonts: &Fonts, card: usize) -> Result<Item> {
        let diameter = self.outline.size().max_side();
        let is_missing = card >= self.listed;
        let (paper, pen) = if is_missing {
            (blend(WHITE, RED, 0.1), Pen::solid(diameter * 0.035, RED))
        } else {
            (WHITE, Pen::solid(diameter * 0.008, GREY))
        };
        let mut items =
            vec![Item::fill(self.outline.path(), paper), Item::stroke(self.outline.path(), pen)];
        items.extend(self.cards.get(card).cloned());
        if is_missing {
            let tag =
                Rect::from_center_size((0.0, diameter * 0.48), (diameter * 0.56, diameter * 0.15));
            items.push(Item::fill(tag.to_rounded_rect(diameter * 0.075), RED));
            items.push(TextStyle::bold(fonts, diameter * 0.11, WHITE).centred(
                self.missing,
                tag.center(),
                0.9 * tag.width(),
            )?);
        }
        Ok(Item::group(items).moved(Affine::scale(0.9 / diameter)))
    }
}
