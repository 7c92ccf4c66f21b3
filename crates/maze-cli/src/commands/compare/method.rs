//! The searches that can be watched and compared: each shortest-route algorithm, and backtracking.

use std::fmt;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use maze_core::Maze;
use maze_search::{Algorithm, Event, Observer, Outcome, Solver};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Method {
    Shortest(Algorithm),
    /// It stops at its first route, which need not be a shortest one.
    Backtracking,
}

impl Method {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        Algorithm::ALL.iter().copied().map(Self::Shortest).chain([Self::Backtracking])
    }

    pub(crate) fn parser() -> impl TypedValueParser<Value = Self> {
        PossibleValuesParser::new(Self::all().map(Self::name))
            .map(|name| name.parse().map_or(Self::Backtracking, Self::Shortest))
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Shortest(algorithm) => algorithm.name(),
            Self::Backtracking => "backtracking",
        }
    }

    /// Whether an observer is told of each cell.
    pub(crate) fn can_be_watched(self) -> bool {
        self != Self::Shortest(Algorithm::Auto)
    }

    /// The outcome, and how many times the moves of a cell were tried.
    pub(crate) fn run(self, maze: &Maze, observer: &mut impl Observer) -> (Outcome, u64) {
        if let Self::Shortest(algorithm) = self {
            let search = Solver::new().algorithm(algorithm).search(maze, observer);
            return (search.outcome().clone(), search.expanded());
        }
        let mut expanded = 0;
        let first = maze_search::routes(maze).next_with(&mut |event| {
            expanded += u64::from(matches!(event, Event::Advanced(cell) if !maze.is_goal(cell)));
            observer.observe(event)
        });
        let outcome = first.map(|route| route.map_or(Outcome::Unsolvable, Outcome::Found));
        (outcome.unwrap_or_else(Outcome::Stopped), expanded)
    }
}

impl fmt::Display for Method {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
