//! From the command line to a `Maze`.

mod flags;
mod folder;
mod source;

pub(crate) use flags::InputArgs;
pub(crate) use folder::{Wanted, expand, expand_to, files_among};
pub(crate) use source::{Source, check_stdin_once};
