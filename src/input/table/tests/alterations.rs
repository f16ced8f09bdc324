//! Pictures that a sheet crops, flips or turns.

use image::{ImageFormat, RgbImage};

use crate::input::metadata::samples::encoded;
use crate::input::table::samples::{P, ods, with_part, xlsx_showing};
use crate::input::table::{CellPicture, parse};
use crate::world::Digest;

/// Squares of 32 pixels: `abc` above `def`, each as red as its letter is late.
fn squares() -> RgbImage {
    RgbImage::from_fn(96, 64, |x, y| [40 * (x / 32 + y / 32 * 3) as u8, 0, 0].into())
}

/// The letter at the middle of each square, row by row.
fn letters(picture: &CellPicture) -> String {
    let image = image::load_from_memory(&picture.bytes).unwrap().into_rgb8();
    let letter = |x, y| char::from(b'a' + (image[(x, y)][0] + 20) / 40);
    let row = |y| String::from_iter((16..image.width()).step_by(32).map(|x| letter(x, y)));
    Vec::from_iter((16..image.height()).step_by(32).map(row)).join(" ")
}

#[test]
fn an_xlsx_picture_is_cropped_then_flipped_then_turned() {
    for format in [ImageFormat::Png, ImageFormat::Jpeg] {
        let file = encoded(&squares(), format);
        let mut digests = Vec::new();
        for (markup, shown) in [
            ("<srcRect/><xfrm rot='21600000'/><prstGeom prst='roundRect'/>", "abc def"),
            ("<srcRect l='33333' t='-5000'/>", "bc ef"),
            ("<srcRect r='33.333%' b='50%'/>", "ab"),
            ("<stretch><fillRect t='-100000'/></stretch>", "def"),
            ("<xfrm flipH='1'/>", "cba fed"),
            ("<xfrm flipV='1'/>", "def abc"),
            ("<xfrm rot='5400000'/>", "da eb fc"),
            ("<srcRect l='33333'/><xfrm rot='-5400000' flipH='1'/>", "be cf"),
        ] {
            let table = parse("x", &xlsx_showing(&[",one"], &file, &[markup])).unwrap();
            let picture = &table.pictures[0];
            assert_eq!((&*letters(picture), table.warnings.len()), (shown, 0), "{markup}");
            assert!(*picture.stored == file && !digests.contains(&Digest::of(&picture.bytes)));
            digests.push(Digest::of(&picture.bytes));
        }
        assert_eq!(digests[0], Digest::of(&file));
    }
}

#[test]
fn an_oval_or_a_slant_leaves_clear_corners() {
    let file = encoded(&squares(), ImageFormat::Png);
    let markups = ["<prstGeom prst='ellipse'/>", "<xfrm rot='2700000'/>"];
    let table = parse("x", &xlsx_showing(&[",one", ",two"], &file, &markups)).unwrap();
    let [oval, slant] =
        [0, 1].map(|at| image::load_from_memory(&table.pictures[at].bytes).unwrap().into_rgba8());
    assert_eq!([oval[(2, 2)].0, oval[(80, 48)].0], [[255, 255, 255, 0], [200, 0, 0, 255]]);
    // Square `a` is now at the top, and `f` at the bottom.
    assert_eq!([slant[(2, 2)][3], slant[(45, 22)][0], slant[(68, 91)][0]], [0, 0, 200]);
}

#[test]
fn a_crop_that_cannot_be_followed_is_a_fault() {
    let bitmap = encoded(&squares(), ImageFormat::Png);
    for (file, markup) in [
        (P.as_bytes(), "<srcRect l='50000'/>"),
        (&bitmap, "<prstGeom prst='heart'/>"),
        (&bitmap, "<srcRect l='60000' r='1e99'/>"),
    ] {
        let fault = &parse("x", &xlsx_showing(&[",one"], file, &[markup])).unwrap().warnings[0];
        assert!(fault.refusal.is_some() && fault.message.contains("A1 is cropped"), "{markup}");
    }
}

#[test]
fn an_ods_picture_is_cropped_at_its_own_resolution_and_stays_in_its_row() {
    let plain = encoded(&squares(), ImageFormat::Png);
    let mut coarse = Vec::new();
    let mut encoder = image::codecs::jpeg::JpegEncoder::new(&mut coarse);
    encoder.set_pixel_density(image::codecs::jpeg::PixelDensity::dpi(32));
    encoder.encode_image(&squares()).unwrap();
    for (file, left) in [(plain, "24pt"), (coarse, "1in")] {
        let styles = format!(
            "<style:style style:name='r'><p style:row-height='2cm'/></style:style>
            <style:style style:name='g'>
            <p fo:clip='rect(0in, 0in, 0in, {left})' style:mirror='horizontal'/></style:style>"
        );
        let sheet = "<row table:style-name='r' table:number-rows-repeated='3'><cell>
            <draw:frame draw:style-name='g' svg:width='2cm' svg:height='2cm'
            draw:transform='rotate (-1.5707963267949) translate (2cm 2cm)'>
            <draw:image xlink:href='Pictures/f'/></draw:frame></cell></row>";
        let book = with_part(ods(&styles, sheet), "Pictures/f", &file);
        let picture = &parse("x", &book).unwrap().pictures[0];
        assert_eq!((&*letters(picture), picture.at.line), ("fc eb", 2));
    }
}
