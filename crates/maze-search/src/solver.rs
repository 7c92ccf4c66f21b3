//! The entry to the searches of a maze.

use maze_core::{Cost, Maze, Order, Route, State};

use crate::{
    Algorithm, Frontier, Observer, Stopped, collect, engine,
    maze_space::MazeSpace,
    observer::{ByRef, NoLimit},
    pathfinder,
    price::Price,
    watch::Watch,
};

/// A shortest route by the fastest method, or `None` if there is no route.
///
/// It takes whatever time and memory that needs, and each gem or key may double both. A [`Solver`]
/// can limit them.
pub fn solve(maze: &Maze) -> Option<Route> {
    Solver::new().search(maze, &mut NoLimit).into_result().expect("nothing limits the search")
}

/// A search for a route, with a choice of algorithm and an observer.
///
/// ```
/// use maze_search::{Algorithm, Outcome, Solver};
///
/// let maze: maze_core::Maze = "S.#.F".parse()?;
/// let search = Solver::new().algorithm(Algorithm::AStar).search(&maze, &mut ());
/// assert_eq!(search.outcome(), &Outcome::Unsolvable);
/// assert_eq!(search.expanded(), 2);
/// # Ok::<(), maze_core::ReadError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Solver {
    algorithm: Algorithm,
    order: Order,
    max_memory: Option<usize>,
}

impl Solver {
    /// A solver that uses [`Algorithm::Auto`].
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the algorithm. Not all of them are [exact](Search::is_exact).
    #[must_use]
    pub fn algorithm(mut self, algorithm: Algorithm) -> Self {
        self.algorithm = algorithm;
        self
    }

    /// Sets the order in which the four directions are tried. The tuned engines know no order, so
    /// with any but the usual one [`Algorithm::Auto`] takes a textbook search.
    #[must_use]
    pub fn order(mut self, order: Order) -> Self {
        self.order = order;
        self
    }

    /// Sets how many bytes the search of a maze with gems or keys may take, since each of them may
    /// double its states. Unless set, it is [the observer's limit](Observer::max_memory). Any other
    /// maze takes a few bytes a cell.
    #[must_use]
    pub fn max_memory(mut self, bytes: usize) -> Self {
        self.max_memory = Some(bytes);
        self
    }

