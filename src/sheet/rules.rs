//! Pages of ways to play, under a picture of a match.

use kurbo::{Affine, BezPath};

use super::front::Front;
use super::games::Game;
use super::handout::Handout;
use super::text::{LEADING, TextStyle};
use crate::document::{DARK, Item, Page, Pen, RED, WHITE};
use crate::error::Result;

/// The sizes of text that are tried for a single page, in millimetres to the em. Rules that take
/// several pages have the middle one.
const TEXT_SIZES: [f64; 5] = [4.7, 4.4, 4.1, 3.8, 3.5];

/// A card of the deck, with a ring around each symbol that it shares with the other examples.
pub struct Example {
    pub symbols: Item,
    pub rings: Vec<BezPath>,
}

impl Example {
    /// Its card at `scale` times the true size, around the origin.
    pub fn draw(&self, front: &Front, scale: f64) -> Item {
        let edge = front.outline.path();
        let mut card =
            vec![Item::fill(edge.clone(), front.background.unwrap_or(WHITE)), self.symbols.clone()];
        card.push(Item::stroke(edge, Pen { width: 0.3 / scale, ..Pen::CUT }));
        // The white beside a ring sets it off from the symbols' own lines, even in black ink.
        let width = (1.1 / scale).min(2.0);
        for pen in [Pen::solid(2.2 * width, WHITE), Pen::solid(width, RED)] {
            card.extend(self.rings.iter().map(|ring| Item::stroke(ring, pen)));
        }
        Item::group(card).moved(Affine::scale(scale))
    }

    /// The examples side by side around the origin, and the height that they take.
    pub fn row(examples: &[Self], front: &Front, handout: &Handout) -> (Item, f64) {
        let pitch = (handout.body.width() / examples.len().max(1) as f64).min(68.0);
        let scale = (pitch - 5.0) / front.outline.size().max_side();
        let placed = examples.iter().zip(0_u32..).map(|(example, index)| {
            let across = f64::from(index) - (examples.len() as f64 - 1.0) / 2.0;
            example.draw(front, scale).at((across * pitch, 0.0))
        });
        (Item::group(placed), pitch)
    }
}

/// `picture` is a drawing that is centred on the origin, and its height.
pub fn rules(games: &[Game], picture: (Item, f64), handout: &Handout) -> Result<Vec<Page>> {
    for size in TEXT_SIZES {
        if let page @ [_] = &pages(games, &picture, size, handout)?[..] {
            return Ok(page.to_vec());
        }
    }
    pages(games, &picture, TEXT_SIZES[2], handout)
}

fn pages(games: &[Game], picture: &(Item, f64), size: f64, handout: &Handout) -> Result<Vec<Page>> {
    let body = handout.body;
    let heading = TextStyle::bold(&handout.fonts, 1.3 * size, RED);
    let text = TextStyle::regular(&handout.fonts, size, DARK);
    let (picture, height) = picture;
    let mut items = vec![picture.clone().at((body.center().x, body.y0 + height / 2.0))];
    let mut top = body.y0 + height + size;
    let mut pages = Vec::new();
    for game in games {
        let lines = [(heading, &game.name), (text, &game.text)]
            .map(|(style, words)| style.wrap(words, body.width()).map(|lines| (style, lines)));
        for part in lines {
            let (style, lines) = part?;
            for line in lines {
                // A heading keeps two lines of its text with it.
                let kept = if style.weight == heading.weight { 2.0 * text.size } else { 0.0 };
                if top + LEADING * (style.size + kept) > body.y1 && !items.is_empty() {
                    pages.push(handout.page(std::mem::take(&mut items)));
                    top = body.y0;
                }
                items.push(style.line(&line, (body.x0, top + style.size), body.width())?);
                top += LEADING * style.size;
            }
        }
        top += 1.4 * size;
    }
    pages.push(handout.page(items));
    Ok(pages)
}
