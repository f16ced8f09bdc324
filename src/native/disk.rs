//! The machine's own files, fonts and models.

use std::env;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};
use std::time::UNIX_EPOCH;

use usvg::fontdb::Database;

use super::transaction::check_destination;
use crate::error::{Result, Setting};
use crate::input::has_extension;
use crate::world::{
    FolderEntry, InstalledFonts, Metadata, ModelFiles, ModelReader, PathKind, World,
};

/// Larger than any of the three models.
const MAX_MODEL_BYTES: u64 = 4 << 20;

pub struct Disk;

impl World for Disk {
    fn stat(&self, path: &Path) -> io::Result<Metadata> {
        let found = fs::metadata(path)?;
        if found.is_dir() {
            return Ok(Metadata { kind: PathKind::Folder, len: 0, version: 0 });
        }
        let kind = if found.is_file() { PathKind::File } else { PathKind::Other };
        let modified = found.modified().ok().and_then(|time| time.duration_since(UNIX_EPOCH).ok());
        Ok(Metadata { kind, len: found.len(), version: modified.unwrap_or_default().as_nanos() })
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Read + '_>> {
        Ok(Box::new(File::open(path)?))
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<FolderEntry>> {
        let entry = |entry: io::Result<fs::DirEntry>| {
            let entry = entry?;
            Ok(FolderEntry { path: entry.path(), is_link: entry.file_type()?.is_symlink() })
        };
        fs::read_dir(folder)?.map(entry).collect()
    }

    fn resolve(&self, path: &Path) -> io::Result<PathBuf> {
        fs::canonicalize(path)
    }

    fn check_writable(&self, option: Setting, path: &Path) -> Result<()> {
        check_destination(option, path)
    }

    fn installed_fonts(&self) -> InstalledFonts {
        static FONTS: LazyLock<InstalledFonts> = LazyLock::new(|| {
            InstalledFonts::new(|| {
                let mut fonts = Database::new();
                fonts.load_system_fonts();
                fonts
            })
        });
        FONTS.clone()
    }

    fn models(&self) -> ModelFiles {
        let named = env::var_os("ROUNDEL_MODELS").filter(|it| !it.is_empty()).map(PathBuf::from);
        let beside = env::current_exe().ok().map(|program| program.with_file_name("models"));
        let folders = Vec::from_iter(named.into_iter().chain(beside));
        let is_model = |entry: &FolderEntry| has_extension(&entry.path, &["onnx"]);
        let found = folders.iter().find(|it| self.list(it).is_ok_and(|it| it.iter().any(is_model)));
        let reader = |folder: PathBuf| -> Arc<ModelReader> {
            Arc::new(move |name| Disk.read(&folder.join(name), MAX_MODEL_BYTES))
        };
        ModelFiles {
            folder: found.or(folders.first()).cloned().unwrap_or(ModelFiles::default().folder),
            reader: found.cloned().map(reader),
        }
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::os::unix::fs::symlink;

    use super::*;
    use crate::art::{ArtStyle, Fonts, SymbolRenderer};
    use crate::symbols;

    #[test]
    fn neither_a_list_nor_an_svg_follows_a_link_out_of_its_folder() {
        let top = tempfile::tempdir().unwrap();
        let folder = top.path().join("art");
        let secret = top.path().join("secret.svg");
        let svg = |body| {
            format!("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'>{body}</svg>")
        };
        fs::create_dir(&folder).unwrap();
        fs::write(&secret, svg("<path d='M0 0h9v9z'/>")).unwrap();
        symlink(&secret, folder.join("alias.svg")).unwrap();
        let list = |cell: &str| {
            fs::write(folder.join("list.txt"), cell).unwrap();
            symbols::read(&Disk, &folder.join("list.txt"), &Default::default(), Default::default())
        };
        assert!(list("alias.svg").unwrap_err().to_string().contains("outside the list's folder"));

        fs::write(folder.join("a.svg"), svg("<image width='9' height='9' href='alias.svg'/>"))
            .unwrap();
        let style = ArtStyle { largest_mm: 40.0, ..ArtStyle::default() };
        let renderer = SymbolRenderer::new(&Disk, &Fonts::default(), style).unwrap();
        let error = renderer.render(&Disk, &list("a.svg").unwrap().symbols[0]).unwrap_err();
        assert!(error.to_string().contains("is not in the source folder"));
    }

    #[test]
    fn a_list_may_name_a_picture_by_an_absolute_path_through_a_link() {
        let top = tempfile::tempdir().unwrap();
        let [real, alias] = ["real", "alias"].map(|name| top.path().join(name));
        fs::create_dir(&real).unwrap();
        symlink(&real, &alias).unwrap();
        fs::write(real.join("cat.svg"), "").unwrap();
        fs::write(top.path().join("secret.svg"), "").unwrap();
        let list = |picture: &str| {
            fs::write(real.join("list.txt"), alias.join(picture).to_str().unwrap()).unwrap();
            symbols::read(&Disk, &alias.join("list.txt"), &Default::default(), Default::default())
        };
        assert_eq!(list("cat.svg").unwrap().symbols[0].name, "cat");
        assert!(list("../secret.svg").unwrap_err().to_string().contains("outside"));
    }

    #[test]
    fn a_broken_link_is_a_warning_and_a_loop_is_refused() {
        let source = tempfile::tempdir().unwrap();
        let read = || symbols::read(&Disk, source.path(), &Default::default(), Default::default());
        fs::write(source.path().join("cat.svg"), "").unwrap();
        symlink("gone.svg", source.path().join("dog.svg")).unwrap();
        assert!(read().unwrap().warnings[0].message.ends_with("dog.svg"));
        symlink(".", source.path().join("again")).unwrap();
        assert!(read().unwrap_err().to_string().contains("is a link back"));
    }
}
