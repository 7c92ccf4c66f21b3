//! The only source of chance: xoshiro256++, seeded through SplitMix64.
//!
//! Every draw is derived from its 64-bit words here, in whole numbers of fixed width, so that
//! neither the platform nor another crate's way of sampling can change a maze.

use rand_xoshiro::{
    Xoshiro256PlusPlus,
    rand_core::{Rng, SeedableRng},
};

pub(crate) struct Random(Xoshiro256PlusPlus);

impl Random {
    pub(crate) fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// A seed for another stream.
    pub(crate) fn seed(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number in `0..bound`, or 0 if that is empty. Its bias is at most `bound / 2⁶⁴`.
    #[inline]
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.0.next_u64()) * bound as u128) >> 64) as usize
    }

    #[inline]
    pub(crate) fn one_in(&mut self, cases: usize) -> bool {
        self.below(cases) == 0
    }

    #[inline]
    pub(crate) fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    /// Takes any one item out, or `None` if there is none.
    #[inline]
    pub(crate) fn take<T>(&mut self, items: &mut Vec<T>) -> Option<T> {
        (!items.is_empty()).then(|| items.swap_remove(self.below(items.len())))
    }

    /// A number that is half as likely to pass each further multiple of `half_life`.
    #[inline]
    pub(crate) fn exponential(&mut self, half_life: u64) -> u64 {
        let word = self.0.next_u64();
        half_life * u64::from(word.leading_zeros()) + half_life * (word & 0xff) / 256
    }
}
