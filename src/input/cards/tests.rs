use super::*;

const NAMES: [&str; 13] = [
    "cat", "ice cube", "T-rex", "sun", "dog", "key", "moon", "car", "tree", "eye", "bomb", "drop",
    "lips",
];

/// The plane of order 3, in which each card starts with another symbol.
fn plane() -> Vec<Vec<usize>> {
    (0..13).map(|card| [0, 1, 3, 9].iter().map(|step| (card + step) % 13).collect()).collect()
}

fn read(text: &str) -> Result<CardList> {
    CardList::from_table(&table::parse("list.csv", text.as_bytes())?)
}

fn named(list: &CardList) -> Vec<Vec<String>> {
    list.cards.iter().map(|card| card.iter().map(|&s| list.names[s].clone()).collect()).collect()
}

fn typed(names: &[&str], line: impl Fn(usize, Vec<&str>) -> String) -> String {
    let cards = plane().into_iter().map(|card| card.into_iter().map(|s| names[s]).collect());
    cards.zip(1..).map(|(card, number)| line(number, card) + "\n").collect()
}

fn assert_reads_as(names: &[&str], text: &str) {
    let sorted = |mut card: Vec<String>| {
        card.sort();
        card
    };
    let list = read(text).unwrap_or_else(|error| panic!("{error}\n{text}"));
    let found = named(&list)
        .into_iter()
        .map(|card| sorted(card.iter().map(|name| name_key(name)).collect()));
    let meant =
        plane().into_iter().map(|card| sorted(card.iter().map(|&s| name_key(names[s])).collect()));
    assert_eq!(Vec::from_iter(found), Vec::from_iter(meant), "\n{text}");
}

#[test]
fn every_way_of_typing_a_list_gives_the_same_cards() {
    let digits: Vec<String> = (1..=13).map(|number| number.to_string()).collect();
    for names in [NAMES.to_vec(), digits.iter().map(String::as_str).collect()] {
        let hyphened = |card: Vec<&str>| {
            Vec::from_iter(card.iter().map(|name| name.replace(' ', "-"))).join(" ")
        };
        let plain = typed(&names, |_, card| card.join(","));
        let numbered = typed(&names, |n, card| format!("{n};{}", card.join(";")));
        for text in [
            plain.clone(),
            typed(&names, |n, card| format!("{},{n}", card.join(","))),
            typed(&names, |n, card| format!("{n},{},checked", card.join(","))),
            typed(&names, |n, card| {
                format!("{},{}", card.join(","), if n % 3 == 0 { "bent" } else { "good" })
            }),
            format!(
                "A,B,C,D,Notes\n{}",
                typed(&names, |n, card| card.join(",") + if n % 5 == 0 { ",torn" } else { "" })
            ),
            numbered.replacen("1;", "#REF!;", 1),
            numbered.clone(),
            format!("My deck\n\nfirst,second,third,fourth\n{plain}\nTyped on Sunday\n"),
            format!("# from the box, I think\n{plain}// the end\n"),
            format!("My deck;;\nCard;Symbol 1;Symbol 2;Symbol 3;Symbol 4\n{numbered}"),
            format!("Card;1;2;3;4\n{numbered}"),
            format!("#;A;B;C;D\n{numbered}"),
            typed(&names, |n, card| format!("#{},{}", 100 - 2 * n, card.join(","))),
            typed(&names, |n, card| format!("Card {n}: {}", card.join(", "))),
            typed(&names, |n, card| format!("id {n}: {}", card.join(", "))),
            typed(&names, |n, card| format!("Cartes {n}, {}", card.join(", "))),
            typed(&names, |n, card| format!("{n}. {}", hyphened(card))),
            typed(&names, |n, card| format!("{n} {}", hyphened(card))),
            typed(&names, |n, card| format!("{}\t{}", char::from(64 + n as u8), card.join("\t"))),
            typed(&names, |_, card| format!(",{},,", card.join(","))),
            typed(&names, |_, card| format!("[{}],", card.join(", "))),
            typed(&names, |_, card| format!("| {} |", card.join(" | "))),
            typed(&names, |n, card| card.join(",") + if n == 4 { " # torn, a bit" } else { "" }),
            typed(&names, |n, card| {
                if n % 2 == 0 { card.join(",").to_uppercase() } else { card.join(" , ") }
            }),
            format!(
                "My son and I typed this list out\n{}",
                typed(&names, |_, card| hyphened(card))
            ),
            format!(
                "card,symbol\n{}",
                typed(&names, |n, card| card.iter().map(|s| format!("{n},{s}\n")).collect())
            ),
            (0..4)
                .map(|place| {
                    Vec::from_iter(plane().iter().map(|card| names[card[place]])).join(",") + "\n"
                })
                .collect(),
        ] {
            assert_reads_as(&names, &text);
        }
    }
}

