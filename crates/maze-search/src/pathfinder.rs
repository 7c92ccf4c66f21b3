//! Many questions about one map.
//!
//! ```text
//!   cells differ in cost, or all distances ─────▶ dijkstra
//!   a direct way is open ───────────────────────▶ no search
//!   prepared ───────────────────────────────────▶ hierarchy, over contracted corners
//!   diagonals that cut no corner ───────────────▶ best_first, by jumps
//!   a short way ────────────────────────────────▶ best_first, by steps
//!   a long way in four directions ──────────────▶ the engines of `engine.rs`
//!   a long way with other diagonals ────────────▶ dijkstra
//! ```
//!
//! Each engine is exact by itself, so the choice changes only the time. `tests.rs` holds each to a
//! plain Dijkstra.

mod bends;
mod best_first;
mod bitmaps;
mod bucket_queue;
mod byte_bitmap;
mod contraction;
mod corners;
mod cost_grid;
mod dijkstra;
mod distance_table;
mod distances;
mod edges;
mod goals;
mod hierarchy;
mod jumps;
mod least;
mod map;
mod padded;
mod payoff;
mod prices;
mod radix_queue;
mod spot;
mod steps;
#[cfg(test)]
mod tests;
mod weighted;

use std::{
    borrow::{Borrow, BorrowMut},
    sync::{Mutex, MutexGuard, OnceLock, PoisonError},
};

use maze_core::{
    Cost, Diagonals, Edge, Grid, Maze, MazeError, Metric, Position, Route, State, internal::Bitmap,
};

use crate::{
    Observer, Stopped,
    memory::Memory,
    observer::{ByRef, NoLimit},
    watch::Watch,
};
pub use cost_grid::CostGrid;
pub use distances::DistanceMap;
use hierarchy::Hierarchy;
use map::{Map, Scratch};
pub use weighted::{WeightedDistanceMap, WeightedRoute};

const TOO_MANY_NODES: &str = "a search of 2³¹ nodes has run out of memory";

/// Shortest walks between any two cells of one grid.
///
/// It holds a `Grid`, a `&Grid`, an `Arc<Grid>` or the like, or [a `CostGrid`](Self::with_costs). A
/// short query pays only for the ground that it searches, and any number of threads may ask at
/// once. A position that is outside the grid or in a wall has no route.
///
/// ```
/// use maze_core::{Cost, Diagonals, Grid, Metric, Position};
/// use maze_search::Pathfinder;
///
/// let grid = Grid::from_fn(3, 3, |_| true)?;
/// let mut finder = Pathfinder::new(grid).diagonals(Diagonals::Clear).metric(Metric::Distance);
/// let (from, to) = (Position::new(0, 0), Position::new(2, 2));
/// assert_eq!(finder.route(from, to).unwrap().to_string(), "DR DR");
///
/// finder.set_open(Position::new(1, 1), false)?;
/// assert_eq!(finder.length(from, to), Some(Cost::from(4)));
/// # Ok::<(), maze_core::MazeError>(())
/// ```
#[derive(Debug)]
pub struct Pathfinder<G = Grid> {
    grid: G,
    /// The grid on its side, made when jumps or a preparation first need it.
    columns: OnceLock<Bitmap>,
    diagonals: Diagonals,
    metric: Metric,
    hierarchy: Option<Hierarchy>,
    /// One for each thread that has asked at the same moment. Boxed, so that lending one is cheap.
    #[expect(clippy::vec_box)]
    spare: Mutex<Vec<Box<Scratch>>>,
}

impl<'m> Pathfinder<&'m Grid> {
    /// A pathfinder that moves as the player of this maze does, or `None` if that takes more than
    /// a grid: the player slides, there are tiles or costs, or the edge wraps.
    pub fn for_maze(maze: &'m Maze) -> Option<Self> {
        let is_bare = !maze.has_tiles() && maze.edge() != Edge::Wrap;
        (is_bare && !maze.slides())
            .then(|| Self::new(maze.grid()).diagonals(maze.diagonals()).metric(maze.metric()))
    }
}

impl<G> Pathfinder<G> {
    fn over(grid: G) -> Self {
        let (columns, diagonals, metric, hierarchy, spare) = Default::default();
        Self { grid, columns, diagonals, metric, hierarchy, spare }
    }

    /// Sets which diagonal steps are legal, and undoes any preparation.
    #[must_use]
    pub fn diagonals(self, diagonals: Diagonals) -> Self {
        Self { diagonals, hierarchy: None, spare: Mutex::default(), ..self }
    }

    fn with_scratch<T>(&self, query: impl FnOnce(&mut Scratch) -> T) -> T {
        let mut scratch = self.spare().pop().unwrap_or_default();
        let answer = query(&mut scratch);
        self.spare().push(scratch);
        answer
    }

