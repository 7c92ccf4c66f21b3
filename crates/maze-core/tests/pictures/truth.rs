//! The mazes that the renderer draws.

use maze_core::{Direction, Grid, Position};
use maze_testing::Rng;

/// A maze as blocks. Where it has rooms, the even rows and columns are its walls.
pub(crate) struct Truth {
    pub(crate) open: Vec<Vec<bool>>,
    /// The blocks from the start to the goal.
    pub(crate) route: Vec<Position>,
}

impl Truth {
    /// Rooms that are all connected, by a winding or a branching tree with a few loops.
    pub(crate) fn rooms(rng: &mut Rng, width: usize, height: usize) -> Self {
        let mut open = vec![vec![false; 2 * width + 1]; 2 * height + 1];
        let (is_winding, mut pending) = (rng.bool(), vec![Position::new(1, 1)]);
        open[1][1] = true;
        while !pending.is_empty() {
            let index = if is_winding { pending.len() - 1 } else { rng.usize(..pending.len()) };
            let at = pending[index];
            let is_new = |&way: &Direction| {
                let next = at.shifted(way, 2);
                open.get(next.y()).and_then(|row| row.get(next.x())) == Some(&false)
            };
            let ways: Vec<_> = Direction::ORTHOGONAL.into_iter().filter(is_new).collect();
            match rng.choice(ways) {
                Some(way) => {
                    [1, 2]
                        .map(|far| at.shifted(way, far))
                        .iter()
                        .for_each(|it| open[it.y()][it.x()] = true);
                    pending.push(at.shifted(way, 2));
                }
                None => _ = pending.remove(index),
            }
        }
        for _ in 0..rng.usize(..=width * height / 25) {
            open[2 * rng.usize(1..height)][2 * rng.usize(..width) + 1] = true;
        }
        let ends = [0, height - 1].map(|y| Position::new(2 * rng.usize(..width) + 1, 2 * y + 1));
        Self { route: route(&open, ends).unwrap(), open }
    }

    /// Obstacles on an open field.
    pub(crate) fn field(rng: &mut Rng, width: usize, height: usize) -> Self {
        loop {
            let row = |_| (0..width).map(|_| rng.f64() > 0.3).collect();
            let open: Vec<Vec<_>> = (0..height).map(row).collect();
            let ends = [0, height - 1].map(|y| Position::new(rng.usize(..width), y));
            if let Some(route) = route(&open, ends) {
                return Self { open, route };
            }
        }
    }

    pub(crate) fn size(&self) -> [usize; 2] {
        [self.open[0].len(), self.open.len()]
    }

    pub(crate) fn ends(&self) -> [Position; 2] {
        [self.route[0], self.route[self.route.len() - 1]]
    }

    /// Opens the outer wall above the start and below the goal.
    pub(crate) fn open_gates(&mut self) {
        let [start, goal] = self.ends();
        (self.open[start.y() - 1][start.x()], self.open[goal.y() + 1][goal.x()]) = (true, true);
    }

    /// Takes away the outer wall at the left and the top, or all round.
    pub(crate) fn strip_outer_wall(&mut self, all_round: bool) {
        let [width, height] = self.size();
        let sides = |length: usize| [0, if all_round { length - 1 } else { 0 }];
        for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
            let is_outer =
                sides(width).contains(&x) && y % 2 == 1 || sides(height).contains(&y) && x % 2 == 1;
            self.open[y][x] |= is_outer;
        }
    }

    pub(crate) fn grid(&self, is_thin: bool) -> Grid {
        let [width, height] = self.size();
        let is_open = |at: Position| self.open[at.y()][at.x()];
        let is_gap = |at: Position, side| {
            is_open(Position::new(2 * at.x() + 1, 2 * at.y() + 1).shifted(side, 1))
        };
        match is_thin {
            true => Grid::thin_from_fn(width / 2, height / 2, is_gap).unwrap(),
            false => Grid::from_fn(width, height, is_open).unwrap(),
        }
    }
}

fn route(open: &[Vec<bool>], [start, goal]: [Position; 2]) -> Option<Vec<Position>> {
    let is_open = |at: Position| open.get(at.y()).and_then(|row| row.get(at.x())) == Some(&true);
    let mut toward_goal = std::collections::BTreeMap::from([(goal, goal)]);
    let mut queue = std::collections::VecDeque::from_iter(is_open(goal).then_some(goal));
    while let Some(at) = queue.pop_front() {
        for next in Direction::ORTHOGONAL.map(|way| at.shifted(way, 1)) {
            if is_open(next) && !toward_goal.contains_key(&next) {
                toward_goal.insert(next, at);
                queue.push_back(next);
            }
        }
    }
    toward_goal.get(&start)?;
    Some(std::iter::successors(Some(start), |at| (*at != goal).then(|| toward_goal[at])).collect())
}
