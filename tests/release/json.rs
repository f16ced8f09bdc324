//! Every key that `--json` gave is still given, with the same type. There may be more.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::folder::Folder;

/// Asserts that `found` has the keys and types of `model`, whose values do not matter.
///
/// An array's one element is the model for all, of which there must be some, or their type would
/// go unchecked. An empty array stands for any.
#[track_caller]
fn assert_like(found: &Value, model: &Value, place: &str) {
    match (found, model) {
        (Value::Object(found), Value::Object(model)) => {
            for (key, model) in model {
                let place = format!("{place} .{key}");
                let found = found.get(key).unwrap_or_else(|| panic!("{place} is missing"));
                assert_like(found, model, &place);
            }
        }
        (Value::Array(found), Value::Array(model)) => {
            if let Some(model) = model.first() {
                assert!(!found.is_empty(), "{place} is empty");
                for found in found {
                    assert_like(found, model, &format!("{place}[]"));
                }
            }
        }
        // Every number was a count, which a typed reader cannot take as 7.0.
        (Value::Number(found), Value::Number(_)) if found.is_u64() => {}
        (Value::String(_), Value::String(_))
        | (Value::Bool(_), Value::Bool(_))
        | (Value::Null, Value::Null) => {}
        _ => panic!("{place} is {found}, which is not like {model}"),
    }
}

#[track_caller]
fn gives(folder: &Folder, status: i32, line: &str, model: Value) -> Value {
    let found = folder.json(status, line);
    assert_like(&found, &model, line);
    found
}

#[test]
fn make() {
    let model = json!({
        "cards": 0, "symbols": 0, "per_card": 0, "sets": 0, "sheets": 0, "per_sheet": 0,
        "design": "", "seed": 0, "fingerprint": "", "rule": {"match": 0, "shared": 0},
        "left_out": [""], "files": [""], "notes": [""], "warnings": [""],
    });
    // Three cards leave a symbol out, and the photo has too few pixels.
    let line = "make pictures --per-card 3 --cards 3 --effort draft";
    let found = gives(&Folder::new(), 0, line, model);
    assert_eq!([&found["cards"], &found["symbols"], &found["per_card"]], [3, 6, 3]);
    assert_eq!(found["files"], json!(["deck.pdf"]));
}

#[test]
fn symbols() {
    let model = json!({
        "symbols": [{"name": "", "faces": [""]}], "notes": [""], "files": [""], "warnings": [""],
    });
    gives(&Folder::new(), 0, "symbols pictures -o a.pdf", model);
}

#[test]
fn designs() {
    let folder = Folder::new();
    let design = json!({
        "name": "", "numbers": "", "rule": {"match": 0, "shared": 0}, "cards": 0, "symbols": 0,
        "per_card": 0, "printable": true,
    });
    gives(&folder, 0, "designs", json!([design]));
    assert_eq!(gives(&folder, 0, "designs triple-10", design)["verdict"], "built");
    for (numbers, verdict) in [
        ("3-9-4-1", "fails-divisibility"),
        ("2-43-7-1", "does-not-exist"),
        ("2-157-13-1", "not-built"),
    ] {
        let model = json!({"numbers": "", "message": ""});
        assert_eq!(gives(&folder, 1, &format!("designs {numbers}"), model)["verdict"], verdict);
    }
}

