use std::{iter, mem};

use crate::{
    Direction, MazeError, Position,
    bitmap::{Bitmap, run},
    limits,
};

/// The floor plan of a maze: which cells are open, and where walls stand between them.
///
/// A grid is either made of *blocks*, where a wall is a cell and each cell takes one bit, or it
/// has *thin walls* between its cells.
///
/// ```
/// use maze_core::{Direction, Grid, Position};
///
/// let grid = Grid::from_fn(3, 2, |cell| cell != Position::new(1, 0))?;
/// assert_eq!(grid.neighbour(Position::new(0, 0), Direction::Right), None);
/// assert_eq!(grid.open_neighbours(Position::new(1, 1)).count(), 2);
/// # Ok::<(), maze_core::MazeError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    width: usize,
    height: usize,
    thin: bool,
    /// Set where open. With thin walls, cell (x, y) is block (2x + 1, 2y + 1), and the blocks
    /// around it are its walls and posts. So whatever works on blocks works on thin walls too.
    blocks: Bitmap,
}

impl Grid {
    /// The most columns, and the most rows, that a grid can have: 2²⁰.
    pub const MAX_SIDE: usize = limits::MAX_SIDE;
    /// The most cells that a grid can have: 2³¹.
    pub const MAX_CELLS: usize = limits::MAX_CELLS;

    /// A grid of blocks, with floor wherever `is_open` says so.
    ///
    /// # Errors
    /// If the grid would be empty or past the limits.
    pub fn from_fn(
        width: usize,
        height: usize,
        mut is_open: impl FnMut(Position) -> bool,
    ) -> Result<Self, MazeError> {
        Self::check_size(width, height)?;
        let mut blocks = Bitmap::new(width, height);
        for cell in cells(width, height).filter(|&cell| is_open(cell)) {
            blocks.set(cell.x(), cell.y(), true);
        }
        Self::from_blocks(blocks)
    }

    /// A grid of blocks from a byte for each cell in reading order, of which 0 is a wall.
    #[doc(hidden)]
    pub fn from_bytes(width: usize, height: usize, cells: &[u8]) -> Result<Self, MazeError> {
        Self::check_size(width, height)?;
        Self::from_blocks(Bitmap::from_bytes(width, height, cells))
    }

    /// A grid of rooms with thin walls. `is_open` is asked once about each wall, the outer ones
    /// included, and says whether there is a gap on that side of that room.
    ///
    /// # Errors
    /// If the grid would be empty or past the limits.
    pub fn thin_from_fn(
        width: usize,
        height: usize,
        mut is_open: impl FnMut(Position, Direction) -> bool,
    ) -> Result<Self, MazeError> {
        Self::check_size(width, height)?;
        let mut blocks = Bitmap::new(2 * width + 1, 2 * height + 1);
        for cell in cells(width, height) {
            let room = Position::new(2 * cell.x() + 1, 2 * cell.y() + 1);
            blocks.set(room.x(), room.y(), true);
            let asked_here = [cell.y() == 0, true, cell.x() == 0, true];
            for (side, asked) in Direction::ORTHOGONAL.into_iter().zip(asked_here) {
                let wall = room.shifted(side, 1);
                if asked && is_open(cell, side) {
                    blocks.set(wall.x(), wall.y(), true);
                }
            }
        }
        Ok(Self { width, height, thin: true, blocks })
    }

    pub(crate) fn from_blocks(blocks: Bitmap) -> Result<Self, MazeError> {
        let (width, height) = (blocks.width(), blocks.height());
        Self::check_size(width, height)?;
        Ok(Self { width, height, thin: false, blocks })
    }

    /// `blocks` has every room open and every post closed.
    pub(crate) fn from_thin_blocks(blocks: Bitmap) -> Self {
        Self { width: blocks.width() / 2, height: blocks.height() / 2, thin: true, blocks }
    }

