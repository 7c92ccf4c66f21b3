use std::{error::Error, fmt};

use crate::{Direction, Grid, Position, Rules, Symbols, drawing::Drawing};

/// A grid with its rules, a start and goals. A `Maze` that exists is valid: its start and its
/// goals are open cells.
///
/// It displays as text in its own [`Symbols`], each row ending in a newline.
#[derive(Clone, Debug)]
pub struct Maze {
    grid: Grid,
    rules: Rules,
    start: Position,
    goals: Vec<Position>,
    symbols: Symbols,
    title: Option<String>,
    pub(crate) notes: crate::advice::Notes,
}

impl Maze {
    /// Builds a maze. One without goals has no solution.
    ///
    /// # Errors
    /// If the start or a goal is outside the grid or in a wall.
    pub fn new(
        grid: Grid,
        rules: Rules,
        start: Position,
        goals: impl IntoIterator<Item = Position>,
    ) -> Result<Self, MazeError> {
        let mut goals: Vec<_> = goals.into_iter().collect();
        goals.sort_unstable();
        goals.dedup();
        if !grid.is_open(start) {
            return Err(MazeError::StartNotOpen(start));
        }
        if let Some(&goal) = goals.iter().find(|&&goal| !grid.is_open(goal)) {
            return Err(MazeError::GoalNotOpen(goal));
        }
        let symbols = Symbols::usual(&grid, rules);
        Ok(Self { grid, rules, start, goals, symbols, title: None, notes: Default::default() })
    }

    /// A walking maze whose goals are the ways out: every exit, except those of the opening in
    /// which the start itself stands.
    ///
    /// # Errors
    /// If the start is outside the grid or in a wall.
    pub fn escape(grid: Grid, start: Position) -> Result<Self, MazeError> {
        let ways_out = grid.openings().into_iter().filter(|opening| !opening.contains(&start));
        Self::new(grid, Rules::Walk, start, ways_out.flatten())
    }

    /// The same maze under other rules.
    #[must_use]
    pub fn with_rules(self, rules: Rules) -> Self {
        Self { rules, ..self }
    }

    /// The same maze, drawn with other symbols.
    #[must_use]
    pub fn with_symbols(self, symbols: Symbols) -> Self {
        Self { symbols, ..self }
    }

    /// The same maze with a title.
    #[must_use]
    pub fn with_title(self, title: impl Into<String>) -> Self {
        Self { title: Some(title.into()), ..self }
    }

    /// Whether the maze is nothing but walls and floor, crossed in four directions by moves that
    /// all count the same. Only such a maze is given to the fastest methods.
    #[inline]
    pub fn is_plain(&self) -> bool {
        true
    }

    /// Whether one move can cover several cells.
    #[inline]
    pub fn slides(&self) -> bool {
        self.rules != Rules::Walk
    }

    /// Whether every move that does not win can be taken back, so that there is no trap unless
    /// the start is one.
    #[inline]
    pub fn is_reversible(&self) -> bool {
        !self.slides()
    }

    /// The directions in which the player may move, in the order in which they are tried.
    #[inline]
    pub fn directions(&self) -> &'static [Direction] {
        &Direction::ORTHOGONAL
    }

    /// The floor plan, which also says what is inside, open, an exit or a neighbour.
    #[inline]
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// How far one move goes.
    #[inline]
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Where the player begins.
    #[inline]
    pub fn start(&self) -> Position {
        self.start
    }

    /// The goals in reading order. A route may end on any of them.
    #[inline]
    pub fn goals(&self) -> &[Position] {
        &self.goals
    }

    /// Whether a route ends on this position.
    #[inline]
    pub fn is_goal(&self, position: Position) -> bool {
        match self.goals[..] {
            [only] => only == position,
            _ => self.goals.binary_search(&position).is_ok(),
        }
    }

    /// The characters with which the maze is drawn.
    pub fn symbols(&self) -> Symbols {
        self.symbols
    }

    /// The title, if the maze has one.
    pub fn title(&self) -> Option<&str> {
        self.title.as_deref()
    }

    /// Each choice that the reader made because the file did not spell it out, as a sentence for
    /// the user. The wording may change.
    pub fn notes(&self) -> &[String] {
        &self.notes.sentences
    }
}

impl fmt::Display for Maze {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Drawing::of(self).fmt(f)
    }
}

/// Why a grid or a maze cannot be built.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MazeError {
    /// The grid has no cells.
    Empty,
    /// The grid is past [`Grid::MAX_SIDE`] or [`Grid::MAX_CELLS`].
    TooLarge,
    /// The start is outside the grid or in a wall.
    StartNotOpen(Position),
    /// This goal is outside the grid or in a wall.
    GoalNotOpen(Position),
}

impl fmt::Display for MazeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (what, at) = match self {
            Self::Empty => return f.write_str("a maze needs at least one row and one column"),
            Self::TooLarge => {
                let (side, cells) = (Grid::MAX_SIDE, Grid::MAX_CELLS);
                return write!(f, "a maze has at most {side} cells a side and {cells} in all");
            }
            Self::StartNotOpen(at) => ("start", at),
            Self::GoalNotOpen(at) => ("goal", at),
        };
        write!(f, "the {what} (x {}, y {}) is outside the grid or in a wall", at.x(), at.y())
    }
}

impl Error for MazeError {}
