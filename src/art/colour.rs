//! Colours by name, in grey, and against the card.

use resvg::tiny_skia::PremultipliedColorU8;

pub const WHITE: [u8; 3] = [u8::MAX; 3];
pub const BLACK: [u8; 3] = [0; 3];

/// The darkest, and the furthest from grey, that a backdrop of one colour can be.
pub(super) const BACKDROP_GREY: u8 = 215;
pub(super) const BACKDROP_TINT: u8 = 40;

/// Ink with less [`contrast`] than this is hard to see.
pub(super) const MIN_CONTRAST: u8 = 44;

/// Parses a CSS colour name or `#hex` code. `None` if it is not fully opaque.
pub fn colour(text: &str) -> Option<[u8; 3]> {
    let colour: svgtypes::Color = text.trim().parse().ok()?;
    (colour.alpha == u8::MAX).then_some([colour.red, colour.green, colour.blue])
}

/// The grey that stands for a colour, by the weights of ITU-R BT.601.
pub fn grey_of(rgb: [u8; 3]) -> u8 {
    let [red, green, blue] = rgb.map(u32::from);
    ((299 * red + 587 * green + 114 * blue + 500) / 1000) as u8
}

/// How far a colour is from grey.
pub(super) fn chroma([red, green, blue]: [u8; 3]) -> u8 {
    red.max(green).max(blue) - red.min(green).min(blue)
}

/// Whether white shows better on it than black does.
pub fn is_dark(rgb: [u8; 3]) -> bool {
    grey_of(rgb) < 128
}

/// How well one colour shows on another, from 0 to 255. A difference of hue counts only among
/// bright colours: yellow shows on white, and navy does not show on black.
pub(super) fn contrast(a: [u8; 3], b: [u8; 3]) -> u8 {
    let [red, green, blue] = [0, 1, 2].map(|i| i32::from(a[i]) - i32::from(b[i]));
    let hue = red.max(green).max(blue) - red.min(green).min(blue);
    let (a, b) = (grey_of(a), grey_of(b));
    a.abs_diff(b).max((hue * i32::from(a.max(b)) / 765) as u8)
}

/// How a painted pixel looks on `background`.
pub(super) fn over(pixel: PremultipliedColorU8, background: [u8; 3]) -> [u8; 3] {
    let (own, clear) = ([pixel.red(), pixel.green(), pixel.blue()], u16::from(255 - pixel.alpha()));
    [0, 1, 2].map(|i| own[i].saturating_add((u16::from(background[i]) * clear / 255) as u8))
}

/// `ink`, which is dark, or on a dark card a light shade of it.
pub(super) fn ink_for(background: [u8; 3], ink: [u8; 3]) -> [u8; 3] {
    if is_dark(background) { ink.map(|value| 255 - (255 - value) / 3) } else { ink }
}

/// The colour as SVG writes it.
pub fn hex(rgb: [u8; 3], grey: bool) -> String {
    let [red, green, blue] = if grey { [grey_of(rgb); 3] } else { rgb };
    format!("#{red:02x}{green:02x}{blue:02x}")
}
