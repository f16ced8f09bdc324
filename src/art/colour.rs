//! Colours by name, and in grey.

/// The darkest, and the furthest from grey, that a backdrop of one colour can be.
pub(super) const BACKDROP_GREY: u8 = 215;
pub(super) const BACKDROP_TINT: u8 = 40;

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

/// The colour as SVG writes it.
pub(super) fn hex(rgb: [u8; 3], grey: bool) -> String {
    let [red, green, blue] = if grey { [grey_of(rgb); 3] } else { rgb };
    format!("#{red:02x}{green:02x}{blue:02x}")
}
