//! The route. A walk is one line. A route on ice crosses itself and runs back along its own track,
//! so each move ends in an arrow and its number, and two that meet keep to the right:
//!
//! ```text
//!   (1) ◀─────────────── S
//!       ───────▶ (2)
//! ```

use std::collections::HashSet;

use maze_core::{Direction, Position};

use super::{ADVANCE, FIGURE, Painter, Point, Surface};
use crate::ink::Ink;

/// How far a move keeps to the right, in squares.
const LANE: f32 = 0.14;

impl<S: Surface> Painter<'_, S> {
    pub(super) fn route(&mut self) {
        let rests = &self.scene.rests;
        if rests.len() < 2 {
            return;
        }
        if !(self.scene.is_ice() && self.layout.has_detail()) {
            return self.line();
        }
        self.arrows();
        for (number, &rest) in rests.iter().enumerate().skip(1) {
            self.badge(number, rest);
        }
    }

    fn line(&mut self) {
        let (rests, layout) = (&self.scene.rests, self.layout);
        let way = |index: usize| Direction::between(rests[index], *rests.get(index + 1)?);
        let corners = (0..rests.len()).filter(|&index| index == 0 || way(index - 1) != way(index));
        let square = layout.square as f32;
        let width = (0.3 * square).max(square.min(3.0)).max(layout.pin / 16.0);
        self.surface.stroke(Ink::Route, width, corners.map(|index| layout.centre(rests[index])));
    }

    fn arrows(&mut self) {
        let moves = self.scene.rests.windows(2).map(|pair| (pair[0], pair[1]));
        let travelled: HashSet<_> = moves.clone().flat_map(|(from, to)| hops(from, to)).collect();
        for (from, to) in moves {
            let has_traffic = hops(to, from).any(|hop| travelled.contains(&hop));
            self.arrow(from, to, if has_traffic { LANE } else { 0.0 });
        }
    }

    fn arrow(&mut self, from: Position, to: Position, lane: f32) {
        let Some(way) = Direction::between(from, to) else { return };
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

    fn badge(&mut self, number: usize, rest: Position) {
        let (centre, text) = (self.layout.centre(rest), number.to_string());
        let radius = self.badge_radius() * self.layout.square as f32;
        let height = radius * (1.7 / (ADVANCE * text.len() as f32)).min(0.9);
        self.surface.disc(Ink::Route, centre, radius);
        self.surface.label(Ink::Paper, centre, height, &text);
    }
}

/// Each cell that a move leaves, with the way it goes.
fn hops(from: Position, to: Position) -> impl Iterator<Item = (Position, Direction)> {
    let along =
        move |way| (0..from.manhattan_distance(to)).map(move |n| (from.shifted(way, n), way));
    Direction::between(from, to).into_iter().flat_map(along)
}
