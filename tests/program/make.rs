//! `roundel make`, from the command to the ink.

use std::collections::BTreeSet;

use crate::common::{Sandbox, colour, difference, patches};

#[test]
fn the_default_deck_is_57_cards_of_8_on_10_sheets() {
    let sandbox = Sandbox::new();
    let summary = sandbox.json("make --effort draft --save-list deck.csv");
    for (key, value) in
        [("cards", 57), ("symbols", 57), ("per_card", 8), ("sheets", 10), ("per_sheet", 6)]
    {
        assert_eq!(summary[key], value, "{key}");
    }
    assert_eq!(summary["files"], serde_json::json!(["deck.pdf", "deck.csv"]));
    assert_eq!(summary["warnings"], serde_json::json!([]));
    assert!(sandbox.read("deck.pdf").len() < 300_000);

    let pdf = lopdf::Document::load(sandbox.path("deck.pdf")).unwrap();
    assert_eq!(pdf.get_pages().len(), 10);
    let preferences = pdf.catalog().unwrap().get(b"ViewerPreferences").unwrap().as_dict().unwrap();
    assert_eq!(preferences.get(b"PrintScaling").unwrap().as_name().unwrap(), b"None");
    let is_picture =
        |object: &&lopdf::Object| object.as_stream().is_ok_and(|stream| stream.dict.has(b"Matrix"));
    assert_eq!(pdf.objects.values().filter(is_picture).count(), 57, "each symbol is stored once");
}

/// These cards are promised for good: a card printed later must fit a deck printed now.
#[test]
fn the_deal_never_changes() {
    let sandbox = Sandbox::new();
    sandbox.shapes("art", 20);
    let deals = [
        ("", "8daeba"),
        ("--seed 7 --cards 40", "6c6c44"),
        ("art", "b4fdf1"),
        ("--per-card 12", "95da88"),
        ("art --fill --keep s19 --per-card 4", "63862d"),
    ];
    let found = deals.map(|(options, _)| {
        sandbox.json(&format!("make {options} --only 1 --effort draft"))["fingerprint"].clone()
    });
    assert_eq!(found, deals.map(|deal| deal.1));
}

#[test]
fn the_printed_cards_are_those_of_the_list_and_any_two_share_one_symbol() {
    let sandbox = Sandbox::new();
    sandbox.shapes("art", 21);
    sandbox.ok("make art --effort draft --save-list deck.csv");
    let mut printed: Vec<BTreeSet<String>> = Vec::new();
    for page in sandbox.pdf("deck.pdf", 100.0) {
        let is_cut_line = |[red, green, blue]: [u8; 3]| red == green && green == blue && red < 245;
        let mut cards = patches(&page, 100.0, 5000.0, |pixel| !is_cut_line(pixel));
        cards.retain(|card| card.area < 6000.0);
        let shapes: Vec<_> = (0..21)
            .map(|number| patches(&page, 100.0, 20.0, |pixel| pixel == colour(number)))
            .collect();
        for card in cards {
            assert!(
                (card.size.0 - 85.0).abs() < 1.0 && (card.size.1 - 85.0).abs() < 1.0,
                "{card:?}"
            );
            let is_on_card = |shape: &crate::common::Patch| {
                (shape.centre.0 - card.centre.0).hypot(shape.centre.1 - card.centre.1) < 42.0
            };
            printed.push(
                (0..21)
                    .filter(|&number| shapes[number].iter().any(is_on_card))
                    .map(|number| format!("s{number:02}"))
                    .collect(),
            );
        }
    }
    let listed = sandbox.text("deck.csv");
    let listed: Vec<BTreeSet<String>> = listed
        .trim_start_matches('\u{feff}')
        .lines()
        .map(|line| line.split(',').map(String::from).collect())
        .collect();
    assert_eq!((printed.len(), &printed), (21, &listed));
    for (index, card) in printed.iter().enumerate() {
        assert!(printed[..index].iter().all(|other| card.intersection(other).count() == 1));
    }
}

