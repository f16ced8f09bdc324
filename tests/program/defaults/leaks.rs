//! No output holds a name or a word that its deck does not print.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::common::Sandbox;

/// It is in every name that is not to be printed.
const MARK: &str = "zqxjv";

/// A file's bytes and, for a PDF, those of its streams and strings, as text in lower case.
fn contents(sandbox: &Sandbox, name: &str) -> String {
    let mut bytes = sandbox.read(name);
    if name.ends_with(".pdf") {
        let mut pdf = lopdf::Document::load_mem(&bytes).unwrap();
        pdf.decompress();
        for object in pdf.objects.values() {
            bytes.extend(object.as_stream().map_or(&[][..], |stream| &stream.content));
            bytes.extend(format!("{object:?}").bytes());
        }
    }
    // Without its zero bytes, UTF-16 reads as ASCII.
    bytes.retain(|&byte| byte != 0);
    String::from_utf8_lossy(&bytes).to_lowercase()
}

/// Seven pictures, a back and a font, all under marked names.
fn marked_art() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.shapes("plain", 8);
    let mut rows = String::new();
    for number in 0..8 {
        let name = format!("{MARK} class/{MARK} table {}/Ann {MARK} {number}.svg", number % 2);
        let name = if number == 7 { format!("{MARK} back.svg") } else { name };
        sandbox.write(&name, sandbox.read(&format!("plain/s0{number}.svg")));
        rows += &name.split_once('/').map(|(_, inside)| format!("{inside}\n")).unwrap_or_default();
    }
    sandbox.write(&format!("{MARK} class/{MARK} list.txt"), rows);
    sandbox.write(&format!("{MARK} font.ttf"), notosans::BOLD_TTF);
    let renamed = format!("[symbol]\n'Ann {MARK} 0' = {{ name = 'Bo {MARK}' }}");
    sandbox
        .write(&format!("{MARK}.toml"), format!("format = 2\nsource = '{MARK} class'\n{renamed}"));
    sandbox
}

#[test]
fn no_marked_name_is_in_any_output_and_reprints_still_work() {
    let sources = ["\"# class\"", "\"# class/# list.txt\"", "#.toml"];
    let options = [
        "--only 2",
        "--back-picture \"# back.svg\"",
        "--font \"# font.ttf\"",
        "--sets 2 --numbers",
        "--keep \"Ann # 3\"",
        "--fill --per-card 4",
        "--cut-file out/cuts.svg",
    ];
    let mut random = ChaCha8Rng::seed_from_u64(3);
    for case in 0..18 {
        let sandbox = marked_art();
        std::fs::create_dir(sandbox.path("out")).unwrap();
        let mut chosen = Vec::from_iter(options.into_iter().filter(|_| random.next_u32() % 2 == 0));
        if !chosen.iter().any(|option| option.starts_with("--back")) {
            chosen.push("--title #");
        }
        let format = ["pdf", "pdf", "pdf", "pdf", "svg", "png"][case / 3];
        let line = format!("{} {} --effort draft --dpi 30", sources[case % 3], chosen.join(" "));
        sandbox.ok(&format!("make {} -o out/deck.{format}", line.replace('#', MARK)));
        if format == "pdf" {
            let only = chosen.iter().find(|it| it.starts_with("--only")).unwrap_or(&"");
            sandbox.ok(&format!("make out/deck.pdf {only} -o out/again.pdf"));
            assert!(
                sandbox.pdf("out/again.pdf", 50.0) == sandbox.pdf("out/deck.pdf", 50.0),
                "{line}"
            );
        }
        for name in sandbox.files("out") {
            assert!(!contents(&sandbox, &format!("out/{name}")).contains(MARK), "{name} of {line}");
        }
    }
}

#[test]
fn a_name_that_is_printed_is_recorded_and_one_that_is_not_is_found_again() {
    let sandbox = marked_art();
    for printed in ["--captions", "--key", &format!("--backs --title {MARK}")] {
        sandbox.ok(&format!("make \"{MARK} class\" {printed} --effort draft -o deck.pdf"));
        assert!(contents(&sandbox, "deck.pdf").contains(MARK), "{printed}");
    }
    sandbox.ok(&format!("make \"{MARK} class\" --effort draft -o deck.pdf --save-list a.csv"));
    sandbox.ok("make deck.pdf --only 1 --save-list b.csv");
    assert_eq!(sandbox.text("a.csv"), sandbox.text("b.csv"));
}

#[test]
fn a_word_that_is_on_no_card_is_not_recorded() {
    let sandbox = Sandbox::new();
    let row = |number: usize| format!("ant {number},bee {number},{MARK} {number}\n");
    sandbox.write("words.csv", String::from_iter((0..13).map(row)));
    sandbox.ok("make words.csv --faces split --effort draft");
    let record = contents(&sandbox, "deck.pdf");
    assert!(!record.contains(MARK));
    // Each symbol is in both halves, so both of its first two words are printed.
    assert!(
        (0..13).all(|it| ["ant", "bee"]
            .iter()
            .all(|word| record.contains(&format!("\"{word} {it}\""))))
    );
    sandbox.ok("make deck.pdf -o again.pdf");
    assert!(sandbox.pdf("again.pdf", 50.0) == sandbox.pdf("deck.pdf", 50.0));
}
