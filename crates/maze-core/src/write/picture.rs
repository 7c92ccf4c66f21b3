//! A grid as a black and white PNG.

use std::io::{self, Write};

use crate::Grid;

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

pub(super) fn write(grid: &Grid, out: impl Write) -> io::Result<()> {
    let blocks = grid.blocks();
    let thickness = thickness(grid.has_thin_walls(), grid.width(), grid.height());
    let pixels = |block: usize| thickness[block % 2];
    let [width, height]: [usize; 2] =
        [blocks.width(), blocks.height()].map(|side| (0..side).map(pixels).sum());
    Grid::check_size(width, height)
        .map_err(|_| io::Error::other("the picture would be too large to read back"))?;
    let mut encoder = png::Encoder::new(out, width as u32, height as u32);
    encoder.set_color(png::ColorType::Grayscale);
    encoder.set_depth(png::BitDepth::One);
    let unit = if grid.has_thin_walls() { "rooms" } else { "blocks" };
    let size = format!("{}x{} {unit}", grid.width(), grid.height());
    encoder.add_text_chunk(SIZE_KEYWORD.to_owned(), size)?;
    let mut image = Vec::with_capacity(width.div_ceil(8) * height);
    let mut row = vec![0u8; width.div_ceil(8)];
    for y in 0..blocks.height() {
        row.fill(0);
        let light = (0..blocks.width()).flat_map(|x| (0..pixels(x)).map(move |_| blocks.get(x, y)));
        light.enumerate().for_each(|(x, light)| row[x / 8] |= u8::from(light) << (7 - x % 8));
        (0..pixels(y)).for_each(|_| image.extend_from_slice(&row));
    }
    let mut writer = encoder.write_header().map_err(as_io)?;
    writer.write_image_data(&image).map_err(as_io)?;
    writer.finish().map_err(as_io)
}

/// Keeps the kind of an I/O error, so that a closed pipe is still known as one.
fn as_io(error: png::EncodingError) -> io::Error {
    match error {
        png::EncodingError::IoError(error) => error,
        other => io::Error::other(other),
    }
}
