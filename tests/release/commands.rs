//! Every command, flag and choice is still accepted, and exit statuses mean the same.

use crate::folder::Folder;

// Flags are parted by white space, and the values to try by `|`.
const ART: &str = "--captions --no-captions --font=a.ttf --keep-backdrops --no-keep-backdrops
    --photo-edge=rounded|round|untouched";
const CHOICE_OF_ART: &str = "--theme=animals|food|transport|mixed --fill --no-fill --keep=cat,dog
    --header --no-header";
const CARDS: &str = "--shape=circle|hexagon|square --diameter=85|85mm|8.5cm|3.25in|240pt --gap=1mm
    --card-margin=4mm --rotation=22.5 --size-ratio=1.5 --effort=draft|normal|best
    --background=ivory|fff4d6|#fff4d6 --rim=teal --template=print-shop --cut-file=a.svg";
const PAPER: &str = "--paper=a3|a4|a5|A4|letter|legal|tabloid|200x300mm|8.5x11in --dpi=150
    --ink=colour|color|grey|gray";
const SHEETS: &str = "--orientation=portrait|landscape --page-margin=5mm --one-per-page
    --no-one-per-page --bleed=3mm --outline=solid|none --footer --no-footer --transparent
    --no-transparent --cut-contour --no-cut-contour";
const BACKS: &str = "--backs --no-backs --back-picture=a.png --duplex=long|short
    --back-offset=1.5,-0.5|-1mm,2mm";
const OUTPUT: &str = "-o=a.pdf --output=a.pdf";

/// Asserts that each flag is parsed. `--help` stops the command before it does any work.
#[track_caller]
fn accepts(command: &str, flags: &[&str]) {
    let folder = Folder::new();
    // Without this, the rest would pass if `--help` hid the mistakes before it.
    folder.exits(2, &format!("{command} --no-such-flag --help"));
    for flag in flags.iter().flat_map(|flags| flags.split_whitespace()).chain(["-q", "--quiet"]) {
        let Some((name, values)) = flag.split_once('=') else {
            folder.exits(0, &format!("{command} {flag} --help"));
            continue;
        };
        for value in values.split('|') {
            folder.exits(0, &format!("{command} {name}={value} --help"));
        }
    }
    for line in [format!("{command} -h"), format!("help {command}")] {
        assert!(folder.exits(0, &line).contains(command), "{line}");
    }
}

/// Runs a command that must succeed and write `files`.
#[track_caller]
fn writes(line: &str, files: &str) {
    let folder = Folder::new();
    folder.exits(0, line);
    folder.holds(files);
}

#[test]
fn help_does_not_hide_a_wrong_choice() {
    Folder::new().exits(2, "make --shape=no-such-shape --help");
}

#[test]
fn the_program_itself() {
    let folder = Folder::new();
    for line in ["--help", "-h", "help", "--version", "-V"] {
        assert!(folder.exits(0, line).contains("roundel"), "{line}");
    }
    for quiet in ["-q", "--quiet"] {
        assert_eq!(folder.exits(0, &format!("{quiet} make pictures --effort draft")), "");
    }
    folder.holds("deck.pdf");
}

#[test]
fn make() {
    let own = "--json --per-card=4 --cards=10 --design=triple-10|3-10-4-1 --deck=a.csv
        --only=3|3,17-20 --seed=1 --save-list=a.csv --symbols=art --faces=mixed|split --calibrate
        --no-calibrate --title=Ours --sets=2 --only-set=B --key --no-key --rules --no-rules
        --numbers --no-numbers --box=a.pdf --card-thickness=0.3mm";
    accepts("make", &[own, OUTPUT, ART, CHOICE_OF_ART, CARDS, PAPER, SHEETS, BACKS]);
    writes(
        "make pictures --effort draft --shape hexagon --diameter 6cm --rim teal --ink gray --backs
         --back-offset -1,0.5 --sets 2 --key --rules --numbers --box box.pdf --cut-file cuts.svg
         --keep kite --keep ring --save-list list.csv --output a.pdf",
        "a.pdf box.pdf cuts.svg list.csv",
    );
    writes("make pictures --effort draft --dpi 30 -o a.png", "a-01.png a-02.png");
    writes("make pictures --effort draft -o a.svg", "a-01.svg a-02.svg");
    writes("make pictures --calibrate", "calibration.pdf");
}

#[test]
fn a_no_form_overrides_a_project() {
    let folder = Folder::new();
    folder.write("a.toml", "source = 'pictures'\neffort = 'draft'\none-per-page = true");
    assert_eq!(folder.json(0, "make a.toml")["per_sheet"], 1);
    assert_ne!(folder.json(0, "make a.toml --no-one-per-page")["per_sheet"], 1);
}

#[test]
fn designs() {
    accepts("designs", &["--json --save-list=a.csv"]);
    writes("designs triple-10 --save-list a.csv", "a.csv");
}

