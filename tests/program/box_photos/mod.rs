//! `roundel check` on simulated photos of Roundel's own decks.

mod boxes;
mod camera;
mod hazards;
mod styles;

use std::collections::BTreeMap;
use std::sync::LazyLock;

use crate::common::Sandbox;
use boxes::{PhotoSession, PrintedDeck, Verdict};
use camera::in_rows;
use image::RgbImage;
use kurbo::{Point, Rect};
use serde_json::Value;

/// 21 cards of 5.
static SMALL: LazyLock<PrintedDeck> =
    LazyLock::new(|| PrintedDeck::new("--theme food --per-card 5"));
const PHOTO: [u32; 2] = [1200, 1000];

/// The text of a check that does not settle the deck.
fn unsettled(sandbox: &Sandbox, line: &str) -> String {
    let output = sandbox.run(line);
    let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert_eq!(output.status.code(), Some(1), "{text}");
    text
}

fn unclear<'a>(session: &PhotoSession, report: &'a Value) -> BTreeMap<usize, &'a str> {
    let entries = report["unclear"].as_array().unwrap().iter();
    entries.map(|it| (session.card_at(it), it["message"].as_str().unwrap())).collect()
}

/// A box with a few cards lost and a few taken twice. All else goes by the seed.
fn read_box(deck: &PrintedDeck, seed: u64) -> Verdict {
    const WAYS: [(usize, [u32; 2]); 4] =
        [(1, [480, 440]), (6, [1400, 1050]), (12, [1800, 1350]), (20, [2200, 1650])];
    let sandbox = Sandbox::new();
    let mut session = PhotoSession::new(&sandbox, deck, seed);
    let lost = 1 + session.chance.below(5);
    let mut cards = session.shuffled(lost);
    cards.extend_from_within(..session.chance.below(3));
    let (per_photo, size) = WAYS[session.chance.below(WAYS.len())];
    session.take(&cards, per_photo, size);
    let report = sandbox.json("check photos");
    let verdict = session.verdict(&report);
    println!(
        "{seed}: {verdict:?}, {per_photo} to a photo, {} {}",
        report["per_card"], report["doubts"]
    );
    verdict
}

#[test]
fn boxes_of_6_8_and_10_to_a_card_are_read() {
    for (seed, theme, per_card) in [(1, "animals", 6), (2, "transport", 8), (3, "mixed", 10)] {
        let deck = PrintedDeck::new(&format!("--theme {theme} --per-card {per_card}"));
        assert_eq!(read_box(&deck, seed), Verdict::Right);
    }
}

#[test]
#[ignore = "takes about a quarter of an hour"]
fn of_a_hundred_boxes_95_are_right_and_none_is_wrong_while_sure() {
    let themes = ["--theme animals", "--theme food", "--theme transport", "--theme mixed", ""];
    let mut verdicts = Vec::new();
    for (number, theme) in (0..).zip(themes.iter().cycle().take(15)) {
        let per_card = [6, 8, 10][number as usize % 3];
        let deck =
            PrintedDeck::new(&format!("{theme} --per-card {per_card} --fill --seed {number}"));
        verdicts.extend((0..7).map(|round| read_box(&deck, 1000 + 15 * round + number)));
    }
    let right = verdicts.iter().filter(|&verdict| *verdict == Verdict::Right).count();
    println!("{right} of {} are right", verdicts.len());
    assert!(!verdicts.contains(&Verdict::WrongWhileSure));
    assert!(100 * right >= 95 * verdicts.len());
}

