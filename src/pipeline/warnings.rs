//! What may spoil a game.

use super::{PackedCard, Pipeline, PreparedDeck};
use crate::art::{self, Face, Ink, Symbol};
use crate::error::{Result, Warning, message};
use crate::names::{is_camera_name, is_numbered_part};
use crate::settings::Job;
use crate::symbols::SymbolSource;

impl Pipeline<'_> {
    /// All that is amiss with a print of the `packed` cards, its faults included.
    pub fn warnings(&self, deck: &PreparedDeck, packed: &[PackedCard]) -> Result<Vec<Warning>> {
        let PreparedDeck { job, dealt, symbols, .. } = deck;
        let printed: Vec<usize> = packed.iter().map(|card| card.index).collect();
        let mut warnings = [&job.warnings[..], &dealt.warnings].concat();
        warnings.extend(symbol_warnings(job, symbols, job.constraints.rotation));
        warnings.extend(deck.size_warnings(packed));
        warnings.extend(dealt.rude_word_warning(job, &printed));
        warnings.extend(self.back_warning(job)?);
        warnings.extend(key_warning(deck));
        Ok(warnings)
    }
}

/// For symbols that turn by up to `rotation` degrees, wherever they are printed.
pub fn symbol_warnings(job: &Job, symbols: &[Symbol], rotation: f64) -> Vec<Warning> {
    let own = symbols.iter().flat_map(|symbol| symbol.warnings.clone());
    let alike = art::look_alikes(symbols, job.style.ink, rotation);
    own.chain(alike).chain(photo_warning(job, symbols)).collect()
}

fn photo_warning(job: &Job, symbols: &[Symbol]) -> Option<Warning> {
    let is_photo = |face: &Face| face.treatment.is_some_and(|it| it.kind.is_photo());
    let photos = symbols.iter().flat_map(|symbol| &symbol.faces).filter(|it| is_photo(it)).count();
    (job.style.ink == Ink::Black && photos > 0)
        .then(|| Warning::new(message!("black-ink-sketches-photos", photos)))
}

/// Warns of a key that would name photos as a camera does, such as IMG_0412, or the people of a
/// group by their numbers, such as `class 12`.
fn key_warning(deck: &PreparedDeck) -> Option<Warning> {
    let is_stand_in = |symbol: &&SymbolSource| {
        let mut stems = symbol.files().filter_map(|path| path.file_stem()?.to_str());
        is_camera_name(&symbol.name)
            || symbol.adjust.crop.is_some() && stems.any(|it| is_numbered_part(&symbol.name, it))
    };
    let mut in_key = deck.dealt.symbols.iter().take(deck.symbols.len()).filter(|_| deck.job.key);
    let unnamed = in_key.find(is_stand_in)?;
    Some(Warning::new(message!("key-prints-camera-names", name = unnamed.name)))
}
