//! A reprint from a PDF is the card that was printed, or it is refused.

use std::fs;

use crate::common::{Sandbox, difference, project_file};
use image::RgbImage;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

const REPRINT: &str = "make deck.pdf -o spare.pdf";
const DPI: f32 = 30.0;

/// Prints `source` as `deck.pdf`, one card a page, and returns the pages.
fn print(sandbox: &Sandbox, source: &str) -> Vec<RgbImage> {
    sandbox.ok(&format!("make {source} --effort draft --one-per-page -o deck.pdf"));
    sandbox.pdf("deck.pdf", DPI)
}

#[track_caller]
fn assert_reprints(sandbox: &Sandbox, options: &str, old: &[RgbImage]) {
    sandbox.ok(&format!("{REPRINT} {options}"));
    assert!(sandbox.pdf("spare.pdf", DPI) == old, "the cards differ");
}

fn square(colour: &str) -> String {
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'><path d='M1 1h7v7H1z' \
         fill='{colour}'/></svg>"
    )
}

fn rename(sandbox: &Sandbox, from: &str, to: &str) {
    fs::create_dir_all(sandbox.path(to).parent().unwrap()).unwrap();
    fs::rename(sandbox.path(from), sandbox.path(to)).unwrap();
}

fn record_of(sandbox: &Sandbox, name: &str) -> Option<String> {
    let mut pdf = lopdf::Document::load(sandbox.path(name)).unwrap();
    pdf.decompress();
    let stream = pdf.catalog().unwrap().get_deref(b"Roundel", &pdf).ok()?.as_stream().unwrap();
    Some(String::from_utf8(stream.content.clone()).unwrap())
}

#[test]
fn a_pdf_reprints_a_lost_card_with_no_other_flag() {
    let sandbox = Sandbox::new();
    sandbox.shapes("game/art", 11);
    sandbox.write("out/keep", "");
    let art = sandbox.path("game/art");
    let options = "--fill --seed 9 --effort draft --shape hexagon --sets 2 --numbers \
                   --one-per-page --key --save-list deck.csv";
    sandbox.ok(&format!("make \"{}\" {options} -o out/old.pdf", art.display()));
    let old = sandbox.pdf("out/old.pdf", 60.0);
    let reprints = |options: &str, pages: &[usize]| {
        sandbox.ok(&format!("make out/old.pdf --only 5 -o spare.pdf {options}"));
        let spare = sandbox.pdf("spare.pdf", 60.0);
        assert_eq!(spare.len(), pages.len());
        assert!(spare.iter().zip(pages).all(|(spare, &page)| difference(spare, &old[page]) == 0.0));
    };
    reprints("", &[4, 13 + 4]);

    rename(&sandbox, "game/art", "moved");
    sandbox.refuses("make out/old.pdf --only 5 -o spare.pdf", &["folder", "--symbols"]);
    reprints("--symbols moved --only-set b", &[13 + 4]);
    sandbox.refuses("make out/old.pdf --seed 1 -o spare.pdf", &["--seed", "change the deal"]);
}

#[test]
fn other_pictures_under_the_same_names_are_named_and_can_be_accepted() {
    let sandbox = Sandbox::new();
    sandbox.shapes("art", 7);
    let old = print(&sandbox, "art");
    sandbox.write("art/s02.svg", square("red"));
    sandbox.write("art/s05.svg", square("blue"));
    sandbox.refuses(REPRINT, &["s02.svg", "s05.svg", "--accept-changes"]);
    let said = sandbox.ok(&format!("{REPRINT} --accept-changes"));
    assert!(said.contains("warning") && said.contains("s02.svg"), "{said}");
    assert!(sandbox.pdf("spare.pdf", DPI) != old);
}

#[test]
fn pictures_that_were_renamed_or_swapped_are_found_by_their_content() {
    let sandbox = Sandbox::new();
    sandbox.shapes("art", 7);
    let old = print(&sandbox, "art");
    rename(&sandbox, "art/s01.svg", "art/2024/star.svg");
    rename(&sandbox, "art/s02.svg", "art/s01.svg");
    assert_reprints(&sandbox, "", &old);
}