#[test]
fn missing_cards_are_printed_with_the_art_of_the_box_and_complete_it() {
    // Much emptier than Roundel makes cards by itself.
    let deck = PrintedDeck::new("--theme animals --per-card 5 --gap 7mm --card-margin 7mm");
    let sandbox = Sandbox::new();
    let mut session = PhotoSession::new(&sandbox, &deck, 4);
    let cards = session.shuffled(2);
    session.take(&cards, 10, [1600, 1200]);
    let text = sandbox
        .ok("check photos --print lost.png --one-per-page --save-list box.csv --save-symbols art");
    assert!(text.contains("2 cards are missing") && text.contains("only answer"), "{text}");
    assert_eq!((sandbox.files("art").len(), sandbox.text("box.csv").lines().count()), (21, 19));
    let made = sandbox.ok("make art --deck box.csv --effort draft");
    assert!(made.starts_with("19 cards") && !made.contains("built-in"), "{made}");

    let inked = |card: &RgbImage| {
        let count = card.pixels().filter(|pixel| pixel.0.iter().any(|&it| it < 215)).count();
        count as f64 / card.pixels().len() as f64
    };
    let printed = ["lost-01.png", "lost-02.png"].map(|name| sandbox.png(name));
    let usual = deck.cards.iter().map(inked).sum::<f64>() / 21.0;
    let fullness = printed.iter().map(inked).sum::<f64>() / 2.0 / usual;
    assert!((0.8..1.25).contains(&fullness), "{fullness}");
    let scene = in_rows(&[&printed[0], &printed[1]], &mut session.chance);
    session.take_scene(&[], &scene, [800, 500]);
    assert!(
        sandbox.ok("check photos").starts_with("21 cards read in 3 photos. No card is missing")
    );
}

#[test]
fn a_card_that_is_taken_twice_counts_once() {
    let sandbox = Sandbox::new();
    let mut session = PhotoSession::new(&sandbox, &SMALL, 5);
    let cards = session.shuffled(1);
    session.take(&cards, 12, PHOTO);
    session.take(&cards[..1], 1, [400, 400]);
    let report = sandbox.json("check photos");
    assert_eq!(session.verdict(&report), Verdict::Right, "{report}");
    assert!(report["notes"].to_string().contains("counted once"), "{report}");
    // Its numbers for the symbols depend on the photos, so no folder of pictures can follow them.
    sandbox.write("art/symbol 1.svg", "<svg/>");
    sandbox.refuses("check photos --symbols art --print lost.pdf", &["their own art"]);
}

#[test]
fn cards_that_are_covered_cut_off_or_tiny_are_pointed_out_until_they_are_taken_again() {
    let sandbox = Sandbox::new();
    let mut session = PhotoSession::new(&sandbox, &SMALL, 6);
    let cards = session.shuffled(1);
    session.take(&cards[4..], 16, [1300, 1200]);
    session.camera.slant = 0.0;
    let lay = |at: usize, x: f64| (&SMALL.cards[cards[at]], Point::new(x, 0.6));
    let scene = (vec![lay(0, 0.6), lay(1, 0.95), lay(2, 2.4)], Rect::new(0.0, 0.0, 2.4, 1.2));
    session.take_scene(&cards[..3], &scene, [720, 360]);
    session.take(&cards[3..4], 1, [50, 50]);
    let report = sandbox.json("check photos");
    let pointed_out = unclear(&session, &report);
    assert!(report["unique"].is_null());
    assert!(cards[..2].iter().any(|card| pointed_out.contains_key(card)), "{report}");
    assert!(pointed_out[&cards[2]].contains("cut off"), "{report}");
    assert!(pointed_out[&cards[3]].contains("too small"), "{report}");
    let text = unsettled(&sandbox, "check photos");
    assert!(text.contains("02.jpg, 25% from the left and 50% from the top: this card"), "{text}");
    assert!(!text.contains("face down"), "{text}");

    for name in ["photos/02.jpg", "photos/03.jpg"] {
        std::fs::remove_file(sandbox.path(name)).unwrap();
    }
    session.take(&cards[..4], 4, [700, 700]);
    assert_eq!(session.verdict(&sandbox.json("check photos")), Verdict::Right);
}

#[test]
fn a_card_of_which_only_a_sliver_shows_is_not_called_missing() {
    for (seed, heap) in [
        (10, &[(0.7, 0.7), (0.86, 0.7)][..]),
        (11, &[(0.7, 0.7), (0.7, 0.83)]),
        (12, &[(0.9, 1.0), (1.3, 1.0), (0.7, 0.6)]),
    ] {
        let sandbox = Sandbox::new();
        let mut session = PhotoSession::new(&sandbox, &SMALL, seed);
        session.camera.table = [0.62, 0.42, 0.24];
        let cards = session.shuffled(1);
        session.take(&cards[heap.len()..], 20, [1500, 1300]);
        let laid = cards.iter().zip(heap).map(|(&card, &at)| (&SMALL.cards[card], at.into()));
        let scene = (laid.collect(), Rect::new(0.0, 0.0, 2.0, 1.7));
        session.take_scene(&cards[..heap.len()], &scene, [700, 600]);
        let report = sandbox.json("check photos");
        assert!(report["unique"].is_null() && report["unclear"][0]["file"] == "02.jpg", "{seed}");
    }
}

