//! The part of a picture that holds the maze.

use std::ops::Range;

use crate::bitmap::Bitmap;

/// Pairs are for x and y. Positions count from the frame's own corner.
#[derive(Clone, Copy)]
pub(super) struct Frame<'p> {
    light: &'p Bitmap,
    pub(super) origin: [usize; 2],
    pub(super) size: [usize; 2],
}

impl<'p> Frame<'p> {
    pub(super) fn whole(light: &'p Bitmap) -> Self {
        Self { light, origin: [0, 0], size: [light.width(), light.height()] }
    }

    #[inline]
    pub(super) fn is_dark(self, x: usize, y: usize) -> bool {
        !self.light.bit(self.light.index(self.origin[0] + x, self.origin[1] + y))
    }

    /// The pixel at `place` along an axis, on the `line`th row or column.
    #[inline]
    pub(super) fn is_dark_along(self, axis: usize, place: usize, line: usize) -> bool {
        if axis == 0 { self.is_dark(place, line) } else { self.is_dark(line, place) }
    }

    pub(super) fn dark_share(self, xs: Range<usize>, ys: Range<usize>) -> f64 {
        let dark: usize =
            ys.clone().map(|y| xs.clone().filter(|&x| self.is_dark(x, y)).count()).sum();
        dark as f64 / (xs.len() * ys.len()).max(1) as f64
    }

    /// The smallest frame around all that is dark.
    pub(super) fn around_ink(self) -> Option<Self> {
        self.around(|_| 1)
    }

    /// The frame of the outer wall, without a caption or arrows beside it.
    pub(super) fn around_long_lines(self) -> Option<Self> {
        self.around(|length| length / 4 + 1)
    }

    /// From the first to the last row and column with a long enough run of dark pixels.
    fn around(self, least_run: impl Fn(usize) -> usize) -> Option<Self> {
        let mut frame = self;
        for axis in 0..2 {
            let length = self.size[1 - axis];
            let has_run = |&place: &usize| {
                let mut run = 0;
                (0..length).any(|line| {
                    run = if self.is_dark_along(axis, place, line) { run + 1 } else { 0 };
                    run >= least_run(length)
                })
            };
            let first = (0..self.size[axis]).find(has_run)?;
            let last = (0..self.size[axis]).rfind(has_run)?;
            (frame.origin[axis], frame.size[axis]) = (self.origin[axis] + first, last - first + 1);
        }
        Some(frame)
    }

    /// Whether a wall runs around the frame: along a good part of each side and most of all four.
    pub(super) fn is_walled(self) -> bool {
        let [width, height] = self.size;
        // A smoothed wall may be ragged in its outermost pixels.
        let depth = if width.min(height) >= 64 { 2 } else { 1 };
        let side = |axis: usize, places: Range<usize>| {
            let is_wall =
                |&line: &usize| places.clone().any(|place| self.is_dark_along(axis, place, line));
            (0..self.size[1 - axis]).filter(is_wall).count() as f64 / self.size[1 - axis] as f64
        };
        let shares = [
            side(0, 0..depth),
            side(0, width - depth..width),
            side(1, 0..depth),
            side(1, height - depth..height),
        ];
        width.min(height) >= 3
            && shares.iter().all(|&it| it >= 0.3)
            && shares.iter().sum::<f64>() >= 4.0 * 0.65
    }
}
