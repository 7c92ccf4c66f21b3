//! A scene as the numbers from which the page paints it.

use maze_core::{Position, Step, Tile};
use maze_render::{Highlight, Scene};
use serde_json::{Value, json};

use crate::reply::Reply;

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
        "legend": Vec::from_iter(lit.iter().map(|it| it.name())),
    });
    Reply { legs: legs(scene.steps()).into_flattened(), ..Reply::new(&findings, lights) }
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
