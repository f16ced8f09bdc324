//! A deck that is known to be wrong is mended or refused, unless it is asked for anyway.

use crate::common::Sandbox;

const SUMS: &str = "4 × 4,16\n2 × 2,4\n2 × 3,6\n3 × 3,9\n2 × 5,10\n3 × 5,15\n5 × 5,25";

/// Asserts that `line` is refused with these words, and that `--anyway` makes them a warning.
#[track_caller]
fn only_anyway(sandbox: &Sandbox, line: &str, words: &[&str]) {
    sandbox.refuses(line, &[words, &["--anyway"]].concat());
    let warnings = sandbox.json(&format!("{line} --anyway"))["warnings"].to_string();
    assert!(words.iter().all(|word| warnings.contains(word)), "{warnings}");
}

#[test]
fn a_wrong_row_is_refused_by_its_line() {
    let sandbox = Sandbox::new();
    for row in ["7 × 8,54", "7 × 8,54\n6 × 9,54", "{clock 4:30},4:45", "3 + _ = 10,8", "0,75"] {
        sandbox.write("sums.csv", format!("{SUMS}\n{row}"));
        for command in ["make --effort draft", "dominoes --loop", "dominoes"] {
            only_anyway(&sandbox, &format!("{command} sums.csv -o a.pdf"), &["line 8"]);
        }
    }
    sandbox.write("sums.csv", format!("{SUMS}\n{{horloge 4:30}},half past four"));
    only_anyway(&sandbox, "make sums.csv -o a.pdf", &["line 8", "prints as text"]);
    sandbox.ok("make a.pdf --only 1");
}

#[test]
fn a_list_in_which_most_rows_are_unequal_is_meant() {
    let sandbox = Sandbox::new();
    for rows in [
        "1,19\n2,18\n3,17\n4,16\n5,15\n6,14\n10,10",
        "1/2,2\n1/3,3\n1/4,4\n1/5,5\n1/6,6\n1/7,7\n1/8,8",
    ] {
        sandbox.write("bonds.csv", rows);
        let summary = sandbox.json("make bonds.csv --effort draft -o a.pdf");
        assert_eq!(summary["symbols"], 7);
        assert_eq!(summary["warnings"].as_array().unwrap().len(), 1);
    }
}

#[test]
fn false_equations_and_answers_that_slipped_a_row_are_never_meant() {
    let sandbox = Sandbox::new();
    let equations = (2..9).map(|it| format!("7 × {it} = {}\n", 7 * it + it % 3));
    let slipped = (2..9).map(|it| format!("7 × {it},{}\n", 7 * it + 7));
    for rows in [String::from_iter(equations), slipped.collect()] {
        sandbox.write("sums.csv", rows);
        only_anyway(&sandbox, "make sums.csv --effort draft -o a.pdf", &["line 1"]);
    }
}

#[test]
fn what_only_reads_as_equal_or_as_wrong_is_printed_as_given() {
    let sandbox = Sandbox::new();
    for rows in [
        "1-10\n11-20\n21-30",
        "1485–1509;Henry VII\n1625–1649;Charles I\n1914-1918;war",
        "2x+3\n3x+2\n6",
        "2x + 3;3 + 2x\n3x + 2;2 + 3x\n5x - 1;11",
        "7:00 am\n7:00 pm\n8:00 am",
        "01:00;1 am\n13:00;1 pm\n14:00;2 pm",
        "7:00;get up\n19:00;dinner\n20:00;bed",
        "1/3;0.33;33%\n2/3;0.67;66.7%\n1/2;0.5;50%",
    ] {
        sandbox.write("list.txt", rows);
        let summary = sandbox.json("make list.txt --fill --effort draft --only 1 -o a.pdf");
        assert!(summary["notes"].to_string().contains("Added 4 built-in"), "{rows}: {summary}");
    }
}

#[test]
fn rows_of_equal_value_are_one_symbol() {
    let sandbox = Sandbox::new();
    let pies = ["1/2", "2/4", "1/3", "1/4", "3/4", "2/3", "1/5"];
    let named =
        pies.iter().zip('a'..).map(|(pie, letter)| format!("{{pie {pie}}},part {letter}\n"));
    for rows in ["1/2\n0,5\n1/4\n3/4\n1/3\n2/3\n1/5".to_owned(), named.collect()] {
        sandbox.write("list.txt", rows);
        let summary = sandbox.json("make list.txt --effort draft -o a.pdf");
        let notes = summary["notes"].to_string();
        assert!(notes.contains("7 rows into 6 symbols") && notes.contains("anchor"), "{notes}");
        assert_eq!(summary["warnings"], serde_json::json!([]));
        assert!(sandbox.ok("make list.txt --effort draft -o a.pdf --anyway").contains("are equal"));
    }
    // Beside words, a number may be a price, and so is no reason to merge.
    sandbox.write("shop.txt", "egg;0.5\nham;1/2\njam;1\nnut;2\noil;3\npie;4\ntea;5");
    only_anyway(&sandbox, "make shop.txt --effort draft -o a.pdf", &["lines 1 and 2", "--merge"]);
    sandbox.write("loop.csv", pies.map(|pie| format!("{{pie {pie}}},{pie}\n")).concat());
    assert_eq!(sandbox.json("dominoes --loop loop.csv")["tiles"], 6);
}

