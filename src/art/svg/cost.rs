//! Refuses a small file whose layers, tiles or effects would take minutes or gigabytes to paint.

use kurbo::Rect;
use usvg::filter::Kind;
use usvg::{Group, ImageKind, Node, Paint, Pattern, Transform, Tree};

use super::limits::{MAX_SEGMENTS, too_many_segments};
use crate::art::error::{ArtResult, art_error};

/// The most pixels in all the layers that are open at once, and in all that are ever painted,
/// each as a multiple of the picture's own.
const MAX_OPEN_AREA: f64 = 150.0;
const MAX_PAINTED_AREA: f64 = 4000.0;
/// resvg cuts a layer off at this multiple of the picture's side.
const MAX_LAYER_SIDE: f64 = 5.0;

/// Checks the painting of `view` with `side` pixels along its longer side.
pub fn check(tree: &Tree, view: Rect, side: f64) -> ArtResult<()> {
    let mut cost = RenderCost { side, open: 0.0, painted: 0.0, dashes: 0.0 };
    cost.add(tree.root(), 1.0 / view.size().max_side(), 0.0);
    // A dash takes about as long as five lines.
    if cost.dashes * 5.0 > MAX_SEGMENTS as f64 {
        return Err(too_many_segments());
    }
    if cost.is_within_limits() {
        return Ok(());
    }
    Err(art_error!("svg-too-slow-to-draw").past_limit())
}

pub fn scale(transform: Transform) -> f64 {
    let (across, down) = transform.get_scale();
    f64::from(across.max(down))
}

pub fn patterns(path: &usvg::Path) -> impl Iterator<Item = &Pattern> {
    let paints = [path.fill().map(|fill| fill.paint()), path.stroke().map(|stroke| stroke.paint())];
    paints.into_iter().filter_map(|paint| match paint? {
        Paint::Pattern(pattern) => Some(&**pattern),
        _ => None,
    })
}

struct RenderCost {
    side: f64,
    open: f64,
    painted: f64,
    dashes: f64,
}

impl RenderCost {
    fn is_within_limits(&self) -> bool {
        self.open <= MAX_OPEN_AREA && self.painted <= MAX_PAINTED_AREA
    }

    /// `zoom` turns the lengths around `group` into picture sides; `open` is the layers around it.
    fn add(&mut self, group: &Group, zoom: f64, mut open: f64) {
        let zoom = zoom * scale(group.transform());
        if group.should_isolate() {
            let layer = group.layer_bounding_box();
            let extent = |length: f32| (f64::from(length) * zoom).min(MAX_LAYER_SIDE);
            let area = extent(layer.width()) * extent(layer.height());
            open += area;
            self.painted += area / 4.0;
            for filter in group.filters() {
                // Each step's result is kept until the filter ends.
                self.open = self.open.max(open + area * filter.primitives().len() as f64 / 2.0);
                for step in filter.primitives() {
                    self.painted += area * passes(step.kind(), zoom * self.side);
                    if let Kind::Image(image) = step.kind() {
                        self.add(image.root(), zoom, open);
                    }
                }
            }
            for mask in std::iter::successors(group.mask(), |mask| mask.mask()) {
                self.add(mask.root(), zoom, open + area);
            }
        }
        self.open = self.open.max(open);
        for node in group.children() {
            if !self.is_within_limits() {
                return;
            }
            match node {
                Node::Group(inner) => self.add(inner, zoom, open),
                Node::Text(text) => self.add(text.flattened(), zoom, open),
                Node::Image(image) => match image.kind() {
                    ImageKind::SVG(tree) => self.add(tree.root(), zoom, open + 1.0),
                    _ => {
                        let pixels = f64::from(image.size().width() * image.size().height());
                        self.painted += pixels / (self.side * self.side);
                    }
                },
                Node::Path(path) => {
                    self.dashes += dashes(path);
                    for pattern in patterns(path) {
                        let zoom = zoom * scale(pattern.transform());
                        let tile = pattern.rect();
                        let area = f64::from(tile.width()) * f64::from(tile.height()) * zoom * zoom;
                        self.painted += area;
                        self.add(pattern.root(), zoom, open + area);
                    }
                }
            }
        }
    }
}

fn dashes(path: &usvg::Path) -> f64 {
    let Some(pattern) = path.stroke().and_then(|stroke| stroke.dasharray()) else { return 0.0 };
    let length: f32 = path.data().points().windows(2).map(|pair| pair[0].distance(pair[1])).sum();
    f64::from(length / pattern.iter().sum::<f32>()) * pattern.len() as f64 / 2.0
}

/// About how many times a filter step goes over its pixels.
fn passes(step: &Kind, pixels_per_unit: f64) -> f64 {
    match step {
        Kind::Turbulence(noise) => 10.0 * f64::from(noise.num_octaves()),
        Kind::ConvolveMatrix(convolve) => convolve.matrix().data().len() as f64,
        Kind::Morphology(grow) => {
            let reach = f64::from(grow.radius_x().get()) * f64::from(grow.radius_y().get());
            reach * pixels_per_unit * pixels_per_unit / 2.0
        }
        Kind::GaussianBlur(_) | Kind::DropShadow(_) => 60.0,
        _ => 1.0,
    }
}
