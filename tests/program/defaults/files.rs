//! Roundel replaces only a name that was typed, or a file that it wrote itself.

use crate::common::Sandbox;

const SMALL: &str = "--effort draft --per-card 3";

/// The one file whose name starts so.
#[track_caller]
fn only(sandbox: &Sandbox, folder: &str, start: &str) -> String {
    let names: Vec<String> =
        sandbox.files(folder).into_iter().filter(|name| name.starts_with(start)).collect();
    assert_eq!(names.len(), 1, "{names:?}");
    names[0].clone()
}

#[test]
fn another_deals_pdf_is_kept_beside_the_new_one_under_its_code() {
    for record in ["", "--no-record"] {
        let sandbox = Sandbox::new();
        let summary = sandbox.json(&format!("make {SMALL} {record}"));
        sandbox.ok(&format!("make {SMALL} {record} --paper letter"));
        assert_eq!(sandbox.files("."), ["deck.pdf"], "the same deck is replaced");
        let first = sandbox.read("deck.pdf");
        let kept = format!("deck-{}.pdf", summary["fingerprint"].as_str().unwrap());
        assert!(sandbox.ok(&format!("make {SMALL} {record} --seed 1")).contains(&kept));
        assert!(sandbox.read(&kept) == first);
        sandbox.ok(&format!("make {SMALL} --seed 2 -o deck.pdf"));
        assert_eq!(sandbox.files(".").len(), 2, "a typed name is replaced");
    }
}

#[test]
fn other_pictures_or_words_under_the_same_names_are_another_deck() {
    let sandbox = Sandbox::new();
    sandbox.shapes("art", 8);
    std::fs::rename(sandbox.path("art/s07.svg"), sandbox.path("other.svg")).unwrap();
    let deal = sandbox.json("make art --effort draft")["fingerprint"].clone();
    let first = sandbox.read("deck.pdf");
    let footer = sandbox.pdf("deck.pdf", 100.0).remove(0);
    sandbox.write("art/s00.svg", sandbox.read("other.svg"));
    assert_eq!(sandbox.json("make art --effort draft")["fingerprint"], deal);
    let kept = only(&sandbox, ".", &format!("deck-{}-", deal.as_str().unwrap()));
    assert!(sandbox.read(&kept) == first);
    let foot = |page: &image::RgbImage| {
        let rows = page.height() - 45..page.height();
        Vec::from_iter(page.enumerate_pixels().filter(|it| rows.contains(&it.1)).map(|it| *it.2))
    };
    assert!(foot(&footer) != foot(&sandbox.pdf("deck.pdf", 100.0)[0]), "the footers agree");
    sandbox.write("crop.toml", "format = 2\nsource = 'art'\n[symbol.s01]\ncrop = [50, 0, 0, 0]");
    assert!(sandbox.ok("make crop.toml --effort draft").contains("Kept the earlier"));

    let sandbox = Sandbox::new();
    for answer in ["chat", "gato"] {
        let rows = "ant,a1\nbee,b1\ncow,c1\ndog,d1\neel,e1\nfox,f1";
        sandbox.write("words.csv", format!("{rows}\ncat,{answer}"));
        sandbox.ok("make words.csv --effort draft");
        sandbox.ok("dominoes words.csv");
    }
    only(&sandbox, ".", "deck-");
    only(&sandbox, ".", "dominoes-");
}

#[test]
fn a_kept_pdf_takes_no_other_files_name() {
    let sandbox = Sandbox::new();
    let code = sandbox.json(&format!("make {SMALL}"))["fingerprint"].as_str().unwrap().to_owned();
    let first = sandbox.read("deck.pdf");
    sandbox.write(&format!("deck-{code}.pdf"), "mine");
    sandbox.ok(&format!("make {SMALL} --seed 1"));
    assert_eq!(sandbox.text(&format!("deck-{code}.pdf")), "mine");
    assert!(sandbox.read(&format!("deck-{code}-2.pdf")) == first);
}

#[test]
fn a_pdf_of_an_earlier_release_is_kept_too() {
    for (name, kept) in [("built-in", "deck-c9dcb2.pdf"), ("16fa83f/equal", "deck-52321d-")] {
        let sandbox = Sandbox::new();
        let old = crate::common::project_file(&format!("tests/release/files/{name}.pdf"));
        sandbox.write("deck.pdf", std::fs::read(&old).unwrap());
        sandbox.ok(&format!("make {SMALL}"));
        assert!(sandbox.read(&only(&sandbox, ".", kept)) == std::fs::read(old).unwrap());
    }
}

#[test]
fn a_part_of_a_deck_goes_to_spare_pdf() {
    let sandbox = Sandbox::new();
    sandbox.write("game/roundel.toml", "format = 2\nsets = 2\noutput = 'game.pdf'");
    for (source, whole, spare) in [
        ("--sets 2", "deck.pdf", "spare.pdf"),
        ("game/roundel.toml", "game/game.pdf", "game/spare.pdf"),
    ] {
        sandbox.ok(&format!("make {source} {SMALL}"));
        let deck = sandbox.read(whole);
        for part in ["--only 3", "--only-set B"] {
            assert_eq!(sandbox.json(&format!("make {source} {SMALL} {part}"))["files"][0], spare);
            assert!(sandbox.read(whole) == deck);
        }
    }
    assert_eq!(sandbox.json("make deck.pdf --only 3")["files"][0], "spare.pdf");
}

