//! The ice that is not yet erased, held twice in one string of bits: by rows, and then by columns.
//!
//! ```text
//!   a b 0                 rows             columns
//!   c d e     ──▶     a b 0 · c d e ·   a c · b d · 0 e ·
//! ```
//!
//! Every lane is then a run of ones, and its ends are found by counting leading and trailing ones.

use maze_core::Position;

use super::{super::reach::run, Task, transpose};

/// Zeros before and after the columns, so that a word can be read on either side of any cell.
const MARGIN_BYTES: usize = 24;

/// A cell by which a lane is entered, as its two bits.
#[derive(Clone, Copy, Default)]
pub(super) struct Entry {
    /// Its bit in the lane that is entered.
    pub(super) along: usize,
    /// Its bit in the crossing lane.
    pub(super) across: usize,
}

pub(super) struct Ice {
    bytes: Vec<u8>,
    rows: Plane,
    columns: Plane,
}

#[derive(Clone, Copy)]
struct Plane {
    origin: usize,
    stride: usize,
}

impl Ice {
    pub(super) fn new(task: Task<'_>) -> Self {
        let open = task.open();
        // An odd number of words, so that neighbouring columns do not share a set of the cache.
        let column_bytes = 8 * ((open.height() / 64 + 1) | 1);
        let row_bytes = 8 * open.words().len();
        let mut bytes = vec![0; row_bytes + open.width() * column_bytes + MARGIN_BYTES];
        let (by_rows, by_columns) = bytes.split_at_mut(row_bytes);
        for (target, word) in by_rows.as_chunks_mut().0.iter_mut().zip(open.words()) {
            *target = word.to_le_bytes();
        }
        transpose::write_columns(open, by_columns, column_bytes);

        let rows = Plane { origin: open.index(0, 0), stride: open.stride() };
        let columns = Plane { origin: 8 * row_bytes, stride: 8 * column_bytes };
        let mut ice = Self { bytes, rows, columns };
        if task.maze.grid().has_thin_walls() {
            ice.close_outer_wall(open.width(), open.height());
        }
        ice
    }

    /// A gap in a thin outer wall is no cell, and a slide must not end in it.
    fn close_outer_wall(&mut self, width: usize, height: usize) {
        let top_and_bottom = (0..width).flat_map(|x| [(x, 0), (x, height - 1)]);
        let sides = (0..height).flat_map(|y| [(0, y), (width - 1, y)]);
        for (x, y) in top_and_bottom.chain(sides) {
            for Entry { along, .. } in self.entries(Position::new(x, y)) {
                self.bytes[along / 8] &= !(1 << (along % 8));
            }
        }
    }

    /// A block as the entry to its column, and as the entry to its row.
    pub(super) fn entries(&self, block: Position) -> [Entry; 2] {
        let in_row = self.rows.origin + block.y() * self.rows.stride + block.x();
        let in_column = self.columns.origin + block.x() * self.columns.stride + block.y();
        [Entry { along: in_column, across: in_row }, Entry { along: in_row, across: in_column }]
    }

    /// The first and the last bit of the lane through a bit.
    pub(super) fn lane(&self, bit: usize) -> [usize; 2] {
        lane(&self.bytes, bit)
    }

    #[inline(always)]
    pub(super) fn sheet(&mut self) -> Sheet<'_> {
        Sheet { bytes: &mut self.bytes, row_stride: self.rows.stride, columns: self.columns }
    }
}

/// The ice as the inner loop borrows it, so that its fields can stay in registers.
pub(super) struct Sheet<'i> {
    bytes: &'i mut [u8],
    row_stride: usize,
    columns: Plane,
}

impl Sheet<'_> {
    #[inline(always)]
    pub(super) fn is_ice(&self, bit: usize) -> bool {
        self.bytes[bit / 8] >> (bit % 8) & 1 == 1
    }

    /// Erases a lane, and returns its two ends as entries to the lanes that cross there.
    ///
    /// A lane that was queued twice is gone the second time. Both ends are then the entry itself,
    /// whose crossing lane is the one it came from and is gone too.
    #[inline(always)]
    pub(super) fn take_lane(&mut self, Entry { along, across }: Entry) -> [Entry; 2] {
        let [first, last] =
            self.erase_short(along).unwrap_or_else(|| erase_long(self.bytes, along));
        let is_row = along < self.columns.origin;
        let stride = std::hint::select_unpredictable(is_row, self.columns.stride, self.row_stride);
        [
            Entry { along: across - (along - first) * stride, across: first },
            Entry { along: across + (last - along) * stride, across: last },
        ]
    }

    /// Most lanes end within 56 cells either way, and take two words and no loop.
    #[inline(always)]
    fn erase_short(&mut self, bit: usize) -> Option<[usize; 2]> {
        let (byte, shift) = (bit / 8, bit % 8);
        let around = &mut self.bytes[byte - 7..byte + 8];
        // The entry's own byte is the last of one word and the first of the other.
        let (below, above) = (word(around, 0), word(around, 7));
        let before = (below << (8 - shift)).leading_ones() as usize;
        let after = (above >> (shift + 1)).trailing_ones() as usize;
        if before.max(after) >= 56 {
            return None;
        }
        let below = below & !(u64::MAX << (56 + shift - before));
        let kept_above = above & u64::MAX << 1 << (shift + after);
        around[..8].copy_from_slice(&below.to_le_bytes());
        around[7..].copy_from_slice(&(kept_above | below >> 56).to_le_bytes());
        Some([bit - before, bit + after])
    }
}

#[inline(always)]
fn erase_long(bytes: &mut [u8], bit: usize) -> [usize; 2] {
    let [first, last] = lane(bytes, bit);
    let kept = [bytes[first / 8] & !(u8::MAX << (first % 8)), bytes[last / 8] & 0xfe << (last % 8)];
    bytes[first / 8..=last / 8].fill(0);
    bytes[first / 8] |= kept[0];
    bytes[last / 8] |= kept[1];
    [first, last]
}

#[inline(always)]
fn lane(bytes: &[u8], bit: usize) -> [usize; 2] {
    // Begin at the edges of the entry's byte, with the bits on the far side of the entry set.
    let (byte, shift) = (bit / 8, bit % 8);
    let only_first = |done: usize, mask: u64| if done == 0 { mask } else { 0 };
    let (from_entry_up, up_to_entry) = (u64::MAX << (56 + shift), (2 << shift) - 1);
    let down =
        run(|n| (word(bytes, byte - 7 - n / 8) | only_first(n, from_entry_up)).leading_ones());
    let up = run(|n| (word(bytes, byte + n / 8) | only_first(n, up_to_entry)).trailing_ones());
    [8 * byte + 8 - down, 8 * byte + up - 1]
}

#[inline(always)]
fn word(bytes: &[u8], at: usize) -> u64 {
    u64::from_le_bytes(bytes[at..at + 8].try_into().expect("eight bytes"))
}
