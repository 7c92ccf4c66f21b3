use std::{fmt, str};

use crate::{Direction, Position};

/// A start and the moves made from it. Searches return routes, and so does
/// [`Maze::replay`](crate::Maze::replay).
///
/// It displays as one letter a move, such as `DLDRU`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Route {
    start: Position,
    end: Position,
    directions: Vec<Direction>,
    /// The cells that each move covers, up to the last move that covers more than one. So a
    /// walk takes one byte a move.
    lengths: Vec<u32>,
}

impl Route {
    /// The route of no moves.
    #[doc(hidden)]
    pub fn new(start: Position) -> Self {
        Self::walked(start, Vec::new(), start)
    }

    /// A route of one cell a move. The caller vouches for it.
    #[doc(hidden)]
    pub fn walked(start: Position, directions: Vec<Direction>, end: Position) -> Self {
        Self { start, end, directions, lengths: Vec::new() }
    }

    /// The route that rests on these positions after `start`. The caller vouches for it.
    #[doc(hidden)]
    pub fn through(start: Position, rests: impl IntoIterator<Item = Position>) -> Self {
        let mut route = Self::new(start);
        for to in rests {
            route.push(Direction::between(route.end, to).expect("moves are straight"), to);
        }
        route
    }

    /// Adds a move. The caller vouches for it.
    #[doc(hidden)]
    #[inline]
    pub fn push(&mut self, direction: Direction, to: Position) {
        let length = self.end.manhattan_distance(to) as u32;
        if length != 1 {
            self.lengths.resize(self.directions.len(), 1);
            self.lengths.push(length);
        }
        self.directions.push(direction);
        self.end = to;
    }

    /// Where the route begins.
    #[inline]
    pub fn start(&self) -> Position {
        self.start
    }

    /// Where the last move comes to rest.
    #[inline]
    pub fn end(&self) -> Position {
        self.end
    }

    /// The number of moves.
    #[inline]
    pub fn moves(&self) -> usize {
        self.directions.len()
    }

    /// The number of cells travelled.
    pub fn distance(&self) -> u64 {
        let listed: u64 = self.lengths.iter().copied().map(u64::from).sum();
        listed + (self.directions.len() - self.lengths.len()) as u64
    }

    /// The direction of each move.
    pub fn directions(&self) -> impl ExactSizeIterator<Item = Direction> + Clone {
        self.directions.iter().copied()
    }

    /// Each move, with where it begins and ends.
    pub fn steps(&self) -> impl ExactSizeIterator<Item = Step> + Clone {
        let mut to = self.start;
        self.directions().enumerate().map(move |(index, direction)| {
            let from = to;
            to = from.shifted(direction, self.lengths.get(index).map_or(1, |&n| n as usize));
            Step { direction, from, to }
        })
    }

    /// Each position on which the player rests, the start included.
    pub fn positions(&self) -> impl Iterator<Item = Position> + Clone {
        std::iter::once(self.start).chain(self.steps().map(Step::to))
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut buffer = [0; 256];
        for chunk in self.directions.chunks(buffer.len()) {
            let letters = &mut buffer[..chunk.len()];
            letters.iter_mut().zip(chunk).for_each(|(letter, way)| *letter = way.letter());
            f.write_str(str::from_utf8(letters).map_err(|_| fmt::Error)?)?;
        }
        Ok(())
    }
}

/// One move of a [`Route`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Step {
    direction: Direction,
    from: Position,
    to: Position,
}

impl Step {
    /// The way that the player goes.
    #[inline]
    pub fn direction(self) -> Direction {
        self.direction
    }

    /// Where the move begins.
    #[inline]
    pub fn from(self) -> Position {
        self.from
    }

    /// Where the move comes to rest.
    #[inline]
    pub fn to(self) -> Position {
        self.to
    }

    /// The cells that the move enters, in order. The last is [`to`](Self::to).
    pub fn cells(self) -> impl Iterator<Item = Position> + Clone {
        let length = self.from.manhattan_distance(self.to);
        (1..=length).map(move |cells| self.from.shifted(self.direction, cells))
    }
}
