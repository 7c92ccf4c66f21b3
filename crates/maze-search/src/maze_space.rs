//! A maze as a [`Space`]: its nodes are states, and its moves are those of [`State::step`].

use std::{marker::PhantomData, slice};

use maze_core::{Direction, Maze, Order, Position, Route, State};

use crate::{
    Algorithm, bound::LowerBound, price::Price, space::Space, states::States, trail::Trail,
};

#[derive(Debug)]
pub(crate) struct MazeSpace<'m, P> {
    origin: State<'m>,
    /// In the order in which they are tried.
    directions: Vec<Direction>,
    /// Only for a search that asks.
    pub(crate) bound: Option<LowerBound<P>>,
    is_greedy: bool,
}

impl<'m, P: Price> MazeSpace<'m, P> {
    pub(crate) fn new(origin: State<'m>, order: Order) -> Self {
        Self {
            origin,
            directions: directions_in(origin.maze(), order),
            bound: None,
            is_greedy: false,
        }
    }

    /// Gives it the bound by which a search steers.
    pub(crate) fn with_bound_for(self, algorithm: Algorithm) -> Self {
        let maze = self.origin.maze();
        let is_greedy = algorithm == Algorithm::Greedy && !maze.items().is_empty();
        Self { bound: Some(LowerBound::new(maze)), is_greedy, ..self }
    }

    pub(crate) fn trail(&self) -> Trail<States<'m>> {
        Trail::new(States::of(self.origin.maze()), &self.origin)
    }

    /// The route of moves that a search has found.
    pub(crate) fn route(&self, moves: &[Direction]) -> Route {
        self.origin.replay(moves.iter().copied()).expect("a search makes only legal moves").0
    }
}

impl<'m, P: Price> Space for MazeSpace<'m, P> {
    type Node = State<'m>;
    type Move = Direction;
    type Cost = P;

    #[inline]
    fn moves(&self, &from: &State<'m>) -> impl IntoIterator<Item = (Direction, State<'m>, P)> {
        Moves { from, untried: self.directions.iter(), price: PhantomData }
    }

    #[inline]
    fn is_goal(&self, state: &State<'m>) -> bool {
        state.is_goal()
    }

    #[inline(always)]
    fn bound(&self, &state: &State<'m>) -> P {
        match &self.bound {
            Some(bound) if self.is_greedy => bound.greed(state),
            Some(bound) => bound.at(state),
            None => P::default(),
        }
    }

    #[inline]
    fn position(&self, state: &State<'m>) -> Option<Position> {
        Some(state.position())
    }
}

/// An adapter with a closure would say the same, but the compiler would not inline it.
struct Moves<'s, 'm, P> {
    from: State<'m>,
    untried: slice::Iter<'s, Direction>,
    price: PhantomData<P>,
}

impl<'m, P: Price> Iterator for Moves<'_, 'm, P> {
    type Item = (Direction, State<'m>, P);

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        loop {
            if let Some(made) = self.from.step(*self.untried.next()?) {
                return Some((made.direction(), made.to(), P::of(made.cost())));
            }
        }
    }
}

/// A maze's directions, with the first four in this order.
pub(crate) fn directions_in(maze: &Maze, order: Order) -> Vec<Direction> {
    [&order.directions(), &maze.directions()[4..]].concat()
}
