//! Symbols, cards and sheets as PNGs for the page. No file of the user's is ever sent to it.

use kurbo::{Affine, Rect};
use serde::Deserialize;

use super::session::Session;
use super::view::View;
use crate::export::{Document, Format};
use crate::lock::lock;
use crate::make::{PackedCard, PreparedDeck};
use crate::page::WHITE;
use crate::page::{Item, Page};
use crate::sheet::Side;

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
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

/// A symbol goes by its drawing's id, and the others by their place from 0.
pub fn picture(session: &Session, kind: Kind, number: usize) -> Option<Vec<u8>> {
    let View { tiles, preview, .. } = session.view.borrow().clone();
    match kind {
        Kind::Symbol => {
            let tile = tiles.iter().find(|tile| tile.drawing.id == number as u64)?;
            let faces = &tile.drawing.symbol.as_ref().ok()?.faces;
            let faces = faces.get(..4).unwrap_or(faces);
            let frame = Rect::new(0.0, 0.0, 4.0, 3.0);
            let height = frame.height() / faces.len() as f64;
            let placed = faces.iter().zip(0..).map(|(face, row)| {
                let top = height * f64::from(row);
                Item::picture_in(&face.picture, Rect::new(0.0, top, 4.0, top + height).inset(-0.06))
            });
            png(Item::group(placed), frame, SYMBOL_PIXELS, false)
        }
        Kind::Card => preview.and_then(|preview| front(&preview.game, preview.packed.get(number)?)),
        Kind::Back => preview
            .and_then(|preview| side(&preview.game, preview.finished.as_ref()?.back.as_ref()?)),
        Kind::Page => {
            let preview = preview?;
            let document = &preview.finished.as_ref()?.document;
            let page = document.pages.get(number)?;
            let paper = page.size.to_rect();
            png(
                Item::group([Item::fill(paper, WHITE), page.flattened()]),
                paper,
                PAGE_PIXELS,
                document.grey,
            )
        }
        Kind::Missing => {
            let checked = lock(&session.checked).clone()?;
            front(&checked.game, checked.packed.get(number)?)
        }
    }
}

/// Where each symbol that all of `cards` share lies on each of them, in parts of the card's
/// picture: across, down, and the radius as a part of the width.
pub fn rings(view: &View, cards: &[usize]) -> Option<Vec<Vec<[f64; 3]>>> {
    let preview = view.preview.as_ref()?;
    let cards: Vec<&PackedCard> =
        cards.iter().map(|&card| preview.packed.get(card)).collect::<Option<_>>()?;
    let indices: Vec<usize> = cards.iter().map(|card| card.index).collect();
    let size = preview.game.plan.front().outline.size();
    let on = |card: &&PackedCard| {
        let part = |ring: kurbo::Ellipse| {
            [
                ring.center().x / size.width + 0.5,
                ring.center().y / size.height + 0.5,
                ring.radii().x.max(ring.radii().y) / size.width,
            ]
        };
        preview.game.shared(card, &indices).into_iter().map(part).collect()
    };
    Some(cards.iter().map(on).collect())
}

/// As it is in the first set.
fn front(game: &PreparedDeck, card: &PackedCard) -> Option<Vec<u8>> {
    let front = game.plan.front();
    let set = game.plan.sets().ok()?.into_iter().next().flatten();
    let mark = front.mark(&crate::plan::FONTS, set).ok()?;
    side(
        game,
        &front.side(&crate::plan::FONTS, &card.drawing, card.index + 1).ok()?.marked(mark.as_ref()),
    )
}

fn side(game: &PreparedDeck, side: &Side) -> Option<Vec<u8>> {
    let outline = game.plan.front().outline;
    let ground = side.ground.clone().map(|ground| ground.clipped(outline.path()));
    let layers = [Some(Item::fill(outline.path(), WHITE)), ground, Some(side.figure.clone())];
    png(
        Item::group(layers.into_iter().flatten()),
        outline.bounds(),
        CARD_PIXELS,
        game.plan.is_grey(),
    )
}

/// What lies within `frame`, on nothing, with `pixels` along its longer side.
fn png(item: Item, frame: Rect, pixels: f64, grey: bool) -> Option<Vec<u8>> {
    // At 254 dpi a millimetre is ten pixels.
    let scale = pixels / 10.0 / frame.size().max_side();
    let placed = item.moved(Affine::translate(-frame.origin().to_vec2()).then_scale(scale));
    let document = Document {
        pages: Vec::new(),
        title: String::new(),
        credit: None,
        grey,
        transparent: true,
        cut_contour: false,
        duplex: None,
        dpi: 254,
        record: None,
    };
    let mut bytes = Vec::new();
    document.write(Format::Png, &Page::new(frame.size() * scale, vec![placed]), &mut bytes).ok()?;
    Some(bytes)
}
