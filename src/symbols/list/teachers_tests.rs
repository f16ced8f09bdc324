//! Lists as teachers have them.

use super::*;
use crate::input::table::{self, samples};
use crate::symbols::read;
use crate::world::MemoryWorld;

const WEATHER: [&str; 4] = ["Regen,rain", "Schnee,snow", "Wolke,cloud", "Sonne,sun"];
const SCHOOL: [&str; 4] = ["Heft,notebook", "Stift,pen", "Schere,scissors", "Tafel,board"];
const PAIRS: &str = "la lune|the moon le pont|the bridge la clé|the key l'idée|the idea";

fn read_file(name: &str, bytes: impl AsRef<[u8]>, options: &ListOptions) -> Result<SymbolSet> {
    read(&MemoryWorld::of(&[(name, bytes)]), name.as_ref(), options, Default::default())
}

/// Each symbol's faces between bars, with `*` for a picture.
fn faces(set: &SymbolSet) -> String {
    let text = |face: &FaceSource| face.text().unwrap_or("*".into());
    let row = |symbol: &SymbolSource| Vec::from_iter(symbol.faces.iter().map(text)).join("|");
    Vec::from_iter(set.symbols.iter().map(row)).join(" ")
}

fn said(set: &SymbolSet) -> String {
    let warnings = set.warnings.iter().map(|warning| &warning.wording);
    Vec::from_iter(set.notes.iter().chain(warnings).map(Message::to_string)).join("\n")
}

#[track_caller]
fn assert_reads(name: &str, content: impl AsRef<[u8]>, expected: &str, says: &str) {
    let set = read_file(name, content, &ListOptions::default()).unwrap();
    assert_eq!(faces(&set), expected);
    assert!(said(&set).contains(says) && set.warnings.is_empty(), "{}", said(&set));
}

fn with_columns(text: &str, columns: &str) -> Result<String> {
    let options = ListOptions { columns: vec![columns.into()], ..ListOptions::default() };
    read_file("a.csv", text, &options).map(|set| faces(&set))
}

fn pairs(sign: &str) -> String {
    let lines = ["la lune|the moon", "le pont|the bridge", "la clé|the key", "l'idée|the idea"];
    lines.join("\n").replace('|', sign)
}

#[test]
fn a_sign_on_most_lines_makes_two_faces() {
    let signs = [" = ", "=", " : ", "\u{A0}: ", ": ", " - ", " – ", " — ", " → ", " -> ", " / "];
    for sign in signs.into_iter().chain([" | ", "     "]) {
        assert_reads("a.txt", pairs(sign), PAIRS, "as matching pairs");
        assert_reads("a.csv", pairs(sign), PAIRS, "as matching pairs");
    }
    let mixed =
        "1. la lune - the moon\n2. le pont – the bridge\n3. la clé -the key\n4. l'idée = the idea";
    assert_reads("a.txt", mixed, PAIRS, "bullet");
    assert_reads("a.txt", "1 = un\n2 = deux\n3 = trois", "1|un 2|deux 3|trois", "pairs");
    assert_reads("a.txt", "a - one - un\nb - two - deux", "a|one|un b|two|deux", "pairs");
}

#[test]
fn commas_within_pairs_stay() {
    let text = "petit, petite = small\ngrand, grande = big, tall\nrouge = red";
    for name in ["a.txt", "a.csv"] {
        assert_reads(name, text, "petit, petite|small grand, grande|big, tall rouge|red", "pairs");
    }
}

#[test]
fn a_comma_on_every_line_yields_to_a_sure_sign() {
    for (text, expected) in [
        (
            "der Hund, die Hunde - dog\ndas Ei, die Eier - egg",
            "der Hund, die Hunde|dog das Ei, die Eier|egg",
        ),
        ("1,5 m = 150 cm\n2,5 kg = 2500 g", "1,5 m|150 cm 2,5 kg|2500 g"),
        ("No, thanks = Non, merci\nYes, I do = Oui", "No, thanks|Non, merci Yes, I do|Oui"),
        ("1/2 = 0,5\n1/4 = 0,25", "1/2 = 0,5 1/4 = 0,25"),
        ("🐈, cat = chat\n🐕, dog = chien", "🐈|cat|chat 🐕|dog|chien"),
        ("3 + _ = 10,7\n4 + _ = 10,6", "3 + _ = 10|7 4 + _ = 10|6"),
    ] {
        assert_reads("a.txt", text, expected, "");
    }
}

