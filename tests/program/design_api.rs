//! `roundel::design`, as another crate sees it.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use roundel::design::{self, Completion, DesignError, Rule};

type Cards = Vec<Vec<usize>>;

#[test]
fn each_design_is_dealt_as_it_is_listed() {
    for design in design::catalogue().iter().filter(|design| design.symbol_count() < 1000) {
        let (name, dealt) = (design.name(), design.deal(3));
        assert_ne!(dealt, design.cards(), "{name}");
        assert_eq!(design.deal_part(design.card_count(), 3).as_ref(), Ok(&dealt), "{name}");
        for cards in [design.cards(), dealt] {
            assert_eq!(cards.len(), design.card_count(), "{name}");
            assert!(cards.iter().all(|card| card.len() == design.per_card() && card.is_sorted()));
            assert_eq!(cards.concat().into_iter().max(), Some(design.symbol_count() - 1), "{name}");
            assert_eq!(design.rule().verify(&cards), Ok(()), "{name}");
        }
    }
}

#[test]
#[ignore = "tries hundreds of millions of triples"]
fn the_largest_designs_are_within_the_limits_of_a_test() {
    for design in design::catalogue().iter().filter(|design| design.symbol_count() >= 1000) {
        assert_eq!(design.rule().verify(&design.deal(3)), Ok(()), "{}", design.name());
    }
}

#[test]
fn lost_cards_come_back_in_the_callers_numbers() {
    let mut cards = design::find("classic-13").unwrap().deal(1);
    cards.iter_mut().flatten().for_each(|symbol| *symbol = usize::MAX - 1000 * (13 - *symbol));
    let mut lost = cards.split_off(11);
    lost.sort();
    let Ok(Completion::Found { design, missing, unique, .. }) = Rule::CLASSIC.complete(&cards)
    else {
        panic!("no completion")
    };
    assert_eq!((&*design, missing, unique), ("classic-13", lost, Some(true)));
}

#[test]
fn a_symbol_that_no_card_shows_gets_the_lowest_free_number() {
    let (mut lost, kept): (Cards, Cards) = (design::find("classic-31").unwrap().deal(1))
        .into_iter()
        .partition(|card| card.contains(&4));
    lost.sort();
    let completion = Rule::CLASSIC.complete(&kept).unwrap();
    assert!(matches!(completion, Completion::Found { missing, .. } if missing == lost));
}

#[test]
fn each_refusal_says_what_is_wrong() {
    let classic = design::find("classic-7").unwrap();
    let verify = |cards: &[&[usize]]| Rule::CLASSIC.verify(cards).unwrap_err();
    for (error, expected) in [
        (design::find("tripel-10").unwrap_err(), "the nearest is triple-10"),
        (design::find(&"x".repeat(1_000_000)).unwrap_err(), "there is no design called"),
        (design::find("2-43-7-1").unwrap_err(), "has no design 2-43-7-1"),
        (Rule::new(1, 1).unwrap_err(), "needs 2 to 8 cards"),
        (Rule::new(2, 0).unwrap_err(), "has 2 and 0"),
        (classic.deal_part(1, 0).unwrap_err(), "at least 2 cards, and not 1"),
        (classic.deal_part(8, 0).unwrap_err(), "has 7 cards, and not 8"),
        (verify(&[]), "at least 2 cards, and not 0"),
        (verify(&[&[1, 2], &[2, 9, 9]]), "index 1 shows a symbol twice"),
        (verify(&[&[1, 2], &[2, 3], &[]]), "indices [0, 2] break the rule; shared symbols: 0"),
    ] {
        assert!(error.to_string().contains(expected), "{expected}");
    }
}

#[test]
fn a_deck_that_would_take_too_long_to_test_is_refused() {
    let full = |count| Vec::from_iter(0..count);
    for (rule, cards) in [
        (Rule::CLASSIC, vec![vec![0]; 100_000]),
        (Rule::CLASSIC, vec![full(100_000); 2]),
        (Rule::new(8, 1).unwrap(), vec![vec![0]; 100]),
        (Rule::new(3, 50).unwrap(), vec![full(50); 1000]),
    ] {
        assert_eq!(rule.complete(&cards), Err(DesignError::TooLarge));
    }
}

/// Tries every choice of cards, with none of the crate's code.
fn obeys(cards: &[Vec<usize>], common: &[usize], matched: usize, shared: usize) -> bool {
    if matched == 0 {
        return common.len() == shared;
    }
    cards.iter().enumerate().all(|(index, card)| {
        let common = Vec::from_iter(common.iter().copied().filter(|it| card.contains(it)));
        obeys(&cards[index + 1..], &common, matched - 1, shared)
    })
}

fn is_valid(cards: &[Vec<usize>], rule: Rule) -> bool {
    let mut symbols = cards.concat();
    symbols.sort_unstable();
    symbols.dedup();
    let has_repeat = |card: &Vec<usize>| (0..card.len()).any(|at| card[..at].contains(&card[at]));
    cards.len() >= rule.cards()
        && !cards.iter().any(has_repeat)
        && obeys(cards, &symbols, rule.cards(), rule.shared())
}

#[test]
fn any_arguments_give_a_right_answer_or_an_error() {
    let mut designs = design::catalogue();
    designs.retain(|design| design.symbol_count() <= 21);
    let (mut completed, mut refused) = (0, 0);
    for seed in 0..400 {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let mut below = |bound: usize| random.next_u64() as usize % bound.max(1);
        let design = &designs[below(designs.len())];
        let numbers = [0, 1, 2, 3, 8, 9, design.card_count() + 1, usize::MAX / 2, usize::MAX];

        let count = if below(3) == 0 { numbers[below(9)] } else { below(design.card_count()) };
        let part = design.deal_part(count, seed);
        let can_deal = (design.rule().cards()..=design.card_count()).contains(&count);
        assert_eq!(part.as_ref().map(Vec::len).ok(), can_deal.then_some(count), "seed {seed}");

        let mut cards = part.unwrap_or_default();
        if !cards.is_empty() {
            let card = below(cards.len());
            match below(10) {
                0 => cards[card].clear(),
                1 => cards[card].push(numbers[below(9)]),
                2 => cards[card][0] = numbers[below(9)],
                3 => cards.push(cards[card].clone()),
                4 => cards.iter_mut().for_each(|card| card.truncate(1)),
                _ => cards[card].reverse(),
            }
        }
        let other = Rule::new(numbers[below(9)], numbers[below(9)]).ok();
        let rule = other.filter(|_| below(2) == 0).unwrap_or(design.rule());
        assert_eq!(rule.verify(&cards).is_ok(), is_valid(&cards, rule), "seed {seed}");
        match rule.complete(&cards) {
            Ok(Completion::Found { design, missing, .. }) => {
                let whole = [cards, missing].concat();
                assert!(is_valid(&whole, rule), "seed {seed}");
                assert!(design::find(&design).ok().is_none_or(|it| it.card_count() == whole.len()));
                completed += 1;
            }
            Ok(_) => assert!(is_valid(&cards, rule), "seed {seed}"),
            Err(error) => {
                assert_eq!(rule.verify(&cards), Err(error), "seed {seed}");
                refused += 1;
            }
        }
    }
    assert!(completed > 50 && refused > 50, "{completed} and {refused}");
}
