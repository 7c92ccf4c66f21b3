//! Which bends a shortest route can make. Two edges that meet too sharply need no shortcut, since
//! the grid has a shorter way than they do.
//!
//! ```text
//!   ↑ ↗       ↖   ↗       ↑ .       ↑ #       ↑
//!   v           v         v →       v →       v ↘
//!   never       never     never     fine      fine
//! ```

use super::{bitmaps::Bitmaps, spot::Spot};

/// A set of the eight steps, clockwise from up: those with which an edge can leave a node.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct DirectionMask(u8);

const STRAIGHT: u8 = 0b0101_0101;

impl DirectionMask {
    /// For a way over open ground.
    #[inline]
    pub(super) fn of(way: Spot) -> Self {
        const BITS: [[u8; 3]; 3] = [[128, 1, 2], [64, 0, 4], [32, 16, 8]];
        let bit = |step: Spot| BITS[(step.y + 1) as usize][(step.x + 1) as usize];
        let rest = way - way.heading().times(way.split().0 as i32);
        Self(bit(way.heading()) | bit(rest.heading()))
    }

    /// The diagonal steps from a cell that end on an open one.
    pub(super) fn open_around(bitmaps: Bitmaps<'_>, cell: Spot) -> Self {
        let open =
            Spot::DIAGONAL.map(|step| Self::of(step).0 * u8::from(bitmaps.is_open(cell + step)));
        Self(open.into_iter().sum())
    }

    /// The steps that make too sharp a bend with one of these, given what is
    /// [open around](Self::open_around) the node.
    #[inline]
    pub(super) fn too_sharp(self, open: Self) -> Self {
        let [clockwise, back] = [self.0.rotate_left(1), self.0.rotate_right(1)];
        // A right angle can be cut across the cell inside it, which is open between diagonals.
        let inside = open.0 | STRAIGHT;
        let square = (clockwise & inside).rotate_left(1) | (back & inside).rotate_right(1);
        Self(self.0 | clockwise | back | square)
    }

    #[inline]
    pub(super) fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}