#[test]
fn a_few_cards_settle_nothing_and_enough_of_them_fix_the_rest() {
    let sandbox = Sandbox::new();
    let mut session = PhotoSession::new(&sandbox, &SMALL, 7);
    let cards = session.shuffled(7);
    session.take(&cards[..3], 3, [700, 700]);
    let report = sandbox.json("check photos/01.jpg");
    assert!(report["cards"] == 3 && report["per_card"] == 5 && report["missing"].is_null());
    let text = unsettled(&sandbox, "check photos --print lost.pdf");
    assert!(text.contains("too few") && !sandbox.path("lost.pdf").exists(), "{text}");
    session.take(&cards[3..4], 1, [400, 400]);
    assert!(unsettled(&sandbox, "check photos/02.jpg").contains("1 card of 5 symbols"));
    session.take(&cards[4..], 12, PHOTO);
    let text = sandbox.ok("check photos");
    assert!(text.contains("fix the whole deck") && text.contains("7 cards are missing"), "{text}");
}

#[test]
fn cards_of_another_box_are_never_counted() {
    for (options, count, words) in [
        ("--theme transport --per-card 5", 9, "two different editions"),
        ("--theme food --per-card 5 --seed 9", 1, "another box"),
    ] {
        let sandbox = Sandbox::new();
        let mut session = PhotoSession::new(&sandbox, &SMALL, 8);
        let cards = session.shuffled(3);
        session.take(&cards, 9, PHOTO);
        let other = PrintedDeck::new(options);
        let scene = in_rows(&Vec::from_iter(&other.cards[..count]), &mut session.chance);
        session.take_scene(&[], &scene, PHOTO);
        let text = unsettled(&sandbox, "check photos");
        assert!(text.contains(words) && text.matches("03.jpg").count() == count, "{text}");
    }
}

#[test]
fn what_is_no_photo_of_cards_is_refused_and_nothing_is_written() {
    let sandbox = Sandbox::new();
    let mut session = PhotoSession::new(&sandbox, &SMALL, 9);
    session.take_scene(&[], &(Vec::new(), Rect::new(0.0, 0.0, 3.0, 2.0)), [600, 400]);
    RgbImage::new(1, 1).save(sandbox.path("photos/dot.png")).unwrap();
    sandbox.refuses("check photos --save-symbols art", &["no cards", "photos", "face up"]);
    sandbox.refuses("check photos --match 3", &["--match", "list"]);
    sandbox.refuses("check photos --save-symbols photos/art", &["among the photos"]);
    sandbox.write("photos/scan.pdf", "%PDF-1.4");
    sandbox.refuses("check photos", &["scan.pdf", "save its pages"]);
    std::fs::remove_file(sandbox.path("photos/scan.pdf")).unwrap();
    let pages = std::fs::File::create(sandbox.path("scan.tif")).unwrap();
    let mut pages = tiff::encoder::TiffEncoder::new(pages).unwrap();
    for _ in 0..2 {
        pages.write_image::<tiff::encoder::colortype::Gray8>(9, 9, &[0; 81]).unwrap();
    }
    sandbox.refuses("check scan.tif", &["scan.tif", "several pages"]);
    sandbox.write("photos/torn.jpg", &sandbox.read("photos/01.jpg")[..900]);
    sandbox.refuses("check photos", &["torn.jpg", "damaged"]);
    sandbox.write("notes/list.txt", "a,b\nb,c\nc,a");
    sandbox.refuses("check notes", &["holds no photos"]);
    sandbox.refuses("check notes/list.txt --save-list new.csv", &["--save-list", "for photos"]);
    (0..301).for_each(|number| sandbox.write(&format!("many/{number}.jpg"), ""));
    sandbox.refuses("check many", &["more than 300 photos"]);
}
