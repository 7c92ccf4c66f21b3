//! Where a maze in a shape ends. No file says so: it shows in the rooms that nobody can enter.
//!
//! ```text
//!   +--+--+--+--+
//!   |  |  |  |  |            ↓
//!   +--+  +--+--+         +  +--+        Sealed rooms are outside. So is the doorstep: the one
//!   |  |S    |  |   ▶     |S    |        room that an opening leads to.
//!   +--+--+  +--+      +--+--+  +--+
//! ```

use std::iter;

use maze_core::{Diagonals, Direction, Edge, Grid, Maze, Position, internal::Bitmap};

/// Which cells of a maze lie outside its shape, and where its ways in and out are. Pictures leave
/// those cells blank.
///
/// Only a walking maze of rooms has a shape. A room is outside if thin walls seal it or, where
/// every second row and column is for walls, if it is solid.
///
/// ```
/// use maze_core::{Maze, Position};
/// use maze_render::Outline;
///
/// let maze: Maze = "#####\n#S###\n#.###\n#..F#\n#####".parse()?;
/// let outline = Outline::of(&maze);
/// assert!(outline.is_outside(Position::new(3, 1)));
/// assert!(!outline.is_outside(Position::new(2, 1)), "this is the outer wall");
/// # Ok::<(), maze_core::ReadError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Outline {
    /// Set for each room inside the shape. `None` if the maze fills its rectangle.
    rooms: Option<Bitmap>,
    has_thin_walls: bool,
    ways: Vec<(Position, Direction)>,
}

impl Outline {
    /// Looks at every room of the maze once.
    pub fn of(maze: &Maze) -> Self {
        let (mut rooms, has_thin_walls) = (rooms_in_use(maze), maze.grid().has_thin_walls());
        if let Some(rooms) = rooms.as_mut().filter(|_| has_thin_walls) {
            let doorsteps = endpoints(maze).filter_map(|end| doorstep(maze, rooms, end));
            for room in Vec::from_iter(doorsteps) {
                rooms.set(room.x(), room.y(), false);
            }
        }
        let mut outline = Self { rooms, has_thin_walls, ways: Vec::new() };
        if !maze.slides() && maze.edge() == Edge::Wall {
            let ways = endpoints(maze).filter_map(|end| Some((end, outline.way_out(maze, end)?)));
            outline.ways = ways.collect();
        }
        outline
    }

    /// Whether any cell is outside.
    pub fn is_shaped(&self) -> bool {
        self.rooms.is_some()
    }

    /// Whether a cell of the grid is no part of the maze, nor of the wall round it. A thin wall is seen only if
    /// a cell beside it is inside.
    #[inline]
    pub fn is_outside(&self, cell: Position) -> bool {
        let block = |at: usize| if self.has_thin_walls { 2 * at + 1 } else { at };
        self.is_blank(Position::new(block(cell.x()), block(cell.y())))
    }

    /// Whether one of the grid's blocks neither is nor touches a room inside the shape.
    #[inline]
    pub(crate) fn is_blank(&self, block: Position) -> bool {
        let [columns, rows] = [block.x(), block.y()].map(|at| [at.wrapping_sub(1) / 2, at / 2]);
        let is_touched =
            |rooms: &Bitmap| rows.iter().any(|&y| columns.iter().any(|&x| rooms.get(x, y)));
        self.rooms.as_ref().is_some_and(|rooms| !is_touched(rooms))
    }

    /// The start and the goals that stand in a gap of the outer wall, each with the side that
    /// leads out.
    pub fn ways(&self) -> &[(Position, Direction)] {
        &self.ways
    }

    fn way_out(&self, maze: &Maze, cell: Position) -> Option<Direction> {
        let grid = maze.grid();
        let leads_out = |next: Position| !grid.contains(next) || self.is_outside(next);
        let is_gap = |side: Direction| {
            if grid.has_thin_walls() {
                return !grid.has_thin_wall_on(cell, side);
            }
            let flanks =
                Direction::ORTHOGONAL.into_iter().filter(|&it| it != side && it != side.opposite());
            flanks.map(|it| cell.shifted(it, 1)).all(|it| grid.contains(it) && !grid.is_open(it))
        };
        Direction::ORTHOGONAL.into_iter().find(|&it| leads_out(cell.shifted(it, 1)) && is_gap(it))
    }
}

/// With thin walls, an opening cannot help unsealing the room behind it. That room is a dead end
/// beside the start or a goal, with nothing of the maze straight beyond it.
fn doorstep(maze: &Maze, rooms: &Bitmap, end: Position) -> Option<Position> {
    let grid = maze.grid();
    Direction::ORTHOGONAL.into_iter().find_map(|side| {
        let room = grid.neighbour(end, side)?;
        let line = iter::successors(Some(room), |it| Some(it.shifted(side, 1)));
        let mut beyond = line.skip(1).take_while(|&it| grid.contains(it));
        let is_dead_end = gaps(grid, room) == 1 && !holds_something(maze, room);
        (is_dead_end && !beyond.any(|it| rooms.get(it.x(), it.y()))).then_some(room)
    })
}

fn endpoints(maze: &Maze) -> impl Iterator<Item = Position> {
    iter::once(maze.start()).chain(maze.goals().iter().copied())
}

fn holds_something(maze: &Maze, cell: Position) -> bool {
    cell == maze.start() || maze.is_goal(cell) || maze.tile(cell).is_some()
}

fn gaps(grid: &Grid, room: Position) -> usize {
    Direction::ORTHOGONAL.into_iter().filter(|&side| !grid.has_thin_wall_on(room, side)).count()
}

/// The rooms that are neither sealed nor solid, unless that is all of them, or the maze can have
/// no shape.
fn rooms_in_use(maze: &Maze) -> Option<Bitmap> {
    let (grid, blocks) = (maze.grid(), maze.grid().blocks());
    let is_simple =
        !maze.slides() && maze.edge() == Edge::Wall && maze.diagonals() == Diagonals::None;
    if !is_simple || blocks.width() % 2 == 0 || blocks.height() % 2 == 0 {
        return None;
    }
    // The corners between rooms are in the even rows and columns, and must all be walls.
    let has_open_corner = |y| blocks.row(y).any(|bits| bits & 0x5555_5555_5555_5555 != 0);
    if (0..blocks.height()).step_by(2).any(has_open_corner) {
        return None;
    }
    let (width, height) = (blocks.width() / 2, blocks.height() / 2);
    let mut rooms = Bitmap::new(width, height);
    for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
        let (room, block) = (Position::new(x, y), Position::new(2 * x + 1, 2 * y + 1));
        if grid.has_thin_walls() {
            rooms.set(x, y, gaps(grid, room) > 0 || holds_something(maze, room));
        } else if grid.is_open(block) {
            rooms.set(x, y, true);
        } else if grid.open_neighbours(block).any(|it| !is_gate(maze, it)) {
            return None; // A passage runs into it, so it is a plain wall.
        }
    }
    (rooms.count_ones() < width * height).then_some(rooms)
}

/// Whether a gap between two rooms of blocks is an endpoint, and leads into the maze.
fn is_gate(maze: &Maze, gap: Position) -> bool {
    (gap == maze.start() || maze.is_goal(gap)) && maze.grid().open_neighbours(gap).count() == 1
}
