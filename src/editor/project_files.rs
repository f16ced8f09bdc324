//! A project's stored files, under paths that can lie side by side on every system.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Deref;
use std::path::Path;

use serde::{Deserialize, Serialize, Serializer};

use super::file_names::ART;
use super::store::FileKey;
use crate::names::caseless;

/// The files by their paths within the project, with `/` between folders.
#[derive(Clone, Default, PartialEq, Deserialize)]
#[serde(from = "BTreeMap<String, FileKey>")]
pub struct ProjectFiles {
    by_path: BTreeMap<String, FileKey>,
    /// The same paths, as a case-insensitive file system compares them.
    taken: BTreeSet<String>,
}

impl ProjectFiles {
    /// Adds a file under `name`, or under a numbered name if that is taken. Returns the name used.
    pub fn add(&mut self, name: &str, file: FileKey) -> String {
        let path = Path::new(name);
        let stem = path.file_stem().unwrap_or_default().display();
        let extension =
            path.extension().map(|end| format!(".{}", end.display())).unwrap_or_default();
        let numbered = (2..).map(|number| format!("{ART}/{stem} {number}{extension}"));
        let mut names = std::iter::once(name.to_owned()).chain(numbered);
        let name = names.find(|name| self.is_free(name)).unwrap_or_default();
        self.set(name.clone(), file);
        name
    }

    /// Replaces any file that has this very `path`.
    pub fn set(&mut self, path: String, file: FileKey) {
        self.taken.insert(caseless(&path));
        self.by_path.insert(path, file);
    }

    pub fn remove(&mut self, path: &str) {
        if self.by_path.remove(path).is_some() {
            self.taken.remove(&caseless(path));
        }
    }

    pub fn retain(&mut self, is_kept: impl Fn(&String) -> bool) {
        for (path, _) in self.by_path.extract_if(.., |path, _| !is_kept(path)) {
            self.taken.remove(&caseless(&path));
        }
    }

    /// A file cannot have a folder's path, nor lie in a folder that has a file's.
    fn is_free(&self, path: &str) -> bool {
        let as_folder = format!("{}/", caseless(path));
        let mut outer = as_folder.match_indices('/').map(|(end, _)| &as_folder[..end]);
        let next = self.taken.range::<String, _>(&as_folder..).next();
        !outer.any(|outer| self.taken.contains(outer))
            && !next.is_some_and(|inner| inner.starts_with(&as_folder))
    }
}

impl From<BTreeMap<String, FileKey>> for ProjectFiles {
    fn from(by_path: BTreeMap<String, FileKey>) -> Self {
        Self { taken: by_path.keys().map(|path| caseless(path)).collect(), by_path }
    }
}

impl Deref for ProjectFiles {
    type Target = BTreeMap<String, FileKey>;

    fn deref(&self) -> &Self::Target {
        &self.by_path
    }
}

impl Serialize for ProjectFiles {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.by_path.serialize(serializer)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_is_numbered_while_a_file_or_a_folder_has_it_in_any_letter_case() {
        let key = FileKey::try_from(format!("1-{}", "0".repeat(32))).unwrap();
        let stored = serde_json::json!({ "art/Cat.png": key, "art/pets.png/dog.png": key });
        let mut files: ProjectFiles = serde_json::from_value(stored.clone()).unwrap();
        assert_eq!(serde_json::to_value(&files).unwrap(), stored);
        assert_eq!(files.add("art/cat.PNG", key.clone()), "art/cat 2.PNG");
        assert_eq!(files.add("art/cat.png/eel.png", key.clone()), "art/eel 2.png");
        assert_eq!(files.add("art/Pets.png", key.clone()), "art/Pets 2.png");
        assert_eq!(files.add("art/pets.pn", key.clone()), "art/pets.pn");
        files.remove("art/Cat.png");
        files.retain(|path| !path.contains("dog"));
        assert_eq!(files.add("art/cat.png", key.clone()), "art/cat.png");
        assert_eq!(files.add("art/pets.png", key), "art/pets.png");
    }
}
