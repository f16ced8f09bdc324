//! Turns the project's snapshots into stickers: finds their heads, and makes a symbol of each
//! person in a group. The page asks for one photo at a time, so that it can show progress, and
//! stop.

use kurbo::{Point, Shape, Size};
use serde::Deserialize;

use super::faces;
use super::file_names::stem_of;
use super::problems::not_found;
use super::project::{Project, SymbolId, SymbolRow};
use super::row_face::RowFace;
use super::source::to_symbol_settings;
use super::workspace::Workspace;
use crate::art::{PhotoPixels, SymbolRenderer};
use crate::error::{Result, refusal};
use crate::lock::lock;
use crate::pipeline::{FoundHead, HeadSearch, Pipeline, QUEUE_LENGTH, may_be_photo};
use crate::stickers::{People, Stroke, cut_by_hand};
use crate::symbols::{Adjustments, PhotoEdge, PhotoOutline, SymbolSource, Treat};

/// What the user says of one of the people who were found.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Person {
    id: SymbolId,
    /// A blank one leaves the name as it is.
    name: String,
    is_kept: bool,
}

impl Project {
    /// The outline of a picture of `row`, unless the row's crop has since moved to someone else.
    pub(super) fn outline_of<'a>(
        &self,
        row: &'a SymbolRow,
        path: &str,
    ) -> Option<&'a PhotoOutline> {
        let crop = row.adjust.crop.map(|sides| sides.map(|per_cent| per_cent / 100.0));
        row.outlines.get(self.files.get(path)?).filter(|outline| outline.is_within(crop))
    }

    fn set_outline(&mut self, index: usize, path: &str, outline: PhotoOutline) {
        self.rows[index].outlines.extend(self.files.get(path).map(|key| (key.clone(), outline)));
    }

    /// Each picture that may be a photo and has not been looked at: its row's index, and its path.
    pub(super) fn unseen(&self) -> impl Iterator<Item = (usize, &String)> {
        let treat = |row: &SymbolRow| row.adjust.treat.unwrap_or(self.settings.treat());
        let rows = self.rows.iter().enumerate();
        let rows = rows.filter(move |(_, row)| matches!(treat(row), Treat::Auto | Treat::Photo));
        rows.flat_map(move |(index, row)| {
            let is_unseen = move |path: &&String| {
                self.outline_of(row, path).is_none()
                    && may_be_photo(&RowFace::Picture((*path).clone()).source())
            };
            row.pictures().filter(is_unseen).map(move |path| (index, path))
        })
    }
}

/// The symbol of each row, and the deck's renderer.
fn symbols(project: &Project, pipeline: &Pipeline) -> Result<(Vec<SymbolSource>, SymbolRenderer)> {
    let job = project.job(pipeline.world)?;
    Ok((pipeline.list_symbols(&job)?.symbols, pipeline.renderer(job.style)?))
}

fn with_only(symbol: &SymbolSource, path: &str) -> SymbolSource {
    SymbolSource { faces: vec![RowFace::Picture(path.to_owned()).source()], ..symbol.clone() }
}

/// The path of the row's first picture, that picture's symbol, and all of its pixels.
fn whole_picture(
    project: &Project,
    workspace: &Workspace,
    index: usize,
) -> Result<(String, SymbolSource, PhotoPixels)> {
    let path = project.rows[index].picture().ok_or_else(not_found)?.clone();
    let world = workspace.world(project);
    let (symbols, renderer) = symbols(project, &workspace.pipeline(&world))?;
    let symbol = with_only(&symbols[index], &path);
    let pixels = renderer.pixels(&world, &symbol, &symbol.faces[0])?;
    Ok((path, symbol, pixels))
}

/// A photo of several people becomes a symbol for each, unless the user has cropped it, named it or
/// paired it.
fn search_for(row: &SymbolRow) -> HeadSearch {
    let is_plain = row.faces.len() == 1 + usize::from(row.name_word.is_some())
        && row.adjust.crop.is_none()
        && !row.is_renamed;
    if is_plain { HeadSearch::All } else { HeadSearch::Largest }
}

