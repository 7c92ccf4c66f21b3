//! Noticing the lane that ends the search, at no cost to the others.

use maze_core::{Position, Rules};

use super::{
    Task,
    sheet::{Entry, Sheet},
};

/// The goals on which a move along a sheet's lanes can end, by their bits in that sheet.
pub(super) struct Goals(Vec<(usize, Position)>);

impl Goals {
    pub(super) fn new(task: Task<'_>, sheet: &Sheet) -> Self {
        let bits = task.goal_blocks().map(|block| sheet.bit_of(block));
        // A slide stops on any goal in the lane, and a roll only on one at an end.
        let can_stop = |&(bit, _): &(usize, Position)| {
            task.maze.rules() == Rules::Slide || !sheet.is_ice(bit - 1) || !sheet.is_ice(bit + 1)
        };
        let mut goals: Vec<_> =
            bits.zip(task.maze.goals().iter().copied()).filter(can_stop).collect();
        goals.sort_unstable();
        Self(goals)
    }

    /// The place of the first of these lanes, just erased, that holds a goal, and that goal.
    #[inline(always)]
    pub(super) fn first_among(
        &self,
        lanes: &[[Entry; 2]],
        sheet: &Sheet,
    ) -> Option<(usize, Position)> {
        // Ask the goals whether they were erased, unless it is quicker to ask the lanes.
        if self.0.len() <= 16 * lanes.len() && self.0.iter().all(|&(bit, _)| sheet.is_ice(bit)) {
            return None;
        }
        lanes.iter().enumerate().find_map(|(place, [first, last])| {
            let &(bit, goal) =
                self.0.get(self.0.partition_point(|&(bit, _)| bit < first.across()))?;
            (bit <= last.across()).then_some((place, goal))
        })
    }
}
