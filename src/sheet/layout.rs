//! Where on a sheet the cards stand.

use kurbo::{Point, Rect, Size, Vec2};

use super::footer;
use super::outline::Outline;
use super::print_setup::{PrintSetup, Stock};
use crate::document::Pen;
use crate::error::{Error, Message, ProblemKind, Result, Setting, message, mm, refusal};
use crate::geometry::union;

/// Room for scissors and for the bleed of the backs, taken where it costs no card.
const PREFERRED_SPACING: f64 = 6.0;
/// Lengths that differ by less than this are the same.
const EPSILON: f64 = 1e-6;

#[derive(Clone, Debug)]
pub struct SheetLayout {
    pub outline: Outline,
    pub page: Size,
    /// Row by row from the top left. There is at least one.
    pub centres: Vec<Point>,
    /// The least distance between two cards. At 0 they share their cut lines.
    pub spacing: f64,
    /// The part of the page that the cards and their crop marks may use.
    pub usable_area: Rect,
}

/// How rows of cards stand to each other.
#[derive(Clone, Copy, PartialEq)]
enum Pattern {
    Grid,
    /// Every other row is shifted, and the rows are spread to nest as deeply as they can.
    Staggered,
    /// Hexagons edge to edge.
    Honeycomb,
}

impl SheetLayout {
    pub fn new(outline: Outline, setup: &PrintSetup) -> Result<Self> {
        match &setup.stock {
            Stock::Plain => Self::densest(outline, setup).ok_or_else(|| too_large(outline, setup)),
            Stock::Labels(name, centres) => Self::on_labels(outline, setup, name, centres),
            Stock::OnePerPage => {
                let page = outline.size() + Size::new(2.0, 2.0) * setup.bleed;
                let usable_area = page.to_rect();
                Ok(Self {
                    outline,
                    page,
                    centres: vec![usable_area.center()],
                    spacing: f64::INFINITY,
                    usable_area,
                })
            }
        }
    }

    /// The box of each of the first `count` cards.
    pub fn cards(&self, count: usize) -> impl Iterator<Item = Rect> {
        self.centres.iter().take(count).map(|centre| self.outline.bounds() + centre.to_vec2())
    }

    /// The box around them all.
    pub fn block(&self, count: usize) -> Rect {
        union(self.cards(count)).unwrap_or_default()
    }

    pub fn shares_edges(&self) -> bool {
        self.spacing < EPSILON
    }

    /// Most cards come first; then shared edges, a footer, plain rows, and the paper as it was
    /// given.
    fn densest(outline: Outline, setup: &PrintSetup) -> Option<Self> {
        let min_spacing = (2.0 * setup.bleed).max(Pen::CUT.width);
        // A cutter that traces the picture needs the cards apart.
        let may_touch = setup.bleed == 0.0 && !setup.transparent;
        let patterns = match outline {
            _ if outline.is_rectangular() && may_touch => vec![(Pattern::Grid, 0.0)],
            _ if outline.is_rectangular() => vec![(Pattern::Grid, min_spacing)],
            Outline::Hexagon(_) if may_touch => {
                vec![
                    (Pattern::Honeycomb, 0.0),
                    (Pattern::Grid, min_spacing),
                    (Pattern::Staggered, min_spacing),
                ]
            }
            _ => vec![(Pattern::Grid, min_spacing), (Pattern::Staggered, min_spacing)],
        };
        let mut choices = Vec::new();
        for (pattern, spacing) in patterns {
            for page in setup.page_sizes() {
                for (usable_area, has_footer) in usable_areas(setup, page) {
                    let count = lattice(outline, setup.bleed, usable_area, pattern, spacing).len();
                    let rank = (count, spacing == 0.0, has_footer);
                    choices.push((rank, page, usable_area, pattern, spacing));
                }
            }
        }
        // Of equals, `max_by_key` takes the last.
        let ((count, ..), page, usable_area, pattern, mut spacing) =
            choices.into_iter().rev().max_by_key(|&(rank, ..)| rank)?;
        if count == 0 {
            return None;
        }
        let place = |spacing: f64| lattice(outline, setup.bleed, usable_area, pattern, spacing);
        while spacing > 0.0
            && spacing + 0.25 <= PREFERRED_SPACING
            && place(spacing + 0.25).len() >= count
        {
            spacing += 0.25;
        }
        Some(Self { outline, page, centres: place(spacing), spacing, usable_area })
    }

