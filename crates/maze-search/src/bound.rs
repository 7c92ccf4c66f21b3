//! The lower bounds by which A* and greedy search steer: the price of the rest of the way if no
//! wall stood in it.

mod ruler;
mod targets;

use std::cell::RefCell;

use maze_core::{Cost, Maze, Position, State, Tile};
use rustc_hash::FxHashMap;

use self::{
    ruler::{Measure, Ruler},
    targets::Targets,
};
use crate::{price::Price, rectangle::Rectangle, spanning_tree};

/// A price that no route from a state to a win can beat.
#[derive(Debug)]
pub(crate) struct LowerBound<P> {
    ruler: Ruler,
    goals: Targets,
    /// The portals, and the least that it costs from any of them to a goal.
    portals: Option<(Targets, P)>,
    /// For each inventory, the least that it costs to go round the missing gems from the first.
    rounds: RefCell<FxHashMap<u64, P>>,
}

impl<P: Price> LowerBound<P> {
    pub(crate) fn new(maze: &Maze) -> Self {
        let ruler = Ruler::new(maze);
        let goals = Targets::new(ruler, maze.grid(), maze.goals());
        let has_portals = maze.legend().iter().any(|&(_, tile)| tile == Tile::Portal);
        let cells = maze.tiles().take_while(|_| has_portals).filter(|it| it.2 == Tile::Portal);
        let cells: Vec<_> = cells.map(|(cell, ..)| cell).collect();
        let onward = cells.iter().map(|&portal| goals.from(portal)).min();
        let portals = onward.map(|onward| (Targets::new(ruler, maze.grid(), &cells), onward));
        Self { ruler, goals, portals, rounds: RefCell::default() }
    }

    #[inline(always)]
    pub(crate) fn at(&self, state: State<'_>) -> P {
        let to_goal = self.to_goal(state.position());
        if state.maze().items().is_empty() { to_goal } else { to_goal.max(self.by_gems(state)) }
    }

    /// Not a bound: it puts every state with fewer gems to fetch before any with more. By the bound
    /// itself, greedy search would try all orders of the gems that look alike.
    pub(crate) fn greed(&self, state: State<'_>) -> P {
        let missing = P::of(Cost::from((state.missing_gems().count() as u64) << 48));
        missing + self.nearest_gem(state).unwrap_or_else(|| self.to_goal(state.position()))
    }

    #[inline(always)]
    fn to_goal(&self, cell: Position) -> P {
        let direct = self.goals.from(cell);
        let by_portal = |(portals, onward): &(Targets, P)| portals.from::<P>(cell) + *onward;
        self.portals.as_ref().map_or(direct, |it| by_portal(it).min(direct))
    }

    fn between(&self, from: Position, to: Position) -> P {
        let direct = self.ruler.between(from, Rectangle::around(&[to]));
        let by_portal = |(portals, _): &(Targets, P)| portals.from::<P>(from) + portals.from(to);
        self.portals.as_ref().map_or(direct, |it| by_portal(it).min(direct))
    }

    fn nearest_gem(&self, state: State<'_>) -> Option<P> {
        state.missing_gems().map(|gem| self.between(state.position(), gem)).min()
    }

    fn by_gems(&self, state: State<'_>) -> P {
        let Some(nearest) = self.nearest_gem(state) else { return P::default() };
        let mut rounds = self.rounds.borrow_mut();
        let round = *rounds.entry(state.inventory()).or_insert_with(|| self.round(state));
        match self.ruler.measure {
            // The move that reaches the nearest gem is one of the round.
            Measure::Axes | Measure::OneMove => nearest.max(round),
            _ => nearest + round,
        }
    }

    fn round(&self, state: State<'_>) -> P {
        let gems: Vec<_> = state.missing_gems().collect();
        match self.ruler.measure {
            Measure::OneMove => P::default(),
            // Gems that share no row and no column take a move each.
            Measure::Axes => {
                let mut apart: Vec<Position> = Vec::new();
                for gem in gems {
                    if apart.iter().all(|it| it.x() != gem.x() && it.y() != gem.y()) {
                        apart.push(gem);
                    }
                }
                P::of(Cost::from(apart.len() as u64))
            }
            _ => {
                let to_goal = gems.iter().map(|&gem| self.to_goal(gem)).min().unwrap_or_default();
                let tree = spanning_tree::edges(&gems, |a, b| self.between(a, b));
                tree.fold(to_goal, |total, (.., weight)| total + weight)
            }
        }
    }
}
