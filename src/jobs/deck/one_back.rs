//! Names the images of a deck for services that take the fronts, and one back for all of them.

use crate::document::Document;
use crate::error::Result;
use crate::export::Naming;
use crate::pipeline::{PackedDeck, Pipeline};
use crate::sheet::Stock;

/// The pages of a PNG or SVG, and how they are named. With `--one-back`, the job has one set.
pub fn paged(
    pipeline: &Pipeline,
    PackedDeck { deck, cards, .. }: &PackedDeck,
    mut document: Document,
) -> Result<(Document, Naming)> {
    let job = &deck.job;
    if !job.one_back {
        return Ok((document, Naming::Numbered));
    }
    let extra_cards = pipeline.extra_card_count(deck)?;
    let (numbers, highest): (Vec<usize>, usize) = if job.setup.stock == Stock::OnePerPage {
        let last = deck.dealt.deck.cards.len();
        let numbers = cards.iter().map(|card| card.index + 1);
        (numbers.chain(last + 1..=last + extra_cards).collect(), last + extra_cards)
    } else {
        let sheets = (cards.len() + extra_cards).div_ceil(deck.sheet_layout()?.centres.len());
        ((1..=sheets).collect(), sheets)
    };
    // Each front is followed by its back, and then come the key and the rules.
    let extras = document.pages.split_off((2 * numbers.len()).min(document.pages.len()));
    let back = document.pages.get(1).cloned();
    let digits = highest.to_string().len().max(2);
    let mut suffixes: Vec<String> =
        numbers.iter().map(|number| format!("{number:0digits$}")).collect();
    suffixes.push("back".into());
    suffixes.extend((1..=extras.len()).map(|number| format!("extra-{number}")));
    document.pages = document.pages.into_iter().step_by(2).chain(back).chain(extras).collect();
    Ok((document, Naming::Suffixed(suffixes)))
}
