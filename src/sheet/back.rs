//! The back of a card. Nothing on it follows the edge closely, so a printer's drift does not show.

use std::f64::consts::SQRT_2;
use std::sync::Arc;

use kurbo::{Affine, BezPath, Circle, Point, Rect, Shape, Size};

use super::impose::{BACK_BLEED, Side};
use super::outline::Outline;
use super::sets::Set;
use super::text::TextStyle;
use crate::art::{Fonts, Ink, Picture, grey_of};
use crate::document::{BLACK, Item, Pen, Rgb, TOLERANCE, WHITE, blend, lines, polygon};
use crate::error::Result;
use crate::geometry::around;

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

/// What the backs of a deck and the walls of its box show.
#[derive(Clone)]
pub struct Back {
    pub art: BackArt,
    /// With none, it is the set's.
    pub colour: Option<Rgb>,
    pub ink: Ink,
}

#[derive(Clone)]
pub enum BackArt {
    Title(String),
    /// The user's own design, with nothing added to it.
    Design(Arc<Picture>),
    /// A photo or a drawing in a frame, over any title.
    Framed {
        picture: Arc<Picture>,
        is_round_photo: bool,
        title: Option<String>,
    },
}

impl Back {
    pub fn colour(&self, set: Option<Set>) -> Rgb {
        match self.ink {
            Ink::Black => WHITE,
            _ => self.colour.unwrap_or(set.unwrap_or(Set(0)).colour()),
        }
    }

    /// Two shades of its colour that fan out from the origin to cover `area`. In black ink, only
    /// thin lines do, to save toner.
    pub fn rays(&self, area: Rect, set: Option<Set>) -> Item {
        const RAYS: u32 = 18;
        let colour = self.colour(set);
        let length = area.size().max_side() * 1.5;
        let edge = |ray: u32, side: f64| around(length, (f64::from(ray) + side) / f64::from(RAYS));
        if self.ink == Ink::Black {
            let spokes = lines((0..RAYS).map(|ray| (Point::ZERO, edge(ray, 0.5))));
            return Item::stroke(spokes, Pen::solid(0.2, BLACK));
        }
        let fan: BezPath = (0..RAYS)
            .flat_map(|ray| polygon([Point::ZERO, edge(ray, -0.25), edge(ray, 0.25)]))
            .collect();
        let other = match grey_of(colour) {
            ..225 => blend(colour, WHITE, 0.12),
            _ => blend(colour, DARK_BLUE, 0.06),
        };
        let all = Rect::from_center_size(Point::ZERO, (length, length));
        Item::group([Item::fill(all, colour), Item::fill(fan, other)])
    }

    /// What stands in the middle of a card or a wall of this size.
    pub fn emblem(&self, fonts: &Fonts, size: Size, set: Option<Set>) -> Result<Item> {
        let colour = self.colour(set);
        match &self.art {
            BackArt::Title(title) => title_panel(fonts, title, size, colour, self.ink),
            BackArt::Design(picture) => {
                let panel = CentrePanel::on(size, 0.78);
                let picture = Item::picture_in(picture, panel.inside(picture.size));
                Ok(Item::group([panel.draw(colour), picture]))
            }
            BackArt::Framed { picture, is_round_photo, title } => {
                let (disc, label) = places(size, title.is_some());
                let mut items = vec![framed(picture, *is_round_photo, disc, colour)];
                if let Some(title) = title {
                    items.push(title_label(fonts, title, label, colour)?);
                }
                Ok(Item::group(items))
            }
        }
    }

    /// The back of a card with this outline, in one of several sets or in the only one.
    pub fn side(
        &self,
        fonts: &Fonts,
        outline: Outline,
        bleed: f64,
        set: Option<Set>,
    ) -> Result<Side> {
        let size = outline.size();
        let overhang = BACK_BLEED.max(bleed) + 1.0;
        let whole = outline.grown(overhang).bounds();
        let (background, mut foreground) = match &self.art {
            BackArt::Design(picture) if picture.fills_its_box() => {
                let scale =
                    (whole.width() / picture.size.width).max(whole.height() / picture.size.height);
                (Item::Picture(picture.clone()).moved(Affine::scale(scale)), Vec::new())
            }
            // It makes room for the set's mark.
            BackArt::Framed { .. } if set.is_some() => {
                let emblem = self.emblem(fonts, size * 0.84, set)?;
                let away = -0.05 * size.min_side();
                let emblem = emblem.at(if is_long(size) { (2.0 * away, 0.0) } else { (0.0, away) });
                (self.rays(whole, set), vec![emblem])
            }
            _ => (self.rays(whole, set), vec![self.emblem(fonts, size, set)?]),
        };
        if let Some(set) = set {
            let radius = (size.min_side() * 0.055).max(2.4);
            let inset = (size.min_side() * 0.06).max(2.0) + radius;
            let foot = if outline.is_rectangular() { size.height } else { size.min_side() } / 2.0;
            let centre =
                if is_long(size) { (size.width / 2.0 - inset, 0.0) } else { (0.0, foot - inset) };
            let edge = Item::fill(Circle::new(Point::ZERO, radius * 1.15), CREAM);
            foreground.push(Item::group([edge, set.mark(fonts, radius)?]).at(centre));
        }
        Ok(Side { background: Some(background), foreground: Item::group(foreground) })
    }
}

