//! Roundel's own decks in their other looks.

use image::imageops::{FilterType, overlay, resize};
use image::{Rgba, RgbaImage};

use super::boxes::{PhotoSession, PrintedDeck, Verdict};
use crate::common::Sandbox;

const WORDS: &str = "apple\nriver\nmountain\ncat\nwindow\nice cream\nyellow\nschool\nfrog\n\
                     butterfly\nsun\npencil\ngarden\nmilk\ntrain\nrabbit\ncloud\nkitchen\nshoe\n\
                     elephant\nbook\n";

#[track_caller]
fn is_read(deck: &PrintedDeck, seed: u64) -> Sandbox {
    let sandbox = Sandbox::new();
    let mut session = PhotoSession::new(&sandbox, deck, seed);
    let cards = session.shuffled(2);
    session.take(&cards, 12, [1600, 1200]);
    let report = sandbox.json("check photos");
    assert_eq!(session.verdict(&report), Verdict::Right, "{seed}: {report}");
    sandbox
}

#[test]
fn cards_with_a_rim_are_read() {
    let looks = ["--rim teal", "--rim pink --numbers", "--rim navy --background ivory"];
    for (seed, look) in (30..).zip(looks) {
        is_read(&PrintedDeck::new(&format!("--per-card 4 {look}")), seed);
    }
}

#[test]
fn cards_with_a_background_are_read_and_printed_on_it() {
    for (seed, colour) in (40..).zip(["lightblue", "yellow"]) {
        is_read(&PrintedDeck::new(&format!("--per-card 4 --background {colour}")), seed);
    }
    let sandbox = is_read(&PrintedDeck::new("--per-card 4 --background navy"), 42);
    sandbox.ok("check photos --print lost.png --one-per-page --effort draft");
    let card = sandbox.png("lost-01.png");
    let [red, _, blue] = card[(card.width() / 2, card.height() / 60)].0;
    assert!(red < 60 && blue > 100, "{red} {blue}");
}

#[test]
fn cards_of_words_are_read() {
    let folder = Sandbox::new();
    folder.write("words.txt", WORDS);
    for (seed, look) in (50..).zip(["", "--word-colour black", "--word-colour varied"]) {
        is_read(&PrintedDeck::made_in(&folder, &format!("words.txt {look}")), seed);
    }
}

#[test]
fn a_caption_is_read_with_its_picture() {
    let (sandbox, deck) = (Sandbox::new(), PrintedDeck::new("--per-card 5 --captions"));
    let mut session = PhotoSession::new(&sandbox, &deck, 55);
    let cards = session.shuffled(2);
    session.take(&cards, 12, [1600, 1200]);
    let report = sandbox.json("check photos");
    // A card is pointed out if a caption lies nearer to a neighbour than to its own picture.
    assert!(report["per_card"] == 5 && report["design"] == "classic-21", "{report}");
    assert_ne!(session.verdict(&report), Verdict::WrongWhileSure);
}

#[test]
fn cards_that_are_not_round_are_refused_as_such() {
    for shape in ["rectangle", "square", "hexagon"] {
        let sandbox = Sandbox::new();
        sandbox.ok(&format!(
            "make --per-card 4 --shape {shape} --effort draft --one-per-page --dpi 100 -o card.png"
        ));
        let mut table = RgbaImage::from_pixel(1300, 900, Rgba([120, 80, 50, 255]));
        for at in 0..6 {
            let card = image::open(sandbox.path(&format!("card-0{}.png", at + 1))).unwrap();
            let card = resize(&card, card.width(), card.height() * 9 / 10, FilterType::Triangle);
            overlay(&mut table, &card, 30 + 420 * (at % 3), 40 + 420 * (at / 3));
        }
        table.save(sandbox.path("table.png")).unwrap();
        sandbox.refuses("check table.png", &["not round", "only round cards", "as a list"]);
    }
}
