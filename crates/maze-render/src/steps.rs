use std::fmt;

use maze_core::{Coords, Route};

/// Displays a route as numbered steps, each line ending in a newline.
///
/// ```
/// use maze_core::{Direction, Maze};
/// use maze_render::Steps;
///
/// let maze: Maze = "S..F".parse()?;
/// let route = maze.replay([Direction::Right])?;
/// assert_eq!(
///     Steps::new(&route).to_string(),
///     "1. Start at (1,1)\n2. Move right to (4,1)\n3. Done!\n"
/// );
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Steps<'r> {
    route: &'r Route,
    coords: Coords,
}

impl<'r> Steps<'r> {
    /// Steps with positions as (column,row) from 1.
    pub fn new(route: &'r Route) -> Self {
        Self { route, coords: Coords::default() }
    }

    /// Sets how positions are spelled.
    #[must_use]
    pub fn coords(mut self, coords: Coords) -> Self {
        self.coords = coords;
        self
    }
}

impl fmt::Display for Steps<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "1. Start at {}", self.coords.display(self.route.start()))?;
        for (number, step) in (2u64..).zip(self.route.steps()) {
            let [a, b] = self.coords.pair(step.to());
            writeln!(f, "{number}. Move {} to ({a},{b})", step.direction())?;
        }
        writeln!(f, "{}. Done!", self.route.moves() + 2)
    }
}
