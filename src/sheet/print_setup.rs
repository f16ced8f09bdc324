//! How the paper is to be printed, whatever goes on it.

use clap::ValueEnum;
use kurbo::{Affine, Point, Rect, Size, Vec2};
use serde::{Deserialize, Serialize};

use crate::document::Duplex;
use crate::error::Message;

/// Which way a page lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Orientation {
    /// Taller than it is wide.
    Portrait,
    /// Wider than it is tall.
    Landscape,
}

impl Orientation {
    pub(crate) fn turn(self, paper: Size) -> Size {
        match self {
            Self::Portrait => Size::new(paper.min_side(), paper.max_side()),
            Self::Landscape => Size::new(paper.max_side(), paper.min_side()),
        }
    }
}

/// Where the cards go on a page.
#[derive(Clone, Debug, PartialEq)]
pub enum Stock {
    /// As many as fit.
    Plain,
    /// On labels with these centres, from the template of this name.
    Labels(Message, Vec<Point>),
    /// Each on a page of its own size.
    OnePerPage,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PrintSetup {
    pub paper: Size,
    pub orientation: Option<Orientation>,
    pub margin: f64,
    pub stock: Stock,
    pub bleed: f64,
    pub cut_lines: bool,
    pub footer: bool,
    /// The page has no colour of its own, so each card needs its white.
    pub transparent: bool,
    pub duplex: Duplex,
    pub back_offset: Vec2,
}

impl PrintSetup {
    /// The ways that the paper may lie, with the one to prefer first.
    pub fn page_sizes(&self) -> Vec<Size> {
        match self.orientation {
            Some(orientation) => vec![orientation.turn(self.paper)],
            None => vec![self.paper, Size::new(self.paper.height, self.paper.width)],
        }
    }

    /// The part of a page that the printer can reach.
    pub fn printable(&self, page: Size) -> Rect {
        page.to_rect().inflate(-self.margin, -self.margin)
    }

    /// Takes the origin to the point that lies behind `front` once the printer has turned the page.
    /// What is drawn there stands upright when the card is turned over from left to right.
    pub fn behind(&self, front: Point, page: Size) -> Affine {
        let long_edge_is_upright = page.height >= page.width;
        let turns_like_a_book = long_edge_is_upright == (self.duplex == Duplex::Long);
        if turns_like_a_book || self.stock == Stock::OnePerPage {
            Affine::translate((page.width - front.x, front.y))
        } else {
            Affine::translate((front.x, page.height - front.y)) * Affine::scale(-1.0)
        }
    }
}
