//! Reads style sheets and `style` attributes into rules and declarations.

use std::borrow::Cow;

use cssparser::Token;
use roxmltree::Node;

use super::differences::unsupported;
use super::steps::too_many_styles;
use super::tokens::{MAX_NESTING, comma_separated, items};
use super::{properties, selector};
use crate::art::error::{ArtError, ArtResult, art_error};
use crate::art::svg::limits::MAX_DEPTH;

const MAX_RULES: usize = 10_000;
const MAX_SELECTOR_BYTES: usize = 10_000;
const MAX_DECLARATIONS_PER_BLOCK: usize = 30_000;
/// Each of a rule's selectors counts its declarations again.
const MAX_DECLARATIONS: usize = 200_000;

#[derive(Clone)]
pub struct CssDeclaration<'a> {
    /// In lower case, unless it is a variable's.
    pub name: Cow<'a, str>,
    pub value: &'a str,
    pub important: bool,
}

pub struct CssRule<'a> {
    pub selectors: Vec<String>,
    pub declarations: Vec<CssDeclaration<'a>>,
}

pub struct SheetReader<'a, 'r> {
    rules: Vec<CssRule<'a>>,
    declarations: usize,
    report: &'r dyn Fn(ArtError),
}

impl<'a, 'r> SheetReader<'a, 'r> {
    /// The rules of all the sheets under `root`, in their order.
    pub fn rules(root: Node<'a, 'a>, report: &'r dyn Fn(ArtError)) -> ArtResult<Vec<CssRule<'a>>> {
        let mut reader = Self { rules: Vec::new(), declarations: 0, report };
        let mut instructions = root.document().root().children().filter_map(|node| node.pi());
        if instructions.any(|instruction| instruction.target == "xml-stylesheet") {
            report(imported());
        }
        for style in root.descendants().filter(|node| node.tag_name().name() == "style") {
            let is_css = matches!(style.attribute("type"), None | Some("" | "text/css"));
            if is_css && style.attribute("media").is_none_or(|query| reader.media_applies(query)) {
                for text in style.children().filter(Node::is_text).filter_map(|node| node.text()) {
                    reader.read(text, 0)?;
                }
            }
        }
        Ok(reader.rules)
    }

    fn read(&mut self, text: &'a str, depth: usize) -> ArtResult<()> {
        if depth > MAX_NESTING {
            return Err(too_many_styles());
        }
        let mut first = None;
        for item in items(text).filter(|item| !matches!(item.token, Token::CDO | Token::CDC)) {
            let head = text[*first.get_or_insert(item.start)..item.start].trim();
            match item.token {
                Token::Semicolon if head.starts_with("@import") => (self.report)(imported()),
                Token::Semicolon if head.starts_with('@') => {}
                Token::CurlyBracketBlock if !head.starts_with('@') => {
                    self.add(head, item.inside)?
                }
                Token::CurlyBracketBlock if self.applies(head) => {
                    self.read(item.inside, depth + 1)?
                }
                Token::CurlyBracketBlock => {}
                _ => continue,
            }
            first = None;
        }
        if first.is_some_and(|start| text[start..].starts_with("@import")) {
            (self.report)(imported());
        }
        Ok(())
    }

    /// Whether the rules within the at-rule that starts with `head` hold.
    fn applies(&self, head: &str) -> bool {
        let keyword = items(head).next().map_or("", |item| item.text);
        let condition = head[keyword.len()..].trim();
        match keyword.to_ascii_lowercase().as_str() {
            "@media" => self.media_applies(condition),
            // Drawings ask only about features that browsers now have.
            "@supports" => !condition.starts_with("not"),
            "@layer" | "@container" | "@scope" | "@property" => {
                (self.report)(unsupported(head));
                false
            }
            _ => false,
        }
    }

    /// Paper is taken for a light screen, since that is where its user saw the picture.
    fn media_applies(&self, queries: &str) -> bool {
        let holds = |query: &str| {
            let mut terms = items(query).filter(|term| !matches!(term.text, "and" | "only"));
            terms.try_fold(true, |all, term| {
                match term.text.to_ascii_lowercase().replace(' ', "").as_str() {
                    "all" | "screen" | "(prefers-color-scheme:light)" => Some(all),
                    "print" | "(prefers-color-scheme:dark)" | "(forced-colors:active)" => {
                        Some(false)
                    }
                    term if term.starts_with("(prefers-") => {
                        Some(all && term.ends_with("no-preference)"))
                    }
                    _ => None,
                }
            })
        };
        comma_separated(queries).any(|query| {
            holds(query).unwrap_or_else(|| {
                (self.report)(unsupported(&format!("@media {query}")));
                false
            })
        })
    }

    fn add(&mut self, head: &str, block: &'a str) -> ArtResult<()> {
        let declarations = declarations(block, self.report)?;
        if declarations.is_empty() {
            return Ok(());
        }
        let mut selectors = Vec::new();
        for text in comma_separated(head) {
            self.declarations += declarations.len();
            // Matching recurses once for each sibling that a selector names.
            if self.rules.len() >= MAX_RULES
                || self.declarations > MAX_DECLARATIONS
                || text.len() > MAX_SELECTOR_BYTES
                || text.matches('+').count() > MAX_DEPTH
            {
                return Err(too_many_styles());
            }
            match selector::translated(text) {
                Some(selector) => selectors.push(selector),
                None => (self.report)(unsupported(text)),
            }
        }
        self.rules.push(CssRule { selectors, declarations });
        Ok(())
    }
}

fn imported() -> ArtError {
    art_error!("svg-imports-style-sheet")
}

/// The declarations of a block that can change a drawing. A mistake in one spoils no other.
pub fn declarations<'a>(
    block: &'a str,
    report: &dyn Fn(ArtError),
) -> ArtResult<Vec<CssDeclaration<'a>>> {
    let mut found = Vec::new();
    let mut rest = items(block).peekable();
    while let Some(first) = rest.next() {
        if first.token == Token::Semicolon {
            continue;
        }
        let colon = rest.next_if(|item| item.token == Token::Colon);
        let mut value = None;
        let mut important = false;
        while let Some(item) = rest.next().filter(|item| item.token != Token::Semicolon) {
            match item.token {
                Token::CurlyBracketBlock if !first.text.starts_with("--") => {
                    report(unsupported(&block[first.start..item.end()]));
                    value = None;
                    break;
                }
                Token::Delim('!') => important = true,
                _ if important => {}
                _ => value = Some((value.map_or(item.start, |(start, _)| start), item.end())),
            }
        }
        let Some((start, end)) = value.filter(|_| colon.is_some()) else { continue };
        let is_variable = first.text.starts_with("--");
        let name = first.text.strip_prefix("-webkit-").unwrap_or(first.text);
        let name = if is_variable { name.into() } else { super::lower_case(name) };
        if is_variable || properties::kind(&name).is_some() {
            found.push(CssDeclaration { name, value: &block[start..end], important });
        }
        if found.len() > MAX_DECLARATIONS_PER_BLOCK {
            return Err(too_many_styles());
        }
    }
    Ok(found)
}
