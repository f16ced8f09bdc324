//! Every kind of art, from its file to the printed card.

mod contrast;
mod hidden;

use std::io::{Cursor, Write};

use crate::common::Sandbox;
use base64::prelude::{BASE64_STANDARD, Engine};
use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, ImageEncoder, ImageFormat, RgbImage, Rgba, RgbaImage, imageops};

/// An L, whose mirror image is no turn of itself.
const ELL: &str = "M30 10h15v65h25v15H30z";
const WORD: &str = "F";
/// The colour of each symbol of `write_art`. The last two are the word's and the emoji's.
const INKS: [[u8; 3]; 13] = [
    [0, 0, 220],
    [0, 220, 0],
    [0, 220, 220],
    [220, 0, 220],
    [220, 220, 0],
    [110, 0, 0],
    [110, 220, 0],
    [0, 220, 110],
    [110, 0, 220],
    [110, 110, 0],
    [220, 0, 0],
    [194, 24, 120],
    [244, 144, 12],
];
const OPTIONS: &str = "--per-card 4 --one-per-page --outline none --effort draft --dpi 120";

fn ell(ink: [u8; 3], backdrop: [u8; 4]) -> RgbaImage {
    RgbaImage::from_fn(400, 400, |x, y| {
        let (stem, foot) = (x < 180 && y >= 40, x < 280 && y >= 300);
        let is_ink = x >= 120 && y < 360 && (stem || foot);
        Rgba(if is_ink { [ink[0], ink[1], ink[2], 255] } else { backdrop })
    })
}

fn encoded(image: RgbaImage, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    image.write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

fn sideways_jpeg(upright: &RgbaImage) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = JpegEncoder::new_with_quality(&mut bytes, 92);
    let mirrored_and_turned = b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x05\0\0\0\0\0\0";
    encoder.set_exif_metadata(mirrored_and_turned.to_vec()).unwrap();
    let stored = RgbaImage::from_fn(400, 400, |x, y| upright[(y, x)]);
    DynamicImage::from(stored).write_with_encoder(encoder).unwrap();
    bytes
}

fn svg(body: &str) -> Vec<u8> {
    format!("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 100 100'>{body}</svg>").into()
}

/// Writes `art/list.txt`, which names eleven kinds of picture, a word and an emoji.
fn write_art(sandbox: &Sandbox) {
    let (white, clear) = ([255; 4], [0; 4]);
    let path = |number: usize| {
        let [red, green, blue] = INKS[number];
        format!("<path fill='rgb({red},{green},{blue})' d='{ELL}'/>")
    };
    let mut zipped = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    zipped
        .write_all(&svg(&format!("<rect width='100' height='100' fill='white'/>{}", path(6))))
        .unwrap();
    let mut grainy = ell(INKS[5], clear);
    for (x, y, pixel) in grainy.enumerate_pixels_mut() {
        pixel[0] = pixel[0].saturating_add(((x * x * 31 + y * y * 17 + x * y) % 251 % 12) as u8);
    }
    let embedded = BASE64_STANDARD.encode(encoded(ell(INKS[9], white), ImageFormat::Png));
    let files = [
        ("clear.png", encoded(ell(INKS[0], clear), ImageFormat::Png)),
        ("sideways.jpg", sideways_jpeg(&ell(INKS[1], white))),
        ("sticker.webp", encoded(ell(INKS[2], clear), ImageFormat::WebP)),
        ("clip.gif", encoded(ell(INKS[3], white), ImageFormat::Gif)),
        ("scan.tiff", encoded(ell(INKS[4], [246, 246, 244, 255]), ImageFormat::Tiff)),
        ("grainy.bmp", encoded(grainy, ImageFormat::Bmp)),
        ("zipped.svgz", zipped.finish().unwrap()),
        (
            "filter.svg",
            svg(&format!(
                "<filter id='f'><feOffset dx='1'/></filter><g filter='url(#f)'>{}</g>",
                path(7)
            )),
        ),
        (
            "spill.svg",
            svg(&format!("<g id='R&amp;D'>{}<rect x='101' width='99' height='99'/></g>", path(8))),
        ),
        (
            "wrapped.svg",
            svg(&format!(
                "<image width='100' height='100' href='data:image/png;base64,{embedded}'/>"
            )),
        ),
        ("plain.svg", svg(&path(10))),
    ];
    let mut list = String::new();
    for (name, bytes) in files {
        sandbox.write(&format!("art/{name}"), bytes);
        list += &format!("{name}\n");
    }
    sandbox.write("art/list.txt", format!("{list}{WORD}\n🟧\n"));
}

