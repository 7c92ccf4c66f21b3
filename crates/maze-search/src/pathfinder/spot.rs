//! Cells and steps as pairs of signed numbers, which can be added and mirrored.

use std::ops::{Add, Sub};

use maze_core::{Direction, Position};

use super::least::least;

/// A cell, or the way from one cell to another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Spot {
    pub(super) x: i32,
    pub(super) y: i32,
}

impl Spot {
    pub(super) const STILL: Self = Self::new(0, 0);
    pub(super) const STRAIGHT: [Self; 4] =
        [Self::new(0, -1), Self::new(0, 1), Self::new(-1, 0), Self::new(1, 0)];
    pub(super) const DIAGONAL: [Self; 4] =
        [Self::new(-1, -1), Self::new(1, -1), Self::new(-1, 1), Self::new(1, 1)];

    #[inline(always)]
    pub(super) const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The position must lie in a grid.
    #[inline(always)]
    pub(super) fn of(position: Position) -> Self {
        Self::new(position.x() as i32, position.y() as i32)
    }

    #[inline(always)]
    pub(super) fn position(self) -> Position {
        Position::new(self.x as usize, self.y as usize)
    }

    #[inline(always)]
    pub(super) fn transposed(self) -> Self {
        Self::new(self.y, self.x)
    }

    #[inline(always)]
    pub(super) fn times(self, count: i32) -> Self {
        Self::new(self.x * count, self.y * count)
    }

    /// The horizontal and the vertical part.
    #[inline(always)]
    pub(super) fn parts(self) -> [Self; 2] {
        [Self::new(self.x, 0), Self::new(0, self.y)]
    }

    #[inline(always)]
    pub(super) fn is_diagonal(self) -> bool {
        self.x != 0 && self.y != 0
    }

    /// The single step that leads most directly along this way.
    #[inline(always)]
    pub(super) fn heading(self) -> Self {
        Self::new(self.x.signum(), self.y.signum())
    }

    /// How many diagonal and how many straight steps cover this way on open ground.
    #[inline(always)]
    pub(super) fn split(self) -> (u32, u32) {
        let (x, y) = (self.x.unsigned_abs(), self.y.unsigned_abs());
        (least(x, y), x.abs_diff(y))
    }

    /// The name of a single step.
    #[inline(always)]
    pub(super) fn direction(self) -> Direction {
        use Direction::*;
        const NAMES: [[Direction; 3]; 3] =
            [[UpLeft, Up, UpRight], [Left, Right, Right], [DownLeft, Down, DownRight]];
        NAMES[(self.y + 1) as usize][(self.x + 1) as usize]
    }
}

impl Add for Spot {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Spot {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}
