//! One cell at a time, under any rule for diagonals, between blocks or thin walls.
//!
//! ```text
//!   from ─▶ ·      A diagonal step has two ways round its post.
//!    │   +  │      `clear` needs both of them open, and `corner` one.
//!    ▼      ▼      `any` needs neither, unless the walls are thin.
//!    · ──▶ to
//! ```

use maze_core::{Diagonals, Grid, internal::Bitmap};

use super::{best_first::Expander, bitmaps::index, goals::Goals, spot::Spot};

#[derive(Clone, Copy)]
pub(super) struct Steps<'g> {
    blocks: &'g Bitmap,
    /// 1 with thin walls, where cell (x, y) is block (2x + 1, 2y + 1), and else 0.
    thin: i32,
    diagonals: Diagonals,
}

impl<'g> Steps<'g> {
    pub(super) fn new(grid: &'g Grid, diagonals: Diagonals) -> Self {
        Self { blocks: grid.blocks(), thin: grid.has_thin_walls().into(), diagonals }
    }

    /// Calls `take` with each legal step from an open cell.
    #[inline(always)]
    pub(super) fn each(self, from: Spot, mut take: impl FnMut(Spot)) {
        for step in Spot::STRAIGHT {
            if self.can_go(from, step) {
                take(step);
            }
        }
        if self.diagonals != Diagonals::None {
            Spot::DIAGONAL.into_iter().filter(|&step| self.can_cross(from, step)).for_each(take);
        }
    }

    #[inline(always)]
    fn can_go(self, from: Spot, step: Spot) -> bool {
        let next = from.times(1 + self.thin) + Spot::new(self.thin, self.thin) + step;
        self.is_open(next) && (self.thin == 0 || self.is_open(next + step))
    }

    #[inline(always)]
    fn can_cross(self, from: Spot, step: Spot) -> bool {
        let [across, down] = step.parts();
        let round = |first, second| self.can_go(from, first) && self.can_go(from + first, second);
        match self.diagonals {
            Diagonals::Clear => round(across, down) && round(down, across),
            Diagonals::Any if self.thin == 0 => self.is_open(from + step),
            _ => round(across, down) || round(down, across),
        }
    }

    #[inline(always)]
    fn is_open(self, block: Spot) -> bool {
        self.blocks.bit(index(self.blocks, block))
    }
}

impl Expander for Steps<'_> {
    #[inline(always)]
    fn expand(&self, at: Spot, _: Spot, _: &Goals, mut reach: impl FnMut(Spot, Spot)) -> usize {
        self.each(at, |step| reach(at + step, step));
        1
    }
}