#[test]
fn pdf_png_and_svg_show_the_same_picture() {
    let sandbox = Sandbox::new();
    for format in ["pdf", "png", "svg"] {
        sandbox.ok(&format!(
            "make --per-card 6 --only 1-3 --sets 2 --backs --rim teal --numbers --effort draft \
             --dpi 150 -o deck.{format}"
        ));
    }
    let pages = sandbox.pdf("deck.pdf", 150.0);
    assert_eq!(pages.len(), 2);
    for (page, name) in pages.iter().zip(["deck-01", "deck-02"]) {
        let png = sandbox.png(&format!("{name}.png"));
        assert!(difference(page, &png) < 0.005, "{name}: {}", difference(page, &png));
        assert!(difference(&sandbox.svg(&format!("{name}.svg"), 150.0), &png) < 0.005, "{name}");
    }
    assert!(difference(&pages[0], &pages[1]) > 0.3, "the comparison can fail");
    assert!(sandbox.text("deck-01.svg").contains(r#"width="210mm" height="297mm""#));
    let png =
        png::Decoder::new(std::io::Cursor::new(sandbox.read("deck-01.png"))).read_info().unwrap();
    assert_eq!(png.info().pixel_dims.unwrap().xppu, 5906);
}

#[test]
fn one_thread_and_four_write_the_same_bytes_and_another_seed_does_not() {
    let sandbox = Sandbox::new();
    for (output, file) in
        [("deck.pdf", "deck.pdf"), ("deck.png", "deck-02.png"), ("deck.svg", "deck-02.svg")]
    {
        let bytes = |threads: &str, seed: u32| {
            let mut command = sandbox.command(&format!(
                "make -q --per-card 4 --effort draft --dpi 50 --seed {seed} -o {output}"
            ));
            assert!(command.env("RAYON_NUM_THREADS", threads).status().unwrap().success());
            sandbox.read(file)
        };
        let first = bytes("1", 3);
        assert!(first == bytes("4", 3) && first != bytes("4", 4), "{output}");
    }
}

/// Holds every processor to the same cards. The browser's tests hold the page to this program's
/// bytes. A better packer may change the digest, and a new machine or compiler must not.
#[test]
fn the_layout_of_the_default_deck_is_pinned() {
    use sha2::{Digest, Sha256};
    let sandbox = Sandbox::new();
    sandbox.ok("make --one-per-page -o card.svg");
    let cards: String = sandbox.files(".").iter().map(|name| sandbox.text(name)).collect();
    let placed = cards.split_inclusive("<use").filter_map(|part| part.strip_suffix("<use"));
    let transforms: Vec<&str> = placed.filter_map(|part| part.rsplit("matrix").next()).collect();
    assert_eq!(transforms.len(), 57 * 8);
    let digest = Sha256::digest(transforms.concat());
    assert_eq!(
        String::from_iter(digest[..8].iter().map(|it| format!("{it:02x}"))),
        "3f4a70f30f0beeb2"
    );
}

#[test]
fn the_library_writes_the_same_bytes_each_time() {
    let sandbox = Sandbox::new();
    let mut settings = roundel::Settings::default();
    settings.per_card = Some(3);
    settings.output = Some(sandbox.path("deck.pdf"));
    let bytes = || {
        assert_eq!(roundel::make(&settings).unwrap().cards, 7);
        sandbox.read("deck.pdf")
    };
    assert!(bytes() == bytes());
}

#[test]
fn only_reprints_a_card_just_as_it_was() {
    let sandbox = Sandbox::new();
    let options = "--per-card 4 --one-per-page --dpi 60 --effort draft";
    sandbox.ok(&format!("make {options} -o all.png"));
    sandbox.ok(&format!("make {options} --only 3,11-12 -o some.png"));
    for (some, all) in [(1, 3), (2, 11), (3, 12)] {
        assert!(
            sandbox.read(&format!("some-{some:02}.png"))
                == sandbox.read(&format!("all-{all:02}.png"))
        );
    }
}

#[test]
fn the_summary_says_what_was_left_out_and_what_more_would_bring() {
    let sandbox = Sandbox::new();
    sandbox.shapes("art", 15);
    let summary = sandbox.ok("make art --effort draft --keep S14 --no-fill");
    assert!(summary.contains("Left out 2 symbols: s12 and s13."), "{summary}");
    assert!(summary.contains("5 more symbols would make 16 cards of 5."), "{summary}");
    assert_eq!(sandbox.json("make art --effort draft --fill")["cards"], 21);
    sandbox.shapes("art", 20);
    let partial = sandbox.json("make art --effort draft --per-card 5");
    assert_eq!(partial["cards"], 16);
    assert!(partial["warnings"][0].as_str().unwrap().contains("partial deck"));
}

#[test]
fn sheets_in_the_source_folder_are_not_symbols_and_old_ones_are_pointed_out() {
    let sandbox = Sandbox::new();
    sandbox.shapes("art", 13);
    for output in ["art/deck.png", "art/deck.svg", "art/deck.pdf", "art/deck.png"] {
        let summary = sandbox.json(&format!("make art --effort draft --dpi 30 -o {output}"));
        assert_eq!(
            (&summary["symbols"], &summary["left_out"]),
            (&13.into(), &serde_json::json!([]))
        );
    }
    let summary = sandbox.ok("make art --effort draft --dpi 30 --cards 6 -o art/deck.png");
    assert!(summary.contains("deck-02.png and deck-03.png"), "{summary}");
    assert!(sandbox.path("art/deck-03.png").exists());
}

#[test]
fn crowded_cards_name_a_diameter_that_serves() {
    let sandbox = Sandbox::new();
    let warning = sandbox.ok("make --only 1-8 --diameter 40mm --effort draft");
    let serves = warning.split("--diameter ").nth(1).unwrap().split(' ').next().unwrap();
    assert!(
        !sandbox
            .ok(&format!("make --only 1-8 --diameter {serves} --effort draft"))
            .contains("warning")
    );
}

#[test]
fn the_credit_for_emoji_is_in_every_format() {
    let sandbox = Sandbox::new();
    for (output, file) in [("a.pdf", "a.pdf"), ("a.png", "a-01.png"), ("a.svg", "a-01.svg")] {
        for (art, credited) in [("--theme food", true), ("", false)] {
            sandbox.ok(&format!("make {art} --per-card 3 --effort draft --dpi 30 -o {output}"));
            let mut text = String::from_utf8_lossy(&sandbox.read(file)).into_owned();
            if let Ok(pdf) = lopdf::Document::load(sandbox.path(file)) {
                let info = pdf.trailer.get_deref(b"Info", &pdf).unwrap().as_dict().unwrap();
                text = info.get(b"Subject").and_then(lopdf::decode_text_string).unwrap_or_default();
            }
            assert_eq!(text.contains("Twemoji"), credited, "{file} {art}");
        }
    }
}

#[test]
fn quiet_says_nothing_and_a_closed_pipe_is_no_fault() {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.ok("make --per-card 3 --diameter 20mm --effort draft --quiet"), "");
    assert!(sandbox.ok("completions bash").contains("--per-card"));
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = sandbox.command("symbols").stdout(writer).output().unwrap();
    assert_eq!((output.status.code(), output.stderr.len()), (Some(0), 0));
}
