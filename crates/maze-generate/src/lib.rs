//! Ice puzzles and walking mazes, made to order.
//!
//! ```
//! use maze_generate::IceOrder;
//!
//! let puzzle = IceOrder::new(10, 10).moves(14).unique(true).no_traps(true).generate(7)?;
//! assert_eq!(maze_search::solve(&puzzle).unwrap().moves(), 14);
//! # Ok::<(), maze_generate::GenerateError>(())
//! ```
//!
//! An order and a seed give the same maze on every platform. Nothing here reads a clock: to limit
//! the time, stop the work from the callback of `generate_with`.

mod error;
mod ice;
mod progress;
mod random;

pub use error::GenerateError;
pub use ice::IceOrder;
pub use progress::Progress;
