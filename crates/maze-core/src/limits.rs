//! The largest grid. [`Grid`](crate::Grid) holds to these, and its errors quote them.

pub(crate) const MAX_SIDE: usize = 1 << 20;
pub(crate) const MAX_CELLS: usize = 1 << 31;
