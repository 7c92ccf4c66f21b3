//! A maze as plain text, with marks on some of its cells.

mod blocks;
mod fields;
mod marks;
mod thin;

use std::fmt;

use self::marks::{Mark, Marks};
use crate::{Grid, Maze, Position, State, Symbols};

/// Displays a maze, each row ending in a newline.
#[derive(Debug)]
pub struct Drawing<'m> {
    maze: &'m Maze,
    symbols: Symbols,
    marks: Marks<'m>,
    /// The length of the longest cost, if costs are shown as numbers.
    digits: Option<usize>,
}

impl<'m> Drawing<'m> {
    /// Walls and floor alone.
    pub(crate) fn bare(maze: &'m Maze, symbols: Symbols) -> Self {
        Self { maze, symbols, marks: Marks::default(), digits: None }
    }

    /// The maze in play, without the items that are held. The start and the goals are `S` and `F`
    /// where the maze has no marker of its own, or has the one that the `agent` needs.
    pub fn in_play(
        maze: &'m Maze,
        is_held: impl Fn(Position) -> bool + 'm,
        agent: Option<char>,
    ) -> Self {
        let usable = |marker: Option<char>| marker.filter(|_| marker != agent);
        let start = usable(maze.symbols().start()).unwrap_or('S');
        let goal = usable(maze.symbols().goal()).unwrap_or('F');
        Self::bare(maze, maze.symbols())
            .with_costs()
            .with_tiles(move |cell, symbol| (!is_held(cell)).then_some(symbol))
            .with_endpoints(Some(start), Some(goal))
    }

    /// If some cost has no symbol, every open cell without a mark shows its cost, and numbers of
    /// several digits are set apart by blanks.
    fn with_costs(self) -> Self {
        let highest = self.maze.highest_bare_cost();
        Self { digits: (highest > 1).then(|| highest.ilog10() as usize + 1), ..self }
    }

    /// `shown` gives what a tile with this cell and symbol is drawn as, if it is drawn.
    pub(crate) fn with_tiles(self, shown: impl Fn(Position, char) -> Option<char> + 'm) -> Self {
        let maze = self.maze;
        let width = if maze.legend().is_empty() { 0 } else { maze.grid().width() };
        self.with_layer(move |y, marks| {
            let cells = (0..width).map(|x| Position::new(x, y));
            marks.extend(cells.filter_map(|it| Some((it.x(), shown(it, maze.tile_symbol(it)?)?))));
        })
    }

    pub(crate) fn with_endpoints(self, start: Option<char>, goal: Option<char>) -> Self {
        let (goals, origin) = (self.maze.goals(), self.maze.start());
        let marked = self.with_layer(move |y, marks| {
            let row = goals[goals.partition_point(|it| it.y() < y)..].iter();
            marks.extend(row.take_while(|it| it.y() == y).map_while(|it| Some((it.x(), goal?))));
        });
        marked.with_mark(origin, start)
    }

    fn with_mark(self, cell: Position, symbol: Option<char>) -> Self {
        self.with_layer(move |y, marks| {
            marks.extend(symbol.filter(|_| cell.y() == y).map(|symbol| (cell.x(), symbol)));
        })
    }

    fn with_layer(mut self, layer: impl Fn(usize, &mut Vec<Mark>) + 'm) -> Self {
        self.marks.add(layer);
        self
    }

    /// The cell to which the character in this column of this line belongs, if any, and whether a
    /// mark would stand on that very character.
    #[inline]
    pub fn cell_at(&self, column: usize, line: usize) -> Option<(Position, bool)> {
        let (grid, digits) = (self.maze.grid(), self.digits.unwrap_or(1));
        let (cell, is_mark) = match grid.has_thin_walls() {
            true => thin::room_at(column, line, digits)?,
            false => fields::cell_at(column, line, digits)?,
        };
        grid.contains(cell).then_some((cell, is_mark))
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
        let Self { maze, symbols, ref marks, digits } = *self;
        match digits {
            _ if maze.grid().has_thin_walls() => thin::draw(maze, symbols, marks, digits, f),
            Some(digits) => fields::draw(maze, symbols, marks, digits, f),
            None => blocks::draw(maze.grid().blocks(), symbols, marks, f),
        }
    }
}

/// As its file showed it: an endpoint is marked only if the symbols have a marker.
impl fmt::Display for Maze {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let symbols = self.symbols();
        let drawing = Drawing::bare(self, symbols).with_costs().with_tiles(|_, it| Some(it));
        drawing.with_endpoints(symbols.start(), symbols.goal()).fmt(f)
    }
}

impl fmt::Display for State<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let agent = Some(Drawing::agent_symbol(self.maze));
        let drawing = Drawing::in_play(self.maze, |cell| self.holds(cell), agent);
        drawing.with_mark(self.position, agent).fmt(f)
    }
}
