//! Drives the editor in a browser's worker. `web/build` turns this on, and `web/standalone/`
//! calls it.
//!
//! The files stay in the browser's blobs and are read as they are needed, since the module's own
//! memory never shrinks and is lost when it crashes.

use std::io::{self, BufReader, Read, Seek, SeekFrom, Write};
use std::sync::Arc;

use flate2::read::GzDecoder;
use serde::Serialize;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::art;
use crate::editor::{
    Editor, FileKey, FileStore, Request, Response, SeekableFile, Status, Storage, cannot_store,
};
use crate::error::{Error, Result};
use crate::pipeline::{Helpers, Pool, PoolHelper};
use crate::world::{Digest, InstalledFonts, ModelFiles, ModelReader};

/// Each read of a blob is a call to another process.
const READ_BYTES: usize = 1 << 20;

#[wasm_bindgen(js_namespace = host)]
extern "C" {
    #[wasm_bindgen(js_name = writeFile)]
    fn write_file(key: &str, bytes: &[u8]);
    /// Negative if there is no such file.
    #[wasm_bindgen(js_name = fileLength)]
    fn file_length(key: &str) -> f64;
    /// How many bytes were read, or a negative number if the file cannot be read.
    #[wasm_bindgen(js_name = readFile)]
    fn read_file(key: &str, from: f64, into: &mut [u8]) -> f64;
    /// The next part of the file that answers a request.
    #[wasm_bindgen(js_name = writeAnswer)]
    fn write_answer(bytes: &[u8]);
    /// Whether a face may be drawn, which it may not if it has crashed a worker before.
    #[wasm_bindgen(js_name = beginDrawing)]
    fn begin_drawing(face: &str) -> bool;
    #[wasm_bindgen(js_name = endDrawing)]
    fn end_drawing();
    /// Seconds since 1970.
    fn now() -> f64;
    /// A model's file, gzipped. It is empty if the page lacks it.
    #[wasm_bindgen(js_name = packedModel)]
    fn packed_model(name: &str) -> Vec<u8>;
    #[wasm_bindgen(js_name = helpersHaveRoom)]
    fn helpers_have_room(queue_length: usize) -> bool;
    #[wasm_bindgen(js_name = sendToHelper)]
    fn send_to_helper(number: u32, item: &[u8]);
    #[wasm_bindgen(js_name = stopHelpers)]
    fn stop_helpers();
}

struct HelperWorkers;

impl Helpers for HelperWorkers {
    fn have_room(&self, queue_length: usize) -> bool {
        helpers_have_room(queue_length)
    }

    fn send(&self, number: u32, item: &[u8]) {
        send_to_helper(number, item);
    }
}

/// What each of the other workers runs.
#[wasm_bindgen]
pub struct WorkerHelper(PoolHelper);

#[wasm_bindgen]
impl WorkerHelper {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self(PoolHelper::new(model_files()))
    }

    pub fn run(&mut self, item: &[u8]) -> Option<Vec<u8>> {
        self.0.run(item)
    }
}

struct BlobStorage;

impl Storage for BlobStorage {
    fn write(&self, key: &FileKey, bytes: &[u8]) -> io::Result<()> {
        write_file(key.as_str(), bytes);
        Ok(())
    }

    fn open(&self, key: &FileKey) -> io::Result<Box<dyn SeekableFile>> {
        Ok(Box::new(BufferedBlob(BlobReader::open(key.as_str())?)))
    }
}

struct BlobReader {
    key: String,
    len: u64,
    position: u64,
}

impl BlobReader {
    fn open(key: &str) -> io::Result<BufReader<Self>> {
        let len =
            Some(file_length(key)).filter(|&len| len >= 0.0).ok_or(io::ErrorKind::NotFound)?;
        let reader = Self { key: key.to_owned(), len: len as u64, position: 0 };
        Ok(BufReader::with_capacity(READ_BYTES.min(len as usize), reader))
    }

    /// Where a seek from the position `now` leads.
    fn target(&self, to: SeekFrom, now: u64) -> io::Result<u64> {
        let position = match to {
            SeekFrom::Start(position) => Some(position),
            SeekFrom::End(offset) => self.len.checked_add_signed(offset),
            SeekFrom::Current(offset) => now.checked_add_signed(offset),
        };
        Ok(position.ok_or(io::ErrorKind::InvalidInput)?)
    }
}

impl Read for BlobReader {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        if self.position >= self.len {
            return Ok(0);
        }
        let count = Some(read_file(&self.key, self.position as f64, into));
        let count = count.filter(|&count| count >= 0.0).ok_or(io::ErrorKind::Other)? as usize;
        self.position += count as u64;
        Ok(count)
    }
}

impl Seek for BlobReader {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.position = self.target(to, self.position)?;
        Ok(self.position)
    }
}

/// `BufReader::seek` discards its buffer, which would then be read again for each entry of a ZIP.
struct BufferedBlob(BufReader<BlobReader>);

impl Read for BufferedBlob {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        self.0.read(into)
    }
}

