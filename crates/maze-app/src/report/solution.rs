//! What one search has found.

use std::fmt;

use maze_core::{Coords, Maze, Metric, Route};
use maze_render::Scene;
use maze_search::{Algorithm, Search};
use serde::Serialize;

use crate::{
    json::{Heading, Number, Steps},
    no_solution,
};

/// A maze, and a search of it that ran to its end.
#[derive(Debug)]
pub struct Solution {
    maze: Maze,
    algorithm: Algorithm,
    search: Search,
    notes: Vec<String>,
}

impl Solution {
    /// The search must not have been stopped, so that no route means that there is none.
    pub fn new(maze: Maze, algorithm: Algorithm, search: Search) -> Self {
        let mut notes = maze.notes();
        if search.route().is_some() && !search.is_exact() {
            let why = match algorithm {
                Algorithm::Bfs => format!(", since the moves differ in {}", maze.metric()),
                _ => String::new(),
            };
            notes.push(format!("{algorithm} does not promise a shortest route{why}"));
        }
        Self { maze, algorithm, search, notes }
    }

    /// The maze's notes, and one for a route that may not be the shortest.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    /// The maze that was searched.
    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    /// The route, unless the maze has no solution.
    pub fn route(&self) -> Option<&Route> {
        self.search.route()
    }

    /// The route on the maze.
    pub fn scene(&self) -> Scene<'_> {
        self.route().into_iter().fold(Scene::new(&self.maze), Scene::route)
    }

    /// Numbered steps and, unless that is their number, what they come to under the metric.
    pub fn steps(&self, coords: Coords) -> impl fmt::Display {
        Text(self, coords)
    }

    /// `10x10 under slide: 15 moves over 54 cells; bfs expanded 31`.
    pub fn summary(&self) -> String {
        let result = match self.route() {
            Some(route) => format!("{} moves over {} cells", route.moves(), route.distance()),
            None => "no solution".to_owned(),
        };
        let (grid, algorithm, expanded) =
            (self.maze.grid(), self.algorithm, self.search.expanded());
        let (width, height, rules) = (grid.width(), grid.height(), self.maze.rules());
        format!("{width}x{height} under {rules}: {result}; {algorithm} expanded {expanded}")
    }

    /// The object of `solve`.
    pub fn json(&self, file: &str, coords: Coords) -> impl Serialize {
        let route = self.route();
        Json {
            heading: Heading::new(file, &self.maze, coords),
            start: coords.pair(self.maze.start()),
            solved: route.is_some(),
            moves: route.map(Route::moves),
            distance: route.map(Route::distance),
            route: route.map(|route| Steps(route, coords)),
            expanded: self.search.expanded(),
            notes: &self.notes,
            metric: self.maze.metric().name(),
            cost: route.map(|route| Number(route.cost())),
            exact: self.search.is_exact(),
        }
    }
}

struct Text<'s>(&'s Solution, Coords);

impl fmt::Display for Text<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(solution, coords) = *self;
        let Some(route) = solution.route() else {
            return writeln!(f, "{}", no_solution(&solution.maze));
        };
        maze_render::Steps::new(route).coords(coords).fmt(f)?;
        match solution.maze.metric() {
            Metric::Moves => Ok(()),
            Metric::Distance => writeln!(f, "Distance: {}", route.cost()),
            _ => writeln!(f, "Cost: {}", route.cost()),
        }
    }
}

#[derive(Serialize)]
struct Json<'a> {
    #[serde(flatten)]
    heading: Heading,
    start: [usize; 2],
    solved: bool,
    moves: Option<usize>,
    distance: Option<u64>,
    route: Option<Steps<'a>>,
    expanded: u64,
    notes: &'a [String],
    metric: &'static str,
    cost: Option<Number>,
    exact: bool,
}
