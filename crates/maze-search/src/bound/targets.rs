//! The least that it can cost to get to the nearest of many cells, in constant time.

use maze_core::{Cost, Grid, Position};

use super::ruler::{Measure, Ruler};
use crate::{price::Price, rectangle::Rectangle};

#[derive(Debug)]
pub(super) enum Targets {
    /// The cells, grouped into a few rectangles.
    Areas(Ruler, Vec<Rectangle>),
    /// For [`Measure::Axes`]: which columns and rows have one of the cells.
    Lines { columns: Vec<bool>, rows: Vec<bool> },
}

impl Targets {
    const MOST_AREAS: usize = 8;

    pub(super) fn new(ruler: Ruler, grid: &Grid, cells: &[Position]) -> Self {
        if ruler.measure != Measure::Axes || cells.is_empty() {
            let groups = cells.chunks(cells.len().div_ceil(Self::MOST_AREAS).max(1));
            return Self::Areas(ruler, groups.map(Rectangle::around).collect());
        }
        let (mut columns, mut rows) = (vec![false; grid.width()], vec![false; grid.height()]);
        for cell in cells {
            (columns[cell.x()], rows[cell.y()]) = (true, true);
        }
        Self::Lines { columns, rows }
    }

    /// Zero if there are no cells.
    #[inline(always)]
    pub(super) fn from<P: Price>(&self, cell: Position) -> P {
        match self {
            Self::Areas(ruler, areas) => match areas[..] {
                [only] => ruler.between(cell, only),
                _ => areas.iter().map(|&it| ruler.between(cell, it)).min().unwrap_or_default(),
            },
            Self::Lines { columns, rows } => {
                P::of(Cost::from(u64::from(!columns[cell.x()]) + u64::from(!rows[cell.y()])))
            }
        }
    }
}
