//! Writes down a deck for its PDF, so that `reprint` can make the same cards again.

use std::path::Path;

use super::{PackedCard, Pipeline, PreparedDeck};
use crate::art::Symbol;
use crate::error::Result;
use crate::input::folder_of;
use crate::names::with_slashes;
use crate::settings::{PrintedCards, Record, RecordedArt, RecordedFace, RecordedSymbol, Source};
use crate::symbols::{self, FaceSource, SymbolSource};
use crate::world::Digest;

impl Pipeline<'_> {
    /// The record for a PDF of the `packed` cards that is written to `output`.
    pub(super) fn record(
        &self,
        deck: &PreparedDeck,
        packed: &[PackedCard],
        extra_cards: usize,
        output: &Path,
    ) -> Result<Record> {
        let PreparedDeck { job, dealt, symbols, .. } = deck;
        let symbols = recorded_symbols(&dealt.symbols, symbols);
        let has_pictures = symbols.iter().any(|symbol| symbol.pictures().next().is_some());
        let earlier_list = job.record().and_then(|record| record.art.as_ref()?.list.clone());
        let (folder, list) = match job.layered.source.as_deref().filter(|_| has_pictures) {
            None => (None, None),
            Some(folder)
                if matches!(job.source, Source::Path { .. }) && self.world.is_folder(folder) =>
            {
                (Some(folder), earlier_list)
            }
            Some(list) => (Some(folder_of(list)), list.file_name().map(Into::into)),
        };
        let art = RecordedArt {
            unchecked: job.record().is_some_and(Record::stems_from_format_1),
            symbols,
            list,
            font: job.font_file().and_then(|path| Digest::of_file(self.world, &path)),
            back: job.back_picture.as_ref().and_then(|path| Digest::of_file(self.world, path)),
        };
        let printed = PrintedCards {
            cards: packed.iter().map(|card| card.index).collect(),
            sets: job.set_numbers().collect(),
            per_sheet: deck.sheet_layout()?.centres.len(),
            has_backs: job.has_backs,
            extras: extra_cards,
        };
        let mut settings = Record::settings_for(self.world, job.layered.clone(), folder, output);
        let rules_text = job.rules_text.clone().filter(|_| job.rules);
        settings.rules = settings.rules.or(rules_text.as_ref().map(|_| true));
        let mut record =
            Record::new(settings, &dealt.design, &dealt.deck, dealt.names(), art, printed);
        record.rules_text = rules_text;
        Ok(record)
    }
}

/// The digests are those of the very bytes that were rendered, even if a file has changed since.
pub(super) fn recorded_symbols(
    sources: &[SymbolSource],
    rendered: &[Symbol],
) -> Vec<RecordedSymbol> {
    let built_in = symbols::built_in();
    let record = |(source, symbol): (&SymbolSource, &Symbol)| {
        let face = |face: &FaceSource| match face {
            FaceSource::Word { text, underline } => {
                RecordedFace::Word { text: text.clone(), underline: *underline }
            }
            FaceSource::Drawn(drawn) => RecordedFace::Drawn(drawn.to_string()),
            FaceSource::Emoji(emoji) => RecordedFace::Emoji(emoji.text.to_owned()),
            FaceSource::BuiltIn(_) => {
                let found = built_in.iter().find(|symbol| symbol.faces.contains(face));
                RecordedFace::BuiltIn(found.map(|symbol| symbol.name.clone()).unwrap_or_default())
            }
            FaceSource::Embedded { bytes, .. } => {
                RecordedFace::Picture { path: None, digest: Digest::of(bytes) }
            }
            FaceSource::File { path, root, .. } => {
                let read = symbol.files.iter().find(|(read, _)| read == path);
                RecordedFace::Picture {
                    path: path.strip_prefix(root).ok().map(with_slashes),
                    digest: read.map_or_else(|| Digest::of(&[]), |(_, digest)| digest.clone()),
                }
            }
        };
        let links = symbol.files.iter().filter(|(path, _)| !source.files().any(|own| own == path));
        RecordedSymbol {
            faces: source.faces.iter().map(face).collect(),
            adjust: source.adjust,
            links: links.map(|(_, digest)| digest.clone()).collect(),
        }
    };
    sources.iter().zip(rendered).map(record).collect()
}
