//! Rooms three characters wide, or as wide as their costs, between posts and lines.

use std::{fmt, iter};

use super::marks::Marks;
use crate::{Direction, Grid, Maze, Position, Symbols};

/// The post for each set of lines that meet: 1 is up, 2 down, 4 left and 8 right.
const JUNCTIONS: [char; 16] =
    [' ', '╵', '╷', '│', '╴', '┘', '┐', '┤', '╶', '└', '┌', '├', '─', '┴', '┬', '┼'];

/// The characters from one post to the next: an even number, so that a room has a middle.
fn pitch(digits: usize) -> usize {
    (digits.max(3) | 1) + 1
}

pub(super) fn room_at(column: usize, line: usize, digits: usize) -> Option<(Position, bool)> {
    let (x, within) = (column / pitch(digits), column % pitch(digits));
    (within > 0 && line % 2 == 1)
        .then_some((Position::new(x, line / 2), within == pitch(digits) / 2))
}

pub(super) fn is_wall(grid: &Grid, block: Position) -> bool {
    let blocks = grid.blocks();
    block.x() < blocks.width() && block.y() < blocks.height() && !blocks.get(block.x(), block.y())
}

/// The character that joins a block to the walls beside it.
pub(super) fn junction(grid: &Grid, block: Position) -> char {
    let lines = Direction::ORTHOGONAL.map(|side| is_wall(grid, block.shifted(side, 1)));
    JUNCTIONS[lines.iter().rev().fold(0, |set, &line| 2 * set + usize::from(line))]
}

/// With `digits`, the rooms show their costs.
pub(super) fn draw(
    maze: &Maze,
    symbols: Symbols,
    marks: &Marks<'_>,
    digits: Option<usize>,
    out: &mut impl fmt::Write,
) -> fmt::Result {
    let (grid, blocks, pitch) = (maze.grid(), maze.grid().blocks(), pitch(digits.unwrap_or(1)));
    let boxed = symbols.wall() == '┼';
    let (across, upright) = if boxed { ('─', '│') } else { ('-', '|') };
    let mut line = Vec::new();
    for y in 0..blocks.height() {
        line.clear();
        for block in (0..blocks.width()).map(|x| Position::new(x, y)) {
            let or_blank = |symbol| if is_wall(grid, block) { symbol } else { ' ' };
            match (block.x() % 2, y % 2) {
                (0, 0) => line.push(if boxed { junction(grid, block) } else { symbols.wall() }),
                (0, _) => line.push(or_blank(upright)),
                (_, 1) if digits.is_some() => {
                    let cost = maze.cost(Position::new(block.x() / 2, y / 2));
                    line.extend(format!("{cost:^0$}", pitch - 1).chars());
                }
                _ => line.extend(iter::repeat_n(or_blank(across), pitch - 1)),
            }
        }
        if y % 2 == 1 {
            for (x, mark) in marks.of_row(y / 2) {
                line[pitch * x + 1..][..pitch - 1].fill(' ');
                line[pitch * x + pitch / 2] = mark;
            }
        }
        line.push('\n');
        out.write_str(&String::from_iter(&line))?;
    }
    Ok(())
}