#[test]
fn a_picture_added_later_takes_no_symbols_place() {
    let sandbox = Sandbox::new();
    sandbox.shapes("art/2024", 5);
    let old = print(&sandbox, "art --fill --save-list cards.csv");
    for name in sandbox.text("cards.csv").split([',', '\n', '\r']).filter(|name| !name.is_empty()) {
        sandbox.write(&format!("art/{name}.svg"), square("red"));
        sandbox.write(&format!("art/{name}s.svg"), square("blue"));
    }
    assert_reprints(&sandbox, "", &old);

    sandbox.write("cards.csv", "key,s00,s01\nkey,s02,s03\ns00,s02,s04");
    sandbox.shapes("own", 5);
    let old = print(&sandbox, "own --deck cards.csv");
    sandbox.write("own/key.svg", square("red"));
    fs::remove_file(sandbox.path("cards.csv")).unwrap();
    assert_reprints(&sandbox, "", &old);
}

#[test]
fn words_and_emoji_reprint_from_the_pdf_alone() {
    let sandbox = Sandbox::new();
    sandbox.write("words.csv", "🐈,cat\n🐙,octopus\n🌵,cactus\n6,six\n9,nine\n🍎,apple\n🚗,car");
    let old = print(&sandbox, "words.csv");
    sandbox.write("words.csv", "a\nb\nc\nd\ne\nf\ng\nh");
    assert_reprints(&sandbox, "", &old);
    fs::remove_file(sandbox.path("words.csv")).unwrap();
    assert_reprints(&sandbox, "", &old);
}

#[test]
fn a_changed_back_or_linked_picture_is_refused() {
    let sandbox = Sandbox::new();
    sandbox.shapes("art", 6);
    sandbox.write("art/list.txt", "s00.svg\ns01.svg\ns02.svg\ns03.svg\ns04.svg\ns05.svg\nlink.svg");
    let link = "<image width='9' height='9' href='inner.svg'/></svg>";
    sandbox.write("art/link.svg", square("none").replace("</svg>", link));
    sandbox.write("art/inner.svg", square("red"));
    sandbox.write("back.svg", square("red"));
    let old = print(&sandbox, "art/list.txt --back-picture back.svg");
    for (file, named) in [("art/inner.svg", "link links to"), ("back.svg", "--back-picture")] {
        sandbox.write(file, square("tan"));
        sandbox.refuses(REPRINT, &["changed", named]);
        sandbox.write(file, square("red"));
    }
    assert_reprints(&sandbox, "", &old);
}

#[test]
fn with_the_pictures_gone_the_page_of_the_card_is_named() {
    let sandbox = Sandbox::new();
    sandbox.shapes("art", 13);
    sandbox.ok("make art --effort draft --backs");
    fs::remove_dir_all(sandbox.path("art")).unwrap();
    sandbox.refuses(
        &format!("{REPRINT} --only 8"),
        &["pages 3 and 4 of deck.pdf", "card 8", "Save project"],
    );
    sandbox.shapes("art", 7);
    print(&sandbox, "art --sets 3");
    fs::remove_dir_all(sandbox.path("art")).unwrap();
    sandbox.refuses(&format!("{REPRINT} --only 5"), &["pages 5, 12 and 19 of"]);
    sandbox.refuses(&format!("{REPRINT} --only 5 --only-set b"), &["page 12 of"]);
}

#[test]
fn the_record_names_no_folder_and_can_be_left_out() {
    let sandbox = Sandbox::new();
    sandbox.shapes("Clients/Smith/art", 7);
    sandbox.write("Clients/Smith/back.svg", square("red"));
    sandbox.write("out/keep", "");
    let make = "make Clients/Smith/art --back-picture Clients/Smith/back.svg --effort draft";
    sandbox.ok(&format!("{make} -o out/deck.pdf"));
    let record = record_of(&sandbox, "out/deck.pdf").unwrap();
    assert!(
        ["Clients", "Smith", "/art", "\"/"].iter().all(|part| !record.contains(part)),
        "{record}"
    );
    sandbox.ok("make out/deck.pdf --only 1 -o spare.pdf");

    sandbox.ok(&format!("{make} --no-record"));
    assert_eq!(record_of(&sandbox, "deck.pdf"), None);
    sandbox.refuses(REPRINT, &["no record"]);
}

