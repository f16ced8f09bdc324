//! Finds the value of each property of an element, as a browser does.

use std::borrow::Cow;
use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;

use roxmltree::Node;
use simplecss::Selector;
use svgtypes::FontShorthand;

use super::differences::report_unread;
use super::lower_case;
use super::properties::{self, PropertyKind};
use super::selector::StyledElement;
use super::sheet::{self, CssDeclaration, CssRule};
use super::steps::StyleSteps;
use super::variables::{VariableScope, has_variable};
use crate::art::error::{ArtError, ArtResult};

/// The values of an element's properties, by name. `None` is a property that is left unset.
pub type PropertyValues<'a> = BTreeMap<Cow<'a, str>, Option<Cow<'a, str>>>;

pub fn value<'v>(values: &'v PropertyValues, name: &str) -> Option<&'v str> {
    values.get(name)?.as_deref()
}

pub struct Cascade<'a> {
    /// Each selector with its length, lowest precedence first.
    rules: Vec<(Selector<'a>, usize, &'a [CssDeclaration<'a>])>,
    steps: StyleSteps,
}

impl<'a> Cascade<'a> {
    pub fn new(rules: &'a [CssRule<'a>]) -> Self {
        let parsed = |rule: &'a CssRule<'a>| {
            rule.selectors.iter().filter_map(|text| {
                Some((Selector::parse(text)?, text.len(), rule.declarations.as_slice()))
            })
        };
        let mut rules: Vec<_> = rules.iter().flat_map(parsed).collect();
        rules.sort_by_cached_key(|(selector, ..)| selector.specificity());
        Self { rules, steps: StyleSteps::default() }
    }

    /// The properties of `node`, and the variables within it, given those around it. In a
    /// definition, a variable may be missing because each `<use>` brings it.
    pub fn of(
        &self,
        node: Node<'a, 'a>,
        outer: &Rc<VariableScope>,
        is_definition: bool,
        report: &dyn Fn(ArtError),
    ) -> ArtResult<(PropertyValues<'a>, Rc<VariableScope>)> {
        // An element is read again for each copy of it.
        let bytes: usize = node.attributes().map(|attribute| attribute.value().len() + 8).sum();
        self.steps.spend(bytes / 16 + node.children().count());
        let declarations = self.declarations(node, report)?;
        let scope = scope(&declarations, outer);
        let tag = node.tag_name().name();
        let is_root = node.parent_element().is_none();
        let styled = declarations.into_iter().rev().filter(|CssDeclaration { name, .. }| {
            !name.starts_with("--") && properties::applies(name, tag, is_root)
        });
        let attributes = node.attributes().filter(|attribute| {
            attribute.namespace().is_none() && properties::is_attribute(attribute.name())
        });
        let highest_first = styled
            .map(|declaration| (declaration.name, declaration.value, true))
            .chain(attributes.map(|one| (one.name().into(), one.value().trim(), false)));

        let mut values = PropertyValues::new();
        for (name, written, is_css) in highest_first {
            if values.contains_key(&name) || written.is_empty() {
                continue;
            }
            let value = if has_variable(written) {
                // What fails once its variables are in does not fall back on an earlier value.
                let expanded = scope.expand(written, &self.steps);
                let value = expanded.as_ref().and_then(|text| value_of(&name, text, true));
                if value.is_none() && (expanded.is_some() || !is_definition || tag == "stop") {
                    report_unread(&name, written, report);
                }
                value.flatten().map(|value| Cow::Owned(value.into_owned()))
            } else if let Some(value) = value_of(&name, written, is_css) {
                value
            } else {
                report_unread(&name, written, report);
                continue;
            };
            set(&mut values, name, value);
        }
        self.steps.check()?;
        join_transforms(&mut values);
        Ok((values, scope))
    }

    /// The declarations for `node` from the sheets and its own `style`, lowest precedence first.
    fn declarations(
        &self,
        node: Node<'a, 'a>,
        report: &dyn Fn(ArtError),
    ) -> ArtResult<Vec<CssDeclaration<'a>>> {
        let element = StyledElement { node, steps: &self.steps };
        let own = sheet::declarations(node.attribute("style").unwrap_or_default(), report)?;
        let mut declarations: Vec<_> = (self.rules.iter())
            .filter(|(selector, length, _)| {
                self.steps.spend(1 + length / 64) && selector.matches(&element)
            })
            .flat_map(|(.., declarations)| declarations.iter().cloned())
            .chain(own)
            .take_while(|declaration| {
                self.steps.spend(declaration.name.len() / 32)
                    && self.steps.spend_on(declaration.value)
            })
            .collect();
        self.steps.check()?;
        declarations.sort_by_key(|declaration| declaration.important);
        Ok(declarations)
    }
}

fn scope(declarations: &[CssDeclaration], outer: &Rc<VariableScope>) -> Rc<VariableScope> {
    let own: HashMap<String, String> = (declarations.iter())
        .filter(|one| one.name.starts_with("--") && !matches!(one.value, "inherit" | "unset"))
        .map(|variable| (variable.name.to_string(), variable.value.to_owned()))
        .collect();
    if own.is_empty() {
        outer.clone()
    } else {
        Rc::new(VariableScope { own, outer: Some(outer.clone()) })
    }
}

/// `None` if the value cannot be read, and `Some(None)` if it unsets the property.
fn value_of<'v>(name: &str, value: &'v str, is_css: bool) -> Option<Option<Cow<'v, str>>> {
    match &*lower_case(value) {
        "inherit" if properties::kind(name) != Some(PropertyKind::Transform) => {
            Some(Some("inherit".into()))
        }
        "inherit" | "unset" | "revert" | "revert-layer" => Some(None),
        "initial" => Some(properties::initial(name).map(Cow::Borrowed)),
        _ if name == "font" && FontShorthand::from_str(value).is_err() => None,
        _ => properties::read(name, value, is_css).map(Some),
    }
}

/// Sets a property, or each that a shorthand stands for, unless it has a value already.
fn set<'a>(values: &mut PropertyValues<'a>, name: Cow<'a, str>, value: Option<Cow<'a, str>>) {
    let mut set_part = |name: &'static str, value: Option<&str>| {
        values.entry(name.into()).or_insert_with(|| value.map(|value| value.to_owned().into()));
    };
    match &*name {
        "background" => set_part("background-color", value.as_deref()),
        "text-decoration-line" => set_part("text-decoration", value.as_deref()),
        "marker" => {
            for name in ["marker-start", "marker-mid", "marker-end"] {
                set_part(name, value.as_deref());
            }
        }
        "font" => {
            let font = value.as_deref().and_then(|value| FontShorthand::from_str(value).ok());
            let Some(font) = font else { return };
            set_part("font-style", font.font_style.or(Some("normal")));
            set_part("font-variant", font.font_variant.or(Some("normal")));
            set_part("font-weight", font.font_weight.or(Some("normal")));
            set_part("font-stretch", font.font_stretch.or(Some("normal")));
            set_part("font-size", Some(font.font_size));
            set_part("font-family", Some(font.font_family));
        }
        _ => {
            values.insert(name, value);
        }
    }
}

/// Puts `translate`, `rotate` and `scale` into `transform`, in the order in which CSS applies them.
fn join_transforms(values: &mut PropertyValues) {
    let parts = ["translate", "rotate", "scale", "transform"].map(|name| values.remove(name));
    let joined = parts.into_iter().flatten().flatten().reduce(|all, next| all + " " + next);
    if let Some(joined) = joined.filter(|joined| !joined.trim().is_empty()) {
        values.insert("transform".into(), Some(joined));
    }
}
