//! Grid mazes: what they are, how the player moves, and how to read and write them.
//!
//! ```
//! use maze_core::{Direction, Maze, Position};
//!
//! let maze: Maze = "S..0\n\
//!                   ....\n\
//!                   ..F.".parse()?;
//!
//! // This is an ice puzzle, so a move goes on until something stops it.
//! assert_eq!(maze.after(maze.start(), Direction::Right), Some(Position::new(2, 0)));
//!
//! let route = maze.replay([Direction::Right, Direction::Down])?;
//! assert!(maze.is_goal(route.end()));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | feature | adds |
//! | --- | --- |
//! | `toml` | the document that loses nothing, read and written |
//! | `png` | PNG pictures, read and written, and `Reading::write_overlay` |
//! | `jpeg`, `gif`, `bmp`, `webp`, `tiff`, `pnm`, `svg` | reading pictures of that format |
//! | `json` | reading rooms in JSON |
//! | `serde` | `Serialize` and `Deserialize` for [`Position`], [`Direction`], [`Cost`] and [`Route`] |

mod advice;
mod bitmap;
mod conversions;
mod coords;
mod cost;
mod direction;
mod drawing;
mod grid;
mod limits;
mod maze;
mod maze_error;
mod motion;
mod named;
mod order;
mod plural;
mod position;
mod read;
mod room_bits;
mod route;
mod rules;
mod settings;
mod state;
mod symbols;
mod tile;
mod tiling;
mod write;

pub use advice::{Advice, Remedy, Setting};
pub use conversions::NotAStep;
pub use coords::Coords;
pub use cost::Cost;
pub use direction::Direction;
pub use grid::Grid;
pub use maze::Maze;
pub use maze_error::MazeError;
pub use motion::{IllegalMove, Move, Obstacle};
pub use named::UnknownName;
pub use order::{InvalidOrder, Order};
pub use position::Position;
pub use read::{
    Endpoint, Meaning, Picture, Placement, ReadError, ReadErrorKind, ReadOptions, Reading,
};
pub use room_bits::{InvalidRoomBits, RoomBits};
pub use route::{Route, Step};
pub use rules::Rules;
pub use settings::{Diagonals, Edge, Metric};
pub use state::State;
pub use symbols::Symbols;
pub use tile::Tile;
pub use write::Layout;

/// Shared between the crates of this workspace. Not public API: it may change in any release, as
/// may every other item that is hidden from the documentation.
#[doc(hidden)]
pub mod internal {
    pub use crate::bitmap::{Bitmap, run, spread};
    pub use crate::drawing::Drawing;
    pub use crate::named::place_of;
    pub use crate::plural::plural;
    pub use crate::symbols::is_hidden;
}
