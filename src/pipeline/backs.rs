//! The backs of a deck, and the box that matches them.

use std::path::Path;

use super::{Pipeline, PreparedDeck, credit, document_of};
use crate::art::{self, ArtStyle, Face, KeylineRule, PictureKind, Symbol};
use crate::document::{Document, Rgb};
use crate::error::{Result, Setting, Warning, message};
use crate::input::folder_of;
use crate::language::text;
use crate::settings::Job;
use crate::sheet::{Back, BackArt, Outline, TuckBox};
use crate::symbols::{FaceSource, PhotoEdge, SymbolSource, Treat};

impl Pipeline<'_> {
    /// What the backs of cards with this outline show, if they have backs.
    pub fn back(&self, job: &Job, outline: Outline) -> Result<Option<Back>> {
        if !job.has_backs {
            return Ok(None);
        }
        // A spare card must have the same back as the rest of its deck.
        let is_untitled =
            job.title.is_none() || job.record().is_some_and(|it| it.has_untitled_back);
        let adds_nothing = job.back_colour.is_none() && is_untitled;
        let Some(path) = job.back_picture.as_ref().filter(|_| adds_nothing) else {
            return self.box_back(job).map(Some);
        };
        let whole = ArtStyle {
            keep_backdrops: true,
            photo_edge: PhotoEdge::Untouched,
            ..back_style(job, outline.size().max_side() * 1.6)
        };
        let design = self.back_picture(job, path, whole)?.map(|face| BackArt::Design(face.picture));
        Ok(design.map(|art| Back { art, colour: None, ink: job.style.ink }))
    }

    /// What the walls of the box show, which the backs do too unless they are the user's design.
    pub(super) fn box_back(&self, job: &Job) -> Result<Back> {
        let style = back_style(job, job.front.outline.size().min_side() * 0.8);
        // The photo is whole unless circles were asked for, so that nobody is cut out of it.
        let is_round = job.style.is_round_chosen;
        let style = ArtStyle { is_round_chosen: is_round, ..style };
        let photo_edge = if is_round { PhotoEdge::Round } else { PhotoEdge::Untouched };
        let render = |treat: Treat| match &job.back_picture {
            Some(path) => {
                self.back_picture(job, path, ArtStyle { photo_edge, treat, ..style.clone() })
            }
            None => Ok(None),
        };
        let face = match render(Treat::Auto)? {
            Some(face) if is_round && face.picture.fills_its_box() => render(Treat::Photo)?,
            face => face,
        };
        let Some(Face { picture, treatment, .. }) = face else {
            return Ok(Back {
                art: BackArt::Title(job.title().to_owned()),
                colour: job.back_colour,
                ink: job.style.ink,
            });
        };
        // Sets are told apart by their colours, unless the user has chosen one for all.
        let from_picture =
            || art::main_colour(&picture).filter(|_| job.sets == [None]).map(deepened);
        let colour = job.back_colour.or_else(from_picture);
        let is_round_photo =
            treatment.is_some_and(|it| it.kind == PictureKind::Photo(PhotoEdge::Round));
        Ok(Back {
            art: BackArt::Framed { picture, is_round_photo, title: job.title.clone() },
            colour,
            ink: job.style.ink,
        })
    }

    fn back_picture(&self, job: &Job, path: &Path, style: ArtStyle) -> Result<Option<Face>> {
        let mut symbol = self.back_symbol(path, style)?;
        job.refuse_faults(&symbol.warnings)?;
        Ok(symbol.faces.pop())
    }

    fn back_symbol(&self, path: &Path, style: ArtStyle) -> Result<Symbol> {
        let file = FaceSource::File {
            path: path.to_owned(),
            root: folder_of(path).to_owned(),
            label: message!("option-with-value", option = Setting::BackPicture, value = path),
        };
        let source = SymbolSource::new("the back", file);
        let rendered = self.cache.get_or_render(self.world, &self.renderer(style)?, &source, None);
        rendered.symbol.clone()
    }

    /// Warns of a picture with too few pixels for the backs, or with faults that were accepted.
    pub(super) fn back_warning(&self, job: &Job) -> Result<Vec<Warning>> {
        let mut warnings = Vec::new();
        if let Some(path) = job.back_picture.as_ref().filter(|_| job.anyway) {
            warnings = self.back_symbol(path, back_style(job, 0.0))?.warnings;
            warnings.retain(|warning| warning.refusal.is_some());
        }
        let card = job.front.outline.size();
        let dpi = match self.back(job, job.front.outline)?.map(|back| back.art) {
            Some(BackArt::Design(picture)) if picture.fills_its_box() => {
                picture.blurred_at(card.max_side() / picture.size.min_side())
            }
            Some(BackArt::Design(picture) | BackArt::Framed { picture, .. }) => {
                picture.blurred_at(0.65 * card.min_side())
            }
            _ => None,
        };
        warnings.extend(dpi.map(|dpi| Warning::new(message!("back-picture-will-blur", dpi))));
        Ok(warnings)
    }

    /// A box for each set.
    pub fn boxes(&self, deck: &PreparedDeck) -> Result<Document> {
        let job = &deck.job;
        let cards = deck.dealt.deck.cards.len();
        let tuck_box = TuckBox {
            fonts: self.fonts(),
            title: job.title(),
            back: &self.box_back(job)?,
            language: job.language(),
            contents: &text!(job.language(), "card-count", count = cards),
            card: job.front.outline.size(),
            stack: (cards + self.extra_card_count(deck)?) as f64 * job.card_thickness,
        };
        let pages = job.sets.iter().map(|&set| tuck_box.pages(&job.setup, set));
        Ok(document_of(job, pages.collect::<Result<Vec<_>>>()?.concat(), credit(job, &[])))
    }
}

/// What is chosen for the symbols does not hold for the back.
fn back_style(job: &Job, largest_mm: f64) -> ArtStyle {
    let ArtStyle { dpi, ink, .. } = job.style;
    ArtStyle { largest_mm, dpi, ink, keyline: KeylineRule::Never, ..ArtStyle::default() }
}

/// The colour of the same hue that is strong enough for a whole box, and dark enough for white
/// letters.
fn deepened(colour: Rgb) -> Rgb {
    let [low, high] = [u8::min, u8::max].map(|pick| colour.into_iter().fold(colour[0], pick));
    let share = |value: u8| f64::from(value - low) / f64::from((high - low).max(1));
    let top = 200.0 - 45.0 * share(colour[1]);
    colour.map(|value| (35.0 + (top - 35.0) * share(value)) as u8)
}
