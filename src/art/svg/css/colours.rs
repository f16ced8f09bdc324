//! Writes the colours of today's CSS in the older forms that usvg reads.

use color::{ColorSpaceTag, DynamicColor, HueDirection, Srgb};
use cssparser::Token;

use super::tokens::{MAX_NESTING, comma_separated, items, rewritten};

/// `value` with each colour function in it, such as that of a shadow, as usvg can read it.
pub fn simplified(value: &str) -> Option<String> {
    simplified_at(value, 0)
}

fn simplified_at(value: &str, depth: usize) -> Option<String> {
    if depth > MAX_NESTING {
        return None;
    }
    rewritten(value, |item, text| {
        match item.function().as_deref() {
            // Paper is light.
            Some("light-dark") => {
                text.push_str(&simplified_at(comma_separated(item.inside).next()?, depth + 1)?);
            }
            Some(name @ "drop-shadow") => {
                text.extend([name, "(", &simplified_at(item.inside, depth + 1)?, ")"]);
            }
            Some("color-mix") => text.push_str(&hex(mixed(item.inside, depth)?)),
            Some(_) => match color::parse_color(item.text) {
                Ok(colour) if !usvg_agrees(item.text, colour) => text.push_str(&hex(colour)),
                _ => text.push_str(item.text),
            },
            None if item.text.eq_ignore_ascii_case("currentColor") => text.push_str("currentColor"),
            None if item.text.eq_ignore_ascii_case("none") => text.push_str("none"),
            None if item.text.eq_ignore_ascii_case("rebeccapurple") => text.push_str("#639"),
            None => text.push_str(item.text),
        }
        Some(())
    })
}

/// A colour beyond sRGB is clipped, as browsers do on an ordinary screen.
fn bytes(colour: DynamicColor) -> [u8; 4] {
    colour.to_alpha_color::<Srgb>().to_rgba8().to_u8_array()
}

fn hex(colour: DynamicColor) -> String {
    format!("#{:08x}", u32::from_be_bytes(bytes(colour)))
}

fn usvg_agrees(text: &str, colour: DynamicColor) -> bool {
    text.parse().is_ok_and(|svgtypes::Color { red, green, blue, alpha }| {
        [red, green, blue, alpha].iter().zip(bytes(colour)).all(|(a, b)| a.abs_diff(b) <= 1)
    })
}

/// The result of `color-mix()` with these arguments.
fn mixed(arguments: &str, depth: usize) -> Option<DynamicColor> {
    let mut arguments = comma_separated(arguments);
    let space = match arguments.next()?.strip_prefix("in")?.trim() {
        "srgb" => ColorSpaceTag::Srgb,
        "srgb-linear" => ColorSpaceTag::LinearSrgb,
        "hsl" => ColorSpaceTag::Hsl,
        "hwb" => ColorSpaceTag::Hwb,
        "lab" => ColorSpaceTag::Lab,
        "lch" => ColorSpaceTag::Lch,
        "oklab" => ColorSpaceTag::Oklab,
        "oklch" => ColorSpaceTag::Oklch,
        _ => return None,
    };
    let mut next = || {
        let (mut colour, mut share) = (None, None);
        for item in items(arguments.next()?) {
            match item.token {
                Token::Percentage { unit_value, .. } => share = Some(unit_value),
                _ => colour = color::parse_color(&simplified_at(item.text, depth + 1)?).ok(),
            }
        }
        Some((colour?, share))
    };
    let ((first, first_share), (second, second_share)) = (next()?, next()?);
    let first_share = first_share.unwrap_or(1.0 - second_share.unwrap_or(0.5));
    let second_share = second_share.unwrap_or(1.0 - first_share);
    let total = first_share + second_share;
    (total > 0.0 && arguments.next().is_none()).then(|| {
        let mix = first.interpolate(second, space, HueDirection::Shorter);
        mix.eval(second_share / total).multiply_alpha(total.min(1.0))
    })
}
