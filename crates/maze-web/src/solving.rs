//! The best route, and the report on the level. They are asked apart, since the route comes sooner.

use maze_core::{Coords, Maze, Route};
use maze_render::{Highlight, Scene};
use maze_search::Solver;
use serde_json::json;

use crate::{
    reply::{PageError, Reply},
    sight,
};

/// A longer route is not listed move by move.
const MOST_STEPS_LISTED: usize = 500;

/// A shortest route, if there is any.
pub(crate) fn shortest(maze: &Maze) -> Result<Option<Route>, PageError> {
    Ok(Solver::new().search(maze, &mut ()).into_result()?)
}

pub(crate) fn solve(maze: &Maze, coords: Coords) -> Result<Reply, PageError> {
    let route = shortest(maze)?;
    let findings = route.as_ref().map(|route| {
        let steps = route.steps().take(MOST_STEPS_LISTED);
        let steps =
            steps.map(|it| [it.direction().to_string(), coords.display(it.to()).to_string()]);
        json!({
            "moves": route.moves(),
            "metric": maze.metric().name(),
            "cost": route.cost().to_string(),
            "steps": Vec::from_iter(steps),
        })
    });
    let scene = route.iter().fold(Scene::new(maze), Scene::route);
    Ok(sight::reply(&scene, json!({ "route": findings })))
}

pub(crate) fn analyze(maze: &Maze) -> Result<Reply, PageError> {
    let analysis = maze_search::analyze_with(maze, &mut ())?;
    // Without a route every cell is a trap, and it tells more to see how far the player gets.
    let scene = match analysis.route() {
        Some(_) => Scene::new(maze).highlight(Highlight::Trap, analysis.traps().iter()),
        None => Scene::new(maze).highlight(Highlight::Reachable, analysis.reachable().iter()),
    };
    let findings = json!({
        "routes": analysis.shortest_routes().to_string(),
        "reachable": analysis.reachable().len(),
        "traps": analysis.traps().len(),
        "floor": analysis.floor().map(|floor| json!({
            "deadEnds": floor.dead_ends().len(),
            "loops": floor.loops(),
            "sealed": floor.sealed().len(),
        })),
    });
    Ok(sight::reply(&scene, findings))
}
