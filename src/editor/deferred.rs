//! A file for the page that is encoded after its request has been answered.

use std::io::{self, Write};

use crate::error::{Error, Result, refusal};

type Encode = Box<dyn FnOnce(&mut dyn Write) -> Result<()> + Send>;

/// Encoding is slow and does not borrow the editor, so a driver can do it on another thread.
pub struct Deferred {
    pub media_type: &'static str,
    encode: Encode,
}

impl Deferred {
    pub(super) fn new(
        media_type: &'static str,
        encode: impl FnOnce(&mut dyn Write) -> Result<()> + Send + 'static,
    ) -> Self {
        Self { media_type, encode: Box::new(encode) }
    }

    /// For a file that is encoded in memory, and then written at once.
    pub(super) fn whole(
        media_type: &'static str,
        encode: impl FnOnce() -> Result<Vec<u8>> + Send + 'static,
    ) -> Self {
        Self::new(media_type, |out| out.write_all(&encode()?).map_err(cannot_make))
    }

    pub fn write(self, out: &mut dyn Write) -> Result<()> {
        (self.encode)(out)
    }
}

pub(super) fn cannot_make(cause: impl Into<io::Error>) -> Error {
    refusal!(Unwritable, "download-cannot-be-made", cause = cause.into())
}
