//! Big numbers as their remainders. Sums need no carries then, and a count that does not fit in
//! memory can be made in several sweeps, eight bytes at a time.

use std::hint::select_unpredictable;

use num_bigint::BigUint;

/// Numbers below 2⁶³, so that a sum of two remainders does not overflow.
#[derive(Clone, Copy)]
pub(super) struct Moduli<const N: usize>(pub(super) [u64; N]);

impl<const N: usize> Moduli<N> {
    #[inline(always)]
    pub(super) fn sum(&self, mut a: [u64; N], b: [u64; N]) -> [u64; N] {
        for lane in 0..N {
            let sum = a[lane] + b[lane];
            let (reduced, was_below) = sum.overflowing_sub(self.0[lane]);
            a[lane] = select_unpredictable(was_below, sum, reduced);
        }
        a
    }

    #[inline]
    pub(super) fn add_times(&self, sum: &mut [u64; N], number: [u64; N], times: u8) {
        (0..times).for_each(|_| *sum = self.sum(*sum, number));
    }
}

/// Moduli with no common factor, whose product is at least two to the power of `bits`.
pub(super) fn moduli_for(bits: usize) -> Vec<u64> {
    let (mut moduli, mut product) = (Vec::new(), BigUint::ONE);
    let mut candidate = u64::MAX >> 1;
    while product.bits() <= bits as u64 {
        if inverse(&product, candidate).is_some() {
            moduli.push(candidate);
            product *= candidate;
        }
        candidate -= 2;
    }
    moduli
}

/// The least number with these remainders, by the Chinese remainder theorem.
pub(super) fn combine(residues: &[u64], moduli: &[u64]) -> BigUint {
    let (mut number, mut product) = (BigUint::ZERO, BigUint::ONE);
    for (&residue, &modulus) in residues.iter().zip(moduli) {
        let missing = BigUint::from(residue) + modulus - &number % modulus;
        let inverse = inverse(&product, modulus).expect("the moduli have no common factor");
        number += &product * (missing * inverse % modulus);
        product *= modulus;
    }
    number
}

fn inverse(number: &BigUint, modulus: u64) -> Option<BigUint> {
    (number % modulus).modinv(&modulus.into())
}