#[test]
fn pairs_may_share_a_line_or_take_two_each() {
    assert_reads("a.txt", pairs(" = ").replace('\n', ", "), PAIRS, "each item on line 1");
    let couplets = pairs("|").replace('\n', "\n\n").replace('|', "\n");
    assert_reads("a.txt", format!("Le ciel\n\n{couplets}"), PAIRS, "two lines");
}

#[test]
fn labels_letters_and_numbers_in_two_columns_are_no_part_of_the_words() {
    let labelled = "Pets: cat, dog, rat, fish\nFood: egg, jam, tea, pie.";
    assert_reads("a.txt", labelled, "cat dog rat fish egg jam tea pie", "(Food)");
    assert_reads("a.txt", "a) hot ≠ cold\nb) up ≠ down", "hot|cold up|down", "bullet");
    assert_reads("a.txt", "A. Lee\nJ. Roy", "A. Lee J. Roy", "");
    assert_reads(
        "a.txt",
        "1. why    3. who\n2. how    4. what",
        "why how who what",
        "side by side",
    );
    assert_reads("a.csv", "1. oui,1. yes\n2. non,2. no", "oui|yes non|no", "bullet");
}

#[test]
fn a_lone_pair_and_a_noun_with_two_articles_are_named() {
    assert_reads("a.txt", "chat\nchien\nvache = cow", "chat chien vache = cow", "as one phrase");
    let set = read_file("a.txt", "le chat\nun chien\nchat\nle chien", &Default::default()).unwrap();
    assert!(said(&set).contains("\"le chat\" and \"chat\" are two symbols"), "{}", said(&set));
}

#[test]
fn a_worksheet_with_shuffled_answers_is_a_fault() {
    let set = read_file("a.csv", "1. oui,a. no\n2. non,b. yes", &Default::default()).unwrap();
    assert!(said(&set).contains("an exercise in matching") && set.warnings[0].refusal.is_some());
}

#[test]
fn a_column_for_each_week_is_a_list_and_a_bare_grid_is_named() {
    let grid = Vec::from_iter(('d'..='j').map(|it| format!("xa{it},xo{it},xu{it}"))).join("\n");
    for top in ["Week 1,Week 2,Week 3", "Group A,Group B,Group C"] {
        let set = read_file("a.csv", format!("{top}\n{grid}"), &Default::default()).unwrap();
        assert!(set.symbols.len() == 21 && set.warnings.is_empty(), "{}", said(&set));
    }
    let rows = grid.replace(',', "|").replace('\n', " ");
    assert_reads("a.csv", grid, &rows, "each row as one symbol");
}

#[test]
fn a_header_may_come_again_and_have_headings_under_it() {
    let (weather, school) = (WEATHER.join("\n"), SCHOOL.join("\n"));
    let again =
        format!("German,English\nEi,egg\n{weather}\nEnglish,German\n{school}\nFR,ES\nlit,cama");
    let expected = format!("Ei,egg {weather} {school} lit,cama").replace('\n', " ");
    assert_reads("a.csv", again, &expected.replace(',', "|"), "lines 7 and 12");
    let topics = "Wort,Plural,Englisch\nTiere\nKuh,Kühe,cow\nBär,Bären,bear\nEssen\nEi,Eier,egg";
    assert_reads("a.csv", topics, "Kuh|Kühe|cow Bär|Bären|bear Ei|Eier|egg", "lines 2 and 5");
}

