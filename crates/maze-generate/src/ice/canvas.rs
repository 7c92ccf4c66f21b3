//! A board whose cells stay undecided until a route needs them, at one byte a cell.
//!
//! What the player can meet is decided. So the cells that are left at the end can be anything,
//! and they make up the number of rocks.

use super::{
    frame::{Axis, Frame},
    job::Job,
    puzzle::PlainPuzzle,
};
use crate::GenerateError;

const UNDECIDED: u8 = 0;
const ROCK: u8 = 1;
const ICE: u8 = 2;
/// For each axis: the cell's lane is decided from end to end, and the player can enter it.
const IN_PLAY: [u8; 2] = [4, 8];

pub(super) struct Canvas {
    pub(super) frame: Frame,
    cells: Vec<u8>,
    pub(super) rocks: usize,
    pub(super) ice: usize,
    /// Each change, as the cell and what it was before.
    journal: Vec<(usize, u8)>,
}

/// A moment to which a [`Canvas`] can return.
#[derive(Clone, Copy)]
pub(super) struct Checkpoint {
    changes: usize,
    rocks: usize,
    ice: usize,
}

impl Canvas {
    pub(super) fn new(frame: Frame) -> Self {
        Self { frame, cells: frame.table(UNDECIDED, ROCK), rocks: 0, ice: 0, journal: Vec::new() }
    }

    #[inline]
    pub(super) fn is_undecided(&self, cell: usize) -> bool {
        self.cells[cell] == UNDECIDED
    }

    #[inline]
    pub(super) fn is_rock(&self, cell: usize) -> bool {
        self.cells[cell] == ROCK
    }

    #[inline]
    pub(super) fn is_in_play(&self, cell: usize, axis: Axis) -> bool {
        self.cells[cell] & IN_PLAY[axis] != 0
    }

    /// Makes a cell rock or ice, unless it is decided already.
    #[inline]
    pub(super) fn decide(&mut self, cell: usize, rock: bool) {
        if self.is_undecided(cell) {
            *if rock { &mut self.rocks } else { &mut self.ice } += 1;
            self.add(cell, if rock { ROCK } else { ICE });
        }
    }

    pub(super) fn put_in_play(&mut self, [first, last]: [usize; 2], axis: Axis) {
        for cell in (first..=last).step_by(self.frame.step(axis)) {
            self.add(cell, IN_PLAY[axis]);
        }
    }

    #[inline]
    fn add(&mut self, cell: usize, flag: u8) {
        self.journal.push((cell, self.cells[cell]));
        self.cells[cell] |= flag;
    }

    pub(super) fn checkpoint(&self) -> Checkpoint {
        Checkpoint { changes: self.journal.len(), rocks: self.rocks, ice: self.ice }
    }

    pub(super) fn changes_since(&self, checkpoint: Checkpoint) -> usize {
        self.journal.len() - checkpoint.changes
    }

    pub(super) fn return_to(&mut self, checkpoint: Checkpoint) {
        for (cell, before) in self.journal.drain(checkpoint.changes..).rev() {
            self.cells[cell] = before;
        }
        (self.rocks, self.ice) = (checkpoint.rocks, checkpoint.ice);
    }

    /// Makes all changes final, and every checkpoint void.
    pub(super) fn commit(&mut self) {
        self.journal.clear();
    }

    /// Scatters the rocks that are still owed over the undecided cells or, if the order leaves
    /// their number open, one rock to every `spacing` cells.
    pub(super) fn finish(
        self,
        job: &mut Job,
        [start, goal]: [usize; 2],
        moves: usize,
        spacing: usize,
    ) -> Result<PlainPuzzle, GenerateError> {
        let mut left = self.frame.area() - self.rocks - self.ice;
        let mut owed = job.terms.rocks.map_or(left / spacing, |rocks| rocks - self.rocks);
        let mut rocks = Vec::with_capacity(self.cells.len());
        for row in self.cells.chunks(self.frame.step(1)) {
            rocks.extend(row.iter().map(|&cell| {
                let gets_rock = cell == UNDECIDED && job.random.below(left) < owed;
                left -= usize::from(cell == UNDECIDED);
                owed -= usize::from(gets_rock);
                gets_rock || cell == ROCK
            }));
            job.meter.tick(1 + row.len() / 8)?;
        }
        Ok(PlainPuzzle { rocks, start, goal, moves })
    }
}
