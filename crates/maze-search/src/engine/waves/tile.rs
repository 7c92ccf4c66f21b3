//! One wave over 64 by 64 cells, a word for each row.
//!
//! A tile is mirrored so that the target lies toward its last row and its highest bit. The flood
//! then runs along a row by addition, since a carry ripples through ones and stops at a zero:
//!
//! ```text
//!   open            0 1 1 1 1 0 1 1      lowest bit first
//!   seeds           0 0 1 0 0 0 0 0
//!   open + seeds    0 1 0 0 0 1 1 1      the open cells that turned to zero are flooded
//! ```

pub(super) const SIDE: usize = 64;

pub(super) type Rows = [u64; SIDE];

#[derive(Clone)]
pub(super) struct Tile {
    pub(super) open: Rows,
    pub(super) closed: Rows,
    /// The closed cells whose wave is odd.
    pub(super) odd: Rows,
}

/// Where a sweep closed cells, and so where the flood may go on.
#[derive(Default)]
pub(super) struct Gain {
    pub(super) cells: usize,
    /// On the first row, the last row, the lowest bit and the highest bit.
    pub(super) on_edge: [bool; 4],
    /// Whether the next wave can step away inside this tile.
    pub(super) goes_on: bool,
}

impl Tile {
    pub(super) const WALL: Self = Self { open: [0; SIDE], closed: [0; SIDE], odd: [0; SIDE] };

    /// `touched` has the cells that lie next to a closed cell of another tile.
    #[inline(always)]
    pub(super) fn sweep(&mut self, touched: &Rows, is_odd: bool) -> Gain {
        // All rows at once: one step in any direction, and on along the row.
        let mut before = [0; SIDE + 1];
        before[..SIDE].copy_from_slice(&self.closed);
        let (mut flooded, mut any) = ([0; SIDE], 0);
        for y in 0..SIDE {
            let seeds = touched[y] | before[y] | before[y] >> 1 | before[y + 1];
            flooded[y] = flood(self.open[y], seeds);
            any |= flooded[y] ^ before[y];
        }
        if any == 0 {
            return Gain::default();
        }

        // Row after row: down from the row above, and on along the row.
        let (mut above, mut cells) = (0, 0);
        for y in 0..SIDE {
            above = flooded[y] | flood(self.open[y], above);
            self.closed[y] = above;
            cells += (above ^ before[y]).count_ones() as usize;
        }

        let odd_mask = if is_odd { u64::MAX } else { 0 };
        let (mut gained, mut beside) = (0, 0);
        for (y, &closed) in self.closed.iter().enumerate() {
            let new = closed ^ before[y];
            self.odd[y] |= new & odd_mask;
            gained |= new;
            beside |= closed >> 1 & self.open[y] & !closed;
        }
        let mut over = 0;
        for y in 0..SIDE - 1 {
            over |= self.closed[y + 1] & self.open[y] & !self.closed[y];
        }
        let gained_on_row = |y: usize| self.closed[y] != before[y];
        Gain {
            cells,
            on_edge: [
                gained_on_row(0),
                gained_on_row(SIDE - 1),
                gained & 1 != 0,
                gained >> 63 != 0,
            ],
            goes_on: beside | over != 0,
        }
    }
}

/// The open cells at a seed, or further along the same run.
#[inline(always)]
fn flood(open: u64, seeds: u64) -> u64 {
    let seeds = seeds & open;
    seeds | open & !open.wrapping_add(seeds)
}
