//! The ground outside a round or stepped outer wall, which is no part of the maze.
//!
//! ```text
//!  ░░░░┌───┬───┐     The ground is wherever a square can get to from outside, if that square
//!  ░░░░    │   │     is too large for the passages. It stops at the gates, so those are the
//!  ┌───┘   ╵   │     floor that touches the ground.
//!  └───────────┘
//! ```

use super::sense;
use crate::{
    Direction, Grid, Position, ReadError, ReadErrorKind, ReadOptions, Setting, advice::advice,
    bitmap::Bitmap, read::raw::RawMaze,
};

/// A larger grid is taken as it is.
const MOST_BLOCKS: usize = 1 << 23;
/// How many rows are enough to learn how wide the passages are.
const SAMPLED_ROWS: usize = 128;

pub(super) struct Outline {
    /// The maze, with the ground solid or, between thin walls, sealed.
    grid: Grid,
    /// As [`Grid::openings`].
    pub(super) openings: Vec<Vec<Position>>,
    /// By block.
    ground: Bitmap,
}

impl Outline {
    /// `None` unless there is ground, and a wall with few gaps parts it from a maze.
    pub(super) fn of(grid: &Grid) -> Option<Self> {
        let (width, height) = (grid.blocks().width(), grid.blocks().height());
        let has_open_corner =
            [0, width - 1].iter().any(|&x| [0, height - 1].iter().any(|&y| is_clear(grid, x, y)));
        if width * height > MOST_BLOCKS || !has_open_corner && sense::count_exits(grid) <= 2 {
            return None;
        }
        let side = if grid.has_thin_walls() { 3 } else { 2 * passage_width(grid)? };
        if 2 * side > width.min(height) {
            return None;
        }
        let mut ground = reached_by_square(grid, side);
        if is_outer_corridor(grid, &ground) {
            return None;
        }
        let is_floor =
            |at: Position| grid.blocks().get(at.x(), at.y()) && !ground.get(at.x(), at.y());
        let floor = Grid::from_fn(width, height, is_floor).ok()?;
        let largest = sense::largest_region(&floor);
        if largest < (4 * side * side).max(width * height / 8) {
            return None;
        }
        // A notch may be too narrow for the square. Unlike a gate, it leads nowhere.
        if ground.count_ones() > 0 || grid.openings().len() > 2 {
            let (mut seen, is_floor) = (Bitmap::new(width, height), |at| floor.is_open(at));
            for mouth in floor.positions().filter(|&at| is_floor(at)) {
                let size = || sense::flood(mouth, &floor, is_floor, &mut seen);
                if touches(&ground, mouth)
                    .then(size)
                    .is_some_and(|it| (1..(largest / 16).min(4 * side * side)).contains(&it))
                {
                    sense::flood(mouth, &floor, is_floor, &mut ground);
                }
            }
        }
        let outline = is_walled_off(grid, &ground, side).then(|| Self::new(grid, ground))??;
        (outline.openings.len() <= 4 && outline.grid != *grid).then_some(outline)
    }

    fn new(drawn: &Grid, ground: Bitmap) -> Option<Self> {
        let is_ground = |cell| covers(&ground, drawn, cell);
        let (width, height) = (drawn.width(), drawn.height());
        let grid = match drawn.has_thin_walls() {
            true => Grid::thin_from_fn(width, height, |room, side| {
                drawn.has_gap(room, side) && !is_ground(room) && !is_ground(room.shifted(side, 1))
            }),
            false => Grid::from_fn(width, height, |at| drawn.is_open(at) && !is_ground(at)),
        };
        let grid = grid.ok()?;
        let is_gate = |&at: &Position| {
            grid.is_exit(at)
                || grid.is_open(at) && !is_ground(at) && drawn.open_neighbours(at).any(is_ground)
        };
        let mut openings: Vec<Vec<Position>> = Vec::new();
        for gate in grid.positions().filter(is_gate) {
            // A gate in a slanted wall is a stair of pixels.
            let is_beside = |it: &Position| match grid.has_thin_walls() {
                true => grid.open_neighbours(gate).any(|next| next == *it),
                false => it.x().abs_diff(gate.x()).max(it.y().abs_diff(gate.y())) == 1,
            };
            let joined = openings.extract_if(.., |opening| opening.iter().any(is_beside));
            let mut opening: Vec<_> = joined.flatten().chain([gate]).collect();
            opening.sort_unstable();
            openings.push(opening);
        }
        openings.sort_unstable();
        Some(Self { grid, openings, ground })
    }

    /// Takes the ground out of a maze, unless the options put an endpoint there.
    pub(super) fn impose(self, raw: &mut RawMaze, options: &ReadOptions) -> Result<(), ReadError> {
        let goals = options.goals.iter().map(|it| (Setting::Goal, it));
        for (setting, end) in options.start.iter().map(|it| (Setting::Start, it)).chain(goals) {
            let cell = end.cells(&raw.grid)[0];
            if self.is_ground(cell) {
                let place =
                    format!(" at {} is outside the outer wall", options.coords.display(cell));
                let error = ReadError::new(ReadErrorKind::Endpoint, advice!(setting, place));
                return Err(error.advise("give a cell inside it").after_guessing(&raw.notes));
            }
        }
        raw.notes.push("the ground outside the outer wall is no part of the maze".into());
        (raw.grid, raw.openings) = (self.grid, Some(self.openings));
        Ok(())
    }

    pub(super) fn is_ground(&self, cell: Position) -> bool {
        covers(&self.ground, &self.grid, cell)
    }
}

