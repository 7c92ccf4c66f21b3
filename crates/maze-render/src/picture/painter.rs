//! The figures and the legend. The other parts of a scene are painted by the files beside this one.

use maze_core::{Position, Tile};

use super::{
    layout::{LEGEND_TEXT, PictureLayout, Purpose},
    surface::{Point, Surface},
};
use crate::{Scene, ink::Ink, legend::LegendEntry, marks::Figure};

/// The radius of the start, a goal and the agent, in squares.
pub(super) const FIGURE: f32 = 0.42;
/// In pixels. A figure that had to grow beyond this would hide the cells around it.
const LARGEST_PIN: f32 = 12.0;

pub(super) struct Painter<'a> {
    pub(super) scene: &'a Scene<'a>,
    pub(super) layout: &'a PictureLayout,
    pub(super) surface: &'a mut dyn Surface,
}

impl Painter<'_> {
    pub(super) fn figures(&mut self) {
        // In a huge maze a figure of one cell would never be found, unless there is a crowd of them.
        let is_crowd = self.scene.maze.goals().len() > 16;
        for (cell, figure) in self.scene.figures() {
            let (centre, natural) = (self.layout.centre(cell), FIGURE * self.layout.square as f32);
            let least = if is_crowd && figure == Figure::Goal { 1.0 } else { self.layout.pin };
            if self.layout.purpose != Purpose::Result {
                self.figure_within(figure, cell, least);
            } else if least > LARGEST_PIN.max(1.5 * natural) {
                self.point_out(figure, centre, least);
                self.figure(figure, centre, natural.max(1.0));
            } else {
                self.figure(figure, centre, natural.max(least));
            }
        }
    }

    /// Keeps a figure inside its cell. If it is then hard to find, and no arrow points at it, it
    /// gets a ring.
    fn figure_within(&mut self, figure: Figure, cell: Position, pin: f32) {
        let (layout, centre) = (self.layout, self.layout.centre(cell));
        let mut radius = (FIGURE * (layout.square - layout.thin_wall) as f32).max(1.0);
        if layout.purpose == Purpose::Page {
            radius = radius.min(3.0 * layout.pin);
        }
        if pin > 2.5 * radius && !self.scene.outline().ways().iter().any(|way| way.0 == cell) {
            self.ring(figure, centre, 1.5 * pin, radius / 2.0);
        }
        self.figure(figure, centre, radius);
    }

    fn ring(&mut self, figure: Figure, centre: Point, radius: f32, width: f32) {
        // The cosine and sine of a 32nd of a turn. The system's own differ between platforms.
        let turn = |&[x, y]: &Point| {
            Some([0.980_785_3 * x - 0.195_090_32 * y, 0.195_090_32 * x + 0.980_785_3 * y])
        };
        let radii = std::iter::successors(Some([radius, 0.0]), turn).take(33);
        let ring = radii.map(|[x, y]| [centre[0] + x, centre[1] + y]);
        self.surface.stroke(figure.ink(), width, &Vec::from_iter(ring));
    }

    /// Rings a cell, and sets its figure beside the ring, on the side toward the picture's edge.
    fn point_out(&mut self, figure: Figure, centre: Point, size: f32) {
        self.ring(figure, centre, 0.8 * size, size / 6.0);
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

    pub(super) fn legend(&mut self) {
        for &(entry, swatch) in &self.layout.legend {
            let (side, name) = (swatch.height as f32, &entry.name());
            let [x, y] = [swatch.x, swatch.y].map(|edge| edge as f32 + side / 2.0);
            match entry {
                LegendEntry::Highlight(highlight) => {
                    self.surface.fill_one(highlight.appearance().ink, swatch);
                    self.emblem(highlight, [x, y], side);
                }
                LegendEntry::Fixture(fixture) => {
                    let is_upright = fixture.is_upright() && self.layout.has_detail();
                    self.surface
                        .fill_one(if is_upright { Ink::Paper } else { fixture.ink }, swatch);
                    self.fixture(fixture, [x, y], side);
                    if let Tile::Cost(cost) = fixture.tile {
                        self.number(cost, [x, y], 0.5 * side, 0.85 * side);
                    }
                }
                LegendEntry::Edge(edge) => {
                    self.edge(edge, [x - side / 2.0, y], [x + side / 2.0, y])
                }
            }
            self.surface.words([x + 0.8 * side, y], side * LEGEND_TEXT, name);
        }
    }
}
