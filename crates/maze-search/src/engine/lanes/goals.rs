//! Noticing the lane that ends the search, at no cost to the others.

use maze_core::{Direction, Position};

use super::{
    Task,
    ice::{Entry, Ice, Numbering},
};

/// The goals on which a move along one axis can end, by their numbers on that axis.
pub(super) struct Goals(Vec<(usize, Position)>);

impl Goals {
    pub(super) fn new(task: Task<'_>, numbering: Numbering, ways: [Direction; 2]) -> Self {
        let grid = task.maze.grid();
        // A slide stops on any goal in the lane, and a roll only on one at an end.
        let can_stop = |&goal: &Position| {
            task.halts_on_ends() || ways.iter().any(|&way| grid.neighbour(goal, way).is_none())
        };
        let goals = task.maze.goals().iter().copied().filter(can_stop);
        let mut goals: Vec<_> =
            goals.map(|goal| (numbering.of(grid.block_of(goal)), goal)).collect();
        goals.sort_unstable();
        Self(goals)
    }

    /// The place of the first of these lanes, just erased, that holds a goal, and that goal.
    #[inline(always)]
    pub(super) fn first_among(
        &self,
        lanes: &[[Entry; 2]],
        ice: &impl Ice,
    ) -> Option<(usize, Position)> {
        // Ask the goals whether they were erased, unless it is quicker to ask the lanes.
        if self.0.len() <= 16 * lanes.len()
            && self.0.iter().all(|&(number, _)| ice.has_lane(number))
        {
            return None;
        }
        lanes.iter().enumerate().find_map(|(place, [first, last])| {
            let &(number, goal) =
                self.0.get(self.0.partition_point(|&(number, _)| number < first.across()))?;
            (number <= last.across()).then_some((place, goal))
        })
    }
}
