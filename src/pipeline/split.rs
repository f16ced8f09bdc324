//! Makes a symbol of each separate drawing on a page.

use rayon::prelude::*;

use super::Pipeline;
use crate::art::SymbolRenderer;
use crate::error::{Error, Result, message, refusal};
use crate::names::{free_name, name_key};
use crate::settings::Job;
use crate::symbols::{Adjustments, MAX_SYMBOLS, SymbolSet, SymbolSource, Treat};

impl Pipeline<'_> {
    /// The symbols of the drawings in `page`, named after it and numbered in reading order. There
    /// are none if it shows fewer than two.
    pub fn drawings_in(&self, job: &Job, page: &SymbolSource) -> Result<Vec<SymbolSource>> {
        self.drawings_with(&self.renderer(job.style.clone())?, page)
    }

    fn drawings_with(
        &self,
        renderer: &SymbolRenderer,
        page: &SymbolSource,
    ) -> Result<Vec<SymbolSource>> {
        let crops = renderer.separate_drawings(self.world, page)?;
        let drawing = |(&crop, number): (&[f64; 4], usize)| SymbolSource {
            name: format!("{} {number}", page.name),
            faces: page.faces.clone(),
            adjust: Adjustments { crop: Some(crop), treat: Some(Treat::Drawing), ..page.adjust },
        };
        Ok(crops.iter().zip(1..).filter(|_| crops.len() > 1).map(drawing).collect())
    }

    /// Puts the drawings of each page that `is_split` in its place.
    pub(super) fn split(&self, job: &Job, found: &mut SymbolSet, is_split: &[bool]) -> Result<()> {
        let renderer = self.renderer(job.style.clone())?;
        let drawings_in = |(page, &is_split): (&SymbolSource, &bool)| match is_split {
            true => self.drawings_with(&renderer, page),
            false => Ok(Vec::new()),
        };
        let drawings: Vec<_> = found.symbols.par_iter().zip(is_split).map(drawings_in).collect();
        let mut taken = found.symbols.iter().map(|symbol| name_key(&symbol.name)).collect();
        // They hold indices of the symbols, which are about to move.
        found.repeated_pictures.clear();
        let mut pages = Vec::new();
        for (page, drawings) in
            std::mem::take(&mut found.symbols).into_iter().zip(Error::gather(drawings)?)
        {
            if drawings.is_empty() {
                found.symbols.push(page);
                continue;
            }
            pages.push(message!("page-into-drawings", name = page.name, count = drawings.len()));
            let named =
                |it: SymbolSource| SymbolSource { name: free_name(&it.name, &mut taken), ..it };
            found.symbols.extend(drawings.into_iter().map(named));
        }
        if found.symbols.len() > MAX_SYMBOLS {
            return Err(refusal!(OverLimit, "split-makes-too-many", limit = MAX_SYMBOLS));
        }
        found.notes.push(match pages.is_empty() {
            true => message!("split-found-nothing"),
            false => message!("split-pages", pages),
        });
        Ok(())
    }
}