/// Two numbers for the ink of one colour that no move, turn or change of size alters: how far it
/// spreads, and which way it twists. They are the first and seventh of Hu's moments.
fn shape(image: &RgbImage, ink: [u8; 3]) -> Option<[f64; 2]> {
    let is_ink = |pixel: &[u8; 3]| pixel.iter().zip(ink).all(|(a, b)| a.abs_diff(b) < 36);
    let points: Vec<(f64, f64)> = (image.enumerate_pixels())
        .filter(|(.., pixel)| is_ink(&pixel.0))
        .map(|(x, y, _)| (f64::from(x), f64::from(y)))
        .collect();
    let area = points.len() as f64;
    let mean = |of: &dyn Fn(&(f64, f64)) -> f64| points.iter().map(of).sum::<f64>() / area;
    let (left, top) = (mean(&|point| point.0), mean(&|point| point.1));
    let moment = |p: i32, q: i32| {
        mean(&|(x, y)| (x - left).powi(p) * (y - top).powi(q)) / area.sqrt().powi(p + q)
    };
    let (a, b) = (moment(3, 0) + moment(1, 2), moment(2, 1) + moment(0, 3));
    let twist = (3.0 * moment(2, 1) - moment(0, 3)) * a * (a * a - 3.0 * b * b)
        - (moment(3, 0) - 3.0 * moment(1, 2)) * b * (3.0 * a * a - b * b);
    (area > 300.0).then(|| [moment(2, 0) + moment(0, 2), twist.signum() * twist.abs().powf(0.25)])
}

fn is_same(a: [f64; 2], b: [f64; 2]) -> bool {
    (a[0] / b[0] - 1.0).abs() < 0.15 && (a[1] - b[1]).abs() < 0.02
}

#[test]
fn each_kind_of_symbol_has_the_same_ink_on_a_card_as_alone() {
    let sandbox = Sandbox::new();
    write_art(&sandbox);
    sandbox.ok("symbols art/list.txt -o alone.pdf");
    let sheet = sandbox.pdf("alone.pdf", 200.0).remove(0);
    let alone = INKS.map(|ink| shape(&sheet, ink).unwrap());

    let source = DynamicImage::from(ell([0; 3], [255; 4])).into_rgb8();
    let (truth, mirrored) =
        (shape(&source, [0; 3]), shape(&imageops::flip_vertical(&source), [0; 3]));
    assert!(!is_same(truth.unwrap(), mirrored.unwrap()));
    for (number, &found) in alone[..11].iter().enumerate() {
        assert!(is_same(found, truth.unwrap()), "symbol {number}: {found:?}, not {truth:?}");
    }

    for ending in ["pdf", "png", "svg"] {
        sandbox.ok(&format!("make art/list.txt {OPTIONS} -o deck.{ending}"));
    }
    let name = |card: usize, ending: &str| format!("deck-{card:02}.{ending}");
    let pngs = (1..=13).map(|card| sandbox.png(&name(card, "png"))).collect();
    let svgs = (1..=13).map(|card| sandbox.svg(&name(card, "svg"), 120.0)).collect();
    for (format, cards) in [("PDF", sandbox.pdf("deck.pdf", 120.0)), ("PNG", pngs), ("SVG", svgs)] {
        for (ink, alone) in INKS.into_iter().zip(alone) {
            let printed: Vec<_> = cards.iter().filter_map(|card| shape(card, ink)).collect();
            let agree = printed.iter().all(|&found| is_same(found, alone));
            assert!(printed.len() == 4 && agree, "{ink:?} in {format}: {printed:?}, not {alone:?}");
        }
    }
}

