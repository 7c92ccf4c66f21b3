//! Where the cells lie in a table that has walls all round them.
//!
//! The table is cut into bands of four rows, and each band is stored column by column:
//!
//! ```text
//!    0  4  8 12      A cache line then holds a patch of cells, and not a piece of a row. The front
//!    1  5  9 13      of a search touches fewer lines, and a quarter as many pages of memory.
//!    2  6 10 14
//!    3  7 11 15
//!   16 20 24 28
//! ```

use std::hint::select_unpredictable;

use maze_core::Position;

const ROWS: usize = 4;

#[derive(Clone, Copy, Debug)]
pub(super) struct Padded {
    pub(super) width: usize,
    pub(super) height: usize,
    /// The entries of a band.
    band: usize,
}

impl Padded {
    pub(super) fn new(width: usize, height: usize) -> Self {
        // Bands that lay a power of two apart would share the sets of the cache.
        let columns = if width < 250 { width + 2 } else { (width + 2).next_multiple_of(2) | 2 };
        Self { width, height, band: ROWS * columns }
    }

    pub(super) fn len(self) -> usize {
        (self.height + 2).div_ceil(ROWS) * self.band
    }

    /// What a table of distances takes.
    pub(super) fn bytes(self) -> usize {
        self.len().saturating_mul(size_of::<u64>())
    }

    pub(super) fn index(self, cell: Position) -> Option<usize> {
        let (x, y) = (cell.x(), cell.y());
        (x < self.width && y < self.height).then(|| self.first_of(y) + ROWS * x)
    }

    #[inline(always)]
    fn first_of(self, y: usize) -> usize {
        (y + 1) / ROWS * self.band + ROWS + (y + 1) % ROWS
    }

    pub(super) fn position(self, index: usize) -> Position {
        Position::new(index % self.band / ROWS - 1, index / self.band * ROWS + index % ROWS - 1)
    }

    /// The neighbours of a cell, in the order of `Direction::ALL`.
    #[inline(always)]
    pub(super) fn around(self, cell: usize) -> [usize; 8] {
        let to_next_band = self.band - (ROWS - 1);
        let up = cell - select_unpredictable(cell.is_multiple_of(ROWS), to_next_band, 1);
        let down = cell + select_unpredictable(cell % ROWS == ROWS - 1, to_next_band, 1);
        [up, down, cell - ROWS, cell + ROWS, up - ROWS, up + ROWS, down - ROWS, down + ROWS]
    }

    pub(super) fn row<T: Copy>(self, table: &[T], y: usize) -> impl Iterator<Item = T> + Clone {
        table[self.first_of(y)..].iter().copied().step_by(ROWS).take(self.width)
    }

    /// A table with `wall` all round. `row` fills in the cells of each row.
    #[inline(always)]
    pub(super) fn pad<T: Copy>(self, wall: T, mut row: impl FnMut(usize, &mut [T])) -> Vec<T> {
        let mut table = Vec::<[T; ROWS]>::with_capacity(self.len() / ROWS);
        let mut rows = [(); ROWS].map(|()| vec![wall; self.band / ROWS]);
        for band in 0..self.len() / self.band {
            for (place, cells) in rows.iter_mut().enumerate() {
                match (ROWS * band + place).checked_sub(1).filter(|&y| y < self.height) {
                    Some(y) => row(y, &mut cells[1..=self.width]),
                    None => cells.fill(wall),
                }
            }
            let [a, b, c, d] = &rows;
            table.extend(a.iter().zip(b).zip(c).zip(d).map(|(((&a, &b), &c), &d)| [a, b, c, d]));
        }
        table.into_flattened()
    }

    /// The cells in reading order, each changed by `to`, in the table's own memory.
    #[inline(always)]
    pub(super) fn unpad(self, mut table: Vec<u64>, to: impl Fn(u64) -> u64) -> Vec<u64> {
        let mut band = vec![[0; ROWS]; self.band / ROWS];
        for y in 0..self.height {
            let (first, place) = ((y + 1) / ROWS * self.band, (y + 1) % ROWS);
            if y == 0 || place == 0 {
                let entries = band.as_flattened_mut().iter_mut().zip(&table[first..]);
                entries.for_each(|(changed, &entry)| *changed = to(entry));
            }
            let row = &mut table[y * self.width..][..self.width];
            row.iter_mut().zip(&band[1..]).for_each(|(cell, column)| *cell = column[place]);
        }
        table.truncate(self.width * self.height);
        table
    }
}
