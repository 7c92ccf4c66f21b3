//! The shortest ways from each stop to those that it can reach without passing another.

use std::cell::RefCell;

use maze_core::{Cost, Direction, Maze, Order, Position, State, Tile};
use rustc_hash::FxHashMap;

use crate::{
    Stopped,
    astar::{self, Key},
    bfs,
    maze_space::MazeSpace,
    numbering::Numbering,
    space::Space,
    watch::Watch,
};

#[derive(Debug)]
pub(super) struct Leg {
    /// The number of a stop, or the number of stops for the nearest goal.
    pub(super) to: usize,
    pub(super) cost: Cost,
    pub(super) moves: Vec<Direction>,
}

/// The legs from each stop. None leads to the last, which is only where the player began.
pub(super) fn survey(
    maze: &Maze,
    stops: &[Position],
    may_enter: &dyn Fn(Position) -> bool,
    watch: &mut Watch<'_>,
) -> Result<Vec<Vec<Leg>>, Stopped> {
    let bare = without_errands(maze);
    let numbers: FxHashMap<_, _> = stops[..stops.len() - 1].iter().copied().zip(0..).collect();
    let legs_from = |&stop: &Position| {
        let origin = State::new(&bare, stop).expect("one can stand on a stop");
        let ground = MazeSpace::new(origin, Order::default());
        let found = RefCell::new(FxHashMap::default());
        let flood =
            Flood { maze, ground: &ground, may_enter, numbers: &numbers, origin: stop, found };
        let mut trail = ground.trail();
        if bare.has_equal_moves() {
            bfs::search(&flood, &mut trail, watch)?;
        } else {
            astar::search(Key::Dijkstra, &flood, &mut trail, watch)?;
        }
        let found = flood.found.into_inner();
        let leg = |to| {
            let end = trail.number(found.get(&to)?);
            let path = trail.path_to(&ground, end);
            Some(Leg { to, cost: path.cost, moves: path.moves })
        };
        Ok((0..=stops.len()).filter_map(leg).collect())
    };
    stops.iter().map(legs_from).collect()
}

/// The same ground with no goal, item or door, so that a state is a cell and no game ends.
fn without_errands(maze: &Maze) -> Maze {
    let bare = Maze::new(maze.grid().clone(), maze.rules(), maze.start(), []).and_then(|bare| {
        let costs = || maze.grid().positions().map(|cell| maze.cost(cell)).collect();
        let bare = if maze.has_costs() { bare.with_costs(costs())? } else { bare };
        bare.with_tiles(maze.tiles().filter(|it| !it.2.is_item() && it.2 != Tile::Door))
    });
    let bare = bare.expect("a valid maze stays so with less in it");
    bare.with_diagonals(maze.diagonals()).with_edge(maze.edge()).with_metric(maze.metric())
}

/// Spreads from one stop, and notes the others without passing them.
struct Flood<'a, 'm> {
    maze: &'a Maze,
    ground: &'a MazeSpace<'m, Cost>,
    may_enter: &'a dyn Fn(Position) -> bool,
    numbers: &'a FxHashMap<Position, usize>,
    origin: Position,
    found: RefCell<FxHashMap<usize, State<'m>>>,
}

impl<'m> Space for Flood<'_, 'm> {
    type Node = State<'m>;
    type Move = Direction;
    type Cost = Cost;

    fn moves(&self, from: &State<'m>) -> impl IntoIterator<Item = (Direction, State<'m>, Cost)> {
        let stop = self.numbers.get(&from.position()).filter(|_| from.position() != self.origin);
        // The player's own cell is a stop too, and after it comes the goal.
        let goal = self.maze.is_goal(from.position()).then_some(self.numbers.len() + 1);
        if let Some(end) = stop.copied().or(goal) {
            self.found.borrow_mut().entry(end).or_insert(*from);
        }
        let moves = self.ground.moves(from).into_iter().take_while(move |_| stop.is_none());
        moves.filter(|(_, to, _)| (self.may_enter)(to.position()))
    }

    fn is_goal(&self, _: &State<'m>) -> bool {
        let others = self.numbers.len() - usize::from(self.numbers.contains_key(&self.origin));
        self.found.borrow().len() == others + usize::from(!self.maze.goals().is_empty())
    }
}
