//! What all revisions of the project share: the stored files, the fonts, the models and the
//! symbol cache.

use std::sync::{Arc, Mutex, OnceLock};

use usvg::fontdb::Database;

use super::lent_photos::LentPhotos;
use super::project::Project;
use super::store::{FileKey, FileStore};
use crate::art::SymbolCache;
use crate::error::{Result, refusal};
use crate::pipeline::{Pipeline, Pool};
use crate::progress::NoProgress;
use crate::stickers::Models;
use crate::world::{InstalledFonts, MemoryWorld, ModelFiles};

pub struct Workspace {
    pub store: Arc<FileStore>,
    pub system_fonts: InstalledFonts,
    /// The system's fonts, and the fonts that were added on the page.
    fonts: InstalledFonts,
    pub cache: Arc<SymbolCache>,
    /// No `world` has them, so that a build never stops to look at a photo.
    pub model_files: ModelFiles,
    models: OnceLock<Result<Models>>,
    pub pool: Arc<Pool>,
    pub lent_photos: Mutex<LentPhotos>,
}

impl Workspace {
    pub fn new(store: Arc<FileStore>, fonts: InstalledFonts) -> Self {
        let cache = Arc::new(SymbolCache::new(fonts.clone()));
        let (model_files, models, pool, lent_photos) = Default::default();
        Self {
            store,
            system_fonts: fonts.clone(),
            fonts,
            cache,
            model_files,
            models,
            pool,
            lent_photos,
        }
    }

    /// With nothing that came from the user's files.
    pub fn emptied(&self) -> Self {
        let (model_files, pool) = (self.model_files.clone(), self.pool.clone());
        Self { model_files, pool, ..Self::new(self.store.clone(), self.system_fonts.clone()) }
    }

    pub fn models(&self) -> Result<&Models> {
        self.models.get_or_init(|| Models::load(&self.model_files)).as_ref().map_err(Clone::clone)
    }

    /// The project's files and nothing else, so that no setting can name a file on the machine.
    pub fn world(&self, project: &Project) -> MemoryWorld {
        self.world_of(project.files.iter())
    }

    pub fn world_of<'a>(
        &self,
        files: impl IntoIterator<Item = (&'a String, &'a FileKey)>,
    ) -> MemoryWorld {
        let mut world = MemoryWorld::with_fonts(self.fonts.clone());
        for (name, key) in files {
            world.insert(name, self.store.file(key));
        }
        world
    }

    /// It reports no progress, since the editor's steps are short and the view shows each one.
    pub fn pipeline<'a>(&self, world: &'a MemoryWorld) -> Pipeline<'a> {
        Pipeline {
            world,
            progress: &NoProgress,
            cache: self.cache.clone(),
            pool: self.pool.clone(),
        }
    }

    pub fn check_font(&self, name: &str, file: &FileKey) -> Result<()> {
        let mut fonts = Database::new();
        fonts.load_font_data(self.store.read(file, u64::MAX)?);
        if fonts.is_empty() {
            return Err(refusal!(BadArt, "upload-is-not-a-font", name));
        }
        Ok(())
    }

    pub fn set_added_fonts(&mut self, files: Vec<FileKey>) {
        let (store, system) = (self.store.clone(), self.system_fonts.clone());
        self.fonts = InstalledFonts::new(move || {
            let mut fonts = system.database().clone();
            // A font whose file is gone is skipped. Its letters are then missing, so the page asks
            // for a font.
            for bytes in files.iter().filter_map(|file| store.read(file, u64::MAX).ok()) {
                fonts.load_font_data(bytes);
            }
            fonts
        });
        self.cache = Arc::new(self.cache.with_other_fonts(self.fonts.clone()));
    }
}
