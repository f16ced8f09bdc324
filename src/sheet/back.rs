//! The back of a card. Nothing on it follows the edge closely, so a printer's drift does not show.

use std::sync::Arc;

use kurbo::{Affine, BezPath, Circle, Point, Rect, Size};

use super::impose::{BACK_BLEED, Side};
use super::outline::Outline;
use super::sets::Set;
use super::text::TextStyle;
use crate::art::Fonts;
use crate::art::Picture;
use crate::error::Result;
use crate::page::{Item, Pen, Rgb, WHITE, around, blend, polygon};

const CREAM: Rgb = [255, 250, 235];
const NIGHT: Rgb = [24, 24, 48];
const BEADS: [Rgb; 6] = [
    [255, 107, 94],
    [255, 169, 64],
    [255, 222, 89],
    [122, 217, 120],
    [110, 214, 240],
    [240, 150, 220],
];

/// What the backs of a deck show.
#[derive(Clone)]
pub struct Back {
    pub title: String,
    pub picture: Option<Arc<Picture>>,
}

impl Back {
    /// The back of a card with this outline, in one of several sets or in the only one.
    pub fn side(
        &self,
        fonts: &Fonts,
        outline: Outline,
        bleed: f64,
        set: Option<Set>,
    ) -> Result<Side> {
        let colour = set.unwrap_or(Set(0)).colour();
        let size = outline.size();
        let beyond = BACK_BLEED.max(bleed) + 1.0;
        let whole = outline.grown(beyond).bounds();
        let (ground, mut figure) = match &self.picture {
            Some(picture) if is_photo(picture) => {
                let scale =
                    (whole.width() / picture.size.width).max(whole.height() / picture.size.height);
                (Item::Picture(picture.clone()).moved(Affine::scale(scale)), Vec::new())
            }
            Some(picture) => {
                let plaque = Plaque::on(size, 0.78);
                (
                    rays(whole, colour),
                    vec![
                        plaque.draw(colour),
                        Item::picture_in(picture, plaque.inside(picture.size)),
                    ],
                )
            }
            None => (rays(whole, colour), vec![emblem(fonts, &self.title, size, colour)?]),
        };
        if let Some(set) = set {
            let radius = (size.min_side() * 0.055).max(2.4);
            let inset = (size.min_side() * 0.06).max(2.0) + radius;
            let centre = if is_long(size) {
                (size.width / 2.0 - inset, 0.0)
            } else {
                (0.0, size.min_side() / 2.0 - inset)
            };
            let edge = Item::fill(Circle::new(Point::ZERO, radius * 1.15), CREAM);
            figure.push(Item::group([edge, set.mark(fonts, radius)?]).at(centre));
        }
        Ok(Side { ground: Some(ground), figure: Item::group(figure) })
    }
}

/// A picture that fills its rectangle can fill the card. Any other is shown whole.
fn is_photo(picture: &Picture) -> bool {
    let alpha = &picture.silhouette.alpha;
    alpha.iter().filter(|&&alpha| alpha > 127).count() * 100 >= alpha.len() * 97
}

fn is_long(size: Size) -> bool {
    size.width > 1.3 * size.height
}

/// Two shades of `colour` that fan out from the origin to cover `area`.
pub fn rays(area: Rect, colour: Rgb) -> Item {
    const RAYS: u32 = 18;
    let reach = area.size().max_side() * 1.5;
    let edge = |ray: u32, side: f64| around(reach, (f64::from(ray) + side) / f64::from(RAYS));
    let fan: BezPath = (0..RAYS)
        .flat_map(|ray| polygon([Point::ZERO, edge(ray, -0.25), edge(ray, 0.25)]))
        .collect();
    let all = Rect::from_center_size(Point::ZERO, (reach, reach));
    Item::group([Item::fill(all, colour), Item::fill(fan, blend(colour, WHITE, 0.12))])
}

/// The title on a plaque in a ring of beads, to suit a card of this size.
pub fn emblem(fonts: &Fonts, title: &str, size: Size, colour: Rgb) -> Result<Item> {
    let plaque = Plaque::on(size, 0.56);
    let text = TextStyle::bold(
        fonts,
        size.min_side() * if is_long(size) { 0.24 } else { 0.13 },
        blend(colour, NIGHT, 0.55),
    );
    let shape = if is_long(size) { plaque.0.size() } else { Size::new(1.45, 1.0) };
    let mut items = vec![plaque.draw(colour), text.fitted(title, plaque.inside(shape))?];
    if !is_long(size) {
        let across = size.min_side();
        for (bead, &fill) in (0..18_u32).zip(BEADS.iter().cycle()) {
            let radius = across * if bead % 2 == 1 { 0.041 } else { 0.024 };
            let disc = Circle::new(around(across * 0.385, f64::from(bead) / 18.0), radius);
            items.extend([
                Item::fill(disc, fill),
                Item::stroke(disc, Pen::solid(across * 0.007, CREAM)),
            ]);
        }
    }
    Ok(Item::group(items))
}

/// A pale field in the middle of the back: round, or with round ends on a long tile.
struct Plaque(Rect);

impl Plaque {
    fn on(card: Size, share: f64) -> Self {
        let side = card.min_side() * share;
        Self(Rect::from_center_size(
            Point::ZERO,
            (if is_long(card) { card.width * 0.64 } else { side }, side),
        ))
    }

    fn draw(&self, colour: Rgb) -> Item {
        let band = self.0.height() * 0.04;
        let ring = |out: f64| self.0.inflate(out, out).to_rounded_rect(self.0.height() / 2.0 + out);
        Item::group([
            Item::fill(ring(band), blend(colour, NIGHT, 0.45)),
            Item::fill(ring(0.0), CREAM),
            Item::stroke(ring(-band), Pen::solid(band * 0.3, colour)),
        ])
    }

    /// The largest frame of this shape that stays inside the ring.
    fn inside(&self, shape: Size) -> Rect {
        let room = self.0.size();
        let frame = if is_long(room) {
            Size::new(room.width - room.height * 0.55, room.height * 0.66)
        } else {
            shape * (room.height * 0.88 / shape.to_vec2().length())
        };
        Rect::from_center_size(Point::ZERO, frame)
    }
}
