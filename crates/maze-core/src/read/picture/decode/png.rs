//! A PNG of any colour type and depth, a row at a time, so that a huge one takes a bit a pixel.

use std::io::Cursor;

use image::metadata::Orientation;
use png::{BitDepth, Decoder, DecodingError, Reader, Transformations};

use crate::{
    ReadError,
    read::picture::pixels::{Pixels, Visitor},
    write::picture::SIZE_KEYWORD,
};

/// The first column and row of each pass of an interlaced picture, and its steps across and down.
const ADAM7: [[usize; 4]; 7] = [
    [0, 0, 8, 8],
    [4, 0, 8, 8],
    [0, 4, 4, 8],
    [2, 0, 4, 4],
    [0, 2, 2, 4],
    [1, 0, 2, 2],
    [0, 1, 1, 2],
];

pub(super) fn decode(bytes: &[u8]) -> Result<(Pixels, Option<String>), ReadError> {
    let reader = open(bytes)?;
    let info = reader.info();
    // A picture that is no frame itself may stand in for the frames.
    let stand_ins = u32::from(info.frame_control.is_none());
    if info.animation_control.is_some_and(|it| it.num_frames > 1 - stand_ins) {
        return Err(super::animated());
    }
    let stated = info.uncompressed_latin1_text.iter().find(|it| it.keyword == SIZE_KEYWORD);
    let stated_size = stated.map(|chunk| chunk.text.clone());
    // Some programs write values up to 255 into samples of 16 bits.
    let mut byte = 0;
    if info.bit_depth == BitDepth::Sixteen {
        let mut high = 0;
        scan(bytes, 0, &mut |_, row| row.iter().for_each(|it| high |= it[0] | it[1] | it[2]))?;
        byte = usize::from(high == 0);
    }
    let size = [info.width as usize, info.height as usize];
    let exif = info.exif_metadata.as_deref().and_then(Orientation::from_exif_chunk);
    let pixels = match exif.map_or(1, Orientation::to_exif) {
        1 => Pixels::gather(size, |visit| scan(bytes, byte, visit)),
        turn => Pixels::gather(if turn > 4 { [size[1], size[0]] } else { size }, |visit| {
            scan(bytes, byte, &mut |[left, y, step], row| {
                for (x, pixel) in (left..).step_by(step).zip(row.chunks(1)) {
                    let [x, y] = upright([x, y], size, turn);
                    visit([x, y, 1], pixel);
                }
            })
        }),
    }?;
    Ok((pixels, stated_size))
}

/// Where a stored pixel is shown, under an orientation as EXIF numbers them.
fn upright([x, y]: [usize; 2], [width, height]: [usize; 2], turn: u8) -> [usize; 2] {
    let x = if matches!(turn, 2 | 3 | 7 | 8) { width - 1 - x } else { x };
    let y = if matches!(turn, 3 | 4 | 6 | 7) { height - 1 - y } else { y };
    if turn > 4 { [y, x] } else { [x, y] }
}

fn open(bytes: &[u8]) -> Result<Reader<Cursor<&[u8]>>, ReadError> {
    let mut decoder = Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(Transformations::EXPAND);
    decoder.set_ignore_iccp_chunk(true);
    let header = decoder.read_header_info().map_err(damaged)?;
    ReadError::check_size(header.width as usize, header.height as usize)?;
    decoder.read_info().map_err(damaged)
}

fn damaged(error: DecodingError) -> ReadError {
    match error {
        DecodingError::IoError(_) => ReadError::damaged("PNG", "it ends too soon"),
        other => ReadError::damaged("PNG", other),
    }
}

/// Of a colour sample of 16 bits, takes the first or the second `byte`.
fn scan(bytes: &[u8], byte: usize, visit: Visitor<'_>) -> Result<(), ReadError> {
    let mut reader = open(bytes)?;
    let (width, height) = (reader.info().width as usize, reader.info().height as usize);
    let passes: &[_] = if reader.info().interlaced { &ADAM7 } else { &[[0, 0, 1, 1]] };
    let (colour, depth) = reader.output_color_type();
    let (channels, wide) = (colour.samples(), 1 + usize::from(depth == BitDepth::Sixteen));
    let apart = if channels >= 3 { wide } else { 0 };
    let mut pixels = Vec::new();
    for &[left, top, across, down] in passes.iter().filter(|pass| pass[0] < width) {
        for y in (top..height).step_by(down) {
            let row = reader.next_row().map_err(damaged)?;
            let row = row.ok_or_else(|| ReadError::damaged("PNG", "rows are missing"))?;
            pixels.clear();
            pixels.extend(row.data().chunks_exact(channels * wide).map(|it| {
                let alpha = match channels % 2 {
                    0 => it[it.len() - wide].max(it[it.len() - wide + byte]),
                    _ => u8::MAX,
                };
                [it[byte], it[byte + apart], it[byte + 2 * apart], alpha]
            }));
            visit([left, y, across], &pixels);
        }
    }
    Ok(())
}
