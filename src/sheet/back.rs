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
const DARK_BLUE: Rgb = [24, 24, 48];
const DOT_COLOURS: [Rgb; 6] = [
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
        let overhang = BACK_BLEED.max(bleed) + 1.0;
        let whole = outline.grown(overhang).bounds();
        let (background, mut foreground) = match &self.picture {
            Some(picture) if is_photo(picture) => {
                let scale =
                    (whole.width() / picture.size.width).max(whole.height() / picture.size.height);
                (Item::Picture(picture.clone()).moved(Affine::scale(scale)), Vec::new())
            }
            Some(picture) => {
                let panel = CentrePanel::on(size, 0.78);
                (
                    rays(whole, colour),
                    vec![panel.draw(colour), Item::picture_in(picture, panel.inside(picture.size))],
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
            foreground.push(Item::group([edge, set.mark(fonts, radius)?]).at(centre));
        }
        Ok(Side { background: Some(background), foreground: Item::group(foreground) })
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
    let ray_length = area.size().max_side() * 1.5;
    let edge = |ray: u32, side: f64| around(ray_length, (f64::from(ray) + side) / f64::from(RAYS));
    let fan: BezPath = (0..RAYS)
        .flat_map(|ray| polygon([Point::ZERO, edge(ray, -0.25), edge(ray, 0.25)]))
        .collect();
    let all = Rect::from_center_size(Point::ZERO, (ray_length, ray_length));
    Item::group([Item::fill(all, colour), Item::fill(fan, blend(colour, WHITE, 0.12))])
}

/// The title on a panel in a ring of dots, to suit a card of this size.
pub fn emblem(fonts: &Fonts, title: &str, size: Size, colour: Rgb) -> Result<Item> {
    let panel = CentrePanel::on(size, 0.56);
    let text = TextStyle::bold(
        fonts,
        size.min_side() * if is_long(size) { 0.24 } else { 0.13 },
        blend(colour, DARK_BLUE, 0.55),
    );
    let shape = if is_long(size) { panel.0.size() } else { Size::new(1.45, 1.0) };
    let mut items = vec![panel.draw(colour), text.fitted(title, panel.inside(shape))?];
    if !is_long(size) {
        let diameter = size.min_side();
        for (dot, &fill) in (0..18_u32).zip(DOT_COLOURS.iter().cycle()) {
            let radius = diameter * if dot % 2 == 1 { 0.041 } else { 0.024 };
            let disc = Circle::new(around(diameter * 0.385, f64::from(dot) / 18.0), radius);
            items.extend([
                Item::fill(disc, fill),
                Item::stroke(disc, Pen::solid(diameter * 0.007, CREAM)),
            ]);
        }
    }
    Ok(Item::group(items))
}

/// A pale area in the middle of the back: round, or with round ends on a long tile.
struct CentrePanel(Rect);

impl CentrePanel {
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
            Item::fill(ring(band), blend(colour, DARK_BLUE, 0.45)),
            Item::fill(ring(0.0), CREAM),
            Item::stroke(ring(-band), Pen::solid(band * 0.3, colour)),
        ])
    }

    /// The largest frame of this shape that stays inside the ring.
    fn inside(&self, shape: Size) -> Rect {
        let available = self.0.size();
        let frame = if is_long(available) {
            Size::new(available.width - available.height * 0.55, available.height * 0.66)
        } else {
            shape * (available.height * 0.88 / shape.to_vec2().length())
        };
        Rect::from_center_size(Point::ZERO, frame)
    }
}
