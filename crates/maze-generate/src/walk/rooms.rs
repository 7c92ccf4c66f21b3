//! Rooms, numbered in reading order, whose walls are opened one by one. Those outside a
//! mask have numbers too, but are nobody's neighbours.

use std::{hint::select_unpredictable, iter, ops::Range};

use maze_core::{
    Direction::{self, Down, Left, Right, Up},
    Grid, Maze, MazeError, Position, Rules,
};

use super::{area::Area, ends::End};
use crate::{GenerateError, meter::Meter, random::Random};

pub(super) struct Rooms<'c> {
    pub(super) width: usize,
    pub(super) height: usize,
    /// Whether any room is outside the mask.
    pub(super) is_shaped: bool,
    /// For each room, a [`gap`] bit and an [`edge`] bit for each side.
    sides: Vec<u8>,
    /// A step is one wall opened.
    pub(super) meter: Meter<'c>,
}

/// A room with an [`edge`] on all four sides.
const OUTSIDE: u8 = 0xf0;

const fn gap(side: Direction) -> u8 {
    1 << side as u8
}

const fn edge(side: Direction) -> u8 {
    16 << side as u8
}

impl<'c> Rooms<'c> {
    /// With every wall standing.
    pub(super) fn new(area: &Area, mut meter: Meter<'c>) -> Self {
        let [width, height] = area.size;
        let mut sides = vec![OUTSIDE; width * height];
        let mut clear_edge = |y: usize, columns: Range<usize>, side| {
            sides[y * width..][columns].iter_mut().for_each(|it| *it &= !edge(side));
        };
        for run in &area.runs {
            let Range { start, end } = run.columns;
            clear_edge(run.y, start..end - 1, Right);
            clear_edge(run.y, start + 1..end, Left);
            for below in &area.runs[area.meeting(run.y + 1, &run.columns)] {
                let shared = start.max(below.columns.start)..end.min(below.columns.end);
                clear_edge(run.y, shared.clone(), Down);
                clear_edge(below.y, shared, Up);
            }
        }
        meter.progress.planned_steps = Some(area.count() as u64);
        Self { width, height, is_shaped: area.count() < sides.len(), sides, meter }
    }

    pub(super) fn count(&self) -> usize {
        self.sides.len()
    }

    pub(super) fn at(&self, x: usize, y: usize) -> usize {
        y * self.width + x
    }

    pub(super) fn position(&self, room: usize) -> Position {
        Position::new(room % self.width, room / self.width)
    }

    #[inline]
    pub(super) fn is_inside(&self, room: usize) -> bool {
        self.sides[room] != OUTSIDE
    }

    /// Any room inside the mask.
    pub(super) fn any(&self, random: &mut Random) -> usize {
        loop {
            let room = random.below(self.count());
            if self.is_inside(room) {
                return room;
            }
        }
    }

    /// The room inside the mask that is nearest to the middle, of the `wanted` ones if there are any.
    pub(super) fn nearest_middle(&self, wanted: impl Fn(usize) -> bool) -> usize {
        let (x, y) = (self.width / 2, self.height / 2);
        let middle = self.at(x, y);
        if self.is_inside(middle) && wanted(middle) {
            return middle;
        }
        let remoteness = |&room: &usize| {
            let at = self.position(room);
            let [dx, dy] = [at.x().abs_diff(x), at.y().abs_diff(y)].map(|it| it as u64);
            (!wanted(room), dx * dx + dy * dy)
        };
        (0..self.count()).filter(|&it| self.is_inside(it)).min_by_key(remoteness).unwrap_or(middle)
    }

    /// The rooms straight beyond one, as far as the rectangle goes, inside the mask or not.
    pub(super) fn line(&self, room: usize, side: Direction) -> impl Iterator<Item = usize> {
        let cells =
            iter::successors(Some(self.position(room)), move |it| Some(it.shifted(side, 1)));
        let within = cells.skip(1).take_while(|it| it.x() < self.width && it.y() < self.height);
        within.map(|it| self.at(it.x(), it.y()))
    }

    pub(super) fn neighbours(&self, room: usize) -> u32 {
        4 - (self.sides[room] / 16).count_ones()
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

    /// For each room, the rooms on the shortest way to it from one, counting both. It is 0 if there
    /// is no way.
    pub(super) fn distances(&mut self, from: usize) -> Result<Vec<u32>, GenerateError> {
        let (mut distances, mut queue) = (vec![0; self.count()], vec![0; self.count() + 1]);
        (distances[from], queue[0]) = (1, from as u32);
        let (mut done, mut found) = (0, 1);
        while done < found {
            let room = queue[done] as usize;
            let onward = distances[room] + 1;
            // No processor can foresee which walls are open, so nothing here jumps on that: a wall
            // leads back to the room itself, and a room that is not new is written over in the queue.
            for side in Direction::ORTHOGONAL {
                let next =
                    select_unpredictable(self.is_open(room, side), self.beyond(room, side), room);
                let is_new = distances[next] == 0;
                distances[next] += onward * u32::from(is_new);
                queue[found] = next as u32;
                found += usize::from(is_new);
            }
            self.meter.poll(done)?;
            done += 1;
        }
        Ok(distances)
    }

    /// A room outside the mask is sealed by thin walls, or else solid. The gates of the start and
    /// the goal are opened, and where walls are cells, they are the start and the goal.
    pub(super) fn to_maze(&self, thin_walls: bool, ends: [End; 2]) -> Result<Maze, MazeError> {
        let (width, height) = (self.width, self.height);
        let is_open = |x, y, side| self.is_open(self.at(x, y), side);
        let block = |room: Position| Position::new(2 * room.x() + 1, 2 * room.y() + 1);
        let rooms = ends.map(|end| self.position(end.room));
        let [start, goal] = [0, 1].map(|end| {
            let middle = block(rooms[end]);
            ends[end].gate.map_or(middle, |side| middle.shifted(side, 1))
        });
        if thin_walls {
            let grid = Grid::thin_from_fn(width, height, |at, side| {
                is_open(at.x(), at.y(), side) || [start, goal].contains(&block(at).shifted(side, 1))
            })?;
            return Maze::new(grid, Rules::Walk, rooms[0], [rooms[1]]);
        }
        let mut grid = Grid::from_fn(2 * width + 1, 2 * height + 1, |block| {
            let (x, y) = (block.x() / 2, block.y() / 2);
            match (block.x() % 2, block.y() % 2) {
                (1, 1) => self.is_inside(self.at(x, y)),
                (0, 1) => x < width && is_open(x, y, Left),
                (1, 0) => y < height && is_open(x, y, Up),
                _ => false,
            }
        })?;
        grid.set_open(start, true)?;
        grid.set_open(goal, true)?;
        Maze::new(grid, Rules::Walk, start, [goal])
    }
}
