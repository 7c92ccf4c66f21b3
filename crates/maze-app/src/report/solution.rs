//! What one search has found.

use maze_core::{Coords, Maze, Route};
use maze_render::Scene;
use maze_search::{Search, Strategy};
use serde::Serialize;

use crate::json::{Heading, Steps};

/// A maze, and a search of it that ran to its end.
#[derive(Debug)]
pub struct Solution {
    maze: Maze,
    strategy: Strategy,
    search: Search,
    notes: Vec<String>,
}

impl Solution {
    /// The search must not have been stopped, so that no route means that there is none.
    pub fn new(maze: Maze, strategy: Strategy, search: Search) -> Self {
        let mut notes = maze.notes().to_vec();
        if search.route().is_some() && !search.is_exact() {
            notes.push(format!("{strategy} does not promise a shortest route"));
        }
        Self { maze, strategy, search, notes }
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

    /// `10x10 under slide: 15 moves over 54 cells; bfs expanded 31`.
    pub fn summary(&self) -> String {
        let result = match self.route() {
            Some(route) => format!("{} moves over {} cells", route.moves(), route.distance()),
            None => "no solution".to_owned(),
        };
        let (grid, strategy, expanded) = (self.maze.grid(), self.strategy, self.search.expanded());
        let (width, height, rules) = (grid.width(), grid.height(), self.maze.rules());
        format!("{width}x{height} under {rules}: {result}; {strategy} expanded {expanded}")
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
            exact: self.search.is_exact(),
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
    exact: bool,
}
