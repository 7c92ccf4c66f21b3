//! How cells are numbered: row after row, inside a ring of cells that count as rocks.
//!
//! ```text
//!    0  1  2  3  4
//!    5 [6  7  8] 9      a 3x2 board. A slide needs no test for the edge,
//!   10 [11 12 13] 14    and a step adds 1 along a row or 5 along a column.
//!   15 16 17 18 19
//! ```

use maze_core::Position;

use crate::random::Random;

/// 0 is along a row, and 1 along a column. So `axis ^ 1` is the other one.
pub(super) type Axis = usize;
pub(super) const AXES: [Axis; 2] = [0, 1];

#[derive(Clone, Copy, Debug)]
pub(super) struct Frame {
    pub(super) width: usize,
    pub(super) height: usize,
}

impl Frame {
    /// The number of cells, without the ring.
    pub(super) fn area(self) -> usize {
        self.width * self.height
    }

    /// The length of a table with an entry for each cell, the ring included.
    pub(super) fn table_len(self) -> usize {
        (self.width + 2) * (self.height + 2)
    }

    /// The difference between neighbours along an axis.
    #[inline]
    pub(super) fn step(self, axis: Axis) -> usize {
        [1, self.width + 2][axis]
    }

    #[inline]
    pub(super) fn cell(self, x: usize, y: usize) -> usize {
        (y + 1) * self.step(1) + x + 1
    }

    pub(super) fn position(self, cell: usize) -> Position {
        Position::new(cell % self.step(1) - 1, cell / self.step(1) - 1)
    }

    /// The cells inside the ring, in reading order.
    pub(super) fn cells(self) -> impl Iterator<Item = usize> {
        (0..self.height).flat_map(move |y| self.cell(0, y)..self.cell(self.width, y))
    }

    /// A table that holds `inside` for each cell of the board, and `ring` around it.
    pub(super) fn table<T: Copy>(self, inside: T, ring: T) -> Vec<T> {
        let mut table = vec![ring; self.table_len()];
        for y in 0..self.height {
            table[self.cell(0, y)..self.cell(self.width, y)].fill(inside);
        }
        table
    }
}

/// The board seen from one of its corners, with either axis first.
#[derive(Clone, Copy)]
pub(super) struct Orientation {
    frame: Frame,
    is_mirrored: [bool; 2],
    is_transposed: bool,
}

impl Orientation {
    pub(super) fn random(frame: Frame, random: &mut Random) -> Self {
        Self { frame, is_mirrored: AXES.map(|_| random.one_in(2)), is_transposed: random.one_in(2) }
    }

    pub(super) fn size(self) -> [usize; 2] {
        self.transposed([self.frame.width, self.frame.height])
    }

    pub(super) fn cell(self, at: [usize; 2]) -> usize {
        let [x, y] = self.mirrored(self.transposed(at));
        self.frame.cell(x, y)
    }

    pub(super) fn locate(self, cell: usize) -> [usize; 2] {
        let at = self.frame.position(cell);
        self.transposed(self.mirrored([at.x(), at.y()]))
    }

    fn transposed(self, [a, b]: [usize; 2]) -> [usize; 2] {
        if self.is_transposed { [b, a] } else { [a, b] }
    }

    fn mirrored(self, at: [usize; 2]) -> [usize; 2] {
        let size = [self.frame.width, self.frame.height];
        AXES.map(|axis| if self.is_mirrored[axis] { size[axis] - 1 - at[axis] } else { at[axis] })
    }
}
