//! The numbers of a maze's cells and states.

use maze_core::{Maze, Position, State};

use crate::numbering::{Interned, Number, Numbering};

/// Numbers the cells of a maze in reading order.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Cells<'m>(pub(crate) &'m Maze);

impl Cells<'_> {
    pub(crate) fn len(self) -> usize {
        self.0.grid().width() * self.0.grid().height()
    }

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

pub(crate) enum States<'m> {
    /// With nothing to pick up, a state is its cell.
    Cells(Cells<'m>),
    Holding(Interned<State<'m>>),
}

impl<'m> States<'m> {
    /// What an interned state takes, with its share of tables that have just grown.
    pub(crate) const BYTES_EACH: usize = 96;

    pub(crate) fn of(maze: &'m Maze) -> Self {
        match maze.items() {
            [] => Self::Cells(Cells(maze)),
            _ => Self::Holding(Interned::default()),
        }
    }

    pub(crate) fn bytes(&self) -> usize {
        match self {
            Self::Cells(_) => 0,
            Self::Holding(states) => states.len() * Self::BYTES_EACH,
        }
    }
}

impl<'m> Numbering<State<'m>> for States<'m> {
    #[inline(always)]
    fn number(&mut self, state: &State<'m>) -> Number {
        match self {
            Self::Cells(cells) => cells.index(state.position()),
            Self::Holding(states) => states.number(state),
        }
    }

    #[inline(always)]
    fn node(&self, number: Number) -> State<'m> {
        match self {
            Self::Cells(cells) => State::new(cells.0, cells.cell(number)).expect("it was reached"),
            Self::Holding(states) => states.node(number),
        }
    }

    fn len(&self) -> usize {
        match self {
            Self::Cells(cells) => cells.len(),
            Self::Holding(states) => states.len(),
        }
    }
}
