//! Runs the real program on a copy of `files/`, so that no test can alter the originals.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use serde_json::Value;

pub struct Folder(tempfile::TempDir);

impl Folder {
    pub fn new() -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        copy(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/release/files"), folder.0.path());
        folder
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, text: &str) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text).unwrap();
    }

    pub fn text(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_else(|cause| panic!("{name}: {cause}"))
    }

    /// Writes a different triangle under each name. A deal depends on the names alone.
    pub fn triangles<'a>(&self, folder: &str, names: impl IntoIterator<Item = &'a str>) {
        for (number, name) in names.into_iter().enumerate() {
            let (hue, tip) = (number * 47 % 360, number * 13 % 90);
            let shape = format!("<path d='M0 90H90L{tip} 0z' fill='hsl({hue},80%,40%)'/>");
            let svg = "svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 90 90'";
            self.write(&format!("{folder}/{name}"), &format!("<{svg}>{shape}</svg>"));
        }
    }

    /// `line` is split at white space.
    fn run(&self, line: &str) -> Output {
        let mut command = Command::new(env!("CARGO_BIN_EXE_roundel"));
        command.args(line.split_whitespace()).current_dir(self.0.path()).output().unwrap()
    }

    /// Asserts a command's exit status, and gives its standard output.
    #[track_caller]
    pub fn exits(&self, status: i32, line: &str) -> String {
        let output = self.run(line);
        let errors = String::from_utf8_lossy(&output.stderr);
        assert_eq!(output.status.code(), Some(status), "roundel {line}\n{errors}");
        String::from_utf8(output.stdout).unwrap()
    }

    #[track_caller]
    pub fn json(&self, status: i32, line: &str) -> Value {
        serde_json::from_str(&self.exits(status, &format!("{line} --json"))).unwrap()
    }

    /// Asserts that each of `names`, parted by white space, is a file with something in it.
    #[track_caller]
    pub fn holds(&self, names: &str) {
        for name in names.split_whitespace() {
            let length = self.path(name).metadata().map_or(0, |file| file.len());
            assert!(length > 0, "{name} was not written");
        }
    }

    /// The cards of a saved list, in order. The order within a card is not promised.
    pub fn cards(&self, list: &str) -> Vec<Vec<String>> {
        let text = self.text(list);
        let mut reader = csv::ReaderBuilder::new().has_headers(false).from_reader(text.as_bytes());
        let card = |row: csv::Result<csv::StringRecord>| {
            let mut names: Vec<String> = row.unwrap().iter().map(String::from).collect();
            names.sort();
            names
        };
        reader.records().map(card).collect()
    }

    /// Asserts that `make` with `options` deals as the release did, and gives its summary.
    #[track_caller]
    pub fn deals(&self, options: &str, list: &str, fingerprint: &str) -> Value {
        // The list and the fingerprint are the whole deck's, so it is enough to pack one card.
        let haste = "--effort draft --only 2 -o spare.pdf";
        let summary = self.json(0, &format!("make {options} {haste} --save-list dealt.csv"));
        assert_eq!(self.cards("dealt.csv"), self.cards(&format!("deals/{list}.csv")), "{options}");
        assert_eq!(summary["fingerprint"], fingerprint, "{options}");
        fs::remove_file(self.path("dealt.csv")).unwrap();
        summary
    }
}

fn copy(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in from.read_dir().unwrap() {
        let entry = entry.unwrap();
        if entry.path().is_dir() {
            copy(&entry.path(), &to.join(entry.file_name()));
        } else {
            fs::write(to.join(entry.file_name()), fs::read(entry.path()).unwrap()).unwrap();
        }
    }
}
