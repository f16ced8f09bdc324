//! Makes a symbol of each separate drawing on a page, and of each head in a group photo.

use rayon::prelude::*;

use super::Pipeline;
use super::seeing::{HeadSearch, edge_of, is_unseen};
use crate::art::SymbolRenderer;
use crate::error::{Error, Result, message, refusal};
use crate::names::{free_name, name_key};
use crate::settings::Job;
use crate::stickers::Models;
use crate::symbols::{
    Adjustments, MAX_SYMBOLS, Outlines, PhotoEdge, SymbolSet, SymbolSource, Treat,
};

/// The symbols that show these parts of `whole`, named after it and numbered. There are none for
/// fewer than two.
fn parts_of(whole: &SymbolSource, parts: Vec<Adjustments>) -> Vec<SymbolSource> {
    let part = |(adjust, number): (Adjustments, usize)| SymbolSource {
        name: format!("{} {number}", whole.name),
        faces: whole.faces.clone(),
        adjust,
    };
    if parts.len() < 2 { Vec::new() } else { parts.into_iter().zip(1..).map(part).collect() }
}

impl Pipeline<'_> {
    /// The symbols of the drawings in `page`, in reading order.
    pub fn drawings_in(
        &self,
        renderer: &SymbolRenderer,
        page: &SymbolSource,
    ) -> Result<Vec<SymbolSource>> {
        let drawing = |crop: [f64; 4]| Adjustments {
            crop: Some(crop),
            treat: Some(Treat::Drawing),
            outlines: Outlines::default(),
            ..page.adjust.clone()
        };
        let crops = renderer.separate_drawings(self.world, page)?;
        Ok(parts_of(page, crops.into_iter().map(drawing).collect()))
    }

    /// The symbols of the people in each photo that `is_split` into heads. A photo of one person
    /// gets its outline, so that it is not looked at again.
    fn groups(
        &self,
        job: &Job,
        renderer: &SymbolRenderer,
        symbols: &mut [SymbolSource],
        is_split: &[bool],
    ) -> Result<Vec<Vec<SymbolSource>>> {
        let mut groups = vec![Vec::new(); symbols.len()];
        let is_group = |symbol: &SymbolSource| {
            symbol.faces.len() == 1
                && edge_of(job, symbol) == PhotoEdge::Head
                && is_unseen(job, symbol)
        };
        let all = symbols.iter_mut().zip(&mut groups).zip(is_split);
        let photos = all.filter(|((symbol, _), is_split)| **is_split && is_group(symbol));
        let mut photos = Vec::from_iter(photos.map(|(photo, _)| photo));
        if !photos.is_empty() {
            let models = Models::load(&self.world.models())?;
            self.each_photo(&mut photos, |(symbol, group)| {
                let Some(pixels) = self.photo(renderer, symbol, &symbol.faces[0]) else {
                    return Ok(());
                };
                let heads = HeadSearch::All.run(&models, &pixels)?;
                let members = heads.iter().map(|it| it.clone().member_of(&symbol.adjust));
                **group = parts_of(symbol, members.collect());
                symbol.adjust.outlines.0.extend(heads.into_iter().next().map(|it| it.outline));
                Ok(())
            })?;
        }
        Ok(groups)
    }

    /// Puts the parts of each picture that `is_split` in its place.
    pub(super) fn split(&self, job: &Job, found: &mut SymbolSet, is_split: &[bool]) -> Result<()> {
        let renderer = self.renderer(job.style.clone())?;
        let groups = self.groups(job, &renderer, &mut found.symbols, is_split)?;
        let parts_in = |((whole, &is_split), heads): ((&SymbolSource, &bool), _)| match is_split {
            true if !whole.adjust.outlines.cuts() => self.drawings_in(&renderer, whole),
            _ => Ok(heads),
        };
        let parts: Vec<_> =
            found.symbols.par_iter().zip(is_split).zip(groups).map(parts_in).collect();
        let mut taken = found.symbols.iter().map(|symbol| name_key(&symbol.name)).collect();
        // They hold indices of the symbols, which are about to move.
        found.repeated_pictures.clear();
        let mut pages = Vec::new();
        for (whole, parts) in
            std::mem::take(&mut found.symbols).into_iter().zip(Error::gather(parts)?)
        {
            if parts.is_empty() {
                found.symbols.push(whole);
                continue;
            }
            let (name, count) = (whole.name, parts.len());
            pages.push(match whole.adjust.outlines.cuts() {
                true => message!("photo-into-heads", name, count),
                false => message!("page-into-drawings", name, count),
            });
            let named =
                |it: SymbolSource| SymbolSource { name: free_name(&it.name, &mut taken), ..it };
            found.symbols.extend(parts.into_iter().map(named));
        }
        if found.symbols.len() > MAX_SYMBOLS {
            return Err(refusal!(OverLimit, "split-makes-too-many", limit = MAX_SYMBOLS));
        }
        found.notes.push(match pages.is_empty() {
            false => message!("split-pages", pages),
            true if job.style.photo_edge == PhotoEdge::Head => message!("split-found-no-group"),
            true => message!("split-found-nothing"),
        });
        Ok(())
    }
}
