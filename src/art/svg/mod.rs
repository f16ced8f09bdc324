//! Turns an SVG into a tree that all three exporters draw alike.

mod backdrop;
mod content;
mod cost;
mod css;
mod emoji;
mod hidden;
mod limits;
mod links;
mod losses;
mod normalise;
mod plain;
mod read;
mod text;

use kurbo::Rect;
use resvg::tiny_skia::Pixmap;
use usvg::{Group, Node, Tree};

use super::artwork::Artwork;
use super::error::{ArtError, ArtResult, art_error};
use super::markup::{self, moved, paint_view, quarter_turned};
use super::picture::canvas;
use super::{ArtStyle, bitmap, file};
use crate::error::message;
use crate::symbols::{Adjustments, Treat};
pub use hidden::remove as without_hidden;
use normalise::{UNLIMITED, is_opaque, normalise, rasterise};
pub use read::SvgContext;
use read::SvgReader;

/// Draws a user's file, and says whether it holds emoji art. What it loses on the way is added to
/// `notes`.
pub fn draw(
    bytes: &[u8],
    context: SvgContext,
    adjust: &Adjustments,
    style: &ArtStyle,
    notes: &mut Vec<ArtError>,
) -> ArtResult<(Artwork, bool)> {
    let reader = SvgReader::new(context, style.pixels());
    let (tree, page) = reader.read(bytes)?;
    let has_emoji = reader.has_emoji();
    let losses = reader.finish()?;
    let whole = ArtStyle { treat: Treat::Whole, ..style.clone() };
    let style = if is_named_flag(bytes, &tree, page, style) { &whole } else { style };
    match (adjusted(tree, page, adjust, style)?, losses.first()) {
        (Some(artwork), _) => {
            notes.extend(losses::summary(&losses));
            let picture = artwork.picture.without_hidden_shapes(style)?;
            Ok((Artwork { picture, ..artwork }, has_emoji))
        }
        (None, Some(loss)) => {
            let (cause, hint) = loss.clone().about(&message!("art-it")).split();
            Err(art_error!("svg-draws-nothing-because", cause, hint))
        }
        (None, None) => Err(ArtError::blank()),
    }
}

/// A flag with a plain white field looks like any drawing on white, but its file may say so.
fn is_named_flag(bytes: &[u8], tree: &Tree, page: Rect, style: &ArtStyle) -> bool {
    style.treat == Treat::Auto
        && (bitmap::has_flag_proportions(page.size()) || page.width() == page.height())
        && file::leading_text(bytes).split(|c: char| !c.is_alphabetic()).any(|word| word == "flag")
        && cost::check(tree, page, style.pixels()).is_ok()
        && paint_view(tree, page, 32.0).is_some_and(|small| is_opaque(&small))
}

/// The whole page of a user's file, `side` pixels long.
pub fn paint_page(bytes: &[u8], context: SvgContext, side: f64) -> ArtResult<Pixmap> {
    let (tree, page) = SvgReader::new(context, side).read(bytes)?;
    cost::check(&tree, page, side)?;
    paint_view(&tree, page, side).ok_or_else(ArtError::blank)
}

/// Draws art that is compiled in, and so needs no checks.
pub fn draw_built_in(text: &str, adjust: &Adjustments, style: &ArtStyle) -> ArtResult<Artwork> {
    let tree = read_built_in(text)?;
    let page = page(&tree);
    let style = ArtStyle { keep_backdrops: true, treat: Treat::Auto, ..style.clone() };
    adjusted(tree, page, adjust, &style.adjusted(adjust))?.ok_or_else(ArtError::blank)
}

pub fn read_built_in(text: &str) -> ArtResult<Tree> {
    Tree::from_str(text, &usvg::Options::default()).map_err(read::broken)
}

/// That of the tree's largest bitmap, if it has any, in pixels to a unit of the canvas.
pub fn bitmap_resolution(tree: &Tree) -> Option<f64> {
    content::TreeContent::of(tree.root()).resolution()
}

/// All that is in `group` and is no group itself, from the bottom up.
fn leaves(group: &Group) -> Vec<&Node> {
    let mut found = Vec::new();
    for node in group.children() {
        match node {
            Node::Group(inner) => found.extend(leaves(inner)),
            leaf => found.push(leaf),
        }
    }
    found
}

fn page(tree: &Tree) -> Rect {
    canvas(tree).to_rect()
}

/// The picture of `tree`, whose page is `page`, once it is turned and cropped.
fn adjusted(
    tree: Tree,
    page: Rect,
    adjust: &Adjustments,
    style: &ArtStyle,
) -> ArtResult<Option<Artwork>> {
    let turn = quarter_turned(adjust.quarter_turns);
    let asked = markup::cropped(turn.transform_rect_bbox(page), adjust.crop)?;
    let view = turn.inverse().transform_rect_bbox(asked).intersect(page);
    let artwork = match style.treat {
        // Both treatments work on pixels.
        Treat::Photo | Treat::Drawing => rasterise(&tree, view, UNLIMITED, style)?,
        _ => normalise(tree, view, style)?,
    };
    // Turning goes through usvg's writer, which garbles some trees that are not yet normalised.
    let turned = |artwork: Artwork| {
        let body = moved(&artwork.body(), turn);
        let size = turn.transform_rect_bbox(artwork.picture.size.to_rect()).size();
        artwork.redrawn(&body, size)
    };
    if adjust.quarter_turns == 0 { Ok(artwork) } else { artwork.map(turned).transpose() }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn drawing(body: &str) -> (String, Tree) {
        let text = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{body}</svg>"#
        );
        let tree = read_built_in(&text).unwrap();
        (text, tree)
    }

    #[test]
    fn a_flag_is_not_painted_before_its_cost_is_known() {
        let is_flag = |more: &str| {
            let (text, tree) =
                drawing(&format!(r#"<title>Flag</title><rect width="100" height="100"/>{more}"#));
            is_named_flag(text.as_bytes(), &tree, page(&tree), &ArtStyle::default())
        };
        assert!(is_flag(""));
        assert!(!is_flag(
            r#"<filter id="e"><feTurbulence baseFrequency="1" numOctaves="999999"/></filter>
            <rect width="50" height="50" filter="url(#e)"/>"#
        ));
    }

    #[test]
    fn the_cost_is_checked_again_for_ink_that_is_smaller_than_its_surroundings() {
        for around in [r#"fill="white""#, r#"fill-opacity="0.01""#] {
            let (_, tree) = drawing(&format!(
                r#"<pattern id="e" patternUnits="userSpaceOnUse" width="1000" height="1000">
                <rect width="9" height="9"/></pattern>
                <rect width="100" height="100" {around}/>
                <rect x="4" y="4" width="1" height="1" fill="url(#e)"/>"#
            ));
            let view = page(&tree);
            let error = normalise(tree, view, &ArtStyle::default()).err().unwrap();
            assert!(error == art_error!("svg-too-slow-to-draw").past_limit());
        }
    }
}
