use std::{
    fmt,
    hash::{Hash, Hasher},
    ptr,
};

use crate::{Maze, Position, drawing::Drawing};

/// A moment in the game: a maze, and where the player is in it.
///
/// It displays as the maze with the agent drawn as `*`, or as `@` on ice and where `*` is the
/// wall. Two states are equal if they borrow the same maze and have the same position.
///
/// ```
/// use maze_core::{Direction, Maze};
///
/// let maze: Maze = "S..\n##F".parse()?;
/// let state = maze.initial_state();
/// assert_eq!(state.legal_moves().collect::<Vec<_>>(), [Direction::Right]);
///
/// let state = state.after(Direction::Right).unwrap();
/// assert_eq!(state.to_string(), "S*.\n##F\n");
/// # Ok::<(), maze_core::ReadError>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct State<'m> {
    pub(crate) maze: &'m Maze,
    pub(crate) position: Position,
}

impl<'m> State<'m> {
    /// The player on this position, or `None` if it is outside the maze or in a wall.
    #[inline]
    pub fn new(maze: &'m Maze, position: Position) -> Option<Self> {
        maze.grid().is_open(position).then_some(Self { maze, position })
    }

    /// The maze that is being played.
    #[inline]
    pub fn maze(self) -> &'m Maze {
        self.maze
    }

    /// Where the player is.
    #[inline]
    pub fn position(self) -> Position {
        self.position
    }

    /// Whether the player has arrived.
    #[inline]
    pub fn is_goal(self) -> bool {
        self.maze.is_goal(self.position)
    }
}

/// The game before its first move.
impl<'m> From<&'m Maze> for State<'m> {
    fn from(maze: &'m Maze) -> Self {
        Self { maze, position: maze.start() }
    }
}

impl PartialEq for State<'_> {
    fn eq(&self, other: &Self) -> bool {
        ptr::eq(self.maze, other.maze) && self.position == other.position
    }
}

impl Eq for State<'_> {}

impl Hash for State<'_> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.position.hash(hasher);
    }
}

impl fmt::Display for State<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let agent = Drawing::agent_symbol(self.maze);
        let mut drawing = Drawing::new(self.maze.grid(), self.maze.symbols());
        drawing.mark_endpoints(self.maze, Some(agent));
        drawing.mark(self.position, agent);
        drawing.fmt(f)
    }
}
