//! What the builders hand in.

use maze_core::{Grid, Maze, Position};

use super::terms::Terms;

/// A puzzle that meets every condition, except that it may have too few moves.
pub(super) struct PlainPuzzle {
    /// By cell of the [`Frame`](super::frame::Frame).
    pub(super) rocks: Vec<bool>,
    pub(super) start: usize,
    pub(super) goal: usize,
    pub(super) moves: usize,
}

impl PlainPuzzle {
    pub(super) fn to_maze(&self, terms: &Terms) -> Maze {
        let frame = terms.frame;
        let is_ice = |at: Position| !self.rocks[frame.cell(at.x(), at.y())];
        let (start, goal) = (frame.position(self.start), frame.position(self.goal));
        Grid::from_fn(frame.width, frame.height, is_ice)
            .and_then(|grid| Maze::new(grid, terms.rules, start, [goal]))
            .expect("the size was checked, and the endpoints are ice")
    }
}

/// A place for the goal.
#[derive(Clone, Copy)]
pub(super) struct Goal {
    pub(super) cell: usize,
    pub(super) moves: usize,
}
