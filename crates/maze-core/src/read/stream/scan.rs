//! 64 bytes to one word, with vector compares.
//!
//! ```text
//!  bytes      . . 0 S ␊ 0 . . . ␊ . ␊ . 0 .
//!  floor      1 1 0 0 0 0 1 1 1 0 1 0 1 0 1    the word that is kept
//!  wall       0 0 1 0 0 1 0 0 0 0 0 0 0 1 0
//!  line end   0 0 0 0 1 0 0 0 0 1 0 1 0 0 0
//!  due        0 0 0 0 1 0 0 0 0 1 0 0 0 0 1    where line ends must be: a comb, shifted
//!  odd        0 0 0 1 0 0 0 0 0 0 0 1 0 0 1    neither a cell nor a line end that was due
//! ```
//!
//! The work for a word is the same whether it holds no line end or 32 of them.

use std::array;

use fearless_simd::{Level, dispatch, prelude::*, u8x64};

use crate::read::family::MOVING_AI;

pub(super) struct Scanner {
    level: Level,
    /// Until a symbol is known, its bytes are odd.
    pub(super) wall: Option<u8>,
    pub(super) floor: Option<u8>,
    is_map: bool,
    line_end: &'static [u8],
    stride: usize,
    /// A bit at 0, `stride`, `2 * stride` and so on.
    comb: u64,
    /// For each byte of the line end, how far into the next chunk it is due.
    due: [usize; 2],
}

/// The index of a chunk, and its odd bytes as bits.
type Odd = Option<(usize, u64)>;

impl Scanner {
    pub(super) fn new(level: Level, width: usize, line_end: &'static [u8]) -> Self {
        let stride = width + line_end.len();
        let comb = (0..64).step_by(stride).fold(0, |comb, bit| comb | 1 << bit);
        let due = [width, width + 1];
        Self { level, wall: None, floor: None, is_map: false, line_end, stride, comb, due }
    }

    /// Accepts all the walls and floors of a Moving AI map.
    pub(super) fn expect_map(&mut self) {
        self.is_map = true;
        self.wall = MOVING_AI.walls.bytes().next();
        self.floor = MOVING_AI.floors.bytes().next();
    }

    /// Fills a word for each chunk, up to and including the first chunk with an odd byte.
    pub(super) fn scan(&mut self, chunks: &[[u8; 64]], words: &mut [u64]) -> Odd {
        dispatch!(self.level, simd => match self.line_end.len() {
            1 => self.scan_symbols::<_, 1>(simd, chunks, words),
            _ => self.scan_symbols::<_, 2>(simd, chunks, words),
        })
    }

    #[inline(always)]
    fn scan_symbols<S: Simd, const END: usize>(
        &mut self,
        simd: S,
        chunks: &[[u8; 64]],
        words: &mut [u64],
    ) -> Odd {
        if self.is_map {
            const WALLS: [u8; 4] = *MOVING_AI.walls.as_bytes().first_chunk().unwrap();
            const FLOORS: [u8; 3] = *MOVING_AI.floors.as_bytes().first_chunk().unwrap();
            self.run::<S, END>(simd, &WALLS, &FLOORS, chunks, words)
        } else {
            let [wall, floor] = [self.wall, self.floor].map(Option::unwrap_or_default);
            self.run::<S, END>(simd, &[wall], &[floor], chunks, words)
        }
    }

    #[inline(always)]
    fn run<S: Simd, const END: usize>(
        &mut self,
        simd: S,
        walls: &[u8],
        floors: &[u8],
        chunks: &[[u8; 64]],
        words: &mut [u64],
    ) -> Odd {
        let [if_wall, if_floor] = [self.wall, self.floor].map(|it| it.map_or(0, |_| u64::MAX));
        let line_end: [u8; END] = array::from_fn(|index| self.line_end[index]);
        let (stride, comb, mut due) = (self.stride, self.comb, self.due);
        let lag = 64 % stride;
        let mut found = None;
        for (index, (chunk, word)) in chunks.iter().zip(words).enumerate() {
            let bytes = u8x64::from_slice(simd, chunk);
            *word = any_of(simd, bytes, floors) & if_floor;
            let mut good = *word | any_of(simd, bytes, walls) & if_wall;
            for (byte, due) in line_end.into_iter().zip(&mut due) {
                let gaps = comb.unbounded_shl(*due as u32);
                good = good & !gaps | any_of(simd, bytes, &[byte]) & gaps;
                *due = if *due < lag { *due + stride - lag } else { *due - lag };
            }
            if good != u64::MAX {
                found = Some((index, !good));
                break;
            }
        }
        self.due = due;
        found
    }
}

#[inline(always)]
fn any_of<S: Simd>(simd: S, bytes: u8x64<S>, symbols: &[u8]) -> u64 {
    let mut equal = bytes.simd_eq(u8x64::splat(simd, symbols[0]));
    for &symbol in &symbols[1..] {
        equal |= bytes.simd_eq(u8x64::splat(simd, symbol));
    }
    equal.to_bitmask()
}
