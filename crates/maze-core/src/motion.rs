//! The only definition of a move. Every search, report and game calls it, and every faster path
//! is tested against a plain reference. What happens cell by cell is in `motion/glide.rs`.

mod glide;

use std::{error::Error, fmt};

use self::glide::Glide;
pub use self::glide::Obstacle;
use crate::{Cost, Direction, Maze, Metric, Position, Route, State};

impl<'m> State<'m> {
    /// The move in this direction, or `None` if it is not legal.
    #[inline(always)]
    pub fn step(self, direction: Direction) -> Option<Move<'m>> {
        self.try_step(direction).ok()
    }

    /// The move in this direction.
    ///
    /// # Errors
    /// With the reason, if it is not legal.
    #[inline(always)]
    pub fn try_step(self, direction: Direction) -> Result<Move<'m>, Obstacle> {
        let glide = Glide::new(self, direction).run()?;
        let price =
            |amount| if direction.is_diagonal() { Cost::new(0, amount) } else { amount.into() };
        let cost = match self.maze.metric() {
            Metric::Moves => Cost::from(1),
            Metric::Distance => price(u64::from(glide.length)),
            Metric::Cost => price(glide.weight),
        };
        Ok(Move { from: self.position, direction, length: glide.length, to: glide.here, cost })
    }

    /// The cells that a move in this direction would enter, one at a time, whether it is legal or
    /// not. A pit or a portal is the last.
    #[inline]
    pub fn cells_ahead(self, direction: Direction) -> impl Iterator<Item = Position> + use<'m> {
        Glide::new(self, direction)
    }

    /// Every legal move, in the order of [`Maze::directions`]. A state that has won has none.
    #[inline]
    pub fn moves(self) -> impl Iterator<Item = Move<'m>> + Clone {
        self.maze.directions().iter().filter_map(move |&direction| self.step(direction))
    }

    /// The direction of each of the [`moves`](Self::moves).
    pub fn legal_moves(self) -> impl Iterator<Item = Direction> + Clone {
        self.moves().map(Move::direction)
    }

    /// The state after a move, or `None` if the move is not legal.
    #[inline]
    pub fn after(self, direction: Direction) -> Option<Self> {
        self.step(direction).map(Move::to)
    }

    /// The route that these moves make from here, and the state in which it ends.
    ///
    /// # Errors
    /// At the first move that is not legal.
    pub fn replay(
        mut self,
        moves: impl IntoIterator<Item = Direction>,
    ) -> Result<(Route, Self), IllegalMove> {
        let mut route = Route::new(self.position);
        for (index, direction) in moves.into_iter().enumerate() {
            let made = self.step(direction).ok_or(IllegalMove { index, direction })?;
            route.push(made);
            self = made.to;
        }
        Ok((route, self))
    }
}

impl Maze {
    /// Where one move from `from` comes to rest, or `None` if there is no such move. It is
    /// [`State::step`] for a player who holds nothing.
    #[inline]
    pub fn after(&self, from: Position, direction: Direction) -> Option<Position> {
        State::new(self, from)?.after(direction).map(State::position)
    }

    /// The route that these moves make from the start. It need not reach a goal.
    ///
    /// # Errors
    /// At the first move that is not legal.
    pub fn replay(&self, moves: impl IntoIterator<Item = Direction>) -> Result<Route, IllegalMove> {
        self.initial_state().replay(moves).map(|(route, _)| route)
    }

    /// The game before its first move.
    pub fn initial_state(&self) -> State<'_> {
        State::from(self)
    }
}

/// A legal move, as [`State::step`] makes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move<'m> {
    from: Position,
    direction: Direction,
    length: u32,
    to: State<'m>,
    cost: Cost,
}

impl<'m> Move<'m> {
    /// The way that the player goes.
    #[inline]
    pub fn direction(self) -> Direction {
        self.direction
    }

    /// How many cells the player enters.
    #[inline]
    pub fn length(self) -> usize {
        self.length as usize
    }

    /// The state in which the move ends.
    #[inline]
    pub fn to(self) -> State<'m> {
        self.to
    }

    /// What the move adds to the price of a route, under the maze's [`Metric`].
    #[inline]
    pub fn cost(self) -> Cost {
        self.cost
    }
}

impl Route {
    /// Adds a move.
    ///
    /// # Panics
    /// If the move does not begin where the route ends.
    #[inline]
    pub fn push(&mut self, made: Move<'_>) {
        assert_eq!(made.from, self.end(), "a move must begin where the route ends");
        self.record(made.to.maze, made.direction, made.length, made.to.position, made.cost);
    }
}

/// A move that [`Maze::replay`] could not make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct IllegalMove {
    index: usize,
    direction: Direction,
}

impl IllegalMove {
    /// How many legal moves came before it.
    pub fn index(&self) -> usize {
        self.index
    }
}

impl fmt::Display for IllegalMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "move {} ({}) is not legal", self.index + 1, self.direction)
    }
}

impl Error for IllegalMove {}
