//! Judges other people's work on grid mazes.
//!
//! A [`Checker`] finds the route in what a program printed, replays it, and gives a [`Verdict`].

mod checker;
// These two serve the command, and are not public API.
#[doc(hidden)]
pub mod class;
#[doc(hidden)]
pub mod trial;

pub use checker::{Checker, Detour, Hint, Mistake, NoAnswer, Review, Verdict};
