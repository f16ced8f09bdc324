//! *Check a box* from photos.

#[path = "../../../tests/program/box_photos/camera.rs"]
mod camera;

use std::sync::LazyLock;

use camera::{Camera, Chance, in_rows};
use image::RgbImage;
use kurbo::{Point, Rect};

use super::*;

/// 21 cards of 5.
static CARDS: LazyLock<Vec<RgbImage>> = LazyLock::new(|| {
    let settings = json!({
        "theme": "food", "per-card": 5, "effort": "draft", "one-per-page": true, "dpi": 150,
        "output": "card.png"
    });
    let made = make_in_memory(&serde_json::from_value(settings).unwrap(), &Files::new()).unwrap();
    made.contents.iter().map(|png| image::load_from_memory(png).unwrap().into_rgb8()).collect()
});

fn photo_of(cards: std::ops::Range<usize>) -> Vec<u8> {
    let chance = &mut Chance::new(cards.start as u64);
    let scene = in_rows(&Vec::from_iter(&CARDS[cards]), chance);
    Camera::new(&mut Chance::new(6)).shoot(&scene, [1200, 1000], chance).0
}

impl Editor {
    /// A phone gives each photo the same name.
    fn add_photo(&mut self, bytes: &[u8]) -> String {
        let file = self.put(bytes);
        notes(self.ask(json!({"photos": {"add": {"name": "image.jpg", "file": file}}})))
    }

    fn read_photos(&mut self, draws: bool) -> Value {
        let draw =
            draws.then(|| json!({"diameter": "85mm", "paper": "a4", "ticks": self.view().ticks}));
        let task = json!({"photos": {"photos": self.view().photos, "draw": draw}});
        with_heading_in_english(json!(self.ask(json!({ "run": task })).unwrap()))
    }
}

#[test]
fn photos_are_counted_as_they_come_and_the_rest_can_be_ticked_off() {
    let mut editor = Editor::empty();
    editor.add_photo(&photo_of(0..3));
    assert_eq!(editor.read_photos(false)["heading"], "3 cards read so far");
    assert!(editor.add_photo(&photo_of(0..3)).contains("here already"));
    editor.add_photo(&photo_of(8..19));
    let all = editor.read_photos(true);
    assert!(all["photos"]["detail"].to_string().contains("tick off"), "{all}");
    assert_eq!((all["cards"].as_array().unwrap().len(), &all["pages"]), (7, &json!(2)));
    for (place, pages) in [(0..1, 1), (1..7, 0)] {
        for card in &all["marks"].as_array().unwrap()[place] {
            editor.ask(json!({"photos": {"tick": {"card": card, "has": true}}})).unwrap();
        }
        assert_eq!(editor.read_photos(true)["pages"], pages);
    }

    editor.add_photo(&photo_of(2..8));
    let mut editor = editor.restarted();
    let read = editor.read_photos(false);
    assert_eq!(read["heading"], "19 cards read: 2 cards are missing", "{read}");
    let numbers = |photo: usize| {
        let rings = read["photos"]["photos"][photo]["rings"].as_array().unwrap().iter();
        Vec::from_iter(rings.map(|ring| ring["card"].as_u64().unwrap()))
    };
    assert_eq!(numbers(0).iter().filter(|card| numbers(2).contains(card)).count(), 1);
    let file = &read["photos"]["photos"][0]["file"];
    assert!(editor.bytes(json!({"picture": {"photo": file}})).starts_with(b"\xFF\xD8"));

    editor.ask(json!({"photos": {"remove": [file]}})).unwrap();
    assert_eq!(editor.read_photos(false)["heading"], "17 cards read: 4 cards are missing");
    editor.ask(json!({"photos": "put-back"})).unwrap();
    editor.add_photo(b"\xFF\xD8\xFF torn");
    let read = editor.read_photos(false);
    assert_eq!(read["heading"], "19 cards read so far", "a torn photo may hold any card");
    assert!(read["photos"]["photos"][3]["problems"].to_string().contains("damaged"));
    editor.ask(json!("erase")).unwrap();
    assert!(editor.view().photos.files.is_empty());
}