#[test]
fn sums_times_ranges_and_hyphenated_words_stay_whole() {
    for text in [
        "7 × 8 = 56\n2 x 3 = 6\n3 + _ = 10",
        "10 - 3\n9 - 4\n8 - 7",
        "12 : 3\n10 : 5\n9 : 3",
        "4:30\n5:15\n6:45",
        "9 am - 10 am\n1 pm - 2 pm\n3 pm - 4 pm",
        "arc-en-ciel\nT-shirt\ngrand-père",
        "2 cm + 3 cm = ?\n4 cm + 3 cm = ?\n5 cm + 3 cm = ?",
        "cat\ndog\nTom - Jerry",
    ] {
        let set = read_file("a.txt", text, &ListOptions::default()).unwrap();
        assert_eq!(faces(&set), text.replace('\n', " "));
    }
    let alternatives = "grand,big / tall\npetit,small / short\nbeau,nice / fine";
    assert_reads(
        "a.csv",
        alternatives,
        "grand|big / tall petit|small / short beau|nice / fine",
        "",
    );
}

#[test]
fn a_markdown_table_is_a_table() {
    let rows = pairs("** | ").replace('\n', " |\n| **");
    let text = format!("| French | English |\n|---|:--|\n| **{rows} |");
    assert_reads("a.txt", text, PAIRS, "skipped the header");
}

#[test]
fn lists_side_by_side_are_read_one_after_the_other() {
    let expected = [WEATHER, SCHOOL].concat().join(" ").replace(',', "|");
    for (top, between) in [
        ("German,English,,German,English\n", ",,"),
        ("German,English,German,English\n", ","),
        ("Lesson 1,,,Lesson 2\n", ",,"),
        ("Wetter,,,Schule\nDeutsch,Englisch,,Deutsch,Englisch\n", ",,"),
        ("", ",,"),
        ("", ","),
    ] {
        let rows =
            WEATHER.iter().zip(SCHOOL).map(|(left, right)| format!("{left}{between}{right}\n"));
        assert_reads("a.csv", top.to_owned() + &String::from_iter(rows), &expected, "side by side");
    }
    assert_reads("a.csv", "a = un,c = trois\nb = deux,", "a|un b|deux c|trois", "side by side");
    assert_reads(
        "a.csv",
        "cat,dog,cow\nhen,pig,fox\nowl,bee,ant",
        "cat hen owl dog pig bee cow fox ant",
        "",
    );
}

#[test]
fn four_languages_are_four_faces() {
    for between in [",", ",,"] {
        let text = ["cat,chat~Katze,gato", "dog,chien~Hund,perro", "sun,soleil~Sonne,sol"];
        let expected = text.join(" ").replace([',', '~'], "|");
        assert_reads("a.csv", text.join("\n").replace('~', between), &expected, "");
    }
}

#[test]
fn a_column_of_a_few_values_of_row_numbers_or_of_examples_is_skipped_and_named() {
    let expected = WEATHER.join(" ").replace(',', "|");
    for (top, extras, says) in [
        ("German,English,Level\n", ["1", "1", "2", "1"], "\"Level\", which repeats"),
        ("", ["y", "y", "", ""], "C, which repeats"),
        ("", ["der", "der", "die", "die"], "C, which repeats"),
        ("", ["1", "2", "3", "4"], "C, which numbers"),
        (
            "Wort,Übersetzung,Beispiel\n",
            ["Es regnet", "Es schneit", "So grau", "So hell"],
            "Beispiel",
        ),
    ] {
        let rows = WEATHER.iter().zip(extras).map(|(pair, extra)| format!("{pair},{extra}\n"));
        assert_reads("a.csv", top.to_owned() + &String::from_iter(rows), &expected, says);
    }
    let endings = "der Hund, -e\ndie Katze, -n\ndas Buch, -¨er\ndas Zimmer, -";
    assert_reads("a.txt", endings, "der Hund die Katze das Buch das Zimmer", "endings of words");
    assert_reads("a.csv", "3+7,10\n4+6,10\n5+5,10\n1+1,2", "3+7|10|4+6|5+5 1+1|2", "merged");
    assert_reads("a.csv", "1,un\n2,deux\n3,trois", "1|un 2|deux 3|trois", "");
}

