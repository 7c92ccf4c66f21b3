//! The route. A walk is one line. A route on ice crosses itself and runs back along its own track,
//! so each move keeps to the right, as traffic does, and ends in an arrow and its number:
//!
//! ```text
//!   (1) ◀─────────────── S
//!       ───────▶ (2)
//! ```

use maze_core::{Direction, Position};

use super::{ADVANCE, Painter, Point, Surface};
use crate::ink::Ink;

/// In squares: the radius of a move's number, and how far a move keeps to the right.
const BADGE: f32 = 0.31;
const LANE: f32 = 0.12;

impl<S: Surface> Painter<'_, S> {
    pub(super) fn route(&mut self) {
        let rests = &self.scene.rests;
        if rests.len() < 2 {
            return;
        }
        if !(self.scene.is_ice() && self.layout.has_detail()) {
            return self.line();
        }
        for pair in rests.windows(2) {
            self.arrow(pair[0], pair[1]);
        }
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

    fn arrow(&mut self, from: Position, to: Position) {
        let Some(way) = Direction::between(from, to) else { return };
        let square = self.layout.square as f32;
        let (dx, dy) = (way.offset().0 as f32 * square, way.offset().1 as f32 * square);
        let beside = |cell: Position, ahead: f32, right: f32| -> Point {
            let [x, y] = self.layout.centre(cell);
            [x + ahead * dx - (LANE + right) * dy, y + ahead * dy + (LANE + right) * dx]
        };
        let (tip, back) = (beside(to, -BADGE - 0.04, 0.0), -BADGE - 0.19);
        let head = [beside(to, back, -0.12), tip, beside(to, back, 0.12)];
        let width = (0.07 * square).max(1.2);
        self.surface.stroke(Ink::Route, width, [beside(from, 0.0, 0.0), tip]);
        self.surface.stroke(Ink::Route, width, head);
    }

    fn badge(&mut self, number: usize, rest: Position) {
        let (centre, text) = (self.layout.centre(rest), number.to_string());
        let square = self.layout.square as f32;
        // A small square is all number, or it could not be read.
        let radius = if square < 32.0 { 0.44 * square } else { BADGE * square };
        let height = radius * (1.6 / (ADVANCE * text.len() as f32)).min(0.95);
        self.surface.disc(Ink::Route, centre, radius);
        self.surface.label(Ink::Paper, centre, height, &text);
    }
}
