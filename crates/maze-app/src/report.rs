//! The answer to each question about a maze, in words, as JSON and as a scene.

pub mod count;
pub mod grades;
pub mod level;
pub mod listing;
pub mod solution;
pub mod trial;
pub mod verdict;

use maze_core::{Maze, Tile};

/// What is said when it is proved that there is no route.
pub fn no_solution(maze: &Maze) -> &'static str {
    match maze.items().iter().any(|&item| maze.tile(item) == Some(Tile::Gem)) {
        false => "No solution: no goal can be reached from the start.",
        true if maze.goals().is_empty() => "No solution: the gems cannot all be collected.",
        true => "No solution: no goal can be reached with all the gems.",
    }
}
