//! The library's remedies, as the flags of this command.

use maze_core::{Coords, Layout, Maze, Remedy};

/// Every setting has a flag of its name.
pub(crate) fn flag(remedy: &Remedy) -> String {
    match remedy.value() {
        Some(value) => format!("--{} {value}", remedy.setting()),
        None => format!("--{}", remedy.setting()),
    }
}

/// What a layout cannot hold, with the flags that restore it.
pub(crate) fn losses(layout: Layout, maze: &Maze, coords: Coords) -> Vec<String> {
    layout.advice(maze, coords).iter().map(|loss| loss.spelled(flag).to_string()).collect()
}
