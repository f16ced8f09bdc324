//! From 7 to 57 symbols of the user's own are all in the deck, unless they chose a size.

use std::collections::BTreeSet;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::common::Sandbox;

fn cards(sandbox: &Sandbox) -> Vec<BTreeSet<String>> {
    let list = sandbox.text("list.csv");
    let card = |line: &str| line.split(',').map(str::to_owned).collect();
    list.trim_start_matches('\u{FEFF}').lines().map(card).collect()
}

#[test]
fn every_count_from_7_to_57_gives_a_valid_deck_with_all_the_symbols() {
    let sandbox = Sandbox::new();
    let mut random = ChaCha8Rng::seed_from_u64(22);
    for count in 7..=57 {
        let words: Vec<String> =
            (0..count).map(|it| format!("w{it}x{}", random.next_u32() % 100)).collect();
        sandbox.write("words.txt", words.join("\n"));
        let seed = random.next_u32();
        let options = "--effort draft --only 1 -o a.pdf --save-list list.csv";
        let summary = sandbox.json(&format!("make words.txt --seed {seed} {options}"));
        let cards = cards(&sandbox);
        for (index, card) in cards.iter().enumerate() {
            assert!(cards[..index].iter().all(|other| card.intersection(other).count() == 1));
        }
        let names: BTreeSet<&String> = cards.iter().flatten().collect();
        for word in &words {
            assert!(cards.iter().filter(|card| card.contains(word)).count() > 1, "{count}: {word}");
        }
        let whole = [7, 13, 21, 31, 40, 57].into_iter().find(|&size| size >= count).unwrap();
        let is_enough = [12, 20, 30, 54, 55, 56].contains(&count);
        assert_eq!(names.len(), if is_enough { count } else { whole });
        let notes = summary["notes"].to_string();
        assert!(names.iter().all(|name| words.contains(name) || notes.contains(*name)), "{notes}");
        assert_eq!([&summary["left_out"], &summary["warnings"]], [&serde_json::json!([]); 2]);
    }
}

#[test]
fn a_chosen_size_or_no_fill_leaves_symbols_out() {
    let sandbox = Sandbox::new();
    sandbox.shapes("art", 10);
    let left_out = |options: &str| {
        let summary = sandbox.json(&format!("make {options} --effort draft --only 1 -o a.pdf"));
        summary["left_out"].as_array().unwrap().len()
    };
    sandbox.ok("init art");
    let options = ["art", "art/roundel.toml", "art --no-fill", "art --per-card 3", "art --cards 7"];
    assert_eq!(options.map(left_out), [0, 0, 3, 3, 3]);
    assert_eq!(sandbox.json("symbols art")["symbols"].as_array().unwrap().len(), 10);
}

#[test]
fn a_filler_repeats_no_word_of_another_language() {
    let sandbox = Sandbox::new();
    sandbox.write("words.txt", "le chat\nsoleil\ncoeur\nAnker\ndragón\nauto\nle chiavi\ngolfinhos");
    for fill in ["", "--fill", "--fill --per-card 8"] {
        sandbox.ok(&format!("make words.txt {fill} --only 1 --save-list list.csv -o a.pdf"));
        let names: BTreeSet<String> = cards(&sandbox).into_iter().flatten().collect();
        for twin in "cat sun heart anchor dragon car key dolphin bomb skull".split(' ') {
            assert!(!names.contains(twin), "{fill}: {twin}");
        }
    }
}
