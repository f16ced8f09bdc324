//! Times the real program on jobs of the usual size and of ten times it.
//!
//! `cargo bench` runs them all, and `cargo bench -- sets` those with that word in their name.

#![allow(clippy::unwrap_used, clippy::expect_used)]

#[path = "../tests/common/mod.rs"]
mod common;

#[path = "../tests/photos/boxes.rs"]
mod boxes;
#[path = "../tests/photos/camera.rs"]
mod camera;

use boxes::{PhotoSession, PrintedDeck};
use common::Sandbox;
use image::{Rgb, RgbImage};

/// A job's name, what it needs in its folder, and its command.
type Job = (&'static str, fn(&Sandbox), &'static str);

const JOBS: [Job; 24] = [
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
    ("svg: 57 of 200 paths", |at| drawings(at, 200), "make art"),
    ("svg: 57 of 2,000 paths", |at| drawings(at, 2000), "make art"),
    ("black ink: 57 drawings", |_| {}, "make --ink black"),
    ("black ink: 553 drawings", |_| {}, "make --ink black --per-card 24"),
    ("words: 57", words, "make words.txt"),
    ("check: 55 cards of 8", |at| short_list(at, "classic-57"), "check list.csv"),
    ("check: 181 cards of 14", |at| short_list(at, "classic-183"), "check list.csv"),
    ("check: 551 cards of 24", |at| short_list(at, "classic-553"), "check list.csv"),
    ("check: 1,055 cards of 33", |at| short_list(at, "classic-1057"), "check list.csv"),
    ("box: 55 photos of one card", |at| box_photos(at, 1, [1200, 900]), "check photos"),
    ("box: 5 photos of 12 megapixels", |at| box_photos(at, 11, [4000, 3000]), "check photos"),
    ("search: 7 to a card", |_| {}, "search --per-card 7"),
    ("dominoes: double-eighteen with its train", |_| {}, "dominoes --double 18 --train"),
];

/// Numbers that look random, from 0 to 255.
fn noise(a: u32, b: u32, c: u32) -> u32 {
    let mixed =
        a.wrapping_mul(0x9e37_79b1) ^ b.wrapping_mul(0x85eb_ca6b) ^ c.wrapping_mul(0xc2b2_ae35);
    (mixed ^ mixed >> 15).wrapping_mul(0x2c1b_3c6d) >> 24
}

/// Patches of colour with finer patches and grain over them, so that they compress as photos do.
fn photos(sandbox: &Sandbox, width: u32) {
    for number in 0..57 {
        let channel = |x: u32, y: u32, channel: u32| {
            let layer =
                |cells: u32| noise(x * cells / width, y * cells / width, number * 3 + channel);
            (layer(5) / 2 + layer(60) / 5 + layer(400) / 8 + noise(x, y, 0) / 16) as u8
        };
        let photo =
            RgbImage::from_fn(
                width,
                width * 3 / 4,
                |x, y| Rgb([0, 1, 2].map(|c| channel(x, y, c))),
            );
        let mut jpeg = Vec::new();
        image::codecs::jpeg::JpegEncoder::new_with_quality(&mut jpeg, 90)
            .encode_image(&photo)
            .unwrap();
        sandbox.write(&format!("art/{number}.jpg"), jpeg);
    }
}

fn drawings(sandbox: &Sandbox, paths: u32) {
    for number in 0..57 {
        let path = |path: u32| {
            let [x, y, a, b, c, d] = [0, 1, 2, 3, 4, 5].map(|part| noise(number, path, part));
            format!(
                "<path fill='rgb({a},{b},{})' d='M{x} {y}c{} 0 {} {} 0 {}z'/>",
                number * 4,
                a / 4,
                b / 4,
                c / 4,
                d / 4
            )
        };
        let paths: String = (0..paths).map(path).collect();
        sandbox.write(
            &format!("art/{number}.svg"),
            format!("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 320 320'>{paths}</svg>"),
        );
    }
}

fn words(sandbox: &Sandbox) {
    let names =
        common::project_file("symbols").read_dir().unwrap().map(|file| file.unwrap().file_name());
    let mut names: Vec<String> = names
        .filter_map(|name| Some(name.to_str()?.strip_suffix(".svg")?.replace('-', " ")))
        .collect();
    names.sort();
    sandbox.write("words.txt", names.join("\n"));
}

/// A whole deck less two cards.
fn short_list(sandbox: &Sandbox, design: &str) {
    sandbox.ok(&format!("designs {design} --save-list list.csv"));
    sandbox
        .write("list.csv", sandbox.text("list.csv").lines().skip(2).collect::<Vec<_>>().join("\n"));
}

/// The default deck less two cards, on a table.
fn box_photos(sandbox: &Sandbox, per_photo: usize, size: [u32; 2]) {
    let deck = PrintedDeck::new("");
    let mut session = PhotoSession::new(sandbox, &deck, 0);
    let cards = session.shuffled(2);
    session.take(&cards, per_photo, size);
}

/// The fewest CPU seconds of several runs and the most megabytes, as GNU time gives them.
fn measure(sandbox: &Sandbox, line: &str) -> (f64, f64) {
    let (mut seconds, mut megabytes) = (f64::INFINITY, 0.0_f64);
    for run in 1..=20 {
        let mut time = std::process::Command::new("time");
        time.args(["-f", "%U %S %M", env!("CARGO_BIN_EXE_roundel")])
            .args(line.split(' '))
            .current_dir(sandbox.path("."));
        let output = time.output().expect("the benchmark needs GNU time");
        let report = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.success(), "{report}");
        let figures: Vec<f64> = report
            .lines()
            .last()
            .unwrap()
            .split(' ')
            .map(|figure| figure.parse().unwrap())
            .collect();
        (seconds, megabytes) =
            (seconds.min(figures[0] + figures[1]), megabytes.max(figures[2] * 1024.0 / 1e6));
        // Short jobs vary most, so they get most runs.
        if seconds * f64::from(run) > 8.0 {
            break;
        }
    }
    (seconds, megabytes)
}

fn main() {
    let wanted: Vec<String> =
        std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    println!("| Job | Command | CPU seconds | Memory, MB | Output, kB |\n|---|---|--:|--:|--:|");
    for (name, prepare, line) in JOBS {
        if !wanted.is_empty() && !wanted.iter().any(|word| name.contains(word)) {
            continue;
        }
        let sandbox = Sandbox::new();
        prepare(&sandbox);
        let inputs = sandbox.files(".");
        let (seconds, megabytes) = measure(&sandbox, line);
        let outputs = sandbox.files(".").into_iter().filter(|name| !inputs.contains(name));
        let bytes: u64 = outputs.map(|name| sandbox.path(&name).metadata().unwrap().len()).sum();
        println!("| {name} | `{line}` | {seconds:.2} | {megabytes:.0} | {} |", bytes / 1000);
    }
}
