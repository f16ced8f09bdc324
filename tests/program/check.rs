//! `roundel check`, through the real program.

use crate::common::{Sandbox, project_file};
use serde_json::{Value, json};

fn example(name: &str) -> String {
    std::fs::read_to_string(project_file(&format!("examples/{name}"))).unwrap()
}

fn the_two_that_the_box_lacks() -> Value {
    json!([
        ["bulb", "dog", "exclamation mark", "eye", "hammer", "ladybird", "skull", "snowman"],
        ["cactus", "daisy", "ice cube", "man", "maple leaf", "question mark", "snowman", "T-rex"],
    ])
}

#[test]
fn the_retail_box_lacks_two_cards() {
    let sandbox = Sandbox::new();
    sandbox.write("box.csv", example("retail-55.csv"));
    let expected = json!({
        "valid": true, "rule": {"match": 2, "shared": 1}, "cards": 55, "symbols": 57, "per_card": 8,
        "reduced": true, "maximal": false, "completion": "found", "design": "classic-57",
        "missing": the_two_that_the_box_lacks(), "unique": true, "rests_on_repairs": false,
        "problems": [], "files": [], "warnings": [], "notes": ["skipped line 1 as a comment"],
        "doubts": [], "never_in_box": [0, 1], "print_notes": [],
    });
    assert_eq!(sandbox.json("check box.csv"), expected);
    let text = sandbox.ok("check box.csv");
    assert!(text.starts_with("2 cards are missing") && text.contains("the only answer"), "{text}");
    assert!(text.contains("bulb, dog, exclamation mark, eye, hammer, ladybird, skull, snowman"));
}

#[test]
fn mistakes_are_told_as_causes_and_the_answer_rests_on_them() {
    let mut lines: Vec<String> = example("retail-55.csv").lines().map(String::from).collect();
    let mut expected = Vec::new();
    let mut next = 1;
    for (old, new, message) in [
        ("anchor, ", "", "this card probably lacks `anchor`"),
        ("dolphin", "dolfin", "`dolfin` and `dolphin` are probably one symbol, spelt in two ways"),
        ("cobweb", "web", "`web` is probably another name for `cobweb`"),
        ("zebra", "anchor", "`anchor` should probably be `zebra`"),
    ] {
        next = (next + 5..).find(|&line| lines[line].contains(old)).unwrap();
        lines[next] = lines[next].replace(old, new);
        expected.push(format!("line {}: {message}", next + 1));
    }
    lines.push(lines[1].to_uppercase());
    expected.push("line 57: this is the card of line 2, typed again".into());

    let sandbox = Sandbox::new();
    sandbox.write("box.txt", lines.join("\r\n"));
    let output = sandbox.run("check box.txt");
    let text = String::from_utf8(output.stdout).unwrap();
    assert_eq!(
        Vec::from_iter(text.lines().map(str::trim).filter(|l| l.starts_with("line"))),
        expected
    );
    assert_eq!(output.status.code(), Some(1));
    assert!(text.contains("rests on these fixes"));
    let report = sandbox.json("check box.txt");
    assert_eq!([&report["valid"], &report["rests_on_repairs"]], [false, true]);
    assert_eq!(report["problems"][1]["suggestion"], "dolphin");
    assert_eq!(report["missing"], the_two_that_the_box_lacks());
    sandbox.refuses("make --deck box.txt", &["box.txt", "`dolfin` and `dolphin` are"]);
}

#[test]
fn a_maximal_deck_need_not_be_part_of_a_plane() {
    let sandbox = Sandbox::new();
    sandbox.write("five.csv", example("five-cards.csv"));
    let text = sandbox.ok("check five.csv");
    assert!(
        text.contains("It is maximal") && text.contains("part of no projective plane"),
        "{text}"
    );
    assert_eq!(sandbox.run("check five.csv --match 3 --shared 1").status.code(), Some(1));
}

#[test]
fn awkward_names_survive_saving_checking_and_printing() {
    let sandbox = Sandbox::new();
    sandbox.write("words.csv", "=1+1\n\"a, b\"\n@home\n12\nsun\n\"say \"\"hi\"\"\"\n-5\n");
    sandbox.ok("make words.csv --save-list first.csv --effort draft");
    let first = sandbox.text("first.csv");
    assert!(first.contains("'=1+1") && first.contains("\"a, b\""), "{first}");
    sandbox.ok("make --deck first.csv --save-list second.csv --effort draft");
    assert_eq!(sandbox.text("second.csv"), first);

    let lost = |line: &str| line.contains("=1+1") && line.contains("a, b");
    sandbox.write("six.csv", Vec::from_iter(first.lines().filter(|line| !lost(line))).join("\n"));
    let report = sandbox.json("check six.csv");
    let missing = report["missing"][0].as_array().unwrap();
    assert!(missing.contains(&json!("=1+1")) && missing.contains(&json!("a, b")), "{report}");
}

#[test]
fn what_is_no_list_is_refused() {
    let sandbox = Sandbox::new();
    for (content, cause) in [
        ("", "empty"),
        ("cat, dog, sun", "only one card"),
        ("cat\ndog\nsun", "only one name"),
        ("cat,chat\ndog,chien\nsun,soleil", "no two of its lines have a name in common"),
        (
            "Dear Sam\nthe box came today but the lid was torn\nI counted the cards twice\nlove \
             from all",
            "not a list of cards",
        ),
        ("%PDF-1.7", "a PDF"),
    ] {
        sandbox.write("list.txt", content);
        sandbox.refuses("check list.txt", &["list.txt", cause]);
    }
    sandbox.refuses("check nowhere.csv", &["nowhere.csv", "does not exist"]);
    sandbox.write("five.csv", example("five-cards.csv"));
    sandbox.refuses("check five.csv --match 6", &["--match 6", "5 cards"]);
}

#[test]
fn missing_cards_come_with_the_notes_on_how_to_print_them() {
    let sandbox = Sandbox::new();
    sandbox.write("box.csv", example("retail-55.csv"));
    let said = sandbox.ok("check box.csv --print lost.pdf --backs");
    assert!(said.contains("true size") && said.contains("turning on the long edge"), "{said}");
    let said = sandbox.ok("check box.csv --print lost.png --template cricut-letter --dpi 72");
    assert!(!said.contains("true size") && said.contains("cutter"), "{said}");
}
