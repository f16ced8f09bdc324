//! Lines, pips and letters show on whatever colour the card has.

use super::*;

const DPI: f32 = 200.0;

fn grey(pixel: &image::Rgb<u8>) -> u8 {
    image::Pixel::to_luma(pixel)[0]
}

/// The first page of what `line` makes.
fn first_page(sandbox: &Sandbox, line: &str) -> RgbImage {
    sandbox.ok(&format!("{line} -o out.pdf"));
    sandbox.pdf("out.pdf", DPI).remove(0)
}

#[test]
fn cut_lines_show_on_any_background_or_rim() {
    let sandbox = Sandbox::new();
    sandbox.shapes("art", 7);
    for colours in ["--background grey", "--background #555", "--rim #707070", "--background navy"]
    {
        let line = format!(
            "make art --effort draft --only 1 --one-per-page --outline solid --bleed 3mm {colours}"
        );
        let card = first_page(&sandbox, &line);
        // Down from the top of the bleed, across the cut.
        let column = (8..32).map(|y| grey(&card[(card.width() / 2, y)]));
        let range = column.clone().max().unwrap() - column.min().unwrap();
        assert!(range > 60, "{colours}: {range}");
    }
}

#[test]
fn pips_bars_and_pale_words_show_on_dominoes() {
    let sandbox = Sandbox::new();
    sandbox.write("words.txt", "cat\ndog\nhen\nowl\npig\nfox\nsun\n");
    let dark_patches = |line: &str| {
        let tile = first_page(&sandbox, &format!("dominoes {line} --outline none"));
        let is_ink = |[red, green, blue]: [u8; 3]| red.max(green).max(blue) < 110 && red > 20;
        crate::common::patches(&tile, DPI.into(), 1.0, is_ink).len()
    };
    // A double-six set has 168 pips and 28 bars. A sheet of words has 24 tiles, and 144 letters.
    assert_eq!(["", "--background #000080"].map(dark_patches), [168 + 28; 2]);
    assert!(dark_patches("words.txt --word-colour yellow") > 100);
}
