//! Writes CSS transforms, which have units, as SVG transforms, which have none.

use cssparser::Token;

use super::tokens::{CssItem, items};

/// The value of `transform`. `None` for what has depth, or is a share of a box.
pub fn list(value: &str) -> Option<String> {
    let steps = items(value).map(|item| function(&item.function()?, item.inside));
    Some(steps.collect::<Option<Vec<_>>>()?.join(" "))
}

/// One function of a transform, or the property of the same name.
pub fn function(name: &str, arguments: &str) -> Option<String> {
    let arguments: Vec<_> =
        items(arguments).filter(|item| item.token != Token::Comma).take(7).collect();
    Some(match (name, arguments.as_slice()) {
        ("translate" | "translatex", [x]) => format!("translate({})", length(x)?),
        ("translatey", [y]) => format!("translate(0 {})", length(y)?),
        ("translatez", [_]) => "translate(0)".to_owned(),
        ("translate", [x, y]) | ("translate3d", [x, y, _]) => {
            format!("translate({} {})", length(x)?, length(y)?)
        }
        ("scale", [both]) => format!("scale({})", factor(both)?),
        ("scalex", [x]) => format!("scale({} 1)", factor(x)?),
        ("scaley", [y]) => format!("scale(1 {})", factor(y)?),
        ("scale", [x, y]) | ("scale3d", [x, y, _]) => {
            format!("scale({} {})", factor(x)?, factor(y)?)
        }
        ("rotate" | "rotatez", [angle]) => format!("rotate({})", degrees(angle)?),
        ("rotatex", [angle]) => format!("scale(1 {})", libm::cosf(degrees(angle)?.to_radians())),
        ("rotatey", [angle]) => format!("scale({} 1)", libm::cosf(degrees(angle)?.to_radians())),
        ("skew" | "skewx", [angle]) => format!("skewX({})", degrees(angle)?),
        ("skewy", [angle]) => format!("skewY({})", degrees(angle)?),
        ("skew", [x, y]) => format!("matrix(1 {} {} 1 0 0)", slope(y)?, slope(x)?),
        ("matrix", all @ [_, _, _, _, _, _]) => {
            let numbers = all.iter().map(|item| factor(item).map(|_| item.text));
            format!("matrix({})", numbers.collect::<Option<Vec<_>>>()?.join(" "))
        }
        _ => return None,
    })
}

fn factor(item: &CssItem) -> Option<f32> {
    match item.token {
        Token::Number { value, .. } | Token::Percentage { unit_value: value, .. } => Some(value),
        _ => None,
    }
}

fn length(item: &CssItem) -> Option<f32> {
    let per_inch = [("px", 96.0), ("in", 1.0), ("pt", 72.0), ("mm", 25.4), ("cm", 2.54)];
    in_units(item, &per_inch.map(|(unit, count)| (unit, 96.0 / count)))
}

fn degrees(item: &CssItem) -> Option<f32> {
    in_units(item, &[("deg", 1.0), ("turn", 360.0), ("grad", 0.9), ("rad", 1_f32.to_degrees())])
}

fn slope(item: &CssItem) -> Option<f32> {
    Some(libm::tanf(degrees(item)?.to_radians()))
}

fn in_units(item: &CssItem, units: &[(&str, f32)]) -> Option<f32> {
    match &item.token {
        Token::Dimension { value, unit, .. } => {
            Some(value * units.iter().find(|(name, _)| unit.eq_ignore_ascii_case(name))?.1)
        }
        // Only nought needs no unit.
        _ => factor(item).filter(|&value| value == 0.0),
    }
}
