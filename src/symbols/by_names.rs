//! Finds a symbol for each name in a list of cards.

use std::collections::{BTreeMap, HashSet};

use super::{FaceSource, SymbolSource, named};
use crate::names::name_key;

/// Each name takes the symbol of that name among `own`, or else built-in art, or else is a word.
/// Also returns the indices of the names that `own` lacks. Two names never get the same picture.
pub fn by_names(own: Vec<SymbolSource>, names: &[String]) -> (Vec<SymbolSource>, Vec<usize>) {
    let index = |key: fn(&str) -> String| -> BTreeMap<String, usize> {
        own.iter().enumerate().map(|(index, source)| (key(&source.name), index)).collect()
    };
    let (exact, loose) = (index(str::to_owned), index(name_key));
    let mut own: Vec<Option<SymbolSource>> = own.into_iter().map(Some).collect();
    // Exact names choose first.
    let mut matched: Vec<Option<SymbolSource>> =
        names.iter().map(|name| own[*exact.get(name)?].take()).collect();
    for (slot, name) in matched.iter_mut().zip(names).filter(|(slot, _)| slot.is_none()) {
        *slot = loose.get(&name_key(name)).and_then(|&index| own[index].take());
    }
    let lacking = (0..names.len()).filter(|&symbol| matched[symbol].is_none()).collect();

    let mut taken: HashSet<_> =
        matched.iter().flatten().map(|source| source.faces.clone()).collect();
    let source = |(matched, name): (Option<SymbolSource>, &String)| {
        let source = matched.unwrap_or_else(|| {
            let source = named(name);
            let word = || SymbolSource::new(name, FaceSource::word(name));
            if taken.insert(source.faces.clone()) { source } else { word() }
        });
        SymbolSource { name: name.clone(), ..source }
    };
    (matched.into_iter().zip(names).map(source).collect(), lacking)
}