/// The symbol of the first of the `unseen` pictures, and its heads. The pool gets the last ones.
fn next_heads(
    project: &Project,
    workspace: &Workspace,
    unseen: &[(usize, String)],
) -> Result<(SymbolSource, Vec<FoundHead>)> {
    let world = workspace.world(project);
    let (pipeline, mut lent) = (workspace.pipeline(&world), lock(&workspace.lent_photos));
    let (symbols, renderer) = symbols(project, &pipeline)?;
    let file = |path: &str| project.files.get(path).ok_or_else(not_found);
    let photo = |index: usize, path: &str| {
        let symbol = with_only(&symbols[index], path);
        let terms = (renderer.first_recipe(&symbol), search_for(&project.rows[index]));
        (symbol, terms)
    };
    for (index, path) in unseen.iter().skip(QUEUE_LENGTH).rev() {
        if lent.has(file(path)?) {
            continue;
        } else if !pipeline.pool.has_room() {
            break;
        }
        let (symbol, terms) = photo(*index, path);
        let heads = renderer.portable(&world, &symbol).map(|it| pipeline.pool.search(it, terms.1));
        lent.add(file(path)?.clone(), terms, heads);
    }
    let (index, path) = unseen.first().ok_or_else(not_found)?;
    let (symbol, terms) = photo(*index, path);
    let search = || match pipeline.photo(&renderer, &symbol, &symbol.faces[0]) {
        Some(pixels) => terms.1.run(workspace.models()?, &pixels),
        None => Ok(Vec::new()),
    };
    let heads = lent.take(file(path)?, &terms).map_or_else(search, Ok)?;
    Ok((symbol, heads))
}

/// Looks at the next unseen picture.
pub fn look_at_next(project: &mut Project, workspace: &Workspace) -> Result<()> {
    let unseen = Vec::from_iter(project.unseen().map(|(at, path)| (at, path.clone())));
    let Some((index, path)) = unseen.first().cloned() else { return Ok(()) };
    let (symbol, mut heads) = next_heads(project, workspace, &unseen)?;
    if !heads.is_empty() {
        project.settings.photo_edge.get_or_insert(PhotoEdge::Head);
    }
    if heads.len() < 2 {
        project.set_outline(index, &path, heads.pop().map(|it| it.outline).unwrap_or_default());
        return Ok(());
    }
    let mut members = heads.into_iter().zip(1..).map(|(head, number)| {
        let name = format!("{} {number}", symbol.name);
        member_row(project, &name, &path, head.member_of(&symbol.adjust))
    });
    let (first, others) = (members.next().ok_or_else(not_found)?, Vec::from_iter(members));
    // The first takes over the row, which a followed source may know.
    let row = &mut project.rows[index];
    (row.adjust, row.outlines) = (first.adjust, first.outlines);
    project.set_name(index, &first.name);
    project.insert(index + 1, others);
    Ok(())
}

fn member_row(project: &Project, name: &str, path: &str, adjust: Adjustments) -> SymbolRow {
    let outlines = project.files.get(path).cloned().into_iter().zip(adjust.outlines.0.clone());
    SymbolRow {
        adjust: to_symbol_settings(&adjust),
        outlines: outlines.collect(),
        ..SymbolRow::new(name, vec![RowFace::Picture(path.to_owned())])
    }
}

/// The indices of the rows whose first picture is the one at `path`.
fn rows_showing(project: &Project, path: &String) -> Vec<usize> {
    (0..project.rows.len()).filter(|&at| project.rows[at].picture() == Some(path)).collect()
}

/// Adds the head at `tap`, in per cent of the picture of the row at `index`. If that row has no
/// outline yet, the head is its own.
pub fn add_head(
    project: &mut Project,
    workspace: &Workspace,
    index: usize,
    tap: [f64; 2],
) -> Result<()> {
    let (path, symbol, pixels) = whole_picture(project, workspace, index)?;
    let (to_pixels, showing) = (pixels.of_per_cent(), rows_showing(project, &path));
    let in_pixels = |outline: &PhotoOutline| to_pixels * outline.path(Size::new(100.0, 100.0));
    let known = showing.iter().filter_map(|&at| {
        let row = Some(&project.rows[at])
            .filter(|it| it.adjust.turn == project.rows[index].adjust.turn)?;
        let head = project.outline_of(row, &path).filter(|outline| outline.tilt.is_some())?;
        Some((&row.name, in_pixels(head)))
    });
    let known = Vec::from_iter(known);
    let tap = to_pixels * Point::new(tap[0].clamp(0.0, 100.0), tap[1].clamp(0.0, 100.0));
    let usual_size = known.first().map(|(_, head)| 0.85 * head.bounding_box().width());
    let head = People::head_at(workspace.models()?, &pixels, tap, usual_size)?;
    let middle = in_pixels(&head).bounding_box().center();
    if let Some((name, _)) = known.iter().find(|(_, it)| it.contains(tap) || it.contains(middle)) {
        return Err(refusal!(DuplicateName, "head-is-here-already", name));
    }
    if head.is_empty() {
        return Err(refusal!(BadValue, "no-head-there"));
    }
    if project.outline_of(&project.rows[index], &path).is_none_or(PhotoOutline::is_empty) {
        set_cut(project, index, &path, &pixels, head);
        return Ok(());
    }
    let name = format!("{} {}", stem_of(&path), showing.len() + 1);
    let adjust = FoundHead::new(&pixels, head).member_of(&symbol.adjust);
    let mut row = member_row(project, &name, &path, adjust);
    row.adjust.photo_edge = project.rows[index].adjust.photo_edge;
    project.insert(showing.last().unwrap_or(&index) + 1, [row]);
    Ok(())
}

