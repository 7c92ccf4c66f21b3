//! Where things go in a picture, in pixels.

use maze_core::{Coords, Position};

use super::{
    ruler::Ruler,
    surface::{ADVANCE, PixelRect, Point},
};
use crate::{Scene, legend::LegendEntry};

/// The height of the legend's text, for a swatch of 1.
pub(super) const LEGEND_TEXT: f32 = 0.56;

/// What a picture is for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Purpose {
    /// To show what was found.
    #[default]
    Result,
    /// To be solved, so it has arrows, and nothing may hide a wall.
    Puzzle,
    /// To be solved on paper, so it spares ink too.
    Page,
}

#[derive(Clone, Debug)]
pub(crate) struct PictureLayout {
    pub(super) purpose: Purpose,
    /// The side of a square.
    pub(crate) square: usize,
    /// The cells along one side of a square.
    pub(super) span: usize,
    /// The thickness of a wall between two squares: 0 if there are none, or no room for them.
    pub(super) thin_wall: usize,
    pub(super) columns: usize,
    pub(super) rows: usize,
    margin: usize,
    /// The top left corner of the maze.
    pub(super) origin: [usize; 2],
    /// From one maze to the next, across and down.
    pitch: [usize; 2],
    /// How many mazes stand side by side.
    abreast: usize,
    /// The room above each maze for its caption.
    pub(super) caption: usize,
    /// The room on each side of a maze for the arrows of its ways in and out.
    pub(super) approach: usize,
    pub(super) ruler: Option<Ruler>,
    /// The room between a maze and its caption, for an arrow and the ruler.
    pub(super) headroom: usize,
    /// The least radius at which a figure catches the eye.
    pub(super) pin: f32,
    pub(super) legend: Vec<(LegendEntry, PixelRect)>,
    pub(crate) width: usize,
    pub(crate) height: usize,
}

/// What a picture needs room for, besides one maze.
#[derive(Clone, Copy, Default)]
pub(super) struct PanelFraming {
    /// How many mazes share it.
    pub(super) count: usize,
    /// For digits of height 1.
    pub(super) widest_caption: f32,
    pub(super) purpose: Purpose,
    pub(super) ruler: Option<Coords>,
    /// The side of the legend's swatches in cells, if it is not to follow the picture's size.
    pub(super) swatch: Option<f32>,
}

impl PictureLayout {
    /// Squares as large as suits a page. A large maze gives a large picture, in which no cell is
    /// lost, and ice keeps room for its move numbers as long as it can.
    pub(super) fn still(scene: &Scene, least_square: usize, framing: PanelFraming) -> Self {
        let (side, thin) = (longer_side(scene), scene.maze.grid().has_thin_walls());
        let legible = if scene.maze.slides() || scene.maze.has_tiles() { 24 } else { 6 };
        let page = if framing.count == 1 { 960 } else { 480 };
        let square = (page / side).clamp(legible, 64).min(4200 / side);
        Self::new(scene, square.max(least_square).max(if thin { 2 } else { 1 }), 1, framing)
    }

    /// A frame of an animation is painted many times, so it is small whatever the maze.
    #[cfg(feature = "gif")]
    pub(super) fn moving(scene: &Scene) -> Self {
        let side = longer_side(scene);
        let square = (640 / side).clamp(4, 48).min(800 / side).max(1);
        Self::new(
            scene,
            square,
            side.div_ceil(800),
            PanelFraming { count: 1, ..PanelFraming::default() },
        )
    }

