//! Walking mazes: the order, and one file for each way to carve a tree of passages.

mod area;
mod backtracker;
mod braid;
mod division;
mod eller;
mod ends;
mod kruskal;
mod lengthen;
mod mask;
mod prim;
mod rooms;
mod sets;
mod shape;
mod wilson;

use std::ops::ControlFlow;

use maze_core::{Grid, Maze, internal::plural};

use crate::{GenerateError, Progress, meter::Meter, random::Random};
use area::Area;
use ends::End;
pub use ends::Ends;
pub use mask::Mask;
use rooms::Rooms;
pub use shape::Shape;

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

impl Method {
    /// Whether it can carve inside a [`Mask`]. The others need whole rows of rooms.
    pub fn takes_masks(self) -> bool {
        !matches!(self, Self::Eller | Self::Division)
    }
}

/// A walking maze: a rectangle of rooms, or those of them that lie inside a [`Mask`].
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
    mask: Option<Mask>,
    ends: Option<Ends>,
    method: Method,
    braid: u8,
    thin_walls: bool,
    openings: bool,
    min_moves: usize,
    /// Whether `min_moves` counts as if the walls were cells, even if they are thin.
    counts_blocks: bool,
}

impl WalkOrder {
    /// A perfect maze of this many columns and rows of rooms, by [`Method::Backtracker`].
    pub fn new(width: usize, height: usize) -> Self {
        Self {
            width,
            height,
            mask: None,
            ends: None,
            method: Method::default(),
            braid: 0,
            thin_walls: false,
            openings: false,
            min_moves: 0,
            counts_blocks: false,
        }
    }

    /// Sets the columns and rows of rooms.
    #[must_use]
    pub fn size(self, width: usize, height: usize) -> Self {
        Self { width, height, ..self }
    }

    /// Keeps the maze inside a [`Shape`] or another mask. A room outside it is solid, or with thin
    /// walls sealed.
    #[must_use]
    pub fn mask(self, mask: impl Into<Mask>) -> Self {
        Self { mask: Some(mask.into()), ..self }
    }

    /// Sets where the maze starts and ends: unless set, [`Ends::Corners`], or with a mask
    /// [`Ends::Farthest`].
    #[must_use]
    pub fn ends(self, ends: Ends) -> Self {
        Self { ends: Some(ends), ..self }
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

    /// Sets whether the outline has a way in beside the start, and a way out beside a goal that
    /// lies on it. Where walls are cells, those gaps are the start and the goal.
    #[must_use]
    pub fn openings(self, openings: bool) -> Self {
        Self { openings, ..self }
    }

    /// Asks for a shortest route of at least this many moves, in the cells of the maze that is
    /// made. A route that is carved too short is led round detours.
    #[must_use]
    pub fn min_moves(self, min_moves: usize) -> Self {
        Self { min_moves, counts_blocks: false, ..self }
    }

    /// As [`min_moves`](Self::min_moves), but counted as if the walls were cells. A seed then gives
    /// the same passages with thin walls as without.
    #[must_use]
    pub fn min_block_moves(self, min_moves: usize) -> Self {
        Self { min_moves, counts_blocks: true, ..self }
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
        let area = self.area()?;
        let random = &mut Random::new(seed);
        let mut aim = self.min_moves;
        loop {
            let mut rooms = Rooms::new(&area, meter);
            let [start, goal] = self.carve(&mut rooms, aim, random)?;
            let moves = match self.min_moves {
                0 => 0,
                _ => self.moves_for(rooms.distances(start.room)?[goal.room] as usize - 1),
            };
            if moves >= self.min_moves {
                let ends = [start, goal]
                    .map(|end| End { gate: end.gate.filter(|_| self.openings), ..end });
                return rooms.to_maze(self.thin_walls, ends).map_err(GenerateError::impossible);
            }
            meter = rooms.meter;
            meter.progress.best_moves = meter.progress.best_moves.max(Some(moves));
            // Braiding makes short cuts, so the next perfect maze must be longer.
            aim = aim.saturating_add(self.min_moves - moves);
        }
    }

    /// Opens the passages, and returns the start and the goal.
    fn carve(
        &self,
        rooms: &mut Rooms,
        moves: usize,
        random: &mut Random,
    ) -> Result<[End; 2], GenerateError> {
        match self.method {
            // There is only one such maze, and random walks would take very long to find it.
            _ if self.is_corridor() && !rooms.is_shaped => division::carve(rooms, random),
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
            let ends = self.chosen_ends().place(rooms)?.map(|end| end.room);
            lengthen::run(rooms, ends, passages, random)?;
        }
        if self.braid > 0 {
            braid::remove_dead_ends(rooms, self.braid, random)?;
        }
        self.chosen_ends().place(rooms)
    }

    fn chosen_ends(&self) -> Ends {
        self.ends.unwrap_or(if self.mask.is_some() { Ends::Farthest } else { Ends::Corners })
    }

    /// The moves of a route through so many passages.
    fn moves_for(&self, passages: usize) -> usize {
        let gates = if self.chosen_ends() == Ends::Centre { 1 } else { 2 };
        match self.thin_walls && !self.counts_blocks {
            true => passages,
            false => 2 * passages + gates * usize::from(self.openings),
        }
    }

    /// No route passes more than every room. It must miss one between two corners of the same
    /// colour, on a chessboard with as many dark rooms as light.
    fn most_moves(&self, area: &Area) -> usize {
        let is_even = self.width.is_multiple_of(2) && self.height.is_multiple_of(2);
        let misses_one = is_even && self.mask.is_none() && self.chosen_ends() == Ends::Corners;
        self.moves_for(area.count() - 1 - usize::from(misses_one))
    }

    fn is_corridor(&self) -> bool {
        self.width == 1 || self.height == 1
    }

    /// The rooms that are to be carved, unless the order is impossible.
    fn area(&self) -> Result<Area, GenerateError> {
        self.check()?;
        let Self { width, height, .. } = *self;
        let (area, which) = match &self.mask {
            Some(mask) => (mask.rooms([width, height])?, "this shape in "),
            None => (Area::whole([width, height]), ""),
        };
        if self.min_moves > self.most_moves(&area) {
            let most = plural(self.most_moves(&area), "move");
            return Err(GenerateError::Impossible(format!(
                "no route through {which}{width}x{height} rooms takes more than {most}"
            )));
        }
        Ok(area)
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
            _ if self.mask.is_some() && !self.method.takes_masks() => {
                let able = Method::ALL.iter().filter(|it| it.takes_masks()).map(|it| it.name());
                let able = Vec::from_iter(able).join(", ");
                format!("the method {} cannot follow a shape; these can: {able}", self.method)
            }
            _ => return Ok(()),
        };
        Err(GenerateError::Impossible(reason))
    }
}
