//! An SVG holds metadata in comments, in elements that draw nothing, in an editor's attributes, and
//! in the photos that are pasted into it. All else is copied byte for byte.

use std::borrow::Cow;
use std::io::{Read, Write};

use base64::Engine;
use base64::prelude::{BASE64_STANDARD, BASE64_STANDARD_NO_PAD};
use encoding_rs::mem::{decode_latin1, encode_latin1_lossy};
use encoding_rs::{Encoding, UTF_8};
use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

use crate::world::Stamp;

/// These are emptied and not removed, since a style sheet may count an element's siblings. The last
/// three hold Illustrator's own copy of the drawing.
const EMPTIED: [&str; 9] =
    ["metadata", "title", "desc", "xmpmeta", "RDF", "namedview", "pgf", "aipgf", "aipgfRef"];
/// Their attributes hold the names and paths of the author's files.
const EDITORS: [&str; 2] = ["inkscape:", "sodipodi:"];
/// No SVG that lies deeper in others, or unpacks to more, can be drawn.
const MAX_DEPTH: usize = 1;
const MAX_BYTES: u64 = 100_000_000;
const GZIP: [u8; 2] = [0x1f, 0x8b];

pub fn copy(bytes: &[u8], stamp: Option<&Stamp>, depth: usize) -> Option<Vec<u8>> {
    if !bytes.starts_with(&GZIP) {
        return copy_text(bytes, stamp, depth);
    }
    let mut text = Vec::new();
    flate2::read::GzDecoder::new(bytes).take(MAX_BYTES).read_to_end(&mut text).ok()?;
    let header = flate2::GzBuilder::new().comment(stamp.map(Stamp::text).unwrap_or_default());
    let mut packer = header.write(Vec::new(), flate2::Compression::default());
    packer.write_all(&copy_text(&text, None, depth)?).ok()?;
    packer.finish().ok()
}

fn copy_text(bytes: &[u8], stamp: Option<&Stamp>, depth: usize) -> Option<Vec<u8>> {
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or((UTF_8, 0));
    let is_converted = encoding != UTF_8;
    let bytes: Cow<[u8]> = match is_converted {
        true => encoding.decode(bytes).0.into_owned().into_bytes().into(),
        false => bytes[mark..].into(),
    };
    // Latin-1 has a letter for every byte, so text in any encoding comes back as it was.
    let text = decode_latin1(&bytes);
    if depth > MAX_DEPTH || !text.trim_start().starts_with('<') {
        return None;
    }
    let mut reader = Reader::from_str(&text);
    let (mut declaration, mut body) = ("", String::new());
    loop {
        let start = reader.buffer_position() as usize;
        let event = reader.read_event().ok()?;
        let source = text.get(start..reader.buffer_position() as usize)?;
        match event {
            Event::Eof => break,
            Event::Decl(_) if !is_converted => declaration = source,
            Event::Decl(_) | Event::Comment(_) => {}
            Event::PI(_) if !source.starts_with("<?xml-stylesheet") => {}
            Event::Start(tag) if is_emptied(&tag) => {
                reader.read_to_end(tag.name()).ok()?;
                body += &without_metadata(&tag, source, "/>");
            }
            Event::Start(tag) => body += &without_metadata(&tag, source, ">"),
            Event::Empty(tag) => body += &without_metadata(&tag, source, "/>"),
            _ => body += source,
        }
    }
    let stamp = stamp.map(|stamp| format!("<!--{}-->", stamp.text())).unwrap_or_default();
    let copy = [declaration, &stamp, &with_pictures_stripped(&body, depth)].concat();
    Some(encode_latin1_lossy(&copy).into_owned())
}

fn is_emptied(tag: &BytesStart) -> bool {
    tag.name().0.rsplit(':').next().is_some_and(|name| EMPTIED.contains(&name))
}

/// The tag whose text is `source`, closed by `end`.
fn without_metadata<'a>(tag: &BytesStart, source: &'a str, end: &str) -> Cow<'a, str> {
    let is_kept = |key: &str| match is_emptied(tag) {
        true => key.starts_with("xmlns"),
        // In `content`, draw.io keeps its own file, with a copy of each photo.
        false => key != "content" && !EDITORS.iter().any(|prefix| key.starts_with(prefix)),
    };
    let mut attributes = tag.attributes();
    let attributes = Vec::from_iter(attributes.with_checks(false).map_while(Result::ok));
    if source.ends_with(end) && attributes.iter().all(|attribute| is_kept(attribute.key.0)) {
        return source.into();
    }
    let mut text = format!("<{}", tag.name().0);
    for attribute in attributes.iter().filter(|attribute| is_kept(attribute.key.0)) {
        let quote = if attribute.value.contains('"') { "'" } else { "\"" };
        text.extend([" ", attribute.key.0, "=", quote, &attribute.value, quote]);
    }
    (text + end).into()
}

/// Finds the `data:` addresses in attributes, style sheets and entities alike.
fn with_pictures_stripped(text: &str, depth: usize) -> String {
    const START: &str = "base64,";
    let mut parts = text.split(START);
    let mut copy = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let is_end = |c| matches!(c, '"' | '\'' | ')' | '<');
        let end = part.find(is_end).unwrap_or(part.len());
        let (coded, rest) = part.split_at(part[..end].find("&quot;").unwrap_or(end));
        let stripped = decoded(coded).and_then(|file| {
            // What is no picture, such as a font, stays. A picture that is damaged does not.
            let is_picture = image::guess_format(&file).is_ok() || super::heif::is_heif(&file);
            let copy = super::copy(&file, None, depth + 1).or(is_picture.then(Vec::new))?;
            (copy != file).then(|| BASE64_STANDARD.encode(copy))
        });
        copy.extend([START, stripped.as_deref().unwrap_or(coded), rest]);
    }
    copy
}

fn decoded(coded: &str) -> Option<Vec<u8>> {
    let coded = quick_xml::escape::unescape(coded).ok()?;
    let digits = percent_encoding::percent_decode_str(&coded);
    let digits = digits.filter(|&byte| !byte.is_ascii_whitespace() && byte != b'=');
    BASE64_STANDARD_NO_PAD.decode(Vec::from_iter(digits)).ok()
}
