//! Keeps a deck's record in its PDF, and reads back what a PDF says of its own making.

use std::path::Path;

use lopdf::{Dictionary, Stream};

use crate::error::{Error, Result, refusal};
use crate::world::World;

/// The record's key in the PDF's document catalog.
const RECORD: &str = "Roundel";
/// The `Creator` in the PDF's information dictionary.
pub const CREATOR: &str = "Roundel";
const MAX_PDF_BYTES: u64 = 1 << 30;
const MAX_RECORD_BYTES: usize = 16 << 20;

pub fn attach(file: &mut lopdf::Document, record: &str) -> lopdf::Result<()> {
    let stream = file.add_object(Stream::new(Dictionary::new(), record.as_bytes().to_vec()));
    file.catalog_mut()?.set(RECORD, stream);
    Ok(())
}

/// The record that `attach` put into a PDF.
pub fn read_record(world: &dyn World, path: &Path) -> Result<String> {
    record_in(&load(world, path)?).ok_or_else(|| refusal!(BadProject, "pdf-has-no-record", path))
}

/// A PDF as Roundel wrote it.
pub struct OwnPdf {
    /// See [`crate::document::Document::code`].
    pub code: Option<String>,
    pub record: Option<String>,
}

impl OwnPdf {
    /// `None` for any other file, and for one that another program has saved since.
    pub fn read(world: &dyn World, path: &Path) -> Option<Self> {
        let file = load(world, path).ok()?;
        let info = file.trailer.get_deref(b"Info", &file).ok()?.as_dict().ok()?;
        let text = |key: &[u8]| lopdf::decode_text_string(info.get(key).ok()?).ok();
        // Roundel writes neither key, and the same ID twice. Whatever saves a PDF again is to
        // change the second (ISO 32000-1, 14.4), and may have added the user's own work.
        let ids = file.trailer.get(b"ID").and_then(lopdf::Object::as_array).ok()?;
        let is_resaved = info.has(b"Producer") || info.has(b"ModDate") || ids.first() != ids.last();
        (text(b"Creator")? == CREATOR && !is_resaved)
            .then(|| Self { code: text(b"Keywords"), record: record_in(&file) })
    }
}

fn load(world: &dyn World, path: &Path) -> Result<lopdf::Document> {
    let unreadable = |cause| Error::unreadable(path, &cause);
    if world.stat(path).map_err(unreadable)?.len > MAX_PDF_BYTES {
        return Err(refusal!(BadProject, "pdf-too-large", path));
    }
    let options =
        lopdf::LoadOptions { max_decompressed_size: Some(MAX_RECORD_BYTES), ..Default::default() };
    let bytes = world.read(path, MAX_PDF_BYTES).map_err(unreadable)?;
    lopdf::Document::load_mem_with_options(&bytes, options)
        .map_err(|_| refusal!(BadProject, "pdf-damaged", path))
}

fn record_in(file: &lopdf::Document) -> Option<String> {
    let stream = file.catalog().ok()?.get_deref(RECORD.as_bytes(), file).ok()?.as_stream().ok()?;
    String::from_utf8(stream.decompressed_content_with_limit(MAX_RECORD_BYTES).ok()?).ok()
}