    fn new(scene: &Scene, square: usize, span: usize, framing: PanelFraming) -> Self {
        let grid = scene.maze.grid();
        let [columns, rows] = [grid.width(), grid.height()].map(|cells| cells.div_ceil(span));
        // Margins and lettering grow with the picture, but not with the length of a mere strip.
        let extent = (square * columns.max(rows)).min(4 * square * columns.min(rows));
        let margin = (extent / 50).max(14);
        let lettering =
            framing.swatch.map_or((extent / 32).max(22), |it| (it * square as f32).ceil() as usize);
        let caption = if framing.widest_caption > 0.0 { lettering * 3 / 2 } else { 0 };
        let approach =
            match framing.purpose != Purpose::Result && !scene.outline().ways().is_empty() {
                // A large arrow would run into the steps of the outline.
                true if scene.outline().is_shaped() => square.max(extent / 42).max(20),
                true => square.max(extent / 25).max(20),
                false => 0,
            };
        let first = framing.ruler.map(|coords| coords.pair(Position::new(0, 0))[0]);
        let ruler = first.map(|first| Ruler::new(first, columns.max(rows), square, extent));
        let [beside, above] = ruler.map_or([0, 0], Ruler::room);
        let words = (framing.widest_caption * LEGEND_TEXT * lettering as f32) as usize;
        let pitch = [beside + words.max(columns * square), caption + above + rows * square]
            .map(|it| it + margin + 2 * approach);
        let abreast = framing.count.min(if pitch[0] > 2 * pitch[1] { 2 } else { 3 });
        let width = margin + abreast * pitch[0];
        let height = margin + framing.count.div_ceil(abreast) * pitch[1];
        let pin = (extent as f32 / 90.0).max(6.0);
        let line = square.div_ceil(if framing.purpose == Purpose::Page { 12 } else { 10 });
        let thin_wall = if grid.has_thin_walls() && square > 1 { line } else { 0 };
        let mut layout = Self {
            purpose: framing.purpose,
            square,
            span,
            thin_wall,
            columns,
            rows,
            margin,
            origin: [margin + approach + beside, margin + approach + above + caption],
            pitch,
            abreast,
            caption,
            approach,
            ruler,
            headroom: approach + above,
            pin,
            legend: Vec::new(),
            width,
            height,
        };
        layout.add_legend(scene, lettering);
        layout
    }

    /// The layout of one of several mazes, counted in reading order.
    pub(super) fn panel(&self, index: usize) -> Self {
        let place = [index % self.abreast, index / self.abreast];
        let origin = [0, 1].map(|axis| self.origin[axis] + place[axis] * self.pitch[axis]);
        Self { origin, ..self.clone() }
    }

    /// Sets the entries in lines below the maze.
    fn add_legend(&mut self, scene: &Scene, side: usize) {
        let (mut x, mut y) = (self.margin, self.height);
        for entry in scene.legend() {
            let text = entry.name().len() as f32 * ADVANCE * LEGEND_TEXT;
            let length = (side as f32 * (1.3 + text)) as usize;
            if x > self.margin && x + length + self.margin > self.width {
                (x, y) = (self.margin, y + side * 4 / 3);
            }
            self.legend.push((entry, PixelRect { x, y, width: side, height: side }));
            self.width = self.width.max(x + length + self.margin);
            self.height = y + side + self.margin;
            x += length + side;
        }
    }

    /// The middle of the square that holds a cell.
    pub(super) fn centre(&self, cell: Position) -> Point {
        // A wall of odd thickness has its odd pixel inside the square that it begins.
        let inset = (self.square + self.thin_wall % 2) as f32 / 2.0;
        [self.left(cell.x() / self.span), self.top(cell.y() / self.span)]
            .map(|it| it as f32 + inset)
    }

    /// Where a column of squares begins.
    pub(super) fn left(&self, column: usize) -> usize {
        self.origin[0] + column * self.square
    }

    /// Where a row of squares begins.
    pub(super) fn top(&self, row: usize) -> usize {
        self.origin[1] + row * self.square
    }

    /// Whether a square has room for a shape or a number.
    pub(super) fn has_detail(&self) -> bool {
        self.square >= 10
    }
}

fn longer_side(scene: &Scene) -> usize {
    scene.maze.grid().width().max(scene.maze.grid().height())
}
