//! From bytes to a [`Maze`].

mod decode;
mod error;
mod options;

use std::{io, str::FromStr};

pub use decode::decode;
pub use error::ReadError;
pub use options::ReadOptions;

use crate::{Grid, Maze, Position, Rules, Symbols};

impl Maze {
    /// Reads a maze, recognising its family by its content.
    ///
    /// # Errors
    /// If the input cannot be read, is no maze, or could be understood in two ways.
    pub fn read(input: impl io::Read) -> Result<Self, ReadError> {
        Self::read_with(input, &ReadOptions::default())
    }

    /// Reads a maze with rules, endpoints or symbols that the file does not give.
    ///
    /// # Errors
    /// As for [`read`](Self::read), and if an endpoint is outside the maze or in a wall.
    pub fn read_with(input: impl io::Read, options: &ReadOptions) -> Result<Self, ReadError> {
        let text = io::read_to_string(input)?;
        let rows: Vec<&[u8]> = text.lines().filter(|l| !l.is_empty()).map(str::as_bytes).collect();
        let first_of = |symbols: &str| symbols.chars().find(|&symbol| text.contains(symbol));
        let wall = first_of("#X*").unwrap_or('0');
        let floor = first_of(" ").unwrap_or('.');
        let (mut start, mut goals) = (None, Vec::new());
        for (y, row) in rows.iter().enumerate() {
            if row.len() != rows[0].len() {
                return Err(ReadError::new("this row has another length").at(y + 1, 1));
            }
            for (x, &symbol) in row.iter().enumerate() {
                match char::from(symbol) {
                    'S' | 'A' | '@' if start.is_none() => start = Some(Position::new(x, y)),
                    'F' | 'E' | 'G' | 'B' => goals.push(Position::new(x, y)),
                    symbol if symbol == wall || symbol == floor => {}
                    symbol => {
                        return Err(
                            ReadError::new(format!("unexpected {symbol:?}")).at(y + 1, x + 1)
                        );
                    }
                }
            }
        }
        let is_open = |cell: Position| char::from(rows[cell.y()][cell.x()]) != wall;
        let width = rows.first().map_or(0, |row| row.len());
        let grid = Grid::from_fn(width, rows.len(), is_open).map_err(ReadError::new)?;
        let rules = options.rules.unwrap_or(if wall == '0' { Rules::Slide } else { Rules::Walk });
        if !options.goals.is_empty() {
            goals.clone_from(&options.goals);
        }
        let maze = match (options.start.or(start), goals.is_empty()) {
            (Some(start), false) => Maze::new(grid, rules, start, goals),
            (Some(start), true) if rules == Rules::Walk => Maze::escape(grid, start),
            (Some(_), true) => return Err(ReadError::new("no goal: give one with --goal")),
            (None, _) => return Err(ReadError::new("no start: give one with --start")),
        };
        let symbols = Symbols::new(wall, floor).with_start(first_of("SA@"));
        Ok(maze.map_err(ReadError::new)?.with_symbols(symbols.with_goal(first_of("FEGB"))))
    }
}

impl FromStr for Maze {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Self::read(text.as_bytes())
    }
}
