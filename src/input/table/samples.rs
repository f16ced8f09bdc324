//! Small workbooks for tests.

use std::io::{Cursor, Write};

const KINDS: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

/// A later part replaces an earlier one of the same path.
pub fn zip(parts: &[(&str, &str)]) -> Vec<u8> {
    let empty = zip::ZipWriter::new(Cursor::new(Vec::new())).finish().unwrap().into_inner();
    let parts = std::collections::BTreeMap::from_iter(parts.iter().copied());
    parts.into_iter().fold(empty, |book, (path, text)| with_part(book, path, text.as_bytes()))
}

pub fn with_part(book: Vec<u8>, path: &str, bytes: &[u8]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new_append(Cursor::new(book)).unwrap();
    archive.start_file(path, zip::write::SimpleFileOptions::default()).unwrap();
    archive.write_all(bytes).unwrap();
    archive.finish().unwrap().into_inner()
}

/// These rows, and over the first cell of each of the first ones `file`, with one of the `markups`
/// of a picture.
pub fn xlsx_showing(rows: &[&str], file: &[u8], markups: &[&str]) -> Vec<u8> {
    let anchor = |(row, markup)| {
        format!(
            "<oneCellAnchor><from><col>0</col><row>{row}</row></from><ext cy='500000'/>
            <pic><a:blip r:embed='f'/>{markup}</pic></oneCellAnchor>"
        )
    };
    let anchors: String = markups.iter().enumerate().map(anchor).collect();
    let drawing = format!("<wsDr>{anchors}</wsDr>");
    let targets = links(&[["f", "image", "../media/f"]]);
    let parts = [("xl/drawings/d.xml", &*drawing), ("xl/drawings/_rels/d.xml.rels", &targets)];
    with_part(xlsx_with(&sheet_data(rows), &parts), "xl/media/f", file)
}

/// Each link's id, kind and target.
pub fn links(links: &[[&str; 3]]) -> String {
    let link = |[id, kind, to]: &[&str; 3]| {
        format!(r#"<Relationship Id="{id}" Type="{KINDS}/{kind}" Target="{to}"/>"#)
    };
    format!("<Relationships>{}</Relationships>", links.iter().map(link).collect::<String>())
}

/// A workbook of two sheets with these rows.
pub fn xlsx(first: &str, second: &str) -> Vec<u8> {
    let second = format!("<worksheet><sheetData>{second}</sheetData></worksheet>");
    xlsx_with(&format!("<sheetData>{first}</sheetData>"), &[("xl/worksheets/b.xml", &second)])
}

/// A workbook whose first sheet holds `body`. Styles 1 to 4 are a percentage, a fraction, a date
/// and raised text. The pictures `p` and `q` are linked from its drawing and its rich values.
pub fn xlsx_with(body: &str, others: &[(&str, &str)]) -> Vec<u8> {
    let pictures = links(&[["p", "image", "../media/p.svg"], ["q", "image", "/xl/media/q.svg"]]);
    let parts: &[(&str, &str)] = &[
        ("_rels/.rels", &links(&[["w", "officeDocument", "xl/workbook.xml"]])),
        (
            "xl/workbook.xml",
            r#"<workbook><sheets><sheet name="One" r:id="a"/>
            <sheet name="Two" r:id="b"/></sheets></workbook>"#,
        ),
        (
            "xl/_rels/workbook.xml.rels",
            &links(&[
                ["a", "worksheet", "worksheets/a.xml"],
                ["b", "worksheet", "worksheets/b.xml"],
            ]),
        ),
        (
            "xl/styles.xml",
            r#"<styleSheet><fonts><font/><font><vertAlign val="superscript"/></font></fonts>
            <cellXfs><xf numFmtId="0"/><xf numFmtId="9"/><xf numFmtId="12"/>
            <xf numFmtId="14"/><xf numFmtId="0" fontId="1"/></cellXfs></styleSheet>"#,
        ),
        ("xl/worksheets/a.xml", &format!("<worksheet>{body}<drawing r:id='d'/></worksheet>")),
        ("xl/worksheets/b.xml", "<worksheet><sheetData/></worksheet>"),
        ("xl/worksheets/_rels/a.xml.rels", &links(&[["d", "drawing", "../drawings/d.xml"]])),
        ("xl/drawings/_rels/d.xml.rels", &pictures),
        ("xl/richData/_rels/richValueRel.xml.rels", &pictures),
        ("xl/media/p.svg", P),
        ("xl/media/q.svg", Q),
    ];
    zip(&[parts, others].concat())
}

pub const P: &str = "<svg xmlns='http://www.w3.org/2000/svg'><circle cx='9' cy='9' r='8'/></svg>";
pub const Q: &str = "<svg xmlns='http://www.w3.org/2000/svg'><path d='M0 0h9v9z'/></svg>";

/// A row for each of `rows`, whose cells are parted by commas. One that starts with `~` is hidden.
pub fn sheet_data(rows: &[&str]) -> String {
    let cell = |text: &str| format!("<c t='inlineStr'><is><t>{text}</t></is></c>");
    let row = |row: &&str| {
        let cells: String = row.trim_start_matches('~').split(',').map(cell).collect();
        format!("<row ht='50' hidden='{}'>{cells}</row>", row.starts_with('~'))
    };
    format!("<sheetData>{}</sheetData>", rows.iter().map(row).collect::<String>())
}

/// These rows, 50 points high, and over column A each picture from one height in points to another.
pub fn xlsx_with_pictures(rows: &[&str], pictures: &[(&str, u32, u32)]) -> Vec<u8> {
    let corner =
        |y: u32| format!("<col>0</col><row>{}</row><rowOff>{}</rowOff>", y / 50, y % 50 * 12_700);
    let anchor = |&(id, top, bottom): &(&str, u32, u32)| {
        let corners = format!("<from>{}</from><to>{}</to>", corner(top), corner(bottom));
        format!("<twoCellAnchor>{corners}<pic><a:blip r:embed='{id}'/></pic></twoCellAnchor>")
    };
    let drawing = format!("<wsDr>{}</wsDr>", pictures.iter().map(anchor).collect::<String>());
    xlsx_with(&sheet_data(rows), &[("xl/drawings/d.xml", &drawing)])
}

/// A workbook that starts with `before`, and then has a sheet of these rows.
pub fn ods(before: &str, rows: &str) -> Vec<u8> {
    let content = format!("{before}<table:table>{rows}</table:table>")
        .replace("<row", "<table:table-row")
        .replace("</row", "</table:table-row")
        .replace("<cell", "<table:table-cell")
        .replace("</cell", "</table:table-cell");
    let kind = "application/vnd.oasis.opendocument.spreadsheet";
    zip(&[
        ("mimetype", kind),
        ("content.xml", &content),
        ("Pictures/p.svg", P),
        ("Pictures/q.svg", Q),
    ])
}
