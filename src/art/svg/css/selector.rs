//! Matches selectors with simplecss, which is taught the pseudo-classes that it lacks.

use cssparser::{Parser, Token, parse_nth};
use roxmltree::Node;
use simplecss::{AttributeOperator, PseudoClass, Selector};

use super::steps::StyleSteps;
use super::tokens::rewritten;

/// A pseudo-class is passed to simplecss as an attribute with this prefix, which weighs the same.
const PSEUDO: &str = "pseudo-class-";
const BY_POSITION: &str = "root last-child only-child first-of-type last-of-type only-of-type \
                           nth-child nth-last-child nth-of-type nth-last-of-type";
/// These match nothing in a picture at rest.
const NEVER: &str = "hover active focus focus-visible focus-within visited target checked \
                     disabled host before after selection";

/// The selector as simplecss can read it, if it can.
pub fn translated(selector: &str) -> Option<String> {
    let mut is_pseudo = false;
    let text = rewritten(selector, |item, text| {
        if item.token == Token::Colon {
            is_pseudo = true;
            return Some(());
        }
        if !std::mem::take(&mut is_pseudo) {
            text.push_str(item.text);
            return Some(());
        }
        let name = item.function().unwrap_or_else(|| item.text.to_ascii_lowercase());
        if super::among(BY_POSITION, &name) || super::among(NEVER, &name) {
            let is_formula = name.starts_with("nth-");
            let (step, offset) = if is_formula { formula(item.inside)? } else { (0, 1) };
            text.push_str(&format!("[{PSEUDO}{name}='{step} {offset}']"));
        } else if name == "first-child" {
            text.extend([":", item.text]);
        } else {
            return None;
        }
        Some(())
    })?;
    Selector::parse(&text).is_some().then_some(text)
}

fn formula(text: &str) -> Option<(i32, i32)> {
    let mut parser = Parser::new(text);
    parse_nth(&mut parser).ok().filter(|_| parser.is_exhausted())
}

pub struct StyledElement<'s, 'a> {
    pub node: Node<'a, 'a>,
    pub steps: &'s StyleSteps,
}

impl<'a> StyledElement<'_, 'a> {
    fn step_to(&self, node: Option<Node<'a, 'a>>) -> Option<Self> {
        Some(Self { node: node.filter(|_| self.steps.spend(1))?, steps: self.steps })
    }

    /// Whether the element's place among its siblings is `step` × n + `offset`, for some n.
    fn is_at(&self, class: &str, step: i64, offset: i64) -> bool {
        let holds = |siblings: &mut dyn Iterator<Item = Node>| {
            let counts = |other: &Node| {
                other.is_element()
                    && (class.ends_with("child") || other.tag_name() == self.node.tag_name())
            };
            let most = if step > 0 { usize::MAX } else { offset.max(0) as usize + 1 };
            let siblings = siblings.take_while(|_| self.steps.spend(1));
            let beyond = siblings.filter(counts).take(most).count() as i64 - offset;
            if step == 0 { beyond == 0 } else { beyond % step == 0 && beyond / step >= 0 }
        };
        let from_start = || holds(&mut self.node.prev_siblings());
        let from_end = || holds(&mut self.node.next_siblings());
        match class {
            "root" => self.node.parent_element().is_none(),
            _ if super::among(NEVER, class) => false,
            _ if class.contains("only") => from_start() && from_end(),
            _ if class.contains("last") => from_end(),
            _ => from_start(),
        }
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
        if let (Some(class), AttributeOperator::Matches(formula)) =
            (name.strip_prefix(PSEUDO), operator)
        {
            let mut numbers = formula.split(' ').map(|n| n.parse::<i32>().unwrap_or(0).into());
            return self.is_at(class, numbers.next().unwrap_or(0), numbers.next().unwrap_or(0));
        }
        let value = self.node.attribute(name);
        value.is_some_and(|value| self.steps.spend(value.len() / 32) && operator.matches(value))
    }

    fn pseudo_class_matches(&self, class: PseudoClass) -> bool {
        class == PseudoClass::FirstChild && self.node.prev_sibling_element().is_none()
    }
}
