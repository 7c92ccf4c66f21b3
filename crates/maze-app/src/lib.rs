//! What every front end of `maze` shares. It has no flags, files, clock or terminal.
//!
//! This crate serves the command and the page. It is not public API, and may change in any release.

pub mod by_name;
pub mod comparison;
pub mod game;
pub mod json;
pub mod pack;
pub mod playback;
mod price;
mod printable;
pub mod query;
pub mod report;
pub mod sketch;
pub mod spreadsheet;

pub use printable::{is_control, printable};
pub use report::no_solution;
