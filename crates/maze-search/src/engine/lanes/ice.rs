//! What the search needs of the ice, whichever way it is stored.
//!
//! Each axis numbers the blocks in its own order, so that a lane is a run of numbers:
//!
//! ```text
//!   a b 0               columns              rows
//!   c d e     ──▶   a c · b d · 0 e ·    a b 0 · c d e ·
//! ```

use maze_core::Position;

/// The lanes of one axis, which are erased as they are expanded.
pub(super) trait Ice {
    fn order(&self) -> BlockOrder;

    /// Whether the lane through an open block is still there.
    fn has_lane(&self, block: usize) -> bool;

    /// Erases the lane through an open block, and returns how many of its blocks lie before and
    /// after that one. If the lane is gone already, none do.
    fn erase(&mut self, block: usize) -> [usize; 2];
}

#[derive(Clone, Copy)]
pub(super) struct BlockOrder {
    pub(super) origin: usize,
    /// What one block to the right adds, and one block down.
    pub(super) strides: [usize; 2],
}

impl BlockOrder {
    pub(super) fn of(self, block: Position) -> usize {
        self.origin + block.x() * self.strides[0] + block.y() * self.strides[1]
    }

    pub(super) fn block(self, number: usize) -> Position {
        let line = self.strides[0].max(self.strides[1]);
        let (lines, along) = ((number - self.origin) / line, (number - self.origin) % line);
        if self.strides[0] == 1 { Position::new(along, lines) } else { Position::new(lines, along) }
    }
}

/// A block by which a lane is entered. The low half is its number on the lane's axis, and the high
/// half its number on the other.
#[derive(Clone, Copy, Default)]
pub(super) struct Entry(u64);

impl Entry {
    pub(super) fn new(along: usize, across: usize) -> Self {
        Self(along as u64 | (across as u64) << 32)
    }

    #[inline(always)]
    pub(super) fn along(self) -> usize {
        self.0 as u32 as usize
    }

    #[inline(always)]
    pub(super) fn across(self) -> usize {
        (self.0 >> 32) as usize
    }

    /// The ends of this entry's lane, as entries for the other axis. `step` is what one block
    /// along the lane adds to such an entry.
    #[inline(always)]
    pub(super) fn ends(self, [before, after]: [usize; 2], step: Self) -> [Self; 2] {
        let crossing = self.0.rotate_left(32);
        [Self(crossing - before as u64 * step.0), Self(crossing + after as u64 * step.0)]
    }
}
