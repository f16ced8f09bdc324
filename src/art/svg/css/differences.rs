//! Warnings of styles that a browser may draw differently.

use roxmltree::Node;
use svgtypes::{FilterValue, FilterValueListParser};

use super::cascade::{PropertyValues, value};
use super::properties::{self, PropertyKind};
use crate::art::error::{ArtError, art_error, quoted};
use crate::art::svg::losses;

pub fn unsupported(style: &str) -> ArtError {
    art_error!("svg-style-ignored", style = quoted(style))
}

pub fn report_unread(name: &str, value: &str, report: &dyn Fn(ArtError)) {
    // Some editors write "null" for what is unset, and a browser skips it too. The `fill` of an
    // animation is no colour.
    if matches!(value, "null" | "undefined" | "freeze" | "remove") {
        return;
    }
    match properties::kind(name) {
        Some(PropertyKind::Keyword(_)) => {}
        Some(PropertyKind::Paint | PropertyKind::Link) if value.starts_with("url(") => {
            report(losses::not_in_file(value));
        }
        Some(PropertyKind::Paint | PropertyKind::Colour) => {
            report(art_error!("svg-colour-unreadable", value = quoted(value)))
        }
        _ if name.starts_with("animation") => report(losses::animated()),
        _ => report(unsupported(&format!("{name}: {value}"))),
    }
}

/// resvg takes the colour of such a shadow for linear light, which leaves only 0 and 255 the same.
fn has_coloured_shadow(filter: &str) -> bool {
    FilterValueListParser::from(filter).any(|step| match step {
        Ok(FilterValue::DropShadow { color: Some(colour), .. }) => {
            [colour.red, colour.green, colour.blue].iter().any(|part| (1..255).contains(part))
        }
        _ => false,
    })
}

/// What is read, but which usvg does not draw as a browser does on this element.
pub fn drawn_differently(
    node: Node,
    values: &PropertyValues,
    is_stroked: bool,
) -> Option<ArtError> {
    if is_stroked && value(values, "vector-effect") == Some("non-scaling-stroke") {
        return Some(art_error!("svg-has-non-scaling-stroke"));
    }
    let is_dashed = value(values, "stroke-dasharray").is_some_and(|dashes| dashes != "none");
    if is_dashed && node.has_attribute("pathLength") {
        return Some(art_error!("svg-path-length-ignored"));
    }
    let tag = node.tag_name().name();
    let changes_nothing_in_usvg = |name: &str, value: &str| match name {
        "color-scheme" => value.contains("dark") && !value.contains("light"),
        "color-interpolation" => {
            tag.ends_with("Gradient") && value.eq_ignore_ascii_case("linearRGB")
        }
        _ => value.contains("caps"),
    };
    for name in ["color-scheme", "color-interpolation", "font-variant"] {
        if let Some(value) =
            value(values, name).filter(|value| changes_nothing_in_usvg(name, value))
        {
            return Some(unsupported(&format!("{name}: {value}")));
        }
    }
    if value(values, "filter").is_some_and(has_coloured_shadow) {
        return Some(art_error!("svg-has-coloured-shadow"));
    }
    let computed = node.attributes().find(|attribute| {
        attribute.value().ends_with(')')
            && properties::kind(attribute.name()) == Some(PropertyKind::Geometry)
    });
    if let Some(attribute) = computed {
        return Some(unsupported(&format!("{}: {}", attribute.name(), attribute.value())));
    }
    let frame = value(values, "transform-box").filter(|&frame| frame != "view-box");
    let is_root = node.parent_element().is_none();
    let transform = value(values, "transform").filter(|_| is_root || frame.is_some())?;
    let svgtypes::Transform { a, b, c, d, .. } = transform.parse().ok()?;
    // A plain move is the same about any point.
    ([a, b, c, d] != [1.0, 0.0, 0.0, 1.0]).then(|| match frame {
        Some(frame) => unsupported(&format!("transform-box: {frame}")),
        None => art_error!("svg-has-outer-transform"),
    })
}
