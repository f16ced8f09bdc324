//! A page to read rather than to cut: a heading, small print, and a body between them.

use kurbo::{Affine, Rect, Size};

use super::print_setup::{Orientation, PrintSetup};
use super::text::TextStyle;
use crate::art::Fonts;
use crate::document::{DARK, GREY, Item, Page};
use crate::error::Result;

/// Every handout is laid out at this width, as on A4, and scaled to the paper.
const SHORT_SIDE: f64 = 180.0;

#[derive(Clone)]
pub struct Handout {
    page: Size,
    to_page: Affine,
    frame: Item,
    /// Where the content goes, in the handout's own millimetres.
    pub body: Rect,
    pub fonts: Fonts,
}

impl Handout {
    pub fn new(
        fonts: &Fonts,
        setup: &PrintSetup,
        orientation: Orientation,
        title: &str,
        subtitle: &str,
        credit: Option<&str>,
    ) -> Result<Self> {
        let page = orientation.turn(setup.paper);
        let margin = setup.margin.max(page.min_side() / 14.0).min(page.min_side() / 3.0);
        let scale = (page.min_side() - 2.0 * margin) / SHORT_SIDE;
        let Size { width, height } = (page - Size::new(2.0, 2.0) * margin) / scale;
        let (subtitle, subtitle_height) =
            TextStyle::regular(fonts, 3.8, GREY).paragraph(subtitle, (0.0, 10.5), width)?;
        let mut frame =
            vec![TextStyle::bold(fonts, 8.5, DARK).line(title, (0.0, 7.5), width)?, subtitle];
        if let Some(credit) = credit {
            frame.push(TextStyle::regular(fonts, 2.3, GREY).line(
                credit,
                (0.0, height - 0.6),
                width,
            )?);
        }
        Ok(Self {
            page,
            fonts: fonts.clone(),
            to_page: Affine::translate((margin, margin)) * Affine::scale(scale),
            frame: Item::group(frame),
            body: Rect::new(0.0, 15.0 + subtitle_height, width, height - 4.5),
        })
    }

    /// The millimetres on paper to one of the handout's own.
    pub fn scale(&self) -> f64 {
        self.to_page.as_coeffs()[0]
    }

    pub fn page(&self, body: Vec<Item>) -> Page {
        let all = Item::group([self.frame.clone()].into_iter().chain(body));
        Page::new(self.page, vec![all.moved(self.to_page)])
    }
}
