//! From a file to its bytes, and from bytes to text.

use std::io::Read;
use std::path::Path;

use encoding_rs::{Encoding, UTF_8};

use crate::error::{Error, Message, ProblemKind, Result, message, refusal};
use crate::world::World;

/// The largest list, table or project file.
const MAX_MEGABYTES: u64 = 10;
/// Room for a hundred photos straight from a phone.
pub(super) const MAX_WORKBOOK_MEGABYTES: u64 = 500;

/// The encoding that a text list is said to have. A byte order mark overrules it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TextEncoding(&'static Encoding);

impl Default for TextEncoding {
    fn default() -> Self {
        Self(UTF_8)
    }
}

impl TextEncoding {
    /// By any name that a browser knows. With none, it is UTF-8.
    pub fn named(name: Option<&str>) -> Result<Self> {
        let Some(name) = name else { return Ok(Self::default()) };
        Encoding::for_label_no_replacement(name.as_bytes())
            .map(Self)
            .ok_or_else(|| refusal!(BadValue, "unknown-encoding", name))
    }

    pub(super) fn decode(self, name: &str, bytes: &[u8]) -> Result<String> {
        self.text_of(name, bytes).map_err(|cause| {
            let hint = message!("save-as-utf8-or-name-encoding");
            Error::new(ProblemKind::BadList, cause, hint)
        })
    }

    fn text_of(self, name: &str, bytes: &[u8]) -> std::result::Result<String, Message> {
        let (text, used, malformed) = self.0.decode(bytes);
        match text.find(|c| c == '\0' || (malformed && c == char::REPLACEMENT_CHARACTER)) {
            None => Ok(text.into_owned()),
            Some(at) => Err(message!(
                "text-in-other-encoding",
                name,
                encoding = used.name(),
                line = text[..at].matches('\n').count() + 1
            )),
        }
    }

    /// Most encodings accept any bytes, so one that was meant for another file would turn é into
    /// Ã© with no error.
    pub(super) fn doubt(self, name: &str, bytes: &[u8]) -> Option<Message> {
        let is_used = self.0 != UTF_8 && Encoding::for_bom(bytes).is_none();
        (is_used && !bytes.is_ascii() && str::from_utf8(bytes).is_ok())
            .then(|| message!("text-may-be-utf8", name, encoding = self.0.name()))
    }
}

/// A text file in UTF-8, or in UTF-16 with its byte order mark.
pub fn read_text(world: &dyn World, path: &Path) -> Result<String> {
    let text =
        TextEncoding::default().text_of(&path.display().to_string(), &read_bytes(world, path)?);
    text.map_err(|cause| Error::new(ProblemKind::BadList, cause, message!("save-as-utf8")))
}

pub(super) fn is_zip(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04")
}

pub(super) fn read_bytes(world: &dyn World, path: &Path) -> Result<Vec<u8>> {
    if world.is_folder(path) {
        return Err(refusal!(Unreadable, "folder-in-place-of-file", path));
    }
    let name = path.display().to_string();
    let unreadable = |cause| Error::unreadable(path, &cause);
    // It is opened once, because it may be a pipe. Its start says which limit holds.
    let mut file = world.open(path).map_err(unreadable)?;
    let mut bytes = Vec::new();
    file.by_ref().take(4).read_to_end(&mut bytes).map_err(unreadable)?;
    check_size(&name, &bytes, world.stat(path).map_or(0, |found| found.len))?;
    file.take(max_megabytes(&bytes) * 1_000_000).read_to_end(&mut bytes).map_err(unreadable)?;
    check_size(&name, &bytes, bytes.len() as u64)?;
    Ok(bytes)
}

fn max_megabytes(start: &[u8]) -> u64 {
    if is_zip(start) { MAX_WORKBOOK_MEGABYTES } else { MAX_MEGABYTES }
}

pub(super) fn check_size(name: &str, start: &[u8], length: u64) -> Result<()> {
    let limit = max_megabytes(start);
    if length > limit * 1_000_000 {
        return Err(refusal!(OverLimit, "list-too-large", name, limit));
    }
    Ok(())
}
