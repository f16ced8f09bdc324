//! The files that the jobs work on.

use std::io::{Cursor, Write};

use image::codecs::jpeg::JpegEncoder;
use image::{Rgb, RgbImage};
use resvg::tiny_skia::{Color, Pixmap, Transform};

use crate::boxes::{PhotoSession, PrintedDeck};
use crate::common::{self, Sandbox};

/// Numbers that look random, from 0 to 255.
fn noise(a: u32, b: u32, c: u32) -> u32 {
    let mixed =
        a.wrapping_mul(0x9e37_79b1) ^ b.wrapping_mul(0x85eb_ca6b) ^ c.wrapping_mul(0xc2b2_ae35);
    (mixed ^ mixed >> 15).wrapping_mul(0x2c1b_3c6d) >> 24
}

/// Patches of colour with finer patches and grain over them, so that it compresses as a photo does.
fn patchy(number: u32, width: u32, x: u32, y: u32) -> [u8; 3] {
    [0, 1, 2].map(|channel| {
        let layer = |cells: u32| noise(x * cells / width, y * cells / width, number * 3 + channel);
        (layer(5) / 2 + layer(60) / 5 + layer(400) / 8 + noise(x, y, 0) / 16) as u8
    })
}

fn write_photo(sandbox: &Sandbox, number: u32, width: u32, colour: impl Fn(u32, u32) -> [u8; 3]) {
    let photo = RgbImage::from_fn(width, width * 3 / 4, |x, y| Rgb(colour(x, y)));
    let mut jpeg = Vec::new();
    JpegEncoder::new_with_quality(&mut jpeg, 90).encode_image(&photo).unwrap();
    sandbox.write(&format!("art/{number}.jpg"), jpeg);
}

pub fn photos(sandbox: &Sandbox, width: u32) {
    for number in 0..57 {
        write_photo(sandbox, number, width, |x, y| patchy(number, width, x, y));
    }
}

/// In turn, a drawing on ruled paper and something before a pale wall. Each must be looked at
/// closely to tell it from the other. They are smooth, and so quick to decode, as real ones are.
pub fn drawings_and_walls(sandbox: &Sandbox, width: u32) {
    for number in 0..57 {
        write_photo(sandbox, number, width, |x, y| {
            let [across, down] = [x, y].map(|at| f64::from(at) / f64::from(width));
            let light = 200.0 - 30.0 * across + f64::from(noise(x / 8, y / 8, number)) / 40.0;
            let pale = |share: f64| [1.0, 0.96, 0.92].map(|tint| (light * share * tint) as u8);
            if number % 2 == 1 {
                let is_subject = (across - 0.5).hypot((down - 0.75) / 2.0) < 0.18;
                let fur = || patchy(number, width, x / 8 * 8, y / 8 * 8).map(|value| value / 2);
                return if is_subject { fur() } else { pale(1.0) };
            }
            let (dx, dy) = (across - 0.5, down - 0.375);
            let petals = (f64::from(3 + number / 2 % 7) * dy.atan2(dx)).sin();
            match (dx.hypot(dy) - 0.22 - 0.05 * petals).abs() < 0.006 {
                true => [25, 25, 30],
                false if (down * 25.0).fract() < 0.04 => pale(0.7),
                false => pale(1.0),
            }
        });
    }
}

/// One person in each, with a face that is from a 14th to a quarter as wide as the photo.
pub fn snapshots(sandbox: &Sandbox, width: u32) {
    for number in 0..31 {
        let (across, share) = (width as f32, 0.07 + 0.006 * number as f32);
        let pose = [across * 0.45, across * 0.3, across * share, (number % 5 * 4) as f32 - 8.0];
        let photo = crate::portraits::snapshot([width, width * 3 / 4], number, &[pose]);
        sandbox.write(&format!("art/{number}.jpg"), photo);
    }
}

pub fn drawings(sandbox: &Sandbox, paths: u32) {
    for number in 0..57 {
        let path = |path: u32| {
            let [x, y, a, b, c, d] = [0, 1, 2, 3, 4, 5].map(|part| noise(number, path, part));
            format!(
                "<path fill='rgb({a},{b},{})' d='M{x} {y}c{} 0 {} {} 0 {}z'/>",
                number * 4,
                a / 4,
                b / 4,
                c / 4,
                d / 4
            )
        };
        let paths: String = (0..paths).map(path).collect();
        sandbox.write(
            &format!("art/{number}.svg"),
            format!("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 320 320'>{paths}</svg>"),
        );
    }
}

pub fn words(sandbox: &Sandbox) {
    let names =
        common::project_file("symbols").read_dir().unwrap().map(|file| file.unwrap().file_name());
    let mut names: Vec<String> = names
        .filter_map(|name| Some(name.to_str()?.strip_suffix(".svg")?.replace('-', " ")))
        .collect();
    names.sort();
    sandbox.write("words.txt", names.join("\n"));
}

/// A whole deck less two cards.
pub fn short_list(sandbox: &Sandbox, design: &str) {
    sandbox.ok(&format!("designs {design} --save-list list.csv"));
    sandbox
        .write("list.csv", sandbox.text("list.csv").lines().skip(2).collect::<Vec<_>>().join("\n"));
}

/// The deck that these `options` make, less two cards, on a table.
pub fn box_photos(sandbox: &Sandbox, options: &str, per_photo: usize, size: [u32; 2]) {
    let deck = PrintedDeck::new(options);
    let mut session = PhotoSession::new(sandbox, &deck, 0);
    let cards = session.shuffled(2);
    session.take(&cards, per_photo, size);
}

