//! A maze as the searches see it: an origin, a goal test, successors and a lower bound.

use std::collections::HashSet;

use maze_core::{Direction, Maze, Position, Rules, State};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Space<'m> {
    pub(crate) maze: &'m Maze,
    pub(crate) origin: Position,
}

impl<'m> Space<'m> {
    pub(crate) fn new(state: State<'m>) -> Self {
        Self { maze: state.maze(), origin: state.position() }
    }

    #[inline]
    pub(crate) fn is_goal(self, cell: Position) -> bool {
        self.maze.is_goal(cell)
    }

    /// Where each legal move ends, in the order up, down, left, right.
    #[inline]
    pub(crate) fn successors(self, cell: Position) -> impl Iterator<Item = Position> {
        Direction::ORTHOGONAL.into_iter().filter_map(move |way| self.maze.after(cell, way))
    }

    /// The length of a table with an entry for each cell.
    pub(crate) fn cell_count(self) -> usize {
        self.maze.grid().width() * self.maze.grid().height()
    }

    /// A cell's place in such a table. It is below 2³¹.
    #[inline]
    pub(crate) fn index(self, cell: Position) -> usize {
        cell.y() * self.maze.grid().width() + cell.x()
    }

    /// The cell at this place in such a table.
    #[inline]
    pub(crate) fn cell(self, index: usize) -> Position {
        let width = self.maze.grid().width();
        Position::new(index % width, index / width)
    }

    pub(crate) fn lower_bound(self) -> LowerBound {
        let goals = self.maze.goals();
        match self.maze.rules() {
            Rules::Walk => {
                let groups = goals.chunks(goals.len().div_ceil(LowerBound::MOST_BOXES).max(1));
                LowerBound::Manhattan(groups.map(Rectangle::around).collect())
            }
            Rules::Slide | Rules::Roll => LowerBound::Axes {
                columns: goals.iter().map(|goal| goal.x()).collect(),
                rows: goals.iter().map(|goal| goal.y()).collect(),
            },
            _ => LowerBound::Zero,
        }
    }
}

/// A number of moves that no route to a goal can beat. One move lowers it by one at most.
pub(crate) enum LowerBound {
    /// Walking: the distance to the nearest goal with no wall in the way. Many goals are grouped
    /// into a few rectangles, so that the bound stays cheap.
    Manhattan(Vec<Rectangle>),
    /// Ice: one slide can cross the whole map, so distance would overestimate. But a move changes
    /// only the column or only the row.
    Axes { columns: HashSet<usize>, rows: HashSet<usize> },
    /// True under any rules.
    Zero,
}

impl LowerBound {
    const MOST_BOXES: usize = 8;

    pub(crate) fn at(&self, cell: Position) -> usize {
        match self {
            Self::Manhattan(goals) => goals.iter().map(|it| it.distance(cell)).min().unwrap_or(0),
            Self::Axes { columns, rows } => {
                usize::from(!columns.contains(&cell.x())) + usize::from(!rows.contains(&cell.y()))
            }
            Self::Zero => 0,
        }
    }
}

/// The smallest rectangle that holds some cells. Its bounds are inclusive.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Rectangle {
    pub(crate) left: usize,
    pub(crate) right: usize,
    pub(crate) top: usize,
    pub(crate) bottom: usize,
}

impl Rectangle {
    pub(crate) fn around(cells: &[Position]) -> Self {
        let none = Self { left: usize::MAX, right: 0, top: usize::MAX, bottom: 0 };
        cells.iter().fold(none, |so_far, cell| Self {
            left: so_far.left.min(cell.x()),
            right: so_far.right.max(cell.x()),
            top: so_far.top.min(cell.y()),
            bottom: so_far.bottom.max(cell.y()),
        })
    }

    pub(crate) fn distance(self, cell: Position) -> usize {
        let x = cell.x().clamp(self.left, self.right);
        let y = cell.y().clamp(self.top, self.bottom);
        cell.manhattan_distance(Position::new(x, y))
    }
}
