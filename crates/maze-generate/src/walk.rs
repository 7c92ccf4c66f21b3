//! Walking mazes: the order, and one file for each way to carve a tree of passages.

mod backtracker;
mod braid;
mod division;
mod eller;
mod kruskal;
mod prim;
mod rooms;
mod sets;
mod wilson;

use std::ops::ControlFlow;

use maze_core::{Grid, Maze};

use crate::{GenerateError, Progress, meter::Meter, random::Random};
use rooms::Rooms;

/// A way to carve a perfect maze: one with exactly one way between any two rooms.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Method {
    /// Depth-first search: long winding corridors, and few dead ends.
    #[default]
    Backtracker,
    /// Prim's method: paths that radiate from one room, with many short dead ends.
    Prim,
    /// Kruskal's method: an even texture, with many short dead ends.
    Kruskal,
    /// Wilson's method: every perfect maze is equally likely.
    Wilson,
    /// Eller's method: one row at a time.
    Eller,
    /// Recursive division: long straight walls, and boxes within boxes.
    Division,
}

maze_core::named!(Method {
    Backtracker => "backtracker",
    Prim => "prim",
    Kruskal => "kruskal",
    Wilson => "wilson",
    Eller => "eller",
    Division => "division",
});

/// A walking maze with a closed border. It starts in the top left room and ends in the bottom
/// right one.
///
/// ```
/// use maze_generate::{Method, WalkOrder};
///
/// let maze = WalkOrder::new(20, 10).method(Method::Prim).braid(50).generate(1)?;
/// assert_eq!((maze.grid().width(), maze.grid().height()), (41, 21));
/// # Ok::<(), maze_generate::GenerateError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WalkOrder {
    width: usize,
    height: usize,
    method: Method,
    braid: u8,
    thin_walls: bool,
}

impl WalkOrder {
    /// A perfect maze of this many columns and rows of rooms, by [`Method::Backtracker`].
    pub fn new(width: usize, height: usize) -> Self {
        Self { width, height, method: Method::default(), braid: 0, thin_walls: false }
    }

    /// Sets the method.
    #[must_use]
    pub fn method(self, method: Method) -> Self {
        Self { method, ..self }
    }

    /// Sets the percentage of the dead ends that are removed, by opening walls. It makes loops.
    #[must_use]
    pub fn braid(self, percent: u8) -> Self {
        Self { braid: percent, ..self }
    }

    /// Sets whether the maze's cells are the rooms, with thin walls between them. Otherwise the
    /// walls are cells too. The passages are the same either way.
    #[must_use]
    pub fn thin_walls(self, thin_walls: bool) -> Self {
        Self { thin_walls, ..self }
    }

    /// Makes the maze of this seed.
    ///
    /// # Errors
    /// If the order is impossible.
    pub fn generate(&self, seed: u64) -> Result<Maze, GenerateError> {
        self.generate_with(seed, |_| ControlFlow::Continue(()))
    }

    /// Makes the same maze as [`generate`](Self::generate), and calls `callback` many times a
    /// second. `Break` stops the work.
    ///
    /// # Errors
    /// If the order is impossible, or the work is stopped.
    pub fn generate_with(
        &self,
        seed: u64,
        mut callback: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<Maze, GenerateError> {
        self.check()?;
        let mut rooms = Rooms::new(self.width, self.height, Meter::new(&mut callback));
        let random = &mut Random::new(seed);
        match self.method {
            // There is only one such maze, and random walks would take very long to find it.
            _ if self.is_corridor() => division::carve(&mut rooms, random),
            Method::Backtracker => backtracker::carve(&mut rooms, random),
            Method::Prim => prim::carve(&mut rooms, random),
            Method::Kruskal => kruskal::carve(&mut rooms, random),
            Method::Wilson => wilson::carve(&mut rooms, random),
            Method::Eller => eller::carve(&mut rooms, random),
            Method::Division => division::carve(&mut rooms, random),
        }?;
        if self.braid > 0 {
            braid::remove_dead_ends(&mut rooms, self.braid, random)?;
        }
        rooms.to_maze(self.thin_walls).map_err(GenerateError::impossible)
    }

    fn is_corridor(&self) -> bool {
        self.width == 1 || self.height == 1
    }

    fn check(&self) -> Result<(), GenerateError> {
        let Self { width, height, braid, .. } = *self;
        Grid::check_size(width, height).map_err(GenerateError::impossible)?;
        let (columns, rows) = (2 * width + 1, 2 * height + 1);
        let reason = match Grid::check_size(columns, rows) {
            Err(limit) if !self.thin_walls => {
                format!("{width}x{height} rooms are {columns}x{rows} cells, and {limit}")
            }
            _ if width * height == 1 => "one room cannot hold both the start and the goal".into(),
            _ if braid > 100 => format!("{braid}% is more than all of the dead ends"),
            _ if braid > 0 && self.is_corridor() => {
                format!(
                    "{width}x{height} rooms are one corridor, whose dead ends cannot be removed"
                )
            }
            _ => return Ok(()),
        };
        Err(GenerateError::Impossible(reason))
    }
}
