use super::*;
use crate::design::{catalogue, find};
use crate::input::table;
use crate::random::Random;

pub(super) type NamedCards = Vec<Vec<String>>;

/// A shuffled deck whose symbols have names of random letters.
pub(super) fn named_deck(design: &str, random: &mut Random) -> NamedCards {
    let seed = random.below(1 << 30) as u64;
    let deck = find(design).unwrap().build().shuffled(seed);
    let names: Vec<String> = (0..deck.symbols).map(|_| word(random)).collect();
    deck.cards
        .iter()
        .map(|card| card.iter().map(|&symbol| names[symbol].clone()).collect())
        .collect()
}

fn word(random: &mut Random) -> String {
    (0..8).map(|_| char::from(b'a' + random.below(26) as u8)).collect()
}

pub(super) fn list(text: &str) -> CardList {
    CardList::from_table(&table::parse("list.csv", text.as_bytes()).unwrap()).unwrap()
}

pub(super) fn checked(cards: &NamedCards) -> Report {
    let text: String = cards.iter().map(|card| card.join(",") + "\n").collect();
    check(&list(&text), None, None).unwrap()
}

pub(super) fn sorted(mut cards: NamedCards) -> NamedCards {
    cards.iter_mut().for_each(|card| card.sort());
    cards.sort();
    cards
}

/// Makes one mistake of this kind on a card, and gives the symbol that should be suggested.
pub(super) fn inject_mistake(
    kind: usize,
    cards: &mut NamedCards,
    card: usize,
    random: &mut Random,
) -> Option<String> {
    let place = random.below(cards[card].len());
    let right = cards[card][place].clone();
    let absent: Vec<String> =
        cards.concat().into_iter().filter(|name| !cards[card].contains(name)).collect();
    let foreign = absent[random.below(absent.len())].clone();
    match kind {
        0 => cards[card][place].insert(3, 'q'),
        1 => cards[card][place] = word(random),
        2 => cards[card][place] = foreign,
        3 => drop(cards[card].remove(place)),
        4 => cards[card][place] = cards[card][(place + 1) % cards[card].len()].clone(),
        _ => {
            cards[card].push(foreign);
            return None;
        }
    }
    Some(right)
}

#[test]
fn every_design_has_its_rule_inferred_and_a_lost_card_found() {
    let mut random = Random::new(0, "infer", 0);
    for design in catalogue().iter().filter(|design| design.printable && design.cards < 200) {
        let mut cards = named_deck(&design.name, &mut random);
        let whole = checked(&cards);
        assert_eq!(
            (whole.valid, whole.rule, whole.completion),
            (true, design.rule, CompletionStatus::Whole)
        );
        let lost = cards.split_off(design.cards - 1);
        let report = checked(&cards);
        assert_eq!(
            (report.rule, report.maximal, report.unique),
            (design.rule, Some(false), Some(true))
        );
        assert_eq!(report.missing, Some(sorted(lost)), "{}", design.name);
    }
}

#[test]
fn a_symbol_that_was_never_seen_is_called_unknown() {
    let mut cards = named_deck("classic-57", &mut Random::new(0, "unknown", 0));
    let gone = cards[0][0].clone();
    cards.retain(|card| !card.contains(&gone));
    let missing = checked(&cards).missing.unwrap();
    assert_eq!(Vec::from_iter(missing.iter().map(|card| &card[7])), ["unknown symbol 1"; 8]);
}

#[test]
fn one_mistake_of_any_kind_is_traced_in_any_game() {
    let mut random = Random::new(0, "one mistake", 0);
    for (design, kept) in [
        ("classic-13", 13),
        ("classic-31", 29),
        ("classic-57", 55),
        ("classic-57", 45),
        ("classic-25", 25),
        ("triple-10", 10),
        ("triple-17", 16),
        ("quad-11", 11),
        ("twin-16", 16),
        ("triple-twin-12", 12),
    ] {
        for kind in (0..6).cycle().take(30) {
            let mut cards = named_deck(design, &mut random);
            cards.truncate(kept);
            let card = random.below(kept);
            let suggestion = inject_mistake(kind, &mut cards, card, &mut random);
            let report = checked(&cards);
            let found =
                Vec::from_iter(report.problems.iter().map(|m| (m.line, m.suggestion.clone())));
            assert_eq!(found, [(card + 1, suggestion)], "kind {kind} in {design}: {report}");
            assert!(!report.valid && report.rests_on_repairs, "kind {kind} in {design}: {report}");
        }
    }
}

