//! A part of a rectangle, kept as the runs of each row. The work on it then grows with the length
//! of its outline, and not with what it covers.
//!
//! ```text
//!   . # # . # .     row 0: 1..3 and 4..5
//!   # # # # # #     row 1: 0..6
//! ```

use std::ops::Range;

use super::sets::Sets;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Run {
    pub(super) y: usize,
    pub(super) columns: Range<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Area {
    /// Of the rectangle.
    pub(super) size: [usize; 2],
    /// In reading order. None is empty, and no two of a row touch.
    pub(super) runs: Vec<Run>,
}

impl Area {
    pub(super) fn empty(size: [usize; 2]) -> Self {
        Self { size, runs: Vec::new() }
    }

    pub(super) fn whole([width, height]: [usize; 2]) -> Self {
        let runs = (0..height).map(|y| Run { y, columns: 0..width }).collect();
        Self { size: [width, height], runs }
    }

    /// Adds cells that follow all the others in reading order.
    pub(super) fn push(&mut self, y: usize, columns: Range<usize>) {
        match self.runs.last_mut() {
            _ if columns.is_empty() => {}
            Some(last) if last.y == y && last.columns.end >= columns.start => {
                last.columns.end = columns.end;
            }
            _ => self.runs.push(Run { y, columns }),
        }
    }

    pub(super) fn count(&self) -> usize {
        self.runs.iter().map(|run| run.columns.len()).sum()
    }

    /// The numbers of the runs in row `y` that have any of these columns.
    pub(super) fn meeting(&self, y: usize, columns: &Range<usize>) -> Range<usize> {
        let first = self.runs.partition_point(|it| (it.y, it.columns.end) <= (y, columns.start));
        first..self.runs.partition_point(|it| (it.y, it.columns.start) < (y, columns.end))
    }

    /// Without the empty rows and columns round it. `None` if nothing would be left.
    pub(super) fn cropped(mut self) -> Option<Self> {
        let left = self.runs.iter().map(|run| run.columns.start).min()?;
        let right = self.runs.iter().map(|run| run.columns.end).max()?;
        let (top, bottom) = (self.runs.first()?.y, self.runs.last()?.y + 1);
        for Run { y, columns } in &mut self.runs {
            (*y, *columns) = (*y - top, columns.start - left..columns.end - left);
        }
        Some(Self { size: [right - left, bottom - top], ..self })
    }

    /// In a rectangle of another size, each of whose cells is like what lies under its middle.
    pub(super) fn stretched(&self, size: [usize; 2]) -> Self {
        let [old, new] = [self.size[0], size[0]].map(|width| width as u64);
        let first_from = |x: usize| ((2 * new * x as u64 + old - 1) / (2 * old)) as usize;
        let mut area = Self::empty(size);
        for y in 0..size[1] {
            let row = self.meeting(rescale(y, size[1], self.size[1]), &(0..self.size[0]));
            for Run { columns, .. } in &self.runs[row] {
                area.push(y, first_from(columns.start)..first_from(columns.end));
            }
        }
        area
    }

    /// The largest piece, and how many there are. Cells that touch only at a corner are not joined,
    /// since no passage could lead from one to the other.
    pub(super) fn largest_piece(&self) -> (Self, usize) {
        let mut pieces = Sets::new(self.runs.len());
        for (number, run) in self.runs.iter().enumerate() {
            for below in self.meeting(run.y + 1, &run.columns) {
                pieces.join(number, below);
            }
        }
        let mut cells = vec![0; self.runs.len()];
        for (number, run) in self.runs.iter().enumerate() {
            cells[pieces.root(number)] += run.columns.len();
        }
        let largest = (0..cells.len()).rev().max_by_key(|&root| cells[root]);
        let kept = (0..cells.len()).filter(|&number| Some(pieces.root(number)) == largest);
        let runs = kept.map(|number| self.runs[number].clone()).collect();
        (Self { size: self.size, runs }, cells.iter().filter(|&&count| count > 0).count())
    }
}

/// Of a line that is cut into `from` parts and also into `to` parts, the one of the latter that
/// holds the middle of part `at` of the former.
pub(super) fn rescale(at: usize, from: usize, to: usize) -> usize {
    ((2 * at as u64 + 1) * to as u64 / (2 * from as u64)) as usize
}
