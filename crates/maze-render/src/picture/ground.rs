//! Floor, highlights and walls.

use std::{iter, ops::Range};

use maze_core::{Edge, Position, Tile};

use super::{
    layout::Purpose,
    painter::Painter,
    surface::{PixelRect, Point},
};
use crate::{Highlight, ground::Ground, ink::Ink};

impl Painter<'_> {
    pub(super) fn ground(&mut self) {
        let (scene, layout, outline) = (self.scene, self.layout, self.scene.outline());
        let mut squares = Vec::with_capacity(layout.columns * layout.rows);
        for y in 0..layout.rows {
            squares.extend((0..layout.columns).map(|x| {
                let ground = scene.survey(Position::new(x, y), layout.span);
                let is_outside =
                    outline.is_outside(Position::new(x * layout.span, y * layout.span));
                if is_outside && !matches!(ground, Ground::Lit(_)) {
                    Ground::Outside
                } else {
                    ground
                }
            }));
        }
        self.floor();
        if layout.span > 1 {
            self.squares(&squares, Ground::Mixed, Ink::Haze);
        }
        // With room for its shape, a tile that stands on the floor leaves the floor its colour.
        let upright =
            scene.fixture_legend().into_iter().filter(|it| it.is_upright() && layout.has_detail());
        let mut done: Vec<_> = upright.map(|it| it.ink).collect();
        for &ground in &squares {
            if let Ground::Tile(ink) = ground
                && !done.contains(&ink)
            {
                self.squares(&squares, ground, ink);
                done.push(ink);
            }
        }
        for highlight in scene.listed_highlights() {
            self.squares(&squares, Ground::Lit(highlight), highlight.appearance().ink);
        }
        let counts_squares =
            scene.maze.slides() || !scene.maze.is_plain() || layout.ruler.is_some();
        if counts_squares && layout.has_detail() {
            self.seams();
        }
        if outline.is_shaped() {
            self.squares(&squares, Ground::Outside, Ink::Paper);
        }
        // On a page the route has no colour, so it is the walls that step back.
        let is_answer = layout.purpose == Purpose::Page && !scene.is_bare();
        let wall = if layout.square < 3 || is_answer { Ink::FaintWall } else { Ink::Wall };
        match (scene.maze.grid().has_thin_walls(), layout.purpose) {
            (false, Purpose::Page) => self.hedges(&squares),
            (false, _) => self.squares(&squares, Ground::Wall, wall),
            (true, _) if layout.thin_wall > 0 => self.thin_walls(wall),
            (true, _) => {}
        }
        if layout.has_detail() {
            self.emblems();
        }
    }

    /// Ice has a rim if its edge stops the player as a wall does.
    fn floor(&mut self) {
        let layout = self.layout;
        let grown = |by: usize| PixelRect {
            x: layout.left(0) - by,
            y: layout.top(0) - by,
            width: layout.columns * layout.square + 2 * by,
            height: layout.rows * layout.square + 2 * by,
        };
        if self.scene.maze.edge() != Edge::Wall {
            self.open_edge();
        } else if self.scene.maze.slides() && !self.scene.maze.grid().has_thin_walls() {
            self.surface.fill_one(Ink::Wall, grown((layout.square / 12).max(2)));
        }
        self.surface.fill_one(self.scene.ink(Ground::Floor), grown(0));
    }

    /// Shows where a maze ends that has neither a rim nor an outer wall, since paper has no floor.
    pub(super) fn frame(&mut self) {
        let (layout, maze) = (self.layout, self.scene.maze);
        let is_enclosed = layout.approach > 0 || self.scene.outline().is_shaped();
        if !maze.slides() && !maze.grid().has_thin_walls() && !is_enclosed {
            let [left, top] = layout.origin.map(|it| it as f32);
            let [right, bottom] =
                [layout.left(layout.columns), layout.top(layout.rows)].map(|it| it as f32);
            let corners = [[left, top], [right, top], [right, bottom], [left, bottom], [left, top]];
            self.surface.stroke(Ink::Wall, (layout.square as f32 / 24.0).max(1.0), &corners);
        }
    }

    fn squares(&mut self, squares: &[Ground], wanted: Ground, ink: Ink) {
        let layout = self.layout;
        let mut rectangles = squares.chunks(layout.columns).enumerate().flat_map(|(y, row)| {
            runs(row.len(), move |x| row[x] == wanted).map(move |run| PixelRect {
                x: layout.left(run.start),
                y: layout.top(y),
                width: run.len() * layout.square,
                height: layout.square,
            })
        });
        self.surface.fill(ink, &mut rectangles);
    }

    /// Wall cells in pale grey, with a line round them. In black they would be half of the page.
    fn hedges(&mut self, squares: &[Ground]) {
        self.squares(squares, Ground::Wall, Ink::Hedge);
        let (layout, half) = (self.layout, self.layout.square / 24);
        let is_wall = |x: usize, y: usize| {
            x < layout.columns && y < layout.rows && squares[y * layout.columns + x] == Ground::Wall
        };
        let line = |x: Range<usize>, y: Range<usize>| PixelRect {
            x: layout.left(x.start) - half,
            y: layout.top(y.start) - half,
            width: x.len() * layout.square + 2 * half,
            height: y.len() * layout.square + 2 * half,
        };
        let across = (0..=layout.rows).flat_map(|y| {
            runs(layout.columns, move |x| is_wall(x, y) != is_wall(x, y.wrapping_sub(1)))
                .map(move |run| line(run, y..y))
        });
        let upright = (0..=layout.columns).flat_map(|x| {
            runs(layout.rows, move |y| is_wall(x, y) != is_wall(x.wrapping_sub(1), y))
                .map(move |run| line(x..x, run))
        });
        self.surface.fill(Ink::Wall, &mut across.chain(upright));
    }

    fn seams(&mut self) {
        let layout = self.layout;
        let [width, height] = [layout.columns, layout.rows].map(|count| count * layout.square);
        let [x, y] = layout.origin;
        let upright =
            (1..layout.columns).map(|at| PixelRect { x: layout.left(at), y, width: 1, height });
        let across =
            (1..layout.rows).map(|at| PixelRect { x, y: layout.top(at), width, height: 1 });
        self.surface.fill(Ink::Seam, &mut upright.chain(across));
    }

    /// In the grid's blocks, the even rows and columns are the walls and their posts.
    fn thin_walls(&mut self, ink: Ink) {
        let (layout, blocks) = (self.layout, self.scene.maze.grid().blocks());
        let (thickness, outline) = (layout.thin_wall, self.scene.outline());
        let is_seen = |x, y| !blocks.get(x, y) && !outline.is_blank(Position::new(x, y));
        let edge = move |block: usize| block / 2 * layout.square + block % 2 * thickness;
        let [left, top] = layout.origin.map(|it| it - thickness / 2);
        let mut rectangles = (0..blocks.height()).flat_map(|y| {
            runs(blocks.width(), move |x| is_seen(x, y)).map(move |run| PixelRect {
                x: left + edge(run.start),
                y: top + edge(y),
                width: edge(run.end) - edge(run.start),
                height: edge(y + 1) - edge(y),
            })
        });
        self.surface.fill(ink, &mut rectangles);
    }

    fn emblems(&mut self) {
        for cell in self.scene.maze.grid().positions() {
            let has_shape =
                self.scene.fixture_at(cell).is_some_and(|it| !matches!(it.tile, Tile::Cost(_)));
            if let Some(highlight) =
                self.scene.highlight_at(cell).filter(|it| it.is_warning() || !has_shape)
            {
                self.emblem(highlight, self.layout.centre(cell), self.layout.square as f32);
            }
        }
    }

    /// The shape that tells a highlight without its colour, in a square of this side.
    pub(super) fn emblem(&mut self, highlight: Highlight, centre: Point, side: f32) {
        let mut line = |points: &[Point]| {
            let place = |&[x, y]: &Point| [centre[0] + x * side, centre[1] + y * side];
            let points = Vec::from_iter(points.iter().map(place));
            self.surface.stroke(Ink::Pen, (0.06 * side).max(1.0), &points);
        };
        match highlight {
            Highlight::Visited => self.surface.disc(Ink::Pen, centre, 0.07 * side),
            Highlight::Frontier => {
                self.surface.disc(Ink::Pen, centre, 0.2 * side);
                self.surface.disc(Ink::Frontier, centre, 0.13 * side);
            }
            Highlight::Reachable => {
                line(&[[0.0, -0.12], [0.12, 0.0], [0.0, 0.12], [-0.12, 0.0], [0.0, -0.12]]);
            }
            Highlight::Trap => {
                line(&[[-0.2, -0.2], [0.2, 0.2]]);
                line(&[[-0.2, 0.2], [0.2, -0.2]]);
            }
            Highlight::DeadEnd => {
                line(&[[-0.13, -0.13], [0.13, -0.13], [0.13, 0.13], [-0.13, 0.13], [-0.13, -0.13]]);
            }
            Highlight::Sealed => line(&[[-0.2, 0.2], [0.2, -0.2]]),
            // The frame stays in view when a figure or a move's number covers the rest.
            Highlight::Mistake => {
                line(&[[0.0, -0.24], [0.0, 0.08]]);
                line(&[[0.0, 0.22], [0.0, 0.24]]);
                line(&[[-0.46, -0.46], [0.46, -0.46], [0.46, 0.46], [-0.46, 0.46], [-0.46, -0.46]]);
            }
        }
    }
}

/// The longest ranges below `end` in which `holds` is true throughout.
fn runs(end: usize, holds: impl Fn(usize) -> bool) -> impl Iterator<Item = Range<usize>> {
    let mut next = 0;
    iter::from_fn(move || {
        let start = (next..end).find(|&at| holds(at))?;
        next = (start + 1..end).find(|&at| !holds(at)).unwrap_or(end);
        Some(start..next)
    })
}
