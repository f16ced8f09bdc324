//! Applies an SVG's style sheets as usvg will, but counts the work and stops at a limit.

use std::cell::Cell;

use roxmltree::Node;
use simplecss::{AttributeOperator, Declaration, DeclarationTokenizer, PseudoClass, StyleSheet};

use super::limits::{MAX_DEPTH, limit_error};
use crate::art::error::{ArtError, ArtResult};

/// Steps of matching selectors and setting properties, over the whole drawing.
pub const MAX_STEPS: u64 = 30_000_000;
/// Setting a property takes as long as this many steps of matching.
const STEPS_PER_PROPERTY: u64 = 15;
/// The parser goes back over the text at each rule, so rules times bytes is limited.
const MAX_PARSING_WORK: usize = 1_000_000_000;
const BYTES_PER_STEP: u64 = 256;
/// Each of a rule's selectors gets its own copy of the declarations.
const MAX_DECLARATIONS: usize = 200_000;

pub fn too_many_styles() -> ArtError {
    limit_error("has more style rules than can be applied in good time")
}

pub struct Styles<'a> {
    sheet: StyleSheet<'a>,
    steps: Cell<u64>,
}

impl<'a> Styles<'a> {
    pub fn of(elements: &[Node<'a, 'a>]) -> ArtResult<Self> {
        let mut sheet = StyleSheet::new();
        let mut rules = 0_usize;
        let mut bytes = 0;
        let mut declarations = 0_usize;
        for style in elements.iter().filter(|node| node.tag_name().name() == "style") {
            let text = style.text().unwrap_or_default();
            // The rules are sorted again after each sheet.
            rules += 1;
            bytes += text.len() + 100;
            for rule in text.split('}') {
                let count = |mark| rule.matches(mark).count() + 1;
                rules += 1;
                declarations = declarations.saturating_add(count(',').saturating_mul(count(':')));
                // Matching recurses once for each sibling that a selector names.
                let selectors = rule.split('{').next().unwrap_or_default();
                if rules.saturating_mul(bytes) > MAX_PARSING_WORK
                    || declarations > MAX_DECLARATIONS
                    || selectors.matches('+').count() > MAX_DEPTH
                {
                    return Err(too_many_styles());
                }
            }
            sheet.parse_more(text);
        }
        Ok(Self { sheet, steps: Cell::new(0) })
    }

    /// The declarations for `node` from the sheets and its own `style`, lowest precedence first,
    /// and the steps that finding them took.
    pub fn of_node(&self, node: Node<'a, 'a>) -> ArtResult<(Vec<Declaration<'a>>, u64)> {
        let before = self.steps.get();
        let element = StyledElement { node, styles: self };
        let own = node.attribute("style").unwrap_or_default();
        let parsing = own.len() as u64 * own.matches(':').count() as u64;
        if !self.spend(parsing / BYTES_PER_STEP) {
            return Err(too_many_styles());
        }
        let rules = self.sheet.rules.iter();
        let declarations = rules
            .filter(|rule| self.spend(1) && rule.selector.matches(&element))
            .flat_map(|rule| rule.declarations.iter().copied())
            .chain(DeclarationTokenizer::from(own))
            .take_while(|_| self.spend(STEPS_PER_PROPERTY))
            .collect();
        if !self.spend(0) {
            return Err(too_many_styles());
        }
        Ok((declarations, self.steps.get() - before))
    }

    /// Counts `steps`, and returns whether the work is still within the limit.
    fn spend(&self, steps: u64) -> bool {
        self.steps.set(self.steps.get() + steps);
        self.steps.get() <= MAX_STEPS
    }
}

struct StyledElement<'s, 'a> {
    node: Node<'a, 'a>,
    styles: &'s Styles<'a>,
}

impl<'a> StyledElement<'_, 'a> {
    fn step_to(&self, node: Option<Node<'a, 'a>>) -> Option<Self> {
        Some(Self { node: node.filter(|_| self.styles.spend(1))?, styles: self.styles })
    }
}

impl simplecss::Element for StyledElement<'_, '_> {
    fn parent_element(&self) -> Option<Self> {
        self.step_to(self.node.parent_element())
    }

    fn prev_sibling_element(&self) -> Option<Self> {
        self.step_to(self.node.prev_sibling_element())
    }

    fn has_local_name(&self, name: &str) -> bool {
        self.node.tag_name().name() == name
    }

    fn attribute_matches(&self, name: &str, operator: AttributeOperator) -> bool {
        let value = self.node.attribute(name);
        value.is_some_and(|value| {
            self.styles.spend(value.len() as u64 / 32) && operator.matches(value)
        })
    }

    fn pseudo_class_matches(&self, class: PseudoClass) -> bool {
        class == PseudoClass::FirstChild && self.node.prev_sibling_element().is_none()
    }
}
