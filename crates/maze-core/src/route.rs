#[cfg(feature = "serde")]
mod stored;

use std::{fmt, str};

use crate::{Cost, Diagonals, Direction, Maze, Metric, Position};

/// A start and the moves made from it. Searches return routes, and so does
/// [`Maze::replay`](crate::Maze::replay).
///
/// It displays as one letter a move, such as `DLDRU`. In a maze with diagonals there are spaces
/// between the moves, as in `R DR D`. [`Direction::parse_moves`] reads either back.
///
/// With the feature `serde` it is stored whole, so that it needs no maze to be read again. `wrap` is
/// the width and the height of a maze whose edge wraps:
///
/// ```json
/// {"start": [2, 0], "steps": [{"direction": "down-left", "length": 1, "to": [1, 1]}],
///  "cost": {"straight": 0, "diagonal": 1}, "diagonals": true, "wrap": null}
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Route {
    start: Position,
    end: Position,
    cost: Cost,
    directions: Vec<Direction>,
    /// The cells that each move covers, up to the last move that covers more than one. So a
    /// walk takes one byte a move.
    lengths: Vec<u32>,
    /// The moves that end elsewhere than straight ahead, through a portal or over an edge.
    jumps: Vec<(usize, Position)>,
    /// The maze's width and height, if its edge wraps.
    period: Option<[u32; 2]>,
    may_go_diagonally: bool,
}

impl Route {
    /// The route of no moves, to [`push`](Self::push) some onto.
    pub fn new(start: Position) -> Self {
        Self::vouched(start, Vec::new(), Vec::new(), start)
    }

    /// A walk of one cell a move, priced and displayed as in a maze with these settings and no
    /// costs. No wall is looked at: [`Maze::replay`] is the way to check moves.
    pub fn walk(
        start: Position,
        moves: impl IntoIterator<Item = Direction>,
        diagonals: Diagonals,
        metric: Metric,
    ) -> Self {
        let directions = Vec::from_iter(moves);
        let end = directions.iter().fold(start, |cell, &way| cell.shifted(way, 1));
        let slanted = directions.iter().filter(|way| way.is_diagonal()).count();
        let longer = if metric == Metric::Moves { 0 } else { slanted };
        Self {
            cost: Cost::new((directions.len() - longer) as u64, longer as u64),
            may_go_diagonally: slanted > 0
                || diagonals != Diagonals::None && !directions.is_empty(),
            ..Self::vouched(start, directions, Vec::new(), end)
        }
    }

    /// A route through a plain maze, from an engine that has made its moves in its own way.
    /// `lengths` has the cells that each move covers, and a walk may leave it empty.
    #[doc(hidden)]
    pub fn vouched(
        start: Position,
        directions: Vec<Direction>,
        mut lengths: Vec<u32>,
        end: Position,
    ) -> Self {
        lengths.truncate(lengths.iter().rposition(|&cells| cells != 1).map_or(0, |last| last + 1));
        let (cost, jumps) = (Cost::from(directions.len() as u64), Vec::new());
        Self {
            start,
            end,
            cost,
            directions,
            lengths,
            jumps,
            period: None,
            may_go_diagonally: false,
        }
    }

    #[inline]
    pub(crate) fn record(
        &mut self,
        maze: &Maze,
        direction: Direction,
        length: u32,
        to: Position,
        cost: Cost,
    ) {
        if !maze.is_plain() {
            self.period = maze.period();
            self.may_go_diagonally = maze.diagonals() != Diagonals::None;
        }
        self.cost = self.cost + cost;
        self.append(direction, length, to);
    }

    #[inline]
    fn append(&mut self, direction: Direction, length: u32, to: Position) {
        if to != self.end.shifted(direction, length as usize) {
            self.jumps.push((self.directions.len(), to));
        }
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

    /// The sum of the [costs](crate::Move::cost) of its moves, which a shortest route keeps least.
    #[inline]
    pub fn cost(&self) -> Cost {
        self.cost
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
        let (mut to, mut jumps) = (self.start, &self.jumps[..]);
        self.directions().enumerate().map(move |(index, direction)| {
            let (from, length) = (to, self.lengths.get(index).copied().unwrap_or(1));
            match jumps {
                [(at, end), later @ ..] if *at == index => (to, jumps) = (*end, later),
                _ => to = from.shifted(direction, length as usize),
            }
            Step { direction, from, to, length, period: self.period }
        })
    }

    /// Each position on which the player rests, the start included.
    pub fn positions(&self) -> impl Iterator<Item = Position> + Clone {
        std::iter::once(self.start).chain(self.steps().map(Step::to))
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.may_go_diagonally {
            return f
                .write_str(&Vec::from_iter(self.directions().map(Direction::letters)).join(" "));
        }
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
    length: u32,
    period: Option<[u32; 2]>,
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

    /// How many cells the move enters.
    #[inline]
    pub fn length(self) -> usize {
        self.length as usize
    }

    /// The cells that the move enters, in order. The last is [`to`](Self::to), or else the portal
    /// that leads there.
    pub fn cells(self) -> impl Iterator<Item = Position> + Clone {
        (1..=self.length()).map(move |cells| {
            let cell = self.from.shifted(self.direction, cells);
            self.period.map_or(cell, |period| cell.wrapped(period))
        })
    }
}
