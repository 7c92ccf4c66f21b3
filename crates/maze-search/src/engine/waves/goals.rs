//! Several goals, for waves that can aim at only one.
//!
//! A cell's wave gives its exact distance from the start, whatever the target. So the waves aim at
//! one goal, note the others as they pass, and stop when none that is left could be nearer.

use maze_core::Position;

use super::{Task, field::Field};

pub(super) struct Goals {
    /// The goal that would be nearest if there were no walls.
    pub(super) target: Position,
    /// The steps to it if there were no walls.
    pub(super) fewest_possible: usize,
    /// The distance from the target to the farthest goal.
    pub(super) spread: usize,
    /// The fewest steps to a goal so far, and that goal.
    pub(super) best: Option<(usize, Position)>,
    unreached: Vec<Position>,
}

impl Goals {
    pub(super) fn new(task: Task<'_>) -> Self {
        let start = task.start_block();
        let distances = task.goal_blocks().map(|goal| (goal.manhattan_distance(start), goal));
        let (fewest_possible, target) = distances.min().expect("a task has a goal");
        let spread =
            task.goal_blocks().map(|goal| goal.manhattan_distance(target)).fold(0, usize::max);
        Self {
            target,
            fewest_possible,
            spread,
            best: None,
            unreached: task.goal_blocks().collect(),
        }
    }

    /// Notes the goals that this wave has closed.
    pub(super) fn look(&mut self, field: &Field<'_>, wave: u32) {
        let estimate = self.estimate(wave);
        for goal in self.unreached.extract_if(.., |&mut goal| field.is_odd(goal).is_some()) {
            let arrival = (estimate - goal.manhattan_distance(self.target), goal);
            self.best = Some(self.best.map_or(arrival, |best| best.min(arrival)));
        }
    }

    /// Whether no later wave can find a nearer goal.
    pub(super) fn is_settled(&self, wave: u32) -> bool {
        let fewest_later = self.estimate(wave + 1).saturating_sub(self.spread);
        self.best.is_some_and(|(steps, _)| steps <= fewest_later.max(self.fewest_possible))
    }

    /// For each cell of a wave, its steps from the start plus its distance from the target.
    fn estimate(&self, wave: u32) -> usize {
        self.fewest_possible + 2 * wave as usize
    }
}
