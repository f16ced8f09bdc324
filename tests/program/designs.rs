//! `roundel designs` and `roundel search`, through the real program.

use crate::common::Sandbox;
use serde_json::json;

#[test]
fn the_list_shows_each_rule_and_size() {
    let text = Sandbox::new().ok("designs");
    let row = |name: &str| {
        let mut rows = text.lines().map(|line| Vec::from_iter(line.split_whitespace()));
        rows.find(|row| row.first() == Some(&name)).unwrap()[1..].join(" ")
    };
    assert!(text.contains("Any three cards share exactly two symbols:"));
    assert_eq!(row("classic-57"), "57 57 8 2-57-8-1");
    assert_eq!(row("classic-25"), "25 40 7");
    assert_eq!(row("quad-11"), "11 66 30 4-11-5-1");
    assert_eq!(row("quint-24"), "24 759 253 5-24-8-1 list only");
}

#[test]
fn any_numbers_get_a_verdict() {
    let sandbox = Sandbox::new();
    for (numbers, status, verdict, words) in [
        ("3-10-4-1", 0, "built", "triple-10"),
        ("3-9-4-1", 1, "fails-divisibility", "does not divide"),
        ("2-43-7-1", 1, "does-not-exist", "known not to exist"),
        ("2-157-13-1", 1, "not-built", "not built here"),
    ] {
        let output = sandbox.run(&format!("designs {numbers}"));
        assert_eq!(output.status.code(), Some(status));
        assert!(String::from_utf8_lossy(&output.stdout).contains(words), "{numbers}");
        assert_eq!(sandbox.json(&format!("designs {numbers}"))["verdict"], verdict);
    }
}

#[test]
fn a_saved_design_passes_the_check() {
    let sandbox = Sandbox::new();
    let designs = sandbox.json("designs");
    let small = |design: &&serde_json::Value| design["cards"].as_u64() < Some(64);
    for design in designs.as_array().unwrap().iter().filter(small) {
        sandbox.ok(&format!("designs {} --save-list deck.csv", design["name"]));
        let report = sandbox.json("check deck.csv");
        for field in ["rule", "cards", "symbols", "per_card"] {
            assert_eq!(report[field], design[field], "{}", design["name"]);
        }
        assert_eq!((&report["design"], &report["missing"]), (&design["name"], &json!([])));
    }
}

#[test]
fn a_deck_can_have_more_symbols_than_a_plane() {
    let sandbox = Sandbox::new();
    sandbox.ok("designs classic-63 --save-list eleven.csv");
    let report = sandbox.json("check eleven.csv");
    assert_eq!((&report["symbols"], &report["reduced"]), (&json!(126), &json!(true)));
}

#[test]
fn the_search_finds_25_cards_of_seven_and_claims_no_more() {
    let sandbox = Sandbox::new();
    let text = sandbox.ok("search --per-card 7 --save-list seven.csv");
    assert!(text.contains("25 cards") && text.contains("A larger one may exist"), "{text}");
    let report = sandbox.json("check seven.csv");
    assert_eq!([&report["cards"], &report["per_card"]], [25, 7]);
    assert_eq!([&report["valid"], &report["reduced"]], [true, true]);
    assert_eq!(sandbox.json("search --per-card 5")["proved_largest"], true);
}

#[test]
fn a_search_that_finds_nothing_says_why_it_ended() {
    let sandbox = Sandbox::new();
    let output = sandbox.run("search --per-card 7 --cards 40 --work 1 --save-list none.csv");
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stdout).contains("stopped at its limit"));
    assert!(sandbox.files(".").is_empty());
}

#[test]
fn what_cannot_be_done_is_refused() {
    let sandbox = Sandbox::new();
    sandbox.refuses("designs tripple-10", &["tripple-10", "nearest is triple-10"]);
    sandbox.refuses("designs 2-43-7-1 --save-list deck.csv", &["known not to exist"]);
    sandbox.refuses("designs 2-1407-38-1 --save-list deck.csv", &["limit of 32"]);
    sandbox.refuses("designs 2-99999999999-3-1", &["too large"]);
    sandbox.refuses("designs --save-list deck.csv", &["NAME"]);
    sandbox.refuses("search --per-card 40", &["--per-card 40", "2 to 16"]);
    sandbox.refuses("search --per-card 7 --cards 44", &["--cards 44", "8 to 43"]);
    sandbox.refuses("search --per-card 7 --cards 25 --cycle 7", &["--cycle 7"]);
}
