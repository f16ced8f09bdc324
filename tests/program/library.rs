//! The library's functions that need no disk.

use std::io::Cursor;

use crate::common::Sandbox;
use roundel::{CheckOptions, Files, Settings};

const LIST: &str = "picture,word\ngran.jpg,mamie\nshapes/star.svg,étoile\n🐈,chat\n🐙,pieuvre\n🌵,\
                    cactus\n🚲,vélo\n🍎,pomme\n";
const STAR: &str = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 10 10'><path fill='teal' \
                    d='M5 0l3 10-8-6h10l-8 6z'/></svg>";

fn inputs() -> [(&'static str, Vec<u8>); 3] {
    let photo =
        image::RgbImage::from_fn(600, 400, |x, y| [(x / 3) as u8, (y / 2) as u8, 90].into());
    let mut jpeg = Cursor::new(Vec::new());
    photo.write_to(&mut jpeg, image::ImageFormat::Jpeg).unwrap();
    [
        ("game/list.csv", LIST.into()),
        ("game/gran.jpg", jpeg.into_inner()),
        ("game/shapes/star.svg", STAR.into()),
    ]
}

#[test]
fn a_deck_of_pictures_and_a_list_is_made_in_memory_just_as_on_disk() {
    let (mut files, sandbox) = (Files::new(), Sandbox::new());
    for (name, bytes) in inputs() {
        sandbox.write(name, &bytes);
        files.insert(name, bytes);
    }
    let mut settings = Settings::default();
    settings.source = Some("game/list.csv".into());
    settings.save_list = Some("cards.csv".into());
    let made = roundel::make_in_memory(&settings, &files).unwrap();

    let on_disk = sandbox.json("make game/list.csv --save-list cards.csv");
    assert_eq!(serde_json::to_value(&made.summary).unwrap(), on_disk);
    assert!(made.contents == [sandbox.read("deck.pdf"), sandbox.read("cards.csv")]);

    let report = roundel::check("cards.csv", &made.contents[1], &CheckOptions::default()).unwrap();
    assert_eq!((report.valid, report.cards, report.missing), (true, 7, Some(Vec::new())));
}

#[test]
fn the_summary_has_the_cards_that_the_design_deals() {
    let mut files = Files::new();
    let name = |symbol: &usize| format!("s{symbol:02}");
    for symbol in 0..30 {
        let star = STAR.replace("teal", &format!("#{:06x}", symbol * 0x08_3157));
        files.insert(format!("art/{}.svg", name(&symbol)), star);
    }
    for (design, cards) in [("classic-13", None), ("classic-21", Some(12)), ("triple-10", None)] {
        let mut settings = Settings::default();
        settings.source = Some("art".into());
        (settings.design, settings.cards) = (Some(design.into()), cards);
        (settings.seed, settings.anyway) = (Some(5), Some(true));
        settings.only = Some("2".parse().unwrap());
        let summary = roundel::make_in_memory(&settings, &files).unwrap().summary;

        let design = roundel::design::find(design).unwrap();
        let dealt = cards.map_or(design.deal(5), |count| design.deal_part(count, 5).unwrap());
        let named = dealt.iter().map(|card| Vec::from_iter(card.iter().map(name)));
        assert_eq!(summary.card_symbols, Vec::from_iter(named));
    }
}

#[test]
fn a_deck_in_memory_reads_nothing_from_the_disk() {
    let mut settings = Settings::default();
    settings.source = Some(crate::common::project_file("symbols"));
    let error = roundel::make_in_memory(&settings, &Files::new()).unwrap_err();
    assert!(error.problems()[0].message.ends_with("does not exist"));
}

#[test]
fn a_list_that_breaks_its_rule_gets_a_report_of_where() {
    let list = "sun,cat,key\nsun,tree,moon\nsun,car,cactus\ncat,tree,car\ncat,moon,cactus\nkey,\
                tree,catcus";
    let report = roundel::check("box", list.as_bytes(), &CheckOptions::default()).unwrap();
    let mistake = &report.problems[0];
    assert_eq!((mistake.line, mistake.suggestion.as_deref()), (6, Some("cactus")));
    assert!(!report.valid && report.rests_on_repairs);
}
