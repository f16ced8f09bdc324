//! A number in its cell's format, so that 50% and 1/2 do not both become 0.5.

const MAX_FORMAT_LENGTH: usize = 255;

pub fn format_number(number: f64, format: &str) -> String {
    let format = if format.len() > MAX_FORMAT_LENGTH { "General" } else { format };
    // A section such as `[<=0.5]` is chosen by the exact value.
    let is_exact = format.eq_ignore_ascii_case("General") || format.contains('=');
    let shown = if is_exact { number } else { past_half(number) };
    ssfmt::format_default(shown, format).unwrap_or_else(|_| number.to_string())
}

/// A spreadsheet rounds 15 decimal digits, with halves away from zero. `ssfmt` rounds in binary,
/// where 0.575 × 100 is just under 57.5. So a number that ends in 5 is moved just past it.
fn past_half(number: f64) -> f64 {
    let decimal = format!("{number:.14e}");
    let digits = decimal.split('e').next().unwrap_or_default();
    if number.fract() == 0.0 || !digits.trim_end_matches('0').trim_end_matches('.').ends_with('5') {
        return number;
    }
    let rounded: f64 = decimal.parse().unwrap_or(number);
    rounded.abs().next_up().next_up().next_up().copysign(number)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_half_rounds_away_from_zero() {
        for whole in 0..3000 {
            let thousandths: f64 = format!("{whole}5e-3").parse().unwrap();
            let up = whole + 1;
            assert_eq!(format_number(thousandths, "0%"), format!("{up}%"));
            let hundredths = format!("-{}.{:02}", up / 100, up % 100);
            assert_eq!(format_number(-thousandths, "0.00"), hundredths);
        }
        assert_eq!(format_number(0.5749, "0%"), "57%");
        assert_eq!(format_number(0.575, "0.0%"), "57.5%");
    }
}