#[test]
fn a_dozen_mistakes_are_all_traced_and_the_missing_cards_found() {
    for seed in 0..200 {
        let random = &mut Random::new(seed, "a dozen", 0);
        let mut cards = named_deck("classic-57", random);
        let lost = cards.split_off(55);
        // One symbol goes by a second name on two cards, and the last card is typed twice.
        let name = cards[20][0].clone();
        let alias = word(random);
        let mut expected = Vec::new();
        for card in (10..54).filter(|&card| cards[card].contains(&name)).take(2).collect::<Vec<_>>()
        {
            cards[card]
                .iter_mut()
                .filter(|symbol| **symbol == name)
                .for_each(|symbol| symbol.clone_from(&alias));
            expected.push((card + 1, Some(name.clone())));
        }
        for card in 0..10 {
            let kind = if cards[card].contains(&name) { 5 } else { random.below(6) };
            expected.push((card + 1, inject_mistake(kind, &mut cards, card, random)));
        }
        cards.push(cards[54].iter().rev().cloned().collect());
        expected.push((56, None));
        expected.sort();
        let report = checked(&cards);
        let found = Vec::from_iter(report.problems.iter().map(|m| (m.line, m.suggestion.clone())));
        assert_eq!(found, expected, "seed {seed}: {report}");
        assert_eq!((report.missing, report.rests_on_repairs), (Some(sorted(lost)), true));
    }
}

#[test]
fn a_repair_that_is_called_certain_is_right() {
    let mut certain = 0;
    for seed in 0..300 {
        let random = &mut Random::new(seed, "few cards", 0);
        let mut cards = named_deck("classic-31", random);
        cards.truncate(12 + random.below(19));
        let meant = cards.clone();
        for _ in 0..3 {
            let card = random.below(cards.len());
            inject_mistake(random.below(6), &mut cards, card, random);
        }
        let report = checked(&cards);
        assert_eq!(report.valid, report.problems.is_empty());
        if let (Some(CompletedDeck { deck, names, listed }), true) =
            (&report.whole, report.rests_on_repairs)
        {
            // A symbol's name cannot be known from one card, but the shape of the deck can.
            let holders = |cards: &NamedCards| {
                let text: String = cards.iter().map(|card| card.join(",") + "\n").collect();
                std::collections::BTreeSet::from_iter(list(&text).holders())
            };
            let fixed = deck.cards[..*listed]
                .iter()
                .map(|card| card.iter().map(|&s| names[s].clone()).collect());
            assert_eq!(holders(&fixed.collect()), holders(&meant), "seed {seed}: {report}");
            certain += 1;
        }
    }
    assert!(certain > 150, "{certain}");
}

#[test]
fn unexplained_breaches_are_attributed_to_few_cards() {
    let random = &mut Random::new(0, "stranger", 0);
    let mut cards = named_deck("classic-57", random);
    cards[8] = (0..8).map(|_| word(random)).collect();
    let report = checked(&cards);
    assert_eq!(Vec::from_iter(report.problems.iter().map(|mistake| mistake.line)), [9]);
    assert_eq!((report.missing, report.completion), (None, CompletionStatus::NotTried));
}

#[test]
fn a_stated_rule_is_enforced() {
    let fano = list("a,b,c\na,d,e\na,f,g\nb,d,f\nb,e,g\nc,d,g\nc,e,f\n");
    assert!(check(&fano, Some(2), Some(1)).unwrap().valid);
    assert!(!check(&fano, Some(3), None).unwrap().valid);
    assert!(!check(&fano, None, Some(2)).unwrap().valid);
    for (matched, shared) in
        [(Some(1), None), (Some(8), None), (Some(usize::MAX), None), (None, Some(0))]
    {
        assert!(check(&fano, matched, shared).is_err());
    }
}

#[test]
fn only_a_valid_list_is_a_deck() {
    assert_eq!(
        valid_deck(&list("b,a\nc,a,x\nc,b\n")).unwrap().cards,
        [vec![0, 1], vec![2, 1, 3], vec![2, 0]]
    );
    let error = valid_deck(&list("a,b,c\na,d,e\na,f,g\nb,d,f\nb,e,g\nc,d,g\nc,e\n")).unwrap_err();
    assert!(error.to_string().contains("line 7: this card probably lacks `f`"), "{error}");
}

#[test]
fn any_text_gets_a_report_or_an_error() {
    let cells = [
        "a", "b", "c", "d", "e", "1", "2", "0", "x", "", "#", "# a", "1: a", "card", "[", "a b",
        "é",
    ];
    let mut reports = 0;
    for seed in 0..3000 {
        let random = &mut Random::new(seed, "any text", 0);
        let first = random.below(10);
        let width = 2 + random.below(5);
        let kinds = 2 + random.below(cells.len() - first - 1);
        let rows = random.below(9);
        let mut line = |_| {
            Vec::from_iter((random.below(2)..width).map(|_| cells[first + random.below(kinds)]))
                .join(",")
                + "\n"
        };
        let text: String = (0..rows).map(&mut line).collect();
        let list = table::parse("list.csv", text.as_bytes())
            .and_then(|table| CardList::from_table(&table));
        if let Ok(report) = list.and_then(|list| check(&list, None, None)) {
            assert_eq!(report.valid, report.problems.is_empty(), "{text}");
            assert!(report.whole.is_none_or(|whole| whole.deck.verify().is_ok()), "{text}");
            reports += 1;
        }
    }
    assert!(reports > 500);
}
