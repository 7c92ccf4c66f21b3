//! Reads the cells between cuts, and gives up at any that is neither plainly dark nor light.

use std::ops::Range;

use super::{cuts::Cuts, frame::Frame};
use crate::{Grid, Position};

/// Band `index` of an axis, without `inset` pixels at either end.
fn band(cuts: &Cuts, index: usize, inset: usize) -> Range<usize> {
    let (begin, end) = (cuts[index], cuts[index + 1]);
    let inset = inset.min((end - begin).saturating_sub(1) / 2);
    begin + inset..end - inset
}

fn is_dark(share: f64, doubt: f64) -> Option<bool> {
    (share <= doubt || share >= 1.0 - doubt).then_some(share > 0.5)
}

/// One cell for each band. `slack` is how many pixels an edge may be off.
pub(super) fn blocks(frame: Frame<'_>, [across, down]: &[Cuts; 2], slack: usize) -> Option<Grid> {
    let mut is_plain = true;
    let grid = Grid::from_fn(across.len() - 1, down.len() - 1, |cell| {
        let share = frame.dark_share(band(across, cell.x(), slack), band(down, cell.y(), slack));
        let is_dark = is_dark(share, 0.2 * slack as f64);
        is_plain &= is_dark.is_some();
        is_dark == Some(false)
    });
    grid.ok().filter(|_| is_plain)
}

/// Bands are walls and rooms by turns.
pub(super) fn rooms(frame: Frame<'_>, cuts: &[Cuts; 2], slack: usize) -> Option<Grid> {
    let [width, height] = cuts.each_ref().map(|cuts| cuts.len() / 2 - 1);
    let mut is_plain = true;
    let grid = Grid::thin_from_fn(width, height, |room, side| {
        let (dx, dy) = side.offset();
        let wall = block(room).shifted(side, 1);
        let is_wall = match (dx, dy) {
            (_, 0) => wall_stands(frame, cuts, 0, [wall.x(), wall.y()], slack),
            _ => wall_stands(frame, cuts, 1, [wall.y(), wall.x()], slack),
        };
        is_plain &= is_wall.is_some();
        is_wall == Some(false)
    });
    let grid = grid.ok().filter(|_| is_plain)?;
    grid.positions().all(|room| is_room(frame, cuts, &grid, room, slack)).then_some(grid)
}

fn block(room: Position) -> Position {
    Position::new(2 * room.x() + 1, 2 * room.y() + 1)
}

/// Whether band `wall` of an axis is dark on all lines of band `room` of the other, or on none.
fn wall_stands(
    frame: Frame<'_>,
    cuts: &[Cuts; 2],
    axis: usize,
    [wall, room]: [usize; 2],
    slack: usize,
) -> Option<bool> {
    let across = band(&cuts[axis], wall, 0);
    let across = across.start.saturating_sub(slack)..(across.end + slack).min(frame.size[axis]);
    let lines = band(&cuts[1 - axis], room, 2 * slack);
    let is_barred =
        |&line: &usize| across.clone().any(|place| frame.is_dark_along(axis, place, line));
    is_dark(
        lines.clone().filter(is_barred).count() as f64 / lines.len() as f64,
        0.15 * slack as f64,
    )
}

/// A room may hold a letter or a dot, but nothing that reaches its walls. One that is walled in
/// may be filled.
fn is_room(
    frame: Frame<'_>,
    [across, down]: &[Cuts; 2],
    grid: &Grid,
    room: Position,
    slack: usize,
) -> bool {
    let (xs, ys) =
        (band(across, block(room).x(), 2 * slack), band(down, block(room).y(), 2 * slack));
    let [wall, width] = [1, 0].map(|next| band(across, block(room).x() + next, 0).len());
    // In a room only a few walls wide, a dot is more likely a pillar.
    let shares = if width < 8.max(4 * wall) {
        [frame.dark_share(xs, ys); 4]
    } else {
        [
            frame.dark_share(xs.clone(), ys.start..ys.start + 1),
            frame.dark_share(xs.clone(), ys.end - 1..ys.end),
            frame.dark_share(xs.start..xs.start + 1, ys.clone()),
            frame.dark_share(xs.end - 1..xs.end, ys),
        ]
    };
    let is_closed = || grid.open_neighbours(room).next().is_none() && !grid.is_exit(room);
    shares == [0.0; 4] || shares == [1.0; 4] && is_closed()
}
