//! Cards that are in a photo and cannot be read there, which must never be called missing.

use std::sync::LazyLock;

use image::imageops::{FilterType, replace, resize};
use image::{Rgb, RgbImage};
use kurbo::Point;
use serde_json::Value;

use super::boxes::{PhotoSession, PrintedDeck, Verdict};
use super::camera::in_rows;
use super::{PHOTO, unsettled};
use crate::common::Sandbox;

/// 13 cards of 4.
static TINY: LazyLock<PrintedDeck> = LazyLock::new(|| PrintedDeck::new("--per-card 4"));
static BACK: LazyLock<RgbImage> = LazyLock::new(|| {
    let sandbox = Sandbox::new();
    sandbox.ok("make --per-card 3 --backs --one-back --one-per-page --dpi 100 -o card.png");
    sandbox.png("card-back.png")
});

#[derive(Clone, Copy, Debug)]
pub enum Hazard {
    Edge,
    FaceDown,
    PlainBack,
    Glare,
    WhiteTable,
    FaceDownAtEdge,
    EdgeOfWhiteTable,
}

impl Hazard {
    pub const ALL: [Self; 7] = [
        Self::Edge,
        Self::FaceDown,
        Self::PlainBack,
        Self::Glare,
        Self::WhiteTable,
        Self::FaceDownAtEdge,
        Self::EdgeOfWhiteTable,
    ];

    /// Photographs a box that has lost two cards. The hazard befalls the card that is returned.
    pub fn photograph(self, session: &mut PhotoSession, deck: &PrintedDeck) -> usize {
        const PLAIN: [[u8; 3]; 3] = [[255, 255, 255], [200, 30, 40], [30, 40, 120]];
        if matches!(self, Self::WhiteTable | Self::EdgeOfWhiteTable) {
            session.camera.table = [session.chance.between(0.8, 0.95); 3];
        }
        let cards = session.shuffled(2);
        let (some, rest) = cards.split_at(6);
        session.take(rest, 12, [1600, 1200]);

        let plain = RgbImage::from_pixel(99, 99, Rgb(PLAIN[session.chance.below(PLAIN.len())]));
        let mut pictures = Vec::from_iter(some.iter().map(|&card| &deck.cards[card]));
        match self {
            Self::FaceDown | Self::FaceDownAtEdge => pictures[5] = &BACK,
            Self::PlainBack => pictures[5] = &plain,
            _ => {}
        }
        let (mut laid, view) = in_rows(&pictures, &mut session.chance);
        match self {
            Self::Edge | Self::FaceDownAtEdge | Self::EdgeOfWhiteTable => {
                // Seen from straight above, the view's edge is the photo's.
                session.camera.slant = 0.0;
                let shown = session.chance.between(0.2, 0.5);
                laid[5].1 = Point::new(view.x1 + 0.5 - shown, laid[5].1.y);
            }
            Self::Glare => {
                session.camera.glare = Some((laid[5].1, session.chance.between(0.3, 0.6)));
            }
            _ => {}
        }
        let size = [view.width(), view.height()].map(|side| (side * 320.0) as u32);
        session.take_scene(some, &(laid, view), size);
        some[5]
    }
}

/// `null` if no card at all could be read, which is refused.
fn report_of(sandbox: &Sandbox) -> Value {
    let output = sandbox.run("check photos --json");
    if String::from_utf8_lossy(&output.stderr).contains("no cards could be read") {
        return Value::Null;
    }
    serde_json::from_slice(&output.stdout).unwrap()
}

fn points_out(session: &PhotoSession, report: &Value, card: usize) -> bool {
    let unclear = report["unclear"].as_array().unwrap();
    unclear.iter().any(|it| it["centre"].is_array() && session.card_at(it) == card)
}

#[test]
fn a_card_at_the_edge_face_down_or_under_glare_is_pointed_out() {
    for (seed, hazard) in (20..).zip(Hazard::ALL) {
        let sandbox = Sandbox::new();
        let mut session = PhotoSession::new(&sandbox, &TINY, seed);
        let card = hazard.photograph(&mut session, &TINY);
        let report = report_of(&sandbox);
        if matches!(hazard, Hazard::WhiteTable) {
            assert_ne!(session.verdict(&report), Verdict::WrongWhileSure, "{report}");
        } else {
            assert!(report["unique"].is_null(), "{hazard:?}: {report}");
            assert!(points_out(&session, &report, card), "{hazard:?}: {report}");
        }
    }
}

