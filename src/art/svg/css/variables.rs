//! CSS variables: which are in force at an element, and what `var()` expands to.

use std::collections::HashMap;
use std::rc::Rc;

use cssparser::Token;

use super::steps::StyleSteps;
use super::tokens::{MAX_NESTING, items, rewritten};

/// The variables that one element declares, and those of the elements around it.
#[derive(Default)]
pub struct VariableScope {
    pub own: HashMap<String, String>,
    pub outer: Option<Rc<VariableScope>>,
}

impl VariableScope {
    fn find(&self, name: &str, steps: &StyleSteps) -> Option<(&str, &Self)> {
        let scopes = std::iter::successors(Some(self), |scope| scope.outer.as_deref());
        let mut scopes = scopes.take_while(|_| steps.spend(1));
        scopes.find_map(|scope| Some((scope.own.get(name)?.as_str(), scope)))
    }

    /// `value` without `var()`. `None` if a variable with no fallback is undefined or in a loop, or
    /// if the steps ran out.
    pub fn expand(&self, value: &str, steps: &StyleSteps) -> Option<String> {
        self.expand_at(value, steps, 0)
    }

    fn expand_at(&self, value: &str, steps: &StyleSteps, depth: usize) -> Option<String> {
        if depth > 2 * MAX_NESTING || !steps.spend_on(value) {
            return None;
        }
        rewritten(value, |item, text| {
            match item.function().as_deref() {
                Some("var") => {
                    let mut arguments = items(item.inside);
                    let found = self.find(arguments.next()?.text, steps);
                    let comma = arguments.next().filter(|item| item.token == Token::Comma);
                    let expanded = found
                        .filter(|&(value, _)| value != "initial")
                        .and_then(|(value, scope)| scope.expand_at(value, steps, depth + 1))
                        .or_else(|| self.expand_at(&item.inside[comma?.end()..], steps, depth + 1));
                    text.push_str(&expanded?);
                }
                Some(name) if has_variable(item.inside) => {
                    text.extend([name, "(", &self.expand_at(item.inside, steps, depth + 1)?, ")"]);
                }
                _ => text.push_str(item.text),
            }
            Some(())
        })
    }
}

pub fn has_variable(value: &str) -> bool {
    value.contains("--") && super::lower_case(value).contains("var(")
}
