//! A grid, and where it lies in the picture.

use std::ops::Range;

use super::frame::Frame;
use crate::{Grid, Position};

/// Where the cells are, in the picture's pixels.
#[derive(Clone, Copy, Debug)]
pub(super) struct Placing {
    /// The outer corner of the first cell.
    pub(super) corner: [f64; 2],
    pub(super) pitch: [f64; 2],
}

impl Placing {
    pub(super) fn centre(&self, cell: Position) -> [f64; 2] {
        let place =
            |axis: usize, index| self.corner[axis] + (index as f64 + 0.5) * self.pitch[axis];
        [place(0, cell.x()), place(1, cell.y())]
    }

    /// The cell at a point, unless that is left of the grid or above it.
    pub(super) fn cell(&self, point: [f64; 2]) -> Option<Position> {
        let [x, y] = [0, 1].map(|axis| (point[axis] - self.corner[axis]) / self.pitch[axis]);
        (x >= 0.0 && y >= 0.0).then(|| Position::new(x as usize, y as usize))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Rooms,
    /// Rooms that are narrower than their walls.
    Tunnels,
    Blocks,
    /// Blocks with lines between them.
    Tiles,
    /// Walls and passages are a pixel wide.
    Pixels,
    /// Pixels, for want of a grid.
    Freehand,
}

pub(super) struct Hypothesis {
    pub(super) grid: Grid,
    pub(super) kind: Kind,
    pub(super) placing: Placing,
    /// The thickness of thin walls, in pixels.
    pub(super) wall: f64,
    /// What is left out at the left and at the top, if anything is left out.
    margin: Option<[usize; 2]>,
}

impl Hypothesis {
    /// `corner` counts from that of the frame.
    pub(super) fn new(
        grid: Grid,
        kind: Kind,
        frame: Frame<'_>,
        corner: [f64; 2],
        pitch: [f64; 2],
    ) -> Self {
        let corner = [0, 1].map(|axis| frame.origin[axis] as f64 + corner[axis]);
        let margin = (!frame.is_whole()).then_some(frame.origin);
        Self { grid, kind, placing: Placing { corner, pitch }, wall: 0.0, margin }
    }

    pub(super) fn cells(&self) -> usize {
        self.grid.width() * self.grid.height()
    }

    pub(super) fn has_margin(&self) -> bool {
        self.margin.is_some()
    }

    /// The pixels of the grid and of so many cells `around` it, in a picture of a size.
    pub(super) fn extent(&self, around: f64, size: [usize; 2]) -> [Range<usize>; 2] {
        [(0, self.grid.width()), (1, self.grid.height())].map(|(axis, cells)| {
            let place = |cell: f64| self.placing.corner[axis] + cell * self.placing.pitch[axis];
            place(-around) as usize..(place(cells as f64 + around) as usize).min(size[axis])
        })
    }

    /// The first row of pixels that is read.
    pub(super) fn top(&self) -> usize {
        self.margin.map_or(0, |[_, top]| top)
    }

    /// For a hypothesis of the part of a picture that begins at `origin`.
    pub(super) fn shift(&mut self, origin: [usize; 2]) {
        let margin = self.margin.unwrap_or_default();
        self.margin = Some([0, 1].map(|axis| margin[axis] + origin[axis]));
        self.placing.corner = [0, 1].map(|axis| self.placing.corner[axis] + origin[axis] as f64);
    }

    /// What was guessed, unless it goes without saying.
    pub(super) fn note(&self) -> Option<String> {
        let margin = self.margin.map_or(String::new(), |[left, top]| {
            format!(", without the margin ({left} pixels at the left, {top} at the top)")
        });
        let (width, height) = (self.grid.width(), self.grid.height());
        let (grid, side) =
            (format!("the picture is read as {width}x{height}"), self.placing.pitch[0].round());
        let reading = match self.kind {
            Kind::Rooms | Kind::Tunnels => format!("{grid} rooms with thin walls"),
            Kind::Blocks => format!("{grid} blocks, {side} pixels wide"),
            Kind::Tiles => format!("{grid} tiles, {side} pixels wide"),
            Kind::Pixels if margin.is_empty() => return None,
            Kind::Pixels => "each pixel is a cell".to_owned(),
            Kind::Freehand => "the picture has no regular grid, so each pixel is a cell".to_owned(),
        };
        Some(reading + &margin)
    }
}
