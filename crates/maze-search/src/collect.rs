//! Collecting on foot: a travelling salesman's path.
//!
//! Between one pick-up and the next, only the shortest way matters. So the maze shrinks to its
//! *stops* (the start, the items and the doors) and the *legs* between them, and A* searches over a
//! stop and what is held:
//!
//! ```text
//!   a . . S . A . b          a ──3── S ──2── A ──2── b
//! ```
//!
//! On ice this does not hold, for gems are picked up in passing.

mod legs;
mod tour;

use maze_core::{Cost, Diagonals, Position, Route, State, Tile};

use self::{legs::Leg, tour::TourBound};
use crate::{
    Stopped,
    astar::{self, Key},
    numbering::Interned,
    space::Space,
    trail::Trail,
    watch::Watch,
};

/// Each takes a search of the maze.
const MOST_DOORS: usize = 128;

/// The stops of a maze: its items in their own order, then its doors, and last where the player
/// is. The place after them all stands for any goal.
struct Stops<'m> {
    from: State<'m>,
    cells: Vec<Position>,
}

impl<'m> Stops<'m> {
    /// `None` for a search that this engine cannot do.
    fn new(from: State<'m>) -> Option<Self> {
        let maze = from.maze();
        if maze.slides() || maze.items().is_empty() {
            return None;
        }
        let doors: Vec<_> = maze.tiles().filter(|it| it.2 == Tile::Door).map(|it| it.0).collect();
        // A door beside a diagonal step changes that step, without being on the way.
        let most_doors = if maze.diagonals() == Diagonals::None { MOST_DOORS } else { 0 };
        let cells = [maze.items(), &doors, &[from.position()]].concat();
        (doors.len() <= most_doors).then_some(Self { from, cells })
    }

    /// For each stop, the items of which one must be held to enter it, if it is a door.
    fn keys(&self) -> Vec<Option<u64>> {
        let maze = self.from.maze();
        let is_key_to =
            |door, item| State::new(maze, item).is_some_and(|it| !it.is_locked_out(door));
        let keys_to = |&cell| {
            let bits = maze
                .items()
                .iter()
                .zip(0..)
                .map(|(&it, bit)| u64::from(is_key_to(cell, it)) << bit);
            (maze.tile(cell) == Some(Tile::Door)).then(|| bits.sum())
        };
        self.cells.iter().map(keys_to).collect()
    }
}

/// The shortest route that keeps to the cells that it may enter. It is `None` for a maze that this
/// engine does not serve.
pub fn search_within(
    from: State<'_>,
    may_enter: &dyn Fn(Position) -> bool,
    watch: &mut Watch<'_>,
) -> Option<Result<Option<Route>, Stopped>> {
    Stops::new(from).map(|stops| search(&stops, may_enter, watch))
}

fn search(
    stops: &Stops<'_>,
    may_enter: &dyn Fn(Position) -> bool,
    watch: &mut Watch<'_>,
) -> Result<Option<Route>, Stopped> {
    let (maze, start) = (stops.from.maze(), (stops.cells.len() - 1, stops.from.inventory()));
    let legs = watch.without_limit(|watch| legs::survey(maze, &stops.cells, may_enter, watch))?;
    let is_gem = |(&item, bit)| u64::from(maze.tile(item) == Some(Tile::Gem)) << bit;
    let gems = maze.items().iter().zip(0..).map(is_gem).sum::<u64>();
    if gems == 0 && maze.goals().is_empty() {
        return Ok(None);
    }
    let bound = TourBound::new(&legs, maze, start.0, gems & !start.1);
    let (items, needs_goal) = (maze.items().len(), !maze.goals().is_empty());
    let errands = Errands { legs: &legs, keys: stops.keys(), items, gems, needs_goal, bound };
    watch.expect_bound_over(items);
    let trail = &mut Trail::new(Interned::default(), &start);
    let path = astar::search(Key::AStar, &errands, trail, watch)?;
    Ok(path.map(|path| {
        let moves = path.moves().iter().flat_map(|leg| leg.moves.iter().copied());
        stops.from.replay(moves).expect("legs are made of legal moves").0
    }))
}

struct Errands<'l> {
    legs: &'l [Vec<Leg>],
    keys: Vec<Option<u64>>,
    items: usize,
    gems: u64,
    needs_goal: bool,
    bound: TourBound,
}

impl<'l> Space for Errands<'l> {
    /// A stop, and what is held.
    type Node = (usize, u64);
    type Move = &'l Leg;
    type Cost = Cost;

    fn moves(
        &self,
        &(stop, held): &Self::Node,
    ) -> impl IntoIterator<Item = (&'l Leg, Self::Node, Cost)> {
        self.legs[stop].iter().filter_map(move |leg| {
            let held = if leg.to < self.items { held | 1 << leg.to } else { held };
            let is_open = match self.keys.get(leg.to) {
                Some(keys) => keys.is_none_or(|keys| keys & held != 0),
                None => self.gems & !held == 0,
            };
            let has_hope = self.bound.can_reach_all(leg.to, self.gems & !held);
            (is_open && has_hope).then_some((leg, (leg.to, held), leg.cost))
        })
    }

    fn is_goal(&self, &(stop, held): &Self::Node) -> bool {
        if self.needs_goal { stop == self.legs.len() } else { self.gems & !held == 0 }
    }

    fn bound(&self, &(stop, held): &Self::Node) -> Cost {
        self.bound.at(stop, self.gems & !held)
    }
}
