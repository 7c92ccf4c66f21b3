//! The entry to the shortest-route searches.

use maze_core::{Maze, Route, State};

use crate::{Observer, Stopped, astar, bfs, engine, observer::Watch, space::Space};

/// A shortest route by the fastest method, or `None` if there is no route.
pub fn solve(maze: &Maze) -> Option<Route> {
    Solver::new().search(maze, &mut ()).into_route()
}

/// A way to find a shortest route. All are exact under all rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Algorithm {
    /// The fastest method for the maze. An observer can rely only on
    /// [`Event::Progress`](crate::Event::Progress) from it.
    #[default]
    Auto,
    /// Textbook breadth-first search, which tries up, down, left, right.
    Bfs,
    /// A*, with a lower bound that suits the rules.
    AStar,
}

maze_core::named!(Algorithm { Auto => "auto", Bfs => "bfs", AStar => "astar" });

/// A search for a shortest route, with a choice of algorithm and an observer.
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
}

impl Solver {
    /// A solver that uses [`Algorithm::Auto`].
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the algorithm.
    #[must_use]
    pub fn algorithm(mut self, algorithm: Algorithm) -> Self {
        self.algorithm = algorithm;
        self
    }

    /// Searches from the start of a [`&Maze`](Maze), or from a [`State`] in the middle of a game.
    pub fn search<'m>(
        &self,
        from: impl Into<State<'m>>,
        observer: &mut (impl Observer + ?Sized),
    ) -> Search {
        let space = Space::new(from.into());
        let mut forward = |event| observer.observe(event);
        let (result, expanded) = match self.algorithm {
            Algorithm::Auto => counted(engine::Watch::new(&mut forward), space, engine::search),
            Algorithm::Bfs => counted(Watch::new(observer), space, bfs::search),
            Algorithm::AStar => counted(Watch::new(observer), space, astar::search),
        };
        let outcome = match result {
            Ok(Some(route)) => Outcome::Found(route),
            Ok(None) => Outcome::Unsolvable,
            Err(reason) => Outcome::Stopped(reason),
        };
        Search { outcome, expanded }
    }
}

/// Runs a search, and tells how much work it did.
fn counted<'m, 'o, O: Observer + ?Sized, T>(
    mut watch: Watch<'o, O>,
    space: Space<'m>,
    search: impl FnOnce(Space<'m>, &mut Watch<'o, O>) -> T,
) -> (T, u64) {
    (search(space, &mut watch), watch.work())
}

/// How a search ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// A shortest route.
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

    /// Takes the route, if one was found.
    pub fn into_route(self) -> Option<Route> {
        match self.outcome {
            Outcome::Found(route) => Some(route),
            _ => None,
        }
    }

    /// The number of cells whose moves were tried. Under [`Algorithm::Auto`] it counts the
    /// engine's own units, such as lanes or tiles, and may differ between releases.
    pub fn expanded(&self) -> u64 {
        self.expanded
    }
}
