//! A route as `serde` sees it. What a release has written must stay readable.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::Route;
use crate::{Cost, Direction, Position};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Route")]
struct Stored {
    start: Position,
    steps: Vec<Step>,
    cost: Cost,
    diagonals: bool,
    /// The width and the height of a maze whose edge wraps.
    wrap: Option<[u32; 2]>,
}

#[derive(Serialize, Deserialize)]
struct Step {
    direction: Direction,
    length: u32,
    to: Position,
}

impl Serialize for Route {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let steps =
            self.steps().map(|it| Step { direction: it.direction, length: it.length, to: it.to });
        let Self { start, cost, period: wrap, may_go_diagonally: diagonals, .. } = *self;
        Stored { start, steps: steps.collect(), cost, diagonals, wrap }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Route {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Stored { start, steps, cost, diagonals, wrap } = Stored::deserialize(deserializer)?;
        if wrap.is_some_and(|sides| sides.contains(&0)) {
            return Err(D::Error::custom("a maze that wraps has no side of 0 cells"));
        }
        let mut route =
            Self { cost, period: wrap, may_go_diagonally: diagonals, ..Self::new(start) };
        for Step { direction, length, to } in steps {
            if length == 0 {
                return Err(D::Error::custom("a move enters at least one cell"));
            } else if direction.is_diagonal() && !diagonals {
                return Err(D::Error::custom("a route without diagonals has a diagonal move"));
            }
            route.append(direction, length, to);
        }
        Ok(route)
    }
}
