//! A* on 64 cells at a time, for open ground, scattered walls and rooms.
//!
//! A step toward the target leaves A*'s estimate of the whole route as it is, and a step away
//! adds two. So A* closes cells in *waves*: wave k holds the cells that are reached by k steps
//! away and any number of steps toward.
//!
//! ```text
//!   2 1 1 1 1 1 2
//!   1 S 0 0 # 1 2      each number is a cell's wave
//!   1 0 0 0 # T 2
//!   2 1 1 1 1 1 2
//! ```
//!
//! A wave is one pass of a flood fill that visits the cells in order toward the target. The flood
//! then runs on freely in that direction, while against it, it gains just one cell. The pass works
//! on tiles of 64 by 64 cells (`tile.rs`), and only on those where something can change
//! (`field.rs`).
//!
//! The waves of two neighbours differ by one at most, so one bit a cell, whether its wave is odd,
//! is enough to find the way back. With several goals, each takes a flood of its own.

mod field;
mod tile;
mod worklist;

use maze_core::{Direction, Position, Route};

use super::Task;
use crate::{Stopped, simd::vectorised, watch::Watch};
use field::Field;
use tile::SIDE;
use worklist::Worklist;

/// With more goals than this to try, one search of the corridors is quicker than a flood for each.
const MOST_FLOODS: usize = 8;

pub(super) enum Attempt {
    Finished(Option<Route>),
    GaveUp,
}

/// When to give up in favour of another engine.
#[derive(Clone, Copy)]
pub(super) enum Patience {
    /// Run only wave 0, and only near the straight line. A route that never steps away needs no
    /// further proof, and on open ground this finds one at a small part of the cost.
    StraightLine,
    /// Go on while sweeping a tile closes this many cells on average.
    WhileGaining { cells_per_sweep: usize },
}

/// A maze that fits in one tile is left to the corridor search, unless it is open ground with one
/// goal.
pub(super) fn suits(task: Task<'_>, has_lattice: bool) -> bool {
    task.goal_blocks().len() == 1 && !has_lattice
        || task.open().width().max(task.open().height()) > SIDE
}

/// Floods first toward the goal that would be nearest with no walls, and then toward each goal
/// that could still be nearer.
pub(super) fn search(
    task: Task<'_>,
    patience: Patience,
    watch: &mut Watch<'_>,
) -> Result<Attempt, Stopped> {
    let mut waves = Waves { task, patience, sweeps: 0, closed: 0 };
    let straight = |goal: Position| goal.manhattan_distance(task.start_block());
    let mut goals = Vec::from_iter(task.goal_blocks());
    let (mut best, mut to_beat) = (None, usize::MAX);
    while let Some(&goal) = goals.iter().min_by_key(|&&goal| straight(goal)) {
        match waves.flood(goal, to_beat, watch)? {
            Flood::Arrived(steps) => {
                (to_beat, best) = (steps.len(), Some(task.walked(steps, goal)))
            }
            Flood::Missed => {}
            Flood::Sealed => break,
            Flood::GaveUp => return Ok(Attempt::GaveUp),
        }
        goals.retain(|&other| other != goal && straight(other) < to_beat);
        if goals.len() > MOST_FLOODS {
            return Ok(Attempt::GaveUp);
        }
    }
    Ok(Attempt::Finished(best))
}

/// How one flood ended.
enum Flood {
    /// The fewest steps to its target, in blocks.
    Arrived(Vec<Direction>),
    /// Its target is too far, or cannot be reached.
    Missed,
    /// No goal at all can be reached.
    Sealed,
    GaveUp,
}

/// The floods of one attempt, which share its patience.
struct Waves<'m> {
    task: Task<'m>,
    patience: Patience,
    sweeps: usize,
    closed: usize,
}

impl Waves<'_> {
    /// Looks for a way to the target with fewer steps than `to_beat`.
    fn flood(
        &mut self,
        target: Position,
        to_beat: usize,
        watch: &mut Watch<'_>,
    ) -> Result<Flood, Stopped> {
        let (task, start) = (self.task, self.task.start_block());
        let mut field = Field::new(task.open(), target);
        let mut worklist = Worklist::new(field.tile_count());
        worklist.add(field.seed(start), false);

        let keeps_to_line = matches!(self.patience, Patience::StraightLine);
        for steps in (start.manhattan_distance(target)..to_beat).step_by(2) {
            let wave = worklist.wave();
            while let Some(tile) = worklist.take() {
                if keeps_to_line && !is_near_line(field.centre(tile), start, target) {
                    continue;
                }
                // The pass has already gone by the tiles with lower numbers.
                let wake = |woken| worklist.add(woken, woken <= tile);
                self.closed += vectorised!(field.sweep(tile, wave, wake));
                self.sweeps += 1;
                watch.tick(SIDE)?;
            }
            if field.is_odd(target).is_some() {
                return Ok(Flood::Arrived(trace(&field, target, steps)));
            } else if self.is_losing() {
                return Ok(Flood::GaveUp);
            } else if !worklist.next_wave() {
                let has_a_goal = task.goal_blocks().any(|goal| field.is_odd(goal).is_some());
                return Ok(if has_a_goal { Flood::Missed } else { Flood::Sealed });
            }
        }
        Ok(Flood::Missed)
    }

    fn is_losing(&self) -> bool {
        let Patience::WhileGaining { cells_per_sweep } = self.patience else { return true };
        // The first sweeps are free. They may gain little if the start lies in a corner, and they
        // take less time than setting up the next engine would.
        let free_sweeps = self.task.open().words().len() / (4 * SIDE) + 8;
        self.sweeps.saturating_sub(free_sweeps) * cells_per_sweep > self.closed
    }
}

fn is_near_line([x, y]: [i64; 2], from: Position, to: Position) -> bool {
    let [from_x, from_y, to_x, to_y] = [from.x(), from.y(), to.x(), to.y()].map(|n| n as i64);
    let (dx, dy) = (to_x - from_x, to_y - from_y);
    ((x - from_x) * dy - (y - from_y) * dx).abs() <= SIDE as i64 * (dx.abs() + dy.abs())
}

/// The steps from the start to the target, which is closed and `steps` away.
fn trace(field: &Field<'_>, target: Position, steps: usize) -> Vec<Direction> {
    let (mut ways, mut cell) = (vec![Direction::Up; steps], target);
    let (mut is_odd, mut last) = (field.is_odd(cell) == Some(true), Direction::Up);
    for way in ways.iter_mut().rev() {
        // A step toward the target comes from the same wave, and a step away from the one before.
        let origin = |way: Direction| {
            let from = cell.shifted(way.opposite(), 1);
            let from_is_odd = field.is_odd(from)?;
            let is_away = from.manhattan_distance(target) < cell.manhattan_distance(target);
            (from_is_odd == is_odd ^ is_away).then_some((way, from, from_is_odd))
        };
        let found = origin(last).or_else(|| Direction::ORTHOGONAL.into_iter().find_map(origin));
        (last, cell, is_odd) = found.expect("a closed cell has a predecessor");
        *way = last;
    }
    ways
}
