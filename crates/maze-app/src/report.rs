//! The answer to each question about a maze, in words, as JSON and as a scene.

pub mod count;
pub mod level;
pub mod listing;
pub mod solution;
pub mod verdict;

/// What is said when it is proved that there is no route.
pub const NO_SOLUTION: &str = "No solution: no goal can be reached from the start.";
