//! A number a cell, flush right. Numbers of one digit stand shoulder to shoulder.

use std::fmt;

use super::marks::Marks;
use crate::{Maze, Position, Symbols};

fn pitch(digits: usize) -> usize {
    digits + usize::from(digits > 1)
}

pub(super) fn cell_at(column: usize, line: usize, digits: usize) -> Option<(Position, bool)> {
    let (x, within) = (column / pitch(digits), column % pitch(digits));
    (within < digits).then_some((Position::new(x, line), within + 1 == digits))
}

pub(super) fn draw(
    maze: &Maze,
    symbols: Symbols,
    marks: &Marks<'_>,
    digits: usize,
    out: &mut impl fmt::Write,
) -> fmt::Result {
    let grid = maze.grid();
    let mut row = Vec::new();
    for y in 0..grid.height() {
        let cells = (0..grid.width()).map(|x| Position::new(x, y));
        row.clear();
        row.extend(cells.clone().map(|cell| (!grid.is_open(cell)).then_some(symbols.wall())));
        marks.of_row(y).into_iter().for_each(|(x, mark)| row[x] = Some(mark));
        for (cell, symbol) in cells.zip(&row) {
            let width = if cell.x() == 0 { digits } else { pitch(digits) };
            match symbol {
                Some(symbol) => write!(out, "{symbol:>width$}")?,
                None => write!(out, "{:>width$}", maze.cost(cell))?,
            }
        }
        out.write_char('\n')?;
    }
    Ok(())
}
