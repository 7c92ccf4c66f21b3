//! Dijkstra's flood over the whole map. There are only two prices, so a plain queue for each stays
//! in order by itself, and the nearest cell is at the front of one of them.
//!
//! ```text
//!   by a straight step   ◀── 1    2    2.4
//!   by a diagonal step   ◀── 1.4  2.4  2.8
//! ```

use std::collections::VecDeque;

use maze_core::{Cost, Direction, Position};

use super::{
    map::Map,
    prices::{Length, Prices},
    spot::Spot,
};

/// How far each cell is from the nearest of some goals, and the way there. It is made by
/// [`Pathfinder::distances`](crate::Pathfinder::distances), and takes nine bytes a cell.
///
/// ```
/// use maze_core::{Cost, Direction, Grid, Position};
/// use maze_search::Pathfinder;
///
/// let corridor = Grid::from_fn(9, 1, |_| true)?;
/// let to_exits = Pathfinder::new(&corridor).distances([Position::new(0, 0), Position::new(8, 0)]);
/// assert_eq!(to_exits.length(Position::new(6, 0)), Some(Cost::from(2)));
/// assert_eq!(to_exits.direction(Position::new(6, 0)), Some(Direction::Right));
/// # Ok::<(), maze_core::MazeError>(())
/// ```
#[derive(Clone, Debug)]
pub struct DistanceMap {
    width: usize,
    height: usize,
    prices: Prices,
    lengths: Vec<Length>,
    directions: Vec<Option<Direction>>,
}

impl DistanceMap {
    pub(super) fn new(map: Map<'_>, goals: &[Position]) -> Self {
        let (width, height, prices) = (map.grid.width(), map.grid.height(), map.prices);
        let index = |spot: Spot| spot.y as usize * width + spot.x as usize;
        let mut lengths = vec![Length::MAX; width * height];
        let mut directions = vec![None; width * height];
        let mut queues = [VecDeque::new(), VecDeque::new()];
        for goal in goals.iter().copied().filter(|&goal| map.grid.is_open(goal)).map(Spot::of) {
            lengths[index(goal)] = 0;
            queues[0].push_back((0, goal));
        }
        loop {
            let [straight, diagonal] =
                queues.each_ref().map(|queue| queue.front().map_or(Length::MAX, |it| it.0));
            let Some((length, at)) = queues[usize::from(diagonal < straight)].pop_front() else {
                return Self { width, height, prices, lengths, directions };
            };
            if length > lengths[index(at)] {
                continue;
            }
            map.steps().each(at, |step| {
                let (next, length) = (at + step, length + prices.of(step));
                if length < lengths[index(next)] {
                    lengths[index(next)] = length;
                    directions[index(next)] = Some(step.times(-1).direction());
                    queues[usize::from(step.is_diagonal())].push_back((length, next));
                }
            });
        }
    }

    /// The cost of a shortest route from here to a goal, or `None` if there is no route.
    pub fn length(&self, from: Position) -> Option<Cost> {
        let length = self.lengths[self.index(from)?];
        (length != Length::MAX).then(|| self.prices.cost(length))
    }

    /// The first move of such a route. It is `None` on a goal too.
    pub fn direction(&self, from: Position) -> Option<Direction> {
        self.directions[self.index(from)?]
    }

    fn index(&self, cell: Position) -> Option<usize> {
        (cell.x() < self.width && cell.y() < self.height).then(|| cell.y() * self.width + cell.x())
    }
}