    fn on_labels(
        outline: Outline,
        setup: &PrintSetup,
        name: &Message,
        centres: &[Point],
    ) -> Result<Self> {
        let page = setup.page_sizes().first().copied().unwrap_or(setup.paper);
        let cards = mm(outline.size().width);
        let Some(&first) = centres.first() else {
            return Err(refusal!(DoesNotFit, "grid-has-no-labels", name, cards));
        };
        // In a grid, no two cards stand closer than the first does to its nearest.
        let spacing = centres[1..]
            .iter()
            .map(|&other| outline.gap_between(first, other))
            .fold(f64::INFINITY, f64::min);
        if spacing < -EPSILON {
            return Err(refusal!(DoesNotFit, "grid-overlaps-cards", name, cards));
        }
        let labels = Self {
            outline,
            page,
            centres: centres.to_vec(),
            spacing,
            usable_area: setup.printable(page),
        };
        if !page.to_rect().inflate(EPSILON, EPSILON).contains_rect(labels.block(usize::MAX)) {
            return Err(refusal!(DoesNotFit, "grid-runs-off-paper", name, cards));
        }
        Ok(labels)
    }
}

/// The printable area less a band for the footer at its foot, or at its side, or less nothing.
fn usable_areas(setup: &PrintSetup, page: Size) -> Vec<(Rect, bool)> {
    let whole = setup.printable(page);
    let mut usable_areas = vec![(whole, false)];
    if setup.footer {
        usable_areas.push((Rect { y1: whole.y1 - footer::HEIGHT, ..whole }, true));
        usable_areas.push((Rect { x1: whole.x1 - footer::HEIGHT, ..whole }, true));
    }
    usable_areas
}

/// As many centres as `pattern` fits in the middle of `usable_area`, with `spacing` between the
/// cards.
fn lattice(
    outline: Outline,
    bleed: f64,
    usable_area: Rect,
    pattern: Pattern,
    spacing: f64,
) -> Vec<Point> {
    let span = usable_area.size() - outline.grown(bleed).size();
    if span.width < -EPSILON || span.height < -EPSILON {
        return Vec::new();
    }
    let cell = outline.grown(spacing / 2.0);
    let places = |length: f64, step: f64| ((length + EPSILON) / step) as usize + 1;
    // Shifted rows are the black squares of a checkerboard whose columns are `across` apart.
    let nested =
        |across: f64| Vec2::new(across, cell.row_offset(across).max(cell.size().height / 2.0));
    let half = cell.size().width / 2.0;
    let steps = match pattern {
        Pattern::Grid => vec![cell.size().to_vec2()],
        Pattern::Honeycomb => vec![nested(half)],
        Pattern::Staggered => {
            (1..places(span.width, half)).map(|gaps| nested(span.width / gaps as f64)).collect()
        }
    };
    let shape = |step: &Vec2| (places(span.width, step.x), places(span.height, step.y));
    let Some(step) = steps.into_iter().max_by_key(|step| shape(step).0 * shape(step).1) else {
        return Vec::new();
    };
    let (columns, rows) = shape(&step);
    let offset = |index: usize, count: usize| index as f64 - (count - 1) as f64 / 2.0;
    (0..rows)
        .flat_map(|row| (0..columns).map(move |column| (row, column)))
        .filter(|(row, column)| pattern == Pattern::Grid || (row + column) % 2 == 0)
        .map(|(row, column)| {
            usable_area.center()
                + Vec2::new(offset(column, columns) * step.x, offset(row, rows) * step.y)
        })
        .collect()
}

