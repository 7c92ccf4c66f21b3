//! Rooms, numbered in reading order, whose walls are opened one by one.

use maze_core::{
    Direction::{self, Down, Left, Right, Up},
    Grid, Maze, MazeError, Position, Rules,
};

use crate::{GenerateError, meter::Meter, random::Random};

pub(super) struct Rooms<'c> {
    pub(super) width: usize,
    pub(super) height: usize,
    /// For each room, a [`gap`] bit and an [`edge`] bit for each side.
    sides: Vec<u8>,
    /// A step is one wall opened.
    pub(super) meter: Meter<'c>,
}

const fn gap(side: Direction) -> u8 {
    1 << side as u8
}

const fn edge(side: Direction) -> u8 {
    16 << side as u8
}

impl<'c> Rooms<'c> {
    /// With every wall standing.
    pub(super) fn new(width: usize, height: usize, mut meter: Meter<'c>) -> Self {
        let mut sides = vec![0; width * height];
        for x in 0..width {
            sides[x] |= edge(Up);
            sides[(height - 1) * width + x] |= edge(Down);
        }
        for row in sides.chunks_mut(width) {
            row[0] |= edge(Left);
            row[width - 1] |= edge(Right);
        }
        meter.progress.planned_steps = Some(sides.len() as u64);
        Self { width, height, sides, meter }
    }

    pub(super) fn count(&self) -> usize {
        self.sides.len()
    }

    pub(super) fn at(&self, x: usize, y: usize) -> usize {
        y * self.width + x
    }

    /// Whether there is another room on this side.
    #[inline]
    pub(super) fn has_neighbour(&self, room: usize, side: Direction) -> bool {
        self.sides[room] & edge(side) == 0
    }

    /// The room on a side that has one.
    #[inline]
    pub(super) fn beyond(&self, room: usize, side: Direction) -> usize {
        let (dx, dy) = side.offset();
        room.wrapping_add_signed(dx + dy * self.width as isize)
    }

    #[inline]
    pub(super) fn is_open(&self, room: usize, side: Direction) -> bool {
        self.sides[room] & gap(side) != 0
    }

    /// How many of a room's walls are open.
    #[inline]
    pub(super) fn passages(&self, room: usize) -> u32 {
        (self.sides[room] % 16).count_ones()
    }

    /// Any side whose wall stands, and has a room behind it that is `wanted`.
    #[inline]
    pub(super) fn any_wall(
        &self,
        room: usize,
        random: &mut Random,
        wanted: impl Fn(usize) -> bool,
    ) -> Option<Direction> {
        let (mut found, mut count) = ([Up; 4], 0);
        for side in Direction::ORTHOGONAL {
            let stands = self.has_neighbour(room, side) && !self.is_open(room, side);
            found[count] = side;
            count += usize::from(stands && wanted(self.beyond(room, side)));
        }
        (count > 0).then(|| random.pick(&found[..count]))
    }

    /// Opens a wall, and returns the room behind it.
    #[inline]
    pub(super) fn open(&mut self, room: usize, side: Direction) -> Result<usize, GenerateError> {
        let other = self.beyond(room, side);
        self.sides[room] |= gap(side);
        self.sides[other] |= gap(side.opposite());
        self.meter.tick(1).map(|()| other)
    }

    pub(super) fn close(&mut self, room: usize, side: Direction) {
        let other = self.beyond(room, side);
        self.sides[room] &= !gap(side);
        self.sides[other] &= !gap(side.opposite());
    }

    /// `openings` are above the first room and below the last.
    pub(super) fn to_maze(&self, thin_walls: bool, openings: bool) -> Result<Maze, MazeError> {
        let (width, height) = (self.width, self.height);
        let is_open = |x, y, side| self.is_open(self.at(x, y), side);
        if thin_walls {
            let (start, goal) = (Position::new(0, 0), Position::new(width - 1, height - 1));
            let grid = Grid::thin_from_fn(width, height, |at, side| {
                is_open(at.x(), at.y(), side)
                    || openings && [(start, Up), (goal, Down)].contains(&(at, side))
            })?;
            return Maze::new(grid, Rules::Walk, start, [goal]);
        }
        let out = usize::from(openings);
        let (start, goal) =
            (Position::new(1, 1 - out), Position::new(2 * width - 1, 2 * height - 1 + out));
        let grid = Grid::from_fn(2 * width + 1, 2 * height + 1, |block| {
            let (x, y) = (block.x() / 2, block.y() / 2);
            match (block.x() % 2, block.y() % 2) {
                (1, 1) => true,
                (0, 1) => x < width && is_open(x, y, Left),
                (1, 0) => y < height && is_open(x, y, Up) || block == start || block == goal,
                _ => false,
            }
        })?;
        Maze::new(grid, Rules::Walk, start, [goal])
    }
}
