//! The route. A walk is one line. A route on ice crosses itself and runs back along its own track,
//! so each move ends in an arrow and its number, and two that meet keep to the right:
//!
//! ```text
//!   (1) ◀─────────────── S
//!       ───────▶ (2)
//! ```

use std::collections::HashSet;

use maze_core::Position;

use super::{ADVANCE, FIGURE, Painter, Point, Surface};
use crate::{ink::Ink, track::Stride};

/// How far a move keeps to the right, in squares.
const LANE: f32 = 0.14;

impl<S: Surface> Painter<'_, S> {
    pub(super) fn route(&mut self) {
        if !self.numbers_moves() {
            return self.line();
        }
        self.arrows();
        for (number, stride) in (1..).zip(self.scene.track.strides()) {
            self.badge(number, self.layout.centre(stride.to()), self.badge_radius());
        }
    }

    /// The goal covers the last move's number, so that is set on its shoulder.
    pub(super) fn last_number(&mut self) {
        let Some((index, last)) = self.scene.track.strides().enumerate().next_back() else {
            return;
        };
        if self.numbers_moves() && self.scene.maze.is_goal(last.to()) {
            let ([x, y], square) = (self.layout.centre(last.to()), self.layout.square as f32);
            // The shoulder that is turned away from the arrow.
            let (dx, dy) = last.direction().offset();
            let across = if dx < 0 { -0.36 } else { 0.36 };
            let down = if dy > 0 { 0.36 } else { -0.36 };
            let centre = [x + across * square, y + down * square];
            self.badge(index + 1, centre, 0.85 * self.badge_radius());
        }
    }

    fn numbers_moves(&self) -> bool {
        self.scene.is_ice() && self.layout.has_detail()
    }

    fn line(&mut self) {
        let (strides, layout) = (self.scene.track.strides(), self.layout);
        let end = strides.clone().next_back().map(Stride::to);
        let mut heading = None;
        let turns = strides.filter(|it| heading.replace(it.direction()) != Some(it.direction()));
        let corners = turns.map(Stride::from).chain(end);
        let passage = (layout.square - layout.thin_wall) as f32;
        let width = (0.3 * passage).max(passage.min(3.0));
        self.surface.stroke(Ink::Route, width, corners.map(|cell| layout.centre(cell)));
    }

    fn arrows(&mut self) {
        let strides = self.scene.track.strides();
        let travelled: HashSet<_> = strides.clone().flat_map(Stride::hops).collect();
        for stride in strides {
            let has_traffic = stride.hops().any(|(from, to)| travelled.contains(&(to, from)));
            self.arrow(stride, if has_traffic { LANE } else { 0.0 });
        }
    }

    fn arrow(&mut self, stride: Stride, lane: f32) {
        let (from, way, to) = (stride.from(), stride.direction(), stride.to());
        let square = self.layout.square as f32;
        let (dx, dy) = (way.offset().0 as f32 * square, way.offset().1 as f32 * square);
        let beside = |cell: Position, ahead: f32, right: f32| -> Point {
            let [x, y] = self.layout.centre(cell);
            [x + ahead * dx - (lane + right) * dy, y + ahead * dy + (lane + right) * dx]
        };
        let maze = self.scene.maze;
        let has_figure = maze.is_goal(to) || to == maze.start() || self.scene.agent == Some(to);
        let tip = -0.05 - if has_figure { FIGURE } else { self.badge_radius() };
        let head = [(tip - 0.15, -0.13), (tip, 0.0), (tip - 0.15, 0.13)];
        let width = (0.075 * square).max(1.5);
        self.surface.stroke(Ink::Route, width, [beside(from, 0.0, 0.0), beside(to, tip, 0.0)]);
        self.surface.stroke(Ink::Route, width, head.map(|(ahead, right)| beside(to, ahead, right)));
    }

    /// In squares. A small square is nearly all number, or it could not be read.
    fn badge_radius(&self) -> f32 {
        (11.0 / self.layout.square as f32).clamp(0.31, 0.46)
    }

    fn badge(&mut self, number: usize, centre: Point, radius: f32) {
        let (text, radius) = (number.to_string(), radius * self.layout.square as f32);
        let height = radius * (1.7 / (ADVANCE * text.len() as f32)).min(0.9);
        self.surface.disc(Ink::Route, centre, radius);
        self.surface.label(Ink::Paper, centre, height, &text);
    }
}