#[test]
fn columns_are_named_by_letter_or_by_heading() {
    let text = "Cymraeg,Math,Saesneg\ncath,enw,cat\nci,enw,dog";
    assert_eq!(with_columns(text, "saesneg, Cymraeg").unwrap(), "cat|cath dog|ci");
    assert_eq!(with_columns("a,b,c\nd,e,f", "A,c").unwrap(), "a|c d|f");
    let refusal = with_columns(text, "Cymraeg,Z").unwrap_err().to_string();
    assert!(refusal.contains("no column \"Z\"") && refusal.contains("\"Saesneg\""), "{refusal}");
    let lessons = "Wort,Word,Wort,Word\nein,one,zwei,two";
    assert_eq!(with_columns(lessons, "Wort,Word").unwrap(), "ein|one zwei|two");
}

#[test]
fn headers_are_known_in_every_language() {
    for header in [
        "Tier,Geräusch",
        "Mot en français,Traduction",
        "Palabra,Traducción",
        "Italiano,Inglese",
        "Woord,Vertaling",
        "Português,Inglês",
        "FR,EN",
    ] {
        assert_reads("a.csv", format!("{header}\n{}", pairs(",")), PAIRS, "skipped the header");
    }
    let languages = "French,français\nGerman,allemand\ncat,chat\ndog,chien";
    let set = read_file("a.csv", languages, &ListOptions::default()).unwrap();
    assert_eq!(set.symbols.len(), 4);
}

#[test]
fn headings_units_and_totals_among_the_rows_are_skipped_and_named() {
    for (at, extra, says) in [
        (0, "word,answer\n,-", "dashes or units on line 2"),
        (0, "word,answer\n(f),(g)", "dashes or units on line 2"),
        (4, "Total,4", "total on line 5"),
        (4, "Gesamt", "total on line 5"),
        (2, "2. La ville", "heading on line 3"),
        (2, "Leçon 2", "heading on line 3"),
        (2, "LA VILLE", "heading on line 3"),
        (2, "\nLa ville", "heading on line 4"),
    ] {
        let text = pairs(",");
        let mut lines = Vec::from_iter(text.lines());
        lines.insert(at, extra);
        assert_reads("a.csv", lines.join("\n"), PAIRS, says);
    }
    let lessons =
        "Unit 1: Sky\n1. lune: moon\n2. ciel: sky\n2. Town\n1. pont: bridge\n2. rue: street";
    assert_reads("a.txt", lessons, "lune|moon ciel|sky pont|bridge rue|street", "heading");
    assert_reads("a.txt", "cat\ndog\nFood:\negg\ntotal", "cat dog egg total", "heading on line 3");
    assert_reads(
        "a.csv",
        "chat,cat\nla somme,sum\ntotal,le total",
        "chat|cat la somme|sum total|le total",
        "",
    )
}

#[test]
fn a_whole_column_may_name_pictures_without_their_extensions() {
    let read_list = |text: &str| {
        let world = MemoryWorld::of(&[("a.csv", text), ("Cat.png", ""), ("dog.svg", "")]);
        faces(&read(&world, "a.csv".as_ref(), &Default::default(), Default::default()).unwrap())
    };
    assert_eq!(read_list("cat,gatto\ndog,cane"), "*|gatto *|cane");
    assert_eq!(read_list("cat,gatto\ncow,mucca"), "cat|gatto cow|mucca");
    assert_eq!(read_list("cat\ndog"), "cat dog");
}

#[test]
fn running_text_is_refused_once() {
    let sentence =
        "The cat sat on the mat, and then it went out into the garden to look at birds. ";
    let words = Vec::from_iter(sentence.repeat(9).split(' ').map(str::to_owned));
    let wrapped = Vec::from_iter(words.chunks(11).map(|line| line.join(" "))).join("\n");
    for text in [wrapped, format!("{}\n", sentence.replace(',', "").repeat(4)).repeat(30)] {
        let refusal = read_file("a.txt", text, &ListOptions::default()).unwrap_err();
        assert_eq!(refusal.problems().len(), 1, "{refusal}");
        assert!(refusal.to_string().contains("is running text"), "{refusal}");
    }
}

