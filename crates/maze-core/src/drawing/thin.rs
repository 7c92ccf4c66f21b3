//! Rooms three characters wide, between posts and lines.

use std::fmt;

use super::{Mark, take_row};
use crate::{Direction, Grid, Position, Symbols};

/// The post for each set of lines that meet: 1 is up, 2 down, 4 left and 8 right.
pub const JUNCTIONS: [char; 16] =
    [' ', '╵', '╷', '│', '╴', '┘', '┐', '┤', '╶', '└', '┌', '├', '─', '┴', '┬', '┼'];

pub(super) fn draw(
    grid: &Grid,
    symbols: Symbols,
    mut marks: &[Mark],
    out: &mut impl fmt::Write,
) -> fmt::Result {
    let blocks = grid.blocks();
    let boxed = symbols.wall() == '┼';
    let (across, upright) = if boxed { ('─', '│') } else { ('-', '|') };
    let is_wall = |block: Position| {
        block.x() < blocks.width()
            && block.y() < blocks.height()
            && !blocks.get(block.x(), block.y())
    };
    let junction = |post: Position| {
        let lines = Direction::ORTHOGONAL.map(|side| is_wall(post.shifted(side, 1)));
        JUNCTIONS[lines.iter().rev().fold(0, |set, &line| 2 * set + usize::from(line))]
    };
    let mut line = Vec::new();
    for y in 0..blocks.height() {
        line.clear();
        for block in (0..blocks.width()).map(|x| Position::new(x, y)) {
            let or_blank = |symbol| if is_wall(block) { symbol } else { ' ' };
            match (block.x() % 2, y % 2) {
                (0, 0) => line.push(if boxed { junction(block) } else { symbols.wall() }),
                (0, _) => line.push(or_blank(upright)),
                _ => line.extend([or_blank(across); 3]),
            }
        }
        if y % 2 == 1 {
            for &(room, mark) in take_row(&mut marks, y / 2) {
                line[4 * room.x() + 2] = mark;
            }
        }
        line.push('\n');
        out.write_str(&String::from_iter(&line))?;
    }
    Ok(())
}