fn too_large(outline: Outline, setup: &PrintSetup) -> Error {
    let card = outline.size();
    let paper = setup.paper;
    let max_diameter = paper.min_side() - 2.0 * (setup.margin + setup.bleed);
    let hint = match outline {
        _ if max_diameter < 20.0 => {
            message!("use-smaller-or-larger-paper", option = Setting::PageMargin)
        }
        Outline::RoundedRectangle(..) => {
            message!("use-smaller-or-larger-paper", option = Setting::Size)
        }
        Outline::Rectangle(size) if size.width != size.height => {
            message!("use-smaller-or-larger-paper", option = Setting::Tile)
        }
        _ => message!("use-diameter-or-larger-paper", diameter = max_diameter.floor()),
    };
    let size =
        |size: Size| message!("width-by-height", width = size.width, height = mm(size.height));
    let is_oblong = outline.is_rectangular() && card.width != card.height;
    let cause = message!(
        "card-does-not-fit-paper",
        card = if is_oblong { size(card) } else { mm(card.width) },
        paper = size(paper),
        margin = mm(setup.margin),
        bleed = (setup.bleed > 0.0).then(|| mm(setup.bleed))
    );
    Error::new(ProblemKind::DoesNotFit, cause, hint)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;

    const A4: Size = Size::new(210.0, 297.0);
    const LETTER: Size = Size::new(215.9, 279.4);

    fn setup(paper: Size, bleed: f64) -> PrintSetup {
        PrintSetup { bleed, ..crate::sheet::tests::setup(paper) }
    }

    fn layout_on(outline: Outline, paper: Size, bleed: f64) -> SheetLayout {
        SheetLayout::new(outline, &setup(paper, bleed)).unwrap()
    }

    #[test]
    fn six_cards_fit_a4_and_letter_but_bleed_costs_one_on_letter() {
        let count = |paper, bleed| layout_on(Outline::Circle(85.0), paper, bleed).centres.len();
        assert_eq!(
            [count(A4, 0.0), count(LETTER, 0.0), count(A4, 3.0), count(LETTER, 3.0)],
            [6, 6, 6, 5]
        );
        assert_eq!(layout_on(Outline::Circle(85.0), LETTER, 0.0).page, LETTER);
    }

    #[test]
    fn staggered_rows_are_taken_where_they_hold_more() {
        // Plain rows hold 2 of 100 mm, and 8 of 70 mm.
        assert_eq!(layout_on(Outline::Circle(100.0), A4, 0.0).centres.len(), 4);
        assert_eq!(layout_on(Outline::Circle(70.0), A4, 0.0).centres.len(), 11);
    }

    #[test]
    fn hexagons_share_edges_only_where_that_costs_no_card() {
        let large = layout_on(Outline::Hexagon(85.0), A4, 0.0);
        assert_eq!((large.centres.len(), large.shares_edges()), (6, false));
        assert!(layout_on(Outline::Hexagon(55.0), A4, 0.0).shares_edges());
    }

    #[test]
    fn cards_and_their_bleed_never_overlap_or_leave_the_printable_area() {
        let mut random = Random::new(1, "test", 0);
        for round in 0..300 {
            let size = random.between(25.0, 130.0);
            let outline = [
                Outline::Circle(size),
                Outline::Hexagon(size),
                Outline::Rectangle(Size::new(size, 40.0)),
                Outline::RoundedRectangle(Size::new(63.0, size), 3.0),
            ][round % 4];
            let paper = Size::new(random.between(180.0, 400.0), random.between(180.0, 400.0));
            let setup = setup(paper, [0.0, 3.0][random.below(2)]);
            let sheet = SheetLayout::new(outline, &setup).unwrap();
            let printable = setup.printable(sheet.page).inflate(1e-4, 1e-4);
            assert!(
                printable.contains_rect(sheet.block(usize::MAX).inflate(setup.bleed, setup.bleed))
            );
            assert!(sheet.spacing >= 2.0 * setup.bleed);
            for (index, &a) in sheet.centres.iter().enumerate() {
                assert!(
                    sheet.centres[..index]
                        .iter()
                        .all(|&b| outline.gap_between(a, b) > sheet.spacing - 1e-4)
                );
            }
        }
    }
}
