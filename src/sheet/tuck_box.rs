//! A box to cut out, fold and glue, with a lid that tucks in at each end.

use std::collections::BTreeMap;

use kurbo::{Affine, BezPath, Point, Rect, Size, Vec2};

use super::back::{Back, dark_shade};
use super::cuts::quantise;
use super::print_setup::PrintSetup;
use super::sets::Set;
use super::text::TextStyle;
use crate::art::{Fonts, Ink, grey_of};
use crate::document::{
    DARK, GREY, Item, Page, Pen, TURN_LEFT, TURN_RIGHT, WHITE, corners, lines, polygon,
};
use crate::error::{Result, mm, refusal};
use crate::geometry::around;
use crate::language::{Language, text};

/// Room for the cards to slide in.
const CLEARANCE: f64 = 2.0;
const GLUE_TAB: f64 = 10.0;
const TUCK: f64 = 14.0;
const LEGEND_HEIGHT: f64 = 8.0;
/// Two lines of it fit that height.
const LEGEND_SIZE: f64 = 2.9;
const FOLD: Pen = Pen { width: 0.25, colour: DARK, dash: Some(1.5) };

pub struct TuckBox<'a> {
    pub fonts: &'a Fonts,
    pub title: &'a str,
    /// What its two wide walls show.
    pub back: &'a Back,
    pub language: Language,
    /// Such as "57 cards".
    pub contents: &'a str,
    pub card: Size,
    /// The height of the stack of cards.
    pub stack: f64,
}

/// Flat panels that join along their folds, and what is printed on them.
#[derive(Default)]
struct Net {
    panels: Vec<Vec<Point>>,
    coloured: Vec<Item>,
    labels: Vec<Item>,
}

impl TuckBox<'_> {
    fn inside(&self) -> (f64, f64, f64) {
        (
            self.card.width + CLEARANCE,
            self.card.height + CLEARANCE,
            (self.stack + CLEARANCE).max(8.0),
        )
    }

    /// One page if the box fits on one, and otherwise two halves to glue together.
    pub fn pages(&self, setup: &PrintSetup, set: Option<Set>) -> Result<Vec<Page>> {
        let (width, height, depth) = self.inside();
        let net = |walls: &[bool]| -> Result<Net> {
            let mut net = Net::default();
            net.glue_tab(self.fonts, &text!(self.language, "box-glue"), height)?;
            for (index, &is_front) in walls.iter().enumerate() {
                self.add_half(&mut net, index as f64 * (width + depth), is_front, set)?;
            }
            Ok(net)
        };
        let legend = |gluing: &str| {
            let [width, height, depth] = [width, height, depth].map(f64::round);
            let size =
                text!(self.language, "box-inside", width = width, height = height, depth = depth);
            [text!(self.language, "box-cut"), format!("{} {size}", text!(self.language, gluing))]
        };
        if let Some(page) =
            net(&[false, true])?.page(self.fonts, setup, legend("box-glue-whole"))?
        {
            return Ok(vec![page]);
        }
        let halves = [
            net(&[false])?.page(self.fonts, setup, legend("box-glue-halves"))?,
            net(&[true])?.page(self.fonts, setup, legend("box-glue-halves"))?,
        ];
        halves
            .into_iter()
            .collect::<Option<_>>()
            .ok_or_else(|| refusal!(DoesNotFit, "box-does-not-fit-paper", stack = mm(self.stack)))
    }

    /// A wide wall with its lid, and the narrow wall to its right with two flaps.
    fn add_half(&self, net: &mut Net, left: f64, is_front: bool, set: Option<Set>) -> Result<()> {
        let (width, height, depth) = self.inside();
        let colour = self.back.colour(set);
        let wall = Rect::new(left, 0.0, left + width, height);
        let side = Rect::new(wall.x1, 0.0, wall.x1 + depth, height);
        // The back carries the top lid, and the front the bottom one.
        let (hinge, direction) = if is_front { (height, 1.0) } else { (0.0, -1.0) };
        let lid = Rect::new(wall.x0, hinge, wall.x1, hinge + direction * depth).abs();

        let mut wall_corners = corners(wall);
        if is_front {
            let radius = (width / 9.0).min(9.0);
            let notch = (0..=24).map(|step| {
                around(radius, 0.75 - f64::from(step) / 48.0) + Vec2::new(wall.center().x, 0.0)
            });
            wall_corners.splice(1..1, notch);
        }
        net.panels.extend([wall_corners, corners(side), corners(lid)]);
        net.panels.push(flap(
            wall.x0,
            wall.x1,
            hinge + direction * depth,
            direction * TUCK.min(height / 3.0),
            5.0,
        ));
        let flap_length = depth.max(12.0).min(width / 2.0 - 1.0);
        let taper = (depth / 5.0).min(3.0);
        net.panels.extend([
            flap(side.x0, side.x1, 0.0, -flap_length, taper),
            flap(side.x0, side.x1, height, flap_length, taper),
        ]);

        // Colour runs a little past each fold, so that no white shows on the box's edges.
        let [side_ink, lid_ink] =
            [side, lid].map(|panel| Item::fill(panel.inflate(1.0, 1.0), colour));
        let face = Rect::from_center_size(Point::ZERO, wall.size());
        net.coloured.extend([side_ink, lid_ink, Item::fill(wall.inflate(1.0, 1.0), colour)]);
        // In black ink the rays are lines, which could be taken for cuts.
        if self.back.ink != Ink::Black {
            net.coloured.push(self.back.rays(face, set).clipped(face).at(wall.center()));
        }
        net.labels.push(self.back.emblem(self.fonts, wall.size() * 0.88, set)?.at(wall.center()));

        let ink = if grey_of(colour) < 165 { WHITE } else { dark_shade(colour) };
        let text = TextStyle::bold(self.fonts, (depth * 0.42).min(9.0), ink);
        let spine = text.centred(self.title, Point::ZERO, height - 12.0)?;
        net.labels.push(spine.moved(TURN_RIGHT).at(side.center()));
        let end = match set {
            Some(set) => format!(
                "{} · {}",
                text!(self.language, "box-set", letter = set.letter()),
                self.contents
            ),
            None => self.contents.to_owned(),
        };
        // The top lid folds forwards over the box, so it is printed upside down.
        let end = TextStyle { size: text.size.min(6.0), ..text }.centred(
            &end,
            Point::ZERO,
            width - 10.0,
        )?;
        net.labels.push(end.moved(Affine::scale(direction)).at(lid.center()));
        Ok(())
    }
}

