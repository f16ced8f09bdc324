//! Finds what usvg would silently drop or change.
//!
//! Text, a picture or a paint that is left out is a fault. What a browser leaves out too, or what
//! only looks somewhat different, is a warning.

use roxmltree::Node;

use super::links::{Links, ids, is_svg};
use crate::art::error::{ArtError, art_error, quoted};

pub const MAX_NOTES: usize = 4;

/// The tags that are drawn, and those that draw nothing in any viewer. Filter primitives all start
/// with "fe".
const SUPPORTED_TAGS: &str = "a circle clipPath defs ellipse filter g image line linearGradient \
                              marker mask path pattern polygon polyline radialGradient rect stop \
                              svg switch symbol text textPath tref tspan use";
const INVISIBLE_TAGS: &str = "title desc metadata view cursor color-profile font font-face mpath";
/// The paints that Inkscape draws and usvg does not, in lower case.
const PAINT_TAGS: [&str; 4] = ["mesh", "meshgradient", "hatch", "solidcolor"];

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
    if tag == "textPath" && node.has_attribute("path") && !text(node).is_empty() {
        report(art_error!("svg-has-text-along-path-attribute").fault());
    }
    let outline = node.attribute("d").filter(|_| tag == "path");
    if outline.is_some_and(|d| d != "none" && svgtypes::PathParser::from(d).any(|s| s.is_err())) {
        report(art_error!("svg-has-broken-path"));
    }
    for child in node.children() {
        find(child, links, report);
    }
}

fn unsupported_element(node: Node) -> Option<ArtError> {
    let has_text = || !text(node).is_empty();
    let is_in_switch = node.parent().is_some_and(|parent| parent.has_tag_name("switch"));
    let fallback = node.next_sibling_element().filter(|_| is_in_switch);
    let shows = |node: Node| {
        !text(node).is_empty() || node.descendants().any(|it| it.has_tag_name("image"))
    };
    Some(match node.tag_name().name() {
        "flowRoot" if !has_text() => return None,
        "flowRoot" => art_error!("svg-has-flowed-text").fault(),
        "foreignObject" if fallback.is_some() && !shows(node) => return None,
        // draw.io ends the plain copy of a long label with three dots.
        "foreignObject" if fallback.is_some_and(|it| text(it).ends_with("...")) => {
            art_error!("svg-html-label-cut-short").fault()
        }
        "foreignObject" if fallback.is_some_and(shows) => return None,
        "foreignObject" => art_error!("svg-has-foreign-object").fault_if(shows(node)),
        "script" => art_error!("svg-has-script"),
        "animate" | "animateColor" | "animateMotion" | "animateTransform" | "set" => animated(),
        tag => {
            let is_fault = has_text() || PAINT_TAGS.contains(&tag.to_lowercase().as_str());
            let tag: String = tag.chars().take(40).collect();
            art_error!("svg-has-unknown-element", tag).fault_if(is_fault)
        }
    })
}

/// All the text in `node`, with no spaces at the ends of its pieces.
fn text(node: Node) -> String {
    node.descendants().filter(Node::is_text).filter_map(|it| it.text()).map(str::trim).collect()
}

fn broken_reference(tag: &str, name: &str, value: &str, links: &Links) -> Option<ArtError> {
    let missing = ids(name, value).find(|id| links.target(id).is_none());
    let elsewhere = match name {
        "href" => tag == "use" && !value.trim().starts_with('#'),
        _ => value.contains("url(") && ids(name, value).next().is_none(),
    };
    let is_fault = elsewhere && name == "href";
    (missing.is_some() || elsewhere)
        .then(|| not_in_file(missing.unwrap_or(value)).fault_if(is_fault))
}

pub fn not_in_file(target: &str) -> ArtError {
    art_error!("svg-has-broken-reference", target = quoted(target))
}

pub fn animated() -> ArtError {
    art_error!("svg-is-animated")
}

/// The first few of the losses, and one that stands for the rest.
pub fn summary(losses: &[ArtError]) -> impl Iterator<Item = ArtError> {
    let more = || art_error!("svg-has-more-losses");
    losses.iter().take(MAX_NOTES).cloned().chain((losses.len() > MAX_NOTES).then(more))
}
