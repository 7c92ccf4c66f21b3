//! Finds what a window shows, in a screenshot of it.

use std::ops::Range;

use super::{colour::Colour, palette::SAME, pixels::Pixels};
use crate::ReadError;

/// A row that lies in any title bar, above its letters.
const IN_BAR: usize = 5;
const BAR_HEIGHTS: Range<usize> = 12..96;
const WIDEST_BORDER: usize = 10;

pub(super) struct Window {
    /// Of what it shows.
    pub(super) origin: [usize; 2],
    size: [usize; 2],
    pub(super) bar: Colour,
    /// Whether the bar's colour stops at its edge, so that nothing below can have passed for bar.
    pub(super) is_set_off: bool,
}

impl Window {
    /// A window has a bar of one colour with some letters on it, and maybe a border beside that.
    pub(super) fn find(pixels: &Pixels) -> Option<Self> {
        let [width, height] = pixels.size;
        if width < 8 || height < 2 * BAR_HEIGHTS.start + 2 * IN_BAR {
            return None;
        }
        let bar = Colour::from(pixels.rgb(width / 2, IN_BAR));
        let is_bar = |x, y| bar.distance(pixels.rgb(x, y).into()) < SAME;
        let left = (0..WIDEST_BORDER.min(width / 3)).position(|x| is_bar(x, IN_BAR))?;
        let right =
            (0..WIDEST_BORDER.min(width / 3)).position(|x| is_bar(width - 1 - x, IN_BAR))?;
        let xs = left..width - right;
        let share = |y| xs.clone().filter(|&x| is_bar(x, y)).count() as f64 / xs.len() as f64;
        let top =
            (IN_BAR..BAR_HEIGHTS.end.min(height - 2 * WIDEST_BORDER)).find(|&y| share(y) < 0.45)?;
        if !BAR_HEIGHTS.contains(&top) {
            return None;
        }
        // Letters have a blank row above and below. The gates in a wall have not.
        let is_blank = |y: &usize| share(*y) == 1.0;
        let (above, below) = ((1..=IN_BAR).find(is_blank)?, (IN_BAR..top).rfind(is_blank)?);
        let strokes = |y| xs.clone().skip(1).filter(|&x| is_bar(x, y) != is_bar(x - 1, y)).count();
        (above..below).any(|y| strokes(y) >= 4).then(|| Self {
            origin: [left, top],
            size: [xs.len(), height - top - left.max(right)],
            bar,
            is_set_off: share(top + 2) == 0.0,
        })
    }

    pub(super) fn content(&self, pixels: &Pixels) -> Result<Pixels, ReadError> {
        let ([left, top], [width, height]) = (self.origin, self.size);
        let opaque = |[red, green, blue]: [u8; 3]| [red, green, blue, u8::MAX];
        Pixels::gather(self.size, |visit| {
            for y in 0..height {
                let row: Vec<_> =
                    (0..width).map(|x| opaque(pixels.rgb(left + x, top + y))).collect();
                visit([0, y, 1], &row);
            }
            Ok(())
        })
    }
}
