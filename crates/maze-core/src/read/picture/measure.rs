//! What the pixels show in each cell of a lattice, and on each seam between two cells.
//!
//! ```text
//!        ┊ seam ┊
//!   ─────┼──────┼─────     A seam is looked across once for each of its lines of pixels.
//!   cell │ →██  │ cell     It is barred if they all meet ink, and open if none does.
//!        │ →██  │
//!   ─────┼──────┼─────
//! ```

use std::ops::Range;

use super::{frame::Frame, lattice::Lattice};
use crate::Position;

#[derive(Clone, Copy)]
pub(super) struct Cell {
    /// The ink of its ground.
    pub(super) ink: f32,
    /// Whether it holds a letter or a dot.
    pub(super) has_spot: bool,
    pub(super) is_marked: bool,
    pub(super) is_touched_by_mark: bool,
}

/// The ink that the lines across a seam meet, over that of the cells beside it.
#[derive(Clone, Copy)]
pub(super) struct Seam {
    pub(super) low: f32,
    pub(super) usual: f32,
    pub(super) high: f32,
    /// Whether a mark covers it from end to end.
    pub(super) is_marked: bool,
}

pub(super) struct Measures {
    pub(super) size: [usize; 2],
    /// In reading order.
    pub(super) cells: Vec<Cell>,
    /// For each axis, line by line, the outer ones included.
    seams: [Vec<Seam>; 2],
}

impl Measures {
    /// `slack` is how far an edge may be off along each axis. Fails with the first cell that is not
    /// of one shade.
    pub(super) fn take(
        frame: Frame<'_>,
        lattice: &Lattice,
        slack: [f64; 2],
    ) -> Result<Self, Position> {
        let size = lattice.map(|axis| axis.cells);
        let spans = [0, 1].map(|axis| -> Vec<_> {
            (0..size[axis]).map(|it| lattice[axis].cell(it, slack[axis])).collect()
        });
        // In a room only a few walls wide, a dot is more likely a pillar.
        let holds_spots = lattice.iter().all(|it| it.room() >= (4.0 * it.comb.line).max(7.5));
        let mut cells = Vec::new();
        for (y, ys) in spans[1].iter().enumerate() {
            for (x, xs) in spans[0].iter().enumerate() {
                cells.push(cell(frame, xs, ys, holds_spots).ok_or(Position::new(x, y))?);
            }
        }
        let mut measures = Self { size, cells, seams: [Vec::new(), Vec::new()] };
        let mut scratch = Vec::new();
        for axis in 0..2 {
            // A fine line may have been smoothed into two faint ones.
            let is_fine = !frame.is_crisp && lattice[axis].comb.line < 2.5;
            for line in 0..=size[axis] {
                let across = lattice[axis].line(line, slack[axis]);
                for (index, along) in spans[1 - axis].iter().enumerate() {
                    let beside = measures.beside(axis, line, index).into_iter().flatten();
                    let ground = beside.map(|it| it.ink).filter(|&it| it < 0.4).fold(0.0, f32::max);
                    let view = View { frame, axis, across: across.clone(), is_fine, ground };
                    let is_outer = line == 0 || line == size[axis];
                    measures.seams[axis].push(view.seam(along.clone(), is_outer, &mut scratch));
                }
            }
        }
        Ok(measures)
    }

    pub(super) fn cell(&self, at: Position) -> Cell {
        self.cells[at.y() * self.size[0] + at.x()]
    }

    /// The seam on a line of an axis, in the row or column `index`.
    pub(super) fn seam(&self, axis: usize, line: usize, index: usize) -> Seam {
        self.seams[axis][line * self.size[1 - axis] + index]
    }

    /// The cells before and behind that seam.
    pub(super) fn beside(&self, axis: usize, line: usize, index: usize) -> [Option<Cell>; 2] {
        [line.wrapping_sub(1), line].map(|place| {
            let [x, y] = if axis == 0 { [place, index] } else { [index, place] };
            (place < self.size[axis]).then(|| self.cell(Position::new(x, y)))
        })
    }
}

fn cell(frame: Frame<'_>, xs: &Range<usize>, ys: &Range<usize>, holds_spots: bool) -> Option<Cell> {
    let is_rim = |x: usize, y: usize| {
        !holds_spots || x == xs.start || x + 1 == xs.end || y == ys.start || y + 1 == ys.end
    };
    let pixels = || ys.clone().flat_map(|y| xs.clone().map(move |x| (x, y)));
    let (mut sum, mut rim) = (0u64, 0usize);
    for (x, y) in pixels().filter(|&(x, y)| is_rim(x, y)) {
        (sum, rim) = (sum + u64::from(frame.at(x, y).ink), rim + 1);
    }
    let ground = (sum / rim as u64) as u8;
    let (mut strays, mut marked) = ([0usize; 2], 0);
    for (x, y) in pixels() {
        let tone = frame.at(x, y);
        marked += usize::from(tone.is_marked);
        if !tone.is_marked && tone.ink.abs_diff(ground) > 100 {
            strays[usize::from(is_rim(x, y))] += 1;
        }
    }
    let area = xs.len() * ys.len();
    (strays[1] <= rim / if frame.is_crisp { 50 } else { 12 }).then_some(Cell {
        ink: f32::from(ground) / 255.0,
        has_spot: strays[0] > area / 40,
        is_marked: marked > area / 2,
        is_touched_by_mark: marked > area / 8,
    })
}

/// How to look across the seams of one line.
struct View<'p> {
    frame: Frame<'p>,
    axis: usize,
    across: Range<usize>,
    is_fine: bool,
    ground: f32,
}

impl View<'_> {
    fn seam(&self, along: Range<usize>, is_outer: bool, lines: &mut Vec<(bool, f32)>) -> Seam {
        lines.clear();
        lines.extend(along.map(|line| self.look(line)));
        lines.sort_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)));
        // What lies under a mark is less sure, so it counts only if there is little else.
        let (all, clear) = (lines.len(), lines.partition_point(|it| !it.0));
        if 3 * clear >= all {
            lines.truncate(clear);
        } else {
            lines.sort_by(|a, b| a.1.total_cmp(&b.1));
        }
        let share = |percent: usize| lines[lines.len() * percent / 100].1;
        // An arrow may stand in a gate, but no line runs through a passage.
        let high = if is_outer {
            65
        } else if self.frame.is_crisp {
            97
        } else {
            90
        };
        Seam { low: share(12), usual: share(50), high: share(high), is_marked: 5 * clear < all }
    }

    /// Whether one line meets a mark, and the most ink that it meets.
    fn look(&self, line: usize) -> (bool, f32) {
        let (mut is_marked, mut most, mut before) = (false, 0f32, 0.0);
        for place in self.across.clone() {
            let tone = self.frame.along(self.axis, place, line);
            let ink = (f32::from(tone.ink) / 255.0 - self.ground).max(0.0) / (1.0 - self.ground);
            most = most.max(if self.is_fine && !tone.is_marked { ink + before } else { ink });
            (is_marked, before) =
                (is_marked | tone.is_marked, if tone.is_marked { 0.0 } else { ink });
        }
        (is_marked, most.min(1.0))
    }
}
