//! One page as an SVG in real millimetres, and cut lines alone for a cutting machine.
//!
//! Users' text reaches these files only as outlines, so there is nothing to escape.

use std::collections::HashMap;
use std::io;

use kurbo::{Affine, BezPath, PathEl, Point, Size};

use super::pictures::PrintedPictures;
use super::{POINTS_PER_MM, identity, rounded};
use crate::art::hex;
use crate::document::{Document, Item, Page, Rgb};
use crate::symbols::MADE_BY;

pub fn page(document: &Document, page: &Page) -> io::Result<String> {
    let mut writer = SvgWriter {
        document,
        printed: PrintedPictures::of(document, std::slice::from_ref(page))?,
        definitions: String::new(),
        body: String::new(),
        pictures: HashMap::new(),
        clips: 0,
    };
    page.art.iter().for_each(|item| writer.item(item));
    if !page.cuts.is_empty() {
        writer.body += "<g id=\"cut-lines\">\n";
        writer.item(&Item::stroke(page.cuts.clone(), page.cut_pen));
        writer.body += "</g>\n";
    }
    let mut text = svg_header(page.size, 1.0);
    if let Some(credit) = document.credit {
        text += &format!("<metadata><![CDATA[{credit}]]></metadata>\n");
    }
    text += &format!("<defs>\n{}</defs>\n", writer.definitions);
    if !document.transparent {
        text += &format!(
            "<rect width=\"{}\" height=\"{}\" fill=\"#fff\"/>\n",
            rounded(page.size.width),
            rounded(page.size.height)
        );
    }
    Ok(text + &writer.body + "</svg>\n")
}

/// A red hairline with no fill and no transform, as cutters ask. Its unit is the point, so that
/// software that takes 72 units to the inch and ignores the stated size reads it truly too.
/// Importers centre what they read, so a blue frame shows where the sheet lies around the cuts.
pub fn cut_file(page: Size, cuts: &BezPath) -> String {
    let data = path_data(&(Affine::scale(POINTS_PER_MM) * cuts));
    let width = rounded(0.01 * POINTS_PER_MM);
    let hairline =
        |colour: &str| format!("fill=\"none\" stroke=\"{colour}\" stroke-width=\"{width}\"");
    let [across, down] = [page.width, page.height].map(|mm| rounded(mm * POINTS_PER_MM));
    format!(
        "{}<path id=\"cuts\" d=\"{data}\" {}/>\n<rect id=\"sheet\" width=\"{across}\" \
         height=\"{down}\" {}/>\n</svg>\n",
        svg_header(page, POINTS_PER_MM),
        hairline("#ff0000"),
        hairline("#0000ff")
    )
}

fn svg_header(size: Size, units_per_mm: f64) -> String {
    let [width, height] = [size.width, size.height].map(rounded);
    let [across, down] = [size.width, size.height].map(|mm| rounded(mm * units_per_mm));
    format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<!-- {MADE_BY} -->\n\
         <svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" \
         width=\"{width}mm\" height=\"{height}mm\" viewBox=\"0 0 {across} {down}\">\n"
    )
}

struct SvgWriter<'a> {
    document: &'a Document,
    printed: PrintedPictures<'a>,
    definitions: String,
    body: String,
    /// The number under which each picture is defined.
    pictures: HashMap<usize, usize>,
    clips: usize,
}

impl SvgWriter<'_> {
    fn item(&mut self, item: &Item) {
        match item {
            Item::Picture(picture) => {
                let picture = self.printed.get(picture);
                let next = self.pictures.len();
                let number = *self.pictures.entry(identity(picture)).or_insert_with(|| {
                    let options = usvg::WriteOptions {
                        id_prefix: Some(format!("p{next}-")),
                        indent: usvg::Indent::None,
                        ..Default::default()
                    };
                    let transform = matrix(picture.to_units);
                    let svg = picture.tree.to_string(&options);
                    self.definitions +=
                        &format!("<g id=\"p{next}\" transform=\"{transform}\">{svg}</g>\n");
                    next
                });
                self.body += &format!("<use xlink:href=\"#p{number}\"/>");
            }
            Item::Fill(path, colour) => {
                self.body +=
                    &format!("<path d=\"{}\" fill=\"{}\"/>", path_data(path), self.hex(*colour));
            }
            Item::Stroke(path, pen) => {
                let dash = pen
                    .dash
                    .map(|dash| format!(" stroke-dasharray=\"{}\"", rounded(dash)))
                    .unwrap_or_default();
                self.body += &format!(
                    "<path d=\"{}\" fill=\"none\" stroke=\"{}\" stroke-width=\"{}\" \
                     stroke-linecap=\"round\" stroke-linejoin=\"round\"{dash}/>",
                    path_data(path),
                    self.hex(pen.colour),
                    rounded(pen.width)
                );
            }
            Item::Group(items) => items.iter().for_each(|item| self.item(item)),
            Item::Moved(transform, item) => {
                self.wrapped(&format!("transform=\"{}\"", matrix(*transform)), item)
            }
            Item::Clipped(clip, item) => {
                self.clips += 1;
                self.definitions += &format!(
                    "<clipPath id=\"c{}\"><path d=\"{}\"/></clipPath>\n",
                    self.clips,
                    path_data(clip)
                );
                self.wrapped(&format!("clip-path=\"url(#c{})\"", self.clips), item);
            }
        }
    }

    fn wrapped(&mut self, attribute: &str, item: &Item) {
        self.body += &format!("<g {attribute}>");
        self.item(item);
        self.body += "</g>\n";
    }

    fn hex(&self, colour: Rgb) -> String {
        hex(self.document.colour(colour), false)
    }
}

/// A picture's scale may be tiny, so a matrix keeps its significant digits, not its decimals.
fn matrix(transform: Affine) -> String {
    format!("matrix({})", transform.as_coeffs().map(|number| (number as f32).to_string()).join(" "))
}

fn path_data(path: &BezPath) -> String {
    let step = |letter: &str, points: &[Point]| {
        let pairs: Vec<String> =
            points.iter().map(|p| format!("{} {}", rounded(p.x), rounded(p.y))).collect();
        format!("{letter}{}", pairs.join(" "))
    };
    let element = |element: &PathEl| match *element {
        PathEl::MoveTo(p) => step("M", &[p]),
        PathEl::LineTo(p) => step("L", &[p]),
        PathEl::QuadTo(a, p) => step("Q", &[a, p]),
        PathEl::CurveTo(a, b, p) => step("C", &[a, b, p]),
        PathEl::ClosePath => step("Z", &[]),
    };
    path.elements().iter().map(element).collect()
}
