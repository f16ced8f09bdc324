//! One card as a problem in numbers. Lengths here are shares of the way from centre to margin.

use std::f64::consts::PI;

use kurbo::Point;

use super::body::Body;
use super::lanes::{LANES, Lanes, pad};
use super::proof::Laid;
use super::{Constraints, Piece, face, tuning};

/// A piece on this card.
pub struct Member<'a> {
    /// Its number in the deck.
    pub index: usize,
    pub piece: &'a Piece,
    pub body: &'a Body,
    /// From -1 for the card's smallest to 1 for its largest.
    pub rank: f64,
}

/// The four variables of a piece.
#[derive(Clone, Copy)]
pub struct Pose {
    pub x: f32,
    pub y: f32,
    /// The angle. Where that has a limit, the angle is the limit times this one's sine.
    pub turn: f32,
    /// Nearly the logarithm of its size over its target: see [`Puzzle::size`].
    pub growth: f32,
}

/// The poses of a card's pieces, or the slope of something along them: for each sixteen pieces, a
/// row for each variable.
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

/// What is asked of a card's pieces, each in its lane.
pub struct Puzzle<'a> {
    pub members: Vec<Member<'a>>,
    pub rules: &'a Constraints,
    pub gap: f32,
    /// The x, y and radius of each reserved disc.
    pub reserved: Vec<[f32; 3]>,
    /// The size that each should have, but for a factor that all share.
    pub targets: Vec<Lanes>,
    /// What the growth of each is worth.
    pub worths: Vec<Lanes>,
    /// How firmly each is held to its target.
    pub holds: Vec<Lanes>,
    /// The most that each may turn, or π for no limit.
    pub limits: Vec<Lanes>,
}

impl<'a> Puzzle<'a> {
    pub fn new(members: Vec<Member<'a>>, rules: &'a Constraints) -> Self {
        let room = face::room(rules);
        let targets = targets(&members, rules);
        let ink = |(member, size): (&Member, &f64)| size * size * member.body.solidity;
        let inks: Vec<f64> = members.iter().zip(&targets).map(ink).collect();
        let mean = inks.iter().sum::<f64>() / inks.len() as f64;
        // The nearer the sizes are meant to be, the more a stray one shows.
        let strictness = 1.0 / (rules.size_ratio - 1.0).clamp(0.05, 1.0);
        let hold = |member: &Member| {
            let hold =
                if member.rank.abs() == 1.0 { tuning::END_HOLD } else { tuning::MIDDLE_HOLD };
            (hold * strictness).min(tuning::MAX_HOLD) as f32
        };
        Self {
            gap: (rules.gap / room) as f32,
            reserved: (rules.reserved.iter())
                .map(|disc| {
                    [disc.center.x, disc.center.y, disc.radius].map(|mm| (mm / room) as f32)
                })
                .collect(),
            targets: pad(targets.iter().map(|&size| size as f32), 0.0),
            worths: pad(inks.iter().map(|ink| (ink / mean) as f32), 0.0),
            holds: pad(members.iter().map(hold), 0.0),
            limits: pad(members.iter().map(|member| limit(member, rules) as f32), PI as f32),
            members,
            rules,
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
    pub fn lay(&self, poses: &Poses) -> Vec<Laid<'a>> {
        let room = face::room(self.rules);
        let lay = |(piece, member): (usize, &Member<'a>)| {
            let Pose { x, y, turn, growth } = poses.get(piece);
            let (limit, turn) = (limit(member, self.rules), f64::from(turn));
            let angle = if (limit as f32) < PI as f32 { limit * libm::sin(turn) } else { turn };
            let at = Point::new(f64::from(x) * room, f64::from(y) * room);
            let size = f64::from(self.size(piece, growth)) * room;
            Laid { body: member.body, transform: member.body.pixels_to(at, angle, size) }
        };
        self.members.iter().enumerate().map(lay).collect()
    }
}

fn limit(member: &Member, rules: &Constraints) -> f64 {
    if member.piece.upright { 0.0 } else { rules.rotation.to_radians().clamp(0.0, PI) }
}

/// Sizes in the asked proportions that would about fill the card. A long piece is held to a length
/// that fits, lest all the others shrink with it.
fn targets(members: &[Member], rules: &Constraints) -> Vec<f64> {
    let (gap, area) = (rules.gap / face::room(rules), face::area(rules.shape));
    let shares: Vec<f64> = (members.iter())
        .map(|member| {
            let slimness = (tuning::HAIRLINE_REACH / member.body.reach).min(1.0);
            libm::pow(rules.size_ratio, member.rank / 2.0) * member.piece.emphasis * slimness
        })
        .collect();
    let sizes = |unit: f64| {
        let size = move |(member, share): (&Member, &f64)| {
            let reach = member.body.reach;
            let most = if reach > tuning::LONG_REACH { tuning::LONGEST_ON_CARD } else { 1.0 };
            (unit * share).min(most / reach)
        };
        members.iter().zip(&shares).map(size)
    };
    let mut unit = 0.1;
    for _ in 0..12 {
        let claim = |(size, member): (f64, &Member)| {
            (size + gap) * (size + gap) + gap * size * 2.0 * (member.body.reach - 0.7).max(0.0)
        };
        let claimed: f64 = sizes(unit).zip(members).map(claim).sum();
        unit *= (tuning::EXPECTED_FILL * area * (1.0 + gap) / claimed).sqrt();
    }
    sizes(unit).collect()
}