/// A flap that narrows by `taper` on each side as it reaches from its hinge.
fn flap(left: f64, right: f64, hinge: f64, flap_length: f64, taper: f64) -> Vec<Point> {
    [
        (left, hinge),
        (right, hinge),
        (right - taper, hinge + flap_length),
        (left + taper, hinge + flap_length),
    ]
    .map(Point::from)
    .into()
}

/// The sides of the polygon with these corners.
fn edges(corners: &[Point]) -> impl Iterator<Item = (Point, Point)> {
    corners.iter().copied().zip(corners.iter().copied().cycle().skip(1))
}

impl Net {
    fn glue_tab(&mut self, fonts: &Fonts, label: &str, height: f64) -> Result<()> {
        self.panels.push(
            [(0.0, 0.0), (0.0, height), (-GLUE_TAB, height - 4.0), (-GLUE_TAB, 4.0)]
                .map(Point::from)
                .into(),
        );
        let label = TextStyle::regular(fonts, 3.0, GREY).centred(label, Point::ZERO, height)?;
        self.labels.push(label.moved(TURN_LEFT).at((-GLUE_TAB / 2.0, height / 2.0)));
        Ok(())
    }

    /// An edge of one panel is cut, and an edge of two is folded.
    fn cuts_and_folds(&self) -> [BezPath; 2] {
        let mut seen = BTreeMap::new();
        for (a, b) in self.panels.iter().flat_map(|panel| edges(panel)) {
            let mut ends = [a, b].map(|end| (quantise(end.x), quantise(end.y)));
            ends.sort_unstable();
            seen.entry(ends).or_insert(((a, b), 0)).1 += 1;
        }
        [1, 2].map(|panels| lines(seen.values().filter(|edge| edge.1 == panels).map(|edge| edge.0)))
    }

    fn page(self, fonts: &Fonts, setup: &PrintSetup, legend: [String; 2]) -> Result<Option<Page>> {
        let outline: BezPath =
            self.panels.iter().flat_map(|panel| polygon(panel.iter().copied())).collect();
        let bounds = outline.control_box();
        let usable_area = |page: Size| {
            let printable = setup.printable(page);
            Rect { y1: printable.y1 - LEGEND_HEIGHT, ..printable }
        };
        let fits = |page: &Size| {
            usable_area(*page).width() >= bounds.width()
                && usable_area(*page).height() >= bounds.height()
        };
        let Some(page) =
            [setup.paper, Size::new(setup.paper.height, setup.paper.width)].into_iter().find(fits)
        else {
            return Ok(None);
        };
        let usable_area = usable_area(page);
        let place = Affine::translate(usable_area.center() - bounds.center());
        let [cuts, folds] = self.cuts_and_folds();
        let under_folds = Item::stroke(folds.clone(), Pen::solid(FOLD.width, WHITE));
        // The colour stops at the cut, where a grey line on it would be hard to follow.
        let colour = Item::group(self.coloured).clipped(outline);
        let net = [colour, Item::group(self.labels), under_folds, Item::stroke(folds, FOLD)];
        let mut art = vec![Item::group(net).moved(place)];
        for (line, above_foot) in legend.iter().zip([4.4, 0.8]) {
            let start = (usable_area.x0, usable_area.y1 + LEGEND_HEIGHT - above_foot);
            let style = TextStyle::regular(fonts, LEGEND_SIZE, GREY);
            art.push(style.line(line, start, usable_area.width())?);
        }
        Ok(Some(Page { cuts: place * cuts, ..Page::new(page, art) }))
    }
}
