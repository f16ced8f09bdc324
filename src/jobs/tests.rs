use std::io;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use serde_json::json;

use super::board::{BoardOptions, BoardPuzzle};
use super::check::{CheckOptions, check};
use super::dominoes::{DominoKind, DominoOptions};
use super::missing::MissingOptions;
use super::*;
use crate::error::{ProblemKind, Result, Setting, refusal};
use crate::export::file_names;
use crate::input::table;
use crate::pipeline::Pipeline;
use crate::progress::{NoProgress, Progress, Stage};
use crate::settings::{Job, JobKind};
use crate::world::{FolderEntry, InstalledFonts, MemoryWorld, Metadata, World};

const SQUARE: &str =
    "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'><path d='M1 1h7v7H1z'/></svg>";
const SIX_CARDS: &str = "a,b,c\na,d,e\na,f,g\nb,d,f\nb,e,g\nc,d,g";

fn world() -> MemoryWorld {
    let list = "square.svg\nbee\ncow\ndeer\neel\nfox\ngoat\nhen";
    MemoryWorld::of(&[("art/list.txt", list), ("art/square.svg", SQUARE)])
}

fn job(world: &MemoryWorld, kind: JobKind, mut settings: serde_json::Value) -> Job {
    settings["effort"] = json!("draft");
    Job::resolve(world, &serde_json::from_value(settings).unwrap(), kind).unwrap()
}

fn names(outputs: &[Output]) -> Vec<String> {
    file_names(outputs).iter().map(|path| path.display().to_string()).collect()
}

fn make(world: &MemoryWorld, settings: serde_json::Value) -> Result<Made<deck::Summary>> {
    deck::make(&Pipeline::new(world, &NoProgress), &job(world, JobKind::Deck, settings))
}

#[test]
fn a_deck_names_its_documents_and_what_it_read() {
    let settings = json!({"source": "art/list.txt", "output": "a.svg", "save-list": "cards.csv",
        "fill": false});
    let Made { summary, outputs, mut inputs } = make(&world(), settings).unwrap();
    assert_eq!(names(&outputs), ["a-01.svg", "a-02.svg", "cards.csv"]);
    assert_eq!(summary.files, file_names(&outputs));
    assert_eq!(summary.left_out, ["hen"]);
    inputs.dedup();
    assert_eq!(inputs, ["art/list.txt", "art/square.svg"].map(PathBuf::from));
}

struct NoPacking;

impl Progress for NoPacking {
    fn progress(&self, stage: Stage, _: usize, _: usize) {
        assert_ne!(stage, Stage::Packing);
    }
}

#[test]
fn what_can_be_refused_is_refused_before_any_card_is_packed() {
    let mut world = world();
    let linking = SQUARE.replace("</svg>", "<image width='9' height='9' href='a-02.svg'/></svg>");
    world.insert("art/square.svg", linking.into_bytes());
    world.insert("art/a-02.svg", SQUARE.as_bytes().to_vec());
    for (mut settings, kind) in [
        (json!({"output": "a.png", "dpi": 2400}), ProblemKind::OverLimit),
        (
            json!({"output": "a.png", "dpi": 2400, "one-per-page": true, "rules": true}),
            ProblemKind::OverLimit,
        ),
        (json!({"save-list": "art/list.txt"}), ProblemKind::Conflict),
        (json!({"output": "art/a.svg"}), ProblemKind::Conflict),
        (json!({"box": "deck.pdf"}), ProblemKind::Conflict),
        (json!({"backs": true, "back-picture": "gone.png"}), ProblemKind::BadArt),
        (json!({"key": true, "title": "\u{10fffd}"}), ProblemKind::BadArt),
    ] {
        settings["source"] = json!("art/list.txt");
        let job = job(&world, JobKind::Deck, settings.clone());
        let error = deck::make(&Pipeline::new(&world, &NoPacking), &job).map(drop).unwrap_err();
        assert_eq!(error.diagnostics()[0].kind, kind, "{settings}");
    }
}

#[test]
fn a_folder_that_cannot_be_written_to_is_refused_before_any_card_is_packed() {
    struct ReadOnly(MemoryWorld);
    impl World for ReadOnly {
        fn stat(&self, path: &Path) -> io::Result<Metadata> {
            self.0.stat(path)
        }
        fn open(&self, path: &Path) -> io::Result<Box<dyn io::Read + '_>> {
            self.0.open(path)
        }
        fn list(&self, folder: &Path) -> io::Result<Vec<FolderEntry>> {
            self.0.list(folder)
        }
        fn resolve(&self, path: &Path) -> io::Result<PathBuf> {
            self.0.resolve(path)
        }
        fn installed_fonts(&self) -> InstalledFonts {
            self.0.installed_fonts()
        }
        fn check_writable(&self, option: Setting, path: &Path) -> Result<()> {
            Err(refusal!(Unwritable, "output-is-read-only", option, path))
        }
    }
    let job = job(&world(), JobKind::Deck, json!({"source": "art/list.txt"}));
    let made = deck::make(&Pipeline::new(&ReadOnly(world()), &NoPacking), &job);
    assert_eq!(made.map(drop).unwrap_err().diagnostics()[0].kind, ProblemKind::Unwritable);
}

