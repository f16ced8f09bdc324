use std::sync::LazyLock;

use sha2::{Digest, Sha256};

use super::*;
use crate::design::transpose;
use crate::error::Message;
use crate::random::Random;

static SOURCE: LazyLock<Message> = LazyLock::new(|| Message::name("art/"));

fn options(symbols: usize) -> DealOptions<'static> {
    DealOptions { symbols, source: Some(&SOURCE), ..DealOptions::default() }
}

fn digest(options: &DealOptions) -> String {
    let text = format!("{:?}", deal(options).unwrap().deck.cards);
    Sha256::digest(text)[..4].iter().map(|byte| format!("{byte:02x}")).collect()
}

#[test]
fn with_no_options_the_deck_has_most_cards() {
    for (symbols, per_card, cards) in [
        (7..=11, 3, 7),
        (12..=12, 4, 9),
        (13..=19, 4, 13),
        (20..=20, 5, 16),
        (21..=29, 5, 21),
        (30..=30, 6, 25),
        (31..=53, 6, 31),
        (54..=54, 8, 36),
        (55..=55, 8, 42),
        (56..=56, 8, 49),
        (57..=60, 8, 57),
    ] {
        for symbols in symbols {
            let Deal { deck, warnings, .. } = deal(&options(symbols)).unwrap();
            assert_eq!((deck.per_card(), deck.cards.len()), (per_card, cards), "{symbols}");
            assert!(deck.symbols <= symbols);
            assert_eq!(warnings, []);
        }
    }
}

#[test]
fn the_symbols_that_a_whole_deck_takes() {
    assert_eq!(symbols_for_whole(None, None, 32), Ok(57));
    assert_eq!(symbols_for_whole(None, Some(7), 3), Ok(40));
    assert_eq!(symbols_for_whole(Some("triple-26"), None, 3), Ok(130));
}

#[test]
fn fewer_cards_keep_the_symbols_balanced() {
    for cards in 2..=57 {
        let deck = deal(&DealOptions { cards: Some(cards), ..options(57) }).unwrap().deck;
        let uses: Vec<usize> = transpose(&deck.cards).iter().map(Vec::len).collect();
        let (min, max) = (*uses.iter().min().unwrap(), *uses.iter().max().unwrap());
        assert_eq!(deck.cards.len(), cards);
        assert!(max - min <= 4, "{cards} cards: {min} to {max}");
        assert!(cards != 40 || (min, max) == (5, 7));
    }
}

#[test]
fn any_options_are_met_or_refused() {
    let mut random = Random::new(1, "wishes", 0);
    for _ in 0..300 {
        let per_card = Some(random.below(14)).filter(|_| random.below(3) > 0);
        let cards = Some(random.below(70)).filter(|_| random.below(2) > 0);
        let options = DealOptions { per_card, cards, ..options(random.below(140)) };
        if let Ok(Deal { deck, .. }) = deal(&options) {
            assert!(deck.symbols <= options.symbols, "{options:?}");
            assert!(cards.is_none_or(|cards| cards == deck.cards.len()), "{options:?}");
            assert!(
                deck.cards.iter().all(|card| card.len() == per_card.unwrap_or(deck.per_card()))
            );
        }
    }
}

#[test]
fn errors_say_what_would_work() {
    let per_card = |n, symbols| DealOptions { per_card: Some(n), ..options(symbols) };
    let cards = |n, symbols| DealOptions { cards: Some(n), ..options(symbols) };
    let design = |name, symbols| DealOptions { design: Some(name), ..options(symbols) };
    for (options, expected) in [
        (options(4), "the smallest deck takes 7 symbols, and art/ has 4; add 3 more"),
        (per_card(8, 21), "8 to a card takes 57 symbols, and art/ has 21; try --per-card 5"),
        (per_card(8, 49), "try --per-card 6"),
        (per_card(0, 57), "too few for a game; try --per-card 3"),
        (per_card(13, 57), "try --per-card 12 (133 symbols) or --per-card 14"),
        (per_card(usize::MAX, 57), "can be printed; try --per-card 33"),
        (cards(1, 57), "at least 2"),
        (cards(58, 57), "at most 57, or for --per-card 9"),
        (cards(50, 55), "try --cards 42"),
        (design("triple-26", 57), "takes 130 symbols, and art/ has 57; try --design triple-10"),
        (design("quint-24", 999), "roundel designs quint-24 --save-list"),
        (design("2-43-7-1", 57), "--design: the design 2-43-7-1 is known not to exist"),
        (DealOptions { per_card: Some(8), ..design("twin-11", 57) }, "--per-card asks for 8"),
    ] {
        let message = deal(&options).unwrap_err().to_string();
        assert!(message.contains(expected), "{message}");
    }
}

/// People reprint lost cards years later, so deals must never change. If this fails, fix the code
/// and not the digests.
#[test]
fn deals_never_change() {
    let mut digests = vec![
        format!("seed-0 {}", digest(&options(57))),
        format!("partial {}", digest(&DealOptions { seed: 7, ..options(55) })),
        format!("40-cards {}", digest(&DealOptions { seed: 7, cards: Some(40), ..options(57) })),
        format!("55-cards {}", digest(&DealOptions { seed: 7, cards: Some(55), ..options(57) })),
        format!(
            "few-of-few {}",
            digest(&DealOptions { per_card: Some(8), cards: Some(10), ..options(45) })
        ),
        format!("partial-7 {}", digest(&DealOptions { seed: 7, per_card: Some(7), ..options(39) })),
    ];
    for design in catalogue().iter().filter(|design| design.printable) {
        let options =
            DealOptions { design: Some(&design.name), seed: 7, ..options(design.symbols) };
        digests.push(format!("{} {}", design.name, digest(&options)));
    }
    assert_eq!(digests, Vec::from_iter(include_str!("pinned.txt").lines()));
}
