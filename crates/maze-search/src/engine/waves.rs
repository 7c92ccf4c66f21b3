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
//! is enough to find the way back. Goals that lie apart take several floods (`goals.rs`).

mod field;
mod goals;
mod tile;
mod worklist;

use maze_core::{Direction, Position, Route};

use super::Task;
use crate::{Stopped, simd::vectorised, watch::Watch};
use field::Field;
use goals::Group;
use tile::SIDE;
use worklist::Worklist;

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

pub(super) fn search(
    task: Task<'_>,
    patience: Patience,
    watch: &mut Watch<'_>,
) -> Result<Attempt, Stopped> {
    let mut waves = Waves { task, patience, sweeps: 0, closed: 0 };
    let (fewest_possible, nearest) = goals::nearest(task);
    if let Patience::StraightLine = patience {
        let group = Group::new(vec![(fewest_possible, nearest)], task.start_block());
        return Ok(match waves.flood(&group, fewest_possible, watch)? {
            Flood::Arrived(_, route) => Attempt::Finished(Some(route)),
            _ => Attempt::GaveUp,
        });
    }
    for mut limit in goals::limits(task, fewest_possible) {
        let mut best = None;
        for group in goals::groups(task, limit) {
            match waves.flood(&group, limit, watch)? {
                Flood::Arrived(steps, route) => (limit, best) = (steps - 1, Some(route)),
                Flood::TooFar => {}
                Flood::Sealed => return Ok(Attempt::Finished(None)),
                Flood::GaveUp => return Ok(Attempt::GaveUp),
            }
        }
        if best.is_some() {
            return Ok(Attempt::Finished(best));
        }
    }
    Ok(Attempt::Finished(None))
}

/// How one flood ended.
enum Flood {
    /// A shortest route to a goal of the group, after its steps in blocks.
    Arrived(usize, Route),
    /// No goal of the group is within the limit.
    TooFar,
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
    /// Looks for the nearest goal of a group, among those at most `limit` steps away.
    fn flood(
        &mut self,
        group: &Group,
        mut limit: usize,
        watch: &mut Watch<'_>,
    ) -> Result<Flood, Stopped> {
        let (task, start, target) = (self.task, self.task.start_block(), group.target);
        let mut field = Field::new(task.open(), target);
        let mut worklist = Worklist::new(field.tile_count());
        worklist.add(field.seed(start), false);

        let keeps_to_line = matches!(self.patience, Patience::StraightLine);
        let is_closed = |field: &Field<'_>, goal| field.is_odd(goal).is_some();
        let mut fewest_through = vec![0; field.tile_count()];
        let (mut best, mut has_skipped) = (None, false);
        while let candidates @ [_, ..] = group.within(limit, worklist.wave()) {
            if self.is_losing() {
                return Ok(Flood::GaveUp);
            }
            let wave = worklist.wave();
            while let Some(tile) = worklist.take() {
                if fewest_through[tile] == 0 {
                    fewest_through[tile] = group.fewest_through(field.centre(tile));
                }
                if fewest_through[tile] + 2 * wave as usize > limit
                    || keeps_to_line && !is_near_line(field.centre(tile), start, target)
                {
                    has_skipped = true;
                    continue;
                }
                // The pass has already gone by the tiles with lower numbers.
                let wake = |woken| worklist.add(woken, woken <= tile);
                self.closed += vectorised!(field.sweep(tile, wave, wake));
                self.sweeps += 1;
                watch.tick(SIDE)?;
            }
            // Looking at 64 goals costs about as much as a sweep.
            self.sweeps += candidates.len() / 64;
            if let Some(&(fewest, goal)) = candidates.iter().find(|it| is_closed(&field, it.1)) {
                let steps = fewest + 2 * wave as usize;
                (limit, best) = (steps - 1, Some((steps, goal)));
            }
            if !worklist.next_wave() {
                if !has_skipped && !task.goal_blocks().any(|goal| is_closed(&field, goal)) {
                    return Ok(Flood::Sealed);
                }
                break;
            }
        }
        Ok(best.map_or(Flood::TooFar, |(steps, goal)| {
            Flood::Arrived(steps, task.walked(trace(&field, goal, steps, target), goal))
        }))
    }

    fn is_losing(&self) -> bool {
        let Patience::WhileGaining { cells_per_sweep } = self.patience else { return false };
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

/// The steps from the start to a closed cell that is `steps` away.
fn trace(field: &Field<'_>, mut cell: Position, steps: usize, target: Position) -> Vec<Direction> {
    let mut ways = vec![Direction::Up; steps];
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
