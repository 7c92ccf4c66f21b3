//! A search and its route as a film that can be played, stepped and wound to any moment.
//!
//! ```text
//!   search ──▶ Recording ──▶ Film ──┬──▶ Player    for a screen with controls
//!                                   └──▶ frames    for a file
//! ```

mod film;
mod frames;
mod frontier;
mod player;
mod recording;
mod scores;

pub use film::{Film, Script};
pub use frontier::FrontierTable;
pub use player::{Command, FRAME, Player};
pub(crate) use recording::highlight_of;
pub use scores::CellScores;
