//! Takes out of a picture all that is not printed.

use std::borrow::Cow;

use kurbo::{Affine, BezPath, Point, Rect, Shape};

use super::error::{ArtError, ArtResult};
use super::markup::{moved, paint_view, tree_of};
use super::picture::{Picture, canvas};
use super::style::ArtStyle;
use super::{bitmap, svg};

impl Picture {
    /// The same picture, holding only what shows within `shown`, which is in its units.
    pub fn trimmed_to(&self, shown: &BezPath, is_grey: bool) -> Option<Self> {
        let tree = self.trimmed_tree(shown, ArtStyle::MAX_SIDE, is_grey).ok()?;
        Some(self.with_tree(tree.into_owned()))
    }

    /// Without the shapes that its own clips and shapes hide. A bitmap has none.
    pub(super) fn without_hidden_shapes(mut self, style: &ArtStyle) -> ArtResult<Self> {
        if svg::bitmap_resolution(&self.tree).is_none() {
            let ink = Rect::from_center_size(Point::ZERO, self.size).inset(0.01).to_path(0.1);
            if let Cow::Owned(tree) = self.trimmed_tree(&ink, style.pixels(), style.is_grey())? {
                self.tree = tree;
            }
        }
        Ok(self)
    }

    /// Vectors that cannot be sorted out become a bitmap, in which a unit is `side` pixels long.
    fn trimmed_tree(
        &self,
        shown: &BezPath,
        side: f64,
        is_grey: bool,
    ) -> ArtResult<Cow<'_, usvg::Tree>> {
        let (page, shown) = (canvas(&self.tree).to_rect(), self.to_units.inverse() * shown);
        let (view, side) = match svg::bitmap_resolution(&self.tree) {
            Some(pixels) => (page, page.size().max_side() * pixels),
            None => match svg::without_hidden(&self.tree, &shown) {
                Some(tree) => return Ok(tree),
                None => (shown.control_box().intersect(page), side),
            },
        };
        let image = paint_view(&self.tree, view, side).ok_or_else(ArtError::blank)?;
        let to_canvas = |width: u32| {
            Affine::scale(view.width() / f64::from(width)).then_translate(view.origin().to_vec2())
        };
        let shown = to_canvas(image.width()).inverse() * shown;
        let embedded = bitmap::embed_part(bitmap::to_image(image)?, &shown, is_grey)?;
        tree_of(page, &moved(&embedded.body, to_canvas(embedded.image.width()))).map(Cow::Owned)
    }
}
