//! The code in a sheet's footer, such as `8daeba-4f2c`: a hash of the deal, and a hash of the art.
//! Cards from two prints with the same code can be played together.

use sha2::{Digest, Sha256};

use super::{RecordedFace, RecordedSymbol};

const DEAL_BYTES: usize = 3;
const ART_BYTES: usize = 2;

/// The first `bytes` of a hash of the `lines`, in hexadecimal.
pub(super) fn short_hash(lines: impl IntoIterator<Item = String>, bytes: usize) -> String {
    let hash = lines.into_iter().fold(Sha256::new(), |hash, line| hash.chain_update(line + "\n"));
    hash.finalize().iter().take(bytes).map(|byte| format!("{byte:02x}")).collect()
}

/// The deal's code, which is the same for two decks with the same names on each card.
pub fn of_deal(cards: Vec<Vec<String>>) -> String {
    let line = |mut card: Vec<String>| {
        card.sort();
        card.join("\t")
    };
    short_hash(cards.into_iter().map(line), DEAL_BYTES)
}

/// The whole code. The hash of the art is added only if names alone do not identify the symbols,
/// because some symbol has several faces or one of the user's pictures.
pub fn of_deck(deal: &str, names: &[String], symbols: &[RecordedSymbol]) -> String {
    let is_more_than_a_name =
        |symbol: &RecordedSymbol| symbol.faces.len() > 1 || symbol.pictures().next().is_some();
    if !symbols.iter().any(is_more_than_a_name) {
        return deal.to_owned();
    }
    let content = |face: &RecordedFace| match face {
        RecordedFace::Picture { digest, .. } => digest.to_string(),
        RecordedFace::Word { text, .. }
        | RecordedFace::Drawn(text)
        | RecordedFace::Emoji(text)
        | RecordedFace::BuiltIn(text) => text.clone(),
    };
    let line = |(name, symbol): (&String, &RecordedSymbol)| {
        let crop = symbol.adjust.crop.into_iter().flatten().map(|side| format!("{side:.4}"));
        format!(
            "{name}\t{}",
            Vec::from_iter(symbol.faces.iter().map(content).chain(crop)).join("\t")
        )
    };
    let mut lines: Vec<String> = names.iter().zip(symbols).map(line).collect();
    lines.sort();
    format!("{deal}-{}", short_hash(lines, ART_BYTES))
}

/// The deal's part of a deck's code.
pub fn deal_of(code: &str) -> &str {
    code.split_once('-').map_or(code, |(deal, _)| deal)
}

/// Whether `code` is well formed. A code from someone else's PDF is printed and used in a file's
/// name, so it must hold only hex digits.
pub fn is_valid(code: &str) -> bool {
    let is_hex = |part: &str, bytes: usize| {
        part.len() == 2 * bytes && part.bytes().all(|digit| digit.is_ascii_hexdigit())
    };
    is_hex(deal_of(code), DEAL_BYTES)
        && code.split_once('-').is_none_or(|(_, art)| is_hex(art, ART_BYTES))
}
