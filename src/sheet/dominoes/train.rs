//! The answer sheet: every tile laid against its match.

use kurbo::{Affine, Line, Point, Rect, Size, Vec2};

use super::train_paths::{GridCell, rings, snakes};
use super::{IVORY, Tiles};
use crate::design::dominoes::Half;
use crate::document::{DARK, Item, Page, Pen};
use crate::sheet::handout::Handout;
use crate::sheet::text::text_colour;

/// The side of a half, in the handout's millimetres, however few the tiles.
const MAX_HALF_SIDE: f64 = 26.0;

/// `trains` as large as they go on the page. If `is_ring`, there is one, and its ends meet.
pub fn train(tiles: &Tiles, trains: &[Vec<[Half; 2]>], is_ring: bool, handout: &Handout) -> Page {
    let lengths: Vec<usize> = trains.iter().map(Vec::len).collect();
    let paths: Vec<Vec<GridCell>> =
        if is_ring { rings(lengths.iter().sum()).collect() } else { snakes(&lengths).collect() };
    let body = handout.body.inflate(-0.5, -2.0);
    let scale = |path: &[GridCell]| {
        let size = extent(path);
        (body.width() / size.width).min(body.height() / size.height).min(MAX_HALF_SIDE)
    };
    let path = paths.into_iter().max_by(|a, b| scale(a).total_cmp(&scale(b))).unwrap_or_default();
    let left = body.center().x - extent(&path).width * scale(&path) / 2.0;
    let place = Affine::scale(scale(&path)).then_translate(Vec2::new(left, body.y0));
    let laid = trains.iter().flatten().zip(path.as_chunks::<2>().0);
    let laid = laid.map(|(&halves, &cells)| tile(tiles, halves, cells));
    handout.page(vec![Item::group(laid).moved(place)])
}

/// Three tiles of a train in a row around the origin, and the height that they take.
pub fn short_train(tiles: &Tiles, train: &[[Half; 2]]) -> (Item, f64) {
    // A double would show less of what matches what.
    let is_plain = |tiles: &&[[Half; 2]]| tiles.iter().all(|[a, b]| a.symbol != b.symbol);
    let shown = train.windows(3).find(is_plain).or(train.get(..3)).unwrap_or(train);
    let laid =
        shown.iter().enumerate().map(|(at, &it)| tile(tiles, it, [(2 * at, 0), (2 * at + 1, 0)]));
    let row = Item::group(laid).at((-(shown.len() as f64), -0.5));
    (row.moved(Affine::scale(MAX_HALF_SIDE)), 1.4 * MAX_HALF_SIDE)
}

fn extent(path: &[GridCell]) -> Size {
    let (columns, rows) = path.iter().fold((0, 0), |(x, y), cell| (cell.0.max(x), cell.1.max(y)));
    Size::new(columns as f64 + 1.0, rows as f64 + 1.0)
}

fn tile(tiles: &Tiles, halves: [Half; 2], cells: [GridCell; 2]) -> Item {
    let [from, to] = cells.map(|(column, row)| Point::new(column as f64 + 0.5, row as f64 + 0.5));
    let edge = Rect::from_points(from, to).inflate(0.5, 0.5).to_rounded_rect(0.13);
    let middle = from.midpoint(to);
    let across = (to - from).turn_90() * 0.36;
    let on_end = cells[0].0 == cells[1].0;
    let ground = tiles.background.filter(|_| !tiles.shows_numbers);
    Item::group([
        Item::fill(edge, ground.unwrap_or(IVORY)),
        Item::stroke(edge, Pen::solid(0.04, DARK)),
        Item::stroke(
            Line::new(middle - across, middle + across),
            Pen::solid(0.016, text_colour(ground)),
        ),
        tiles.half_in_square(halves, from, on_end),
        tiles.half_in_square([halves[1], halves[0]], to, on_end),
    ])
}
