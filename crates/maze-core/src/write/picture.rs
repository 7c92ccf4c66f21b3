//! A maze as a PNG: black walls on white, a green start and red goals.

use std::{
    io::{self, Write},
    iter::repeat_n,
};

use crate::{Grid, Maze};

/// The colours of [`WALL`], [`FLOOR`], [`START`] and [`GOAL`].
pub(crate) const PALETTE: [[u8; 3]; 4] = [[0, 0, 0], [255, 255, 255], [0, 200, 0], [255, 0, 0]];
pub(crate) const WALL: u8 = 0;
const FLOOR: u8 = 1;
pub(crate) const START: u8 = 2;
pub(crate) const GOAL: u8 = 3;

/// The keyword of a text chunk that says what we drew, as `9x5 blocks` or `4x2 rooms`. It keeps a
/// reader from taking open ground for a margin, or a pattern for a scale.
pub(crate) const SIZE_KEYWORD: &str = "Maze size";

/// The pixels that even and odd rows and columns of blocks take. A block is one pixel, and thin
/// walls are lines between wide rooms.
pub(crate) fn thickness(is_thin: bool, width: usize, height: usize) -> [usize; 2] {
    match is_thin {
        false => [1, 1],
        true if width.max(height) <= 256 => [2, 14],
        true => [1, 3],
    }
}

pub(super) fn write(maze: &Maze, out: impl Write) -> io::Result<()> {
    let (grid, blocks) = (maze.grid(), maze.grid().blocks());
    let thickness = thickness(grid.has_thin_walls(), grid.width(), grid.height());
    let pixels = |block: usize| thickness[block % 2];
    let [width, height]: [usize; 2] =
        [blocks.width(), blocks.height()].map(|side| (0..side).map(pixels).sum());
    Grid::check_size(width, height)
        .map_err(|_| io::Error::other("the picture would be too large to read back"))?;
    let mut encoder = png::Encoder::new(out, width as u32, height as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_depth(png::BitDepth::Two);
    encoder.set_palette(PALETTE.as_flattened());
    let unit = if grid.has_thin_walls() { "rooms" } else { "blocks" };
    let size = format!("{}x{} {unit}", grid.width(), grid.height());
    encoder.add_text_chunk(SIZE_KEYWORD.to_owned(), size)?;
    let mut image = Vec::with_capacity(width.div_ceil(4) * height);
    let (mut paints, mut row) = (Vec::new(), vec![0u8; width.div_ceil(4)]);
    let mut goals = maze.goals().iter().map(|&goal| grid.block_of(goal)).peekable();
    let start = grid.block_of(maze.start());
    for y in 0..blocks.height() {
        paints.clear();
        paints.extend((0..blocks.width()).map(|x| if blocks.get(x, y) { FLOOR } else { WALL }));
        while let Some(goal) = goals.next_if(|goal| goal.y() == y) {
            paints[goal.x()] = GOAL;
        }
        if start.y() == y {
            paints[start.x()] = START;
        }
        row.fill(0);
        let wide = paints.iter().enumerate().flat_map(|(x, paint)| repeat_n(paint, pixels(x)));
        wide.enumerate().for_each(|(x, paint)| row[x / 4] |= paint << (6 - 2 * (x % 4)));
        (0..pixels(y)).for_each(|_| image.extend_from_slice(&row));
    }
    let mut writer = encoder.write_header().map_err(as_io)?;
    writer.write_image_data(&image).map_err(as_io)?;
    writer.finish().map_err(as_io)
}

/// Keeps the kind of an I/O error, so that a closed pipe is still known as one.
pub(crate) fn as_io(error: png::EncodingError) -> io::Error {
    match error {
        png::EncodingError::IoError(error) => error,
        other => io::Error::other(other),
    }
}
