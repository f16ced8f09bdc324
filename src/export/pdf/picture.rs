//! A picture as a PDF form. krilla draws it, because printpdf's own SVG support gets filters wrong.

use std::collections::BTreeMap;
use std::io;

use krilla::page::PageSettings;
use krilla_svg::{SurfaceExt, SvgSettings};
use kurbo::{Affine, Rect};
use lopdf::{Document, Object, ObjectId};

use super::form;
use crate::art::Picture;
use crate::error::message;

/// The picture alone on one page of its own canvas's size.
pub fn draw(picture: &Picture) -> io::Result<Document> {
    let failed = || io::Error::other(message!("picture-not-drawn"));
    let size = picture.tree.size();
    let size = krilla::geom::Size::from_wh(size.width(), size.height()).ok_or_else(failed)?;
    let settings = krilla::SerializeSettings {
        compress_content_streams: false,
        xmp_metadata: false,
        enable_tagging: false,
        ..Default::default()
    };
    let mut document = krilla::Document::new_with(settings);
    let mut page = document.start_page_with(PageSettings::new(size));
    let mut surface = page.surface();
    let drawn = surface.draw_svg(
        &picture.tree,
        size,
        SvgSettings { embed_text: false, ..Default::default() },
    );
    surface.finish();
    page.finish();
    drawn.ok_or_else(failed)?;
    let bytes = document.finish().map_err(|cause| {
        io::Error::other(message!("picture-not-drawn-because", cause = format!("{cause:?}")))
    })?;
    Document::load_mem(&bytes).map_err(io::Error::other)
}

/// Moves the page of `drawn` into `target`, as a form in the picture's own units.
pub fn import(
    picture: &Picture,
    mut drawn: Document,
    target: &mut Document,
) -> lopdf::Result<ObjectId> {
    let page = drawn.page_iter().next().ok_or(lopdf::Error::PageNumberNotFound(1))?;
    let content = drawn.get_page_content(page);
    let mut resources = drawn.get_dictionary(page)?.get(b"Resources")?.clone();
    move_references(&mut resources, &mut drawn, target, &mut BTreeMap::new());
    let (width, height) =
        (f64::from(picture.tree.size().width()), f64::from(picture.tree.size().height()));
    let mut form = form(content, resources, Rect::new(0.0, 0.0, width, height));
    // krilla's page has y upwards, and the picture's canvas has it downwards.
    let matrix = picture.to_units * Affine::new([1.0, 0.0, 0.0, -1.0, 0.0, height]);
    form.dict.set("Matrix", matrix.as_coeffs().map(|number| Object::Real(number as f32)).to_vec());
    Ok(target.add_object(form))
}

/// Moves whatever `object` refers to from one document to the other.
fn move_references(
    object: &mut Object,
    from: &mut Document,
    to: &mut Document,
    moved: &mut BTreeMap<ObjectId, ObjectId>,
) {
    match object {
        Object::Reference(id) => {
            if let Some(mut found) = from.objects.remove(id) {
                let new_id = to.new_object_id();
                moved.insert(*id, new_id);
                move_references(&mut found, from, to, moved);
                to.objects.insert(new_id, found);
            }
            *object = moved.get(id).map_or(Object::Null, |&id| id.into());
        }
        Object::Array(items) => {
            items.iter_mut().for_each(|item| move_references(item, from, to, moved))
        }
        Object::Dictionary(dict) | Object::Stream(lopdf::Stream { dict, .. }) => {
            dict.iter_mut().for_each(|(_, item)| move_references(item, from, to, moved));
        }
        _ => {}
    }
}
