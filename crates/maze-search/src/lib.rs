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
//! For many questions about one grid, as a game has, see [`Pathfinder`].
//!
//! To learn the algorithms, read `bfs.rs`, `dfs.rs`, `astar.rs` and `backtrack.rs`. To use them on a
//! problem of your own, see [`space`] and [`backtrack`].

mod algorithm;
mod analysis;
mod astar;
pub mod backtrack;
mod bfs;
mod bits;
mod bound;
mod cell_set;
mod collect;
mod count;
mod dfs;
mod engine;
mod first_path;
mod frontier;
mod graph;
mod maze_space;
mod memory;
mod numbering;
mod observer;
mod open_list;
mod paged_table;
mod pathfinder;
mod price;
mod rectangle;
mod routes;
mod shortest;
mod simd;
mod solver;
pub mod space;
mod spanning_tree;
mod states;
mod tally;
mod trail;
mod transpose;
mod watch;

pub use algorithm::Algorithm;
pub use analysis::{Analysis, Floor, analyze, analyze_with};
pub use cell_set::CellSet;
pub use count::{Count, Counter, count};
pub use frontier::{Candidate, Frontier};
pub use observer::{Event, Observer, Progress, Stopped};
pub use pathfinder::{CostGrid, DistanceMap, Pathfinder, WeightedDistanceMap, WeightedRoute};
pub use routes::{Routes, routes, shortest_routes};
pub use solver::{Outcome, Search, Solver, solve};

/// What the checker of answers needs to run searches of its own. Not public API.
#[doc(hidden)]
pub mod internal {
    pub use crate::{
        collect::search_within,
        observer::{ByRef, NoLimit},
        watch::Watch,
    };
}
