//! One card as an optimisation problem. Lengths here are fractions of the distance from its centre
//! to its margin.

use std::f64::consts::PI;

use kurbo::Point;
use serde::{Deserialize, Serialize};

use super::body::Body;
use super::lanes::{LANES, Lanes, pad};
use super::proof::PlacedBody;
use super::{Constraints, Piece, Placement, card_shape, tuning};
use crate::geometry::Silhouette;

/// What holds for a piece on one card, besides its shape.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct PieceTerms {
    /// Its number in the deck.
    pub index: usize,
    pub emphasis: f64,
    pub max_turn: f64,
    /// From -1 for the card's smallest to 1 for its largest.
    pub rank: f64,
}

impl PieceTerms {
    pub fn new(index: usize, &Piece { emphasis, max_turn, .. }: &Piece, rank: f64) -> Self {
        Self { index, emphasis, max_turn, rank }
    }
}

/// A piece on this card.
pub struct CardPiece<'a> {
    pub terms: PieceTerms,
    pub body: &'a Body,
}

/// The four variables of a piece.
#[derive(Clone, Copy)]
pub struct Pose {
    pub x: f32,
    pub y: f32,
    /// The angle. Where that has a limit, the angle is the limit times this one's sine.
    pub turn: f32,
    /// Nearly the logarithm of its size over its target: see [`PackingProblem::size`].
    pub growth: f32,
}

/// The poses of a card's pieces, or a gradient with respect to them. Each group of sixteen pieces
/// has one row for each variable.
#[derive(Clone)]
pub struct Poses(pub Vec<[Lanes; 4]>);

impl Poses {
    pub fn zero(count: usize) -> Self {
        Self(vec![[[0.0; LANES]; 4]; count.div_ceil(LANES)])
    }

    pub fn get(&self, piece: usize) -> Pose {
        let [x, y, turn, growth] = self.0[piece / LANES].each_ref().map(|row| row[piece % LANES]);
        Pose { x, y, turn, growth }
    }

    #[inline(always)]
    pub fn set(&mut self, piece: usize, Pose { x, y, turn, growth }: Pose) {
        for (row, value) in self.0[piece / LANES].iter_mut().zip([x, y, turn, growth]) {
            row[piece % LANES] = value;
        }
    }
}

/// The targets and constraints for one card. Values for each piece are stored one to a SIMD lane.
pub struct PackingProblem<'a> {
    pub members: Vec<CardPiece<'a>>,
    pub constraints: &'a Constraints,
    pub gap: f32,
    /// The x and y of the normal of each pair of sides, and how far beyond 1 they lie.
    pub sides: Vec<[f32; 3]>,
    /// The x, y and radius of each reserved disc.
    pub reserved: Vec<[f32; 3]>,
    /// The target size of each piece, up to a common factor.
    pub targets: Vec<Lanes>,
    /// How much the energy falls as each piece grows: its area of ink, relative to the mean.
    pub growth_rewards: Vec<Lanes>,
    /// The penalty weight for each piece's straying from its target size.
    pub size_weights: Vec<Lanes>,
    /// The largest angle by which each piece may turn, or π for no limit.
    pub max_angles: Vec<Lanes>,
}

impl<'a> PackingProblem<'a> {
    pub fn new(members: Vec<CardPiece<'a>>, constraints: &'a Constraints) -> Self {
        let usable_radius = card_shape::usable_radius(constraints);
        let targets = targets(&members, constraints);
        let ink_area = |(member, size): (&CardPiece, &f64)| size * size * member.body.solidity;
        let ink_areas: Vec<f64> = members.iter().zip(&targets).map(ink_area).collect();
        let mean = ink_areas.iter().sum::<f64>() / ink_areas.len() as f64;
        // The more alike the sizes are meant to be, the more visible a deviation is.
        let strictness = 1.0 / (constraints.size_ratio - 1.0).clamp(0.05, 1.0);
        let size_weight = |member: &CardPiece| {
            let size_weight = if member.terms.rank.abs() == 1.0 {
                tuning::END_SIZE_WEIGHT
            } else {
                tuning::MIDDLE_SIZE_WEIGHT
            };
            (size_weight * strictness).min(tuning::MAX_SIZE_WEIGHT) as f32
        };
        Self {
            gap: (constraints.gap / usable_radius) as f32,
            sides: (card_shape::sides(constraints).iter())
                .map(|side| [side.normal.x, side.normal.y, side.beyond / usable_radius])
                .map(|side| side.map(|value| value as f32))
                .collect(),
            reserved: (constraints.reserved.iter())
                .map(|disc| {
                    [disc.center.x, disc.center.y, disc.radius]
                        .map(|mm| (mm / usable_radius) as f32)
                })
                .collect(),
            targets: pad(targets.iter().map(|&size| size as f32), 0.0),
            growth_rewards: pad(ink_areas.iter().map(|ink_area| (ink_area / mean) as f32), 0.0),
            size_weights: pad(members.iter().map(size_weight), 0.0),
            max_angles: pad(
                members.iter().map(|member| max_angle(member, constraints) as f32),
                PI as f32,
            ),
            members,
            constraints,
        }
    }

