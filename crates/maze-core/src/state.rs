use std::{
    hash::{Hash, Hasher},
    ptr,
};

use crate::{Maze, Position, Tile};

/// A moment in the game: a maze, where the player is in it, and what the player holds.
///
/// It displays as the maze with the agent drawn as `*`, or as `@` on ice and where `*` is the
/// wall. Two states are equal if they borrow the same maze and have the same position and
/// the same items.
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
    pub(crate) held: u64,
}

impl<'m> State<'m> {
    /// The player on this position, holding only what lies there, or `None` if it is outside the
    /// maze, in a wall or in a pit.
    #[inline(always)]
    pub fn new(maze: &'m Maze, position: Position) -> Option<Self> {
        let can_stand = maze.grid().is_open(position) && maze.tile(position) != Some(Tile::Pit);
        can_stand.then(|| Self { maze, position, held: maze.tiling.item(position) })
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

    /// Whether the player has won: every gem is held, and the player is on a goal. A maze that has
    /// gems needs no goal.
    #[inline]
    pub fn is_goal(self) -> bool {
        match self.maze.tiling.gems {
            0 => self.maze.is_goal(self.position),
            gems if gems & !self.held != 0 => false,
            _ => self.maze.goals().is_empty() || self.maze.is_goal(self.position),
        }
    }

    /// What is [`held`](Self::held), as one number for a table or a key: bit `i` stands for item `i`
    /// of [`Maze::items`].
    #[inline]
    pub fn inventory(self) -> u64 {
        self.held
    }

    /// Where the gems and keys that are held lay, in reading order.
    pub fn held(self) -> impl Iterator<Item = Position> + Clone + use<'m> {
        self.items_among(self.held)
    }

    /// Where the gems lie that are still to be picked up, in reading order.
    pub fn missing_gems(self) -> impl Iterator<Item = Position> + Clone + use<'m> {
        self.items_among(self.maze.tiling.gems & !self.held)
    }

    /// Whether the gem or key of this cell has been picked up.
    pub fn holds(self, item: Position) -> bool {
        self.held & self.maze.tiling.item(item) != 0
    }

    /// Whether this cell is a door that nothing which is held opens.
    #[inline]
    pub fn is_locked_out(self, cell: Position) -> bool {
        self.maze.tile(cell) == Some(Tile::Door) && self.held & self.maze.tiling.keys_to(cell) == 0
    }

    fn items_among(self, bits: u64) -> impl Iterator<Item = Position> + Clone + use<'m> {
        let items = self.maze.items().iter().zip(0..);
        items.filter(move |(_, bit)| bits >> bit & 1 == 1).map(|(&cell, _)| cell)
    }
}

/// The game before its first move.
impl<'m> From<&'m Maze> for State<'m> {
    fn from(maze: &'m Maze) -> Self {
        Self { maze, position: maze.start(), held: maze.tiling.item(maze.start()) }
    }
}

impl PartialEq for State<'_> {
    fn eq(&self, other: &Self) -> bool {
        ptr::eq(self.maze, other.maze) && (self.position, self.held) == (other.position, other.held)
    }
}

impl Eq for State<'_> {}

impl Hash for State<'_> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.position, self.held).hash(hasher);
    }
}
