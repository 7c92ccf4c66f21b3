//! The shapes that tell tiles and edges without their colour.

use maze_core::{Edge, Tile};

use super::{
    painter::Painter,
    surface::{ADVANCE, Point, Surface},
};
use crate::{fixture::Fixture, ink::Ink};

/// In pixels. A smaller square has no room for a letter or a number.
const LEGIBLE: f32 = 16.0;

impl Painter<'_> {
    /// Paints the tiles that lie under the route, or those that stand above it.
    pub(super) fn fixtures(&mut self, above_route: bool) {
        let (scene, layout) = (self.scene, self.layout);
        if !layout.has_detail() || !scene.maze.has_tiles() {
            return;
        }
        let (side, is_bare) = ((layout.square - layout.thin_wall) as f32, scene.is_bare());
        for cell in scene.maze.grid().positions() {
            let Some(fixture) = scene.fixture_at(cell) else { continue };
            let [x, y] = layout.centre(cell);
            match fixture.tile {
                _ if fixture.is_upright() != above_route => {}
                Tile::Cost(_) if side < LEGIBLE => {}
                Tile::Cost(cost) if is_bare => self.number(cost, [x, y], 0.4 * side, 0.85 * side),
                // Out of the way of the route and of a highlight's shape.
                Tile::Cost(cost) => {
                    let digits = cost.ilog10() as f32 + 1.0;
                    let x = x + side * (0.1 * digits - 0.42).min(0.0);
                    self.number(cost, [x, y - 0.31 * side], 0.23 * side, 0.85 * side);
                }
                _ => self.fixture(fixture, [x, y], side),
            }
        }
    }

    pub(super) fn number(&mut self, number: u32, centre: Point, height: f32, room: f32) {
        let text = number.to_string();
        self.surface.label(
            Ink::Pen,
            centre,
            height.min(room / (ADVANCE * text.len() as f32)),
            &text,
        );
    }

    /// One tile, in a square of this side.
    pub(super) fn fixture(&mut self, fixture: Fixture, centre: Point, side: f32) {
        let mut nib = Nib { surface: self.surface, centre, side };
        let label = fixture.label.filter(|_| side >= LEGIBLE);
        match fixture.tile {
            Tile::Snow => {
                for [x, y] in [[0.0, 0.28], [0.24, 0.14], [0.24, -0.14]] {
                    nib.line(Ink::Wall, 0.05, &[[x, y], [-x, -y]]);
                }
            }
            Tile::Pit => {
                nib.disc(Ink::FaintWall, [0.0, 0.0], 0.45);
                nib.disc(Ink::Pit, [0.0, 0.03], 0.38);
            }
            Tile::OneWay(way) => {
                let (dx, dy) = (way.offset().0 as f32, way.offset().1 as f32);
                let turned =
                    |[ahead, right]: Point| [ahead * dx - right * dy, ahead * dy + right * dx];
                for tip in [0.0, 0.28] {
                    let chevron = [[tip - 0.26, -0.3], [tip, 0.0], [tip - 0.26, 0.3]];
                    nib.line(Ink::Wall, 0.08, &chevron.map(turned));
                }
            }
            Tile::Portal => {
                let rings = [
                    (Ink::Portal, 0.44),
                    (Ink::Paper, 0.37),
                    (Ink::Portal, 0.32),
                    (Ink::Paper, 0.26),
                ];
                rings.into_iter().for_each(|(ink, radius)| nib.disc(ink, [0.0, 0.0], radius));
                nib.letter(Ink::Pen, [0.0, 0.0], 0.3, label);
            }
            Tile::Gem => {
                let size = if fixture.is_landmark || label.is_some() { 0.38 } else { 0.26 };
                nib.shape(Ink::Gem, &[[0.0, -size], [size, 0.0], [0.0, size], [-size, 0.0]]);
                nib.letter(Ink::Pen, [0.0, -0.02], 0.3, label);
            }
            Tile::Key => {
                for (ink, more) in [(Ink::Pen, 0.04), (Ink::Key, 0.0)] {
                    let blade = [[0.0, 0.0], [0.38, 0.0], [0.38, 0.16]];
                    nib.line(ink, 0.07 + 2.0 * more, &blade);
                    nib.line(ink, 0.07 + 2.0 * more, &[[0.22, 0.0], [0.22, 0.13]]);
                    nib.disc(ink, [-0.2, 0.0], 0.21 + more);
                }
                nib.letter(Ink::Pen, [-0.2, -0.02], 0.27, label);
            }
            Tile::Door => {
                let arch = [
                    [-0.36, 0.44],
                    [-0.36, -0.2],
                    [-0.18, -0.42],
                    [0.18, -0.42],
                    [0.36, -0.2],
                    [0.36, 0.44],
                ];
                if fixture.is_open {
                    return nib.line(Ink::Door, 0.05, &arch);
                }
                nib.shape(Ink::Door, &arch);
                nib.letter(Ink::Paper, [0.0, 0.0], 0.42, label);
            }
            _ => {}
        }
    }

    /// The line round a maze whose edge is no wall.
    pub(super) fn open_edge(&mut self) {
        let (layout, gap) = (self.layout, 5.0 + self.layout.thin_wall as f32 / 2.0);
        let [left, top] = layout.origin.map(|it| it as f32 - gap);
        let [right, bottom] =
            [layout.left(layout.columns), layout.top(layout.rows)].map(|it| it as f32 + gap);
        let corners = [[left, top], [right, top], [right, bottom], [left, bottom], [left, top]];
        corners.windows(2).for_each(|it| self.edge(self.scene.maze.edge(), it[0], it[1]));
    }

    /// Dashes for an edge that wraps, and a row of holes for a pit.
    pub(super) fn edge(&mut self, edge: Edge, from: Point, to: Point) {
        match edge {
            Edge::Wrap => self.dashes(Ink::Portal, 2.5, [from, to], [12.0, 6.0]),
            _ => self.dashes(Ink::Pit, 6.0, [from, to], [9.0, 0.2]),
        }
    }

    /// A broken line, with about this period and this length of a dash.
    pub(super) fn dashes(
        &mut self,
        ink: Ink,
        width: f32,
        [from, to]: [Point; 2],
        [period, dash]: [f32; 2],
    ) {
        let [dx, dy] = [to[0] - from[0], to[1] - from[1]];
        let length = (dx * dx + dy * dy).sqrt();
        let count = (length / period).round().max(1.0);
        let at = |share: f32| [from[0] + share * dx, from[1] + share * dy];
        for middle in (0..count as usize).map(|index| (index as f32 + 0.5) / count) {
            let half = dash / 2.0 / length.max(dash);
            self.surface.stroke(ink, width, &[at(middle - half), at(middle + half)]);
        }
    }
}

