//! Turning rows of bits into columns of bits, a square of 64 by 64 at a time.
//!
//! To transpose a square, swap its two off-diagonal quarters, then do the same inside each quarter:
//!
//! ```text
//!   A B        A C
//!   C D  ──▶   B D      six rounds, from quarters of side 32 down to single bits
//! ```
//!
//! Four squares, one below the other, go through the same steps at once in vector registers.

use maze_core::internal::Bitmap;

use crate::simd::vectorised;

const SQUARES: usize = 4;

type Stack = [[u64; SQUARES]; 64];

/// The room for a column and at least one zero after it.
pub(crate) fn column_bytes(height: usize) -> usize {
    // An odd number of words, so that neighbouring columns do not share a set of the cache.
    8 * ((height / 64 + 1) | 1)
}

/// Writes column `x` at byte `x * column_bytes` of `out`, which is all zeros.
pub(crate) fn write_columns(open: &Bitmap, out: &mut [u8], column_bytes: usize) {
    vectorised!({
        let mut stack = [[0; SQUARES]; 64];
        for top in (0..open.height()).step_by(64 * SQUARES) {
            for left in (0..open.width()).step_by(64) {
                load(&mut stack, open, left, top);
                transpose(&mut stack);
                for (x, &words) in (left..open.width()).zip(&stack) {
                    let column = &mut out[x * column_bytes + top / 8..(x + 1) * column_bytes];
                    store(words, column);
                }
            }
        }
    });
}

#[inline(always)]
fn load(stack: &mut Stack, open: &Bitmap, left: usize, top: usize) {
    let rows = open.height() - top;
    if rows < 64 * SQUARES {
        stack.fill([0; SQUARES]);
    }
    let mut bit = open.index(left, top);
    for square in 0..SQUARES {
        for row in stack.iter_mut().take(rows.saturating_sub(64 * square)) {
            row[square] = open.window(bit);
            bit += open.stride();
        }
    }
}

#[inline(always)]
fn store(words: [u64; SQUARES], column: &mut [u8]) {
    let (column, _) = column.as_chunks_mut();
    let write = |(target, word): (&mut [u8; 8], u64)| *target = word.to_le_bytes();
    match column.first_chunk_mut::<SQUARES>() {
        Some(whole) => whole.iter_mut().zip(words).for_each(write),
        None => column.iter_mut().zip(words).for_each(write),
    }
}

#[inline(always)]
fn transpose(stack: &mut Stack) {
    swap_quarters::<32>(stack);
    swap_quarters::<16>(stack);
    swap_quarters::<8>(stack);
    swap_quarters::<4>(stack);
    swap_quarters::<2>(stack);
    swap_quarters::<1>(stack);
}

#[inline(always)]
fn swap_quarters<const SIDE: usize>(stack: &mut Stack) {
    // The lower `SIDE` bits of every `2 * SIDE`.
    let low_halves = u64::MAX / ((1 << SIDE) + 1);
    for rows in stack.chunks_exact_mut(2 * SIDE) {
        let (upper, lower) = rows.split_at_mut(SIDE);
        for (upper, lower) in upper.iter_mut().zip(lower) {
            for (upper, lower) in upper.iter_mut().zip(lower) {
                let difference = (*upper >> SIDE ^ *lower) & low_halves;
                *upper ^= difference << SIDE;
                *lower ^= difference;
            }
        }
    }
}
