//! A maze as a [`Space`]: its nodes are states, and its moves are those of [`State::step`].

use std::slice;

use maze_core::{Direction, Maze, Order, Position, Route, State};

use crate::{
    bound::LowerBound,
    numbering::{Number, Numbering},
    space::Space,
    trail::Trail,
};

#[derive(Debug)]
pub(crate) struct MazeSpace<'m> {
    origin: State<'m>,
    /// In the order in which they are tried.
    directions: Vec<Direction>,
    bound: LowerBound,
}

impl<'m> MazeSpace<'m> {
    pub(crate) fn new(origin: State<'m>, order: Order) -> Self {
        Self { origin, directions: directions_in(origin.maze(), order), bound: LowerBound::Zero }
    }

    pub(crate) fn with_bound(self) -> Self {
        Self { bound: LowerBound::new(self.origin.maze()), ..self }
    }

    pub(crate) fn trail(&self) -> Trail<Cells<'m>> {
        Trail::new(Cells(self.origin.maze()), &self.origin)
    }

    /// The route of moves that a search has found.
    pub(crate) fn route(&self, moves: &[Direction]) -> Route {
        self.origin.replay(moves.iter().copied()).expect("a search makes only legal moves").0
    }
}

impl<'m> Space for MazeSpace<'m> {
    type Node = State<'m>;
    type Move = Direction;
    type Cost = u32;

    #[inline]
    fn moves(&self, &from: &State<'m>) -> impl IntoIterator<Item = (Direction, State<'m>, u32)> {
        Moves { from, untried: self.directions.iter() }
    }

    #[inline]
    fn is_goal(&self, state: &State<'m>) -> bool {
        state.is_goal()
    }

    #[inline]
    fn bound(&self, &state: &State<'m>) -> u32 {
        self.bound.at(state) as u32
    }

    #[inline]
    fn position(&self, state: &State<'m>) -> Option<Position> {
        Some(state.position())
    }
}

/// An adapter with a closure would say the same, but the compiler would not inline it.
struct Moves<'s, 'm> {
    from: State<'m>,
    untried: slice::Iter<'s, Direction>,
}

impl<'m> Iterator for Moves<'_, 'm> {
    type Item = (Direction, State<'m>, u32);

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        loop {
            if let Some(made) = self.from.step(*self.untried.next()?) {
                return Some((made.direction(), made.to(), made.cost().straight() as u32));
            }
        }
    }
}

/// A maze's directions, with the first four in this order.
pub(crate) fn directions_in(maze: &Maze, order: Order) -> Vec<Direction> {
    [&order.directions(), &maze.directions()[4..]].concat()
}

/// Numbers the cells of a maze in reading order.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Cells<'m>(pub(crate) &'m Maze);

impl Cells<'_> {
    /// A cell's number. It is below 2³¹.
    #[inline]
    pub(crate) fn index(self, cell: Position) -> Number {
        (cell.y() * self.0.grid().width() + cell.x()) as Number
    }

    #[inline]
    pub(crate) fn cell(self, number: Number) -> Position {
        let width = self.0.grid().width() as Number;
        Position::new((number % width) as usize, (number / width) as usize)
    }
}

impl<'m> Numbering<State<'m>> for Cells<'m> {
    #[inline]
    fn number(&mut self, state: &State<'m>) -> Number {
        self.index(state.position())
    }

    #[inline]
    fn node(&self, number: Number) -> State<'m> {
        State::new(self.0, self.cell(number)).expect("only open cells are reached")
    }

    fn len(&self) -> usize {
        self.0.grid().width() * self.0.grid().height()
    }
}
