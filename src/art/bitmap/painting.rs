//! Makes the artwork of a bitmap. Its small painting is a resized copy of the pixels, since resvg
//! would decode them again, and take longer to paint them than all the other work on a picture.

use image::{DynamicImage, RgbaImage, imageops};
use kurbo::{Affine, Rect, Size, Vec2};
use resvg::tiny_skia::{ColorU8, IntSize, Mask, MaskType, Pixmap};
use serde::{Deserialize, Serialize};

use super::decode::resized;
use super::embed::EmbeddedImage;
use super::frame;
use crate::art::artwork::Artwork;
use crate::art::error::{ArtError, ArtResult};
use crate::art::markup::{clipped, paint, tree_of};
use crate::art::picture::{Picture, find_ink, inked_pixels};
use crate::art::style::ArtStyle;
use crate::art::treatment::{PictureKind, Treatment};
use crate::art::visual_signature::VisualSignature;
use crate::geometry::Silhouette;

/// A painting reaches a pixel or two past the ink, which is less than this share of it.
const MARGIN: f64 = 0.01;

/// The artwork of a bitmap as plain data, which a tree is not.
#[derive(Serialize, Deserialize)]
pub struct DrawnBitmap {
    view: Rect,
    /// SVG elements.
    body: String,
    ink: Rect,
    painting_size: (u32, u32),
    #[serde(with = "serde_bytes")]
    painting: Vec<u8>,
    /// How many pixels of the user's bitmap the width of `view` stands for.
    across: Option<f64>,
    pub treatment: Treatment,
    pub signature: Option<VisualSignature>,
}

impl DrawnBitmap {
    pub fn into_artwork(self) -> ArtResult<Artwork> {
        let Self { view, body, ink, painting_size: (width, height), treatment, .. } = self;
        let painting = IntSize::from_wh(width, height)
            .and_then(|size| Pixmap::from_vec(self.painting, size))
            .ok_or_else(ArtError::blank)?;
        let mut picture = Picture::with_painting(tree_of(view, &body)?, ink, &painting);
        let resolution = |across: f64| across / picture.in_units(view.width());
        picture.resolution = self.across.map(|it| resolution(it).min(ArtStyle::MAX_SIDE));
        picture.signature = self.signature;
        Ok(Artwork { picture, painting, treatment })
    }
}

/// `corner` is the radius of its corners in pixels, if it is to be cut to a frame. Its width stands
/// for `across` pixels of the user's bitmap.
pub fn drawn(
    EmbeddedImage { body, image }: EmbeddedImage,
    corner: Option<f64>,
    across: Option<f64>,
    kind: PictureKind,
) -> ArtResult<DrawnBitmap> {
    let view = frame(&image);
    let framed = |body: &str| corner.map(|radius| clipped(body, view, radius));
    let body = framed(&body).unwrap_or(body);
    let shape = framed(r#"<rect width="100%" height="100%"/>"#);
    let shape = shape.map(|shape| tree_of(view, &shape)).transpose()?;
    let ink = inked_pixels(&image, image.width(), Silhouette::INK).ok_or_else(ArtError::blank)?;

    let margin = (MARGIN * view.size().max_side()) as u32 + 2;
    let mut padded = RgbaImage::new(image.width() + 2 * margin, image.height() + 2 * margin);
    imageops::replace(&mut padded, &image, margin.into(), margin.into());
    let padded = DynamicImage::from(padded);
    let paint_pixels = |to_pixels: Affine, size: Size| {
        let part = to_pixels.inverse().transform_rect_bbox(size.to_rect());
        let mut painting = resized_part(&padded, part + Vec2::splat(margin.into()), size)?;
        if let Some(shape) = &shape {
            let shape = paint(shape, to_pixels, size)?;
            painting.apply_mask(&Mask::from_pixmap(shape.as_ref(), MaskType::Alpha));
        }
        Some(painting)
    };
    let (ink, painting) = find_ink(ink, paint_pixels).ok_or_else(ArtError::blank)?;
    let (painting_size, painting) = ((painting.width(), painting.height()), painting.take());
    let (treatment, signature) = (kind.into(), None);
    Ok(DrawnBitmap { view, body, ink, painting_size, painting, across, treatment, signature })
}

fn resized_part(image: &DynamicImage, part: Rect, size: Size) -> Option<Pixmap> {
    let small = resized(image, part, size)?;
    let mut pixmap = Pixmap::new(small.width(), small.height())?;
    let colours = small.as_bytes().as_chunks().0;
    for (pixel, &[red, green, blue, alpha]) in pixmap.pixels_mut().iter_mut().zip(colours) {
        *pixel = ColorU8::from_rgba(red, green, blue, alpha).premultiply();
    }
    Some(pixmap)
}