#[test]
fn a_workbooks_pictures_are_found_again_for_a_reprint_or_named_as_changed() {
    let rows = [",ant", ",bee", "cow", "deer", "eel", "fox", "goat"];
    let workbook =
        |rows: &[&str]| table::samples::xlsx_with_pictures(rows, &[("p", 0, 40), ("q", 50, 90)]);
    let mut world = MemoryWorld::of(&[("a.xlsx", workbook(&rows))]);
    let pdf = |world: &MemoryWorld, settings| make(world, settings)?.outputs[0].first_file();
    let old = pdf(&world, json!({"source": "a.xlsx", "output": "old.pdf"})).unwrap();
    world.insert("old.pdf", old.clone());
    world.insert("a.xlsx", workbook(&[",aunt", ",wasp"]));
    assert!(pdf(&world, json!({"source": "old.pdf"})).unwrap() == old);
    world.insert("a.xlsx", table::samples::xlsx_with_pictures(&rows, &[("q", 0, 40)]));
    let error = pdf(&world, json!({"source": "old.pdf"})).unwrap_err();
    assert!(error.to_string().contains("changed since old.pdf was made: ant"), "{error}");
}

#[test]
fn a_page_is_encoded_only_when_it_is_asked_for() {
    let settings = json!({"per-card": 3, "sets": 30, "one-per-page": true, "output": "a.svg"});
    let outputs = make(&world(), settings).unwrap().outputs;
    let encoded = Mutex::new(0);
    let mut pages = outputs[0].encode(&NoProgress, |file| {
        *encoded.lock().unwrap() += 1;
        file.to_bytes()
    });
    assert!(pages.next().unwrap().unwrap().starts_with(b"<?xml"));
    assert_eq!(*encoded.lock().unwrap(), rayon::current_num_threads().min(210));
    assert_eq!(pages.count(), 209);
}

#[test]
fn a_symbol_that_cannot_be_drawn_is_the_subject_of_its_problem() {
    let mut world = world();
    world.insert("art/square.svg", b"<svg".to_vec());
    let error = make(&world, json!({"source": "art/list.txt"})).map(drop).unwrap_err();
    let problem = &error.diagnostics()[0];
    assert!(problem.kind == ProblemKind::BadArt && problem.message.to_string().contains("square"));
}

#[test]
fn a_job_stops_when_it_is_cancelled() {
    struct Cancelling;
    impl Progress for Cancelling {
        fn cancelled(&self) -> bool {
            true
        }
    }
    let world = world();
    let made =
        deck::make(&Pipeline::new(&world, &Cancelling), &job(&world, JobKind::Deck, json!({})));
    assert_eq!(made.map(drop).unwrap_err().diagnostics()[0].kind, ProblemKind::Cancelled);
}

#[test]
fn symbols_are_listed_with_no_file_unless_one_is_asked_for() {
    let world = world();
    let list = |settings| {
        symbols::list(&Pipeline::new(&world, &NoProgress), &job(&world, JobKind::Symbols, settings))
            .unwrap()
    };
    let plain = list(json!({"source": "art/list.txt"}));
    assert_eq!(
        json!(plain.summary)["symbols"][0],
        json!({"name": "square", "faces": ["art/square.svg"], "treated": ["as it is"]})
    );
    assert!(plain.outputs.is_empty());
    assert_eq!(
        names(&list(json!({"source": "art/list.txt", "output": "a.png"})).outputs),
        ["a.png"]
    );
}

#[test]
fn missing_cards_are_printed_only_if_there_are_any() {
    let world = world();
    let options = MissingOptions {
        list: "box.csv".into(),
        print: Some("lost.pdf".into()),
        map: Some("map.pdf".into()),
    };
    let print = |list: &str| {
        let report =
            check(&table::parse("box.csv", list.as_bytes()).unwrap(), &CheckOptions::default());
        let job = job(&world, JobKind::MissingCards, json!({}));
        missing::print(&Pipeline::new(&world, &NoProgress), &job, &report.unwrap(), &options)
            .unwrap()
    };
    assert_eq!(names(&print(SIX_CARDS).outputs), ["lost.pdf", "map.pdf"]);
    let whole = print(&format!("{SIX_CARDS}\nc,e,f"));
    assert_eq!(names(&whole.outputs), ["map.pdf"]);
    assert!(whole.summary.warnings[0].message.contains("no card is missing"));
}

#[test]
fn dominoes_take_as_many_symbols_as_their_set_has_numbers() {
    let world = world();
    let job = job(&world, JobKind::Dominoes, json!({"source": "art/list.txt"}));
    let options = DominoOptions {
        kind: DominoKind::Double(3),
        has_art: true,
        numerals: false,
        tile: None,
        train: false,
    };
    let made = dominoes::print(&Pipeline::new(&world, &NoProgress), &job, &options).unwrap();
    assert_eq!((made.summary.tiles, names(&made.outputs)), (10, vec!["dominoes.pdf".into()]));
    assert_eq!(made.summary.notes[2].to_string(), "left out 4 symbols: eel, fox, goat and hen");
}

#[test]
fn a_board_with_no_square_left_is_refused_whatever_is_asked_at_random() {
    for random in [None, Some(0), Some(1)] {
        let remove = vec!["a1 b1".into()];
        let options = BoardOptions { size: "2x1".into(), remove, random, another: false, seed: 0 };
        let error = BoardPuzzle::new(&options).map(drop).unwrap_err();
        assert!(error.to_string().contains("leaves no square on the board"), "{error}");
    }
}