#[test]
fn symbols() {
    let own = "--json --faces=mixed|split --per-card=4 --design=triple-10 --diameter=6cm
        --title=Ours";
    accepts("symbols", &[own, OUTPUT, ART, CHOICE_OF_ART, PAPER]);
    writes("symbols pictures --captions --paper a5 -o a.pdf", "a.pdf");
}

#[test]
fn check() {
    let own = "--json --match=2 --shared=1 --print=a.pdf --map=a.pdf --symbols=art --seed=1
        --title=Ours";
    accepts("check", &[own, ART, CARDS, PAPER, SHEETS, BACKS]);
    writes(
        "check short.csv --match 2 --shared 1 --print a.pdf --map b.pdf --symbols pictures
         --effort draft",
        "a.pdf b.pdf",
    );
}

#[test]
fn search() {
    accepts("search", &["--json --per-card=4 --cards=13 --cycle=13 --work=1 --save-list=a.csv"]);
    writes("search --per-card 4 --cards 13 --cycle 13 --work 1 --save-list a.csv", "a.csv");
}

#[test]
fn templates() {
    accepts("templates", &["--json"]);
}

#[test]
fn init() {
    accepts("init", &[]);
    writes("init new", "new/roundel.toml");
}

#[test]
fn dominoes() {
    let own = "--json --double=9 --numerals --tile=60x30mm --train --loop --facts --seed=1
        --background=ivory --title=Ours --sets=2 --only-set=B";
    accepts("dominoes", &[own, OUTPUT, ART, CHOICE_OF_ART, PAPER, SHEETS, BACKS]);
    writes("dominoes --double 2 --numerals --tile 60x30mm --train --backs", "dominoes.pdf");
    writes("dominoes --loop words.csv -o a.pdf", "a.pdf");
}

#[test]
fn board() {
    let own = "--json --size=6x6 --remove=a1,h8 --random=2 --another --seed=1 --title=Ours
        --page-margin=5mm --footer --no-footer";
    accepts("board", &[own, OUTPUT, PAPER]);
    writes("board --size 4x4 --remove a1 a2 -o a.pdf", "a.pdf");
}

#[test]
fn serve() {
    accepts("serve", &["--port=8000 --no-open pictures"]);
}

#[test]
fn completions() {
    accepts("completions", &[]);
    let folder = Folder::new();
    for shell in ["bash", "elvish", "fish", "powershell", "zsh"] {
        assert!(folder.exits(0, &format!("completions {shell}")).contains("per-card"), "{shell}");
    }
}

#[test]
fn yes_is_0_and_no_is_1_and_bad_input_is_2() {
    let folder = Folder::new();
    for (status, line) in [
        (0, "check short.csv"),
        (1, "check mistyped.csv"),
        (2, "check nowhere.csv"),
        (0, "designs 3-10-4-1"),
        (1, "designs 2-43-7-1"),
        (2, "designs no-such-design"),
        (0, "search --per-card 3"),
        (1, "search --per-card 7 --cards 43 --work 1"),
        (2, "search --per-card 0"),
        (0, "board"),
        (1, "board --remove a1,h8"),
        (2, "board --remove z99"),
        (2, "make nowhere"),
        (2, "make --diameter wide"),
        (2, "symbols nowhere"),
        (2, "dominoes nowhere"),
        (2, "init init"),
        (2, "no-such-command"),
    ] {
        folder.exits(status, line);
    }
}

#[test]
fn every_template_name() {
    let folder = Folder::new();
    let names = "avery-5294 avery-5295 cricut-a4 cricut-letter endisch-6500080x endisch-6500085x
        game-crafter-circle online-labels-ol2279 print-shop";
    for name in names.split_whitespace() {
        let line = format!("make pictures --effort draft --only 1 --template {name} -o {name}.pdf");
        folder.exits(0, &line);
        folder.holds(&format!("{name}.pdf"));
    }
    folder.exits(2, "make pictures --template no-such-template");
}

#[test]
fn every_design_name() {
    let folder = Folder::new();
    let names = "classic-7 classic-13 classic-21 classic-31 classic-25 classic-57 classic-73
        classic-91 classic-63 classic-133 classic-183 classic-273 classic-307
        classic-381 classic-553 classic-651 classic-757 classic-871 classic-993
        classic-1057 triple-5 triple-8 triple-10 triple-17 triple-22 triple-14 triple-26
        triple-16 triple-50 triple-65 triple-82 triple-122 triple-32 triple-170
        triple-257 triple-290 triple-362 triple-530 triple-626 triple-64 triple-730
        triple-842 triple-962 triple-1025 triple-128 quad-11 quad-23 quint-12 quint-24
        twin-7 twin-11 twin-16 twin-37 triple-twin-5 triple-twin-12 triple-twin-8
        triple-twin-10";
    for name in names.split_whitespace() {
        assert_eq!(folder.json(0, &format!("designs {name}"))["verdict"], "built", "{name}");
    }
}
