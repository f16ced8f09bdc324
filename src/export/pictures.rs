//! The pictures as a PDF or an SVG holds them. Where a clip hides a part of one, as a card's edge
//! does of a photo on its back, that part is taken out.

use std::collections::HashMap;
use std::io;
use std::sync::Arc;

use kurbo::{BezPath, Point, Rect, Shape};

use super::identity;
use crate::art::{Ink, Picture};
use crate::document::{Document, Item, Page, corners};
use crate::error::message;

pub struct PrintedPictures<'a> {
    document: &'a Document,
    trimmed: HashMap<usize, Arc<Picture>>,
}

/// A picture, and the clips that cut it, in its units. `None` once all of it has been shown.
type Shown<'a> = (&'a Arc<Picture>, Option<Vec<BezPath>>);

impl<'a> PrintedPictures<'a> {
    /// For these `pages` of the document.
    pub fn of(document: &'a Document, pages: &[Page]) -> io::Result<Self> {
        let mut shown = HashMap::new();
        pages.iter().flat_map(|page| &page.art).for_each(|item| collect(item, None, &mut shown));
        let mut trimmed = HashMap::new();
        for (key, (picture, clips)) in shown {
            let Some(clips) = clips else { continue };
            let shape = clips.into_iter().flatten().collect();
            let part = document.picture(picture).trimmed_to(&shape, document.ink != Ink::Colour);
            let part =
                part.ok_or_else(|| io::Error::other(message!("picture-cannot-be-trimmed")))?;
            trimmed.insert(key, Arc::new(part));
        }
        Ok(Self { document, trimmed })
    }

    pub fn get<'p>(&'p self, picture: &'p Arc<Picture>) -> &'p Arc<Picture> {
        self.trimmed.get(&identity(picture)).unwrap_or_else(|| self.document.picture(picture))
    }
}

/// `clip` is the innermost one, in the item's own frame, so that it is the same on every card.
fn collect<'a>(item: &'a Item, clip: Option<&BezPath>, shown: &mut HashMap<usize, Shown<'a>>) {
    match item {
        Item::Picture(picture) => {
            let (_, clips) = shown.entry(identity(picture)).or_insert((picture, Some(Vec::new())));
            let frame = corners(Rect::from_center_size(Point::ZERO, picture.size));
            match (clip.filter(|clip| !frame.iter().all(|&at| clip.contains(at))), &mut *clips) {
                (None, _) => *clips = None,
                (Some(clip), Some(known)) if !known.contains(clip) => known.push(clip.clone()),
                _ => {}
            }
        }
        Item::Group(items) => items.iter().for_each(|item| collect(item, clip, shown)),
        Item::Moved(by, item) => collect(item, clip.map(|it| by.inverse() * it).as_ref(), shown),
        Item::Clipped(clip, item) => collect(item, Some(clip), shown),
        Item::Fill(..) | Item::Stroke(..) => {}
    }
}