    /// Searches from the start of a [`&Maze`](Maze), or from a [`State`] in the middle of a game.
    pub fn search<'m>(
        &self,
        from: impl Into<State<'m>>,
        observer: &mut (impl Observer + ?Sized),
    ) -> Search {
        self.search_from(from.into(), &mut Watch::new(&mut ByRef(observer)))
    }

    fn search_from(&self, from: State<'_>, watch: &mut Watch<'_>) -> Search {
        if !from.maze().items().is_empty() {
            let bytes = self.max_memory.unwrap_or(watch.observer().max_memory());
            watch.limit_states(bytes);
        }
        let may_choose = self.algorithm == Algorithm::Auto && self.order == Order::default();
        let result = if may_choose && let Some(found) = self.by_engine(from, watch) {
            found
        } else if is_small_priced(from.maze()) {
            self.by_textbook::<u32>(from, watch)
        } else {
            self.by_textbook::<Cost>(from, watch)
        };
        let outcome = match result {
            Ok(Some(route)) => Outcome::Found(route),
            Ok(None) => Outcome::Unsolvable,
            Err(reason) => Outcome::Stopped(reason),
        };
        let is_exact = match self.algorithm {
            Algorithm::Auto | Algorithm::AStar | Algorithm::Dijkstra => true,
            Algorithm::Bfs => from.maze().has_equal_moves(),
            Algorithm::Greedy | Algorithm::Dfs | Algorithm::Backtracking => false,
        };
        Search { outcome, expanded: watch.work(), is_exact }
    }

    /// What waits in the search's queue, stack or heap once it has expanded so many states, with
    /// details of the first `most`. It repeats the search up to that moment. The tuned engines
    /// have no frontier to show, so for [`Algorithm::Auto`] it is that of BFS or A*.
    ///
    /// ```
    /// use maze_core::{Cost, Maze, Position};
    /// use maze_search::{Algorithm, Solver};
    ///
    /// let maze: Maze = ".S..F\n#####".parse()?;
    /// let frontier = Solver::new().algorithm(Algorithm::AStar).frontier(&maze, 1, 5);
    /// let [next, last] = frontier.head() else { panic!("the start has two neighbours") };
    /// assert_eq!((next.position(), next.total()), (Position::new(2, 0), Cost::from(3)));
    /// assert_eq!((last.so_far(), last.bound()), (Cost::from(1), Cost::from(4)));
    /// # Ok::<(), maze_core::ReadError>(())
    /// ```
    pub fn frontier<'m>(
        &self,
        from: impl Into<State<'m>>,
        expansions: u64,
        most: usize,
    ) -> Frontier {
        let from = from.into();
        Frontier::new(from, self.textbook(from.maze()), self.order, expansions, most)
    }

    /// `None` if no tuned engine suits the maze.
    fn by_engine(
        &self,
        from: State<'_>,
        watch: &mut Watch<'_>,
    ) -> Option<Result<Option<Route>, Stopped>> {
        if let Some(task) = engine::Task::new(from) {
            Some(engine::search(task, watch))
        } else if let Some(found) = pathfinder::search_once(from, watch) {
            Some(found)
        } else {
            collect::search_within(from, &|_| true, watch)
        }
    }

    /// The general search that stands in where no engine serves.
    fn textbook(&self, maze: &Maze) -> Algorithm {
        match self.algorithm {
            Algorithm::Auto if is_small_priced(maze) => Algorithm::Bfs,
            Algorithm::Auto => Algorithm::AStar,
            chosen => chosen,
        }
    }

    fn by_textbook<P: Price>(
        &self,
        from: State<'_>,
        watch: &mut Watch<'_>,
    ) -> Result<Option<Route>, Stopped> {
        let algorithm = self.textbook(from.maze());
        let mut space = MazeSpace::<P>::new(from, self.order);
        if matches!(algorithm, Algorithm::AStar | Algorithm::Greedy) {
            space = space.with_bound_for(algorithm);
            watch.expect_bound_over(from.missing_gems().count());
        }
        let path = algorithm.run(&space, &mut space.trail(), watch)?;
        Ok(path.map(|path| space.route(path.moves())))
    }
}

/// Whether every move costs 1 and every state is a cell, so that no price passes 32 bits.
fn is_small_priced(maze: &Maze) -> bool {
    maze.has_equal_moves() && maze.items().is_empty()
}

/// How a search ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// A route, which is a shortest one if the search [is exact](Search::is_exact).
    Found(Route),
    /// It is proved that no route exists.
    Unsolvable,
    /// The search ended before it knew.
    Stopped(Stopped),
}

/// The outcome of a search, and what it cost.
#[derive(Clone, Debug)]
pub struct Search {
    outcome: Outcome,
    expanded: u64,
    is_exact: bool,
}

impl Search {
    /// How the search ended.
    pub fn outcome(&self) -> &Outcome {
        &self.outcome
    }

    /// The route, if one was found.
    pub fn route(&self) -> Option<&Route> {
        match &self.outcome {
            Outcome::Found(route) => Some(route),
            _ => None,
        }
    }

    /// Takes the route, or `None` if it is proved that there is none.
    ///
    /// # Errors
    /// If the search ended before it knew.
    pub fn into_result(self) -> Result<Option<Route>, Stopped> {
        match self.outcome {
            Outcome::Found(route) => Ok(Some(route)),
            Outcome::Unsolvable => Ok(None),
            Outcome::Stopped(reason) => Err(reason),
        }
    }

    /// Whether a route that this search finds is promised to be a shortest one.
    pub fn is_exact(&self) -> bool {
        self.is_exact
    }

    /// The number of states whose moves were tried. Under [`Algorithm::Auto`] it counts the
    /// engine's own units, such as lanes or tiles, and may differ between releases.
    pub fn expanded(&self) -> u64 {
        self.expanded
    }
}
