use std::io::{Cursor, Write};

use super::*;
use crate::random::Random;

/// Each row as `line: cell|cell`.
fn rows(name: &str, bytes: impl AsRef<[u8]>) -> Vec<String> {
    let table = parse(name, bytes.as_ref()).unwrap();
    table.rows.iter().map(|row| format!("{}: {}", row.line, row.cells.join("|"))).collect()
}

fn error_message(name: &str, bytes: impl AsRef<[u8]>) -> String {
    parse(name, bytes.as_ref()).unwrap_err().to_string()
}

#[test]
fn every_separator_and_line_end_gives_the_same_rows() {
    for separator in [",", ";", "\t", ", ", " ; "] {
        for end in ["\n", "\r\n", "\r"] {
            let text = "\u{FEFF}a|b|\n\n||\n\"c,;\"||e\u{301}\u{200B}\n";
            let text = text.replace('|', separator).replace('\n', end);
            assert_eq!(rows("x.txt", &text), ["1: a|b", "4: c,;||é"], "{text:?}");
        }
    }
}

#[test]
fn stray_separators_stay_in_their_cells() {
    assert_eq!(rows("x.csv", "Sums, set 1\n1,5;a\n2,5;b")[1..], ["2: 1,5|a", "3: 2,5|b"]);
    assert_eq!(rows("x.csv", "a,b;c\nd,e\nf,g")[0], "1: a|b;c");
    assert_eq!(
        rows("x.txt", "yes, please\nno\n\tthanks"),
        ["1: yes, please", "2: no", "3: thanks"]
    );
    assert_eq!(rows("x.CSV", "yes, please\nno\nthanks")[0], "1: yes|please");
    assert_eq!(rows("x.csv", "sep=|\na,b|c"), ["2: a,b|c"]);
}

#[test]
fn quotes_are_read_as_a_person_would() {
    let text = "\"Stop,\" she said\n5\" nail\n\"two\nlines\"\nlast";
    assert_eq!(
        rows("x", text),
        ["1: \"Stop,\" she said", "2: 5\" nail", "3: two\nlines", "5: last"]
    );
    for text in ["a,b\n\"c,d\ne,f", "a,b\n\"c,d\n\"e\",f"] {
        assert!(error_message("x.csv", text).starts_with("x.csv, line 2: a quotation mark"));
    }
}

#[test]
fn text_is_utf_8_or_marked_utf_16() {
    let utf_16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    assert_eq!(rows("x", utf_16("\u{FEFF}œuf\t🥚")), ["1: œuf|🥚"]);
    assert!(error_message("x", utf_16("egg")).contains("CSV UTF-8"));
    assert!(error_message("x", b"egg\nni\xF1o").starts_with("x is not UTF-8 text: line 2"));
    assert!(error_message("x.txt", "{\\rtf1 cat}").contains("rich text"));
}

#[test]
fn lists_past_a_limit_are_refused() {
    assert!(error_message("x", "a\n".repeat(50_001)).contains("more than 50000 rows"));
    assert!(error_message("x", "a,".repeat(5_001)).contains("more than 5000 columns"));
    assert!(error_message("x", vec![b'a'; 10_000_001]).contains("larger than 10 MB"));
    assert!(error_message("x", zip(&[("a", &" ".repeat(30_000_001))])).contains("more than 30 MB"));
}

#[test]
fn written_rows_round_trip_and_hold_no_formula() {
    assert_eq!(to_csv(&[vec!["=1+1".into(), "-a".into()]]), "\u{FEFF}\"'=1+1\",'-a\n".as_bytes());
    let pieces = ["a", "é", ",", ";", "\"", "'", "=", "-", "@", "#", "a\tb", "a\nb", "sep=", "a b"];
    for seed in 0..2000 {
        let mut random = Random::new(seed, "round trip", 0);
        let mut written = vec![Vec::<String>::new(); 1 + random.below(4)];
        for row in &mut written {
            for _ in 0..=random.below(3) {
                let length = 1 + random.below(3);
                row.push((0..length).map(|_| pieces[random.below(pieces.len())]).collect());
            }
        }
        let read = parse("deck", &to_csv(&written)).unwrap().rows;
        assert_eq!(read.into_iter().map(|row| row.cells).collect::<Vec<_>>(), written);
    }
}

