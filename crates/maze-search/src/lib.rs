//! Shortest routes, all routes and exact counts on grid mazes.
//!
//! ```
//! let maze = "S..0\n\
//!             ....\n\
//!             ..F.".parse()?;
//! let route = maze_search::solve(&maze).expect("there is a way");
//! assert_eq!(route.moves(), 2);
//! # Ok::<(), maze_core::ReadError>(())
//! ```
//!
//! To learn the algorithms, read `bfs.rs`, `astar.rs` and `backtrack.rs`.

mod analysis;
mod astar;
pub mod backtrack;
mod bfs;
mod cell_set;
mod check;
mod count;
mod engine;
mod graph;
mod memory;
mod number;
mod observer;
mod routes;
mod solver;
mod space;
mod tally;
mod trail;

pub use analysis::{Analysis, Floor, analyze, analyze_with};
pub use cell_set::CellSet;
pub use check::{Checker, Hint, Mistake, NoAnswer, Review, Verdict};
pub use count::{Counter, count};
pub use number::Count;
pub use observer::{Event, Observer, Progress, Stopped};
pub use routes::{Routes, routes, shortest_routes};
pub use solver::{Algorithm, Outcome, Search, Solver, solve};
