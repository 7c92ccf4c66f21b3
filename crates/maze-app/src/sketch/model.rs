//! The cells and settings of a sketch, to and from a [`Maze`].

use std::collections::{BTreeSet, HashMap};

use maze_core::{
    Diagonals, Direction, Edge, Grid, Maze, MazeError, Metric, Position, Rules, Symbols, Tile,
};
use serde::{Deserialize, Serialize};

use super::{
    error::SketchError,
    size::{BadSize, check_size},
};
use crate::by_name;

/// In a cell, the bit that makes it a wall. The next four are its thin walls.
pub(super) const SOLID: u32 = 1;
/// Above a cell's walls stands the number of its piece, from 1.
pub(super) const PIECE_SHIFT: u32 = 8;
pub(super) const WALLS: u32 = (1 << PIECE_SHIFT) - 1;

/// The bit of the thin wall on one of the four sides.
pub(super) fn fence(side: Direction) -> u32 {
    2 << side as u32
}

/// Cells and settings that may or may not make a maze. A cell is named by its place in reading
/// order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sketch {
    pub(super) width: usize,
    pub(super) height: usize,
    pub(super) thin: bool,
    pub(super) settings: Settings,
    pub(super) start: Option<usize>,
    pub(super) goals: BTreeSet<usize>,
    /// Of a wall, the floor, the start and a goal.
    pub(super) symbols: (char, char, Option<char>, Option<char>),
    pub(super) pieces: Vec<Piece>,
    #[serde(skip)]
    pub(super) cells: Vec<u32>,
}

/// All that is true of a maze as a whole.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    title: String,
    #[serde(with = "by_name")]
    pub(super) rules: Rules,
    #[serde(with = "by_name")]
    diagonals: Diagonals,
    /// Without one, it follows from whether there are costs.
    #[serde(with = "by_name::optional")]
    metric: Option<Metric>,
    #[serde(with = "by_name")]
    edge: Edge,
}

/// A tile with its symbol. Only a cost can do without one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) struct Piece {
    pub(super) symbol: Option<char>,
    #[serde(with = "by_name")]
    pub(super) tile: Tile,
    /// What the cell costs, if that is more than 1 and the tile does not say it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) beneath: Option<u32>,
}

impl Piece {
    fn at(maze: &Maze, cell: Position) -> Option<Self> {
        let tile = maze.tile(cell)?;
        let beneath = Some(maze.cost(cell)).filter(|&it| it > 1 && tile != Tile::Cost(it));
        Some(Self { symbol: maze.tile_symbol(cell), tile, beneath })
    }

    fn has_cost(self) -> bool {
        matches!(self.tile, Tile::Cost(_)) || self.beneath.is_some()
    }
}

impl Sketch {
    /// All of a maze but its notes.
    pub fn of(maze: &Maze) -> Result<Self, BadSize> {
        let (grid, symbols) = (maze.grid(), maze.symbols());
        let (width, height) = (grid.width(), grid.height());
        check_size(width, height)?;
        let (mut pieces, mut numbers) = (Vec::new(), HashMap::new());
        let mut number = |piece| {
            *numbers.entry(piece).or_insert_with(|| {
                pieces.push(piece);
                pieces.len() as u32
            })
        };
        let cell =
            |at| walls_of(grid, at) | Piece::at(maze, at).map_or(0, &mut number) << PIECE_SHIFT;
        let cells = grid.positions().map(cell).collect();
        let index = |at: &Position| at.y() * width + at.x();
        // Costs that are all 1 leave no piece, and then only the settings can keep their metric.
        let has_costs = pieces.iter().any(|it| it.has_cost());
        let usual_metric = if has_costs { Metric::Cost } else { Metric::Moves };
        let settings = Settings {
            title: maze.title().unwrap_or_default().to_owned(),
            rules: maze.rules(),
            diagonals: maze.diagonals(),
            metric: Some(maze.metric()).filter(|&it| it != usual_metric),
            edge: maze.edge(),
        };
        Ok(Self {
            width,
            height,
            thin: grid.has_thin_walls(),
            settings,
            start: Some(index(&maze.start())),
            goals: maze.goals().iter().map(index).collect(),
            symbols: (symbols.wall(), symbols.floor(), symbols.start(), symbols.goal()),
            pieces,
            cells,
        })
    }

    /// The maze, or why this is none yet.
    pub fn to_maze(&self) -> Result<Maze, SketchError> {
        let Self { width, height, settings, .. } = self;
        let start = self.position(self.start.ok_or(SketchError::NoStart)?);
        let is_free = |at: Position, wall| self.cells[at.y() * width + at.x()] & wall == 0;
        let grid = match self.thin {
            true => Grid::thin_from_fn(*width, *height, |at, side| is_free(at, fence(side))),
            false => Grid::from_fn(*width, *height, |at| is_free(at, SOLID)),
        };
        let goals = self.goals.iter().map(|&goal| self.position(goal));
        let mut maze = Maze::new(grid?, settings.rules, start, goals)?
            .with_diagonals(settings.diagonals)
            .with_edge(settings.edge);
        if !self.pieces.iter().any(|it| it.symbol.is_some_and(|it| self.is_basic_symbol(it))) {
            let (wall, floor, start, goal) = self.symbols;
            maze = maze.with_symbols(Symbols::new(wall, floor).with_start(start).with_goal(goal));
        }
        maze = self.furnish(maze)?;
        if let Some(metric) = settings.metric {
            maze = maze.with_metric(metric);
        }
        Ok(if settings.title.is_empty() { maze } else { maze.with_title(&settings.title) })
    }

    fn furnish(&self, mut maze: Maze) -> Result<Maze, MazeError> {
        let bare_cost = |cell| match self.piece(cell) {
            Some(Piece { symbol: None, tile: Tile::Cost(cost), .. }) => cost,
            piece => piece.and_then(|it| it.beneath).unwrap_or(1),
        };
        let cells = 0..self.cells.len();
        if cells.clone().any(|cell| bare_cost(cell) != 1) {
            maze = maze.with_costs(cells.clone().map(bare_cost).collect())?;
        }
        maze.with_tiles(cells.filter_map(|cell| {
            let Piece { symbol, tile, .. } = self.piece(cell)?;
            Some((self.position(cell), symbol?, tile))
        }))
    }

    pub(super) fn piece(&self, cell: usize) -> Option<Piece> {
        let number = (self.cells[cell] >> PIECE_SHIFT) as usize;
        Some(self.pieces[number.checked_sub(1)?])
    }

    pub(super) fn position(&self, cell: usize) -> Position {
        Position::new(cell % self.width, cell / self.width)
    }

    pub(super) fn index(&self, at: Position) -> Option<usize> {
        (at.x() < self.width && at.y() < self.height).then(|| at.y() * self.width + at.x())
    }

    pub(super) fn is_free_symbol(&self, symbol: char) -> bool {
        !self.is_basic_symbol(symbol) && self.pieces.iter().all(|it| it.symbol != Some(symbol))
    }

    fn is_basic_symbol(&self, symbol: char) -> bool {
        let (wall, floor, start, goal) = self.symbols;
        [Some(wall), Some(floor), start, goal].contains(&Some(symbol))
    }
}

fn walls_of(grid: &Grid, cell: Position) -> u32 {
    if !grid.has_thin_walls() {
        return if grid.is_open(cell) { 0 } else { SOLID };
    }
    let is_closed = |&side: &Direction| grid.has_thin_wall_on(cell, side);
    Direction::ORTHOGONAL.into_iter().filter(is_closed).map(fence).sum()
}
