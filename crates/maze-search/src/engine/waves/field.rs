//! The maze cut into tiles, which are loaded only when the flood reaches them.
//!
//! The cuts pass just below and just right of the target, and each tile is mirrored to face it.
//! Tiles are numbered in the order of a pass: on each axis from the far edge toward the target,
//! first on one side and then on the target's own.
//!
//! ```text
//!   columns   2 ▶  3 ▶  4 ▶ T│◀ 1  ◀ 0
//! ```

use maze_core::{Position, internal::Bitmap};

use super::tile::{Rows, SIDE, Tile};

const LAST: usize = SIDE - 1;

/// The tiles along one axis.
#[derive(Clone, Copy)]
struct Axis {
    target: usize,
    /// The tiles past the target, which come first and are mirrored.
    mirrored: usize,
    count: usize,
}

impl Axis {
    fn new(target: usize, length: usize) -> Self {
        let mirrored = (length - 1 - target).div_ceil(SIDE);
        Self { target, mirrored, count: mirrored + target / SIDE + 1 }
    }

    /// The tile that holds a coordinate, and the place in it.
    #[inline(always)]
    fn locate(self, at: usize) -> (usize, usize) {
        let (nearest, away) = match at > self.target {
            true => (self.mirrored - 1, at - self.target - 1),
            false => (self.count - 1, self.target - at),
        };
        (nearest - away / SIDE, LAST - away % SIDE)
    }

    /// The lowest coordinate of a tile, which may lie before the maze.
    fn begin(self, tile: usize) -> isize {
        let tiles_past_target = if tile < self.mirrored {
            self.mirrored - 1 - tile
        } else {
            tile.wrapping_sub(self.count)
        };
        (self.target + 1) as isize + SIDE as isize * tiles_past_target as isize
    }

    /// The neighbour away from the target. It touches with its last place.
    #[inline(always)]
    fn behind(self, tile: usize) -> Option<usize> {
        (tile != 0 && tile != self.mirrored).then(|| tile - 1)
    }

    /// The neighbour toward the target and the place with which it touches: its first or, across
    /// the cut, its last.
    #[inline(always)]
    fn ahead(self, tile: usize) -> (Option<usize>, usize) {
        if tile + 1 == self.mirrored {
            (Some(self.count - 1), LAST)
        } else if tile + 1 == self.count {
            (self.mirrored.checked_sub(1), LAST)
        } else {
            (Some(tile + 1), 0)
        }
    }
}

pub(super) struct Field<'m> {
    open: &'m Bitmap,
    columns: Axis,
    rows: Axis,
    /// Where each tile is in `loaded`. Those not yet loaded share the first, which is all wall.
    slots: Vec<u32>,
    loaded: Vec<Tile>,
    /// The start's place in its tile, until the first sweep.
    seed: Option<(usize, usize)>,
}

impl<'m> Field<'m> {
    pub(super) fn new(open: &'m Bitmap, target: Position) -> Self {
        let (columns, rows) =
            (Axis::new(target.x(), open.width()), Axis::new(target.y(), open.height()));
        let slots = vec![0; columns.count * rows.count];
        // Room that is never used costs nothing, while growing would copy.
        let mut loaded = Vec::with_capacity(slots.len().min(1 << 14) + 1);
        loaded.push(Tile::WALL);
        Self { open, columns, rows, slots, loaded, seed: None }
    }

    pub(super) fn tile_count(&self) -> usize {
        self.slots.len()
    }

    pub(super) fn centre(&self, tile: usize) -> [i64; 2] {
        let (column, row) = (tile % self.columns.count, tile / self.columns.count);
        [self.columns.begin(column), self.rows.begin(row)]
            .map(|begin| (begin + SIDE as isize / 2) as i64)
    }

    /// Notes where the flood begins, and returns that tile.
    pub(super) fn seed(&mut self, cell: Position) -> usize {
        let (tile, x, y) = self.locate(cell);
        self.seed = Some((x, y));
        tile
    }

    /// Whether a cell's wave is odd, or `None` if it is not closed.
    #[inline]
    pub(super) fn is_odd(&self, cell: Position) -> Option<bool> {
        if cell.x() >= self.open.width() || cell.y() >= self.open.height() {
            return None;
        }
        let (tile, x, y) = self.locate(cell);
        let tile = &self.loaded[self.slots[tile] as usize];
        (tile.closed[y] >> x & 1 == 1).then_some(tile.odd[y] >> x & 1 == 1)
    }

    /// Runs a wave over one tile, calls `wake` for each tile where the flood may go on, and
    /// returns the number of cells closed.
    #[inline(always)]
    pub(super) fn sweep(&mut self, tile: usize, wave: u32, mut wake: impl FnMut(usize)) -> usize {
        let (column, row) = (tile % self.columns.count, tile / self.columns.count);
        let in_column = |row: usize| row * self.columns.count + column;
        let in_row = |other: usize| tile - column + other;
        let ((below, touching_row), (right, touching_bit)) =
            (self.rows.ahead(row), self.columns.ahead(column));
        let neighbours = [
            self.rows.behind(row).map(in_column),
            below.map(in_column),
            self.columns.behind(column).map(in_row),
            right.map(in_row),
        ];

        let closed =
            |tile: Option<usize>| &self.loaded[tile.map_or(0, |it| self.slots[it] as usize)].closed;
        let [above, below, left, right] = neighbours;
        let (above, below, left, right) =
            (closed(above), closed(below), closed(left), closed(right));
        let mut touched = [0; SIDE];
        for y in 0..SIDE {
            touched[y] = left[y] >> LAST | right[y] >> touching_bit << LAST;
        }
        touched[0] |= above[LAST];
        touched[LAST] |= below[touching_row];
        if let Some((x, y)) = self.seed.take() {
            touched[y] |= 1 << x;
        }

        if self.slots[tile] == 0 {
            self.slots[tile] = self.loaded.len() as u32;
            self.loaded.push(Tile { open: self.load(column, row), ..Tile::WALL });
        }
        let gain = self.loaded[self.slots[tile] as usize].sweep(&touched, wave % 2 == 1);
        for (neighbour, gained) in neighbours.into_iter().zip(gain.on_edge) {
            if let Some(neighbour) = neighbour.filter(|_| gained) {
                wake(neighbour);
            }
        }
        if gain.goes_on {
            wake(tile);
        }
        gain.cells
    }

    #[inline(always)]
    fn locate(&self, cell: Position) -> (usize, usize, usize) {
        let ((column, x), (row, y)) = (self.columns.locate(cell.x()), self.rows.locate(cell.y()));
        (row * self.columns.count + column, x, y)
    }

    #[inline(always)]
    fn load(&self, column: usize, row: usize) -> Rows {
        let (left, top) = (self.columns.begin(column), self.rows.begin(row));
        let overhang = |cells: isize| cells.max(0) as usize;
        let past_right = left + SIDE as isize - self.open.width() as isize;
        let inside = u64::MAX << overhang(-left) & u64::MAX >> overhang(past_right);
        let mut rows = [0; SIDE];
        for (word, y) in rows.iter_mut().skip(overhang(-top)).zip(overhang(top)..self.open.height())
        {
            *word = self.open.window(self.open.index(0, y).wrapping_add_signed(left)) & inside;
        }
        if column < self.columns.mirrored {
            rows.iter_mut().for_each(|row| *row = row.reverse_bits());
        }
        if row < self.rows.mirrored {
            rows.reverse();
        }
        rows
    }
}
