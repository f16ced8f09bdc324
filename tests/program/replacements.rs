//! Printing from a list: the cards that a box lacks, its map, and whole decks.

use crate::common::{Sandbox, colour, patches};

/// A deck of 13 shapes, listed without its last `lost` cards. Returns those.
fn short_box(sandbox: &Sandbox, lost: usize) -> Vec<String> {
    sandbox.shapes("art", 13);
    sandbox.ok("make art --only 1 --effort draft --save-list all.csv");
    let mut cards: Vec<String> = sandbox.text("all.csv").lines().map(String::from).collect();
    let missing = cards.split_off(13 - lost);
    sandbox.write("box.csv", cards.join("\n").to_uppercase());
    missing
}

#[test]
fn the_missing_card_is_printed_with_the_users_art() {
    let sandbox = Sandbox::new();
    let missing = short_box(&sandbox, 1);
    let report = sandbox.json("check box.csv --print lost.pdf --symbols art --effort draft");
    assert_eq!((&report["valid"], &report["files"][0]), (&true.into(), &"lost.pdf".into()));
    let page = &sandbox.pdf("lost.pdf", 60.0)[0];
    for number in 0..13 {
        let printed = patches(page, 60.0, 20.0, |pixel| pixel == colour(number)).len();
        assert_eq!(printed, missing[0].matches(&format!("s{number:02}")).count(), "s{number:02}");
    }
    sandbox.refuses("check box.csv --print lost.pdf --cut-file box.csv", &["box.csv"]);
}

#[test]
fn the_map_marks_the_missing_cards() {
    for lost in [0, 3] {
        let sandbox = Sandbox::new();
        short_box(&sandbox, lost);
        let text = sandbox
            .ok("check box.csv --map map.png --print lost.pdf --symbols art --dpi 80 --effort \
                 draft");
        assert_eq!(text.contains("no card is missing, so lost.pdf was not written"), lost == 0);
        let map = sandbox.png("map.png");
        let rings = patches(&map, 80.0, 50.0, |pixel| pixel == [214, 48, 49]);
        assert_eq!(rings.len(), lost);
    }
}

#[test]
fn a_deck_that_is_no_plane_has_no_map() {
    let sandbox = Sandbox::new();
    sandbox.ok("designs triple-10 --save-list list.csv");
    sandbox.refuses("check list.csv --map map.pdf", &["--map", "list.csv", "plane"]);
}

#[test]
fn names_take_built_in_art_then_emoji_then_words() {
    let sandbox = Sandbox::new();
    for (third, credited) in [("Ice Cube", false), ("giraffe", true), ("zzyzx", false)] {
        sandbox.write("list.csv", format!("cat,dog\ncat,{third}\ndog,{third}\n"));
        sandbox.ok("make --deck list.csv --effort draft -o deck.svg");
        assert_eq!(sandbox.text("deck-01.svg").contains("Twemoji"), credited, "{third}");
    }
}

#[test]
fn every_design_of_up_to_140_symbols_prints_with_built_in_art() {
    let sandbox = Sandbox::new();
    let designs = sandbox.json("designs");
    let designs = designs.as_array().or_else(|| designs["designs"].as_array()).unwrap();
    let printable = designs.iter().filter(|design| {
        design["per_card"].as_u64() <= Some(35) && design["symbols"].as_u64() <= Some(140)
    });
    let mut count = 0;
    for design in printable {
        let summary = sandbox.json(&format!(
            "make --design {} --only 1 --effort draft",
            design["name"].as_str().unwrap()
        ));
        assert_eq!(
            (&summary["per_card"], &summary["symbols"]),
            (&design["per_card"], &design["symbols"])
        );
        count += 1;
    }
    assert!(count >= 20);
}
