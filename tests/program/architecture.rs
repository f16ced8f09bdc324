//! Rules for the source that neither rustfmt nor clippy holds it to.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

/// Each module may use those before it.
const ORDER: &str = "phrase error geometry lock names random progress language world design \
                     input symbols art layout document sheet export settings check box_photos \
                     pipeline jobs library editor native worker fuzz lib main";

/// Each Rust file under a folder of the project: its path from there, and its text.
fn sources(folder: &str) -> Vec<(PathBuf, String)> {
    let top = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
    let walk = walkdir::WalkDir::new(&top).into_iter();
    let paths = walk.filter_entry(|entry| entry.file_name() != "node_modules");
    let paths = paths.map(|entry| entry.unwrap().into_path());
    let read = |path: PathBuf| {
        (path.strip_prefix(&top).unwrap().to_owned(), std::fs::read_to_string(&path).unwrap())
    };
    let files: Vec<_> =
        paths.filter(|path| path.extension() == Some("rs".as_ref())).map(read).collect();
    assert!(!files.is_empty());
    files
}

fn identifier(text: &str) -> &str {
    text.split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap()
}

#[test]
fn no_module_uses_a_later_one() {
    let rank = |module: &str| ORDER.split_whitespace().position(|name| name == module);
    let mut uses = 0;
    for (path, text) in sources("src") {
        let own = rank(identifier(path.to_str().unwrap()));
        let code: String =
            text.split_inclusive('\n').filter(|line| !line.trim().starts_with("//")).collect();
        for used in code.split("crate::").skip(1).map(identifier) {
            if !used.starts_with(char::is_uppercase) {
                assert!(rank(used).is_some() && rank(used) <= own, "{path:?} uses {used}");
                uses += 1;
            }
        }
    }
    assert!(uses > 100);
}

#[test]
fn a_type_name_has_one_meaning() {
    let mut defined = BTreeMap::new();
    for (path, text) in sources("src") {
        for line in text.lines() {
            let item = line.strip_prefix("pub").and_then(|rest| rest.split_once(' '));
            let (keyword, rest) =
                item.map_or(line, |(_, item)| item).split_once(' ').unwrap_or_default();
            if ["struct", "enum", "trait", "type"].contains(&keyword) {
                let earlier = defined.insert(identifier(rest).to_owned(), path.clone());
                assert_eq!(earlier, None, "{path:?} has {line}");
            }
        }
    }
    assert!(defined.len() > 100);
}

/// rustfmt leaves a whole statement as it is if one line of it cannot be made to fit.
#[test]
fn no_line_is_too_long_for_rustfmt() {
    let mut long = Vec::new();
    for (path, text) in ["src", "tests", "benches", "examples"].into_iter().flat_map(sources) {
        let lines = text.lines().zip(1..).filter(|(line, _)| line.chars().count() > 100);
        long.extend(lines.map(|(_, number)| format!("{}:{number}", path.display())));
    }
    assert_eq!(long, [""; 0]);
}
