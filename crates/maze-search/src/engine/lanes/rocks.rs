//! Ice with few rocks, as a sorted list of them. A lane is the gap between two neighbours in it.
//!
//! ```text
//!   blocks   . . . . 0 . . #      # is the edge at the end of a line
//!   walls            5     8
//! ```
//!
//! That takes far less memory than a bit for each block, and a long lane costs no more than a
//! short one.

use maze_core::{Position, internal::Bitmap};

use super::ice::{BlockOrder, Ice};

pub(super) struct Rocks {
    order: BlockOrder,
    /// Lines are a power of two apart, so that a shift finds the line of a block.
    line_shift: u32,
    /// Where each line's rocks begin in `walls`. The edge follows them.
    first_of_line: Vec<u32>,
    walls: Vec<u32>,
    /// Whether the lane that ends before each wall is erased.
    is_erased: Vec<bool>,
}

impl Rocks {
    /// Whether the list is the better form, and the numbers of its blocks fit in 32 bits.
    pub(super) fn suit(open: &Bitmap, rocks: usize) -> bool {
        let (width, height) = (open.width(), open.height());
        rocks + width + height < width * height / 128 && width * height < 1 << 30
    }

    /// The columns and the rows.
    pub(super) fn pair(open: &Bitmap) -> [Self; 2] {
        let (width, height) = (open.width(), open.height());
        let mut rocks = Vec::new();
        for y in 0..height {
            for (left, word) in (0..).step_by(64).zip(open.row(y)) {
                let mut bits = !word;
                while bits != 0
                    && let x = left + bits.trailing_zeros() as usize
                    && x < width
                {
                    rocks.push([x as u32, y as u32]);
                    bits &= bits - 1;
                }
            }
        }
        [0, 1].map(|axis| Self::new(&rocks, [width, height], axis))
    }

    /// A counting sort by coordinate `axis`, which keeps the reading order within a line.
    fn new(rocks: &[[u32; 2]], size: [usize; 2], axis: usize) -> Self {
        let (lines, length) = (size[axis], size[1 - axis]);
        let line_shift = (length + 2).next_power_of_two().ilog2();
        let mut strides = [1; 2];
        strides[axis] = 1 << line_shift;
        // Block 0 of a line is the edge before it, and the last of its walls the edge after it.
        let order = BlockOrder { origin: 1, strides };

        let mut first_of_line = vec![0; lines + 1];
        rocks.iter().for_each(|rock| first_of_line[rock[axis] as usize] += 1);
        let (mut walls, mut count) = (vec![0; rocks.len() + lines], 0);
        for (line, place) in first_of_line[..lines].iter_mut().enumerate() {
            count += *place + 1;
            *place = count - 1;
            walls[*place as usize] = ((line << line_shift) + length + 1) as u32;
        }
        first_of_line[lines] = count;
        for &[x, y] in rocks.iter().rev() {
            let place = &mut first_of_line[[x, y][axis] as usize];
            *place -= 1;
            walls[*place as usize] = order.of(Position::new(x as usize, y as usize)) as u32;
        }
        Self { order, line_shift, first_of_line, is_erased: vec![false; walls.len()], walls }
    }

    /// The place in `walls` of the first one after an open block.
    #[inline(always)]
    fn next_wall(&self, block: usize) -> usize {
        let line = block >> self.line_shift;
        let (first, end) =
            (self.first_of_line[line] as usize, self.first_of_line[line + 1] as usize);
        first + self.walls[first..end].partition_point(|&wall| (wall as usize) < block)
    }
}

impl Ice for Rocks {
    fn order(&self) -> BlockOrder {
        self.order
    }

    #[inline(always)]
    fn has_lane(&self, block: usize) -> bool {
        !self.is_erased[self.next_wall(block)]
    }

    #[inline(always)]
    fn erase(&mut self, block: usize) -> [usize; 2] {
        let next = self.next_wall(block);
        if std::mem::replace(&mut self.is_erased[next], true) {
            return [0, 0];
        }
        let edge = block >> self.line_shift << self.line_shift;
        let previous = self.walls[..next].last().map_or(edge, |&wall| edge.max(wall as usize));
        [block - previous - 1, self.walls[next] as usize - block - 1]
    }
}
