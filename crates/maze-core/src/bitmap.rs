//! A rectangle of bits, laid out as its text is: row after row, with a gap where the line ends.
//!
//! ```text
//!             0 0 0 0 0 0    at least one row of zeros
//! origin ──▶  1 1 0 1 1 0
//!             1 0 1 1 1 0    `stride` bits from one row to the next: the cells, then zeros
//!             0 0 0 0 0 0    at least one row of zeros
//! ```
//!
//! So the neighbours of bit `i` are `i ± 1` and `i ± stride`, with no test for the edge, and 64
//! bytes of a file become one word wherever its lines end.

use std::array;

use fearless_simd::{Level, dispatch, prelude::*, u8x64};

/// See the module's documentation.
#[derive(Clone, Debug)]
pub struct Bitmap {
    width: usize,
    height: usize,
    stride: usize,
    origin: usize,
    words: Vec<u64>,
}

impl Bitmap {
    /// All zeros.
    pub fn new(width: usize, height: usize) -> Self {
        let stride = width + 1;
        let words = vec![0; Self::word_count(height, stride)];
        Self::from_words(width, height, stride, words)
    }

    /// `bits(x, y)` gives the 64 columns of row `y` from column `x` on, a multiple of 64. It is
    /// asked in reading order.
    pub(crate) fn from_rows(
        width: usize,
        height: usize,
        mut bits: impl FnMut(usize, usize) -> u64,
    ) -> Self {
        let mut bitmap = Self::new(width, height);
        for y in 0..height {
            for x in (0..width).step_by(64) {
                let index = bitmap.index(x, y);
                let inside = bits(x, y) & u64::MAX >> 64usize.saturating_sub(width - x);
                let pair = u128::from(inside) << (index % 64);
                bitmap.words[index / 64] |= pair as u64;
                bitmap.words[index / 64 + 1] |= (pair >> 64) as u64;
            }
        }
        bitmap
    }

    /// Set where the byte of a cell is not zero.
    pub(crate) fn from_bytes(width: usize, height: usize, bytes: &[u8]) -> Self {
        let level = Level::baseline();
        let pack = |bytes: &[u8; 64]| {
            dispatch!(level, simd => {
                !u8x64::from_slice(simd, bytes).simd_eq(u8x64::splat(simd, 0)).to_bitmask()
            })
        };
        Self::from_rows(width, height, |x, y| {
            let rest = &bytes[y * width + x..];
            let last = || pack(&array::from_fn(|it| rest.get(it).copied().unwrap_or(0)));
            rest.first_chunk().map_or_else(last, pack)
        })
    }

    /// The number of zero words before the first row, and after the last.
    pub const fn margin_words(stride: usize) -> usize {
        stride / 64 + 3
    }

    const fn word_count(height: usize, stride: usize) -> usize {
        2 * Self::margin_words(stride) + (height * stride).div_ceil(64)
    }

    /// Takes [`margin_words`](Self::margin_words) zeros followed by the rows. Every bit outside
    /// the rectangle must be zero. The margin below is added here.
    pub fn from_words(width: usize, height: usize, stride: usize, mut words: Vec<u64>) -> Self {
        assert!(stride > width, "rows need a gap between them");
        let count = Self::word_count(height, stride);
        words.reserve_exact(count.saturating_sub(words.len()));
        words.resize(count, 0);
        Self { width, height, stride, origin: 64 * Self::margin_words(stride), words }
    }

    /// The number of columns.
    #[inline]
    pub fn width(&self) -> usize {
        self.width
    }

    /// The number of rows.
    #[inline]
    pub fn height(&self) -> usize {
        self.height
    }

    /// The number of bits from one row to the next.
    #[inline]
    pub fn stride(&self) -> usize {
        self.stride
    }

    /// All bits, margins included. Bit `i` is bit `i % 64` of word `i / 64`.
    #[inline]
    pub fn words(&self) -> &[u64] {
        &self.words
    }

    /// The number of the bit in column `x` and row `y`.
    #[inline]
    pub fn index(&self, x: usize, y: usize) -> usize {
        self.origin + y * self.stride + x
    }

    /// The column and row of a bit inside the rectangle.
    #[inline]
    pub fn locate(&self, index: usize) -> (usize, usize) {
        ((index - self.origin) % self.stride, (index - self.origin) / self.stride)
    }

    /// The bit with this number.
    #[inline]
    pub fn bit(&self, index: usize) -> bool {
        self.words[index / 64] >> (index % 64) & 1 == 1
    }

    /// The bit in column `x` and row `y`; false outside the rectangle.
    #[inline]
    pub fn get(&self, x: usize, y: usize) -> bool {
        x < self.width && y < self.height && self.bit(self.index(x, y))
    }

    /// Changes a bit inside the rectangle.
    #[inline]
    pub fn set(&mut self, x: usize, y: usize, value: bool) {
        assert!(x < self.width && y < self.height, "({x},{y}) is outside the grid");
        let index = self.index(x, y);
        let word = &mut self.words[index / 64];
        *word = *word & !(1 << (index % 64)) | u64::from(value) << (index % 64);
    }

    /// The 64 bits from bit `index` on.
    #[inline]
    pub fn window(&self, index: usize) -> u64 {
        let pair = &self.words[index / 64..index / 64 + 2];
        ((u128::from(pair[1]) << 64 | u128::from(pair[0])) >> (index % 64)) as u64
    }

    /// Row `y`, 64 columns at a time, with zeros after its end.
    #[inline]
    pub fn row(&self, y: usize) -> impl Iterator<Item = u64> {
        (0..self.width).step_by(64).map(move |x| {
            self.window(self.index(x, y)) & u64::MAX >> 64usize.saturating_sub(self.width - x)
        })
    }

    /// The number of set bits.
    pub fn count_ones(&self) -> usize {
        self.words.iter().map(|word| word.count_ones() as usize).sum()
    }
}

/// By content: the stride depends on the line ends of the file that was read.
impl PartialEq for Bitmap {
    fn eq(&self, other: &Self) -> bool {
        (self.width, self.height) == (other.width, other.height)
            && (0..self.height).all(|y| self.row(y).eq(other.row(y)))
    }
}

impl Eq for Bitmap {}

/// Adds up counts of ones for as long as they fill a word.
#[inline(always)]
pub fn run(ones_after: impl Fn(usize) -> u32) -> usize {
    let mut length = 0;
    loop {
        let ones = ones_after(length);
        length += ones as usize;
        if ones < 64 {
            return length;
        }
    }
}

/// For each byte, a word that has each group of `bits` bits in a byte of its own.
pub const fn spread(bits: usize) -> [u64; 256] {
    let mut table = [0; 256];
    let mut byte = 1;
    while byte < 256 {
        table[byte] = table[byte >> bits] << 8 | (byte % (1 << bits)) as u64;
        byte += 1;
    }
    table
}
