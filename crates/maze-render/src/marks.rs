//! The route, the endpoints and the agent, square by square, for what is drawn with characters.

use std::ops::Range;

use maze_core::{Direction, Position, Tile};

use crate::{Highlight, Scene, fixture::Fixture, ground::Ground, ink::Ink, track::Stride};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Figure {
    Start,
    Goal,
    Agent,
}

impl Figure {
    pub(crate) fn ink(self) -> Ink {
        match self {
            Self::Start => Ink::Start,
            Self::Goal => Ink::Goal,
            Self::Agent => Ink::Agent,
        }
    }
}

impl Scene<'_> {
    /// A later figure covers an earlier one.
    pub(crate) fn figures(&self) -> impl Iterator<Item = (Position, Figure)> {
        let goals = self.maze.goals().iter().map(|&goal| (goal, Figure::Goal));
        let agent = self.agent.map(|agent| (agent, Figure::Agent));
        goals.chain([(self.maze.start(), Figure::Start)]).chain(agent)
    }
}

/// A set of directions: 1 is up, 2 down, 4 left and 8 right. The diagonals follow.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Sides(pub(crate) u8);

impl Sides {
    pub(crate) const UPRIGHT: Self = Self(0b0011);
    pub(crate) const ACROSS: Self = Self(0b1100);
    /// From top left to bottom right.
    pub(crate) const FALLING: Self = Self(0b1001_0000);
    pub(crate) const RISING: Self = Self(0b0110_0000);

    pub(crate) fn add_if(&mut self, condition: bool, side: Direction) {
        self.0 |= u8::from(condition) << side as u8;
    }

    pub(crate) fn contains(self, side: Direction) -> bool {
        self.0 >> side as u8 & 1 == 1
    }
}

/// What is on one square.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct SquareMark {
    /// Where the route crosses the square's edge.
    pub(crate) sides: Sides,
    /// The last move that begins here.
    pub(crate) leaves: Option<Direction>,
    pub(crate) figure: Option<Figure>,
}

/// The one thing that a square shows when it has room for a single character.
pub(crate) enum Foremost {
    Figure(Figure),
    Highlight(Highlight),
    Fixture(Fixture),
    Route,
    Nothing,
}

impl SquareMark {
    pub(crate) fn has_route(self) -> bool {
        self.sides != Sides::default()
    }

    pub(crate) fn foremost(self, ground: Ground, fixture: Option<Fixture>) -> Foremost {
        let has_route = self.has_route();
        let is_cost = fixture.is_some_and(|it| matches!(it.tile, Tile::Cost(_)));
        match (self.figure, ground, fixture) {
            (Some(Figure::Agent), ..) => Foremost::Figure(Figure::Agent),
            (_, Ground::Lit(Highlight::Mistake), _) => Foremost::Highlight(Highlight::Mistake),
            (Some(figure), ..) => Foremost::Figure(figure),
            (_, Ground::Lit(it), _) if it.is_warning() => Foremost::Highlight(it),
            (_, _, Some(it)) if it.is_landmark || !has_route && !is_cost => Foremost::Fixture(it),
            _ if has_route => Foremost::Route,
            (_, Ground::Lit(it), _) => Foremost::Highlight(it),
            (_, _, Some(it)) => Foremost::Fixture(it),
            _ => Foremost::Nothing,
        }
    }
}

/// The marks on a rectangle of squares, each of `span` by `span` cells.
pub(crate) struct SquareMarks {
    columns: Range<usize>,
    rows: Range<usize>,
    marks: Vec<SquareMark>,
}

impl SquareMarks {
    pub(crate) fn new(
        scene: &Scene,
        columns: Range<usize>,
        rows: Range<usize>,
        span: usize,
    ) -> Self {
        let marks = vec![SquareMark::default(); columns.len() * rows.len()];
        let mut marks = Self { columns, rows, marks };
        let square = |cell: Position| Position::new(cell.x() / span, cell.y() / span);
        scene.track.strides().for_each(|stride| marks.add_move(stride, square));
        for (cell, figure) in scene.figures() {
            marks.change(square(cell), |mark| mark.figure = Some(figure));
        }
        marks
    }

    /// Outside the rectangle there are no marks.
    pub(crate) fn at(&self, square: Position) -> SquareMark {
        self.index(square).map_or_else(SquareMark::default, |index| self.marks[index])
    }

    fn index(&self, square: Position) -> Option<usize> {
        (self.columns.contains(&square.x()) && self.rows.contains(&square.y())).then(|| {
            (square.y() - self.rows.start) * self.columns.len() + square.x() - self.columns.start
        })
    }

    fn change(&mut self, square: Position, change: impl FnOnce(&mut SquareMark)) {
        if let Some(index) = self.index(square) {
            change(&mut self.marks[index]);
        }
    }

    fn add_move(&mut self, stride: Stride, square: impl Fn(Position) -> Position) {
        let way = stride.direction();
        self.change(square(stride.from()), |mark| mark.leaves = Some(way));
        for (from, to) in stride.hops().map(|(from, to)| (square(from), square(to))) {
            self.change(from, |mark| mark.sides.add_if(from != to, way));
            self.change(to, |mark| mark.sides.add_if(from != to, way.opposite()));
        }
    }
}
