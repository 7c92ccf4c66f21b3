//! From the command line to a `Maze`.

mod flags;
mod folder;
mod source;

pub(crate) use flags::InputArgs;
pub(crate) use folder::expand;
pub(crate) use source::{Source, check_stdin_once};
