//! The resolution that a picture's file states, by which an ODS sheet measures its crop.

use std::io::Cursor;

/// What LibreOffice takes for a picture that states none.
const USUAL_PER_INCH: f64 = 96.0;
const INCHES_PER_METRE: f64 = 1.0 / 0.0254;

/// Across and down.
pub fn pixels_per_point(bytes: &[u8]) -> [f64; 2] {
    let stated = per_inch(bytes).filter(|both| both.iter().all(|&count| count > 0.0));
    stated.unwrap_or([USUAL_PER_INCH; 2]).map(|count| count / 72.0)
}

fn per_inch(bytes: &[u8]) -> Option<[f64; 2]> {
    let per_metre = |both: [u32; 2]| both.map(|count| f64::from(count) / INCHES_PER_METRE);
    if bytes.starts_with(b"BM") {
        let field = |at: usize| Some(u32::from_le_bytes(*bytes.get(at..)?.first_chunk()?));
        return Some(per_metre([field(38)?, field(42)?]));
    }
    if let Some(&[b'J', b'F', b'I', b'F', 0, _, _, unit, x0, x1, y0, y1]) = bytes.get(6..18) {
        let both = [[x0, x1], [y0, y1]].map(|count| u32::from(u16::from_be_bytes(count)));
        return match unit {
            1 => Some(both.map(f64::from)),
            2 => Some(per_metre(both.map(|per_centimetre| 100 * per_centimetre))),
            _ => None,
        };
    }
    let stated = png::Decoder::new(Cursor::new(bytes)).read_info().ok()?.info().pixel_dims?;
    (stated.unit == png::Unit::Meter).then(|| per_metre([stated.xppu, stated.yppu]))
}
