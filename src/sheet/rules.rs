//! A page of ways to play, worded for the deck's own rule.

use kurbo::{Affine, Ellipse, Point};

use super::front::Front;
use super::handout::Handout;
use super::text::TextStyle;
use crate::design::Rule;
use crate::error::Result;
use crate::page::{DARK, Item, Page, Pen, RED, WHITE};
use crate::phrase::in_words;

/// A card of the deck, with a ring around each symbol that it shares with the other examples.
pub struct Example {
    pub symbols: Item,
    pub rings: Vec<Ellipse>,
}

impl Example {
    /// Its card at `scale` times the true size, around the origin.
    pub fn draw(&self, front: &Front, scale: f64) -> Item {
        let edge = front.outline.path();
        let mut card =
            vec![Item::fill(edge.clone(), front.background.unwrap_or(WHITE)), self.symbols.clone()];
        card.push(Item::stroke(edge, Pen { width: 0.3 / scale, ..Pen::CUT }));
        let pen = Pen::solid((0.8 / scale).min(1.6), RED);
        card.extend(self.rings.iter().map(|&ring| Item::stroke(ring, pen)));
        Item::group(card).moved(Affine::scale(scale))
    }
}

/// The games' names and how they go. `is_split` is for a deck with a different face on each half.
pub fn games(rule: Rule, is_split: bool) -> Vec<(&'static str, String)> {
    let cards = in_words(rule.cards);
    let others = rule.cards.saturating_sub(1);
    let find = match rule.shared {
        1 => "the symbol".to_owned(),
        2 => "both symbols".to_owned(),
        shared => format!("all {} symbols", in_words(shared)),
    };
    let (middle, take) = match others {
        1 => ("one card".to_owned(), "the card in the middle"),
        _ => (format!("{} cards", in_words(others)), "the cards in the middle"),
    };
    let mut games = vec![
        (
            "Quick look",
            format!(
                "Shuffle the deck and put it face down. Turn {cards} cards face up. The first \
                 player to name {find} that they share keeps one of them, and turns up a new card \
                 in its place. When the deck runs out, whoever has most cards wins."
            ),
        ),
        (
            "Empty hands",
            format!(
                "Lay {middle} face up in the middle, and share the rest out evenly, face down. \
                 Everyone turns up their top card at once. Name {find} that yours shares with \
                 {take}, lay it on top of {}, and turn up your next. The first with no cards left \
                 wins.",
                if others == 1 { "that card" } else { "one of them" }
            ),
        ),
        (
            "Your turn",
            format!(
                "A calm game for young players. Take turns to lay out {cards} cards and find \
                 {find} that they share, for as long as you need. Say what you found, use it in a \
                 sentence, and keep one card."
            ),
        ),
        (
            "Beat the clock",
            format!(
                "Play alone or as one team. Lay out {cards} cards and start a timer. Each time \
                 you name {find} that they share, cover the oldest with a new card. How fast can \
                 you get through the deck?"
            ),
        ),
    ];
    if is_split && rule.cards == 2 {
        games.insert(
            0,
            (
                "Two piles",
                format!(
                    "Sort the cards into their two kinds, and shuffle each pile. Turn up one card \
                     from each. The first to name {find} that they share, shown in a different \
                     way on each card, keeps both."
                ),
            ),
        );
    }
    games
}

pub fn rules(
    rule: Rule,
    is_split: bool,
    front: &Front,
    examples: &[Example],
    handout: &Handout,
) -> Result<Page> {
    let body = handout.body;
    let games = games(rule, is_split);
    let pitch = (body.width() / examples.len().max(1) as f64).min(if games.len() > 4 {
        58.0
    } else {
        72.0
    });
    let scale = (pitch - 5.0) / front.outline.size().max_side();
    let mut items = Vec::new();
    for (index, example) in examples.iter().enumerate() {
        let across = (index as f64 - (examples.len() as f64 - 1.0) / 2.0) * pitch;
        let centre = Point::new(body.center().x + across, body.y0 + pitch / 2.0);
        items.push(example.draw(front, scale).at(centre));
    }
    let mut top = body.y0 + pitch + 4.0;
    for (name, instructions) in games {
        items.push(TextStyle::bold(&handout.fonts, 5.2, RED).line(
            name,
            (body.x0, top + 5.2),
            body.width(),
        )?);
        let (text, height) = TextStyle::regular(&handout.fonts, 4.0, DARK).paragraph(
            &instructions,
            (body.x0, top + 7.5),
            body.width(),
        )?;
        items.push(text);
        top += height + 13.0;
    }
    Ok(handout.page(items))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_games_follow_the_rule() {
        let triple = games(Rule { cards: 3, shared: 2 }, false);
        assert!(triple[0].1.contains("Turn three cards") && triple[0].1.contains("both symbols"));
        assert!(triple[1].1.contains("Lay two cards face up"));
        assert_eq!(games(Rule { cards: 2, shared: 1 }, true)[0].0, "Two piles");
    }
}
