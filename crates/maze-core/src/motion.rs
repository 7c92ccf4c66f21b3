//! The only definition of a move. Every search, report and game calls it, and every faster path
//! is tested against something that does.

use std::{error::Error, fmt};

use crate::{Cost, Direction, Maze, Position, Route, Rules, State};

impl<'m> State<'m> {
    /// The move in this direction, or `None` if there is none: the way is blocked, or the game is
    /// won and the route has ended.
    #[inline(always)]
    pub fn step(self, direction: Direction) -> Option<Move<'m>> {
        let mut glide = Glide::new(self, direction);
        let mut length = glide.coast() as u32;
        while glide.next().is_some() {
            length += 1;
        }
        let cost = Cost::from(1);
        (length > 0).then_some(Move {
            from: self.position,
            direction,
            length,
            to: glide.here,
            cost,
        })
    }

    /// The cells that a move in this direction would enter, one at a time.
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

/// A move under way. It yields each cell that it enters.
struct Glide<'m> {
    here: State<'m>,
    direction: Direction,
    has_ended: bool,
}

impl<'m> Glide<'m> {
    #[inline]
    fn new(from: State<'m>, direction: Direction) -> Self {
        Self { here: from, direction, has_ended: from.is_goal() }
    }

    /// A shortcut: crosses at once the bare ice ahead, on which nothing can happen, and tells how
    /// many cells that was.
    #[inline(always)]
    fn coast(&mut self) -> usize {
        const FEW_GOALS: usize = 8;

        let (maze, from) = (self.here.maze, self.here.position);
        if self.has_ended || !maze.slides() || !maze.is_plain() || maze.goals().len() > FEW_GOALS {
            return 0;
        }
        let mut cells = maze.grid().reach(from, self.direction);
        self.has_ended = true;
        let mut stop_before = |end: Position| {
            // Seldom true, and so easy to predict, which the directions themselves are not.
            let is_in_line = end.x() == from.x() || end.y() == from.y();
            if is_in_line && Direction::between(from, end) == Some(self.direction) {
                self.has_ended &= from.manhattan_distance(end) > cells;
                cells = cells.min(from.manhattan_distance(end) - 1);
            }
        };
        stop_before(maze.start());
        maze.goals().iter().for_each(|&goal| stop_before(goal));
        self.here.position = from.shifted(self.direction, cells);
        cells
    }
}

impl Iterator for Glide<'_> {
    type Item = Position;

    #[inline(always)]
    fn next(&mut self) -> Option<Position> {
        if self.has_ended {
            return None;
        }
        let maze = self.here.maze;
        let cell = maze.grid().neighbour(self.here.position, self.direction)?;
        self.here.position = cell;
        self.has_ended = match maze.rules() {
            Rules::Slide => cell == maze.start() || maze.is_goal(cell),
            Rules::Roll => false,
            Rules::Walk => true,
        };
        Some(cell)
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

    /// What the move adds to the price of a route.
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
        self.record(made.direction, made.length, made.to.position, made.cost);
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
