//! The ice as a bit for each block, in the order of its axis.
//!
//! ```text
//!   0 1 1 1 1 1 1 0 1 1      a lane is a run of ones, and its ends are found by counting
//!     ◀───┴─────▶            the leading ones of one word and the trailing ones of the next
//! ```

use std::num::NonZero;

use maze_core::{Position, internal::run};

use super::{
    Task,
    ice::{BlockOrder, Ice},
};
use crate::transpose;

/// Zeros before and after the columns, so that a word can be read on either side of any cell.
const MARGIN_BYTES: usize = 16;

/// `IS_DENSE` says that nearly all lanes are short. It changes only the time.
pub(super) struct Bitboard<'b, const IS_DENSE: bool> {
    bytes: &'b mut [u8],
    order: BlockOrder,
}

impl<'b, const IS_DENSE: bool> Bitboard<'b, IS_DENSE> {
    /// The columns and the rows. They share one block of memory, which then fills pages better.
    pub(super) fn pair(task: Task<'_>, memory: &'b mut Vec<u8>) -> [Self; 2] {
        let open = task.open();
        let column_bytes = transpose::column_bytes(open.height());
        let row_bytes = 8 * open.words().len();
        *memory = vec![0; row_bytes + open.width() * column_bytes + 2 * MARGIN_BYTES];
        let (by_rows, by_columns) = memory.split_at_mut(row_bytes);
        transpose::write_columns(open, &mut by_columns[MARGIN_BYTES..], column_bytes);
        for (bytes, word) in by_rows.as_chunks_mut().0.iter_mut().zip(open.words()) {
            *bytes = word.to_le_bytes();
        }

        let bitboard = |bytes, origin, strides| {
            let mut bitboard = Self { bytes, order: BlockOrder { origin, strides } };
            if task.grid.has_thin_walls() {
                bitboard.close_outer_wall(open.width(), open.height());
            }
            bitboard
        };
        [
            bitboard(by_columns, 8 * MARGIN_BYTES, [8 * column_bytes, 1]),
            bitboard(by_rows, open.index(0, 0), [1, open.stride()]),
        ]
    }

    /// A gap in a thin outer wall is no cell, and a slide must not end in it.
    fn close_outer_wall(&mut self, width: usize, height: usize) {
        let top_and_bottom = (0..width).flat_map(|x| [(x, 0), (x, height - 1)]);
        let sides = (0..height).flat_map(|y| [(0, y), (width - 1, y)]);
        for (x, y) in top_and_bottom.chain(sides) {
            let bit = self.order.of(Position::new(x, y));
            self.bytes[bit / 8] &= !(1 << (bit % 8));
        }
    }
}

impl<const IS_DENSE: bool> Ice for Bitboard<'_, IS_DENSE> {
    fn order(&self) -> BlockOrder {
        self.order
    }

    #[inline(always)]
    fn has_lane(&self, bit: usize) -> bool {
        u32::from(self.bytes[bit / 8]) >> (bit % 8) & 1 == 1
    }

    #[inline(always)]
    fn erase(&mut self, bit: usize) -> [usize; 2] {
        match if IS_DENSE { erase_tiny(self.bytes, bit) } else { erase_short(self.bytes, bit) } {
            Some(lengths) => lengths,
            None => erase_long(self.bytes, bit),
        }
    }
}

/// Erases a lane that ends within the word around `bit`, with no loop. Returns how many of its bits
/// lay before and after that one.
#[inline(always)]
fn erase_tiny(bytes: &mut [u8], bit: usize) -> Option<[usize; 2]> {
    let (first, place) = ((bit as u32).wrapping_sub(28) as usize / 8, 28 + (bit + 4) % 8);
    let around = word(bytes, first);
    let before = NonZero::new(!around << (64 - place))?.leading_zeros() as usize;
    let after = NonZero::new(!around >> (place + 1))?.trailing_zeros() as usize;
    let lane = (2 << (place + after)) - (1 << (place - before));
    bytes[first..first + 8].copy_from_slice(&(around & !lane).to_le_bytes());
    Some([before, after])
}

/// The same with two words, for a lane that ends within 56 bits either way.
#[inline(always)]
fn erase_short(bytes: &mut [u8], bit: usize) -> Option<[usize; 2]> {
    let (byte, shift) = (bit / 8, bit % 8);
    let around = &mut bytes[byte - 7..byte + 8];
    // The entry's own byte is the last of one word and the first of the other.
    let (below, above) = (word(around, 0), word(around, 7));
    let before = (below << (8 - shift)).leading_ones() as usize;
    let after = (above >> (shift + 1)).trailing_ones() as usize;
    if before >= 56 || after >= 56 {
        return None;
    }
    let below = below & !(u64::MAX << (56 + shift - before));
    let above = above & u64::MAX << 1 << (shift + after) | below >> 56;
    around[..8].copy_from_slice(&below.to_le_bytes());
    around[7..].copy_from_slice(&above.to_le_bytes());
    Some([before, after])
}

/// The same for a lane of any length.
#[inline(never)]
fn erase_long(bytes: &mut [u8], bit: usize) -> [usize; 2] {
    // Count from the edges of the entry's byte, as if the bits on the entry's other side were set.
    let (byte, shift) = (bit / 8, bit % 8);
    let own = bytes[byte];
    bytes[byte] = own | u8::MAX << shift;
    let first = 8 * byte + 8 - run(|done| word(bytes, byte - 7 - done / 8).leading_ones());
    bytes[byte] = own | u8::MAX >> (7 - shift);
    let last = 8 * byte + run(|done| word(bytes, byte + done / 8).trailing_ones()) - 1;
    bytes[byte] = own;

    let kept = [bytes[first / 8] & !(u8::MAX << (first % 8)), bytes[last / 8] & 0xfe << (last % 8)];
    bytes[first / 8..=last / 8].fill(0);
    bytes[first / 8] |= kept[0];
    bytes[last / 8] |= kept[1];
    [bit - first, last - bit]
}

#[inline(always)]
fn word(bytes: &[u8], at: usize) -> u64 {
    u64::from_le_bytes(bytes[at..at + 8].try_into().expect("eight bytes"))
}