fn zip(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (path, text) in parts {
        archive.start_file(*path, zip::write::SimpleFileOptions::default()).unwrap();
        archive.write_all(text.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// A workbook of two sheets. Styles 1 to 3 are a percentage, a fraction and a date.
fn xlsx(first: &str, second: &str) -> Vec<u8> {
    let sheet = |rows| format!("<worksheet><sheetData>{rows}</sheetData></worksheet>");
    let kinds = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let link =
        |id, kind, to| format!(r#"<Relationship Id="{id}" Type="{kinds}/{kind}" Target="{to}"/>"#);
    let links = |links: String| format!("<Relationships>{links}</Relationships>");
    zip(&[
        ("_rels/.rels", &links(link("w", "officeDocument", "xl/workbook.xml"))),
        (
            "xl/workbook.xml",
            &format!(
                r#"<workbook xmlns:r="{kinds}"><sheets><sheet name="One" r:id="a"/>
                <sheet name="Two" r:id="b"/></sheets></workbook>"#
            ),
        ),
        (
            "xl/_rels/workbook.xml.rels",
            &links(
                link("a", "worksheet", "worksheets/a.xml")
                    + &link("b", "worksheet", "worksheets/b.xml"),
            ),
        ),
        (
            "xl/styles.xml",
            r#"<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="9"/><xf numFmtId="12"/>
            <xf numFmtId="14"/></cellXfs></styleSheet>"#,
        ),
        ("xl/worksheets/a.xml", &sheet(first)),
        ("xl/worksheets/b.xml", &sheet(second)),
    ])
}

#[test]
fn xlsx_cells_read_as_they_are_shown() {
    let cells = r#"<row r="3"><c r="B3" t="inlineStr"><is><t>half</t></is></c>
        <c s="1"><v>0.5</v></c><c s="2"><v>0.5</v></c><c><v>0.30000000000000004</v></c></row>
        <row r="1000000"><c r="A1000000"><v>7</v></c></row>"#;
    assert_eq!(rows("x", xlsx(cells, "")), ["3: |half|50%|1/2|0.3", "1000000: 7"]);

    let table = parse("x", &xlsx("<row><c><v>1</v></c></row>", cells)).unwrap();
    assert_eq!(table.rows.len(), 2);
    assert!(table.notes[0].starts_with("read the sheet \"Two\", one of 2"));
}

#[test]
fn dates_and_errors_are_named_by_cell() {
    let cells =
        r#"<row r="2"><c r="A2" s="3"><v>45000</v></c><c r="AB2" t="e"><v>#NAME?</v></c></row>"#;
    let message = error_message("x", xlsx(cells, ""));
    assert!(
        message.contains("cell A2 holds a date") && message.contains("AB2 shows the error #NAME?")
    );
}

fn ods(rows: &str) -> Vec<u8> {
    let content = format!("<table:table>{rows}</table:table>")
        .replace("<row", "<table:table-row")
        .replace("</row", "</table:table-row")
        .replace("<cell", "<table:table-cell")
        .replace("</cell", "</table:table-cell");
    let kind = "application/vnd.oasis.opendocument.spreadsheet";
    zip(&[("mimetype", kind), ("content.xml", &content)])
}

#[test]
fn ods_cells_read_as_they_are_shown() {
    let book = ods(r#"<row table:number-rows-repeated="2"><cell/></row><row>
        <cell table:number-columns-repeated="2"><text:p>R&amp;D<text:s/>1</text:p></cell><cell/>
        <cell office:value-type="percentage" office:value="0.5">
        <office:annotation><text:p>half</text:p></office:annotation>
        <text:p>50%</text:p></cell></row>
        <row table:number-rows-repeated="1048573">
        <cell table:number-columns-repeated="16384"/></row>"#);
    assert_eq!(rows("x", book), ["3: R&D 1|R&D 1||50%"]);

    let date = ods(r#"<row><cell office:value-type="date"><text:p>01/02/24</text:p></cell></row>"#);
    assert!(error_message("x", date).contains("cell A1 holds a date"));
    let endless =
        r#"<row table:number-rows-repeated="99999999999"><cell><text:p>a</text:p></cell></row>"#;
    assert!(error_message("x", ods(endless)).contains("more than 50000 rows"));
}

#[test]
fn other_archives_are_told_apart_from_damaged_ones() {
    assert!(
        error_message("x.docx", zip(&[("word/document.xml", "")])).contains("a document of Word")
    );
    assert!(error_message("x.xlsx", &xlsx("", "")[..200]).contains("damaged"));
}
