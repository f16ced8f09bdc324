//! Templates: settings that suit one label stock, print service or cutter.

use std::path::Path;

use include_dir::{Dir, include_dir};
use kurbo::{Point, Size};
use serde::{Deserialize, Serialize};

use super::file::SettingsFile;
use super::{Length, Settings};
use crate::error::{Error, Result, did_you_mean, refusal};
use crate::input::read_text;
use crate::options::Tag;
use crate::world::World;

static BUILT_IN: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/templates");

/// The positions of the labels on a sheet, in the terms of a manufacturer's data sheet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct LabelGrid {
    columns: u8,
    rows: u8,
    /// `left` and `top` are from the paper's edge to the edge of the first label.
    left: Length,
    top: Length,
    /// The pitches are from one label's centre to the next label's centre.
    pitch_x: Length,
    pitch_y: Length,
    /// The diameter of a label. It defaults to the `diameter` in the same file.
    pub(super) label: Option<Length>,
}

impl LabelGrid {
    /// The labels' centres, row by row.
    pub fn centres(&self, card: Size) -> Vec<Point> {
        let middle = self.label.map_or(card, |label| Size::new(label.mm(), label.mm())) / 2.0;
        let along = |start: Length, pitch: Length, n: u8| start.mm() + pitch.mm() * f64::from(n);
        let row = |row: u8| {
            let y = along(self.top, self.pitch_y, row) + middle.height;
            (0..self.columns).map(move |column| {
                Point::new(along(self.left, self.pitch_x, column) + middle.width, y)
            })
        };
        (0..self.rows).flat_map(row).collect()
    }
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Template {
    pub name: String,
    pub description: String,
    #[cfg_attr(test, ts(type = "Settings"))]
    pub settings: Settings,
}

impl Template {
    pub fn parse(name: &str, text: &str) -> Result<Self> {
        let file = SettingsFile::parse(name, text)?;
        if let Some((key, _)) = file.keys.iter().find(|(key, _)| !Tag::Template.covers(key)) {
            return Err(file.at_key(key, refusal!(BadProject, "template-cannot-set-key", key)));
        }
        let description = file.description.unwrap_or_default();
        Ok(Self { name: name.to_owned(), description, settings: file.settings })
    }

    pub fn read(world: &dyn World, path: &Path) -> Result<Self> {
        Self::parse(&path.display().to_string(), &read_text(world, path)?)
    }

    pub fn built_in() -> Result<Vec<Self>> {
        let parse = |file: &include_dir::File<'_>| {
            let name = file.path().file_stem().unwrap_or_default().to_string_lossy();
            Self::parse(&name, file.contents_utf8().unwrap_or_default())
        };
        Error::gather(BUILT_IN.files().map(parse))
    }

    pub fn named(name: &str) -> Result<Self> {
        let all = Self::built_in()?;
        let wanted = canonical_name(name);
        all.iter().find(|template| template.name == wanted).cloned().ok_or_else(|| {
            let nearest = did_you_mean(&wanted, all.iter().map(|template| template.name.as_str()));
            refusal!(UnknownName, "unknown-template", name, nearest)
        })
    }
}

/// A built-in template's name as it is listed, from a spelling such as `Avery 5294`.
pub(super) fn canonical_name(typed: &str) -> String {
    typed.trim().to_lowercase().replace([' ', '_'], "-")
}
