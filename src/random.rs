//! The only source of randomness. Deals must stay the same across releases, so its output must too.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

/// A stream of random numbers that depends on nothing but its seed, purpose and number.
pub struct Random(ChaCha8Rng);

impl Random {
    /// Each `purpose` (of which 16 bytes count) and `number` has a stream of its own.
    pub fn new(seed: u64, purpose: &str, number: u64) -> Self {
        let mut key = [0_u8; 32];
        let bytes =
            seed.to_le_bytes().into_iter().chain(number.to_le_bytes()).chain(purpose.bytes());
        for (slot, byte) in key.iter_mut().zip(bytes) {
            *slot = byte;
        }
        Self(ChaCha8Rng::from_seed(key))
    }

    /// A whole number from 0 up to, and not including, `bound`.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.0.next_u64()) * bound as u128) >> 64) as usize
    }

    /// 64 bits, however wide `usize` is.
    pub fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number between `low` and `high`.
    pub fn between(&mut self, low: f64, high: f64) -> f64 {
        low + (high - low) * ((self.0.next_u64() >> 11) as f64 / (1_u64 << 53) as f64)
    }

    /// Fisher and Yates's shuffle, written here because a crate's may change between versions.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
