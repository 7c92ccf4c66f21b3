//! Finds what a window shows, in a screenshot of it.

use std::ops::Range;

use super::{
    colour::Colour,
    palette::{SAME, main_colours},
    pixels::Pixels,
};
use crate::ReadError;

/// A row that lies in any title bar, above its letters.
const IN_BAR: usize = 5;
const BAR_HEIGHTS: Range<usize> = 12..96;
const WIDEST_BORDER: usize = 10;
/// By how much a dense screen or a resizing may have multiplied those.
const ZOOMS: [usize; 3] = [1, 2, 4];
/// Letters leave at least this share of a row to the bar.
const MOSTLY: f64 = 0.45;

pub(super) struct Window {
    /// Of what it shows.
    pub(super) origin: [usize; 2],
    size: [usize; 2],
    pub(super) bar: Colour,
    /// Whether the bar's colour stops at its edge, so that nothing below can have passed for bar.
    pub(super) is_set_off: bool,
    /// Whether the bar has more on it than the labels of a start and a goal.
    pub(super) has_words: bool,
}

impl Window {
    pub(super) fn find(pixels: &Pixels) -> Option<Self> {
        ZOOMS.into_iter().find_map(|zoom| Self::at_zoom(pixels, zoom))
    }

    /// A window has a bar of one colour, with letters on it or a border of its own around it.
    fn at_zoom(pixels: &Pixels, zoom: usize) -> Option<Self> {
        let [width, height] = pixels.size;
        let (in_bar, heights) = (zoom * IN_BAR, zoom * BAR_HEIGHTS.start..zoom * BAR_HEIGHTS.end);
        if width < 8 || height < 2 * heights.start {
            return None;
        }
        let bar = Colour::from(pixels.rgb(width / 2, in_bar));
        let is_bar = |x, y| bar.distance(pixels.rgb(x, y).into()) < SAME;
        let widest = (zoom * WIDEST_BORDER).min(width / 3);
        let border = |x_of: &dyn Fn(usize) -> usize| {
            (0..widest).position(|it| (in_bar - 1..=in_bar + 1).any(|y| is_bar(x_of(it), y)))
        };
        let (left, right) = (border(&|it| it)?, border(&|it| width - 1 - it)?);
        let (xs, bottom) = (left..width - right, height - left.max(right));
        let share = |y| xs.clone().filter(|&x| is_bar(x, y)).count() as f64 / xs.len() as f64;
        // Compression leaves specks, but none as strong as a letter.
        let is_ink = |x, y| bar.distance(pixels.rgb(x, y).into()) >= 2.0 * SAME;
        let has_content = |y, least_run: usize| {
            let ends_run = |end: usize| (end + 1 - least_run..=end).all(|x| is_ink(x, y));
            share(y) < 0.7 || xs.clone().skip(least_run - 1).any(ends_run)
        };
        let is_blank = |&y: &usize| !has_content(y, 1);
        let strokes = |y| xs.clone().skip(1).filter(|&x| is_ink(x, y) != is_ink(x - 1, y)).count();
        // Letters have blank rows above and below. The gates in a wall have not.
        let (above, last) = ((1..=in_bar).find(is_blank)?, heights.end.min(bottom - 3));
        let first = (above..last).find(|y| !is_blank(y))?;
        let below = (first..last).take_while(|&y| share(y) >= MOSTLY).find(is_blank);
        let letters = first..below.filter(|&it| it < 4 * first).unwrap_or(first);
        // Specks may lie all through the foot of the bar, but hardly three side by side.
        let top = (letters.end..last).find(|&y| has_content(y, 3));
        let top = top.filter(|it| heights.contains(it))?;
        let window = Self {
            origin: [left, top],
            size: [xs.len(), bottom - top],
            bar,
            is_set_off: share(top + 2) == 0.0,
            has_words: letters.clone().any(|y| strokes(y) > 12),
        };
        // Unlike a row of blocks, they are not all of one height.
        let has_title = letters.clone().any(|y| strokes(y) >= 4 && strokes(y) != strokes(first))
            && (top..last).any(|y| share(y) < MOSTLY);
        (has_title || window.has_own_border(pixels)).then_some(window)
    }

    /// Whether a line runs all round the picture, in a colour that what it shows is not made of.
    fn has_own_border(&self, pixels: &Pixels) -> bool {
        let [width, height] = pixels.size;
        let border = Colour::from(pixels.rgb(width / 2, 0));
        let is_border = |colour: Colour| colour.distance(border) < SAME / 2.0;
        let rows = (0..width).flat_map(|x| [(x, 0), (x, height - 1)]);
        let mut rim = rows.chain((0..height).flat_map(|y| [(0, y), (width - 1, y)]));
        self.origin[0] > 0
            && rim.all(|(x, y)| is_border(pixels.rgb(x, y).into()))
            && self.content(pixels).is_ok_and(|it| !main_colours(&it).into_iter().any(is_border))
    }

    /// Whether resizing has run the bar into the first row below it.
    pub(super) fn has_blurred_rim(&self, pixels: &Pixels) -> bool {
        let ([left, top], [width, _]) = (self.origin, self.size);
        let colours = self.without_rim().content(pixels).map_or(Vec::new(), |it| main_colours(&it));
        let is_blend = |&x: &usize| {
            let [rim, below] = [top, top + 1].map(|y| Colour::from(pixels.rgb(x, y)));
            let way = [self.bar.distance(rim), rim.distance(below)];
            let is_between = way[1] > SAME && way[0] + way[1] < 1.1 * self.bar.distance(below);
            is_between || colours.iter().all(|it| it.distance(rim) > SAME / 2.0)
        };
        (left..left + width).filter(is_blend).count() > width / 20
    }

    /// Resizing smears an edge over about twice the width that it gives the border.
    pub(super) fn without_rim(&self) -> Self {
        let rim = 2 * self.origin[0].max(1);
        let size = self.size.map(|it| it.saturating_sub(2 * rim));
        Self { origin: self.origin.map(|it| it + rim), size, ..*self }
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
