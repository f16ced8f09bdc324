//! Limits that keep a hostile SVG from overflowing the stack, exhausting memory or taking hours.

use std::collections::HashMap;

use roxmltree::Node;
use svgtypes::{PathParser, PointsParser};

use super::links::{Links, is_svg};
use crate::art::error::{ArtError, ArtResult, art_error};

pub const MAX_BYTES: usize = 50_000_000;
/// Elements, counting each copy that a reference makes, and each letter of a text.
pub const MAX_ELEMENTS: u64 = 100_000;
/// Elements within elements, and references that lead on to references.
pub const MAX_DEPTH: usize = 100;
/// Lines and curves, and the dashes along them.
pub const MAX_SEGMENTS: u64 = 1_000_000;
/// Each byte of a text counts as this many elements.
pub const ELEMENTS_PER_LETTER: u64 = 10;
/// usvg's writer takes twice as long for each mask within a mask.
const DEPTH_PER_MASK: usize = 8;
const MAX_ATTRIBUTES: usize = 1_000_000;
const MAX_ATTRIBUTES_PER_ELEMENT: usize = 2000;
const MAX_ENTITIES: usize = 1000;
const MAX_ENTITY_BYTES: usize = 2_000_000;

pub fn too_large() -> ArtError {
    art_error!("svg-too-large", limit = MAX_BYTES / 1_000_000).past_limit()
}

pub fn too_many_elements() -> ArtError {
    art_error!("svg-has-too-many-elements", limit = MAX_ELEMENTS).past_limit()
}

pub fn too_many_segments() -> ArtError {
    art_error!("svg-has-too-many-segments", limit = MAX_SEGMENTS).past_limit()
}

pub fn too_deep() -> ArtError {
    art_error!("svg-too-deep", limit = MAX_DEPTH).past_limit()
}

/// What must hold before the text is parsed.
pub fn check_text(text: &str) -> ArtResult<()> {
    let mut attributes = 0;
    for tag in text.split('<') {
        // A value may hold `=` too, as the escaped source in a diagram's does.
        let starts = tag.split('=').skip(1).filter(|it| it.trim_start().starts_with(['"', '\'']));
        let here = starts.take(MAX_ATTRIBUTES_PER_ELEMENT + 1).count();
        attributes += here;
        if here > MAX_ATTRIBUTES_PER_ELEMENT || attributes > MAX_ATTRIBUTES {
            return Err(art_error!(
                "svg-has-too-many-attributes",
                limit = MAX_ATTRIBUTES_PER_ELEMENT,
                total = MAX_ATTRIBUTES
            )
            .past_limit());
        }
    }
    check_entities(text)
}

fn check_entities(text: &str) -> ArtResult<()> {
    let error = || {
        art_error!(
            "svg-has-too-many-entities",
            limit = MAX_ENTITIES,
            megabytes = MAX_ENTITY_BYTES / 1_000_000
        )
        .past_limit()
    };
    let mut values: HashMap<&str, Vec<&str>> = HashMap::new();
    for (count, (start, keyword)) in text.match_indices("<!ENTITY").enumerate() {
        let rest = text[start + keyword.len()..].trim_start_matches(['%', ' ', '\t', '\r', '\n']);
        let name = rest.split(char::is_whitespace).next().unwrap_or_default();
        let Some(open) = rest.find(['"', '\'']) else { break };
        let value = rest[open + 1..].split(&rest[open..=open]).next().unwrap_or_default();
        if count >= MAX_ENTITIES || value.len().max(open) > MAX_ENTITY_BYTES {
            return Err(error());
        }
        values.entry(name).or_default().push(value);
    }
    if values.is_empty() {
        return Ok(());
    }
    let expansions = |text: &'_ str| -> Vec<usize> {
        let names = text.split('&').skip(1).filter_map(|rest| Some(rest.split_once(';')?.0));
        // Even an empty one takes time to look up.
        let lengths = names.filter_map(|name| values.get(name)).flatten().map(|v| v.len() + 8);
        lengths.take(MAX_ENTITY_BYTES / 4).collect()
    };
    let nested = values.values().flatten().any(|value| !expansions(value).is_empty());
    if nested || expansions(text).iter().sum::<usize>() > MAX_ENTITY_BYTES {
        return Err(error());
    }
    Ok(())
}

