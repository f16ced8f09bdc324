//! Steps through the XML of a workbook without building a tree, so that no nesting is too deep.

use std::borrow::Cow;

use quick_xml::Reader;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use super::package::{damaged, damaged_because};
use crate::error::{Message, Result, message};

/// The depth that holds everything in a part.
pub const WHOLE_PART: usize = 0;

pub struct XmlReader<'a> {
    file: &'a Message,
    reader: Reader<&'a [u8]>,
    depth: usize,
}

pub enum XmlEvent<'a> {
    Open(XmlTag<'a>),
    Text(Cow<'a, str>),
    Close,
}

pub struct XmlTag<'a> {
    start: BytesStart<'a>,
    pub depth: usize,
}

impl<'a> XmlReader<'a> {
    pub fn new(file: &'a Message, text: &'a str) -> Self {
        let mut reader = Reader::from_str(text);
        reader.config_mut().expand_empty_elements = true;
        Self { file, reader, depth: 0 }
    }

    /// What comes next inside the open element at depth `within`, or `None` once that has closed.
    pub fn event(&mut self, within: usize) -> Result<Option<XmlEvent<'a>>> {
        while self.depth >= within {
            let text = match self.reader.read_event().map_err(|cause| damaged(self.file, cause))? {
                Event::Start(start) => {
                    self.depth += 1;
                    return Ok(Some(XmlEvent::Open(XmlTag { start, depth: self.depth })));
                }
                Event::End(_) => {
                    self.depth = self.depth.saturating_sub(1);
                    return Ok((self.depth >= within).then_some(XmlEvent::Close));
                }
                Event::Text(text) => text.xml10_content(),
                Event::CData(text) => text.xml10_content(),
                Event::GeneralRef(entity) => {
                    let reference = format!("&{};", entity.xml10_content());
                    let text = unescape(&reference).map_err(|cause| damaged(self.file, cause))?;
                    text.into_owned().into()
                }
                Event::Eof if self.depth > 0 => {
                    return Err(damaged_because(self.file, message!("part-ends-early")));
                }
                Event::Eof => break,
                _ => continue,
            };
            return Ok(Some(XmlEvent::Text(text)));
        }
        Ok(None)
    }

    /// The next element at any depth inside the one at depth `within`.
    pub fn tag(&mut self, within: usize) -> Result<Option<XmlTag<'a>>> {
        while let Some(event) = self.event(within)? {
            if let XmlEvent::Open(tag) = event {
                return Ok(Some(tag));
            }
        }
        Ok(None)
    }

    /// All the text in the element that has just opened.
    pub fn text(&mut self, tag: &XmlTag) -> Result<String> {
        let mut all = String::new();
        while let Some(event) = self.event(tag.depth)? {
            if let XmlEvent::Text(text) = event {
                all += &text;
            }
        }
        Ok(all)
    }

    pub fn skip(&mut self, tag: &XmlTag) -> Result<()> {
        self.text(tag).map(drop)
    }
}

fn without_prefix(name: &str) -> &str {
    name.split_once(':').map_or(name, |(_, local)| local)
}

impl XmlTag<'_> {
    /// Without its prefix.
    pub fn name(&self) -> &str {
        without_prefix(self.full_name())
    }

    pub fn full_name(&self) -> &str {
        self.start.name().0
    }

    /// An attribute, by its name with or without the prefix.
    pub fn get(&self, key: &str) -> Option<String> {
        let mut attributes = self.start.attributes();
        let found = (attributes.with_checks(false).map_while(|attribute| attribute.ok()))
            .find(|found| found.key.0 == key || without_prefix(found.key.0) == key)?;
        Some(unescape(&found.value).ok()?.into_owned())
    }

    pub fn number<T: std::str::FromStr>(&self, key: &str) -> Option<T> {
        self.get(key)?.trim().parse().ok()
    }

    pub fn is_on(&self, key: &str) -> bool {
        matches!(self.get(key).as_deref(), Some("1" | "true"))
    }
}
