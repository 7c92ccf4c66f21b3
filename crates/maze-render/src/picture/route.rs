//! The route. A walk is one line. On ice each move is an arrow that ends at its number, and two
//! that meet keep to the right:
//!
//! ```text
//!   (1) ◀─────────────── S
//!       ───────▶ (2)
//! ```
//!
//! Over a wrapping edge the line leaves the maze and comes in again, and dots join two portals.

use std::collections::{HashMap, HashSet};

use maze_core::{Direction, Edge, Position, Tile};

use super::{
    layout::Purpose,
    painter::{FIGURE, Painter},
    surface::{ADVANCE, Point},
};
use crate::{ink::Ink, track::Stride};

/// How far a move keeps to the right, in squares.
const LANE: f32 = 0.14;
/// How far a route that wraps is drawn beyond the edge, in pixels.
const OVERHANG: f32 = 9.0;

/// A straight piece of a move.
#[derive(Clone, Copy)]
struct Leg {
    from: Point,
    to: Point,
    /// Whether it ends beyond the edge.
    leaves: bool,
}

/// A number on a cell: in its middle, or on one of its corners.
pub(super) struct Badge {
    number: usize,
    cell: Position,
    corner: Option<Point>,
}

impl Painter<'_> {
    pub(super) fn route(&mut self) {
        let width = (0.06 * self.layout.square as f32).max(1.5);
        for (from, to) in self.scene.track.strides().filter_map(Stride::jump) {
            let ends = [from, to].map(|cell| self.layout.centre(cell));
            self.dashes(Ink::Route, 1.3 * width, ends, [3.0 * width, 0.2]);
        }
        if self.numbers_moves() { self.arrows() } else { self.line() }
    }

    /// On ice the moves are numbered. On a walk, which may double back, the items are.
    pub(super) fn badges(&self) -> Vec<Badge> {
        let (scene, strides) = (self.scene, self.scene.track.strides());
        let mut stops: Vec<(Position, Direction)> = Vec::new();
        if self.numbers_moves() {
            stops.extend(strides.map(|it| (it.to(), it.direction())));
        } else if self.layout.square >= 20 && scene.maze.items().len() > 1 {
            let mut left: HashSet<_> = scene.maze.items().iter().copied().collect();
            let ends = strides.map(|it| (it.to(), it.direction()));
            stops.extend(ends.filter(|(cell, _)| left.remove(cell) && scene.agent.is_none()));
        }
        let mut taken = HashMap::new();
        let badge = |(number, (cell, way)): (usize, (Position, Direction))| {
            let place = taken.entry(cell).or_insert(usize::from(self.is_occupied(cell)));
            // The first corner is the one that is turned away from the arrow.
            let (dx, dy) = way.offset();
            let [x, y] = [if dx < 0 { -0.36 } else { 0.36 }, if dy > 0 { 0.36 } else { -0.36 }];
            let corner =
                place.checked_sub(1).map(|it| [[x, y], [-x, y], [x, -y], [-x, -y]][it % 4]);
            *place += 1;
            Badge { number, cell, corner }
        };
        (1..).zip(stops).map(badge).collect()
    }

    /// Paints the numbers in the middles of cells, which the agent covers, or those on corners.
    pub(super) fn numbers(&mut self, badges: &[Badge], on_corners: bool) {
        let square = self.layout.square as f32;
        for badge in badges.iter().filter(|it| it.corner.is_some() == on_corners) {
            let ([x, y], [dx, dy]) =
                (self.layout.centre(badge.cell), badge.corner.unwrap_or_default());
            let radius = if on_corners { 0.85 } else { 1.0 } * self.badge_radius() * square;
            let is_on_tile = on_corners && self.scene.maze.tile(badge.cell).is_some();
            let radius = if is_on_tile { radius.min((0.2 * square).max(7.5)) } else { radius };
            let (text, centre) = (badge.number.to_string(), [x + dx * square, y + dy * square]);
            let height = radius * (1.7 / (ADVANCE * text.len() as f32)).min(0.9);
            self.surface.disc(Ink::Route, centre, radius);
            self.surface.label(Ink::Paper, centre, height, &text);
        }
    }

    fn numbers_moves(&self) -> bool {
        self.scene.maze.slides() && self.layout.has_detail()
    }

    /// Whether something is drawn in the middle of a cell that a number must not hide.
    fn is_occupied(&self, cell: Position) -> bool {
        let (maze, tile) = (self.scene.maze, self.scene.fixture_at(cell).map(|it| it.tile));
        maze.is_goal(cell)
            || cell == maze.start()
            || tile.is_some_and(|tile| !matches!(tile, Tile::Cost(_)))
    }

    /// A move, cut wherever it crosses the edge.
    fn legs(&self, stride: Stride) -> impl Iterator<Item = Leg> + use<> {
        let (layout, way) = (self.layout, stride.direction());
        let beyond = |cell: Position, sign: f32| {
            let ([x, y], (dx, dy)) = (layout.centre(cell), way.offset());
            let reach = sign * (layout.square as f32 / 2.0 + OVERHANG);
            [x + reach * dx as f32, y + reach * dy as f32]
        };
        let (mut legs, mut from) = (Vec::new(), layout.centre(stride.from()));
        if self.scene.maze.edge() == Edge::Wrap {
            for (out, back) in stride.hops().filter(|&(from, to)| from.shifted(way, 1) != to) {
                legs.push(Leg { from, to: beyond(out, 1.0), leaves: true });
                from = beyond(back, -1.0);
            }
        }
        legs.into_iter().chain([Leg { from, to: layout.centre(stride.last_cell()), leaves: false }])
    }

    fn line(&mut self) {
        let passage = (self.layout.square - self.layout.thin_wall) as f32;
        let share = if self.scene.maze.is_plain() { 0.3 } else { 0.2 };
        let mut width = (share * passage).max(passage.min(3.0));
        if self.layout.purpose == Purpose::Page {
            width = width.min(1.5 * self.layout.pin);
        }
        let (mut corners, mut heading): (Vec<Point>, _) = (Vec::new(), None);
        for stride in self.scene.track.strides() {
            for Leg { from, to, .. } in self.legs(stride) {
                if corners.last() != Some(&from) {
                    self.surface.stroke(Ink::Route, width, &corners);
                    corners.clear();
                    corners.push(from);
                } else if heading == Some(stride.direction()) {
                    corners.pop();
                }
                corners.push(to);
                heading = Some(stride.direction());
            }
        }
        self.surface.stroke(Ink::Route, width, &corners);
    }

    fn arrows(&mut self) {
        let strides = self.scene.track.strides();
        let travelled: HashSet<_> = strides.clone().flat_map(Stride::hops).collect();
        for stride in strides {
            let has_traffic = stride.hops().any(|(from, to)| travelled.contains(&(to, from)));
            let end = stride.last_cell();
            let is_covered = self.is_occupied(end) || self.scene.agent == Some(end);
            let clearance = 0.05 + if is_covered { FIGURE } else { self.badge_radius() };
            for leg in self.legs(stride) {
                let tip = if leg.leaves { 0.0 } else { -clearance };
                self.arrow(leg, stride.direction(), tip, if has_traffic { LANE } else { 0.0 });
            }
        }
    }

    /// `tip` is how far ahead of the leg's end the arrow points, in squares.
    fn arrow(&mut self, leg: Leg, way: Direction, tip: f32, lane: f32) {
        let square = self.layout.square as f32;
        let unit =
            if way.is_diagonal() { square * std::f32::consts::FRAC_1_SQRT_2 } else { square };
        let (dx, dy) = (way.offset().0 as f32 * unit, way.offset().1 as f32 * unit);
        let beside = |[x, y]: Point, ahead: f32, right: f32| -> Point {
            [x + ahead * dx - (lane + right) * dy, y + ahead * dy + (lane + right) * dx]
        };
        let head = [(tip - 0.15, -0.13), (tip, 0.0), (tip - 0.15, 0.13)];
        let width = (0.075 * square).max(1.5);
        self.surface.stroke(
            Ink::Route,
            width,
            &[beside(leg.from, 0.0, 0.0), beside(leg.to, tip, 0.0)],
        );
        self.surface.stroke(
            Ink::Route,
            width,
            &head.map(|(ahead, right)| beside(leg.to, ahead, right)),
        );
    }

    /// In squares. A small square is nearly all number, or it could not be read.
    fn badge_radius(&self) -> f32 {
        (11.0 / self.layout.square as f32).clamp(0.31, 0.46)
    }
}