fn is_long(size: Size) -> bool {
    size.width > 1.3 * size.height
}

/// A shade of `colour` that can be read on white or cream.
pub fn dark_shade(colour: Rgb) -> Rgb {
    blend(colour, DARK_BLUE, if grey_of(colour) < 190 { 0.55 } else { 0.75 })
}

/// Where a picture and its title stand on a card of this size.
fn places(card: Size, has_title: bool) -> (Circle, Rect) {
    let side = card.min_side();
    let label = |x: f64, y: f64, size: (f64, f64)| Rect::from_center_size((x, y), size);
    if !has_title {
        return (Circle::new(Point::ZERO, 0.37 * side), Rect::ZERO);
    }
    if is_long(card) {
        let radius = (0.33 * side).min(0.2 * card.width);
        let left = -0.42 * card.width;
        let (from, to) = (left + 2.25 * radius, -left);
        let label = label((from + to) / 2.0, 0.0, (to - from, 0.4 * side));
        return (Circle::new((left + radius, 0.0), radius), label);
    }
    // On a tall card both grow, and move apart.
    let tall = if card.height > 1.2 * side { (card.height / side - 1.0).min(0.5) } else { 0.0 };
    let disc = Circle::new((0.0, -(0.075 + 0.17 * tall) * side), (0.305 + 0.16 * tall) * side);
    let size = ((0.62 + 0.45 * tall) * side, (0.17 + 0.14 * tall) * side);
    (disc, label(0.0, (0.275 + 0.32 * tall) * side, size))
}

/// A whole photo in a plain frame, or any other picture in a scalloped one.
fn framed(picture: &Arc<Picture>, is_round_photo: bool, disc: Circle, colour: Rgb) -> Item {
    const SCALLOPS: u32 = 28;
    let Circle { center, radius } = disc;
    let within = |diagonal: f64| {
        Rect::from_center_size(
            Point::ZERO,
            picture.size * (diagonal / picture.size.to_vec2().length()),
        )
    };
    if picture.fills_its_box() {
        let photo = within(2.3 * radius);
        let frame = |out: f64, colour| Item::fill(photo.inset(out).to_rounded_rect(out), colour);
        let frames = [frame(0.095 * radius, dark_shade(colour)), frame(0.07 * radius, CREAM)];
        return Item::group(frames.into_iter().chain([Item::picture_in(picture, photo)]))
            .at(center);
    }
    let frame = |more: f64, colour: Rgb| {
        let scallop = |step: u32| {
            let at = around(1.01 * radius, f64::from(step) / f64::from(SCALLOPS));
            Circle::new(at, (0.115 + more) * radius).to_path(TOLERANCE)
        };
        let middle = Circle::new(Point::ZERO, radius).to_path(TOLERANCE);
        Item::fill((0..SCALLOPS).flat_map(scallop).chain(middle).collect::<BezPath>(), colour)
    };
    let picture = Item::picture_in(
        picture,
        within(if is_round_photo { 2.0 * SQRT_2 } else { 1.94 } * radius),
    );
    Item::group([frame(0.025, dark_shade(colour)), frame(0.0, CREAM), picture]).at(center)
}

fn title_label(fonts: &Fonts, title: &str, label: Rect, colour: Rgb) -> Result<Item> {
    let height = label.height();
    let panel = |out: f64| label.inset(out).to_rounded_rect(0.4 * height + out);
    let text = TextStyle::bold(fonts, 0.58 * height, dark_shade(colour));
    Ok(Item::group([
        Item::fill(panel(0.05 * height), dark_shade(colour)),
        Item::fill(panel(0.0), CREAM),
        text.fitted(title, label.inflate(-0.22 * height, -0.08 * height))?,
    ]))
}

/// The title on a panel in a ring of dots, to suit a card of this size.
fn title_panel(fonts: &Fonts, title: &str, size: Size, colour: Rgb, ink: Ink) -> Result<Item> {
    let panel = CentrePanel::on(size, 0.56);
    let text = TextStyle::bold(
        fonts,
        size.min_side() * if is_long(size) { 0.24 } else { 0.13 },
        dark_shade(colour),
    );
    let shape = if is_long(size) { panel.0.size() } else { Size::new(1.45, 1.0) };
    let mut items = vec![panel.draw(colour), text.fitted(title, panel.inside(shape))?];
    if !is_long(size) {
        let diameter = size.min_side();
        for (dot, &fill) in (0..18_u32).zip(DOT_COLOURS.iter().cycle()) {
            let radius = diameter * if dot % 2 == 1 { 0.041 } else { 0.024 };
            let disc = Circle::new(around(diameter * 0.385, f64::from(dot) / 18.0), radius);
            let (fill, edge) = if ink == Ink::Black { (WHITE, BLACK) } else { (fill, CREAM) };
            items.extend([
                Item::fill(disc, fill),
                Item::stroke(disc, Pen::solid(diameter * 0.007, edge)),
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