#[test]
fn no_backdrop_or_fringe_shows_on_a_dark_card() {
    let sandbox = Sandbox::new();
    write_art(&sandbox);
    // A word is light on a dark card, so it is left out.
    sandbox.write("art/list.txt", sandbox.text("art/list.txt").replace(WORD, "🟥"));
    let dark = "--shape square --background #303030 --bleed 2mm --keyline none";
    sandbox.ok(&format!("make art/list.txt {OPTIONS} {dark} -o deck.pdf"));
    for card in sandbox.pdf("deck.pdf", 100.0) {
        let inside =
            imageops::crop_imm(&card, 4, 4, card.width() - 8, card.height() - 8).to_image();
        let pale = inside.pixels().filter(|pixel| pixel.0.iter().all(|&value| value > 130));
        assert!(pale.count() < 10);
    }
}

#[test]
fn bad_files_are_refused_together_each_with_its_cause_and_cure() {
    let sandbox = Sandbox::new();
    sandbox.shapes("art", 7);
    let png = encoded(ell(INKS[0], [0; 4]), ImageFormat::Png);
    sandbox.write("art/half.png", &png[..png.len() / 2]);
    sandbox.write("art/phone.jpg", b"\0\0\0\x18ftypheic\0\0\0\0mif1heic");
    sandbox.write("art/blank.svg", svg(""));
    sandbox.write("art/flowed.svg", svg("<flowRoot><flowPara>cat</flowPara></flowRoot>"));
    sandbox.write("art/page.svg", "<!DOCTYPE html><html><p>Download<br></html>");
    sandbox.write("art/deep.svg", svg(&("<g>".repeat(5000) + &"</g>".repeat(5000))));
    let said = [
        "half.png is a PNG that is damaged or cut short",
        "phone.jpg is a HEIC photo",
        "export it as JPEG",
        "blank.svg draws nothing",
        "flowed.svg draws nothing: it has flowed text",
        "Convert to Text",
        "page.svg is a web page",
        "deep.svg nests groups or references past the limit",
    ];
    sandbox.refuses("make art", &said);
}

#[test]
fn what_would_spoil_the_game_is_named_and_the_deck_is_still_made() {
    let sandbox = Sandbox::new();
    sandbox.shapes("art", 4);
    sandbox.write("art/ghost.svg", svg("<circle cx='50' cy='50' r='40' fill='#f8f8f8'/>"));
    sandbox.write("art/sign.svg", svg("<text y='50' font-family='No Such Font'>Go</text>"));
    let icon = imageops::thumbnail(&ell(INKS[0], [0; 4]), 40, 40);
    sandbox.write("art/icon.png", encoded(icon, ImageFormat::Png));
    let said = sandbox.ok("make art --effort draft --keyline none");
    for warning in [
        "ghost.svg is too pale",
        r#"sign.svg asks for the font "No Such Font""#,
        r#""icon" will look blurred"#,
    ] {
        assert!(said.contains(warning), "{warning} is not in {said}");
    }
    assert!(sandbox.path("deck.pdf").exists());
}

#[test]
fn arabic_without_kerning_is_read_with_no_panic_on_the_terminal() {
    let sandbox = Sandbox::new();
    // It takes a font with an old `kern` table. Where this one is missing, another stands in.
    let style = "font:9px DejaVu Sans;font-kerning:none";
    sandbox.write("art/sign.svg", svg(&format!("<text y='50' style='{style}'>هذا رسم</text>")));
    let said = sandbox.ok("symbols art");
    assert!(said.contains("sign") && !said.contains("panicked"), "{said}");
}

#[test]
fn a_picture_that_would_lose_its_text_or_photo_is_refused_unless_it_is_asked_for() {
    for (lost, cause) in [
        ("<flowRoot><flowPara>Mum</flowPara></flowRoot>", "has flowed text"),
        ("<image href='../gone.jpg' width='9' height='9'/>", "links to a picture"),
    ] {
        let sandbox = Sandbox::new();
        sandbox.shapes("art", 6);
        sandbox.write("art/badge.svg", svg(&format!("<path d='{ELL}'/>{lost}")));
        sandbox.shapes("plain", 7);
        for command in ["make art", "make plain --back-picture art/badge.svg"] {
            sandbox.refuses(command, &["badge.svg", cause, "--anyway"]);
            assert!(sandbox.ok(&format!("{command} --effort draft --anyway")).contains(cause));
        }
    }
}
