//! A route's number under a metric other than moves, in words.

use maze_core::{Cost, Maze, Metric, Route, internal::plural};

/// A cost with at most two decimals.
pub(crate) fn short(cost: Cost) -> String {
    format!("{:.2}", cost.to_f64()).trim_end_matches(".00").to_owned()
}

/// "5 moves", or "5 moves at a cost of 12".
pub(crate) fn moves_and_price(maze: &Maze, route: &Route) -> String {
    let (moves, price) = (plural(route.moves(), "move"), short(route.cost()));
    match maze.metric() {
        Metric::Moves => moves,
        Metric::Distance => format!("{moves} over a distance of {price}"),
        _ => format!("{moves} at a cost of {price}"),
    }
}
