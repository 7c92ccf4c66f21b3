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

mod field;
mod tile;

use std::{cmp::Reverse, collections::BinaryHeap};

use fearless_simd::{Level, dispatch};
use maze_core::{Direction, Position, Route};

use super::Task;
use crate::{Observer, Stopped, observer::Watch};
use field::Field;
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

/// The waves aim at one target, the goal nearest the start, and go on until no other goal could
/// be nearer. That takes long unless the goals lie close together.
pub(super) fn suits(task: Task<'_>) -> bool {
    let target = target(task);
    let spread = task.goal_blocks().map(|goal| goal.manhattan_distance(target)).max();
    spread <= Some(target.manhattan_distance(task.start_block()) / 8)
}

fn target(task: Task<'_>) -> Position {
    let nearest = task.goal_blocks().min_by_key(|goal| goal.manhattan_distance(task.start_block()));
    nearest.expect("a task has a goal")
}

pub(super) fn search(
    task: Task<'_>,
    patience: Patience,
    watch: &mut Watch<'_, impl Observer + ?Sized>,
) -> Result<Attempt, Stopped> {
    let (start, target) = (task.start_block(), target(task));
    let straight = start.manhattan_distance(target);
    let mut field = Field::new(task.open(), target);
    let mut due = Agenda::new(field.tile_count());
    due.add(field.seed(start), 0);

    let mut unreached: Vec<_> = task.goal_blocks().collect();
    let spread = unreached.iter().map(|goal| goal.manhattan_distance(target)).max().unwrap_or(0);
    let mut best: Option<(usize, Position)> = None;
    let (mut sweeps, mut closed) = (0, 0);
    // Enough to get out of a corner, and little beside the set-up of the engine that comes next.
    let free_sweeps = task.open().words().len() / (4 * SIDE) + 8;
    let level = Level::new();

    for wave in 0.. {
        while let Some(tile) = due.take() {
            if matches!(patience, Patience::StraightLine)
                && !is_near_line(field.centre(tile), start, target)
            {
                continue;
            }
            closed += dispatch!(level, _ => field.sweep(tile, wave, |next| {
                // The pass has already gone by the tiles with lower numbers.
                due.add(next, wave + u32::from(next <= tile));
            }));
            sweeps += 1;
            watch.tick(SIDE)?;
        }
        let estimate = straight + 2 * wave as usize;
        sweeps += unreached.len() / 16;
        for goal in unreached.extract_if(.., |&mut goal| field.is_odd(goal).is_some()) {
            let arrival = (estimate - goal.manhattan_distance(target), goal);
            best = Some(best.map_or(arrival, |best| best.min(arrival)));
        }
        let is_proved =
            best.is_some_and(|(steps, _)| steps == straight || steps + spread <= estimate + 2);
        match patience {
            Patience::StraightLine if best.is_none_or(|(steps, _)| steps > straight) => break,
            _ if is_proved || !due.next_wave() => {
                let route =
                    best.map(|(steps, goal)| task.walked(trace(&field, goal, steps, target), goal));
                return Ok(Attempt::Finished(route));
            }
            Patience::WhileGaining { cells_per_sweep }
                if sweeps.saturating_sub(free_sweeps) * cells_per_sweep > closed =>
            {
                break;
            }
            _ => {}
        }
    }
    Ok(Attempt::GaveUp)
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

/// The tiles to sweep in this wave and in the next, each once and lowest number first.
struct Agenda {
    wave: u32,
    now: BinaryHeap<Reverse<usize>>,
    next: BinaryHeap<Reverse<usize>>,
    /// For each tile, one more than the last wave for which it was added.
    added_for: Vec<u32>,
}

impl Agenda {
    fn new(tiles: usize) -> Self {
        Self { wave: 0, now: BinaryHeap::new(), next: BinaryHeap::new(), added_for: vec![0; tiles] }
    }

    #[inline(always)]
    fn add(&mut self, tile: usize, wave: u32) {
        if std::mem::replace(&mut self.added_for[tile], wave + 1) != wave + 1 {
            if wave == self.wave { &mut self.now } else { &mut self.next }.push(Reverse(tile));
        }
    }

    fn take(&mut self) -> Option<usize> {
        self.now.pop().map(|Reverse(tile)| tile)
    }

    /// Returns whether the next wave has any tile to sweep.
    fn next_wave(&mut self) -> bool {
        self.wave += 1;
        std::mem::swap(&mut self.now, &mut self.next);
        !self.now.is_empty()
    }
}
