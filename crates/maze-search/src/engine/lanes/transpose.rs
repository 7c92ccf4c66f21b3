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

use fearless_simd::{Level, dispatch};
use maze_core::internal::Bitmap;

const SQUARES: usize = 4;

type Stack = [[u64; SQUARES]; 64];

/// Writes column `x` at byte `x * column_bytes` of `out`, which is all zeros.
pub(super) fn write_columns(open: &Bitmap, out: &mut [u8], column_bytes: usize) {
    dispatch!(Level::new(), _ => {
        for top in (0..open.height()).step_by(64 * SQUARES) {
            for left in (0..open.width()).step_by(64) {
                let mut stack = load(open, left, top);
                transpose(&mut stack);
                for (x, words) in (left..open.width()).zip(stack) {
                    let column = &mut out[x * column_bytes + top / 8..(x + 1) * column_bytes];
                    store(words, column);
                }
            }
        }
    });
}

#[inline(always)]
fn load(open: &Bitmap, left: usize, top: usize) -> Stack {
    let mut stack = [[0; SQUARES]; 64];
    for row in 0..(open.height() - top).min(64 * SQUARES) {
        stack[row % 64][row / 64] = open.window(open.index(left, top + row));
    }
    stack
}

#[inline(always)]
fn store(words: [u64; SQUARES], column: &mut [u8]) {
    let words = words.map(u64::to_le_bytes);
    let (column, _) = column.as_chunks_mut();
    match column.first_chunk_mut() {
        Some(whole) => *whole = words,
        None => column.iter_mut().zip(words).for_each(|(target, word)| *target = word),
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