#[test]
fn a_list_that_is_written_like_a_document_gives_the_same_cards() {
    let digits: Vec<String> = (1..=13).map(|number| number.to_string()).collect();
    for names in [NAMES.to_vec(), digits.iter().map(String::as_str).collect()] {
        for form in [
            "Card N\nA, B, C, D",
            "Card N:\nA, B, C, D\n",
            "- A, B, C, D",
            "• A, B, C, D.",
            "A, B, C and D",
            "N. A, B, C, and D.",
            "N A, B, C, D",
            "#N A, B, C, D",
            "Card N - A, B, C, D",
            "N\tA, B, C, D",
        ] {
            let line = |number: usize, card: Vec<&str>| {
                let part = |c: char| match "ABCD".find(c) {
                    Some(place) => card[place].to_owned(),
                    None if c == 'N' => number.to_string(),
                    None => c.to_string(),
                };
                form.replace("Card", "card").chars().map(part).collect()
            };
            assert_reads_as(&names, &typed(&names, line));
        }
        let numbered = typed(&names, |number, card| format!("{number},{}", card.join(",")));
        for header in ["No.", "#", "ID", "Card number"] {
            assert_reads_as(&names, &format!("{header},1,2,3,4\n{numbered}"));
        }
        let no_commas = |number, card: Vec<&str>| card.join(if number == 2 { " " } else { "," });
        assert_reads_as(&names, &typed(&names, no_commas));
    }
}

#[test]
fn a_skipped_first_line_that_could_be_a_card_is_a_doubt() {
    let cards = typed(&NAMES, |_, card| card.join(","));
    let doubts = |first: &str| read(&format!("{first}\n{cards}")).unwrap().doubts;
    let doubt = message!("doubt-skipped-card", places = lines_numbered([1]));
    assert_eq!(doubts("lion,tiger,bear,wolf"), [doubt]);
    assert!(
        doubts("Symbol 1,Symbol 2,Symbol 3,Symbol 4").is_empty() && doubts("My box").is_empty()
    );
}

#[test]
fn a_matrix_is_read_either_way_round() {
    let row = |yes: &'static str, no: &'static str, on: &dyn Fn(usize) -> bool| {
        Vec::from_iter((0..13).map(|index| if on(index) { yes } else { no })).join(",")
    };
    let rows = |yes, no, label: &dyn Fn(usize) -> String| -> String {
        (0..13)
            .map(|c| format!("{}{}\n", label(c), row(yes, no, &|s| plane()[c].contains(&s))))
            .collect()
    };
    let header = NAMES.join(",");
    let numbered = |card: usize| format!("{},", card + 1);
    assert_reads_as(&NAMES, &format!("card,{header}\n{}", rows("x", "", &numbered)));
    assert_reads_as(
        &NAMES,
        &format!(
            "My deck\n,{header}\n{}total{}\n",
            rows("TRUE", "FALSE", &numbered),
            ",4".repeat(13)
        ),
    );
    assert_reads_as(&NAMES, &format!("{header}\n{}", rows("1", "0", &|_| String::new())));
    let noted = rows("x", "", &numbered).replacen('\n', ",torn\n", 1);
    assert_reads_as(&NAMES, &format!("card,{header},Notes\n{noted}"));
    let sideways: String = (0..13)
        .map(|s| format!("{},{}\n", NAMES[s], row("✓", "", &|c| plane()[c].contains(&s))))
        .collect();
    assert_reads_as(&NAMES, &format!("symbol,1,2,3,4,5,6,7,8,9,10,11,12,13\n{sideways}"));

    let bare = rows("1", "0", &|_| String::new());
    assert_eq!(
        named(&read(&bare.replace(',', " ")).unwrap())[0],
        ["symbol 1", "symbol 2", "symbol 4", "symbol 10"]
    );
    let with_bad_mark = format!("{header}\n{}", bare.replacen("0,0,1", "0,?,1", 1));
    assert!(read(&with_bad_mark).unwrap_err().to_string().contains("line 2 has `?` in column 9"));
}