#[test]
fn a_word_joins_the_picture_of_its_name() {
    let sandbox = Sandbox::new();
    sandbox.shapes(".", 2);
    sandbox.write("list.txt", "s00.svg\ns01.svg\n🐙\nS01\noctopus\nant\nbee\ncow\nfox");
    let faces = |options: &str| -> Vec<usize> {
        let listed = sandbox.json(&format!("symbols list.txt {options}"))["symbols"].clone();
        listed.as_array().unwrap().iter().map(|it| it["faces"].as_array().unwrap().len()).collect()
    };
    assert_eq!(faces(""), [1, 2, 2, 1, 1, 1, 1]);
    assert_eq!(faces("--anyway"), [1; 9]);
}

#[test]
fn a_copy_or_the_original_of_an_edit_is_skipped() {
    let sandbox = Sandbox::new();
    sandbox.shapes("art", 7);
    sandbox.write("art/s01 (1).svg", sandbox.read("art/s01.svg"));
    for (from, to) in [("s05", "IMG_1234"), ("s06", "IMG_E1234")] {
        let [from, to] = [from, to].map(|name| sandbox.path(&format!("art/{name}.svg")));
        std::fs::rename(from, to).unwrap();
    }
    let said = sandbox.ok("make art --effort draft --save-list list.csv");
    assert!(said.contains("s01 (1).svg, which is a copy") && said.contains("used its edit"));
    let list = sandbox.text("list.csv");
    let listed = ["s01", "s01 (1)", "IMG_E1234", "IMG_1234"].map(|name| list.contains(name));
    assert_eq!(listed, [true, false, true, false]);
    assert!(sandbox.ok("make art --effort draft --anyway").contains("the same picture"));
}

#[test]
fn symbols_that_print_the_same_are_refused_and_those_that_are_only_alike_are_not() {
    let sandbox = Sandbox::new();
    sandbox.write("hearts.txt", "❤️\n💙\n💚\n🏠\n🌳\n🚗\n⭐");
    sandbox.ok("make hearts.txt --effort draft -o a.pdf");
    let hearts = ["red heart", "blue heart", "green heart", "same picture"];
    only_anyway(&sandbox, "make hearts.txt --effort draft --ink black -o a.pdf", &hearts);

    sandbox.shapes("art", 7);
    for (name, mark) in [("s00", ""), ("s01", "<circle cx='60' cy='45' r='4' fill='white'/>")] {
        let frame = "<path d='M0 0h90v90H0zM9 9v20h72V9z' fill='navy' fill-rule='evenodd'/>";
        let svg = "svg xmlns='http://www.w3.org/2000/svg' viewBox='-5 -5 100 100'";
        sandbox.write(&format!("art/{name}.svg"), format!("<{svg}>{frame}{mark}</svg>"));
    }
    assert!(sandbox.ok("make art --effort draft -o a.pdf").contains("look alike"));
}

#[test]
fn with_no_seed_the_first_deal_without_a_rude_word_is_used_and_recorded() {
    let sandbox = Sandbox::new();
    sandbox.write("letters.txt", "d g o c k ck e u r h b f l".replace(' ', "\n"));
    let make = "make letters.txt --early-readers --effort draft";
    assert!(sandbox.ok(&format!("{make} --seed 0 -o a.pdf")).contains("rude word (f, u, c"));
    let summary = sandbox.json(make);
    assert_eq!((&summary["seed"], &summary["warnings"]), (&5.into(), &serde_json::json!([])));
    sandbox.ok(&format!("{make} --seed 5 -o five.pdf"));
    sandbox.ok("make deck.pdf -o again.pdf");
    let deck = sandbox.pdf("deck.pdf", 40.0);
    assert!(deck == sandbox.pdf("five.pdf", 40.0) && deck == sandbox.pdf("again.pdf", 40.0));
}

#[test]
fn a_sheet_that_would_miss_its_labels_is_refused() {
    let sandbox = Sandbox::new();
    let labels = "make --per-card 3 --effort draft --template avery-5294 -o labels.pdf";
    for option in ["--paper a4", "--backs", "--shape square"] {
        only_anyway(&sandbox, &format!("{labels} {option}"), &["avery-5294"]);
    }
    sandbox.ok(labels);
    only_anyway(&sandbox, "make labels.pdf --only 1 --paper a4", &["--paper"]);
}

#[test]
fn a_photo_that_is_only_a_raw_file_is_not_left_out_in_silence() {
    let sandbox = Sandbox::new();
    sandbox.shapes("art", 7);
    sandbox.write("art/Ann.dng", "II*\0");
    only_anyway(&sandbox, "make art --effort draft -o a.pdf", &["Ann.dng"]);
}
