//! A scene as a picture. It is painted once, with five kinds of stroke, on a [`Surface`] that is
//! SVG, pixels or a page of a PDF.

mod fixtures;
#[cfg(any(feature = "gif", feature = "png"))]
mod font;
#[cfg(feature = "gif")]
mod gif;
mod ground;
mod layout;
mod panels;
#[cfg(feature = "png")]
mod png;
#[cfg(any(feature = "gif", feature = "png"))]
mod raster;
mod route;
mod svg;
#[cfg(feature = "print")]
pub(crate) mod typeface;
mod ways;

#[cfg(feature = "gif")]
pub use gif::Gif;
use layout::Layout;
pub use panels::Panels;

use maze_core::Tile;

use crate::{Scene, ink::Ink, legend::Entry, marks::Figure};

/// Pixels from the top left.
pub(crate) type Point = [f32; 2];

/// Whole pixels, so that walls stay sharp.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Rectangle {
    pub(crate) x: usize,
    pub(crate) y: usize,
    pub(crate) width: usize,
    pub(crate) height: usize,
}

pub(crate) trait Surface {
    fn fill(&mut self, ink: Ink, rectangles: impl IntoIterator<Item = Rectangle>);
    /// A line through the points, with round ends and corners.
    fn stroke(&mut self, ink: Ink, width: f32, points: impl IntoIterator<Item = Point>);
    fn disc(&mut self, ink: Ink, centre: Point, radius: f32);
    /// The corners of a convex shape, clockwise.
    fn polygon(&mut self, ink: Ink, corners: &[Point]);
    /// `height` is that of a digit.
    fn label(&mut self, ink: Ink, centre: Point, height: f32, text: &str);

    /// Text that begins at a point, which is half way up its digits.
    fn words(&mut self, [x, y]: Point, height: f32, text: &str) {
        let middle = x + height * ADVANCE * text.chars().count() as f32 / 2.0;
        self.label(Ink::Pen, [middle, y], height, text);
    }

    /// As [`words`](Self::words), for a name that may have any letters.
    fn name(&mut self, start: Point, height: f32, text: &str) {
        self.words(start, height, text);
    }
}

/// The width of a character of a label, for a height of 1.
const ADVANCE: f32 = 0.8;

/// The radius of the start, a goal and the agent, in squares.
const FIGURE: f32 = 0.42;
/// In pixels. A figure that had to grow beyond this would hide the cells around it.
const LARGEST_PIN: f32 = 12.0;

struct Painter<'a, S> {
    scene: &'a Scene<'a>,
    layout: &'a Layout,
    surface: &'a mut S,
}

impl<S: Surface> Painter<'_, S> {
    fn figures(&mut self) {
        // In a huge maze a figure of one cell would never be found, unless there is a crowd of them.
        let is_crowd = self.scene.maze.goals().len() > 16;
        for (cell, figure) in self.scene.figures() {
            let (centre, natural) = (self.layout.centre(cell), FIGURE * self.layout.square as f32);
            let least = if is_crowd && figure == Figure::Goal { 1.0 } else { self.layout.pin };
            if least > LARGEST_PIN.max(1.5 * natural) {
                self.point_out(figure, centre, least);
                self.figure(figure, centre, natural.max(1.0));
            } else {
                self.figure(figure, centre, natural.max(least));
            }
        }
    }

    /// Rings a cell, and sets its figure beside the ring, on the side toward the picture's edge.
    fn point_out(&mut self, figure: Figure, centre: Point, size: f32) {
        // The cosine and sine of a 32nd of a turn. The system's own differ between platforms.
        let turn = |&[x, y]: &Point| {
            Some([0.980_785_3 * x - 0.195_090_32 * y, 0.195_090_32 * x + 0.980_785_3 * y])
        };
        let radii = std::iter::successors(Some([0.8 * size, 0.0]), turn).take(33);
        let ring = radii.map(|[x, y]| [centre[0] + x, centre[1] + y]);
        self.surface.stroke(figure.ink(), size / 6.0, ring);
        let layout = self.layout;
        let middle =
            [layout.left(layout.columns / 2), layout.top(layout.rows / 2)].map(|it| it as f32);
        let beside = [0, 1].map(|axis| centre[axis] + size.copysign(centre[axis] - middle[axis]));
        self.figure(figure, beside, 0.7 * size);
    }

    fn figure(&mut self, figure: Figure, centre: Point, radius: f32) {
        if figure == Figure::Agent {
            self.surface.disc(figure.ink(), centre, radius);
            self.surface.disc(Ink::Paper, centre, 0.68 * radius);
            return self.surface.disc(Ink::Route, centre, 0.48 * radius);
        }
        self.surface.disc(figure.ink(), centre, radius);
        if radius >= 5.0 {
            let letter = if figure == Figure::Start { "S" } else { "F" };
            self.surface.label(Ink::Paper, centre, 1.05 * radius, letter);
        }
    }

    fn legend(&mut self) {
        for &(entry, swatch) in &self.layout.legend {
            let (side, name) = (swatch.height as f32, &entry.name());
            let [x, y] = [swatch.x, swatch.y].map(|edge| edge as f32 + side / 2.0);
            match entry {
                Entry::Highlight(highlight) => {
                    self.surface.fill(highlight.appearance().ink, [swatch]);
                    self.emblem(highlight, [x, y], side);
                }
                Entry::Fixture(fixture) => {
                    let is_upright = fixtures::is_upright(fixture) && self.layout.has_detail();
                    self.surface.fill(if is_upright { Ink::Paper } else { fixture.ink }, [swatch]);
                    self.fixture(fixture, [x, y], side);
                    if let Tile::Cost(cost) = fixture.tile {
                        self.number(cost, [x, y], 0.5 * side, 0.85 * side);
                    }
                }
                Entry::Edge(edge) => self.edge(edge, [x - side / 2.0, y], [x + side / 2.0, y]),
            }
            self.surface.words([x + 0.8 * side, y], side * layout::LEGEND_TEXT, name);
        }
    }
}
