//! SIMD helpers, for vectors of sixteen floats.
//!
//! The width is fixed, and only exactly rounded operations are used, so every processor computes
//! the same bits. That rules out `mul_add`, which only some processors fuse, and `max` and `min`,
//! for which [`larger`] and [`smaller`] stand in.
//!
//! Whatever takes a `Simd` must be inlined, or it loses the wide instructions.

use std::f32::consts::TAU;

use fearless_simd::{f32x16, prelude::*};

pub const LANES: usize = 16;
pub type Lanes = [f32; LANES];

#[inline(always)]
pub fn load<S: Simd>(simd: S, lanes: &Lanes) -> f32x16<S> {
    f32x16::load_array_ref(simd, lanes)
}

#[inline(always)]
pub fn splat<S: Simd>(simd: S, value: f32) -> f32x16<S> {
    f32x16::splat(simd, value)
}

/// The values in groups of sixteen, with the last group padded by `filler`.
pub fn pad(values: impl IntoIterator<Item = f32>, filler: f32) -> Vec<Lanes> {
    let mut values: Vec<f32> = values.into_iter().collect();
    values.resize(values.len().next_multiple_of(LANES), filler);
    values.as_chunks().0.to_vec()
}

/// The indices of a mask's set bits, lowest first.
pub struct SetBits(pub u64);

impl Iterator for SetBits {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let place = (self.0 != 0).then_some(self.0.trailing_zeros() as usize % LANES)?;
        self.0 &= self.0 - 1;
        Some(place)
    }
}

/// The larger of two in each lane, or `b` if that cannot be told, as x86's maximum has it. ARM's
/// and WebAssembly's order zeros and pass on NaNs, and the latter takes eight instructions on x86
/// where this takes two or three.
#[inline(always)]
pub fn larger<S: Simd>(a: f32x16<S>, b: f32x16<S>) -> f32x16<S> {
    if cfg!(target_arch = "x86_64") { a.max(b) } else { a.simd_gt(b).select(a, b) }
}

/// As [`larger`].
#[inline(always)]
pub fn smaller<S: Simd>(a: f32x16<S>, b: f32x16<S>) -> f32x16<S> {
    if cfg!(target_arch = "x86_64") { a.min(b) } else { a.simd_lt(b).select(a, b) }
}

#[inline(always)]
pub fn at_least_zero<S: Simd>(values: f32x16<S>) -> f32x16<S> {
    larger(values, splat(values.simd, 0.0))
}

/// The length of a vector. It is never quite zero, so that it is safe to divide by.
#[inline(always)]
pub fn length<S: Simd>(x: f32x16<S>, y: f32x16<S>) -> f32x16<S> {
    (x * x + y * y + 1e-12).sqrt()
}

/// Sine and cosine to five places: Taylor's series for a quarter of the angle, doubled twice.
#[inline(always)]
pub fn sin_cos<S: Simd>(angle: f32x16<S>) -> (f32x16<S>, f32x16<S>) {
    let x = (angle - (angle * (1.0 / TAU)).round_ties_even() * TAU) * 0.25;
    let xx = x * x;
    let sin = x + x * xx * ((xx * (-1.0 / 5040.0) + 1.0 / 120.0) * xx - 1.0 / 6.0);
    let cos = xx * ((xx * (-1.0 / 720.0) + 1.0 / 24.0) * xx - 0.5) + 1.0;
    let (sin, cos) = (sin * cos * 2.0, cos * cos - sin * sin);
    (sin * cos * 2.0, cos * cos - sin * sin)
}
