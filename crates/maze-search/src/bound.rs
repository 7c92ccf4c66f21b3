//! The lower bounds by which A* and greedy search steer.

use maze_core::{Maze, State};

use crate::rectangle::Rectangle;

/// A number of moves that no route to a goal can beat. One move lowers it by one at most.
#[derive(Debug)]
pub(crate) enum LowerBound {
    /// Walking: the distance to the nearest goal with no wall in the way. Many goals are grouped
    /// into a few rectangles, so that the bound stays cheap.
    Manhattan(Vec<Rectangle>),
    /// Ice: one slide can cross the whole map, so distance would overestimate. But a move changes
    /// only the column or only the row. These say which of them have a goal.
    Axes { columns: Vec<bool>, rows: Vec<bool> },
    /// For a search that does not ask.
    Zero,
}

impl LowerBound {
    const MOST_RECTANGLES: usize = 8;

    pub(crate) fn new(maze: &Maze) -> Self {
        let (grid, goals) = (maze.grid(), maze.goals());
        if !maze.slides() {
            let groups = goals.chunks(goals.len().div_ceil(Self::MOST_RECTANGLES).max(1));
            return Self::Manhattan(groups.map(Rectangle::around).collect());
        }
        let (mut columns, mut rows) = (vec![false; grid.width()], vec![false; grid.height()]);
        for goal in goals {
            (columns[goal.x()], rows[goal.y()]) = (true, true);
        }
        Self::Axes { columns, rows }
    }

    #[inline]
    pub(crate) fn at(&self, state: State<'_>) -> usize {
        let cell = state.position();
        match self {
            Self::Manhattan(goals) => goals.iter().map(|it| it.distance(cell)).min().unwrap_or(0),
            Self::Axes { columns, rows } => {
                usize::from(!columns[cell.x()]) + usize::from(!rows[cell.y()])
            }
            Self::Zero => 0,
        }
    }
}
