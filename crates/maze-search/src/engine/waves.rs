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
//! is enough to find the way back.

mod agenda;
mod field;
mod goals;
mod tile;

use fearless_simd::{Level, dispatch};
use maze_core::{Direction, Position, Route};

use super::{Task, Watch};
use crate::Stopped;
use agenda::Agenda;
use field::Field;
use goals::Goals;
use tile::SIDE;

/// When to give up in favour of another engine.
#[derive(Clone, Copy)]
pub(super) enum Patience {
    /// Run only wave 0, and only near the straight line. A route that never steps away needs no
    /// further proof, and on open ground this finds one at a small part of the cost.
    StraightLine,
    /// Go on while sweeping a tile closes this many cells on average.
    WhileGaining { cells_per_sweep: usize },
}

pub(super) enum Attempt {
    Finished(Option<Route>),
    GaveUp,
}

/// Goals that lie far apart would keep the waves going long after the nearest is found.
pub(super) fn suits(task: Task<'_>) -> bool {
    let goals = Goals::new(task);
    goals.spread <= goals.fewest_possible / 8
}

pub(super) fn search(
    task: Task<'_>,
    patience: Patience,
    watch: &mut Watch<'_>,
) -> Result<Attempt, Stopped> {
    let mut goals = Goals::new(task);
    let (start, target) = (task.start_block(), goals.target);
    let mut field = Field::new(task.open(), target);
    let mut agenda = Agenda::new(field.tile_count());
    agenda.add(field.seed(start), false);

    // Enough to get out of a corner, and little beside the set-up of the engine that comes next.
    let free_sweeps = task.open().words().len() / (4 * SIDE) + 8;
    let (mut sweeps, mut closed) = (0, 0);
    let keeps_to_line = matches!(patience, Patience::StraightLine);
    let level = Level::new();
    loop {
        let wave = agenda.wave();
        while let Some(tile) = agenda.take() {
            if !keeps_to_line || is_near_line(field.centre(tile), start, target) {
                // The pass has already gone by the tiles with lower numbers.
                let wake = |woken| agenda.add(woken, woken <= tile);
                closed += dispatch!(level, _ => field.sweep(tile, wave, wake));
                sweeps += 1;
                watch.tick(SIDE)?;
            }
        }
        // Looking at 16 goals costs about as much as a sweep.
        sweeps += task.goal_blocks().len() / 16;
        goals.look(&field, wave);

        let Patience::WhileGaining { cells_per_sweep } = patience else {
            if goals.best.is_some_and(|(steps, _)| steps == goals.fewest_possible) {
                break;
            }
            return Ok(Attempt::GaveUp);
        };
        if goals.is_settled(wave) || !agenda.next_wave() {
            break;
        }
        if sweeps.saturating_sub(free_sweeps) * cells_per_sweep > closed {
            return Ok(Attempt::GaveUp);
        }
    }
    let route = |(steps, goal)| task.walked(trace(&field, goal, steps, target), goal);
    Ok(Attempt::Finished(goals.best.map(route)))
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