#[test]
fn a_project_of_format_1_reads_its_list_as_it_did() {
    let options = ListOptions { is_format_1: true, ..ListOptions::default() };
    for text in
        ["a = un\nb = deux\nc = trois", "Tier,Laut\nKuh,muh\nTotal,2", "ab,bc,,cd,de\nef,fg,,gh,hi"]
    {
        let expected = text.replace('\n', " ").replace(",,", "|").replace(',', "|");
        assert_eq!(faces(&read_file("a.csv", text, &options).unwrap()), expected);
    }
}

#[test]
fn the_users_choices_overrule_each_guess() {
    let text = "Word = Answer\nchat = cat = 1\nchien = dog = 1\nlune = moon = 1\nTotal = 3";
    let with = |choices: serde_json::Value| {
        let choices = serde_json::from_value(choices).unwrap();
        let options = ListOptions { choices, merge: false, ..ListOptions::default() };
        read_file("a.txt", text, &options).map(|set| faces(&set))
    };
    assert_eq!(with(serde_json::json!({})).unwrap(), "chat|cat chien|dog lune|moon");
    let rows = serde_json::json!({"rows": {"1": true, "3": false}, "columns": {"1": false}});
    assert_eq!(with(rows).unwrap(), "Word chat lune");
    assert!(with(serde_json::json!({"pairs": false})).unwrap().contains("chat = cat = 1"));
}

fn document(body: &str) -> Vec<u8> {
    let styles = "<styles><style styleId='Titre1'><name val='heading 1'/></style>\
        <style styleId='Up'><rPr><vertAlign val='superscript'/></rPr></style>\
        <style styleId='Answer'><rPr><vanish/></rPr></style></styles>";
    let links = samples::links(&[["p", "image", "media/p.svg"], ["q", "image", "media/q.svg"]]);
    let body = body
        .replace("[p]", "<pic><blip r:embed='p'/></pic>")
        .replace("[q]", "<pic><blip r:embed='q'/></pic>");
    samples::zip(&[
        ("word/document.xml", &format!("<w:document><w:body>{body}</w:body></w:document>")),
        ("word/styles.xml", styles),
        ("word/_rels/document.xml.rels", &links),
        ("word/media/p.svg", samples::P),
        ("word/media/q.svg", samples::Q),
    ])
}

/// A paragraph for each line. `[p]` and `[q]` at a line's start are pictures.
fn paragraphs(text: &str) -> String {
    let paragraph = |line: &str| {
        let (picture, text) = line.split_at(if line.starts_with('[') { 3 } else { 0 });
        format!("<w:p><w:r>{picture}<w:t>{text}</w:t></w:r></w:p>")
    };
    text.split('\n').map(paragraph).collect()
}

fn word_table(rows: &[&str]) -> String {
    let cells = |row: &str| {
        String::from_iter(row.split(',').map(|it| format!("<w:tc>{}</w:tc>", paragraphs(it))))
    };
    format!(
        "<w:tbl>{}</w:tbl>",
        String::from_iter(rows.iter().map(|it| format!("<w:tr>{}</w:tr>", cells(it))))
    )
}

#[test]
fn a_documents_tables_are_read_and_the_text_around_them_is_not() {
    let header = ["German,English"];
    let body = paragraphs("Learn these for Monday.")
        + &word_table(&["Name:,Date:"])
        + &word_table(&[&header[..], &WEATHER].concat())
        + &word_table(&[&header[..], &SCHOOL].concat());
    let expected = [WEATHER, SCHOOL].concat().join(" ").replace(',', "|");
    assert_reads("a.docx", document(&body), &expected, "skipped its \"table 1\" and \"text\"");
    let options = ListOptions { sheet: Some("Table 3".into()), ..ListOptions::default() };
    assert_eq!(read_file("a.docx", document(&body), &options).unwrap().symbols.len(), 4);
}

