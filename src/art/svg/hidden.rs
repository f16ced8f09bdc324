//! Drops the outlines that nobody will see: those off the page, cropped, clipped or masked away,
//! invisible, or under opaque shapes. They would stay in a PDF or an SVG for anyone to take out.
//!
//! The unit is the subpath, since a whole line of text is one path.

use std::borrow::Cow;
use std::collections::{HashMap, HashSet};

use kurbo::{Affine, BezPath, Rect};
use resvg::tiny_skia::{
    self, FillRule, LineCap, Mask, MaskType, PathBuilder, PathSegment, Pixmap, Stroke, Transform,
};
use usvg::{Group, Node, Paint, Tree};

use super::{cost, page};
use crate::art::markup::{affine, body_of, coverage, rect, skia_transform, tree_of};

/// The longer side of the grid on which visibility is judged.
const SIDE: f64 = 512.0;
/// What comes this many pixels near a visible one stays, so that no hairline is lost.
const RIM: f32 = 1.0;
/// The most pixels that are worked on, which take a few seconds, and what any step counts for.
const MAX_WORK: f64 = 2000.0 * SIDE * SIDE;
const WORK_OF_A_STEP: f64 = 1000.0;

/// `tree`, which holds only paths, without what does not show in `shown`. `None` if that takes too
/// long to find, or cannot be written.
pub fn remove<'a>(tree: &'a Tree, shown: &BezPath) -> Option<Cow<'a, Tree>> {
    let view = shown.control_box().intersect(page(tree));
    let to_grid =
        Affine::translate(-view.origin().to_vec2()).then_scale(SIDE / view.size().max_side());
    let area = to_grid.transform_rect_bbox(view).size().ceil().to_rect();
    let within = coverage(&(to_grid * shown), 0.0, area.size())?;
    let mut layer = Layer { area, open: within.data().iter().map(|&part| part > 0).collect() };
    let mut search = Search::default();
    search.children(tree.root(), to_grid, &mut layer)?;

    // usvg writes the clips, then the masks, then the drawing, and each path as one empty element.
    let clips = tree.clip_paths().iter().map(|clip| clip.root());
    let roots = clips.chain(tree.masks().iter().map(|mask| mask.root())).chain([tree.root()]);
    let paths = roots.flat_map(super::leaves).filter_map(|leaf| match leaf {
        Node::Path(path) => Some(&**path),
        _ => None,
    });
    let none = HashSet::new();
    let seen = |path: &usvg::Path| search.seen.get(&std::ptr::from_ref(path)).unwrap_or(&none);
    let is_move = |segment: &PathSegment| matches!(segment, PathSegment::MoveTo(_));
    let paths: Vec<_> = paths.collect();
    if paths.iter().all(|path| seen(path).len() == path.data().segments().filter(is_move).count()) {
        return Some(Cow::Borrowed(tree));
    }
    let (mut paths, mut body) = (paths.into_iter(), String::new());
    for element in body_of(tree, "n", false).split_inclusive('>') {
        if element.starts_with("<path") {
            body += &with_subpaths(element, seen(paths.next()?))?;
        } else {
            body += element;
        }
    }
    tree_of(page(tree), &body).ok().map(Cow::Owned)
}

