//! Rocks and a start, in a form that is quick to change and to solve again.
//!
//! A *lane* is a run of ice in one row or column, from rock to rock. Each cell knows the ends of
//! its two lanes, so a slide is one look-up, and a changed cell renews only the lanes through it.
//!
//! ```text
//!   0 a . . c . b 0      from c, as from any cell of this lane, a slide ends on a or on b
//! ```

use super::{
    frame::{AXES, Axis, Frame},
    puzzle::{Goal, PlainPuzzle},
};
use crate::random::Random;

/// The place of a cell of the ring, which never changes.
const NOWHERE: u32 = u32::MAX;

/// Tables hold cells as `u32`. This is spelled out, as `array::map` is not always inlined.
#[inline]
pub(super) fn widened([first, last]: [u32; 2]) -> [usize; 2] {
    [first as usize, last as usize]
}

pub(super) struct Board {
    pub(super) frame: Frame,
    pub(super) start: usize,
    rocks: Vec<bool>,
    /// For each cell of ice and each axis, the first and the last cell of the lane.
    ends: Vec<[[u32; 2]; 2]>,
    /// Every cell, the rocks before the ice, so that either kind can be drawn at random.
    sorted: Vec<u32>,
    /// Where each cell is in `sorted`.
    places: Vec<u32>,
    rock_count: usize,
}

impl Board {
    pub(super) fn new(frame: Frame, rocks: Vec<bool>, start: usize) -> Self {
        let (mut sorted, ice): (Vec<_>, Vec<_>) =
            frame.cells().map(|cell| cell as u32).partition(|&cell| rocks[cell as usize]);
        let rock_count = sorted.len();
        sorted.extend(ice);
        let mut places = vec![NOWHERE; frame.table_len()];
        for (place, &cell) in sorted.iter().enumerate() {
            places[cell as usize] = place as u32;
        }
        let ends = vec![[[0; 2]; 2]; frame.table_len()];
        let mut board = Self { frame, start, rocks, ends, sorted, places, rock_count };
        for cell in frame.cells() {
            for axis in AXES {
                if board.rocks[cell - frame.step(axis)] {
                    board.renew_lane(cell, axis);
                }
            }
        }
        board
    }

    /// The start and this many rocks, anywhere.
    pub(super) fn scattered(frame: Frame, rocks: usize, random: &mut Random) -> Self {
        let mut cells: Vec<_> = frame.cells().collect();
        let mut draw = || random.take(&mut cells).expect("the rocks leave room for a start");
        let mut table = frame.table(false, true);
        (0..rocks).for_each(|_| table[draw()] = true);
        Self::new(frame, table, draw())
    }

    pub(super) fn puzzle(&self, goal: Goal) -> PlainPuzzle {
        PlainPuzzle {
            rocks: self.rocks.clone(),
            start: self.start,
            goal: goal.cell,
            moves: goal.moves,
        }
    }

    #[inline]
    pub(super) fn rocks(&self) -> &[bool] {
        &self.rocks
    }

    #[inline]
    pub(super) fn rock_count(&self) -> usize {
        self.rock_count
    }

    /// Whether a cell is neither the start nor part of the ring.
    #[inline]
    pub(super) fn can_toggle(&self, cell: usize) -> bool {
        cell != self.start && self.places[cell] != NOWHERE
    }

    /// The first and the last cell of the lane through a cell of ice.
    #[inline]
    pub(super) fn ends(&self, cell: usize, axis: Axis) -> [usize; 2] {
        widened(self.ends[cell][axis])
    }

    /// Any rock, or any cell of ice, if there is one.
    #[inline]
    pub(super) fn pick(&self, rock: bool, random: &mut Random) -> Option<usize> {
        let (rocks, ice) = self.sorted.split_at(self.rock_count);
        let cells = if rock { rocks } else { ice };
        (!cells.is_empty()).then(|| random.pick(cells) as usize)
    }

    /// Turns ice to rock or rock to ice. Returns the number of cells whose lanes were renewed.
    #[inline]
    pub(super) fn toggle(&mut self, cell: usize) -> usize {
        let is_rock = !self.rocks[cell];
        self.rocks[cell] = is_rock;
        let boundary = self.rock_count - usize::from(!is_rock);
        self.rock_count = boundary + usize::from(is_rock);
        let displaced = self.sorted[boundary] as usize;
        self.sorted.swap(boundary, self.places[cell] as usize);
        self.places.swap(cell, displaced);

        let mut renewed = 0;
        for axis in AXES {
            let step = self.frame.step(axis);
            let before = cell - step;
            let first = if self.rocks[before] { cell } else { self.ends(before, axis)[0] };
            renewed += self.renew_lane(first, axis);
            if is_rock {
                renewed += self.renew_lane(cell + step, axis);
            }
        }
        renewed
    }

    /// Tells the cells of the lane that begins at `first` of its ends, and returns its length.
    #[inline]
    fn renew_lane(&mut self, first: usize, axis: Axis) -> usize {
        let step = self.frame.step(axis);
        let mut length = 0;
        while !self.rocks[first + length * step] {
            length += 1;
        }
        for index in 0..length {
            let last = first + (length - 1) * step;
            self.ends[first + index * step][axis] = [first as u32, last as u32];
        }
        length
    }
}