/// Draws in a square of side 1 around the origin.
struct Nib<'a> {
    surface: &'a mut dyn Surface,
    centre: Point,
    side: f32,
}

impl Nib<'_> {
    fn place(&self, point: Point) -> Point {
        [0, 1].map(|axis| self.centre[axis] + point[axis] * self.side)
    }

    fn place_all(&self, points: &[Point]) -> Vec<Point> {
        points.iter().map(|&point| self.place(point)).collect()
    }

    fn line(&mut self, ink: Ink, width: f32, points: &[Point]) {
        self.surface.stroke(ink, (width * self.side).max(1.0), &self.place_all(points));
    }

    fn disc(&mut self, ink: Ink, centre: Point, radius: f32) {
        self.surface.disc(ink, self.place(centre), radius * self.side);
    }

    /// With an outline.
    fn shape(&mut self, ink: Ink, corners: &[Point]) {
        self.surface.polygon(ink, &self.place_all(corners));
        self.line(Ink::Pen, 0.045, &[corners, &corners[..1]].concat());
    }

    fn letter(&mut self, ink: Ink, centre: Point, height: f32, letter: Option<char>) {
        if let Some(letter) = letter {
            self.surface.label(ink, self.place(centre), height * self.side, &letter.to_string());
        }
    }
}
