//! Writes an SVG again in the plain form that usvg draws as a browser would draw the original:
//! styles as attributes, one `href` to an element, and emoji in a font of their own.

use std::borrow::Cow;
use std::collections::HashMap;
use std::rc::Rc;

use roxmltree::{NS_XML_URI, Node};
use unicode_bidi::{BidiClass, bidi_class};

use super::css::{self, Cascade, PropertyValues, SheetReader, VariableScope};
use super::emoji::{self, EmojiFont};
use super::limits::{self, ELEMENTS_PER_LETTER, MAX_BYTES, MAX_DEPTH, MAX_ELEMENTS};
use super::links::{SVG, is_svg};
use super::losses;
use crate::art::error::{ArtError, ArtResult};

const XLINK: &str = "http://www.w3.org/1999/xlink";
const COPY_PREFIX: &str = "roundel-copy-";

/// What an element takes from those around it, or from the `<use>` that draws it.
#[derive(Clone, Default)]
struct Surroundings {
    variables: Rc<VariableScope>,
    /// Some variables come from below the root, so they may differ from one `<use>` to the next.
    has_local_variables: bool,
    depth: usize,
    is_copy: bool,
    is_stroked: bool,
    is_invisible: bool,
    /// It is not displayed, so nothing in it is worth a warning.
    is_left_out: bool,
    /// It is drawn only by a `<use>`, which may bring variables.
    is_definition: bool,
    is_text: bool,
}

struct PlainWriter<'a, 'w, 'f> {
    cascade: Cascade<'a>,
    by_id: HashMap<&'a str, Node<'a, 'a>>,
    /// What each `<use>` with variables of its own draws. They are written last.
    copies: Vec<(Node<'a, 'a>, Surroundings)>,
    elements: u64,
    has_right_to_left_text: bool,
    emoji: &'w mut EmojiFont<'f>,
    report: &'w dyn Fn(ArtError),
    text: String,
}

/// The plain form of the drawing at `root`, whose nesting must have been checked.
pub fn write<'a>(
    root: Node<'a, 'a>,
    emoji: &mut EmojiFont<'_>,
    report: &dyn Fn(ArtError),
) -> ArtResult<String> {
    let rules = SheetReader::rules(root, report)?;
    let with_ids = root.descendants().rev().filter_map(|node| Some((node.attribute("id")?, node)));
    let texts = root.descendants().filter(Node::is_text).filter_map(|node| node.text());
    let is_right_to_left = |c| matches!(bidi_class(c), BidiClass::R | BidiClass::AL);
    let mut writer = PlainWriter {
        cascade: Cascade::new(&rules),
        by_id: with_ids.collect(),
        copies: Vec::new(),
        elements: 0,
        has_right_to_left_text: texts
            .filter(|text| !text.is_ascii())
            .any(|text| text.chars().any(is_right_to_left)),
        emoji,
        report,
        text: String::new(),
    };
    writer.element(root, &Surroundings::default(), None)?;
    Ok(writer.text)
}

impl<'a> PlainWriter<'a, '_, '_> {
    fn element(
        &mut self,
        node: Node<'a, 'a>,
        outer: &Surroundings,
        id: Option<&str>,
    ) -> ArtResult<()> {
        self.count(1, outer)?;
        let tag = node.tag_name().name();
        let (mut values, inner) = self.style(node, outer)?;
        let is_root = outer.depth == 0;
        self.text.extend(["<", tag]);
        if is_root {
            self.attribute("xmlns", SVG);
        }
        if let Some(id) = id.or(node.attribute("id").filter(|_| !outer.is_copy)) {
            self.attribute("id", id);
        }
        self.link(node, &inner);
        if self.has_right_to_left_text {
            // Without kerning, rustybuzz leaves such text reversed in some fonts, and usvg panics.
            values.extend([("font-kerning".into(), None), ("kerning".into(), None)]);
        }
        for attribute in node.attributes() {
            match (attribute.namespace(), attribute.name()) {
                (Some(NS_XML_URI), "space") => self.attribute("xml:space", attribute.value()),
                (Some(_), _) | (_, "id" | "href" | "style" | "class") => {}
                (_, name) if css::is_attribute(name) || values.contains_key(name) => {}
                (_, name) => self.attribute(name, attribute.value()),
            }
        }
        self.properties(&values);
        self.text.push('>');
        for child in node.children() {
            if is_svg(child) && child.tag_name().name() != "style" {
                self.element(child, &inner, None)?;
            } else if child.is_text() {
                self.letters(child.text().unwrap_or_default(), &inner)?;
            } else if tag == "foreignObject" {
                self.outline_of_html(child);
            }
        }
        if is_root {
            self.write_copies()?;
        }
        self.text.extend(["</", tag, ">"]);
        Ok(())
    }

    /// HTML is not drawn. Its text and a mark for its pictures are kept for `losses` to report.
    fn outline_of_html(&mut self, html: Node) {
        let is_shown = |node: &Node| node.parent().is_none_or(|it| !it.has_tag_name("style"));
        let texts = html.descendants().filter(Node::is_text).filter(is_shown);
        self.text.extend(texts.filter_map(|node| node.text()).map(escaped));
        if html.descendants().any(|node| matches!(node.tag_name().name(), "img" | "svg")) {
            self.text.push_str("<image/>");
        }
    }

