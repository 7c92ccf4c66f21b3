//! The lanes that end the search. Asking about a lane costs one lookup however many goals there are.

use maze_core::Rules;

use super::{Task, ice::Ice};

pub(super) struct GoalLanes {
    /// The first bit of each such lane with the bit of a goal in it, in order.
    lanes: Vec<(usize, usize)>,
    /// Set for the low bits of each such first bit. Nearly every other lane is turned away here.
    sieve: Vec<bool>,
}

impl GoalLanes {
    pub(super) fn new(task: Task<'_>, ice: &Ice) -> Self {
        let entries = task.goal_blocks().flat_map(|goal| ice.entries(goal));
        let mut goal_bits: Vec<_> = entries.map(|entry| entry.along).collect();
        goal_bits.sort_unstable();

        let (mut lanes, mut ends) = (Vec::new(), [0; 2]);
        for goal in goal_bits {
            if goal > ends[1] {
                ends = ice.lane(goal);
            }
            // A slide stops on any goal in the lane, and a roll only on one at an end.
            if task.maze.rules() == Rules::Slide || ends.contains(&goal) {
                lanes.push((ends[0], goal));
            }
        }
        let size = (32 * lanes.len()).clamp(1 << 10, 1 << 22).next_power_of_two();
        let mut sieve = vec![false; size];
        lanes.iter().for_each(|&(first, _)| sieve[first % size] = true);
        Self { lanes, sieve }
    }

    /// The bit of a goal that can be reached along the lane that begins at `first`.
    #[inline(always)]
    pub(super) fn in_lane(&self, first: usize) -> Option<usize> {
        if self.sieve[first & (self.sieve.len() - 1)] { self.look_up(first) } else { None }
    }

    #[cold]
    fn look_up(&self, first: usize) -> Option<usize> {
        let place = self.lanes.binary_search_by_key(&first, |&(first, _)| first).ok()?;
        Some(self.lanes[place].1)
    }
}
