//! Where things go in a picture, in pixels.

use maze_core::Position;

use super::{ADVANCE, Point, Rectangle};
use crate::{Highlight, Scene};

/// The height of the legend's text, for a swatch of 1.
pub(super) const LEGEND_TEXT: f32 = 0.56;

#[derive(Debug)]
pub(super) struct Layout {
    /// The side of a square.
    pub(super) square: usize,
    /// The cells along one side of a square.
    pub(super) span: usize,
    /// The thickness of a wall between two squares: 0 if there are none, or no room for them.
    pub(super) thin_wall: usize,
    pub(super) columns: usize,
    pub(super) rows: usize,
    pub(super) margin: usize,
    /// The least radius at which a figure catches the eye.
    pub(super) pin: f32,
    pub(super) legend: Vec<(Highlight, Rectangle)>,
    pub(super) width: usize,
    pub(super) height: usize,
}

impl Layout {
    /// Squares as large as suits a page. A large maze gives a large picture, in which no cell is
    /// lost, and ice keeps room for its move numbers as long as it can.
    pub(super) fn still(scene: &Scene, least_square: usize) -> Self {
        let (side, thin) = (longer_side(scene), scene.maze.grid().has_thin_walls());
        let legible = if scene.is_ice() { 24 } else { 6 };
        let square = (960 / side).clamp(legible, 64).min(4200 / side);
        Self::new(scene, square.max(least_square).max(if thin { 2 } else { 1 }), 1)
    }

    /// A frame of an animation is painted many times, so it is small whatever the maze.
    #[cfg(feature = "gif")]
    pub(super) fn moving(scene: &Scene) -> Self {
        let side = longer_side(scene);
        let square = (640 / side).clamp(4, 48).min(800 / side).max(1);
        Self::new(scene, square, side.div_ceil(800))
    }

    fn new(scene: &Scene, square: usize, span: usize) -> Self {
        let grid = scene.maze.grid();
        let [columns, rows] = [grid.width(), grid.height()].map(|cells| cells.div_ceil(span));
        // Margins and lettering grow with the picture, but not with the length of a mere strip.
        let extent = (square * columns.max(rows)).min(4 * square * columns.min(rows));
        let margin = (extent / 50).max(14);
        let (width, height) = (columns * square + 2 * margin, rows * square + 2 * margin);
        let pin = (extent as f32 / 90.0).max(6.0);
        let thin_wall = if grid.has_thin_walls() && square > 1 { square.div_ceil(10) } else { 0 };
        let mut layout = Self {
            square,
            span,
            thin_wall,
            columns,
            rows,
            margin,
            pin,
            legend: Vec::new(),
            width,
            height,
        };
        layout.add_legend(scene, (extent / 32).max(22));
        layout
    }

    /// Sets the entries in lines below the maze.
    fn add_legend(&mut self, scene: &Scene, side: usize) {
        let (mut x, mut y) = (self.margin, self.height);
        for highlight in scene.legend() {
            let text = highlight.name().len() as f32 * ADVANCE * LEGEND_TEXT;
            let length = (side as f32 * (1.3 + text)) as usize;
            if x > self.margin && x + length + self.margin > self.width {
                (x, y) = (self.margin, y + side * 4 / 3);
            }
            self.legend.push((highlight, Rectangle { x, y, width: side, height: side }));
            self.width = self.width.max(x + length + self.margin);
            self.height = y + side + self.margin;
            x += length + side;
        }
    }

    /// The middle of the square that holds a cell.
    pub(super) fn centre(&self, cell: Position) -> Point {
        // A wall of odd thickness has its odd pixel inside the square that it begins.
        let inset = (self.square + self.thin_wall % 2) as f32 / 2.0;
        let middle = |at: usize| self.edge(at / self.span) as f32 + inset;
        [middle(cell.x()), middle(cell.y())]
    }

    /// Where a column or a row of squares begins.
    pub(super) fn edge(&self, index: usize) -> usize {
        self.margin + index * self.square
    }

    /// Whether a square has room for a shape or a number.
    pub(super) fn has_detail(&self) -> bool {
        self.square >= 10
    }
}

fn longer_side(scene: &Scene) -> usize {
    scene.maze.grid().width().max(scene.maze.grid().height())
}
