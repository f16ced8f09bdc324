//! All pages as one vector PDF. printpdf writes the pages, and lopdf adds what printpdf lacks.

mod content;
mod picture;
mod record;

use std::collections::BTreeSet;
use std::io::{self, Write};

use kurbo::Rect;
use lopdf::{Dictionary, Object, ObjectId, Stream, dictionary, text_string};
use printpdf::{Layer, LayerInternalId, Mm, PdfDocument, PdfPage, PdfSaveOptions};
use rayon::prelude::*;
use sha2::{Digest, Sha256};

use super::{POINTS_PER_MM, rounded};
use crate::art::Ink;
use crate::document::{Document, Duplex, Page};
use content::{CUT_LAYER, ContentBuilder, Form, OVERPRINT, SPOT, form_name};
pub use record::{OwnPdf, read_record};

pub fn write(document: &Document, mut out: &mut dyn Write) -> io::Result<()> {
    let mut builder = ContentBuilder::new(document)?;
    let mut contents: Vec<_> = document.pages.iter().map(|page| builder.page(page)).collect();
    let mut forms = builder.forms;

    // printpdf has no forms of its own content, so each is written as a page and taken out again.
    let mut pdf = PdfDocument::new(&document.title);
    if document.pages.iter().any(|page| !page.cuts.is_empty()) {
        let layer = Layer { creator: "Roundel".into(), ..Layer::new("Cut lines") };
        pdf.resources.layers.map.insert(LayerInternalId(CUT_LAYER.into()), layer);
    }
    let groups = forms
        .iter_mut()
        .filter_map(|form| if let Form::Group(content, _) = form { Some(content) } else { None });
    pdf.pages = contents
        .iter_mut()
        .chain(groups)
        .map(|content| PdfPage::new(Mm(1.0), Mm(1.0), std::mem::take(&mut content.ops)))
        .collect();
    // "Secure" would drop the operators that printpdf has no name for.
    let options = PdfSaveOptions { secure: false, optimize: false, ..Default::default() };
    let mut file = pdf.to_lopdf_document(&options, &mut Vec::new());
    drop(pdf);

    let draw = |form: &Form| {
        if let Form::Picture(picture) = form { picture::draw(picture).map(Some) } else { Ok(None) }
    };
    let drawn = forms.par_iter().map(draw).collect::<io::Result<Vec<_>>>()?;
    let calls = contents.iter().map(|content| &content.calls);
    assemble(&mut file, document, calls, forms.into_iter().zip(drawn)).map_err(io::Error::other)?;

    // Compressing is most of the work, and each stream can be done apart.
    let streams: Vec<&mut Stream> =
        file.objects.values_mut().filter_map(|object| object.as_stream_mut().ok()).collect();
    let digests = streams
        .into_par_iter()
        .map(|stream| stream.compress().map(|()| Sha256::digest(&stream.content)));
    let digests = digests.collect::<lopdf::Result<Vec<_>>>().map_err(io::Error::other)?;
    let digest = digests.iter().fold(Sha256::new(), |all, one| all.chain_update(one)).finalize();
    let id =
        Object::String(digest.iter().copied().take(16).collect(), lopdf::StringFormat::Hexadecimal);
    file.trailer.set("ID", vec![id.clone(), id]);
    file.save_to(&mut out)
}

