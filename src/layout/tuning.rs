//! Every number that was found by trial. Unless they say otherwise, lengths on a card are shares of
//! the way from its centre to its margin, and lengths on a piece are shares of its size.

use super::Effort;

// A piece.

/// The radius of the ball that rolls around it. Openings that the ball cannot pass are closed.
pub const BALL: f64 = 0.15;
/// How many clusters of sixteen discs its fine outline may have.
pub const FINE_CLUSTERS: usize = 3;
/// A disc that takes less than this off the edge's squared errors is not worth having.
pub const MIN_GAIN: f32 = 1e-5;
/// How often its discs are adjusted to its edge, and how timidly.
pub const FIT_ROUNDS: usize = 6;
pub const FIT_DAMPING: f64 = 0.02;
/// How much worse it is for a disc to fall short of the edge than to pass it.
pub const UNCOVERED_WEIGHT: f64 = 3.0;
/// The least radius of a rough disc, as a share of the piece's reach, so that strokes are not sieves.
pub const THINNEST: f64 = 0.07;

// A deck.

/// Tries at evening out the cards, times the number of cards.
pub const RECOLOURINGS: usize = 200_000;
/// Rounds of trading ranks, and what the variety of a piece's ranks counts beside their mean.
pub const TRADING_ROUNDS: usize = 8;
pub const VARIETY_WEIGHT: f64 = 0.5;
/// Rules are refused if they leave less than this many millimetres across for each piece.
pub const MIN_SPOT: f64 = 2.0;
/// Rules that are suggested instead leave this many.
pub const FAIR_SPOT: f64 = 8.0;

// Sizes.

/// The share of a card that the pieces' hulls and gaps are expected to fill.
pub const EXPECTED_FILL: f64 = 0.87;
/// A piece that reaches further than this from its centre counts as long.
pub const LONG_REACH: f64 = 1.0;
/// The furthest that a long piece is meant to reach on the card.
pub const LONGEST_ON_CARD: f64 = 0.85;
/// Past this reach, a piece is sized by its length and not by its area.
pub const HAIRLINE_REACH: f64 = 2.0;
/// How firmly a card's largest and smallest pieces keep their proportions, and how firmly the rest.
/// A looser hold fills cards better, but lets handy shapes grow at the others' cost.
pub const END_HOLD: f64 = 15.0;
pub const MIDDLE_HOLD: f64 = 4.5;
/// The hold when all are to be alike.
pub const MAX_HOLD: f64 = 100.0;

// The descent.

/// How many past steps it learns from.
pub const MEMORY: usize = 4;
/// How freely a piece turns and grows, beside how freely it moves.
pub const TURN_EASE: f32 = 3.3;
pub const GROWTH_EASE: f32 = 0.2;
/// The first step over the slope, at a firmness of 1.
pub const FIRST_STEP: f32 = 0.06;
/// The furthest that a piece moves in a step.
pub const LONGEST_STEP: f32 = 0.25;

// The search.

/// How much work a card gets.
pub struct Plan {
    /// How many arrangements are weighed.
    pub weighings: usize,
    /// The usual rise in score that is accepted at first.
    pub heat: f32,
}

pub fn plan(effort: Effort) -> Plan {
    match effort {
        Effort::Draft => Plan { weighings: 600, heat: 0.015 },
        Effort::Normal => Plan { weighings: 7_000, heat: 0.025 },
        Effort::Best => Plan { weighings: 200_000, heat: 0.04 },
    }
}

/// The share of its heat that a search has lost by its end.
pub const COOLING: f32 = 0.8;
/// The share of a search that goes to fresh starts, and the steps in which one spreads out.
pub const FRESH_SHARE: f32 = 0.06;
pub const SCATTER_STEPS: usize = 14;
/// The shares of changes that fill the hole, and that turn a piece. The rest are swaps.
pub const HOLE_SHARE: f32 = 0.2;
pub const TURN_SHARE: f32 = 0.06;
/// A partner is the best of one draw for every so many pieces.
pub const PIECES_A_DRAW: usize = 4;
/// The growth that a moved piece gives up.
pub const SHRINK: f32 = 0.05;
/// The firmness of pieces, and the least gap between them.
pub const SOFT: f32 = 11.0;
pub const MIN_ROUGH_GAP: f32 = 0.03;
/// A change gets so many steps, and then rounds of a few more.
pub const FIRST_STEPS: usize = 9;
pub const ROUNDS: usize = 12;
pub const ROUND_STEPS: usize = 4;
/// It is dropped once so many rounds as good as the last would not save it.
pub const HOPE: f32 = 6.0;
/// It has settled once a round gains less than this.
pub const SETTLED: f32 = 0.004;
/// The radius of a hole that nobody minds among eight pieces, and the cost of the squared excess.
pub const HARMLESS_HOLE: f32 = 0.13;
pub const HOLE_COST: f32 = 50.0;
/// How many steps home in on the middle of a hole.
pub const CLIMBS: usize = 8;
/// How many searches a card may have, and what each adds to the last one's gap and firmness.
pub const ATTEMPTS: u8 = 5;
pub const CAUTIOUS_GAP: f32 = 0.04;
pub const CAUTIOUS_FIRMNESS: f32 = 3.0;

// The finish.

/// The pieces harden in stages, each a firmness and a number of steps.
pub const HARDENING: [(f32, usize); 3] = [(50.0, 25), (300.0, 25), (HARD, 20)];
pub const HARD: f32 = 5000.0;
/// How often a card is proved before it is given up, and the steps that mend its breaches.
pub const PROOFS: usize = 10;
pub const MENDING_STEPS: usize = 12;
/// What is added to a breach, and how that grows with each proof that fails.
pub const SPARE: f32 = 0.0003;
pub const SPARE_GROWTH: f32 = 1.6;
/// If mending costs more than this share of the pieces' size, they were tangled. Each further
/// search may lose as much again.
pub const MAX_LOSS: f32 = 0.1;