#[test]
fn a_documents_pictures_join_their_words() {
    for rows in [
        &["[p],disc", "[q],wedge"][..],
        &["[p]\ndisc,[q]\nwedge"],
        &["[p],[q]", "disc,wedge"],
        &["Shapes", "[p],[q]", "disc,wedge"],
        &["", "disc,wedge", "[p],[q]"],
        &["Name:", "disc", "[p]", "wedge", "[q]"],
    ] {
        let set = read_file("a.docx", document(&word_table(rows)), &Default::default()).unwrap();
        assert_eq!(faces(&set).replace("*|", "").replace("|*", ""), "disc wedge", "{rows:?}");
        assert_eq!(faces(&set).matches('*').count(), 2);
    }
    assert_reads("a.docx", document(&paragraphs("[p]\ndisc\n[q]\nwedge")), "disc|* wedge|*", "");
}

#[test]
fn a_documents_paragraphs_are_read_as_word_shows_them() {
    let heading =
        "<w:p><w:pPr><w:pStyle w:val='Titre1'/></w:pPr><w:r><w:t>Le ciel</w:t></w:r></w:p>";
    let edited = "<w:p><w:pPr><w:tabs><w:tab/></w:tabs></w:pPr><w:r><w:t>l'</w:t></w:r>\
        <w:del><w:r><w:delText>eau</w:delText></w:r></w:del>\
        <w:ins><w:r><w:t>idée</w:t></w:r></w:ins>\
        <w:r><w:rPr><w:vanish/></w:rPr><w:t>secret</w:t></w:r>\
        <w:r><w:sym w:font='Wingdings' w:char='F0E0'/><w:t>the idea</w:t></w:r></w:p>";
    let text = pairs(" → ");
    let body = heading.to_owned() + &paragraphs(text.rsplit_once('\n').unwrap().0) + edited;
    assert_reads("a.docx", document(&body), PAIRS, "line 1");
    let columns =
        word_table(&["la lune\nle pont\nla clé\nl'idée,the moon\nthe bridge\nthe key\nthe idea"]);
    assert_reads("a.docx", document(&columns), PAIRS, "");
    let equation = document("<w:p><m:oMath><m:t>34</m:t></m:oMath></w:p>");
    assert!(table::parse("a.docx", &equation).unwrap_err().to_string().contains("an equation"));
}

#[test]
fn only_the_items_of_a_documents_list_are_read() {
    let items = |text: &str, level: usize| {
        let marks = format!("<w:pPr><w:numPr><w:ilvl w:val='{level}'/></w:numPr></w:pPr>");
        paragraphs(text).replace("<w:p>", &format!("<w:p>{marks}"))
    };
    let fruit = items("Fruit", 0) + &items("fig\npear\nplum", 1);
    let pets = items("Pets", 0) + &items("cat\ndog\nrat", 1);
    let body = paragraphs("Learn these.") + &fruit + &pets + &paragraphs("Mrs Jones");
    assert_reads("a.docx", document(&body), "fig pear plum cat dog rat", "lines 1, 2, 6 and 10");
}

#[test]
fn the_open_sheet_is_read_and_never_an_exports_summary() {
    let book = |first: &[&str], open: usize| {
        let sheets = "<sheet name='One' r:id='a'/><sheet name='Two' r:id='b'/>";
        let workbook = format!("<workbook><workbookView activeTab='{open}'/>{sheets}</workbook>");
        let second = format!("<worksheet>{}</worksheet>", samples::sheet_data(&["uno", "due"]));
        let parts = [("xl/workbook.xml", &*workbook), ("xl/worksheets/b.xml", &second)];
        samples::xlsx_with(&samples::sheet_data(first), &parts)
    };
    assert_reads("a.xlsx", book(&["un", "deux"], 0), "un deux", "and not \"Two\"");
    assert_reads("a.xlsx", book(&["un", "deux"], 1), "uno due", "and not \"One\"");
    assert_reads("a.xlsx", book(&["Aus Numbers für Excel exportiert", "Two"], 0), "uno due", "");
    let named = |sheet: &str| {
        let options = ListOptions { sheet: Some(sheet.into()), ..ListOptions::default() };
        read_file("a.xlsx", book(&["un", "deux"], 1), &options).map(|set| faces(&set))
    };
    assert_eq!([named("one").unwrap(), named("1").unwrap()], ["un deux"; 2]);
    assert!(named("Three").unwrap_err().to_string().contains("give \"One\" or \"Two\""));
}

