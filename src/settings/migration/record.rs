//! Reads a PDF's record of any format as today's `Record`.
//!
//! | Format | Differs from the next in that it |
//! |---|---|
//! | 1 | Holds only the symbols' names, and plain paths. See `record_of_names.rs` |
//! | 2 | Holds no footer code, and assumes the defaults of a project of format 1 |

use std::path::Path;

use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::record_of_names::{self, RecordOfNames};
use super::settings_of_format_1;
use crate::error::{Result, message, refusal};
use crate::export::read_record;
use crate::settings::{PrintedCards, Record, Settings, code};
use crate::world::World;

/// A record that has been read from a PDF, before any of the user's symbols are looked at.
pub struct StoredRecord {
    /// Its `art` may be empty until [`Self::complete`].
    pub record: Record,
    of_names: Option<RecordOfNames>,
}

impl StoredRecord {
    /// The record in a PDF, with its paths made relative to the working folder.
    pub fn read(world: &dyn World, pdf: &Path) -> Result<Self> {
        let Self { record, of_names } =
            Self::parse(&pdf.display().to_string(), &read_record(world, pdf)?)?;
        let mut record = record.for_reprint_of(pdf);
        record.settings = match of_names {
            Some(_) => record_of_names::with_files_found(world, record.settings, pdf),
            None => record.settings_with_files_found(world),
        };
        if record.art.unchecked {
            record.notes = vec![message!("reprint-of-unchecked-art", pdf = record.pdf)];
        }
        Ok(Self { record, of_names })
    }

    /// `name` is the PDF's, for messages.
    pub fn parse(name: &str, text: &str) -> Result<Self> {
        let damaged = || Record::damaged(name);
        let mut json: Map<String, Value> = serde_json::from_str(text).map_err(|_| damaged())?;
        let format = json.get("format").and_then(Value::as_u64).ok_or_else(damaged)?;
        if format > Record::FORMAT.into() {
            return Err(refusal!(BadProject, "record-from-later-roundel", name));
        }
        let mut of_names = None;
        if format == 1 {
            of_names = Some(RecordOfNames::deserialize(&json).map_err(|_| damaged())?);
            json.insert("art".into(), json!({"symbols": [], "unchecked": true}));
            json.insert("printed".into(), json!(PrintedCards::default()));
        }
        json.entry("code").or_insert("".into());

        let mut record = Record::deserialize(json).map_err(|_| damaged())?;
        if !(record.has_valid_deck() && (of_names.is_some() || record.has_valid_art())) {
            return Err(damaged());
        }
        if format <= 2 {
            let deal = code::of_deal(record.deck().named(&record.names));
            record.code = code::of_deck(&deal, &record.names, &record.art.symbols);
            record.settings = settings_of_format_1(record.settings, true);
        }
        // Only a deck that was first printed with format 1 has unchecked art, and that release
        // put no title on a back with a picture.
        record.has_untitled_back = record.art.unchecked;
        if code::is_valid(&record.code) { Ok(Self { record, of_names }) } else { Err(damaged()) }
    }

    /// Whether the user's files must have their old names, since the record has no digests.
    pub fn finds_files_by_name(&self) -> bool {
        self.of_names.is_some()
    }

    /// The record with all of its art. `flags` may say where the art is now, and how to read it.
    pub fn complete(self, world: &dyn World, flags: &Settings) -> Result<Record> {
        match self.of_names {
            Some(of_names) => of_names.add_art(world, self.record, flags),
            None => Ok(self.record),
        }
    }
}
