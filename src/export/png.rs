//! One page as a PNG, drawn by resvg, with its dpi in the file.

use std::io::{self, Write};

use kurbo::{Affine, BezPath, PathEl, Rect};
use resvg::tiny_skia::{self, FillRule, Mask, Paint, Pixmap, PixmapPaint, Transform};

use crate::art::skia_transform;
use crate::document::{Document, Item, Page, Rgb};
use crate::error::{Result, message, refusal};
use crate::symbols::MADE_BY;
use crate::world::IN_BROWSER;

/// A4 is 35 million at 600 dpi, and 139 million at 1200.
const MAX_PIXELS: f64 = if IN_BROWSER { 40e6 } else { 150e6 };
/// Pages are drawn side by side only while their pixels together stay under this.
const MAX_PARALLEL_PIXELS: f64 = 36e6;
const MM_PER_INCH: f64 = 25.4;

fn pixels(document: &Document, page: &Page) -> (u32, u32) {
    let count = |mm: f64| (mm / MM_PER_INCH * f64::from(document.dpi)).round().max(1.0) as u32;
    (count(page.size.width), count(page.size.height))
}

pub fn max_parallel_pages(document: &Document) -> Result<usize> {
    let area = |page: &Page| {
        let (width, height) = pixels(document, page);
        f64::from(width) * f64::from(height)
    };
    let largest = document.pages.iter().map(area).fold(1.0, f64::max);
    if largest > MAX_PIXELS {
        let fits = (f64::from(document.dpi) * (MAX_PIXELS / largest).sqrt()).floor() - 1.0;
        return Err(refusal!(
            OverLimit,
            "page-has-too-many-pixels",
            value = document.dpi,
            millions = (largest / 1e6).round(),
            limit = (MAX_PIXELS / 1e6).round(),
            fits
        ));
    }
    Ok(((MAX_PARALLEL_PIXELS / largest) as usize).clamp(1, rayon::current_num_threads()))
}

pub fn write(document: &Document, page: &Page, out: &mut dyn Write) -> io::Result<()> {
    let (width, height) = pixels(document, page);
    let mut pixmap =
        Pixmap::new(width, height).ok_or_else(|| io::Error::other(message!("page-too-large")))?;
    if !document.transparent {
        pixmap.fill(tiny_skia::Color::WHITE);
    }
    let per_mm = f64::from(document.dpi) / MM_PER_INCH;
    draw(document, &page.flattened(), Affine::scale(per_mm), &mut pixmap);

    let mut encoder = png::Encoder::new(out, width, height);
    encoder.set_color(if document.transparent {
        png::ColorType::Rgba
    } else {
        png::ColorType::Rgb
    });
    encoder.set_compression(png::Compression::Fast);
    let per_metre = (per_mm * 1000.0).round() as u32;
    encoder.set_pixel_dims(Some(png::PixelDimensions {
        xppu: per_metre,
        yppu: per_metre,
        unit: png::Unit::Meter,
    }));
    encoder.add_text_chunk("Software".into(), MADE_BY.into())?;
    if let Some(credit) = document.credit {
        encoder.add_itxt_chunk("Copyright".into(), credit.into())?;
    }
    let bytes = if document.transparent {
        pixmap.take_demultiplied()
    } else {
        without_alpha(pixmap.take())
    };
    let written = encoder.write_header().and_then(|mut writer| {
        writer.write_image_data(&bytes)?;
        writer.finish()
    });
    // The crate's own conversion would hide the kind of a disk's fault.
    written.map_err(|cause| match cause {
        png::EncodingError::IoError(cause) => cause,
        other => other.into(),
    })
}

/// Packs RGBA into RGB in place, since a page is large.
fn without_alpha(mut bytes: Vec<u8>) -> Vec<u8> {
    let pixels = bytes.len() / 4;
    for pixel in 0..pixels {
        bytes.copy_within(pixel * 4..pixel * 4 + 3, pixel * 3);
    }
    bytes.truncate(pixels * 3);
    bytes
}

fn draw(document: &Document, item: &Item, transform: Affine, pixmap: &mut Pixmap) {
    let paint = |colour: Rgb| {
        let [red, green, blue] = document.colour(colour);
        let mut paint = Paint::default();
        paint.set_color_rgba8(red, green, blue, 255);
        paint
    };
    match item {
        Item::Picture(picture) => {
            let picture = document.picture(picture);
            resvg::render(
                &picture.tree,
                skia_transform(transform * picture.to_units),
                &mut pixmap.as_mut(),
            )
        }
        Item::Fill(path, colour) => {
            if let Some(path) = outline(path) {
                pixmap.fill_path(
                    &path,
                    &paint(*colour),
                    FillRule::Winding,
                    skia_transform(transform),
                    None,
                );
            }
        }
        Item::Stroke(path, pen) => {
            let stroke = tiny_skia::Stroke {
                width: pen.width as f32,
                line_cap: tiny_skia::LineCap::Round,
                line_join: tiny_skia::LineJoin::Round,
                dash: pen
                    .dash
                    .and_then(|dash| tiny_skia::StrokeDash::new(vec![dash as f32; 2], 0.0)),
                ..Default::default()
            };
            if let Some(path) = outline(path) {
                pixmap.stroke_path(
                    &path,
                    &paint(pen.colour),
                    &stroke,
                    skia_transform(transform),
                    None,
                );
            }
        }
        Item::Group(items) => items.iter().for_each(|item| draw(document, item, transform, pixmap)),
        Item::Moved(inner, item) => draw(document, item, transform * *inner, pixmap),
        Item::Clipped(clip, item) => {
            draw_clipped(document, clip, item, transform, pixmap);
        }
    }
}

/// resvg takes no mask, so the item is drawn on a layer that is then cut to shape.
/// `None` means that nothing of it is on the page.
fn draw_clipped(
    document: &Document,
    clip: &BezPath,
    item: &Item,
    transform: Affine,
    pixmap: &mut Pixmap,
) -> Option<()> {
    let page = Rect::new(0.0, 0.0, pixmap.width().into(), pixmap.height().into());
    let area = transform.transform_rect_bbox(clip.control_box()).expand().intersect(page);
    let (width, height) = (area.width() as u32, area.height() as u32);
    let transform = Affine::translate(-area.origin().to_vec2()) * transform;
    let mut layer = Pixmap::new(width, height)?;
    let mut mask = Mask::new(width, height)?;
    draw(document, item, transform, &mut layer);
    mask.fill_path(&outline(clip)?, FillRule::Winding, true, skia_transform(transform));
    layer.apply_mask(&mask);
    pixmap.draw_pixmap(
        area.x0 as i32,
        area.y0 as i32,
        layer.as_ref(),
        &PixmapPaint::default(),
        Transform::identity(),
        None,
    );
    Some(())
}

fn outline(path: &BezPath) -> Option<tiny_skia::Path> {
    let mut builder = tiny_skia::PathBuilder::new();
    for element in path.elements() {
        match *element {
            PathEl::MoveTo(p) => builder.move_to(p.x as f32, p.y as f32),
            PathEl::LineTo(p) => builder.line_to(p.x as f32, p.y as f32),
            PathEl::QuadTo(a, p) => builder.quad_to(a.x as f32, a.y as f32, p.x as f32, p.y as f32),
            PathEl::CurveTo(a, b, p) => builder
                .cubic_to(a.x as f32, a.y as f32, b.x as f32, b.y as f32, p.x as f32, p.y as f32),
            PathEl::ClosePath => builder.close(),
        }
    }
    builder.finish()
}