#[test]
fn check() {
    let folder = Folder::new();
    let model = json!({
        "valid": true, "rule": {"match": 0, "shared": 0}, "cards": 0, "symbols": 0, "per_card": 0,
        "reduced": true, "maximal": true, "completion": "", "design": "", "missing": [[""]],
        "unique": true, "rests_on_repairs": true, "problems": [], "notes": [], "files": [],
        "warnings": [],
    });
    assert_eq!(gives(&folder, 0, "check short.csv", model)["completion"], "found");

    let model = json!({"problems": [{"line": 0, "message": "", "suggestion": ""}]});
    assert_eq!(gives(&folder, 1, "check mistyped.csv", model)["valid"], false);

    // The comment earns a note, and printing with no card missing a warning.
    folder.write("whole.csv", "# A comment\na,b,c\na,d,e\na,f,g\nb,d,f\nb,e,g\nc,d,g\nc,e,f\n");
    let line = "check whole.csv --print a.pdf --map b.pdf --effort draft";
    let model = json!({"notes": [""], "files": [""], "warnings": [""]});
    assert_eq!(gives(&folder, 0, line, model)["completion"], "whole");

    folder.write("no-plane.csv", "a,b,c,d\na,e,f,g\nb,e,h,i\nc,f,h,j\nd,g,i,j\n");
    let model = json!({"design": null, "missing": [], "unique": true});
    assert_eq!(gives(&folder, 0, "check no-plane.csv", model)["completion"], "impossible");

    // No repair can make the list obey this rule.
    let line = "check no-plane.csv --match 3 --shared 1";
    let model = json!({"maximal": null, "missing": null, "unique": null});
    assert_eq!(gives(&folder, 1, line, model)["completion"], "not-tried");
}

#[test]
fn search() {
    let folder = Folder::new();
    let mut model = json!({
        "per_card": 0, "cards": 0, "symbols": 0, "symmetry": "", "proved_largest": true,
        "stopped": true, "steps": 0,
    });
    gives(&folder, 0, "search --per-card 3", model.clone());
    model["symmetry"] = Value::Null;
    gives(&folder, 1, "search --per-card 7 --cards 43 --work 1", model);
}

#[test]
fn templates() {
    let model = json!([{"name": "", "description": "", "settings": {}}]);
    let found = gives(&Folder::new(), 0, "templates", model);
    let settings = json!({
        "diameter": "", "card-margin": "", "paper": "", "orientation": "", "page-margin": "",
        "one-per-page": true, "bleed": "", "outline": "", "footer": true, "dpi": 0,
        "transparent": true,
        "grid": {
            "columns": 0, "rows": 0, "left": "", "top": "", "pitch-x": "", "pitch-y": "",
            "label": "",
        },
    });
    // A template gives only what it sets, and a correction may change what that is.
    let mut seen = BTreeSet::new();
    for template in found.as_array().unwrap() {
        for (key, found) in template["settings"].as_object().unwrap() {
            if let Some(model) = settings.get(key) {
                assert_like(found, model, &format!("{} .{key}", template["name"]));
                seen.insert(key.as_str());
            }
        }
    }
    assert!(seen.is_superset(&["diameter", "paper", "bleed", "grid"].into()), "{seen:?}");
}

#[test]
fn dominoes() {
    let folder = Folder::new();
    let model = json!({
        "tiles": 0, "sets": 0, "sheets": 0, "files": [""], "notes": [""], "warnings": [""],
    });
    // A file that could be taken for part of the run earns a warning.
    folder.write("a-09.svg", "left over");
    gives(&folder, 0, "dominoes --double 2 -o a.svg", model);
    // The count of trains is text, since it outgrows JSON's numbers.
    let model = json!({
        "double": 0, "tiles": 0, "pips": 0, "appearances": 0, "ring": true, "fewest_trains": 0,
        "trains": "",
    });
    gives(&folder, 0, "dominoes --facts", model);
    gives(&folder, 0, "dominoes --facts --double 18", json!({"trains": null}));
}

#[test]
fn board() {
    let folder = Folder::new();
    let model = json!({
        "columns": 0, "rows": 0, "removed": [], "dark": 0, "light": 0, "coverable": true,
        "cover": [[""]], "another": [[""]], "crowded": null,
        "tiles": 0, "sets": 0, "sheets": 0, "files": [""], "notes": [], "warnings": [""],
    });
    folder.write("a-09.svg", "left over");
    gives(&folder, 0, "board --size 2x2 --another -o a.svg", model);
    let model = json!({
        "removed": [""], "cover": null, "another": null,
        "crowded": {"squares": [""], "neighbours": [""]},
    });
    // Both a1 and a3 have only a2 beside them.
    gives(&folder, 1, "board --size 6x6 --remove b1,b3,a4,c1,c3,e5", model);
}