    /// Tells whether a grid can have this size, before any memory is spent on it.
    ///
    /// # Errors
    /// If the grid would be empty or past the limits.
    pub fn check_size(width: usize, height: usize) -> Result<(), MazeError> {
        if width == 0 || height == 0 {
            Err(MazeError::Empty)
        } else if width.max(height) > Self::MAX_SIDE
            || width.saturating_mul(height) > Self::MAX_CELLS
        {
            Err(MazeError::TooLarge)
        } else {
            Ok(())
        }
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

    /// Whether the walls stand between the cells, and are not cells themselves.
    #[inline]
    pub fn has_thin_walls(&self) -> bool {
        self.thin
    }

    /// Every position, open or not, in reading order.
    pub fn positions(&self) -> impl Iterator<Item = Position> + use<> {
        cells(self.width, self.height)
    }

    /// Whether a position is inside the grid.
    #[inline]
    pub fn contains(&self, position: Position) -> bool {
        position.x() < self.width && position.y() < self.height
    }

    /// Whether a position is inside the grid and no wall.
    #[inline]
    pub fn is_open(&self, position: Position) -> bool {
        self.contains(position) && self.is_open_block(self.block_of(position))
    }

    /// Whether a thin wall stands on one of the four sides of a cell, be it an inner or an outer
    /// wall. A grid of blocks has none.
    #[inline]
    pub fn has_thin_wall_on(&self, cell: Position, side: Direction) -> bool {
        self.contains(cell) && !side.is_diagonal() && !self.has_gap(cell, side)
    }

    /// Makes a cell floor or a wall.
    ///
    /// # Errors
    /// If it is outside the grid, or the grid has thin walls, where no cell is a wall.
    #[inline]
    pub fn set_open(&mut self, position: Position, is_open: bool) -> Result<(), MazeError> {
        if self.thin || !self.contains(position) {
            return Err(MazeError::NoSuchBlock(position));
        }
        self.blocks.set(position.x(), position.y(), is_open);
        Ok(())
    }

    /// Whether one can leave the grid here: an open border cell or, with thin walls, a room behind
    /// a gap in the outer wall.
    pub fn is_exit(&self, position: Position) -> bool {
        self.is_open(position)
            && Direction::ORTHOGONAL.into_iter().any(|side| self.leads_out(position, side))
    }

    fn leads_out(&self, cell: Position, side: Direction) -> bool {
        !self.contains(cell.shifted(side, 1)) && self.has_gap(cell, side)
    }

    /// The open cell next to `position`, unless a wall or the edge is in the way. A diagonal step
    /// needs both ways round the corner open.
    #[inline]
    pub fn neighbour(&self, position: Position, direction: Direction) -> Option<Position> {
        if let Some(sides) = direction.components() {
            return self.round_corner(position, sides);
        }
        let next = position.shifted(direction, 1);
        (self.is_open(next) && self.has_gap(next, direction.opposite())).then_some(next)
    }

    #[inline(never)]
    fn round_corner(&self, from: Position, [a, b]: [Direction; 2]) -> Option<Position> {
        let by = |first, second| self.neighbour(self.neighbour(from, first)?, second);
        by(a, b).and(by(b, a))
    }

    /// How many steps lead from a cell in a straight line, each to its
    /// [`neighbour`](Self::neighbour). Along a row it looks at 64 cells at a time.
    #[inline(always)]
    pub fn reach(&self, cell: Position, direction: Direction) -> usize {
        if !self.contains(cell) {
            return 0;
        }
        let (open, block) = (&self.blocks, self.block_of(cell));
        let index = open.index(block.x(), block.y());
        let blocks = match direction {
            Direction::Right => run(|done| open.window(index + 1 + done).trailing_ones()),
            Direction::Left => run(|done| open.window(index - 64 - done).leading_ones()),
            _ if direction.is_diagonal() => {
                return iter::successors(Some(cell), |&it| self.neighbour(it, direction)).count()
                    - 1;
            }
            _ => {
                let step = direction.offset().1 * open.stride() as isize;
                let (mut ahead, mut count) = (index.wrapping_add_signed(step), 0);
                while open.bit(ahead) {
                    (ahead, count) = (ahead.wrapping_add_signed(step), count + 1);
                }
                count
            }
        };
        // Rounding down also keeps the player out of a gap in a thin outer wall.
        blocks >> u8::from(self.thin)
    }

    /// The open cells one step away, in the order up, down, left, right.
    pub fn open_neighbours(&self, position: Position) -> impl Iterator<Item = Position> {
        Direction::ORTHOGONAL.into_iter().filter_map(move |side| self.neighbour(position, side))
    }

    /// Whether any of the [`blocks`](Self::blocks) is a wall.
    pub(crate) fn has_wall_cells(&self) -> bool {
        self.blocks.count_ones() < self.blocks.width() * self.blocks.height()
    }

    /// Whether blocks of wall fill the border, but for a few openings: four fifths of it.
    pub(crate) fn has_outer_wall(&self) -> bool {
        let walls = self.border().filter(|&cell| !self.is_open(cell)).count();
        self.width.min(self.height) >= 3 && 5 * walls >= 4 * self.border().count()
    }

    /// Each cell of the outermost rows and columns, once.
    pub(crate) fn border(&self) -> impl Iterator<Item = Position> + use<> {
        let (right, bottom) = (self.width - 1, self.height - 1);
        (0..=bottom).flat_map(move |y| {
            let step = if y == 0 || y == bottom { 1 } else { right.max(1) };
            (0..=right).step_by(step).map(move |x| Position::new(x, y))
        })
    }

    /// The runs of neighbours that lead out on the same side, which a corner cell may join. Both
    /// the runs and their cells are in reading order.
    pub(crate) fn openings(&self) -> Vec<Vec<Position>> {
        let exits: Vec<_> = self.border().filter(|&at| self.is_exit(at)).collect();
        let mut is_new = vec![true; exits.len()];
        let mut take = |cell| exits.binary_search(&cell).is_ok_and(|it| mem::take(&mut is_new[it]));
        let mut openings = Vec::new();
        for &first in &exits {
            if !take(first) {
                continue;
            }
            let (mut opening, mut pending) = (Vec::new(), vec![first]);
            while let Some(cell) = pending.pop() {
                opening.push(cell);
                for side in Direction::ORTHOGONAL.into_iter().filter(|&it| self.leads_out(cell, it))
                {
                    let beside = self.open_neighbours(cell).filter(|&it| self.leads_out(it, side));
                    pending.extend(beside.filter(|&next| take(next)));
                }
            }
            opening.sort_unstable();
            openings.push(opening);
        }
        openings
    }

    /// The grid as blocks, set where open. Thin walls and their posts are blocks of their own.
    #[doc(hidden)]
    #[inline]
    pub fn blocks(&self) -> &Bitmap {
        &self.blocks
    }

    /// Where a cell lies in [`blocks`](Self::blocks).
    #[doc(hidden)]
    #[inline]
    pub fn block_of(&self, cell: Position) -> Position {
        if self.thin { Position::new(2 * cell.x() + 1, 2 * cell.y() + 1) } else { cell }
    }

    /// Whether no thin wall stands on this side of a cell of the grid.
    #[inline]
    pub(crate) fn has_gap(&self, cell: Position, side: Direction) -> bool {
        !self.thin || self.is_open_block(self.block_of(cell).shifted(side, 1))
    }

    #[inline]
    fn is_open_block(&self, block: Position) -> bool {
        self.blocks.bit(self.blocks.index(block.x(), block.y()))
    }
}

fn cells(width: usize, height: usize) -> impl Iterator<Item = Position> {
    (0..height).flat_map(move |y| (0..width).map(move |x| Position::new(x, y)))
}
