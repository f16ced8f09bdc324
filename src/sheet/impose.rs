//! Lays cards on sheets, with each back behind its front.

use std::sync::Arc;

use kurbo::{Affine, BezPath, Point, Rect, Shape};

use super::cuts::{crop_marks, cut_lines};
use super::footer::{Caption, Footer};
use super::layout::SheetLayout;
use super::outline::Outline;
use super::print_setup::{PrintSetup, Stock};
use crate::art::Fonts;
use crate::document::{Item, Page, Pen, TOLERANCE, WHITE};
use crate::error::Result;

/// The furthest that a back runs past the cut, unless the bleed is wider. Printers drift less.
pub const BACK_BLEED: f64 = 3.0;

/// One side of a card, centred on the origin.
#[derive(Clone)]
pub struct Side {
    /// Colour that reaches well past the card's edge. The sheet clips it to the bleed.
    pub background: Option<Item>,
    /// What stays inside the card.
    pub foreground: Item,
}

impl Side {
    /// This side with a set's mark on it, if there is one.
    pub fn marked(&self, mark: Option<&Item>) -> Self {
        Self {
            background: self.background.clone(),
            foreground: Item::group([&self.foreground].into_iter().chain(mark).cloned()),
        }
    }
}

#[derive(Clone)]
pub struct Card {
    pub front: Side,
    pub back: Option<Side>,
}

/// The sheets for `cards`. If they have backs, each page of fronts is followed by one of backs.
pub fn impose(
    fonts: &Fonts,
    cards: &[Card],
    sheet: &SheetLayout,
    setup: &PrintSetup,
    caption: &Caption,
) -> Result<Vec<Page>> {
    let per_sheet = cards.chunks(sheet.centres.len());
    let footer = Footer::new(fonts, caption, per_sheet.len(), sheet, setup)?;
    let imposer = Imposer { sheet, setup };
    let mut pages = Vec::new();
    for (index, sheet_cards) in per_sheet.enumerate() {
        let mut fronts = imposer.fronts(sheet_cards);
        if let Some(footer) = &footer {
            fronts.art.push(footer.on_sheet(index + 1));
        }
        pages.push(fronts);
        if sheet_cards.iter().any(|card| card.back.is_some()) {
            pages.push(imposer.backs(sheet_cards));
        }
    }
    Ok(pages)
}

struct Imposer<'a> {
    sheet: &'a SheetLayout,
    setup: &'a PrintSetup,
}

impl Imposer<'_> {
    fn fronts(&self, cards: &[Card]) -> Page {
        let Self { sheet, setup } = *self;
        let bleed_clip = self.bleed_clip(setup.bleed.min(sheet.spacing / 2.0));
        let place =
            |(card, &centre): (&Card, &Point)| self.side(&card.front, &bleed_clip).at(centre);
        let mut page = self.page(cards.iter().zip(&sheet.centres).map(place).collect());
        if setup.stock == Stock::Plain && !setup.transparent {
            page.art.extend(crop_marks(sheet, cards.len(), setup.bleed));
        }
        if setup.cut_lines {
            page.cuts = cut_lines(sheet, cards.len());
            let top = Point::new(0.0, sheet.outline.bounds().y0);
            let ground = cards.iter().find_map(|card| card.front.background.as_ref()?.fill_at(top));
            page.cut_pen = Pen::cut_on(ground.unwrap_or(WHITE));
        }
        page
    }

    fn backs(&self, cards: &[Card]) -> Page {
        let Self { sheet, setup } = *self;
        let max_bleed = if setup.transparent { setup.bleed } else { BACK_BLEED.max(setup.bleed) };
        // Cards that touch have no room between them, but the block can still bleed outwards.
        let outer_bleed = sheet.shares_edges().then_some(max_bleed);
        let mut art = Vec::new();
        for bleed in outer_bleed.into_iter().chain([max_bleed.min(sheet.spacing / 2.0)]) {
            let bleed_clip = self.bleed_clip(bleed);
            for (card, &centre) in cards.iter().zip(&sheet.centres) {
                let place = Affine::translate(setup.back_offset) * setup.behind(centre, sheet.page);
                art.extend(
                    card.back.as_ref().map(|back| self.side(back, &bleed_clip).moved(place)),
                );
            }
        }
        self.page(art)
    }

    /// How far a card's background is printed. On a page of its own, that is the whole page.
    fn bleed_clip(&self, bleed: f64) -> Arc<BezPath> {
        Arc::new(if self.setup.stock == Stock::OnePerPage && !self.setup.transparent {
            Rect::from_center_size(Point::ZERO, self.sheet.page)
                .inflate(1.0, 1.0)
                .into_path(TOLERANCE)
        } else if self.sheet.outline.is_rectangular() && !self.setup.transparent {
            // Rounded corners may well be cut square, and must not be left white then.
            Outline::Rectangle(self.sheet.outline.size()).grown(bleed).path()
        } else {
            self.sheet.outline.grown(bleed).path()
        })
    }

    fn side(&self, side: &Side, bleed_clip: &Arc<BezPath>) -> Item {
        let paper = self.setup.transparent.then(|| Item::Fill(bleed_clip.clone(), WHITE));
        let background = side
            .background
            .clone()
            .map(|background| Item::Clipped(bleed_clip.clone(), Arc::new(background)));
        Item::group([paper, background, Some(side.foreground.clone())].into_iter().flatten())
    }

    fn page(&self, art: Vec<Item>) -> Page {
        let trim = (self.setup.stock == Stock::OnePerPage).then(|| self.sheet.block(1));
        Page { trim, ..Page::new(self.sheet.page, art) }
    }
}
