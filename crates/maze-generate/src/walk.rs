//! Walking mazes: the order, and one file for each way to carve a tree of passages.

mod backtracker;
mod braid;
mod division;
mod eller;
mod kruskal;
mod lengthen;
mod prim;
mod rooms;
mod sets;
mod wilson;

use std::ops::ControlFlow;

use maze_core::{Grid, Maze, internal::plural};
use maze_search::{Outcome, Solver};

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

/// A walking maze. It starts in the top left room and ends in the bottom right one.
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
    openings: bool,
    min_moves: usize,
}

impl WalkOrder {
    /// A perfect maze of this many columns and rows of rooms, by [`Method::Backtracker`].
    pub fn new(width: usize, height: usize) -> Self {
        Self {
            width,
            height,
            method: Method::default(),
            braid: 0,
            thin_walls: false,
            openings: false,
            min_moves: 0,
        }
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

    /// Sets whether the border has a way in, above the first room, and a way out, below the last.
    /// Where walls are cells, those two are the start and the goal.
    #[must_use]
    pub fn openings(self, openings: bool) -> Self {
        Self { openings, ..self }
    }

    /// Asks for a shortest route of at least this many moves, in the cells of the maze that is
    /// made. A route that is carved too short is led round detours.
    #[must_use]
    pub fn min_moves(self, min_moves: usize) -> Self {
        Self { min_moves, ..self }
    }

    /// Makes the maze of this seed. An order that asks for too many moves, but not plainly so, takes
    /// for ever: see [`generate_with`](Self::generate_with).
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
        self.fill(seed, Meter::new(&mut callback))
    }

    fn fill(&self, seed: u64, mut meter: Meter) -> Result<Maze, GenerateError> {
        self.check()?;
        let random = &mut Random::new(seed);
        let mut aim = self.min_moves;
        loop {
            let mut rooms = Rooms::new(self.width, self.height, meter);
            self.carve(&mut rooms, aim, random)?;
            let maze =
                rooms.to_maze(self.thin_walls, self.openings).map_err(GenerateError::impossible)?;
            if self.min_moves == 0 {
                return Ok(maze);
            }
            meter = rooms.meter;
            let search = Solver::new().search(&maze, &mut meter.observer());
            let Outcome::Found(route) = search.outcome() else {
                return Err(GenerateError::Stopped(meter.progress));
            };
            if route.moves() >= self.min_moves {
                return Ok(maze);
            }
            meter.progress.best_moves = meter.progress.best_moves.max(Some(route.moves()));
            // Braiding makes short cuts, so the next perfect maze must be longer.
            aim = aim.saturating_add(self.min_moves - route.moves());
        }
    }

    fn carve(
        &self,
        rooms: &mut Rooms,
        moves: usize,
        random: &mut Random,
    ) -> Result<(), GenerateError> {
        match self.method {
            // There is only one such maze, and random walks would take very long to find it.
            _ if self.is_corridor() => division::carve(rooms, random),
            Method::Backtracker => backtracker::carve(rooms, random),
            Method::Prim => prim::carve(rooms, random),
            Method::Kruskal => kruskal::carve(rooms, random),
            Method::Wilson => wilson::carve(rooms, random),
            Method::Eller => eller::carve(rooms, random),
            Method::Division => division::carve(rooms, random),
        }?;
        if moves > 0 {
            let passages = moves
                .saturating_sub(self.moves_for(0))
                .div_ceil(self.moves_for(1) - self.moves_for(0));
            lengthen::run(rooms, passages, random)?;
        }
        if self.braid > 0 {
            braid::remove_dead_ends(rooms, self.braid, random)?;
        }
        Ok(())
    }

    /// The moves of a route through so many passages.
    fn moves_for(&self, passages: usize) -> usize {
        if self.thin_walls { passages } else { 2 * (passages + usize::from(self.openings)) }
    }

    /// Every room is on the longest route, but for one where both corners have the same colour
    /// on a chessboard with as many dark rooms as light.
    fn most_moves(&self) -> usize {
        let is_even = self.width.is_multiple_of(2) && self.height.is_multiple_of(2);
        self.moves_for(self.width * self.height - 1 - usize::from(is_even))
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
            _ if self.min_moves > self.most_moves() => {
                format!(
                    "no route through {width}x{height} rooms takes more than {}",
                    plural(self.most_moves(), "move")
                )
            }
            _ => return Ok(()),
        };
        Err(GenerateError::Impossible(reason))
    }
}
