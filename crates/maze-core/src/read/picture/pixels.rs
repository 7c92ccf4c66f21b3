//! The pixels of a picture, each known by a key into a short table of shades.
//!
//! Whatever is worked out about a colour is then worked out once. A picture of two colours takes
//! one bit a pixel.

use super::colour::Colour;
use crate::{ReadError, ReadErrorKind};

/// A picture of more colours takes three bytes a pixel.
const MOST_LISTED: usize = 256;
const MOST_UNLISTED_PIXELS: usize = 1 << 28;

/// Is given each row, or each part of a row: its first column, its row, the step from one column
/// to the next, and the pixels as red, green, blue and alpha.
pub(super) type Visitor<'v> = &'v mut dyn FnMut([usize; 3], &[[u8; 4]]);

#[derive(Clone)]
pub(super) struct Pixels {
    pub(super) size: [usize; 2],
    /// By key. Some may not occur.
    pub(super) shades: Vec<Shade>,
    /// Those that do.
    pub(super) keys: Vec<usize>,
    store: Store,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Shade {
    pub(super) colour: Colour,
    pub(super) count: usize,
}

#[derive(Clone)]
enum Store {
    /// Keys of `1 << log_bits` bits.
    Listed { log_bits: usize, keys: Vec<u8> },
    /// The key is the upper five bits of each channel.
    Unlisted(Vec<[u8; 3]>),
}

impl Pixels {
    /// Calls `scan` twice. The first pass proves that the pixels exist before memory is spent.
    pub(super) fn gather(
        size: [usize; 2],
        scan: impl Fn(Visitor<'_>) -> Result<(), ReadError>,
    ) -> Result<Self, ReadError> {
        ReadError::check_size(size[0], size[1])?;
        let mut table = ColourTable::default();
        scan(&mut |_, row| table.add(row))?;
        let (area, paper) = (size[0] * size[1], if table.has_dark { 255 } else { 0 });
        if table.colours.len() > MOST_LISTED {
            check_area(size, MOST_UNLISTED_PIXELS, "a picture of many colours")?;
            let mut all = vec![[0; 3]; area];
            scan(&mut |[left, y, step], row| {
                let places = all[y * size[0] + left..].iter_mut().step_by(step);
                places.zip(row).for_each(|(place, &pixel)| *place = on_paper(pixel, paper));
            })?;
            return Ok(Self::new(size, mean_shades(&all), Store::Unlisted(all)));
        }
        let log_bits = [2, 4, 16].iter().filter(|&&most| table.colours.len() > most).count();
        let mut keys = vec![0u8; area.div_ceil(8 >> log_bits)];
        let mut counts = [0; MOST_LISTED];
        scan(&mut |[left, y, step], row| {
            for (done, &pixel) in row.iter().enumerate() {
                let key = table.key(pixel).unwrap_or(0);
                let (byte, shift) = locate(y * size[0] + left + done * step, log_bits);
                keys[byte] |= (key as u8) << shift;
                counts[key] += 1;
            }
        })?;
        let shade = |(&pixel, count)| Shade { colour: on_paper(pixel, paper).into(), count };
        let mut shades: Vec<_> = table.colours.iter().zip(counts).map(shade).collect();
        brighten(&mut shades);
        Ok(Self::new(size, shades, Store::Listed { log_bits, keys }))
    }

    fn new(size: [usize; 2], shades: Vec<Shade>, store: Store) -> Self {
        let keys = (0..shades.len()).filter(|&key| shades[key].count > 0).collect();
        Self { size, shades, keys, store }
    }

    /// `rgba` has four bytes for each pixel.
    pub(super) fn from_rgba(size: [usize; 2], rgba: &[u8]) -> Result<Self, ReadError> {
        Self::gather(size, |visit| {
            let rows = rgba.as_chunks().0.chunks_exact(size[0]);
            rows.enumerate().for_each(|(y, row)| visit([0, y, 1], row));
            Ok(())
        })
    }

    #[inline]
    pub(super) fn key(&self, x: usize, y: usize) -> usize {
        let index = y * self.size[0] + x;
        match &self.store {
            Store::Listed { log_bits, keys } => {
                let (byte, shift) = locate(index, *log_bits);
                usize::from(keys[byte] >> shift) & ((1 << (1 << log_bits)) - 1)
            }
            Store::Unlisted(all) => coarse_key(all[index]),
        }
    }

    pub(super) fn rgb(&self, x: usize, y: usize) -> [u8; 3] {
        match &self.store {
            Store::Listed { .. } => self.shades[self.key(x, y)].colour.0.map(|it| it as u8),
            Store::Unlisted(all) => all[y * self.size[0] + x],
        }
    }

    /// Whether it has more colours than anyone would have chosen.
    pub(super) fn has_blends(&self) -> bool {
        self.keys.len() > 8
    }

    /// The shades that occur.
    pub(super) fn shades(&self) -> impl Iterator<Item = Shade> + Clone {
        self.keys.iter().map(|&key| self.shades[key])
    }
}

/// Refuses a picture of more than `most` pixels.
pub(super) fn check_area(size: [usize; 2], most: usize, what: &str) -> Result<(), ReadError> {
    let [width, height] = size;
    ReadError::check_size(width, height)?;
    if width * height <= most {
        return Ok(());
    }
    let message = format!("{width}x{height} is too large: {what} has at most {most} pixels");
    Err(ReadError::new(ReadErrorKind::TooLarge, message)
        .advise("shrink it, or save it as a PNG of at most 256 colours"))
}

#[inline]
fn locate(index: usize, log_bits: usize) -> (usize, usize) {
    (index >> (3 - log_bits), (index << log_bits) % 8)
}

#[inline]
fn coarse_key([red, green, blue]: [u8; 3]) -> usize {
    usize::from(red >> 3) << 10 | usize::from(green >> 3) << 5 | usize::from(blue >> 3)
}

#[inline]
fn on_paper([red, green, blue, alpha]: [u8; 4], paper: u32) -> [u8; 3] {
    let alpha = u32::from(alpha);
    let blend = |channel| ((u32::from(channel) * alpha + paper * (255 - alpha)) / 255) as u8;
    [blend(red), blend(green), blend(blue)]
}

fn mean_shades(all: &[[u8; 3]]) -> Vec<Shade> {
    let mut sums = vec![([0u64; 3], 0); 1 << 15];
    for &pixel in all {
        let (sum, count) = &mut sums[coarse_key(pixel)];
        (0..3).for_each(|channel| sum[channel] += u64::from(pixel[channel]));
        *count += 1;
    }
    let mut shades = vec![Shade::default(); sums.len()];
    for (shade, &(sum, count)) in shades.iter_mut().zip(&sums).filter(|it| it.1.1 > 0) {
        *shade = Shade { colour: Colour(sum.map(|it| it as f32 / count as f32)), count };
    }
    shades
}

/// Some programs write a matrix as it is, with the values 0 and 1.
fn brighten(shades: &mut [Shade]) {
    if shades.iter().all(|shade| shade.colour.0.iter().all(|&it| it <= 1.0)) {
        shades.iter_mut().for_each(|shade| shade.colour = shade.colour * 255.0);
    }
}

/// The colours met so far, up to one more than can be listed.
struct ColourTable {
    colours: Vec<[u8; 4]>,
    /// A guess at the key of each colour, by its hash.
    guesses: [u8; 1 << 12],
    /// Whether anything would show on white paper. White lines on transparency need black.
    has_dark: bool,
}

impl Default for ColourTable {
    fn default() -> Self {
        Self { colours: Vec::new(), guesses: [0; 1 << 12], has_dark: false }
    }
}

impl ColourTable {
    fn add(&mut self, row: &[[u8; 4]]) {
        let is_dark = |&pixel: &[u8; 4]| on_paper(pixel, 255).iter().any(|&it| it < 232);
        self.has_dark = self.has_dark || row.iter().any(is_dark);
        for &pixel in row {
            if self.colours.len() > MOST_LISTED {
                return;
            } else if self.key(pixel).is_none() {
                self.colours.push(pixel);
            }
        }
    }

    #[inline]
    fn key(&mut self, pixel: [u8; 4]) -> Option<usize> {
        let hash = u32::from_le_bytes(pixel).wrapping_mul(0x9e37_79b1) >> 20;
        let guess = &mut self.guesses[hash as usize];
        if self.colours.get(usize::from(*guess)) != Some(&pixel) {
            *guess = self.colours.iter().position(|&it| it == pixel)? as u8;
        }
        Some(usize::from(*guess))
    }
}
