//! What is left of a photo beside the discs that were found in it, and where on that a card could
//! lie. Such a card has the size and the slant of the nearest one that was found.

use image::RgbImage;
use kurbo::{Point, Rect};

use super::colours::{PixelColour, colour_at};
use super::ellipse::Rim;

/// A disc's shadow and its blurred edge reach this far, as a share of its radius.
const FRINGE: f64 = 1.04;

pub struct Tabletop<'a> {
    pub image: &'a RgbImage,
    /// The rim and the paper's colour of each card that was found.
    pub cards: &'a [(Rim, PixelColour)],
    /// Their rims, and those of backs and lids.
    pub discs: Vec<Rim>,
    is_covered: Vec<bool>,
}

impl<'a> Tabletop<'a> {
    pub fn new(image: &'a RgbImage, cards: &'a [(Rim, PixelColour)], others: &[Rim]) -> Self {
        let discs = cards.iter().map(|(rim, _)| rim).chain(others).copied().collect();
        let mut table = Self { image, cards, discs, is_covered: vec![false; image.pixels().len()] };
        for rim in table.discs.iter().map(|rim| rim.scaled(FRINGE)) {
            let bounds = rim.bounds().expand().intersect(table.frame());
            for point in grid(bounds, 1.0).filter(|&point| rim.reach(point) < 1.0) {
                let at = table.index(point);
                table.is_covered[at] = true;
            }
        }
        table
    }

    pub fn frame(&self) -> Rect {
        Rect::new(0.0, 0.0, self.image.width().into(), self.image.height().into())
    }

    fn index(&self, point: Point) -> usize {
        point.y as usize * self.image.width() as usize + point.x as usize
    }

    /// `None` on a disc that was found, or outside the photo.
    pub fn colour(&self, point: Point) -> Option<PixelColour> {
        colour_at(self.image, point).filter(|_| !self.is_covered[self.index(point)])
    }

    pub fn nearest_card(&self, point: Point) -> Option<&'a (Rim, PixelColour)> {
        let distance = |card: &(Rim, PixelColour)| card.0.centre().distance_squared(point);
        self.cards.iter().min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }

    /// The centres, `step` radii apart, to which `card` is the nearest. Some are outside the photo,
    /// as is that of a card which its edge cuts off.
    pub fn centres_near(
        &self,
        card: &'a (Rim, PixelColour),
        step: f64,
    ) -> impl Iterator<Item = Point> {
        let (short, long) = card.0.radii();
        let is_nearest =
            move |&at: &Point| self.nearest_card(at).is_some_and(|it| std::ptr::eq(it, card));
        grid(self.frame().inflate(long, long), (step * short).max(2.0)).filter(is_nearest)
    }
}

/// Points that are `step` apart.
fn grid(area: Rect, step: f64) -> impl Iterator<Item = Point> {
    let along = move |from: f64, length: f64| {
        (0..(length / step) as usize).map(move |at| from + (at as f64 + 0.5) * step)
    };
    let row = move |y: f64| along(area.x0, area.width()).map(move |x| Point::new(x, y));
    along(area.y0, area.height()).flat_map(row)
}
