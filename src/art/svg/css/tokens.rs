//! CSS as a flat run of tokens, in which a function or a block is one item.

use cssparser::{ParseError, Parser, Token};

/// Functions within functions, and rules within rules. Each level reads its text again.
pub const MAX_NESTING: usize = 16;

pub struct CssItem<'a> {
    pub token: Token<'a>,
    /// All of it as it was written, and where that starts.
    pub text: &'a str,
    pub start: usize,
    /// What is between the brackets of a function or a block.
    pub inside: &'a str,
}

impl CssItem<'_> {
    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }

    /// The name in lower case, if this is a function.
    pub fn function(&self) -> Option<String> {
        if let Token::Function(name) = &self.token { Some(name.to_ascii_lowercase()) } else { None }
    }
}

/// The items of `text`, without its spaces and comments.
pub fn items(text: &str) -> impl Iterator<Item = CssItem<'_>> {
    let mut parser = Parser::new(text);
    std::iter::from_fn(move || {
        parser.skip_whitespace();
        let start = parser.position();
        let token = parser.next().ok()?.clone();
        let inside = match token {
            Token::Function(_)
            | Token::ParenthesisBlock
            | Token::SquareBracketBlock
            | Token::CurlyBracketBlock => parser.parse_nested_block(remainder).ok()?,
            _ => "",
        };
        Some(CssItem { token, text: parser.slice_from(start), start: start.byte_index(), inside })
    })
}

fn remainder<'a>(parser: &mut Parser<'a>) -> Result<&'a str, ParseError<()>> {
    let start = parser.position();
    while parser.next().is_ok() {}
    Ok(parser.slice_from(start))
}

/// The parts of `text` between its outermost commas.
pub fn comma_separated(text: &str) -> impl Iterator<Item = &str> {
    let commas = items(text).filter(|item| item.token == Token::Comma).map(|item| item.start);
    let mut start = 0;
    commas.chain([text.len()]).map(move |end| {
        let part = text[start..end].trim();
        start = end + 1;
        part
    })
}

/// `text` with each item replaced by what `write` adds for it, and each comment by a space.
pub fn rewritten<'a>(
    text: &'a str,
    mut write: impl FnMut(&CssItem<'a>, &mut String) -> Option<()>,
) -> Option<String> {
    let mut result = String::new();
    let mut end = 0;
    for item in items(text) {
        if item.start > end && !result.is_empty() {
            result.push(' ');
        }
        write(&item, &mut result)?;
        end = item.end();
    }
    Some(result)
}
