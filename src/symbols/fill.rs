//! Tops a set of symbols up with built-in ones that repeat none of it.

use std::collections::HashSet;

use super::synonyms::meanings;
use super::translations::drawings_called;
use super::{FaceSource, SymbolSource, Theme, built_in, emoji, theme};

/// Nobody wants these beside a child's photo.
const UNFRIENDLY: [&str; 5] = ["bomb", "cobweb", "ghost", "skull", "spider"];
/// Snapshots and children's drawings often show these, under names such as `IMG_0042`.
const OFTEN_PICTURED: [&str; 9] =
    ["bird", "car", "cat", "dog", "heart", "horse", "man", "sun", "tree"];

/// Which built-in symbols may be added.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fillers {
    /// Any whose English name is new: for Roundel's own sets, and in deals of version 1.
    Any,
    /// The friendly ones, whose names are new in every language.
    Friendly,
    /// The same, less what the user's pictures may well show. For a deck that asked for none.
    Unasked,
}

/// Adds built-in symbols, and then emoji, until there are `count` symbols or nothing new is left.
pub fn fill(symbols: &mut Vec<SymbolSource>, count: usize, fillers: Fillers) {
    if symbols.len() >= count {
        return;
    }
    let mut taken: HashSet<String> = symbols.iter().flat_map(subjects).collect();
    if fillers != Fillers::Any {
        let unasked = OFTEN_PICTURED.into_iter().filter(|_| fillers == Fillers::Unasked);
        let avoided = repeated_drawings(symbols).into_iter().chain(UNFRIENDLY).chain(unasked);
        taken.extend(avoided.flat_map(meanings));
    }
    let faces: HashSet<FaceSource> =
        symbols.iter().flat_map(|symbol| symbol.faces.clone()).collect();
    let spare = built_in().into_iter().chain(theme(Theme::Mixed)).filter(|symbol| {
        let meanings = meanings(&symbol.name);
        let is_new = !meanings.iter().any(|meaning| taken.contains(meaning))
            && !symbol.faces.iter().any(|face| faces.contains(face));
        if is_new {
            taken.extend(meanings);
        }
        is_new
    });
    let wanted = count - symbols.len();
    symbols.extend(spare.take(wanted));
}

/// The built-in drawings that these symbols name, in any language.
pub fn repeated_drawings(symbols: &[SymbolSource]) -> HashSet<&'static str> {
    symbols.iter().flat_map(phrases).flat_map(|phrase| drawings_called(&phrase)).collect()
}

/// Everything that a symbol may show, going by its English names.
fn subjects(symbol: &SymbolSource) -> Vec<String> {
    let phrases = phrases(symbol).into_iter().chain([symbol.name.clone()]);
    phrases.flat_map(|phrase| meanings(&phrase)).collect()
}

/// Each run of up to three words in a symbol's names: `pets/Black cats 2` may be a cat.
fn phrases(symbol: &SymbolSource) -> Vec<String> {
    let mut phrases = Vec::new();
    for face in &symbol.faces {
        let names = match face {
            FaceSource::BuiltIn(_) | FaceSource::Drawn(_) => continue,
            FaceSource::Embedded { .. } => "".into(),
            FaceSource::Emoji(emoji) => emoji::name_for_fill(emoji).unwrap_or_default().into(),
            FaceSource::File { path, .. } => path.file_stem().unwrap_or_default().to_string_lossy(),
            FaceSource::Word { text, .. } => text.into(),
        };
        for name in [&*names, &symbol.name] {
            let words: Vec<&str> =
                name.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).collect();
            phrases.extend((1..=3).flat_map(|length| words.windows(length)).map(<[_]>::concat));
        }
    }
    phrases
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::{Language, text};
    use crate::symbols::Emoji;

    fn added(mine: SymbolSource, fillers: Fillers) -> Vec<String> {
        let mut symbols = vec![mine];
        fill(&mut symbols, usize::MAX, fillers);
        symbols.into_iter().skip(1).map(|symbol| symbol.name).collect()
    }

    fn word(text: &str) -> SymbolSource {
        SymbolSource::new(text, FaceSource::word(text))
    }

    #[test]
    fn it_stops_at_the_count_and_continues_the_built_in_set() {
        let (mut symbols, mut all) = (built_in(), Vec::new());
        fill(&mut symbols, 553, Fillers::Any);
        fill(&mut all, usize::MAX, Fillers::Any);
        assert_eq!(symbols, all[..553]);
    }

    #[test]
    fn it_never_adds_a_second_of_anything() {
        let emoji = |emoji| SymbolSource::new("x", FaceSource::Emoji(Emoji::find(emoji).unwrap()));
        for (mine, twin, fillers) in [
            (word("Cats"), "cat", Fillers::Any),
            (word("pets/our_kitten-2"), "cat", Fillers::Any),
            (word("Lady bug"), "ladybird", Fillers::Any),
            (word("a cherry"), "cherries", Fillers::Any),
            (word("big ice cream"), "ice cream", Fillers::Any),
            (emoji("🐱"), "cat", Fillers::Any),
            (emoji("🕸"), "cobweb", Fillers::Any),
            (emoji("🎡"), "big wheel", Fillers::Any),
            (word("les chatons"), "cat", Fillers::Friendly),
            (word("COEUR"), "heart", Fillers::Friendly),
            (word("l'ancre"), "anchor", Fillers::Friendly),
            (word("die Bäume"), "tree", Fillers::Friendly),
            (word("die Uhr"), "clock", Fillers::Friendly),
            (word("los delfines"), "dolphin", Fillers::Friendly),
            (word("le chiavi"), "key", Fillers::Friendly),
            (word("katten"), "cat", Fillers::Friendly),
            (word("o cão"), "dog", Fillers::Friendly),
        ] {
            assert!(added(word("x"), fillers).iter().any(|it| it == twin), "{twin}");
            assert!(added(mine, fillers).iter().all(|it| it != twin), "{twin}");
        }
    }

    #[test]
    fn no_drawing_is_added_beside_its_name_in_any_language() {
        for drawing in built_in() {
            for language in Language::all() {
                let name = text!(language, &format!("symbol-name-{}", drawing.name));
                assert!(repeated_drawings(&[word(&name)]).contains(&*drawing.name), "{name}");
            }
        }
    }

    #[test]
    fn the_users_own_symbols_get_friendly_company() {
        assert!(added(word("x"), Fillers::Friendly).iter().all(|it| !UNFRIENDLY.contains(&&**it)));
        // Stored projects depend on this order.
        assert_eq!(
            added(word("x"), Fillers::Unasked)[..16].join(" "),
            "anchor cactus dragon key dolphin ladybird clock snowman carrot moon padlock t-rex \
             apple scissors cheese clover"
        );
    }
}
