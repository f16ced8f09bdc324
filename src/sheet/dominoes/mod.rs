//! Domino tiles: two halves and the bar between them.

mod pips;
mod train;
mod train_paths;

use kurbo::{Affine, Line, Point, Rect, Size};

use super::text::text_colour;
use crate::art::{Face, Fonts, Symbol, grey_of};
use crate::design::dominoes::Half;
use crate::document::{Item, Pen, Rgb, TURN_RIGHT};
use crate::error::Result;

pub use train::{short_train, train};

/// The paper left around what a half shows, as a share of the half's shorter side.
const PADDING: f64 = 0.12;
const IVORY: Rgb = [255, 252, 242];
/// On a tile of a darker grey than this, pips and numerals stand on a panel.
const MIN_GROUND_FOR_NUMBERS: u8 = 200;

/// Everything that the halves of a set can show, ready to place.
pub struct Tiles {
    /// Of a whole tile, lying on its long side.
    size: Size,
    /// For each symbol, each of its faces in each of its colours, centred on the origin.
    faces: Vec<Vec<Vec<Item>>>,
    /// Pips lie along their tile, whichever way it points. All else stays upright to be read.
    turns_with_tile: bool,
    /// Symbols are rendered to show on the background. Pips and numerals have fixed colours.
    shows_numbers: bool,
    background: Option<Rgb>,
}

impl Tiles {
    /// The room for a picture on one half of a tile.
    pub fn frame(tile: Size) -> Size {
        let half = Size::new(tile.width / 2.0, tile.height);
        half - Size::new(2.0, 2.0) * PADDING * half.min_side()
    }

    pub fn of_pips(size: Size, double: usize) -> Self {
        // A little smaller than a picture, so that two crowded halves do not run together.
        let side = Self::frame(size).min_side() * 0.92;
        let faces =
            (0..=double).map(|number| vec![vec![pips::pips(number, double, side)]]).collect();
        Self { size, faces, turns_with_tile: true, shows_numbers: true, background: None }
    }

    pub fn of_numerals(fonts: &Fonts, size: Size, double: usize) -> Result<Self> {
        let side = Self::frame(size).min_side();
        let faces =
            (0..=double).map(|number| Ok(vec![vec![pips::numeral(fonts, number, double, side)?]]));
        let faces = faces.collect::<Result<_>>()?;
        Ok(Self { size, faces, turns_with_tile: false, shows_numbers: true, background: None })
    }

    pub fn of_symbols(size: Size, symbols: &[Symbol]) -> Self {
        let colours_of = |face: &Face| {
            let scale = Affine::scale(face.picture.scale_in(Self::frame(size)));
            let colours = 0..face.colourings.len().max(1);
            colours
                .map(|colour| Item::Picture(face.coloured(colour).clone()).moved(scale))
                .collect()
        };
        let faces_of = |symbol: &Symbol| symbol.faces.iter().map(colours_of).collect();
        let faces = symbols.iter().map(faces_of).collect();
        Self { size, faces, turns_with_tile: false, shows_numbers: false, background: None }
    }

    /// For tiles of this colour.
    pub fn on(self, background: Option<Rgb>) -> Self {
        Self { background, ..self }
    }

    /// One tile, centred on the origin.
    pub fn foreground(&self, [left, right]: [Half; 2]) -> Item {
        let Size { width, height } = self.size;
        // Bold, and short of the edges, so that nobody takes it for a line to cut along.
        let bar = Line::new((0.0, -0.38 * height), (0.0, 0.38 * height));
        let is_deep =
            self.background.is_some_and(|colour| grey_of(colour) < MIN_GROUND_FOR_NUMBERS);
        let panel = (self.shows_numbers && is_deep).then(|| {
            let tile = Rect::from_center_size(Point::ZERO, self.size);
            Item::fill(tile.inset(-0.06 * height).to_rounded_rect(0.12 * height), IVORY)
        });
        let ink = text_colour(self.background.filter(|_| panel.is_none()));
        Item::group(panel.into_iter().chain([
            self.half(left, right).at((-width / 4.0, 0.0)),
            self.half(right, left).at((width / 4.0, 0.0)),
            Item::stroke(bar, Pen::solid(height * 0.028, ink)),
        ]))
    }

    /// The radius of a set's mark, which sits on the bar and clears both halves.
    pub fn mark_radius(&self) -> f64 {
        (self.size.width / 2.0 - Self::frame(self.size).width) * 0.42
    }

    /// The `other` half picks the colour of a word, which is then another on each of its tiles.
    fn half(&self, Half { symbol, face }: Half, other: Half) -> Item {
        let colours = self.faces.get(symbol).and_then(|faces| faces.get(face));
        let item =
            colours.and_then(|all| all.get((3 * symbol + other.symbol).checked_rem(all.len())?));
        item.cloned().unwrap_or_else(|| Item::group([]))
    }

    /// The first half as it shows in a square of side 1, on a tile that lies flat or stands on end.
    fn half_in_square(&self, [half, other]: [Half; 2], centre: Point, on_end: bool) -> Item {
        let frame = Self::frame(self.size);
        let side = if self.turns_with_tile { frame.min_side() } else { frame.max_side() };
        let turn = if on_end && self.turns_with_tile { TURN_RIGHT } else { Affine::IDENTITY };
        self.half(half, other).moved(turn.then_scale((1.0 - 2.0 * PADDING) / side)).at(centre)
    }
}
