//! The states that can be reached, with the moves from each and to each.

use maze_core::{Cost, Direction, Maze, State};

use super::{Node, Ways, milestones::Milestones};
use crate::{
    Stopped,
    memory::Memory,
    numbering::{Number, Numbering},
    states::{Cells, States},
    watch::Watch,
};

#[derive(Debug, Default)]
pub(super) struct Listing {
    /// Each node's cell, and its legal moves.
    pub(super) cells: Vec<Number>,
    pub(super) ways: Vec<Ways>,
    pub(super) has_won: Vec<bool>,
    /// How many entries of `targets` and `costs` a node has: one for each direction.
    directions: usize,
    targets: Vec<Node>,
    /// Empty if every move costs 1.
    costs: Vec<Cost>,
    /// The nodes from which moves come, sorted by the node on which they end.
    sources: Vec<Node>,
    /// Where each node's part of `sources` begins, and lastly where `sources` ends.
    first_source: Vec<usize>,
}

impl Listing {
    /// Numbers the states in which the player can rest, in the order in which BFS finds them.
    pub(super) fn explore(
        maze: &Maze,
        memory: &mut Memory,
        watch: &mut Watch<'_>,
    ) -> Result<Self, Stopped> {
        let mut listing = Self { directions: maze.directions().len(), ..Self::default() };
        let (mut found, mut milestones) = (Found::new(maze, memory)?, Milestones::default());
        let has_equal_moves = maze.has_equal_moves();
        while let Some(from) = found.state(listing.ways.len()) {
            let mut ways = Ways::default();
            for &way in maze.directions() {
                let made = milestones.step(from, way);
                let target = made.map(|(to, _)| found.node(to, memory)).transpose()?;
                memory.push(&mut listing.targets, target.unwrap_or(0))?;
                if !has_equal_moves {
                    memory.push(&mut listing.costs, made.map_or(Cost::ZERO, |(_, cost)| cost))?;
                }
                ways.extend(made.map(|_| way));
            }
            memory.push(&mut listing.cells, Cells(maze).index(from.position()))?;
            memory.push(&mut listing.ways, ways)?;
            memory.push(&mut listing.has_won, from.is_goal())?;
            memory.without(milestones.bytes() + found.states.bytes())?;
            watch.tick(8)?;
        }
        drop((milestones, found.states));
        memory.release(found.nodes);
        memory.release(found.numbers);
        listing.list_sources(memory)?;
        Ok(listing)
    }

    #[inline]
    pub(super) fn target(&self, node: Node, way: Direction) -> Node {
        self.targets[node as usize * self.directions + way as usize]
    }

    #[inline]
    pub(super) fn cost(&self, node: Node, way: Direction) -> Option<Cost> {
        self.costs.get(node as usize * self.directions + way as usize).copied()
    }

    #[inline]
    pub(super) fn sources_of(&self, node: Node) -> &[Node] {
        &self.sources[self.first_source[node as usize]..self.first_source[node as usize + 1]]
    }

    /// A counting sort of the moves by their targets.
    fn list_sources(&mut self, memory: &mut Memory) -> Result<(), Stopped> {
        let (listing, nodes) = (&*self, self.ways.len());
        let from_node = |(from, &ways): (Node, &Ways)| {
            ways.map(move |way| (from, listing.target(from, way) as usize))
        };
        let moves = || (0..).zip(&listing.ways).flat_map(from_node);
        let mut ends: Vec<usize> = memory.table(nodes + 1)?;
        moves().for_each(|(_, to)| ends[to] += 1);
        (1..ends.len()).for_each(|node| ends[node] += ends[node - 1]);
        let mut sources = memory.table(ends[nodes])?;
        for (from, to) in moves() {
            ends[to] -= 1;
            sources[ends[to]] = from;
        }
        (self.sources, self.first_source) = (sources, ends);
        Ok(())
    }
}

/// The states found so far. A state has a number among all states, and a node among these.
struct Found<'m> {
    states: States<'m>,
    /// Each number's node plus one, so that the table costs nothing until it is touched.
    nodes: Vec<Node>,
    numbers: Vec<Number>,
}

impl<'m> Found<'m> {
    fn new(maze: &'m Maze, memory: &mut Memory) -> Result<Self, Stopped> {
        let states = States::of(maze);
        let mut found = Self { nodes: memory.table(states.len())?, states, numbers: Vec::new() };
        found.node(maze.initial_state(), memory).map(|_| found)
    }

    #[inline]
    fn node(&mut self, state: State<'m>, memory: &mut Memory) -> Result<Node, Stopped> {
        let number = self.states.number(&state);
        if self.nodes.len() == number as usize {
            memory.push(&mut self.nodes, 0)?;
        }
        let node = &mut self.nodes[number as usize];
        if *node == 0 {
            memory.push(&mut self.numbers, number)?;
            *node = self.numbers.len() as Node;
        }
        Ok(*node - 1)
    }

    fn state(&self, node: usize) -> Option<State<'m>> {
        self.numbers.get(node).map(|&number| self.states.node(number))
    }
}
