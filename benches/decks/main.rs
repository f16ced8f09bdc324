//! Times the real program on jobs of the usual size and of ten times it.
//!
//! `cargo bench --bench decks` runs them all, and with `-- sets` those with that word in their
//! name. Those of heads need `models/build` first.

#![allow(clippy::unwrap_used, clippy::expect_used)]

#[path = "../../tests/program/common.rs"]
mod common;

#[path = "../../tests/program/box_photos/boxes.rs"]
mod boxes;
#[path = "../../tests/program/box_photos/camera.rs"]
mod camera;
mod inputs;
#[path = "../../tests/program/portraits.rs"]
mod portraits;

use common::Sandbox;
use inputs::{
    box_photos, clip_art, clocks, document, drawings, drawings_and_walls, nouns, photos,
    plain_sums, short_list, snapshots, sums, words, workbook,
};

/// A job's name, what it needs in its folder, and its command.
type Job = (&'static str, fn(&Sandbox), &'static str);

const JOBS: &[Job] = &[
    ("effort draft", |_| {}, "make --effort draft"),
    ("effort normal: the default deck", |_| {}, "make"),
    ("effort best", |_| {}, "make --effort best"),
    ("cards: 553 of 24 symbols", |_| {}, "make --per-card 24"),
    ("sets: 30", |_| {}, "make --sets 30"),
    ("sets: 30, with backs and numbers", |_| {}, "make --sets 30 --backs --numbers"),
    ("sets: 300", |_| {}, "make --sets 300"),
    ("png: 10 sheets", |_| {}, "make -o deck.png"),
    ("png: 95 sheets", |_| {}, "make --sets 10 -o deck.png"),
    ("photos: 57 of 1.2 megapixels", |at| photos(at, 1265), "make art"),
    ("photos: 57 of 12 megapixels", |at| photos(at, 4000), "make art"),
    ("heads: 31 photos of 1.2 megapixels", |at| snapshots(at, 1265), "make art --photo-edge head"),
    ("heads: 31 photos of 12 megapixels", |at| snapshots(at, 4000), "make art --photo-edge head"),
    ("clip art: 57 of 1 megapixel", |at| clip_art(at, 1000), "make png"),
    ("clip art: 57 of 10 megapixels", |at| clip_art(at, 3162), "make png"),
    ("svg: 57 of 200 paths", |at| drawings(at, 200), "make art"),
    ("svg: 57 of 2,000 paths", |at| drawings(at, 2000), "make art"),
    ("black ink: 57 drawings", |_| {}, "make --ink black"),
    ("black ink: 553 drawings", |_| {}, "make --ink black --per-card 24 --only 1-19"),
    ("words: 57", words, "make words.txt"),
    ("sums: 57 rows", |at| sums(at, 57), "make sums.csv"),
    ("sums: 553 rows", |at| sums(at, 553), "make sums.csv --per-card 24 --only 1-19"),
    ("unused: 7 of 500 sums", |at| plain_sums(at, 500), "make sums.csv --per-card 3"),
    ("unused: 7 of 5,000 sums", |at| plain_sums(at, 5000), "make sums.csv --per-card 3"),
    ("unused: 7 of 500 pictures", |at| workbook(at, 500), "make list.xlsx --per-card 3"),
    ("unused: 7 of 5,000 pictures", |at| workbook(at, 5000), "make list.xlsx --per-card 3"),
    ("unused: 7 of a Word file's 500 rows", |at| document(at, 500), "make list.docx --per-card 3"),
    (
        "unused: 7 of a Word file's 5,000 rows",
        |at| document(at, 5000),
        "make list.docx --per-card 3",
    ),
    ("pictured: 31 words", |at| nouns(at, 31), "make words.txt --pictures"),
    (
        "pictured: 307 words",
        |at| nouns(at, 307),
        "make words.txt --pictures --per-card 18 --only 1-18",
    ),
    ("clocks: 57 rows", |at| clocks(at, 57), "make clocks.csv"),
    ("clocks: 553 rows", |at| clocks(at, 553), "make clocks.csv --per-card 24 --only 1-19"),
    ("check: 55 cards of 8", |at| short_list(at, "classic-57"), "check list.csv"),
    ("check: 181 cards of 14", |at| short_list(at, "classic-183"), "check list.csv"),
    ("check: 551 cards of 24", |at| short_list(at, "classic-553"), "check list.csv"),
    ("check: 1,055 cards of 33", |at| short_list(at, "classic-1057"), "check list.csv"),
    (
        "box: 11 photos of one card",
        |at| box_photos(at, "--per-card 4", 1, [1200, 900]),
        "check photos",
    ),
    (
        "box: 131 photos of one card",
        |at| box_photos(at, "--per-card 12 --fill", 1, [1200, 900]),
        "check photos",
    ),
    ("box: 55 photos of one card", |at| box_photos(at, "", 1, [1200, 900]), "check photos"),
    ("box: 5 photos of 12 megapixels", |at| box_photos(at, "", 11, [4000, 3000]), "check photos"),
    ("search: 7 to a card", |_| {}, "search --per-card 7"),
    ("dominoes: double-eighteen with its train", |_| {}, "dominoes --double 18 --train"),
];

