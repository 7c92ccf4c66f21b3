//! Finding out whether a maze can be searched at half resolution.
//!
//! Generated mazes, and all with thin walls, have a wall on every second block of every second row:
//!
//! ```text
//!   # l # l #      # a post
//!   l R l R l      R a room
//!   # l # l #      l a link, which can only lead straight from one room to the next
//! ```
//!
//! A search of the rooms alone then makes half the steps on a quarter of the memory.

use maze_core::{Position, internal::Bitmap};

/// The column and row of the first post, each 0 or 1.
#[derive(Clone, Copy)]
pub(in crate::engine) struct Lattice {
    pub(super) first_post: Position,
}

impl Lattice {
    pub(super) fn is_room(self, block: Position) -> bool {
        (block.x() ^ self.first_post.x()) & (block.y() ^ self.first_post.y()) & 1 == 1
    }

    fn fits(self, open: &Bitmap) -> bool {
        let posts = 0x5555_5555_5555_5555 << self.first_post.x();
        let mut rows = (self.first_post.y()..open.height()).step_by(2);
        rows.all(|y| open.row(y).fold(0, |any, word| any | word) & posts == 0)
    }
}

pub(in crate::engine) fn find(open: &Bitmap) -> Option<Lattice> {
    let lattices =
        [(0, 0), (1, 1), (0, 1), (1, 0)].map(|(x, y)| Lattice { first_post: Position::new(x, y) });
    lattices.into_iter().find(|lattice| lattice.fits(open))
}