/// Must run before anything that walks up the ancestors of every element.
pub fn check_nesting(root: Node) -> ArtResult<()> {
    let is_too_deep = |node: Node| node.ancestors().nth(MAX_DEPTH + 2).is_some();
    if root.descendants().any(is_too_deep) { Err(too_deep()) } else { Ok(()) }
}

/// The size of an element once its references are expanded.
#[derive(Clone, Copy, Default)]
pub struct ExpandedSize {
    depth: usize,
    elements: u64,
    segments: u64,
    bytes: u64,
}

impl ExpandedSize {
    pub fn of_bytes(bytes: u64) -> Self {
        Self { bytes, ..Self::default() }
    }

    pub fn add(&mut self, other: Self, copies: u64) -> ArtResult<()> {
        self.depth = self.depth.max(other.depth + 1);
        let add = |sum: &mut u64, more: u64| *sum = sum.saturating_add(more.saturating_mul(copies));
        add(&mut self.elements, other.elements);
        add(&mut self.segments, other.segments);
        add(&mut self.bytes, other.bytes);
        if self.elements > MAX_ELEMENTS {
            return Err(too_many_elements());
        }
        if self.segments > MAX_SEGMENTS {
            return Err(too_many_segments());
        }
        // A picture that fills a shape counts three times: as a definition, in its pattern and in
        // the shape.
        if self.bytes > 4 * MAX_BYTES as u64 {
            return Err(too_large());
        }
        Ok(())
    }
}

/// The expanded size of the whole document, which is nested `depth` elements deep in another.
pub fn measure(root: Node, links: &Links, depth: usize) -> ArtResult<ExpandedSize> {
    let total = expanded_size(root, links, depth, &mut HashMap::new())?;
    if depth + total.depth >= MAX_DEPTH { Err(too_deep()) } else { Ok(total) }
}

fn segments(node: Node) -> usize {
    let limit = MAX_SEGMENTS as usize + 1;
    let text = |name| node.attribute(name).unwrap_or_default();
    PathParser::from(text("d")).take(limit).count()
        + PointsParser::from(text("points")).take(limit).count()
}

fn expanded_size(
    node: Node,
    links: &Links,
    depth: usize,
    cache: &mut HashMap<u32, ExpandedSize>,
) -> ArtResult<ExpandedSize> {
    let found = cache.get(&node.id().get()).copied();
    // A loop of references never ends, so it is caught here too.
    if depth + found.map_or(0, |size| size.depth) >= MAX_DEPTH {
        return Err(too_deep());
    }
    if let Some(size) = found {
        return Ok(size);
    }
    let bytes = node.attributes().map(|attribute| attribute.value().len() as u64).sum();
    let segments = segments(node) as u64;
    let mut total = ExpandedSize { depth: 0, elements: 1, segments, bytes };
    let holds_letters = matches!(node.tag_name().name(), "text" | "tspan" | "textPath" | "a");
    for child in node.children() {
        if is_svg(child) {
            total.add(expanded_size(child, links, depth + 1, cache)?, 1)?;
        } else if holds_letters {
            let letters = child.text().unwrap_or_default().trim().len() as u64;
            total.add(
                ExpandedSize { elements: ELEMENTS_PER_LETTER, ..ExpandedSize::default() },
                letters,
            )?;
        }
    }
    for (target, copies) in links.followed_from(node) {
        total.add(expanded_size(target, links, depth + 1, cache)?, copies)?;
    }
    if node.tag_name().name() == "mask" {
        total.depth += DEPTH_PER_MASK;
    }
    cache.insert(node.id().get(), total);
    Ok(total)
}
