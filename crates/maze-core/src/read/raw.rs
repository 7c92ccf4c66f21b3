//! What a file says, and how it becomes a valid maze.

use super::{
    ends::{self, Custom},
    options::Need,
    tile_fault::{keyless_door, tile_fault},
};
use crate::{
    Advice, Diagonals, Edge, Grid, Maze, MazeError, Metric, Position, ReadError, ReadErrorKind,
    ReadOptions, Rules, Symbols, Tile, maze::Provenance,
};

/// Where every reader ends.
pub(super) struct RawMaze {
    pub(super) grid: Grid,
    pub(super) rules: Rules,
    pub(super) symbols: Symbols,
    pub(super) start: Option<Position>,
    /// `None` where the file is silent about them.
    pub(super) goals: Option<Vec<Position>>,
    /// Whether the start and the goal might as well be the other way round.
    pub(super) is_direction_guessed: bool,
    pub(super) custom: Option<Custom>,
    /// The ways in and out, where they are not those in the border of the grid.
    pub(super) openings: Option<Vec<Vec<Position>>>,
    pub(super) tiles: Vec<(Position, char, Tile)>,
    /// One for each cell, in reading order.
    pub(super) costs: Option<Vec<u32>>,
    pub(super) diagonals: Diagonals,
    pub(super) metric: Option<Metric>,
    pub(super) edge: Edge,
    pub(super) title: Option<String>,
    pub(super) notes: Vec<Advice>,
}

impl RawMaze {
    /// A walking maze of which only the walls are known.
    pub(super) fn new(grid: Grid) -> Self {
        let rules = Rules::Walk;
        let symbols = Symbols::usual(&grid, rules).with_start(None).with_goal(None);
        Self {
            grid,
            rules,
            symbols,
            start: None,
            goals: None,
            is_direction_guessed: false,
            custom: None,
            openings: None,
            tiles: Vec::new(),
            costs: None,
            diagonals: Diagonals::None,
            metric: None,
            edge: Edge::Wall,
            title: None,
            notes: Vec::new(),
        }
    }

    pub(super) fn into_maze(mut self, options: &ReadOptions) -> Result<Maze, ReadError> {
        // An endpoint may be wrong because of a guess, so an error tells the guesses too.
        let guesses = self.notes.clone();
        self.tiles.sort_unstable_by_key(|&(cell, ..)| cell);
        self.rules = options.rules.unwrap_or(self.rules);
        self.find_endpoints(options).map_err(|it| it.after_guessing(&guesses))?;
        let provenance = Provenance {
            lacks_start: self.start.is_none(),
            lacks_goal: self.goals.is_none(),
            is_direction_guessed: self.is_direction_guessed,
        };
        let can_stand = |&cell: &Position| self.grid.is_open(cell) && !self.is_pit(cell);
        let Some(start) = self.start.or_else(|| self.grid.positions().find(can_stand)) else {
            let error = ReadError::new(ReadErrorKind::Endpoint, "the maze has no floor");
            return Err(error.after_guessing(&guesses));
        };
        let Self { grid, rules, symbols, tiles, goals, .. } = self;
        let explain = |error| tile_fault(error, &tiles, options);
        let mut maze = Maze::new(grid, rules, start, goals.unwrap_or_default())?
            .with_symbols(symbols)
            .with_diagonals(options.diagonals.unwrap_or(self.diagonals))
            .with_edge(options.edge.unwrap_or(self.edge));
        if let Some(costs) = self.costs {
            maze = maze.with_costs(costs).map_err(explain)?;
        }
        if !tiles.is_empty() {
            maze = maze.with_tiles(tiles.iter().copied()).map_err(explain)?;
        }
        if options.collects && !maze.goals().is_empty() {
            maze = maze.collecting().map_err(explain)?;
        }
        keyless_door(&maze, options)
            .map_or(Ok(()), |it| Err(explain(MazeError::DoorWithoutKey(it))))?;
        if let Some(metric) = options.metric.or(self.metric) {
            maze = maze.with_metric(metric);
        }
        (maze.advice, maze.provenance) = (self.notes, provenance);
        if options.endpoints == Need::Required {
            ends::check_present(&maze, self.openings, options)
                .map_err(|it| it.after_guessing(&guesses))?;
        }
        Ok(match self.title {
            Some(title) => maze.with_title(title),
            None => maze,
        })
    }
}