#[test]
fn a_tick_stays_on_its_card_as_photos_come_and_go() {
    let mut editor = Editor::empty();
    let first = photo_of(0..3);
    editor.add_photo(&first);
    editor.add_photo(&photo_of(8..19));
    for card in editor.read_photos(true)["marks"].as_array().unwrap() {
        editor.ask(json!({"photos": {"tick": {"card": card, "has": true}}})).unwrap();
    }
    editor.add_photo(&photo_of(3..8));
    editor.ask(json!({"photos": {"remove": [editor.put(&first)]}})).unwrap();
    let mut editor = editor.restarted();
    let is_ticked = |editor: &mut Editor| {
        let (read, ticks) = (editor.read_photos(true), json!(editor.view().ticks));
        let marks = read["marks"].as_array().unwrap().iter();
        let mut all = Vec::from_iter(marks.map(|card| ticks.as_array().unwrap().contains(card)));
        all.sort();
        all
    };
    assert_eq!(is_ticked(&mut editor), [false, false, false, true, true]);
    editor.add_photo(&photo_of(19..21));
    assert_eq!(is_ticked(&mut editor), [false; 3], "the two that were ticked are the last two");
    assert!(editor.file("photos.zip").windows(13).any(|name| name == b"003 image.jpg"));
}

#[test]
fn a_card_that_is_half_out_of_its_photo_is_settled_by_asking() {
    let mut editor = Editor::empty();
    editor.add_photo(&photo_of(2..12));
    editor.add_photo(&photo_of(12..20));
    let laid = vec![(&CARDS[1], Point::new(0.6, 0.6)), (&CARDS[0], Point::new(1.8, 0.6))];
    let camera = Camera { slant: 0.0, ..Camera::new(&mut Chance::new(6)) };
    let scene = (laid, Rect::new(0.0, 0.0, 1.8, 1.2));
    editor.add_photo(&camera.shoot(&scene, [540, 360], &mut Chance::new(1)).0);

    let mut read = editor.read_photos(false);
    assert_eq!(read["heading"], "19 cards read so far", "{read}");
    assert!(read["photos"]["photos"][2]["advice"].to_string().contains("cut off"));
    for _ in 0..2 {
        let question = &read["photos"]["question"];
        if question.is_null() {
            break;
        }
        let (doubtful, same) = (&question["doubtful"], &question["choices"][0]);
        assert!(editor.bytes(json!({"picture": {"in-photo": same}})).starts_with(b"\x89PNG"));
        editor.ask(json!({"photos": {"answer": {"doubtful": doubtful, "same": same}}})).unwrap();
        read = editor.read_photos(false);
    }
    assert_eq!(read["heading"], "20 cards read: 1 card is missing", "{read}");
    editor.add_photo(&photo_of(20..21));
    assert_eq!(
        editor.read_photos(false)["heading"],
        "21 cards read: no card is missing",
        "it was the right card"
    );

    editor.ask(json!({"photos": "forget-last-answer"})).unwrap();
    assert!(!editor.read_photos(false)["photos"]["question"].is_null());
}

#[test]
fn a_lid_keeps_the_answer_open_until_its_owner_says_that_it_is_no_card() {
    let mut editor = Editor::empty();
    editor.add_photo(&photo_of(2..13));
    let lid = RgbImage::from_pixel(99, 99, image::Rgb([110, 40, 140]));
    let chance = &mut Chance::new(1);
    let scene = in_rows(&Vec::from_iter(CARDS[13..].iter().chain([&lid])), chance);
    editor.add_photo(&Camera::new(&mut Chance::new(6)).shoot(&scene, [1200, 1000], chance).0);
    let read = editor.read_photos(false);
    assert_eq!(read["heading"], "19 cards read so far", "{read}");
    let rings = read["photos"]["photos"][1]["rings"].as_array().unwrap().iter();
    let places = Vec::from_iter(rings.map(|ring| &ring["place"]).filter(|it| !it.is_null()));
    assert_eq!(places.len(), 1, "{read}");

    let answer = json!({"doubtful": places[0], "same": null, "no_card": true});
    editor.ask(json!({"photos": {"answer": answer}})).unwrap();
    let mut editor = editor.restarted();
    assert_eq!(editor.read_photos(false)["heading"], "19 cards read: 2 cards are missing");
    editor.ask(json!({"photos": "forget-last-answer"})).unwrap();
    assert_eq!(editor.read_photos(false)["heading"], "19 cards read so far");
}
