//! One route in a list of them.

use std::fmt;

use maze_core::{Coords, Maze, Route};
use serde::Serialize;

use crate::{
    json::{Number, Steps},
    price::moves_and_price,
};

/// It displays as a heading and numbered steps, set off from the entry before.
#[derive(Debug)]
pub struct Entry<'r> {
    /// Its place in the list, from 1.
    pub number: u64,
    /// The maze that it goes through.
    pub maze: &'r Maze,
    /// The route.
    pub route: &'r Route,
    /// How positions are spelled.
    pub coords: Coords,
}

impl Entry<'_> {
    /// The object of `all`.
    pub fn json(&self) -> impl Serialize {
        let Self { route, coords, .. } = *self;
        Json { moves: route.moves(), route: Steps(route, coords), cost: Number(route.cost()) }
    }
}

impl fmt::Display for Entry<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let gap = if self.number == 1 { "" } else { "\n" };
        let steps = maze_render::Steps::new(self.route).coords(self.coords);
        write!(f, "{gap}Route {}: {}\n{steps}", self.number, moves_and_price(self.maze, self.route))
    }
}

#[derive(Serialize)]
struct Json<'r> {
    moves: usize,
    route: Steps<'r>,
    cost: Number,
}