#[test]
#[ignore = "takes a few minutes"]
fn of_84_boxes_with_a_card_that_is_hard_to_see_none_is_wrong_while_sure() {
    let decks = [
        "--per-card 4",
        "--per-card 5 --theme animals",
        "--per-card 5 --rim navy",
        "--per-card 6 --theme food",
    ];
    let mut wrong = Vec::new();
    for (number, options) in (0..).zip(decks) {
        let deck = PrintedDeck::new(options);
        for (round, hazard) in (0..21).zip(Hazard::ALL.into_iter().cycle()) {
            let (sandbox, seed) = (Sandbox::new(), 2000 + 21 * number + round);
            let mut session = PhotoSession::new(&sandbox, &deck, seed);
            hazard.photograph(&mut session, &deck);
            let report = report_of(&sandbox);
            let verdict = session.verdict(&report);
            println!("{seed}: {verdict:?}, {hazard:?}, {}", report["doubts"]);
            wrong.extend((verdict == Verdict::WrongWhileSure).then_some(seed));
        }
    }
    assert!(wrong.is_empty(), "{wrong:?}");
}

#[test]
fn backs_are_ignored_only_once_no_card_is_missing() {
    let sandbox = Sandbox::new();
    let mut session = PhotoSession::new(&sandbox, &TINY, 5);
    let cards = session.shuffled(0);
    let blank = RgbImage::from_pixel(99, 99, Rgb([255; 3]));
    session.take(&cards[2..], 12, PHOTO);
    let scene = in_rows(&[&TINY.cards[cards[1]], &BACK, &blank], &mut session.chance);
    session.take_scene(&cards[1..2], &scene, [800, 700]);
    let close_up = in_rows(&[&BACK], &mut session.chance);
    session.take_scene(&[], &close_up, [400, 400]);
    let text = unsettled(&sandbox, "check photos");
    assert_eq!(text.matches("may be a card that is face down").count(), 3, "{text}");

    session.take(&cards[..1], 1, [400, 400]);
    let text = sandbox.ok("check photos");
    assert!(text.contains("No card is missing") && text.contains("a back or a lid"), "{text}");
}

#[test]
fn an_answer_starts_with_its_count_since_a_card_may_lie_exactly_under_another() {
    let sandbox = Sandbox::new();
    let mut session = PhotoSession::new(&sandbox, &TINY, 3);
    let cards = session.shuffled(2);
    let pictures = Vec::from_iter(cards.iter().map(|&card| &TINY.cards[card]));
    let (mut laid, view) = in_rows(&pictures, &mut session.chance);
    laid[0].1 = laid[1].1;
    session.take_scene(&cards, &(laid, view), PHOTO);
    let text = sandbox.ok("check photos");
    assert!(text.starts_with("10 cards read in 1 photo. Count your cards"), "{text}");
}

#[test]
fn a_card_half_under_a_book_on_a_checked_cloth_is_pointed_out() {
    const SIDE: u32 = 260;
    let reds = [[236, 236, 236], [238, 136, 136], [232, 46, 46]];
    let mut photo =
        RgbImage::from_fn(1300, 980, |x, y| Rgb(reds[(x / 40 % 2 + y / 40 % 2) as usize]));
    for (card, at) in TINY.cards[..11].iter().zip(0..) {
        let card = resize(card, SIDE, SIDE, FilterType::Triangle);
        let middle = Point::new(f64::from(SIDE) / 2.0, f64::from(SIDE) / 2.0);
        for (x, y, &pixel) in card.enumerate_pixels() {
            if middle.distance((f64::from(x), f64::from(y)).into()) < middle.x - 2.0 {
                let is_covered = at == 10 && x > SIDE * 2 / 5;
                let place = (40 + at % 4 * 310 + x, 40 + at / 4 * 310 + y);
                photo[place] = if is_covered { Rgb([36, 52, 80]) } else { pixel };
            }
        }
    }
    let book = RgbImage::from_pixel(300, 300, Rgb([36, 52, 80]));
    replace(&mut photo, &book, 765, 645);
    let sandbox = Sandbox::new();
    photo.save(sandbox.path("cloth.png")).unwrap();
    let text = unsettled(&sandbox, "check cloth.png");
    assert!(
        text.starts_with("10 cards read") && text.matches("cloth.png, ").count() == 1,
        "{text}"
    );
}

#[test]
fn a_few_cards_among_many_discs_fix_nothing() {
    let sandbox = Sandbox::new();
    let mut session = PhotoSession::new(&sandbox, &TINY, 4);
    let cards = session.shuffled(4);
    session.take(&cards, 9, PHOTO);
    assert!(sandbox.ok("check photos").contains("4 cards are missing"));
    let pictures = [vec![&TINY.cards[cards[0]]], vec![&*BACK; 11]].concat();
    let scene = in_rows(&pictures, &mut session.chance);
    session.take_scene(&cards[..1], &scene, PHOTO);
    assert!(!unsettled(&sandbox, "check photos").contains("fix the whole deck"));
}
