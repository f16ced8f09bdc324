use std::collections::BTreeSet;

use super::*;
use crate::design::catalogue::find;
use crate::random::Random;

/// `kept` cards of a design, shuffled and renamed, and the known symbols of the others.
fn lose_cards(name: &str, kept: usize, random: &mut Random) -> (Deck, BTreeSet<Vec<usize>>) {
    let Deck { rule, mut cards, .. } = find(name).unwrap().build();
    random.shuffle(&mut cards);
    let mut holders = transpose(&cards);
    holders.retain(|cards| cards[0] < kept);
    random.shuffle(&mut holders);
    let mut cards = transpose(&holders);
    let lost = cards.split_off(kept).into_iter().collect();
    (Deck::new(rule, &cards), lost)
}

/// Checks that the answer makes a whole design, and that it is the lost cards if it is unique.
fn recovers(name: &str, kept: usize, random: &mut Random) -> Option<bool> {
    let (deck, lost) = lose_cards(name, kept, random);
    let Completion::Found { design, missing, unique } = complete(&deck) else {
        panic!("{kept} cards of {name} gave {:?}", complete(&deck));
    };
    let whole = Deck::new(deck.rule, &[&deck.cards[..], &missing].concat());
    let listed = find(name).unwrap();
    whole.verify().unwrap();
    assert_eq!(
        (design.as_str(), whole.cards.len(), whole.symbols),
        (name, listed.cards, listed.symbols)
    );
    let known = |card: &Vec<usize>| card.iter().copied().filter(|&s| s < deck.symbols).collect();
    assert!(
        unique != Some(true) || lost == missing.iter().map(known).collect(),
        "{kept} of {name}"
    );
    unique
}

#[test]
fn a_few_lost_cards_are_recovered_in_every_design() {
    let mut random = Random::new(0, "few lost", 0);
    for design in catalogue().iter().filter(|design| design.cards < 200 && design.symbols < 800) {
        for lost in 0..=(design.cards / 5).min(3) {
            let unique = recovers(&design.name, design.cards - lost, &mut random);
            // Two cards of some of the harder decks can trade symbols, which makes a second answer.
            let certain = lost < 2 || design.rule == Rule::CLASSIC;
            assert!(unique == Some(true) || !certain, "{} less {lost}", design.name);
        }
    }
}

#[test]
fn any_number_of_lost_cards_are_recovered() {
    let mut random = Random::new(0, "many lost", 0);
    for name in [
        "classic-7",
        "classic-13",
        "classic-21",
        "classic-31",
        "triple-8",
        "triple-10",
        "quad-11",
        "twin-11",
    ] {
        let design = find(name).unwrap();
        for kept in design.rule.cards..design.cards {
            assert!(recovers(name, kept, &mut random).is_some(), "{kept} of {name}");
        }
    }
    for kept in [55, 50, 45, 40, 35] {
        assert_eq!(recovers("classic-57", kept, &mut random), Some(true));
    }
    for (name, kept) in [("classic-57", 6), ("classic-133", 12), ("triple-26", 5)] {
        assert_eq!(recovers(name, kept, &mut random), Some(false));
    }
    assert_eq!(recovers("classic-1057", 1000, &mut random), Some(true));
}

#[test]
fn forty_three_cards_can_have_two_completions() {
    let mut deck = find("classic-57").unwrap().build();
    deck.cards.retain(|card| card.contains(&3) == card.contains(&20));
    let Completion::Found { missing, unique, .. } = complete(&deck) else { panic!() };
    assert_eq!((deck.cards.len(), missing.len(), unique), (43, 14, Some(false)));
}

#[test]
fn a_valid_deck_can_be_part_of_no_plane() {
    // A plane of odd order q has no q + 2 cards without three on one symbol.
    for count in [5, 7] {
        let pairs: CardSets = (0..count).flat_map(|a| (0..a).map(move |b| vec![b, a])).collect();
        assert_eq!(complete(&Deck::new(Rule::CLASSIC, &transpose(&pairs))), Completion::Impossible);
    }
}

#[test]
fn a_part_of_a_whole_deck_is_never_said_to_fit_none() {
    let doubled = |card: &Vec<usize>| Vec::from_iter(card.iter().flat_map(|s| [2 * s, 2 * s + 1]));
    let cards = Vec::from_iter(find("triple-8").unwrap().build().cards.iter().map(doubled));
    let rule = find("triple-twin-8").unwrap().rule;
    let first_symbols = transpose(&cards)[0].iter().map(|&card| cards[card].clone()).collect();
    for part in (4..8).map(|kept| cards[..kept].to_vec()).chain([first_symbols]) {
        let mut holders = transpose(&part);
        holders.retain(|cards| !cards.is_empty());
        let found = complete(&Deck::new(rule, &transpose(&holders)));
        assert!(!matches!(found, Completion::Impossible), "{part:?}");
    }
}
