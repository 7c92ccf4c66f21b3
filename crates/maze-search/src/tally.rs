//! A table of big numbers in one allocation, for the sums of a dynamic program.
//!
//! Every number has the same count of 64-bit limbs, lowest first. So adding allocates nothing, and
//! the memory in use is known to the byte.

use num_bigint::BigUint;

use crate::{Stopped, memory::Memory};

#[derive(Debug)]
pub(crate) struct Tally {
    limbs_each: usize,
    limbs: Vec<u64>,
}

impl Tally {
    /// A table of this many ones.
    pub(crate) fn ones(count: usize) -> Self {
        Self { limbs_each: 1, limbs: vec![1; count] }
    }

    /// Empties the table, and makes it wide enough for sums of up to `bits` bits.
    pub(crate) fn reset(&mut self, bits: usize) {
        self.limbs_each = bits.div_ceil(64).max(1);
        self.limbs.clear();
    }

    #[inline]
    pub(crate) fn push_zero(&mut self, memory: &mut Memory) -> Result<(), Stopped> {
        memory.grow(&mut self.limbs, self.limbs_each)?;
        self.limbs.resize(self.limbs.len() + self.limbs_each, 0);
        Ok(())
    }

    #[inline]
    pub(crate) fn get(&self, index: usize) -> &[u64] {
        &self.limbs[index * self.limbs_each..][..self.limbs_each]
    }

    /// Adds `number` times `factor` to an entry.
    #[inline]
    pub(crate) fn add(&mut self, index: usize, number: &[u64], factor: &[u64]) {
        let entry = &mut self.limbs[index * self.limbs_each..][..self.limbs_each];
        for (shift, &digit) in factor.iter().enumerate().take(entry.len()) {
            add_multiple(&mut entry[shift..], number, digit);
        }
    }

    /// A number of bits that the sum of all entries does not pass.
    pub(crate) fn bits_of_sum(&self) -> usize {
        let bits_of = |word: u64| (u64::BITS - word.leading_zeros()) as usize;
        let column = |limb| self.limbs.iter().skip(limb).step_by(self.limbs_each);
        let widest = (0..self.limbs_each).rev().find_map(|limb| {
            let any = column(limb).fold(0, |any, word| any | word);
            (any != 0).then(|| 64 * limb + bits_of(any))
        });
        widest.unwrap_or(0) + bits_of((self.limbs.len() / self.limbs_each) as u64)
    }
}

#[inline]
fn add_multiple(sum: &mut [u64], number: &[u64], digit: u64) {
    let (low, high) = sum.split_at_mut(number.len().min(sum.len()));
    let mut carry = 0;
    for (limb, &other) in low.iter_mut().zip(number) {
        let wide = u128::from(other) * u128::from(digit) + u128::from(*limb) + carry;
        (*limb, carry) = (wide as u64, wide >> 64);
    }
    for limb in high {
        let wide = u128::from(*limb) + carry;
        (*limb, carry) = (wide as u64, wide >> 64);
    }
    debug_assert_eq!(carry, 0, "the table is too narrow");
}

pub(crate) fn to_number(limbs: &[u64]) -> BigUint {
    BigUint::new(limbs.iter().flat_map(|&limb| [limb as u32, (limb >> 32) as u32]).collect())
}

#[test]
fn sums_of_products_agree_with_the_big_number_library() {
    let rng = &mut maze_testing::Rng::with_seed(1);
    for _ in 0..200 {
        let (mut tally, mut expected) = (Tally::ones(0), BigUint::ZERO);
        tally.reset(64 * 7);
        tally.push_zero(&mut { Memory::UNLIMITED }).unwrap();
        for _ in 0..5 {
            let [a, b] = [(); 2].map(|()| {
                let limbs =
                    (0..rng.usize(1..4)).map(|_| [0, u64::MAX, rng.u64(..)][rng.usize(..3)]);
                limbs.collect::<Vec<_>>()
            });
            tally.add(0, &a, &b);
            expected += to_number(&a) * to_number(&b);
        }
        assert_eq!(to_number(tally.get(0)), expected);
        assert!(tally.bits_of_sum() as u64 >= expected.bits());
    }
}