#[test]
fn a_saved_list_comes_back_exactly() {
    let names = [
        "=1+1", "a, b", "#1", "1", "card", "Cat", "cat", "# x", "x", "\"q\"", "2: 3", "a;b", "[0]",
    ];
    for turn in 0..13 {
        for count in [2, 3, 5, 13] {
            let mut names = names;
            names.rotate_left(turn);
            let cards = &plane()[..count];
            let list =
                CardList::from_table(&table::parse("list.csv", &to_csv(cards, &names)).unwrap())
                    .unwrap();
            let saved: Vec<Vec<&str>> =
                cards.iter().map(|card| card.iter().map(|&s| names[s]).collect()).collect();
            assert_eq!(named(&list), saved);
        }
    }
}

#[test]
fn a_card_that_meets_no_other_is_kept_to_be_reported() {
    let list =
        read(&typed(&NAMES, |n, card| if n == 6 { "a,b,c,d".into() } else { card.join(",") }))
            .unwrap();
    assert_eq!((list.cards.len(), list.notes.len()), (13, 0));
}

#[test]
fn a_line_that_shares_a_symbol_is_a_card() {
    let plain = typed(&NAMES, |_, card| card.join(","));
    for text in [format!("cat,mine\n{plain}"), format!("{plain}cat\n")] {
        assert_eq!(read(&text).unwrap().cards.len(), 14);
    }
}

#[test]
fn a_line_that_lacks_its_number_keeps_its_first_symbol() {
    let label = |n: usize| if n == 5 { String::new() } else { format!("{n},") };
    assert_reads_as(&NAMES, &typed(&NAMES, |n, card| label(n) + &card.join(",")));
}

#[test]
fn a_row_of_other_marks_at_the_edge_of_a_matrix_is_reported() {
    for odd in [1, 13] {
        let rows = typed(&NAMES, |n, card| {
            let yes = if n == odd { ",v" } else { ",x" };
            n.to_string() + &NAMES.map(|name| if card.contains(&name) { yes } else { "," }).concat()
        });
        let error = read(&format!("card,{}\n{rows}", NAMES.join(","))).unwrap_err().to_string();
        assert!(error.contains(&format!("line {} has `v`", odd + 1)), "{error}");
    }
}

#[test]
fn text_that_is_not_a_list_is_refused_with_the_cause() {
    for (text, cause) in [
        ("", "empty"),
        ("# nothing yet\n", "empty"),
        ("cat,dog,sun\n", "only one card"),
        ("cat\ndog\nsun\n", "only one name"),
        (&"cat,dog\n".repeat(2001), "the limit is 2000"),
    ] {
        assert!(read(text).unwrap_err().to_string().contains(cause), "{text}");
    }
}

#[test]
fn names_are_compared_without_case_or_hyphens() {
    for (a, b) in [
        ("T-rex", "t rex"),
        ("sun.", "ＳＵＮ"),
        ("ice_cube", "Ice  Cube"),
        ("STRASSE", "Straße"),
        ("❤️", "❤"),
    ] {
        assert_eq!(name_key(a), name_key(b));
    }
    for (a, b) in [("3 - 4", "3 + 4"), ("3-4", "3 4"), ("-1", "1"), ("-", "_")] {
        assert_ne!(name_key(a), name_key(b));
    }
}

#[test]
fn the_commas_of_other_scripts_part_symbols_too() {
    for comma in ["، ", "，", "、"] {
        assert_reads_as(&NAMES, &typed(&NAMES, |_, card| card.join(comma)));
    }
}

#[test]
fn a_title_with_commas_does_not_hide_the_header() {
    let note = |number| if number == 3 { "torn" } else { "" };
    let cards = typed(&NAMES, |number, card| format!("{},{}", card.join(","), note(number)));
    assert_reads_as(&NAMES, &format!("Our game, blue tin, 2019\nA,B,C,D,Notes\n{cards}"));
}

#[test]
fn a_skipped_column_that_could_as_well_hold_symbols_is_a_doubt() {
    let name = |number: usize| format!("own{}", "x".repeat(number));
    let cards = typed(&NAMES, |number, card| format!("{},{}", card.join(","), name(number)));
    let doubts = read(&cards).unwrap().doubts;
    assert_eq!(doubts[0].to_string(), "column 5 was skipped, but could hold symbols");
}
