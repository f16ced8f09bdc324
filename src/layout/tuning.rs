//! Every number that was found by trial.

use super::Effort;

/// How much work a card gets.
pub struct Plan {
    pub weighings: usize,
    pub finalists: usize,
}

pub fn plan(effort: Effort) -> Plan {
    match effort {
        Effort::Draft => Plan { weighings: DRAFT, finalists: 1 },
        Effort::Normal => Plan { weighings: NORMAL, finalists: FINALISTS },
        Effort::Best => Plan { weighings: BEST, finalists: 16 },
    }
}
pub const DRAFT: usize = 1500;
pub const NORMAL: usize = 12000;
pub const BEST: usize = 400000;
pub const FINALISTS: usize = 3;
pub const BALL: f64 = 0.15;
pub const FINE_CLUSTERS: usize = 4;
pub const FIT_ROUNDS: usize = 6;
pub const LEAST_GAIN: f32 = 1e-5;
pub const UNCOVERED_WEIGHT: f64 = 2.0;
pub const FIT_DAMPING: f64 = 0.02;
pub const LEAST_SPOT: f64 = 2.0;
pub const FAIR_SPOT: f64 = 8.0;
pub const SOLID_FAVOUR: f64 = 1.0;
pub const END_HOLD: f64 = 15.0;
pub const MIDDLE_HOLD: f64 = 4.0;
pub const MOST_HOLD: f64 = 100.0;
pub const RATIO_ALLOWANCE: f64 = 1.0;
pub const LONGEST_REACH: f64 = 2.0;
pub const LONGEST_ON_CARD: f64 = 0.85;
pub const EXPECTED_FILL: f64 = 0.85;
pub const TURN_EASE: f32 = 2.0;
pub const GROWTH_EASE: f32 = 0.5;
pub const MEMORY: usize = 5;
pub const FIRST_STEP: f32 = 0.05;
pub const LONGEST_STEP: f32 = 0.15;
pub const LEAST_ROUGH_GAP: f32 = 0.02;
pub const FRESH_SHARE: f32 = 0.15;
pub const HEAT: f32 = 0.03;
pub const LAST_HEAT: f32 = 0.005;
pub const SWAP_SHARE: f32 = 0.45;
pub const HOLE_SHARE: f32 = 0.15;
pub const SHRINK: f32 = 0.2;
pub const SOFT: f32 = 10.0;
pub const SOFT_STEPS: usize = 10;
pub const FIRM: f32 = 60.0;
pub const FIRST_STEPS: usize = 6;
pub const ROUNDS: usize = 12;
pub const ROUND_STEPS: usize = 5;
pub const HOPE: f32 = 4.0;
pub const SETTLED: f32 = 0.002;
pub const HARMLESS_HOLE: f32 = 0.16;
pub const HOLE_COST: f32 = 40.0;
pub const FINE_FIRM: f32 = 150.0;
pub const FINE_STEPS: usize = 30;
pub const HARD: f32 = 5000.0;
pub const HARD_STEPS: usize = 40;
pub const MEND_STEPS: usize = 12;
pub const SPARE: f32 = 0.0003;
pub const SPARE_GROWTH: f32 = 1.6;
pub const PROOF_ROUNDS: usize = 14;
pub const RECOLOURINGS: usize = 200000;
pub const LACK_FLOOR: f64 = 0.0;
