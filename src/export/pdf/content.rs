//! A page's items as printpdf's operations. Whatever is drawn more than once becomes a form
//! XObject.

use std::collections::{BTreeSet, HashMap};
use std::io;
use std::sync::Arc;

use kurbo::{Affine, BezPath, PathEl, Point, QuadBez, Rect};
use printpdf::{
    Color, CurTransMat, DictItem, ExtendedGraphicsStateId, Greyscale, LayerInternalId,
    LineCapStyle, LineDashPattern, LineJoinStyle, Op, Pt,
};

use super::POINTS_PER_MM;
use crate::art::Picture;
use crate::document::{Document, Item, Page, Pen, Rgb};
use crate::export::pictures::PrintedPictures;
use crate::export::{identity, rounded};

/// The resource names of the cut lines' layer, their spot colour and its overprinting.
pub const CUT_LAYER: &str = "Cuts";
pub const SPOT: &str = "Spot";
pub const OVERPRINT: &str = "Overprint";

/// The operations of a page or a form, and the forms that they call.
#[derive(Default)]
pub struct ContentStream {
    pub ops: Vec<Op>,
    pub calls: BTreeSet<usize>,
}

/// Something stored once. Forms come after those that they call.
pub enum Form {
    Picture(Arc<Picture>),
    Group(ContentStream, Rect),
}

pub fn form_name(number: usize) -> String {
    format!("X{number}")
}

pub struct ContentBuilder<'a> {
    document: &'a Document,
    printed: PrintedPictures<'a>,
    pub forms: Vec<Form>,
    numbers: HashMap<usize, usize>,
    /// How often each group is drawn.
    uses: HashMap<usize, usize>,
}

impl<'a> ContentBuilder<'a> {
    pub fn new(document: &'a Document) -> io::Result<Self> {
        let mut builder = Self {
            document,
            printed: PrintedPictures::of(document, &document.pages)?,
            forms: Vec::new(),
            numbers: HashMap::new(),
            uses: HashMap::new(),
        };
        document.pages.iter().flat_map(|page| &page.art).for_each(|item| builder.count(item));
        Ok(builder)
    }

    fn count(&mut self, item: &Item) {
        match item {
            Item::Group(items) => {
                let uses = self.uses.entry(identity(items)).or_default();
                *uses += 1;
                if *uses == 1 {
                    items.iter().for_each(|item| self.count(item));
                }
            }
            Item::Moved(_, item) | Item::Clipped(_, item) => self.count(item),
            Item::Picture(_) | Item::Fill(..) | Item::Stroke(..) => {}
        }
    }

    pub fn page(&mut self, page: &Page) -> ContentStream {
        let upright = Affine::new([
            POINTS_PER_MM,
            0.0,
            0.0,
            -POINTS_PER_MM,
            0.0,
            page.size.height * POINTS_PER_MM,
        ]);
        let mut content = ContentStream {
            ops: vec![Op::SaveGraphicsState, transform(upright)],
            ..ContentStream::default()
        };
        page.art.iter().for_each(|item| self.item(item, &mut content));
        if !page.cuts.is_empty() {
            content.ops.push(Op::BeginLayer { layer_id: LayerInternalId(CUT_LAYER.into()) });
            self.pen(page.cut_pen, &mut content.ops);
            if self.document.cut_contour {
                // printpdf would write a spot colour as plain CMYK.
                content
                    .ops
                    .push(Op::LoadGraphicsState { gs: ExtendedGraphicsStateId(OVERPRINT.into()) });
                content.ops.push(Op::Unknown {
                    key: "CS".into(),
                    value: vec![DictItem::Name(SPOT.into())],
                });
                content.ops.push(raw_op("SCN", &[1.0]));
            }
            paint_path(&page.cuts, &["S"], &mut content.ops);
            content.ops.push(Op::EndLayer);
        }
        content.ops.push(Op::RestoreGraphicsState);
        content
    }

