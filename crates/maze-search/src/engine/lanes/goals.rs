//! Noticing the lane that ends the search, at no cost to the others.

use maze_core::{Direction, Position};

use super::{
    Task,
    ice::{BlockOrder, Entry, Ice},
};

/// The goals on which a move along one axis can end, by their numbers on that axis.
pub(super) struct Goals {
    order: BlockOrder,
    /// Bucket after bucket, in no order within one. A goal's bucket is its number, shifted.
    numbers: Vec<u32>,
    shift: u32,
    /// Where each bucket begins in `numbers`, and where the last one ends.
    buckets: Vec<u32>,
}

impl Goals {
    pub(super) fn new(task: Task<'_>, order: BlockOrder, ways: [Direction; 2]) -> Self {
        let (grid, open) = (task.grid, task.open());
        // A slide stops on any goal in the lane, and a roll only on one at an end.
        let can_stop = |&&goal: &&Position| {
            task.halts_on_ends() || ways.iter().any(|&way| grid.neighbour(goal, way).is_none())
        };
        let goals = task.goals.iter().filter(can_stop);
        let goals: Vec<_> = goals.map(|&goal| order.of(grid.block_of(goal)) as u32).collect();
        let highest = order.of(Position::new(open.width() - 1, open.height() - 1));
        // A bucket for each goal or so, but none shorter than a word.
        let shift = (highest / (goals.len() + 1)).max(64).ilog2();

        let mut buckets = vec![0; (highest >> shift) + 2];
        goals.iter().for_each(|&number| buckets[number as usize >> shift] += 1);
        let mut count = 0;
        for end in &mut buckets {
            count += *end;
            *end = count;
        }
        let mut numbers = vec![0; goals.len()];
        for number in goals {
            let place = &mut buckets[number as usize >> shift];
            *place -= 1;
            numbers[*place as usize] = number;
        }
        Self { order, numbers, shift, buckets }
    }

    /// The place of the first of these lanes, just erased, that holds a goal, and its block.
    #[inline(always)]
    pub(super) fn first_among(
        &self,
        lanes: &[[Entry; 2]],
        ice: &impl Ice,
    ) -> Option<(usize, Position)> {
        // Ask the goals whether they were erased, unless it is quicker to ask the lanes.
        if self.numbers.len() <= 2 * lanes.len()
            && self.numbers.iter().all(|&number| ice.has_lane(number as usize))
        {
            return None;
        }
        for (place, [first, last]) in lanes.iter().enumerate() {
            let (first, last) = (first.across(), last.across());
            let (begin, end) =
                (self.buckets[first >> self.shift], self.buckets[(last >> self.shift) + 1]);
            let near = self.numbers[begin as usize..end as usize].iter().map(|&it| it as usize);
            // One comparison, whose outcome can be predicted, tells if it lies between the ends.
            let in_lane = |number: &usize| number.wrapping_sub(first) <= last - first;
            if near.clone().any(|number| in_lane(&number)) {
                return Some((place, self.order.block(near.filter(in_lane).min()?)));
            }
        }
        None
    }
}