    #[expect(clippy::vec_box)]
    fn spare(&self) -> MutexGuard<'_, Vec<Box<Scratch>>> {
        self.spare.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<G: Borrow<Grid>> Pathfinder<G> {
    /// A pathfinder for the fewest moves in four directions. It does no work until it is asked.
    pub fn new(grid: G) -> Self {
        Self::over(grid)
    }

    /// Sets what "shortest" means, and undoes any preparation. Every cell costs 1.
    #[must_use]
    pub fn metric(self, metric: Metric) -> Self {
        Self { metric, hierarchy: None, ..self }
    }

    /// The grid as it is now.
    pub fn grid(&self) -> &Grid {
        self.grid.borrow()
    }

    /// A shortest route, or `None` if there is no route.
    pub fn route(&self, from: Position, to: Position) -> Option<Route> {
        self.nearest_with(from, &[to], &mut NoLimit).expect(TOO_MANY_NODES)
    }

    /// The [cost](Route::cost) of a shortest route, without the work of listing its moves.
    pub fn length(&self, from: Position, to: Position) -> Option<Cost> {
        self.with_scratch(|it| self.map().length(from, to, it, &mut Watch::new(&mut ())))
            .expect(TOO_MANY_NODES)
    }

    /// A shortest route to whichever goal is nearest. It [ends](Route::end) on that goal.
    pub fn nearest(
        &self,
        from: Position,
        goals: impl IntoIterator<Item = Position>,
    ) -> Option<Route> {
        self.nearest_with(from, &Vec::from_iter(goals), &mut NoLimit).expect(TOO_MANY_NODES)
    }

    /// As [`nearest`](Self::nearest), while an observer is told of progress.
    ///
    /// # Errors
    /// If the observer stops it, or [allows](Observer::max_memory) too little memory.
    pub fn nearest_with(
        &self,
        from: Position,
        goals: &[Position],
        observer: &mut (impl Observer + ?Sized),
    ) -> Result<Option<Route>, Stopped> {
        let map = self.map().within(Memory(observer.max_memory()));
        self.with_scratch(|it| map.route(from, goals, it, &mut Watch::new(&mut ByRef(observer))))
    }

    /// For every cell, how far the nearest goal is and which way leads there.
    pub fn distances(&self, goals: impl IntoIterator<Item = Position>) -> DistanceMap {
        self.distances_with(&Vec::from_iter(goals), &mut NoLimit).expect("nothing limits it")
    }

    /// As [`distances`](Self::distances), while an observer is told of progress.
    ///
    /// # Errors
    /// If the observer stops it, or [allows](Observer::max_memory) too little memory.
    pub fn distances_with(
        &self,
        goals: &[Position],
        observer: &mut (impl Observer + ?Sized),
    ) -> Result<DistanceMap, Stopped> {
        let map = self.map().within(Memory(observer.max_memory()));
        map.distances(goals, None, &mut Watch::new(&mut ByRef(observer)))
    }

    /// Spends time and memory once, so that a long query takes microseconds. Both grow with the
    /// number of corners that the walls have.
    ///
    /// It serves four directions, and [`Diagonals::Clear`] between blocks, up to 2²⁹ blocks. For
    /// anything else it does nothing. On open ground with a few scattered walls, queries are quicker
    /// without it, which [`prepare_for`](Self::prepare_for) finds out.
    pub fn prepare(&mut self) {
        if self.hierarchy.is_none() && self.map().has_corners() {
            self.hierarchy = self.map().hierarchy(&mut Watch::new(&mut ())).ok();
        }
    }

    /// [Prepares](Self::prepare) only if that will save time on these queries, which it judges by
    /// trying a few. The choice depends on nothing but the map and the queries.
    ///
    /// # Errors
    /// If the observer says to stop. The pathfinder is then as it was.
    pub fn prepare_for(
        &mut self,
        queries: &[(Position, Position)],
        observer: &mut (impl Observer + ?Sized),
    ) -> Result<(), Stopped> {
        if self.hierarchy.is_none() {
            let observer = &mut ByRef(observer);
            self.hierarchy = payoff::hierarchy_if_it_pays(self.map(), queries, observer)?;
        }
        Ok(())
    }

    /// Whether queries use a preparation.
    pub fn is_prepared(&self) -> bool {
        self.hierarchy.is_some()
    }

    fn map(&self) -> Map<'_> {
        Map::new(self.grid(), &self.columns, self.diagonals, self.metric, self.hierarchy.as_ref())
    }
}

impl<G: BorrowMut<Grid>> Pathfinder<G> {
    /// Opens or closes a cell, in constant time. A change undoes any preparation.
    ///
    /// # Errors
    /// As [`Grid::set_open`].
    pub fn set_open(&mut self, cell: Position, is_open: bool) -> Result<(), MazeError> {
        let was_open = self.grid().is_open(cell);
        self.grid.borrow_mut().set_open(cell, is_open)?;
        if was_open != is_open {
            self.columns.get_mut().into_iter().for_each(|it| it.set(cell.y(), cell.x(), is_open));
            self.hierarchy = None;
        }
        Ok(())
    }
}

/// One search of a maze over terrain or by jump points, or `None` for a maze that neither serves.
pub(crate) fn search_once(
    from: State<'_>,
    watch: &mut Watch<'_>,
) -> Option<Result<Option<Route>, Stopped>> {
    let (maze, start) = (from.maze(), from.position());
    if let Some(finder) = Pathfinder::for_terrain(maze) {
        let priced =
            |it: WeightedRoute| from.replay(it.walk().directions()).expect("it is legal").0;
        let found = finder.search(start, maze.goals(), Memory::UNLIMITED, watch);
        return Some(found.map(|route| route.map(priced)));
    }
    let finder = Pathfinder::for_maze(maze)?;
    let can_jump = maze.diagonals() == Diagonals::Clear && !maze.grid().has_thin_walls();
    can_jump.then(|| finder.map().route(start, maze.goals(), &mut Scratch::default(), watch))
}
