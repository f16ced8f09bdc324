//! Constants that were tuned by experiment. Unless stated otherwise, lengths on a card are
//! fractions of the distance from its centre to its margin, and lengths on a piece are fractions of
//! its size.

use super::Effort;

// A piece.

/// The radius of the morphological closing of its outline. Openings too narrow for a disc of this
/// radius are filled.
pub const CLOSING_RADIUS: f64 = 0.15;
/// Parts that a closing of this radius does not join lie apart, and the piece is packed as its
/// convex hull.
pub const JOINING_RADIUS: f64 = 0.07;
/// How many clusters of sixteen discs its fine outline may have. More give no fuller cards.
pub const FINE_CLUSTERS: usize = 3;
/// A disc is not added unless it reduces the squared error along the edge by this much.
pub const MIN_GAIN: f32 = 1e-5;
/// The number of least-squares steps that fit its discs to its edge, and their damping.
pub const FIT_ROUNDS: usize = 6;
pub const FIT_DAMPING: f64 = 0.02;
/// How much worse it is for a disc to fall short of the edge than to pass it.
pub const UNCOVERED_WEIGHT: f64 = 3.0;
/// The minimum radius of a coarse disc, as a fraction of the piece's reach, so that neighbours
/// cannot slip between the discs of a thin stroke.
pub const MIN_COARSE_RADIUS: f64 = 0.07;

// A deck.

/// The number of attempts to even out the cards' ink, times the number of cards.
pub const RECOLOURINGS: usize = 200_000;
/// Rounds of swapping ranks, and the weight of the variance of a piece's ranks relative to their
/// mean.
pub const RANK_SWAP_ROUNDS: usize = 8;
pub const VARIANCE_WEIGHT: f64 = 0.5;
/// Constraints are refused if they leave less than this many millimetres across for each piece.
pub const MIN_PIECE_DIAMETER: f64 = 2.0;
/// The values that the error suggests instead leave this many.
pub const SUGGESTED_PIECE_DIAMETER: f64 = 8.0;

// Sizes.

/// The share of a card that the pieces' hulls and gaps are expected to fill.
pub const EXPECTED_FILL: f64 = 0.87;
/// A piece that reaches further than this from its centre counts as long.
pub const LONG_REACH: f64 = 1.0;
/// The furthest that a long piece is meant to reach on the card.
pub const MAX_LONG_REACH: f64 = 0.85;
/// Past this reach, a piece is sized by its length and not by its area.
pub const HAIRLINE_REACH: f64 = 2.0;
/// The penalty weight for straying from the target size: for a card's largest and smallest pieces,
/// and for the rest. Lower weights fill cards better, but solid shapes that pack easily then grow
/// at the cost of the others, and the deck is less fair.
pub const END_SIZE_WEIGHT: f64 = 15.0;
pub const MIDDLE_SIZE_WEIGHT: f64 = 4.5;
/// The upper limit of that weight, reached when all sizes are meant to be equal.
pub const MAX_SIZE_WEIGHT: f64 = 100.0;

// L-BFGS.

/// How many correction pairs it keeps.
pub const HISTORY_SIZE: usize = 4;
/// The preconditioner for a piece's rotation and growth, relative to that for its position.
pub const TURN_PRECONDITIONER: f32 = 3.3;
pub const GROWTH_PRECONDITIONER: f32 = 0.2;
/// The first step as a multiple of the gradient, at a penalty weight of 1.
pub const FIRST_STEP: f32 = 0.06;
/// The furthest that a piece moves in a step.
pub const MAX_STEP: f32 = 0.25;

// Simulated annealing.

/// How much work a card gets.
pub struct AnnealingSchedule {
    /// How many times the energy is evaluated.
    pub evaluations: usize,
    /// The initial temperature: the typical rise in score that is accepted.
    pub temperature: f32,
}

pub fn schedule(effort: Effort) -> AnnealingSchedule {
    match effort {
        Effort::Draft => AnnealingSchedule { evaluations: 600, temperature: 0.015 },
        Effort::Normal => AnnealingSchedule { evaluations: 7_000, temperature: 0.025 },
        Effort::Best => AnnealingSchedule { evaluations: 200_000, temperature: 0.04 },
    }
}

/// The fraction by which the temperature has fallen at the end of a search.
pub const COOLING: f32 = 0.8;
/// The fraction of a search spent on random starts, and the steps in which the pieces of one spread
/// out.
pub const RANDOM_START_SHARE: f32 = 0.06;
pub const RANDOM_START_STEPS: usize = 14;
/// The shares of changes that fill the hole, and that turn a piece. The rest are swaps.
pub const HOLE_SHARE: f32 = 0.2;
pub const TURN_SHARE: f32 = 0.06;
/// The piece to move is chosen by tournament selection, with one candidate for every so many
/// pieces.
pub const PIECES_PER_CANDIDATE: usize = 4;
/// The growth that a moved piece gives up.
pub const SHRINK: f32 = 0.05;
/// The penalty weight for overlaps during the search, and the minimum gap between pieces.
pub const SEARCH_PENALTY_WEIGHT: f32 = 11.0;
pub const MIN_SEARCH_GAP: f32 = 0.03;
/// After a change, the optimiser takes this many steps, and then rounds of a few more.
pub const FIRST_STEPS: usize = 9;
pub const ROUNDS: usize = 12;
pub const ROUND_STEPS: usize = 4;
/// A change is abandoned if this many more rounds, each gaining as much as the last, would not get
/// it accepted.
pub const LOOKAHEAD_ROUNDS: f32 = 6.0;
/// The optimiser has converged once a round gains less than this.
pub const CONVERGENCE_TOLERANCE: f32 = 0.004;
/// The radius up to which a hole among eight pieces costs nothing, and the weight of the squared
/// excess.
pub const FREE_HOLE_RADIUS: f32 = 0.13;
pub const HOLE_WEIGHT: f32 = 50.0;
/// The steps of hill climbing towards the centre of a hole.
pub const HILL_CLIMB_STEPS: usize = 8;
/// How many searches a card may have, and what each retry adds to the gap and to the factor on the
/// penalty weight.
pub const MAX_ATTEMPTS: u8 = 5;
pub const RETRY_GAP: f32 = 0.04;
pub const RETRY_PENALTY_FACTOR: f32 = 3.0;

// Refinement.

/// The penalty weight is raised in stages, each a weight and a number of steps. More steps give no
/// fuller cards.
pub const PENALTY_STAGES: [(f32, usize); 3] = [(50.0, 25), (300.0, 25), (FINAL_PENALTY_WEIGHT, 20)];
pub const FINAL_PENALTY_WEIGHT: f32 = 5000.0;
/// How often a card is verified before it is given up, and the steps taken to fix the violations
/// each time.
pub const MAX_VERIFICATIONS: usize = 10;
pub const FIX_STEPS: usize = 12;
/// The clearance added on top of a violation's depth, and the factor by which it grows each time
/// that verification fails.
pub const EXTRA_CLEARANCE: f32 = 0.0003;
pub const EXTRA_CLEARANCE_GROWTH: f32 = 1.6;
/// If fixing the violations costs more than this fraction of the pieces' size, they were
/// interlocked. Each retry may lose this much more.
pub const MAX_LOSS: f32 = 0.1;
