//! The references from each element to paints, clips and copies in an SVG's plain form.

use std::collections::{HashMap, HashSet};

use roxmltree::{Document, Node, NodeId};

pub const SVG: &str = "http://www.w3.org/2000/svg";
const INHERITED: [&str; 5] = ["fill", "stroke", "marker-start", "marker-mid", "marker-end"];
const NOT_INHERITED: [&str; 4] = ["href", "clip-path", "mask", "filter"];
const SHAPES: [&str; 10] =
    ["path", "polyline", "polygon", "line", "rect", "circle", "ellipse", "text", "tspan", "use"];

pub fn is_svg(node: Node) -> bool {
    node.is_element() && matches!(node.tag_name().namespace(), None | Some(SVG))
}

#[derive(Default)]
pub struct Links<'a> {
    by_id: HashMap<&'a str, Node<'a, 'a>>,
    /// The properties that can hold a reference.
    declared: HashMap<NodeId, Vec<(&'a str, &'a str)>>,
    /// The ids that any of them refers to.
    referred_to: HashSet<&'a str>,
    longest_shape: usize,
}

impl<'a> Links<'a> {
    pub fn of(document: &'a Document<'a>) -> Self {
        let mut links = Self::default();
        for node in document.descendants() {
            if let Some(id) = node.attribute("id") {
                links.by_id.entry(id).or_insert(node);
            }
        }
        for node in document.descendants().filter(|&node| is_svg(node)) {
            let declared =
                (node.attributes().map(|attribute| (attribute.name(), attribute.value())))
                    .filter(|(name, _)| INHERITED.contains(name) || NOT_INHERITED.contains(name));
            links.declared.insert(node.id(), declared.collect());
            links.longest_shape = links.longest_shape.max(shape_length(node));
        }
        let values = links.declared.values().flatten();
        links.referred_to = values.flat_map(|(name, value)| ids(name, value)).collect();
        links
    }

    pub fn declared(&self, node: Node) -> &[(&'a str, &'a str)] {
        self.declared.get(&node.id()).map_or(&[], Vec::as_slice)
    }

    pub fn target(&self, id: &str) -> Option<Node<'a, 'a>> {
        self.by_id.get(id).copied()
    }

    /// The elements that drawing `node` draws too, each with about how many times.
    pub fn followed_from(&self, node: Node) -> Vec<(Node<'a, 'a>, u64)> {
        let tag = node.tag_name().name();
        let mut declared: Vec<_> = self.declared(node).to_vec();
        declared
            .retain(|(name, _)| NOT_INHERITED.contains(name) && !(tag == "a" && *name == "href"));
        if SHAPES.contains(&tag) {
            for property in INHERITED {
                let nearest = node.ancestors().find_map(|ancestor| {
                    let values =
                        self.declared(ancestor).iter().filter(|(name, _)| *name == property);
                    let values: Vec<_> = values.filter(|(_, value)| *value != "inherit").collect();
                    (!values.is_empty()).then_some(values)
                });
                declared.extend(nearest.into_iter().flatten());
            }
        }
        let mut followed = Vec::new();
        for (name, value) in declared {
            for target in ids(name, value).filter_map(|id| self.target(id)) {
                if name.starts_with("marker-") && self.is_only_drawn_in_marker(node, target) {
                    continue;
                }
                let copies = match (name, target.tag_name().name()) {
                    // A gradient is made once, however often it is used.
                    (_, "linearGradient" | "radialGradient") => 0,
                    ("marker-mid", _) if tag == "use" => self.longest_shape / 4 + 1,
                    ("marker-mid", _) => shape_length(node) / 4 + 4,
                    _ => 1,
                };
                followed.push((target, copies as u64));
            }
        }
        followed
    }

    /// A rule such as `path { marker-end: url(#arrow) }` gives the arrow's own path that marker
    /// too. That is no loop, since usvg, like a browser, skips a marker within itself.
    fn is_only_drawn_in_marker(&self, node: Node, marker: Node) -> bool {
        let is_referred_to =
            |it: &Node| it.attribute("id").is_some_and(|id| self.referred_to.contains(id));
        marker.has_tag_name("marker") && node.ancestors().find(is_referred_to) == Some(marker)
    }
}

/// The ids that a property's value refers to.
pub fn ids<'v>(name: &str, value: &'v str) -> impl Iterator<Item = &'v str> + use<'v> {
    let (whole, urls) = if name == "href" { (Some(value), "") } else { (None, value) };
    let urls = urls.split("url(").skip(1).filter_map(|rest| rest.split(')').next());
    let unquoted = whole.into_iter().chain(urls).map(|url| url.trim().trim_matches(['"', '\'']));
    unquoted.filter_map(|url| Some(url.trim().strip_prefix('#')?.trim_end()))
}

fn shape_length(node: Node) -> usize {
    node.attribute("d").or(node.attribute("points")).map_or(0, str::len)
}
