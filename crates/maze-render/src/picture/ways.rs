//! Arrows outside a printed maze, at its ways in and out.

use maze_core::{Direction, Edge, Maze, Position};

use super::painter::Painter;
use crate::ink::Ink;

/// The endpoints that stand in a gap of the outer wall, each with the side that leads out.
pub(super) fn ways(maze: &Maze) -> impl Iterator<Item = (Position, Direction)> {
    let grid = maze.grid();
    let is_gap = move |cell: Position, side: Direction| {
        if grid.has_thin_walls() {
            return !grid.has_thin_wall_on(cell, side);
        }
        let flanks =
            Direction::ORTHOGONAL.into_iter().filter(|&it| it != side && it != side.opposite());
        flanks.map(|it| cell.shifted(it, 1)).all(|it| grid.contains(it) && !grid.is_open(it))
    };
    let endpoints = [maze.start()].into_iter().chain(maze.goals().iter().copied());
    endpoints.take_while(|_| !maze.slides() && maze.edge() == Edge::Wall).filter_map(move |cell| {
        let mut outward =
            Direction::ORTHOGONAL.into_iter().filter(|&it| !grid.contains(cell.shifted(it, 1)));
        Some((cell, outward.find(|&side| is_gap(cell, side))?))
    })
}

impl Painter<'_> {
    pub(super) fn ways(&mut self) {
        let (maze, layout, length) = (self.scene.maze, self.layout, self.layout.approach as f32);
        for (cell, side) in ways(maze).take_while(|_| layout.approach > 0) {
            let ([x, y], (dx, dy)) = (layout.centre(cell), side.offset());
            let rim = (layout.square as f32 / 2.0).max(layout.pin) + 0.15 * length;
            let at = |(out, right): (f32, f32)| {
                let (out, right) = (rim + 0.8 * out * length, right * length);
                [x + out * dx as f32 - right * dy as f32, y + out * dy as f32 + right * dx as f32]
            };
            let (ink, tip, barb) =
                if cell == maze.start() { (Ink::Start, 0.0, 0.35) } else { (Ink::Goal, 1.0, 0.65) };
            self.surface.stroke(ink, 0.1 * length, &[(0.0, 0.0), (1.0, 0.0)].map(at));
            self.surface.stroke(
                ink,
                0.1 * length,
                &[(barb, -0.25), (tip, 0.0), (barb, 0.25)].map(at),
            );
        }
    }
}
