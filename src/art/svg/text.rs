//! Finds fonts for the text in an SVG.

use std::sync::Arc;

use usvg::fontdb::{self, Database, FaceInfo, ID};
use usvg::{FontFamily, FontResolver, Group, Node};

use super::emoji;
use crate::art::error::{ArtError, art_error, excerpt, quoted};
use crate::art::fonts::{self, BUILT_IN_FAMILY, Fonts, Weight};

pub fn resolver<'a>(
    fonts: &'a Fonts,
    record_loss: &'a (impl Fn(ArtError) + Sync),
) -> FontResolver<'a> {
    FontResolver {
        select_font: Box::new(move |font, database| select(fonts, font, database, record_loss)),
        select_fallback: Box::new(move |c, tried, database| {
            if let Some(id) = emoji_font(database).filter(|_| emoji::stands_for_emoji(c)) {
                return Some(id).filter(|id| !tried.contains(id));
            }
            let grapheme = c.to_string();
            let bold =
                tried.first().and_then(|&id| database.face(id)).is_some_and(|f| f.weight.0 > 550);
            let weight = if bold { Weight::Bold } else { Weight::Regular };
            let untried = |id: &ID| !tried.contains(id);
            let found = built_in(database, weight as u16, false)
                .filter(|id| untried(id) && fonts::has(database, *id, &grapheme))
                .or_else(|| {
                    Some(add_face(fonts.fallback(&grapheme, weight)?, database)).filter(untried)
                });
            if found.is_none() {
                record_loss(
                    art_error!(
                        "svg-no-font-has-character",
                        character = excerpt(&grapheme),
                        code = format!("{:04X}", c as u32)
                    )
                    .fault(),
                );
            }
            found
        }),
    }
}

fn select(
    fonts: &Fonts,
    font: &usvg::Font,
    database: &mut Arc<Database>,
    record_loss: &impl Fn(ArtError),
) -> Option<ID> {
    let italic = font.style() != usvg::FontStyle::Normal;
    let mut missing = None;
    for family in font.families() {
        let FontFamily::Named(name) = family else { break };
        if name == emoji::FAMILY {
            return emoji_font(database);
        }
        if name.eq_ignore_ascii_case(BUILT_IN_FAMILY) {
            break;
        }
        match fonts.installed(name, font.weight(), italic) {
            Some(face) => return Some(add_face(face, database)),
            None => missing = missing.or(Some(name)),
        }
    }
    if let Some(name) = missing {
        record_loss(art_error!(
            "svg-font-not-installed",
            name = quoted(name),
            family = BUILT_IN_FAMILY
        ));
    }
    built_in(database, font.weight(), italic)
}

fn emoji_font(database: &Database) -> Option<ID> {
    database.faces().find(|face| face.post_script_name == emoji::FAMILY).map(|face| face.id)
}

/// usvg gives up on a fallback font that joins letters differently, and leaves boxes.
pub fn has_empty_boxes(group: &Group) -> bool {
    group.children().iter().any(|node| match node {
        Node::Group(inner) => has_empty_boxes(inner),
        Node::Text(text) => {
            let mut glyphs = text.layouted().iter().flat_map(|span| &span.positioned_glyphs);
            glyphs.any(|glyph| glyph.id.0 == 0)
        }
        _ => false,
    })
}

pub fn empty_boxes() -> ArtError {
    art_error!("svg-has-empty-boxes").fault()
}

fn built_in(database: &Database, weight: u16, italic: bool) -> Option<ID> {
    database.query(&fontdb::Query {
        families: &[fontdb::Family::Name(BUILT_IN_FAMILY)],
        weight: fontdb::Weight(weight),
        style: if italic { fontdb::Style::Italic } else { fontdb::Style::Normal },
        ..Default::default()
    })
}

/// Adds an installed face to those of one drawing.
fn add_face(face: &FaceInfo, database: &mut Arc<Database>) -> ID {
    let same = |other: &&FaceInfo| {
        other.post_script_name == face.post_script_name
            && match (&other.source, &face.source) {
                // The built-in faces may have the names of installed ones.
                (fontdb::Source::Binary(one), fontdb::Source::Binary(two)) => Arc::ptr_eq(one, two),
                (source, _) => !matches!(source, fontdb::Source::Binary(_)),
            }
    };
    let existing = database.faces().find(same).map(|other| other.id);
    existing.unwrap_or_else(|| Arc::make_mut(database).push_face_info(face.clone()))
}