#[test]
fn a_cloze_within_a_cloze_prints_its_answer() {
    let text = "#separator:tab\n{{c1::Rome is {{c2::old::age}}}} now\tx\n{{c1::a}} {{b}}\ty";
    assert_reads("a.txt", text, "Rome is old now|x a {{b}}|y", "Anki");
}

#[test]
fn a_documents_styles_hide_and_raise_text() {
    let styled = |plain: &str, style: &str, text: &str| {
        let format = format!("<w:rPr><w:rStyle w:val='{style}'/></w:rPr>");
        format!("<w:p><w:r><w:t>{plain}</w:t></w:r><w:r>{format}<w:t>{text}</w:t></w:r></w:p>")
    };
    let body = styled("m", "Up", "3") + &styled("cat", "Answer", " chat");
    assert_reads("a.docx", document(&body), "m³ cat", "");
}

#[test]
fn a_documents_cell_of_several_lines_is_a_phrase_among_ordinary_rows() {
    let rows = ["cat,chat", "to\nwake\nup,se\nlever\ntôt", "dog,chien"];
    assert_reads(
        "a.docx",
        document(&word_table(&rows)),
        "cat|chat to wake up|se lever tôt dog|chien",
        "",
    );
    let wide = word_table(&[&format!("{},b", "a\n".repeat(1500))]);
    let wide = wide.replacen("<w:tc>", "<w:tc><w:gridSpan w:val='100000'/>", 1);
    assert!(table::parse("a.docx", &document(&wide)).unwrap_err().to_string().contains("cells"));
}

#[test]
fn days_of_the_month_signs_and_quoted_words_are_no_markup() {
    let days = "1. Mai,Labour Day\n3. Oktober,Unity Day\n25. Dezember,Christmas";
    assert_reads("a.csv", days, &days.replace(',', "|").replace('\n', " "), "");
    assert_reads("a.csv", "root,√\nsum,∑\npi,π", "root|√ sum|∑ pi|π", "");
    let quoted = "cat = chat\ndog = chien\nbig, tall = grand\n\"no\" = non";
    let set = read_file("a.txt", quoted, &ListOptions::default()).unwrap();
    assert!(faces(&set).starts_with("cat|chat dog|chien big, tall|grand"), "{}", faces(&set));
}

#[test]
fn a_sheets_number_counts_empty_sheets() {
    let book = samples::xlsx("", "<row><c t='inlineStr'><is><t>cat</t></is></c></row>");
    let sheet = |number: &str| {
        let options = ListOptions { sheet: Some(number.into()), ..ListOptions::default() };
        read_file("a.xlsx", &book, &options).map(|set| faces(&set))
    };
    assert_eq!(sheet("2").unwrap(), "cat");
    assert!(sheet("1").is_err());
}

#[test]
fn a_pair_may_have_single_characters_a_second_sign_or_the_start_of_a_title() {
    assert_reads("a.txt", "1 = I\n2 = II\n5 = V\n10 = X", "1|I 2|II 5|V 10|X", "");
    assert_reads("a.txt", "I - я\nyou - ты\nwe - мы", "I|я you|ты we|мы", "");
    let list =
        "to go (went - gone) - aller\nto be - être\n1914 - 1918 - la guerre\nto eat - manger";
    let read = "to go (went - gone)|aller to be|être 1914 - 1918|la guerre to eat|manger";
    assert_reads("a.txt", list, read, "");
    let list = "la lune = the moon\nles 4 saisons = the seasons\nle pont = the bridge";
    assert_reads(
        "a.txt",
        list,
        "la lune|the moon les 4 saisons|the seasons le pont|the bridge",
        "",
    );
}
