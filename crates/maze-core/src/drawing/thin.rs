//! Rooms three characters wide, between posts and lines.

use std::fmt;

use super::{Mark, take_row};
use crate::{Direction, Grid, Position, Symbols};

/// The post for each set of lines that meet: 1 is up, 2 down, 4 left and 8 right.
const JUNCTIONS: [char; 16] =
    [' ', '╵', '╷', '│', '╴', '┘', '┐', '┤', '╶', '└', '┌', '├', '─', '┴', '┬', '┼'];

/// The characters from one post to the next.
const PITCH: usize = 4;

pub(super) fn room_at(column: usize, line: usize) -> Option<Position> {
    (column % PITCH == PITCH / 2 && line % 2 == 1)
        .then_some(Position::new(column / PITCH, line / 2))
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

pub(super) fn draw(
    grid: &Grid,
    symbols: Symbols,
    mut marks: &[Mark],
    out: &mut impl fmt::Write,
) -> fmt::Result {
    let blocks = grid.blocks();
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
                _ => line.extend([or_blank(across); 3]),
            }
        }
        if y % 2 == 1 {
            for &(room, mark) in take_row(&mut marks, y / 2) {
                line[PITCH * room.x() + PITCH / 2] = mark;
            }
        }
        line.push('\n');
        out.write_str(&String::from_iter(&line))?;
    }
    Ok(())
}
