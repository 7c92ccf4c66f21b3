//! A grid as plain text, with marks on some of its cells.

mod blocks;
mod fields;
mod thin;

use std::fmt;

use crate::{Grid, Maze, Position, Symbols};

type Mark = (Position, char);

/// See the module's documentation. Each row ends in a newline.
#[derive(Clone, Debug)]
pub struct Drawing<'g> {
    grid: &'g Grid,
    symbols: Symbols,
    marks: Vec<Mark>,
    /// The maze whose costs are shown as numbers, if any are.
    priced: Option<&'g Maze>,
    /// The characters that the longest of those numbers has.
    digits: usize,
}

impl<'g> Drawing<'g> {
    /// Walls and floor alone.
    pub fn new(grid: &'g Grid, symbols: Symbols) -> Self {
        Self { grid, symbols, marks: Vec::new(), priced: None, digits: 1 }
    }

    /// The maze as its file showed it: an endpoint is marked only if the symbols have a marker.
    pub fn of(maze: &'g Maze) -> Self {
        let mut drawing = Self::new(maze.grid(), maze.symbols());
        drawing.mark_tiles(maze, |_| true);
        drawing.mark_with(maze, maze.symbols().start(), maze.symbols().goal());
        drawing
    }

    /// Marks the tiles that are `shown` with their symbols. If some cost has no symbol, every open
    /// cell without a mark shows its cost, and numbers of several digits are set apart by blanks.
    pub fn mark_tiles(&mut self, maze: &'g Maze, shown: impl Fn(Position) -> bool) {
        let tiles = maze.tiles().filter(|&(cell, ..)| shown(cell));
        self.marks.extend(tiles.map(|(cell, symbol, _)| (cell, symbol)));
        if maze.has_costs() {
            let is_number =
                |&cell: &Position| self.grid.is_open(cell) && maze.tile_symbol(cell).is_none();
            let highest = self.grid.positions().filter(is_number).map(|cell| maze.cost(cell)).max();
            if let Some(highest @ 2..) = highest {
                (self.priced, self.digits) = (Some(maze), highest.ilog10() as usize + 1);
            }
        }
    }

    /// Marks the start and the goals, with `S` and `F` where the maze has no marker of its own or
    /// has the one that is `reserved` for something else.
    pub fn mark_endpoints(&mut self, maze: &Maze, reserved: Option<char>) {
        let usable = |marker: Option<char>| marker.filter(|_| marker != reserved);
        let start = usable(self.symbols.start()).unwrap_or('S');
        let goal = usable(self.symbols.goal()).unwrap_or('F');
        self.mark_with(maze, Some(start), Some(goal));
    }

    pub(crate) fn mark_with(&mut self, maze: &Maze, start: Option<char>, goal: Option<char>) {
        if let Some(marker) = goal {
            self.marks.extend(maze.goals().iter().map(|&goal| (goal, marker)));
        }
        self.marks.extend(start.map(|marker| (maze.start(), marker)));
    }

    /// Shows a cell as `symbol`. A later mark covers an earlier one.
    pub fn mark(&mut self, cell: Position, symbol: char) {
        if self.grid.contains(cell) {
            self.marks.push((cell, symbol));
        }
    }

    /// The cell to which the character in this column of this line belongs, if any, and whether a
    /// mark would stand on that very character.
    #[inline]
    pub fn cell_at(&self, column: usize, line: usize) -> Option<(Position, bool)> {
        let (cell, is_mark) = match self.grid.has_thin_walls() {
            true => thin::room_at(column, line, self.digits)?,
            false => fields::cell_at(column, line, self.digits)?,
        };
        self.grid.contains(cell).then_some((cell, is_mark))
    }

    /// The box-drawing character for one of the blocks of a grid with thin walls, if it is a wall.
    pub fn wall_line(grid: &Grid, block: Position) -> Option<char> {
        thin::is_wall(grid, block).then(|| thin::junction(grid, block))
    }

    /// The symbol with which the agent is drawn.
    pub fn agent_symbol(maze: &Maze) -> char {
        let symbols = maze.symbols();
        let choices = if maze.slides() { "@*&" } else { "*@&" };
        let tiles = maze.legend().iter().map(|&(symbol, _)| symbol);
        let taken = tiles.chain([symbols.wall(), symbols.floor()]);
        let is_free = |&choice: &char| taken.clone().all(|it| it != choice);
        choices.chars().chain('α'..).find(is_free).expect("no maze uses every character")
    }
}

impl fmt::Display for Drawing<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut marks = self.marks.clone();
        marks.sort_by_key(|&(cell, _)| cell);
        match self.priced {
            priced if self.grid.has_thin_walls() => {
                thin::draw(self.grid, self.symbols, &marks, priced, self.digits, f)
            }
            Some(maze) => fields::draw(maze, self.symbols, &marks, self.digits, f),
            None => blocks::draw(self.grid.blocks(), self.symbols, &marks, f),
        }
    }
}

/// Takes the marks of row `y` off the front of marks in reading order.
fn take_row<'a>(marks: &mut &'a [Mark], y: usize) -> &'a [Mark] {
    let (row, rest) = marks.split_at(marks.iter().take_while(|(cell, _)| cell.y() == y).count());
    *marks = rest;
    row
}
