//! A scene as the numbers from which the page paints it.

use std::collections::HashSet;

use maze_core::{Position, Step, Tile};
use maze_render::{Highlight, Outline, Scene};
use serde_json::{Value, json};

use wasm_bindgen::prelude::*;

use crate::{opening::maze_from, reply::Reply};

/// For each cell of a sketch, 1 if it lies outside the shape of the maze. It is empty if the maze
/// fills its rectangle, or is unfinished.
#[wasm_bindgen]
pub fn outside(sketch: &[u8]) -> Vec<u8> {
    let Ok(maze) = maze_from(sketch) else { return Vec::new() };
    let outline = Outline::of(&maze);
    let cells = maze.grid().positions().take_while(|_| outline.is_shaped());
    cells.map(|cell| outline.is_outside(cell).into()).collect()
}

/// The findings, and beside them the scene: each cell's highlight, counted from 1, and the route.
pub(crate) fn reply(scene: &Scene, mut findings: Value) -> Reply {
    let grid = scene.maze().grid();
    let index = |at: Position| at.y() * grid.width() + at.x();
    let lit: Vec<_> = Highlight::ALL.iter().filter(|&&it| scene.highlight_count(it) > 0).collect();
    let code = |at| scene.highlight_at(at).map_or(0, |it| it as u8 + 1);
    let lights = if lit.is_empty() { Vec::new() } else { grid.positions().map(code).collect() };
    let doors = scene.maze().legend().iter().filter(|it| it.1 == Tile::Door).map(|it| it.0);
    findings["sight"] = json!({
        "agent": scene.agent_position().map(index),
        "taken": Vec::from_iter(scene.held().map(index)),
        "unlocked": Vec::from_iter(doors.filter(|&door| scene.is_unlocked(door))),
        "doublesBack": doubles_back(scene),
        "legend": Vec::from_iter(lit.iter().map(|it| it.name())),
    });
    Reply { legs: legs(scene.steps()).into_flattened(), ..Reply::new(&findings, lights) }
}

/// The route of a second scene, to go among the findings.
pub(crate) fn inline(scene: &Scene) -> Value {
    json!({ "legs": legs(scene.steps()).as_flattened(), "doublesBack": doubles_back(scene) })
}

/// Whether the route comes to rest on some cell twice, so that a plain line would hide its order.
fn doubles_back(scene: &Scene) -> bool {
    /// A longer route is painted pixel by pixel, and shows no order.
    const MOST_MOVES: usize = 20_000;

    let mut seen = HashSet::new();
    let mut repeats = |step: Step| {
        seen.insert(step.from());
        seen.contains(&step.to())
    };
    scene.steps().len() <= MOST_MOVES && scene.steps().any(&mut repeats)
}

/// From x and y, to x and y, and the number of the move, which is negative for a portal's leap.
type Leg = [f32; 5];

/// A move that crosses a wrapping edge has a leg on either side of it.
fn legs(steps: impl Iterator<Item = Step>) -> Vec<Leg> {
    let point = |at: Position| [at.x() as f32, at.y() as f32];
    let mut legs = Vec::new();
    for (number, step) in (1..).zip(steps) {
        let (number, (dx, dy)) = (number as f32, step.direction().offset());
        let ahead = |[x, y]: [f32; 2], by: f32| [x + by * dx as f32, y + by * dy as f32];
        let mut add = |[a, b]: [f32; 2], [c, d]: [f32; 2], number| legs.push([a, b, c, d, number]);
        let (mut from, mut here) = (point(step.from()), point(step.from()));
        for next in step.cells().map(point) {
            if next != ahead(here, 1.0) {
                add(from, ahead(here, 0.5), number);
                from = ahead(next, -0.5);
            }
            here = next;
        }
        add(from, here, number);
        if here != point(step.to()) {
            add(here, point(step.to()), -number);
        }
    }
    legs
}

#[cfg(test)]
mod tests {
    use maze_core::{Direction, Edge, Maze};

    use super::*;

    #[test]
    fn a_move_is_cut_at_a_wrapping_edge_and_leaps_from_a_portal() {
        let portals = [(0, 0), (1, 1)].map(|(x, y)| (Position::new(x, y), 'P', Tile::Portal));
        let maze = ".0S.\n0..F".parse::<Maze>().unwrap().with_edge(Edge::Wrap);
        let maze = maze.with_tiles(portals).unwrap();
        let route = maze.replay([Direction::Right]).unwrap();
        let expected = [[2., 0., 3.5, 0., 1.], [-0.5, 0., 0., 0., 1.], [0., 0., 1., 1., -1.]];
        assert_eq!(legs(route.steps()), expected);
    }
}