    pub fn count(&self) -> usize {
        self.members.len()
    }

    pub fn target(&self, piece: usize) -> f32 {
        self.targets.as_flattened()[piece]
    }

    /// The target times (1 + growth / 16)^16, which serves as well as an exponential.
    pub fn size(&self, piece: usize, growth: f32) -> f32 {
        self.target(piece) * (0..4).fold(1.0 + growth / 16.0, |power, _| power * power)
    }

    /// The pieces as they would lie on the card.
    pub fn place(&self, poses: &Poses) -> Vec<PlacedBody<'a>> {
        let usable_radius = card_shape::usable_radius(self.constraints);
        let place = |(piece, member): (usize, &CardPiece<'a>)| {
            let Pose { x, y, turn, growth } = poses.get(piece);
            let max_angle = max_angle(member, self.constraints);
            let turn = f64::from(turn);
            let angle =
                if (max_angle as f32) < PI as f32 { max_angle * libm::sin(turn) } else { turn };
            let at = Point::new(f64::from(x) * usable_radius, f64::from(y) * usable_radius);
            let size = f64::from(self.size(piece, growth)) * usable_radius;
            PlacedBody { body: member.body, transform: member.body.pixels_to(at, angle, size) }
        };
        self.members.iter().enumerate().map(place).collect()
    }

    /// The packer's result for pieces that lie as in `card`.
    pub fn placements(&self, card: &[PlacedBody]) -> Vec<Placement> {
        (self.members.iter().zip(card))
            .map(|(member, placed)| Placement {
                piece: member.terms.index,
                transform: placed.transform * placed.body.units_to_pixels(),
                scale: placed.pixel() * Silhouette::PIXELS_PER_UNIT as f64,
                size: placed.pixel() * placed.body.size,
            })
            .collect()
    }
}

fn max_angle(member: &CardPiece, constraints: &Constraints) -> f64 {
    constraints.rotation.min(member.terms.max_turn).to_radians().clamp(0.0, PI)
}

/// Sizes in the requested proportions that would roughly fill the card. A long piece is capped at a
/// length that fits, so that the others need not shrink with it.
fn targets(members: &[CardPiece], constraints: &Constraints) -> Vec<f64> {
    let gap = constraints.gap / card_shape::usable_radius(constraints);
    let area = card_shape::area(constraints);
    let shares: Vec<f64> = (members.iter())
        .map(|member| {
            let slimness = (tuning::HAIRLINE_REACH / member.body.reach).min(1.0);
            libm::pow(constraints.size_ratio, member.terms.rank / 2.0)
                * member.terms.emphasis
                * slimness
        })
        .collect();
    let sizes = |unit: f64| {
        let size = move |(member, share): (&CardPiece, &f64)| {
            let reach = member.body.reach;
            let max_reach = if reach > tuning::LONG_REACH { tuning::MAX_LONG_REACH } else { 1.0 };
            (unit * share).min(max_reach / reach)
        };
        members.iter().zip(&shares).map(size)
    };
    let mut unit = 0.1;
    for _ in 0..12 {
        let footprint = |(size, member): (f64, &CardPiece)| {
            (size + gap) * (size + gap) + gap * size * 2.0 * (member.body.reach - 0.7).max(0.0)
        };
        let total_footprint: f64 = sizes(unit).zip(members).map(footprint).sum();
        unit *= (tuning::EXPECTED_FILL * area * (1.0 + gap) / total_footprint).sqrt();
    }
    sizes(unit).collect()
}