#[test]
fn an_option_that_changes_the_look_of_a_reprint_is_warned_of() {
    let sandbox = Sandbox::new();
    print(&sandbox, "--per-card 3");
    let warns =
        |options: &str| sandbox.ok(&format!("{REPRINT} --only 1 {options}")).contains("look");
    for options in ["--diameter 70mm", "--gap 4mm", "--captions", "--rim red", "--ink grey"] {
        assert!(warns(options), "{options}");
    }
    for options in ["", "--diameter 85mm", "--no-one-per-page --paper letter", "--dpi 600"] {
        assert!(!warns(options), "{options}");
    }
}

#[test]
fn a_record_of_format_1_says_that_the_art_was_not_checked() {
    let sandbox = Sandbox::new();
    sandbox.write("deck.pdf", fs::read(project_file("tests/release/files/built-in.pdf")).unwrap());
    assert!(sandbox.ok(&format!("{REPRINT} --only 1")).contains("could not be checked"));
    assert!(sandbox.ok("make spare.pdf --only 2 -o again.pdf").contains("could not be checked"));
}

#[test]
fn a_record_of_format_1_takes_whatever_art_has_its_names() {
    let sandbox = Sandbox::new();
    sandbox.write("deck.pdf", fs::read(project_file("tests/release/files/listed.pdf")).unwrap());
    sandbox.refuses(REPRINT, &["no longer at", "--symbols"]);
    for name in ["arrow", "ring", "wedge", "KITE", "sunset", "plus sign"] {
        sandbox.write(&format!("art/{name}.svg"), square("red"));
    }
    let reprint = format!("{REPRINT} --symbols art --effort draft --only 1");
    sandbox.refuses(&reprint, &["art lacks steps"]);

    // The record knows nothing of links, so a linked picture is not a change.
    sandbox.write("art/.dot.svg", square("teal"));
    let link = "<image width='9' height='9' href='.dot.svg'/></svg>";
    sandbox.write("art/steps.svg", square("tan").replace("</svg>", link));
    sandbox.ok(&reprint);
    // The new PDF's record does know them.
    sandbox.write("art/.dot.svg", square("gold"));
    sandbox.refuses("make spare.pdf -o again.pdf", &["changed since", "steps links to"]);
}

#[test]
fn after_a_random_change_to_the_art_a_reprint_is_the_same_or_refused() {
    let list = "s00.svg,ant\ns01.svg,bee\ns02.svg,cow\ns03.svg,dog\n🐈,cat\n🐙,octopus\n🌵,cactus";
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let mut below = |count: usize| random.next_u32() as usize % count;
    let (mut same, mut refused) = (0, 0);
    for source in ["art", "art --fill --per-card 4", "art/list.csv"] {
        let first = Sandbox::new();
        let fill = |sandbox: &Sandbox| {
            sandbox.shapes("art", 8);
            sandbox.write("art/list.csv", list);
        };
        fill(&first);
        let old = print(&first, source);
        for case in 0..20 {
            let sandbox = Sandbox::new();
            fill(&sandbox);
            sandbox.write("deck.pdf", first.read("deck.pdf"));
            for _ in 0..=below(3) {
                let files = sandbox.files("art");
                let [one, other] = [(); 2].map(|()| format!("art/{}", files[below(files.len())]));
                let new = ["anchor", "key", "S00", "s0", "aaa"][below(5)];
                let new = format!("art/{new}.svg");
                match below(6) {
                    0 => sandbox.write(&one, square(["red", "tan"][below(2)])),
                    1 => fs::remove_file(sandbox.path(&one)).unwrap(),
                    2 => sandbox.write(&new, square("teal")),
                    3 => rename(&sandbox, &one, &new),
                    4 => sandbox.write("art/list.csv", list.replace("ant", "aunt\ns07.svg,elk")),
                    _ => {
                        let (a, b) = (sandbox.read(&one), sandbox.read(&other));
                        sandbox.write(&one, b);
                        sandbox.write(&other, a);
                    }
                }
            }
            let status = sandbox.run(REPRINT).status.code();
            if status == Some(0) {
                assert!(sandbox.pdf("spare.pdf", DPI) == old, "{source}, case {case}");
                same += 1;
            } else {
                assert!(status == Some(2) && !sandbox.path("spare.pdf").exists());
                refused += 1;
            }
        }
    }
    assert!(same >= 10 && refused >= 10, "{same} were the same, and {refused} refused");
}
