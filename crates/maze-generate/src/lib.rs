//! Ice puzzles and walking mazes, made to order.
//!
//! ```
//! use maze_generate::{IceOrder, Method, WalkOrder};
//!
//! let puzzle = IceOrder::new(10, 10).moves(14).unique(true).no_traps(true).generate(7)?;
//! assert_eq!(maze_search::solve(&puzzle).unwrap().moves(), 14);
//!
//! let maze = WalkOrder::new(20, 10).method(Method::Wilson).generate(7)?;
//! println!("{maze}");
//! # Ok::<(), maze_generate::GenerateError>(())
//! ```
//!
//! An order and a seed give the same maze on every platform. Nothing here reads a clock: to limit
//! the time, stop the work from the callback of `generate_with`.

mod error;
mod ice;
mod meter;
mod progress;
mod random;
mod walk;

pub use error::GenerateError;
pub use ice::IceOrder;
pub use progress::Progress;
pub use walk::{Ends, Mask, Method, Shape, WalkOrder};