    fn count(&mut self, elements: u64, outer: &Surroundings) -> ArtResult<()> {
        self.elements += elements;
        if self.elements > MAX_ELEMENTS {
            return Err(limits::too_many_elements());
        }
        if outer.depth > MAX_DEPTH {
            return Err(limits::too_deep());
        }
        if self.text.len() > 2 * MAX_BYTES { Err(limits::too_large()) } else { Ok(()) }
    }

    /// The properties of `node`, and what it hands on.
    fn style(
        &self,
        node: Node<'a, 'a>,
        outer: &Surroundings,
    ) -> ArtResult<(PropertyValues<'a>, Surroundings)> {
        let tag = node.tag_name().name();
        let found = std::cell::RefCell::new(Vec::new());
        let note = |loss| {
            let mut found = found.borrow_mut();
            // One more than can be shown says that there are more.
            if found.len() <= losses::MAX_NOTES {
                found.push(loss);
            }
        };
        let (values, variables) =
            self.cascade.of(node, &outer.variables, outer.is_definition, &note)?;
        let is = |name: &str, words: &[&str], inherited: bool| {
            let own = css::value(&values, name).filter(|&value| value != "inherit");
            own.map_or(inherited, |value| words.contains(&value))
        };
        let inner = Surroundings {
            has_local_variables: outer.has_local_variables
                || (outer.depth > 0 && !Rc::ptr_eq(&variables, &outer.variables)),
            variables,
            depth: outer.depth + 1,
            is_copy: outer.is_copy,
            is_stroked: !is("stroke", &["none"], !outer.is_stroked),
            is_invisible: is("visibility", &["hidden", "collapse"], outer.is_invisible),
            is_left_out: outer.is_left_out || is("display", &["none"], false),
            is_definition: outer.is_definition
                || (!outer.is_copy && matches!(tag, "defs" | "symbol")),
            is_text: tag == "text" || (outer.is_text && matches!(tag, "tspan" | "textPath" | "a")),
        };
        css::drawn_differently(node, &values, inner.is_stroked).into_iter().for_each(note);
        found.into_inner().into_iter().filter(|_| !inner.is_left_out).for_each(self.report);
        Ok((values, inner))
    }

    fn link(&mut self, node: Node<'a, 'a>, inner: &Surroundings) {
        let plain = node.attributes().find(|one| one.name() == "href" && one.namespace().is_none());
        let Some(link) = plain.map(|one| one.value()).or(node.attribute((XLINK, "href"))) else {
            return;
        };
        let target = link.trim().strip_prefix('#').and_then(|id| self.by_id.get(id).copied());
        let needs_copy = node.tag_name().name() == "use" && inner.has_local_variables;
        match target.filter(|&target| needs_copy && is_svg(target)) {
            Some(target) => {
                self.attribute("href", &format!("#{COPY_PREFIX}{}", self.copies.len()));
                self.copies.push((target, Surroundings { is_copy: true, ..inner.clone() }));
            }
            None => self.attribute("href", link),
        }
    }

    /// A copy may ask for more copies, until the limit on depth or on elements ends a loop.
    fn write_copies(&mut self) -> ArtResult<()> {
        let mut number = 0;
        while let Some((target, outer)) = self.copies.get(number).cloned() {
            self.text.push_str("<defs>");
            self.element(target, &outer, Some(&format!("{COPY_PREFIX}{number}")))?;
            self.text.push_str("</defs>");
            number += 1;
        }
        Ok(())
    }

    fn properties(&mut self, values: &PropertyValues) {
        let mut style = String::new();
        for (name, value) in values {
            let Some(value) = value else { continue };
            let is_word = || value.bytes().all(|byte| byte.is_ascii_alphabetic() || byte == b'-');
            if !(css::is_only_css(name) || name == "image-rendering") {
                self.attribute(name, value);
            } else if is_word() {
                style.extend([name, ":", value, ";"]);
            }
        }
        if !style.is_empty() {
            self.attribute("style", &style);
        }
    }

    fn attribute(&mut self, name: &str, value: &str) {
        self.text.extend([" ", name, "=\"", &escaped(value), "\""]);
    }

    fn letters(&mut self, text: &str, inner: &Surroundings) -> ArtResult<()> {
        if !inner.is_text || text.is_ascii() {
            self.text.push_str(&escaped(text));
            return Ok(());
        }
        self.count(ELEMENTS_PER_LETTER * text.trim().len() as u64, inner)?;
        // usvg would paint a colour glyph even where it is hidden.
        let hiding = if inner.is_invisible { r#" display="none""# } else { "" };
        for (run, is_emoji) in self.emoji.runs(text) {
            if is_emoji {
                let family = emoji::FAMILY;
                self.text += &format!(r#"<tspan font-family="{family}"{hiding}>{run}</tspan>"#);
            } else {
                self.text.push_str(&escaped(&run));
            }
        }
        Ok(())
    }
}

fn escaped(text: &str) -> Cow<'_, str> {
    let is_markup = [b'&', b'<', b'>', b'"'].iter().any(|mark| text.as_bytes().contains(mark));
    if is_markup { quick_xml::escape::escape(text) } else { text.into() }
}
