//! What the page can ask of the editor, and what it is answered.

use serde::{Deserialize, Serialize};

use super::check::CheckView;
use super::edit::Edit;
use super::view::Choices;
use super::{Download, PictureKind};
use crate::error::{Message, Result};
use crate::settings::Paper;

pub enum Request {
    Edit(Edit),
    /// A file, which is the request's body.
    Upload {
        name: String,
        role: UploadRole,
    },
    Undo,
    Redo,
    /// Starts to check the list that is the request's body.
    Check(CheckRequest),
    /// The answer of a check, once the view says that it is done.
    CheckResult(u64),
    Choices,
    /// Where the symbols lie that these cards share. They are places in the preview.
    Shared(Vec<usize>),
    Picture {
        kind: PictureKind,
        number: usize,
    },
    /// `shown` is the revision that the page shows, or the number of its check.
    Download {
        shown: u64,
        file: Download,
    },
}

/// What an uploaded file is meant for.
#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum UploadRole {
    /// A picture or a list.
    Symbols,
    /// One of the files of a folder, which is skipped unless it is a picture.
    InFolder,
    Back,
    /// A ZIP that takes the place of the project.
    Project,
}

/// How to read a list of cards, and how to draw its missing ones.
#[derive(Clone, Default, Deserialize)]
pub struct CheckRequest {
    pub name: String,
    /// As typed, so that a typo in it spoils only the drawing.
    pub diameter: Option<String>,
    pub paper: Option<Paper>,
    /// With the project's symbols, as `--symbols` would.
    #[serde(default)]
    pub own: bool,
}

#[derive(Serialize)]
#[serde(untagged)]
pub enum Response {
    Changed(Changed),
    /// The number of the check.
    CheckStarted(u64),
    Checked(Box<CheckView>),
    Choices(Choices),
    /// For each card, the rings on it.
    Rings(Vec<Vec<Ring>>),
    #[serde(skip)]
    File(Deferred),
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Changed {
    pub revision: u64,
    /// Notes about the change, to show to the user.
    pub notes: Vec<Message>,
}

/// A circle around a symbol, in shares of the card's picture. The radius is a share of its width.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Ring {
    pub x: f64,
    pub y: f64,
    pub radius: f64,
}

/// A file that is yet to be encoded. That is slow and needs nothing more of the editor, so a
/// driver with threads can do it while the editor goes on.
pub struct Deferred {
    pub media_type: &'static str,
    encode: Box<dyn FnOnce() -> Result<Vec<u8>> + Send>,
}

impl Deferred {
    pub(super) fn new(
        media_type: &'static str,
        encode: impl FnOnce() -> Result<Vec<u8>> + Send + 'static,
    ) -> Self {
        Self { media_type, encode: Box::new(encode) }
    }

    pub fn encode(self) -> Result<Vec<u8>> {
        (self.encode)()
    }
}
