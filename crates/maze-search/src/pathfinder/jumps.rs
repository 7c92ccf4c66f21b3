//! Jump point search (Harabor and Grastien), for diagonal steps that cut no corner.
//!
//! Of all the equally short routes over open ground, keep the one that takes its diagonal steps
//! first. Once it goes straight, it has a reason to turn only just past the end of a wall. So the
//! search jumps from one such point to the next, and reads 63 cells at a time to find it.
//!
//! ```text
//!   . . # # # ↑ ↗ .      Going right, J is the first cell with an opening at its side and a
//!   . . ─ ─ ─ J → .      wall behind that opening. From J the route may turn that way.
//!   . ╱ ─ ─ ─ ─ ─ #      This ray meets a wall, and leaves nothing to remember.
//!   S ─ ─ ─ ─ ─ ─ #
//! ```
//!
//! A jump that leads far from the goals breaks off, and waits its turn as a node. So a short query
//! does little work even in a vast open map.

use super::{
    best_first::Expander,
    bitmaps::{Bitmaps, Ray, is_clear},
    goals::Goals,
    prices::Prices,
    spot::Spot,
};

pub(super) struct Jumps<'t> {
    pub(super) bitmaps: Bitmaps<'t>,
    pub(super) prices: Prices,
}

impl Expander for Jumps<'_> {
    #[inline]
    fn expand(
        &self,
        at: Spot,
        arrival: Spot,
        goals: &Goals,
        reach: impl FnMut(Spot, Spot),
    ) -> usize {
        let Self { bitmaps, prices } = *self;
        let bound = goals.bound(at, prices);
        // Any price is between 2³¹ and 2³², and these limits need not be exact.
        let farthest = (bound >> 31) as u32 + 2 * CELLS_A_WORD;
        let mut jump = Jump { bitmaps, prices, goals, bound, farthest, reach, work: 4 };
        if arrival == Spot::STILL {
            Spot::STRAIGHT.into_iter().for_each(|step| jump.straight(at, step));
            Spot::DIAGONAL.into_iter().for_each(|step| jump.diagonal(at, step));
        } else if arrival.is_diagonal() {
            arrival.parts().into_iter().for_each(|step| jump.straight(at, step));
            jump.diagonal(at, arrival);
        } else {
            jump.straight(at, arrival);
            for side in [arrival.transposed(), arrival.transposed().times(-1)] {
                if bitmaps.is_open(at + side) && !bitmaps.is_open(at + side - arrival) {
                    jump.straight(at, side);
                    jump.diagonal(at, side + arrival);
                }
            }
        }
        jump.work
    }
}

/// One bit of a word is the cell behind.
const CELLS_A_WORD: u32 = 63;

/// The jumps from one node.
struct Jump<'a, Reach> {
    bitmaps: Bitmaps<'a>,
    prices: Prices,
    goals: &'a Goals,
    /// The bound at the node.
    bound: u64,
    /// Where a straight jump breaks off.
    farthest: u32,
    reach: Reach,
    work: usize,
}

impl<Reach: FnMut(Spot, Spot)> Jump<'_, Reach> {
    #[inline(always)]
    fn straight(&mut self, from: Spot, step: Spot) {
        let (cells, is_node) = scan(self.bitmaps.ray(from, step), self.farthest);
        let goal = self.goals.ahead(from, step).filter(|&goal| goal <= cells);
        if let Some(cells) = goal.or(is_node.then_some(cells)) {
            (self.reach)(from + step.times(cells as i32), step);
        }
    }

    fn diagonal(&mut self, mut at: Spot, step: Spot) {
        let patience = self.bound + self.bound / 4 + 2 * self.prices.straight;
        let (mut so_far, [across, down]) = (0, step.parts());
        while is_clear(self.bitmaps.rows, at, step) {
            (at, so_far) = (at + step, so_far + self.prices.diagonal);
            self.work += 1;
            let bound = self.goals.bound(at, self.prices);
            if so_far + bound > patience || bound == 0 && self.goals.contains(at) {
                return (self.reach)(at, step);
            }
            self.straight(at, across);
            self.straight(at, down);
        }
    }
}

/// How many steps a straight jump takes, and whether it ends on a node and not before a wall.
#[inline(always)]
fn scan(Ray { bits, origin, is_forward }: Ray<'_>, farthest: u32) -> (u32, bool) {
    let mut done = 0;
    while done < farthest {
        let first = if is_forward { origin + done as usize } else { origin - done as usize - 63 };
        let [one_side, open, other_side] =
            [first - bits.stride(), first, first + bits.stride()].map(|bit| bits.window(bit));
        let (turn, wall) = if is_forward {
            let turns = one_side & !(one_side << 1) | other_side & !(other_side << 1);
            ((turns & !1).trailing_zeros(), open.trailing_ones())
        } else {
            let turns = one_side & !(one_side >> 1) | other_side & !(other_side >> 1);
            ((turns & u64::MAX >> 1).leading_zeros(), open.leading_ones())
        };
        if turn.min(wall) < 64 {
            return (done + turn.min(wall - 1), turn < wall);
        }
        done += CELLS_A_WORD;
    }
    (done, true)
}