fn covers(ground: &Bitmap, grid: &Grid, cell: Position) -> bool {
    grid.contains(cell) && ground.get(grid.block_of(cell).x(), grid.block_of(cell).y())
}

/// Whether a block is floor, a post that no wall meets, or outside the grid.
fn is_clear(grid: &Grid, x: usize, y: usize) -> bool {
    let blocks = grid.blocks();
    let is_open = |at: Position| {
        at.x() >= blocks.width() || at.y() >= blocks.height() || blocks.get(at.x(), at.y())
    };
    let (at, is_post) = (Position::new(x, y), grid.has_thin_walls() && (x | y).is_multiple_of(2));
    is_open(at) || is_post && Direction::ORTHOGONAL.iter().all(|&way| is_open(at.shifted(way, 1)))
}

/// Whether the ground is rather the outermost corridor of a maze that lacks an outer wall.
fn is_outer_corridor(grid: &Grid, ground: &Bitmap) -> bool {
    if grid.has_thin_walls() {
        let is_wall = |at: Position, side| {
            !grid.contains(at.shifted(side, 1)) && grid.has_thin_wall_on(at, side)
        };
        return Direction::ORTHOGONAL
            .iter()
            .any(|&side| !grid.border().any(|at| is_wall(at, side)));
    }
    let on_border = grid.border().filter(|at| ground.get(at.x(), at.y())).count();
    4 * on_border > grid.border().count() && 4 * ground.count_ones() < 5 * on_border
}

/// Whether a block lies beside the ground, or at the edge of the grid.
fn touches(ground: &Bitmap, block: Position) -> bool {
    Direction::ORTHOGONAL.iter().map(|&way| block.shifted(way, 1)).any(|it| {
        it.x() >= ground.width() || it.y() >= ground.height() || ground.get(it.x(), it.y())
    })
}

/// A quarter of the runs of floor between two walls are no longer than this.
fn passage_width(grid: &Grid) -> Option<usize> {
    let mut lengths = Vec::new();
    for y in (0..grid.height()).step_by((grid.height() / SAMPLED_ROWS) | 1) {
        let row: Vec<_> = (0..grid.width()).map(|x| grid.blocks().get(x, y)).collect();
        let mut runs = row.chunk_by(|a, b| a == b).skip(1).collect::<Vec<_>>();
        runs.pop();
        lengths.extend(runs.iter().filter(|it| it[0]).map(|it| it.len()));
    }
    lengths.sort_unstable();
    lengths.get(lengths.len() / 4).copied()
}

/// The blocks that a square covers on all its ways in from outside the grid.
fn reached_by_square(grid: &Grid, side: usize) -> Bitmap {
    let (width, height) = (grid.blocks().width(), grid.blocks().height());
    // A square is known by its last block, counted from one before the grid.
    let (across, down) = (width + side + 1, height + side + 1);
    let (mut fits, mut clear_rows) = (Bitmap::new(across, down), vec![side; across]);
    for y in 0..down {
        let mut run = side;
        for (x, rows) in clear_rows.iter_mut().enumerate() {
            run = if is_clear(grid, x.wrapping_sub(1), y.wrapping_sub(1)) { run + 1 } else { 0 };
            *rows = if run >= side { *rows + 1 } else { 0 };
            fits.set(x, y, *rows >= side);
        }
    }
    let (mut reached, mut pending) = (Bitmap::new(across, down), vec![Position::new(0, 0)]);
    while let Some(at) = pending.pop() {
        for next in Direction::ORTHOGONAL.map(|way| at.shifted(way, 1)) {
            if fits.get(next.x(), next.y()) && !reached.get(next.x(), next.y()) {
                reached.set(next.x(), next.y(), true);
                pending.push(next);
            }
        }
    }
    let (mut ground, mut rows_left) = (Bitmap::new(width, height), vec![0usize; across]);
    for y in (1..down).rev() {
        let mut left = 0usize;
        for (x, rows) in rows_left.iter_mut().enumerate().skip(1).rev() {
            left = if reached.get(x, y) { side } else { left.saturating_sub(1) };
            *rows = if left > 0 { side } else { rows.saturating_sub(1) };
            if *rows > 0 && x <= width && y <= height {
                ground.set(x - 1, y - 1, true);
            }
        }
    }
    ground
}

/// Whether nearly all that borders on the ground is wall, and so is the rest of the outline.
fn is_walled_off(grid: &Grid, ground: &Bitmap, side: usize) -> bool {
    // Walls and gaps: beside the ground, and all round.
    let ([mut inner, mut all], mut is_deep) = ([[0usize; 2]; 2], false);
    for (x, y) in (0..ground.height()).flat_map(|y| (0..ground.width()).map(move |x| (x, y))) {
        let (at, is_gap) = (Position::new(x, y), usize::from(grid.blocks().get(x, y)));
        let depth = x.min(y).min(ground.width() - 1 - x).min(ground.height() - 1 - y);
        is_deep |= depth >= side && ground.get(x, y);
        if !ground.get(x, y) && touches(ground, at) {
            let beside = Direction::ORTHOGONAL.map(|way| at.shifted(way, 1));
            inner[is_gap] += usize::from(beside.iter().any(|it| ground.get(it.x(), it.y())));
            all[is_gap] += 1;
        }
    }
    // Shallow ground may be no more than a wide gate.
    inner[0] > 0 && inner[0] >= if is_deep { 4 } else { 10 } * inner[1] && all[0] >= 12 * all[1]
}