    fn item(&mut self, item: &Item, content: &mut ContentStream) {
        match item {
            Item::Picture(picture) => {
                let picture = self.printed.get(picture).clone();
                self.call(identity(&picture), content, |_| Form::Picture(picture))
            }
            Item::Fill(path, colour) => {
                content.ops.push(Op::SetFillColor { col: self.colour(*colour) });
                paint_path(path, &["f"], &mut content.ops);
            }
            Item::Stroke(path, pen) => {
                content.ops.push(Op::SaveGraphicsState);
                self.pen(*pen, &mut content.ops);
                paint_path(path, &["S"], &mut content.ops);
                content.ops.push(Op::RestoreGraphicsState);
            }
            Item::Group(items) if self.uses.get(&identity(items)) > Some(&1) => {
                self.call(identity(items), content, |builder| {
                    let mut inner = ContentStream::default();
                    items.iter().for_each(|item| builder.item(item, &mut inner));
                    Form::Group(inner, item.bounds())
                });
            }
            Item::Group(items) => items.iter().for_each(|item| self.item(item, content)),
            Item::Moved(matrix, item) => {
                content.ops.extend([Op::SaveGraphicsState, transform(*matrix)]);
                self.item(item, content);
                content.ops.push(Op::RestoreGraphicsState);
            }
            Item::Clipped(clip, item) => {
                content.ops.push(Op::SaveGraphicsState);
                paint_path(clip, &["W", "n"], &mut content.ops);
                self.item(item, content);
                content.ops.push(Op::RestoreGraphicsState);
            }
        }
    }

    fn call(
        &mut self,
        identity: usize,
        content: &mut ContentStream,
        make: impl FnOnce(&mut Self) -> Form,
    ) {
        let number = self.numbers.get(&identity).copied().unwrap_or_else(|| {
            let form = make(self);
            self.forms.push(form);
            self.numbers.insert(identity, self.forms.len() - 1);
            self.forms.len() - 1
        });
        content.calls.insert(number);
        content.ops.push(Op::Unknown {
            key: "Do".into(),
            value: vec![DictItem::Name(form_name(number).into())],
        });
    }

    fn pen(&self, pen: Pen, ops: &mut Vec<Op>) {
        ops.extend([
            Op::SetOutlineColor { col: self.colour(pen.colour) },
            Op::SetOutlineThickness { pt: Pt(rounded(pen.width) as f32) },
            Op::SetLineCapStyle { cap: LineCapStyle::Round },
            Op::SetLineJoinStyle { join: LineJoinStyle::Round },
        ]);
        ops.extend(pen.dash.map(|dash| Op::SetLineDashPattern {
            dash: LineDashPattern::new(0.0, &[dash as f32; 2]),
        }));
    }

    /// A neutral colour is written as grey, so that it takes black ink alone.
    fn colour(&self, colour: Rgb) -> Color {
        let colour = self.document.colour(colour);
        let [red, green, blue] = colour.map(|channel| rounded(f64::from(channel) / 255.0) as f32);
        if colour == [colour[0]; 3] {
            Color::Greyscale(Greyscale::new(red, None))
        } else {
            Color::Rgb(printpdf::Rgb::new(red, green, blue, None))
        }
    }
}

fn transform(matrix: Affine) -> Op {
    Op::SetTransformationMatrix {
        matrix: CurTransMat::Raw(matrix.as_coeffs().map(|number| rounded(number) as f32)),
    }
}

fn raw_op(operator: &str, numbers: &[f64]) -> Op {
    // Path coordinates are millimetres or ems.
    let number = |&number: &f64| DictItem::Real(((number * 1e3).round() / 1e3 + 0.0) as f32);
    Op::Unknown { key: operator.into(), value: numbers.iter().map(number).collect() }
}

/// Builds a path and paints it with `operators`. printpdf's polygons cannot hold open lines.
fn paint_path(path: &BezPath, operators: &[&str], ops: &mut Vec<Op>) {
    if path.elements().is_empty() {
        return;
    }
    let curve = |a: Point, b: Point, p: Point| raw_op("c", &[a.x, a.y, b.x, b.y, p.x, p.y]);
    let mut last = Point::ZERO;
    for element in path.elements() {
        ops.push(match *element {
            PathEl::MoveTo(p) => raw_op("m", &[p.x, p.y]),
            PathEl::LineTo(p) => raw_op("l", &[p.x, p.y]),
            PathEl::QuadTo(a, p) => {
                let cubic = QuadBez::new(last, a, p).raise();
                curve(cubic.p1, cubic.p2, p)
            }
            PathEl::CurveTo(a, b, p) => curve(a, b, p),
            PathEl::ClosePath => raw_op("h", &[]),
        });
        last = element.end_point().unwrap_or(last);
    }
    ops.extend(operators.iter().map(|operator| raw_op(operator, &[])));
}
