//! Mazes as puzzles to hand out: one as a picture, or many as a booklet.

mod booklet;
mod card;
mod instructions;
mod paper;
mod pdf;
mod puzzle;

pub use booklet::Booklet;
pub use paper::{InvalidPaper, Paper};
pub use puzzle::{Puzzle, unprintable};
