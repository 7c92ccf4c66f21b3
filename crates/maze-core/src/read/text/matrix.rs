//! Which digit of a 0/1 matrix is the wall.

use super::rows::Table;
use crate::{
    Direction, Grid, Position, ReadError, ReadErrorKind,
    Setting::{Start, Wall},
    advice::advice,
    read::ends::check_open,
};

/// Whether so many cells are all of a border but its openings.
pub(super) fn fills_border(cells: usize, border: usize) -> bool {
    5 * cells >= 4 * border
}

/// The digit, and why. Of `grid` only the size counts.
pub(super) fn wall_digit(table: &Table<'_>, grid: &Grid) -> Result<(char, String), ReadError> {
    let ascii = |symbol: char| symbol.try_into().unwrap_or(0);
    let rows: Vec<Vec<u8>> =
        table.rows.iter().map(|row| row.cells.chars().map(ascii).collect()).collect();
    let symbol = |cell: Position| Some(char::from(*rows.get(cell.y())?.get(cell.x())?));
    let digit = |cell| symbol(cell).filter(|it| matches!(it, '0' | '1'));
    let ambiguous = |message: String| {
        ReadError::new(ReadErrorKind::Ambiguous, message).advise(advice!(
            "say which with ",
            Wall.to(1),
            " or ",
            Wall.to(0)
        ))
    };
    let options = table.options;
    if let Some(start) = options.start.map(|it| it.cells(grid)[0]) {
        if !grid.contains(start) {
            check_open(grid, Start, start, options.coords)?;
        }
        if let Some(floor) = digit(start) {
            let wall = if floor == '0' { '1' } else { '0' };
            let mut goals = options.goals.iter().map(|it| it.cells(grid)[0]);
            let Some(goal) = goals.find(|&it| digit(it) == Some(wall)) else {
                return Ok((wall, format!("the start stands on {floor}")));
            };
            let [start, goal] = [start, goal].map(|it| options.coords.display(it));
            return Err(ambiguous(format!(
                "the start {start} stands on {floor} and the goal {goal} on {wall}, so one of them \
                 is in a wall, and either digit could be the wall"
            )));
        }
    }
    let on_border = |wall| grid.border().filter(|&cell| digit(cell) == Some(wall)).count();
    let border = grid.border().count();
    // An open field fills its border too. It gives itself away by filling the inside as well, so
    // that it would bury a marker. With no marker to tell, only the usual wall, 1, is believed.
    let is_field = |wall| {
        let inside =
            grid.positions().filter(|&it| digit(it) == Some(wall)).count() - on_border(wall);
        let is_buried = |cell: Position| {
            let mut beside =
                Direction::ORTHOGONAL.iter().filter_map(|&it| symbol(cell.shifted(it, 1)));
            beside.all(|it| it == wall)
        };
        let mut markers = grid.positions().filter(|&cell| digit(cell).is_none()).peekable();
        3 * inside >= 2 * (grid.width() * grid.height() - border)
            && if markers.peek().is_some() { markers.any(is_buried) } else { wall == '0' }
    };
    match ['1', '0'].into_iter().find(|&wall| fills_border(on_border(wall), border)) {
        Some(wall) if !is_field(wall) => Ok((wall, "it fills the border".into())),
        _ => Err(ambiguous("either 0 or 1 could be the wall of this matrix".into())),
    }
}
