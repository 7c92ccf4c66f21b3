//! Every change that can be made to a sketch.

use maze_core::{Direction, Grid, Maze, Position, Rules};
use serde::Deserialize;

use super::{
    brush::Brush,
    endpoints::RouteEnd,
    error::EditError,
    model::{Settings, Sketch, fence},
    size::{BadSize, check_size},
};
use crate::by_name;

/// One change. Cells outside the sketch are ignored.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(tag = "edit", rename_all = "lowercase")]
pub enum Edit {
    /// One stroke of a brush.
    Paint {
        /// What it draws.
        brush: Brush,
        /// The cells that it has passed.
        stroke: Vec<usize>,
    },
    /// Builds thin walls, or pulls them down if the first one stands.
    Fence {
        /// The walls that the stroke has passed.
        stroke: Vec<Side>,
    },
    /// One stroke of the eraser. It takes a goal only if it begins there.
    Erase {
        /// The cells that it has passed.
        stroke: Vec<usize>,
        /// The thin walls that it has passed.
        sides: Vec<Side>,
    },
    /// Moves the start or a goal, and changes nothing else.
    Place {
        /// Which of them.
        end: RouteEnd,
        /// The goal that moves. Without it, the new goal replaces all others.
        from: Option<usize>,
        /// The new cell.
        to: usize,
    },
    /// Adds or cuts columns on the right and rows at the bottom.
    Resize {
        /// The new number of columns.
        width: usize,
        /// The new number of rows.
        height: usize,
    },
    /// Changes the title and the rules.
    Settings(Settings),
    /// Begins again at the same size, with only a start and a goal.
    Blank {
        /// How far a move goes.
        #[serde(with = "by_name")]
        rules: Rules,
        /// Whether walls stand between the cells.
        thin: bool,
    },
}

/// A cell and one of its four sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub struct Side(pub usize, pub Direction);

impl Sketch {
    /// Makes a change, or none at all.
    pub fn apply(&mut self, edit: &Edit) -> Result<(), EditError> {
        match edit {
            Edit::Paint { brush, stroke } => self.paint(*brush, stroke)?,
            Edit::Fence { stroke } => self.build(stroke, None),
            Edit::Erase { stroke, sides } => self.erase(stroke, sides),
            Edit::Place { end, from, to } => self.place(*end, *from, *to)?,
            Edit::Resize { width, height } => *self = self.resized(*width, *height)?,
            Edit::Settings(settings) => self.settings = settings.clone(),
            Edit::Blank { rules, thin } => *self = self.blank(*rules, *thin)?,
        }
        Ok(())
    }

    fn erase(&mut self, stroke: &[usize], sides: &[Side]) {
        let cells = self.cells.len();
        stroke.iter().filter(|&&cell| cell < cells).for_each(|&cell| self.clear(cell));
        self.goals.retain(|goal| stroke.first() != Some(goal));
        self.build(sides, Some(false));
    }

    /// Unless it is told, the first wall decides whether the stroke `builds`.
    fn build(&mut self, stroke: &[Side], mut builds: Option<bool>) {
        let (cells, thin) = (self.cells.len(), self.thin);
        for &Side(cell, side) in stroke {
            if thin && cell < cells && !side.is_diagonal() {
                let stands = *builds.get_or_insert(self.cells[cell] & fence(side) == 0);
                self.set_fence(cell, side, stands);
            }
        }
    }

    /// A thin wall belongs to the cells on both of its sides.
    fn set_fence(&mut self, cell: usize, side: Direction, stands: bool) {
        let beyond = self.beside(cell, side).map(|cell| (cell, side.opposite()));
        for (cell, side) in beyond.into_iter().chain([(cell, side)]) {
            self.cells[cell] &= !fence(side);
            self.cells[cell] |= if stands { fence(side) } else { 0 };
        }
    }

    fn beside(&self, cell: usize, side: Direction) -> Option<usize> {
        self.index(self.position(cell).shifted(side, 1))
    }

    fn resized(&self, width: usize, height: usize) -> Result<Self, EditError> {
        check_size(width, height)?;
        let mut new = Self { width, height, cells: vec![0; width * height], ..self.clone() };
        for cell in 0..new.cells.len() {
            let old = self.index(new.position(cell));
            new.cells[cell] = old.map_or(0, |old| self.cells[old]);
            // The outer wall moves with the edge.
            for side in Direction::ORTHOGONAL.into_iter().filter(|_| self.thin) {
                let was_outer = old.map(|old| self.beside(old, side).is_none());
                match (was_outer, new.beside(cell, side).is_none()) {
                    (Some(true), false) => new.cells[cell] &= !fence(side),
                    (Some(false) | None, true) => new.cells[cell] |= fence(side),
                    _ => {}
                }
            }
        }
        // An end that is cut off comes back in, after those that stay have their places.
        let start = self.start.map(|cell| (RouteEnd::Start, cell));
        let ends = start.into_iter().chain(self.goals.iter().map(|&cell| (RouteEnd::Goal, cell)));
        let (kept, cut): (Vec<_>, Vec<_>) = ends
            .map(|(end, cell)| (end, self.position(cell)))
            .partition(|&(_, at)| new.index(at).is_some());
        (new.start, new.goals) = Default::default();
        kept.into_iter().for_each(|(end, at)| new.add(end, at.y() * width + at.x()));
        cut.into_iter().try_for_each(|(end, at)| new.add_near(end, at))?;
        Ok(new)
    }

    fn blank(&self, rules: Rules, thin: bool) -> Result<Self, BadSize> {
        let Self { width, height, .. } = *self;
        let is_inner = |at: Position, side| self.index(at.shifted(side, 1)).is_some();
        let grid = match thin {
            true => Grid::thin_from_fn(width, height, is_inner),
            false => Grid::from_fn(width, height, |_| true),
        };
        let (start, goal) = (Position::new(0, 0), Position::new(width - 1, height - 1));
        let maze = grid.and_then(|grid| Maze::new(grid, rules, start, [goal]));
        Self::of(&maze.map_err(|_| BadSize(width, height))?)
    }
}
