//! A class's work, told apart by names alone: whose each file is, and which maze it answers.
//! Opening the files is left to the front end.

mod assignment;
mod export;
mod files;
mod roll;

pub use assignment::{Assignment, Stray};
pub use files::{is_archive, is_litter, is_substance, is_zip, working_folder};
pub use roll::{Entry, Roll, Submission};
