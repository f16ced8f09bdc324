//! Symbols, cards and sheets as PNGs for the page. No file of the user's is ever sent to it.

use std::path::Path;

use kurbo::{Affine, Ellipse, Rect};
use serde::Deserialize;

use super::request::Ring;
use super::{Deferred, Editor, not_found};
use crate::art::Symbol;
use crate::error::{Result, Setting};
use crate::export::{Naming, Output};
use crate::page::{Document, Item, Page, WHITE};
use crate::pipeline::PackedCard;
use crate::settings::Job;
use crate::sheet::Side;

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum PictureKind {
    Symbol,
    Card,
    Back,
    Page,
    /// A card that a checked list lacks.
    Missing,
}

const SYMBOL_PIXELS: f64 = 144.0;
const CARD_PIXELS: f64 = 480.0;
const PAGE_PIXELS: f64 = 1100.0;
/// A tile has room for no more.
const MAX_FACES_SHOWN: usize = 4;

impl Editor {
    /// `number` is a symbol's picture id in the view. For the other kinds it is an index from 0.
    pub(super) fn picture(&self, kind: PictureKind, number: usize) -> Result<Deferred> {
        let document = self.find_picture(kind, number).ok_or_else(not_found)?;
        let output =
            Output::pages(Setting::Output, Path::new("picture.png"), document, Naming::Plain)?;
        Ok(Deferred::new("image/png", move || output.first_file()))
    }

    fn find_picture(&self, kind: PictureKind, number: usize) -> Option<Document> {
        let preview = self.output.preview.as_ref();
        match kind {
            PictureKind::Symbol => {
                let tile =
                    self.output.tiles.iter().find(|tile| tile.rendered.id == number as u64)?;
                Some(faces(tile.rendered.symbol.as_ref().ok()?))
            }
            PictureKind::Card => self.front(&preview?.deck.job, preview?.packed.get(number)?),
            PictureKind::Back => {
                Some(side(&preview?.deck.job, preview?.print.as_ref()?.back.as_ref()?))
            }
            PictureKind::Page => {
                let document = &preview?.print.as_ref()?.document;
                let page = document.pages.get(number)?;
                let paper = page.size.to_rect();
                let item = Item::group([Item::fill(paper, WHITE), page.flattened()]);
                Some(framed(item, paper, PAGE_PIXELS, document.grey))
            }
            PictureKind::Missing => {
                let cards = self.check.as_ref()?.missing_cards()?;
                self.front(&cards.deck.job, cards.packed.get(number)?)
            }
        }
    }

    /// As it is in the first set.
    fn front(&self, job: &Job, card: &PackedCard) -> Option<Document> {
        let fonts = &self.workspace.cache.fonts;
        let mark = job.front.mark(fonts, *job.sets.first()?).ok()?;
        let front = job.front.side(fonts, &card.drawing, card.index + 1).ok()?;
        Some(side(job, &front.marked(mark.as_ref())))
    }

    /// Where each symbol that all of the cards at `places` share lies on each of them.
    pub(super) fn rings(&self, places: &[usize]) -> Result<Vec<Vec<Ring>>> {
        let preview = self.output.preview.as_ref().ok_or_else(not_found)?;
        let cards = places.iter().map(|&place| preview.packed.get(place).ok_or_else(not_found));
        let cards: Vec<&PackedCard> = cards.collect::<Result<_>>()?;
        let indices: Vec<usize> = cards.iter().map(|card| card.index).collect();
        let size = preview.deck.job.front.outline.size();
        let ring = |ellipse: Ellipse| Ring {
            x: ellipse.center().x / size.width + 0.5,
            y: ellipse.center().y / size.height + 0.5,
            radius: ellipse.radii().x.max(ellipse.radii().y) / size.width,
        };
        let on = |card: &&PackedCard| {
            preview.deck.shared(card, &indices).into_iter().map(ring).collect()
        };
        Ok(cards.iter().map(on).collect())
    }
}

/// A symbol's faces, one above the other.
fn faces(symbol: &Symbol) -> Document {
    let faces = symbol.faces.get(..MAX_FACES_SHOWN).unwrap_or(&symbol.faces);
    let frame = Rect::new(0.0, 0.0, 4.0, 3.0);
    let height = frame.height() / faces.len() as f64;
    let placed = faces.iter().zip(0..).map(|(face, row)| {
        let top = height * f64::from(row);
        Item::picture_in(&face.picture, Rect::new(0.0, top, 4.0, top + height).inset(-0.06))
    });
    framed(Item::group(placed), frame, SYMBOL_PIXELS, false)
}

fn side(job: &Job, side: &Side) -> Document {
    let outline = job.front.outline;
    let background = side.background.clone().map(|background| background.clipped(outline.path()));
    let layers =
        [Some(Item::fill(outline.path(), WHITE)), background, Some(side.foreground.clone())];
    framed(Item::group(layers.into_iter().flatten()), outline.bounds(), CARD_PIXELS, job.style.grey)
}

/// What lies within `frame`, on a transparent page, with `pixels` along its longer side.
fn framed(item: Item, frame: Rect, pixels: f64, grey: bool) -> Document {
    // At 254 dpi a millimetre is ten pixels.
    let scale = pixels / 10.0 / frame.size().max_side();
    let placed = item.moved(Affine::translate(-frame.origin().to_vec2()).then_scale(scale));
    Document {
        pages: vec![Page::new(frame.size() * scale, vec![placed])],
        title: String::new(),
        credit: None,
        grey,
        transparent: true,
        cut_contour: false,
        duplex: None,
        dpi: 254,
        record: None,
    }
}