#[test]
fn a_spare_of_one_set_reprints_as_that_set() {
    let sandbox = Sandbox::new();
    sandbox.ok(&format!("make {SMALL} --sets 3 --only-set B --only 2 -o b.pdf"));
    assert_eq!(sandbox.json("make b.pdf --only 2")["sets"], 1);
    assert!(sandbox.pdf("spare.pdf", 40.0) == sandbox.pdf("b.pdf", 40.0));
    assert_eq!(sandbox.json("make b.pdf --only 2 --sets 3")["sets"], 3);
}

#[test]
fn a_file_that_roundel_did_not_write_is_refused_unless_its_name_was_typed() {
    let project = "format = 2\nbox = 'box.pdf'\nsave-list = 'list.csv'\ncut-file = 'cuts.dxf'";
    for (file, line) in [
        ("deck.pdf", "make --per-card 3"),
        ("spare.pdf", "make --per-card 3 --only 1"),
        ("dominoes.pdf", "dominoes"),
        ("holiday-01.png", "make --per-card 3 --dpi 30 -o holiday.png"),
        ("holiday-02.svg", "make --per-card 3 -o holiday.svg"),
        ("box.pdf", "make roundel.toml --per-card 3"),
        ("list.csv", "make roundel.toml --per-card 3"),
        ("cuts.dxf", "make roundel.toml --per-card 3"),
    ] {
        let sandbox = Sandbox::new();
        sandbox.write("roundel.toml", project);
        sandbox.write(file, "mine");
        sandbox.refuses(line, &[file, "move that file"]);
        assert_eq!(sandbox.text(file), "mine");
    }
    let sandbox = Sandbox::new();
    sandbox.write("deck.pdf", "mine");
    sandbox.ok(&format!("make {SMALL} -o deck.pdf"));

    // Another program has saved it, perhaps with the user's notes.
    let own = lopdf::Document::load(sandbox.path("deck.pdf")).unwrap();
    let [mut annotated, mut joined] = [own.clone(), own];
    let info = annotated.trailer.get(b"Info").unwrap().as_reference().unwrap();
    annotated.get_dictionary_mut(info).unwrap().set("Producer", lopdf::text_string("An editor"));
    joined.trailer.get_mut(b"ID").unwrap().as_array_mut().unwrap()[1] = lopdf::text_string("new");
    for mut pdf in [annotated, joined] {
        pdf.save(sandbox.path("deck.pdf")).unwrap();
        sandbox.refuses(&format!("make {SMALL}"), &["deck.pdf"]);
    }
}

#[test]
fn a_project_replaces_its_own_files_and_keeps_another_deals_list() {
    let sandbox = Sandbox::new();
    let files = "output = 'a.png'\nbox = 'box.pdf'\nsave-list = 'list.csv'\ncut-file = 'cuts.dxf'";
    sandbox.write("roundel.toml", format!("format = 2\ndpi = 30\n{files}"));
    let summary = sandbox.json(&format!("make roundel.toml {SMALL}"));
    let (before, list) = (sandbox.files("."), sandbox.text("list.csv"));
    sandbox.ok(&format!("make roundel.toml {SMALL} --diameter 80mm"));
    assert_eq!(sandbox.files("."), before);
    sandbox.ok(&format!("make roundel.toml {SMALL} --seed 1"));
    let kept = format!("list-{}.csv", summary["fingerprint"].as_str().unwrap());
    assert_eq!(sandbox.text(&kept), list);
}

#[test]
fn runs_at_the_same_time_on_one_output_lose_nothing() {
    let sandbox = Sandbox::new();
    let start = |seed: usize| {
        let line = format!("make {SMALL} --seed {seed} --box box.pdf --save-list list.csv -q");
        sandbox.command(&line).spawn().unwrap()
    };
    for mut run in Vec::from_iter((0..6).map(start)) {
        assert!(run.wait().unwrap().success());
    }
    let files = sandbox.files(".");
    assert_eq!(files.iter().filter(|name| name.starts_with("deck")).count(), 6, "{files:?}");
    assert_eq!(files.len(), 8, "{files:?}");
}

#[cfg(target_os = "linux")]
#[test]
fn a_hang_up_leaves_no_temporary_file() {
    let sandbox = Sandbox::new();
    let mut run = sandbox.command("make --effort draft --sets 9 -o a.png -q").spawn().unwrap();
    while sandbox.files(".").is_empty() {
        assert!(run.try_wait().unwrap().is_none());
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
    // `nohup` above the tests would have the program ignore this one too, and so SIGTERM follows.
    let kill = format!("kill -HUP {0}; sleep 0.2; kill {0} 2>/dev/null", run.id());
    std::process::Command::new("sh").args(["-c", &kill]).status().unwrap();
    assert_eq!(run.wait().unwrap().code(), Some(130));
    assert_eq!(sandbox.files("."), [""; 0]);
}

#[cfg(unix)]
#[test]
fn an_init_that_cannot_write_leaves_no_folder() {
    let sandbox = Sandbox::new();
    let line = "trap '' XFSZ; ulimit -f 0; exec \"$0\" init games/ours";
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", line, env!("CARGO_BIN_EXE_roundel")]).current_dir(sandbox.path("."));
    let output = shell.output().unwrap();
    assert!(String::from_utf8_lossy(&output.stderr).contains("make room"));
    assert_eq!(sandbox.files("."), [""; 0]);
}
