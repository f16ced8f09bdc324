//! The exact Euclidean distance transform of Meijster, Roerdink and Hesselink (2000). imageproc's
//! takes several times as long, since it walks down each column in turn.

/// The squared distance from each pixel to the nearest that is `on`, in rows of `width`. `None` if
/// none is on.
pub fn squared_distances(on: &[bool], width: usize) -> Option<Vec<u32>> {
    if !on.contains(&true) {
        return None;
    }
    let far = (width + on.len() / width) as u32;
    let mut distances = Vec::from_iter(on.iter().map(|&on| if on { 0 } else { far }));
    sweep(distances.chunks_exact_mut(width));
    sweep(distances.chunks_exact_mut(width).rev());
    let mut envelope = Vec::new();
    for row in distances.chunks_exact_mut(width) {
        lower_envelope(row, far, &mut envelope);
        let mut end = width;
        for &Parabola { vertex, height, from } in envelope.iter().rev() {
            let pixels = row[from as usize..end].iter_mut().zip(from..);
            for (square, x) in pixels.filter(|(distance, _)| **distance > 0) {
                *square = ((x - vertex).pow(2) + height).min(u32::MAX.into()) as u32;
            }
            end = from as usize;
        }
    }
    Some(distances)
}

/// Carries the distances along the columns, a whole row at a time.
fn sweep<'a>(rows: impl Iterator<Item = &'a mut [u32]>) {
    rows.reduce(|before, row| {
        row.iter_mut().zip(before).for_each(|(own, before)| *own = (*own).min(*before + 1));
        row
    });
}

/// The squared distances to the nearest pixel of the column `vertex`, which are the least of any
/// column's starting at `from`.
#[derive(Clone, Copy)]
struct Parabola {
    vertex: i64,
    height: i64,
    from: i64,
}

fn lower_envelope(row: &[u32], far: u32, envelope: &mut Vec<Parabola>) {
    envelope.clear();
    // Of a run of pixels that are on, only the ends can be nearest to one that is off.
    let is_within_run = |at: usize| at > 0 && matches!(row[at - 1..], [0, 0, 0, ..]);
    for at in (0..row.len()).filter(|&at| row[at] < far && !is_within_run(at)) {
        let (vertex, height) = (at as i64, i64::from(row[at]).pow(2));
        let mut from = 0;
        while let Some(last) = envelope.last() {
            // The new one is lower wherever x * run > rise.
            let rise = vertex * vertex + height - last.vertex * last.vertex - last.height;
            let run = 2 * (vertex - last.vertex);
            if last.from * run <= rise {
                // Most neighbours are adjacent, and a constant divisor is much quicker.
                from = 1 + if run == 2 { rise / 2 } else { rise / run };
                break;
            }
            envelope.pop();
        }
        if from < row.len() as i64 {
            envelope.push(Parabola { vertex, height, from });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;

    #[test]
    fn every_distance_is_that_to_the_nearest_pixel() {
        let mut random = Random::new(0, "masks", 0);
        for _ in 0..300 {
            let (width, height, rarity) =
                (1 + random.below(24), 1 + random.below(24), 1 + random.below(80));
            let on = Vec::from_iter((0..width * height).map(|_| random.below(rarity) == 0));
            let square = |a: usize, b: usize| {
                (a % width).abs_diff(b % width).pow(2) + (a / width).abs_diff(b / width).pow(2)
            };
            let nearest =
                |at| (0..on.len()).filter(|&it| on[it]).map(|it| square(at, it) as u32).min();
            assert_eq!(squared_distances(&on, width), (0..on.len()).map(nearest).collect());
        }
    }
}
