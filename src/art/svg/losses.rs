//! Finds what usvg would silently drop or change.

use roxmltree::Node;

use super::links::{Links, ids, is_svg};
use crate::art::error::ArtError;
use crate::art::text::quoted;
use crate::error::{Message, message};

pub const MAX_NOTES: usize = 4;
pub const PNG_HINT: &str = "export it as a PNG";

/// The tags that are drawn, and those that draw nothing in any viewer. Filter primitives all start
/// with "fe".
const SUPPORTED_TAGS: &str = "a circle clipPath defs ellipse filter g image line linearGradient \
                              marker mask path pattern polygon polyline radialGradient rect stop \
                              svg switch symbol text textPath tref tspan use";
const INVISIBLE_TAGS: &str = "title desc metadata view cursor color-profile font font-face mpath";

/// Reports the losses in `node` and its descendants. Their depth must have been checked, as this
/// recurses.
pub fn find(node: Node, links: &Links, report: &mut impl FnMut(ArtError)) {
    let tag = node.tag_name().name();
    let among = |names: &str| names.split(' ').any(|name| name == tag);
    if !is_svg(node) || among(INVISIBLE_TAGS) || node.attribute("display") == Some("none") {
        return;
    }
    if !(among(SUPPORTED_TAGS) || tag.starts_with("fe")) {
        return unsupported_element(node).into_iter().for_each(report);
    }
    for &(name, value) in links.declared(node).iter().filter(|_| tag != "a") {
        if let Some(loss) = broken_reference(tag, name, value, links) {
            report(loss);
        }
    }
    let outline = node.attribute("d").filter(|_| tag == "path");
    if outline.is_some_and(|d| d != "none" && svgtypes::PathParser::from(d).any(|s| s.is_err())) {
        report(ArtError::new(
            "has a path with a mistake in it, which is drawn only up to there",
            "save it again from the program that made it",
        ));
    }
    for child in node.children() {
        find(child, links, report);
    }
}

fn unsupported_element(node: Node) -> Option<ArtError> {
    let has_text = || node.descendants().any(|n| n.is_text() && n.text().is_some_and(has_letters));
    let has_fallback = node.parent().is_some_and(|parent| parent.has_tag_name("switch"))
        && node.next_sibling_element().is_some();
    Some(match node.tag_name().name() {
        "flowRoot" if !has_text() => return None,
        "flowRoot" => ArtError::new(
            "has flowed text, which only Inkscape can draw",
            "select the text in Inkscape, choose Text > Convert to Text, and save it again",
        ),
        "foreignObject" if has_fallback && !has_text() => return None,
        "foreignObject" if has_fallback => ArtError::new(
            "has a label in HTML, as draw.io writes them, whose plain copy is drawn and may be \
             cut short",
            "check how it looks, or export it as a PNG",
        ),
        "foreignObject" => {
            ArtError::new("has HTML in a <foreignObject>, which is left out", PNG_HINT)
        }
        "script" => ArtError::new("has a script, which is not run", "check how it looks"),
        "animate" | "animateColor" | "animateMotion" | "animateTransform" | "set" => animated(),
        tag => {
            let tag: String = tag.chars().take(40).collect();
            ArtError::new(message!("has a <{tag}>, which is left out", tag), PNG_HINT)
        }
    })
}

fn has_letters(text: &str) -> bool {
    !text.trim().is_empty()
}

fn broken_reference(tag: &str, name: &str, value: &str, links: &Links) -> Option<ArtError> {
    let missing = ids(name, value).find(|id| links.target(id).is_none());
    let elsewhere = match name {
        "href" => tag == "use" && !value.trim().starts_with('#'),
        _ => value.contains("url(") && ids(name, value).next().is_none(),
    };
    (missing.is_some() || elsewhere).then(|| not_in_file(missing.unwrap_or(value)))
}

pub fn not_in_file(target: &str) -> ArtError {
    ArtError::new(
        message!("refers to {target}, which is not in the file", target = quoted(target)),
        "save it again as a plain SVG, or as a PNG",
    )
}

pub fn animated() -> ArtError {
    ArtError::new("is animated, and is drawn as it is before it moves", "check how it looks")
}

/// The losses as messages, each of which continues a warning that starts with the file's name.
pub fn summary(losses: &[ArtError]) -> Vec<Message> {
    let mut notes: Vec<Message> = losses
        .iter()
        .take(MAX_NOTES)
        .map(|loss| message!("{cause}; {hint}", cause = loss.cause, hint = loss.hint))
        .collect();
    if losses.len() > MAX_NOTES {
        notes.push(message!("has still more that cannot be drawn; {hint}", hint = PNG_HINT));
    }
    notes
}
