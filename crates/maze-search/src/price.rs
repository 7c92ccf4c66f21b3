//! The number in which a search of a maze adds up costs.

use std::{fmt::Debug, ops::Add};

use maze_core::Cost;

/// [`Cost`] holds any price. Where every move costs 1, `u32` does, in a quarter of the memory.
pub(crate) trait Price: Copy + Debug + Ord + Default + Add<Output = Self> {
    fn of(cost: Cost) -> Self;
}

impl Price for Cost {
    #[inline]
    fn of(cost: Cost) -> Self {
        cost
    }
}

impl Price for u32 {
    #[inline]
    fn of(cost: Cost) -> Self {
        cost.straight() as u32
    }
}
