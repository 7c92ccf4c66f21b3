//! Shortest routes, all routes and exact counts on grid mazes.
//!
//! ```
//! let maze = "S..0\n\
//!             ....\n\
//!             ..F.".parse()?;
//! let route = maze_search::solve(&maze).expect("there is a way");
//! assert_eq!(route.to_string(), "DR");
//! # Ok::<(), maze_core::ReadError>(())
//! ```
//!
//! To learn the algorithms, read `bfs.rs`, `astar.rs` and `backtrack.rs`.

mod astar;
pub mod backtrack;
mod bfs;
mod engine;
mod observer;
mod routes;
mod solver;
mod space;
mod trail;

pub use observer::{Event, Observer, Progress, Stopped};
pub use routes::{Routes, routes};
pub use solver::{Algorithm, Outcome, Search, Solver, solve};
