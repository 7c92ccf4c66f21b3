//! Reads a crisp picture as blocks of whole pixels, which explains every one of them.

use super::{
    doubt::Doubt,
    frame::Frame,
    hypothesis::{Hypothesis, Kind},
    sense,
    tones::INKED,
};
use crate::{Grid, Position, read::numbers::gcd};

/// How many lines are enough to learn how thick walls and passages are.
const SAMPLED_LINES: usize = 128;

/// The largest blocks with which every edge lies between two blocks.
#[derive(Clone, Copy)]
pub(super) struct Blocks<'p> {
    frame: Frame<'p>,
    pub(super) sides: [usize; 2],
}

impl<'p> Blocks<'p> {
    pub(super) fn of(frame: Frame<'p>) -> Option<Self> {
        if !frame.is_crisp {
            return None;
        }
        let [(across, a), (down, b)] = [0, 1].map(|axis| side(frame, axis));
        // A few edges may be a multiple of the true side apart by chance.
        let is_sure = a.min(b) >= 6 && across.min(down) > 1;
        Some(Self { frame, sides: if is_sure { [across, down] } else { [gcd(across, down); 2] } })
    }

    pub(super) fn pixels(frame: Frame<'p>) -> Self {
        Self { frame, sides: [1, 1] }
    }

    /// Whether walls and passages are often one block thick, so that there is no coarser grid.
    pub(super) fn are_often_single(self) -> bool {
        (0..2).all(|axis| {
            let (length, lines) = (self.frame.size[axis], self.frame.size[1 - axis]);
            let (mut all, mut single) = ([0; 2], [0; 2]);
            // Odd, so that it does not keep to the walls or to the passages.
            for line in (0..lines).step_by((lines / SAMPLED_LINES) | 1) {
                let places = (0..length).step_by(self.sides[axis]);
                let blocks: Vec<_> = places.map(|it| self.frame.is_inked(axis, it, line)).collect();
                let runs: Vec<_> = blocks.chunk_by(|a, b| a == b).collect();
                let is_inner = |index: usize| index > 0 && index + 1 < runs.len();
                // The outer wall may be a frame of any thickness.
                for (_, run) in runs.iter().enumerate().filter(|(at, it)| is_inner(*at) || !it[0]) {
                    all[usize::from(run[0])] += 1;
                    single[usize::from(run[0])] += usize::from(run.len() == 1);
                }
            }
            (0..2).all(|it| 10 * single[it] >= all[it])
        })
    }

    /// `kind` is for blocks of one pixel.
    pub(super) fn read(self, kind: Kind, is_told: bool) -> Result<Hypothesis, Doubt> {
        let Self { frame, sides } = self;
        let tone = |at: Position| {
            frame.at(at.x() * sides[0] + sides[0] / 2, at.y() * sides[1] + sides[1] / 2)
        };
        let (width, height) = (frame.size[0] / sides[0], frame.size[1] / sides[1]);
        let grid = Grid::from_fn(width, height, |at| tone(at).ink < INKED);
        let grid = grid.map_err(|_| Doubt::NoGrid)?;
        let has_marks = frame.tones.count(|it| it.is_marked) > 0;
        if has_marks && !is_told && !sense::are_marks(&grid, |at| tone(at).is_marked) {
            return Err(Doubt::Colours);
        }
        let kind = if sides == [1, 1] { kind } else { Kind::Blocks };
        Ok(Hypothesis::new(grid, kind, frame, [0.0; 2], sides.map(|it| it as f64)))
    }
}

/// The side along one axis, and at how many places there are edges, if it is more than 1.
fn side(frame: Frame<'_>, axis: usize) -> (usize, usize) {
    let (mut side, mut count) = (frame.size[axis], 0);
    for place in edges(frame, axis) {
        (side, count) = (gcd(side, place), count + 1);
        if side == 1 {
            break;
        }
    }
    (side, count)
}

/// The places along an axis at which some wall begins or ends.
pub(super) fn edges(frame: Frame<'_>, axis: usize) -> impl Iterator<Item = usize> {
    (1..frame.size[axis]).filter(move |&place| {
        let is_edge =
            |line| frame.is_inked(axis, place, line) != frame.is_inked(axis, place - 1, line);
        (0..frame.size[1 - axis]).any(is_edge)
    })
}
