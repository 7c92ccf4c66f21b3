//! A number of routes.

use maze_core::Maze;
use maze_search::Count;
use serde::Serialize;

/// The object of `count`. The number is a string, since it outgrows those of JSON's readers.
pub fn json<'a>(
    file: &'a str,
    maze: &'a Maze,
    only_shortest: bool,
    count: &Count,
) -> impl Serialize {
    let (rules, notes) = (maze.rules().name(), maze.notes());
    Json {
        file,
        rules,
        only_shortest,
        count: count.to_string(),
        notes,
        metric: maze.metric().name(),
    }
}

#[derive(Serialize)]
struct Json<'a> {
    file: &'a str,
    rules: &'static str,
    only_shortest: bool,
    count: String,
    notes: Vec<String>,
    metric: &'static str,
}
