//! A grid as a black and white PNG.

use std::io::{self, Write};

use crate::Grid;

/// The keyword of a text chunk that gives the size, such as `9x5`, of a picture with one pixel a
/// cell. It keeps a reader from taking open ground for a margin, or a pattern for a scale.
pub(crate) const SIZE_KEYWORD: &str = "Maze cells";

/// Blocks take one pixel each. Thin walls are drawn as lines between wide rooms.
pub(super) fn write(grid: &Grid, out: impl Write) -> io::Result<()> {
    let blocks = grid.blocks();
    let wall_and_room = match grid.has_thin_walls() {
        false => [1, 1],
        true if grid.width().max(grid.height()) <= 256 => [2, 14],
        true => [1, 3],
    };
    let pixels = |block: usize| wall_and_room[block % 2];
    let [width, height]: [usize; 2] =
        [blocks.width(), blocks.height()].map(|side| (0..side).map(pixels).sum());
    let mut encoder = png::Encoder::new(out, width as u32, height as u32);
    encoder.set_color(png::ColorType::Grayscale);
    encoder.set_depth(png::BitDepth::One);
    if !grid.has_thin_walls() {
        encoder.add_text_chunk(SIZE_KEYWORD.to_owned(), format!("{width}x{height}"))?;
    }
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
