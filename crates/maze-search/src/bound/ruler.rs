//! The least that it can cost to get somewhere, if no wall is in the way.

use maze_core::{Cost, Diagonals, Edge, Maze, Metric, Position};

use crate::{price::Price, rectangle::Rectangle};

#[derive(Clone, Copy, Debug)]
pub(super) struct Ruler {
    pub(super) measure: Measure,
    /// The width and the height, if the edge wraps.
    period: Option<[usize; 2]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Measure {
    /// Columns plus rows.
    Manhattan,
    /// Diagonally as far as that helps, at √2 a step.
    Octile,
    /// The same where a diagonal step counts 1.
    Chebyshev,
    /// Moves on ice. One slide can cross the whole map, so any distance would overestimate. But a
    /// move changes only the column or only the row.
    Axes,
    /// Moves on ice with diagonals, which change both.
    OneMove,
}

impl Ruler {
    pub(super) fn new(maze: &Maze) -> Self {
        let counts_moves = maze.metric() == Metric::Moves;
        let measure = match (maze.diagonals() != Diagonals::None, counts_moves, maze.slides()) {
            (false, true, true) => Measure::Axes,
            (false, ..) => Measure::Manhattan,
            (true, true, true) => Measure::OneMove,
            (true, true, false) => Measure::Chebyshev,
            (true, false, _) => Measure::Octile,
        };
        let size = [maze.grid().width(), maze.grid().height()];
        Self { measure, period: (maze.edge() == Edge::Wrap).then_some(size) }
    }

    #[inline(always)]
    pub(super) fn between<P: Price>(self, cell: Position, area: Rectangle) -> P {
        let gap = |at: usize, low: usize, high: usize, axis: usize| {
            let direct = at.abs_diff(at.max(low).min(high));
            match self.period {
                Some(period) => direct.min(period[axis] - at.max(high) + at.min(low)) as u64,
                None => direct as u64,
            }
        };
        let (dx, dy) =
            (gap(cell.x(), area.left, area.right, 0), gap(cell.y(), area.top, area.bottom, 1));
        P::of(match self.measure {
            Measure::Manhattan => Cost::from(dx + dy),
            Measure::Octile => Cost::new(dx.abs_diff(dy), dx.min(dy)),
            Measure::Chebyshev => Cost::from(dx.max(dy)),
            Measure::Axes => Cost::from(dx.min(1) + dy.min(1)),
            Measure::OneMove => Cost::from((dx + dy).min(1)),
        })
    }
}