/// A job's name, what it needs in its folder, and the two commands that are compared.
type Comparison = (&'static str, fn(&Sandbox), [&'static str; 2]);

const DECODING: &str = "for f in art/*; do djpeg $f >/dev/null; done";

const COMPARISONS: &[Comparison] = &[
    (
        "ratio: 57 drawings and pale walls of 12 megapixels",
        |at| drawings_and_walls(at, 4000),
        ["roundel make art --anyway", DECODING],
    ),
    ("ratio: 57 photos of 12 megapixels", |at| photos(at, 4000), ["roundel make art", DECODING]),
    (
        "ratio: 57 emoji as PNG and as SVG",
        |at| clip_art(at, 1000),
        ["roundel make png", "roundel make svg"],
    ),
    (
        "ratio: 7 of 5,000 sums",
        |at| plain_sums(at, 5000),
        ["roundel make sums.csv --per-card 3", "roundel make"],
    ),
    (
        "ratio: 7 of 5,000 pictures",
        |at| workbook(at, 5000),
        ["roundel make list.xlsx --per-card 3", "roundel make"],
    ),
];

/// The CPU seconds and the megabytes of one run of a shell's command, as GNU time gives them.
fn run(sandbox: &Sandbox, command: &str) -> (f64, f64) {
    let script = format!("roundel() {{ \"$0\" \"$@\"; }}; {command}");
    let mut time = std::process::Command::new("time");
    time.args(["-f", "%U %S %M", "sh", "-ec", &script, env!("CARGO_BIN_EXE_roundel")]);
    // Only the jobs that need the models get them, since circles would use them too.
    match command.contains("--photo-edge head") {
        true => time.env("ROUNDEL_MODELS", common::project_file("dist/models")),
        false => time.env_remove("ROUNDEL_MODELS"),
    };
    let output = time.current_dir(sandbox.path(".")).output().expect("GNU time is needed");
    let report = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{report}");
    let figures = report.lines().last().unwrap().split(' ');
    let figures: Vec<f64> = figures.map(|figure| figure.parse().unwrap()).collect();
    (figures[0] + figures[1], figures[2] * 1024.0 / 1e6)
}

/// The fewest CPU seconds of several runs, and the most megabytes.
fn measure(sandbox: &Sandbox, command: &str) -> (f64, f64) {
    let (mut seconds, mut megabytes) = (f64::INFINITY, 0.0_f64);
    for count in 1..=20 {
        let this = run(sandbox, command);
        (seconds, megabytes) = (seconds.min(this.0), megabytes.max(this.1));
        // Short jobs vary most, so they get most runs.
        if seconds * f64::from(count) > 4.0 {
            break;
        }
    }
    (seconds, megabytes)
}

fn main() {
    let words: Vec<String> =
        std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let is_wanted = |name: &str| words.is_empty() || words.iter().any(|word| name.contains(word));
    println!("| Job | Command | CPU seconds | Memory, MB | Output, kB |\n|---|---|--:|--:|--:|");
    for (name, prepare, line) in JOBS.iter().filter(|job| is_wanted(job.0)) {
        let sandbox = Sandbox::new();
        prepare(&sandbox);
        let inputs = sandbox.files(".");
        let (seconds, megabytes) = measure(&sandbox, &format!("roundel {line}"));
        let outputs = sandbox.files(".").into_iter().filter(|name| !inputs.contains(name));
        let bytes: u64 = outputs.map(|name| sandbox.path(&name).metadata().unwrap().len()).sum();
        println!("| {name} | `{line}` | {seconds:.2} | {megabytes:.0} | {} |", bytes / 1000);
    }
    println!("\n| Job | CPU seconds | Against | CPU seconds | Ratio |\n|---|--:|---|--:|--:|");
    for (name, prepare, commands) in COMPARISONS.iter().filter(|job| is_wanted(job.0)) {
        let sandbox = Sandbox::new();
        prepare(&sandbox);
        // In turn, so that a busy spell of the machine slows both.
        let rounds = [(); 3].map(|()| commands.map(|command| run(&sandbox, command).0));
        let least = |at: usize| rounds.iter().map(|round| round[at]).fold(f64::INFINITY, f64::min);
        let (own, other) = (least(0), least(1));
        println!("| {name} | {own:.2} | `{}` | {other:.2} | {:.2} |", commands[1], own / other);
    }
}
