//! The part of a picture that may hold the maze.

use super::tones::{INKED, Tone, Tones};

/// Pairs are for x and y. Positions count from the frame's own corner.
#[derive(Clone, Copy)]
pub(super) struct Frame<'p> {
    pub(super) tones: &'p Tones<'p>,
    pub(super) origin: [usize; 2],
    pub(super) size: [usize; 2],
    /// Whether each pixel is clearly wall or clearly floor.
    pub(super) is_crisp: bool,
}

impl<'p> Frame<'p> {
    pub(super) fn new(tones: &'p Tones<'p>, origin: [usize; 2], size: [usize; 2]) -> Self {
        let frame = Self { tones, origin, size, is_crisp: true };
        Self { is_crisp: !frame.any(Tone::is_blend), ..frame }
    }

    pub(super) fn any(self, is_such: impl Fn(Tone) -> bool) -> bool {
        self.tones.count(&is_such) > 0
            && (0..self.size[1]).any(|y| (0..self.size[0]).any(|x| is_such(self.at(x, y))))
    }

    /// The number of inked pixels.
    pub(super) fn ink(self) -> usize {
        let in_row = |y| (0..self.size[0]).filter(|&x| self.is_inked(0, x, y)).count();
        (0..self.size[1]).map(in_row).sum()
    }

    pub(super) fn whole(tones: &'p Tones<'p>) -> Self {
        Self::new(tones, [0, 0], tones.size())
    }

    pub(super) fn is_whole(self) -> bool {
        self.size == self.tones.size()
    }

    /// The pixels before and behind it along an axis.
    pub(super) fn margins(self, axis: usize) -> [usize; 2] {
        [self.origin[axis], self.tones.size()[axis] - self.origin[axis] - self.size[axis]]
    }

    #[inline]
    pub(super) fn at(self, x: usize, y: usize) -> Tone {
        self.tones.at(self.origin[0] + x, self.origin[1] + y)
    }

    /// The pixel at `place` along an axis, on the `line`th row or column.
    #[inline(always)]
    pub(super) fn along(self, axis: usize, place: usize, line: usize) -> Tone {
        if axis == 0 { self.at(place, line) } else { self.at(line, place) }
    }

    #[inline(always)]
    pub(super) fn is_inked(self, axis: usize, place: usize, line: usize) -> bool {
        self.along(axis, place, line).ink >= INKED
    }

    /// The smallest frame around all the ink.
    pub(super) fn around_ink(self) -> Option<Self> {
        self.around(|_| 1)
    }

    /// The frame of the outer wall, without the arrows that touch it.
    pub(super) fn around_long_lines(self) -> Option<Self> {
        self.around(|length| length / 4 + 1)
    }

    /// From the first to the last row and column with a long enough run of ink.
    fn around(self, least_run: impl Fn(usize) -> usize) -> Option<Self> {
        let (mut origin, mut size) = (self.origin, self.size);
        for axis in 0..2 {
            let length = self.size[1 - axis];
            let least = least_run(length);
            let has_run = |&place: &usize| {
                let is_inked = |&line: &usize| self.is_inked(axis, place, line);
                // A run that is long enough cannot lie between two of these lines.
                (0..length).step_by(least).filter(is_inked).any(|line| {
                    let before = (0..line).rev().take_while(is_inked).count();
                    before + (line..length).take_while(is_inked).count() >= least
                })
            };
            let first = (0..self.size[axis]).find(has_run)?;
            let last = (0..self.size[axis]).rfind(has_run)?;
            (origin[axis], size[axis]) = (self.origin[axis] + first, last - first + 1);
        }
        Some(Self::new(self.tones, origin, size))
    }

    /// Whether a wall runs around the frame: along a good part of each side and most of all four.
    pub(super) fn is_walled(self) -> bool {
        let sides = self.wall_shares();
        sides.iter().all(|&it| it >= 0.3) && sides.iter().sum::<f64>() >= 4.0 * 0.65
    }

    /// How much of each side is inked.
    pub(super) fn wall_shares(self) -> [f64; 4] {
        let shorter = self.size[0].min(self.size[1]);
        if shorter < 3 {
            return [0.0; 4];
        }
        // A smoothed wall may be ragged in its outermost pixels.
        let depth = if shorter >= 64 || !self.is_crisp { 2 } else { 1 };
        [(0, false), (0, true), (1, false), (1, true)].map(|(axis, is_far)| {
            let (first, lines) =
                (if is_far { self.size[axis] - depth } else { 0 }, self.size[1 - axis]);
            let is_wall =
                |&line: &usize| (first..first + depth).any(|it| self.is_inked(axis, it, line));
            (0..lines).filter(is_wall).count() as f64 / lines as f64
        })
    }
}
