use maze_core::{Grid, Position};

/// How large a maze is drawn on a terminal. Sizes are `[columns, rows]` of characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Zoom {
    cells: [usize; 2],
    /// The rows of characters that one square takes.
    rows: usize,
    /// The cells along one side of a square.
    span: usize,
    thin: bool,
}

impl Zoom {
    /// The smallest that shows every cell.
    pub fn normal(grid: &Grid) -> Self {
        let thin = grid.has_thin_walls();
        Self { cells: [grid.width(), grid.height()], rows: 1 + usize::from(thin), span: 1, thin }
    }

    /// The largest that fits the room, but no smaller than [`normal`](Self::normal).
    pub fn filling(grid: &Grid, room: [usize; 2]) -> Self {
        let normal = Self::normal(grid);
        let larger = [2, 1].map(|more| Self { rows: normal.rows + more, ..normal });
        // A room needs a row in its middle, or the route would hug one of its walls.
        let is_centred = |zoom: &Self| !zoom.thin || zoom.rows.is_multiple_of(2);
        larger.into_iter().filter(is_centred).find(|zoom| zoom.fits(room)).unwrap_or(normal)
    }

    /// The largest that fits the room, with several cells to a square if need be.
    pub fn overview(grid: &Grid, room: [usize; 2]) -> Self {
        let filling = Self::filling(grid, room);
        if filling.fits(room) {
            return filling;
        }
        let across = grid.width().div_ceil((room[0] / 2).max(1));
        let span = across.max(grid.height().div_ceil(room[1].max(1)));
        Self { rows: 1, span, thin: false, ..filling }
    }

    /// The size of the whole drawing.
    pub fn size(self) -> [usize; 2] {
        let side = |axis: usize| self.cells[axis].div_ceil(self.span) * self.pitch()[axis];
        [0, 1].map(|axis| side(axis) + usize::from(self.thin))
    }

    /// Whether the whole drawing fits the room.
    pub fn fits(self, room: [usize; 2]) -> bool {
        self.size().into_iter().zip(room).all(|(needed, given)| needed <= given)
    }

    /// The character that stands for a cell.
    pub fn locate(self, cell: Position) -> [usize; 2] {
        let at = [cell.x(), cell.y()];
        [0, 1].map(|axis| at[axis] / self.span * self.pitch()[axis] + self.centre()[axis])
    }

    /// The cells along one side of a square.
    pub fn span(self) -> usize {
        self.span
    }

    /// The size of one square.
    pub fn pitch(self) -> [usize; 2] {
        [2 * self.rows, self.rows]
    }

    /// The character of a square that holds its mark.
    pub(super) fn centre(self) -> [usize; 2] {
        [self.rows - usize::from(!self.thin), self.rows / 2]
    }

    pub(super) fn draws_thin_walls(self) -> bool {
        self.thin
    }
}