/// The same emoji in `svg`, and in `png` as clip art on white, `side` pixels across.
pub fn clip_art(sandbox: &Sandbox, side: u32) {
    for (name, svg) in common::emoji(57) {
        sandbox.write(&format!("svg/{name}.svg"), svg);
        let tree = usvg::Tree::from_str(svg, &usvg::Options::default()).unwrap();
        let mut pixmap = Pixmap::new(side, side).unwrap();
        pixmap.fill(Color::WHITE);
        let scale = side as f32 / tree.size().width();
        resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixmap.as_mut());
        sandbox.write(&format!("png/{name}.png"), pixmap.encode_png().unwrap());
    }
}

/// Rows of a sum, its answer and the same as a stacked fraction, in a workbook's CSV.
pub fn sums(sandbox: &Sandbox, rows: u32) {
    let row = |number: u32| format!("{number} × 3,{},{{fraction {}/2}}\n", 3 * number, 6 * number);
    sandbox.write("sums.csv", (1..=rows).map(row).collect::<String>());
}

/// Each time in steps of a minute from one o'clock, as a clock and in figures.
pub fn clocks(sandbox: &Sandbox, rows: u32) {
    let row = |minutes: u32| {
        let time = format!("{}:{:02}", 1 + minutes / 60, minutes % 60);
        format!("{{clock {time}}},{time}\n")
    };
    sandbox.write("clocks.csv", (0..rows).map(row).collect::<String>());
}

pub fn plain_sums(sandbox: &Sandbox, rows: u32) {
    let row = |number: u32| format!("{number} × 3,{}\n", 3 * number);
    sandbox.write("sums.csv", (1..=rows).map(row).collect::<String>());
}

/// The first emoji's names, as a list of words.
pub fn nouns(sandbox: &Sandbox, count: usize) {
    let names = common::emoji(count).into_iter().map(|(name, _)| name.replace('-', " ") + "\n");
    sandbox.write("words.txt", String::from_iter(names));
}

fn link(id: &str, kind: &str, to: &str) -> String {
    let kinds = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    format!("<Relationship Id='{id}' Type='{kinds}/{kind}' Target='{to}'/>")
}

fn links(links: String) -> String {
    format!("<Relationships>{links}</Relationships>")
}

fn zipped(files: impl Iterator<Item = (String, Vec<u8>)>) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in files {
        zip.start_file(path, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(&bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// A Word file with a table of pairs.
pub fn document(sandbox: &Sandbox, rows: u32) {
    let cell = |text: String| format!("<w:tc><w:p><w:r><w:t>{text}</w:t></w:r></w:p></w:tc>");
    let row = |number: u32| {
        format!(
            "<w:tr>{}{}</w:tr>",
            cell(format!("thing {number}")),
            cell(format!("Ding {number}"))
        )
    };
    let table = String::from_iter((0..rows).map(row));
    let parts = [
        ("_rels/.rels", links(link("w", "officeDocument", "word/document.xml"))),
        (
            "word/document.xml",
            format!("<w:document><w:body><w:tbl>{table}</w:tbl></w:body></w:document>"),
        ),
    ];
    sandbox.write(
        "list.docx",
        zipped(parts.into_iter().map(|(path, text)| (path.into(), text.into()))),
    );
}

/// A workbook with a picture of its own over each row.
pub fn workbook(sandbox: &Sandbox, rows: u32) {
    let all = |part: &dyn Fn(u32) -> String| String::from_iter((0..rows).map(part));
    let cells = all(&|row| format!("<row><c t='inlineStr'><is><t>thing {row}</t></is></c></row>"));
    let anchors = all(&|row| {
        format!(
            "<oneCellAnchor><from><col>1</col><row>{row}</row></from><ext cy='150000'/>\
            <pic><a:blip r:embed='p{row}'/></pic></oneCellAnchor>"
        )
    });
    let pictures = all(&|row| link(&format!("p{row}"), "image", &format!("media/{row}.png")));
    let parts = [
        ("_rels/.rels", links(link("w", "officeDocument", "xl/workbook.xml"))),
        (
            "xl/workbook.xml",
            "<workbook><sheets><sheet name='A' r:id='s'/></sheets></workbook>".into(),
        ),
        ("xl/_rels/workbook.xml.rels", links(link("s", "worksheet", "s.xml"))),
        (
            "xl/s.xml",
            format!("<worksheet><sheetData>{cells}</sheetData><drawing r:id='d'/></worksheet>"),
        ),
        ("xl/_rels/s.xml.rels", links(link("d", "drawing", "d.xml"))),
        ("xl/d.xml", format!("<wsDr>{anchors}</wsDr>")),
        ("xl/_rels/d.xml.rels", links(pictures)),
    ];
    let picture = |row: u32| {
        let mut png = Cursor::new(Vec::new());
        let picture = RgbImage::from_fn(64, 64, |x, y| Rgb(patchy(row, 64, x, y)));
        picture.write_to(&mut png, image::ImageFormat::Png).unwrap();
        (format!("xl/media/{row}.png"), png.into_inner())
    };
    let parts = parts.into_iter().map(|(path, text)| (path.into(), text.into()));
    sandbox.write("list.xlsx", zipped(parts.chain((0..rows).map(picture))));
}
