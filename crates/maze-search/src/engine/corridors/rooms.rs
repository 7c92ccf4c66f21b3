//! A byte for each room, listing its exits. A wall has none.
//!
//! A word of the bitmap, shifted by one cell or one row, gives an exit for many rooms at once. A
//! table then spreads those bits out to a byte each.

use maze_core::{
    Direction, Position,
    internal::{Bitmap, spread},
};

use super::{EXITS_SHIFT, lattice::Lattice};

pub(in crate::engine) struct Rooms {
    pub(super) bytes: Vec<u8>,
    stride: usize,
    /// Without a lattice every block is a room, and has the index of its bit.
    lattice: Option<Lattice>,
}

impl Rooms {
    pub(in crate::engine) fn new(open: &Bitmap, lattice: Option<Lattice>) -> Self {
        match lattice {
            Some(lattice) => Self::on_lattice(open, lattice),
            None => Self::of_every_block(open),
        }
    }

    fn of_every_block(open: &Bitmap) -> Self {
        const ONE_BIT_EACH: [u64; 256] = spread(1);
        let mut bytes = vec![0; 64 * open.words().len()];
        let (chunks, _) = bytes.as_chunks_mut::<64>();
        for (word, (chunk, &here)) in chunks.iter_mut().zip(open.words()).enumerate() {
            if here == 0 {
                continue;
            }
            let (bit, stride) = (64 * word, open.stride());
            let exits = |first: usize| (open.window(first) & here).to_le_bytes();
            let (up, down) = (exits(bit - stride), exits(bit + stride));
            let (left, right) = (exits(bit - 1), exits(bit + 1));
            for (i, eight) in chunk.as_chunks_mut().0.iter_mut().enumerate() {
                let spread = |bits: [u8; 8]| ONE_BIT_EACH[usize::from(bits[i])];
                let all = spread(up) | spread(down) << 1 | spread(left) << 2 | spread(right) << 3;
                *eight = (all << EXITS_SHIFT).to_le_bytes();
            }
        }
        Self { bytes, stride: open.stride(), lattice: None }
    }

    /// The rooms have a margin, since a link in the outer wall leads to a room that is not there.
    fn on_lattice(open: &Bitmap, lattice: Lattice) -> Self {
        const TWO_BITS_EACH: [u64; 256] = spread(2);
        const EVEN: u64 = 0x5555_5555_5555_5555;
        let (left, top) = (1 - lattice.first_post.x(), 1 - lattice.first_post.y());
        let (columns, rows) =
            ((open.width() - left).div_ceil(2), (open.height() - top).div_ceil(2));
        // An odd number of cache lines, or the rooms of a column or a diagonal would share a set.
        let stride =
            if columns < 512 { columns + 1 } else { (columns + 1).next_multiple_of(64) | 64 };
        let mut bytes = vec![0; (rows + 2) * stride + 32];
        for row in 0..rows {
            let first_room = (row + 1) * stride;
            let (chunks, _) = bytes[first_room..].as_chunks_mut::<32>();
            for (word, chunk) in chunks.iter_mut().take(columns.div_ceil(32)).enumerate() {
                let bit = open.index(left + 64 * word, top + 2 * row);
                let inside = u64::MAX >> 64usize.saturating_sub(2 * (columns - 32 * word));
                let here = open.window(bit) & EVEN & inside;
                let pair = |step: usize| {
                    (open.window(bit - step) & here | (open.window(bit + step) & here) << 1)
                        .to_le_bytes()
                };
                let (upright, level) = (pair(open.stride()), pair(1));
                for (i, four) in chunk.as_chunks_mut().0.iter_mut().enumerate() {
                    let spread = |bits: [u8; 8]| TWO_BITS_EACH[usize::from(bits[i])] as u32;
                    *four = ((spread(upright) | spread(level) << 2) << EXITS_SHIFT).to_le_bytes();
                }
            }
        }
        Self { bytes, stride, lattice: Some(lattice) }
    }

    /// How many blocks it is from one room to the next.
    pub(super) fn pitch(&self) -> usize {
        1 + usize::from(self.lattice.is_some())
    }

    /// The change of index for a step up, down, left and right.
    pub(super) fn steps(&self) -> [isize; 4] {
        [-(self.stride as isize), self.stride as isize, -1, 1]
    }

    /// The room at an open block or, for a link, the open rooms beside it with the step to each.
    pub(super) fn at(
        &self,
        open: &Bitmap,
        block: Position,
    ) -> impl Iterator<Item = (usize, Option<Direction>)> + use<> {
        let index = |block: Position| match self.lattice {
            Some(_) => (block.y() / 2 + 1) * self.stride + block.x() / 2,
            None => open.index(block.x(), block.y()),
        };
        let rooms = if self.lattice.is_none_or(|lattice| lattice.is_room(block)) {
            [Some((index(block), None)), None, None, None]
        } else {
            Direction::ORTHOGONAL.map(|way| {
                let room = block.shifted(way, 1);
                open.get(room.x(), room.y()).then(|| (index(room), Some(way)))
            })
        };
        rooms.into_iter().flatten()
    }
}
