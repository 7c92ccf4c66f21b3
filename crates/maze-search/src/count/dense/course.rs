//! The course of the sweep: from which side it comes, and what it meets in each cell.
//!
//! An end of the route in the first or the last row is a passage across the border. Anywhere else
//! it needs a `*` in every word from there on, so the side makes a great difference.

use maze_core::Direction;

use super::{
    ranking::Shape,
    word::{self, CLOSE, END},
};
use crate::{
    count::blocks::{Block, Room},
    rectangle::Rectangle,
};

/// Room for two courses and the positions.
pub(super) const BYTES_A_CELL: usize = 128;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Plain,
    /// The route must have an end here.
    Entrance,
    /// The route may have an end here, in this many ways.
    Exit(u8),
}

#[derive(Clone, Copy)]
pub(super) struct Cell {
    /// Its two symbols are this one and the next.
    pub(super) at: usize,
    /// Whether each of them may lead on from it.
    pub(super) is_open: [bool; 2],
    pub(super) role: Role,
    row: usize,
}

impl Cell {
    pub(super) fn open_sides(self) -> impl Iterator<Item = usize> {
        (self.at..).zip(self.is_open).filter_map(|(at, is_open)| is_open.then_some(at))
    }
}

pub(super) struct Course {
    pub(super) cells: Vec<Cell>,
    /// The words before the first cell, of which only `first_word` occurs.
    pub(super) shape: Shape,
    pub(super) first_word: u64,
    /// The words of whole routes that leave by the last row, each with its ways to leave.
    pub(super) last_words: Vec<(u64, u8)>,
    /// After this many cells, a route that has found no exit never will.
    pub(super) cells_with_exit_ahead: usize,
    /// How many numbers one sweep updates.
    pub(super) updates: f64,
}

impl Course {
    /// The cheapest of the four sides, or `None` if the block is too wide from all.
    pub(super) fn best(block: &Block) -> Option<Self> {
        let positions: Vec<_> = block.rooms.iter().map(|room| room.position).collect();
        let bounds = Rectangle::around(&positions);
        let courses =
            Direction::ORTHOGONAL.into_iter().filter_map(|it| Self::new(block, bounds, it));
        courses.min_by(|a, b| a.updates.total_cmp(&b.updates))
    }

    /// An upper bound on the memory of a sweep.
    pub(super) fn bytes(&self, lanes: usize) -> f64 {
        let bytes = |shape: Shape| 8.0 * lanes as f64 * shape.words() + shape.ranking_bytes();
        let mut peak = bytes(self.shape);
        self.rehearse(|shapes| peak = peak.max(shapes.iter().copied().map(bytes).sum()));
        peak
    }

    /// The course whose rows follow each other in the direction `onward`.
    fn new(block: &Block, bounds: Rectangle, onward: Direction) -> Option<Self> {
        let Rectangle { left, right, top, bottom } = bounds;
        let is_upright = onward.offset().0 == 0;
        let along = if is_upright { Direction::Right } else { Direction::Down };
        let (columns, rows) = (right - left + 1, bottom - top + 1);
        let (columns, rows) = if is_upright { (columns, rows) } else { (rows, columns) };
        if columns >= Shape::MOST_SYMBOLS {
            return None;
        }
        let place = |room: &Room| {
            let (x, y) = (room.position.x() - left, room.position.y() - top);
            let (column, row) = if is_upright { (x, y) } else { (y, x) };
            let is_reversed = matches!(onward, Direction::Up | Direction::Left);
            (column, if is_reversed { rows - 1 - row } else { row })
        };

        let (entrance_column, entrance_row) = place(&block.rooms[0]);
        let outside = usize::from(entrance_row == 0);
        let mut last_words = Vec::new();
        let cell = |(index, room): (usize, &Room)| {
            let (at, row) = place(room);
            let leads = |way: Direction| room.neighbours[way as usize].is_some();
            let leaves_here = room.exits > 0 && row + 1 == rows;
            if leaves_here {
                let piece = if outside == 1 { CLOSE } else { END };
                last_words.push((word::only(piece, at + row % 2), room.exits));
            }
            let down = leads(onward) || leaves_here;
            let is_open = [[down, leads(along)], [leads(along.opposite()), down]][row % 2];
            let role = match room.exits {
                _ if index == 0 && outside == 0 => Role::Entrance,
                1.. if !leaves_here => Role::Exit(room.exits),
                _ => Role::Plain,
            };
            Cell { at, is_open, role, row }
        };
        let mut cells: Vec<_> = block.rooms.iter().enumerate().map(cell).collect();
        cells.sort_unstable_by_key(|it| (it.row, [it.at, columns - it.at][it.row % 2]));

        let last_exit = cells.iter().rposition(|cell| matches!(cell.role, Role::Exit(_)));
        let mut course = Self {
            cells_with_exit_ahead: last_exit
                .filter(|_| last_words.is_empty())
                .map_or(usize::MAX, |it| it + 1),
            cells,
            shape: Shape { length: columns + 1, outside, ends: 0 },
            first_word: outside as u64 * word::only(CLOSE, entrance_column + 1),
            last_words,
            updates: 0.0,
        };
        course.updates = course.count_updates();
        Some(course)
    }

    fn count_updates(&self) -> f64 {
        /// Setting about a cell takes as long as this many updates.
        const OVERHEAD: f64 = 500.0;

        let words = [0, 1, 2].map(|ends| Shape { ends, ..self.shape }.words());
        let mut updates = self.shape.ranking_bytes();
        self.rehearse(|shapes| {
            updates += shapes.iter().map(|it| words[it.ends] + OVERHEAD).sum::<f64>()
        });
        updates
    }

    /// Tells for each cell which layers the sweep holds while it works on it.
    fn rehearse(&self, mut visit: impl FnMut(&[Shape])) {
        let (mut seeking, mut found) = (Some(self.shape), None);
        let mut held = Vec::new();
        for (index, cell) in self.cells.iter().enumerate() {
            held.clear();
            match cell.role {
                Role::Plain => {}
                Role::Exit(_) => found = seeking.map(Shape::with_another_end),
                Role::Entrance => {
                    held.extend(seeking.iter().chain(&found));
                    [seeking, found] = [seeking, found].map(|it| it.map(Shape::with_another_end));
                }
            }
            held.extend(seeking.iter().chain(&found));
            visit(&held);
            seeking.take_if(|_| index + 1 == self.cells_with_exit_ahead);
        }
    }
}
