//! Lays cards on sheets, with each back behind its front.

use std::sync::Arc;

use kurbo::{Affine, BezPath, Point, Rect, Shape};

use super::cuts::{crop_marks, cut_lines};
use super::footer::{Caption, Footer};
use super::layout::SheetLayout;
use super::setup::{PrintSetup, Stock};
use crate::art::Fonts;
use crate::error::Result;
use crate::page::{Item, Page, TOLERANCE, WHITE};

/// The furthest that a back runs past the cut, unless the bleed is wider. Printers drift less.
pub const BACK_BLEED: f64 = 3.0;

/// One side of a card, centred on the origin.
#[derive(Clone)]
pub struct Side {
    /// Colour that reaches well past the card's edge. The sheet clips it to the bleed.
    pub ground: Option<Item>,
    /// What stays inside the card.
    pub figure: Item,
}

impl Side {
    /// This side with a set's mark on it, if there is one.
    pub fn marked(&self, mark: Option<&Item>) -> Self {
        Self {
            ground: self.ground.clone(),
            figure: Item::group([&self.figure].into_iter().chain(mark).cloned()),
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
    let batches = cards.chunks(sheet.centres.len());
    let has_footer = setup.footer && setup.stock != Stock::OnePerPage;
    let taken = sheet.block(usize::MAX).inflate(setup.bleed, setup.bleed);
    let footer = Footer::new(fonts, caption, batches.len(), setup.printable(sheet.page), taken)?
        .filter(|_| has_footer);
    let imposer = Imposer { sheet, setup };
    let mut pages = Vec::new();
    for (index, batch) in batches.enumerate() {
        let mut fronts = imposer.fronts(batch);
        if let Some(footer) = &footer {
            fronts.art.push(footer.on_sheet(index + 1));
        }
        pages.push(fronts);
        if batch.iter().any(|card| card.back.is_some()) {
            pages.push(imposer.backs(batch));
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
        let reach = self.reach(setup.bleed.min(sheet.room / 2.0));
        let place = |(card, &centre): (&Card, &Point)| self.side(&card.front, &reach).at(centre);
        let mut page = self.page(cards.iter().zip(&sheet.centres).map(place).collect());
        if setup.stock == Stock::Plain && !setup.transparent {
            page.art.extend(crop_marks(sheet, cards.len(), setup.bleed));
        }
        if setup.cut_lines {
            page.cuts = cut_lines(sheet, cards.len());
        }
        page
    }

    fn backs(&self, cards: &[Card]) -> Page {
        let Self { sheet, setup } = *self;
        let widest = if setup.transparent { setup.bleed } else { BACK_BLEED.max(setup.bleed) };
        // Cards that touch have no room between them, but the block can still bleed outwards.
        let outwards = sheet.shares_edges().then_some(widest);
        let mut art = Vec::new();
        for bleed in outwards.into_iter().chain([widest.min(sheet.room / 2.0)]) {
            let reach = self.reach(bleed);
            for (card, &centre) in cards.iter().zip(&sheet.centres) {
                let place = Affine::translate(setup.back_offset) * setup.behind(centre, sheet.page);
                art.extend(card.back.as_ref().map(|back| self.side(back, &reach).moved(place)));
            }
        }
        self.page(art)
    }

    /// How far a card's ground is printed. On a page of its own, that is the whole page.
    fn reach(&self, bleed: f64) -> Arc<BezPath> {
        Arc::new(if self.setup.stock == Stock::OnePerPage && !self.setup.transparent {
            Rect::from_center_size(Point::ZERO, self.sheet.page)
                .inflate(1.0, 1.0)
                .into_path(TOLERANCE)
        } else {
            self.sheet.outline.grown(bleed).path()
        })
    }

    fn side(&self, side: &Side, reach: &Arc<BezPath>) -> Item {
        let paper = self.setup.transparent.then(|| Item::Fill(reach.clone(), WHITE));
        let ground =
            side.ground.clone().map(|ground| Item::Clipped(reach.clone(), Arc::new(ground)));
        Item::group([paper, ground, Some(side.figure.clone())].into_iter().flatten())
    }

    fn page(&self, art: Vec<Item>) -> Page {
        let trim = (self.setup.stock == Stock::OnePerPage).then(|| self.sheet.block(1));
        Page { trim, ..Page::new(self.sheet.page, art) }
    }
}
