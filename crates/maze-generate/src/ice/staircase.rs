//! A corridor that turns at every cell, folded back and forth along the diagonals.
//!
//! ```text
//!   S . . 0 0 0 . . . 0 0
//!   0 0 . 0 0 . . 0 . 0 0      It offers no choice, so it is a last resort. But on a
//!   0 . . 0 . . 0 . . 0 0      large board nothing else comes near its two moves to
//!   . . 0 . . 0 . . 0 0 0      each rock, and to every three cells.
//!   . 0 . . 0 0 . 0 . . .
//!   . . . 0 0 0 . . . 0 F
//! ```
//!
//! Every cell beside the corridor is a rock, so the route is unique and there are no traps.

use std::iter;

use super::{
    canvas::Canvas,
    frame::{Frame, Orientation},
    job::Job,
    puzzle::PlainPuzzle,
};
use crate::GenerateError;

/// One cell in this many is a rock, away from the corridor.
const SPACING: usize = 3;

/// Follows the corridor for as long as the moves, the rocks and the ice last.
pub(super) fn run(job: &mut Job) -> Result<Option<PlainPuzzle>, GenerateError> {
    let (terms, frame) = (job.terms, job.terms.frame);
    let view = Orientation::random(frame, &mut job.random);
    // A corner saves rocks, and the long flights farther in save ice.
    let spare = (frame.area() / 2).saturating_sub(terms.wanted);
    let skipped = if job.random.one_in(2) { 0 } else { job.random.below(spare) };
    let mut cells = corridor(view.size()).skip(skipped).map(|at| view.cell(at));
    let mut canvas = Canvas::new(frame);
    let Some(start) = cells.next() else { return Ok(None) };
    canvas.decide(start, false);
    let (mut tip, mut moves, mut last_step) = (start, 0, 0);
    for next in cells {
        let turns = usize::from(next.abs_diff(tip) != last_step);
        if moves + turns > terms.wanted || !canvas.is_undecided(next) {
            break;
        }
        let checkpoint = canvas.checkpoint();
        canvas.decide(next, false);
        wall_in(&mut canvas, tip);
        let owed = around(frame, next).into_iter().filter(|&it| canvas.is_undecided(it)).count();
        if canvas.rocks + owed > terms.most_rocks() || canvas.ice > terms.most_ice() {
            canvas.return_to(checkpoint);
            break;
        }
        canvas.commit();
        (tip, moves, last_step) = (next, moves + turns, next.abs_diff(tip));
        job.meter.tick(1)?;
    }
    wall_in(&mut canvas, tip);
    (moves > 0).then(|| canvas.finish(job, [start, tip], moves, SPACING)).transpose()
}

fn around(frame: Frame, cell: usize) -> [usize; 4] {
    [cell - 1, cell + 1, cell - frame.step(1), cell + frame.step(1)]
}

fn wall_in(canvas: &mut Canvas, cell: usize) {
    around(canvas.frame, cell).into_iter().for_each(|it| canvas.decide(it, true));
}

/// The corridor's cells, until it leaves the board. Number the diagonals by `x + y`: a flight of
/// stairs takes two of them, and the third is the wall to the next flight.
fn corridor(size: [usize; 2]) -> impl Iterator<Item = [usize; 2]> {
    // A flight gains on the axis `ahead`, and falls back on the other.
    let (mut at, mut ahead) = ([0, 0], 0);
    let steps = iter::repeat_with(move || {
        let here = at;
        if (at[0] + at[1]) % 3 != 1 {
            at[ahead] += 1;
        } else if at[ahead] + 2 < size[ahead] && at[ahead ^ 1] > 0 {
            at[ahead ^ 1] -= 1;
        } else {
            // The flight has met an edge. Step into the wall, and set off the other way.
            at[if at[ahead] + 1 < size[ahead] { ahead } else { ahead ^ 1 }] += 1;
            ahead ^= 1;
        }
        here
    });
    steps.take_while(move |at| at[0] < size[0] && at[1] < size[1])
}