/// A `<path>` with only the subpaths of these numbers, or nothing if there are none.
fn with_subpaths(element: &str, kept: &HashSet<usize>) -> Option<String> {
    let (start, rest) = element.split_once(r#" d=""#)?;
    let (data, end) = rest.split_once('"')?;
    let subpaths = data.split('M').skip(1).enumerate().filter(|(number, _)| kept.contains(number));
    let data: String = subpaths.flat_map(|(_, subpath)| ["M", subpath]).collect();
    Some(if data.is_empty() { data } else { format!(r#"{start} d="{data}"{end}"#) })
}

/// A part of the grid, and the pixels of it at which paint would still show.
#[derive(Clone)]
struct Layer {
    area: Rect,
    open: Vec<bool>,
}

impl Layer {
    /// Its pixels around `bounds`, if there are any.
    fn part(&self, bounds: Rect) -> Option<Rect> {
        Some(bounds.inset(f64::from(RIM)).expand().intersect(self.area))
            .filter(|part| part.is_finite() && !part.is_zero_area())
    }

    /// The indices of the pixels in a `part` of it, row by row.
    fn indices(&self, part: Rect) -> impl Iterator<Item = usize> + use<> {
        let Rect { x0, y0, x1, y1 } = part - self.area.origin().to_vec2();
        let width = self.area.width() as usize;
        (y0 as usize..y1 as usize)
            .flat_map(move |y| y * width + x0 as usize..y * width + x1 as usize)
    }

    fn is_open_at(&self, point: tiny_skia::Point) -> bool {
        let corner = kurbo::Point::new(point.x.into(), point.y.into()).floor();
        let pixel = Rect::from_origin_size(corner, (1.0, 1.0));
        self.area.contains_rect(pixel) && self.indices(pixel).any(|at| self.open[at])
    }
}

/// Goes through a drawing from its top shape down. Each step gives `None` if the work is too much.
#[derive(Default)]
struct Search {
    /// The numbers of each path's subpaths that show.
    seen: HashMap<*const usvg::Path, HashSet<usize>>,
    work: f64,
}

impl Search {
    fn spend(&mut self, part: Rect) -> Option<()> {
        self.work += part.area() + WORK_OF_A_STEP;
        (self.work <= MAX_WORK).then_some(())
    }

    fn children(&mut self, group: &Group, to_grid: Affine, layer: &mut Layer) -> Option<()> {
        group.children().iter().rev().try_for_each(|node| match node {
            Node::Group(inner) => self.group(inner, to_grid * affine(inner.transform()), layer),
            Node::Path(path) => self.path(path, to_grid, layer),
            Node::Image(_) | Node::Text(_) => None,
        })
    }

    fn group(&mut self, group: &Group, to_grid: Affine, layer: &mut Layer) -> Option<()> {
        if !group.should_isolate() {
            return self.children(group, to_grid, layer);
        }
        let bounds = to_grid.transform_rect_bbox(rect(group.layer_bounding_box().to_rect()));
        let Some(area) = layer.part(bounds) else { return Some(()) };
        self.spend(area)?;
        let outer = Layer { area, open: layer.indices(area).map(|at| layer.open[at]).collect() };
        let mut opacity = vec![group.opacity().to_u8(); outer.open.len()];
        let stencils = stencils(group, to_grid);
        for stencil in &stencils {
            self.spend(area)?;
            let painted = stencil.paint(area)?;
            opacity.iter_mut().zip(painted.data()).for_each(|(all, &one)| *all = one.min(*all));
        }
        let open = outer.open.iter().zip(&opacity).map(|(&open, &opacity)| open && opacity > 0);
        let mut inner = Layer { area, open: open.collect() };
        if !inner.open.contains(&true) {
            return Some(());
        }
        self.children(group, to_grid, &mut inner)?;
        for stencil in &stencils {
            self.children(stencil.root, stencil.to_grid, &mut outer.clone())?;
        }
        for ((at, open), opacity) in layer.indices(area).zip(inner.open).zip(opacity) {
            layer.open[at] &= open || opacity < u8::MAX;
        }
        Some(())
    }

    fn path(&mut self, path: &usvg::Path, to_grid: Affine, layer: &mut Layer) -> Option<()> {
        let shows = |paint: &Paint, opacity: usvg::Opacity| {
            path.is_visible() && opacity.to_u8() > 0 && opacities(paint).any(|stop| stop > 0)
        };
        let fill = path.fill().filter(|fill| shows(fill.paint(), fill.opacity()));
        let stroke = path.stroke().filter(|stroke| shows(stroke.paint(), stroke.opacity()));
        let bounds = to_grid.transform_rect_bbox(rect(path.stroke_bounding_box()));
        let Some(part) = layer.part(bounds) else { return Some(()) };
        self.spend(part)?;
        if !layer.indices(part).any(|at| layer.open[at]) {
            return Some(());
        }
        let to_grid = skia_transform(to_grid);
        let placed = path.data().clone().transform(to_grid);
        let Some(placed) = placed.filter(|_| fill.is_some() || stroke.is_some()) else {
            return Some(());
        };
        let line =
            stroke.map_or(Stroke { width: 0.0, ..Stroke::default() }, |it| it.to_tiny_skia());
        let width = line.width * cost::scale(to_grid) as f32 + 2.0 * RIM;
        let reach = Stroke { width, line_cap: LineCap::Square, dash: None, ..line.clone() };
        for (number, subpath) in subpaths(&placed).into_iter().enumerate() {
            let Some(subpath) = subpath else { continue };
            if subpath.points().first().is_some_and(|&start| layer.is_open_at(start))
                || fill.is_some() && self.touches(&subpath, layer)?
                || subpath.stroke(&reach, 1.0).map_or(Some(false), |it| self.touches(&it, layer))?
            {
                self.seen.entry(path).or_default().insert(number);
            }
        }

        let is_opaque = |paint: &Paint, opacity: usvg::Opacity| {
            opacities(paint).chain([opacity.to_u8()]).all(|it| it == u8::MAX)
        };
        if let Some(fill) = fill.filter(|fill| is_opaque(fill.paint(), fill.opacity())) {
            let is_even_odd = fill.rule() == usvg::FillRule::EvenOdd;
            let rule = if is_even_odd { FillRule::EvenOdd } else { FillRule::Winding };
            self.cover(&placed, rule, layer)?;
        }
        let solid = stroke.filter(|it| line.dash.is_none() && is_opaque(it.paint(), it.opacity()));
        let outline = solid.and_then(|_| path.data().stroke(&line, cost::scale(to_grid) as f32));
        match outline.and_then(|outline| outline.transform(to_grid)) {
            Some(outline) => self.cover(&outline, FillRule::Winding, layer),
            None => Some(()),
        }
    }

    /// Whether `shape` lies on any open pixel.
    fn touches(&mut self, shape: &tiny_skia::Path, layer: &Layer) -> Option<bool> {
        let Some(part) = layer.part(rect(shape.bounds())) else { return Some(false) };
        let mask = self.filled(shape, FillRule::Winding, part)?;
        Some(layer.indices(part).zip(mask.data()).any(|(at, &ink)| ink > 0 && layer.open[at]))
    }

    /// Closes the pixels that lie wholly in `shape`.
    fn cover(&mut self, shape: &tiny_skia::Path, rule: FillRule, layer: &mut Layer) -> Option<()> {
        let Some(part) = layer.part(rect(shape.bounds())) else { return Some(()) };
        let mask = self.filled(shape, rule, part)?;
        layer.indices(part).zip(mask.data()).for_each(|(at, &ink)| layer.open[at] &= ink < u8::MAX);
        Some(())
    }

    fn filled(&mut self, shape: &tiny_skia::Path, rule: FillRule, part: Rect) -> Option<Mask> {
        self.spend(part)?;
        let mut mask = Mask::new(part.width() as u32, part.height() as u32)?;
        mask.fill_path(
            shape,
            rule,
            true,
            Transform::from_translate(-part.x0 as f32, -part.y0 as f32),
        );
        Some(mask)
    }
}

/// The shapes of a clip or of a mask.
struct Stencil<'a> {
    root: &'a Group,
    to_grid: Affine,
    kind: MaskType,
    /// A mask lets nothing through beyond this.
    region: Option<usvg::NonZeroRect>,
}

impl Stencil<'_> {
    /// How much it lets through at each pixel of `area`.
    fn paint(&self, area: Rect) -> Option<Mask> {
        let to_area = self.to_grid.then_translate(-area.origin().to_vec2());
        let mut pixmap = Pixmap::new(area.width() as u32, area.height() as u32)?;
        for node in self.root.children() {
            // resvg would move the node's own box to the origin.
            let Some(own) = node.abs_layer_bounding_box() else { continue };
            let in_place = skia_transform(to_area).pre_translate(own.x(), own.y());
            resvg::render_node(node, in_place, &mut pixmap.as_mut());
        }
        let mut mask = Mask::from_pixmap(pixmap.as_ref(), self.kind);
        if let Some(region) = self.region.map(|it| PathBuilder::from_rect(it.to_rect())) {
            mask.intersect_path(&region, FillRule::Winding, true, skia_transform(to_area));
        }
        Some(mask)
    }
}

fn stencils(group: &Group, to_grid: Affine) -> Vec<Stencil<'_>> {
    let clips = std::iter::successors(group.clip_path(), |clip| clip.clip_path()).map(|clip| {
        let to_grid = to_grid * affine(clip.transform());
        Stencil { root: clip.root(), to_grid, kind: MaskType::Alpha, region: None }
    });
    let masks = std::iter::successors(group.mask(), |mask| mask.mask()).map(|mask| {
        let kind = match mask.kind() {
            usvg::MaskType::Luminance => MaskType::Luminance,
            usvg::MaskType::Alpha => MaskType::Alpha,
        };
        Stencil { root: mask.root(), to_grid, kind, region: Some(mask.rect()) }
    });
    clips.chain(masks).collect()
}

/// Those of a gradient's stops. A pattern may have any.
fn opacities(paint: &Paint) -> impl Iterator<Item = u8> {
    let (stops, others): (&[usvg::Stop], &[u8]) = match paint {
        Paint::Color(_) => (&[], &[u8::MAX]),
        Paint::LinearGradient(gradient) => (gradient.stops(), &[]),
        Paint::RadialGradient(gradient) => (gradient.stops(), &[]),
        Paint::Pattern(_) => (&[], &[0, u8::MAX]),
    };
    stops.iter().map(|stop| stop.opacity().to_u8()).chain(others.iter().copied())
}

/// One for each move, which is `None` if no line follows it.
fn subpaths(path: &tiny_skia::Path) -> Vec<Option<tiny_skia::Path>> {
    let mut builders: Vec<PathBuilder> = Vec::new();
    for segment in path.segments() {
        if matches!(segment, PathSegment::MoveTo(_)) {
            builders.push(PathBuilder::new());
        }
        let Some(builder) = builders.last_mut() else { continue };
        match segment {
            PathSegment::MoveTo(to) => builder.move_to(to.x, to.y),
            PathSegment::LineTo(to) => builder.line_to(to.x, to.y),
            PathSegment::QuadTo(a, to) => builder.quad_to(a.x, a.y, to.x, to.y),
            PathSegment::CubicTo(a, b, to) => builder.cubic_to(a.x, a.y, b.x, b.y, to.x, to.y),
            PathSegment::Close => builder.close(),
        }
    }
    builders.into_iter().map(PathBuilder::finish).collect()
}
