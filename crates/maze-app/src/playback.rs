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

pub use film::{Film, Script};
pub use frontier::FrontierTable;
pub use player::{Command, FRAME, Player};
pub(crate) use recording::highlight_of;
