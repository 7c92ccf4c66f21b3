//! A word as a set of small numbers.

use std::iter;

/// The places of the bits that are set, the lowest first.
#[inline]
pub(crate) fn ones(word: u64) -> impl Iterator<Item = usize> + Clone {
    let rests = iter::successors(Some(word), |rest| Some(rest & rest.wrapping_sub(1)));
    rests.take_while(|&rest| rest != 0).map(|rest| rest.trailing_zeros() as usize)
}