/// Applies a stroke of the finger to the picture of the row at `index`.
pub fn cut(
    project: &mut Project,
    workspace: &Workspace,
    index: usize,
    stroke: &Stroke,
) -> Result<()> {
    let (path, _, pixels) = whole_picture(project, workspace, index)?;
    let before = project.outline_of(&project.rows[index], &path).cloned().unwrap_or_default();
    set_cut(project, index, &path, &pixels, cut_by_hand(&pixels, &before, stroke)?);
    Ok(())
}

/// Makes the row a sticker, whatever edge the deck's photos have.
fn set_cut(
    project: &mut Project,
    index: usize,
    path: &str,
    pixels: &PhotoPixels,
    cut: PhotoOutline,
) {
    let is_the_decks = project.settings.photo_edge == Some(PhotoEdge::Head);
    let adjust = &mut project.rows[index].adjust;
    adjust.photo_edge = (!is_the_decks).then_some(PhotoEdge::Head);
    adjust.treat = Some(Treat::Photo);
    if !cut.is_within(adjust.crop.map(|sides| sides.map(|per_cent| per_cent / 100.0))) {
        adjust.crop = Some(pixels.circle_around(&cut).0.map(|share| 100.0 * share));
    }
    project.set_outline(index, path, cut);
}

/// Makes one symbol again of the people in the picture of the row at `index`. It is a circle if one
/// holds them all, and otherwise the whole photo.
pub fn keep_together(project: &mut Project, workspace: &Workspace, index: usize) -> Result<()> {
    let (path, _, pixels) = whole_picture(project, workspace, index)?;
    let showing = rows_showing(project, &path);
    let heads = showing.iter().filter_map(|&at| project.outline_of(&project.rows[at], &path));
    let all = Some(PhotoOutline::joined(heads)).filter(PhotoOutline::is_storable);
    let all = all.filter(|all| pixels.circle_around(all).1).unwrap_or_default();
    let (&first, others) = showing.split_first().ok_or_else(not_found)?;
    others.iter().rev().for_each(|&at| project.remove(at));
    let adjust = &mut project.rows[first].adjust;
    adjust.crop = None;
    adjust.photo_edge = Some(if all.is_empty() { PhotoEdge::Rounded } else { PhotoEdge::Round });
    project.set_outline(first, &path, all);
    project.set_name(first, &stem_of(&path));
    Ok(())
}

/// Names those who are kept, and removes the others. Two people of one name get numbers.
pub fn choose(project: &mut Project, people: &[Person]) -> Result<()> {
    let index_of =
        |project: &Project, id: &SymbolId| project.rows.iter().position(|it| it.id == *id);
    for Person { id, .. } in people.iter().filter(|person| !person.is_kept) {
        index_of(project, id).into_iter().for_each(|index| project.remove(index));
    }
    let named = people.iter().filter(|person| !person.name.trim().is_empty());
    let named = Vec::from_iter(named.filter_map(|it| Some((index_of(project, &it.id)?, &it.name))));
    // All the old names are given up first, so that two people can swap theirs.
    named.iter().for_each(|&(index, _)| project.set_name(index, &format!("\u{0}{index}")));
    for (index, name) in named {
        project.set_name(index, &faces::tidied(name)?);
        project.rows[index].is_renamed = true;
    }
    Ok(())
}
