//! Several goals, for waves that can aim at only one target.
//!
//! The goals are grouped by the quarter around the start in which they lie, and a flood aims at the
//! far corner of a group. On the way to any of its goals, a step toward the goal is one toward the
//! target. So a goal in wave k is 2k steps further than it would be with no walls.
//!
//! ```text
//!   T . . F │
//!   F . . . │
//!   ────────S────────      two groups, each with its target T
//!           │ . F . F
//!           │ F . . T
//! ```
//!
//! Only the goals and the tiles that a route within a limit could touch take part, so that far ones
//! cost nothing. The limit is raised until a route keeps to it.

use std::iter;

use maze_core::Position;

use super::{SIDE, Task};

pub(super) struct Group {
    pub(super) target: Position,
    /// Each goal after the steps to it if there were no walls, fewest first.
    goals: Vec<(usize, Position)>,
}

impl Group {
    /// The goals must lie in one quarter.
    pub(super) fn new(mut goals: Vec<(usize, Position)>, start: Position) -> Self {
        goals.sort_unstable();
        let farthest = |axis: fn(Position) -> usize| {
            let places = goals.iter().map(|&(_, goal)| axis(goal));
            places.max_by_key(|place| place.abs_diff(axis(start))).unwrap_or(axis(start))
        };
        Self { target: Position::new(farthest(Position::x), farthest(Position::y)), goals }
    }

    /// The goals that would be at most `limit` steps away if they lay in this wave.
    pub(super) fn within(&self, limit: usize, wave: u32) -> &[(usize, Position)] {
        let count = self.goals.partition_point(|&(fewest, _)| fewest + 2 * wave as usize <= limit);
        &self.goals[..count]
    }

    /// The fewest steps to a goal by way of wave 0 in the tile with this centre. A step past a goal
    /// leads toward the target, but has to be taken back.
    pub(super) fn fewest_through(&self, [x, y]: [i64; 2]) -> usize {
        let past = |centre: i64, goal: usize, target: usize| {
            let ahead = if target < goal { goal as i64 - centre } else { centre - goal as i64 };
            (ahead - SIDE as i64 / 2).clamp(0, goal.abs_diff(target) as i64) as usize
        };
        let mut fewest = usize::MAX;
        for &(steps, goal) in &self.goals {
            if steps >= fewest {
                break;
            }
            let past = past(x, goal.x(), self.target.x()) + past(y, goal.y(), self.target.y());
            fewest = fewest.min(steps + 2 * past);
        }
        fewest
    }
}

/// The goal that would be nearest if there were no walls, after the steps to it.
pub(super) fn nearest(task: Task<'_>) -> (usize, Position) {
    with_steps(task).min().expect("a task has a goal")
}

/// Each goal's block, after the steps to it if there were no walls.
fn with_steps(task: Task<'_>) -> impl Iterator<Item = (usize, Position)> {
    let start = task.start_block();
    task.goal_blocks().map(move |goal| (goal.manhattan_distance(start), goal))
}

/// The limits to try. The last is more than any route takes, and a lone goal needs no other.
pub(super) fn limits(task: Task<'_>, fewest_possible: usize) -> impl Iterator<Item = usize> {
    let blocks = task.open().width() * task.open().height();
    let first = if task.goal_blocks().len() == 1 { blocks } else { fewest_possible / 16 + SIDE };
    let slacks = iter::successors(Some(first), move |&slack| {
        (slack < blocks).then(|| slack.saturating_mul(4))
    });
    slacks.map(move |slack| fewest_possible.saturating_add(slack))
}

/// The groups of the goals within a limit, the most promising first.
pub(super) fn groups(task: Task<'_>, limit: usize) -> Vec<Group> {
    let (start, mut quarters) = (task.start_block(), [const { Vec::new() }; 4]);
    for (steps, goal) in with_steps(task).filter(|&(steps, _)| steps <= limit) {
        let quarter = usize::from(goal.x() < start.x()) + 2 * usize::from(goal.y() < start.y());
        quarters[quarter].push((steps, goal));
    }
    let quarters = quarters.into_iter().filter(|goals| !goals.is_empty());
    let mut groups = Vec::from_iter(quarters.map(|goals| Group::new(goals, start)));
    groups.sort_unstable_by_key(|group| group.goals[0]);
    groups
}
