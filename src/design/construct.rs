//! The constructions of designs. A seed must give the same deal in every release, so the order of
//! what they return must never change.

use std::collections::BTreeSet;

use super::deck::transpose;
use super::field::Field;

/// For each symbol, the cards that it is on: the blocks of a design whose points are the cards.
pub type Blocks = Vec<Vec<usize>>;

/// A way to compute a design.
#[derive(Clone, Copy, Debug)]
pub enum Construction {
    /// The projective plane of this order.
    Plane(usize),
    /// The Möbius plane of this order.
    Moebius(usize),
    /// The sets of four corners of a cube of this dimension whose XOR is 0.
    Cube(u32),
    /// The orbits of the base blocks under the maps. The number `modulus` itself stands for ∞.
    Orbits { modulus: usize, maps: &'static [PointMap], base: &'static [&'static [usize]] },
    /// The blocks of another design that hold its last point, without that point.
    Derived(&'static Construction),
    /// For each cell of a 4 × 4 grid, the other cells of its row and column.
    Rooks,
    /// The plane of order 8 less a point and a line, with a Fano plane on each line through that
    /// point.
    FanoFan,
}

/// A permutation of the points.
#[derive(Clone, Copy, Debug)]
pub enum PointMap {
    Plus(usize),
    Times(usize),
    /// x → −1/x, which swaps 0 and ∞.
    Invert,
    /// A cyclic shift by one, within rows of this length.
    AlongRows(usize),
}

impl PointMap {
    fn apply(self, x: usize, modulus: usize) -> usize {
        match self {
            Self::Invert if x == modulus => 0,
            Self::Invert => {
                (1..modulus).find(|y| x * y % modulus == modulus - 1).unwrap_or(modulus)
            }
            _ if x == modulus => x,
            Self::Plus(step) => (x + step) % modulus,
            Self::Times(factor) => x * factor % modulus,
            Self::AlongRows(length) => x / length * length + (x + 1) % length,
        }
    }
}

impl Construction {
    /// `None` for an order that has no field.
    pub fn blocks(self) -> Option<Blocks> {
        Some(match self {
            Self::Plane(order) => transpose(&plane(&Field::new(order)?)),
            Self::Moebius(order) => moebius(&Field::new(order)?)?,
            Self::Cube(dimension) => cube(1 << dimension),
            Self::Orbits { modulus, maps, base } => orbits(modulus, maps, base),
            Self::Derived(parent) => {
                let mut blocks = parent.blocks()?;
                let last = blocks.iter().flatten().max().copied();
                blocks.retain_mut(|block| block.pop() == last);
                blocks
            }
            Self::Rooks => (0..16)
                .map(|a| (0..16).filter(|b| (a / 4 == b / 4) != (a % 4 == b % 4)).collect())
                .collect(),
            Self::FanoFan => fano_fan()?,
        })
    }
}

/// The lines of a projective plane: y = mx + c, the verticals, and the line at infinity. The point
/// (x, y) is number xq + y, and the points at infinity follow, by slope.
pub fn plane(field: &Field) -> Vec<Vec<usize>> {
    let q = field.order;
    let sloped = (0..q * q).map(|line| {
        let (m, c) = (line / q, line % q);
        (0..q).map(|x| x * q + field.add(field.mul(m, x), c)).chain([q * q + m]).collect()
    });
    let vertical = (0..q).map(|x| (x * q..x * q + q).chain([q * q + q]).collect());
    sloped.chain(vertical).chain([(q * q..=q * q + q).collect()]).collect()
}

/// The q points of the parabola y = x², numbered as in [`plane`]. No three are on a line.
pub fn parabola(field: &Field) -> Vec<usize> {
    (0..field.order).map(|x| x * field.order + field.mul(x, x)).collect()
}

/// The sections of the elliptic quadric x₀x₁ + f(x₂, x₃) = 0 in PG(3, q) by its secant planes.
fn moebius(field: &Field) -> Option<Blocks> {
    let q = field.order;
    let dot = |a: &[usize], b: &[usize]| {
        a.iter().zip(b).fold(0, |sum, (&a, &b)| field.add(sum, field.mul(a, b)))
    };
    // f = x² + xy + cy² is irreducible when x² + x + c has no root.
    let c = (0..q).find(|&c| (0..q).all(|x| dot(&[x, x, c], &[x, 1, 1]) != 0))?;
    // Scaled so that the last coordinate that is not 0 is 1. They serve as planes too.
    let points: Vec<[usize; 4]> = (0..4)
        .flat_map(|place| q.pow(place)..2 * q.pow(place))
        .map(|n| [n % q, n / q % q, n / (q * q) % q, n / (q * q * q)])
        .collect();
    let on_quadric =
        |&&[w, x, y, z]: &&[usize; 4]| dot(&[w, y, y, field.mul(c, z)], &[x, y, z, z]) == 0;
    let quadric: Vec<&[usize; 4]> = points.iter().filter(on_quadric).collect();
    let sections = points
        .iter()
        .map(|plane| (0..quadric.len()).filter(|&i| dot(plane, quadric[i]) == 0).collect());
    Some(sections.filter(|section: &Vec<usize>| section.len() > 1).collect())
}

fn cube(corners: usize) -> Blocks {
    let pairs = (0..corners).flat_map(|a| (a + 1..corners).map(move |b| (a, b)));
    let quadruples = pairs.flat_map(|(a, b)| (b + 1..corners).map(move |c| [a, b, c, a ^ b ^ c]));
    quadruples.filter(|quadruple| quadruple[3] > quadruple[2]).map(Vec::from).collect()
}

fn orbits(modulus: usize, maps: &[PointMap], base: &[&[usize]]) -> Blocks {
    let mut blocks = BTreeSet::new();
    let mut pending: Blocks = base.iter().map(|block| block.to_vec()).collect();
    while let Some(mut block) = pending.pop() {
        block.sort_unstable();
        if blocks.insert(block.clone()) {
            let image = |map: &PointMap| block.iter().map(|&x| map.apply(x, modulus)).collect();
            pending.extend(maps.iter().map(image));
        }
    }
    blocks.into_iter().collect()
}

fn fano_fan() -> Option<Blocks> {
    let mut lines = plane(&Field::new(8)?);
    let fano = plane(&Field::new(2)?);
    // Point 0 and the line at infinity are removed, which leaves the points 1 to 63.
    lines.pop();
    let mut blocks = Vec::new();
    for line in lines {
        let left: Vec<usize> =
            line.iter().filter(|p| (1..64).contains(*p)).map(|p| p - 1).collect();
        if line.contains(&0) {
            blocks.extend(fano.iter().map(|triple| triple.iter().map(|&i| left[i]).collect()));
        } else {
            blocks.push(left);
        }
    }
    Some(blocks)
}
