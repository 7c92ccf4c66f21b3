//! The library's remedies, as the flags of this command.

use maze_core::{Coords, Layout, Maze, Remedy};

/// Every setting has a flag of its name. A value is quoted as a shell needs it.
pub(crate) fn flag(remedy: &Remedy) -> String {
    let is_safe = |it: char| it.is_alphanumeric() || ",=_-".contains(it);
    match remedy.value() {
        Some(value) if value.chars().all(is_safe) => format!("--{} {value}", remedy.setting()),
        Some(value) => format!("--{} '{}'", remedy.setting(), value.replace('\'', r"'\''")),
        None => format!("--{}", remedy.setting()),
    }
}

/// What a layout cannot hold, with the flags that restore it.
pub(crate) fn losses(layout: Layout, maze: &Maze, coords: Coords) -> Vec<String> {
    layout.losses(maze, coords).iter().map(|loss| loss.spelled(flag).to_string()).collect()
}
