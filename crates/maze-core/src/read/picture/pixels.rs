//! From a PNG of any colour type and depth to one bit a pixel.
//!
//! The picture is decoded twice, a row at a time. The first pass learns what dark and light are,
//! and proves that the pixels exist before any memory is spent on them.

use std::io::Cursor;

use png::{Decoder, DecodingError, Reader, Transformations};

use crate::{ReadError, bitmap::Bitmap, write::picture::SIZE_KEYWORD};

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

pub(super) struct Pixels {
    pub(super) light: Bitmap,
    pub(super) stated_size: Option<String>,
    pub(super) notes: Vec<String>,
}

pub(super) fn decode(bytes: &[u8]) -> Result<Pixels, ReadError> {
    let mut reader = open(bytes)?;
    let (width, height) = (reader.info().width as usize, reader.info().height as usize);
    let stated =
        reader.info().uncompressed_latin1_text.iter().find(|it| it.keyword == SIZE_KEYWORD);
    let stated_size = stated.map(|chunk| chunk.text.clone());
    let mut counts = [[0usize; 256]; 2];
    each_pixel(&mut reader, |_, _, tone| {
        counts[usize::from(tone.is_vivid)][usize::from(tone.lightness)] += 1
    })?;
    let [dull, vivid] = counts;
    let threshold = threshold(|lightness| dull[lightness] + vivid[lightness] > 0);
    // Red, green or blue among black walls is a drawn route or a dot for an endpoint.
    let [dull_dark, vivid_dark] = counts.map(|it| it[..threshold].iter().sum::<usize>());
    let has_marks = (1..dull_dark).contains(&vivid_dark);
    let mut light = Bitmap::new(width, height);
    each_pixel(&mut open(bytes)?, |x, y, tone| {
        light.set(x, y, (usize::from(tone.lightness) >= threshold) | (has_marks & tone.is_vivid));
    })?;
    let note = has_marks
        .then(|| "the brightly coloured marks in the picture are read as floor".to_owned());
    Ok(Pixels { light, stated_size, notes: note.into_iter().collect() })
}

/// The least lightness of floor. It lies above the middle, so that a fine line that is smoothed
/// into two grey ones is still a wall.
fn threshold(occurs: impl Fn(usize) -> bool) -> usize {
    let mut tones = (0..256).filter(|&lightness| occurs(lightness));
    match (tones.next(), tones.next_back()) {
        (Some(darkest), Some(lightest)) if lightest - darkest >= 32 => {
            darkest + (lightest - darkest) * 5 / 8
        }
        // Some programs write a matrix as it is, with the values 0 and 1.
        (Some(0), Some(1)) => 1,
        _ => 128,
    }
}

fn open(bytes: &[u8]) -> Result<Reader<Cursor<&[u8]>>, ReadError> {
    let mut decoder = Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(Transformations::normalize_to_color8());
    decoder.set_ignore_iccp_chunk(true);
    let header = decoder.read_header_info().map_err(damaged)?;
    ReadError::check_size(header.width as usize, header.height as usize)?;
    decoder.read_info().map_err(damaged)
}

fn damaged(error: DecodingError) -> ReadError {
    let cause = match error {
        DecodingError::IoError(_) => "it ends too soon".to_owned(),
        other => other.to_string(),
    };
    ReadError::malformed(format!("the PNG is damaged: {cause}"))
        .advise("export or download it again")
}

fn each_pixel(
    reader: &mut Reader<Cursor<&[u8]>>,
    mut visit: impl FnMut(usize, usize, Tone),
) -> Result<(), ReadError> {
    let (width, height) = (reader.info().width as usize, reader.info().height as usize);
    let passes: &[_] = if reader.info().interlaced { &ADAM7 } else { &[[0, 0, 1, 1]] };
    let channels = reader.output_color_type().0.samples();
    for &[left, top, across, down] in passes.iter().filter(|pass| pass[0] < width) {
        for y in (top..height).step_by(down) {
            let row = reader.next_row().map_err(damaged)?;
            let row =
                row.ok_or_else(|| ReadError::malformed("the PNG is damaged: rows are missing"))?;
            for (x, pixel) in (left..width).step_by(across).zip(row.data().chunks_exact(channels)) {
                visit(x, y, Tone::of(pixel));
            }
        }
    }
    Ok(())
}

#[derive(Clone, Copy)]
struct Tone {
    lightness: u8,
    is_vivid: bool,
}

impl Tone {
    /// As the pixel looks on white paper.
    #[inline]
    fn of(pixel: &[u8]) -> Self {
        let ([red, green, blue], alpha) = match *pixel {
            [red, green, blue, alpha] => ([red, green, blue], alpha),
            [red, green, blue] => ([red, green, blue], u8::MAX),
            [grey, alpha] => ([grey; 3], alpha),
            _ => return Self { lightness: pixel[0], is_vivid: false },
        };
        let luma = (77 * u32::from(red) + 150 * u32::from(green) + 29 * u32::from(blue)) >> 8;
        let (most, least) = (red.max(green).max(blue), red.min(green).min(blue));
        Self {
            lightness: (255 - (255 - luma) * u32::from(alpha) / 255) as u8,
            is_vivid: most >= 160 && most - least >= 100,
        }
    }
}