impl Seek for BufferedBlob {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let now = self.0.stream_position()?;
        let position = self.0.get_ref().target(to, now)?;
        let offset = position.checked_signed_diff(now).ok_or(io::ErrorKind::InvalidInput)?;
        self.0.seek_relative(offset).map(|()| position)
    }
}

fn model_files() -> ModelFiles {
    let unpack: Arc<ModelReader> = Arc::new(|name: &str| {
        let mut bytes = Vec::new();
        GzDecoder::new(&packed_model(name)[..]).read_to_end(&mut bytes).map(|_| bytes)
    });
    ModelFiles { reader: Some(unpack), ..ModelFiles::default() }
}

struct AnswerWriter;

impl Write for AnswerWriter {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        write_answer(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// It is serialised directly, as a view is, so that the keys of both are in the same order.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
enum Answer {
    Data(Response),
    MediaType(&'static str),
}

fn to_json(value: impl Serialize) -> String {
    serde_json::to_string(&value).unwrap_or_default()
}

/// What is thrown in JavaScript.
fn refusal(error: Error) -> String {
    to_json(error.diagnostics())
}

/// `web/bundle.js` puts them in the page, which needs them before the module has loaded.
#[wasm_bindgen(js_name = pageTexts)]
pub fn page_texts() -> String {
    to_json(crate::error::page_texts())
}

/// Everything goes in and out as JSON. An error is thrown as the JSON of its problems.
#[wasm_bindgen]
pub struct WorkerEditor {
    editor: Editor,
    pool: Arc<Pool>,
    /// The requests that have no answer yet, by their numbers.
    waiting: Vec<(u32, Request)>,
    expects_more: bool,
}

#[wasm_bindgen]
impl WorkerEditor {
    #[wasm_bindgen(constructor)]
    pub fn new() -> std::result::Result<Self, String> {
        art::watch_drawing(begin_drawing, end_drawing);
        art::watch_running_alone(stop_helpers);
        let store = FileStore::new(Arc::new(BlobStorage));
        let mut editor = Editor::new(store, InstalledFonts::default()).map_err(refusal)?;
        let pool = Arc::new(Pool::new(HelperWorkers));
        editor.set_models(model_files());
        editor.set_pool(pool.clone());
        Ok(Self { editor, pool, waiting: Vec::new(), expects_more: false })
    }

    /// What a helper made of the item with this `number`.
    pub fn deliver(&self, number: u32, result: Vec<u8>) {
        self.pool.deliver(number, result);
    }

    pub fn restore(&mut self, index: &str) -> std::result::Result<(), String> {
        self.editor.restore(index).map_err(refusal)
    }

    /// The key for the blob that the host holds under `name`.
    #[wasm_bindgen(js_name = keyOf)]
    pub fn key_of(name: &str) -> std::result::Result<String, String> {
        let digest = BlobReader::open(name).and_then(Digest::of_stream);
        digest.map(|digest| digest.to_string()).map_err(|cause| refusal(cannot_store(cause)))
    }

    /// `{"data": …}`, or `{"mediaType": …}` after the parts of a file. With neither, the answer
    /// comes from a later [`Self::retry`] of `number`.
    pub fn handle(&mut self, number: u32, request: &str) -> std::result::Result<String, String> {
        let request = Request::parse(request.as_bytes());
        self.expects_more = request.as_ref().is_ok_and(Request::comes_in_series);
        request.and_then(|request| self.answer(number, request)).map_err(refusal)
    }

    /// As [`Self::handle`], for a request that is waiting.
    pub fn retry(&mut self, number: u32) -> std::result::Result<String, String> {
        let place = self.waiting.iter().position(|(other, _)| *other == number);
        let (_, request) =
            self.waiting.remove(place.ok_or_else(|| refusal(crate::editor::not_found()))?);
        self.answer(number, request).map_err(refusal)
    }

    /// Whether more requests like the last are likely to follow at once. It says so only once.
    #[wasm_bindgen(js_name = expectsMore)]
    pub fn expects_more(&mut self) -> bool {
        std::mem::take(&mut self.expects_more)
    }

    /// Whether there is more to do.
    pub fn step(&mut self) -> bool {
        self.editor.step() == Status::Working
    }

    /// Whether the first cards of the latest change are there to be shown.
    #[wasm_bindgen(js_name = hasCards)]
    pub fn has_cards(&self) -> bool {
        self.editor.has_cards()
    }

    pub fn version(&self) -> f64 {
        self.editor.version() as f64
    }

    pub fn view(&self) -> String {
        to_json(self.editor.view())
    }

    #[wasm_bindgen(js_name = takeUnsaved)]
    pub fn take_unsaved(&mut self) -> String {
        to_json(self.editor.take_unsaved())
    }

    fn answer(&mut self, number: u32, request: Request) -> Result<String> {
        self.editor.set_time(now() as u64);
        Ok(match self.editor.handle(request)? {
            Response::Later(request) => {
                self.waiting.push((number, *request));
                "{}".into()
            }
            Response::File(file) => {
                let media_type = file.media_type;
                file.write(&mut AnswerWriter)?;
                to_json(Answer::MediaType(media_type))
            }
            data => to_json(Answer::Data(data)),
        })
    }
}
