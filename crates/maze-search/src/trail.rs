//! What BFS and A* remember in order to rebuild a route: where each cell was reached from.

use maze_core::{Position, Route};

use crate::space::Space;

pub(crate) struct Trail<'m> {
    space: Space<'m>,
    /// The predecessor's index plus one, so that a fresh table is all zeros and costs nothing
    /// until it is touched.
    came_from: Vec<u32>,
}

impl<'m> Trail<'m> {
    /// A trail that has reached only the origin.
    pub(crate) fn new(space: Space<'m>) -> Self {
        let mut trail = Self { space, came_from: vec![0; space.cell_count()] };
        trail.record(space.origin, space.origin);
        trail
    }

    #[inline]
    pub(crate) fn has_reached(&self, cell: Position) -> bool {
        self.came_from[self.space.index(cell)] != 0
    }

    #[inline]
    pub(crate) fn record(&mut self, from: Position, to: Position) {
        self.came_from[self.space.index(to)] = self.space.index(from) as u32 + 1;
    }

    /// Follows the predecessors from a cell that was reached back to the origin.
    pub(crate) fn route_to(&self, mut cell: Position) -> Route {
        let mut rests = Vec::new();
        while cell != self.space.origin {
            rests.push(cell);
            cell = self.space.cell(self.came_from[self.space.index(cell)] as usize - 1);
        }
        Route::through(cell, rests.into_iter().rev())
    }
}
