//! Slow and obvious answers under every tile and setting. They ask a maze only what lies where,
//! and share no line with the library's own rule of motion.

use std::{
    collections::{BTreeMap, BTreeSet},
    f64::consts::SQRT_2,
};

use maze_core::{Diagonals, Direction, Edge, Maze, Metric, Position, Route, Rules, Tile};

/// A column and a row, which may lie outside.
type Cell = (isize, isize);

/// Where the player is, and the cells of the items that are held.
pub type Moment = (Position, BTreeSet<Position>);

/// Sums of a few square roots that are closer than this are equal.
pub const TOLERANCE: f64 = 1e-7;

/// A maze as the reference plays it.
#[derive(Clone, Copy, Debug)]
pub struct Level<'m>(pub &'m Maze);

impl Level<'_> {
    /// The game before its first move.
    pub fn start(self) -> Moment {
        let start = self.0.start();
        (start, self.0.tile(start).filter(|it| it.is_item()).map(|_| start).into_iter().collect())
    }

    /// Whether every gem is held on a goal, or anywhere if there are gems and no goal.
    pub fn has_won(self, (cell, held): &Moment) -> bool {
        let gems: Vec<_> = self.0.tiles().filter(|it| it.2 == Tile::Gem).map(|it| it.0).collect();
        let has_arrived = match self.0.goals() {
            [] => !gems.is_empty(),
            goals => goals.contains(cell),
        };
        has_arrived && gems.iter().all(|gem| held.contains(gem))
    }

    fn inside(self, (x, y): Cell) -> Option<Position> {
        let (width, height) = (self.0.grid().width() as isize, self.0.grid().height() as isize);
        let wraps = self.0.edge() == Edge::Wrap;
        let (x, y) = if wraps { (x.rem_euclid(width), y.rem_euclid(height)) } else { (x, y) };
        ((0..width).contains(&x) && (0..height).contains(&y))
            .then(|| Position::new(x as usize, y as usize))
    }

    fn is_solid(self, cell: Cell, held: &BTreeSet<Position>) -> bool {
        let Some(cell) = self.inside(cell) else { return self.0.edge() != Edge::Pit };
        let key = self.0.tile_symbol(cell).map(|door| door.to_ascii_lowercase());
        let has_key = held.iter().any(|&item| self.0.tile_symbol(item) == key);
        !self.0.grid().is_open(cell) || self.0.tile(cell) == Some(Tile::Door) && !has_key
    }

    /// Whether a thin wall stands between a cell and the one this far from it.
    fn has_wall(self, (x, y): Cell, (dx, dy): Cell) -> bool {
        let is_walled = |cell, (dx, dy): Cell| {
            let Some(room) = self.inside(cell) else { return false };
            let wall = |at: usize, step| (2 * at + 1).wrapping_add_signed(step);
            !self.0.grid().blocks().get(wall(room.x(), dx), wall(room.y(), dy))
        };
        self.0.grid().has_thin_walls()
            && (is_walled((x, y), (dx, dy)) || is_walled((x + dx, y + dy), (-dx, -dy)))
    }

    fn is_blocked(self, (x, y): Cell, held: &BTreeSet<Position>, way: Direction) -> bool {
        let (dx, dy) = way.offset();
        let ahead = self.inside((x + dx, y + dy));
        let tile = ahead.and_then(|cell| self.0.tile(cell));
        if self.is_solid((x + dx, y + dy), held)
            || matches!(tile, Some(Tile::OneWay(it)) if it != way)
        {
            return true;
        }
        if dx == 0 || dy == 0 {
            return self.has_wall((x, y), (dx, dy));
        }
        let open_ways =
            [((dx, 0), (0, dy)), ((0, dy), (dx, 0))].into_iter().filter(|&(first, second)| {
                let side = (x + first.0, y + first.1);
                !self.has_wall((x, y), first)
                    && !self.is_solid(side, held)
                    && !self.has_wall(side, second)
            });
        let needed = match self.0.diagonals() {
            Diagonals::Clear if ahead.is_some() => 2,
            Diagonals::Corner if ahead.is_some() => 1,
            _ => usize::from(self.0.grid().has_thin_walls()),
        };
        open_ways.count() < needed
    }

    /// The moment after a move and its price, or `None` if it is not legal.
    pub fn step(self, from: &Moment, way: Direction) -> Option<(Moment, f64)> {
        let (maze, (dx, dy)) = (self.0, way.offset());
        if self.has_won(from) || dx != 0 && dy != 0 && maze.diagonals() == Diagonals::None {
            return None;
        }
        let ((mut cell, mut held), mut price, mut passed) = (from.clone(), 0.0, BTreeSet::new());
        while !self.is_blocked((cell.x() as isize, cell.y() as isize), &held, way) {
            cell = self.inside((cell.x() as isize + dx, cell.y() as isize + dy))?;
            let tile = maze.tile(cell);
            if tile == Some(Tile::Pit) || !passed.insert((cell, held.clone())) {
                return None;
            }
            let cost = if maze.metric() == Metric::Cost { maze.cost(cell) } else { 1 };
            price += f64::from(cost) * if dx != 0 && dy != 0 { SQRT_2 } else { 1.0 };
            let is_end = cell == maze.start() || maze.goals().contains(&cell);
            match tile {
                Some(Tile::Gem | Tile::Key) => drop(held.insert(cell)),
                Some(Tile::Portal) => {
                    let symbol = maze.tile_symbol(cell);
                    cell = maze.tiles().find(|it| it.0 != cell && Some(it.1) == symbol)?.0;
                }
                _ => {}
            }
            let is_sticky = matches!(tile, Some(Tile::Snow | Tile::Portal));
            if is_sticky || maze.rules() == Rules::Walk || maze.rules() == Rules::Slide && is_end {
                break;
            }
        }
        let (to, price) = ((cell, held), if maze.metric() == Metric::Moves { 1.0 } else { price });
        (to != *from).then_some((to, price))
    }

    /// Every legal move, in the usual order.
    pub fn moves(self, from: &Moment) -> Vec<(Direction, Moment, f64)> {
        let made = |&way| self.step(from, way).map(|(to, price)| (way, to, price));
        Direction::ALL.iter().filter_map(made).collect()
    }

    /// The least price of each moment that can be reached, found by improving until nothing can be.
    pub fn prices(self) -> BTreeMap<Moment, f64> {
        let mut prices = BTreeMap::from([(self.start(), 0.0)]);
        let mut pending = BTreeSet::from([self.start()]);
        while !pending.is_empty() {
            for from in std::mem::take(&mut pending) {
                for (_, to, price) in self.moves(&from) {
                    let price = prices[&from] + price;
                    if prices.get(&to).is_none_or(|&known| price < known - TOLERANCE) {
                        prices.insert(to.clone(), price);
                        pending.insert(to);
                    }
                }
            }
        }
        prices
    }

    /// The least price of a route that wins.
    pub fn best(self) -> Option<f64> {
        let wins = self.prices().into_iter().filter(|(moment, _)| self.has_won(moment));
        wins.map(|(_, price)| price).min_by(f64::total_cmp)
    }

    /// The price of a route, or `None` unless it is legal, rests where it says, and wins.
    pub fn price(self, route: &Route) -> Option<f64> {
        let (mut moment, mut total) = (self.start(), 0.0);
        for step in route.steps() {
            let (to, price) =
                self.step(&moment, step.direction()).filter(|it| it.0.0 == step.to())?;
            (moment, total) = (to, total + price);
        }
        self.has_won(&moment).then_some(total)
    }

    /// The cells on which the player can rest with no way left to win.
    pub fn traps(self) -> BTreeSet<Position> {
        let with_moves = |moment: Moment| (moment.clone(), self.moves(&moment));
        let losing = self.prices().into_keys().filter(|it| !self.has_won(it));
        let mut lost: BTreeMap<_, _> = losing.map(with_moves).collect();
        loop {
            let still: BTreeSet<_> = lost.keys().cloned().collect();
            lost.retain(|_, moves| moves.iter().all(|(_, to, _)| still.contains(to)));
            if lost.len() == still.len() {
                return lost.into_keys().map(|(cell, _)| cell).collect();
            }
        }
    }

    /// Every route that is in no state twice, with its price, in the usual order. `None` if that
    /// takes more than `most_steps`.
    pub fn routes(self, mut most_steps: usize) -> Option<Vec<(Vec<Direction>, f64)>> {
        let (mut found, mut pending) = (Vec::new(), vec![(vec![self.start()], Vec::new(), 0.0)]);
        while let Some((trail, ways, price)) = pending.pop() {
            most_steps = most_steps.checked_sub(1)?;
            let here = &trail[trail.len() - 1];
            if self.has_won(here) {
                found.push((ways.clone(), price));
            }
            for (way, to, more) in
                self.moves(here).into_iter().rev().filter(|it| !trail.contains(&it.1))
            {
                pending.push((
                    [&trail[..], &[to]].concat(),
                    [&ways[..], &[way]].concat(),
                    price + more,
                ));
            }
        }
        Some(found)
    }

    /// The maze with its settings and tiles, for the message of a test that fails.
    pub fn describe(self) -> String {
        let maze = self.0;
        let settings = (maze.rules(), maze.diagonals(), maze.edge(), maze.metric());
        let (ends, tiles) = ((maze.start(), maze.goals()), Vec::from_iter(maze.tiles()));
        format!("{settings:?} {ends:?} {tiles:?} on\n{maze}")
    }

    /// Panics unless `found` is a legal route that wins at the least price and knows that price,
    /// or `None` for a maze that has no solution.
    #[track_caller]
    pub fn assert_shortest(self, found: Option<&Route>, best: Option<f64>, method: &str) {
        let prices = found.map(|route| [self.price(route), Some(route.cost().to_f64())]);
        let is_best =
            |price: Option<f64>| price.zip(best).is_some_and(|(a, b)| (a - b).abs() < TOLERANCE);
        let is_right = prices.map_or(best.is_none(), |prices| prices.into_iter().all(is_best));
        assert!(is_right, "{method} found {prices:?}, not {best:?}: {}", self.describe());
    }
}
