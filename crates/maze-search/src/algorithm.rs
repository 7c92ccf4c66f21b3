//! The searches by name.

use crate::{
    Observer, Stopped,
    astar::{self, Key},
    bfs, dfs, first_path,
    numbering::{Interned, Numbering},
    observer::ByRef,
    space::{PathIn, Space},
    trail::Trail,
    watch::Watch,
};

/// A way to find a route, which need not be a shortest one. Each finds a route if there is one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Algorithm {
    /// The fastest exact method for a maze, and A* for any other [space](crate::space). On a
    /// maze, an observer can rely only on [`Event::Progress`](crate::Event::Progress) from it.
    #[default]
    Auto,
    /// Breadth first. It finds the fewest moves, whatever they cost.
    Bfs,
    /// Best first, by the cost so far plus the lower bound. It is exact.
    AStar,
    /// Best first, by the cost so far. It is exact.
    Dijkstra,
    /// Best first, by the lower bound alone.
    Greedy,
    /// Depth first, with a stack: the move that is pushed last is tried first.
    Dfs,
    /// The first of all [`routes`](crate::routes): the move that comes first is tried first.
    Backtracking,
}

maze_core::named!(Algorithm {
    Auto => "auto",
    Bfs => "bfs",
    AStar => "astar",
    Dijkstra => "dijkstra",
    Greedy => "greedy",
    Dfs => "dfs",
    Backtracking => "backtracking",
});

impl Algorithm {
    /// A path from `start` to a goal of a [problem of your own](crate::space), or `None` if there is
    /// none. For a maze, use a [`Solver`](crate::Solver).
    pub fn search<S: Space>(self, space: &S, start: S::Node) -> Option<PathIn<S>> {
        self.search_with(space, start, &mut ()).expect("only an observer can stop the search")
    }

    /// As [`search`](Self::search), while an observer watches.
    ///
    /// # Errors
    /// If the observer stops the search.
    pub fn search_with<S: Space>(
        self,
        space: &S,
        start: S::Node,
        observer: &mut (impl Observer + ?Sized),
    ) -> Result<Option<PathIn<S>>, Stopped> {
        self.run_from(space, &start, &mut Watch::new(&mut ByRef(observer)))
    }

    #[doc(hidden)]
    pub fn run_from<S: Space>(
        self,
        space: &S,
        start: &S::Node,
        watch: &mut Watch<'_>,
    ) -> Result<Option<PathIn<S>>, Stopped> {
        self.run(space, &mut Trail::new(Interned::default(), start), watch)
    }

    pub(crate) fn run<S: Space>(
        self,
        space: &S,
        trail: &mut Trail<impl Numbering<S::Node>>,
        watch: &mut Watch<'_>,
    ) -> Result<Option<PathIn<S>>, Stopped> {
        if self != Self::Backtracking {
            watch.discover(space, &trail.node(trail.origin()))?;
        }
        let key = match self {
            Self::Bfs => return bfs::search(space, trail, watch),
            Self::Dfs => return dfs::search(space, trail, watch),
            Self::Backtracking => return first_path::search(space, trail, watch),
            Self::Auto | Self::AStar => Key::AStar,
            Self::Dijkstra => Key::Dijkstra,
            Self::Greedy => Key::Greedy,
        };
        astar::search(key, space, trail, watch)
    }
}
