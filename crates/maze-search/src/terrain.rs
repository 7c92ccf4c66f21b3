//! Walking over cells that differ in cost: Dijkstra's algorithm with two things left out.
//!
//! A cell costs the same from whichever side it is entered, so the first neighbour to be expanded
//! gives it its least cost, and it never has to be improved. And while costs are small, no heap is
//! needed. There is a bucket for each total, in a ring that is longer than the dearest step:
//!
//! ```text
//!   total    16  17  18  19  20        from a cell of total 17,
//!   cells       [a b]    [c] [d]       one that costs 3 goes into the bucket of 20
//! ```

use std::{cmp::Reverse, collections::BinaryHeap, mem, ops::Range};

use maze_core::{Diagonals, Direction, Edge, Maze, Metric, Position, Route, State, Tile};

use crate::{Stopped, watch::Watch};

/// A dearer step than this waits in a heap, or most of the time would go to empty buckets.
const RING: usize = 64;

/// An entry of the table is a cell's cost until the cell is entered, and 0 for a wall. These flags
/// stand above it.
const GOAL: u32 = 1 << 31;
const COST: u32 = (1 << 24) - 1;
const DIRECTION_SHIFT: u32 = 24;

/// Whether the maze is blocks, floor and costs, walked in four directions.
pub(crate) fn suits(maze: &Maze) -> bool {
    let settings = (maze.metric(), maze.diagonals(), maze.edge());
    settings == (Metric::Cost, Diagonals::None, Edge::Wall)
        && maze.legend().iter().all(|(_, tile)| matches!(tile, Tile::Cost(_)))
        && !maze.slides()
        && !maze.grid().has_thin_walls()
}

pub(crate) fn search(from: State<'_>, watch: &mut Watch<'_>) -> Result<Option<Route>, Stopped> {
    let mut table = Table::new(from);
    let start = table.index(from.position());
    let steps =
        Direction::ORTHOGONAL.map(|way| way.offset().0 + way.offset().1 * table.stride as isize);
    let (mut ring, mut far) = (vec![Vec::new(); RING], BinaryHeap::new());
    let (mut total, mut in_ring, mut bucket) = (0, 0, vec![start as u32]);
    table.cells[start] &= GOAL;
    loop {
        watch.tick(bucket.len())?;
        for here in bucket.drain(..).map(|cell| cell as usize) {
            if table.cells[here] & GOAL != 0 {
                return Ok(Some(table.route(from, here, steps)));
            }
            table.fill_around(here);
            for (way, step) in (0..).zip(steps) {
                let there = here.wrapping_add_signed(step);
                let cost = table.cells[there] & COST;
                if cost != 0 {
                    table.cells[there] = table.cells[there] & GOAL | way << DIRECTION_SHIFT;
                    let total = total + u64::from(cost);
                    if (cost as usize) < RING {
                        ring[total as usize % RING].push(there as u32);
                        in_ring += 1;
                    } else {
                        far.push(Reverse((total, there as u32)));
                    }
                }
            }
        }
        total = match far.peek() {
            _ if in_ring > 0 => total + 1,
            Some(&Reverse((next, _))) => next,
            None => return Ok(None),
        };
        mem::swap(&mut bucket, &mut ring[total as usize % RING]);
        in_ring -= bucket.len();
        while let Some(&Reverse((_, cell))) = far.peek().filter(|it| it.0.0 == total) {
            bucket.push(cell);
            far.pop();
        }
    }
}

/// The cells, ringed with walls. A row is filled when the search comes near it.
struct Table<'m> {
    maze: &'m Maze,
    stride: usize,
    cells: Vec<u32>,
    /// The cells whose own row and both its neighbours are filled.
    ready: Range<usize>,
}

impl<'m> Table<'m> {
    fn new(from: State<'m>) -> Self {
        let (maze, row) = (from.maze(), from.position().y() + 1);
        let stride = maze.grid().width() + 1;
        let cells = vec![0; stride * (maze.grid().height() + 2)];
        let mut table = Self { maze, stride, cells, ready: row * stride..(row + 1) * stride };
        for &goal in maze.goals() {
            let goal = table.index(goal);
            table.cells[goal] = GOAL;
        }
        (row - 1..=row + 1).for_each(|row| table.fill(row));
        table
    }

    fn index(&self, cell: Position) -> usize {
        (cell.y() + 1) * self.stride + cell.x()
    }

    #[inline]
    fn fill_around(&mut self, cell: usize) {
        if cell < self.ready.start {
            self.ready.start -= self.stride;
            self.fill(self.ready.start / self.stride - 1);
        } else if cell >= self.ready.end {
            self.ready.end += self.stride;
            self.fill(self.ready.end / self.stride);
        }
    }

    #[inline(never)]
    fn fill(&mut self, row: usize) {
        let entries = &mut self.cells[row * self.stride..][..self.stride];
        for (x, entry) in entries.iter_mut().enumerate() {
            let cell = Position::new(x, row.wrapping_sub(1));
            if self.maze.grid().is_open(cell) {
                *entry |= self.maze.cost(cell);
            }
        }
    }

    fn route(&self, from: State<'_>, mut cell: usize, steps: [isize; 4]) -> Route {
        let mut moves = Vec::new();
        while cell != self.index(from.position()) {
            let way = (self.cells[cell] >> DIRECTION_SHIFT) as usize % 4;
            moves.push(Direction::ORTHOGONAL[way]);
            cell = cell.wrapping_add_signed(-steps[way]);
        }
        from.replay(moves.into_iter().rev()).expect("the table has only legal moves").0
    }
}
