//! Paths for laying out trains of dominoes on a grid of squares, such that each half of a tile
//! touches only the halves before and after it.

/// A column and a row.
pub type GridCell = (usize, usize);

/// The closed paths for this many tiles (four or more), from the widest to the tallest.
///
/// Each is a comb: a spine up the left side, and teeth that go out along one row and come back
/// two rows lower. A tooth that reaches to column `n` takes `n + 2` tiles.
pub fn rings(tiles: usize) -> impl Iterator<Item = Vec<GridCell>> {
    (1..=(tiles / 6).max(1)).map(move |teeth| {
        let mut path = Vec::new();
        for tooth in 0..teeth {
            let last_column = ((tiles + teeth - 1 - tooth) / teeth).saturating_sub(2);
            let top = 4 * tooth;
            let is_last = tooth + 1 == teeth;
            path.extend((if tooth == 0 { 0 } else { 2 }..=last_column).map(|column| (column, top)));
            path.push((last_column, top + 1));
            path.extend(
                (if is_last { 0 } else { 2 }..=last_column).rev().map(|column| (column, top + 2)),
            );
            path.extend((!is_last).then_some((2, top + 3)));
        }
        path.extend((1..4 * teeth - 2).rev().map(|row| (0, row)));
        path
    })
}

/// For each width, the cells of open trains of these lengths, one after another along a path that
/// winds from side to side.
pub fn snakes(lengths: &[usize]) -> impl Iterator<Item = Vec<GridCell>> {
    const GAP: usize = 2;
    (4..=60).map(move |width: usize| {
        let cell = |step: usize| {
            let run = step / (width + 1);
            let along = step % (width + 1);
            let across = along.min(width - 1);
            (
                if run.is_multiple_of(2) { across } else { width - 1 - across },
                2 * run + along / width,
            )
        };
        let mut path = Vec::new();
        for (train, &tiles) in lengths.iter().enumerate() {
            let start = path.len() + train * GAP;
            path.extend((start..start + 2 * tiles).map(cell));
        }
        path
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The pairs of places in the path whose cells coincide or share an edge.
    fn contacts(path: &[GridCell]) -> Vec<(usize, usize)> {
        let near = |a: GridCell, b: GridCell| a.0.abs_diff(b.0) + a.1.abs_diff(b.1) <= 1;
        let pairs =
            (0..path.len()).flat_map(|later| (0..later).map(move |earlier| (earlier, later)));
        pairs.filter(|&(a, b)| near(path[a], path[b])).collect()
    }

    #[test]
    fn a_ring_closes_and_touches_itself_nowhere_else() {
        for tiles in (4..=50).chain([91, 190]) {
            let mut expected: Vec<_> = (1..2 * tiles).map(|at| (at - 1, at)).collect();
            expected.insert(2 * tiles - 2, (0, 2 * tiles - 1));
            rings(tiles).for_each(|path| assert_eq!(contacts(&path), expected, "{tiles}"));
        }
    }

    #[test]
    fn open_trains_hold_together_and_keep_apart() {
        let joints = (1..40).filter(|at| ![14, 16].contains(at));
        let expected: Vec<_> = joints.map(|at| (at - 1, at)).collect();
        snakes(&[7, 1, 12]).for_each(|path| assert_eq!(contacts(&path), expected));
    }
}
