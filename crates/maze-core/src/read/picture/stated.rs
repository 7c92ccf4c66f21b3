//! A picture of our own making, which states its size. Nothing in it is guessed.

use super::{
    hypothesis::Placing,
    pixels::{Pixels, Shade},
};
use crate::{
    Grid, Position,
    read::raw::RawMaze,
    write::picture::{GOAL, PALETTE, START, WALL, thickness},
};

/// `None` if the picture has been resized or painted on since.
pub(super) fn read(pixels: &Pixels, stated: &str) -> Option<(RawMaze, Placing)> {
    let (size, unit) = stated.split_once(' ')?;
    let (width, height) = size.split_once('x')?;
    let (width, height, is_thin) = (width.parse().ok()?, height.parse().ok()?, unit == "rooms");
    Grid::check_size(width, height).ok()?;
    let [wall, room] = if is_thin { thickness(true, width, height) } else { [0, 1] };
    let pitch = wall + room;
    if [width, height].map(|cells| cells * pitch + wall) != pixels.size {
        return None;
    }
    let in_palette = |it: &Shade| {
        PALETTE.iter().position(|&colour| it.colour == colour.into()).map(|it| it as u8)
    };
    let paints: Vec<_> = pixels.shades.iter().map(in_palette).collect::<Option<_>>()?;
    let paint = |x, y| paints[pixels.key(x, y)];
    let corner = |cell: Position| (wall + cell.x() * pitch, wall + cell.y() * pitch);
    let grid = match is_thin {
        false => Grid::from_fn(width, height, |at| paint(at.x(), at.y()) != WALL),
        true => Grid::thin_from_fn(width, height, |at, side| {
            let ((x, y), (dx, dy)) = (corner(at), side.offset());
            let step = |way: isize| if way > 0 { room as isize } else { way };
            paint(x.wrapping_add_signed(step(dx)), y.wrapping_add_signed(step(dy))) != WALL
        }),
    };
    let grid = grid.ok()?;
    let block = |place: usize| 2 * (place / pitch) + usize::from(place % pitch >= wall);
    let is_as_drawn = |x, y| grid.blocks().get(block(x), block(y)) == (paint(x, y) != WALL);
    let [across, down] = pixels.size;
    if is_thin && !(0..down).all(|y| (0..across).all(|x| is_as_drawn(x, y))) {
        return None;
    }
    let cells = |wanted: u8| -> Vec<_> {
        let is_wanted =
            |&at: &Position| paint(corner(at).0 + room / 2, corner(at).1 + room / 2) == wanted;
        match paints.contains(&wanted) {
            true => grid.positions().filter(is_wanted).collect(),
            false => Vec::new(),
        }
    };
    let (starts, goals) = (cells(START), cells(GOAL));
    let mut raw = RawMaze::new(grid);
    // A route may have been drawn in red on a picture that had no marks.
    if let [start] = starts[..] {
        (raw.start, raw.goals) = (Some(start), Some(goals).filter(|it| !it.is_empty()));
    }
    Some((raw, Placing { corner: [wall as f64 / 2.0; 2], pitch: [pitch as f64; 2] }))
}
