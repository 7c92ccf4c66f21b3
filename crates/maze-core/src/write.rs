//! From a [`Maze`] to bytes.

#[cfg(feature = "toml")]
mod document;
mod lettering;
mod losses;
#[cfg(feature = "png")]
pub(crate) mod picture;

use std::{
    borrow::Cow,
    io::{self, Write},
};

use self::lettering::Lettering;
use crate::{Edge, Grid, Maze, MazeError, Position, Rules, Symbols, Tile, drawing::Drawing};

/// A way to write a maze down. [`Maze::read`] reads them all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Layout {
    /// `0` for rocks and `.` for ice, with `S` and `F`.
    Ice,
    /// `#` for walls and `.` for floor, with `S` and `F`.
    Blocks,
    /// `1` for walls and `0` for floor, with `S` and `F`, separated by spaces.
    Matrix,
    /// Rooms between `+`, `-` and `|`, with `S` and `F`.
    Thin,
    /// A document that loses nothing. It needs the feature `toml`.
    Toml,
    /// A black and white picture, with a green start and red goals. It needs the feature `png`.
    Png,
}

crate::named!(Layout {
    Ice => "ice",
    Blocks => "blocks",
    Matrix => "matrix",
    Thin => "thin",
    Toml => "toml",
    Png => "png",
});

impl Layout {
    fn has_only_blocks(self) -> bool {
        matches!(self, Self::Ice | Self::Blocks | Self::Matrix)
    }

    /// The symbols of a layout of text.
    fn symbols(self) -> Symbols {
        match self {
            Self::Ice => Symbols::new('0', '.'),
            Self::Matrix => Symbols::new('1', '0'),
            Self::Thin => Symbols::new('+', ' '),
            _ => Symbols::new('#', '.'),
        }
    }

    fn lettering(self, maze: &Maze) -> Lettering {
        let symbols = self.symbols();
        let goal = if maze.goals().is_empty() { 'S' } else { 'F' };
        Lettering::new(maze, &[symbols.wall, symbols.floor, 'S', goal], self == Self::Thin)
    }

    /// The maze with the kind of walls that this layout has.
    fn shape(self, maze: &Maze) -> io::Result<Cow<'_, Maze>> {
        let grid = maze.grid();
        let reshaped = match grid.has_thin_walls() {
            true if self.has_only_blocks() => with_thick_walls(maze),
            false if self == Self::Thin => {
                // An outer wall would shut an edge that wraps, or fence off one that is a pit.
                let is_open_beyond = |cell, side| {
                    maze.beside(cell, side).map_or(maze.edge() == Edge::Pit, |it| grid.is_open(it))
                };
                let is_gap = |cell, side| grid.is_open(cell) && is_open_beyond(cell, side);
                Grid::thin_from_fn(grid.width(), grid.height(), is_gap)
                    .and_then(|grid| moved(maze, grid, |cell| cell))
            }
            _ => return Ok(Cow::Borrowed(maze)),
        };
        reshaped.map(Cow::Owned).map_err(io::Error::other)
    }
}

/// Makes a cell of each wall and each post.
fn with_thick_walls(maze: &Maze) -> Result<Maze, MazeError> {
    let blocks = maze.grid().blocks();
    let (width, height) = (blocks.width(), blocks.height());
    // A gap in the outer wall would become a cell, and a slide would end in it.
    let is_kept = |x, y| {
        maze.rules() == Rules::Walk || (1..width - 1).contains(&x) && (1..height - 1).contains(&y)
    };
    let grid =
        Grid::from_fn(width, height, |at| blocks.get(at.x(), at.y()) && is_kept(at.x(), at.y()))?;
    moved(maze, grid, |cell| maze.grid().block_of(cell))
}

/// All of a maze that a layout draws, on another grid.
fn moved(maze: &Maze, grid: Grid, to: impl Fn(Position) -> Position) -> Result<Maze, MazeError> {
    Maze::new(grid, maze.rules(), to(maze.start()), maze.goals().iter().map(|&goal| to(goal)))?
        .with_tiles(maze.tiles().map(|(cell, symbol, tile)| (to(cell), symbol, tile)))
}

/// Whether a cell has a cost that no symbol tells, be it bare or beneath another tile.
fn has_unlettered_costs(maze: &Maze) -> bool {
    let is_lettered =
        |cell| maze.tile_symbol(cell).is_some() && matches!(maze.tile(cell), Some(Tile::Cost(_)));
    maze.has_costs() && maze.grid().positions().any(|it| maze.cost(it) != 1 && !is_lettered(it))
}

impl Maze {
    /// Writes the maze in a layout. [`Layout::losses`] tells what the layout cannot hold.
    ///
    /// ```
    /// use maze_core::{Layout, Maze};
    ///
    /// let maze: Maze = "S.0\n..F".parse()?;
    /// let mut text = Vec::new();
    /// maze.write(Layout::Matrix, &mut text)?;
    /// assert_eq!(text, b"S 0 1\n0 0 F\n");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If `out` fails, if the layout's feature is off, or if thin walls written as blocks would
    /// pass the limits.
    pub fn write(&self, layout: Layout, mut out: impl Write) -> io::Result<()> {
        self.write_to(layout, &mut out)
    }

    /// Not generic, so that it is compiled once.
    fn write_to(&self, layout: Layout, out: &mut dyn Write) -> io::Result<()> {
        let maze = layout.shape(self)?;
        let drawn = || {
            let drawing = Drawing::bare(&maze, layout.symbols());
            layout.lettering(&maze).mark(drawing.with_endpoints(Some('S'), Some('F')))
        };
        match layout {
            Layout::Ice | Layout::Blocks | Layout::Thin => write!(out, "{}", drawn()),
            Layout::Matrix => write!(Spaced(out), "{}", drawn()),
            #[cfg(feature = "toml")]
            Layout::Toml => document::write(&maze, out),
            #[cfg(feature = "png")]
            Layout::Png => picture::write(&maze, out),
            #[cfg(not(all(feature = "png", feature = "toml")))]
            _ => Err(io::Error::new(
                io::ErrorKind::Unsupported,
                format!("maze-core was built without its feature `{layout}`"),
            )),
        }
    }
}

/// Puts a space between the cells of whole rows.
struct Spaced<W>(W);

impl<W: Write> Write for Spaced<W> {
    fn write(&mut self, rows: &[u8]) -> io::Result<usize> {
        let mut spaced = Vec::with_capacity(2 * rows.len());
        for &symbol in rows {
            let continues_character = symbol & 0xc0 == 0x80;
            if symbol != b'\n'
                && !continues_character
                && spaced.last().is_some_and(|&last| last != b'\n')
            {
                spaced.push(b' ');
            }
            spaced.push(symbol);
        }
        self.0.write_all(&spaced).map(|()| rows.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}
