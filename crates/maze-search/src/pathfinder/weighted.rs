//! A [`Pathfinder`] over cells that differ in cost. `dijkstra.rs` answers every question.

use maze_core::{Diagonals, Direction, Edge, Maze, MazeError, Metric, Position, Route, Tile};

use super::{
    Pathfinder,
    cost_grid::{self, CostGrid, with_weights},
    dijkstra::Dijkstra,
};
use crate::{
    Observer, Stopped,
    memory::Memory,
    observer::{ByRef, NoLimit},
    watch::Watch,
};

/// A step costs what the cell that it enters does, and a diagonal step √2 times that. Costs are
/// added as `f64`, and a route whose sum is too large for that counts as none.
impl Pathfinder<CostGrid> {
    /// A pathfinder for the cheapest walk in four directions. The first query sets up eight bytes a
    /// cell, and later ones pay only for the ground that they search.
    ///
    /// ```
    /// use maze_core::Position;
    /// use maze_search::{CostGrid, Pathfinder};
    ///
    /// let mut finder = Pathfinder::with_costs(CostGrid::new(3, 2, &[
    ///     1.0, 9.0, 1.0,
    ///     0.5, 0.5, 0.5,
    /// ])?);
    /// let (from, to) = (Position::new(0, 0), Position::new(2, 0));
    /// let cheapest = finder.route(from, to).unwrap();
    /// assert_eq!((cheapest.walk().to_string(), cheapest.cost()), ("DRRU".into(), 2.5));
    ///
    /// finder.set_cost(Position::new(1, 1), f64::INFINITY)?;
    /// assert_eq!(finder.length(from, to), Some(10.0));
    /// # Ok::<(), maze_core::MazeError>(())
    /// ```
    pub fn with_costs(costs: CostGrid) -> Self {
        Self::over(costs)
    }

    /// A pathfinder for a maze of blocks and costs that is walked in four directions, or `None` for
    /// any other. Such a maze's costs are whole, so that no sum is rounded.
    pub fn for_terrain(maze: &Maze) -> Option<Self> {
        let (grid, settings) = (maze.grid(), (maze.metric(), maze.diagonals(), maze.edge()));
        let suits = settings == (Metric::Cost, Diagonals::None, Edge::Wall)
            && maze.has_costs()
            && maze.legend().iter().all(|(_, tile)| matches!(tile, Tile::Cost(_)))
            && !maze.slides()
            && !grid.has_thin_walls();
        suits.then(|| {
            let cost = |cell| if grid.is_open(cell) { maze.cost(cell) as f32 } else { 0.0 };
            let mut costs = Vec::with_capacity(grid.width() * grid.height());
            grid.positions().for_each(|cell| costs.push(cost(cell)));
            let costs = CostGrid::new(grid.width(), grid.height(), &costs);
            Self::with_costs(costs.expect("a maze's size and costs are valid"))
        })
    }

    /// The costs as they are now.
    pub fn costs(&self) -> &CostGrid {
        &self.grid
    }

    /// Changes what a cell costs, in constant time. Only the first change after the grid was
    /// shared, and the first cost that is not exact as `f32`, copy the grid.
    ///
    /// # Errors
    /// If the cell is outside the grid, or the cost is negative or not a number.
    pub fn set_cost(&mut self, cell: Position, cost: f64) -> Result<(), MazeError> {
        let (index, blank) = self.grid.set(cell, cost)?;
        let mut spare = self.spare();
        spare.iter_mut().flat_map(|it| &mut it.dijkstra).for_each(|it| it.mark(index, blank));
        Ok(())
    }

    /// A cheapest route, or `None` if there is no route.
    pub fn route(&self, from: Position, to: Position) -> Option<WeightedRoute> {
        self.nearest(from, [to])
    }

    /// The cost of a cheapest route.
    pub fn length(&self, from: Position, to: Position) -> Option<f64> {
        self.route(from, to).map(|route| route.cost)
    }

    /// A cheapest route to whichever goal is cheapest to reach.
    pub fn nearest(
        &self,
        from: Position,
        goals: impl IntoIterator<Item = Position>,
    ) -> Option<WeightedRoute> {
        self.nearest_with(from, &Vec::from_iter(goals), &mut NoLimit).expect("nothing limits it")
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
    ) -> Result<Option<WeightedRoute>, Stopped> {
        let memory = Memory(observer.max_memory());
        self.search(from, goals, memory, &mut Watch::new(&mut ByRef(observer)))
    }

    /// For every cell, what the cheapest way to a goal costs and which way it sets out.
    pub fn distances(&self, goals: impl IntoIterator<Item = Position>) -> WeightedDistanceMap {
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
    ) -> Result<WeightedDistanceMap, Stopped> {
        self.flood(goals, &mut ByRef(observer))
    }

    fn flood(
        &self,
        goals: &[Position],
        observer: &mut dyn Observer,
    ) -> Result<WeightedDistanceMap, Stopped> {
        let mut dijkstra = self.dijkstra(Memory(observer.max_memory()))?;
        let watch = &mut Watch::new(observer);
        with_weights!(self.grid, weights => dijkstra.search(weights, goals, None, watch))?;
        Ok(WeightedDistanceMap { costs: self.grid.clone(), dijkstra })
    }

    pub(crate) fn search(
        &self,
        from: Position,
        goals: &[Position],
        memory: Memory,
        watch: &mut Watch<'_>,
    ) -> Result<Option<WeightedRoute>, Stopped> {
        self.with_scratch(|scratch| {
            let dijkstra = match &mut scratch.dijkstra {
                Some(dijkstra) => dijkstra,
                unset => unset.insert(self.dijkstra(memory)?),
            };
            with_weights!(self.grid, weights => dijkstra.search(weights, goals, Some(from), watch))?;
            Ok(dijkstra.distance(from).map(|distance| {
                let moves = with_weights!(self.grid, it => Vec::from_iter(dijkstra.moves(it, from)));
                let walk = Route::walk(from, moves, self.diagonals, Metric::Distance);
                WeightedRoute { walk, cost: cost_grid::length(distance) }
            }))
        })
    }

    fn dijkstra(&self, memory: Memory) -> Result<Dijkstra, Stopped> {
        memory.without(self.grid.padded.bytes()).map(|_| self.grid.dijkstra(self.diagonals))
    }
}

/// A route over a [`CostGrid`].
#[derive(Clone, Debug, PartialEq)]
pub struct WeightedRoute {
    walk: Route,
    cost: f64,
}

impl WeightedRoute {
    /// The moves and the cells. The [cost](Route::cost) that this gives is the distance walked.
    pub fn walk(&self) -> &Route {
        &self.walk
    }

    /// What the steps cost together.
    pub fn cost(&self) -> f64 {
        self.cost
    }
}

/// A [`DistanceMap`](crate::DistanceMap) over a [`CostGrid`].
#[derive(Clone, Debug)]
pub struct WeightedDistanceMap {
    costs: CostGrid,
    dijkstra: Dijkstra,
}

impl WeightedDistanceMap {
    /// The cost of a cheapest route from here to a goal, or `None` if there is no route.
    pub fn length(&self, from: Position) -> Option<f64> {
        self.dijkstra.distance(from).map(cost_grid::length)
    }

    /// The first move of such a route. It is `None` on a goal too.
    pub fn direction(&self, from: Position) -> Option<Direction> {
        with_weights!(self.costs, weights => self.dijkstra.moves(weights, from).next())
    }

    /// Every length in reading order, and infinity where there is no route.
    pub fn into_lengths(self) -> Vec<f64> {
        self.dijkstra.into_lengths(cost_grid::length)
    }
}
