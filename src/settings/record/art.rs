//! What a record holds of the symbols, so that a reprint cannot show others.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::symbols::{Adjustments, MAX_FACES};
use crate::world::Digest;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct RecordedArt {
    /// By symbol number.
    pub symbols: Vec<RecordedSymbol>,
    /// The concealed name of the list that named or held the pictures, in the settings' `source`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub list: Option<PathBuf>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub font: Option<Digest>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub back: Option<Digest>,
    /// Whether the art was found by the names in a record of format 1, and so was never checked.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub unchecked: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RecordedSymbol {
    pub faces: Vec<RecordedFace>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub adjust: Adjustments,
    /// The pictures that its SVGs link to.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub links: Vec<Digest>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum RecordedFace {
    Word {
        text: String,
        underline: bool,
    },
    /// As it is typed.
    Drawn(String),
    Emoji(String),
    /// By its name.
    BuiltIn(String),
    Picture {
        /// From the source's folder, with `/`, and concealed. A picture inside a workbook has none.
        path: Option<String>,
        digest: Digest,
    },
}

fn is_default(adjust: &Adjustments) -> bool {
    *adjust == Adjustments::default()
}

impl RecordedSymbol {
    /// Each of the user's pictures among its faces, with its path.
    pub fn pictures(&self) -> impl Iterator<Item = (Option<&str>, &Digest)> {
        self.faces.iter().filter_map(|face| match face {
            RecordedFace::Picture { path, digest } => Some((path.as_deref(), digest)),
            _ => None,
        })
    }

    /// A PDF may come from anyone, so its symbols are held to the limits of a project's.
    pub(super) fn is_valid(&self) -> bool {
        let is_inside = |path: &str| path.split(['/', '\\']).all(|part| !matches!(part, "" | ".."));
        (1..=MAX_FACES).contains(&self.faces.len())
            && Adjustments::SCALES.contains(&self.adjust.scale)
            && self.adjust.crop.is_none_or(Adjustments::is_valid_crop)
            && self.pictures().all(|(path, _)| path.is_none_or(is_inside))
    }
}