/// Gives printpdf's pages their forms and boxes, and the file its settings.
fn assemble<'a>(
    file: &mut lopdf::Document,
    document: &Document,
    calls: impl Iterator<Item = &'a BTreeSet<usize>>,
    forms: impl Iterator<Item = (Form, Option<lopdf::Document>)>,
) -> lopdf::Result<()> {
    let mut pages: Vec<ObjectId> = file.page_iter().collect();
    let mut group_pages = pages.split_off(document.pages.len().min(pages.len())).into_iter();
    let mut ids: Vec<ObjectId> = Vec::new();
    let resources = |calls: &BTreeSet<usize>, ids: &[ObjectId]| {
        let forms = calls
            .iter()
            .filter_map(|&number| Some((form_name(number), Object::from(*ids.get(number)?))));
        dictionary! { "XObject" => forms.collect::<Dictionary>() }
    };
    for form_and_drawing in forms {
        let id = match form_and_drawing {
            (Form::Picture(picture), drawn) => {
                picture::import(&picture, drawn.unwrap_or_default(), file)?
            }
            (Form::Group(content, bounds), _) => {
                let page = group_pages.next().ok_or(lopdf::Error::PageNumberNotFound(0))?;
                file.add_object(form(
                    file.get_page_content(page),
                    resources(&content.calls, &ids).into(),
                    bounds,
                ))
            }
        };
        ids.push(id);
    }
    // With no group of its own, Acrobat may blend a page's soft masks in CMYK, and shift its
    // colours.
    let space = if document.ink == Ink::Colour { "DeviceRGB" } else { "DeviceGray" };
    let group = file.objects.values().any(has_soft_mask).then(|| {
        file.add_object(dictionary! { "Type" => "Group", "S" => "Transparency", "CS" => space })
    });
    let spot = document.cut_contour.then(|| file.add_object(cut_contour()));
    for ((&id, page), calls) in pages.iter().zip(&document.pages).zip(calls) {
        let mut resources = resources(calls, &ids);
        if let Ok(layers) =
            file.get_dict_in_dict(file.get_dictionary(id)?, b"Resources")?.get(b"Properties")
        {
            resources.set("Properties", layers.clone());
        }
        if let Some(spot) = spot {
            resources.set("ColorSpace", dictionary! { SPOT => spot });
            resources.set(
                "ExtGState",
                dictionary! { OVERPRINT => dictionary! { "OP" => true, "op" => true, "OPM" => 1 } },
            );
        }
        let dictionary = file.get_dictionary_mut(id)?;
        dictionary.set("Resources", resources);
        dictionary.remove(b"Annots");
        if let Some(group) = group {
            dictionary.set("Group", group);
        }
        set_boxes(dictionary, page);
    }
    let tree = file.catalog()?.get(b"Pages")?.as_reference()?;
    let tree = file.get_dictionary_mut(tree)?;
    tree.set("Count", pages.len() as i64);
    tree.set("Kids", pages.into_iter().map(Object::from).collect::<Vec<_>>());
    describe(file, document)?;
    file.prune_objects();
    Ok(())
}

/// Whether an image or a graphics state lets what is under it show through.
fn has_soft_mask(object: &Object) -> bool {
    let dictionary = object.as_dict().or(object.as_stream().map(|stream| &stream.dict));
    dictionary.is_ok_and(|found| [&b"SMask"[..], b"ca", b"CA"].iter().any(|key| found.has(key)))
}

fn form(content: Vec<u8>, resources: Object, bounds: Rect) -> Stream {
    let dictionary = dictionary! {
        "Type" => "XObject",
        "Subtype" => "Form",
        "BBox" => corners(bounds.inflate(0.01, 0.01)),
        "Resources" => resources,
    };
    Stream::new(dictionary, content)
}

fn corners(rect: Rect) -> Vec<Object> {
    [rect.x0, rect.y0, rect.x1, rect.y1].map(|number| Object::Real(rounded(number) as f32)).into()
}

/// PDF's y grows upwards, but a card is centred on its page, so its box needs no flip.
fn set_boxes(dictionary: &mut Dictionary, page: &Page) {
    let whole = page.size.to_rect();
    for (name, rect) in [
        ("MediaBox", whole),
        ("CropBox", whole),
        ("BleedBox", whole),
        ("TrimBox", page.trim.unwrap_or(whole)),
    ] {
        dictionary.set(name, corners(rect.scale_from_origin(POINTS_PER_MM)));
    }
}

/// A spot colour (a Separation colour space), which viewers show in magenta.
fn cut_contour() -> Object {
    let cmyk = |magenta: i64| [0, magenta, 0, 0].map(Object::Integer).to_vec();
    let tint = dictionary! {
        "FunctionType" => 2,
        "Domain" => vec![0.into(), 1.into()],
        "C0" => cmyk(0),
        "C1" => cmyk(1),
        "N" => 1,
    };
    Object::Array(vec!["Separation".into(), "CutContour".into(), "DeviceCMYK".into(), tint.into()])
}

/// Replaces printpdf's description, which has dates of 1970 and a PDF/X label that is not true.
fn describe(file: &mut lopdf::Document, document: &Document) -> lopdf::Result<()> {
    file.version = "1.7".into();
    let mut info = dictionary! {
        "Title" => text_string(&document.title),
        "Creator" => text_string(record::CREATOR),
    };
    if let Some(credit) = document.credit {
        info.set("Subject", text_string(credit));
    }
    if let Some(code) = &document.code {
        info.set("Keywords", text_string(code));
    }
    let info = file.add_object(info);
    file.trailer.set("Info", info);
    if let Some(record) = &document.record {
        record::attach(file, record)?;
    }
    let mut preferences = dictionary! { "PrintScaling" => "None" };
    if let Some(duplex) = document.duplex {
        preferences.set(
            "Duplex",
            if duplex == Duplex::Long { "DuplexFlipLongEdge" } else { "DuplexFlipShortEdge" },
        );
    }
    file.catalog_mut()?.set("ViewerPreferences", preferences);
    Ok(())
}
